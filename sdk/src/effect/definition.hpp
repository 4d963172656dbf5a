// Everything that is known of an effect once it is loaded.
#pragma once

#include "effect/expression.hpp"
#include "effect/native_code.hpp"
#include "effect/source.hpp"

#include <framegate/effect.hpp>

#include <set>

namespace framegate {

inline constexpr std::size_t max_inputs = 8;
inline constexpr std::size_t max_neighbors = 16;
inline constexpr int max_neighbor_offset = 8;
inline constexpr std::size_t max_passes = 64;
inline constexpr std::size_t max_parameters = 64;
inline constexpr std::size_t max_buffers = 16;
inline constexpr std::size_t max_states = 16;
inline constexpr std::size_t max_pictures = 8;
inline constexpr std::size_t max_presets = 256;
inline constexpr int max_result_bytes = 64 << 20;
inline constexpr std::int64_t max_buffer_count = std::int64_t{1} << 30;

enum class PassKind { color, pixel, kernel };

enum class Precision { single, half };
constexpr Names<2> names(Precision) {
    return {"float", "half"};
}

enum class Light { encoded, linear };
constexpr Names<2> names(Light) {
    return {"encoded", "linear"};
}

/// An input at another time.
struct Neighbor {
    std::string name;
    int input = 0;
    int offset = 0;
};

/// What a pass made for the frame before.
struct StateFrame {
    std::string name;
    int pass = 0;
};

/// Across, and down.
using Sides = std::array<Expression, 2>;

/// A frame that a pass names.
enum class Filter { lanczos, bicubic, bilinear, area, nearest };
constexpr Names<5> names(Filter) {
    return {"lanczos", "bicubic", "bilinear", "area", "nearest"};
}

/// A pass's `filter`: one, or one for each option of a choice.
struct FilterSetting {
    std::vector<Filter> options;
    std::optional<std::size_t> parameter{};
};

struct FrameName {
    enum class Kind { input, pass, previous, state };
    Kind kind = Kind::input;
    int index = 0; ///< Among `EffectDefinition::frames_in`, the passes or the state.
    std::string name;
};

struct Pass {
    std::string name;
    PassKind kind = PassKind::color;
    /// Positions in `Source::tokens`: `FG_...`, the body's `{`, and one past its `}`.
    std::size_t opening = 0, body = 0, end = 0;
    Size group{16, 8};
    Size each{1, 1}; ///< The pixels that a work-item of an `FG_KERNEL` stands for; 0 is the whole side.
    Size divide{1, 1};
    Precision precision = Precision::single;
    bool output = true;
    std::optional<Sides> size; ///< The last pass has the effect's.
    std::optional<Sides> reach;
    std::optional<Sides> blur;           ///< The sigma with which `color` is blurred.
    std::optional<FilterSetting> filter; ///< It brings `color` to the pass's size.

    // What the body mentions. Only these are bound, so an unread frame costs nothing.
    std::vector<FrameName> frames;
    std::vector<int> parameters;
    std::vector<int> buffers;
    std::set<std::string> helpers_need;
    bool local_arrays = false; ///< Of its own.
    bool group_cache = false;  ///< `FG_TILE`.
    bool reads_at_pos = false; ///< As far as its tokens tell, it reads frames nowhere else.

    [[nodiscard]] bool can_end_effect() const {
        return output && divide == Size{1, 1} && precision == Precision::single;
    }
    /// The pixels of the whole frame that a group stands for.
    [[nodiscard]] Size group_cover() const {
        return {std::min(group.width * std::max(each.width, 1) * divide.width, max_frame_side),
                std::min(group.height * std::max(each.height, 1) * divide.height, max_frame_side)};
    }
};

enum class Per { frame, row, column, pixel };
constexpr Names<4> names(Per) {
    return {"frame", "row", "column", "pixel"};
}

/// A `[[buffer]]`, or a table: a read-only array that a native plugin fills, or that holds a curve.
struct Buffer {
    std::string name;
    std::string type;
    std::size_t element_bytes = 0;
    Expression count{1};
    Per per = Per::frame;
    bool table = false;
    bool result = false;                ///< It comes back with the job.
    std::optional<std::size_t> curve{}; ///< The parameter whose name it has.
    TableData values{};                 ///< What a table holds from the start.
};

/// A function of the effect's own, or of the standard library.
struct Helper {
    std::string name;
    /// Positions in `Source::tokens`: its first, its name, its body's `{`, and one past its last. A prototype
    /// has its `;` for a body.
    std::size_t start = 0, name_at = 0, body = 0, end = 0;
    bool unused = false; ///< It is the library's, and nothing calls it.
    /// What it uses without being given it: parameters by name, and "frame".
    std::set<std::string> own_needs{};
    std::set<std::string> needs{}; ///< With those of all that it calls.
};

struct EffectDefinition {
    EffectInfo info;
    Source source;
    std::vector<Pass> passes;
    std::vector<Helper> helpers;
    std::vector<Buffer> buffers;
    std::vector<Neighbor> neighbors;
    std::vector<StateFrame> states;
    std::optional<Sides> size;
    Light light = Light::encoded;
    std::set<std::size_t> round_lengths;    ///< The parameters that are as long across as down, on screen.
    std::set<std::string> data_frames;      ///< The inputs and pictures whose numbers are no colours.
    std::vector<std::string> variables;     ///< What the passes call each parameter.
    std::set<std::string> macros;           ///< Those that it defines.
    std::set<std::string> file_scope_names; ///< Helpers, types and tables.
    std::set<std::string> identifiers;      ///< Every one in the source.
    bool reads_time = false;                ///< Its passes may, whatever its native code does.
    bool scales = false;                    ///< Its result shows all of its first input, at another size.
    std::string digest;                     ///< Of all that it was made from.
    std::uint64_t serial = next_serial();
    std::unique_ptr<NativeCode> native;
    std::string contained; ///< What `Effect::contained_source` gave ahead of time; empty if it carries none.

    /// The frames that come from outside: inputs, optional inputs, neighbours and pictures.
    [[nodiscard]] std::vector<std::string> frames_in() const {
        std::vector<std::string> all = info.inputs;
        all.insert(all.end(), info.optional_inputs.begin(), info.optional_inputs.end());
        std::ranges::transform(neighbors, std::back_inserter(all), &Neighbor::name);
        std::ranges::transform(info.pictures, std::back_inserter(all), &PictureInfo::name);
        return all;
    }
    /// Whether native code runs before each frame.
    [[nodiscard]] bool plans() const { return native && native->plans(); }
    [[nodiscard]] bool has_results() const { return !info.results.empty(); }
    /// One for each buffer; null where that is no table.
    [[nodiscard]] std::vector<TableData> first_tables() const {
        static const auto& empty = *new TableData(std::make_shared<TableContent>());
        std::vector<TableData> tables;
        for (const Buffer& buffer : buffers)
            tables.push_back(buffer.table && !buffer.values ? empty : buffer.values);
        return tables;
    }
    /// It then has a way to do without.
    [[nodiscard]] bool asks_for_local_memory() const { return identifiers.contains("FG_LOCAL_MEMORY"); }
    /// Whether passes share writable memory, which rules out tiles.
    [[nodiscard]] bool has_buffers() const {
        return std::any_of(buffers.begin(), buffers.end(),
                           [](const Buffer& buffer) { return !buffer.table; });
    }
};

using EffectRef = std::shared_ptr<const EffectDefinition>;

} // namespace framegate
