#include "render/renderer.hpp"

#include "backend/cuda/cuda_lane.hpp"
#include "base/fail.hpp"
#include "base/spelling.hpp"
#include "frame/views.hpp"
#include "plan/frame_keys.hpp"
#include "render/unlocked.hpp"

namespace framegate {
namespace {

constexpr std::size_t tiles_in_flight = 3;

void wait_for(const Batch& batch) {
    std::ranges::for_each(batch.pending, &Event::complete);
}

bool has_endless_loop(const Report& report) {
    return std::any_of(report.faults.begin(), report.faults.end(),
                       [](const Fault& fault) { return fault.kind == FaultKind::endless_loop; });
}

} // namespace

Renderer::Renderer(std::shared_ptr<EngineState> engine) : engine_(std::move(engine)) {
    const std::lock_guard lock(engine_->renderers_mutex);
    engine_->renderers.insert(this);
}

Renderer::~Renderer() {
    {
        const std::lock_guard lock(engine_->renderers_mutex);
        engine_->renderers.erase(this);
    }
    Report late;
    for (auto& [target, used] : launchers_)
        used.collect_late(late, true);
    for (auto& [place, used] : cuda_launchers_)
        used.collect_late(late, true);
    for (const Fault& fault : late.faults)
        engine_->log(LogLevel::warning, "{}", describe(fault));
}

Launcher& Renderer::opencl_launcher(std::size_t target) {
    if (const auto known = launchers_.find(target); known != launchers_.end())
        return known->second;
    Target& on = engine_->targets[target];
    return launchers_.try_emplace(target, on, *engine_, std::make_unique<OpenclLane>(on.device))
        .first->second;
}

Launcher& Renderer::launcher(const Flight& flight) {
    const Route& route = flight.routes.current();
    if (!route.cuda)
        return opencl_launcher(route.target);
    if (!cuda_launchers_.contains(flight.place))
        cuda_launchers_.try_emplace(flight.place, engine_->targets[route.target], *engine_,
                                    make_cuda_lane(engine_->cuda.open(flight.place, *engine_)));
    return cuda_launchers_.at(flight.place);
}

bool Renderer::is_cancelled(const Flight& flight) const {
    return flight.cancelled || flight.generation.value_or(generation_) != generation_;
}

void Renderer::throw_if_cancelled(const Flight& flight) const {
    if (is_cancelled(flight))
        fail(ErrorCode::cancelled, "the render was cancelled");
}

void Renderer::release(Flight& flight) noexcept {
    for (const Piece& piece : flight.pieces) {
        if (piece.batch.lane != nullptr)
            piece.batch.lane->drain();
        std::ranges::for_each(piece.batch.pending, &Event::await);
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
    } catch (const cuda::Failure& failure) {
        using enum RouteFailure::Cause;
        give_up_route(flight, {failure.status() == cuda::out_of_memory ? memory : device, failure.what()});
    } catch (...) {
        release(flight);
        throw;
    }
    return false;
}

void Renderer::note_fallback(Flight& flight, Fallback fallback) {
    constexpr std::size_t max_logged = 256;
    if (logged_.size() < max_logged && logged_.insert(fallback.from + fallback.reason).second)
        engine_->log(LogLevel::info, "gave up {}: {}", fallback.from, fallback.reason);
    flight.report.fallbacks.push_back(std::move(fallback));
}

bool Renderer::free_idle_memory(std::size_t target) {
    const auto used = launchers_.find(target);
    return used != launchers_.end() && used->second.free_idle_memory();
}

/// Says whether the same route is worth another try.
bool Renderer::make_room(Flight& flight, const RouteFailure& failure) {
    const Route& route = flight.routes.current();
    bool freed = engine_->frames.clear();
    free_idle_memory(route.target);
    if (!std::exchange(flight.asked_other_chains, true)) {
        const std::lock_guard lock(engine_->renderers_mutex);
        for (Renderer* other : engine_->renderers)
            if (other != this)
                if (const Lock idle(other->mutex_, std::try_to_lock); idle)
                    freed = other->free_idle_memory(route.target) || freed;
    }
    return freed || (engine_->options.fallbacks != Fallbacks::off && flight.permits_tiles &&
                     fitting_tiles_.shrink(route, flight.request.output.size, failure.what()));
}

void Renderer::give_up_route(Flight& flight, const RouteFailure& failure) {
    using enum RouteFailure::Cause;
    release(flight);
    const Route failed = flight.routes.current();
    const std::string from = describe(*engine_, failed);
    if (failure.cause() == memory && make_room(flight, failure))
        return;
    if (failure.cause() == device && !failed.cuda)
        engine_->targets[failed.target].budget.charge(from, failure.what());
    if (!flight.routes.advance(failure))
        throw flight.routes.dead_end(*engine_, flight.report.fallbacks, {from, "", failure.what()},
                                     flight.checks);
    note_fallback(flight, {from, describe(*engine_, flight.routes.current()), failure.what()});
}

void Renderer::build_kernels(const Flight& flight, Work& work, Lock& lock) {
    const auto build = [&](Fusion fusion) {
        const Policy& policy = launcher(flight).lane().device->policy();
        const RouteTraits route{own_bodies(policy, work.choice),
                                work.choice.lanes || policy.execution == Execution::wide};
        work.plan =
            make_plan(make_pass_graph(flight.schedules, flight.request, route), flight.request, fusion);

        work.kernels.clear();
        for (const Stage& stage : work.plan.stages) {
            throw_if_cancelled(flight);
            work.kernels.push_back(&launcher(flight).kernel(work, stage, lock));
        }
    };
    try {
        build(!engine_->options.fuse.value_or(true) ? Fusion::none
              : engine_->frames.enabled()           ? Fusion::cheap_effects
                                                    : Fusion::across_effects);
    } catch (const TooManyArguments&) {
        build(Fusion::none);
    } catch (const Error& error) {
        // Either the effects clash, or one has an error that is best told without the others.
        if (error.code() != ErrorCode::build_failed || !work.plan.fuses_effects())
            throw;
        build(Fusion::within_effects);
    }
}

/// What was asked for, cut down to what has fitted in memory, and to the window.
Size Renderer::choose_tile(Flight& flight, Size window) {
    const Request& request = flight.request;
    const Route& route = flight.routes.current();
    const auto lesser = [](Size a, Size b) {
        return Size{std::min(a.width, b.width), std::min(a.height, b.height)};
    };
    Size tile = lesser(window, request.tile.value_or(window));
    if (const FittingTiles::Fit* fit = fitting_tiles_.use(route, request.output.size)) {
        tile = lesser(tile, fit->tile);
        const Fallback fallback{describe(*engine_, route), describe(*engine_, route) + ", in tiles",
                                fit->reason};
        if (!contains(flight.report.fallbacks, fallback))
            note_fallback(flight, fallback);
    }
    const Size unit = chroma_block(request.output.format, true);
    return lesser(window, {divide_up(tile.width, unit.width) * unit.width,
                           divide_up(tile.height, unit.height) * unit.height});
}

Work Renderer::work_for(Flight& flight) {
    const Request& request = flight.request;
    const Route route = flight.routes.current();
    const cl::CommandQueue* apps_queue = route.target == 0 || !flight.resident ? nullptr
                                         : flight.borrowed != nullptr
                                             ? flight.borrowed
                                             : &engine_->targets.front().device->adopted_queue();
    Work work{&request,
              &flight.schedules,
              {},
              {},
              {route.storage, flight.checks, route.optimised, route.local_memory,
               takes_lanes(*engine_, route, flight.checks)},
              apps_queue,
              is_in_place(request),
              [&] { throw_if_cancelled(flight); },
              {},
              &flight.examination,
              (flight.resident || !flight.images.empty()) && flight.routes.has_further_device() &&
                  engine_->targets[route.target].device->policy().loop_step_limit != 0};
    work.stream = flight.stream;
    if (!flight.is_on_loan())
        work.cancelled = [this, &flight] { return is_cancelled(flight); };
    else
        work.cancelled = [this, generation = flight.generation] { return generation != generation_; };
    return work;
}

void Renderer::enqueue(Flight& flight, Lock& lock) {
    const Request& request = flight.request;
    const Route route = flight.routes.current();
    if (const auto reason =
            engine_->targets[route.target].budget.closed([&] { return describe(*engine_, route); }))
        unsupported("{}", *reason);
    Work work = work_for(flight);
    flight.permits_tiles = false;
    build_kernels(flight, work, lock);
    begin_report(flight, work, *engine_);
    const Rect window = request.window.value_or(whole(request.output.size));
    if (empty(window))
        return;

    flight.images.place(flight.request, engine_->targets[route.target].device);
    if (engine_->frames.enabled() && !flight.is_on_loan())
        work.keys = frame_keys(
            work.plan, flight.schedules, request,
            fmt::format("{} {} {}", route.target, describe(*engine_, route), to_string(flight.checks)));
    flight.permits_tiles = work.plan.permits_tiles() &&
                           !(work.in_place && (request.output.memory != nullptr || flight.stream != nullptr));
    const Size tile_size = flight.permits_tiles ? choose_tile(flight, size_of(window)) : size_of(window);
    if (tile_size != size_of(window) && std::exchange(work.in_place, false))
        snapshot_inputs(flight.request, engine_->copier, flight.snapshots);

    Launcher& target = launcher(flight);
    if (route.cuda)
        target.borrow(flight.stream->handle);
    target.lane().scratch.next_frame();
    target.lane().in_transit.next_frame();
    for (const Rect& tile : tiles_of(window, tile_size)) {
        if (flight.pieces.size() == tiles_in_flight)
            complete_oldest(flight, lock);
        // Each further tile would take as long to find it again.
        if (!flight.pieces.empty() && has_endless_loop(flight.report))
            break;
        target.enqueue(work, tile, flight.pieces.emplace_back());
        flight.report.launches += flight.pieces.back().launches;
    }
    // The app's next command on its own queue must find the result there.
    while (work.apps_queue != nullptr && !flight.pieces.empty())
        complete_oldest(flight, lock);
}

void Renderer::complete_oldest(Flight& flight, Lock& lock) {
    Piece& piece = flight.pieces.front();
    {
        const Unlocked unlocked(lock); // Other threads submit while this one waits and copies.
        land(piece.batch);
        wait_for(piece.batch);
        throw_if_cancelled(flight);
        if (flight.routes.has_further_device()) // Otherwise it is a fault of the frame's.
            throw_if_cut_by_driver(piece);
        for (const auto& work : piece.batch.afterwards)
            work();
    }
    launcher(flight).collect(piece, flight.report);
    flight.pieces.pop_front();
}

void Renderer::launch(Flight& flight, Lock& lock) {
    while (!survives(flight, [&] { enqueue(flight, lock); }))
        continue;
}

void Renderer::choose_routes(Flight& flight) const {
    const auto uses_local_memory = [](const Schedule& schedule) {
        return schedule.effect->asks_for_local_memory() ||
               std::any_of(schedule.effect->passes.begin(), schedule.effect->passes.end(),
                           [](const Pass& pass) { return pass.group_cache || pass.blur || pass.filter; });
    };
    if (const auto found = resident_storage(flight.request, *engine_->targets.front().device))
        flight.resident = found;
    std::vector<Route> routes = routes_for(*engine_, flight.resident,
                                           is_yuv(flight.request.output.format) ||
                                               std::ranges::any_of(flight.schedules, uses_local_memory));
    if (flight.stream != nullptr && engine_->options.storage != Storage::image) {
        const std::size_t target = engine_->cuda.target(flight.place, *engine_);
        routes.resize(engine_->options.fallbacks == Fallbacks::off ? 0 : routes.size());
        routes.insert(routes.begin(), {target, Storage::buffer, true,
                                       engine_->targets[target].device->policy().local_memory, true});
    }
    if (const auto storage = flight.examination.storage)
        std::erase_if(routes, [&](const Route& route) { return route.storage != *storage; });
    for (const auto& [wanted, kind] : {std::pair(flight.examination.optimised, &Route::optimised),
                                       {flight.examination.local_memory, &Route::local_memory}})
        if (wanted && std::ranges::count(routes, *wanted, kind) > 0)
            std::erase_if(routes,
                          [own = kind, value = *wanted](const Route& route) { return route.*own != value; });
    if (routes.empty())
        fail(ErrorCode::device_failed, "no route has the storage that was asked for");
    flight.routes = RouteWalk(std::move(routes));
}

void Renderer::start(Flight& flight) {
    choose_routes(flight);
    Lock lock(mutex_);
    launch(flight, lock);
}

void Renderer::build_ahead(Flight& flight, bool builds) {
    choose_routes(flight);
    Lock lock(mutex_);
    const auto build = [&] {
        Work work = work_for(flight);
        work.builds = builds;
        build_kernels(flight, work, lock);
    };
    while (!survives(flight, build))
        continue;
}

bool Renderer::is_prepared(Flight& flight) try {
    build_ahead(flight, false);
    return true;
} catch (const Unbuilt&) {
    return false;
}

void Renderer::finish(Flight& flight) {
    Lock lock(mutex_);
    while (!flight.pieces.empty())
        if (!survives(flight, [&] { complete_oldest(flight, lock); }))
            launch(flight, lock);
    flight.images.end(true);
}

/// Waits only if something needs the host.
void Renderer::run_on_loan(Flight& flight) {
    const auto give_back = [&](Renderer*) {
        const Lock lock(mutex_);
        if (flight.borrowed != nullptr)
            launchers_.at(0).borrow(nullptr);
        if (const auto used = cuda_launchers_.find(flight.place); used != cuda_launchers_.end())
            used->second.borrow(nullptr);
    };
    const std::unique_ptr<Renderer, decltype(give_back)> loan(this, give_back);
    start(flight);
    if (flight.report.transfer != Transfer::none || flight.checks >= Checks::bounds ||
        !flight.images.empty() || std::ranges::any_of(flight.schedules, &Schedule::gives_results))
        finish(flight);
    const Lock lock(mutex_);
    Launcher& lent = flight.borrowed != nullptr ? launchers_.at(0) : launcher(flight);
    for (Piece& piece : flight.pieces)
        lent.collect_later(piece);
    lent.collect_late(flight.report, false);
    flight.pieces.clear(); // The driver keeps what commands still use.
}

void Renderer::run_on(const cuda::Stream& stream, Flight& flight) {
    const cuda::Current current(stream.context);
    require_cuda_frames(flight.request);
    flight.stream = &stream;
    flight.place = CudaPlaces::key_of(stream.context);
    run_on_loan(flight);
}

void Renderer::run_on(const cl::CommandQueue& queue, Flight& flight) {
    Device& device = *engine_->targets.front().device;
    if (queue() == nullptr || device.adopted_queue()() == nullptr ||
        queue.getInfo<CL_QUEUE_CONTEXT>() != device.context() ||
        queue.getInfo<CL_QUEUE_DEVICE>() != device.handle())
        fail(ErrorCode::invalid_argument,
             "a borrowed queue must have the context and the device of the engine's own");
    {
        const Lock lock(mutex_);
        opencl_launcher(0).borrow(queue());
    }
    flight.borrowed = &queue;
    run_on_loan(flight);
}

bool Renderer::is_ready(const Flight& flight) {
    for (const Piece& piece : flight.pieces)
        for (const Event& event : piece.batch.pending)
            if (event.state() == Event::State::pending) // A failure is for `finish` to deal with.
                return false;
    return true;
}

bool Renderer::settles(const Flight& flight) try {
    for (const Piece& piece : flight.pieces)
        wait_for(piece.batch);
    return true;
} catch (const cl::Error&) {
    return false;
}

void Renderer::abandon(Flight& flight) noexcept {
    flight.cancelled = true;
    for (const Piece& piece : flight.pieces)
        std::ranges::for_each(piece.batch.pending, &Event::await);
    const Lock lock(mutex_);
    flight.pieces.clear();
}

} // namespace framegate
