#include "plan/stage_shape.hpp"

#include "frame/geometry.hpp"

namespace framegate {
namespace {

constexpr int yuv_group = 128;
constexpr std::size_t blur_local_bytes = std::size_t{8} * (both_axes_group + 9) * 16;

/// A GPU needs about 16 bytes in flight from each work-item to keep its memory busy.
int pixels_per_item(const StageShape& stage) {
    int narrowest = bytes_per_pixel(stage.output.format);
    for (const FrameShape& input : stage.inputs)
        narrowest = std::min(narrowest, bytes_per_pixel(input.format));
    if (narrowest < 4) // YUV makes several loads for each pixel.
        return 4;
    return narrowest == 4 ? 12 : 16 / narrowest; // With 8 bits, the set-up of a work-item must be shared too.
}

} // namespace

std::string StageShape::name() const {
    std::string text;
    for (const StepShape& step : steps)
        text += (text.empty() ? "" : "+") + step.pass().name;
    return text;
}

bool begins_with(const StageShape& stage, BuiltInPass pass) {
    const StepShape& first = stage.steps.front();
    return is_built_in(*first.effect) && first.effect == &built_in_passes(first.effect->info.alpha) &&
           first.pass_index == static_cast<int>(pass);
}

bool body_makes_first_step(const StageShape& stage, Execution execution) {
    return stage.both_axes || (execution == Execution::serial && (begins_with(stage, BuiltInPass::reduce) ||
                                                                  begins_with(stage, BuiltInPass::expand)));
}

Size fitted_group(Size group, const Policy& policy, std::size_t limit) {
    while (group.width > std::max(policy.group_sides_limit.width, 1))
        group.width /= 2;
    while (group.height > std::max(policy.group_sides_limit.height, 1))
        group.height /= 2;
    while (static_cast<std::size_t>(group.width) * group.height > std::max<std::size_t>(limit, 1))
        (group.height > 1 ? group.height : group.width) /= 2;
    return group;
}

bool offers_local_memory(const Policy& policy, const KernelChoice& choice) {
    return choice.local_memory && policy.local_memory;
}

OwnBodies own_bodies(const Policy& policy, const KernelChoice& choice) {
    if (!offers_local_memory(policy, choice)) // So that there is a route without either kernel.
        return OwnBodies::none;
    if (policy.execution == Execution::serial)
        return OwnBodies::cpu;
    return policy.execution == Execution::wide && policy.local_memory_limit >= blur_local_bytes + 1024 &&
                   fitted_group({both_axes_group, 1}, policy, policy.group_limit).width == both_axes_group
               ? OwnBodies::gpu
               : OwnBodies::none;
}

KernelForm choose_form(const StageShape& stage, const Policy& policy, const KernelChoice& choice,
                       std::size_t group_limit) {
    const auto is_half = [](const FrameShape& frame) { return frame.format == PixelFormat::rgba16f; };
    const bool has_half =
        is_half(stage.output) || std::any_of(stage.inputs.begin(), stage.inputs.end(), is_half);
    KernelForm form{choice.storage,
                    choice.checks,
                    policy.execution,
                    policy.native_half && has_half,
                    stage.head().group_cache && !choice.lanes && offers_local_memory(policy, choice),
                    offers_local_memory(policy, choice),
                    policy.atomics,
                    policy.loop_step_limit};

    const Pass& head = stage.head();
    const bool serial = policy.execution == Execution::serial;
    Size group = head.group;
    Size block = head.each;
    if (stage.both_axes) {
        group = {serial ? 1 : both_axes_group, 1};
        block = serial ? Size{128, 272} : Size{1, 8};
        form.local_memory = !serial;
        form.overlaps = !serial && !is_filter(*stage.steps.front().effect);
        form.splits_fields = true;
    } else if (is_yuv(stage.output.format) && own_bodies(policy, choice) == OwnBodies::gpu) {
        group = {yuv_group, 1};
        block = {1, 8};
        form.overlaps = form.local_memory = true;
    } else if (head.kind != PassKind::kernel || choice.lanes) {
        const bool pointwise = head.kind == PassKind::color;
        // Neighbourhoods share more of the cache in squarer groups.
        group = fitted_group(serial      ? Size{1, 8}
                             : pointwise ? Size{32, 4}
                                         : Size{32, 8},
                             policy, group_limit);
        block.height = chroma_block(stage.output.format, stage.output.interlaced).height;
        if (serial)
            block.width = 512;
        else if (is_yuv(stage.output.format))
            block.width = 8;
        else if (policy.execution == Execution::wide && pointwise)
            block.width = pixels_per_item(stage);
        else // At the higher levels, the work-item in a report is the pixel.
            form.loops_over_rows = policy.execution == Execution::wide && choice.checks <= Checks::safe;
    }
    form.chroma_reach = form.overlaps && is_yuv(stage.output.format) ? chroma_filter_reach : 0;
    form.lanes = choice.lanes;
    form.group_width = group.width;
    form.group_height = group.height;
    form.block_width = block.width;
    form.block_height = block.height;
    return form;
}

} // namespace framegate
