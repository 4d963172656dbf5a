// Enums to and from the spellings used in files, reports and on the command line.
#pragma once

#include <framegate/export.h>

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

namespace framegate {

template <std::size_t N>
using Names = std::array<std::string_view, N>;

namespace detail {
FRAMEGATE_API std::size_t choose(std::string_view text, std::span<const std::string_view> names);
}

/// An enum has spellings when a function `names(Enum)` lists them in order.
template <class Enum>
concept Named = requires(Enum value) {
    names(value);
};

template <Named Enum>
constexpr std::string_view to_string(Enum value) {
    // A later library may give a value that these headers lack.
    const auto place = static_cast<std::size_t>(value);
    return place < names(value).size() ? names(value)[place] : "unknown";
}

/// Ignores letter case. Throws an `Error` that lists the spellings.
template <Named Enum>
Enum parse(std::string_view text) {
    return static_cast<Enum>(detail::choose(text, names(Enum{})));
}

} // namespace framegate
