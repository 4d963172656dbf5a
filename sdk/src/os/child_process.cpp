#include "os/child_process.hpp"

#include "os/fail.hpp"
#include "os/folders.hpp"
#include "os/spawn.hpp"
#include "os/spelling.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <thread>

namespace framegate {
namespace {

/// Each side of a socket sees it close when the other side has gone. That needs no signal handler, which
/// is the app's business, and works from any thread.
constexpr int lifeline = 3;

[[noreturn]] void fail_to_start(int cause) {
    fail(ErrorCode::system, "cannot start a helper: {}", std::generic_category().message(cause));
}

class Descriptor {
public:
    /// Moved clear of the numbers that the child gets, which a daemon may have free.
    explicit Descriptor(int number)
        : number_(number < 0 ? number : fcntl(number, F_DUPFD_CLOEXEC, lifeline + 1)) {
        const int cause = errno;
        if (number >= 0)
            close(number);
        if (number_ < 0)
            fail_to_start(cause);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number_); }
    operator int() const { return number_; }

    [[nodiscard]] std::string contents() const {
        std::string text(std::max<off_t>(lseek(number_, 0, SEEK_END), 0), '\0');
        text.resize(std::max<ssize_t>(pread(number_, text.data(), text.size(), 0), 0));
        return text;
    }

private:
    int number_;
};

pid_t start_helper(const std::filesystem::path& program, std::vector<std::string> arguments,
                   const std::array<int, 4>& descriptors) {
    arguments.insert(arguments.begin(), std::filesystem::absolute(program).string());
    Spawn spawn;
    spawn.set_apart();
    for (int target = 0; target <= lifeline; ++target)
        spawn.hand_over(descriptors.at(target), target);
    spawn.close_from(lifeline + 1);
    const pid_t child = spawn.start(std::move(arguments));
    if (child == 0)
        fail_to_start(errno);
    return child;
}

/// False if the deadline came first.
bool await_hang_up(int socket, std::chrono::duration<double> deadline) {
    const auto end = std::chrono::steady_clock::now() + deadline;
    for (pollfd watched{socket, POLLIN, 0}; watched.revents == 0;) {
        const std::chrono::duration<double, std::milli> left = end - std::chrono::steady_clock::now();
        if (left.count() <= 0)
            return false;
        poll(&watched, 1, static_cast<int>(std::min(left.count(), 1e6)) + 1);
    }
    return true;
}

} // namespace

std::string ChildResult::describe() const {
    const char* name = signal != 0 ? sigabbrev_np(signal) : nullptr;
    const std::string how = timed_out         ? "did not finish in time"
                            : name != nullptr ? fmt::format("was ended by SIG{}", name)
                                              : "ended early";
    const std::string_view all = trimmed(err);
    const std::string_view last = all.substr(all.rfind('\n') + 1).substr(0, 200);
    return last.empty() ? how : fmt::format("{} ({})", how, last);
}

bool is_program(const std::filesystem::path& path) {
    return access(path.c_str(), X_OK) == 0;
}

std::filesystem::path find_helper(std::string_view name) {
    const std::filesystem::path prefix = install_prefix();
    const std::filesystem::path folder =
        environment("FRAMEGATE_HELPER_DIR").value_or(prefix.empty() ? "" : (prefix / "bin").string());
    return !folder.empty() && is_program(folder / name) ? folder / name : "";
}

ChildResult run_child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                      std::string_view input, std::chrono::duration<double> deadline) {
    // Files in memory, not pipes: neither side can block the other, and no SIGPIPE reaches the app.
    const Descriptor in(memfd_create("in", MFD_CLOEXEC));
    const Descriptor out(memfd_create("out", MFD_CLOEXEC));
    const Descriptor err(memfd_create("err", MFD_CLOEXEC));
    std::array<int, 2> ends{};
    if (pwrite(in, input.data(), input.size(), 0) != std::ssize(input) ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        fail_to_start(errno);
    const Descriptor ours(ends[0]);
    const pid_t child = start_helper(program, arguments, {in, out, err, Descriptor(ends[1])});

    ChildResult result;
    result.timed_out = !await_hang_up(ours, deadline);
    kill(-child, SIGKILL);
    int status = 0; // Stays so if the app reaps children itself.
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result.out = out.contents();
    result.err = err.contents();
    return result;
}

void end_with_parent() {
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    if (fcntl(lifeline, F_SETFD, FD_CLOEXEC) != 0 || getpgrp() != getpid())
        return; // Started by hand.
    std::thread([] {
        while (!await_hang_up(lifeline, std::chrono::hours(1)))
            continue;
        kill(0, SIGKILL);
    }).detach();
}

} // namespace framegate
