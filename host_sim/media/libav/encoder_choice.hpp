// Which encoder a video output gets, and with what settings.
#pragma once

#include "media/libav/muxer.hpp"

namespace host_sim {

/// An encoder set up for the clip, with its stream in the muxer.
struct VideoEncoder {
    AvCodec codec;
    AVStream* stream = nullptr;
    ColorTags tags;
};

VideoEncoder open_video_encoder(Muxer& muxer, const ClipInfo& clip, const std::string& wanted);

} // namespace host_sim
