#include "media/sequence.hpp"

#include "media/sizes.hpp"

namespace host_sim {

std::optional<Sequence> Sequence::parse(const fs::path& name) {
    const std::string file = name.filename().string();
    Sequence sequence;
    std::size_t begin = file.rfind('%');
    std::size_t end = begin == std::string::npos ? begin : file.find_first_not_of("0123456789", begin + 1);
    if (end != std::string::npos && file[end] == 'd') {
        sequence.digits_ = std::min(parse_count(file.substr(begin + 1, end - begin - 1)).value_or(1), 32);
    } else if (end = file.rfind('#'); end != std::string::npos) {
        begin = file.find_last_not_of('#', end) + 1;
        sequence.digits_ = static_cast<int>(end + 1 - begin);
    } else {
        return std::nullopt;
    }
    sequence.folder_ = name.parent_path();
    sequence.prefix_ = file.substr(0, begin);
    sequence.suffix_ = file.substr(end + 1);
    return sequence;
}

fs::path Sequence::path(int number) const {
    return folder_ / fmt::format("{}{:0{}}{}", prefix_, number, digits_, suffix_);
}

std::optional<int> Sequence::number_of(const fs::path& file) const {
    const std::string name = file.filename().string();
    if (name.size() <= prefix_.size() + suffix_.size())
        return std::nullopt;
    const auto number =
        parse_count(name.substr(prefix_.size(), name.size() - prefix_.size() - suffix_.size()));
    return number && path(*number).filename() == name ? number : std::nullopt;
}

std::set<int> Sequence::scan() const {
    std::set<int> numbers;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_.empty() ? "." : folder_, missing))
        if (const auto number = number_of(entry.path()))
            numbers.insert(*number);
    return numbers;
}

} // namespace host_sim
