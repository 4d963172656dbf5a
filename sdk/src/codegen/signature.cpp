#include "codegen/signature.hpp"

#include <fmt/format.h>

#include <climits>
#include <cmath>

namespace framegate {
namespace {

constexpr std::string_view own_stand_in = "fg_stand_in";

void declare_frame(std::vector<Slot>& slots, int index, PixelFormat format) {
    using enum Slot::Role;
    const bool is_output = index == Slot::output;
    const std::string name = is_output ? "fg_out" : fmt::format("fg_in{}", index);
    slots.push_back({layout, fmt::format("int4 {}_layout", name), index});
    if (is_yuv(format)) {
        slots.push_back({steps, fmt::format("int4 {}_steps", name), index});
        if (has_alpha(format))
            slots.push_back({alpha_layout, fmt::format("int2 {}_alpha", name), index});
        for (int plane = 0; plane < plane_count(format); ++plane)
            slots.push_back({memory,
                             fmt::format("global {}uchar* {}_{}", is_output ? "" : "const ", name, plane),
                             index, plane});
        return;
    }
    slots.push_back({memory, fmt::format("{} {}", is_output ? "FG_TARGET" : "FG_SOURCE", name), index});
    if (!is_output) {
        slots.push_back({stored, fmt::format("int4 {}_stored", name), index});
        slots.push_back({extent, fmt::format("int2 {}_extent", name), index});
    }
}

} // namespace

// Some compilers fail on an image argument that is never used, so an input stands in where there is one.
std::string stand_in_name(const StageShape& stage) {
    for (std::size_t i = 0; i < stage.inputs.size(); ++i)
        if (!is_yuv(stage.inputs[i].format))
            return fmt::format("fg_in{}", i);
    return std::string(own_stand_in);
}

std::vector<Slot> slots_of(const StageShape& stage, const Watching& watching) {
    using enum Slot::Role;
    std::vector<Slot> slots{{counts, "int4 fg_counts"},
                            {measures, "float4 fg_measures"},
                            {region, "int4 fg_region"},
                            {around, "int2 fg_around"}};
    if (watching.accessors)
        slots.push_back({reach, "int2 fg_reach"});
    if (watching.accessors || watching.rewritten)
        slots.push_back({log, "global uint* fgi_log"});
    if (watching.rewritten)
        slots.push_back({budget, "uint fgi_budget"});
    if (watching.shared)
        slots.push_back({table, "global ulong* fgi_table"});
    if (watching.races)
        slots.insert(slots.end(), {{cells, "local uint4* fgi_cells"}, {cell_count, "uint fgi_cell_count"}});
    if (stage.head().output)
        declare_frame(slots, Slot::output, stage.output.format);
    for (int i = 0; i < std::ssize(stage.inputs); ++i)
        declare_frame(slots, i, stage.inputs[i].format);
    const auto names_frames = [](const StepShape& step) { return !step.frames.empty(); };
    if (stand_in_name(stage) == own_stand_in &&
        std::any_of(stage.steps.begin(), stage.steps.end(), names_frames))
        slots.push_back({stand_in, fmt::format("FG_SOURCE {}", own_stand_in)});
    for (int s = 0; s < std::ssize(stage.steps); ++s) {
        const StepShape& step = stage.steps[s];
        for (const int i : step.pass().parameters) {
            const std::string_view type = kernel_type(step.effect->info.parameters[i]);
            slots.push_back(
                {parameter, fmt::format("{} fg_p{}_{}", type == "bool" ? "int" : type, s, i), i, s});
        }
        for (const int i : step.pass().buffers) {
            // What is loaded from a table can then stay in registers while pixels are stored.
            const Buffer& own = step.effect->buffers[i];
            slots.push_back(
                {buffer,
                 fmt::format("global {}*{} fg_b{}_{}", element_type(own), own.table ? " restrict" : "", s, i),
                 i, s});
            slots.push_back({buffer_count, fmt::format("int fg_b{}_{}_count", s, i), i, s});
        }
    }
    return slots;
}

std::string_view kernel_type(const Parameter& parameter) {
    switch (parameter.type) {
    case ParameterType::real: return parameter.unit == Unit::pixels_xy ? "float2" : "float";
    case ParameterType::boolean: return "bool";
    case ParameterType::color: return "float4";
    case ParameterType::point: return "float2";
    case ParameterType::curve: return "fg_curve_t";
    default: return "int";
    }
}

std::optional<Range> promised_range(const EffectDefinition& effect, const Parameter& parameter) {
    if (effect.plans()) // It may set any value.
        return std::nullopt;
    if (parameter.type == ParameterType::choice)
        return Range{0, static_cast<double>(parameter.options.size() - 1)};
    if (parameter.type != ParameterType::integer || !parameter.range)
        return std::nullopt;
    const auto whole = [](double x) { return std::clamp<double>(x, INT_MIN, INT_MAX); };
    const Range range{whole(std::floor(parameter.range->min)), whole(std::ceil(parameter.range->max))};
    // A render scale takes a length towards 0.
    return parameter.unit == Unit::none ? range : Range{std::min(range.min, 0.0), std::max(range.max, 0.0)};
}

std::string spacing_of(const Pass& pass) {
    return pass.each == Size{1, 1} ? "" : fmt::format(" * (int2)({}, {})", pass.each.width, pass.each.height);
}

std::string element_type(const Buffer& buffer) {
    return (buffer.table ? "const " : "") + buffer.type;
}

} // namespace framegate
