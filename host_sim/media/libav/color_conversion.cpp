#include "media/libav/color_conversion.hpp"

#include "media/video.hpp"

extern "C" {
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
#include <libswscale/swscale.h>
}

namespace host_sim {
namespace {

struct Planes {
    std::array<std::uint8_t*, 4> data{};
    std::array<int, 4> pitch{};

    Planes(const AVFrame& picture, int part, int parts) {
        const bool paletted = (av_pix_fmt_desc_get(static_cast<AVPixelFormat>(picture.format))->flags &
                               AV_PIX_FMT_FLAG_PAL) != 0;
        for (std::size_t i = 0; i < data.size() && picture.data[i] != nullptr; ++i) {
            data.at(i) = picture.data[i] + (paletted ? 0 : std::ptrdiff_t{part} * picture.linesize[i]);
            pitch.at(i) = parts * picture.linesize[i];
        }
    }
    Planes(const ConstFrameView& frame, int part, int parts)
        : data{reinterpret_cast<std::uint8_t*>(const_cast<std::byte*>(frame.row(part)))},
          pitch{static_cast<int>(parts * frame.stride())} {}
};

void copy_picture(const AVFrame& from, AVFrame& to, int width, int height) {
    av_image_copy(to.data, to.linesize, const_cast<const std::uint8_t**>(from.data), from.linesize,
                  static_cast<AVPixelFormat>(from.format), width, height);
}

class SwscalePacking final : public YuvPacking {
public:
    SwscalePacking(AVPixelFormat format, const ClipInfo& clip)
        : in_(ColorConversion::Way::to_rgba, format, {}, clip, PixelFormat::rgba16),
          out_(ColorConversion::Way::from_rgba, format,
               clip.origin && !is_rgb(clip.origin->format) ? clip.origin->tags : ColorTags{}, clip,
               PixelFormat::rgba16),
          size_(av_image_get_buffer_size(format, clip.size.width, clip.size.height, 1)),
          bytes_(size_ + AV_INPUT_BUFFER_PADDING_SIZE) {
        picture_->format = format;
        av_image_fill_arrays(picture_->data, picture_->linesize,
                             reinterpret_cast<std::uint8_t*>(bytes_.data()), format, clip.size.width,
                             clip.size.height, 1);
    }
    std::span<std::byte> bytes() override { return std::span(bytes_).first(size_); }
    void unpack(const FrameView& frame) override { in_.to_rgba(*picture_, frame); }
    void pack(const ConstFrameView& frame) override { out_.from_rgba(frame, *picture_); }

private:
    ColorConversion in_;
    ColorConversion out_;
    std::size_t size_;
    std::vector<std::byte> bytes_;
    AvFrame picture_{av_frame_alloc()};
};

} // namespace

bool is_rgb(AVPixelFormat format) {
    return (av_pix_fmt_desc_get(format)->flags & (AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_PAL)) != 0;
}

AVColorSpace assumed_matrix(Size size) {
    return size.height <= 576 ? AVCOL_SPC_SMPTE170M : AVCOL_SPC_BT709;
}

ColorConversion::ColorConversion(Way way, AVPixelFormat format, const ColorTags& tags, const ClipInfo& clip,
                                 PixelFormat rgba)
    : height_(clip.size.height) {
    capture_av_log();
    const AVPixFmtDescriptor& layout = *av_pix_fmt_desc_get(format);
    const int parts =
        clip.field != FieldOrder::progressive && layout.log2_chroma_h == 1 && height_ % 2 == 0 && height_ > 2
            ? 2
            : 1;
    const bool reading = way == Way::to_rgba;
    const auto own = [&](std::string_view option) {
        return fmt::format("{}_{}", reading ? "src" : "dst", option);
    };
    const bool tagged = tags.matrix != AVCOL_SPC_UNSPECIFIED && tags.matrix != AVCOL_SPC_RGB;
    const int* matrix = sws_getCoefficients(tagged ? tags.matrix : assumed_matrix(clip.size));
    const int full = tags.range == AVCOL_RANGE_JPEG ||
                             (layout.nb_components < 3 && tags.range != AVCOL_RANGE_MPEG) || is_rgb(format) ||
                             std::string_view(layout.name).starts_with("yuvj")
                         ? 1
                         : 0;
    int across = 0; // Where chroma stands, in 256ths of a pixel; to the left unless tagged.
    int down = 128;
    avcodec_enum_to_chroma_pos(&across, &down, tags.chroma);

    // At 486 rows the second field lacks its last row of chroma, so it works in a taller picture.
    if (parts == 2 && height_ % 4 != 0) {
        taller_.reset(av_frame_alloc());
        taller_->format = format;
        taller_->width = clip.size.width;
        taller_->height = height_ + 2;
        if (av_frame_get_buffer(taller_.get(), 0) < 0)
            throw std::bad_alloc();
    }
    // Between YUV and 16-bit RGB, swscale takes white to be 255 * 256.
    short_white_ = rgba == PixelFormat::rgba16 && !is_rgb(format);
    const int gain = reading && short_white_ ? 257 << 8 : 1 << 16;

    for (int part = 0; part < parts; ++part) {
        SwsContext* scaler = parts_.emplace_back(sws_alloc_context(), sws_freeContext).get();
        for (const auto& [option, value] : std::initializer_list<std::pair<std::string, int>>{
                 {"srcw", clip.size.width},
                 {"dstw", clip.size.width},
                 {"srch", height_ / parts},
                 {"dsth", height_ / parts},
                 {own("format"), format},
                 {reading ? "dst_format" : "src_format",
                  rgba == PixelFormat::rgba8 ? AV_PIX_FMT_RGBA : AV_PIX_FMT_RGBA64},
                 {own("range"), full},
                 {"sws_flags", SWS_BICUBIC | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT | SWS_FULL_CHR_H_INP}})
            av_opt_set_int(scaler, option.c_str(), value, 0);
        if (layout.log2_chroma_w > 0)
            av_opt_set_int(scaler, own("h_chr_pos").c_str(), across, 0);
        if (layout.log2_chroma_h > 0)
            av_opt_set_int(scaler, own("v_chr_pos").c_str(), parts == 1 ? down : 64 + 128 * part, 0);
        if (const int status = sws_init_context(scaler, nullptr, nullptr); status < 0)
            refuse("cannot convert {} at {}x{}: {}", layout.name, clip.size.width, height_,
                   av_reason(status));
        sws_setColorspaceDetails(scaler, matrix, reading ? full : 1, matrix, reading ? 1 : full, 0, gain,
                                 1 << 16);
    }
}

void ColorConversion::to_rgba(const AVFrame& picture, const FrameView& frame) const {
    if (taller_) {
        copy_picture(picture, *taller_, frame.size.width, height_);
        for (int plane = 1; plane < 3 && taller_->data[plane] != nullptr; ++plane) {
            const std::ptrdiff_t pitch = taller_->linesize[plane];
            std::copy_n(taller_->data[plane] + (height_ / 2 - 2) * pitch, pitch,
                        taller_->data[plane] + height_ / 2 * pitch);
        }
    }
    const int parts = static_cast<int>(parts_.size());
    for (int part = 0; part < parts; ++part) {
        const Planes from(taller_ ? *taller_ : picture, part, parts);
        const Planes to(frame, part, parts);
        sws_scale(parts_[part].get(), from.data.data(), from.pitch.data(), 0, height_ / parts, to.data.data(),
                  to.pitch.data());
    }
}

void ColorConversion::from_rgba(ConstFrameView frame, AVFrame& picture) {
    if (short_white_) {
        const std::size_t row = std::size_t{4} * frame.size.width;
        dimmed_.resize(row * height_ + AV_INPUT_BUFFER_PADDING_SIZE);
        for (int y = 0; y < height_; ++y) {
            const auto* codes = reinterpret_cast<const std::uint16_t*>(frame.row(y));
            for (std::size_t i = 0; i < row; ++i)
                dimmed_[y * row + i] = i % 4 == 3 ? codes[i] : codes[i] - (codes[i] >> 8);
        }
        frame = {dimmed_.data(), frame.size, frame.format};
    }
    const int parts = static_cast<int>(parts_.size());
    for (int part = 0; part < parts; ++part) {
        const Planes from(frame, part, parts);
        const Planes to(taller_ ? *taller_ : picture, part, parts);
        sws_scale(parts_[part].get(), from.data.data(), from.pitch.data(), 0, height_ / parts, to.data.data(),
                  to.pitch.data());
    }
    if (taller_)
        copy_picture(*taller_, picture, frame.size.width, height_);
}

std::unique_ptr<YuvPacking> make_yuv_packing(YuvFormat format, const ClipInfo& clip) {
    return std::make_unique<SwscalePacking>(av_get_pix_fmt(std::string(to_string(format)).c_str()), clip);
}

} // namespace host_sim
