#include "support/references.hpp"

#include <cmath>

namespace test::reference {
namespace {

Picture convolve(const Picture& in, double sigma, int dx, int dy) {
    const int radius = static_cast<int>(std::ceil(3 * sigma));
    return {in.size(), [&](int x, int y) {
                Pixel sum{};
                double total = 0;
                for (int i = -radius; i <= radius; ++i) {
                    const double weight = i == 0 ? 1 : std::exp(-i * i / (2 * sigma * sigma));
                    total += weight;
                    for (int c = 0; c < 4; ++c)
                        sum[c] += weight * in.at(x + i * dx, y + i * dy)[c];
                }
                return Pixel{sum[0] / total, sum[1] / total, sum[2] / total, sum[3] / total};
            }};
}

} // namespace

Picture vignette(const Picture& in, double amount, Point center, double roundness, double pixel_aspect) {
    const double width = in.size().width;
    const double height = in.size().height;
    return {in.size(), [&](int x, int y) {
                const double u = (x + 0.5) / width - center[0];
                const double v = (y + 0.5) / height - center[1];
                const double oval = std::hypot(u, v) / std::hypot(0.5, 0.5);
                const double round = std::hypot(u * width * pixel_aspect, v * height) /
                                     std::hypot(width * pixel_aspect / 2, height / 2);
                const double shade =
                    std::max(1 - amount * std::lerp(oval * oval, round * round, roundness), 0.0);
                const Pixel& p = in.at(x, y);
                return Pixel{p[0] * shade, p[1] * shade, p[2] * shade, p[3]};
            }};
}

Picture color_grade(const Picture& in, Color lift, Color gamma, Color gain, double saturation) {
    return in.map([&](Pixel p) {
        for (int c = 0; c < 3; ++c) {
            p[c] = std::lerp(lift[c], gain[c], p[c]);
            p[c] = p[c] > 0 ? std::pow(p[c], 1 / gamma[c]) : p[c];
        }
        const double luma = 0.2126 * p[0] + 0.7152 * p[1] + 0.0722 * p[2];
        return Pixel{std::lerp(luma, p[0], saturation), std::lerp(luma, p[1], saturation),
                     std::lerp(luma, p[2], saturation), p[3]};
    });
}

Picture gaussian_blur(const Picture& in, double sigma_x, double sigma_y) {
    return convolve(convolve(in.map(premultiplied), sigma_y, 0, 1), sigma_x, 1, 0).map(straight);
}

Picture dissolve(const Picture& from, const Picture& to, double progress) {
    return {from.size(), [&](int x, int y) {
                Pixel mixed{};
                for (int c = 0; c < 4; ++c)
                    mixed[c] =
                        std::lerp(premultiplied(from.at(x, y))[c], premultiplied(to.at(x, y))[c], progress);
                return straight(mixed);
            }};
}

} // namespace test::reference
