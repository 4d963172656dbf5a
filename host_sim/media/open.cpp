#include "media/open.hpp"

#include "media/image_files.hpp"
#include "media/patterns.hpp"
#include "media/raw_frames.hpp"
#include "media/sequence.hpp"
#include "media/video.hpp"

#include <fmt/format.h>

namespace host_sim {
namespace {

constexpr std::string_view pattern_prefix = "pattern:";

bool is_picture(const std::string& name) {
    constexpr std::array extensions{".exr", ".dpx",  ".cin", ".png", ".tif", ".tiff", ".jpg", ".jpeg", ".tga",
                                    ".bmp", ".webp", ".hdr", ".ppm", ".pgm", ".jp2",  ".psd", ".sgi"};
    const std::string extension = fs::path(name).extension().string();
    return std::any_of(extensions.begin(), extensions.end(),
                       [&](const char* known) { return strcasecmp(known, extension.c_str()) == 0; });
}

[[maybe_unused]] [[noreturn]] void not_built(const std::string& name, std::string_view library) {
    refuse("{}: this host_sim was built without {}; use patterns and raw pipes, or the default preset", name,
           library);
}

} // namespace

std::unique_ptr<Reader> open_input(const std::string& name, const ClipInfo& assumed) {
    if (name.starts_with(pattern_prefix))
        return open_pattern(parse<Pattern>(name.substr(pattern_prefix.size())), assumed);
    if (name == "-")
        return open_raw_input(assumed);
    if (is_picture(name)) {
#if FRAMEGATE_WITH_OPENIMAGEIO
        return open_image_input(name, assumed);
#else
        not_built(name, "OpenImageIO");
#endif
    }
#if FRAMEGATE_WITH_FFMPEG
    return open_video_input(name);
#else
    not_built(name, "FFmpeg");
#endif
}

std::unique_ptr<Writer> open_output(const std::string& name, const ClipInfo& clip,
                                    const OutputOptions& options) {
    if (!options.codec.empty() && (name == "-" || is_picture(name)))
        refuse("--codec applies to video, and {} is none", name);
    if (name == "-")
        return open_raw_output(clip, options.format.value_or(clip.format));
    if (const fs::path folder = fs::path(name).parent_path(); !folder.empty() && !fs::is_directory(folder))
        refuse("{}: there is no folder {}", name, folder.string());
    if (is_picture(name)) {
#if FRAMEGATE_WITH_OPENIMAGEIO
        return open_image_output(name, clip, options);
#else
        not_built(name, "OpenImageIO");
#endif
    }
#if FRAMEGATE_WITH_FFMPEG
    return open_video_output(name, clip, options);
#else
    not_built(name, "FFmpeg");
#endif
}

fs::path output_file(const std::string& name, int number) {
    const auto sequence = is_picture(name) ? Sequence::parse(name) : std::nullopt;
    return sequence ? sequence->path(number) : fs::path(name);
}

bool would_overwrite(const std::string& name, const fs::path& file) {
    std::error_code ignored;
    fs::path written = name;
    if (const auto sequence = is_picture(name) ? Sequence::parse(name) : std::nullopt) {
        const auto number = sequence->number_of(fs::weakly_canonical(file, ignored));
        if (!number)
            return false;
        written = sequence->path(*number);
    }
    return name != "-" &&
           (fs::equivalent(written, file, ignored) || fs::weakly_canonical(fs::absolute(written), ignored) ==
                                                          fs::weakly_canonical(fs::absolute(file), ignored));
}

void refuse_bad_reports(const std::vector<std::string>& reports, std::vector<std::string> inputs) {
    for (const std::string& report : reports) {
        std::error_code ignored;
        if (report.empty() || fs::is_other(report, ignored))
            continue;
        for (const std::string& other : inputs)
            if (report == other || (!other.empty() && would_overwrite(report, other)))
                refuse("the report {} would replace an input or another report; choose another name", report);
        if (const fs::path folder = fs::path(report).parent_path();
            !folder.empty() && !fs::is_directory(folder))
            refuse("{}: there is no folder {}", report, folder.string());
        if (fs::is_directory(report, ignored))
            refuse("{} is a folder", report);
        inputs.push_back(report);
    }
}

} // namespace host_sim
