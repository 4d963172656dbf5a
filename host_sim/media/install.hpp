// Where host_sim's parts are.
#pragma once
#include <filesystem>

namespace host_sim {

inline std::filesystem::path own_program() {
    return std::filesystem::canonical("/proc/self/exe");
}
/// The folder that holds its `bin`.
inline std::filesystem::path own_prefix() {
    return own_program().parent_path().parent_path();
}

} // namespace host_sim
