// Judging one case.
#pragma once

#include "worker/rig.hpp"

namespace host_sim {

/// Throws only what ends the whole check.
Result judge(Rig& rig, const Order& order);

} // namespace host_sim
