#include "api/engine_access.hpp"

#include "api/chain_state.hpp"
#include "os/child_process.hpp"

#include <fmt/format.h>

namespace framegate::detail {

const EngineOptions& EngineAccess::options() const {
    return engine_.state_->options;
}

const Policy& EngineAccess::policy() const {
    return engine_.state_->targets.front().device->policy();
}

void EngineAccess::log(LogLevel level, const std::string& message) const {
    engine_.state_->log(level, "{}", message);
}

void EngineAccess::adopt(const cl::CommandQueue& queue) const {
    engine_.state_->targets.front().device->adopt(queue);
}

std::optional<std::string> EngineAccess::probe(std::string_view helper, const std::string& subject,
                                               const std::vector<std::string>& arguments) const {
    const EngineState& state = *engine_.state_;
    const std::filesystem::path program = state.options.isolate.value_or(true) ? find_helper(helper) : "";
    if (program.empty())
        return std::nullopt;
    const std::string identity = driver_identity(engine_.device());
    const Verdicts& verdicts = state.targets.front().programs.verdicts();
    const std::string key =
        digest({"probe", helper, identity, subject, std::to_string(state.build.trial_seconds)});
    if (const auto known = verdicts.find(key))
        return known->failure;

    const std::vector<DeviceInfo> devices = list_devices();
    const auto own = std::find_if(devices.begin(), devices.end(), [&](const DeviceInfo& each) {
        return each.handle == engine_.device().handle;
    });
    std::vector<std::string> words{std::to_string(own - devices.begin() + 1)};
    words.insert(words.end(), arguments.begin(), arguments.end());
    state.log(LogLevel::debug, "probing {}", subject);
    ChildResult child;
    try {
        child = run_child(program, words, "", std::chrono::duration<double>(state.build.trial_seconds));
    } catch (const Error& error) {
        return error.what();
    }
    const bool begun = child.out.starts_with(probe_begun);
    const bool answered = begun && child.out.ends_with('\n');
    std::string failure =
        answered ? child.out.substr(1, child.out.size() - 2) : "the trial " + child.describe();
    // A helper that could not begin, or that someone killed, says nothing of the driver.
    if (answered || (begun && !child.was_killed()))
        verdicts.remember(key, {"the probe of " + subject, failure});
    return failure;
}

bool EngineAccess::made(const Chain& chain) const {
    return &chain.state_->renderer->engine() == engine_.state_.get();
}

bool EngineAccess::settles(const Job& job) {
    return Renderer::settles(*job.flight_);
}

void become_helper() {
    end_with_parent();
}

} // namespace framegate::detail
