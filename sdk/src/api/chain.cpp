#include "api/boundary.hpp"
#include "api/chain_state.hpp"
#include "effect/timeline.hpp"
#include "frame/views.hpp"
#include "os/fail.hpp"

#include <cmath>
#include <numeric>

namespace framegate {

namespace {

constexpr std::size_t max_chain_length = 256;

void validate(const FrameContext& context) {
    const auto in_unit = [](double scale) { return scale > 0 && scale <= 1; };
    if (!in_unit(context.render_scale[0]) || !in_unit(context.render_scale[1]))
        fail(ErrorCode::invalid_argument, "the render scale is {} by {}; each must be above 0 and at most 1",
             context.render_scale[0], context.render_scale[1]);
    if (!(context.pixel_aspect > 0) || !std::isfinite(context.pixel_aspect) || !std::isfinite(context.time))
        fail(ErrorCode::invalid_argument, "the pixel aspect must be above 0, and it and the time finite");
    if (static_cast<std::size_t>(context.field) >= names(context.field).size())
        fail(ErrorCode::invalid_argument, "the field order is unknown");
    if (static_cast<std::size_t>(context.curve) >= names(context.curve).size())
        fail(ErrorCode::invalid_argument, "the transfer curve is unknown");
    if (!std::isfinite(context.frame_duration))
        fail(ErrorCode::invalid_argument, "the frame's duration must be finite");
}

void validate(const Request& request, std::size_t input_count) {
    const Size size = request.output.size;
    validate(request.output, "the output");
    if (request.inputs.size() != input_count)
        fail(ErrorCode::invalid_argument, "the chain takes {} input frames, and was given {}", input_count,
             request.inputs.size());
    for (const ConstFrameView& input : request.inputs)
        validate_input(input, size, "an input");
    validate(request.context);
    if (const auto& w = request.window; w && (std::min({w->x, w->y, w->width, w->height}) < 0 ||
                                              w->width > size.width - w->x || w->height > size.height - w->y))
        fail(ErrorCode::invalid_argument, "the window of {}x{} at ({}, {}) is not inside the frame of {}x{}",
             w->width, w->height, w->x, w->y, size.width, size.height);
    if (request.tile && std::min(request.tile->width, request.tile->height) < 1)
        fail(ErrorCode::invalid_argument, "a tile must be at least 1x1");
}

void validate_yuv_window(const Request& request, bool interlaced) {
    const Size size = request.output.size;
    const Size unit = chroma_block(request.output.format, interlaced);
    const Rect w = request.window.value_or(whole(size));
    const auto cuts = [](int at, int step, int side) { return at % step != 0 && at != side; };
    if (cuts(w.x, unit.width, size.width) || cuts(w.x + w.width, unit.width, size.width) ||
        cuts(w.y, unit.height, size.height) || cuts(w.y + w.height, unit.height, size.height))
        fail(ErrorCode::invalid_argument,
             "the window of {}x{} at ({}, {}) cuts through chroma; in this {} frame its edges must lie on a "
             "grid of {}x{}",
             w.width, w.height, w.x, w.y, to_string(request.output.format), unit.width, unit.height);
}

std::unique_ptr<Flight> plan_flight(ChainState& chain, const Request& request, std::size_t input_count) {
    validate(request, input_count);
    auto flight = std::make_unique<Flight>();
    flight->generation = chain.renderer->generation();
    flight->checks = chain.checks;
    flight->examination = chain.examination;
    Timeline timeline = make_timeline(chain.settings, chain.instances, request, chain.examination.watcher);
    flight->request = {std::move(timeline.inputs), request.output, request.context, request.window,
                       request.tile};
    flight->schedules = std::move(timeline.schedules);
    validate_yuv_window(request, flight->schedules.back().ends_interlaced());
    return flight;
}

} // namespace

Job::Job(std::shared_ptr<Renderer> renderer, std::unique_ptr<Flight> flight)
    : renderer_(std::move(renderer)), flight_(std::move(flight)) {}
Job::Job(Job&&) noexcept = default;

Job& Job::operator=(Job&& other) noexcept {
    Job old(std::move(other));
    std::swap(renderer_, old.renderer_);
    std::swap(flight_, old.flight_);
    return *this;
}

Job::~Job() {
    if (flight_)
        renderer_->abandon(*flight_);
}

Report Job::wait() {
    if (!flight_->failure) {
        try {
            at_boundary([&] { renderer_->finish(*flight_); });
            return flight_->report;
        } catch (...) {
            flight_->failure = std::current_exception();
        }
    }
    std::rethrow_exception(flight_->failure);
}

bool Job::ready() const {
    for (const Piece& piece : flight_->pieces)
        for (const cl::Event& event : piece.batch.pending) {
            cl_int status = CL_COMPLETE; // A query that fails is for `wait` to deal with.
            clGetEventInfo(event(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
            if (status > CL_COMPLETE)
                return false;
        }
    return true;
}

void Job::cancel() {
    flight_->cancelled = true;
}

Chain::Chain(const Engine& engine, std::vector<Effect> effects) {
    if (effects.empty() || effects.size() > max_chain_length)
        fail(ErrorCode::invalid_argument, "a chain needs from 1 to {} effects", max_chain_length);
    if (const Span span = span_of(effects); std::max(span.before, span.after) > max_span)
        fail(ErrorCode::invalid_argument, "these effects read {} frames back and {} ahead; the limit is {}",
             span.before, span.after, max_span);
    std::vector<Instance> instances;
    for (const Effect& effect : effects) {
        if (!instances.empty() && effect.info().inputs.empty())
            fail(ErrorCode::invalid_argument,
                 "{} is a generator, and would throw away the effects before it; put it first",
                 effect.info().id);
        instances.emplace_back(effect.definition_);
    }
    state_ = std::make_unique<ChainState>(ChainState{Settings(std::move(effects)), std::move(instances),
                                                     engine.state_->options.checks.value_or(Checks::off),
                                                     std::make_shared<Renderer>(engine.state_)});
}

Chain::Chain(std::unique_ptr<ChainState> state) : state_(std::move(state)) {}
Chain::Chain(Chain&&) noexcept = default;
Chain& Chain::operator=(Chain&&) noexcept = default;
Chain::~Chain() = default;

const std::vector<Effect>& Chain::effects() const {
    return state_->settings.effects();
}

std::size_t Chain::input_count() const {
    std::size_t count = 1;
    for (const Effect& effect : effects())
        count = count + effect.info().inputs.size() - 1;
    return count;
}

Span Chain::span() const {
    return span_of(effects());
}

void Chain::set(std::string_view name, const Value& value) {
    animate(name, {{0, value}});
}

void Chain::animate(std::string_view name, std::vector<Keyframe> keyframes, Clock clock) {
    const Settings::Address address = state_->settings.find(name);
    state_->settings.set(address, Track(state_->settings.parameter(address), std::move(keyframes), clock));
}

void Chain::load_parameters(const std::filesystem::path& path) {
    state_->settings = with_parameter_file(state_->settings, path);
}

Value Chain::get(std::string_view name, const FrameContext& context) const {
    validate(context);
    return state_->settings.track(state_->settings.find(name)).at(context.time, context.index);
}

void Chain::set_checks(Checks checks) {
    state_->checks = checks;
}

Job Chain::submit(const Request& request) {
    return at_boundary([&] {
        auto flight = plan_flight(*state_, request, input_count());
        state_->renderer->start(*flight);
        return Job(state_->renderer, std::move(flight));
    });
}

Report Chain::enqueue(const Request& request, _cl_command_queue* queue) {
    return at_boundary([&] {
        const auto flight = plan_flight(*state_, request, input_count());
        state_->renderer->run_on(in_order_queue(queue), *flight);
        return flight->report;
    });
}

Rect Chain::reads(Size size, const Rect& window, const FrameContext& context) {
    return at_boundary([&] {
        std::byte untouched{};
        const FrameView frame{&untouched, size, PixelFormat::rgba32f};
        Request request{{input_count(), frame}, frame, context, window};
        request.before.assign(span().before, request.inputs);
        request.after.assign(span().after, request.inputs);
        const auto flight = plan_flight(*state_, request, input_count());
        const std::vector<Rect> regions =
            make_plan(make_pass_graph(flight->schedules, flight->request, false), flight->request,
                      Fusion::none)
                .regions(window);
        return std::accumulate(regions.begin(), regions.begin() + std::ssize(flight->request.inputs), Rect(),
                               united);
    });
}

void Chain::cancel() {
    state_->renderer->cancel_all();
}

} // namespace framegate
