// Test pictures. Each depends on its size and frame index alone.
#pragma once

#include "media/clip.hpp"

namespace host_sim {

enum class Pattern { bars, ramp, noise, zoneplate };
constexpr Names<4> names(Pattern) {
    return {"bars", "ramp", "noise", "zoneplate"};
}

void draw(Pattern pattern, int index, const FrameView& frame);

std::unique_ptr<Reader> open_pattern(Pattern pattern, const ClipInfo& clip);

} // namespace host_sim
