#include "render/plan.hpp"

#include "frame/geometry.hpp"
#include "os/spelling.hpp"

#include <cmath>

namespace framegate {
namespace {

// OpenCL promises 1024 bytes of arguments, of which the fixed ones and the checks take some, and 8 images.
constexpr std::size_t max_fused_arguments = 40;
constexpr std::size_t max_fused_passes = 16;

/// One run of a pass, with its names resolved to the plan's frames.
struct Node {
    Stage::Step step;
    const EffectDefinition* effect;
    int pass_index;
    const std::vector<Components>* values;
    int previous;
    std::vector<int> frames;
    int last_reader = -1;

    [[nodiscard]] const Pass& pass() const { return effect->passes[pass_index]; }
    [[nodiscard]] bool pointwise() const { return pass().kind == PassKind::color; }
    [[nodiscard]] bool uses_buffer() const {
        return std::any_of(pass().buffers.begin(), pass().buffers.end(),
                           [&](int i) { return !effect->buffers[i].table; });
    }
    [[nodiscard]] std::size_t arguments() const {
        return pass().parameters.size() + 2 * pass().buffers.size() + 3 * frames.size();
    }
};

std::optional<Size> reach_of(const Node& node) {
    const auto& declared = node.pass().reach;
    if (!declared)
        return node.pointwise() ? std::optional(Size{}) : std::nullopt;
    const auto along = [&](int axis) {
        const Reach& reach = (*declared)[axis];
        // In float, as a pass would work it out from the same parameter.
        auto pixels = static_cast<float>(std::min<double>(reach.amount, max_frame_side));
        if (reach.parameter >= 0) {
            const bool pair = node.effect->info.parameters[reach.parameter].unit == Unit::pixels_xy;
            pixels *= static_cast<float>(std::abs((*node.values)[reach.parameter][pair ? axis : 0]));
        }
        return static_cast<int>(std::ceil(std::min<float>(max_frame_side, pixels)));
    };
    return Size{along(0), along(1)};
}

class Planner {
public:
    Planner(const Request& request, Fusion fusion)
        : request_(request), fusion_(fusion), first_result_(static_cast<int>(request.inputs.size())) {}

    void add(const Schedule& schedule, int number) {
        const EffectDefinition& effect = *schedule.effect;
        std::vector<int> inputs;
        for (std::size_t i = 0; i < effect.info.inputs.size(); ++i)
            inputs.push_back(i == 0 && !nodes_.empty() ? latest() : next_input_++);

        int previous = inputs.empty() ? no_frame : inputs.front();
        std::vector<int> results(effect.passes.size(), no_frame);
        for (int run = 0; run < std::ssize(schedule.runs); ++run) {
            const PassRun& pass = schedule.runs[run];
            Node node{{number, run}, &effect, pass.pass, &pass.values, no_frame, {}};
            if (node.pointwise())
                node.previous = note_read(previous);
            for (const FrameName& name : node.pass().frames) {
                int frame = name.kind == FrameName::Kind::input  ? inputs[name.index]
                            : name.kind == FrameName::Kind::pass ? results[name.index]
                                                                 : no_frame;
                // A pass that a plugin left out hands on what came before it.
                node.frames.push_back(note_read(frame == no_frame ? previous : frame));
            }
            nodes_.push_back(std::move(node));
            previous = results[pass.pass] = latest();
        }
    }

    Plan finish() {
        Plan plan{{}, latest() + 1};
        for (int begin = 0; begin < std::ssize(nodes_);) {
            const int end = stage_end(begin);
            plan.stages.push_back(make_stage(begin, end));
            begin = end;
        }
        return plan;
    }

private:
    [[nodiscard]] int latest() const { return first_result_ + static_cast<int>(nodes_.size()) - 1; }

    int note_read(int frame) {
        if (frame >= first_result_)
            nodes_[frame - first_result_].last_reader = static_cast<int>(nodes_.size());
        return frame;
    }

    [[nodiscard]] bool can_join(int begin, int next) const {
        const Node& node = nodes_[next];
        if (fusion_ == Fusion::none || !node.pointwise() || nodes_[begin].pass().kind == PassKind::kernel ||
            next - begin >= static_cast<int>(max_fused_passes))
            return false;
        std::size_t arguments = node.arguments();
        for (int i = begin; i < next; ++i) {
            const bool same_effect = nodes_[i].step.schedule == node.step.schedule;
            // What one pass stores in a buffer, another may read only after a launch has ended.
            if (same_effect ? node.uses_buffer() && nodes_[i].uses_buffer()
                            : fusion_ != Fusion::across_effects)
                return false;
            arguments += nodes_[i].arguments();
        }
        return arguments <= max_fused_arguments;
    }

    /// A stage stores only its last result, so it ends at any result that a later stage reads.
    [[nodiscard]] int stage_end(int begin) const {
        int end = begin + 1;
        while (end < std::ssize(nodes_) && can_join(begin, end))
            ++end;
        for (int i = end - 2; i >= begin; --i)
            if (nodes_[i].last_reader >= end)
                end = i + 1;
        return end;
    }

    [[nodiscard]] FrameShape shape_of(int frame) const {
        if (frame < first_result_)
            return {request_.inputs[frame].format, request_.inputs[frame].alpha};
        if (frame == latest())
            return {request_.output.format, request_.output.alpha};
        return {PixelFormat::rgba32f, nodes_[frame - first_result_].effect->info.alpha};
    }

    [[nodiscard]] Stage make_stage(int begin, int end) const {
        Stage stage;
        stage.reach = reach_of(nodes_[begin]);
        stage.result = first_result_ + end - 1;
        stage.shape.output = shape_of(stage.result);
        const int own = first_result_ + begin;

        // Gives the stage's number for a frame; its own results stay negative until the inputs are counted.
        const auto number = [&](int frame, const Node& reader) {
            if (frame == no_frame || frame >= own)
                return frame == no_frame ? no_frame : -2 - (frame - own);
            // Each name in an FG_KERNEL is an argument of its own.
            auto known = std::find(stage.inputs.begin(), stage.inputs.end(), frame);
            if (known != stage.inputs.end() && reader.pass().kind != PassKind::kernel)
                return static_cast<int>(known - stage.inputs.begin());
            stage.inputs.push_back(frame);
            stage.margins.push_back(reach_of(reader)); // Only the first pass has any, and it comes first.
            stage.shape.inputs.push_back(shape_of(frame));
            return static_cast<int>(stage.inputs.size()) - 1;
        };
        for (int i = begin; i < end; ++i) {
            const Node& node = nodes_[i];
            stage.steps.push_back(node.step);
            stage.whole_frames =
                stage.whole_frames || node.pass().kind == PassKind::kernel || node.effect->has_buffers();
            StepShape step{node.effect, node.pass_index, number(node.previous, node), {}};
            for (const int frame : node.frames)
                step.frames.push_back(number(frame, node));
            stage.shape.steps.push_back(std::move(step));
        }
        const auto settle = [&](int& frame) {
            frame = frame < no_frame ? static_cast<int>(stage.inputs.size()) - 2 - frame : frame;
        };
        for (StepShape& step : stage.shape.steps) {
            settle(step.previous);
            std::for_each(step.frames.begin(), step.frames.end(), settle);
        }
        return stage;
    }

    const Request& request_;
    Fusion fusion_;
    int first_result_;
    int next_input_ = 0;
    std::vector<Node> nodes_;
};

} // namespace

bool Plan::permits_tiles() const {
    return std::all_of(stages.begin(), stages.end(), [](const Stage& stage) {
        return !stage.whole_frames && !contains(stage.margins, std::nullopt);
    });
}

bool Plan::fuses_effects() const {
    return std::any_of(stages.begin(), stages.end(), [](const Stage& stage) {
        return stage.steps.front().schedule != stage.steps.back().schedule;
    });
}

std::vector<Rect> Plan::regions(const Rect& window, Size size) const {
    std::vector<Rect> needed(frame_count);
    needed.back() = window;
    for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage) {
        Rect& region = needed[stage->result];
        if (stage->whole_frames)
            region = whole(size);
        else if (empty(region))
            region = window; // Nobody reads it, but its checks still report.
        for (std::size_t i = 0; i < stage->inputs.size(); ++i) {
            const std::optional<Size>& margin = stage->margins[i];
            Rect& input = needed[stage->inputs[i]];
            input = united(input, margin ? grown(region, *margin, size) : whole(size));
        }
    }
    return needed;
}

Plan make_plan(const std::vector<Schedule>& schedules, const Request& request, Fusion fusion) {
    Planner planner(request, fusion);
    for (int i = 0; i < std::ssize(schedules); ++i)
        planner.add(schedules[i], i);
    return planner.finish();
}

} // namespace framegate
