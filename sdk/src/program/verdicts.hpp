// What trials and probes have shown of one driver, kept between runs.
#pragma once

#include "os/disk_cache.hpp"

#include <framegate/engine.hpp>

namespace framegate {

class Verdicts {
public:
    Verdicts(const DiskCache& cache, const DeviceInfo& device);

    [[nodiscard]] std::optional<Verdict> find(const std::string& key) const;
    void remember(const std::string& key, const Verdict& verdict) const;
    [[nodiscard]] std::vector<Verdict> failures() const;

private:
    const DiskCache* cache_;
    std::string driver_;
};

} // namespace framegate
