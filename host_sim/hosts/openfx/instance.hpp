// An instance of an OpenFX plugin, and the actions that render a frame.
#pragma once
#include "hosts/foreign/plugin.hpp"
#include "hosts/openfx/objects.hpp"

namespace host_sim::openfx {

/// A plugin, described in the one context that it is used in.
struct Described {
    Plugin* plugin = nullptr;
    std::string name;
    std::string context;
    EffectObject descriptor;
    std::vector<std::string> inputs;     ///< The clips that are connected.
    std::vector<std::size_t> parameters; ///< Those of the stand-in, by their places in the descriptor.
    Span span;
    bool tiles = false;

    /// Throws `plugin_failed` unless the plugin answers yes, or leaves it to the host.
    void act(Word action, EffectObject* effect, PropertySet* in = nullptr, PropertySet* out = nullptr) const;
};

std::unique_ptr<ForeignInstance> make_instance(const Described& described, const Abilities& abilities,
                                               DeviceSource device);

} // namespace host_sim::openfx
