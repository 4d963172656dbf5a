// The values that one launch gives a kernel.
#pragma once

#include "device/surface.hpp"
#include "effect/values.hpp"
#include "program/assembly.hpp"

#include <framegate/chain.hpp>

#include <cstring>

namespace framegate {

struct BoundBuffer {
    cl_mem memory = nullptr;
    int count = 0;
};

struct StepBinding {
    const std::vector<Components>* values = nullptr;   ///< One for each of the effect's parameters.
    const std::vector<BoundBuffer>* buffers = nullptr; ///< One for each of the effect's buffers.
};

struct StageBinding {
    Size size;
    FrameContext context;
    Rect region;
    std::optional<Size> reach;
    std::vector<const Surface*> inputs;
    const Surface* output = nullptr;
    std::vector<StepBinding> steps;
    cl_mem log = nullptr;
    cl_mem stand_in = nullptr;
};

/// What `clSetKernelArg` takes.
struct Argument {
    std::array<std::byte, 16> bytes{};
    std::size_t size = 0;

    template <class T>
    static Argument of(const T& value) {
        static_assert(sizeof(T) <= sizeof bytes); // NOLINT(bugprone-sizeof-expression): T may be cl_mem
        Argument argument{{}, sizeof(T)};         // NOLINT(bugprone-sizeof-expression)
        std::memcpy(argument.bytes.data(), &value, argument.size);
        return argument;
    }
    bool operator==(const Argument&) const = default;
};

Argument argument_for(const Slot& slot, const StageShape& stage, const StageBinding& binding);

/// The work-items that cover `region`, in whole groups.
std::array<std::size_t, 2> global_size(const KernelForm& form, const Rect& region);

/// The elements of `buffer` at this frame size. Throws `invalid_argument` past the limit.
int element_count(const Buffer& buffer, Size size);
/// With the two hidden elements that take bad accesses.
inline std::size_t allocation_bytes(const Buffer& buffer, int count) {
    return (static_cast<std::size_t>(count) + 2) * buffer.element_bytes;
}

} // namespace framegate
