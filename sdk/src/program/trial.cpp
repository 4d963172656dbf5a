#include "program/trial.hpp"

#include "os/child_process.hpp"

#include <framegate/error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace framegate {

// As CBOR, whose strings may hold any bytes.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Argument, kind, bytes, size, extent)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrialMemory, content, width, height, channel, read_back)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrialLaunch, memory, arguments, global, group)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrialRequest, device, source, options, launch, wants_binary)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrialResult, end, log, binary, outputs)

namespace {

std::string cbor(const nlohmann::json& value) {
    std::string bytes;
    nlohmann::json::to_cbor(value, bytes);
    return bytes;
}

} // namespace

std::string driver_identity(const DeviceInfo& info) {
    return fmt::format("{}\n{}\n{}\n{}", info.platform, info.name, info.driver_version, info.opencl_version);
}

TrialRequest decode_request(std::string_view bytes) {
    return nlohmann::json::from_cbor(bytes).get<TrialRequest>();
}

std::string encode(const TrialResult& result) {
    return step_done + cbor(result);
}

TrialResult run_trial(const std::filesystem::path& helper, const TrialRequest& request, double seconds) {
    using enum TrialResult::End;
    ChildResult child;
    try {
        child = run_child(helper, {}, cbor(request), std::chrono::duration<double>(seconds));
    } catch (const Error& error) {
        return {inconclusive, error.what(), {}, {}};
    }
    const std::size_t done = child.out.find(step_done);
    if (done != std::string::npos) {
        const auto reply =
            nlohmann::json::from_cbor(std::string_view(child.out).substr(done + 1), true, false);
        if (!reply.is_discarded())
            return reply.get<TrialResult>();
    }
    const bool killed =
        !child.timed_out && (child.signal == SIGKILL || child.signal == SIGTERM || child.signal == SIGINT);
    const char* step = child.out.empty()                   ? "starting the trial"
                       : child.out.back() == step_building ? "the trial build"
                                                           : "the trial run";
    return {killed || child.out.empty() || done != std::string::npos ? inconclusive : failed,
            fmt::format("{} {}", step, child.describe()),
            {},
            {}};
}

} // namespace framegate
