// What a caller may ask for. Each throws `invalid_argument`.
#pragma once
#include <framegate/chain.hpp>

namespace framegate {

void validate(const FrameContext& context);
void validate(const Request& request, std::size_t input_count);
void validate_yuv_window(const Request& request, bool interlaced);

} // namespace framegate
