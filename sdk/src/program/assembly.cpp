#include "program/assembly.hpp"

#include "embedded/kernels.hpp"
#include "os/spelling.hpp"
#include "program/effect_text.hpp"

#include <fmt/format.h>

namespace framegate {
namespace {

using Role = Slot::Role;
using Words = std::vector<std::string>;

std::string_view conversion(Alpha from, Alpha to) {
    return from == to ? "FG_AS_IS" : to == Alpha::premultiplied ? "FG_PREMULTIPLY" : "FG_UNPREMULTIPLY";
}

std::string element_type(const Buffer& buffer) {
    return (buffer.table ? "const " : "") + buffer.type;
}

class Assembler {
public:
    Assembler(const StageShape& stage, const KernelForm& form)
        : stage_(stage), form_(form), checked_(form.checks != Checks::off) {
        for (const StepShape& step : stage.steps)
            if (!contains(effects_, step.effect))
                effects_.push_back(step.effect);
    }

    KernelSource run() {
        out_.name = stage_.name();
        declare_arguments();
        append_prelude();
        for (const EffectDefinition* effect : effects_)
            append_isolated(*effect);
        if (stage_.head().kind != PassKind::kernel)
            append_pixel_kernel();
        return std::move(out_);
    }

private:
    template <class... Args>
    void line(fmt::format_string<Args...> format, Args&&... args) {
        out_.text.append(fmt::format(format, std::forward<Args>(args)...)).append("\n");
    }

    void declare(Slot slot, std::string declaration) {
        out_.slots.push_back(slot);
        arguments_.push_back(std::move(declaration));
    }

    void declare_arguments() {
        declare({Role::counts}, "int4 fg_counts");
        declare({Role::measures}, "float4 fg_measures");
        declare({Role::region}, "int4 fg_region");
        declare({Role::output}, "FG_TARGET fg_out");
        declare({Role::output_layout}, "int4 fg_out_layout");
        if (checked_) {
            declare({Role::reach}, "int2 fg_reach");
            declare({Role::log}, "global uint* fg_log");
        }
        // Some compilers fail on an image argument that is never used, so an input stands in where there is
        // one.
        const bool names_frames = std::any_of(stage_.steps.begin(), stage_.steps.end(),
                                              [](const StepShape& step) { return !step.frames.empty(); });
        if (stage_.inputs.empty() && names_frames)
            declare({Role::stand_in}, "FG_SOURCE fg_in0");
        for (int i = 0; i < std::ssize(stage_.inputs); ++i) {
            declare({Role::input, i}, fmt::format("FG_SOURCE fg_in{}", i));
            declare({Role::input_stored, i}, fmt::format("int4 fg_in{}_stored", i));
            declare({Role::input_layout, i}, fmt::format("int4 fg_in{}_layout", i));
        }
        for (int s = 0; s < std::ssize(stage_.steps); ++s) {
            const StepShape& step = stage_.steps[s];
            for (const int i : step.pass().parameters) {
                const std::string_view type = kernel_type(step.effect->info.parameters[i]);
                declare({Role::parameter, i, s},
                        fmt::format("{} fg_p{}_{}", type == "bool" ? "int" : type, s, i));
            }
            for (const int i : step.pass().buffers) {
                declare({Role::buffer, i, s},
                        fmt::format("global {}* fg_b{}_{}", element_type(step.effect->buffers[i]), s, i));
                declare({Role::buffer_count, i, s}, fmt::format("int fg_b{}_{}_count", s, i));
            }
        }
    }

    void append_prelude() {
        line("#line 1 \"{}\"", prelude_name);
        for (const char* warning : {"int-conversion", "return-type", "implicit-function-declaration"})
            line("#pragma clang diagnostic error \"-W{}\"", warning);
        line("#define FG_LOCAL_MEMORY {:d}", form_.local_memory);
        line("#define FG_IMAGES {:d}\n#define FG_CHECKS {:d}", form_.storage == Storage::image, checked_);
        line("#define FG_GPU {:d}\n#define FG_NATIVE_HALF {:d}", form_.execution == Execution::wide,
             form_.native_half);
        // Helpers that belong to another pass are compiled too, and must not find these missing.
        line("#define FG_GROUP_W {}\n#define FG_GROUP_H {}", form_.group_width, form_.group_height);
        if (checked_ && !form_.atomics) // The rewriter preprocesses this text, and sees no build options.
            line("#define FG_NO_ATOMICS 1");
        if (checked_)
            line("#define FG_RECORD fg_record\n{}", embedded::fault_log_cl);
        line("{}\n{}\n{}", embedded::pixels_cl, embedded::accessors_cl, embedded::tile_cl);
        // An author's `inline` helper would have no definition with the optimiser off, and OpenCL 1.1 has no
        // `static`.
        line("#undef inline\n#define inline\n#if __OPENCL_C_VERSION__ < 120\n#define static\n#endif");
    }

    /// Renames the helpers that another effect here might see, and takes the macros away afterwards.
    void append_isolated(const EffectDefinition& effect) {
        Words renamed;
        std::copy_if(effect.file_scope_names.begin(), effect.file_scope_names.end(),
                     std::back_inserter(renamed), [&](const std::string& name) {
                         return std::any_of(effects_.begin(), effects_.end(),
                                            [&](const EffectDefinition* other) {
                                                return other != &effect && other->identifiers.contains(name);
                                            });
                     });
        Words hidden = renamed;
        hidden.insert(hidden.end(), effect.macros.begin(), effect.macros.end());
        for (const std::string& name : hidden)
            line("#pragma push_macro(\"{}\")", name);
        for (const std::string& name : renamed)
            line("#undef {0}\n#define {0} fg_own{1}_{0}", name, number_of(effect));
        std::map<int, std::string> openings;
        for (const StepShape& step : stage_.steps)
            if (step.effect == &effect)
                openings[step.pass_index] =
                    step.pass().kind == PassKind::kernel ? kernel_opening(step) : function_opening(step);
        const int first_file = static_cast<int>(out_.files.size());
        append_effect(effect, openings, checked_, out_);
        if (const StepShape& last = stage_.steps.back(); checked_ && last.effect == &effect) {
            const Token& opening = effect.source.tokens[last.pass().opening];
            out_.sites.push_back({FaultKind::not_finite, "", "", last.pass().name, true});
            result_site_ = fmt::format("FG_SITE({}, {}, {})", out_.sites.size(), opening.line,
                                       first_file + opening.file);
        }
        line("#line 1 \"{}\"", prelude_name);
        for (const std::string& name : hidden)
            line("#undef {0}\n#pragma pop_macro(\"{0}\")", name);
    }

    [[nodiscard]] std::ptrdiff_t number_of(const EffectDefinition& effect) const {
        return std::find(effects_.begin(), effects_.end(), &effect) - effects_.begin();
    }

    [[nodiscard]] std::string function_name(const StepShape& step) const {
        return fmt::format("fg_pass{}_{}", number_of(*step.effect), step.pass().name);
    }

    [[nodiscard]] std::string function_opening(const StepShape& step) const {
        const Pass& pass = step.pass();
        Words parameters{"const fg_frame_info frame", "int2 pos"};
        if (pass.kind == PassKind::color)
            parameters.emplace_back("float4 color");
        for (const FrameName& frame : pass.frames)
            parameters.push_back(fmt::format("FG_FRAME({})", frame.name));
        for (const int i : pass.parameters)
            parameters.push_back(fmt::format("{} {}", kernel_type(step.effect->info.parameters[i]),
                                             step.effect->info.parameters[i].name));
        for (const int i : pass.buffers)
            parameters.push_back(fmt::format("FG_BUFFER({}, {})", element_type(step.effect->buffers[i]),
                                             step.effect->buffers[i].name));
        return fmt::format("FG_INLINE float4 {}({}) {{", function_name(step), fmt::join(parameters, ", "));
    }

    /// An image cannot be copied to a variable, so here the arguments themselves take the author's names.
    [[nodiscard]] std::string kernel_opening(const StepShape& step) const {
        const Pass& pass = step.pass();
        const Alpha alpha = step.effect->info.alpha;
        Words arguments = arguments_;
        std::string locals =
            fmt::format("const fg_view FG_VIEW(output) = {}; ", watched(output_view(), "pos", "-1"));
        const auto name_argument = [&](Role role, int index, const std::string& name) {
            for (std::size_t i = 0; i < arguments.size(); ++i)
                if (out_.slots[i].role == role && out_.slots[i].index == index)
                    arguments[i].replace(arguments[i].rfind(' ') + 1, std::string::npos, name);
        };
        name_argument(Role::output, 0, "output");
        for (std::size_t i = 0; i < pass.frames.size(); ++i) {
            const int frame = step.frames[i];
            name_argument(frame == no_frame ? Role::stand_in : Role::input, std::max(frame, 0),
                          pass.frames[i].name);
            const std::string view =
                frame == no_frame ? "fg_held_view(fg_counts, 0.0f)" : stored_view(frame, alpha);
            locals += fmt::format("const fg_view FG_VIEW({}) = {}; ", pass.frames[i].name,
                                  watched(view, "pos", "-1"));
        }
        for (const int i : pass.parameters)
            locals += fmt::format("{} {} = fg_p0_{}; ", kernel_type(step.effect->info.parameters[i]),
                                  step.effect->info.parameters[i].name, i);
        for (const int i : pass.buffers) {
            name_argument(Role::buffer, i, step.effect->buffers[i].name);
            locals += fmt::format("const fg_view FG_VIEW({}) = {}; ", step.effect->buffers[i].name,
                                  buffer_view(0, i, "pos"));
        }
        return fmt::format("{} int2 pos = fg_global_pos(); int2 local_pos = fg_local_pos(); {}",
                           signature(arguments), locals);
    }

    [[nodiscard]] static std::string signature(const Words& arguments) {
        return fmt::format(
            "kernel __attribute__((reqd_work_group_size(FG_GROUP_W, FG_GROUP_H, 1))) void {}({}) {{"
            " const fg_frame_info frame = fg_make_frame(fg_counts, fg_measures);",
            kernel_name, fmt::join(arguments, ", "));
    }

    [[nodiscard]] Alpha alpha_of(int frame) const {
        const int inputs = static_cast<int>(stage_.inputs.size());
        return frame < inputs ? stage_.inputs[frame].alpha : stage_.steps[frame - inputs].effect->info.alpha;
    }

    [[nodiscard]] std::string watched(const std::string& view, std::string_view pos,
                                      std::string_view reach) const {
        return checked_ ? fmt::format("fg_watched({}, {}, {}, fg_log)", view, pos, reach) : view;
    }

    [[nodiscard]] std::string stored_view(int input, Alpha wanted) const {
        const FrameShape& shape = stage_.inputs[input];
        return fmt::format("fg_stored_view(fg_counts, fg_in{0}_stored, fg_in{0}_layout, {1}, {2})", input,
                           static_cast<int>(shape.format), conversion(shape.alpha, wanted));
    }

    [[nodiscard]] std::string output_view() const {
        return fmt::format("fg_stored_view(fg_counts, fg_region, fg_out_layout, {}, {})",
                           static_cast<int>(stage_.output.format),
                           conversion(stage_.steps.back().effect->info.alpha, stage_.output.alpha));
    }

    [[nodiscard]] std::string buffer_view(int step, int buffer, std::string_view pos) const {
        return watched(fmt::format("fg_buffer_view(fg_b{}_{}_count)", step, buffer), pos, "-1");
    }

    /// The pixel of `frame` at the work-item's position number `pixel`.
    [[nodiscard]] std::string held(int frame, int pixel, Alpha wanted) const {
        if (frame == no_frame)
            return "(float4)(0.0f)";
        return fmt::format("fg_convert_alpha(fg_v{}_{}, {})", frame, pixel,
                           conversion(alpha_of(frame), wanted));
    }

    [[nodiscard]] std::string call(int number, int pixel) const {
        const StepShape& step = stage_.steps[number];
        const Pass& pass = step.pass();
        const Alpha alpha = step.effect->info.alpha;
        const bool pointwise = pass.kind == PassKind::color;
        const std::string pos = fmt::format("fg_pos{}", pixel);
        Words arguments{"frame", pos};
        if (pointwise)
            arguments.push_back(held(step.previous, pixel, alpha));
        for (const int frame : step.frames) {
            const bool stored = !pointwise && frame != no_frame;
            const std::string view =
                stored ? stored_view(frame, alpha)
                       : fmt::format("fg_held_view(fg_counts, {})", held(frame, pixel, alpha));
            arguments.push_back(fmt::format("fg_in{}, {}", stored ? frame : 0,
                                            watched(view, pos, pointwise ? "0" : "fg_reach")));
        }
        for (const int i : pass.parameters)
            arguments.push_back(fmt::format("fg_p{}_{}", number, i));
        for (const int i : pass.buffers)
            arguments.push_back(fmt::format("fg_b{}_{}, {}", number, i, buffer_view(number, i, pos)));
        return fmt::format("{}({})", function_name(step), fmt::join(arguments, ", "));
    }

    [[nodiscard]] bool is_held(int input) const {
        return std::any_of(stage_.steps.begin(), stage_.steps.end(), [&](const StepShape& step) {
            return step.pass().kind == PassKind::color &&
                   (step.previous == input || contains(step.frames, input));
        });
    }

    void append_loads(int pixel, std::string_view pos) {
        for (int i = 0; i < std::ssize(stage_.inputs); ++i)
            if (is_held(i))
                line("const float4 fg_v{0}_{1} = fg_load_pixel(fg_in{0}, fg_in{0}_layout, {2}, {3});", i,
                     pixel, static_cast<int>(stage_.inputs[i].format), pos);
    }

    void append_passes(int pixel) {
        std::size_t frame = stage_.inputs.size();
        for (int step = 0; step < std::ssize(stage_.steps); ++step)
            line("const float4 fg_v{}_{} = {};", frame++, pixel, call(step, pixel));
        if (checked_)
            line("fg_hold_finite({0}, {1}, fg_pos{2}, fg_v{3}_{2});",
                 watched(output_view(), fmt::format("fg_pos{}", pixel), "-1"), result_site_, pixel,
                 frame - 1);
        line("fg_put(fg_out, {0}, fg_pos{1}, fg_v{2}_{1});", output_view(), pixel, frame - 1);
    }

    void append_pixel_kernel() {
        line("{}", signature(arguments_));
        // As scalars, so that the compiler works out what depends on the row once.
        line("const int fg_x = fg_region.x + fg_first_column(FG_GROUP_W, {}), fg_y = fg_region.y + fg_row();",
             form_.pixels);
        line("if (fg_y > fg_region.w) return;\nif (fg_x > fg_region.z) return;");
        if (form_.execution == Execution::serial) {
            line("for (int fg_at = fg_x; fg_at <= min(fg_x + {} * FG_GROUP_W, fg_region.z); fg_at += "
                 "FG_GROUP_W) {{",
                 form_.pixels - 1);
            line("const int2 fg_pos0 = (int2)(fg_at, fg_y);");
            append_loads(0, "fg_pos0");
            append_passes(0);
            return line("}}\n}}");
        }
        // All of a work-item's loads come first, so that they are in flight together.
        for (int pixel = 0; pixel < form_.pixels; ++pixel) {
            line("const int2 fg_pos{0} = (int2)(fg_x + {0} * FG_GROUP_W, fg_y);", pixel);
            append_loads(pixel, fmt::format("(int2)(min(fg_pos{}.x, fg_region.z), fg_y)", pixel));
        }
        for (int pixel = 0; pixel < form_.pixels; ++pixel) {
            line("if (fg_pos{}.x <= fg_region.z) {{", pixel);
            append_passes(pixel);
            line("}}");
        }
        line("}}");
    }

    const StageShape& stage_;
    const KernelForm& form_;
    bool checked_;
    std::vector<const EffectDefinition*> effects_;
    Words arguments_;
    std::string result_site_;
    KernelSource out_;
};

} // namespace

std::string_view kernel_type(const Parameter& parameter) {
    switch (parameter.type) {
    case ParameterType::real: return parameter.unit == Unit::pixels_xy ? "float2" : "float";
    case ParameterType::boolean: return "bool";
    case ParameterType::color: return "float4";
    case ParameterType::point: return "float2";
    default: return "int";
    }
}

KernelSource assemble(const StageShape& stage, const KernelForm& form) {
    return Assembler(stage, form).run();
}

} // namespace framegate
