// The SDK's own passes, in kernels/built_in.cl, color.cl, filter.cl and picture.cl, which stand in a plan
// like any effect's.
#pragma once

#include "effect/definition.hpp"

namespace framegate {

/// In the files' order.
enum class BuiltInPass { copy, resample, reduce, expand, blur };
enum class BuiltInParameter { ratio, bell, radius };
enum class FilterPass { weigh, filter };
enum class FilterParameter { kind, sides, taps };
enum class ColorPass {
    flatten,
    make_opaque,
    from_power,
    to_power,
    from_pq,
    to_pq,
    from_hlg,
    to_hlg,
    to_primaries,
    roll_off,
    shrink_from_power
};

/// The passes as they are for an effect with this kind of alpha.
const EffectDefinition& built_in_passes(Alpha alpha);
const EffectDefinition& color_passes(Alpha alpha);
const EffectDefinition& filter_passes(Alpha alpha);
const EffectDefinition& picture_pass(Alpha alpha);
bool is_filter(const EffectDefinition& effect);
bool is_built_in(const EffectDefinition& effect);

} // namespace framegate
