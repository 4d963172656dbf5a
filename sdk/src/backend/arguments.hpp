// The values that one launch gives a kernel.
#pragma once

#include "backend/surface.hpp"
#include "codegen/assembly.hpp"
#include "effect/values.hpp"

#include <framegate/chain.hpp>

#include <cstring>

namespace framegate {

struct BoundBuffer {
    DeviceMemory memory = nullptr;
    int count = 0;
};

struct StepBinding {
    const std::vector<Components>* values = nullptr;   ///< One for each of the effect's parameters.
    const std::vector<BoundBuffer>* buffers = nullptr; ///< One for each of the effect's buffers.
};

/// The local memory in which a kernel's own is watched.
struct RaceRoom {
    std::size_t cells = 0; ///< With 0, nothing is watched.
    std::size_t marks = 0; ///< With 0, values are not followed through it.

    [[nodiscard]] std::size_t bytes() const {
        return std::max<std::size_t>(cells + marks, 1) * sizeof(cl_uint);
    }
    /// As the kernel is told it.
    [[nodiscard]] cl_uint count() const { return static_cast<cl_uint>(cells) | (marks != 0 ? 1U << 31 : 0); }
};

struct StageBinding {
    Size size;
    FrameContext context;
    Span around;
    Storage storage = Storage::buffer;
    Rect region;
    std::optional<Size> reach;
    const DeviceFrame* output = nullptr;
    std::vector<const DeviceFrame*> inputs{};
    std::vector<StepBinding> steps{};
    DeviceMemory log = nullptr;
    DeviceMemory stand_in = nullptr;
    std::uint32_t loop_budget = UINT32_MAX;
    DeviceMemory race_table = nullptr; ///< With none, global memory is not watched.
    RaceRoom race_room{};
    int group_columns = 0; ///< How many a group makes, if its form does not say.
    bool last = false;     ///< It makes the chain's result.
};

/// What `clSetKernelArg` takes, and what checks need to know of it.
struct Argument {
    enum class Kind { value, buffer, image, local, sampler };
    Kind kind = Kind::value;
    std::array<unsigned char, 128> bytes{}; ///< Room for the largest vector.
    std::size_t size = 0;
    std::size_t extent = 0; ///< Of a buffer or local memory, in bytes; of a sampler, its bits.

    template <class T>
    static Argument of(const T& value, Kind kind = Kind::value, std::size_t extent = 0) {
        Argument argument{kind, {}, sizeof(std::array<T, 1>), extent};
        static_assert(sizeof(std::array<T, 1>) <= sizeof argument.bytes);
        std::memcpy(argument.bytes.data(), &value, argument.size);
        return argument;
    }
    static Argument memory(Storage storage, DeviceMemory memory, std::size_t extent = 0) {
        return of(memory, storage == Storage::image ? Kind::image : Kind::buffer, extent);
    }
    static Argument local(std::size_t bytes) { return {Kind::local, {}, bytes, bytes}; }
    bool operator==(const Argument&) const = default;
};
constexpr Names<5> names(Argument::Kind) {
    return {"value", "buffer", "image", "local", "sampler"};
}

std::vector<Argument> arguments_for(const KernelSource& source, const StageShape& stage,
                                    const StageBinding& binding);
void set_arguments(cl::Kernel& kernel, const std::vector<Argument>& arguments);

/// What counts against the policy's `argument_bytes_limit`.
std::size_t argument_bytes(const KernelSource& source);

/// The work-items that cover the region, in whole groups.
std::array<std::size_t, 2> global_size(const KernelForm& form, const StageBinding& binding);

/// With the two hidden elements that take bad accesses.
inline std::size_t allocation_bytes(const Buffer& buffer, int count) {
    return (static_cast<std::size_t>(count) + 2) * buffer.element_bytes;
}

} // namespace framegate
