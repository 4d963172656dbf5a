// The names that OpenCL C and the prelude keep for themselves.
#pragma once

#include <cstddef>
#include <string_view>

namespace framegate {

bool is_reserved(std::string_view name);

/// The size of a scalar or vector type that a buffer can hold, or 0 if `type` is none.
std::size_t element_bytes(std::string_view type);

} // namespace framegate
