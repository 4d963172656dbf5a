#include "render/engine_state.hpp"

#include "device/discovery.hpp"
#include "os/fail.hpp"
#include "os/folders.hpp"

#include <charconv>

namespace framegate {
namespace {

enum class Switch { off, on, zero, one };
constexpr Names<4> names(Switch) {
    return {"off", "on", "0", "1"};
}

template <class T>
T parse_variable(const std::string& text) {
    if constexpr (std::is_same_v<T, bool>) {
        return static_cast<int>(parse<Switch>(text)) % 2 == 1;
    } else if constexpr (std::is_arithmetic_v<T>) {
        T number{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc() || end != text.data() + text.size() || !(number >= 0))
            fail(ErrorCode::invalid_argument, "\"{}\" is not a number from 0", text);
        return number;
    } else {
        return parse<T>(text);
    }
}

template <class T>
void from_environment(std::optional<T>& option, const char* variable) {
    const auto text = environment(variable);
    if (option || !text)
        return;
    try {
        option = parse_variable<T>(*text);
    } catch (const Error& error) {
        fail(ErrorCode::invalid_argument, "{}: {}", variable, error.what());
    }
}

EngineOptions completed(EngineOptions options) {
    if (options.device.empty())
        options.device = environment("FRAMEGATE_DEVICE").value_or("");
    if (options.cache_folder.empty())
        options.cache_folder = environment("FRAMEGATE_CACHE_DIR").value_or(user_cache_folder().string());
    from_environment(options.storage, "FRAMEGATE_STORAGE");
    from_environment(options.checks, "FRAMEGATE_CHECKS");
    from_environment(options.fuse, "FRAMEGATE_FUSE");
    from_environment(options.cache_megabytes, "FRAMEGATE_CACHE_MB");
    return options;
}

DiskCache open_cache(const EngineOptions& options) {
    const std::uintmax_t megabytes =
        options.cache_folder.empty() ? 0 : std::max(options.cache_megabytes.value_or(256), 0);
    return {options.cache_folder / "programs", megabytes << 20};
}

} // namespace

EngineState::EngineState(const EngineOptions& given)
    : options(completed(given)), log(options.log), cache(open_cache(options)) {
    cl::CommandQueue queue;
    if (options.queue != nullptr) {
        queue = cl::CommandQueue(options.queue, true);
        if ((queue.getInfo<CL_QUEUE_PROPERTIES>() & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0)
            fail(ErrorCode::invalid_argument,
                 "the engine needs an in-order queue; make one on the same context");
    }
    const DeviceInfo info = queue() != nullptr ? describe_device(queue.getInfo<CL_QUEUE_DEVICE>())
                                               : matching_devices(options.device).front();
    targets.emplace_back(std::make_shared<Device>(info, stated_policy(info), queue), cache, log);
    log(LogLevel::info, "using {}", full_name(info));
}

} // namespace framegate
