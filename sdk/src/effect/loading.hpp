// From a file to an effect's definition.
#pragma once

#include "effect/definition.hpp"

namespace framegate {

bool is_native_plugin(const std::filesystem::path& path);

std::shared_ptr<const EffectDefinition> load_definition(const std::filesystem::path& path);
std::shared_ptr<const EffectDefinition> parse_definition(std::string_view text,
                                                         const std::filesystem::path& path);

} // namespace framegate
