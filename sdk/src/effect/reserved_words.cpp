#include "effect/reserved_words.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace framegate {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view words =
    " auto break case const continue default do else enum extern for goto if inline register restrict return"
    " signed sizeof static struct switch typedef union unsigned void volatile while true false asm typeof"
    " global local constant private generic kernel read_only write_only read_write pipe vec_step defined"
    " size_t ptrdiff_t intptr_t uintptr_t sampler_t event_t image1d_t image1d_array_t image1d_buffer_t"
    " image2d_t image2d_array_t image3d_t NULL NAN INFINITY MAXFLOAT pos color frame output local_pos ";

constexpr std::array prefixes{"fg_"sv, "FG_"sv, "__"sv, "CLK_"sv};

/// How many elements' room a vector of `scalar` takes, or 0 if `type` is no such vector.
std::size_t lanes(std::string_view type, std::string_view scalar) {
    constexpr std::array<std::pair<std::string_view, std::size_t>, 6> widths{
        {{"", 1}, {"2", 2}, {"3", 4}, {"4", 4}, {"8", 8}, {"16", 16}}};
    for (const auto& [suffix, count] : widths)
        if (type.starts_with(scalar) && type.substr(scalar.size()) == suffix)
            return count;
    return 0;
}

} // namespace

std::size_t element_bytes(std::string_view type) {
    constexpr std::array<std::pair<std::string_view, std::size_t>, 9> scalars{{{"char", 1},
                                                                               {"uchar", 1},
                                                                               {"short", 2},
                                                                               {"ushort", 2},
                                                                               {"int", 4},
                                                                               {"uint", 4},
                                                                               {"long", 8},
                                                                               {"ulong", 8},
                                                                               {"float", 4}}};
    for (const auto& [scalar, bytes] : scalars)
        if (const std::size_t count = lanes(type, scalar); count != 0)
            return count * bytes;
    return 0;
}

bool is_reserved(std::string_view name) {
    return words.find(' ' + std::string(name) + ' ') != std::string_view::npos || element_bytes(name) != 0 ||
           lanes(name, "half") + lanes(name, "double") + lanes(name, "bool") != 0 ||
           std::any_of(prefixes.begin(), prefixes.end(),
                       [&](auto prefix) { return name.starts_with(prefix); });
}

} // namespace framegate
