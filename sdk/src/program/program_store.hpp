// Built programs for one device: from memory, from the disk cache, or from the compiler.
#pragma once

#include "device/device.hpp"
#include "os/disk_cache.hpp"
#include "os/logger.hpp"
#include "program/assembly.hpp"

namespace framegate {

/// Any thread may call it. Two threads that want one program share one build.
class ProgramStore {
public:
    ProgramStore(Device& device, const DiskCache& cache, const Logger& log)
        : device_(&device), cache_(&cache), log_(&log) {}

    /// Throws `build_failed` for the author's errors, and `RouteFailure` for the driver's.
    cl::Program get(const KernelSource& source);

    [[nodiscard]] std::uint64_t compiled() const { return compiled_; }
    [[nodiscard]] std::uint64_t loaded() const { return loaded_; }

private:
    struct Entry {
        std::mutex building;
        cl::Program program;
    };
    std::shared_ptr<Entry> entry_for(const std::string& key);
    cl::Program build(const KernelSource& source, const std::string& options, const std::string& key);

    Device* device_;
    const DiskCache* cache_;
    const Logger* log_;
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<Entry>> entries_;
    std::atomic<std::uint64_t> compiled_ = 0;
    std::atomic<std::uint64_t> loaded_ = 0;
};

} // namespace framegate
