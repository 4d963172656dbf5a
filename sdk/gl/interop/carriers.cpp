#include "gl/interop/carriers.hpp"

namespace framegate::gl {

void Carriers::next_frame() {
    constexpr std::uint64_t idle_frames = 8; // Enough for a few viewers of different sizes that take turns.
    ++frame_;
    std::erase_if(pool_, [&](const Entry& entry) { return entry.last_used + idle_frames < frame_; });
}

void Carriers::clear() {
    pool_.clear();
    for (auto& [name, entry] : kept_)
        entry = {};
}

Carrier& Carriers::take(TextureTransfer& transfer, const Level& level, Use use, bool apart) {
    if (const auto kept = kept_.find(level.name); kept != kept_.end() && !apart) {
        Entry& entry = kept->second;
        if (entry.transfer != &transfer || entry.level != level) {
            entry = {};
            entry = {&transfer, level, use, transfer.share(level)};
        }
        if (entry.carrier)
            return *entry.carrier;
    }
    auto found = std::find_if(pool_.begin(), pool_.end(), [&](const Entry& entry) {
        return entry.last_used != frame_ && entry.transfer == &transfer && entry.use == use &&
               entry.level.size == level.size && entry.level.format == level.format;
    });
    if (found == pool_.end())
        found = pool_.insert(found, {&transfer, level, use, transfer.make_carrier(level, use)});
    found->last_used = frame_;
    return *found->carrier;
}

} // namespace framegate::gl
