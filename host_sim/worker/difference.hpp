// Comparing two frames, and drawing where they differ.
#pragma once

#include "media/png.hpp"

namespace host_sim {

struct Difference {
    std::int64_t count = 0; ///< Of pixels that are further apart than rounding explains.
    std::array<int, 2> first{};
    double largest = 0;
    std::vector<bool> marked; ///< For each pixel of the frame; empty if the count is 0.
    /// Some channel is higher or lower on the whole, which noise from another driver's `sin` would not be.
    bool systematic = false;
};

/// The frames have one size. Each may be off by a code value of the coarser format, and by float rounding.
Difference compare(const ConstFrameView& a, const ConstFrameView& b, const Rect& window);

/// Whether a pixel of the window has this in every byte.
bool has_pixel_of(const ConstFrameView& frame, const Rect& window, unsigned char byte);

/// Clamped to 8 bits, with its alpha as it is.
Bitmap to_bitmap(const ConstFrameView& frame);
/// Opaque, with square pixels and a longer side of `side`. If anything is marked, that is magenta and the
/// rest is dim.
Bitmap thumbnail(const ConstFrameView& frame, double pixel_aspect, int side,
                 const std::vector<bool>& marked = {});

} // namespace host_sim
