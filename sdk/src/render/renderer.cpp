#include "render/renderer.hpp"

#include "device/discovery.hpp"
#include "frame/views.hpp"
#include "os/fail.hpp"

namespace framegate {
namespace {

constexpr std::size_t tiles_in_flight = 3;

bool is_in_place(const Request& request) {
    return std::any_of(request.inputs.begin(), request.inputs.end(),
                       [&](const ConstFrameView& input) { return overlap(input, request.output); });
}

void snapshot_inputs(Flight& flight, RowCopier& copier) {
    for (ConstFrameView& input : flight.request.inputs) {
        if (!overlap(input, flight.request.output))
            continue;
        const FrameView copy{flight.snapshots.emplace_back(byte_count(input.size, input.format)).data(),
                             input.size, input.format, 0, input.alpha};
        copier.copy(input, copy);
        input = copy;
    }
}

/// Checks the app's device frames, and gives the storage of the last.
std::optional<Storage> resident_storage(const Request& request, Device& device) {
    std::optional<Storage> storage;
    const auto look = [&](const ConstFrameView& frame, std::string_view what, cl_mem_flags forbidden) {
        if (frame.memory == nullptr)
            return;
        if (device.adopted_queue()() == nullptr)
            fail(ErrorCode::invalid_argument,
                 "{} is an OpenCL memory object, which needs an engine on the app's own queue", what);
        storage = adopt_memory(frame, device.context(), what).storage;
        if ((cl::Memory(frame.memory, true).getInfo<CL_MEM_FLAGS>() & forbidden) != 0)
            fail(ErrorCode::invalid_argument, "{} was made {}", what,
                 forbidden == CL_MEM_READ_ONLY ? "read-only" : "write-only");
    };
    for (const ConstFrameView& input : request.inputs)
        look(input, "an input", CL_MEM_WRITE_ONLY);
    look(request.output, "the output", CL_MEM_READ_ONLY);
    return storage;
}

Transfer transfer_of(const Request& request) {
    const auto on_host = [](const ConstFrameView& frame) { return frame.memory == nullptr; };
    return on_host(request.output) || std::any_of(request.inputs.begin(), request.inputs.end(), on_host)
               ? Transfer::host
               : Transfer::none;
}

void wait_for(const Batch& batch) {
    for (const cl::Event& event : batch.pending) {
        // Asking is cheaper than waiting, and a wait does not always tell of a failure.
        cl_int status = event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>();
        if (status > CL_COMPLETE) {
            event.wait();
            status = event.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>();
        }
        if (status < 0)
            throw cl::Error(status, "a command");
    }
}

} // namespace

Launcher& Renderer::launcher(const Flight& flight) {
    const std::size_t target = flight.routes[flight.route].target;
    return launchers_.try_emplace(target, engine_->targets[target], engine_->copier).first->second;
}

void Renderer::throw_if_cancelled(const Flight& flight) const {
    if (flight.cancelled || flight.generation != generation_)
        fail(ErrorCode::cancelled, "the render was cancelled");
}

void Renderer::release(Flight& flight) noexcept {
    for (const Piece& piece : flight.pieces) {
        if (piece.batch.lane != nullptr)
            piece.batch.lane->drain();
        for (const cl::Event& event : piece.batch.pending)
            clWaitForEvents(1, &event());
    }
    flight.pieces.clear();
}

/// Runs `action`. If the route fails it, moves the flight to the next route and returns false.
template <class Action>
bool Renderer::survives(Flight& flight, Action action) {
    try {
        action();
        return true;
    } catch (const RouteFailure& failure) {
        give_up_route(flight, failure);
    } catch (const cl::Error& error) {
        give_up_route(flight, RouteFailure(error));
    } catch (...) {
        release(flight);
        throw;
    }
    return false;
}

void Renderer::give_up_route(Flight& flight, const RouteFailure& failure) {
    release(flight);
    const std::string from = describe(*engine_, flight.routes[flight.route]);
    if (++flight.route == flight.routes.size()) {
        std::string tried;
        for (const Fallback& fallback : flight.report.fallbacks)
            tried += fmt::format("\n  {}: {}", fallback.from, fallback.reason);
        fail(ErrorCode::device_failed, "no route can render this frame:{}\n  {}: {}", tried, from,
             failure.what());
    }
    flight.report.fallbacks.push_back(
        {from, describe(*engine_, flight.routes[flight.route]), failure.what()});
}

void Renderer::build_kernels(const Flight& flight, Work& work) {
    const auto build = [&](Fusion fusion) {
        work.plan = make_plan(flight.schedules, flight.request, fusion);
        admit(*engine_, flight.routes[flight.route], work.plan);
        work.kernels.clear();
        for (const Stage& stage : work.plan.stages) {
            throw_if_cancelled(flight);
            work.kernels.push_back(&launcher(flight).kernel(stage.shape, work.storage, work.checks));
        }
    };
    try {
        build(engine_->options.fuse.value_or(true) ? Fusion::across_effects : Fusion::none);
    } catch (const Error& error) {
        // Either the effects clash, or one has an error that is best told without the others.
        if (error.code() != ErrorCode::build_failed || !work.plan.fuses_effects())
            throw;
        build(Fusion::within_effects);
    }
}

void Renderer::enqueue(Flight& flight, Lock& lock) {
    const Request& request = flight.request;
    const Route& route = flight.routes[flight.route];
    Work work{&request, &flight.schedules, {}, {}, route.storage, flight.checks, is_in_place(request), [&] {
                  throw_if_cancelled(flight);
              }};
    build_kernels(flight, work);

    Launcher& target = launcher(flight);
    Report& report = flight.report = {.device = full_name(target.lane().device->info()),
                                      .storage = route.storage,
                                      .transfer = transfer_of(request),
                                      .frames = 1,
                                      .quirks = {},
                                      .fallbacks = std::move(flight.report.fallbacks),
                                      .faults = {},
                                      .unchecked = {}};
    const Rect window = request.window.value_or(whole(request.output.size));
    if (empty(window))
        return;
    const bool tiled =
        request.tile && work.plan.permits_tiles() && !(work.in_place && request.output.memory != nullptr);
    if (tiled && std::exchange(work.in_place, false))
        snapshot_inputs(flight, engine_->copier);

    target.lane().scratch.next_frame();
    target.lane().in_transit.next_frame();
    for (const Rect& tile : tiles_of(window, tiled ? *request.tile : size_of(window))) {
        if (flight.pieces.size() == tiles_in_flight)
            complete_oldest(flight, lock);
        target.enqueue(work, tile, flight.pieces.emplace_back());
        report.launches += static_cast<int>(work.kernels.size());
    }
}

void Renderer::complete_oldest(Flight& flight, Lock& lock) {
    Piece& piece = flight.pieces.front();
    // Other threads submit while this one waits and copies.
    lock.unlock();
    try {
        wait_for(piece.batch);
        throw_if_cancelled(flight);
        for (const auto& work : piece.batch.afterwards)
            work();
    } catch (...) {
        lock.lock();
        throw;
    }
    lock.lock();
    launcher(flight).collect(piece, flight.report);
    flight.pieces.pop_front();
}

void Renderer::launch(Flight& flight, Lock& lock) {
    while (!survives(flight, [&] { enqueue(flight, lock); }))
        continue;
}

void Renderer::start(Flight& flight) {
    flight.routes = routes_for(*engine_, resident_storage(flight.request, *engine_->targets.front().device));
    Lock lock(mutex_);
    launch(flight, lock);
}

void Renderer::finish(Flight& flight) {
    Lock lock(mutex_);
    while (!flight.pieces.empty())
        if (!survives(flight, [&] { complete_oldest(flight, lock); }))
            launch(flight, lock);
}

void Renderer::abandon(Flight& flight) noexcept {
    for (const Piece& piece : flight.pieces)
        for (const cl::Event& event : piece.batch.pending)
            clWaitForEvents(1, &event());
    const Lock lock(mutex_);
    flight.pieces.clear();
}

} // namespace framegate
