#include "program/diagnostics.hpp"

#include "os/spelling.hpp"

#include <fmt/core.h>

#include <charconv>

namespace framegate {
namespace {

constexpr std::string_view file_prefix = "fg_file_";
constexpr std::size_t max_errors = 10;

/// Takes the digits from the start of `text`; -1 if there are none.
int take_number(std::string_view& text) {
    int number = -1;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
    return number;
}

void erase_all(std::string& text, std::string_view part) {
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos;)
        text.erase(at, part.size());
}

/// Drivers write "FILE:LINE:COLUMN: error: TEXT", or "error: FILE:LINE:COLUMN <Spelling=...>: TEXT".
std::optional<Fault> parse_error(const KernelSource& source, std::string_view text) {
    const std::size_t start = text.find(file_prefix);
    const std::size_t colon = text.find(':', start);
    if (colon == std::string_view::npos || text.find("error: ") == std::string_view::npos)
        return std::nullopt;
    std::string_view rest = text.substr(colon + 1);
    Fault fault;
    if (!locate(fault, source, text.substr(start, colon - start), take_number(rest)))
        return std::nullopt;
    rest.remove_prefix(std::min(rest.find(": "), rest.size()));
    fault.message = rest.substr(std::min<std::size_t>(2, rest.size()));
    for (const std::string_view noise : {"fatal error: ", "error: ", "fg_view_of_", "__private "})
        erase_all(fault.message, noise);
    fault.kernel = source.name;
    return fault;
}

} // namespace

bool locate(Fault& fault, const KernelSource& source, std::string_view generated_file, int line) {
    if (!generated_file.starts_with(file_prefix))
        return false;
    generated_file.remove_prefix(file_prefix.size());
    const int file = take_number(generated_file);
    if (file < 0 || file >= std::ssize(source.files) || line < 1)
        return false;
    fault.file = source.files[file]->path;
    fault.line = line;
    fault.source_line = source.files[file]->line(line);
    return true;
}

std::vector<Fault> authors_errors(const KernelSource& source, std::string_view log) {
    std::vector<Fault> errors;
    while (!log.empty() && errors.size() < max_errors) {
        const std::size_t end = std::min(log.find('\n'), log.size() - 1) + 1;
        const auto error = parse_error(source, trimmed(log.substr(0, end)));
        if (error &&
            (errors.empty() || errors.back().line != error->line || errors.back().message != error->message))
            errors.push_back(*error);
        log.remove_prefix(end);
    }
    return errors;
}

Error build_error(std::vector<Fault> faults) {
    std::string message;
    for (const Fault& fault : faults)
        message += (message.empty() ? "" : "\n") + describe(fault);
    return {ErrorCode::build_failed, message, std::move(faults)};
}

} // namespace framegate
