// What a `Chain` holds.
#pragma once

#include "effect/settings.hpp"
#include "render/renderer.hpp"

namespace framegate {

using detail::ChainState;

struct detail::ChainState {
    Settings settings;
    std::vector<Instance> instances;
    Checks checks;
    std::shared_ptr<Renderer> renderer;
    Examination examination{};
};

} // namespace framegate
