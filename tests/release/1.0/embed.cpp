#include <framegate/framegate.hpp>
#include <framegate/gl.hpp>

#include <algorithm>
#include <cstdio>

int main(int /*argc*/, char** argv) {
    using namespace framegate;
    const Engine engine({.quirk_files = {"quirks.toml"}});
    Chain chain(engine, {Effect::load("effect.cl"), find_effect(argv[1])});
    chain.load_parameters("parameters.toml");
    chain.set("steps.times", 2);
    const Frame frame = engine.allocate({8, 8}, PixelFormat::rgba8);
    auto* bytes = static_cast<unsigned char*>(frame.view().data);
    std::fill_n(bytes, frame_bytes({8, 8}, PixelFormat::rgba8), 255);
    const Report report = chain
                              .submit({.inputs = {frame.view()},
                                       .output = frame.view(),
                                       .context = {.time = 0.04, .index = 1, .curve = Curve::linear}})
                              .wait();
    std::printf("%d %d %d %s\n", bytes[0], bytes[1], bytes[2], report.quirks.back().c_str());
    try {
        const gl::Interop interop;
    } catch (const Error& error) {
        return error.code() == ErrorCode::invalid_argument ? 0 : 1; // There is no context.
    }
    return 1;
}
