// What the sizes that fail have in common, which those that pass lack.
#pragma once

#include <framegate/frame.hpp>

#include <string>
#include <vector>

namespace host_sim {

/// "fails at heights 486, 243; passes at 480, 576: when the height is not a multiple of 8". It tries limits
/// and remainders of either side, alone and in twos, and just lists the sizes if none of those fits.
std::string describe_sizes(const std::vector<framegate::Size>& failing,
                           const std::vector<framegate::Size>& passing);

} // namespace host_sim
