// From options to an engine and a chain.
#pragma once

#include "cli/commands.hpp"

namespace host_sim {

/// Call it once, before anything touches OpenCL: a persona and the user's quirk files go into the
/// environment.
EngineOptions engine_options(const RouteOptions& options);
Engine make_engine(const EngineOptions& options);

std::vector<Effect> find_effects(const ChainOptions& options);
/// Parameter files apply in order, and `--set` after them.
Chain make_chain(const Engine& engine, std::vector<Effect> effects, const ChainOptions& options);

} // namespace host_sim
