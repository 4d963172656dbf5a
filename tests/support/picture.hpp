// Pictures in double precision, and frames in host memory made from them. Nothing here shares code with the
// SDK.
#pragma once

#include <framegate/frame.hpp>

#include <gtest/gtest.h>

#include <functional>

namespace test {

using namespace framegate;
using Pixel = std::array<double, 4>;

inline constexpr std::array all_formats{PixelFormat::rgba8,  PixelFormat::bgra8,   PixelFormat::argb8,
                                        PixelFormat::rgba16, PixelFormat::rgba16f, PixelFormat::rgba32f};

class Picture {
public:
    Picture(Size size, const std::function<Pixel(int x, int y)>& pixel);
    /// Channels from 0 to 1; alpha from `least_alpha`.
    static Picture noise(Size size, unsigned seed = 1, double least_alpha = 0.25);

    [[nodiscard]] Size size() const { return size_; }
    /// Outside, the nearest edge pixel.
    [[nodiscard]] const Pixel& at(int x, int y) const;
    [[nodiscard]] Picture map(const std::function<Pixel(const Pixel&)>& change) const;

private:
    Size size_;
    std::vector<Pixel> pixels_;
};

/// In any channel; NaN counts as infinite.
double largest_difference(const Picture& a, const Picture& b);

Pixel premultiplied(const Pixel& pixel);
Pixel straight(const Pixel& pixel);

/// A frame with guard bytes before, between and after its rows.
class HostFrame {
public:
    /// `padding` bytes follow each row; a negative one also makes the frame bottom-up.
    HostFrame(Size size, PixelFormat format, int padding = 0);
    HostFrame(const Picture& picture, PixelFormat format, int padding = 0);

    [[nodiscard]] FrameView view(Alpha alpha = Alpha::straight);
    [[nodiscard]] Picture picture() const;
    /// The rows, tightly packed.
    [[nodiscard]] std::string bytes() const;
    void set_bytes(std::string_view bytes);
    /// Whether every byte outside `written` is as it was made.
    [[nodiscard]] bool untouched_outside(const Rect& written) const;

    /// Within one code value of `expected`, clamped as the format clamps; 1e-4 for float.
    [[nodiscard]] testing::AssertionResult matches(const Picture& expected,
                                                   std::optional<Rect> window = {}) const;

private:
    [[nodiscard]] std::size_t offset(int x, int y) const;

    Size size_;
    PixelFormat format_;
    std::ptrdiff_t pitch_;
    std::vector<unsigned char> memory_;
};

} // namespace test
