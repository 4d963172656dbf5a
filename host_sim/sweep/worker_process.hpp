// One framegate-worker, as its parent sees it.
#pragma once

#include "sweep/protocol.hpp"

#include <chrono>

namespace host_sim {

class WorkerProcess {
public:
    /// Returns at once. It gets the allocator in fence/, where that is built.
    explicit WorkerProcess(const Briefing& briefing);
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;
    ~WorkerProcess();

    [[nodiscard]] int socket() const { return socket_; }

    struct Ending {
        std::string signal; ///< "SIGSEGV", or "exit 3".
        std::string last_words;
    };
    /// Kills what is left of it.
    Ending end();

private:
    int socket_ = -1;
    int output_ = -1;
    int process_ = 0;
};

} // namespace host_sim
