// A text with parts replaced, innermost first.
#pragma once

#include <map>
#include <string>

namespace framegate::instrument {

struct Extent {
    std::size_t begin = 0;
    std::size_t end = 0;
};

class Splices {
public:
    explicit Splices(std::string text) : text_(std::move(text)) {}

    [[nodiscard]] const std::string& original() const { return text_; }
    /// With the replacements made so far.
    [[nodiscard]] std::string current(Extent extent) const;
    /// The extent must not be empty, nor cut through an earlier replacement.
    void replace(Extent extent, std::string text);
    /// Clang's extent of `(float4)(x)` lacks its last bracket.
    [[nodiscard]] Extent balanced(Extent extent) const;

private:
    std::string text_;
    std::map<std::size_t, std::pair<std::size_t, std::string>> edits_;
};

} // namespace framegate::instrument
