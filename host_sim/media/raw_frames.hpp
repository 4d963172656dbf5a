// Frames on standard input and output: tightly packed, top row first, with no header.
#pragma once

#include "media/clip.hpp"

namespace host_sim {

std::unique_ptr<Reader> open_raw_input(const ClipInfo& clip, const RawFormat& format);
std::unique_ptr<Writer> open_raw_output(const ClipInfo& clip, const RawFormat& format);

/// Between RGBA and the planes of one raw YUV frame.
class YuvPacking {
public:
    virtual ~YuvPacking() = default;
    virtual std::span<std::byte> bytes() = 0;
    virtual void unpack(const FrameView& frame) = 0;
    virtual void pack(const ConstFrameView& frame) = 0;
};

} // namespace host_sim
