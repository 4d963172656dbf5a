// The arithmetic of a change of size along one axis: see kernels/filter.cl.
#pragma once

#include "effect/definition.hpp"

namespace framegate {

struct FilterAxis {
    Filter filter;
    int from, to;

    [[nodiscard]] int taps() const;
    /// Of the frame that holds the weights.
    [[nodiscard]] Size weights() const { return {to, 1 + (taps() + 3) / 4}; }
    /// Whether filter_gpu.cl has room for so many taps.
    [[nodiscard]] bool fits_a_group() const;
    /// How many pixels of the result a group of it can make from the pixels that it holds.
    [[nodiscard]] int made_by_a_group() const;
};

} // namespace framegate
