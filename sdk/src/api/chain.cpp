// The part of framegate/c/chain.h that makes chains and renders.
#include "api/flights.hpp"
#include "base/fail.hpp"
#include "frame/views.hpp"
#include "transfer/planes.hpp"

#include <numeric>

using namespace framegate;

namespace {

framegate_chain make_chain(const framegate_engine* engine, Settings settings) {
    framegate_chain chain{Settings(), {}, Checks::off, nullptr};
    if (engine != nullptr) {
        chain.checks = engine->state->options.checks.value_or(Checks::safe);
        chain.renderer = std::make_shared<Renderer>(engine->state);
    }
    adopt_graph(chain, std::move(settings));
    return chain;
}

framegate_job started(framegate_chain* chain, const framegate_request* request) {
    auto flight = plan_flight(*given(chain), from_app<Request>(request));
    chain->renderer->start(*flight);
    return {chain->renderer, std::move(flight)};
}

/// A job that has failed does so again.
const Report& finished(const framegate_job& job) {
    Flight& flight = *job.flight;
    try {
        if (!flight.failure)
            job.renderer->finish(flight);
    } catch (...) {
        flight.failure = std::current_exception();
        flight.images.end(false);
    }
    if (flight.failure)
        std::rethrow_exception(flight.failure);
    return flight.report;
}

Rect needed_by(framegate_chain& chain, Request request) {
    const ConstFrameView frame{nullptr, request.output.size,
                               request.inputs.empty() ? PixelFormat::rgba32f : request.inputs[0].format};
    request.inputs.assign(chain.settings.input_count(true), frame);
    const Span span = span_of(chain.settings);
    request.before.assign(span.before, request.inputs);
    request.after.assign(span.after, request.inputs);
    const auto flight = described_flight(chain, chain.settings, request);
    const std::vector<Rect> regions =
        make_plan(make_pass_graph(flight->schedules, flight->request, {}), flight->request, Fusion::none)
            .regions(request.window.value_or(whole(flight->request.output.size)));
    const auto inputs_end = regions.begin() + std::ssize(flight->request.inputs);
    return touched_by(std::accumulate(regions.begin(), inputs_end, Rect(), united), frame);
}

} // namespace

framegate_status framegate_chain_create(framegate_engine* engine, framegate_effect* const* effects,
                                        size_t count, framegate_chain** chain) {
    return create(chain, [&] {
        std::vector<EffectRef> list;
        for (std::size_t i = 0; i < count; ++i) {
            const EffectInfo& info = list.emplace_back(given(given(effects)[i])->definition)->info;
            if (engine != nullptr && i > 0 && info.inputs.empty())
                fail(ErrorCode::invalid_argument,
                     "{} is a generator, and would throw away the effects before it; put it first", info.id);
        }
        return make_chain(engine, Settings(list));
    });
}

framegate_status framegate_chain_copy(framegate_engine* engine, const framegate_chain* from,
                                      framegate_chain** chain) {
    return create(chain, [&] { return make_chain(engine, given(from)->settings); });
}

void framegate_chain_destroy(framegate_chain* chain) {
    delete chain;
}

size_t framegate_chain_input_count(const framegate_chain* chain) {
    return chain != nullptr ? chain->settings.input_count() : 0;
}

size_t framegate_chain_optional_input_count(const framegate_chain* chain) {
    return chain != nullptr ? chain->settings.input_count(true) - chain->settings.input_count() : 0;
}

framegate_status framegate_chain_show_pass(framegate_chain* chain, const char* name) {
    return guarded([&] { given(chain)->settings.show_pass(name != nullptr ? name : ""); });
}

void framegate_chain_span(const framegate_chain* chain, int32_t* before, int32_t* after) {
    const Span span = chain != nullptr ? span_of(chain->settings) : Span();
    if (before != nullptr)
        *before = span.before;
    if (after != nullptr)
        *after = span.after;
}

framegate_status framegate_chain_set_checks(framegate_chain* chain, const char* checks) {
    return guarded([&] { given(chain)->checks = parse<Checks>(given(checks)); });
}

framegate_status framegate_chain_render(framegate_chain* chain, const framegate_request* request) {
    return guarded([&] { refuse_faults(finished(started(chain, request)).faults); });
}

framegate_status framegate_chain_submit(framegate_chain* chain, const framegate_request* request,
                                        framegate_job** job) {
    return create(job, [&] { return started(chain, request); });
}

framegate_status framegate_chain_enqueue(framegate_chain* chain, const framegate_request* request,
                                         _cl_command_queue* queue, framegate_report_visitor visit,
                                         void* user) {
    return guarded([&] {
        const auto flight = plan_flight(*given(chain), from_app<Request>(request));
        chain->renderer->run_on(in_order_queue(queue), *flight);
        visit != nullptr ? give(flight->report, visit, user) : refuse_faults(flight->report.faults);
    });
}

framegate_status framegate_chain_reads(framegate_chain* chain, const framegate_request* request,
                                       int32_t* needed) {
    return guarded([&] {
        const Rect rect = needed_by(*given(chain), from_app<Request>(request));
        std::ranges::copy(std::array{rect.x, rect.y, rect.width, rect.height}, given(needed));
    });
}

void framegate_chain_cancel(framegate_chain* chain) {
    if (chain != nullptr && chain->renderer)
        chain->renderer->cancel_all();
}

framegate_status framegate_job_wait(framegate_job* job) {
    return guarded([&] { finished(*given(job)); });
}

int framegate_job_ready(const framegate_job* job) {
    return job == nullptr || Renderer::is_ready(*job->flight) ? 1 : 0;
}

void framegate_job_cancel(framegate_job* job) {
    if (job != nullptr)
        job->flight->cancelled = true;
}

framegate_status framegate_job_visit_report(const framegate_job* job, framegate_report_visitor visit,
                                            void* user) {
    return guarded([&] { give(given(job)->flight->report, visit, user); });
}

const char* framegate_job_report(framegate_job* job) {
    const framegate_status status = guarded([&] {
        if (const std::string json = to_json(given(job)->flight->report); json != job->json)
            job->json = json;
    });
    return status == FRAMEGATE_OK ? job->json.c_str() : "";
}

size_t framegate_job_fault_count(const framegate_job* job) {
    return job != nullptr ? job->flight->report.faults.size() : 0;
}

void framegate_job_destroy(framegate_job* job) {
    if (job != nullptr)
        job->renderer->abandon(*job->flight);
    delete job;
}
