#include "cli/interruption.hpp"

#include "media/pending_file.hpp"

#include <unistd.h>

#include <csignal>
#include <thread>

namespace host_sim {

void handle_interruptions() {
    // Blocked and waited for, not handled: OpenCL compilers install handlers of their own.
    sigset_t endings;
    sigemptyset(&endings);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction inherited {};
        sigaction(signal, nullptr, &inherited);
        if (signal != SIGHUP || inherited.sa_handler != SIG_IGN) // nohup
            sigaddset(&endings, signal);
    }
    sigset_t blocked = endings;
    sigaddset(&blocked, SIGPIPE);
    sigaddset(&blocked, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &blocked, nullptr);

    std::thread([endings] {
        int signal = 0;
        sigwait(&endings, &signal);
        PendingFile::remove_all();
        std::fputs("\nhost_sim: interrupted; no unfinished file was kept\n", stderr);
        _exit(1);
    }).detach();
}

} // namespace host_sim
