// The command line's grammar, and its exit statuses.
#include "base/standard_output.hpp"
#include "cli/commands.hpp"
#include "cli/interruption.hpp"
#include "platform/folders.hpp"
#include "platform/program.hpp"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

namespace host_sim {
namespace {

/// A flag that may be repeated, and takes one word each time.
void add_repeated(CLI::App& command, const std::string& flag, Words& words, const std::string& help,
                  const std::string& type) {
    command.add_option(flag, words, help)->allow_extra_args(false)->type_name(type);
}

void add_text(CLI::App& command, const std::string& flag, std::string& text, const std::string& help,
              const std::string& type) {
    command.add_option(flag, text, help)
        ->type_name(type)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

/// Options are read before the command runs, and so before any plugin or driver can print.
void reserve_if_dash(CLI::Option& option) {
    option.each([](const std::string& name) {
        if (name == "-")
            reserve_standard_output();
    });
}

void add_report(CLI::App& command, const std::string& flag, std::string& file, const std::string& help) {
    add_text(command, flag, file, help, "FILE");
    reserve_if_dash(*command.get_option(flag)->transform([](const std::string& name) {
        return name == "/dev/stdout" || name == "/dev/fd/1" || name == "/proc/self/fd/1" ? "-" : name;
    }));
}

void add_json(CLI::App& command, std::string& json) {
    add_report(command, "--json", json, "Write a report; - is standard output");
}

void add_persona(CLI::App& command, RouteOptions& route) {
    command.add_option("--persona", route.persona, "Simulate a bad driver: a name, or a file")
        ->type_name("NAME")
        ->envname("FRAMEGATE_PERSONA");
}

void add_checks(CLI::App& command, RouteOptions& route) {
    add_text(command, "--checks", route.checks, "Check kernels as they run", "off|safe|bounds|races|all");
    command.add_option("--loop-budget", route.loop_budget, "Steps after which a loop counts as endless")
        ->type_name("N")
        ->envname("FRAMEGATE_LOOP_BUDGET");
}

void add_route(CLI::App& command, RouteOptions& route) {
    add_text(command, "--device", route.device,
             "Part of a device's or platform's name, gpu, cpu, or its number", "TEXT");
    add_text(command, "--storage", route.storage, "Force buffer or image; for an OpenFX plugin also cuda",
             "S");
    command.get_option("--storage")->envname("FRAMEGATE_STORAGE");
    command.add_option("--transfer", route.transfer, "Force gl-texture, gl-buffer, gl-external or host")
        ->type_name("T")
        ->envname("FRAMEGATE_TRANSFER")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    command
        .add_flag("--gl{auto}", route.gl,
                  "Hand frames over as textures; --gl=glx and --gl=egl choose the kind")
        ->transform(CLI::IsMember({"auto", "glx", "egl", "wgl"}, CLI::ignore_case));
    add_persona(command, route);
    add_repeated(command, "--quirks", route.quirk_files, "Further quirk rules, which win over all others",
                 "FILE");
    add_text(command, "--fallbacks", route.fallbacks,
             "off takes the first route alone, with no built-in rules", "all|same-device|off");
    command.add_flag("-v,--verbose", route.verbose, "Print the SDK's log");
}

void add_chain(CLI::App& command, ChainOptions& chain, RouteOptions& route) {
    command.add_option("EFFECT", chain.effects, "A stock effect's name, an id, or a path")->required();
    add_repeated(command, "--set", chain.settings, "Set a parameter", "[EFFECT.]NAME=VALUE");
    add_repeated(command, "--preset", chain.presets, "Start from one of the effect's presets",
                 "[EFFECT.]NAME");
    add_repeated(command, "--params", chain.parameter_files, "Read values and keyframes", "FILE.toml");
    add_route(command, route);
    add_checks(command, route);
    command.add_flag("--no-fuse", route.no_fuse, "Launch each pass on its own");
}

void add_plugin_choice(CLI::App& command) {
    command
        .add_option_function<std::string>(
            "--plugin", [](const std::string& id) { set_variable("FRAMEGATE_OPENFX_ID", id); },
            "Which plugin of an OpenFX bundle: its id, or the end of that")
        ->type_name("ID")
        ->trigger_on_parse();
}

void add_editor(CLI::App& command, RouteOptions& route) {
    add_plugin_choice(command);
    add_text(command, "--editor", route.editor,
             "Drive OpenFX as resolve, nuke, natron, vegas or mlt is reported to, or as a file says", "NAME");
}

void add_render(CLI::App& command, RenderOptions& options) {
    add_repeated(command, "-i,--input", options.inputs,
                 "A video, a still, shot.####.exr, pattern:NAME, or - for raw frames", "INPUT");
    command.add_option("-o,--output", options.output, "A video, a still, a sequence, or - for raw frames")
        ->type_name("OUTPUT");
    reserve_if_dash(*command.get_option("--output"));
    add_text(command, "--frames", options.frames, "An inclusive range; a sequence's own numbers, else from 0",
             "A-B");
    add_text(command, "--size", options.size, "Of patterns and raw frames: WxH or a preset such as d1",
             "SIZE");
    add_text(command, "--format", options.format,
             "Of patterns, raw frames and video, and the depth of pictures", "FORMAT");
    add_text(command, "--rate", options.rate, "Frames a second of patterns, raw frames and sequences",
             "RATE");
    add_text(command, "--pixel-aspect", options.pixel_aspect, "Overrule the input's, such as 10:11", "RATIO");
    add_text(command, "--field", options.field, "Overrule the input's: progressive, upper-first, lower-first",
             "ORDER");
    add_text(command, "--curve", options.curve,
             fmt::format("Overrule the input's: {}", fmt::join(names(Curve()), ", ")).c_str(), "CURVE");
    add_text(command, "--primaries", options.primaries,
             fmt::format("Overrule the input's: {}", fmt::join(names(Primaries()), ", ")).c_str(),
             "PRIMARIES");
    command.add_option("--peak", options.peak, "Overrule the brightest light of a pq or linear input")
        ->check(CLI::Range(100, 10000))
        ->type_name("NITS");
    add_text(command, "--output-curve", options.output_curve, "Convert to this; same converts nothing",
             "CURVE");
    add_text(command, "--output-primaries", options.output_primaries,
             "Convert to these; same converts nothing", "PRIMARIES");
    add_repeated(command, "--start", options.starts, "Begin a further input at this frame of its own",
                 "INPUT=FRAME");
    add_text(command, "--render-scale", options.render_scale, "Say that the input is a proxy at this scale",
             "S[,SY]");
    add_text(command, "--tile", options.tile, "Render in tiles of at most this size", "WxH");
    add_text(command, "--codec", options.codec, "h264, prores, dv, ffv1, or any FFmpeg encoder", "NAME");
    add_repeated(command, "--codec-option", options.codec_options, "Set an option of the encoder",
                 "KEY=VALUE");
    command.add_flag("--skip-existing", options.skip_existing,
                     "Leave out frames whose files are there already");
    add_chain(command, options.chain, options.route);
    add_editor(command, options.route);
    add_text(command, "--graph", options.graph, "A saved graph, in place of the effects", "FILE.toml");
    add_text(command, "--show", options.shown, "Write this pass's frame in place of the result",
             "[EFFECT.]PASS");
    command.get_option("EFFECT")->required(false)->excludes("--graph");
    add_report(command, "--results", options.results,
               "Write the effects' results, a line of JSON for each frame");
    add_json(command, options.json);
    command.add_flag("-q,--quiet", options.quiet, "Print no progress and no closing line");
}

void add_check(CLI::App& command, CheckOptions& options) {
    add_repeated(command, "-i,--input", options.clips, "A clip whose first frame is one more kind of content",
                 "CLIP");
    command.add_option("--sizes", options.sizes, "Only these, such as d1,1080p/2,17x9")
        ->allow_extra_args(false)
        ->delimiter(',')
        ->type_name("LIST");
    add_text(command, "--format", options.format, "Only this format", "FORMAT");
    command.add_flag("--thorough", options.thorough, "More sizes and pairs, and every device and persona");
    command.add_flag("--strict", options.strict, "Fail on warnings too");
    command.add_option("--seed", options.seed, "Chooses which levels meet in a case")->capture_default_str();
    add_text(command, "--shard", options.shard, "Run one of N equal parts of the sweep", "I/N");
    add_text(command, "--case", options.only_case, "Run one case, as a replay command spells it", "CASE");
    add_repeated(command, "--vary", options.varied, "A parameter's value in that case", "NAME=VALUE");
    command.get_option("--vary")->needs("--case");
    add_text(command, "--reference", options.references, "Compare with the pictures in this folder",
             "FOLDER");
    command.add_flag("--update-reference", options.update_references, "Write those pictures")
        ->needs("--reference");
    command.add_option("-j,--jobs", options.jobs, "Worker processes; default: the cores, up to 8")
        ->check(CLI::Range(1, 64));
    command
        .add_option("--deadline", options.deadline,
                    "Seconds after which a call into a native plugin is a hang")
        ->check(CLI::Range(0.01, 1e5))
        ->capture_default_str();
    add_chain(command, options.chain, options.route);
    add_editor(command, options.route);
    add_json(command, options.json);
    add_report(command, "--junit", options.junit, "Write a JUnit report");
    add_report(command, "--html", options.html, "Write one page with the grid and pictures");
    command.add_flag("-q,--quiet", options.quiet, "Print the faults alone");
}

void add_test(CLI::App& command, CheckOptions& options) {
    command.add_flag("--update", options.update_references, "Write the references anew, and then compare");
    add_text(command, "--reference", options.references,
             "Their folder; default: NAME.references beside the effect", "FOLDER");
    add_repeated(command, "-i,--input", options.clips, "A clip whose first frame takes the test card's place",
                 "CLIP");
    command.add_option("--sizes", options.sizes, "In place of the usual two")
        ->allow_extra_args(false)
        ->delimiter(',')
        ->type_name("LIST");
    command.add_option("-j,--jobs", options.jobs, "Worker processes; default: the cores, up to 8")
        ->check(CLI::Range(1, 64));
    add_chain(command, options.chain, options.route);
    add_json(command, options.json);
    add_report(command, "--junit", options.junit, "Write a JUnit report");
    add_report(command, "--html", options.html,
               "Write the differences; default: differences.html in that folder");
    command.add_flag("-q,--quiet", options.quiet, "Print the faults alone");
}

void add_bench(CLI::App& command, BenchOptions& options) {
    add_text(command, "--size", options.size, "Default: uhd, or 1080p on a CPU", "SIZE");
    command.add_option("--format", options.formats, "Default: rgba8,rgba16f,rgba32f")
        ->allow_extra_args(false)
        ->delimiter(',');
    add_text(command, "--curve", options.curve, "Of the frames; default: srgb", "CURVE");
    command.add_option("--seconds", options.seconds, "For each figure")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    add_chain(command, options.chain, options.route);
    command.add_flag("--on-device", options.on_device, "Time only frames on the device")->excludes("--gl");
    command
        .add_flag("--against-off", options.against_off,
                  "Time frames on the device beside the same with checks off")
        ->excludes("--gl");
    add_json(command, options.json);
}

[[maybe_unused]] void add_guard(CLI::App& command, GuardOptions& options) {
    command.add_option("PROGRAM", options.command, "After --, the program and its arguments")->required();
    command.positionals_at_end();
    add_text(command, "--log", options.log, "Write every call, with its arguments, result and time", "FILE");
    add_checks(command, options.route);
    add_persona(command, options.route);
    add_text(command, "--device", options.route.device,
             "The device that the persona is laid over; default: all", "TEXT");
    add_json(command, options.json);
    command.add_flag("-q,--quiet", options.quiet, "Print no closing line");
}

void add_export(CLI::App& command, ExportOptions& options) {
    command.add_option("EFFECT", options.effects, "A stock effect's name, an id, or a path")->required();
    add_text(command, "--pack", options.pack, "Make one OpenFX bundle of this name, with all of the effects",
             "NAME");
    add_text(command, "--vendor", options.vendor, "Editors list the effects under this name", "NAME");
    add_text(command, "--version", options.version, "The version that editors show", "TEXT");
    command.add_option("--as", options.api, "The editor's kind of plugin; a pack is openfx")
        ->transform(CLI::IsMember({"frei0r", "openfx"}, CLI::ignore_case));
    command.add_option("--for", options.systems, "The editor's system, or both; default: this one")
        ->allow_extra_args(false)
        ->delimiter(',')
        ->transform(CLI::IsMember({"linux", "windows"}, CLI::ignore_case));
    command
        .add_option("-o,--output", options.folder,
                    "It is made if it is missing; a pack's default is this one")
        ->type_name("FOLDER");
    command.add_option("--checks", options.checks, "off exports an effect that cannot be made safe")
        ->transform(CLI::IsMember({"safe", "off"}, CLI::ignore_case));
}

int run_command(const Words& arguments) {
    CLI::App app("Renders, checks and measures Framegate effects.", "host_sim");
    app.set_version_flag("--version", std::string(version()));
    app.require_subcommand(1);
    int status = 0;
    const auto command = [&](const char* name, const char* help,
                             const std::function<int()>& action) -> CLI::App& {
        return *app.add_subcommand(name, help)->callback([&status, action] { status = action(); });
    };

    RenderOptions rendering;
    add_render(
        command("render", "Render a clip through a chain of effects", [&] { return render(rendering); }),
        rendering);
    CheckOptions checking;
    add_check(command("check", "Find the sizes, formats and values that break an effect",
                      [&] { return check(checking); }),
              checking);
    add_test(command("test", "Compare an effect with its reference frames, on every device and route",
                     [&] { return test_effect(checking); }),
             checking);

#if FRAMEGATE_WITH_GUARD
    GuardOptions guarding;
    add_guard(command("guard", "Check the kernels and calls of any OpenCL program",
                      [&] { return guard_program(guarding); }),
              guarding);
#endif
    BenchOptions benching;
    add_bench(command("bench", "Time effects beside the device's ceilings", [&] { return bench(benching); }),
              benching);

    std::string name;
    std::string json;
    RouteOptions route;
    bool forget = false;
    CLI::App& devices = command("devices", "Show each device with its quirks, probes and routes",
                                [&] { return show_devices(route, forget, json); });
    devices.add_flag("--forget", forget, "Clear what trials and probes have shown");
    add_route(devices, route);
    add_json(devices, json);
    add_json(command("list", "List the effects on the search path", [&] { return show_effects(json); }),
             json);
    CLI::App& info =
        command("info", "Describe an effect and its parameters", [&] { return show_effect(name, json); });
    info.add_option("EFFECT", name, "A stock effect's name, an id, or a path")->required();
    add_plugin_choice(info);
    add_json(info, json);
    bool native = false;
    bool clangd = false;
    CLI::App& create = command("new", "Write a working effect to start from",
                               [&] { return create_effect(name, native, clangd); });
    create.add_option("NAME", name, "The file, or the project's folder")->required();
    create.add_flag("--native", native, "A native plugin with its CMake project");
    create.add_flag("--clangd", clangd, "Also write what clangd needs; for an effect that exists, only that");

    ExportOptions exporting;
    add_export(command("export", "Make a plugin that editors load", [&] { return export_effect(exporting); }),
               exporting);
    std::string file;
    CLI::App& containing =
        command("contain", "Write an effect's contained source, for machines with no Clang",
                [&] { return contain_effect(name, file); });
    containing.add_option("EFFECT", name, "A stock effect's name, an id, or a path")->required();
    add_text(containing, "-o,--output", file, "Default: the effect's own name and .contained", "FILE");
    CLI::App& importing =
        command("import", "Turn a DCTL, a gl-transition or an ISF shader into an effect file",
                [&] { return import_effect(name, file); });
    importing.add_option("FILE", name, "A .dctl, .glsl or .fs file")->required();
    add_text(importing, "-o,--output", file, "Default: its name with .cl, in this folder", "FILE");

    try {
        app.parse(Words(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        std::ostringstream help;
        status = app.exit(error, help) == 0 ? 0 : 2;
        write_standard_output(help.str());
    }
    return status;
}

} // namespace
} // namespace host_sim

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> arguments = framegate::begin_program(argc, argv);
        host_sim::handle_interruptions();
        const int status = host_sim::run_command(arguments);
        host_sim::finish_standard_output();
        return status;
    } catch (const framegate::Error& error) {
        std::fprintf(stderr, "%s%s\n",
                     error.code() == framegate::ErrorCode::build_failed ? "" : "host_sim: ", error.what());
        return host_sim::exit_status(error.code());
    } catch (const std::bad_alloc&) {
        std::fputs("host_sim: out of host memory\n", stderr);
        return 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "host_sim: %s\n", error.what());
        return 1;
    }
}
