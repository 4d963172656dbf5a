// Copying frames in host memory. One core cannot keep up with a PCIe link, so large copies are shared.
#pragma once

#include <framegate/frame.hpp>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace framegate {

/// Any number of threads may copy at once. Workers start with the first large copy.
class RowCopier {
public:
    RowCopier() = default;
    RowCopier(const RowCopier&) = delete;
    RowCopier& operator=(const RowCopier&) = delete;
    ~RowCopier();

    /// The views have one size and format, and do not overlap.
    void copy(const ConstFrameView& from, const FrameView& to);

private:
    struct Band {
        ConstFrameView from;
        FrameView to;
        int* remaining;
    };
    void copy_next_band(std::unique_lock<std::mutex>& lock);
    void work();

    std::mutex mutex_;
    std::condition_variable queued_;
    std::condition_variable finished_;
    std::deque<Band> bands_;
    bool stopping_ = false;
    std::vector<std::thread> workers_;
};

} // namespace framegate
