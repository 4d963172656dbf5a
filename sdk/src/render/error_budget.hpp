// What failures at run time have taught about one device. Any thread may call anything.
#pragma once

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace framegate {

/// A route that has failed three times sits out some frames, and twice as many after each further failure.
class ErrorBudget {
public:
    void charge(const std::string& route, const std::string& reason) {
        const std::lock_guard lock(mutex_);
        Record& record = records_.try_emplace(route, Record{reason}).first->second;
        record.frames_since = 0;
        if (++record.failures >= failures_allowed)
            record.rest = std::clamp(2 * record.rest, first_rest, longest_rest);
    }

    /// Counts a frame, and says why the route is closed to it, if it is. `name` is called only if some route
    /// has failed.
    template <class Name>
    [[nodiscard]] std::optional<std::string> closed(Name name) {
        const std::lock_guard lock(mutex_);
        const auto found = records_.empty() ? records_.end() : records_.find(name());
        if (found == records_.end())
            return std::nullopt;
        Record& record = found->second;
        if (++record.frames_since <= record.rest)
            return record.first_reason;
        if (record.frames_since > record.rest + frames_to_forget)
            records_.erase(found);
        return std::nullopt;
    }

private:
    static constexpr int failures_allowed = 3;
    static constexpr int first_rest = 100;
    static constexpr int longest_rest = 100000;
    static constexpr int frames_to_forget = 1000;

    struct Record {
        std::string first_reason;
        int failures = 0;
        int frames_since = 0;
        int rest = 0;
    };
    std::mutex mutex_;
    std::map<std::string, Record> records_;
};

} // namespace framegate
