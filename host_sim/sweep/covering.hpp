// Few rows that between them hold every pair of levels.
#pragma once

#include <functional>
#include <random>
#include <vector>

namespace host_sim {

/// The level of each factor.
using Levels = std::vector<int>;
/// Whether level `a` of factor `f` may stand with level `b` of a later factor `g`.
using PairTest = std::function<bool(std::size_t f, int a, std::size_t g, int b)>;

/// `counts` has the number of levels of each factor, of which there are at least two. No row has a pair that
/// is not `allowed`, and every pair that is also `wanted` is in some row. The same seed gives the same rows
/// anywhere.
std::vector<Levels> cover_pairs(const std::vector<int>& counts, const PairTest& allowed,
                                const PairTest& wanted, std::mt19937& random);

} // namespace host_sim
