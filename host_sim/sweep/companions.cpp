#include "sweep/companions.hpp"

namespace host_sim {
namespace {

Case retuned(Case each, const std::vector<Knob>& knobs) {
    for (const Knob& knob : knobs)
        if (each.settings.erase(knob.name) == 0)
            each.settings[knob.name] = knob.values.back();
    return each;
}

Case reframed(Case each) {
    for (const auto& [factor, level] :
         {std::pair(Factor::aspect, "4:3"), {Factor::scale, "1/2"}, {Factor::field, "upper-first"}})
        if (each.levels.erase(factor) == 0)
            each.set(factor, level);
    return each;
}

} // namespace

std::vector<Case> companions(const Case& own, const std::vector<Knob>& knobs) {
    const Conditions conditions(own);
    const auto changed = [&](Size size, int frames_on) {
        Case other{size, own.levels, own.settings};
        other.levels.erase(Factor::sequence);
        other.levels.erase(Factor::other);
        other.set(Factor::frame, std::to_string(conditions.context.index + frames_on));
        return other;
    };
    switch (conditions.history) {
    case History::resize: return {changed(conditions.other, 0)};
    case History::resize_back: return {changed(own.size, 0), changed(conditions.other, 0)};
    case History::shuffle: return {changed(own.size, 7), changed(own.size, 1)};
    case History::retune: return {retuned(changed(own.size, 0), knobs)};
    case History::reframe: return {reframed(changed(own.size, 0))};
    case History::threads: return {retuned(changed(conditions.other, 3), knobs)};
    default: return {};
    }
}

} // namespace host_sim
