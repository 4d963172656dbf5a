#include "program/verdicts.hpp"

#include "program/trial.hpp"

namespace framegate {
namespace {

/// An entry is the driver's digest, the subject, a line break, and the failure.
std::optional<Verdict> decode(std::string_view entry, std::string_view driver) {
    const std::size_t end = entry.find('\n');
    if (!entry.starts_with(driver) || end == std::string_view::npos)
        return std::nullopt;
    return Verdict{std::string(entry.substr(driver.size(), end - driver.size())),
                   std::string(entry.substr(end + 1))};
}

} // namespace

Verdicts::Verdicts(const DiskCache& cache, const DeviceInfo& device)
    : cache_(&cache), driver_(digest({driver_identity(device)})) {}

std::optional<Verdict> Verdicts::find(const std::string& key) const {
    return decode(cache_->get(key).value_or(""), driver_);
}

void Verdicts::remember(const std::string& key, const Verdict& verdict) const {
    cache_->put(key, driver_ + verdict.subject + '\n' + verdict.failure);
}

std::vector<Verdict> Verdicts::failures() const {
    std::vector<Verdict> all;
    for (const std::string& key : cache_->keys())
        if (auto verdict = find(key); verdict && !verdict->failure.empty())
            all.push_back(std::move(*verdict));
    std::sort(all.begin(), all.end(),
              [](const Verdict& a, const Verdict& b) { return a.subject < b.subject; });
    return all;
}

} // namespace framegate
