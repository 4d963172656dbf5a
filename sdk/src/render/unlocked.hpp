// Letting other threads in for a while.
#pragma once

#include <mutex>

namespace framegate {

class Unlocked {
public:
    explicit Unlocked(std::unique_lock<std::mutex>& held) : held_(&held) { held.unlock(); }
    Unlocked(const Unlocked&) = delete;
    Unlocked& operator=(const Unlocked&) = delete;
    ~Unlocked() { held_->lock(); }

private:
    std::unique_lock<std::mutex>* held_;
};

} // namespace framegate
