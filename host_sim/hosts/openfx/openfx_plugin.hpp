// Hosting an OpenFX plugin.
#pragma once
#include "hosts/foreign/plugin.hpp"

namespace host_sim {

/// A bundle, or the library in one. Of several plugins it takes the first, or the one whose id is in
/// `FRAMEGATE_OPENFX_ID`.
std::unique_ptr<ForeignPlugin> load_openfx(const fs::path& path);

} // namespace host_sim
