// The persona that the other tests lean on must itself catch each mistake.
#include "gl/gl_test.hpp"

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#include <CL/opencl.hpp>

namespace test {
namespace {

TEST(StrictPersona, PunishesAMissingAcquireReleaseOrWait) {
    if (variable("TEST_STRICT").empty())
        GTEST_SKIP() << "this run has no gl-sharing persona";
    const gl::HeadlessContext gl_context(context_options());
    const gl::Handles handles = gl::current_handles();
    const cl::Device device(Engine().device().handle, true);
    const std::array<cl_context_properties, 5> properties{
        CL_GL_CONTEXT_KHR, reinterpret_cast<cl_context_properties>(handles.context), CL_EGL_DISPLAY_KHR,
        reinterpret_cast<cl_context_properties>(handles.display), 0};
    const cl::Context context(device, properties.data());
    const cl::CommandQueue queue(context, device);
    const AppTexture texture({2, 1}, PixelFormat::rgba8);
    texture.set("11111111");
    const cl::ImageGL image(context, CL_MEM_READ_WRITE, GL_TEXTURE_2D, 0, texture.get().name);
    const std::vector<cl::Memory> shared{image};
    std::string seen(8, ' ');
    const auto read = [&] { queue.enqueueReadImage(image, CL_TRUE, {}, {2, 1, 1}, 0, 0, seen.data()); };

    EXPECT_THROW(read(), cl::Error) << "before an acquire";
    texture.clear(1);
    queue.enqueueAcquireGLObjects(&shared);
    read();
    EXPECT_EQ(seen, "11111111") << "the clear was not flushed";
    glFinish();
    EXPECT_THROW(queue.enqueueAcquireGLObjects(&shared), cl::Error) << "it was not released";
    queue.enqueueWriteImage(image, CL_TRUE, {}, {2, 1, 1}, 0, 0, "22222222");
    queue.finish();
    EXPECT_NE(texture.bytes(), "22222222") << "before the release";
    queue.enqueueReleaseGLObjects(&shared);
    EXPECT_NE(texture.bytes(), "22222222") << "before the wait";
    queue.finish();
    EXPECT_EQ(texture.bytes(), "22222222");

    // The app's own queue on a sharing context gets the best transfer too.
    gl::Interop interop({.queue = queue()});
    Chain chain(interop.engine(), {effect("FG_COLOR(same) { return color; }")});
    EXPECT_EQ(interop.render(chain, {.inputs = {texture.get()}, .output = texture.get()}).transfer,
              Transfer::gl_texture);
}

} // namespace
} // namespace test
