// How the app's frames reach the kernels, and how the result gets back.
#pragma once

#include "backend/opencl/opencl_lane.hpp"
#include "frame/row_copier.hpp"

#include <functional>

namespace framegate {

/// Rows that are on their way to staging memory, and their place in the app's frame.
struct Landing {
    Event arrived;
    ConstFrameView staged;
    FrameView place;
};

/// The commands for one frame or tile, and what must stay alive until they are done.
struct Batch {
    Lane* lane = nullptr;
    RowCopier* copier = nullptr;
    Storage storage = Storage::buffer;
    const cl::CommandQueue* apps_queue = nullptr; ///< Set if the lane is on another device than it.
    const cuda::Stream* stream = nullptr;         ///< Set if the frames' data are CUDA's addresses.
    std::vector<Lease> held{};
    std::vector<Event> arrivals{};                   ///< The first kernel waits for these.
    Event drawn{};                                   ///< The last kernel.
    std::vector<Event> pending{};                    ///< The batch is done when these are.
    std::vector<std::function<void()>> afterwards{}; ///< Host work for when it is.
    std::vector<Landing> landings{};                 ///< These need not wait for the rest.

    /// Null on a CUDA lane.
    [[nodiscard]] OpenclLane* opencl() const { return dynamic_cast<OpenclLane*>(lane); }
};

/// Copies each of a batch's landings as it arrives. Throws if one fails to.
void land(const Batch& batch);

/// Where a batch's result goes.
struct Delivery {
    FrameView frame;
    Rect drawn;  ///< What the last kernel writes.
    Rect wanted; ///< The part of it that the frame gets.
    /// The frame is an input too, and must stay as it is until the result is known to be good.
    bool in_place = false;
};

/// It takes one plane at a time.
class FrameTransfer {
public:
    virtual ~FrameTransfer() = default;

    /// Makes `region` of an input readable by the batch's kernels.
    virtual Surface receive(Batch& batch, const ConstFrameView& frame, const Rect& region) const = 0;
    /// Gives the last kernel something to write to.
    virtual Surface prepare(Batch& batch, const Delivery& delivery) const = 0;
    /// Enqueues what follows the last kernel.
    virtual void deliver(Batch& batch, const Delivery& delivery, const Surface& surface) const = 0;
};

/// Frames in host memory.
const FrameTransfer& host_transfer();
/// The app's own buffers and images, on its own queue.
const FrameTransfer& device_transfer();
/// CUDA memory, on a CUDA lane.
const FrameTransfer& cuda_transfer();
/// Either of those, for a route that cannot reach them.
const FrameTransfer& bridged_transfer();

/// Throws `invalid_argument` unless the frame lies within memory that this CUDA device can use.
void require_cuda_memory(const ConstFrameView& frame, int device, std::string_view what);
/// Blocks. One frame is in host memory, and their pitches have the same sign.
void move_cuda_rows(const Batch& batch, const ConstFrameView& from, const ConstFrameView& to,
                    const Rect& rect);

/// Pooled host memory that stays with the batch.
inline FrameView staging(Batch& batch, Size size, PixelFormat format) {
    return {batch.held.emplace_back(batch.lane->in_transit.host(byte_count(size, format)))->host.get(), size,
            format};
}

/// The app's memory object as it stands. Throws `invalid_argument` if it cannot hold such a frame.
Surface adopt_memory(const ConstFrameView& frame, const cl::Context& context, std::string_view what);

/// Pooled memory that stays with the batch.
inline Surface transit_surface(Batch& batch, PixelFormat format, const Rect& stored, bool bottom_up = false) {
    Surface surface =
        make_surface(batch.lane->in_transit, storage_of(format, batch.storage), format, stored, bottom_up);
    batch.held.push_back(surface.lease);
    return surface;
}

} // namespace framegate
