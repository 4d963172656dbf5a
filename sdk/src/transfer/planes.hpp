// Moving a frame plane by plane, each by the transfer that suits it.
#pragma once

#include "transfer/transfer.hpp"

namespace framegate {

/// The pixels of a frame that reading `region` touches.
Rect touched_by(const Rect& region, const ConstFrameView& frame);
/// Makes `region` of an input readable by the batch's kernels.
DeviceFrame receive_frame(Batch& batch, const ConstFrameView& frame, const Rect& region);
/// Gives the last kernel something to write to.
DeviceFrame prepare_frame(Batch& batch, const Delivery& delivery);
/// Enqueues what follows the last kernel.
void deliver_frame(Batch& batch, const Delivery& delivery, const DeviceFrame& drawn);

} // namespace framegate
