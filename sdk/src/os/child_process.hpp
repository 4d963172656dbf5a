// Helper programs, run to their end with a deadline.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

namespace framegate {

struct ChildResult {
    bool timed_out = false;
    int signal = 0; ///< The one that ended it, if any.
    std::string out;
    std::string err;

    /// "was ended by SIGSEGV", with the last line that it printed.
    [[nodiscard]] std::string describe() const;
};

bool is_program(const std::filesystem::path& path);

/// In the install's `bin`, or in `FRAMEGATE_HELPER_DIR`. Empty if it is not there.
std::filesystem::path find_helper(std::string_view name);

/// When this returns, nothing of the child's process group is left. Throws `system` if it cannot be started.
ChildResult run_child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                      std::string_view input, std::chrono::duration<double> deadline);

/// For the child: ends its process group as soon as the parent has gone, however that went.
void end_with_parent();

} // namespace framegate
