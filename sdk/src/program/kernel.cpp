#include "program/kernel.hpp"

#include "os/spelling.hpp"
#include "program/diagnostics.hpp"
#include "program/trial_frame.hpp"

namespace framegate {
namespace {

/// The policy, and then the probes, on what this stage would use.
void admit(ProgramStore& programs, const StageShape& stage, const KernelChoice& choice) {
    const Policy& policy = programs.device().policy();
    if (choice.storage == Storage::image) {
        std::set<Channel> channels;
        for (const FrameShape& input : stage.inputs)
            if (!is_yuv(input.format))
                channels.insert(channel_of(input.format));
        if (stage.head().output && !is_yuv(stage.output.format))
            channels.insert(channel_of(stage.output.format));
        for (const Channel channel : channels) {
            if (!policy.images || policy.broken_images.contains(channel))
                unsupported("the device has no {} images that may be used", to_string(channel));
            programs.require(image_probe(channel), choice.optimised);
        }
    }
    const Pass& head = stage.head();
    if (head.local_arrays && !(choice.local_memory && policy.local_memory))
        unsupported("{} declares local memory, which may not be used; FG_TILE would work without it",
                    head.name);
    if (head.local_arrays || choose_form(stage, policy, choice, policy.group_limit).local_memory)
        programs.require(Probe::local_memory, choice.optimised);
}

} // namespace

Kernel::Kernel(ProgramStore& programs, StageShape stage, const KernelChoice& choice, const StepTables& tables)
    : stage_(std::move(stage)), loop_budget_(programs.settings().loop_budget) {
    admit(programs, stage_, choice);
    const Device& device = programs.device();
    const Policy& policy = device.policy();
    // How large a group can be is known only once the kernel is built, and may call for another build.
    for (std::size_t limit = policy.group_limit;;) {
        form_ = choose_form(stage_, policy, choice, limit);
        form_.native_half = form_.native_half && programs.probe(Probe::half_loads, choice.optimised).empty();
        const Size group{form_.group_width, form_.group_height};
        if (fitted_group(group, policy, limit) != group)
            unsupported("{} needs groups of {}x{}, and the device allows {} work-items, at most {}x{}",
                        stage_.name(), group.width, group.height, limit, policy.group_sides_limit.width,
                        policy.group_sides_limit.height);
        source_ = assemble(stage_, form_);
        rewrite(programs);
        build(programs, choice.optimised, tables);
        limit = kernel_.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device.handle());
        // The figure is often too low (32 on rusticl, 256 on NVIDIA), so an exact group gets its launch
        // anyway.
        if (fitted_group(group, policy, limit) == group || stage_.head().kind == PassKind::kernel ||
            stage_.blurs_both_axes || policy.execution != Execution::wide)
            break;
    }
    fit_local_memory(device);
}

void Kernel::rewrite(ProgramStore& programs) {
    unchecked_.clear();
    if (form_.checks == Checks::off)
        return;
    const bool atomics = programs.device().policy().atomics;
    if (!atomics && form_.checks == Checks::races && (stage_.head().local_arrays || form_.local_memory))
        unchecked_.push_back(
            {source_.name, "races: watching needs atomics, which this driver cannot compile"});
    rewritten_ = instrument(source_.text, programs.device().info(), programs.device().policy(),
                            atomics ? form_.checks : Checks::bounds, *programs.settings().programs);
    const auto placed = [&](const SourceNote& note) {
        Fault fault;
        fault.message = note.text;
        fault.kernel = source_.name;
        locate(fault, source_, note.file, note.line);
        return fault;
    };
    std::vector<Fault> errors;
    for (const SourceNote& note : rewritten_.errors)
        errors.emplace_back(placed(note)).kind = parse<FaultKind>(note.kind);
    if (!errors.empty() && !rewritten_.source.empty())
        throw build_error(std::move(errors));
    // Source that Clang cannot parse goes to the driver, whose word on it counts.
    if (!errors.empty())
        rewritten_.unchecked = {rewritten_.errors.front()};
    for (const SourceNote& note : rewritten_.unchecked) {
        const Fault place = placed(note);
        const std::string where = place.file.empty() ? "" : fmt::format("{}:{}: ", place.file, place.line);
        unchecked_.push_back(
            {source_.name,
             where + (errors.empty() ? "" : "all but the accessors, since Clang says: ") + note.text});
    }
}

const KernelSignature* Kernel::signature() const {
    return rewritten_.source.empty() ? nullptr
                                     : &rewritten_.kernels.at(index_of(rewritten_.kernels, kernel_name));
}

void Kernel::build(ProgramStore& programs, bool optimised, const StepTables& tables) {
    const auto trial = [&] {
        TrialLaunch launch = trial_launch(stage_, form_, source_, tables);
        constexpr std::uint32_t trial_budget = 4096; // The trial must end well inside its deadline.
        if (const KernelSignature* checked = signature())
            add_check_arguments(*checked, launch.arguments, trial_handle(launch.memory.size() - 1),
                                trial_budget, 0);
        return launch;
    };
    const bool suspect = (stage_.head().local_arrays || form_.local_memory) && form_.checks == Checks::off;
    const bool may_stray = signature() == nullptr &&
                           std::any_of(stage_.steps.begin(), stage_.steps.end(), [](const StepShape& step) {
                               return step.pass().kind == PassKind::kernel || step.effect->has_buffers();
                           });
    try {
        kernel_ =
            cl::Kernel(programs.get({source_.name, signature() != nullptr ? rewritten_.source : source_.text,
                                     optimised, suspect, trial, may_stray}),
                       kernel_name);
    } catch (const CompileFailure& failure) {
        if (signature() != nullptr && has_located_error(failure.what())) {
            unchecked_.push_back(
                {source_.name,
                 fmt::format("all but the accessors, since the driver refuses the rewritten source: {:.300}",
                             failure.what())});
            rewritten_ = {};
            return build(programs, optimised, tables);
        }
        if (std::vector<Fault> errors = authors_errors(source_, failure.what()); !errors.empty())
            throw build_error(std::move(errors));
        throw;
    }
}

void Kernel::fit_local_memory(const Device& device) {
    const std::size_t limit = device.policy().local_memory_limit;
    const cl_ulong used = kernel_.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device.handle());
    if (used > limit)
        unsupported("{} needs {} bytes of local memory, and the device allows {}", source_.name, used, limit);
    race_bytes_ = signature() != nullptr ? race_memory(rewritten_, *signature(), {}) : 0;
    constexpr std::size_t drivers_own = 64;
    if (race_bytes_ != 0 && used + race_bytes_ + drivers_own > limit)
        unchecked_.push_back(
            {source_.name,
             fmt::format("races: watching needs {} more bytes of local memory than the device has",
                         used + std::exchange(race_bytes_, 0) + drivers_own - limit)});
}

bool Kernel::needs_stand_in() const {
    return form_.storage == Storage::image &&
           std::any_of(source_.slots.begin(), source_.slots.end(),
                       [](const Slot& slot) { return slot.role == Slot::Role::stand_in; });
}

void Kernel::launch(const cl::CommandQueue& queue, const StageBinding& binding,
                    const std::vector<cl::Event>& after, cl::Event* done) {
    std::vector<Argument> arguments = arguments_for(source_, stage_, binding);
    if (const KernelSignature* checked = signature())
        add_check_arguments(*checked, arguments, binding.log, loop_budget_, race_bytes_);
    set_arguments(kernel_, arguments);
    const auto [columns, rows] = global_size(form_, binding);
    queue.enqueueNDRangeKernel(kernel_, cl::NullRange, cl::NDRange(columns, rows),
                               cl::NDRange(form_.group_width, form_.group_height), &after, done);
}

} // namespace framegate
