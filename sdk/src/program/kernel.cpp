#include "program/kernel.hpp"

#include "base/spelling.hpp"
#include "checks/instrumenter.hpp"
#include "codegen/diagnostics.hpp"
#include "platform/room.hpp"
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
    const bool offered = offers_local_memory(policy, choice);
    if (head.local_arrays && !offered && !stage.steps.front().effect->asks_for_local_memory())
        unsupported("{} declares local memory, which may not be used; FG_TILE would work without it",
                    head.name);
    if ((head.local_arrays && offered) || choose_form(stage, policy, choice, policy.group_limit).local_memory)
        programs.require(Probe::local_memory, choice.optimised);
}

void fit_private_memory(const KernelSource& source, const KernelForm& form) {
    constexpr std::size_t most_for_one = std::size_t{512} << 10; // What the largest GPUs allow.
    const std::size_t group = static_cast<std::size_t>(form.group_width) * form.group_height;
    const std::size_t limit = form.execution == Execution::wide
                                  ? most_for_one
                                  : std::min(most_for_one, private_room_on_a_cpu(group));
    if (source.rewritten.private_bytes > limit)
        unsupported("{} has {} KiB of private variables, and a work-item can have {} KiB; use a [[buffer]], "
                    "or a smaller group",
                    source.name, source.rewritten.private_bytes >> 10, limit >> 10);
}

Macros macros_of(const Device& device, const KernelChoice& choice) {
    Macros macros = device_macros(device.info(), device.policy());
    macros["FG_GPU"] = device.policy().execution == Execution::wide ? "1" : "0";
    macros["FG_LOCAL_MEMORY"] = offers_local_memory(device.policy(), choice) ? "1" : "0";
    return macros;
}

} // namespace

Kernel::Kernel(ProgramStore& programs, Lane& lane, StageShape stage, const KernelChoice& choice,
               const StepTables& tables)
    : stage_(std::move(stage)), loop_budget_(programs.settings().loop_budget) {
    admit(programs, stage_, choice);
    const Device& device = programs.device();
    const ContainedEffects effects = contained(programs, choice);
    if (!choice.lanes || !build_in_lanes(programs, choice, effects, tables)) {
        KernelChoice plain = choice;
        plain.lanes = false;
        admit(programs, stage_, plain); // It may use local memory, which lanes do not.
        build_to_fit(programs, plain, effects, tables);
    }
    fit_local_memory(device);
    run_ = lane.load(kernel_);
    watches_loops_ = source_.watching.reached &&
                     std::any_of(source_.rewritten.sites.begin(), source_.rewritten.sites.end(),
                                 [](const SourceNote& site) { return site.kind == "loop"; });
}

void Kernel::shape(ProgramStore& programs, const KernelChoice& choice, const ContainedEffects& effects,
                   const LaneForms& lanes, std::size_t group_limit) {
    const Policy& policy = programs.device().policy();
    form_ = choose_form(stage_, policy, choice, group_limit);
    form_.native_half = form_.native_half && programs.probe(Probe::half_loads, choice.optimised).empty();
    if (const Size group{form_.group_width, form_.group_height};
        fitted_group(group, policy, group_limit) != group)
        unsupported("{} needs groups of {}x{}, and the device allows {} work-items, at most {}x{}",
                    stage_.name(), group.width, group.height, group_limit, policy.group_sides_limit.width,
                    policy.group_sides_limit.height);
    source_ = assemble(stage_, form_, effects, lanes);
    fit_private_memory(source_, form_);
    if (const std::size_t bytes = argument_bytes(source_); bytes > policy.argument_bytes_limit)
        throw TooManyArguments(fmt::format("{} has {} bytes of arguments, and the device allows {}",
                                           source_.name, bytes, policy.argument_bytes_limit));
}

/// How large a group can be is known only once the kernel is built, and may call for another build.
void Kernel::build_to_fit(ProgramStore& programs, const KernelChoice& choice, const ContainedEffects& effects,
                          const StepTables& tables) {
    const Policy& policy = programs.device().policy();
    for (std::size_t limit = policy.group_limit;;) {
        shape(programs, choice, effects, {}, limit);
        build(programs, choice.optimised, tables);
        limit = kernel_.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(programs.device().handle());
        // The figure is often too low (32 on rusticl, 256 on NVIDIA), so an exact group gets its launch
        // anyway.
        const Size group{form_.group_width, form_.group_height};
        if (fitted_group(group, policy, limit) == group || stage_.head().kind == PassKind::kernel ||
            stage_.both_axes || policy.execution != Execution::wide)
            break;
    }
}

/// It is verified against the form that makes one pixel at a time, which takes over if anything is wrong.
bool Kernel::build_in_lanes(ProgramStore& programs, KernelChoice choice, const ContainedEffects& effects,
                            const StepTables& tables) {
    const Device& device = programs.device();
    std::string obstacle;
    const LaneForms lanes = lane_forms(stage_, effects, macros_of(device, choice), obstacle);
    (*programs.settings().log)(LogLevel::debug, "{} runs {}{}", stage_.name(),
                               lanes.empty() ? "one pixel at a time: " : "in lanes", obstacle);
    if (lanes.empty())
        return false;
    choice.lanes = choice.local_memory = false;
    shape(programs, choice, effects, {}, device.policy().group_limit);
    const KernelForm plain_form = form_;
    const KernelSource plain = source_;
    try {
        choice.lanes = true;
        shape(programs, choice, effects, lanes, device.policy().group_limit);
        kernel_ = cl::Kernel(
            programs.get({source_.name, source_.text, true,
                          [&] { return trial_launch(stage_, form_, source_, tables); }, false, plain.text,
                          [&] { return trial_launch(stage_, plain_form, plain, tables); }}),
            kernel_name);
        return true;
    } catch (const PassingFailure&) {
        throw;
    } catch (const RouteFailure& failure) {
        lanes_failure_ = failure.what();
        return false;
    }
}

ContainedEffects Kernel::contained(ProgramStore& programs, const KernelChoice& choice) {
    Checks checks = choice.checks;
    if (checks == Checks::off)
        return {};
    const Policy& policy = programs.device().policy();
    if (checks >= Checks::races && !policy.atomics) {
        if (checks == Checks::all || stage_.head().local_arrays)
            unchecked_.push_back(
                {stage_.name(), fmt::format("{}: watching needs atomics, which this driver cannot compile",
                                            checks == Checks::all ? "races and values" : "races")});
        checks = Checks::bounds;
    }
    Containment made =
        contain(stage_, macros_of(programs.device(), choice), checks, *programs.settings().programs);
    if (checks != Checks::safe)
        unchecked_.insert(unchecked_.end(), made.unchecked.begin(), made.unchecked.end());
    return std::move(made.effects);
}

void Kernel::build(ProgramStore& programs, bool optimised, const StepTables& tables) {
    const auto trial = [&] { return trial_launch(stage_, form_, source_, tables); };
    const bool may_stray = form_.checks == Checks::off &&
                           std::any_of(stage_.steps.begin(), stage_.steps.end(), [](const StepShape& step) {
                               return step.pass().kind == PassKind::kernel || step.effect->has_buffers();
                           });
    try {
        kernel_ =
            cl::Kernel(programs.get({source_.name, source_.text, optimised, trial, may_stray}), kernel_name);
    } catch (const CompileFailure& failure) {
        blame(programs, optimised, failure);
    }
}

/// Throws the author's errors if there are any, and else the driver's failure. Contained source has lost its
/// lines, so the driver is asked about the source as it was written, which is not run.
void Kernel::blame(ProgramStore& programs, bool optimised, const CompileFailure& failure) const {
    const KernelSource written = assemble(stage_, form_, {});
    std::string log = failure.what();
    if (written.text != source_.text)
        log = has_located_error(log) ? programs.build_log(written.text, optimised) : "";
    if (std::vector<Fault> errors = authors_errors(written, log); !errors.empty())
        throw build_error(std::move(errors));
    throw CompileFailure(failure);
}

void Kernel::fit_local_memory(const Device& device) {
    const std::size_t limit = device.policy().local_memory_limit;
    const cl_ulong used = kernel_.getWorkGroupInfo<CL_KERNEL_LOCAL_MEM_SIZE>(device.handle());
    if (used > limit)
        unsupported("{} needs {} bytes of local memory, and the device allows {}", source_.name, used, limit);
    if (!source_.watching.races)
        return;
    constexpr std::size_t drivers_own = 64;
    KernelSignature signature = source_.rewritten.kernels.back();
    signature.name = source_.name;
    race_room_ = race_room(source_.rewritten, signature, {},
                           limit - std::min<std::size_t>(used + drivers_own, limit), unchecked_);
}

bool Kernel::needs_stand_in() const {
    return form_.storage == Storage::image &&
           std::any_of(source_.slots.begin(), source_.slots.end(),
                       [](const Slot& slot) { return slot.role == Slot::Role::stand_in; });
}

void Kernel::launch(StageBinding binding, std::span<const Event> after, Event* done) {
    binding.loop_budget = loop_budget_;
    binding.race_room = race_room_;
    run_({arguments_for(source_, stage_, binding),
          global_size(form_, binding),
          {static_cast<std::size_t>(form_.group_width), static_cast<std::size_t>(form_.group_height)},
          after},
         done);
}

} // namespace framegate
