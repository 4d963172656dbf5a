// The ways that a frame can be rendered, best first.
#pragma once

#include "render/engine_state.hpp"
#include "render/plan.hpp"

namespace framegate {

struct Route {
    std::size_t target = 0;
    Storage storage = Storage::buffer;
};

/// `resident` is the storage of the app's own device frames, which saves copying them.
std::vector<Route> routes_for(const EngineState& engine, std::optional<Storage> resident);

/// Throws `RouteFailure` if the policy rules the route out for this plan.
void admit(EngineState& engine, const Route& route, const Plan& plan);

std::string describe(const EngineState& engine, const Route& route);

} // namespace framegate
