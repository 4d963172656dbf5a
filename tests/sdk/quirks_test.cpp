#include "quirks/rules.hpp"
#include "support/effects.hpp"

namespace test {
namespace {

Identity identity_of(const std::string& platform, const std::string& device, const std::string& driver) {
    Identity made{{}, "linux", "6.8.0-31-generic", "", ""};
    made.device.platform = platform;
    made.device.name = device;
    made.device.driver_version = driver;
    return made;
}

std::vector<std::string> fired(const QuirkTable& table, const Identity& on) {
    std::vector<std::string> ids;
    for (const Quirk& quirk : table.apply(on, {}).quirks)
        ids.push_back(quirk.id);
    return ids;
}

TEST(Versions, RealDriverStringsFallInTheirRanges) {
    for (const auto& [text, inside, outside] : std::initializer_list<std::array<const char*, 3>>{
             {"580.178.04", "> 580.99, <= 580.178", "> 580.178"},
             {"3679.0 (PAL,LC)", "= 3679", "< 3679"},
             {"3486.0 (HSA1.1,LC)", "= 3486.0.0", "= 3486.0.1"},
             {"CAL 1.4.1741 (VM)", "> 1.4.900", "> 1.4"},
             {"27.20.100.8681", ">= 27.20.100.8681", "< 9.17"},
             {"2025.20.8.0.06_160000", "= 2025.20.8.0.6", "< 2025"},
             {"1.2 1.0", "= 1.2", "= 1.0"},
             {"1.2(Jul  6 2020 11:56:19)", "<= 1.2", "> 6"},
             {"3.1+debian", ">= 3, < 3.2", "< 3.1"}}) {
        EXPECT_TRUE(VersionRange(inside).contains(find_version(text))) << text;
        EXPECT_FALSE(VersionRange(outside).contains(find_version(text))) << text;
    }
    EXPECT_EQ(find_version("OpenCL 2.0 QUALCOMM build: 0676 Compiler E031.38.01.08", "compiler e"),
              Version({31, 38, 1, 8}));
    EXPECT_FALSE(VersionRange("< 5").contains(find_version("unknown")));
    for (const char* bad : {"", "~1", "1.x", ">= 1,", "1 - 2"})
        error_of(ErrorCode::invalid_argument, [&] { static_cast<void>(VersionRange(bad)); });
}

TEST(BuiltInRules, HaveEvidenceAndTellTwinsApart) {
    const QuirkTable table = QuirkTable::built_in();
    EXPECT_GE(table.rules().size(), 25);
    for (const Rule& rule : table.rules())
        EXPECT_FALSE(rule.quirk.evidence.empty() || rule.match.empty()) << rule.quirk.id;
    EXPECT_FALSE(table.apply(identity_of("Clover", "llvmpipe", "22.3.6"), {}).images);
    EXPECT_TRUE(table.apply(identity_of("rusticl", "llvmpipe", "22.3.6"), {}).images);

    Identity nvidia = identity_of("NVIDIA CUDA", "NVIDIA H200", "580.178.04");
    EXPECT_THAT(fired(table, nvidia), testing::IsEmpty());
    nvidia.window_system = "glx";
    EXPECT_EQ(table.apply(nvidia, {}).gl_sharing, GlSharing::try_unlisted);

    Identity intel = identity_of("Intel(R) OpenCL Graphics", "Iris", "22.11.22682");
    intel.device.vendor = "Intel(R) Corporation";
    intel.device.type = DeviceType::gpu;
    for (const auto& [kernel, denied] : {std::pair("5.17.9", false),
                                         {"5.19.0-1-amd64", true},
                                         {"6.0.18", false},
                                         {"6.1.3", true},
                                         {"6.1.40", false}}) {
        intel.os_version = kernel;
        EXPECT_EQ(table.apply(intel, {}).denied, denied) << kernel;
    }
}

TEST(QuirkFiles, LaterOnesWinAndExceptionsHold) {
    QuirkTable table = QuirkTable::built_in();
    table.add("\xEF\xBB\xBF"
              "disable = [\"llvmpipe-*\"]\r\n[[rule]]\r\nid = \"mine\"\r\nreason = \"Fixed "
              "here.\"\r\nmatch.platform = \"CLOVER\"\r\n"
              "except = [{device = \"radeon*580\"}]\r\nremedy = {images = true, max_work_group = 64}\r\n",
              "mine.toml");
    Policy stated;
    stated.group_limit = 1024;
    const Policy policy = table.apply(identity_of("Clover", "llvmpipe", "22.3.6"), stated);
    EXPECT_TRUE(policy.images);
    EXPECT_EQ(policy.group_limit, 64);
    EXPECT_EQ(policy.loop_step_limit, 0);
    EXPECT_FALSE(table.apply(identity_of("Clover", "AMD Radeon RX 580", "22.3.6"), stated).images);
    stated.images = false;
    EXPECT_FALSE(table.apply(identity_of("Clover", "llvmpipe", "22.3.6"), stated).images);
}

TEST(QuirkFiles, ErrorsNameTheLine) {
    const auto refusal = [](const std::string& rest) {
        return error_of(ErrorCode::bad_file,
                        [&] { QuirkTable().add("[[rule]]\nid = \"a\"\nreason = \"b\"\n" + rest, "q.toml"); });
    };
    EXPECT_THAT(refusal("remedy.imags = false"),
                HasSubstr("q.toml:4: unknown key \"imags\" in remedy; did you mean \"images\"?"));
    EXPECT_THAT(refusal("match.vender = \"x\""), HasSubstr(":4: unknown key \"vender\""));
    EXPECT_THAT(refusal("match.driver_version = \"newest\""),
                HasSubstr(":4: \"newest\" is no version range"));
    EXPECT_THAT(refusal("match.os = \"beos\""), HasSubstr("linux, macos, windows"));
    EXPECT_THAT(refusal("remedy = {}"), HasSubstr("changes nothing"));
    EXPECT_THAT(refusal(""), HasSubstr(":1: [[rule]] needs \"remedy\""));
}

} // namespace
} // namespace test
