#include "media/pending_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <mutex>
#include <set>

namespace host_sim {
namespace {

/// A signal concerns the whole process, so this is the one thing that is global.
struct Temporaries {
    std::mutex mutex;
    std::set<fs::path> paths;
    std::set<void (*)()> others;
    unsigned made = 0;
};

Temporaries& temporaries() {
    static Temporaries all;
    return all;
}

} // namespace

PendingFile::PendingFile(const fs::path& target)
    : target_(fs::weakly_canonical(fs::absolute(target))), path_(target_) {
    if (fs::is_directory(target_))
        refuse("{} is a folder", target.string());
    if (fs::exists(target_) && !fs::is_regular_file(target_))
        return;
    const std::lock_guard lock(temporaries().mutex);
    int descriptor = -1;
    do {
        path_.replace_filename(fmt::format(".{}.{}-{}.part", target_.filename().string().substr(0, 200),
                                           getpid(), temporaries().made++));
        descriptor = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (descriptor < 0 && errno == EEXIST);
    if (descriptor < 0)
        give_up("{}: cannot write it: {}", target.string(), last_system_error());
    close(descriptor);
    temporaries().paths.insert(path_);
}

PendingFile::~PendingFile() {
    const std::lock_guard lock(temporaries().mutex);
    if (temporaries().paths.erase(path_) != 0)
        unlink(path_.c_str());
}

void PendingFile::commit() {
    if (path_ != target_ && rename(path_.c_str(), target_.c_str()) != 0)
        give_up("{}: cannot write it: {}", target_.string(), last_system_error());
}

void PendingFile::remove_all() {
    temporaries().mutex.lock(); // For good: no further file may be begun.
    for (const fs::path& path : temporaries().paths)
        unlink(path.c_str());
    for (const auto remove : temporaries().others)
        remove();
}

void PendingFile::remove_too(void (*remove)()) {
    const std::lock_guard lock(temporaries().mutex);
    temporaries().others.insert(remove);
}

void write_text_file(const fs::path& target, std::string_view text) {
    if (target == "-") {
        fmt::print("{}", text);
        return;
    }
    PendingFile file(target);
    std::ofstream stream(file.path(), std::ios::binary);
    stream << text;
    stream.close();
    if (!stream)
        give_up("{}: cannot write it: {}", target.string(), last_system_error());
    file.commit();
}

} // namespace host_sim
