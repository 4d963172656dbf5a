// Enqueues one chain's plans on one device. Not thread-safe.
#pragma once

#include "program/fault_log.hpp"
#include "program/kernel.hpp"
#include "render/engine_state.hpp"
#include "render/plan.hpp"
#include "transfer/transfer.hpp"

namespace framegate {

/// A plan, and all that enqueueing it takes.
struct Work {
    const Request* request = nullptr;
    const std::vector<Schedule>* schedules = nullptr;
    LaunchPlan plan;
    std::vector<Kernel*> kernels; ///< One for each stage.
    KernelChoice choice;
    const cl::CommandQueue* apps_queue = nullptr; ///< Set if the route is on another device than it.
    bool in_place = false;
    std::function<void()> throw_if_cancelled;
    const Examination* examination = nullptr;
};

/// The log of one checked launch, on the device and where the host reads it.
struct LogPair {
    Lease device;
    Lease host;
};

/// A frame or a tile in flight.
struct Piece {
    Batch batch;
    std::vector<std::pair<LogPair, const Kernel*>> logs;
};

class Launcher {
public:
    Launcher(Target& target, RowCopier& copier);

    [[nodiscard]] Lane& lane() { return lane_; }
    /// Works on that queue; with null, on the adopted one again. Either way it lets go of all idle memory.
    void borrow(const cl::CommandQueue* queue) noexcept;

    /// Builds on first use, with `held` unlocked. A failure is remembered, and thrown again at once; one that
    /// may pass is tried again, ever more seldom.
    Kernel& kernel(const Work& work, const Stage& stage, std::unique_lock<std::mutex>& held);
    /// Says whether there was any.
    bool free_idle_memory();

    /// Fills `piece`, which must be kept until the device is done with it, even if this throws.
    void enqueue(const Work& work, const Rect& window, Piece& piece);
    /// Adds the faults of a piece whose commands are done.
    void collect(Piece& piece, Report& report);

private:
    struct Built {
        std::optional<Kernel> kernel;
        std::exception_ptr failure;
        std::uint64_t asked = 0;
        std::uint64_t next_try = 1;
    };
    struct Table {
        TableData content;
        Lease memory;
    };
    std::vector<BoundBuffer> bind_buffers(const Work& work, int schedule, std::vector<Lease>& leases);
    cl_mem table_memory(const Buffer& buffer, const TableData& content, Table& table);
    void poison(const Surface& surface, unsigned char byte);
    LogPair take_log();
    void read_logs(Piece& piece);

    Target* target_;
    RowCopier* copier_;
    Lane lane_;
    cl::CommandQueue log_queue_;
    bool borrowing_ = false;
    std::map<KernelChoice, std::map<StageShape, Built>> kernels_;
    std::map<std::pair<int, std::size_t>, Table> tables_;
    std::vector<LogPair> clean_logs_;
};

} // namespace framegate
