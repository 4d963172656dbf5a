#include "program/verdicts.hpp"

#include "program/trial.hpp"

#include <nlohmann/json.hpp>

namespace framegate {
namespace {

constexpr std::time_t shortest_hold = 3600;

struct VerdictEntry {
    std::string driver, subject, failure;
    std::time_t first_seen = 0, last_seen = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VerdictEntry, driver, subject, failure, first_seen, last_seen)

std::optional<VerdictEntry> read_entry(const DiskCache& cache, const std::string& key,
                                       const std::string& driver) {
    const auto stored = nlohmann::json::from_cbor(cache.get(key).value_or(""), true, false);
    return stored.is_object() && stored.at("driver") == driver ? std::optional(stored.get<VerdictEntry>())
                                                               : std::nullopt;
}

} // namespace

Verdicts::Verdicts(const DiskCache& cache, const DeviceInfo& device)
    : cache_(&cache), driver_(digest({driver_identity(device)})) {}

std::optional<Verdict> Verdicts::find(const std::string& key, Clock::time_point now) const {
    const std::optional<VerdictEntry> entry = read_entry(*cache_, key, driver_);
    if (!entry)
        return std::nullopt;
    const std::time_t hold = std::max(shortest_hold, entry->last_seen - entry->first_seen);
    if (!entry->failure.empty() && Clock::to_time_t(now) > entry->last_seen + hold)
        return std::nullopt;
    return Verdict{entry->subject, entry->failure};
}

void Verdicts::remember(const std::string& key, const Verdict& verdict, Clock::time_point now) const {
    const std::time_t seen = Clock::to_time_t(now);
    const std::optional<VerdictEntry> earlier = read_entry(*cache_, key, driver_);
    const std::time_t first_seen = earlier && !earlier->failure.empty() ? earlier->first_seen : seen;
    std::string bytes;
    nlohmann::json::to_cbor(VerdictEntry{driver_, verdict.subject, verdict.failure, first_seen, seen}, bytes);
    cache_->put(key, bytes);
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
