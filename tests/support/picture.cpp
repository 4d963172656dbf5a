#include "support/picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

namespace test {
namespace {

constexpr std::size_t guard_bytes = 256;
constexpr unsigned char guard = 0xA5;

double half_step(double value) {
    return std::ldexp(1, std::max(std::ilogb(std::abs(value) + 1e-30), -14) - 10);
}

double from_half(unsigned bits) {
    const int exponent = static_cast<int>(bits >> 10 & 31);
    const double fraction = bits & 1023;
    const double size = exponent == 31  ? (fraction == 0 ? HUGE_VAL : NAN)
                        : exponent == 0 ? std::ldexp(fraction, -24)
                                        : std::ldexp(1024 + fraction, exponent - 25);
    return (bits & 0x8000) != 0 ? -size : size;
}

/// By bisection among the halves, which are ordered as their bits are.
std::uint16_t to_half(double value) {
    unsigned bits = 0;
    for (unsigned step = 0x4000; step > 0; step /= 2)
        if (bits + step < 0x7C00 && from_half(bits + step) <= std::abs(value) + half_step(value) / 2)
            bits += step;
    return static_cast<std::uint16_t>(bits | (value < 0 ? 0x8000 : 0));
}

/// Where a channel of RGBA stands in memory.
int position(PixelFormat format, int channel) {
    return static_cast<int>(to_string(format).find(std::string_view("rgba")[channel]));
}

template <class T>
T load(const unsigned char* at) {
    T value;
    std::memcpy(&value, at, sizeof value);
    return value;
}

template <class T>
void store(unsigned char* at, T value) {
    std::memcpy(at, &value, sizeof value);
}

} // namespace

Picture::Picture(Size size, const std::function<Pixel(int, int)>& pixel) : size_(size) {
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            pixels_.push_back(pixel(x, y));
}

Picture Picture::noise(Size size, unsigned seed, double least_alpha) {
    std::mt19937 random(seed);
    const auto next = [&] { return static_cast<double>(random()) / UINT32_MAX; };
    return {size, [&](int, int) {
                return Pixel{next(), next(), next(), std::lerp(least_alpha, 1.0, next())};
            }};
}

const Pixel& Picture::at(int x, int y) const {
    return pixels_[std::clamp(y, 0, size_.height - 1) * size_.width + std::clamp(x, 0, size_.width - 1)];
}

Picture Picture::map(const std::function<Pixel(const Pixel&)>& change) const {
    return {size_, [&](int x, int y) { return change(at(x, y)); }};
}

double largest_difference(const Picture& a, const Picture& b) {
    double largest = 0;
    for (int i = 0; i < 4 * a.size().width * a.size().height; ++i) {
        const int x = i / 4 % a.size().width;
        const int y = i / 4 / a.size().width;
        const double difference = std::abs(a.at(x, y)[i % 4] - b.at(x, y)[i % 4]);
        largest = std::max(largest, std::isnan(difference) ? HUGE_VAL : difference);
    }
    return largest;
}

Pixel premultiplied(const Pixel& p) {
    return {p[0] * p[3], p[1] * p[3], p[2] * p[3], p[3]};
}
Pixel straight(const Pixel& p) {
    return p[3] > 0 ? Pixel{p[0] / p[3], p[1] / p[3], p[2] / p[3], p[3]} : p;
}

HostFrame::HostFrame(Size size, PixelFormat format, int padding)
    : size_(size), format_(format),
      pitch_((std::ptrdiff_t{size.width} * bytes_per_pixel(format) + std::abs(padding)) *
             (padding < 0 ? -1 : 1)),
      memory_(2 * guard_bytes + std::abs(pitch_) * size.height, guard) {}

HostFrame::HostFrame(const Picture& picture, PixelFormat format, int padding)
    : HostFrame(picture.size(), format, padding) {
    const int width = bytes_per_pixel(format) / 4;
    for (int i = 0; i < size_.width * size_.height * 4; ++i) {
        const int x = i / 4 % size_.width;
        const int y = i / 4 / size_.width;
        const double value = picture.at(x, y)[i % 4];
        unsigned char* at =
            &memory_[offset(x, y) + static_cast<std::size_t>(position(format, i % 4) * width)];
        if (format == PixelFormat::rgba32f)
            store(at, static_cast<float>(value));
        else if (format == PixelFormat::rgba16f)
            store(at, to_half(value));
        else if (format == PixelFormat::rgba16)
            store(at, static_cast<std::uint16_t>(std::lround(std::clamp(value, 0.0, 1.0) * 65535)));
        else
            store(at, static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 1.0) * 255)));
    }
}

std::size_t HostFrame::offset(int x, int y) const {
    return guard_bytes + (pitch_ < 0 ? size_.height - 1 - y : y) * std::abs(pitch_) +
           std::ptrdiff_t{x} * bytes_per_pixel(format_);
}

FrameView HostFrame::view(Alpha alpha) {
    return {&memory_[offset(0, 0)], size_, format_, pitch_, alpha};
}

Picture HostFrame::picture() const {
    return {size_, [&](int x, int y) {
                Pixel pixel{};
                for (int c = 0; c < 4; ++c) {
                    const unsigned char* at =
                        &memory_[offset(x, y) + position(format_, c) * bytes_per_pixel(format_) / 4];
                    pixel[c] = format_ == PixelFormat::rgba32f   ? load<float>(at)
                               : format_ == PixelFormat::rgba16f ? from_half(load<std::uint16_t>(at))
                               : format_ == PixelFormat::rgba16  ? load<std::uint16_t>(at) / 65535.0
                                                                 : *at / 255.0;
                }
                return pixel;
            }};
}

std::string HostFrame::bytes() const {
    std::string all;
    for (int y = 0; y < size_.height; ++y)
        all.append(&memory_[offset(0, y)], &memory_[offset(size_.width, y)]);
    return all;
}

void HostFrame::set_bytes(std::string_view bytes) {
    const std::size_t row = offset(size_.width, 0) - offset(0, 0);
    ASSERT_EQ(bytes.size(), row * size_.height);
    for (int y = 0; y < size_.height; ++y)
        std::memcpy(&memory_[offset(0, y)], &bytes[y * row], row);
}

bool HostFrame::untouched_outside(const Rect& written) const {
    std::vector<unsigned char> rest = memory_;
    for (int y = written.y; y < written.y + written.height; ++y)
        std::fill(&rest[offset(written.x, y)], &rest[offset(written.x + written.width, y)], guard);
    return std::all_of(rest.begin(), rest.end(), [](unsigned char byte) { return byte == guard; });
}

testing::AssertionResult HostFrame::matches(const Picture& expected, std::optional<Rect> window) const {
    const Rect rect = window.value_or(Rect{0, 0, size_.width, size_.height});
    if (!untouched_outside(rect))
        return testing::AssertionFailure() << "bytes outside the window were written";
    const Picture got = picture();
    const bool floats = format_ == PixelFormat::rgba16f || format_ == PixelFormat::rgba32f;
    for (int i = 0; i < rect.width * rect.height * 4; ++i) {
        const int x = rect.x + i / 4 % rect.width;
        const int y = rect.y + i / 4 / rect.width;
        const double wanted =
            floats ? expected.at(x, y)[i % 4] : std::clamp(expected.at(x, y)[i % 4], 0.0, 1.0);
        // Near 0 a half's step is finer than the float arithmetic before it.
        const double allowed = format_ == PixelFormat::rgba32f   ? 1e-4
                               : format_ == PixelFormat::rgba16f ? std::max(half_step(wanted), 1e-6)
                               : format_ == PixelFormat::rgba16  ? 1 / 65535.0
                                                                 : 1 / 255.0;
        if (!(std::abs(got.at(x, y)[i % 4] - wanted) <= allowed))
            return testing::AssertionFailure()
                   << to_string(format_) << ' ' << size_.width << 'x' << size_.height << ": channel " << i % 4
                   << " at (" << x << ", " << y << ") is " << got.at(x, y)[i % 4] << ", not " << wanted;
    }
    return testing::AssertionSuccess();
}

} // namespace test
