#include "host_sim/command_line.hpp"

namespace test {
namespace {

using HeadlessGl = CommandLine;
const std::string flip_render =
    "host_sim render ../flip.cl -i pattern:noise --size 45x23 --frames 0-2 -q -o - --json r.json ";
const std::string flip_effect =
    effect_text("FG_PIXEL(flip) { return fg_read(source, frame.size - 1 - pos).yzxw; }");

TEST_F(HeadlessGl, EachTransferGivesTheBytesOfAMemoryRender) {
    write("../flip.cl", flip_effect);
    write("../events.toml", "platform = 'Simulated'\ngl_sharing = 'strict'\ngl_events = true\n");
    write("../no-images.toml", "platform = 'Simulated'\ngl_sharing = 'strict'\nimages = false\n");
    const std::string expected = must(flip_render + "--format argb8");
    for (const auto& [flags, transfer] : std::vector<std::pair<std::string, std::string>>{
             {"--gl", "host"},
             {"--gl=egl --persona gl-sharing", "gl-texture"},
             {"--persona gl-sharing --transfer gl-texture --storage buffer", "gl-texture"},
             {"--persona gl-sharing --gl --transfer host", "host"},
             {"--gl --persona ../events.toml", "gl-texture"},
             {"--gl --persona ../no-images.toml", "gl-buffer"},
             {"--gl --persona amd-macos-10-6", "host"}}) {
        EXPECT_TRUE(must(fmt::format("{}--format argb8 {}", flip_render, flags)) == expected) << flags;
        EXPECT_EQ(json("r.json")["transfer"], transfer) << flags;
    }
}

TEST_F(HeadlessGl, ALostDeviceGivesWayToTheNextThroughHostMemory) {
    write("../flip.cl", flip_effect);
    write("../lost.toml", "platform = 'Simulated'\ngl_sharing = 'strict'\nlost_at_launch = 2\n");
    EXPECT_TRUE(must(flip_render + "--gl --persona ../lost.toml --fallbacks all") ==
                must("host_sim render ../flip.cl -i pattern:noise --size 45x23 --frames 0-2 -q -o -"));
    EXPECT_THAT(json("r.json")["device"], HasSubstr("rusticl"));
    EXPECT_EQ(json("r.json")["transfer"], "host");
}

TEST_F(HeadlessGl, AForcedTransferThatCannotBeHadSaysWhy) {
    const std::string render = "host_sim render ../same.cl -i pattern:bars --size 8x8 -o - ";
    expect_failure(render + "--transfer gl-texture", 1, "gl-texture cannot be had");
    expect_failure(render + "--transfer gl-external", 1, "cl_khr_external_memory_opaque_fd");
    expect_failure(render + "--transfer gl-buffer --persona gl-sharing-crash", 1, "SIGABRT");
    expect_failure("DISPLAY= " + render + "--gl=glx", 1, "is DISPLAY set");
    EXPECT_THAT(must("host_sim devices --gl"), HasSubstr("gl-texture: a quirk rule forbids GL sharing"));
}

TEST_F(HeadlessGl, BenchTimesEachTransferBesideItsPeer) {
    must("host_sim bench ../same.cl --gl --persona gl-sharing --size 16x16 --format rgba8 --seconds 0.01 "
         "--json r.json");
    std::vector<std::string> rows;
    const auto report = json("r.json");
    for (const auto& row : report["results"])
        rows.push_back(row["frames"]);
    EXPECT_THAT(rows, testing::ElementsAre("gl-texture, kept", "gl-texture", "gl-buffer", "host"));
}

} // namespace
} // namespace test
