// OpenCL C as a row of tokens: enough to find passes and names, with no parser.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace framegate {

struct Token {
    enum class Kind { identifier, literal, punctuation };
    Kind kind = Kind::punctuation;
    std::string text; ///< Punctuation comes one character at a time.
    int file = 0;
    int line = 0;
    int column = 0;
    bool spaced = false;       ///< Blanks or a comment came before it.
    bool in_directive = false; ///< Part of a preprocessor line.
    bool opens_directive = false;

    [[nodiscard]] bool is_identifier() const { return kind == Kind::identifier; }
};

/// Without a byte order mark, and with every line ending in "\n".
std::string normalised_text(std::string_view text);

/// `name` is the file's, for errors. Comments are dropped.
std::vector<Token> tokenize(std::string_view text, int file, std::string_view name);

bool is_identifier(std::string_view text);

} // namespace framegate
