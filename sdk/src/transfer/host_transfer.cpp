// Frames in host memory: copied straight where the device reaches them, and through pinned staging where not.
#include "frame/views.hpp"
#include "transfer/transfer.hpp"

namespace framegate {
namespace {

using Triple = std::array<std::size_t, 3>;

/// One copy between host rows and a rectangle of a surface, in the terms of the three kinds of command.
struct Copy {
    Copy(const Surface& surface, const Rect& rect, const ConstFrameView& host)
        : linear(tightly_packed(host) && rect.width == surface.stored.width),
          offset(surface.byte_offset(rect.x, rect.y)), bytes(byte_count(host.size, host.format)),
          host_pitch(host.stride()),
          texel(surface.texel(rect.x, rect.y)), texels{static_cast<std::size_t>(rect.width),
                                                       static_cast<std::size_t>(rect.height), 1},
          corner{offset % surface.row_pitch(), offset / surface.row_pitch(), 0},
          span{static_cast<std::size_t>(host.row_bytes()), texels[1], 1} {}

    bool linear;
    std::size_t offset, bytes, host_pitch;
    Triple texel, texels, corner, span;
    Triple zero{};
};

cl::Event write(const cl::CommandQueue& queue, const Surface& to, const Rect& rect,
                const ConstFrameView& host) {
    const Copy copy(to, rect, host);
    cl::Event done;
    if (to.storage == Storage::image)
        check(clEnqueueWriteImage(queue(), to.memory, CL_FALSE, copy.texel.data(), copy.texels.data(),
                                  copy.host_pitch, 0, host.data, 0, nullptr, &done()),
              "clEnqueueWriteImage");
    else if (copy.linear)
        check(clEnqueueWriteBuffer(queue(), to.memory, CL_FALSE, copy.offset, copy.bytes, host.data, 0,
                                   nullptr, &done()),
              "clEnqueueWriteBuffer");
    else
        check(clEnqueueWriteBufferRect(queue(), to.memory, CL_FALSE, copy.corner.data(), copy.zero.data(),
                                       copy.span.data(), to.row_pitch(), 0, copy.host_pitch, 0, host.data, 0,
                                       nullptr, &done()),
              "clEnqueueWriteBufferRect");
    return done;
}

cl::Event read(const cl::CommandQueue& queue, const Surface& from, const Rect& rect, const FrameView& host,
               const std::vector<cl::Event>& after) {
    const auto waits = static_cast<cl_uint>(after.size());
    const cl_event* events = after.empty() ? nullptr : &after.front()();
    const Copy copy(from, rect, host);
    cl::Event done;
    if (from.storage == Storage::image)
        check(clEnqueueReadImage(queue(), from.memory, CL_FALSE, copy.texel.data(), copy.texels.data(),
                                 copy.host_pitch, 0, host.data, waits, events, &done()),
              "clEnqueueReadImage");
    else if (copy.linear)
        check(clEnqueueReadBuffer(queue(), from.memory, CL_FALSE, copy.offset, copy.bytes, host.data, waits,
                                  events, &done()),
              "clEnqueueReadBuffer");
    else
        check(clEnqueueReadBufferRect(queue(), from.memory, CL_FALSE, copy.corner.data(), copy.zero.data(),
                                      copy.span.data(), from.row_pitch(), 0, copy.host_pitch, 0, host.data,
                                      waits, events, &done()),
              "clEnqueueReadBufferRect");
    return done;
}

/// Whether one command can move these rows to or from a surface `stored_width` wide.
bool direct(const Device& device, const ConstFrameView& host, int stored_width) {
    const int pixel = bytes_per_pixel(host.format);
    const bool aligned =
        reinterpret_cast<std::uintptr_t>(host.data) % pixel == 0 && host.stride() % pixel == 0;
    const bool linear = host.stride() == host.row_bytes() && host.size.width == stored_width;
    return aligned && host.stride() > 0 && (linear || device.policy().rectangular_copies) &&
           device.reaches(host.data);
}

/// The rows themselves as a surface, where the device works in host memory. The write and the read that
/// follow then have the buffer's own address, which tells the driver to synchronise and leaves it nothing to
/// copy.
std::optional<Surface> shared_surface(Batch& batch, const ConstFrameView& rows, const Rect& region,
                                      cl_mem_flags access) {
    Device& device = *batch.lane->device;
    if (storage_of(rows.format, batch.storage) != Storage::buffer || !tightly_packed(rows) ||
        !direct(device, rows, region.width))
        return std::nullopt;
    const auto shared = device.share(rows.data, byte_count(rows.size, rows.format), access);
    if (!shared)
        return std::nullopt;
    const Lease& lease =
        batch.held.emplace_back(std::make_shared<Block>(Block{shared->buffer, shared->claim}));
    const int origin =
        static_cast<int>(shared->offset / bytes_per_pixel(rows.format)) - region.y * region.width - region.x;
    return Surface{lease->memory(), Storage::buffer, rows.format, region, origin, region.width, 0, lease};
}

/// A staged frame crosses in slices, so that the bus moves one while the host copies another.
std::vector<Rect> slices_of(const ConstFrameView& rows) {
    constexpr std::size_t least_bytes = std::size_t{3} << 20;
    constexpr std::size_t most_slices = 8;
    const auto count =
        std::clamp<std::size_t>(byte_count(rows.size, rows.format) / least_bytes, 1, most_slices);
    return tiles_of(whole(rows.size),
                    {rows.size.width, divide_up(rows.size.height, static_cast<int>(count))});
}

Rect moved(const Rect& slice, const Rect& within) {
    return {within.x + slice.x, within.y + slice.y, slice.width, slice.height};
}

class HostTransfer final : public FrameTransfer {
public:
    Surface receive(Batch& batch, const ConstFrameView& frame, const Rect& region) const override {
        const ConstFrameView given = cropped(frame, region);
        ConstFrameView rows = given;
        std::vector<Rect> slices{whole(rows.size)};
        std::deque<RowCopier::Copying> copies;
        if (!direct(*batch.lane->device, rows, region.width)) {
            const FrameView staged = staging(batch, rows.size, rows.format);
            rows = staged;
            slices = slices_of(rows);
            for (const Rect& slice : slices)
                copies.emplace_back(*batch.copier, cropped(given, slice), cropped(staged, slice));
        }
        const auto shared = shared_surface(batch, rows, region, CL_MEM_READ_ONLY);
        Surface surface = shared ? *shared : transit_surface(batch, frame.format, region);
        for (const Rect& slice : slices) {
            if (!copies.empty())
                copies.pop_front();
            batch.arrivals.emplace_back(
                write(batch.opencl()->upload, surface, moved(slice, region), cropped(rows, slice)));
            batch.opencl()->upload.flush();
        }
        return surface;
    }

    Surface prepare(Batch& batch, const Delivery& delivery) const override {
        if (!delivery.in_place && delivery.drawn == delivery.wanted)
            if (auto shared = shared_surface(batch, cropped(delivery.frame, delivery.wanted), delivery.wanted,
                                             CL_MEM_READ_WRITE))
                return *shared;
        return transit_surface(batch, delivery.frame.format, delivery.drawn);
    }

    void deliver(Batch& batch, const Delivery& delivery, const Surface& surface) const override {
        const OpenclLane& lane = *batch.opencl();
        const std::vector<cl::Event> after = lane.wait_list(lane.download, batch.drawn);
        const Rect& wanted = delivery.wanted;
        const FrameView target = cropped(delivery.frame, wanted);
        if (!delivery.in_place && direct(*lane.device, target, surface.stored.width)) {
            batch.pending.emplace_back(read(lane.download, surface, wanted, target, after));
        } else {
            const Rect rows{surface.stored.x, wanted.y, surface.stored.width, wanted.height};
            const FrameView staged = staging(batch, size_of(rows), target.format);
            const FrameView part = cropped(staged, {wanted.x - rows.x, 0, wanted.width, wanted.height});
            for (const Rect& slice : slices_of(staged)) {
                batch.pending.emplace_back(
                    read(lane.download, surface, moved(slice, rows), cropped(staged, slice), after));
                if (const Rect own{0, slice.y, wanted.width, slice.height}; !delivery.in_place)
                    batch.landings.push_back(
                        {batch.pending.back(), cropped(part, own), cropped(target, own)});
            }
            if (delivery.in_place)
                batch.afterwards.emplace_back(
                    [copier = batch.copier, part, target] { copier->copy(part, target); });
        }
        lane.download.flush();
    }
};

} // namespace

void land(const Batch& batch) {
    std::deque<RowCopier::Copying> copies;
    for (const Landing& landing : batch.landings) {
        landing.arrived.complete();
        copies.emplace_back(*batch.copier, landing.staged, landing.place);
    }
}

const FrameTransfer& host_transfer() {
    static const auto& transfer = *new HostTransfer;
    return transfer;
}

} // namespace framegate
