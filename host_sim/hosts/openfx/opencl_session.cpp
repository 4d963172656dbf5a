#include "hosts/openfx/opencl_session.hpp"

#include <mutex>

namespace host_sim::openfx {
namespace {

struct SharedContext {
    std::mutex mutex;
    cl::Context context;
    std::vector<cl::CommandQueue> idle;
};

SharedContext& shared_context() {
    static SharedContext& only = *new SharedContext; // Drivers may have gone before static objects do.
    return only;
}

void* lowest_row(const FrameView& frame) {
    return frame.row(frame.size.height - 1);
}

} // namespace

OpenclSession::OpenclSession(const DeviceInfo& device) {
    auto& [mutex, context, idle] = shared_context();
    const std::lock_guard lock(mutex);
    const cl::Device own(device.handle, true);
    if (context() == nullptr)
        context = cl::Context(own);
    if (idle.empty())
        idle.emplace_back(context, own);
    queue_ = std::move(idle.back());
    idle.pop_back();
}

OpenclSession::~OpenclSession() {
    const std::lock_guard lock(shared_context().mutex);
    shared_context().idle.push_back(std::move(queue_));
}

cl::Memory OpenclSession::upload(const FencedFrame& frame, Storage storage) const {
    const FrameView& view = frame.view();
    const auto context = queue_.getInfo<CL_QUEUE_CONTEXT>();
    constexpr cl_mem_flags flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
    if (storage == Storage::buffer)
        return cl::Buffer(context, flags, frame_bytes(view.size, view.format), lowest_row(view));
    const cl_channel_type channel = view.format == PixelFormat::rgba32f   ? CL_FLOAT
                                    : view.format == PixelFormat::rgba16f ? CL_HALF_FLOAT
                                    : view.format == PixelFormat::rgba16  ? CL_UNORM_INT16
                                                                          : CL_UNORM_INT8;
    return cl::Image2D(context, flags, {CL_RGBA, channel}, view.size.width, view.size.height, 0,
                       lowest_row(view));
}

void OpenclSession::download(const cl::Memory& memory, const FencedFrame& frame) const {
    const FrameView& view = frame.view();
    const std::array<std::size_t, 3> size{static_cast<std::size_t>(view.size.width),
                                          static_cast<std::size_t>(view.size.height), 1};
    if (memory.getInfo<CL_MEM_TYPE>() == CL_MEM_OBJECT_BUFFER)
        queue_.enqueueReadBuffer(cl::Buffer(memory(), true), CL_TRUE, 0, frame_bytes(view.size, view.format),
                                 lowest_row(view));
    else
        queue_.enqueueReadImage(cl::Image2D(memory(), true), CL_TRUE, {}, size, 0, 0, lowest_row(view));
}

cl_program OpenclSession::compile(const char* source) {
    cl::Program program(shared_context().context, std::string(source));
    program.build();
    return std::exchange(program(), nullptr);
}

} // namespace host_sim::openfx
