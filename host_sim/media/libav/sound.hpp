// Carries a source's sound and metadata into the output, in step with the pictures.
#pragma once

#include "media/libav/muxer.hpp"

namespace host_sim {

class SoundTrack;

/// It reads the source with a demuxer of its own, so no sound waits in memory for the pictures.
class Sound {
public:
    /// Adds a stream for each of the source's. One is copied if the container can hold it, and else encoded.
    Sound(const VideoOrigin& origin, Muxer& muxer);
    ~Sound();

    [[nodiscard]] const AVFormatContext& source() const { return *input_; }

    // Times are the source's, in seconds.
    /// Drops what comes before `time`, and moves the rest back by it.
    void start_at(double time) { start_ = time; }
    /// Writes what is sure to come before `time`.
    void advance(double time);
    /// Writes the rest, up to `time` if there is one.
    void finish(std::optional<double> time);

private:
    void copy_until(double time, bool cut);

    AvInput input_;
    std::vector<std::unique_ptr<SoundTrack>> tracks_; ///< One for each source stream; null for other kinds.
    AvPacket packet_{av_packet_alloc()};
    bool holding_ = false;
    std::optional<double> start_;
};

} // namespace host_sim
