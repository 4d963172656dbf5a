// Single RGBA pixels in host memory, to and from floats.
#pragma once

#include <framegate/frame.hpp>

namespace host_sim {

using Pixel = std::array<float, 4>;

/// Integer formats clamp and round.
void store_pixel(const framegate::FrameView& frame, int x, int y, const Pixel& pixel);

Pixel load_pixel(const framegate::ConstFrameView& frame, int x, int y);

} // namespace host_sim
