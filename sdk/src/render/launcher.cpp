#include "render/launcher.hpp"

#include "effect/built_in.hpp"
#include "plan/frame_keys.hpp"
#include "platform/signals.hpp"
#include "render/unlocked.hpp"
#include "transfer/planes.hpp"

namespace framegate {

namespace {

constexpr double default_loop_seconds = 4;

template <class Launch>
void timed(const Work& work, const Stage& stage, const Lane& lane, Launch launch) {
    if (!work.examination->timer)
        return launch();
    lane.drain();
    const auto start = std::chrono::steady_clock::now();
    launch();
    lane.drain();
    work.examination->timer(stage.shape.name(),
                            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

void read_logs(const Work& work, Piece& piece) {
    for (CheckedLaunch& launch : piece.logs)
        piece.batch.pending.push_back(launch.read = launch.log->read(piece.batch.drawn));
    if (piece.logs.empty() || !work.checks_before_delivery)
        return;
    piece.logs.back().read.complete();
    throw_if_cut_by_driver(piece);
}

} // namespace

void Launcher::borrow(void* queue) noexcept {
    if (!lane_->orders_loans()) {
        tables_.clear();
        idle_logs_.clear();
    }
    free_idle_memory();
    lane_->borrow(queue);
}

bool Launcher::free_idle_memory() {
    return lane_->scratch.free_idle() + lane_->in_transit.free_idle() > 0;
}

Launcher::Built& Launcher::entry_for(const Work& work, const Stage& stage) {
    std::map<StageShape, Built>& known = kernels_[work.choice];
    const auto [entry, added] = known.try_emplace(stage.shape);
    if (!added)
        return entry->second;
    for (std::size_t i = 0; i < stage.steps.size(); ++i)
        if (!is_built_in(*stage.shape.steps[i].effect))
            entry->second.effects.push_back((*work.schedules)[stage.steps[i].schedule].effect);
    // Those of effects that have left the graph, and that nobody can bring back.
    std::erase_if(known, [&](const auto& other) {
        return unread_.empty() &&
               std::ranges::any_of(other.second.effects, &std::weak_ptr<const EffectDefinition>::expired);
    });
    return entry->second;
}

Kernel& Launcher::kernel(const Work& work, const Stage& stage, std::unique_lock<std::mutex>& held) {
    Built& built = entry_for(work, stage);
    if (built.kernel)
        return *built.kernel;
    if (!work.builds && !built.for_good)
        throw Unbuilt();
    if (built.for_good || built.back_off.rests(++built.asked))
        std::rethrow_exception(built.failure);
    StepTables tables;
    for (const Stage::Step& step : stage.steps)
        tables.push_back(&(*work.schedules)[step.schedule].tables);
    try {
        Kernel made = [&] {
            const Unlocked unlocked(held);
            return Kernel(target_->programs, *lane_, stage.shape, work.choice, tables);
        }();
        // A frame that is falling back may have built it meanwhile.
        return built.kernel ? *built.kernel : built.kernel.emplace(std::move(made));
    } catch (const PassingFailure&) {
        built.failure = std::current_exception();
        built.back_off.fail(built.asked);
        throw;
    } catch (const std::runtime_error&) { // The verdicts: `Error` and `RouteFailure`.
        built.failure = std::current_exception();
        built.for_good = true;
        throw;
    }
}

DeviceMemory Launcher::table_memory(const Buffer& buffer, const TableData& content, Table& table) {
    if (table.content != content) {
        table = {};
        table = {content,
                 lane_->table(*content, allocation_bytes(buffer, static_cast<int>(content->size() /
                                                                                  buffer.element_bytes)))};
    }
    return table.memory->memory();
}

std::vector<BoundBuffer> Launcher::bind_buffers(const Work& work, int schedule, std::vector<Lease>& leases) {
    const Schedule& own = (*work.schedules)[schedule];
    std::vector<BoundBuffer> bound;
    for (std::size_t i = 0; i < own.effect->buffers.size(); ++i) {
        const Buffer& buffer = own.effect->buffers[i];
        if (buffer.table) {
            bound.push_back({table_memory(buffer, own.tables[i], tables_[{schedule, i}]),
                             static_cast<int>(own.tables[i]->size() / buffer.element_bytes)});
            continue;
        }
        const int count = own.measures.counts[i];
        leases.push_back(lane_->scratch.buffer(allocation_bytes(buffer, count)));
        lane_->zero(leases.back(), allocation_bytes(buffer, count));
        bound.push_back({leases.back()->memory(), count});
    }
    return bound;
}

/// A log that came back empty is still zero, so a clean frame pays for no fill.
std::unique_ptr<LaunchLog> Launcher::take_log() {
    if (idle_logs_.empty())
        idle_logs_.push_back(std::make_unique<LaunchLog>(*lane_));
    if (LaunchLog& log = *idle_logs_.back(); log.dirty()) {
        lane_->fill(log.memory(), 0, sizeof(FaultLog), 0);
        log.zeroed();
    }
    std::unique_ptr<LaunchLog> log = std::move(idle_logs_.back());
    idle_logs_.pop_back();
    return log;
}

void throw_if_cut_by_driver(const Piece& piece) {
    for (const CheckedLaunch& launch : piece.logs)
        if (launch.kernel->cut_by_driver(launch.log->content())) {
            const Fault fault = launch.kernel->faults_in(launch.log->content()).faults.front();
            throw RouteFailure(
                RouteFailure::Cause::loop_limit,
                fmt::format("the driver ends the loop at {}:{} early", fault.file, fault.line));
        }
}

/// Says of each stage whether it must run.
std::vector<bool> Launcher::take_kept_frames(const Work& work, Bound& bound, Batch& batch) const {
    std::vector<bool> at_hand(bound.frames.size());
    for (std::size_t i = 0; i < work.keys.size(); ++i)
        if (const auto kept = work.keys[i].empty() ? std::nullopt : engine_->frames.find(work.keys[i])) {
            bound.frames[i] = *kept;
            batch.held.push_back(kept->planes[0].lease);
            at_hand[i] = true;
        }
    return stages_to_run(work.plan, *work.schedules, at_hand);
}

void Launcher::launch(const Work& work, std::size_t number, Bound& bound, Piece& piece) {
    const Stage& stage = work.plan.stages[number];
    Kernel& kernel = *work.kernels[number];
    Batch& batch = piece.batch;
    const bool last = number + 1 == work.plan.stages.size();
    const Pass& head = stage.shape.head();
    const Rect& region = bound.regions[stage.result];
    DeviceFrame& result = bound.frames[stage.result];
    if (!last && !stage.state && head.output)
        result = {stage.frame.size,
                  {make_surface(lane_->scratch, work.choice.storage, stage.shape.output.format, region)}};
    if (!work.keys.empty() && !work.keys[stage.result].empty() && region == whole(stage.frame.size))
        piece.to_keep.emplace_back(work.keys[stage.result], result);

    StageBinding binding{
        stage.frame.size, stage.frame.context, stage.frame.around, work.choice.storage, region, stage.reach,
        &result};
    for (const int input : stage.inputs)
        binding.inputs.push_back(&bound.frames[input]);
    for (const Stage::Step& step : stage.steps) {
        if (bound.buffers[step.schedule].empty())
            bound.buffers[step.schedule] = bind_buffers(work, step.schedule, bound.leases);
        binding.steps.push_back({step.values, &bound.buffers[step.schedule]});
    }
    binding.group_columns = stage.group_columns;
    binding.last = last;
    // A frame with gaps between its rows is the app's own, for the app to fill.
    if (const Surface& surface = result.planes[0];
        work.examination->poison && head.kind == PassKind::kernel && head.output &&
        (surface.storage == Storage::image || std::abs(surface.step) == surface.stored.width))
        lane_->fill(surface, work.examination->poison(head.name));
    if (kernel.watches_loops())
        engine_->watchdog.start();
    if (kernel.needs_log())
        binding.log = piece.logs.emplace_back(CheckedLaunch{take_log(), &kernel}).log->memory();
    if (kernel.needs_race_table()) {
        if (!bound.race_table)
            bound.race_table = lane_->scratch.buffer(race_table_bytes);
        lane_->zero(bound.race_table, race_table_bytes);
        binding.race_table = bound.race_table->memory();
    }
    if (kernel.needs_stand_in())
        binding.stand_in = bound.leases.emplace_back(lane_->scratch.image({1, 1}, Channel::unorm8))->memory();
    kernel.launch(std::move(binding), piece.launches++ == 0 ? batch.arrivals : std::span<Event>(),
                  last || kernel.watches_loops() ? &batch.drawn : nullptr);
    if (kernel.watches_loops())
        piece.logs.back().watch =
            engine_->watchdog.watch(*piece.logs.back().log, batch.drawn,
                                    Watchdog::Seconds(work.examination->loop_seconds.value_or(
                                        engine_->options.loop_seconds.value_or(default_loop_seconds))),
                                    work.cancelled);
}

void Launcher::read_results(const Work& work, const Bound& bound, Piece& piece) const {
    for (std::size_t s = 0; s < work.schedules->size(); ++s) {
        const Schedule& schedule = (*work.schedules)[s];
        for (std::size_t i = 0; schedule.gives_results() && i < schedule.effect->buffers.size(); ++i) {
            const Buffer& buffer = schedule.effect->buffers[i];
            if (!buffer.result)
                continue;
            piece.results.push_back(
                {schedule.node, &buffer,
                 std::vector<std::byte>(buffer.element_bytes * schedule.measures.counts[i])});
            piece.batch.pending.push_back(
                lane_->read(bound.buffers[s][i].memory, piece.results.back().bytes));
        }
    }
}

void Launcher::enqueue(const Work& work, const Rect& window, Piece& piece) {
    const Request& request = *work.request;
    const std::vector<Stage>& stages = work.plan.stages;
    Batch& batch =
        piece.batch = {lane_.get(), &engine_->copier, work.choice.storage, work.apps_queue, work.stream};
    if (work.choice.checks == Checks::off) // Nothing guards its divisions.
        batch.held.push_back(std::make_shared<Block>(Block{{}, survive_kernel_traps()}));

    Bound bound{work.plan.regions(window), std::vector<DeviceFrame>(work.plan.sizes.size()),
                std::vector<std::vector<BoundBuffer>>(work.schedules->size())};
    const std::vector<bool> runs = take_kept_frames(work, bound, batch);
    std::vector<std::optional<std::size_t>> last_use(bound.frames.size());
    std::vector<std::pair<int, Delivery>> deliveries{
        {stages.back().result, {request.output, bound.regions.back(), window, work.in_place}}};
    for (std::size_t s = 0; s < stages.size(); ++s) {
        const Stage& stage = stages[s];
        if (!runs[s])
            continue;
        if (stage.state)
            deliveries.push_back(
                {stage.result,
                 {request.next_state[*stage.state], whole(stage.frame.size), whole(stage.frame.size)}});
        else if (s + 1 < stages.size())
            last_use[stage.result] = s;
        for (const int input : stage.inputs)
            last_use[input] = s;
    }

    for (std::size_t i = 0; i < request.inputs.size(); ++i)
        if (last_use[i])
            bound.frames[i] = receive_frame(batch, request.inputs[i], bound.regions[i]);
    for (const auto& [frame, delivery] : deliveries)
        bound.frames[frame] = prepare_frame(batch, delivery);
    for (std::size_t s = 0; s < stages.size(); ++s) {
        work.throw_if_cancelled();
        if (runs[s])
            timed(work, stages[s], *lane_, [&] { launch(work, s, bound, piece); });
        for (std::size_t frame = 0; frame < last_use.size(); ++frame)
            if (last_use[frame] == s)
                bound.frames[frame] = {};
    }
    if (piece.logs.empty()) // Otherwise the reading of the logs follows it.
        batch.pending.push_back(batch.drawn);
    read_results(work, bound, piece);
    lane_->flush();
    read_logs(work, piece);
    for (const auto& [frame, delivery] : deliveries)
        deliver_frame(batch, delivery, bound.frames[frame]);
}

void Launcher::collect(CheckedLaunch& launch, Report& report, Births* births) {
    launch.watch.reset();
    if (launch.log->content().written != 0)
        report.merge(launch.kernel->faults_in(launch.log->content(), births));
    idle_logs_.push_back(std::move(launch.log));
}

void Launcher::collect(Piece& piece, Report& report) {
    Births births;
    for (CheckedLaunch& launch : piece.logs)
        collect(launch, report, &births);
    for (const PendingResult& result : piece.results)
        report.results.push_back(result.numbers());
    // A frame with a fault must have it again the next time.
    for (const auto& [key, frame] : piece.to_keep)
        if (report.faults.empty())
            engine_->frames.keep(key, frame, lane_->scratch);
}

void Launcher::collect_later(Piece& piece) {
    std::move(piece.logs.begin(), piece.logs.end(), std::back_inserter(unread_));
}

void Launcher::collect_late(Report& report, bool wait) {
    for (; !unread_.empty(); unread_.pop_front()) {
        CheckedLaunch& launch = unread_.front();
        if (wait)
            launch.read.await();
        const Event::State state = launch.read.state();
        if (state == Event::State::pending)
            return;
        if (state == Event::State::complete)
            collect(launch, report);
    }
}

} // namespace framegate
