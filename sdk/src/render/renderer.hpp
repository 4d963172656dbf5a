// Takes one chain's frames from request to completion, down the list of routes until one works.
#pragma once

#include "render/launcher.hpp"
#include "render/routes.hpp"

#include <framegate/chain.hpp>

namespace framegate {

using detail::Flight;
using detail::Renderer;

/// One frame, from `submit` to `wait`.
struct detail::Flight {
    Request request;
    std::vector<Schedule> schedules;
    Checks checks = Checks::off;
    Examination examination;
    std::uint64_t generation = 0; ///< The renderer's, when the frame was asked for.
    std::atomic<bool> cancelled = false;

    std::optional<Storage> resident; ///< Of the app's own device frames, if there are any.
    std::vector<Route> routes;
    std::size_t route = 0;
    bool permits_tiles = false;
    bool in_doubt = false; ///< A trial has failed, which the effect itself may have caused.
    std::deque<Piece> pieces;
    std::vector<std::vector<std::byte>> snapshots; ///< Inputs that tiles of the output would overwrite.
    Report report;
    std::exception_ptr failure;
    const cl::CommandQueue* borrowed = nullptr; ///< It takes the place of the adopted queue.
};

/// Any thread may call anything, one thread at a time for each flight.
class detail::Renderer {
public:
    explicit Renderer(std::shared_ptr<EngineState> engine) : engine_(std::move(engine)) {}

    [[nodiscard]] const EngineState& engine() const { return *engine_; }
    [[nodiscard]] std::uint64_t generation() const { return generation_; }
    void cancel_all() { ++generation_; }

    /// Whenever one of these throws, the device has let go of the flight's frames.
    void start(Flight& flight);
    void finish(Flight& flight);
    void abandon(Flight& flight) noexcept;
    /// As `Chain::enqueue` says.
    void run_on(const cl::CommandQueue& queue, Flight& flight);
    /// Waits for the device, and says whether `finish` can do without another launch.
    static bool settles(const Flight& flight);

private:
    using Lock = std::unique_lock<std::mutex>;

    template <class Action>
    bool survives(Flight& flight, Action action);
    void launch(Flight& flight, Lock& lock);
    void enqueue(Flight& flight, Lock& lock);
    Size choose_tile(Flight& flight, Size window);
    void build_kernels(const Flight& flight, Work& work);
    void complete_oldest(Flight& flight, Lock& lock);
    void give_up_route(Flight& flight, const RouteFailure& failure);
    bool shrink_tiles(Flight& flight, const RouteFailure& failure);
    void note_fallback(Flight& flight, Fallback fallback);
    void begin_report(Flight& flight, const Work& work);
    void release(Flight& flight) noexcept;
    void throw_if_cancelled(const Flight& flight) const;
    Launcher& launcher(const Flight& flight);

    std::shared_ptr<EngineState> engine_;
    std::atomic<std::uint64_t> generation_ = 0;
    std::mutex mutex_;
    std::map<std::size_t, Launcher> launchers_;
    /// Tiles that fit where a whole frame did not, and why, by route and frame size.
    std::map<std::tuple<Route, int, int>, std::pair<Size, std::string>> fitting_tiles_;
    std::set<std::string> logged_;
};

} // namespace framegate
