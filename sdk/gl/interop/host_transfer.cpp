// host: GL copies textures to and from pixel buffers, which are mapped as frames in host memory.
#include "gl/interop/pixel_buffer.hpp"

namespace framegate::gl {
namespace {

class MappedBuffer final : public PixelBuffer {
public:
    MappedBuffer(const AppContext& app, std::size_t bytes, Use use)
        : PixelBuffer(app, bytes, GLenum(use == Use::input ? GL_STREAM_READ : GL_STREAM_DRAW)), bytes_(bytes),
          use_(use) {}

    /// Mapping waits for what GL still has to do with the buffer.
    void* map() override {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, name());
        if (mapped_ == nullptr)
            mapped_ = glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, static_cast<GLsizeiptr>(bytes_),
                                       use_ == Use::input ? GL_MAP_READ_BIT : GL_MAP_WRITE_BIT);
        if (mapped_ == nullptr)
            unsupported("GL cannot map a pixel buffer of {} KiB", bytes_ >> 10);
        return mapped_;
    }

    void unmap() override {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, name());
        if (std::exchange(mapped_, nullptr) != nullptr)
            lost_ = glUnmapBuffer(GL_PIXEL_PACK_BUFFER) == GL_FALSE;
    }

    void drain(const Level& to, const Rect& part) override {
        if (lost_)
            unsupported("GL lost a pixel buffer while it was mapped");
        PixelBuffer::drain(to, part);
    }

private:
    std::size_t bytes_;
    Use use_;
    void* mapped_ = nullptr;
    bool lost_ = false;
};

class MappedBuffers final : public TextureTransfer {
public:
    explicit MappedBuffers(const AppContext& app) : app_(&app) {}
    std::unique_ptr<Carrier> make_carrier(const Level& like, Use use) override {
        return std::make_unique<MappedBuffer>(*app_, like.bytes(), use);
    }
    void acquire(const std::vector<cl_mem>& /*memory*/) override {}
    cl::Event release(const std::vector<cl_mem>& /*memory*/) override { return {}; }

private:
    const AppContext* app_;
};

} // namespace

std::unique_ptr<TextureTransfer> mapped_buffers(const AppContext& app) {
    return std::make_unique<MappedBuffers>(app);
}

} // namespace framegate::gl
