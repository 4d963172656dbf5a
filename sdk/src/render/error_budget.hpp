// What failures at run time have taught about one device. Any thread may call anything.
#pragma once

#include <framegate/frame.hpp>

#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace framegate {

class ErrorBudget {
public:
    /// A route that has failed this often is not tried again by this engine.
    static constexpr int failures_allowed = 3;

    void charge(const std::string& route, const std::string& reason) {
        const std::lock_guard lock(mutex_);
        auto& [count, first_reason] = failures_[route];
        if (count++ == 0)
            first_reason = reason;
    }

    /// Why the route is closed, if it is. `name` is called only if some route has failed.
    template <class Name>
    [[nodiscard]] std::optional<std::string> closed(Name name) const {
        const std::lock_guard lock(mutex_);
        const auto found = failures_.empty() ? failures_.end() : failures_.find(name());
        return found != failures_.end() && found->second.first >= failures_allowed
                   ? std::optional(found->second.second)
                   : std::nullopt;
    }

private:
    mutable std::mutex mutex_;
    std::map<std::string, std::pair<int, std::string>> failures_;
};

} // namespace framegate
