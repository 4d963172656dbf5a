#include "stack.hpp"

#include <random>

namespace editor {
namespace {

std::filesystem::file_time_type saved_at(const std::filesystem::path& path) {
    std::error_code ignored; // Some editors take the file away while they save it.
    return std::filesystem::last_write_time(path, ignored);
}

bool is_stale(const Layer& layer) {
    return layer.watched.empty() ||
           std::any_of(layer.watched.begin(), layer.watched.end(),
                       [](const auto& file) { return saved_at(file.first) != file.second; });
}

std::string address(int position, const std::string& name) {
    return std::to_string(position) + '.' + name;
}

/// A library cannot be loaded twice by one name, and crashes if it is written over while loaded. So a plugin
/// is copied.
Effect load_anew(const std::filesystem::path& path) {
    if (path.extension() != ".so")
        return Effect::load(path);
    const std::filesystem::path copy =
        std::filesystem::temp_directory_path() /
        fmt::format("{}-{:x}.so", path.stem().string(), std::random_device()());
    std::error_code error;
    if (!std::filesystem::copy_file(path, copy, error))
        host_sim::refuse("{}: {}", path.string(), error.message());
    const std::shared_ptr<void> removal(nullptr, [&](void*) { std::filesystem::remove(copy, error); });
    return Effect::load(copy);
}

/// Drops the settings that the effect, as it now is, refuses.
void apply_settings(Layer& layer, Chain& chain) {
    std::erase_if(layer.settings, [&](const auto& setting) {
        try {
            chain.animate(address(layer.position, setting.first), setting.second.keys, Clock::frames);
            return false;
        } catch (const Error&) {
            return true;
        }
    });
}

} // namespace

bool Setting::has_key(int frame) const {
    return animated &&
           std::any_of(keys.begin(), keys.end(), [&](const Keyframe& key) { return key.at == frame; });
}

void Setting::set(int frame, const Value& value) {
    std::erase_if(keys, [&](const Keyframe& key) { return !animated || key.at == frame; });
    keys.insert(std::find_if(keys.begin(), keys.end(), [&](const Keyframe& key) { return key.at > frame; }),
                {static_cast<double>(frame), value, Interpolation::smooth});
}

void Setting::toggle_key(int frame, const Value& value) {
    if (!has_key(frame)) {
        set(frame, value);
        animated = true;
    } else if (keys.size() == 1) {
        animated = false;
    } else {
        std::erase_if(keys, [&](const Keyframe& key) { return key.at == frame; });
    }
}

Report Stack::run(Chain& chain, Clip& clip, const FrameContext& context) {
    gl::Request request{.output = clip.result(), .context = context};
    request.inputs.assign(chain.input_count(), clip.source());
    std::vector<Clip::Neighbor> held;
    const auto add = [&](std::vector<gl::Request::Inputs>& side, int count, int step) {
        for (int i = 1; i <= count; ++i)
            if (const auto frame = clip.neighbor(context.index + i * step))
                side.emplace_back(chain.input_count(), held.emplace_back(*frame).view);
    };
    add(request.before, chain.span().before, -1);
    add(request.after, chain.span().after, 1);
    chain.set_checks(checks);
    return interop_->render(chain, request);
}

void Stack::try_out(const Effect& effect, Clip& clip, const FrameContext& context) {
    try {
        Chain alone(interop_->engine(), {effect});
        run(alone, clip, context);
    } catch (const Error& error) {
        // It may only want a file, which its controls can give.
        if (error.code() != ErrorCode::plugin_failed && error.code() != ErrorCode::bad_file)
            throw;
    }
}

bool Stack::reload(Clip& clip, const FrameContext& context) {
    bool any = false;
    for (Layer& layer : layers) {
        if (!is_stale(layer))
            continue;
        layer.watched.try_emplace(layer.path);
        for (auto& [path, time] : layer.watched)
            time = saved_at(path);
        try {
            const Effect effect = load_anew(layer.path);
            any = true;
            for (const std::filesystem::path& included : effect.info().includes)
                layer.watched.try_emplace(included, saved_at(included));
            try_out(effect, clip, context);
            layer.effect = effect;
            layer.error.clear();
            rearranged();
        } catch (const Error& error) {
            layer.error = error.what();
            // What it includes is unknown, and reading it again is cheap.
            if (error.code() == ErrorCode::not_found || error.code() == ErrorCode::bad_file)
                layer.watched.clear();
        }
    }
    return any;
}

std::optional<Report> Stack::render(Clip& clip, const FrameContext& context) {
    std::vector<Effect> effects;
    for (Layer& layer : layers) {
        if (layer.enabled && layer.effect)
            effects.push_back(*layer.effect);
        layer.position = layer.enabled && layer.effect ? static_cast<int>(effects.size()) : 0;
    }
    if (effects.empty())
        return std::nullopt;
    if (!chain_)
        chain_.emplace(interop_->engine(), effects);
    for (Layer& layer : layers)
        if (layer.position != 0)
            apply_settings(layer, *chain_);
    return run(*chain_, clip, context);
}

Value Stack::value(const Layer& layer, const Parameter& parameter, const FrameContext& context) const {
    if (chain_ && layer.position != 0)
        return chain_->get(address(layer.position, parameter.name), context);
    return parameter.default_value;
}

} // namespace editor
