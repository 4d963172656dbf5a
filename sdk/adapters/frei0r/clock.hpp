// From the times that frei0r hosts pass to a time and a frame number. frei0r tells no rate.
#pragma once

#include <framegate/chain.hpp>

#include <algorithm>
#include <climits>
#include <cmath>

namespace framegate::adapters {

class FrameClock {
public:
    /// A time that cannot be meant, as FFmpeg passes at some widths, counts as one frame after the last.
    FrameContext tick(double seconds) {
        constexpr double longest_clip = 1e7;
        FrameContext now = last_.value_or(FrameContext());
        if (!(std::abs(seconds) < longest_clip))
            seconds = last_ ? now.time + now.frame_duration : 0;

        const double step = seconds - now.time;
        const auto is_about = [&](double duration) { return std::abs(step - duration) < duration / 4; };
        // The shortest step so far is the frame's duration. Times may be rounded, so a steady clip is
        // counted.
        const bool steady = measured_ && is_about(now.frame_duration);
        if (last_ && !steady && step > 1.0 / 250 && step < (measured_ ? now.frame_duration : 0.21)) {
            now.frame_duration = step;
            measured_ = true;
        }
        if (!last_ || step != 0)
            now.index = steady ? now.index + 1
                               : static_cast<int>(std::clamp<double>(std::round(seconds / now.frame_duration),
                                                                     INT_MIN / 2, INT_MAX / 2));
        now.time = seconds;
        last_ = now;
        return now;
    }

private:
    std::optional<FrameContext> last_;
    bool measured_ = false;
};

} // namespace framegate::adapters
