// From effects to launches and their source, with no device.
#include "base/template.hpp"
#include "codegen/assembly.hpp"
#include "codegen/constants.hpp"
#include "effect/loading.hpp"
#include "graph/timeline.hpp"
#include "plan/plan.hpp"
#include "support/effects.hpp"

#include <random>

namespace test {
namespace {

using testing::ElementsAre;
using testing::Not;

EffectRef pointwise(const std::string& name, const std::string& helpers = "") {
    return parse_definition(effect_text(fmt::format("{}\nFG_COLOR({}) {{ return color; }}", helpers, name)),
                            name + ".cl");
}

EffectRef gathering(const std::string& name, std::optional<int> reach) {
    return parse_definition(effect_text(fmt::format("FG_PIXEL({}) {{ return fg_read(source, pos); }}", name),
                                        reach ? fmt::format("[pass.{}]\nreach = {}\n", name, *reach) : ""),
                            name + ".cl");
}

/// The plan of a 100x60 frame, with what it points to.
struct Planned {
    explicit Planned(const std::vector<EffectRef>& effects, Fusion fusion = Fusion::across_effects,
                     PixelFormat format = PixelFormat::rgba8) {
        const FrameView frame{this, {100, 60}, format};
        const Request request{{frame}, frame};
        timeline = make_timeline(Settings(effects), {}, request, {});
        plan =
            make_plan(make_pass_graph(timeline.schedules, request, {.fast_curves = true}), request, fusion);
    }

    [[nodiscard]] std::vector<std::string> launches() const {
        std::vector<std::string> names;
        for (const Stage& stage : plan.stages)
            names.push_back(stage.shape.name());
        return names;
    }

    [[nodiscard]] KernelSource source(const KernelForm& form = {}) const {
        return assemble(plan.stages.front().shape, form, {});
    }

    Timeline timeline;
    LaunchPlan plan;
};

TEST(Planning, PointwisePassesJoinThePassBeforeThem) {
    const std::vector effects{pointwise("a"), pointwise("b"), gathering("c", 1), pointwise("d"),
                              gathering("e", 1)};
    EXPECT_THAT(Planned(effects).launches(), ElementsAre("a+b", "c+d", "e"));
    EXPECT_THAT(Planned(effects, Fusion::none).launches(), ElementsAre("a", "b", "c", "d", "e"));
}

TEST(Planning, LinearLightIsNotStoredAtFullSizeForADividedPassAndTheLast) {
    const EffectRef halving = parse_definition(
        effect_text(
            "FG_COLOR(small) { return color; }\nFG_COLOR(sum) { return color + fg_read(source, pos); }",
            "light = \"linear\"\n[pass.small]\ndivide = 2\n"),
        "halving.cl");
    EXPECT_THAT(Planned({halving}).launches(),
                ElementsAre("shrink_from_power+small", "resample+from_power+sum+to_power"));
}

TEST(Planning, AWindowNeedsItselfAndEveryReachAroundIt) {
    std::mt19937 random(20261225);
    for (int round = 0; round < rounds(100); ++round) {
        const int first = random() % 40;
        const int second = random() % 40;
        const int x = random() % 95;
        const int y = random() % 57;
        const Planned planned({gathering("a", first), gathering("b", second)});
        const int left = std::max(x - first - second, 0);
        const int top = std::max(y - first - second, 0);
        const Rect expected{left, top, std::min(x + 5 + first + second, 100) - left,
                            std::min(y + 3 + first + second, 60) - top};
        ASSERT_TRUE(planned.plan.regions({x, y, 5, 3}).front() == expected);
    }
}

TEST(Planning, APassWithNoReachNeedsTheWholeFrame) {
    EXPECT_EQ(Planned({gathering("a", std::nullopt)}).plan.regions({9, 9, 2, 2}).front(),
              (Rect{0, 0, 100, 60}));
}

TEST(Codegen, EveryTemplateIsFilledIn) {
    for (const PixelFormat format : {PixelFormat::rgba8, PixelFormat::rgba32f, PixelFormat::nv12})
        for (const Execution execution : {Execution::wide, Execution::serial}) {
            const std::string text =
                Planned({pointwise("a")}, Fusion::none, format).source({.execution = execution}).text;
            EXPECT_THAT(text, Not(testing::ContainsRegex(here.name == "linux" ? "@[A-Z_]+@" : "@\\w+@")));
            EXPECT_THAT(text, HasSubstr("fg_pass0_a(frame, fg_pos0"));
        }
}

TEST(Codegen, OnlyHelpersThatClashAreRenamed) {
    const std::string text =
        Planned({pointwise("a", "float shared() { return 1; } float own() { return 2; }"),
                 pointwise("b", "float shared() { return 3; }")})
            .source()
            .text;
    EXPECT_THAT(text, HasSubstr("#define shared fg_own0_shared"));
    EXPECT_THAT(text, HasSubstr("#define shared fg_own1_shared"));
    EXPECT_THAT(text, Not(HasSubstr("#define own")));
}

TEST(Codegen, AccessorsAreSitesUnderBoundsAlone) {
    const Planned planned({gathering("a", 1)});
    EXPECT_THAT(planned.source().sites, testing::IsEmpty());
    EXPECT_EQ(planned.source({.checks = Checks::bounds}).sites.at(0).expression, "fg_read(source, pos)");
}

TEST(Codegen, KernelsGetTheNumbersOfTheCInterface) {
    EXPECT_THAT(format_constants(), HasSubstr(fmt::format("#define FG_NV12 {}\n", int{FRAMEGATE_NV12})));
    EXPECT_THAT(field_constants(),
                HasSubstr(fmt::format("#define FG_LOWER_FIRST {}\n", int{FRAMEGATE_LOWER_FIRST})));
}

TEST(Templates, ValuesAndStrayMarksStayText) {
    EXPECT_EQ(filled("a@b @X@@Y@ @Z@ @X", {{"X", "@Y@"}, {"Y", "y"}}), "a@b @Y@y @Z@ @X");
}

} // namespace
} // namespace test
