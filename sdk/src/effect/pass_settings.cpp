#include "effect/pass_settings.hpp"

#include "base/spelling.hpp"

namespace framegate {
namespace {

constexpr int max_group_items = 4096;
constexpr int max_block_side = 64;

Expression parsed(const std::string& text, const toml::node& node, const char* key, const EffectInfo& effect,
                  bool sized) try {
    return Expression::parse(text, effect, sized);
} catch (const Error& error) {
    fail_at(node, "\"{}\": {}", key, error.what());
}

Expression read_length(const toml::node& node, const char* key, const EffectInfo& effect) {
    if (node.is_string())
        return read_expression(node, key, effect, true);
    std::optional<TomlTable> table;
    if (node.is_table())
        table.emplace(node, key, std::vector<std::string_view>{"param", "times"});
    const double amount = table              ? table->number("times").value_or(1)
                          : node.is_number() ? node.value_or(-1.0)
                                             : -1;
    if (!(amount >= 0))
        fail_at(node, "\"{}\" must be a number from 0, a parameter's name, an expression, or [x, y] of those",
                key);
    const double times = static_cast<float>(std::min<double>(amount, max_frame_side));
    return table
               ? parsed(fmt::format("{} * {}", table->required_text("param"), times), node, key, effect, true)
               : Expression(times);
}

/// One value stands for both axes.
const toml::node& axis_of(const toml::node& node, std::size_t axis) {
    const toml::array* axes = node.as_array();
    return axes != nullptr && axes->size() == 2 ? *axes->get(axis) : node;
}

/// Nothing unless both sides are whole numbers from 1 to `most`.
std::optional<Size> read_sides(const toml::node& node, int most) {
    const auto side = [&](std::size_t axis) {
        return axis_of(node, axis).value_exact<std::int64_t>().value_or(0);
    };
    if (std::min(side(0), side(1)) < 1 || std::max(side(0), side(1)) > most)
        return std::nullopt;
    return Size{static_cast<int>(side(0)), static_cast<int>(side(1))};
}

void read_each(const toml::node& node, Pass& pass) {
    const std::string word = lower_case(node.value_exact<std::string>().value_or(""));
    if (word == "row" || word == "column" || word == "frame") {
        pass.each = {word == "column" ? 1 : 0, word == "row" ? 1 : 0};
        pass.group = {word == "column" ? 32 : 1, word == "row" ? 32 : 1};
    } else if (const auto sides = read_sides(node, max_block_side); sides && node.is_array()) {
        pass.each = *sides;
    } else {
        fail_at(node, R"("each" must be "row", "column", "frame", or [x, y] from 1 to {})", max_block_side);
    }
}

FilterSetting read_filter(const toml::node& node, const EffectInfo& effect) try {
    const std::string name = node.value_or(std::string());
    const int i = index_of(effect.parameters, name);
    if (i < 0)
        return {{parse<Filter>(name)}};
    if (effect.parameters[i].type != ParameterType::choice)
        fail(ErrorCode::bad_file, "\"{}\" is no choice", name);
    FilterSetting setting{{}, i};
    for (const std::string& option : effect.parameters[i].options)
        setting.options.push_back(parse<Filter>(option));
    return setting;
} catch (const Error& error) {
    fail_at(node, "\"filter\" must name a filter, or a choice between filters: {}", error.what());
}

} // namespace

Expression read_expression(const toml::node& node, const char* key, const EffectInfo& effect, bool sized) {
    return parsed(node.value_or(std::string()), node, key, effect, sized);
}

Sides read_size(const toml::node& node, const EffectInfo& effect, bool sized) {
    const auto side = [&](std::size_t axis) {
        const toml::node& given = axis_of(node, axis);
        const std::int64_t number = given.value_exact<std::int64_t>().value_or(0);
        if (&given == &node || (!given.is_string() && (number < 1 || number > max_frame_side)))
            fail_at(node,
                    "\"size\" must be [width, height], each a whole number from 1 to {} or an expression in "
                    "quotes",
                    max_frame_side);
        return given.is_string() ? read_expression(given, "size", effect, sized)
                                 : Expression(static_cast<double>(number));
    };
    return {side(0), side(1)};
}

void read_pass_settings(const toml::node& node, Pass& pass, const EffectInfo& effect) {
    const TomlTable table(
        node, fmt::format("[pass.{}]", pass.name),
        {"group", "reach", "each", "output", "blur", "filter", "divide", "precision", "size"});
    const auto only_for = [&](const char* key, PassKind kind) {
        const toml::node* given = table.find(key);
        if (given != nullptr && pass.kind != kind)
            fail_at(*given, "\"{}\" applies to an {} only", key,
                    kind == PassKind::color   ? "FG_COLOR"
                    : kind == PassKind::pixel ? "FG_PIXEL"
                                              : "FG_KERNEL");
        return given;
    };
    const auto lengths = [&](const char* key, PassKind kind) -> std::optional<Sides> {
        const toml::node* given = only_for(key, kind);
        if (given == nullptr)
            return std::nullopt;
        return std::array{read_length(axis_of(*given, 0), key, effect),
                          read_length(axis_of(*given, 1), key, effect)};
    };
    if (const toml::node* size = table.find("size"))
        pass.size = read_size(*size, effect, pass.name != effect.passes.back());
    pass.reach = lengths("reach", PassKind::pixel);
    pass.blur = lengths("blur", PassKind::color);
    if (const toml::node* filter = only_for("filter", PassKind::color))
        pass.filter = read_filter(*filter, effect);
    pass.precision = table.word<Precision>("precision").value_or(Precision::single);
    if (only_for("output", PassKind::kernel) != nullptr)
        pass.output = table.flag("output").value_or(true);
    if (const toml::node* each = only_for("each", PassKind::kernel))
        read_each(*each, pass);
    if (const toml::node* group = only_for("group", PassKind::kernel)) {
        const auto sides = read_sides(*group, max_group_items);
        if (!sides || !group->is_array() || sides->width * sides->height > max_group_items)
            fail_at(*group, "\"group\" must be [x, y], with 1 to {} work-items in all", max_group_items);
        pass.group = *sides;
    }
    if (const toml::node* divide = table.find("divide")) {
        const auto sides = read_sides(*divide, max_block_side);
        if (!sides)
            fail_at(*divide, "\"divide\" must be a whole number from 1 to {}, or [x, y] of those",
                    max_block_side);
        pass.divide = *sides;
    }
}

} // namespace framegate
