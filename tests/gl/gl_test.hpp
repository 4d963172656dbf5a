// A context and an interop for each test, and textures made with GL's own calls.
// FRAMEGATE_TRANSFER forces a transfer, TEST_TRANSFER names the one to expect, and TEST_GL is glx or egl.
#pragma once

#include "gl/context/headless.hpp"
#include "gl/context/opengl.hpp"
#include "support/effects.hpp"

#include <framegate/gl.hpp>

namespace test {

inline std::string variable(const char* name, const char* otherwise = "") {
    const char* value = std::getenv(name);
    return value != nullptr ? value : otherwise;
}

inline gl::HeadlessOptions context_options(bool core = true) {
    return {parse<gl::WindowSystem>(variable("TEST_GL", "egl")), core};
}

class AppTexture {
public:
    AppTexture(Size size, PixelFormat format, gl::Target target = gl::Target::texture_2d,
               gl::Rows rows = gl::Rows::top_down)
        : texture_{0, target, rows}, format_(format) {
        glGenTextures(1, &texture_.name);
        resize(size);
        glTexParameteri(bound(), GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    }
    AppTexture(const AppTexture&) = delete;
    AppTexture& operator=(const AppTexture&) = delete;
    ~AppTexture() { glDeleteTextures(1, &texture_.name); }

    [[nodiscard]] const gl::Texture& get() const { return texture_; }

    void resize(Size size) {
        constexpr std::array internal{GL_RGBA8, 0, 0, GL_RGBA16, GL_RGBA16F, GL_RGBA32F};
        size_ = size;
        glTexImage2D(bound(), 0, internal.at(static_cast<int>(format_)), size.width, size.height, 0, GL_RGBA,
                     type(), nullptr);
    }
    /// Top row first, as `HostFrame::bytes` has them.
    void set(const std::string& bytes) const {
        glTexSubImage2D(bound(), 0, 0, 0, size_.width, size_.height, GL_RGBA, type(), in_order(bytes).data());
    }
    [[nodiscard]] std::string bytes() const {
        std::string all(row() * size_.height, '\0');
        glGetTexImage(bound(), 0, GL_RGBA, type(), all.data());
        return in_order(all);
    }
    [[nodiscard]] HostFrame frame() const {
        HostFrame frame(size_, format_);
        frame.set_bytes(bytes());
        return frame;
    }
    /// By drawing, which GL queues.
    void clear(float level) const {
        GLuint framebuffer = 0;
        glGenFramebuffers(1, &framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, bound(), texture_.name, 0);
        glClearColor(level, level, level, level);
        glClear(GL_COLOR_BUFFER_BIT);
    }

private:
    [[nodiscard]] GLenum bound() const {
        const GLenum target = texture_.target == gl::Target::rectangle ? GL_TEXTURE_RECTANGLE : GL_TEXTURE_2D;
        glBindTexture(target, texture_.name);
        return target;
    }
    [[nodiscard]] GLenum type() const {
        return std::array{GL_UNSIGNED_BYTE, 0, 0, GL_UNSIGNED_SHORT, GL_HALF_FLOAT, GL_FLOAT}.at(
            static_cast<int>(format_));
    }
    [[nodiscard]] std::size_t row() const {
        return static_cast<std::size_t>(size_.width) * bytes_per_pixel(format_);
    }
    [[nodiscard]] std::string in_order(const std::string& bytes) const {
        if (texture_.rows == gl::Rows::top_down)
            return bytes;
        std::string flipped;
        for (int y = size_.height; y-- > 0;)
            flipped.append(bytes, y * row(), row());
        return flipped;
    }

    gl::Texture texture_;
    PixelFormat format_;
    Size size_;
};

class Textures : public testing::Test {
protected:
    /// It tells up from down, left from right and red from blue, and its results are exact in every format.
    static Effect probe() {
        return effect("FG_PIXEL(probe) { float4 c = fg_read_clamped(source, pos + (int2)(1, 2));"
                      " return pos.y % 3 == 0 ? c.yzwx : c; }",
                      "[pass.probe]\nreach = 2\n");
    }
    static Picture probed(const Picture& in) {
        return {in.size(), [&](int x, int y) {
                    const Pixel c = in.at(x + 1, y + 2);
                    return y % 3 == 0 ? Pixel{c[1], c[2], c[3], c[0]} : c;
                }};
    }

    void TearDown() override { EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}); }

    /// Renders, and holds the report to the transfer that this run of the suite is for.
    Report render(Chain& with, const gl::Request& request) {
        Report report = interop.render(with, request);
        EXPECT_EQ(to_string(report.transfer), variable("TEST_TRANSFER", to_string(report.transfer).data()));
        return report;
    }

    gl::HeadlessContext context{context_options()};
    gl::Interop interop;
    Chain chain{interop.engine(), {probe()}};
};

} // namespace test
