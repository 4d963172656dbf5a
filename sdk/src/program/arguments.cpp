#include "program/arguments.hpp"

#include "os/fail.hpp"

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

Argument parameter_argument(const Parameter& parameter, const Components& v) {
    const std::string_view type = kernel_type(parameter);
    if (type == "float")
        return vector_of<float>(v[0]);
    if (type == "float2")
        return vector_of<float>(v[0], v[1]);
    if (type == "float4")
        return vector_of<float>(v[0], v[1], v[2], v[3]);
    return vector_of<int>(std::clamp<double>(std::round(v[0]), INT_MIN, INT_MAX));
}

Argument argument_for(const Slot& slot, const StageShape& stage, const StageBinding& binding) {
    using enum Slot::Role;
    const FrameContext& context = binding.context;
    const StepBinding& step = binding.steps[slot.step];
    switch (slot.role) {
    case counts: return vector_of<int>(binding.size.width, binding.size.height, context.index, context.field);
    case measures:
        return vector_of<float>(context.render_scale[0], context.render_scale[1], context.pixel_aspect,
                                context.time);
    case region: return corners(binding.region);
    case reach: return Argument::of(binding.reach.value_or(Size{-1, -1}));
    case log: return Argument::memory(Storage::buffer, binding.log);
    case stand_in: return Argument::memory(binding.output->storage, binding.stand_in);
    case input: return Argument::memory(binding.output->storage, binding.inputs[slot.index]->memory);
    case input_stored: return corners(binding.inputs[slot.index]->stored);
    case input_layout: return Argument::of(binding.inputs[slot.index]->layout());
    case output: return Argument::memory(binding.output->storage, binding.output->memory);
    case output_layout: {
        const std::array layout = binding.output->layout();
        return vector_of<int>(layout[0], layout[1], layout[2], binding.last);
    }
    case parameter:
        return parameter_argument(stage.steps[slot.step].effect->info.parameters[slot.index],
                                  (*step.values)[slot.index]);
    case buffer:
        return Argument::memory(Storage::buffer, (*step.buffers)[slot.index].memory,
                                (*step.buffers)[slot.index].count *
                                    stage.steps[slot.step].effect->buffers[slot.index].element_bytes);
    case buffer_count: return Argument::of((*step.buffers)[slot.index].count);
    }
    return {};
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

std::array<std::size_t, 2> global_size(const KernelForm& form, const Rect& region) {
    return {static_cast<std::size_t>(divide_up(region.width, form.group_width * form.pixels)) *
                form.group_width,
            static_cast<std::size_t>(divide_up(region.height, form.group_height)) * form.group_height};
}

int element_count(const Buffer& buffer, Size size) {
    const bool rows = buffer.per == Per::row || buffer.per == Per::pixel;
    const bool columns = buffer.per == Per::column || buffer.per == Per::pixel;
    const std::int64_t count = buffer.count * (rows ? size.height : 1) * (columns ? size.width : 1);
    if (count > max_buffer_count)
        fail(ErrorCode::invalid_argument,
             "at {}x{} the buffer \"{}\" would have {} elements; the limit is {}", size.width, size.height,
             buffer.name, count, max_buffer_count);
    return static_cast<int>(count);
}

} // namespace framegate
