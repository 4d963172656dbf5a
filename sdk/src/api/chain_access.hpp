// What `host_sim check` needs of effects and chains beyond the public API. It is exported for that program
// alone, which is built and shipped with this library.
#pragma once

#include "effect/examination.hpp"

#include <framegate/chain.hpp>

namespace framegate::detail {

/// An `FG_KERNEL`, which chooses for itself what it writes.
struct KernelPass {
    std::string name;
    Size group;
    std::string file;
    int line = 0;
    std::string source_line;
};

struct FRAMEGATE_API ChainAccess {
    static std::vector<KernelPass> kernel_passes(const Effect& effect);
    /// For the frames that are submitted afterwards.
    static void examine(Chain& chain, Examination examination);
    /// Whether the first device's policy allows images.
    static bool has_images(const Engine& engine);
    /// An effect with no passes, in the place of a foreign plugin.
    static Effect stand_in(EffectInfo info);
    /// A chain that holds values, and must not be asked to render.
    static Chain values_of(std::vector<Effect> effects);
};

} // namespace framegate::detail
