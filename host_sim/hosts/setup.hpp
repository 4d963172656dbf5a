// From options to an engine and a chain.
#pragma once

#include "hosts/gl_host.hpp"
#include "hosts/options.hpp"

namespace host_sim {

/// Call it once, before anything touches OpenCL: a persona and the user's quirk files go into the
/// environment.
EngineOptions engine_options(const RouteOptions& options);
/// The kind of GL context that the options call for: "glx", "egl", "auto", or empty for none.
std::string window_system(const RouteOptions& options);

struct Host {
    std::unique_ptr<GlHost> gl; ///< Set if frames go as textures.
    Engine engine;
};
Host make_host(const EngineOptions& options, const std::string& window_system);

std::vector<Effect> find_effects(const ChainOptions& options);
/// Parameter files apply in order, and `--set` after them.
Chain make_chain(const Engine& engine, std::vector<Effect> effects, const ChainOptions& options);

} // namespace host_sim
