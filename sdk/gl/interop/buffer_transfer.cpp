// gl-buffer: GL copies textures to and from pixel buffers that OpenCL shares. It needs no images.
#include "gl/interop/gl_sharing.hpp"
#include "gl/interop/pixel_buffer.hpp"

namespace framegate::gl {
namespace {

class SharedBuffer final : public PixelBuffer {
public:
    SharedBuffer(const AppContext& app, const cl::Context& context, std::size_t bytes)
        : PixelBuffer(app, bytes, GLenum{GL_STREAM_COPY}) {
        glFinish(); // The storage must exist before OpenCL looks for it.
        buffer_ = cl::BufferGL(context, CL_MEM_READ_WRITE, name());
    }
    [[nodiscard]] cl_mem memory() const override { return buffer_(); }

private:
    cl::Memory buffer_;
};

class SharedBuffers final : public GlSharingTransfer {
public:
    using GlSharingTransfer::GlSharingTransfer;
    std::unique_ptr<Carrier> make_carrier(const Level& like, Use /*use*/) override {
        return std::make_unique<SharedBuffer>(app(), context(), like.bytes());
    }
};

} // namespace

std::unique_ptr<TextureTransfer> shared_buffers(const AppContext& app, const cl::CommandQueue& queue) {
    return std::make_unique<SharedBuffers>(app, queue);
}

} // namespace framegate::gl
