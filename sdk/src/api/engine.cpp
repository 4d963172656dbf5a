#include "api/boundary.hpp"
#include "frame/views.hpp"
#include "render/engine_state.hpp"

namespace framegate {

std::string_view version() {
    return FRAMEGATE_VERSION;
}

Engine::Engine(const EngineOptions& options) : Engine(options, "", "") {}

Engine::Engine(const EngineOptions& options, const std::string& gl_renderer, const std::string& window_system)
    : state_(
          at_boundary([&] { return std::make_shared<EngineState>(options, gl_renderer, window_system); })) {}

const DeviceInfo& Engine::device() const {
    return state_->targets.front().device->info();
}

EngineStatistics Engine::statistics() const {
    EngineStatistics totals;
    for (const Target& target : state_->targets) {
        totals.device_allocations += target.device->allocations();
        totals.programs_compiled += target.programs.compiled();
        totals.programs_from_cache += target.programs.loaded();
    }
    return totals;
}

Frame Engine::allocate(Size size, PixelFormat format, Alpha alpha) const {
    validate(size, format, "the frame");
    const auto memory = at_boundary(
        [&] { return state_->targets.front().device->make_host_memory(frame_bytes(size, format)); });
    return {memory, {memory.get(), size, format, plane_bytes(size, format, 0).width, alpha}};
}

} // namespace framegate
