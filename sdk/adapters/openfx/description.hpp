// An effect in OpenFX's terms: its contexts, clips and parameters.
#pragma once

#include "adapters/exported.hpp"
#include "adapters/openfx/editor.hpp"

namespace framegate::ofx {

void describe_plugin(Handle descriptor);
void describe_in_context(Handle descriptor, const std::string& context);

/// One for each input.
std::vector<std::string> clip_names(const EffectInfo& effect);
/// In a transition the editor itself drives `progress`, under the name that OpenFX lays down.
std::string name_in_context(const Parameter& parameter, const std::string& context);
Value value_at(const Parameter& parameter, Handle handle, double time);

} // namespace framegate::ofx
