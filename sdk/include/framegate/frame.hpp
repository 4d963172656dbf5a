// Sizes, pixel formats and views of frames.
#pragma once

#include <framegate/names.hpp>

#include <cstddef>
#include <memory>
#include <utility>

struct _cl_mem; // OpenCL's own tag, so that no CL header is needed

namespace framegate {

/// The longest side of a frame.
inline constexpr int max_frame_side = 16384;

struct Size {
    int width = 0;
    int height = 0;
    bool operator==(const Size&) const = default;
};

/// In pixels from the top left.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool operator==(const Rect&) const = default;
};

/// Channels are named in memory order; wide channels have the machine's byte order.
enum class PixelFormat { rgba8, bgra8, argb8, rgba16, rgba16f, rgba32f };
constexpr Names<6> names(PixelFormat) {
    return {"rgba8", "bgra8", "argb8", "rgba16", "rgba16f", "rgba32f"};
}

constexpr int bytes_per_pixel(PixelFormat format) {
    switch (format) {
    case PixelFormat::rgba16:
    case PixelFormat::rgba16f: return 8;
    case PixelFormat::rgba32f: return 16;
    default: return 4;
    }
}

enum class Alpha { straight, premultiplied };
constexpr Names<2> names(Alpha) {
    return {"straight", "premultiplied"};
}

/// Fields arrive woven; row 0 belongs to the upper field.
enum class FieldOrder { progressive, upper_first, lower_first };
constexpr Names<3> names(FieldOrder) {
    return {"progressive", "upper-first", "lower-first"};
}

/// Pixels that the caller owns, in host memory (`data`) or on an adopted queue's context (`memory`).
template <class Void>
struct BasicFrameView {
    Void* data = nullptr; ///< The top left pixel, at any alignment.
    Size size;
    PixelFormat format = PixelFormat::rgba8;
    /// Bytes from a row to the one below it: negative for bottom-up frames, 0 for tightly packed ones.
    std::ptrdiff_t pitch = 0;
    Alpha alpha = Alpha::straight;
    /// A `cl_mem` buffer, or a 2D image of order `CL_RGBA`. Of an image's pitch only the sign counts.
    _cl_mem* memory = nullptr;
    /// Bytes from the start of a buffer to the top left pixel. It and the pitch are whole pixels.
    std::size_t offset = 0;

    [[nodiscard]] constexpr std::ptrdiff_t row_bytes() const {
        return std::ptrdiff_t{size.width} * bytes_per_pixel(format);
    }
    [[nodiscard]] constexpr std::ptrdiff_t stride() const { return pitch != 0 ? pitch : row_bytes(); }
    /// The start of row `y` in host memory.
    [[nodiscard]] auto* row(int y) const {
        using Byte = std::conditional_t<std::is_const_v<Void>, const std::byte, std::byte>;
        return static_cast<Byte*>(data) + y * stride();
    }
    operator BasicFrameView<const void>() const { return {data, size, format, pitch, alpha, memory, offset}; }
};
using FrameView = BasicFrameView<void>;
using ConstFrameView = BasicFrameView<const void>;

/// Host memory from `Engine::allocate`. Copies share the pixels, and may outlive the engine.
class Frame {
public:
    Frame() = default;
    [[nodiscard]] const FrameView& view() const { return view_; }

private:
    friend class Engine;
    Frame(std::shared_ptr<void> owner, const FrameView& view) : owner_(std::move(owner)), view_(view) {}
    std::shared_ptr<void> owner_;
    FrameView view_;
};

} // namespace framegate
