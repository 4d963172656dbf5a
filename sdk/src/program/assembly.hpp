// From a stage to the OpenCL C of its one kernel.
#pragma once

#include "program/signature.hpp"

namespace framegate {

inline constexpr const char* kernel_name = "fg_main";
/// The #line name of all that the SDK writes itself.
inline constexpr const char* prelude_name = "fg_prelude";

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

} // namespace framegate
