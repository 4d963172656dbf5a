// Between a codec's pictures and full-range RGBA.
#pragma once

#include "media/libav/libav.hpp"

struct SwsContext;

namespace host_sim {

bool is_rgb(AVPixelFormat format);
/// The matrix that untagged YUV is taken to have.
AVColorSpace assumed_matrix(Size size);

/// Nothing unless the device can convert such pictures.
std::optional<PixelFormat> device_format(AVPixelFormat format, const ColorTags& tags);
YuvEncoding device_encoding(AVPixelFormat format, const ColorTags& tags);
Curve curve_of(AVPixelFormat format, const ColorTags& tags);
/// The frame has the picture's own format.
void copy_planes(const AVFrame& picture, const FrameView& frame);
void copy_planes(const ConstFrameView& frame, AVFrame& picture);

/// On the host, for the formats that the device does not take.
class ColorConversion {
public:
    enum class Way { to_rgba, from_rgba };
    /// `rgba` is `rgba8` or `rgba16`.
    ColorConversion(Way way, AVPixelFormat format, const ColorTags& tags, const ClipInfo& clip,
                    PixelFormat rgba);

    void to_rgba(const AVFrame& picture, const FrameView& frame) const;
    void from_rgba(ConstFrameView frame, AVFrame& picture);

private:
    int height_;
    AvFrame taller_;
    bool short_white_ = false;
    std::vector<std::uint16_t> dimmed_;
    /// One for the frame; or one for each field, where a row of chroma serves two rows of one field.
    std::vector<std::shared_ptr<SwsContext>> parts_;
};

} // namespace host_sim
