// The one exception type that the library throws.
#pragma once

#include <framegate/report.hpp>

#include <memory>
#include <stdexcept>
#include <string>

namespace framegate {

enum class ErrorCode {
    invalid_argument = 1, ///< The caller asked for something impossible.
    not_found,            ///< No such effect or file.
    bad_file,             ///< An effect, parameter or quirk file is malformed, or a plugin's is.
    bad_plugin,           ///< A native plugin cannot be loaded.
    plugin_failed,        ///< A native plugin refused a frame.
    build_failed,         ///< An effect's OpenCL C has an error.
    no_device,            ///< No OpenCL device matches.
    device_failed,        ///< Every route failed.
    cancelled,
    system, ///< The operating system refused: no memory, no disk, no process.
};

/// `what()` names the thing, the cause and, where there is one, the way out.
class FRAMEGATE_API Error : public std::runtime_error {
public:
    Error(ErrorCode code, const std::string& message, std::vector<Fault> faults = {})
        : std::runtime_error(message), code_(code),
          faults_(std::make_shared<std::vector<Fault>>(std::move(faults))) {}
    [[nodiscard]] ErrorCode code() const noexcept { return code_; }
    /// With `build_failed`, each error that the message lists, as data.
    [[nodiscard]] const std::vector<Fault>& faults() const noexcept { return *faults_; }

private:
    ErrorCode code_;
    std::shared_ptr<const std::vector<Fault>> faults_;
};

} // namespace framegate
