#include "render/routes.hpp"

#include "device/discovery.hpp"

namespace framegate {

std::vector<Route> routes_for(const EngineState& engine, std::optional<Storage> resident) {
    if (engine.options.storage)
        return {{0, *engine.options.storage}};
    const Storage first = resident.value_or(engine.targets[0].device->policy().preferred_storage);
    return {{0, first}, {0, first == Storage::buffer ? Storage::image : Storage::buffer}};
}

void admit(EngineState& engine, const Route& route, const Plan&) {
    if (route.storage == Storage::image && !engine.targets[route.target].device->policy().images)
        throw RouteFailure(RouteFailure::Cause::unsupported, "the device has no images");
}

std::string describe(const EngineState& engine, const Route& route) {
    return fmt::format("{}, {}", full_name(engine.targets[route.target].device->info()),
                       to_string(route.storage));
}

} // namespace framegate
