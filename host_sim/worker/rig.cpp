#include "worker/rig.hpp"

#include <dlfcn.h>

#include <cmath>

namespace host_sim {
namespace {

/// Building is under the SDK's own deadlines, and loops under a budget, so this is for what escapes both.
constexpr double seconds_to_build = 150;
constexpr double seconds_a_pixel = 100e-6;

std::vector<std::string> ends_of(const Parameter& parameter, const Value& own) {
    std::vector<std::string> values;
    const auto add = [&](const Value& value, const std::string& text) {
        if (value != own && std::find(values.begin(), values.end(), text) == values.end())
            values.push_back(text);
    };
    const bool numeric = parameter.type == ParameterType::real || parameter.type == ParameterType::integer;
    const auto [low, high] = parameter.range.value_or(numeric ? Range{NAN, NAN} : Range{0, 1});
    if (numeric && low < 0 && high > 0) // As apt to be a divisor as either end.
        add(parameter.type == ParameterType::real ? Value(0.0) : Value(0), "0");
    for (const double end : {low, high}) {
        const double opposite = end == low ? high : low;
        if (!std::isfinite(end))
            continue;
        if (parameter.type == ParameterType::real)
            add(end, fmt::format("{}", end));
        if (parameter.type == ParameterType::integer)
            add(static_cast<int>(end), fmt::format("{}", static_cast<int>(end)));
        if (parameter.type == ParameterType::color)
            add(Color{end, end, end, end == low ? 0.0 : 1.0},
                fmt::format("{0},{0},{0},{1:d}", end, end != low));
        if (parameter.type == ParameterType::point)
            add(Point{end, end}, fmt::format("{0},{0}", end));
        if (parameter.type == ParameterType::point && std::isfinite(opposite))
            add(Point{end, opposite}, fmt::format("{},{}", end, opposite));
    }
    if (parameter.type == ParameterType::boolean)
        add(!std::get<bool>(own), std::get<bool>(own) ? "false" : "true");
    for (int i = 0; i < std::ssize(parameter.options); ++i)
        add(i, parameter.options[i]);
    return values;
}

bool is_pinned(const std::string& name, const Words& settings) {
    return std::any_of(settings.begin(), settings.end(), [&](const std::string& setting) {
        const std::string target = setting.substr(0, setting.find('='));
        return target.substr(target.rfind('.') + 1) == name;
    });
}

EngineOptions checking_options(RouteOptions route) {
    route.storage = route.transfer = ""; // These are levels of a case.
    unsetenv("FRAMEGATE_STORAGE");
    unsetenv("FRAMEGATE_TRANSFER");
    EngineOptions options = engine_options(route);
    options.checks = options.checks.value_or(Checks::races);
    // A case is of one device. A persona's is of whatever the SDK does to get round it.
    options.fallbacks =
        options.fallbacks.value_or(route.persona.empty() ? Fallbacks::same_device : Fallbacks::all);
    if (!route.persona.empty())
        options.verify = Verify::always;
    return options;
}

} // namespace

Rig::Rig(Briefing briefing)
    : briefing_(std::move(briefing)), options_(checking_options(briefing_.route)),
      fence_(reinterpret_cast<void (*)(bool)>(dlsym(RTLD_DEFAULT, "framegate_fence"))),
      memory_(make_host(options_, "")) {
    announce("loading the effect", briefing_.deadline, true);
    effect_ = find_effects(briefing_.chain).front();
    kernels_ = detail::ChainAccess::kernel_passes(*effect_);
    std::optional<Chain> chain;
    in_plugin("creating an instance",
              [&] { chain = make_chain(memory_.engine, {*effect_}, briefing_.chain); });
    for (const Parameter& parameter : effect_->info().parameters)
        if (Knob knob{parameter.name, ends_of(parameter, chain->get(parameter.name))};
            !knob.values.empty() && !is_pinned(knob.name, briefing_.chain.settings))
            knobs_.push_back(std::move(knob));
    in_plugin("destroying an instance", [&] { chain.reset(); });
}

Subject Rig::subject() {
    const EffectInfo& info = effect_->info();
    const DeviceInfo& device = memory_.engine.device();
    Subject subject{info.name,
                    info.id,
                    fs::absolute(info.path).string(),
                    static_cast<int>(info.inputs.size()),
                    knobs_,
                    {},
                    fmt::format("{} ({})", device.name, device.platform),
                    detail::ChainAccess::has_images(memory_.engine),
                    {}};
    subject.temporal = info.span != Span();
    for (const detail::KernelPass& kernel : kernels_)
        subject.groups.push_back(kernel.group);
    const std::vector<DeviceInfo> devices = list_devices();
    for (std::size_t i = 0; i < devices.size(); ++i)
        if (devices[i].handle != device.handle)
            subject.other_devices.push_back(std::to_string(i + 1));
    return subject;
}

const Host& Rig::host(Handover handover) {
    if (handover == Handover::memory)
        return memory_;
    if (!textures_ || textures_->first != handover) {
        send(worker_socket, Step{"setting up GL", seconds_to_build, false, true});
        textures_.reset();
        EngineOptions options = options_;
        if (handover != Handover::gl)
            options.transfer =
                handover == Handover::gl_host ? Transfer::host : parse<Transfer>(to_string(handover));
        textures_.emplace(handover,
                          make_host(options, briefing_.route.gl.empty() ? "auto" : briefing_.route.gl));
    }
    return textures_->second;
}

void Rig::announce(const std::string& step, double seconds, bool in_plugin) const {
    if (!silent)
        send(worker_socket, Step{step, seconds, in_plugin, excused});
}

void Rig::fence(bool on) const {
    if (fence_ != nullptr)
        fence_(on);
}

void Rig::in_plugin(const std::string& step, const std::function<void()>& call) const {
    if (!effect_->info().native)
        return call();
    announce(step, briefing_.deadline, true);
    fence(true);
    try {
        call();
    } catch (...) {
        fence(false);
        throw;
    }
    fence(false);
    announce("judging the result", seconds_to_build, false);
}

Instance::Instance(Rig& rig, Handover handover) : rig_(&rig), host_(&rig.host(handover)) {
    rig.in_plugin("creating an instance",
                  [&] { chain_ = make_chain(host_->engine, {rig.effect()}, rig.briefing().chain); });
}

Instance::~Instance() {
    rig_->in_plugin("destroying an instance", [&] { chain_.reset(); });
}

Report Instance::render(const Conditions& conditions, const Frames& frames) {
    for (const auto& [name, value] : std::exchange(own_values_, {}))
        chain_->set(name, value);
    for (const auto& [name, value] : conditions.spelled.settings) {
        try {
            own_values_[name] = chain_->get(name, conditions.context);
            chain_->set(name, value);
        } catch (const Error& error) {
            throw Error(ErrorCode::not_found, fmt::format("--vary {}={}: {}", name, value, error.what()));
        }
    }
    const double seconds =
        seconds_to_build + seconds_a_pixel * conditions.size.width * conditions.size.height;
    const auto watch = [this, seconds](PluginMoment moment) {
        rig_->fence(false);
        if (moment == PluginMoment::entering)
            rig_->announce("planning a frame", rig_->briefing().deadline, true);
        if (moment == PluginMoment::leaving)
            rig_->announce("rendering", seconds, false);
        if (watcher)
            watcher(moment);
        rig_->fence(moment != PluginMoment::leaving);
    };
    const auto poison = [this](const std::string& pass) {
        return repoisoned == "*" || repoisoned == pass ? second_poison : first_poison;
    };
    detail::ChainAccess::examine(*chain_, {conditions.storage, poison, watch});
    rig_->announce("rendering", seconds, false);
    return host_->gl ? host_->gl->render(*chain_, frames.request(), false) : chain_->render(frames.request());
}

} // namespace host_sim
