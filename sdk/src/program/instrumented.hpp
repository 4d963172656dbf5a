// What framegate-instrument makes of a program. It travels as JSON, under these names.
#pragma once

#include <string>
#include <vector>

namespace framegate {

/// A place in the original source, with what was checked, refused or left unchecked there.
struct SourceNote {
    /// Of a site: "pointer", "index", "image", "race", "loop" or "division". Of an error: a fault's kind.
    std::string kind;
    std::string file;
    int line = 0;
    std::string function;
    std::string text;   ///< A site's expression; otherwise the message.
    std::string object; ///< The array or image, where the source names it.
    bool write = false;
    int element_bytes = 1; ///< The unit in which a pointer's offset is reported.
};

struct KernelParameter {
    std::string name;
    std::string type;
    std::string kind;      ///< "buffer", "local", "image", "sampler" or "value".
    std::size_t bytes = 0; ///< Of a value.
    bool spanned = false;  ///< An added argument describes it.
};

/// After its own arguments a kernel takes: the log; the loop budget as a `uint`; with `races`, local memory
/// for its cells and their number as a `uint`; and a `ulong2` for each spanned parameter. That is 0 and the
/// size in bytes, or for a sampler 0 and its bits as OpenCL C spells them.
struct KernelSignature {
    std::string name;
    std::vector<KernelParameter> parameters;
    bool races = false;
    std::size_t own_cells = 0; ///< For the local variables that it declares.
};

struct Instrumented {
    std::string source; ///< Empty if the program could not be parsed.
    std::vector<KernelSignature> kernels;
    std::vector<SourceNote> sites;
    std::vector<std::string> objects; ///< The names of the memory that pointers come from.
    std::size_t cell_bytes = 1;       ///< The local memory that one race cell watches.
    std::vector<SourceNote> errors;
    std::vector<SourceNote> unchecked;
};

std::string to_json_text(const Instrumented& program);
/// Throws `std::exception` on anything else than such JSON.
Instrumented instrumented_from_json(std::string_view text);

/// Cells are `uint`s. Each piece of local memory takes this many.
constexpr std::size_t cells_for(std::size_t bytes, std::size_t cell_bytes) {
    return bytes / cell_bytes + 1;
}

} // namespace framegate
