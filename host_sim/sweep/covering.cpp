#include "sweep/covering.hpp"

#include <numeric>

namespace host_sim {
namespace {

/// Greedy: each row starts from a pair that is still missing, and takes the levels that add most.
class Covering {
public:
    Covering(const std::vector<int>& counts, const PairTest& allowed, const PairTest& wanted,
             std::mt19937& random)
        : counts_(counts), allowed_(allowed), random_(random), first_(counts.size() + 1) {
        std::partial_sum(counts.begin(), counts.end(), first_.begin() + 1);
        missing_.resize(first_.back() * first_.back());
        for (std::size_t f = 0; f < counts.size(); ++f)
            for (std::size_t g = f + 1; g < counts.size(); ++g)
                for (int pair = 0; pair < counts[f] * counts[g]; ++pair) {
                    const int a = pair / counts[g];
                    const int b = pair % counts[g];
                    missing_[place(f, a, g, b)] = allowed(f, a, g, b) && wanted(f, a, g, b);
                }
    }

    std::vector<Levels> rows() {
        std::vector<Levels> all;
        for (std::size_t f = 0; f < counts_.size(); ++f)
            for (std::size_t g = f + 1; g < counts_.size(); ++g)
                for (int pair = 0; pair < counts_[f] * counts_[g]; ++pair) {
                    Levels row(counts_.size(), -1);
                    row[f] = pair / counts_[g];
                    row[g] = pair % counts_[g];
                    if (missing_[place(f, row[f], g, row[g])] && complete(row))
                        all.push_back(std::move(row));
                }
        return all;
    }

private:
    [[nodiscard]] std::size_t place(std::size_t f, int a, std::size_t g, int b) const {
        return f < g ? (first_[f] + a) * first_.back() + first_[g] + b : place(g, b, f, a);
    }

    /// The pairs that a level would add to the row; -1 if it may not join it.
    [[nodiscard]] int gain(const Levels& row, std::size_t f, int a) const {
        int pairs = 0;
        for (std::size_t g = 0; g < row.size(); ++g) {
            if (row[g] < 0)
                continue;
            if (!(f < g ? allowed_(f, a, g, row[g]) : allowed_(g, row[g], f, a)))
                return -1;
            pairs += missing_[place(f, a, g, row[g])] ? 1 : 0;
        }
        return pairs;
    }

    bool complete(Levels& row) {
        const std::size_t start = random_() % row.size();
        for (std::size_t turn = 0; turn < row.size(); ++turn) {
            const std::size_t f = (start + turn) % row.size();
            if (row[f] >= 0)
                continue;
            const auto offset = static_cast<int>(random_() % counts_[f]);
            std::pair best(-1, -1);
            for (int i = 0; i < counts_[f]; ++i)
                if (const int a = (offset + i) % counts_[f], pairs = gain(row, f, a); pairs > best.first)
                    best = {pairs, a};
            if (best.second < 0)
                return false;
            row[f] = best.second;
        }
        for (std::size_t f = 0; f < row.size(); ++f)
            for (std::size_t g = f + 1; g < row.size(); ++g)
                missing_[place(f, row[f], g, row[g])] = false;
        return true;
    }

    const std::vector<int>& counts_;
    const PairTest& allowed_;
    std::mt19937& random_;
    std::vector<std::size_t> first_; ///< The number of each factor's first level among all levels.
    std::vector<bool> missing_;
};

} // namespace

std::vector<Levels> cover_pairs(const std::vector<int>& counts, const PairTest& allowed,
                                const PairTest& wanted, std::mt19937& random) {
    return Covering(counts, allowed, wanted, random).rows();
}

} // namespace host_sim
