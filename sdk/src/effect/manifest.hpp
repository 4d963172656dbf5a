// The TOML in an effect file's first comment.
#pragma once

#include "effect/definition.hpp"

namespace framegate {

/// Whether the text has a manifest comment at all, which tells effects from the files that they include.
bool has_manifest(std::string_view text);

/// Fills `info`, `buffers` and the passes' settings. The passes must have been found already.
void read_manifest(EffectDefinition& effect);

} // namespace framegate
