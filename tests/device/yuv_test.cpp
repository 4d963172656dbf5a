// YUV frames on the device. tests/host_sim/yuv_test.cpp compares with FFmpeg.
#include "support/effects.hpp"

#include <cmath>
#include <random>

namespace test {
namespace {

// By FFmpeg's names, and not by the SDK's table.
bool is_named(PixelFormat format, std::string_view part) {
    return to_string(format).find(part) != std::string_view::npos;
}
int depth_of(PixelFormat format) {
    return is_named(format, "16") ? 16 : is_named(format, "10") ? 10 : 8;
}
bool is_full(PixelFormat format) {
    return is_named(format, "444");
}
bool is_tall(PixelFormat format) {
    return !is_full(format) && !is_named(format, "422");
}

/// Planes of codes, and those laid out in memory by hand, with 6 bytes after each row.
class YuvFrame {
public:
    /// Chroma sample (x, y) of `code` is at that place in its own plane.
    YuvFrame(Size size, PixelFormat format, const std::function<int(int plane, int x, int y)>& code)
        : view_{nullptr, size, format} {
        const std::string_view name = to_string(format);
        const int wide = depth_of(format) > 8 ? 2 : 1;
        const int shift = format == PixelFormat::p010 ? 6 : 0;
        const int pairs = is_full(format) ? size.width : (size.width + 1) / 2;
        const int rows = is_tall(format) ? (size.height + 1) / 2 : size.height;
        const bool two_planes = name == "nv12" || name == "p010";
        const auto plane = [&](int index, int samples, int height,
                               const std::function<int(int, int)>& sample) {
            const int pitch = samples * wide + 6;
            std::vector<unsigned char>& bytes = planes_.at(index) =
                std::vector<unsigned char>(static_cast<std::size_t>(pitch) * height, 0xA5);
            for (int i = 0; i < samples * wide * height; ++i)
                bytes[i / (samples * wide) * pitch + i % (samples * wide)] =
                    sample(i / wide % samples, i / wide / samples) << shift >> 8 * (i % wide) & 255;
            BasicPlane<void> first;
            (index == 0   ? first
             : index == 3 ? view_.alpha_plane
                          : view_.chroma.at(index - 1)) = {bytes.data(), pitch};
            if (index == 0)
                view_ = {first.data, size, format, first.pitch};
        };
        if (format == PixelFormat::uyvy422) {
            plane(0, 4 * pairs, rows, [&](int i, int y) {
                return i % 2 == 1 ? code(0, std::min(i / 2, size.width - 1), y)
                                  : code(1 + i / 2 % 2, i / 4, y);
            });
            return;
        }
        plane(0, size.width, size.height, [&](int x, int y) { return code(0, x, y); });
        if (name.starts_with("yuva"))
            plane(3, size.width, size.height, [&](int x, int y) { return code(3, x, y); });
        if (two_planes)
            plane(1, 2 * pairs, rows, [&](int i, int y) { return code(1 + i % 2, i / 2, y); });
        for (int index = 1; index < 3 && !two_planes; ++index)
            plane(index, pairs, rows, [&](int x, int y) { return code(index, x, y); });
    }
    YuvFrame(const YuvFrame&) = delete;
    YuvFrame& operator=(const YuvFrame&) = delete;

    [[nodiscard]] FrameView view(const YuvEncoding& encoding = {}) const {
        FrameView view = view_;
        view.yuv = encoding;
        return view;
    }
    [[nodiscard]] const auto& bytes() const { return planes_; }
    /// The largest difference, the gaps between rows included.
    [[nodiscard]] int codes_from(const YuvFrame& other) const {
        const std::size_t wide = depth_of(view_.format) > 8 ? 2 : 1;
        const auto code = [&](const std::vector<unsigned char>& plane, std::size_t i) {
            return (plane[i] | (wide == 2 ? plane[i + 1] << 8 : 0)) >>
                   (view_.format == PixelFormat::p010 ? 6 : 0);
        };
        int largest = 0;
        for (std::size_t p = 0; p < planes_.size(); ++p)
            for (std::size_t i = 0; i < planes_.at(p).size(); i += wide)
                largest = std::max(largest, std::abs(code(planes_.at(p), i) - code(other.planes_.at(p), i)));
        return largest;
    }

private:
    FrameView view_;
    std::array<std::vector<unsigned char>, 4> planes_;
};

struct Kind {
    PixelFormat format;
    YuvEncoding encoding;
    FieldOrder field;
};

constexpr std::array<Kind, 10> kinds{{
    {PixelFormat::yuv420p, {YuvMatrix::bt709, false, ChromaSiting::left}, FieldOrder::progressive},
    {PixelFormat::yuv420p, {YuvMatrix::bt601, true, ChromaSiting::center}, FieldOrder::progressive},
    {PixelFormat::yuv420p, {YuvMatrix::by_height, false, ChromaSiting::left}, FieldOrder::lower_first},
    {PixelFormat::nv12, {YuvMatrix::bt2020, false, ChromaSiting::top_left}, FieldOrder::progressive},
    {PixelFormat::yuv422p10, {YuvMatrix::bt709, false, ChromaSiting::left}, FieldOrder::upper_first},
    {PixelFormat::uyvy422, {YuvMatrix::bt601, false, ChromaSiting::left}, FieldOrder::progressive},
    {PixelFormat::p010, {YuvMatrix::bt2020, false, ChromaSiting::top_left}, FieldOrder::progressive},
    {PixelFormat::yuv444p, {YuvMatrix::bt709, true, ChromaSiting::center}, FieldOrder::progressive},
    {PixelFormat::yuva444p10, {YuvMatrix::bt709, false, ChromaSiting::left}, FieldOrder::upper_first},
    {PixelFormat::yuva420p16, {YuvMatrix::bt601, false, ChromaSiting::center}, FieldOrder::progressive},
}};

int scrambled(int plane, int x, int y) {
    std::minstd_rand random(1 + plane + 3 * (x + 1000 * y));
    random.discard(2);
    return static_cast<int>(random() >> 8 & 255);
}

Effect unchanged() {
    return effect("FG_COLOR(same) { return color; }");
}

TEST(Yuv, AnyCodesComeBackUnchangedAtAnySizeAndInTiles) {
    Chain chain(Engine(), {unchanged()});
    for (const auto& [format, encoding, field] : kinds)
        for (const Size size : {Size{1, 1}, {2, 2}, {3, 5}, {18, 6}, {531, 23}}) {
            SCOPED_TRACE(
                fmt::format("{} {}x{} {}", to_string(format), size.width, size.height, to_string(field)));
            const YuvFrame in(size, format, [depth = depth_of(format)](int plane, int x, int y) {
                return (scrambled(plane, x, y) << 8 | scrambled(plane, y, x)) >> (16 - depth);
            });
            for (const std::optional<Size> tile : {std::optional<Size>(), {{101, 3}}}) {
                const YuvFrame out(size, format, [](int, int, int) { return 0; });
                chain.render({{in.view(encoding)}, out.view(encoding), {.field = field}, {}, tile});
                EXPECT_EQ(out.bytes(), in.bytes());
            }
        }
}

/// Chroma that is linear in space must be read at its true place, whatever the filter.
TEST(Yuv, RampsGiveTheColoursOfTheirMatrixRangeAndSiting) {
    Chain chain(Engine(), {unchanged()});
    constexpr Size size{16, 24};
    for (const Kind& kind : kinds) {
        const YuvEncoding& encoding = kind.encoding;
        const bool tall = is_tall(kind.format);
        const int unit = 1 << (depth_of(kind.format) - 8);
        const auto code = [&](int plane, double x, double y) {
            return unit * (plane == 0 ? 30 + 5 * x + 3 * y : plane == 1 ? 60 + 8 * x : 40 + 6 * y);
        };
        const YuvFrame in(size, kind.format, [&](int plane, int x, int y) {
            // Fields of 4:2:0 have their chroma a quarter and three quarters of the way, which comes to the
            // same.
            const double across =
                is_full(kind.format) ? x : 2 * x + (encoding.siting == ChromaSiting::center ? 0.5 : 0);
            const double down = !tall ? y : 2 * y + (encoding.siting == ChromaSiting::top_left ? 0 : 0.5);
            return static_cast<int>(plane == 3   ? 256 * unit - 1
                                    : plane == 0 ? code(0, x, y)
                                                 : code(plane, across, down));
        });
        const auto [kr, kb] = encoding.matrix == YuvMatrix::bt709    ? std::pair(0.2126, 0.0722)
                              : encoding.matrix == YuvMatrix::bt2020 ? std::pair(0.2627, 0.0593)
                                                                     : std::pair(0.299, 0.114);
        const Picture expected(size, [&, kr = kr, kb = kb](int x, int y) {
            const double luma = encoding.full_range ? code(0, x, y) / 255 : (code(0, x, y) / unit - 16) / 219;
            const auto difference = [&](int plane) {
                return (code(plane, x, y) / unit - 128) / (encoding.full_range ? 255 : 224);
            };
            const double r = luma + 2 * (1 - kr) * difference(2);
            const double b = luma + 2 * (1 - kb) * difference(1);
            return Pixel{r, (luma - kr * r - kb * b) / (1 - kr - kb), b, 1};
        });
        HostFrame out(size, PixelFormat::rgba32f);
        const Rect inside{2, 4, 12, 16};
        chain.render({{in.view(encoding)}, out.view(), {.field = kind.field}, inside});
        EXPECT_TRUE(out.matches(expected, inside)) << kind.format;
    }
}

TEST(Yuv, FieldsKeepTheirOwnChroma) {
    Chain chain(Engine(), {unchanged()});
    const YuvFrame in({4, 486}, PixelFormat::yuv420p,
                      [](int plane, int, int y) { return plane == 2 && y % 2 == 1 ? 200 : 128; });
    HostFrame out({4, 486}, PixelFormat::rgba32f);
    chain.render({{in.view()}, out.view(), {.field = FieldOrder::lower_first}});
    const Picture got = out.picture();
    for (int y = 0; y < 486; ++y)
        ASSERT_NEAR(got.at(1, y)[0] - got.at(1, y)[2], y % 2 * 1.402 * 72 / 224, 1e-5) << y;
}

ON_EACH_STORAGE(YuvPasses);

TEST_P(YuvPasses, FuseWithColourPassesAndFeedTheOthers) {
    const YuvFrame in({37, 22}, PixelFormat::nv12, scrambled);
    const auto through = [&](const Effect& one, int launches) {
        Chain chain(engine(), {one});
        chain.set_checks(Checks::bounds);
        const YuvFrame out({37, 22}, PixelFormat::nv12, [](int, int, int) { return 0; });
        const Report report = chain.render({{in.view()}, out.view()});
        EXPECT_EQ(report.launches, launches);
        EXPECT_EQ(report.storage, GetParam());
        EXPECT_THAT(report.faults, testing::IsEmpty());
        EXPECT_EQ(out.bytes(), in.bytes());
    };
    through(effect("FG_COLOR(first) { return 2.0f * color; }\nFG_COLOR(last) { return color - "
                   "fg_read(source, pos); }"),
            1);
    through(effect("FG_PIXEL(same) { return fg_read(source, pos); }"), 3);
}

TEST(Yuv, TheShapesForGpusKeepEveryCodeToo) {
    for (const char* more : {"", "local_memory = false"}) {
        Chain chain(engine_with_remedy(as_on_a_gpu + std::string(more)), {unchanged()});
        const YuvFrame in({301, 7}, PixelFormat::yuv420p, scrambled);
        const YuvFrame out({301, 7}, PixelFormat::yuv420p, [](int, int, int) { return 0; });
        chain.render({{in.view()}, out.view()});
        EXPECT_EQ(out.bytes(), in.bytes());
    }
}

class YuvOnAGpu : public testing::TestWithParam<std::size_t> {};

/// The other way is through floats, and then the kernel that needs no local memory.
TEST_P(YuvOnAGpu, TheBlurPacksItsOwnResult) {
    const auto& [format, encoding, field] = kinds.at(GetParam());
    const std::vector effects{find_effect("gaussian_blur"), find_effect("vignette")};
    Chain chain(engine_with_remedy(as_on_a_gpu), effects);
    Chain packing(engine_with_remedy(as_on_a_gpu + std::string("local_memory = false")), {unchanged()});
    const auto zero = [](int, int, int) { return 0; };
    for (const Size size : {Size{1, 1}, {3, 5}, {236, 6}, {475, 23}}) {
        HostFrame in(Picture::noise(size), PixelFormat::rgba32f);
        HostFrame floats(size, PixelFormat::rgba32f);
        const YuvFrame expected(size, format, zero);
        chain.render({{in.view()}, floats.view(), {.field = field}});
        packing.render({{floats.view()}, expected.view(encoding), {.field = field}});
        for (const std::optional<Size> tile : {std::optional<Size>(), {{101, 7}}}) {
            const YuvFrame out(size, format, zero);
            const Report report = chain.render({{in.view()}, out.view(encoding), {.field = field}, {}, tile});
            EXPECT_TRUE(tile || size.height == 1 || report.launches == 1);
            EXPECT_LE(out.codes_from(expected), 1) << size.width << 'x' << size.height;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, YuvOnAGpu, testing::Range<std::size_t>(0, kinds.size()));

TEST(Yuv, AWindowDependsOnNothingOutsideWhatTheChainSaysItReads) {
    Chain chain(Engine(), {effect("FG_COLOR(same) { return color; }")});
    const Size size{48, 48};
    const Rect window{20, 20, 8, 8};
    const FrameContext context{.field = FieldOrder::upper_first};
    const auto with_only = [&](const Rect& kept) {
        const YuvFrame in(size, PixelFormat::yuv420p, [&](int plane, int x, int y) {
            const int step = plane == 0 ? 1 : 2;
            const bool inside = step * (x + 1) > kept.x && step * x < kept.x + kept.width &&
                                step * (y + 1) > kept.y && step * y < kept.y + kept.height;
            return inside ? scrambled(plane, x, y) : 0;
        });
        HostFrame out(size, PixelFormat::rgba32f);
        chain.render({{in.view()}, out.view(), context, window});
        return out.bytes();
    };
    const std::string whole = with_only({0, 0, 48, 48});
    EXPECT_TRUE(with_only(chain.reads(size, window, context, PixelFormat::yuv420p)) == whole);
    EXPECT_FALSE(with_only(chain.reads(size, window, context)) == whole);
}

TEST(Yuv, AWindowTakesWholeSamplesAndRgbIsClippedOnRequest) {
    Chain chain(Engine(), {effect("FG_COLOR(wild) { return pos.y < 4 ? 1.05f : NAN; }", "inputs = []\n")});
    const YuvFrame out({9, 7}, PixelFormat::yuv420p, [](int, int, int) { return 7; });
    const auto expected = [](int white) {
        return [white](int plane, int x, int y) {
            return plane == 0 ? (x < 4 || y < 2 ? 7 : y < 4 ? white : 16) : x < 2 || y < 1 ? 7 : 128;
        };
    };
    for (const bool clip : {false, true}) {
        chain.render({{}, out.view({.clip_rgb = clip}), {}, Rect{4, 2, 5, 5}});
        EXPECT_EQ(out.bytes(), YuvFrame({9, 7}, PixelFormat::yuv420p, expected(clip ? 235 : 246)).bytes());
    }
    EXPECT_THAT(error_of(ErrorCode::invalid_argument,
                         [&] {
                             chain.render({{}, out.view(), {}, Rect{1, 0, 3, 2}});
                         }),
                HasSubstr("cuts through chroma"));
    FrameView upside_down = out.view();
    upside_down.chroma = {};
    upside_down.pitch = -15;
    EXPECT_THAT(error_of(ErrorCode::invalid_argument,
                         [&] {
                             chain.render({{}, upside_down});
                         }),
                HasSubstr("a place and a pitch for each plane"));
}

} // namespace
} // namespace test
