#include "frame/views.hpp"

#include "os/fail.hpp"

#include <cstdint>
#include <cstdlib>

namespace framegate {
namespace {

/// The first address of a host view, and the one after its last.
std::pair<std::uintptr_t, std::uintptr_t> addresses(const ConstFrameView& view) {
    const auto top = reinterpret_cast<std::uintptr_t>(view.row(0));
    const auto bottom = reinterpret_cast<std::uintptr_t>(view.row(view.size.height - 1));
    return {std::min(top, bottom), std::max(top, bottom) + view.row_bytes()};
}

} // namespace

void validate(Size size, PixelFormat format, std::string_view what) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > max_frame_side)
        fail(ErrorCode::invalid_argument, "{} is {}x{}; each side must be from 1 to {}", what, size.width,
             size.height, max_frame_side);
    if (static_cast<std::size_t>(format) >= names(format).size())
        fail(ErrorCode::invalid_argument, "{} has the unknown pixel format {}", what,
             static_cast<int>(format));
}

void validate(const ConstFrameView& view, std::string_view what) {
    validate(view.size, view.format, what);
    if (view.alpha != Alpha::straight && view.alpha != Alpha::premultiplied)
        fail(ErrorCode::invalid_argument, "{} has an unknown kind of alpha", what);
    if ((view.data == nullptr) == (view.memory == nullptr))
        fail(ErrorCode::invalid_argument, "{} needs either data or an OpenCL memory object", what);
    if (view.data != nullptr && std::abs(view.stride()) < view.row_bytes())
        fail(ErrorCode::invalid_argument, "{} has a pitch of {} bytes, but a row takes {}", what, view.pitch,
             view.row_bytes());
}

bool overlap(const ConstFrameView& a, const ConstFrameView& b) {
    if (a.memory != nullptr || b.memory != nullptr)
        return a.memory == b.memory;
    const auto [a_begin, a_end] = addresses(a);
    const auto [b_begin, b_end] = addresses(b);
    return a_begin < b_end && b_begin < a_end;
}

} // namespace framegate
