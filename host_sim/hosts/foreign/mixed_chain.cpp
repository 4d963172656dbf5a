#include "hosts/foreign/mixed_chain.hpp"

#include "api/chain_access.hpp"
#include "hosts/guarding.hpp"
#include "hosts/setup.hpp"
#include "os/spelling.hpp"

namespace host_sim {
namespace {

std::optional<Storage> storage_for(const ForeignPlugin& plugin, const RouteOptions& route) {
    const auto& storages = plugin.abilities().storages;
    if (route.storage.empty())
        return route.transfer.empty() ? storages.front() : std::nullopt;
    const auto wanted = parse<Storage>(route.storage);
    if (!contains(storages, wanted))
        give_up("--storage: {} takes no OpenCL {}s", plugin.stand_in().info().name, to_string(wanted));
    return wanted;
}

/// The same depth if the plugin has it, and else its deepest.
PixelFormat format_for(const Abilities& abilities, PixelFormat given) {
    for (const PixelFormat format : abilities.formats)
        if (format == given ||
            (!is_yuv(given) && bytes_per_pixel(given) == 4 && bytes_per_pixel(format) == 4))
            return format;
    return abilities.formats.front();
}

FrameView frame_in(std::vector<std::byte>& memory, Size size, PixelFormat format, Alpha alpha) {
    memory.resize(frame_bytes(size, format));
    return {memory.data(), size, format, 0, alpha};
}

} // namespace

MixedChain::MixedChain(const Engine& engine, std::vector<Effect> found, const ChainOptions& chain,
                       const RouteOptions& route)
    : engine_(engine), values_(with_values(detail::ChainAccess::values_of(std::move(found)), chain)),
      converter_(engine) {
    if (!window_system(route).empty())
        refuse("frei0r and OpenFX plugins are not given textures; leave out --gl and --transfer");
    const std::vector<Effect>& effects = values_.effects();
    for (std::size_t next = 0; next < effects.size();) {
        Stage& stage = stages_.emplace_back(Stage{next});
        const EffectInfo& info = effects[next].info();
        if (const std::optional<Api> api = foreign_api(chain.effects[next])) {
            stage.plugin = &load_foreign(chain.effects[next++], *api);
            stage.storage = storage_for(*stage.plugin, route);
            stage.instance = stage.plugin->instantiate([this] { return engine_.device(); });
        } else {
            std::vector<Effect> run;
            while (next < effects.size() && !foreign_api(chain.effects[next]))
                run.push_back(effects[next++]);
            stage.chain.emplace(engine, std::move(run));
        }
        stage.inputs = stage.chain ? stage.chain->input_count() : info.inputs.size();
        if (stage.first != 0 && info.inputs.empty())
            refuse("{} is a generator, and would throw away the effects before it; put it first", info.id);
        if (stage.first != 0 && (stage.chain ? stage.chain->span() : info.span) != Span())
            refuse("in a chain with a foreign plugin, an effect that reads other frames must come first; "
                   "render in two steps");
    }
}

Value MixedChain::value_of(std::size_t effect, std::size_t parameter, const FrameContext& context) const {
    return values_.get(
        fmt::format("{}.{}", effect + 1, values_.effects()[effect].info().parameters[parameter].name),
        context);
}

Report MixedChain::render_own(Stage& stage, const Request& request) {
    Chain& chain = *stage.chain;
    for (std::size_t effect = 0; effect < chain.effects().size(); ++effect) {
        const std::vector<Parameter>& parameters = chain.effects()[effect].info().parameters;
        for (std::size_t i = 0; i < parameters.size(); ++i)
            chain.set(fmt::format("{}.{}", effect + 1, parameters[i].name),
                      value_of(stage.first + effect, i, request.context));
    }
    return chain.render(request);
}

Report MixedChain::render_foreign(Stage& stage, Request request) {
    const FrameView output = request.output;
    const ConstFrameView lead = request.inputs.empty() ? output : request.inputs.front();
    const PixelFormat format = format_for(stage.plugin->abilities(), lead.format);
    const Alpha alpha = stage.plugin->abilities().premultiplied ? lead.alpha : Alpha::straight;
    std::size_t used = 0;
    const auto spare_frame = [&](Size size) {
        if (used == stage.conversions.size())
            stage.conversions.emplace_back();
        return frame_in(stage.conversions[used++], size, format, alpha);
    };
    const auto fits = [&](const ConstFrameView& frame) {
        return frame.format == format && frame.alpha == alpha;
    };
    const auto convert = [&](std::vector<ConstFrameView>& frames) {
        for (ConstFrameView& frame : frames)
            if (!fits(frame)) {
                const FrameView converted = spare_frame(frame.size);
                converter_.convert({{frame}, converted, request.context});
                frame = converted;
            }
    };
    convert(request.inputs);
    std::ranges::for_each(request.before, convert);
    std::ranges::for_each(request.after, convert);
    if (!fits(output))
        request.output = spare_frame(output.size);

    const auto value = [&](std::size_t i, const FrameContext& at) { return value_of(stage.first, i, at); };
    guard_new_programs(true);
    Report report = stage.instance->render(request, {value, stage.storage});
    guard_new_programs(false);
    report.merge(guard_findings());
    if (!fits(output))
        converter_.convert({{request.output}, output, request.context});
    return report;
}

Report MixedChain::render(const Request& request) {
    guard_new_programs(false);
    Report report;
    Request part = request;
    auto unused = request.inputs.begin();
    for (Stage& stage : stages_) {
        const bool first = &stage == &stages_.front();
        part.inputs.assign(first ? 0 : 1, part.output);
        while (part.inputs.size() < stage.inputs)
            part.inputs.push_back(*unused++);
        for (auto* times : {&part.before, &part.after}) {
            times->resize(first ? times->size() : 0);
            for (std::vector<ConstFrameView>& frames : *times)
                frames.resize(stage.inputs);
        }
        part.output = &stage == &stages_.back() ? request.output
                                                : frame_in(stage.result, request.output.size,
                                                           PixelFormat::rgba32f, Alpha::straight);
        report.merge(stage.chain ? render_own(stage, part) : render_foreign(stage, part));
    }
    report.frames = 1;
    return report;
}

} // namespace host_sim
