#include "media/pixel_codec.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace host_sim {
namespace {

using framegate::PixelFormat;

template <class Code>
Code quantise(float value) {
    constexpr float top = static_cast<Code>(-1);
    return static_cast<Code>(value > 0 ? std::min(value, 1.0F) * top + 0.5F
                                       : 0); // NOLINT(bugprone-incorrect-roundings)
}

/// Rounds to nearest, ties to even. Finite values only.
std::uint16_t to_half(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t size = bits & 0x7FFFFFFF;
    const std::uint32_t half =
        size < (113U << 23)
            ? std::bit_cast<std::uint32_t>(std::abs(value) + 0.5F) - std::bit_cast<std::uint32_t>(0.5F)
            : std::min((size - (112U << 23) + 0xFFF + ((size >> 13) & 1)) >> 13, 0x7C00U);
    return static_cast<std::uint16_t>(half | ((bits >> 16) & 0x8000));
}

float from_half(std::uint16_t half) {
    const int exponent = half >> 10 & 31;
    const int fraction = half & 1023;
    const float size =
        exponent == 31
            ? (fraction == 0 ? HUGE_VALF : NAN)
            : std::ldexp(static_cast<float>(exponent == 0 ? 2 * fraction : 1024 + fraction), exponent - 25);
    return half >= 0x8000 ? -size : size;
}

template <class Code>
float normalise(Code code) {
    return static_cast<float>(code) / static_cast<Code>(-1);
}

} // namespace

Pixel load_pixel(const framegate::ConstFrameView& frame, int x, int y) {
    const auto load = [&]<class Code>(float (*convert)(Code), int r = 0, int g = 1, int b = 2, int a = 3) {
        std::array<Code, 4> codes{};
        std::memcpy(codes.data(), frame.row(y) + x * sizeof codes, sizeof codes);
        return Pixel{convert(codes[r]), convert(codes[g]), convert(codes[b]), convert(codes[a])};
    };
    switch (frame.format) {
    case PixelFormat::rgba8: return load(normalise<std::uint8_t>);
    case PixelFormat::bgra8: return load(normalise<std::uint8_t>, 2, 1, 0, 3);
    case PixelFormat::argb8: return load(normalise<std::uint8_t>, 1, 2, 3, 0);
    case PixelFormat::rgba16: return load(normalise<std::uint16_t>);
    case PixelFormat::rgba16f: return load(from_half);
    default: return load(+[](float value) { return value; });
    }
}

void store_pixel(const framegate::FrameView& frame, int x, int y, const Pixel& pixel) {
    std::byte* target = frame.row(y) + std::ptrdiff_t{x} * bytes_per_pixel(frame.format);
    const auto store = [&](auto convert, float a, float b, float c, float d) {
        const std::array channels{convert(a), convert(b), convert(c), convert(d)};
        std::memcpy(target, channels.data(), sizeof channels);
    };
    const auto [r, g, b, a] = pixel;
    switch (frame.format) {
    case PixelFormat::rgba8: return store(quantise<std::uint8_t>, r, g, b, a);
    case PixelFormat::bgra8: return store(quantise<std::uint8_t>, b, g, r, a);
    case PixelFormat::argb8: return store(quantise<std::uint8_t>, a, r, g, b);
    case PixelFormat::rgba16: return store(quantise<std::uint16_t>, r, g, b, a);
    case PixelFormat::rgba16f: return store(to_half, r, g, b, a);
    default: return store([](float value) { return value; }, r, g, b, a);
    }
}

} // namespace host_sim
