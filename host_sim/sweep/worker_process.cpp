#include "sweep/worker_process.hpp"

#include "hosts/install.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace host_sim {
namespace {

constexpr int fence_descriptor = 4;

std::vector<char*> pointers(Words& words) {
    std::vector<char*> all(words.size() + 1);
    std::transform(words.begin(), words.end(), all.begin(), [](std::string& word) { return word.data(); });
    return all;
}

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

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_adddup2(&actions, briefing.route.verbose ? STDERR_FILENO : output_, stream);
    posix_spawn_file_actions_adddup2(&actions, ends[1], worker_socket);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (fenced)
        posix_spawn_file_actions_addopen(&actions, fence_descriptor, fence.c_str(), O_RDONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    Words arguments{(own_program().parent_path() / "framegate-worker").string()};
    Words variables = worker_environment(briefing, fenced);
    errno = posix_spawn(&process_, arguments[0].c_str(), &actions, &attributes, pointers(arguments).data(),
                        pointers(variables).data());
    const std::string failure = errno != 0 ? last_system_error() : "";
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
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
