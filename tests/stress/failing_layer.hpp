// What failing_layer.so exports as `failing_layer`.
#pragma once
#include <atomic>

struct FailingLayer {
    std::atomic<long> calls = 0;
    /// The calls that fail, counted from 1.
    std::atomic<long> first = 0;
    std::atomic<long> last = 0;
    std::atomic<int> status = 0;
    std::atomic<const char*> failed = ""; ///< The first one's name.
};
