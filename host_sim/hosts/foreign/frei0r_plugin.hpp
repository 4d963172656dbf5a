// Hosting a frei0r plugin.
#pragma once
#include "hosts/foreign/plugin.hpp"

namespace host_sim {

std::unique_ptr<ForeignPlugin> load_frei0r(const fs::path& path);

} // namespace host_sim
