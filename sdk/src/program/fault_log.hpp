// Reading the log that checked kernels write. kernels/fault_log.cl has the same layout.
#pragma once

#include "program/assembly.hpp"
#include "program/instrumented.hpp"

namespace framegate {

struct LogSlot {
    std::uint32_t key; ///< 0 while the slot is free.
    std::uint32_t count;
    std::uint32_t detail;
    std::array<std::uint32_t, 3> work_item;
    std::array<std::uint32_t, 2> unused;
    std::array<std::int64_t, 2> index;
    std::array<std::int64_t, 2> extent;
};

struct FaultLog {
    std::uint32_t written;
    std::uint32_t full;
    std::array<std::uint32_t, 14> endless_loops; ///< Work-items tell each other of them here.
    std::array<LogSlot, 255> slots;
};
static_assert(sizeof(FaultLog) == 16384);

/// The log's faults in the order of their lines. For a program that is no effect, `source` has just a name.
Report read_log(const FaultLog& log, const KernelSource& source, const Instrumented& rewritten);

} // namespace framegate
