#include "effect/manifest.hpp"

#include "effect/reserved_words.hpp"
#include "effect/toml_value.hpp"
#include "os/spelling.hpp"

#include <map>

namespace framegate {
namespace {

constexpr std::string_view marker = "framegate";

/// The manifest, after as many empty lines as stand before it, so that TOML's lines are the file's.
std::optional<std::string> manifest_text(std::string_view text) {
    // A licence notice may come first.
    for (std::size_t at = text.find_first_not_of(" \t\r\n"); at != std::string_view::npos;
         at = text.find_first_not_of(" \t\r\n", at)) {
        const bool block = text.substr(at).starts_with("/*");
        const std::size_t end = text.find(block ? "*/" : "\n", at + 2);
        if ((!block && !text.substr(at).starts_with("//")) || end == std::string_view::npos)
            break;
        const std::size_t word = text.find_first_not_of(" \t\r\n*", at + 2);
        const std::size_t line_end = std::min(text.find('\n', word), end);
        if (block && word < end && lower_case(trimmed(text.substr(word, line_end - word))) == marker)
            return std::string(std::count(text.begin(), text.begin() + line_end, '\n'), '\n')
                .append(text.substr(line_end, end - line_end));
        at = end + (block ? 2 : 1);
    }
    return std::nullopt;
}

/// Inputs, passes, parameters and buffers share one namespace.
class Namespace {
public:
    explicit Namespace(const EffectDefinition& effect) : effect_(effect) {}

    void declare(const std::string& name, std::string_view role) {
        const auto refuse = [&](std::string_view why) {
            fail(ErrorCode::bad_file, "the {} name \"{}\" {}", role, name, why);
        };
        if (!is_identifier(name))
            refuse("must be letters, digits and underscores, and not begin with a digit");
        if (is_reserved(name))
            refuse("is reserved by OpenCL C or Framegate; choose another");
        if (effect_.macros.contains(name))
            refuse("is also a macro; rename one of them");
        if (const auto [earlier, added] = roles_.emplace(name, role); !added)
            refuse(fmt::format("is a duplicate: it already names {} {}",
                               earlier->second == "input" ? "an" : "a", earlier->second));
    }

    std::string declare(const TomlTable& table, std::string_view role) {
        std::string name = table.required_text("name");
        located(table.require("name"), [&] { declare(name, role); });
        return name;
    }

private:
    const EffectDefinition& effect_;
    std::map<std::string, std::string_view> roles_;
};

Range read_range(const toml::node& node) {
    const toml::array* ends = node.as_array();
    const auto end = [&](std::size_t i) {
        return ends->get(i)->is_number() ? ends->get(i)->value_or<double>(NAN) : NAN;
    };
    if (ends == nullptr || ends->size() != 2 || !(end(0) <= end(1)))
        fail_at(node, "\"range\" must be [lowest, highest]");
    return {end(0), end(1)};
}

Value implied_default(const Parameter& parameter) {
    const double start = parameter.type == ParameterType::point ? 0.5 : 0.0;
    const double value =
        parameter.range ? std::clamp(start, parameter.range->min, parameter.range->max) : start;
    return from_components(parameter.type, {value, value, value, 1});
}

Parameter read_parameter(const TomlTable& table, Namespace& names) {
    using enum ParameterType;
    Parameter parameter;
    parameter.name = names.declare(table, "parameter");
    parameter.label = table.text("label").value_or(parameter.name);
    parameter.description = table.text("description").value_or("");
    const toml::node& type_node = table.require("type");
    const ParameterType type = parameter.type = table.word<ParameterType>("type").value_or(real);
    const auto refuse = [&](std::string_view key) {
        fail_at(table.require(key), "this \"{}\" does not apply to a {} parameter", key, to_string(type));
    };

    parameter.options = table.texts("options").value_or(std::vector<std::string>());
    if (type == choice && parameter.options.empty())
        fail_at(type_node, "a choice needs \"options\", such as [\"soft\", \"hard\"]");
    if (type != choice && table.find("options") != nullptr)
        refuse("options");
    if (std::set(parameter.options.begin(), parameter.options.end()).size() != parameter.options.size())
        fail_at(table.require("options"), "an option is listed twice");

    if (const toml::node* range = table.find("range")) {
        if (type == boolean || type == choice || type == file)
            refuse("range");
        parameter.range = read_range(*range);
    }
    parameter.unit = table.word<Unit>("unit").value_or(Unit::none);
    if (parameter.unit != Unit::none && type != real &&
        (type != integer || parameter.unit == Unit::pixels_xy))
        refuse("unit");
    const toml::node* given = table.find("default");
    parameter.default_value = given != nullptr ? read_value(parameter, *given) : implied_default(parameter);
    return parameter;
}

Buffer read_buffer(const TomlTable& table, Namespace& names, bool is_table) {
    Buffer buffer;
    buffer.name = names.declare(table, is_table ? "table" : "buffer");
    buffer.type = lower_case(table.required_text("type"));
    buffer.element_bytes = element_bytes(buffer.type);
    if (buffer.element_bytes == 0)
        fail_at(table.require("type"),
                "\"{}\" is no buffer type; use char, short, int, long, their unsigned forms, float, or a "
                "vector of one",
                buffer.type);
    buffer.table = is_table;
    buffer.per = table.word<Per>("per").value_or(Per::frame);
    if (!is_table && buffer.per == Per::frame)
        static_cast<void>(table.require("count"));
    buffer.count = table.integer("count", 1, max_buffer_count).value_or(1);
    return buffer;
}

Reach read_reach_axis(const toml::node& node, const std::vector<Parameter>& parameters) {
    Reach reach{1, -1};
    std::optional<std::string> name = node.value_exact<std::string>();
    if (node.is_table()) {
        const TomlTable table(node, "reach", {"param", "times"});
        name = table.required_text("param");
        reach.amount = table.number("times").value_or(1);
    } else if (!name) {
        reach.amount = node.is_number() ? node.value_or(-1.0) : -1;
    }
    if (!(reach.amount >= 0))
        fail_at(node, "\"reach\" must be a number from 0, a parameter's name, or [x, y] of those");
    if (name) {
        reach.parameter = index_of(parameters, *name);
        if (reach.parameter < 0)
            fail_at(node, "\"reach\" names the unknown parameter \"{}\"{}", *name,
                    suggestion(*name, names_of(parameters)));
        if (const auto type = parameters[reach.parameter].type;
            type != ParameterType::real && type != ParameterType::integer)
            fail_at(node, "\"reach\" needs a float or an int, and \"{}\" is a {}", *name, to_string(type));
    }
    return reach;
}

void read_pass_settings(const toml::node& node, Pass& pass, const std::vector<Parameter>& parameters) {
    const TomlTable table(node, fmt::format("[pass.{}]", pass.name), {"group", "reach"});
    if (const toml::node* group = table.find("group")) {
        if (pass.kind != PassKind::kernel)
            fail_at(*group, "\"group\" applies to an FG_KERNEL only");
        const toml::array* sides = group->as_array();
        const auto side = [&](std::size_t i) {
            return sides->get(i)->value_exact<std::int64_t>().value_or(0);
        };
        if (sides == nullptr || sides->size() != 2 || std::min(side(0), side(1)) < 1 ||
            side(0) > 4096 / side(1))
            fail_at(*group, "\"group\" must be [x, y], with 1 to 4096 work-items in all");
        pass.group = {static_cast<int>(side(0)), static_cast<int>(side(1))};
    }
    if (const toml::node* reach = table.find("reach")) {
        if (pass.kind != PassKind::pixel)
            fail_at(*reach, "\"reach\" applies to an FG_PIXEL only");
        const toml::array* axes = reach->as_array();
        const bool pair = axes != nullptr && axes->size() == 2;
        pass.reach = {read_reach_axis(pair ? *axes->get(0) : *reach, parameters),
                      read_reach_axis(pair ? *axes->get(1) : *reach, parameters)};
    }
}

void read_passes(const TomlTable& top, EffectDefinition& effect, Namespace& names) {
    for (const Pass& pass : effect.passes) {
        try {
            names.declare(pass.name, "pass");
        } catch (const Error& error) {
            const Token& opening = effect.source.tokens[pass.opening];
            fail_at(effect.source.path_of(opening), opening.line, "{}", error.what());
        }
    }
    const toml::node* settings = top.find("pass");
    if (settings == nullptr)
        return;
    if (!settings->is_table())
        fail_at(*settings, "write [pass.NAME]");
    for (const auto& [name, node] : *settings->as_table()) {
        const int pass = index_of(effect.passes, name.str());
        if (pass < 0)
            fail_at(node, "there is no pass \"{}\"{}", name.str(),
                    suggestion(name.str(), names_of(effect.passes)));
        read_pass_settings(node, effect.passes[pass], effect.info.parameters);
    }
}

void read_identity(const TomlTable& top, EffectInfo& info) {
    info.id = top.required_text("id");
    info.name = top.text("name").value_or(info.path.stem().string());
    info.description = top.text("description").value_or("");
    const toml::node* version = top.find("version");
    info.version = version != nullptr && version->is_number() ? fmt::format("{}", version->value_or(0.0))
                                                              : top.text("version").value_or("");
    info.alpha = top.word<Alpha>("alpha").value_or(Alpha::straight);
    info.transparent = top.flag("transparent").value_or(false);
}

} // namespace

bool has_manifest(std::string_view text) {
    return manifest_text(normalised_text(text)).has_value();
}

void read_manifest(EffectDefinition& effect) {
    const SourceFile& file = *effect.source.files.front();
    const auto text = manifest_text(file.text);
    if (!text)
        fail_at(file.path, 1,
                "there is no manifest; begin the file with a line \"/* framegate\", then id = "
                "\"org.example.name\", then \"*/\"");
    const toml::table root = parse_toml(*text, file.path);
    require_first_version(root, "api");
    const TomlTable top(root, "the manifest",
                        {"id", "name", "description", "version", "api", "inputs", "alpha", "transparent",
                         "param", "pass", "buffer", "table"});
    EffectInfo& info = effect.info;
    read_identity(top, info);

    Namespace names(effect);
    info.inputs = top.texts("inputs").value_or(std::vector<std::string>{"source"});
    const toml::node& inputs = top.find("inputs") != nullptr ? top.require("inputs") : top.node();
    if (info.inputs.size() > max_inputs)
        fail_at(inputs, "more than {} inputs", max_inputs);
    for (const std::string& input : info.inputs)
        located(inputs, [&] { names.declare(input, "input"); });

    for (const TomlTable& table :
         top.tables("param", {"name", "type", "default", "range", "label", "description", "unit", "options"},
                    max_parameters))
        info.parameters.push_back(read_parameter(table, names));
    for (const TomlTable& table : top.tables("buffer", {"name", "type", "count", "per"}, max_buffers))
        effect.buffers.push_back(read_buffer(table, names, false));
    for (const TomlTable& table : top.tables("table", {"name", "type"}, max_buffers)) {
        if (!info.native)
            fail_at(table.node(),
                    "only a native plugin can fill a [[table]]; use a constant array or a [[buffer]]");
        effect.buffers.push_back(read_buffer(table, names, true));
    }
    if (effect.passes.empty())
        fail_at(file.path, 1, "the effect has no pass; add FG_COLOR(name) {{ return color; }}");
    read_passes(top, effect, names);
}

} // namespace framegate
