// The built-in blur, in each of its forms.
#include "support/effects.hpp"
#include "support/references.hpp"

#include <cmath>

namespace test {
namespace {

/// Noise over hard edges and rings of every frequency, with a bright line along two borders.
Picture hard_picture(Size size) {
    const Picture noise = Picture::noise(size);
    return {size, [&](int x, int y) {
                const double border = x == 0 || y == size.height - 1 ? 1 : 0;
                return Pixel{noise.at(x, y)[0], x / 90 % 2 == y / 50 % 2 ? 1.0 : border,
                             0.5 + 0.5 * std::cos((x * x + y * y) / 200.0), 1};
            }};
}

class BlurForm : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] static Engine engine() { return engine_with_remedy(GetParam()); }
};

TEST_P(BlurForm, IsExactUpToSigma8InWindowsAndTiles) {
    Chain chain(engine(), {find_effect("gaussian_blur")});
    for (const Size size : {Size{1, 1}, {7, 9}, {517, 21}, {33, 403}})
        for (const auto& [x, y] : {std::pair(0.05, 0.05), {0.3, 1.0}, {2.0, 2.0}, {8.0, 2.5}, {1.0, 8.0}}) {
            SCOPED_TRACE(fmt::format("sigma {} by {}", x, y));
            const Picture in = Picture::noise(size);
            const Picture expected = reference::gaussian_blur(in, x, y);
            const double sigma = std::max(x, y);
            chain.set("sigma", sigma);
            const FrameContext context{.pixel_aspect = y / x, .render_scale = {x / sigma, y / sigma}};
            Report report;
            EXPECT_TRUE(rendered(chain, in, {.context = context}, &report).matches(expected));
            EXPECT_THAT(report.fallbacks, testing::IsEmpty());
            const Rect window{size.width / 5, size.height / 3, (size.width + 1) / 2, (size.height + 1) / 2};
            EXPECT_TRUE(rendered(chain, in, {.context = context, .window = window, .tile = Size{150, 77}})
                            .matches(expected, window));
        }
}

TEST_P(BlurForm, IsWithinACodeValueWhenWide) {
    Chain chain(engine(), {find_effect("gaussian_blur")});
    for (const Size size : {Size{1, 1}, {5, 2}, {301, 163}})
        for (const auto& [x, y] :
             {std::pair(8.1, 8.1), {12.0, 3.0}, {2.0, 40.0}, {31.9, 31.9}, {200.0, 200.0}}) {
            const Picture in = hard_picture(size);
            const double sigma = std::max(x, y);
            chain.set("sigma", sigma);
            const Picture got =
                rendered(chain, in,
                         {.context = {.pixel_aspect = y / x, .render_scale = {x / sigma, y / sigma}}})
                    .picture();
            EXPECT_LT(largest_difference(got, reference::gaussian_blur(in, x, y)), 0.75 / 255)
                << x << " by " << y;
        }
}

TEST_P(BlurForm, BlursEachFieldAlone) {
    Chain chain(engine(), {find_effect("gaussian_blur")});
    for (const Size size : {Size{1, 1}, {3, 2}, {7, 9}, {9, 563}, {140, 36}})
        for (const auto& [sigma, aspect] :
             {std::pair(0.1, 1.0), {3.0, 1.5}, {16.0, 2.0}, {6.0, 0.5}, {41.0, 1.0}}) {
            SCOPED_TRACE(fmt::format("sigma {} at {}x{}", sigma, size.width, size.height));
            const Picture in = Picture::noise(size, 1, 1);
            const double across = sigma / aspect;
            const double down = sigma / 2;
            const Picture expected = reference::by_fields(
                in, [&](const Picture& field) { return reference::gaussian_blur(field, across, down); });
            chain.set("sigma", sigma);
            const FrameContext context{.pixel_aspect = aspect, .field = FieldOrder::lower_first};
            const HostFrame whole = rendered(chain, in, {.context = context});
            EXPECT_LT(largest_difference(whole.picture(), expected), across > 8 ? 0.75 / 255 : 1e-4);
            const Rect window{size.width / 5, size.height / 3, (size.width + 1) / 2, (size.height + 1) / 2};
            EXPECT_TRUE(rendered(chain, in, {.context = context, .window = window, .tile = Size{50, 17}})
                            .matches(whole.picture(), window));
        }
}

TEST_P(BlurForm, LeavesNothingUncheckedAndChecksThePassAfterIt) {
    Chain chain(engine(),
                {effect("FG_COLOR(soft) {\n float gains[2] = {1, 1};\n return color * gains[pos.x]; }",
                        "[pass.soft]\nblur = 2\n")});
    chain.set_checks(Checks::races);
    Report report;
    rendered(chain, Picture::noise({3, 5}), {}, &report);
    EXPECT_TRUE(report.unchecked.empty());
    ASSERT_EQ(report.faults.size(), 1U);
    EXPECT_EQ(report.faults[0].line, 8);
    EXPECT_EQ(report.faults[0].count, 5U);
}

INSTANTIATE_TEST_SUITE_P(, BlurForm, testing::Values("atomics = true", as_on_a_gpu, "local_memory = false"),
                         [](const auto& each) {
                             return each.index == 0 ? "own" : each.index == 1 ? "gpu" : "plain";
                         });

TEST(Blur, FusesWithTheColourPassesAfterIt) {
    const Engine engine;
    Chain chain(engine, {find_effect("gaussian_blur"), find_effect("vignette")});
    const Picture in = Picture::noise({40, 30});
    Report fused;
    EXPECT_TRUE(
        rendered(chain, in, {}, &fused).matches(reference::vignette(reference::gaussian_blur(in, 2, 2))));
    Chain alone(engine, {find_effect("gaussian_blur")});
    Report single;
    rendered(alone, in, {}, &single);
    EXPECT_EQ(fused.launches, single.launches);
}

} // namespace
} // namespace test
