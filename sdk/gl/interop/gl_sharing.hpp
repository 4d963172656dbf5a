// What the two transfers of cl_khr_gl_sharing have in common.
#pragma once

#include "gl/interop/transfer.hpp"

namespace framegate::gl {

/// Throws `cl::Error`.
cl::Context sharing_context(const cl::Device& device, const Handles& gl);
/// Whether the context was made to share with that one.
bool shares_with(const cl::Context& context, const Handles& gl);

class GlSharingTransfer : public TextureTransfer {
public:
    GlSharingTransfer(const AppContext& app, cl::CommandQueue queue);
    void acquire(const std::vector<cl_mem>& memory) override;
    cl::Event release(const std::vector<cl_mem>& memory) override;

protected:
    [[nodiscard]] const AppContext& app() const { return *app_; }
    [[nodiscard]] cl::Context context() const { return queue_.getInfo<CL_QUEUE_CONTEXT>(); }

private:
    const AppContext* app_;
    cl::CommandQueue queue_;
    bool implicit_; ///< With cl_khr_gl_event, acquiring waits for the current GL context by itself.
};

} // namespace framegate::gl
