// A stage's kernel, ready to launch. It holds its arguments, so it belongs to one chain.
#pragma once

#include "program/arguments.hpp"
#include "program/program_store.hpp"

namespace framegate {

class Kernel {
public:
    /// Throws `build_failed` for the author's errors, and `RouteFailure` if this route cannot run the stage.
    Kernel(ProgramStore& programs, const Device& device, StageShape stage, Storage storage, Checks checks);

    [[nodiscard]] const KernelSource& source() const { return source_; }
    [[nodiscard]] bool needs_stand_in() const;

    void launch(const cl::CommandQueue& queue, const StageBinding& binding,
                const std::vector<cl::Event>& after, cl::Event* done);

private:
    StageShape stage_;
    KernelForm form_;
    KernelSource source_;
    cl::Kernel kernel_;
};

} // namespace framegate
