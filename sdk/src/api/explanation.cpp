// Why each device is used as it is.
#include "api/boundary.hpp"
#include "render/routes.hpp"

namespace framegate {

std::vector<DeviceExplanation> Engine::explain() const {
    return at_boundary([&] {
        const std::vector<Route> routes = routes_for(*state_, std::nullopt, true);
        std::vector<DeviceExplanation> all;
        for (std::size_t index = 0; index < state_->targets.size(); ++index) {
            Target& target = state_->targets[index];
            const Policy& policy = target.device->policy();
            DeviceExplanation& device =
                all.emplace_back(DeviceExplanation{target.device->info(), false, policy.quirks, {}, {}, {}});
            for (std::size_t i = 0; i < names(Probe{}).size() && !state_->build.trial_helper.empty(); ++i)
                if (const auto probe = static_cast<Probe>(i);
                    probes_images(probe) ? policy.images
                                         : probe != Probe::local_memory || policy.local_memory)
                    device.probes.push_back(
                        {std::string(to_string(probe)), target.programs.probe(probe, true)});
            for (const Route& route : routes)
                if (route.target == index)
                    device.routes.push_back(describe(*state_, route));
            device.learned = target.programs.verdicts().failures();
        }
        all.insert(all.end(), state_->denied.begin(), state_->denied.end());
        return all;
    });
}

void Engine::forget_drivers() const {
    state_->verdict_cache.clear();
}

} // namespace framegate
