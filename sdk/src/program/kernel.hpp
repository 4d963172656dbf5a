// A stage's kernel, ready to launch. It holds its arguments, so it belongs to one chain.
#pragma once

#include "effect/instance.hpp"
#include "program/fault_log.hpp"
#include "program/instrumenter.hpp"
#include "program/program_store.hpp"

namespace framegate {

using StepTables = std::vector<const std::vector<TableData>*>;

class Kernel {
public:
    /// Throws `build_failed` for the author's errors, and `RouteFailure` if this route cannot run the stage.
    Kernel(ProgramStore& programs, StageShape stage, const KernelChoice& choice, const StepTables& tables);

    [[nodiscard]] bool needs_stand_in() const;
    [[nodiscard]] const std::vector<Unchecked>& unchecked() const { return unchecked_; }
    [[nodiscard]] Report faults_in(const FaultLog& log) const { return read_log(log, source_, rewritten_); }

    void launch(const cl::CommandQueue& queue, const StageBinding& binding,
                const std::vector<cl::Event>& after, cl::Event* done);

private:
    void build(ProgramStore& programs, bool optimised, const StepTables& tables);
    void rewrite(ProgramStore& programs);
    void fit_local_memory(const Device& device);
    [[nodiscard]] const KernelSignature* signature() const;

    StageShape stage_;
    KernelForm form_;
    KernelSource source_;
    Instrumented rewritten_; ///< Its source is empty unless that is what runs.
    std::vector<Unchecked> unchecked_;
    std::uint32_t loop_budget_;
    std::size_t race_bytes_ = 0;
    cl::Kernel kernel_;
};

} // namespace framegate
