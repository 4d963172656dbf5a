#include "gl/gl_test.hpp"

namespace test {
namespace {

/// As awkward as an app may leave it.
void disarrange(bool core) {
    std::array<GLuint, 2> names{};
    glActiveTexture(GL_TEXTURE3);
    glGenTextures(2, names.data());
    glBindTexture(GL_TEXTURE_2D, names[0]);
    glBindTexture(GL_TEXTURE_RECTANGLE, names[1]);
    glGenBuffers(2, names.data());
    glBindBuffer(GL_PIXEL_PACK_BUFFER, names[0]);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, names[1]);
    glGenFramebuffers(1, names.data());
    glBindFramebuffer(GL_FRAMEBUFFER, names[0]);
    for (const GLenum store :
         {GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH, GL_PACK_SKIP_ROWS,
          GL_UNPACK_SKIP_PIXELS, GL_PACK_SWAP_BYTES})
        glPixelStorei(store, 8);
    if (gl::has_extension("GL_MESA_pack_invert"))
        glPixelStorei(GL_PACK_INVERT_MESA, GL_TRUE);
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, 1, 1, 1);
    glEnable(GL_FRAMEBUFFER_SRGB);
    if (!core)
        glPixelTransferf(GL_RED_SCALE, 3);
}

std::vector<GLint> snapshot(bool core) {
    std::vector<GLint> values;
    for (const GLenum what : {GL_ACTIVE_TEXTURE,
                              GL_TEXTURE_BINDING_2D,
                              GL_TEXTURE_BINDING_RECTANGLE,
                              GL_PIXEL_PACK_BUFFER_BINDING,
                              GL_PIXEL_UNPACK_BUFFER_BINDING,
                              GL_ARRAY_BUFFER_BINDING,
                              GL_READ_FRAMEBUFFER_BINDING,
                              GL_DRAW_FRAMEBUFFER_BINDING,
                              GL_READ_BUFFER,
                              GL_CLAMP_READ_COLOR,
                              GL_PACK_ALIGNMENT,
                              GL_UNPACK_ALIGNMENT,
                              GL_PACK_ROW_LENGTH,
                              GL_UNPACK_ROW_LENGTH,
                              GL_PACK_SKIP_ROWS,
                              GL_UNPACK_SKIP_ROWS,
                              GL_UNPACK_SKIP_PIXELS,
                              GL_PACK_SWAP_BYTES,
                              GL_SCISSOR_TEST,
                              GL_FRAMEBUFFER_SRGB})
        values.push_back(gl::integer(what));
    values.push_back(core ? 0 : gl::integer(GL_RED_SCALE));
    return values;
}

TEST(GlState, IsIgnoredAndLeftAsItWasInBothProfiles) {
    constexpr Size size{21, 13};
    const HostFrame source(Picture::noise(size), PixelFormat::rgba16);
    for (const bool core : {true, false}) {
        const gl::HeadlessContext context(context_options(core));
        const AppTexture in(size, PixelFormat::rgba16, gl::Target::rectangle);
        const AppTexture out(size, PixelFormat::rgba16);
        in.set(source.bytes());
        disarrange(core);
        const std::vector<GLint> before = snapshot(core);
        glLineWidth(-1); // An error that the app has yet to read.
        {
            gl::Interop interop;
            Chain chain(interop.engine(), {effect("FG_COLOR(same) { return color; }")});
            EXPECT_EQ(snapshot(core), before);
            EXPECT_EQ(glGetError(), GLenum{GL_INVALID_VALUE});
            interop.render(chain, {.inputs = {in.get()}, .output = out.get()});
            EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
            glLineWidth(-1);
            interop.render(chain, {.inputs = {in.get()}, .output = out.get()});
            EXPECT_EQ(snapshot(core), before);
            error_of(ErrorCode::invalid_argument, [&] { interop.render(chain, {.output = out.get()}); });
        }
        EXPECT_EQ(snapshot(core), before);
        EXPECT_EQ(glGetError(), GLenum{GL_INVALID_VALUE});
        EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});

        const gl::HeadlessContext tidy(gl::current_handles());
        context.make_current();
        glFinish();
        tidy.make_current();
        EXPECT_TRUE(out.bytes() == source.bytes()) << core;
    }
}

} // namespace
} // namespace test
