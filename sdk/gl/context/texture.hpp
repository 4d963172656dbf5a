// Asking about textures, making them, and moving their pixels. All of it changes bindings: see `SavedState`.
#pragma once

#include "gl/context/opengl.hpp"

#include <framegate/gl.hpp>

namespace framegate::gl {

/// Level 0 of a texture, as GL describes it.
struct Level {
    GLuint name = 0;
    GLenum target = GL_TEXTURE_2D;
    Size size;
    PixelFormat format = PixelFormat::rgba8;
    /// Known to be complete in GL's sense, which OpenCL asks of a texture that it shares.
    bool complete = true;
    bool operator==(const Level&) const = default;

    [[nodiscard]] std::ptrdiff_t row_bytes() const {
        return std::ptrdiff_t{size.width} * bytes_per_pixel(format);
    }
    [[nodiscard]] std::size_t bytes() const { return row_bytes() * size.height; }
    [[nodiscard]] Rect all() const { return {0, 0, size.width, size.height}; }
};

constexpr GLenum target_of(Target target) {
    return target == Target::rectangle ? GL_TEXTURE_RECTANGLE : GL_TEXTURE_2D;
}

/// Throws `invalid_argument`, naming the texture as `what`, unless it can be a frame.
Level inspect(GLuint name, GLenum target, std::string_view what, const Features& features = {});

GLenum channel_type(PixelFormat format);

/// These move the tightly packed rows of the whole texture, row 0 first.
void read_pixels(const Level& level, void* pixels);
/// Takes `part` from `buffer` if that is not 0, and else from `pixels`.
void write_pixels(const Level& level, const Rect& part, GLuint buffer, const void* pixels = nullptr);

/// A texture of the current context. The byte orders other than RGBA are stored as they come.
class OwnTexture {
public:
    /// Throws `device_failed` if GL has no room for it.
    OwnTexture(Size size, PixelFormat format, Target target = Target::texture_2d);
    OwnTexture(const OwnTexture&) = delete;
    OwnTexture& operator=(const OwnTexture&) = delete;
    ~OwnTexture() { glDeleteTextures(1, &level_.name); }

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] Texture as_frame(Rows rows, Alpha alpha = Alpha::straight) const {
        return {level_.name, level_.target == GL_TEXTURE_2D ? Target::texture_2d : Target::rectangle, rows,
                alpha};
    }
    /// Leaves the texture to its context, which is no longer current.
    void abandon() { level_.name = 0; }

private:
    Level level_;
};

} // namespace framegate::gl
