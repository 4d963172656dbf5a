#include "plan/filter_steps.hpp"

#include "frame/geometry.hpp"
#include "plan/stage_shape.hpp"

namespace framegate {

int FilterAxis::taps() const {
    const int lobes = filter == Filter::lanczos ? 3 : filter == Filter::bicubic ? 2 : 1;
    return filter == Filter::nearest
               ? 1
               : divide_up(filter == Filter::area ? from + to : 2 * lobes * std::max(from, to), to);
}

bool FilterAxis::fits_a_group() const {
    constexpr int most_ratio = 16;
    return from <= most_ratio * to;
}

int FilterAxis::made_by_a_group() const {
    return (both_axes_group - taps() - 1) * to / from + 1;
}

} // namespace framegate
