// From a chain's passes to launches: which passes share a kernel, and which pixels each must make.
#pragma once

#include "effect/instance.hpp"
#include "program/stage_shape.hpp"

namespace framegate {

enum class Fusion { none, within_effects, across_effects };

/// One launch. Within a plan, frames are numbered: the request's inputs first, then each pass's result.
struct Stage {
    struct Step {
        int schedule;
        int run;
    };
    StageShape shape;
    std::vector<Step> steps;
    std::vector<int> inputs;
    /// For each input, how far from a pixel the stage reads it; nothing if anywhere.
    std::vector<std::optional<Size>> margins;
    std::optional<Size> reach; ///< Of the first pass.
    int result = 0;
    bool whole_frames = false; ///< It cannot make just a part of its result.
};

struct Plan {
    std::vector<Stage> stages;
    int frame_count = 0;

    [[nodiscard]] bool permits_tiles() const;
    [[nodiscard]] bool fuses_effects() const;
    /// For each frame, the part that must exist for the result to have `window`.
    [[nodiscard]] std::vector<Rect> regions(const Rect& window, Size size) const;
};

Plan make_plan(const std::vector<Schedule>& schedules, const Request& request, Fusion fusion);

} // namespace framegate
