// What a failure closes opens again.
#include "render/error_budget.hpp"
#include "render/fitting_tiles.hpp"

#include <gtest/gtest.h>

namespace test {
namespace {

/// How many of so many frames find the route closed.
int closed_for(framegate::ErrorBudget& budget, int frames) {
    int closed = 0;
    for (int frame = 0; frame < frames; ++frame)
        closed += budget.closed([] { return "route"; }) ? 1 : 0;
    return closed;
}

TEST(ErrorBudget, RestsARouteEverLongerAndForgetsFailuresThatAreFarApart) {
    framegate::ErrorBudget budget;
    for (const int rest : {0, 0, 100, 200, 400}) {
        budget.charge("route", "lost");
        EXPECT_EQ(closed_for(budget, 500), rest);
    }
    for (int rare = 0; rare < 5; ++rare) {
        EXPECT_EQ(closed_for(budget, 1100), 0);
        budget.charge("route", "lost");
    }
}

TEST(FittingTiles, AreGivenUpInTimeForWholeFrames) {
    framegate::FittingTiles tiles;
    ASSERT_TRUE(tiles.shrink({}, {100, 60}, "full"));
    int frames = 0;
    while (const auto* fit = frames < 1000 ? tiles.use({}, {100, 60}) : nullptr) {
        ASSERT_EQ(fit->tile, (framegate::Size{50, 60}));
        ++frames;
    }
    EXPECT_EQ(frames, 250);
}

} // namespace
} // namespace test
