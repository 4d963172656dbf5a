// The kernels that only a GPU would choose, run on whatever device is under test.
#include "support/effects.hpp"
#include "support/references.hpp"

#include <cmath>

namespace test {
namespace {

TEST(GpuShapes, TheFilterDoesBothAxesInOneLaunchUpToARatioOf16) {
    const Engine engine = engine_with_remedy(as_on_a_gpu);
    const bool has_room = !engine.device().name.starts_with("llvmpipe"); // It has 32 KiB of local memory.
    Chain chain(engine, {find_effect("resize")});
    chain.set_checks(Checks::bounds);
    for (const std::string& filter : chain.effects()[0].info().parameters.back().options)
        for (const auto& [from, to] : {std::pair<Size, Size>{{700, 70}, {350, 35}},
                                       {{590, 6}, {1301, 22}},
                                       {{640, 320}, {40, 20}},
                                       {{641, 4}, {40, 4}},
                                       {{1, 2}, {5, 2}}})
            for (const FieldOrder field : {FieldOrder::progressive, FieldOrder::upper_first}) {
                SCOPED_TRACE(fmt::format("{} {} {} to {}", filter, to_string(field), from.width, to.width));
                chain.set("filter", filter);
                chain.set("width", to.width);
                chain.set("height", to.height);
                const Picture in = Picture::noise(from).map(premultiplied);
                const Picture expected =
                    reference::resize(in, to, filter, field == FieldOrder::progressive ? 1 : 2);
                const Rect window{to.width / 5, to.height / 3, (to.width + 1) / 2, (to.height + 1) / 2};
                Report report;
                EXPECT_TRUE(
                    rendered_from(chain, {in}, {.context = {.field = field}}, &report).matches(expected));
                EXPECT_EQ(report.launches, has_room && from.width != 641 ? 3 : 4);
                EXPECT_TRUE(rendered_from(chain, {in}, {.context = {.field = field}, .window = window})
                                .matches(expected, window));
            }
}

TEST(GpuShapes, AnInfinitySpreadsNoFurtherThanItsFilter) {
    const Picture in({32, 32}, [](int x, int y) {
        return Pixel{x == 9 && y == 9 ? HUGE_VAL : 0.5, 0, 0, 1};
    });
    for (const char* remedy : {as_on_a_gpu, "local_memory = false"}) {
        Chain chain(engine_with_remedy(remedy), {effect("FG_COLOR(small) { return color; }",
                                                        "alpha = \"premultiplied\"\nsize = [16, 16]\n"
                                                        "[pass.small]\nfilter = \"nearest\"\n")});
        const Picture got = rendered_from(chain, {in}).picture();
        for (int i = 0; i < 16 * 16; ++i)
            EXPECT_EQ(std::isfinite(got.at(i % 16, i / 16)[0]), i != 4 * 16 + 4) << i;
    }
}

TEST(GpuShapes, AWorkItemThatTakesSeveralRowsLeavesNoneOut) {
    Chain chain(engine_with_remedy(as_on_a_gpu),
                {effect("FG_PIXEL(place) { return (float4)(convert_float2(pos % 255) / 255, 0, 1); }",
                        "inputs = []\n")});
    const Size size{2001, 1603};
    const Rect window{1, 2, 1999, 1599};
    HostFrame out(size, PixelFormat::rgba8);
    chain.render({{}, out.view(), {}, window});
    EXPECT_TRUE(out.untouched_outside(window));
    const std::string bytes = out.bytes();
    int wrong = 0;
    for (int y = window.y; y < window.y + window.height; ++y)
        wrong += static_cast<unsigned char>(bytes[4 * (y * size.width + y) + 1]) != y % 255 ? 1 : 0;
    EXPECT_EQ(wrong, 0);
}

TEST(GpuShapes, AnEffectThatAsksForLocalMemoryAlsoRunsWithout) {
    const Effect asking = effect(R"(
FG_KERNEL(half_of_it) {
#if FG_LOCAL_MEMORY
    local float shared[1];
#endif
    if (fg_inside(output, pos))
        fg_write(output, pos, (float4)(FG_LOCAL_MEMORY, 0, 0, 1));
}
FG_COLOR(the_rest) { return color + (float4)(0, FG_LOCAL_MEMORY, 0, 0); })");
    const Picture in = Picture::noise({300, 70}, 3, 1).map([](const Pixel& p) {
        return Pixel{std::round(40 + 100 * p[0]) / 255, std::round(255 * p[1] * p[1]) / 255, 1, 1};
    });
    for (const double offered : {0, 1}) {
        const Engine engine =
            engine_with_remedy(offered == 0 ? "local_memory = false" : "local_memory = true");
        Chain chain(engine, {asking});
        for (const Checks checks : {Checks::off, Checks::safe}) {
            chain.set_checks(checks);
            EXPECT_THAT(rendered(chain, Picture::noise({2, 2})).picture().at(1, 1),
                        testing::ElementsAre(offered, offered, 0, 1));
        }
        Chain levels(engine, {find_effect("auto_levels")});
        levels.set("channels", "apart");
        levels.set("clip", 0.125);
        EXPECT_TRUE(rendered(levels, in).matches(reference::auto_levels(in, 0.125, true)));
    }
}

TEST(GpuShapes, AStagedFrameCrossesInSlices) {
    Chain chain(engine_with_remedy("pinned_staging = true"),
                {effect("FG_COLOR(flip) { return color.yzxw; }")});
    const Size size{1501, 1403};
    const Rect window{3, 1, 1490, 1401};
    std::string codes(frame_bytes(size, PixelFormat::rgba8), '\0');
    for (std::size_t i = 0; i < codes.size(); ++i)
        codes[i] = static_cast<char>(i % 251);
    HostFrame in(size, PixelFormat::rgba8, -3);
    in.set_bytes(codes);
    HostFrame out(size, PixelFormat::rgba8, 5);
    chain.render({{in.view()}, out.view(), {}, window});
    EXPECT_TRUE(out.untouched_outside(window));
    chain.render({{in.view()}, in.view(), {}, window});
    for (const std::string& got : {out.bytes(), in.bytes()}) {
        int wrong = 0;
        for (int y = window.y; y < window.y + window.height; ++y)
            for (int at = 4 * (y * size.width + window.x), x = 0; x < window.width; ++x, at += 4)
                wrong += got[at] != codes[at + 1] || got[at + 3] != codes[at + 3] ? 1 : 0;
        EXPECT_EQ(wrong, 0);
    }
}

} // namespace
} // namespace test
