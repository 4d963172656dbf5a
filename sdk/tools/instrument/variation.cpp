#include "variation.hpp"

#include <algorithm>
#include <numeric>

namespace framegate::instrument {
namespace {

constexpr std::int64_t max_tracked = std::int64_t{1} << 24;

bool is_small(std::int64_t value) {
    return value > -max_tracked && value < max_tracked;
}

Lane combined(const Lane& a, std::int64_t times_a, const Lane& b, std::int64_t times_b) {
    Lane sum{a.wild || b.wild || !is_small(times_a) || !is_small(times_b)};
    for (std::size_t axis = 0; axis < 3 && !sum.wild; ++axis) {
        sum.slope.at(axis) = a.slope.at(axis) * times_a + b.slope.at(axis) * times_b;
        sum.wild = !is_small(sum.slope.at(axis));
    }
    if (!sum.wild && is_small(a.base) && is_small(b.base) && is_small(a.period) && is_small(b.period)) {
        sum.base = a.base * times_a + b.base * times_b;
        sum.period = std::gcd(a.period * times_a, b.period * times_b);
    }
    return sum.wild ? Lane{true} : sum;
}

/// Whether a whole group is on one side of 0, as `id + 128 * n - 512` is in groups of 128.
bool keeps_its_sign(const Lane& difference, const std::array<std::int64_t, 3>& group) {
    std::int64_t lowest = difference.base;
    std::int64_t spread = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::int64_t slope = difference.slope.at(axis);
        if (slope != 0 && group.at(axis) == 0)
            return false;
        lowest += std::min<std::int64_t>(slope, 0) * (group.at(axis) - 1);
        spread += std::abs(slope) * (group.at(axis) - 1);
    }
    const std::int64_t period = difference.period;
    const std::int64_t room = period == 0 ? -1 - lowest : ((-1 - lowest) % period + period) % period;
    return !difference.wild && (room < 0 || room >= spread);
}

Lane joined(const Lane& a, const Lane& b) {
    if (a == b)
        return a;
    Lane both{a.wild || b.wild || a.slope != b.slope};
    if (!both.wild)
        both.slope = a.slope;
    if (!both.wild && is_small(a.base) && is_small(b.base)) {
        both.period = std::gcd(std::gcd(a.period, b.period), a.base - b.base);
        both.base = both.period == 0 ? a.base : (a.base % both.period + both.period) % both.period;
    }
    return both;
}

Lane apply(Operation operation, const Lane& a, const Lane& b, const std::array<std::int64_t, 3>& group) {
    using enum Operation;
    if (operation == add || operation == subtract)
        return combined(a, 1, b, operation == add ? 1 : -1);
    if (operation == multiply && a.constant && is_small(*a.constant))
        return combined(b, *a.constant, {}, 0);
    if (operation == multiply && b.constant && is_small(*b.constant))
        return combined(a, *b.constant, {}, 0);
    if (a.uniform() && b.uniform())
        return {};
    if (operation == below || operation == at_most) {
        Lane difference = combined(a, 1, b, -1);
        difference.base -= operation == at_most ? 1 : 0;
        return {!keeps_its_sign(difference, group)};
    }
    if (a.id_axis < 0)
        return {true};

    // An id divided by whole groups tells the group, as in `get_global_id(0) / get_local_size(0)`.
    const std::int64_t given = b.constant && is_small(*b.constant) ? *b.constant : 0;
    const std::int64_t step = operation == shift_right
                                  ? std::int64_t{1} << std::clamp<std::int64_t>(given, 0, 24)
                              : operation == mask ? given & -given
                                                  : given;
    const std::int64_t side = group.at(a.id_axis);
    const bool whole_groups = (b.size_axis == a.id_axis && (operation == divide || operation == remainder)) ||
                              (side != 0 && step != 0 && step % side == 0);
    if (!whole_groups || operation == other || operation == multiply)
        return {true};
    return operation == remainder ? Lane{false, a.slope} : Lane{};
}

template <class Combine>
Variation each_part(const Variation& a, const Variation& b, Combine combine) {
    Variation result{combine(a.lane, b.lane), {}, a.targets};
    result.targets.insert(b.targets.begin(), b.targets.end());
    for (std::size_t i = 0; i < std::max(a.parts.size(), b.parts.size()); ++i)
        result.parts.push_back(each_part(a.part(i), b.part(i), combine));
    return result;
}

} // namespace

bool Variation::uniform() const {
    return parts.empty() ? lane.uniform()
                         : std::all_of(parts.begin(), parts.end(),
                                       [](const Variation& each) { return each.uniform(); });
}

Variation join(const Variation& a, const Variation& b) {
    return each_part(a, b, joined);
}

Variation apply(Operation operation, const Variation& a, const Variation& b,
                const std::array<std::int64_t, 3>& group) {
    return each_part(a, b, [&](const Lane& x, const Lane& y) { return apply(operation, x, y, group); });
}

} // namespace framegate::instrument
