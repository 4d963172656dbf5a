// A pixel buffer object, which carries a texture for three of the transfers.
#pragma once

#include "gl/interop/transfer.hpp"

namespace framegate::gl {

class PixelBuffer : public Carrier {
public:
    /// `allocate` gives storage of `bytes` to the buffer at the target that it is called with.
    PixelBuffer(const AppContext& app, std::size_t bytes, const std::function<void(GLenum target)>& allocate)
        : app_(&app) {
        glGenBuffers(1, &name_);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, name_);
        allocate(GL_PIXEL_PACK_BUFFER);
        GLint64 size = 0;
        glGetBufferParameteri64v(GL_PIXEL_PACK_BUFFER, GL_BUFFER_SIZE, &size);
        if (std::cmp_less(size, bytes)) {
            glDeleteBuffers(1, &name_);
            unsupported("GL has no room for a pixel buffer of {} KiB", bytes >> 10);
        }
    }
    PixelBuffer(const AppContext& app, std::size_t bytes, GLenum usage)
        : PixelBuffer(app, bytes, [&](GLenum target) {
              glBufferData(target, static_cast<GLsizeiptr>(bytes), nullptr, usage);
          }) {}
    PixelBuffer(const PixelBuffer&) = delete;
    PixelBuffer& operator=(const PixelBuffer&) = delete;
    ~PixelBuffer() override {
        if (app_->is_current())
            glDeleteBuffers(1, &name_);
    }

    /// Not glGetTexImage, which NVIDIA may serve from a copy in host memory, twenty times as slowly.
    void fill(const Level& from) override {
        app_->read_from(from, [&] {
            glBindBuffer(GL_PIXEL_PACK_BUFFER, name_);
            glReadPixels(0, 0, from.size.width, from.size.height, GL_RGBA, channel_type(from.format),
                         nullptr);
        });
    }
    void drain(const Level& to, const Rect& part) override { write_pixels(to, part, name_); }

protected:
    [[nodiscard]] GLuint name() const { return name_; }

private:
    const AppContext* app_;
    GLuint name_ = 0;
};

} // namespace framegate::gl
