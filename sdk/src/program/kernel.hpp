// A stage's kernel, ready to launch. It holds its arguments, so it belongs to one chain.
#pragma once

#include "backend/lane.hpp"
#include "checks/containment.hpp"
#include "checks/fault_log.hpp"
#include "effect/scheduler.hpp"
#include "program/program_store.hpp"

namespace framegate {

using StepTables = std::vector<const std::vector<TableData>*>;

/// The stage has more arguments than the device takes. Its passes may fit one at a time.
class TooManyArguments : public RouteFailure {
public:
    explicit TooManyArguments(const std::string& reason) : RouteFailure(Cause::unsupported, reason) {}
};

class Kernel {
public:
    /// Throws `build_failed` for the author's errors, and `RouteFailure` if this route cannot run the stage.
    Kernel(ProgramStore& programs, Lane& lane, StageShape stage, const KernelChoice& choice,
           const StepTables& tables);

    [[nodiscard]] bool needs_stand_in() const;
    [[nodiscard]] const std::vector<Unchecked>& unchecked() const { return unchecked_; }
    /// Why the driver could not have it in lanes; empty if it could, or was not asked to.
    [[nodiscard]] const std::string& lanes_failure() const { return lanes_failure_; }
    [[nodiscard]] bool needs_log() const { return source_.watching.logs(); }
    /// Whether it has loops that may run for long, and so looks at its log for the time and for a stop.
    [[nodiscard]] bool watches_loops() const { return watches_loops_; }
    [[nodiscard]] bool needs_race_table() const { return source_.watching.shared; }
    [[nodiscard]] Report faults_in(const FaultLog& log, Births* births = nullptr) const {
        return read_log(log, source_, source_.rewritten, births);
    }
    [[nodiscard]] bool cut_by_driver(const FaultLog& log) const {
        return driver_ended_loops(log, source_.rewritten);
    }

    void launch(StageBinding binding, std::span<const Event> after, Event* done);

private:
    void shape(ProgramStore& programs, const KernelChoice& choice, const ContainedEffects& effects,
               const LaneForms& lanes, std::size_t group_limit);
    void build_to_fit(ProgramStore& programs, const KernelChoice& choice, const ContainedEffects& effects,
                      const StepTables& tables);
    bool build_in_lanes(ProgramStore& programs, KernelChoice choice, const ContainedEffects& effects,
                        const StepTables& tables);
    void build(ProgramStore& programs, bool optimised, const StepTables& tables);
    [[noreturn]] void blame(ProgramStore& programs, bool optimised, const CompileFailure& failure) const;
    ContainedEffects contained(ProgramStore& programs, const KernelChoice& choice);
    void fit_local_memory(const Device& device);

    StageShape stage_;
    KernelForm form_;
    KernelSource source_;
    bool watches_loops_ = false;
    std::vector<Unchecked> unchecked_;
    std::string lanes_failure_;
    std::uint32_t loop_budget_;
    RaceRoom race_room_;
    cl::Kernel kernel_;
    Runner run_;
};

} // namespace framegate
