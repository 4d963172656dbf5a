// Where things are on this machine, and what the environment says.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace framegate {

/// Nothing if the variable is unset or empty.
std::optional<std::string> environment(const char* name);
/// A variable that lists paths, as `PATH` does.
std::vector<std::filesystem::path> environment_paths(const char* name);

/// Framegate's folders under the XDG base folders. Empty if the user has no home.
std::filesystem::path user_cache_folder();
std::filesystem::path user_data_folder();
std::filesystem::path user_config_folder();

/// The folder that holds `bin` and `share/framegate`, found from this library's own file, so that a build
/// tree and a moved install both work. Empty if there is none.
std::filesystem::path install_prefix();

} // namespace framegate
