#include "backend/arguments.hpp"

#include "base/fail.hpp"

#include <climits>
#include <cmath>

namespace framegate {
namespace {

template <class T, class... Values>
Argument vector_of(Values... values) {
    return Argument::of(std::array{static_cast<T>(values)...});
}

Argument corners(const Rect& rect) {
    return vector_of<int>(rect.x, rect.y, rect.x + rect.width - 1, rect.y + rect.height - 1);
}

Argument parameter_argument(const EffectDefinition& effect, const Parameter& parameter, const Components& v) {
    const std::string_view type = kernel_type(parameter);
    if (type == "float")
        return vector_of<float>(v[0]);
    if (type == "float2")
        return vector_of<float>(v[0], v[1]);
    if (type == "float4")
        return vector_of<float>(v[0], v[1], v[2], v[3]);
    const Range range = promised_range(effect, parameter).value_or(Range{INT_MIN, INT_MAX});
    return vector_of<int>(std::clamp(std::round(v[0]), range.min, range.max));
}

Argument frame_argument(const Slot& slot, const StageBinding& binding) {
    using enum Slot::Role;
    const DeviceFrame& frame = slot.index == Slot::output ? *binding.output : *binding.inputs[slot.index];
    const auto& [first, second, third, fourth] = frame.planes;
    switch (slot.role) {
    case memory: return Argument::memory(first.storage, frame.planes.at(slot.part).memory);
    case steps: return vector_of<int>(first.step, second.step, third.step, 0);
    case alpha_layout: return vector_of<int>(fourth.origin, fourth.step);
    case stored: return corners(first.stored);
    case extent: return Argument::of(frame.size);
    default: break;
    }
    std::array place =
        is_yuv(first.format) ? std::array{first.origin, second.origin, third.origin, 0} : first.layout();
    place[3] = slot.index == Slot::output && binding.last ? 1 : 0;
    return Argument::of(place);
}

Argument argument_for(const Slot& slot, const StageShape& stage, const StageBinding& binding) {
    using enum Slot::Role;
    const FrameContext& context = binding.context;

    switch (slot.role) {
    case counts: return vector_of<int>(binding.size.width, binding.size.height, context.index, context.field);
    case measures:
        return vector_of<float>(context.render_scale[0], context.render_scale[1], context.pixel_aspect,
                                context.time);
    case region: return corners(binding.region);
    case reach: return Argument::of(binding.reach.value_or(Size{-1, -1}));
    case log: return Argument::memory(Storage::buffer, binding.log);
    case budget: return Argument::of(binding.loop_budget);
    case cells: return Argument::local(binding.race_room.bytes());
    case cell_count: return Argument::of(binding.race_room.count());
    case table: return Argument::memory(Storage::buffer, binding.race_table);
    case stand_in: return Argument::memory(binding.storage, binding.stand_in);
    case around: return Argument::of(binding.around);
    case memory:
    case layout:
    case steps:
    case alpha_layout:
    case stored:
    case extent: return frame_argument(slot, binding);
    default: break;
    }
    const StepBinding& step = binding.steps[slot.part];
    const EffectDefinition& effect = *stage.steps[slot.part].effect;
    if (slot.role == parameter)
        return parameter_argument(effect, effect.info.parameters[slot.index], (*step.values)[slot.index]);
    const BoundBuffer& bound = (*step.buffers)[slot.index];
    return slot.role == buffer_count
               ? Argument::of(bound.count)
               : Argument::memory(Storage::buffer, bound.memory,
                                  bound.count * effect.buffers[slot.index].element_bytes);
}

int columns_to_a_group(const KernelForm& form, const StageBinding& binding) {
    if (binding.group_columns != 0)
        return binding.group_columns;
    if (!form.overlaps)
        return form.group_width * form.block_width;
    return ((form.group_width - 2 * binding.reach.value_or(Size{}).width) & ~7) - 2 * form.chroma_reach;
}

/// One that loops takes more only while enough work-items are left to fill a large GPU several times.
int rows_to_an_item(const KernelForm& form, const Rect& region) {
    constexpr int enough_items = 1'000'000;
    constexpr int most_rows = 8;
    return form.loops_over_rows ? std::clamp(region.width * region.height / enough_items, 1, most_rows)
                                : form.block_height;
}

} // namespace

std::vector<Argument> arguments_for(const KernelSource& source, const StageShape& stage,
                                    const StageBinding& binding) {
    std::vector<Argument> arguments;
    arguments.reserve(source.slots.size());
    for (const Slot& slot : source.slots)
        arguments.push_back(argument_for(slot, stage, binding));
    return arguments;
}

void set_arguments(cl::Kernel& kernel, const std::vector<Argument>& arguments) {
    for (cl_uint i = 0; i < arguments.size(); ++i)
        kernel.setArg(i, arguments[i].size,
                      arguments[i].kind == Argument::Kind::local ? nullptr : arguments[i].bytes.data());
}

std::size_t argument_bytes(const KernelSource& source) {
    std::size_t total = 0;
    for (const Slot& slot : source.slots) {
        const std::string_view type =
            std::string_view(slot.declaration).substr(0, slot.declaration.find(' '));
        const bool is_scalar = type == "int" || type == "uint" || type == "float";
        const std::size_t bytes = is_scalar ? 4 : type.ends_with('4') ? 16 : 8;
        total = (total + bytes - 1) / bytes * bytes + bytes;
    }
    return total;
}

std::array<std::size_t, 2> global_size(const KernelForm& form, const StageBinding& binding) {
    const auto items = [](int pixels, int group, int to_a_group) {
        return static_cast<std::size_t>(to_a_group == 0 ? 1 : divide_up(pixels, to_a_group)) * group;
    };
    const int fields = form.splits_fields && binding.context.field != FieldOrder::progressive ? 2 : 1;
    return {items(binding.region.width, form.group_width, columns_to_a_group(form, binding)),
            items(binding.region.height, fields * form.group_height,
                  fields * form.group_height * rows_to_an_item(form, binding.region))};
}

} // namespace framegate
