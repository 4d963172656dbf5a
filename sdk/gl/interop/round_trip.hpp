// The small test that a transfer gets in the app's own process, once it has passed its probe.
#pragma once

#include "gl/interop/transfer.hpp"

namespace framegate::gl {

/// Sends bytes from GL to OpenCL and other bytes back, with no kernel. Throws if either arrive changed.
void round_trip(TextureTransfer& transfer, const cl::CommandQueue& queue, PixelFormat format);

} // namespace framegate::gl
