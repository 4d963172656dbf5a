#include "device/lane.hpp"

namespace framegate {

Lane::Lane(std::shared_ptr<Device> on) : device(std::move(on)), scratch(*device), in_transit(*device) {
    const bool adopted = device->adopted_queue()() != nullptr;

    compute = adopted ? device->adopted_queue() : device->make_queue();
    upload = adopted ? compute : device->make_queue();
    download = adopted ? compute : device->make_queue();
}

void Lane::drain() const noexcept {
    for (const cl::CommandQueue* queue : {&upload, &compute, &download}) {
        // Some drivers' clFinish waits only for what has not been flushed yet.
        if (device->policy().language_version >= 120)
            clEnqueueMarkerWithWaitList((*queue)(), 0, nullptr, nullptr);
        clFinish((*queue)());
    }
}

void Lane::zero(const Lease& buffer, std::size_t bytes) const {
    const cl::Buffer target(buffer->memory(), true);
    if (device->policy().language_version < 120)
        compute.enqueueWriteBuffer(target, CL_TRUE, 0, bytes, std::vector<std::byte>(bytes).data());
    else if (bytes % sizeof(cl_uint) == 0)
        compute.enqueueFillBuffer(target, cl_uint{0}, 0, bytes);
    else
        compute.enqueueFillBuffer(target, cl_uchar{0}, 0, bytes);
}

} // namespace framegate
