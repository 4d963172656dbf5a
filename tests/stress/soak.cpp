// soak [FRAMES]: renders frames of changing sizes, formats and values, three in flight, and prints the memory
// in use.
#include <framegate/framegate.hpp>

#include <deque>
#include <fmt/format.h>
#include <fstream>
#include <random>
#include <unistd.h>

int main(int argc, char** argv) {
    using namespace framegate;
    const int frames = argc > 1 ? std::stoi(argv[1]) : 100000;
    const Engine engine;
    Chain chain(engine, {find_effect("color_grade"), find_effect("gaussian_blur"), find_effect("vignette")});
    std::mt19937 random(1);
    const auto up_to = [&](int most) { return 1 + static_cast<int>(random() % most); };
    constexpr std::array formats{PixelFormat::rgba8, PixelFormat::rgba16f, PixelFormat::rgba32f,
                                 PixelFormat::yuv420p};

    struct InFlight {
        Frame input;
        std::vector<std::byte> output;
        Job job;
    };
    std::deque<InFlight> flying;
    for (int index = 1; index <= frames; ++index) {
        const Size size = index % 1000 == 0 ? Size{1280, 720} : Size{up_to(160), up_to(90)};
        const PixelFormat format = formats.at(random() % formats.size());
        chain.set("sigma", up_to(120) / 10.0);
        chain.set("amount", up_to(100) / 100.0);
        chain.set("saturation", up_to(100) / 50.0);
        const Frame input = engine.allocate(size, format);
        std::fill_n(input.view().row(0), frame_bytes(size, format), std::byte{0x35});
        std::vector<std::byte> output(frame_bytes(size, format));
        Job job = chain.submit({{input.view()}, {output.data(), size, format}, {index / 25.0, index}});
        flying.push_back({input, std::move(output), std::move(job)});
        for (; flying.size() > (index < frames ? 2 : 0); flying.pop_front())
            flying.front().job.wait();

        if (index % std::max(frames / 10, 1) == 0) {
            double pages = 0;
            std::ifstream("/proc/self/statm") >> pages >> pages;
            fmt::print("{:7} frames  {:6.1f} MiB  {} programs\n", index, pages * getpagesize() / (1 << 20),
                       engine.statistics().programs_compiled + engine.statistics().programs_from_cache);
            std::fflush(stdout);
        }
    }
}
