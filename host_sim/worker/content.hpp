// What the inputs of a case show.
#pragma once

#include "sweep/protocol.hpp"

namespace host_sim {

/// One input's pixels. Rows of random content are cuts from one short run, so that a 4K frame costs only a
/// copy.
class Source {
public:
    Source(const Conditions& conditions, int input, const std::vector<Still>& stills);

    void fill(const FrameView& frame) const;
    /// The first pixel of the frame that is no longer as it was filled.
    [[nodiscard]] std::optional<std::array<int, 2>> change_in(const ConstFrameView& frame) const;

private:
    [[nodiscard]] const std::byte* row(int y) const;

    Size size_;
    std::size_t pixel_bytes_;
    bool whole_; ///< It holds every row.
    std::vector<std::byte> bytes_;
};

} // namespace host_sim
