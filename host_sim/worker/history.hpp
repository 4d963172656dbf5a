// Rendering a case's frame after, or beside, the others that its sequence calls for.
#pragma once

#include "worker/rig.hpp"

namespace host_sim {

/// Why the frame must be judged alone: another of its sequence fails by itself, as that one's own cases will
/// tell.
std::optional<std::string> obstacle(Rig& rig, const Conditions& conditions);

/// In a new instance. `repoisoned` is as in `Instance`.
Report render_with_history(Rig& rig, const Conditions& conditions, const Frames& frames,
                           const std::string& repoisoned = "");

} // namespace host_sim
