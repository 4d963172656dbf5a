// Kernels with known answers, for the faults that no rule knows of.
#pragma once

#include "program/trial.hpp"

namespace framegate {

/// The first four are in the order of `Channel`.
enum class Probe { rgba8_images, rgba16_images, rgba16f_images, rgba32f_images, half_loads, local_memory };
constexpr Names<6> names(Probe) {
    return {"rgba8 images",   "rgba16 images", "rgba16f images",
            "rgba32f images", "half loads",    "local memory"};
}

constexpr Probe image_probe(Channel channel) {
    return static_cast<Probe>(channel);
}
constexpr bool probes_images(Probe probe) {
    return probe < Probe::half_loads;
}

struct ProbeTrial {
    std::string source;
    TrialLaunch launch;
    std::vector<std::string> answers; ///< What the launch must read back.
};

ProbeTrial probe_trial(Probe probe, const Policy& policy);

} // namespace framegate
