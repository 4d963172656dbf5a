// What trials and probes have shown of one driver, kept between runs.
#pragma once

#include "os/disk_cache.hpp"

#include <framegate/engine.hpp>

#include <chrono>

namespace framegate {

/// A full disk can crash a compiler too. So a failure lapses: after an hour, or after as long again as it has
/// been seen to last.
class Verdicts {
public:
    using Clock = std::chrono::system_clock;

    Verdicts(const DiskCache& cache, const DeviceInfo& device);

    [[nodiscard]] std::optional<Verdict> find(const std::string& key,
                                              Clock::time_point now = Clock::now()) const;
    void remember(const std::string& key, const Verdict& verdict, Clock::time_point now = Clock::now()) const;
    void forget(const std::string& key) const { cache_->remove(key); }
    [[nodiscard]] std::vector<Verdict> failures() const;

private:
    const DiskCache* cache_;
    std::string driver_;
};

} // namespace framegate
