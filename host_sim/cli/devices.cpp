#include "cli/json.hpp"
#include "cli/setup.hpp"

namespace host_sim {

int show_devices(const RouteOptions& options, const std::string& json) {
    const DeviceInfo chosen = make_engine(options).device();
    Json devices = Json::array();
    std::string text;
    for (const DeviceInfo& device : list_devices()) {
        const bool first = device.handle == chosen.handle;
        devices.push_back({{"name", device.name},
                           {"vendor", device.vendor},
                           {"platform", device.platform},
                           {"type", to_string(device.type)},
                           {"driver_version", device.driver_version},
                           {"opencl_version", device.opencl_version},
                           {"default", first}});
        text += fmt::format("{}: {}{}\n   {}, {}, driver {}\n", devices.size(), device.name,
                            first ? " (default)" : "", device.platform, to_string(device.type),
                            device.driver_version);
    }
    if (write_json(json, {{"devices", devices}}))
        fmt::print("{}", text);
    return 0;
}

} // namespace host_sim
