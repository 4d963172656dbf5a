// One OpenCL device with its context. Any thread may call anything.
#pragma once

#include "device/opencl.hpp"
#include "quirks/policy.hpp"

#include <framegate/engine.hpp>

#include <atomic>
#include <map>
#include <mutex>

namespace framegate {

class Device : public std::enable_shared_from_this<Device> {
public:
    /// `adopted` is the app's own queue, or null. Without one, the context is made on first use.
    Device(DeviceInfo info, Policy policy, cl::CommandQueue adopted);

    [[nodiscard]] const DeviceInfo& info() const { return info_; }
    [[nodiscard]] const Policy& policy() const { return policy_; }
    [[nodiscard]] const cl::Device& handle() const { return handle_; }
    [[nodiscard]] const cl::CommandQueue& adopted_queue() const { return adopted_; }
    [[nodiscard]] const cl::Context& context();
    [[nodiscard]] cl::CommandQueue make_queue() { return {context(), handle_}; }

    // These throw `RouteFailure` past the policy's limits.
    [[nodiscard]] cl::Buffer make_buffer(std::size_t bytes);
    [[nodiscard]] cl::Image2D make_image(Size size, Channel channel);
    /// Pinned where that helps and can be had, ordinary memory otherwise.
    [[nodiscard]] std::shared_ptr<void> make_host_memory(std::size_t bytes);

    /// Whether the device reaches this memory at full speed with no staging copy.
    [[nodiscard]] bool reaches(const void* host) const;
    [[nodiscard]] std::uint64_t allocations() const { return allocations_; }

private:
    void admit(std::size_t bytes);
    std::shared_ptr<void> make_pinned(std::size_t bytes);

    DeviceInfo info_;
    Policy policy_;
    cl::Device handle_;
    cl::CommandQueue adopted_;
    std::atomic<std::uint64_t> allocations_ = 0;

    mutable std::mutex mutex_;
    cl::Context context_;
    std::map<std::uintptr_t, std::size_t> pinned_; ///< Start and length.
};

cl::ImageFormat image_format(Channel channel);

} // namespace framegate
