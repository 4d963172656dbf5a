#include "program/assembly.hpp"

#include "effect/built_in.hpp"
#include "embedded/kernels.hpp"
#include "program/effect_text.hpp"
#include "program/stage_text.hpp"

#include <fmt/format.h>

namespace framegate {
namespace {

class Assembler {
public:
    Assembler(const StageShape& stage, const KernelForm& form)
        : stage_(stage), form_(form), checked_(form.checks != Checks::off), text_(stage, form) {}

    KernelSource run() {
        out_.name = stage_.name();
        out_.slots = text_.slots();
        append_prelude();
        for (const EffectDefinition* effect : text_.effects())
            append_isolated(*effect);
        if (stage_.head().kind != PassKind::kernel)
            line("{}", text_.kernel(result_site_));
        return std::move(out_);
    }

private:
    template <class... Args>
    void line(fmt::format_string<Args...> format, Args&&... args) {
        out_.text.append(fmt::format(format, std::forward<Args>(args)...)).append("\n");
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
        line("#define FG_BLOCK_W {}\n#define FG_BLOCK_H {}", form_.block_width, form_.block_height);
        if (checked_ && !form_.atomics) // The rewriter preprocesses this text, and sees no build options.
            line("#define FG_NO_ATOMICS 1");
        if (checked_)
            line("#define FG_RECORD fg_record\n{}", embedded::fault_log_cl);
        line("{}\n{}\n{}", embedded::pixels_cl, embedded::accessors_cl, embedded::tile_cl);
        const auto is_planar = [](const FrameShape& frame) { return is_yuv(frame.format); };
        const bool has_yuv =
            is_planar(stage_.output) || std::any_of(stage_.inputs.begin(), stage_.inputs.end(), is_planar);
        if (has_yuv)
            line("{}", embedded::yuv_cl);
        if (form_.execution == Execution::serial && stage_.head().kind != PassKind::kernel)
            line("{}\n{}", embedded::runs_cl, has_yuv ? embedded::yuv_runs_cl : "");
        // An author's `inline` helper would have no definition with the optimiser off, and OpenCL 1.1 has no
        // `static`.
        line("#undef inline\n#define inline\n#if __OPENCL_C_VERSION__ < 120\n#define static\n#endif");
    }

    /// Renames the helpers that another effect here might see, and takes the macros away afterwards.
    void append_isolated(const EffectDefinition& effect) {
        const auto& effects = text_.effects();
        std::vector<std::string> renamed;
        std::copy_if(effect.file_scope_names.begin(), effect.file_scope_names.end(),
                     std::back_inserter(renamed), [&](const std::string& name) {
                         return std::any_of(effects.begin(), effects.end(),
                                            [&](const EffectDefinition* other) {
                                                return other != &effect && other->identifiers.contains(name);
                                            });
                     });
        std::vector<std::string> hidden = renamed;
        hidden.insert(hidden.end(), effect.macros.begin(), effect.macros.end());
        for (const std::string& name : hidden)
            line("#pragma push_macro(\"{}\")", name);
        for (const std::string& name : renamed)
            line("#undef {0}\n#define {0} fg_own{1}_{0}", name, text_.number_of(effect));
        std::map<int, std::string> openings;
        for (const StepShape& step : stage_.steps)
            if (step.effect == &effect)
                openings[step.pass_index] = text_.opening(step);
        const int first_file = static_cast<int>(out_.files.size());
        append_effect(effect, openings, checked_, out_);
        if (const StepShape& last = authors_last_step(); checked_ && last.effect == &effect) {
            const Token& opening = effect.source.tokens[last.pass().opening];
            out_.sites.push_back({FaultKind::not_finite, "", "", last.pass().name, true});
            result_site_ = fmt::format("FG_SITE({}, {}, {})", out_.sites.size(), opening.line,
                                       first_file + opening.file);
        }
        line("#line 1 \"{}\"", prelude_name);
        for (const std::string& name : hidden)
            line("#undef {0}\n#pragma pop_macro(\"{0}\")", name);
    }

    [[nodiscard]] const StepShape& authors_last_step() const {
        const auto found = std::find_if(stage_.steps.rbegin(), stage_.steps.rend(),
                                        [](const StepShape& step) { return !is_built_in(*step.effect); });
        return found != stage_.steps.rend() ? *found : stage_.steps.back();
    }

    const StageShape& stage_;
    const KernelForm& form_;
    bool checked_;
    StageText text_;
    std::string result_site_;
    KernelSource out_;
};

} // namespace

KernelSource assemble(const StageShape& stage, const KernelForm& form) {
    return Assembler(stage, form).run();
}

} // namespace framegate
