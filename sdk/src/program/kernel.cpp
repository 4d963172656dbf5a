#include "program/kernel.hpp"

namespace framegate {
namespace {

template <class... Args>
[[noreturn]] void unsupported(fmt::format_string<Args...> format, Args&&... args) {
    throw RouteFailure(RouteFailure::Cause::unsupported, fmt::format(format, std::forward<Args>(args)...));
}

} // namespace

Kernel::Kernel(ProgramStore& programs, const Device& device, StageShape stage, Storage storage, Checks checks)
    : stage_(std::move(stage)) {
    const Policy& policy = device.policy();
    // How large a group can be is known only once the kernel is built, and may call for another build.
    for (std::size_t limit = policy.group_limit;;) {
        form_ = choose_form(stage_, policy, storage, checks, limit);
        const std::size_t items = static_cast<std::size_t>(form_.group_width) * form_.group_height;
        if (items > limit || form_.group_width > policy.group_sides_limit.width ||
            form_.group_height > policy.group_sides_limit.height)
            unsupported("{} needs groups of {}x{}, and the device allows {} work-items, at most {}x{}",
                        stage_.name(), form_.group_width, form_.group_height, limit,
                        policy.group_sides_limit.width, policy.group_sides_limit.height);
        source_ = assemble(stage_, form_);
        kernel_ = cl::Kernel(programs.get(source_), kernel_name);
        limit = kernel_.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device.handle());
        // The figure is often too low (32 on rusticl, 256 on NVIDIA), so an exact group gets its launch
        // anyway.
        if (items <= limit || stage_.head().kind == PassKind::kernel || policy.execution != Execution::wide)
            break;
    }
    const cl_ulong local_bytes = kernel_.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device.handle());
    if (local_bytes > policy.local_memory_limit)
        unsupported("{} needs {} bytes of local memory, and the device allows {}", stage_.name(), local_bytes,
                    policy.local_memory_limit);
}

bool Kernel::needs_stand_in() const {
    return form_.storage == Storage::image &&
           std::any_of(source_.slots.begin(), source_.slots.end(),
                       [](const Slot& slot) { return slot.role == Slot::Role::stand_in; });
}

void Kernel::launch(const cl::CommandQueue& queue, const StageBinding& binding,
                    const std::vector<cl::Event>& after, cl::Event* done) {
    for (cl_uint i = 0; i < source_.slots.size(); ++i) {
        const Argument argument = argument_for(source_.slots[i], stage_, binding);
        kernel_.setArg(i, argument.size, argument.bytes.data());
    }
    const auto [columns, rows] = global_size(form_, binding.region);
    queue.enqueueNDRangeKernel(kernel_, cl::NullRange, cl::NDRange(columns, rows),
                               cl::NDRange(form_.group_width, form_.group_height), &after, done);
}

} // namespace framegate
