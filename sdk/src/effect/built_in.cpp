#include "effect/built_in.hpp"

#include "base/template.hpp"
#include "effect/loading.hpp"
#include "embedded/kernels.hpp"

#include <atomic>
#include <mutex>

namespace framegate {
namespace {

/// Parsed when first wanted, and never destroyed: editors render while the process ends.
class OwnEffect {
public:
    constexpr OwnEffect(std::string_view text, const char* name) : text_(text), name_(name) {}

    const EffectDefinition& with(Alpha alpha) {
        const auto i = static_cast<std::size_t>(alpha);
        std::call_once(parsed_.at(i), [&] {
            const auto effect = std::const_pointer_cast<EffectDefinition>(
                parse_definition(filled(text_, {{"ALPHA", std::string(to_string(alpha))}}), name_));
            for (Buffer& buffer : effect->buffers) // The SDK fills them.
                buffer.table = true;
            effects_.at(i) = new EffectRef(effect);
        });
        return **effects_.at(i);
    }

    [[nodiscard]] bool is(const EffectDefinition& effect) const {
        const EffectRef* own = effects_.at(static_cast<std::size_t>(effect.info.alpha));
        return own != nullptr && own->get() == &effect;
    }

private:
    std::string_view text_;
    const char* name_;
    std::array<std::once_flag, 2> parsed_;
    std::array<std::atomic<const EffectRef*>, 2> effects_{};
};

OwnEffect& resizing() {
    static OwnEffect effect(embedded::built_in_cl, "framegate/built_in.cl");
    return effect;
}

OwnEffect& coloring() {
    static OwnEffect effect(embedded::color_cl, "framegate/color.cl");
    return effect;
}

OwnEffect& filtering() {
    static OwnEffect effect(embedded::filter_cl, "framegate/filter.cl");
    return effect;
}

OwnEffect& unpacking() {
    static OwnEffect effect(embedded::picture_cl, "framegate/picture.cl");
    return effect;
}

} // namespace

const EffectDefinition& picture_pass(Alpha alpha) {
    return unpacking().with(alpha);
}

const EffectDefinition& built_in_passes(Alpha alpha) {
    return resizing().with(alpha);
}

const EffectDefinition& color_passes(Alpha alpha) {
    return coloring().with(alpha);
}

const EffectDefinition& filter_passes(Alpha alpha) {
    return filtering().with(alpha);
}

bool is_filter(const EffectDefinition& effect) {
    return filtering().is(effect);
}

bool is_built_in(const EffectDefinition& effect) {
    return resizing().is(effect) || coloring().is(effect) || is_filter(effect) || unpacking().is(effect);
}

} // namespace framegate
