#include "program/stage_shape.hpp"

namespace framegate {
namespace {

/// A GPU needs about 16 bytes in flight from each work-item to keep its memory busy.
int pixels_per_item(const StageShape& stage) {
    int narrowest = bytes_per_pixel(stage.output.format);
    for (const FrameShape& input : stage.inputs)
        narrowest = std::min(narrowest, bytes_per_pixel(input.format));
    return narrowest == 4 ? 12 : 16 / narrowest; // With 8 bits, the set-up of a work-item must be shared too.
}

} // namespace

std::string StageShape::name() const {
    std::string text;
    for (const StepShape& step : steps)
        text += (text.empty() ? "" : "+") + step.pass().name;
    return text;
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

KernelForm choose_form(const StageShape& stage, const Policy& policy, const KernelChoice& choice,
                       std::size_t group_limit) {
    const auto is_half = [](const FrameShape& frame) { return frame.format == PixelFormat::rgba16f; };
    const bool has_half =
        is_half(stage.output) || std::any_of(stage.inputs.begin(), stage.inputs.end(), is_half);
    KernelForm form{choice.storage,
                    choice.checks,
                    policy.execution,
                    policy.native_half && has_half,
                    stage.head().tiles && choice.local_memory && policy.local_memory,
                    policy.atomics};

    const Pass& head = stage.head();
    Size group = head.group;
    if (head.kind != PassKind::kernel) {
        const bool pointwise = head.kind == PassKind::color;
        group = pointwise ? Size{32, 4}
                          : Size{32, 8}; // Neighbourhoods share more of the cache in squarer groups.
        if (policy.execution == Execution::wide && pointwise)
            form.pixels = pixels_per_item(stage);
        if (policy.execution == Execution::serial) {
            group = {1, 8};
            form.pixels = 512;
        }
        group = fitted_group(group, policy, group_limit);
    }
    form.group_width = group.width;
    form.group_height = group.height;
    return form;
}

} // namespace framegate
