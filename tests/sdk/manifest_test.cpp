#include "support/effects.hpp"

namespace test {
namespace {

constexpr const char* identity = "FG_COLOR(same) { return color; }";

std::string refusal(const std::string& manifest, const std::string& code = identity) {
    return error_of(ErrorCode::bad_file, [&] { effect(code, manifest); });
}

TEST(Manifest, KeepsAVersionAsItIsWritten) {
    for (const char* line : {"version = 1.10\n", "  version=1.10# new\r\n", "version = '1.10'\n"})
        EXPECT_EQ(effect(identity, line).info().version, "1.10");
}

TEST(Manifest, DescribesParametersForAUserInterface) {
    const EffectInfo info = effect(identity, R"(name = "Test"
inputs = ["a", "b"]
[[param]]
name = "mode"
label = "Mode"
type = "choice"
options = ["soft", "hard"]
default = "hard"
[[param]]
name = "radius"
type = "int"
range = [2, 9]
unit = "pixels"
)")
                                .info();
    EXPECT_EQ(info.name, "Test");
    EXPECT_THAT(info.inputs, testing::ElementsAre("a", "b"));
    ASSERT_EQ(info.parameters.size(), 2);
    EXPECT_EQ(info.parameters[0].label, "Mode");
    EXPECT_EQ(info.parameters[0].default_value, Value(1));
    EXPECT_EQ(info.parameters[1].default_value, Value(2));
    EXPECT_EQ(info.parameters[1].range->max, 9);
    EXPECT_EQ(info.parameters[1].unit, Unit::pixels);
}

TEST(Manifest, ErrorsNameTheLineAndTheCause) {
    const std::string param = "[[param]]\nname = \"x\"\n";
    EXPECT_EQ(refusal(param + "type = \"float\"\ndefualt = 1\n"),
              "test.cl:6: unknown key \"defualt\" in [[param]]; did you mean \"default\"?");
    for (const auto& [manifest, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {"api = 2\nshiny = true\n", ":3: this Framegate reads api = 1"},
             {"name = \n", "test.cl:3: "},
             {"alpha = \"odd\"\n", ":3: \"odd\" is not one of: straight, premultiplied"},
             {param, ":3: [[param]] needs \"type\""},
             {param + "type = \"float\"\nrange = [1, 0]\n", ":6: \"range\" must be"},
             {param + "type = \"float\"\nrange = [0, 1]\ndefault = 2\n", ":7: \"x\" is 2, outside its range"},
             {param + "type = \"int\"\ndefault = 0.5\n", ":6: \"x\" must be a whole number"},
             {param + "type = \"choice\"\n", ":5: a choice needs \"options\""},
             {param + "type = \"bool\"\nunit = \"pixels\"\n", ":6: this \"unit\" does not apply"},
             {"[param]\nname = \"x\"\n", ":3: write [[param]]"},
             {"[pass.sane]\n", "did you mean \"same\""},
             {"[pass.same]\ndivide = 2\n", ":3: the last pass makes the result"},
             {"[pass.same]\ndivide = [1, 65]\n", ":4: \"divide\" must be a whole number from 1 to 64"},
             {"[pass.same]\neach = \"row\"\n", ":4: \"each\" applies to an FG_KERNEL only"},
             {"[pass.same]\nblur = \"sigma\"\n", ":4: \"blur\": it names the unknown parameter"},
             {"[pass.same]\nfilter = \"lanczoz\"\n", ":4: \"filter\" must name a filter, or a choice"},
             {"[[neighbor]]\nname = \"n\"\noffset = 9\n", ":5: \"offset\""},
             {"[[neighbor]]\nname = \"n\"\noffset = 1\ninput = \"sorce\"\n", "did you mean \"source\""},
             {"[pass.same]\nreach = 1\n", ":4: \"reach\" applies to an FG_PIXEL only"},
             {"[[buffer]]\nname = \"b\"\ntype = \"float; int\"\ncount = 1\n",
              ":5: \"float; int\" is no buffer type"},
             {"[[buffer]]\nname = \"b\"\ntype = \"int\"\ncount = 0\n", ":6: \"count\" must be from 1"},
             {"[[table]]\nname = \"t\"\ntype = \"int\"\n", "only a native plugin"},
             {"inputs = [\"same\"]\n", ":5: the pass name \"same\" is a duplicate"},
         })
        EXPECT_THAT(refusal(manifest), HasSubstr(message));
}

TEST(Manifest, TyposThatTripTheTomlLibraryAreErrors) {
    for (const char* header : {"[[\n", "[\n", "[[=]]\n", "\u00E9 = 1\n", "name = \u201Ca\u201D\n"})
        EXPECT_THAT(error_of(ErrorCode::bad_file, [&] { effect("FG_COLOR(c) { return color; }", header); }),
                    HasSubstr("test.cl:3"));
}

TEST(Manifest, ReservedAndMalformedNamesAreRefused) {
    for (const std::string name : {"pos", "color", "frame", "output", "fg_x", "float4", "half", "local",
                                   "for", "2x", "a b", "x); evil("})
        EXPECT_THAT(refusal("inputs = [\"" + name + "\"]\n"),
                    HasSubstr("test.cl:3: the input name \"" + name));
}

TEST(Manifest, ANameMayHideOnlyAFunctionThatIsNotUsed) {
    const std::string mix = "[[param]]\nname = \"mix\"\ntype = \"float\"\n";
    EXPECT_NO_THROW(effect("FG_COLOR(p) { return color * mix; }", mix));
    EXPECT_THAT(refusal(mix, "FG_COLOR(p) {\n return mix(color, 1, mix); }"),
                HasSubstr(":8: the parameter \"mix\" hides the built-in function"));
}

TEST(Passes, ThatCannotBeFoundAreExplained) {
    EXPECT_THAT(refusal("", "// FG_COLOR(p) { return color; }"), HasSubstr("no pass"));
    EXPECT_THAT(refusal("", "\nFG_COLOR(p) { if (1) { return color; }"),
                HasSubstr(":5: the pass \"p\" lacks its closing }"));
    EXPECT_THAT(refusal("", "#ifdef A\nFG_COLOR(p) { return color; }\n#endif"),
                HasSubstr(":5: a pass cannot stand under #if"));
    EXPECT_THAT(refusal("", "#define P(n) FG_COLOR(n) { return color; }\nP(a)"),
                HasSubstr(":4: a macro cannot open a pass"));
    EXPECT_THAT(refusal("", "#include \"gone.h\""), HasSubstr(":4: cannot include gone.h"));
    EXPECT_THAT(error_of(ErrorCode::bad_file, [] { Effect::from_source(identity); }),
                HasSubstr("no manifest"));
}

TEST(EffectFiles, OpenAsEditorsSaveThem) {
    const Effect saved =
        Effect::from_source("\xEF\xBB\xBF// (c) someone\r\n/*  Framegate \r\nid = \"a\"\r\nalpha = "
                            "\"Premultiplied\"\r\n*/\r\nFG_COLOR ( p )\r\n{ return color; }\r\n");
    EXPECT_EQ(saved.info().alpha, Alpha::premultiplied);
    EXPECT_THAT(saved.info().passes, testing::ElementsAre("p"));
}

TEST(EffectFiles, LimitsAreRefusedQuickly) {
    const Scratch folder;
    const auto refused = [&](const std::string& text) {
        return error_of(ErrorCode::bad_file, [&] { Effect::load(folder.write("a.cl", text)); });
    };
    EXPECT_THAT(refused(std::string(2 << 20, ' ')), HasSubstr("limit of 1024 KiB"));
    EXPECT_THAT(refused(effect_text("#include \"a.cl\"")), HasSubstr("includes itself"));
    for (int i = 0; i < 30; ++i) {
        const std::string next = "#include \"" + std::to_string(i + 1) + ".h\"\n";
        folder.write(std::to_string(i) + ".h", i < 29 ? next + next : "");
    }
    EXPECT_THAT(refused(effect_text("#include \"0.h\"")), HasSubstr("limit of 4 MiB"));
    std::string keys = "a";
    for (int i = 0; i < 100000; ++i)
        keys += ".a";
    EXPECT_THAT(refused(effect_text(identity, keys + " = 1\n")), HasSubstr("nested"));
}

TEST(Search, FindsByStemIdAndPathAndPrefersEarlierFolders) {
    const Scratch folder;
    const fs::path own = folder.write("pack/Vignette.CL", effect_text(identity));
    folder.write("pack/include.cl", "float one(void) { return 1; }");
    folder.write("broken.cl", effect_text(""));
    const std::vector folders{folder / ""};
    EXPECT_EQ(find_effect("vignette").info().id, "org.framegate.vignette");
    for (const std::string& name : std::vector<std::string>{"vignette", "org.example.test", own.string()})
        EXPECT_EQ(find_effect(name, folders).info().path, own);
    EXPECT_THAT(list_effects(folders).problems, testing::ElementsAre(HasSubstr("broken.cl:1: ")));
    EXPECT_THAT(error_of(ErrorCode::not_found, [] { find_effect("vignete"); }),
                HasSubstr("did you mean \"vignette\""));
}

TEST(NativePlugins, ThatAreNoneAreRefused) {
    const auto refused = [](const fs::path& path) {
        return error_of(ErrorCode::bad_plugin, [&] { Effect::load(path); });
    };
    EXPECT_THAT(refused(data_file(library("plugins/wrong_abi"))),
                HasSubstr("ABI version 99, and this Framegate has 1"));
    EXPECT_THAT(refused(data_file(library("plugins/no_entry"))),
                HasSubstr("does not export the symbol framegate_plugin_entry"));
    EXPECT_THAT(refused(Scratch().write(library("text"), "not a library")), HasSubstr("cannot load it"));
}

} // namespace
} // namespace test
