#include "worker/history.hpp"

#include "worker/difference.hpp"

#include <atomic>
#include <future>

namespace host_sim {
namespace {

Conditions retuned(Conditions conditions, const std::vector<Knob>& knobs) {
    for (const Knob& knob : knobs)
        if (conditions.settings.erase(knob.name) == 0)
            conditions.settings[knob.name] = knob.values.back();
    return conditions;
}

/// The frames that come before the case's own, or for `threads` the one beside it.
std::vector<Conditions> companions(const Rig& rig, const Conditions& own) {
    const auto changed = [&](Size size, int frames_on) {
        Conditions other = own;
        other.size = size;
        other.move_to_frame(own.context.index + frames_on);
        return other;
    };
    switch (own.history) {
    case History::resize: return {changed(own.other, 0)};
    case History::resize_back: return {own, changed(own.other, 0)};
    case History::shuffle: return {changed(own.size, 7), changed(own.size, 1)};
    case History::retune: return {retuned(own, rig.knobs())};
    case History::threads: return {retuned(changed(own.other, 3), rig.knobs())};
    default: return {};
    }
}

/// Holds a thread at each of a plugin's first calls to its host until the other thread has come as far. Left
/// to chance, two plans of some microseconds would hardly ever overlap.
class Lockstep {
public:
    PluginWatcher watcher(int thread) {
        return [this, thread, calls = 0](PluginMoment moment) mutable {
            constexpr int most_calls = 32;
            const bool entering = moment == PluginMoment::entering;
            calls = entering                          ? 0
                    : moment == PluginMoment::leaving ? most_calls
                                                      : std::min(calls + 1, most_calls);
            const int own = progress_.at(thread) =
                (progress_.at(thread) / 64 + (entering ? 1 : 0)) * 64 + calls;
            // The plugin may rightly hold a lock that the other thread needs, so the wait has an end.
            const auto end =
                std::chrono::steady_clock::now() + std::chrono::milliseconds(entering ? 200 : 20);
            while (calls < most_calls && progress_.at(1 - thread) < own)
                if (std::chrono::steady_clock::now() > end)
                    calls = most_calls;
                else
                    std::this_thread::yield();
        };
    }
    void leave(int thread) { progress_.at(thread) = INT32_MAX / 2; }

private:
    std::array<std::atomic<int>, 2> progress_{};
};

Report render_on_threads(Rig& rig, Instance& instance, const Conditions& own, const Frames& frames,
                         const Conditions& other) {
    constexpr int rounds = 4;
    Instance second(rig, Handover::memory);
    const Frames other_frames = rig.frames(other);
    const Frames alone = rig.frames(own);
    const auto start = std::chrono::steady_clock::now();
    second.render(other, other_frames);
    instance.render(own, alone);
    const std::chrono::duration<double> serial = std::chrono::steady_clock::now() - start;

    Lockstep lockstep;
    instance.watcher = lockstep.watcher(0);
    second.watcher = lockstep.watcher(1);
    rig.announce("rendering on two threads", rig.briefing().deadline + 100 * rounds * serial.count(), true);
    rig.silent = true;
    const auto play = [&](int thread, const std::function<bool()>& round) {
        try {
            for (int i = 0; i < rounds && round(); ++i)
                continue;
        } catch (...) {
            lockstep.leave(thread);
            throw;
        }
        lockstep.leave(thread);
    };
    Report report;
    auto beside = std::async(std::launch::async, play, 1,
                             [&] { return second.render(other, other_frames).frames > 0; });
    play(0, [&] { // The first round that goes wrong is the one to judge.
        report = instance.render(own, frames);
        return report.faults.empty() && compare(frames.output(), alone.output(), frames.window()).count == 0;
    });
    beside.get();
    rig.silent = false;
    return report;
}

} // namespace

std::optional<std::string> obstacle(Rig& rig, const Conditions& conditions) {
    std::optional<std::string> found;
    rig.excused = true;
    for (const Conditions& other : companions(rig, conditions)) {
        if (found || (other.size == conditions.size && conditions.history == History::resize_back))
            continue;
        try {
            if (const Report report = Instance(rig, Handover::memory).render(other, rig.frames(other));
                !report.faults.empty())
                found = report.faults.front().message;
        } catch (const Error& error) {
            found = error.what();
        }
    }
    rig.excused = false;
    return found ? std::optional("judged alone, since another frame of the sequence fails by itself")
                 : std::nullopt;
}

Report render_with_history(Rig& rig, const Conditions& conditions, const Frames& frames,
                           const std::string& repoisoned) {
    Instance instance(rig, conditions.handover);
    instance.repoisoned = repoisoned;
    const std::vector<Conditions> others = companions(rig, conditions);
    if (conditions.history == History::threads)
        return render_on_threads(rig, instance, conditions, frames, others.front());
    if (conditions.history == History::repeat)
        instance.render(conditions, frames);
    for (const Conditions& other : others)
        instance.render(other, rig.frames(other));
    return instance.render(conditions, frames);
}

} // namespace host_sim
