// Comparing the version strings of drivers and systems.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace framegate {

using Version = std::vector<std::uint64_t>;

/// The first run of dotted numbers in `text`, after `anchor` if one is given. Empty if there is none.
Version find_version(std::string_view text, std::string_view anchor = "");

/// Such as ">= 22.3, < 23" or "= 580.178". A bound covers every version that begins with it, so "<= 10.7"
/// holds for 10.7.5, and "> 10.7" does not.
class VersionRange {
public:
    /// Throws `invalid_argument`.
    explicit VersionRange(std::string_view text);
    /// False for an empty version.
    [[nodiscard]] bool contains(const Version& version) const;

private:
    struct Bound {
        Version version;
        bool below, equal, above;
    };
    std::vector<Bound> bounds_;
};

} // namespace framegate
