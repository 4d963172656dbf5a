// A manifest's [pass.NAME] table.
#pragma once

#include "effect/definition.hpp"
#include "os/toml_file.hpp"

namespace framegate {

void read_pass_settings(const toml::node& node, Pass& pass, const std::vector<Parameter>& parameters);

} // namespace framegate
