// What decides a kernel's source. A stage is one launch: a pass, and the FG_COLOR passes fused after it.
#pragma once

#include "effect/built_in.hpp"
#include "quirks/policy.hpp"

namespace framegate {

struct FrameShape {
    PixelFormat format = PixelFormat::rgba32f;
    Alpha alpha = Alpha::straight;
    YuvEncoding yuv{};
    bool interlaced = false;  ///< Each field has its own rows of chroma.
    bool marks_light = false; ///< It is straight, and tells light from hidden colour: see pixels.cl.
    bool other_size = false;  ///< An FG_COLOR names it, and cannot be given just the pixel at `pos`.
    bool is_picture = false;  ///< No reach holds for it.
    auto operator<=>(const FrameShape&) const = default;
};

/// A wider blur works on a smaller frame.
inline constexpr int most_blur_radius = 24;

/// The work-items in a group of blur_gpu.cl and filter_gpu.cl.
inline constexpr int both_axes_group = 256;

/// How far across the filter reads that makes chroma: see yuv.cl.
inline constexpr int chroma_filter_reach = 2;

/// Within a stage, frames are numbered: its inputs first, then each step's result.
inline constexpr int no_frame = -1;

struct StepShape {
    const EffectDefinition* effect = nullptr;
    int pass_index = 0;
    int previous = no_frame;  ///< What `color` is.
    std::vector<int> frames;  ///< One for each of `Pass::frames`.
    bool marks_light = false; ///< As `FrameShape::marks_light`, of its result.

    [[nodiscard]] const Pass& pass() const { return effect->passes[pass_index]; }
    auto operator<=>(const StepShape&) const = default;
};

struct StageShape {
    std::vector<FrameShape> inputs;
    std::vector<StepShape> steps;
    FrameShape output;
    bool both_axes = false; ///< The first step is the built-in blur or filter, in a body of its own.

    [[nodiscard]] const Pass& head() const { return steps.front().pass(); }
    /// The passes' names, joined with "+".
    [[nodiscard]] std::string name() const;
    auto operator<=>(const StageShape&) const = default;
};

bool begins_with(const StageShape& stage, BuiltInPass pass);
/// Whether the kernel's body has code of its own for the first step: a blur, or on a CPU a change of size.
bool body_makes_first_step(const StageShape& stage, Execution execution);

/// What the route and the chain ask of a kernel.
struct KernelChoice {
    Storage storage = Storage::buffer;
    Checks checks = Checks::off;
    bool optimised = true;
    bool local_memory = true;
    bool lanes = false; ///< A CPU makes 16 pixels at once.
    auto operator<=>(const KernelChoice&) const = default;
};

/// What that comes to on one device.
struct KernelForm {
    Storage storage = Storage::buffer;
    Checks checks = Checks::off;
    Execution execution = Execution::simulated;
    bool native_half = false;
    bool local_memory = false;        ///< For `FG_TILE`, or for the SDK's own body.
    bool offers_local_memory = false; ///< To effects that ask with `FG_LOCAL_MEMORY`.
    bool atomics = true;
    std::int64_t loop_step_limit = 0;
    int group_width = 1;
    int group_height = 1;
    /// The pixels that a work-item stands for; 0 is the whole side.
    int block_width = 1;
    int block_height = 1;
    bool overlaps = false;        ///< A group spends some of its width on the reach.
    int chroma_reach = 0;         ///< And so much at each end on the filter for chroma.
    bool loops_over_rows = false; ///< Work-items go on until the region is done, however few they are.
    bool splits_fields = false;   ///< A group takes rows of one field.
    bool lanes = false;
    auto operator<=>(const KernelForm&) const = default;
};

/// `group`, halved until the policy and `limit` allow it.
Size fitted_group(Size group, const Policy& policy, std::size_t limit);

/// Which of the SDK's hand-written kernel bodies suit a route: blur_cpu.cl, or those that use a GPU's local
/// memory.
enum class OwnBodies { none, cpu, gpu };
OwnBodies own_bodies(const Policy& policy, const KernelChoice& choice);

/// Whether effects that ask are told that they may use local memory.
bool offers_local_memory(const Policy& policy, const KernelChoice& choice);

/// Chooses the launch shape, with at most `group_limit` work-items in a group unless the pass fixes it.
KernelForm choose_form(const StageShape& stage, const Policy& policy, const KernelChoice& choice,
                       std::size_t group_limit);

} // namespace framegate
