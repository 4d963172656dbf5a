// From options to an engine and a chain.
#pragma once

#include "cli/commands.hpp"

namespace host_sim {

EngineOptions engine_options(const RouteOptions& options);
Engine make_engine(const RouteOptions& options);

std::vector<Effect> find_effects(const ChainOptions& options);
/// Parameter files apply in order, and `--set` after them.
Chain make_chain(const Engine& engine, std::vector<Effect> effects, const ChainOptions& options);

} // namespace host_sim
