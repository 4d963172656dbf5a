#include "sweep/worker_process.hpp"

#include "media/install.hpp"
#include "os/spawn.hpp"

#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace host_sim {
namespace {

constexpr int fence_descriptor = 4;

Words worker_environment(const Briefing& briefing, bool fenced) {
    // PoCL would step over a plugin's division by zero.
    Words variables{"POCL_SIGFPE_HANDLER=0"};
    if (const auto budget = briefing.route.loop_budget)
        variables.push_back(fmt::format("FRAMEGATE_LOOP_BUDGET={}", *budget));
    const char* preloaded = std::getenv("LD_PRELOAD");
    if (fenced) // By descriptor, since LD_PRELOAD cannot hold a path with a space.
        variables.push_back(fmt::format("LD_PRELOAD=/proc/self/fd/{} {}", fence_descriptor,
                                        preloaded != nullptr ? preloaded : ""));
    const std::size_t own = variables.size();
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string_view name(*variable, std::strcspn(*variable, "=") + 1);
        if (std::none_of(variables.begin(), variables.begin() + static_cast<std::ptrdiff_t>(own),
                         [&](const std::string& set) { return set.starts_with(name); }))
            variables.emplace_back(*variable);
    }
    return variables;
}

} // namespace

WorkerProcess::WorkerProcess(const Briefing& briefing) {
    const fs::path fence = own_prefix() / "lib/framegate/framegate-fence.so";
    const bool fenced = fs::exists(fence);
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        give_up("cannot start a worker: {}", last_system_error());
    socket_ = ends[0];
    output_ = memfd_create("output", MFD_CLOEXEC);

    Spawn spawn;
    spawn.set_apart();
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        spawn.hand_over(briefing.route.verbose ? STDERR_FILENO : output_, stream);
    spawn.hand_over(ends[1], worker_socket);
    spawn.open_for_reading("/dev/null", STDIN_FILENO);
    if (fenced)
        spawn.open_for_reading(fence.c_str(), fence_descriptor);
    process_ = spawn.start({own_program().replace_filename("framegate-worker")},
                           worker_environment(briefing, fenced));
    const std::string failure = process_ == 0 ? last_system_error() : "";
    close(ends[1]);
    if (!failure.empty()) {
        close(socket_);
        close(output_);
        give_up("cannot start a worker: {}", failure);
    }
    send(socket_, briefing);
}

WorkerProcess::~WorkerProcess() {
    end();
    close(socket_);
    close(output_);
}

WorkerProcess::Ending WorkerProcess::end() {
    if (process_ == 0)
        return {};
    kill(-process_, SIGKILL);
    int status = 0;
    waitpid(std::exchange(process_, 0), &status, 0);
    const char* signal = WIFSIGNALED(status) ? sigabbrev_np(WTERMSIG(status)) : nullptr;

    std::string tail(300, '\0');
    const off_t from = std::max<off_t>(lseek(output_, 0, SEEK_END) - std::ssize(tail), 0);
    tail.resize(std::max<ssize_t>(pread(output_, tail.data(), tail.size(), from), 0));
    tail.erase(tail.find_last_not_of(" \n") + 1);
    return {signal != nullptr ? fmt::format("SIG{}", signal) : fmt::format("exit {}", WEXITSTATUS(status)),
            tail.substr(tail.rfind('\n') + 1)};
}

} // namespace host_sim
