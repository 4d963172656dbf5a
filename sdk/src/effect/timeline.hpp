// Which effects of a chain run at which times to make one frame, and what each of them reads.
#pragma once

#include "effect/instance.hpp"
#include "effect/settings.hpp"

namespace framegate {

inline constexpr int max_span = 32; ///< Of a chain, on each side.

struct Timeline {
    /// Each comes after those that it reads; the last makes the result.
    std::vector<Schedule> schedules;
    /// The request's own inputs, and then those of other times that are read.
    std::vector<ConstFrameView> inputs;
};

Span span_of(const std::vector<Effect>& effects);

/// `instances` has one entry for each effect. The request's own inputs must be valid.
Timeline make_timeline(const Settings& settings, std::vector<Instance>& instances, const Request& request,
                       const PluginWatcher& watcher);

} // namespace framegate
