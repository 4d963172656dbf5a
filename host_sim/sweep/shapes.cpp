#include "sweep/shapes.hpp"

namespace host_sim {
namespace {

std::vector<Size> awkward_sizes(const std::vector<Size>& groups, bool thorough, std::mt19937& random) {
    std::vector<Size> sizes{{719, 487},
                            {1, 1},
                            {2, 2},
                            {1, 7},
                            {7, 1},
                            {3, 5},
                            {4, 6},
                            {8, 8},
                            {8, 9},
                            {17, 9},
                            {31, 33},
                            {64, 64},
                            {97, 61},
                            {128, 72},
                            {256, 16},
                            {250, 20},
                            // Long and thin: cheap ways past the limits that people assume.
                            {720, 8},
                            {16, 486},
                            {2049, 2},
                            {4097, 3},
                            {8192, 2},
                            {2, 4321}};
    for (const auto [width, height] : groups)
        sizes.insert(sizes.end(), {{width - 1, height - 1},
                                   {width, height},
                                   {width + 1, height},
                                   {width, height + 1},
                                   {2 * width + 1, 3 * height - 1}});
    if (thorough) {
        for (int side = 1; side <= 17; ++side)
            sizes.insert(sizes.end(), {{32 + side, 32}, {32, 32 + side}});
        for (int i = 0; i < 12; ++i)
            sizes.push_back({static_cast<int>(1 + random() % 200), static_cast<int>(1 + random() % 120)});
        sizes.insert(sizes.end(), {{1921, 1081}, {max_frame_side, 1}, {1, max_frame_side}});
    }
    return sizes;
}

} // namespace

Shape shape_of(const std::string& name, const ClipInfo& clip) {
    Shape shape{name, {clip.size}};
    const auto [across, down] = clip.pixel_aspect;
    shape.frame.set(Factor::aspect, across == down ? "1" : fmt::format("{}:{}", across, down));
    shape.frame.set(Factor::field, to_string(clip.field));
    return shape;
}

Shape parse_shape(const std::string& text) {
    const std::size_t slash = text.find('/');
    const SizePreset preset = parse_size(text.substr(0, slash));
    Shape shape = shape_of(std::string(preset.name), {preset.size, preset.pixel_aspect, preset.field});
    if (slash == std::string::npos)
        return shape;
    const int divisor = parse_count(text.substr(slash + 1)).value_or(0);
    if (divisor < 1 || divisor > std::min(preset.size.width, preset.size.height))
        refuse("\"{}\" is no proxy; write one as d1/2", text);
    shape.name = fmt::format("{}/{}", preset.name.empty() ? size_text(preset.size) : shape.name, divisor);
    shape.frame.size = {preset.size.width / divisor, preset.size.height / divisor};
    shape.frame.set(Factor::scale, divisor == 1 ? "1" : fmt::format("1/{}", divisor));
    return shape;
}

std::vector<Shape> standard_shapes(const std::vector<Size>& groups, bool thorough, std::mt19937& random) {
    std::vector<Shape> shapes;
    for (const SizePreset& preset : size_presets())
        shapes.push_back(parse_shape(std::string(preset.name)));
    for (const char* proxy : {"d1/2", "d1/4", "pal/2", "720p/2", "1080p/2", "1080p/4"})
        shapes.push_back(parse_shape(proxy));
    for (const Size size : awkward_sizes(groups, thorough, random))
        if (std::min(size.width, size.height) > 0 && std::max(size.width, size.height) <= max_frame_side &&
            std::none_of(shapes.begin(), shapes.end(),
                         [&](const Shape& known) { return known.frame.size == size; }))
            shapes.push_back({"", {size}});
    return shapes;
}

} // namespace host_sim
