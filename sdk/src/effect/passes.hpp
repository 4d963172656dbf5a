// Finding the passes in an effect's source, and the names that they use.
#pragma once

#include "effect/definition.hpp"

namespace framegate {

/// Fills `passes` with names, kinds and positions, and the sets of names, from `source`.
void find_passes(EffectDefinition& effect);

/// Fills in what each pass mentions, once the manifest has been read.
void resolve_names(EffectDefinition& effect);

} // namespace framegate
