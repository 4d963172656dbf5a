#include "media/patterns.hpp"

#include "media/pixel_codec.hpp"

#include <cmath>
#include <cstring>
#include <numbers>

namespace host_sim {
namespace {

Pixel grey(float level) {
    return {level, level, level, 1};
}

float fraction(int position, int length) {
    return length > 1 ? static_cast<float>(position) / static_cast<float>(length - 1) : 0;
}

/// 75% colour bars over eight steps of grey.
Pixel bars(int x, int y, Size size) {
    if (y * 4 >= size.height * 3) {
        const int step = x * 8 / size.width;
        return grey(static_cast<float>(step) / 7);
    }
    const int bar = x * 7 / size.width;
    const auto level = [&](int bit) { return (bar & bit) == 0 ? 0.75F : 0.0F; };
    return {level(2), level(4), level(1), 1};
}

Pixel noise(int x, int y, int index) {
    // SplitMix64's finaliser.
    std::uint64_t z = (static_cast<std::uint64_t>(index) << 32 | static_cast<std::uint64_t>(y) << 16 | x) +
                      0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    z ^= z >> 31;
    const auto channel = [&](int shift) { return static_cast<float>((z >> shift) & 0xFFFF) / 65535; };
    return {channel(0), channel(16), channel(32), 1};
}

/// Rings that reach half the Nyquist limit at the longer side's edge, and move outwards.
Pixel zoneplate(int x, int y, Size size, int index) {
    const double dx = x + 0.5 - size.width / 2.0;
    const double dy = y + 0.5 - size.height / 2.0;
    const double turns = (dx * dx + dy * dy) / (4.0 * std::max(size.width, size.height)) - index / 25.0;
    return grey(0.5F +
                0.5F * std::cos(static_cast<float>(2 * std::numbers::pi * (turns - std::floor(turns)))));
}

class PatternReader final : public Reader {
public:
    PatternReader(Pattern pattern, const ClipInfo& clip) : pattern_(pattern) {
        info_ = clip;
        info_.endless = true;
        info_.yuv.reset();
    }

    std::optional<Stamp> read(int index, const FrameView& frame) override {
        const std::size_t bytes = frame.row_bytes() * frame.size.height;
        if (!still_.empty()) {
            std::memcpy(frame.data, still_.data(), bytes);
        } else {
            draw(pattern_, index, frame);
            if (pattern_ == Pattern::bars || pattern_ == Pattern::ramp)
                still_.assign(frame.row(0), frame.row(0) + bytes);
        }
        return stamp_at(index, info_.rate);
    }

private:
    Pattern pattern_;
    std::vector<std::byte> still_;
};

} // namespace

void draw(Pattern pattern, int index, const FrameView& frame) {
    const Size size = frame.size;
    const auto fill = [&](auto pixel) {
        for (int y = 0; y < size.height; ++y)
            for (int x = 0; x < size.width; ++x)
                store_pixel(frame, x, y, pixel(x, y));
    };
    switch (pattern) {
    case Pattern::bars: return fill([&](int x, int y) { return bars(x, y, size); });
    case Pattern::ramp:
        return fill([&](int x, int y) {
            return Pixel{fraction(x, size.width), fraction(y, size.height), 1 - fraction(x, size.width), 1};
        });
    case Pattern::noise: return fill([&](int x, int y) { return noise(x, y, index); });
    case Pattern::zoneplate: return fill([&](int x, int y) { return zoneplate(x, y, size, index); });
    }
}

std::unique_ptr<Reader> open_pattern(Pattern pattern, const ClipInfo& clip) {
    return std::make_unique<PatternReader>(pattern, clip);
}

} // namespace host_sim
