#include "cli/pipeline.hpp"

#include <condition_variable>
#include <deque>
#include <future>

namespace host_sim {
namespace {

/// One being decoded, one being encoded, and three between upload and download.
constexpr int ring_size = 5;

struct Slot {
    std::vector<Frame> inputs;
    Frame output;
    Stamp stamp;
    Report report;          ///< Of a frame that needs no job.
    std::optional<Job> job; // Last, so that it lets go of the frames before they are freed.
};

class Channel {
public:
    void push(Slot* slot) {
        const std::lock_guard lock(mutex_);
        slots_.push_back(slot);
        changed_.notify_one();
    }
    /// Null ends the stream, for good.
    Slot* pop() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return !slots_.empty(); });
        Slot* slot = slots_.front();
        if (slot != nullptr)
            slots_.pop_front();
        return slot;
    }
    /// Ends the stream at once, dropping what waits.
    void abort() {
        const std::lock_guard lock(mutex_);
        slots_.push_front(nullptr);
        changed_.notify_all();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Slot*> slots_;
};

class Run {
public:
    Run(Pipeline& pipeline, Report& report) : pipeline_(pipeline), report_(report) {
        for (Slot& slot : slots_)
            free_.push(&slot);
    }

    void go() {
        auto decoding = std::async(std::launch::async, [this] { return guarded(&Run::decode); });
        auto encoding = std::async(std::launch::async, [this] { return guarded(&Run::encode); });
        guarded(&Run::submit);
        decoding.wait();
        encoding.wait();
        if (failure_)
            std::rethrow_exception(failure_);
    }

private:
    /// The first failure stops all three threads.
    void guarded(void (Run::*stage)()) {
        try {
            (this->*stage)();
        } catch (...) {
            std::call_once(failing_, [&] { failure_ = std::current_exception(); });
            for (Channel* channel : {&free_, &decoded_, &submitted_})
                channel->abort();
            for (const Input& input : pipeline_.inputs)
                input.reader->stop();
            pipeline_.chain->cancel();
        }
    }

    void allocate(Slot& slot) const {
        for (const Input& input : pipeline_.inputs) {
            const ClipInfo& clip = input.reader->info();
            slot.inputs.push_back(pipeline_.engine->allocate(clip.size, clip.format, clip.alpha));
        }
        slot.output = pipeline_.engine->allocate(slot.inputs.front().view().size, pipeline_.writer->format(),
                                                 pipeline_.writer->alpha());
    }

    /// False at the end of the clip.
    bool read(int index, Slot& slot) const {
        const Input* ended = nullptr;
        const Input* going = nullptr;
        for (std::size_t i = 0; i < pipeline_.inputs.size(); ++i) {
            const Input& input = pipeline_.inputs[i];
            const std::optional<Stamp> stamp = input.reader->read(index, slot.inputs[i].view());
            if (!stamp)
                ended = &input;
            else if (!input.reader->info().endless)
                going = &input;
            if (stamp && i == pipeline_.lead)
                slot.stamp = *stamp;
        }
        if (ended != nullptr && going != nullptr)
            refuse("the inputs differ in length: {} has no frame {}, and {} goes on; choose a range with "
                   "--frames",
                   ended->name, index, going->name);
        if (ended != nullptr && (pipeline_.last || index == pipeline_.first))
            refuse("{} has no frame {}", ended->name == "-" ? "standard input" : ended->name,
                   index + ended->reader->info().first_number);
        return ended == nullptr;
    }

    void decode() {
        for (std::int64_t index = pipeline_.first; index <= pipeline_.last.value_or(INT32_MAX); ++index) {
            Slot* slot = free_.pop();
            if (slot != nullptr && slot->inputs.empty())
                allocate(*slot);
            if (slot == nullptr || !read(static_cast<int>(index), *slot))
                break;
            decoded_.push(slot);
        }
        decoded_.push(nullptr);
    }

    void submit() {
        while (Slot* slot = decoded_.pop()) {
            Request request = pipeline_.request;
            // A generator takes only the size and timing of an input.
            for (std::size_t i = 0; i < pipeline_.chain->input_count(); ++i)
                request.inputs.emplace_back(slot->inputs[i].view());
            request.output = slot->output.view();
            request.context.time = slot->stamp.time;
            request.context.index = slot->stamp.index;
            if (pipeline_.gl != nullptr)
                slot->report = pipeline_.gl->render(*pipeline_.chain, request, true);
            else
                slot->job = pipeline_.chain->submit(request);
            submitted_.push(slot);
        }
        submitted_.push(nullptr);
    }

    void encode() {
        while (Slot* slot = submitted_.pop()) {
            const Report frame = slot->job ? slot->job->wait() : slot->report;
            pipeline_.writer->write(slot->output.view(), slot->stamp);
            report_.merge(frame);
            pipeline_.on_frame(report_.frames);
            free_.push(slot);
        }
    }

    Pipeline& pipeline_;
    Report& report_;
    std::array<Slot, ring_size> slots_;
    Channel free_;
    Channel decoded_;
    Channel submitted_;
    std::once_flag failing_;
    std::exception_ptr failure_;
};

} // namespace

void run(Pipeline& pipeline, Report& report) {
    Run(pipeline, report).go();
    pipeline.writer->finish();
}

} // namespace host_sim
