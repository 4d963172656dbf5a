// A frame's passes with their names resolved, and the built-in ones that their settings call for.
#pragma once

#include "effect/scheduler.hpp"
#include "plan/stage_shape.hpp"

#include <list>

namespace framegate {

/// What a pass sees as `frame`.
struct PassFrame {
    Size size;
    FrameContext context;
    Span around;
    bool operator==(const PassFrame&) const = default;
};

/// A frame stands for a picture of the size `base`, which `divide` may have made smaller.
struct Extent {
    Size base;
    Size divisor{1, 1};
    bool operator==(const Extent&) const = default;
};

/// One run of a pass. Frames are numbered: the request's inputs first, then each node's result.
struct Node {
    int schedule = 0;
    const EffectDefinition* effect = nullptr;
    int pass_index = 0;
    const std::vector<Components>* values = nullptr;
    PassFrame frame;
    int previous = no_frame; ///< What `color` is.
    std::vector<int> frames{};
    std::optional<Size> reach{}; ///< Nothing if it reads anywhere.
    bool both_axes = false;      ///< It is the built-in blur or filter, in a body of its own.
    int group_columns = 0;       ///< How many columns a group of that filter makes.
    bool marks_light = false;    ///< See `mark_light`.
    std::optional<int> state{};  ///< It writes this frame of `Request::next_state`.

    [[nodiscard]] const Pass& pass() const { return effect->passes[pass_index]; }
    [[nodiscard]] bool pointwise() const { return pass().kind == PassKind::color; }
    [[nodiscard]] bool uses_buffer() const;
};

/// What a route is good at, where that decides which passes there are.
struct RouteTraits {
    OwnBodies own_bodies = OwnBodies::none;
    bool fast_curves = false; ///< To work a curve out twice costs less than to store its result.
};

struct PassGraph {
    std::vector<Node> nodes;
    std::vector<Extent> extents;               ///< Of each frame.
    std::list<std::vector<Components>> values; ///< Those that are not a schedule's own.
    std::set<int> pictures;                    ///< Frames that any pass may read anywhere.
    bool interlaced_result = false;
    RouteTraits route;
};

/// The last node makes the result.
PassGraph make_pass_graph(const std::vector<Schedule>& schedules, const Request& request, RouteTraits route);

} // namespace framegate
