#include "checks/containment.hpp"

#include "base/fail.hpp"
#include "checks/instrumenter.hpp"
#include "codegen/constants.hpp"
#include "codegen/diagnostics.hpp"
#include "codegen/effect_text.hpp"
#include "effect/built_in.hpp"
#include "embedded/built_in.hpp"
#include "embedded/kernels.hpp"
#include "platform/child_process.hpp"

#include <fmt/ranges.h>

namespace framegate {
namespace {

constexpr std::size_t max_variants = 64;
constexpr std::string_view way_out =
    "to run it unchecked, set the checks to off (--checks off, FRAMEGATE_CHECKS=off)";

/// Macros of the device, each with its value or with none.
using Variant = std::map<std::string, std::optional<std::string>>;
using Choices = std::map<std::string, std::vector<std::optional<std::string>>>;

/// The device's macros that the effect names, with the values that they have on one device or another.
Choices device_choices(const EffectDefinition& effect) {
    Choices choices{{"FG_GPU", {"0", "1"}},
                    {"FG_LOCAL_MEMORY", {"0", "1"}},
                    {"__IMAGE_SUPPORT__", {std::nullopt, "1"}},
                    {"__OPENCL_C_VERSION__", {"110", "120"}},
                    {"__OPENCL_VERSION__", {"110", "120", "200", "210", "220", "300"}}};
    std::erase_if(choices, [&](const auto& choice) { return !effect.identifiers.contains(choice.first); });
    for (const Token& token : effect.source.tokens)
        if (token.in_directive && token.text.starts_with("cl_") && !effect.macros.contains(token.text))
            choices[token.text] = {std::nullopt, "1"};
    return choices;
}

Variant variant_on(const EffectDefinition& effect, const Macros& macros) {
    Variant variant;
    for (const auto& [name, values] : device_choices(effect))
        variant[name];
    for (const auto& [name, value] : macros)
        if (effect.identifiers.contains(name))
            variant[name] = value;
    return variant;
}

std::vector<Variant> every_variant(const EffectDefinition& effect) {
    std::vector<Variant> variants(1);
    for (const auto& [name, values] : device_choices(effect)) {
        if (variants.size() * values.size() > max_variants)
            fail(ErrorCode::build_failed,
                 "{}: the device's macros that it tests give more than {} forms to contain; test fewer",
                 effect.info.path.string(), max_variants);
        for (const Variant& variant : std::exchange(variants, {}))
            for (const auto& value : values)
                variants.emplace_back(variant)[name] = value;
    }
    return variants;
}

/// It declares all that the pass sees, with what is sure of each.
std::string declared_opening(const EffectDefinition& effect, const Pass& pass) {
    std::vector<std::string> parameters;
    for (const int i : pass.buffers) {
        const Buffer& buffer = effect.buffers[i];
        if (buffer.curve)
            continue;
        parameters.push_back(fmt::format(
            "{}FG_BUFFER({}, {})",
            buffer.table ? ""
                         : fmt::format("FG_WITHIN(0, {}) ",
                                       static_cast<std::int64_t>(std::clamp<double>(
                                           buffer.count.constant().value_or(1), 1, max_buffer_count)) -
                                           1),
            element_type(buffer), buffer.name));
    }
    std::vector<std::string> names{"const fg_frame_info frame"};
    const auto frame = [&](const char* type, const std::string& name) {
        names.push_back(fmt::format("{} {}", type, name));
        names.push_back(fmt::format("const fg_view FG_VIEW({})", name));
    };
    for (const FrameName& input : pass.frames)
        frame("FG_SOURCE", input.name);
    for (const int i : pass.parameters) {
        const Parameter& parameter = effect.info.parameters[i];
        const auto range = promised_range(effect, parameter);
        names.push_back(fmt::format(
            "{}{} {}", range ? fmt::format("FG_WITHIN({:.0f}, {:.0f}) ", range->min, range->max) : "",
            kernel_type(parameter), effect.variables[i]));
    }
    for (const int i : pass.buffers)
        if (effect.buffers[i].curve)
            names.push_back("fg_curve_t " + effect.buffers[i].name);
    if (pass.kind != PassKind::kernel) {
        names.emplace_back(pass.kind == PassKind::color ? "int2 pos, float4 color" : "int2 pos");
        names.insert(names.end(), parameters.begin(), parameters.end());
        return fmt::format("float4 {}{}({}) {{", pass_prefix, pass.name, fmt::join(names, ", "));
    }
    if (pass.output)
        frame("FG_TARGET", "output");
    return fmt::format(
        "kernel __attribute__((reqd_work_group_size(FG_GROUP_W, FG_GROUP_H, 1))) void {}{}({}) {{ {}; "
        "int2 pos = (int2)((int)get_global_id(0), (int)get_global_id(1)){}; "
        "int2 local_pos = (int2)((int)get_local_id(0), (int)get_local_id(1)); int {};",
        pass_prefix, pass.name, fmt::join(parameters, ", "), fmt::join(names, "; "), spacing_of(pass),
        body_mark);
}

/// What the tool is given.
struct SourceUnit {
    KernelSource source;
    Checks checks = Checks::bounds;

    [[nodiscard]] std::string key() const {
        return digest({"unit", embedded::lanes_cl, to_string(checks), source.text, embedded::checks_cl,
                       embedded::loop_checks_cl, embedded::race_checks_cl, embedded::value_checks_cl});
    }
};

/// The unit that holds `pass`.
SourceUnit unit_of(const EffectDefinition& effect, const Pass& pass, const Variant& variant, Checks checks) {
    const bool kernel = pass.kind == PassKind::kernel;
    const bool may_race = kernel || effect.has_buffers();
    SourceUnit unit{{pass.name, {}, {}, {}, {}},
                    checks < Checks::races || (checks == Checks::races && !may_race) ? Checks::bounds
                                                                                     : checks};
    std::string& text = unit.source.text;
    const Size group = kernel ? pass.group : Pass().group;
    text = fmt::format("#line 1 \"{}\"\n{}{}", prelude_name, embedded::interface_cl,
                       embedded::accessor_names_cl) +
           field_constants() + define("FG_GROUP_W", group.width) + define("FG_GROUP_H", group.height);
    for (const auto& [name, value] : variant)
        text += fmt::format("#undef {}\n", name) + (value ? define(name, *value) : "");
    text += fmt::format("typedef int {};\n", unit_mark);

    std::map<int, std::string> openings;
    for (int i = 0; i < std::ssize(effect.passes); ++i)
        if (const Pass& each = effect.passes[i]; kernel ? &each == &pass : each.kind != PassKind::kernel)
            openings[i] = declared_opening(effect, each);
    append_effect(effect, openings, true, unit.source);
    return unit;
}

/// The stock effects do not carry that form, which is the largest by far.
bool lacks_values(const SourceUnit& unit, const InstrumentedSet& carried) {
    return unit.checks == Checks::all && !carried.contains(unit.key()) &&
           find_helper(instrumenter_name).empty();
}

Instrumented made_of(const SourceUnit& unit, const EffectDefinition& effect, const InstrumentedSet& carried,
                     const DiskCache& cache) {
    if (const auto known = carried.find(unit.key()); known != carried.end())
        return known->second;
    try {
        return run_instrumenter(unit.source.text,
                                {"--effect", "--checks", std::string(to_string(unit.checks))}, cache);
    } catch (const Error& error) {
        fail(ErrorCode::build_failed,
             "{}: it carries no contained source for this Framegate and device, and none can be made: {}. "
             "Run `host_sim contain` on it where that program works; or, {}",
             effect.info.path.string(), error.what(), way_out);
    }
}

/// Its errors, and the places that nothing can contain.
std::vector<Fault> objections_to(const SourceUnit& unit, const Instrumented& made) {
    std::vector<SourceNote> notes = made.errors;
    for (SourceNote& note : notes)
        if (note.kind == bare_frame_kind) {
            note.kind = to_string(FaultKind::build_error);
            note.text = fmt::format(
                "this cannot be made safe: a frame is used without an accessor such as fg_read; {}", way_out);
        }
    for (SourceNote note : made.unchecked)
        if (note.kind == uncontained_kind) {
            note.kind = to_string(FaultKind::build_error);
            note.text = fmt::format("this cannot be made safe: {}; {}", note.text, way_out);
            notes.push_back(std::move(note));
        }
    for (SourceNote& note : notes)
        if (note.kind == to_string(FaultKind::barrier_divergence))
            note.text += fmt::format("; {}", way_out);
    return authors_errors(unit.source, notes);
}

} // namespace

Containment contain(const StageShape& stage, const Macros& macros, Checks checks, const DiskCache& cache) {
    Containment result;
    for (const StepShape& step : stage.steps) {
        const EffectDefinition& effect = *step.effect;
        if (is_built_in(effect) || result.effects.contains(&effect))
            continue;
        const InstrumentedSet carried = instrumented_set_from_json(effect.contained);
        SourceUnit unit = unit_of(effect, step.pass(), variant_on(effect, macros), checks);
        if (lacks_values(unit, carried)) {
            unit = unit_of(effect, step.pass(), variant_on(effect, macros), Checks::races);
            result.unchecked.push_back(
                {stage.name(), fmt::format("values: following them needs {}", instrumenter_name)});
        }
        Instrumented made = made_of(unit, effect, carried, cache);
        if (std::vector<Fault> errors = objections_to(unit, made); !errors.empty())
            throw build_error(std::move(errors));
        for (const SourceNote& note : made.unchecked) {
            Fault place;
            locate(place, unit.source, note.file, note.line);
            result.unchecked.push_back(
                {stage.name(), fmt::format("{}:{}: {}", place.file, place.line, note.text)});
        }
        result.effects[&effect] = {std::move(unit.source.sites), std::move(made)};
    }
    return result;
}

LaneForms lane_forms(const StageShape& stage, const ContainedEffects& effects, const Macros& macros,
                     std::string& obstacle) {
    static const InstrumentedSet& built_in =
        *new InstrumentedSet(instrumented_set_from_json(embedded::lanes_contained));
    const Pass& head = stage.head();
    if (head.kind == PassKind::kernel &&
        (head.each != Size{1, 1} || !head.output || stage.steps.front().marks_light)) {
        obstacle =
            fmt::format("{} does not make one pixel for each work-item, or must keep light", head.name);
        return {};
    }
    LaneForms forms(body_makes_first_step(stage, Execution::serial) ? 1 : 0);
    for (const StepShape& step : std::span(stage.steps).subspan(forms.size())) {
        const Instrumented* unit = nullptr;
        if (const auto own = effects.find(step.effect); own != effects.end())
            unit = &own->second.made;
        else if (const auto known = built_in.find(
                     unit_of(*step.effect, step.pass(), variant_on(*step.effect, macros), Checks::safe)
                         .key());
                 known != built_in.end())
            unit = &known->second;
        forms.push_back(unit != nullptr ? unit->lanes.at(step.pass().name)
                                        : LaneForm{.obstacle = "no such form"});
        forms.back().may_give_up = forms.back().may_give_up && !is_built_in(*step.effect);
        if (forms.back().text.empty()) {
            obstacle = fmt::format("{} has {}", step.pass().name, forms.back().obstacle);
            return {};
        }
    }
    std::size_t cost = 0;
    for (const LaneForm& form : forms)
        cost += form.cost;
    if (cost * (may_give_up(forms) ? 2 : 1) > most_lane_cost) {
        obstacle = "it has so much code that a compiler would take long over it";
        return {};
    }
    if (forms.back().text.empty()) {
        obstacle = "it has vector code of its own";
        return {};
    }
    return forms;
}

std::string contain_for_every_device(const EffectDefinition& effect) {
    const InstrumentedSet carried = find_helper(instrumenter_name).empty()
                                        ? instrumented_set_from_json(effect.contained)
                                        : InstrumentedSet();
    InstrumentedSet all;
    for (const Pass& pass : effect.passes) {
        // An effect may refuse some devices with #error, but not all.
        std::vector<Fault> errors;
        bool runs_somewhere = false;
        for (const Variant& variant : every_variant(effect))
            for (const Checks checks : {Checks::bounds, Checks::races, Checks::all}) {
                const SourceUnit unit = unit_of(effect, pass, variant, checks);
                if (lacks_values(unit, carried))
                    continue;
                const auto [entry, added] = all.try_emplace(unit.key());
                if (added)
                    entry->second = made_of(unit, effect, carried, {{}, 0});
                errors = objections_to(unit, entry->second);
                runs_somewhere = runs_somewhere || errors.empty();
            }
        if (!runs_somewhere)
            throw build_error(std::move(errors));
    }
    return to_json_text(all);
}

} // namespace framegate
