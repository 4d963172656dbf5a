// Renders one frame of the app's own memory through two effects.
#include <framegate/framegate.hpp>

#include <cstdio>
#include <vector>

int main() try {
    const framegate::Engine engine;
    framegate::Chain chain(engine,
                           {framegate::find_effect("color_grade"), framegate::find_effect("vignette")});
    chain.set("gain", 2.0);
    chain.animate("vignette.amount", {{0.0, 0.0}, {2.0, 1.0}});

    const framegate::Size size{1920, 1080};
    std::vector<unsigned char> pixels(std::size_t{4} * size.width * size.height, 100);
    const framegate::FrameView frame{pixels.data(), size, framegate::PixelFormat::rgba8};
    const framegate::Report report =
        chain.render({.inputs = {frame}, .output = frame, .context = {.time = 1.0}});

    std::printf("%s: centre %d, corner %d\n", report.device.c_str(),
                pixels[std::size_t{4} * (540 * 1920 + 960)], pixels[0]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
