// The SDK's own passes, in kernels/built_in.cl, which stand in a plan like any effect's.
#pragma once

#include "effect/definition.hpp"

namespace framegate {

/// In the file's order.
enum class BuiltInPass { copy, to_linear, from_linear, resample, reduce, expand, blur };
enum class BuiltInParameter { curve, ratio, bell, radius };

/// The passes as they are for an effect with this kind of alpha.
const EffectDefinition& built_in_passes(Alpha alpha);
bool is_built_in(const EffectDefinition& effect);

} // namespace framegate
