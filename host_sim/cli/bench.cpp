// `bench`: each way of running a chain, beside the bare OpenCL copies that bound it.
#include "cli/commands.hpp"
#include "cli/timing.hpp"
#include "hosts/setup.hpp"
#include "media/overwriting.hpp"
#include "media/patterns.hpp"
#include "media/sizes.hpp"
#include "report/json.hpp"

#include <framegate/ext/examine.hpp>

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#include <CL/opencl.hpp>

#include <deque>
#include <random>

namespace host_sim {
namespace {

/// Frames in flight cycle through `requests`.
Workload stream(Chain& chain, std::vector<Request> requests, std::size_t in_flight, Report& report) {
    return [&chain, requests = std::move(requests), in_flight, &report](int frames) {
        std::deque<Job> jobs;
        for (int i = 0; i < frames; ++i) {
            if (jobs.size() == in_flight) {
                jobs.front().wait();
                jobs.pop_front();
            }
            jobs.push_back(chain.submit(requests[i % requests.size()]));
        }
        for (Job& job : jobs)
            report = job.wait();
    };
}

class Bench {
public:
    Bench(const BenchOptions& options, EngineOptions route, const Engine& engine, Size size,
          PixelFormat format)
        : options_(options), route_(std::move(route)), engine_(engine), effects_(find_effects(options.chain)),
          chain_(make_chain(engine, effects_, options.chain)), device_(engine.device().handle, true),
          context_(device_), queue_(context_, device_), shape_{nullptr, size, format},
          noise_(frame_bytes(size, format)) {
        std::minstd_rand random;
        const int bits = format == PixelFormat::p010 ? 16 : yuv_layout(format).bits;
        for (std::size_t i = 0; is_yuv(format) && i < noise_.size(); ++i)
            noise_[i] = static_cast<std::byte>(random() >> 8 &
                                               (bits > 8 && i % 2 == 1 ? (1 << (bits - 8)) - 1 : 255));
        if (!is_yuv(format))
            draw(Pattern::noise, 0, view(noise_.data()));
    }

    std::vector<Row> rows() {
        if (options_.on_device || options_.against_off)
            return {on_device()};
        return {on_device(), through_memory(true), through_memory(false)};
    }

private:
    Row on_device() {
        EngineOptions adopting = route_;
        adopting.queue = queue_();
        const Engine engine(adopting);
        Chain chain = make_chain(engine, effects_, options_.chain);
        std::vector<cl::Memory> memory;
        const Request request = request_of([&](Size size) {
            FrameView frame{nullptr, size, shape_.format};
            frame.memory = memory.emplace_back(
                device_frame(adopting.storage == Storage::image && !is_yuv(shape_.format), size))();
            return frame;
        });
        if (options_.against_off) {
            Chain unchecked = make_chain(engine, effects_, options_.chain);
            unchecked.set_checks(Checks::off);
            Row row{"on the device", "checks off", {}, {}};
            Report ignored;
            row.milliseconds = time_in_turns(
                {stream(chain, {request}, 64, row.report), stream(unchecked, {request}, 64, ignored)},
                options_.seconds);
            return row;
        }
        const cl::Buffer from(device_frame(false, shape_.size)(), true);
        const cl::Buffer to(device_frame(false, shape_.size)(), true);
        const auto copy = [&](int frames) {
            for (int i = 0; i < frames; ++i)
                queue_.enqueueCopyBuffer(from, to, 0, 0, noise_.size());
            queue_.finish();
        };
        Row row{"on the device", "device copy", {}, {}};
        row.milliseconds = time_in_turns({stream(chain, {request}, 64, row.report), copy}, options_.seconds);
        row.launches = time_launches(chain, request);
        return row;
    }

    /// The least time of each over some frames, in milliseconds.
    [[nodiscard]] std::vector<std::pair<std::string, double>> time_launches(Chain& chain,
                                                                            const Request& request) const {
        constexpr int most_frames = 200;
        std::vector<std::pair<std::string, double>> times;
        std::size_t next = 0;
        examine(chain, {.timer = [&](const std::string& passes, double seconds) {
                    if (next == times.size())
                        times.emplace_back(passes, HUGE_VAL);
                    times[next].second = std::min(times[next].second, 1000 * seconds);
                    ++next;
                }});
        const auto end =
            std::chrono::steady_clock::now() + std::chrono::duration<double>(options_.seconds / 2);
        for (int i = 0; i < most_frames && (i < 2 || std::chrono::steady_clock::now() < end); ++i) {
            next = 0;
            chain.render(request);
        }
        examine(chain, {});
        return times;
    }

    Row through_memory(bool sdk_frames) {
        constexpr std::size_t in_flight = 3;
        std::deque<Frame> allocated;
        std::deque<std::vector<std::byte>> ordinary;
        std::vector<Request> requests;
        for (std::size_t i = 0; i < in_flight; ++i)
            requests.push_back(request_of([&](Size size) {
                const std::vector<std::byte> noise = noise_of(size);
                if (!sdk_frames)
                    return FrameView{ordinary.emplace_back(noise).data(), size, shape_.format};
                const FrameView frame = allocated.emplace_back(engine_.allocate(size, shape_.format)).view();
                std::ranges::copy(noise, frame.row(0));
                return frame;
            }));
        Row row{sdk_frames ? "SDK frames" : "ordinary memory", "pinned two-way", {}, {}};
        row.milliseconds = against_two_way(stream(chain_, requests, in_flight, row.report));
        return row;
    }

    [[nodiscard]] FrameView view(void* data) const { return {data, shape_.size, shape_.format}; }

    /// Cut or padded, for an output of another size.
    [[nodiscard]] std::vector<std::byte> noise_of(Size size) const {
        std::vector<std::byte> noise = noise_;
        noise.resize(frame_bytes(size, shape_.format));
        return noise;
    }

    template <class MakeFrame>
    [[nodiscard]] Request request_of(MakeFrame make) const {
        Request request;
        if (!options_.curve.empty())
            request.context.curve = parse<Curve>(options_.curve);
        for (std::size_t i = 0; i < chain_.input_count(); ++i)
            request.inputs.emplace_back(make(shape_.size));
        for (int i = 0; i < chain_.span().before + chain_.span().after; ++i) {
            auto& frames = (i < chain_.span().before ? request.before : request.after).emplace_back();
            std::generate_n(std::back_inserter(frames), chain_.input_count(),
                            [&] { return make(shape_.size); });
        }
        request.canvas = shape_.size;
        request.output = make(chain_.sizes(request).output);
        return request;
    }

    cl::Memory device_frame(bool image, Size size) {
        std::vector<std::byte> noise = noise_of(size);
        constexpr cl_mem_flags flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
        if (!image)
            return cl::Buffer(context_, flags, noise.size(), noise.data());
        const PixelFormat format = shape_.format;
        const cl_channel_type type = format == PixelFormat::rgba32f   ? CL_FLOAT
                                     : format == PixelFormat::rgba16f ? CL_HALF_FLOAT
                                     : format == PixelFormat::rgba16  ? CL_UNORM_INT16
                                                                      : CL_UNORM_INT8;
        return cl::Image2D(context_, flags, {CL_RGBA, type}, size.width, size.height, 0, noise.data());
    }

    /// One frame up and one down at the same time, from pinned memory on two queues.
    std::array<double, 2> against_two_way(const Workload& workload) {
        const std::size_t bytes = noise_.size();
        const cl::CommandQueue second(context_, device_);
        const cl::Buffer pinned_up(context_, CL_MEM_ALLOC_HOST_PTR, bytes);
        const cl::Buffer pinned_down(context_, CL_MEM_ALLOC_HOST_PTR, bytes);
        void* source = queue_.enqueueMapBuffer(pinned_up, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes);
        void* target = queue_.enqueueMapBuffer(pinned_down, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes);
        std::copy(noise_.begin(), noise_.end(), static_cast<std::byte*>(source));
        const cl::Buffer up(device_frame(false, shape_.size)(), true);
        const cl::Buffer down(device_frame(false, shape_.size)(), true);
        const auto both_ways = [&](int frames) {
            // Events, since rusticl 22.3's clFinish does not wait for commands that were flushed.
            cl::Event written;
            cl::Event read;
            for (int i = 0; i < frames; ++i) {
                const bool last = i + 1 == frames;
                queue_.enqueueWriteBuffer(up, CL_FALSE, 0, bytes, source, nullptr, last ? &written : nullptr);
                queue_.flush();
                second.enqueueReadBuffer(down, CL_FALSE, 0, bytes, target, nullptr, last ? &read : nullptr);
                second.flush();
            }
            written.wait();
            read.wait();
        };
        const auto times = time_in_turns({workload, both_ways}, options_.seconds);
        queue_.enqueueUnmapMemObject(pinned_up, source);
        queue_.enqueueUnmapMemObject(pinned_down, target);
        queue_.finish();
        return times;
    }

    const BenchOptions& options_;
    EngineOptions route_;
    const Engine& engine_;
    std::vector<Effect> effects_;
    Chain chain_;
    cl::Device device_;
    cl::Context context_;
    cl::CommandQueue queue_;
    FrameView shape_;
    std::vector<std::byte> noise_;
};

} // namespace

int bench(const BenchOptions& options) try {
    EngineOptions route = engine_options(options.route);
    route.fallbacks = route.fallbacks.value_or(Fallbacks::same_device); // The ceiling is one device's.
    refuse_bad_reports({options.json},
                       files_read(options.chain, options.route,
                                  with_values(Chain::of_values(find_effects(options.chain)), options.chain)));
    const Engine engine = make_host(route, "").engine;
    const DeviceInfo& device = engine.device();
    const Size size = parse_size(!options.size.empty()            ? options.size
                                 : device.type == DeviceType::cpu ? "1080p"
                                                                  : "uhd")
                          .size;
    std::vector<PixelFormat> formats;
    for (const std::string& name :
         options.formats.empty() ? Words{"rgba8", "rgba16f", "rgba32f"} : options.formats)
        formats.push_back(parse<PixelFormat>(name));
    if (!window_system(options.route).empty() && std::any_of(formats.begin(), formats.end(), is_yuv))
        refuse("textures hold no YUV; leave out --gl");

    std::FILE* out = options.json == "-" ? stderr : stdout;
    fmt::print(out, "{} ({}), {}x{}, milliseconds a frame\n", device.name, device.platform, size.width,
               size.height);
    fmt::print(out, "{:9} {:16} {:8} {:>9}  {:16} {:>9} {:>11}\n", "format", "frames", "storage", "time",
               "ceiling", "time", "of ceiling");
    Json results = Json::array();
    Report found;
    for (const PixelFormat format : formats) {
        for (const Row& row : window_system(options.route).empty()
                                  ? Bench(options, route, engine, size, format).rows()
                                  : bench_textures(options, route, size, format)) {
            const auto [time, ceiling] = row.milliseconds;
            found.merge(row.report);
            fmt::print(out, "{:9} {:16} {:8} {:9.4f}  {:16} {:9.4f} {:10.0f}%\n", to_string(format), row.path,
                       to_string(row.report.storage), time, row.ceiling_name, ceiling, 100 * ceiling / time);
            Json passes = Json::array();
            for (const auto& [name, milliseconds] : row.launches) {
                fmt::print(out, "  pass {:28} {:9.4f}\n", name, milliseconds);
                passes.push_back({{"name", name}, {"ms", milliseconds}});
            }
            results.push_back({{"format", to_string(format)},
                               {"frames", row.path},
                               {"storage", to_string(row.report.storage)},
                               {"launches", row.report.launches},
                               {"ms", time},
                               {"ceiling", row.ceiling_name},
                               {"ceiling_ms", ceiling},
                               {"passes", passes}});
        }
    }
    write_json(options.json, {{"device", device.name},
                              {"size", fmt::format("{}x{}", size.width, size.height)},
                              {"results", results},
                              {"faults", faults_json(found.faults)}});
    for (const Fault& fault : found.faults)
        fmt::print(stderr, "{}\n", describe(fault));
    return found.faults.empty() ? 0 : 1;
} catch (const cl::Error& error) {
    give_up("measuring the ceiling: {} failed with error {}", error.what(), error.err());
}

} // namespace host_sim
