// From a frame's passes to launches: which passes share a kernel, and which pixels each must make.
#pragma once

#include "plan/pass_graph.hpp"

namespace framegate {

/// With `cheap_effects`, a stage goes on into the next effect only if it has no pass but FG_COLORs. What took
/// real work then stands in a frame, which can be kept.
enum class Fusion { none, within_effects, cheap_effects, across_effects };

/// One launch.
struct Stage {
    struct Step {
        int schedule;
        const std::vector<Components>* values;
    };
    StageShape shape;
    std::vector<Step> steps;
    PassFrame frame;
    std::vector<int> inputs;
    /// For each input, how far from a pixel the stage reads it; nothing if anywhere.
    std::vector<std::optional<Size>> margins;
    std::optional<Size> reach; ///< Of the first pass.
    int group_columns = 0;     ///< As its `Node::group_columns`.
    int result = 0;
    bool whole_frames = false;  ///< It cannot make just a part of its result.
    std::optional<int> state{}; ///< Its result is this frame of `Request::next_state`.
};

struct LaunchPlan {
    std::vector<Stage> stages;
    std::vector<Size> sizes; ///< Of each frame, numbered as in the graph.
    std::list<std::vector<Components>> values;

    [[nodiscard]] bool permits_tiles() const;
    [[nodiscard]] bool fuses_effects() const;
    /// For each frame, the part that must exist for the result to have `window`.
    [[nodiscard]] std::vector<Rect> regions(const Rect& window) const;
};

LaunchPlan make_plan(PassGraph graph, const Request& request, Fusion fusion);

} // namespace framegate
