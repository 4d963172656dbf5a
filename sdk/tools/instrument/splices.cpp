#include "splices.hpp"

#include <stdexcept>

namespace framegate::instrument {

std::string Splices::current(Extent extent) const {
    std::string result;
    std::size_t at = extent.begin;
    for (auto edit = edits_.lower_bound(at); edit != edits_.end() && edit->first < extent.end; ++edit) {
        if (edit->second.first > extent.end)
            throw std::logic_error("two rewrites overlap");
        result.append(text_, at, edit->first - at).append(edit->second.second);
        at = edit->second.first;
    }
    return result.append(text_, at, extent.end - at);
}

void Splices::replace(Extent extent, std::string text) {
    const auto first = edits_.lower_bound(extent.begin);
    if (extent.begin >= extent.end ||
        (first != edits_.begin() && std::prev(first)->second.first > extent.begin))
        throw std::logic_error("two rewrites overlap");
    edits_.erase(first, edits_.lower_bound(extent.end));
    edits_[extent.begin] = {extent.end, std::move(text)};
}

Extent Splices::balanced(Extent extent) const {
    int depth = 0;
    std::size_t at = extent.begin;
    for (; at < text_.size() && (at < extent.end || depth > 0); ++at) {
        if (const char quote = text_[at]; quote == '"' || quote == '\'')
            for (++at; at < text_.size() && text_[at] != quote;)
                at += text_[at] == '\\' ? 2 : 1;
        else
            depth += static_cast<int>(quote == '(') - static_cast<int>(quote == ')');
    }
    return {extent.begin, at};
}

} // namespace framegate::instrument
