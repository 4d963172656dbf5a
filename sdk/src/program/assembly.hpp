// From a stage to the OpenCL C of its one kernel.
#pragma once

#include "program/stage_shape.hpp"

namespace framegate {

inline constexpr const char* kernel_name = "fg_main";
/// The #line name of all that the SDK writes itself.
inline constexpr const char* prelude_name = "fg_prelude";

/// One argument of the kernel. The same list declares them and binds them, so the two cannot drift apart.
struct Slot {
    enum class Role {
        counts,   ///< size, index, field
        measures, ///< render scale, pixel aspect, time
        region,
        reach,
        log,
        stand_in, ///< The memory of frames that are held in registers. It is never read.
        input,
        input_stored,
        input_layout,
        output,
        output_layout,
        parameter,
        buffer,
        buffer_count,
    };
    Role role;
    int index = 0; ///< Of the input, or of the effect's parameter or buffer.
    int step = 0;
};

/// A place in the source where a check can find a fault.
struct Site {
    FaultKind kind = FaultKind::out_of_bounds_read;
    std::string expression;
    std::string object;
    std::string kernel;
    bool two_dimensional = false;
};

struct KernelSource {
    std::string name; ///< For people.
    std::string text;
    std::vector<Slot> slots;
    /// The text calls these `fg_file_0` and so on: a path in it would need quoting, and spoil the cache.
    std::vector<std::shared_ptr<const SourceFile>> files;
    std::vector<Site> sites; ///< Of accessors. A log's site numbers count from 1.
};

KernelSource assemble(const StageShape& stage, const KernelForm& form);

/// The OpenCL C type that a pass sees.
std::string_view kernel_type(const Parameter& parameter);

} // namespace framegate
