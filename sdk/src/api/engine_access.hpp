// What framegate::gl needs of an engine beyond the public API. It is exported for that library alone, which
// is built and shipped with this one.
#pragma once

#include "device/opencl.hpp"
#include "quirks/policy.hpp"

#include <framegate/chain.hpp>

namespace framegate::detail {

class FRAMEGATE_API EngineAccess {
public:
    /// A new engine, whose quirks are those for this GL context.
    EngineAccess(const EngineOptions& options, const std::string& gl_renderer,
                 const std::string& window_system)
        : engine_(options, gl_renderer, window_system) {}

    [[nodiscard]] const Engine& engine() const { return engine_; }
    /// With what the environment adds.
    [[nodiscard]] const EngineOptions& options() const;
    [[nodiscard]] const Policy& policy() const;
    void log(LogLevel level, const std::string& message) const;

    /// Makes the first device work on this queue. Call it before anything renders or allocates.
    void adopt(const cl::CommandQueue& queue) const;

    /// Runs a helper on the first device, or recalls what it said. The helper gets the device's position and
    /// then `arguments`; it prints `probe_begun`, and then a line with its failure, which is empty if it
    /// passed. Gives that failure, or nothing if the helper is missing or switched off.
    [[nodiscard]] std::optional<std::string> probe(std::string_view helper, const std::string& subject,
                                                   const std::vector<std::string>& arguments) const;
    static constexpr char probe_begun = '>';

    [[nodiscard]] bool made(const Chain& chain) const;
    /// Waits for the device, and says whether `wait` can do without another launch.
    static bool settles(const Job& job);

private:
    Engine engine_;
};

/// For a helper: it ends as soon as its parent has gone.
FRAMEGATE_API void become_helper();

} // namespace framegate::detail
