// Copying frames in host memory. One core cannot keep up with a PCIe link, so large copies are shared.
#pragma once

#include <framegate/frame.hpp>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace framegate {

/// Any number of threads may copy at once. Workers start with the first large copy.
class RowCopier {
public:
    /// A copy that is under way. Its destructor helps with it, and returns when it is done.
    class Copying {
    public:
        /// The views have one size and format, and do not overlap.
        Copying(RowCopier& copier, const ConstFrameView& from, const FrameView& to);
        Copying(const Copying&) = delete;
        Copying& operator=(const Copying&) = delete;
        ~Copying();

    private:
        RowCopier& copier_;
        std::atomic<std::size_t> remaining_ = 0;
    };

    RowCopier() = default;
    RowCopier(const RowCopier&) = delete;
    RowCopier& operator=(const RowCopier&) = delete;
    ~RowCopier();

    void copy(const ConstFrameView& from, const FrameView& to) { const Copying copying(*this, from, to); }

private:
    struct Band {
        ConstFrameView from;
        FrameView to;
        std::atomic<std::size_t>* remaining;
    };
    void start_workers();
    void copy_next_band(std::unique_lock<std::mutex>& lock);
    void work();

    std::mutex mutex_;
    std::condition_variable queued_;
    std::condition_variable finished_;
    std::deque<Band> bands_;
    std::atomic<bool> has_bands_ = false; ///< For a look without the lock.
    bool stopping_ = false;
    std::vector<std::thread> workers_;
};

} // namespace framegate
