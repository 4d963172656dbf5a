// What the chains of one engine share.
#pragma once

#include "frame/row_copier.hpp"
#include "program/program_store.hpp"

#include <deque>

namespace framegate {

/// A device that the engine may use, and the programs built for it.
struct Target {
    Target(std::shared_ptr<Device> on, const DiskCache& cache, const Logger& log)
        : device(std::move(on)), programs(*device, cache, log) {}
    std::shared_ptr<Device> device;
    ProgramStore programs;
};

struct EngineState {
    /// Fills what `given` leaves unset from the environment.
    explicit EngineState(const EngineOptions& given);

    EngineOptions options;
    Logger log;
    DiskCache cache;
    RowCopier copier;
    std::deque<Target> targets; ///< Best first; never empty.
};

} // namespace framegate
