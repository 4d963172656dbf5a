// A progress bar on standard error, drawn only if that is a terminal.
#pragma once

#include <chrono>

namespace host_sim {

class Progress {
public:
    /// A `total` of 0 is unknown.
    Progress(int total, bool wanted, const char* rate_unit = "fps");
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    /// Rubs the bar out.
    ~Progress();

    void show(int done);
    [[nodiscard]] double seconds() const;

private:
    int total_;
    bool visible_;
    const char* rate_unit_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    double last_drawn_ = -1;
};

} // namespace host_sim
