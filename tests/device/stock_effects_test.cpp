#include "support/effects.hpp"
#include "support/references.hpp"

namespace test {
namespace {

ON_EACH_STORAGE(Stock);

using Reference = std::function<Picture(const Picture&, const Picture&)>;

/// Every format, at odd sizes, with each frame at a pitch of its own.
void expect_everywhere(Chain& chain, const Reference& reference, const FrameContext& context = {}) {
    struct Layout {
        Size size;
        int first, second, output;
    };
    for (const PixelFormat format : all_formats)
        for (const auto& [size, first, second, output] : {Layout{{1, 1}, 0, 0, 0},
                                                          {{67, 35}, 48, -16, 3},
                                                          {{259, 3}, -5, 0, 32},
                                                          {{2, 41}, 1, 16, -64}}) {
            HostFrame a(Picture::noise(size, 1), format, first);
            HostFrame b(Picture::noise(size, 2), format, second);
            HostFrame out(size, format, output);
            Request request{{a.view(), b.view()}, out.view(), context};
            request.inputs.resize(chain.input_count());
            chain.render(request);
            EXPECT_TRUE(out.matches(reference(a.picture(), b.picture())));
        }
}

TEST_P(Stock, VignetteMatchesItsReference) {
    Chain chain(engine(), {find_effect("vignette")});
    chain.set("amount", 0.9);
    chain.set("center", Point{0.4, 0.7});
    chain.set("roundness", 0.6);
    expect_everywhere(chain,
                      [](auto& in, auto&) {
                          return reference::vignette(in, 0.9, {0.4, 0.7}, 0.6, 1.5);
                      },
                      {.pixel_aspect = 1.5});
}

TEST_P(Stock, ColorGradeMatchesItsReference) {
    const Color lift{0.05, -0.1, 0, 1};
    const Color gamma{1.4, 0.7, 2.2, 1};
    const Color gain{1.2, 0.9, 1, 1};
    Chain chain(engine(), {find_effect("color_grade")});
    chain.set("lift", lift);
    chain.set("gamma", gamma);
    chain.set("gain", gain);
    chain.set("saturation", 1.3);
    expect_everywhere(chain,
                      [&](auto& in, auto&) { return reference::color_grade(in, lift, gamma, gain, 1.3); });
}

TEST_P(Stock, GaussianBlurMatchesItsReference) {
    Chain chain(engine(), {find_effect("gaussian_blur")});
    for (const double sigma : {0.0, 0.3, 2.0, 200.0}) {
        SCOPED_TRACE(sigma);
        chain.set("sigma", sigma);
        expect_everywhere(chain, [&](auto& in, auto&) { return reference::gaussian_blur(in, sigma, sigma); });
    }
}

TEST_P(Stock, GaussianBlurFollowsTheRenderScaleOnEachAxis) {
    Chain chain(engine(), {find_effect("gaussian_blur")});
    chain.set("sigma", 8);
    const Picture in = Picture::noise({50, 40});
    EXPECT_TRUE(rendered(chain, in, {.context = {.render_scale = {0.5, 0.25}}, .tile = Size{16, 7}})
                    .matches(reference::gaussian_blur(in, 4, 2)));
}

TEST_P(Stock, DissolveMatchesItsReference) {
    Chain chain(engine(), {find_effect("dissolve")});
    chain.set("progress", 0.3);
    expect_everywhere(chain, [](auto& from, auto& to) { return reference::dissolve(from, to, 0.3); });
}

TEST(Comparison, NoticesTwoCodeValuesAndAStrayByte) {
    const Picture grey({3, 3}, [](int, int) { return Pixel{0.4, 0.4, 0.4, 1}; });
    HostFrame frame(grey, PixelFormat::rgba8, 4);
    EXPECT_TRUE(frame.matches(grey));
    EXPECT_FALSE(frame.matches(grey.map([](Pixel p) { return Pixel{p[0], p[1] + 2 / 255.0, p[2], p[3]}; })));
    frame.view().row(1)[12] = std::byte{0};
    EXPECT_FALSE(frame.matches(grey));
}

} // namespace
} // namespace test
