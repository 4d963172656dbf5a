#include "worker/difference.hpp"

#include "media/pixel_codec.hpp"

#include <cmath>
#include <cstring>

namespace host_sim {
namespace {

double allowance(PixelFormat format) {
    constexpr double rounding = 5e-4;
    return rounding + (bytes_per_pixel(format) == 4 ? 1 / 255.0 : format == PixelFormat::rgba16f ? 1e-3 : 0);
}

/// Relative above 1.
double gap_between(double a, double b) {
    if (a == b || (std::isnan(a) && std::isnan(b)))
        return 0;
    return std::isfinite(a - b) ? (a - b) / std::max({1.0, std::abs(a), std::abs(b)}) : 1;
}

bool any_marked(const std::vector<bool>& marked, int width, int left, int right, int top, int bottom) {
    for (int y = top; y < std::max(bottom, top + 1); ++y)
        for (int x = left; x < std::max(right, left + 1); ++x)
            if (marked[static_cast<std::size_t>(y) * width + x])
                return true;
    return false;
}

} // namespace

Difference compare(const ConstFrameView& a, const ConstFrameView& b, const Rect& window) {
    const double allowed = std::max(allowance(a.format), allowance(b.format));
    const std::size_t pixel = bytes_per_pixel(a.format);
    Difference difference;
    std::array<double, 4> sums{};
    std::array<double, 4> squares{};
    for (int y = window.y; y < window.y + window.height; ++y) {
        if (a.format == b.format &&
            std::memcmp(a.row(y) + window.x * pixel, b.row(y) + window.x * pixel, window.width * pixel) == 0)
            continue;
        for (int x = window.x; x < window.x + window.width; ++x) {
            const Pixel ours = load_pixel(a, x, y);
            const Pixel theirs = load_pixel(b, x, y);
            double worst = 0;
            for (std::size_t i = 0; i < 4; ++i) {
                const double gap = gap_between(ours[i], theirs[i]);
                sums[i] += gap;
                squares[i] += gap * gap;
                worst = std::max(worst, std::abs(gap));
            }
            if (worst <= allowed)
                continue;
            if (difference.count++ == 0) {
                difference.first = {x, y};
                difference.marked.resize(static_cast<std::size_t>(a.size.width) * a.size.height);
            }
            difference.marked[static_cast<std::size_t>(y) * a.size.width + x] = true;
            difference.largest = std::max(difference.largest, worst);
        }
    }
    const double pixels = static_cast<double>(window.width) * window.height;
    for (std::size_t i = 0; i < 4; ++i)
        difference.systematic =
            difference.systematic || std::abs(sums[i]) > 2 * allowed * pixels + 5 * std::sqrt(squares[i]);
    return difference;
}

bool has_pixel_of(const ConstFrameView& frame, const Rect& window, unsigned char byte) {
    const std::size_t pixel = bytes_per_pixel(frame.format);
    const std::vector wanted(pixel, byte);
    for (int y = window.y; y < window.y + window.height; ++y)
        for (int x = window.x; x < window.x + window.width; ++x)
            if (const std::byte* at = frame.row(y) + x * pixel;
                *at == std::byte{byte} && std::memcmp(at, wanted.data(), pixel) == 0)
                return true;
    return false;
}

Bitmap to_bitmap(const ConstFrameView& frame) {
    Bitmap bitmap(frame.size);
    for (int y = 0; y < frame.size.height; ++y)
        for (int x = 0; x < frame.size.width; ++x)
            store_pixel(bitmap.view(), x, y, load_pixel(frame, x, y));
    return bitmap;
}

Bitmap thumbnail(const ConstFrameView& frame, double pixel_aspect, int side,
                 const std::vector<bool>& marked) {
    const auto [width, height] = frame.size;
    const double scale = side / std::max<double>(width * pixel_aspect, height);
    const int least = side / 16; // A strip must still be seen.
    // Marks spread, so that a single one can be found.
    const int spread = std::count(marked.begin(), marked.end(), true) < 16 ? 5 : 1;
    Bitmap small({std::max(static_cast<int>(width * pixel_aspect * scale), least),
                  std::max(static_cast<int>(height * scale), least)});
    for (int y = 0; y < small.size.height; ++y)
        for (int x = 0; x < small.size.width; ++x) {
            const int left = x * width / small.size.width;
            const int top = y * height / small.size.height;
            Pixel pixel = load_pixel(frame, left, top);
            const float under = (x / 6 + y / 6) % 2 == 0 ? 0.4F : 0.6F;
            const float cover = std::clamp(pixel[3], 0.0F, 1.0F);
            for (int i = 0; i < 3; ++i)
                pixel[i] = (pixel[i] * (frame.alpha == Alpha::straight ? cover : 1) + under * (1 - cover)) *
                           (marked.empty() ? 1 : 0.3F);

            if (!marked.empty() &&
                any_marked(marked, width, std::max(x - spread, 0) * width / small.size.width,
                           std::min(x + spread + 1, small.size.width) * width / small.size.width,
                           std::max(y - spread, 0) * height / small.size.height,
                           std::min(y + spread + 1, small.size.height) * height / small.size.height))
                pixel = {1, 0, 1};
            store_pixel(small.view(), x, y, {pixel[0], pixel[1], pixel[2], 1});
        }
    return small;
}

} // namespace host_sim
