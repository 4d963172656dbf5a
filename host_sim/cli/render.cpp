#include "cli/commands.hpp"
#include "cli/interruption.hpp"
#include "cli/pipeline.hpp"
#include "cli/progress.hpp"
#include "hosts/foreign/mixed_chain.hpp"
#include "hosts/guarding.hpp"
#include "hosts/setup.hpp"
#include "media/open.hpp"
#include "media/pending_file.hpp"
#include "media/sizes.hpp"

namespace host_sim {
namespace {

/// `--rate`, `--pixel-aspect`, `--field` and `--curve` overrule what a clip says of itself.
ClipInfo overruled(ClipInfo clip, const RenderOptions& options) {
    if (!options.rate.empty() && clip.origin)
        refuse("--rate applies to patterns, raw frames and sequences; a video keeps its own timing");
    if (!options.rate.empty())
        clip.rate = parse_ratio(options.rate);
    if (!options.pixel_aspect.empty())
        clip.pixel_aspect = parse_ratio(options.pixel_aspect);
    if (!options.field.empty())
        clip.field = parse<FieldOrder>(options.field);
    if (!options.curve.empty())
        clip.curve = parse<Curve>(options.curve);
    return clip;
}

ClipInfo clip_of_size(const std::string& size) {
    const SizePreset preset = parse_size(size.empty() ? "1080p" : size);
    return {preset.size, preset.pixel_aspect, preset.field, preset.rate};
}

bool is_file(const std::string& input) {
    return input != "-" && !input.starts_with("pattern:");
}

/// Files are opened first, so that a pattern beside one takes its size.
std::vector<Input> open_inputs(const RenderOptions& options, PixelFormat format) {
    std::vector<Input> inputs;
    for (const std::string& name : options.inputs.empty() ? Words{"pattern:bars"} : options.inputs)
        inputs.push_back({name, nullptr});
    const auto piped = std::count(options.inputs.begin(), options.inputs.end(), "-");
    if (piped > 1 || (piped == 1 && options.size.empty()))
        refuse("-i - can be given once, and needs --size; --format is rgba8 unless given");

    ClipInfo assumed = overruled(clip_of_size(options.size), options);
    assumed.format = working_format(format);
    assumed.bit_depth = format == PixelFormat::yuv422p10 ? 10
                        : is_yuv(format)                 ? 8
                                                         : 2 * bytes_per_pixel(format);
    assumed.has_alpha = !is_yuv(format);
    if (is_yuv(format)) {
        assumed.yuv = format;
        assumed.curve = Curve::bt1886;
    }
    std::optional<std::string> sized_by = options.size.empty() ? std::nullopt : std::optional("--size");
    for (Input& input : inputs) {
        if (!is_file(input.name))
            continue;
        input.reader = open_input(input.name, assumed);
        const Size size = input.reader->info().size;
        if (sized_by && size != assumed.size)
            refuse("the sizes differ: {} is {}x{}, and {} is {}x{}", input.name, size.width, size.height,
                   *sized_by, assumed.size.width, assumed.size.height);
        assumed.size = size;
        sized_by = input.name;
    }
    const auto is_video = [](const Input& input) { return input.reader && input.reader->info().origin; };
    const auto video = std::find_if(inputs.begin(), inputs.end(), is_video);
    for (const Input& input : inputs)
        if (is_video(input) &&
            std::abs(input.reader->info().rate.value() - video->reader->info().rate.value()) > 0.01)
            refuse("the rates differ: {} has {:.5} frames a second, and {} has {:.5}", video->name,
                   video->reader->info().rate.value(), input.name, input.reader->info().rate.value());
    for (Input& input : inputs)
        if (!input.reader)
            input.reader = open_input(input.name, assumed);
    return inputs;
}

void choose_frames(Pipeline& pipeline, const std::string& range) {
    const Input& lead = pipeline.inputs[pipeline.lead];
    const ClipInfo& clip = lead.reader->info();
    if (range.empty()) {
        if (clip.endless)
            pipeline.last = 0;
    } else {
        const std::size_t dash = range.find('-');
        const auto first = parse_count(range.substr(0, dash));
        const bool open_ended = dash + 1 == range.size() && !clip.endless;
        const auto last = dash == std::string::npos ? first : parse_count(range.substr(dash + 1));
        if (!first || (!open_ended && (!last || *last < *first)))
            refuse("--frames {}: write A-B with A no greater than B, or one number", range);
        if (clip.length &&
            (*first < clip.first_number || last.value_or(*first) - clip.first_number >= *clip.length))
            refuse("--frames {}: {} has frames {} to {}", range, lead.name, clip.first_number,
                   clip.first_number + *clip.length - 1);
        pipeline.first = *first - clip.first_number;
        if (last)
            pipeline.last = *last - clip.first_number;
    }
    for (const Input& input : pipeline.inputs)
        if (const auto length = input.reader->info().length)
            input.reader->require(pipeline.first, std::min(pipeline.last.value_or(*length), *length - 1));
}

/// Files get their names only when they are whole. False if there is nothing left to do.
bool skip_existing(Pipeline& pipeline, const std::string& output) {
    if (output == "-")
        refuse("--skip-existing needs files; standard output has none");
    const int first_number = pipeline.inputs[pipeline.lead].reader->info().first_number;
    const auto is_done = pipeline.is_done = [=](int index) {
        const fs::path file = output_file(output, first_number + index);
        return fs::is_regular_file(file) && fs::file_size(file) > 0;
    };
    if (output_file(output, 0) == output_file(output, 1))
        return !is_done(0);
    const int last =
        pipeline.last.value_or(pipeline.inputs[pipeline.lead].reader->info().length.value_or(INT32_MAX) - 1);
    while (pipeline.first < last && is_done(pipeline.first) && is_done(pipeline.first + 1))
        ++pipeline.first;
    return true;
}

void refuse_overwriting(const RenderOptions& options, const Pipeline& pipeline) {
    Words read = options.chain.parameter_files;
    read.insert(read.end(), options.route.quirk_files.begin(), options.route.quirk_files.end());
    for (const Effect& effect : pipeline.chain->effects())
        read.push_back(effect.info().path);
    for (const Input& input : pipeline.inputs)
        for (const fs::path& file : input.reader->files())
            read.push_back(file);
    for (const std::string& file : read)
        if (would_overwrite(options.output, file))
            refuse("the output {} is also an input ({}); choose another name", options.output, file);
    refuse_bad_reports({options.json}, read);
    if (!options.json.empty() &&
        (options.json == options.output || would_overwrite(options.output, options.json)))
        refuse("--json and -o name the same place");
}

Request request_for(const RenderOptions& options, const ClipInfo& clip) {
    Request request;
    request.context.pixel_aspect = clip.pixel_aspect.value();
    request.context.field = clip.field;
    request.context.curve = clip.curve;
    request.context.frame_duration = 1 / clip.rate.value();
    if (const std::string& scale = options.render_scale; !scale.empty()) {
        const std::size_t comma = scale.find(',');
        request.context.render_scale = {parse_ratio(scale.substr(0, comma)).value(),
                                        parse_ratio(scale.substr(comma + 1)).value()};
    }
    if (!options.tile.empty())
        request.tile = parse_size(options.tile).size;
    return request;
}

void print_findings(const Report& report) {
    for (const Fallback& fallback : report.fallbacks)
        fmt::print(stderr, "note: gave up {}: {}\n", fallback.from, fallback.reason);
    for (const Unchecked& unchecked : report.unchecked)
        fmt::print(stderr, "note: unchecked in {}: {}\n", unchecked.kernel, unchecked.reason);
    for (const Fault& fault : report.faults)
        fmt::print(stderr, "{}\n", describe(fault));
}

/// Returns the seconds that it took.
double render_clip(const RenderOptions& options, Pipeline pipeline, Report& report) {
    const Chain& chain = *pipeline.chain;
    if (options.inputs.size() != chain.input_count() &&
        !(chain.input_count() == 0 && options.inputs.size() == 1))
        refuse("these effects take {} input{}, and {} given with -i", chain.input_count(),
               chain.input_count() == 1 ? "" : "s",
               options.inputs.size() == 1 ? "1 was" : fmt::format("{} were", options.inputs.size()));
    const auto format =
        options.format.empty() ? std::nullopt : std::optional(parse<PixelFormat>(options.format));
    pipeline.inputs = open_inputs(options, format.value_or(PixelFormat::rgba8));
    const auto timed = std::find_if(pipeline.inputs.begin(), pipeline.inputs.end(),
                                    [](const Input& input) { return !input.reader->info().endless; });
    pipeline.lead = timed == pipeline.inputs.end() ? 0 : timed - pipeline.inputs.begin();
    choose_frames(pipeline, options.frames);
    refuse_overwriting(options, pipeline);

    ClipInfo clip = overruled(pipeline.inputs[pipeline.lead].reader->info(), options);
    pipeline.request = request_for(options, clip);
    for (const Effect& effect : chain.effects()) {
        clip.has_alpha = clip.has_alpha || effect.info().transparent;
        clip.field = effect.info().progressive ? FieldOrder::progressive : clip.field;
    }
    const int end = pipeline.last ? *pipeline.last + 1 : clip.length.value_or(clip.estimated_length);
    const bool single = (pipeline.last || clip.length) && end - pipeline.first == 1;
    if (options.skip_existing && !skip_existing(pipeline, options.output))
        return 0;
    const auto writer =
        open_output(options.output, clip, {format, options.codec, !options.frames.empty(), single});
    pipeline.writer = writer.get();

    Progress progress(end - pipeline.first, !options.quiet);
    pipeline.on_frame = [&](int done) { progress.show(done); };
    run(pipeline, report);
    return progress.seconds();
}

} // namespace

int render(const RenderOptions& options) {
    const Words& names = options.chain.effects;
    const auto foreign =
        std::ranges::find_if(names, [](const std::string& name) { return foreign_api(name).has_value(); });
    if (foreign != names.end() &&
        parse_option<Checks>("--checks", options.route.checks).value_or(Checks::off) != Checks::off)
        guard_this_process(options.route, Checks::bounds);
    const EngineOptions setup = engine_options(options.route);
    if (foreign != names.end())
        blame_crashes_on(*foreign);
    std::vector<Effect> effects = find_effects(options.chain);
    const Host host = make_host(setup, foreign != names.end() ? "" : window_system(options.route));
    const Engine& engine = host.engine;

    std::optional<Chain> own;
    std::optional<MixedChain> mixed;
    Pipeline pipeline;
    pipeline.engine = &engine;
    if (foreign != names.end()) {
        pipeline.chain = &mixed.emplace(engine, std::move(effects), options.chain, options.route).values();
        pipeline.render_at_once = [&](const Request& request) {
            blame_crashes_on(*foreign); // OpenCL compilers put in handlers of their own.
            return mixed->render(request);
        };
    } else {
        pipeline.chain = &own.emplace(make_chain(engine, std::move(effects), options.chain));
        if (host.gl)
            pipeline.render_at_once = [&](const Request& request) {
                return host.gl->render(*own, request, true);
            };
    }

    Report report;
    const auto write_json = [&] {
        if (!options.json.empty())
            write_text_file(options.json, to_json(report));
    };
    double seconds = 0;
    try {
        seconds = render_clip(options, std::move(pipeline), report);
    } catch (const Error& error) {
        print_findings(report);
        if (error.code() == ErrorCode::build_failed || error.code() == ErrorCode::device_failed) {
            report.device = report.frames == 0 ? engine.device().name : report.device;
            report.faults.insert(report.faults.end(), error.faults().begin(), error.faults().end());
            write_json();
        }
        throw;
    }
    print_findings(report);
    write_json();
    if (!options.quiet && report.frames == 0)
        fmt::print(stderr, "every frame is there already\n");
    else if (!options.quiet)
        fmt::print(stderr, "{} frame{} in {:.2f} s, {:.1f} fps, on {}, {} storage, {} transfer\n",
                   report.frames, report.frames == 1 ? "" : "s", seconds, report.frames / seconds,
                   report.device, to_string(report.storage), to_string(report.transfer));
    return report.faults.empty() ? 0 : 1;
}

} // namespace host_sim
