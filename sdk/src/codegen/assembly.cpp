#include "codegen/assembly.hpp"

#include "base/fail.hpp"
#include "base/spelling.hpp"
#include "base/template.hpp"
#include "codegen/constants.hpp"
#include "codegen/effect_text.hpp"
#include "codegen/kernel_text.hpp"
#include "codegen/lane_text.hpp"
#include "effect/built_in.hpp"
#include "embedded/kernels.hpp"
#include "embedded/templates.hpp"

#include <fmt/ranges.h>

namespace framegate {
namespace {

constexpr std::size_t max_accessor_sites = 4095; // FG_SITE has 12 bits for the number.

class Assembler {
public:
    Assembler(const StageShape& stage, const KernelForm& form, const ContainedEffects& contained,
              const LaneForms& lanes)
        : stage_(stage), form_(form), contained_(contained), lanes_(lanes),
          checked_(form.checks >= Checks::bounds), text_(stage, form, contained) {}

    KernelSource run() {
        out_.name = stage_.name();
        out_.slots = text_.slots();
        out_.watching = text_.watching();
        append_prelude();
        if (form_.lanes)
            line("{}", LaneText(text_, lanes_).functions());
        for (const EffectDefinition* effect : text_.effects())
            if (!form_.lanes || may_give_up(lanes_))
                append_isolated(*effect);
        for (const LaneForm& form : lanes_)
            out_.rewritten.private_bytes += form.array_bytes;
        if (has_own_body())
            line("{}", KernelText(text_, lanes_, result_site_).whole());
        if (checked_ && out_.sites.size() > max_accessor_sites)
            fail(ErrorCode::build_failed, "{}: more than {} accessor calls cannot be checked", out_.name,
                 max_accessor_sites);
        return std::move(out_);
    }

private:
    template <class... Args>
    void line(fmt::format_string<Args...> format, Args&&... args) {
        out_.text.append(fmt::format(format, std::forward<Args>(args)...)).append("\n");
    }

    [[nodiscard]] bool has_own_body() const { return stage_.head().kind != PassKind::kernel || form_.lanes; }

    void append_prelude() {
        line("#line 1 \"{}\"", prelude_name);
        out_.text +=
            filled(embedded::prelude_cl,
                   {{"CONSTANTS", constants()}, {"CHECK_RUNTIME", runtime()}, {"LIBRARY", library()}});
    }

    [[nodiscard]] std::string constants() const {
        // Helpers that belong to another pass are compiled too, and must not find the group's size missing.
        return format_constants() + field_constants() + define("FG_GROUP_CACHE", form_.local_memory) +
               (std::ranges::any_of(text_.effects(), &EffectDefinition::asks_for_local_memory)
                    ? define("FG_LOCAL_MEMORY", form_.offers_local_memory)
                    : "") +
               define("FG_IMAGES", form_.storage == Storage::image) + define("FG_CHECKS", checked_) +
               define("FG_GPU", form_.execution == Execution::wide) +
               define("FG_NATIVE_HALF", form_.native_half) + define("FG_GROUP_W", form_.group_width) +
               define("FG_GROUP_H", form_.group_height) + define("FG_BLOCK_W", form_.block_width) +
               define("FG_BLOCK_H", form_.block_height) +
               (checked_ ? define("FG_FIRST_SITE", 0) + define("FG_FIRST_FILE", 0) : "");
    }

    [[nodiscard]] std::string runtime() const {
        if (!out_.watching.rewritten)
            return checked_ ? log_constants().append(embedded::fault_log_cl) : "";
        std::vector<const Instrumented*> programs;
        for (const auto& [effect, unit] : contained_)
            programs.push_back(&unit.made);
        return check_runtime(programs, form_.loop_step_limit, form_.checks == Checks::safe);
    }

    [[nodiscard]] std::string library() const {
        std::vector files{embedded::pixels_cl, embedded::accessor_names_cl, embedded::accessors_cl,
                          embedded::tile_cl};
        if (form_.execution == Execution::wide)
            files.insert(files.begin(), embedded::nvidia_cl);
        const auto is_planar = [](const FrameShape& frame) { return is_yuv(frame.format); };
        const bool has_yuv =
            is_planar(stage_.output) || std::any_of(stage_.inputs.begin(), stage_.inputs.end(), is_planar);
        const bool has_runs = form_.execution == Execution::serial && has_own_body();
        if (has_yuv)
            files.push_back(embedded::yuv_cl);
        if (has_runs)
            files.push_back(embedded::runs_cl);
        if (has_yuv && has_runs)
            files.push_back(embedded::yuv_runs_cl);
        if (form_.lanes)
            files.insert(files.end(), {embedded::lanes_cl, "#define FG_WIDE 0", embedded::lane_maths_cl,
                                       "#define FG_WIDE 1", embedded::lane_maths_cl});
        return fmt::to_string(fmt::join(files, "\n"));
    }

    void redefine(std::string_view name, std::size_t value) {
        out_.text += fmt::format("#undef {}\n", name) + define(name, value);
    }

    void count_from(std::size_t site, std::size_t file) {
        if (!checked_)
            return;
        redefine("FG_FIRST_SITE", site);
        redefine("FG_FIRST_FILE", file);
    }

    void append_contained(const EffectDefinition& effect, const Contained& unit,
                          const std::map<int, std::string>& openings) {
        Instrumented& all = out_.rewritten;
        count_from(out_.sites.size(), out_.files.size());
        if (!unit.made.sites.empty()) {
            redefine("FGI_FIRST_SITE", all.sites.size());
            redefine("FGI_FIRST_OBJECT", all.objects.size());
        }
        for (const UnitPart& part : unit.made.parts)
            if (const auto opening = openings.find(index_of(effect.passes, part.pass));
                part.pass.empty() || opening != openings.end())
                line("{}\n{}", part.pass.empty() ? "" : opening->second, part.text);
        count_from(0, 0);

        for (SourceNote site : unit.made.sites) {
            if (site.file.starts_with(file_prefix))
                site.file = fmt::format("{}{}", file_prefix,
                                        out_.files.size() + std::stoul(site.file.substr(file_prefix.size())));
            all.sites.push_back(std::move(site));
        }
        all.objects.insert(all.objects.end(), unit.made.objects.begin(), unit.made.objects.end());
        all.kernels = unit.made.kernels;
        all.cell_bytes = unit.made.cell_bytes;
        all.local_unit = unit.made.local_unit;
        all.private_bytes += unit.made.private_bytes;
        out_.sites.insert(out_.sites.end(), unit.sites.begin(), unit.sites.end());
        out_.files.insert(out_.files.end(), effect.source.files.begin(), effect.source.files.end());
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
        if (const auto unit = contained_.find(&effect); unit != contained_.end())
            append_contained(effect, unit->second, openings);
        else
            append_effect(effect, openings, checked_, out_);
        if (const StepShape& last = stage_.steps[text_.authors_last_step()];
            checked_ && last.effect == &effect) {
            const Token& opening = effect.source.tokens[last.pass().opening];
            out_.sites.push_back({FaultKind::not_finite, "", "", last.pass().name, true});
            result_site_ = fmt::format("FG_SITE({}, {}, {})", out_.sites.size(), opening.line,
                                       first_file + opening.file);
        }
        line("#line 1 \"{}\"", prelude_name);
        for (const std::string& name : hidden)
            line("#undef {0}\n#pragma pop_macro(\"{0}\")", name);
    }

    const StageShape& stage_;
    const KernelForm& form_;
    const ContainedEffects& contained_;
    const LaneForms& lanes_;
    bool checked_;
    StageText text_;
    std::string result_site_;
    KernelSource out_;
};

} // namespace

KernelSource assemble(const StageShape& stage, const KernelForm& form, const ContainedEffects& contained,
                      const LaneForms& lanes) {
    // Lanes that cannot give up need no check.
    const ContainedEffects none;
    return Assembler(stage, form, form.lanes && !may_give_up(lanes) ? none : contained, lanes).run();
}

} // namespace framegate
