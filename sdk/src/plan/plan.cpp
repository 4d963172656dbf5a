#include "plan/plan.hpp"

#include "base/spelling.hpp"
#include "effect/built_in.hpp"
#include "frame/geometry.hpp"
#include "plan/light_marks.hpp"

namespace framegate {
namespace {

// OpenCL promises 1024 bytes of arguments, of which the fixed ones and the checks take some, and 8 images.
constexpr std::size_t max_fused_arguments = 40;
constexpr std::size_t max_fused_passes = 16;

std::size_t argument_count(const Node& node) {
    return node.pass().parameters.size() + 2 * node.pass().buffers.size() + 4 * node.frames.size();
}

FrameShape shape_of(const ConstFrameView& frame, bool interlaced, const FrameContext& context) {
    if (!is_yuv(frame.format))
        return {frame.format, frame.alpha};
    YuvEncoding yuv = frame.yuv;
    if (yuv.matrix == YuvMatrix::by_height)
        yuv.matrix = matrix_by_height(frame.size.height, context.render_scale[1]);
    return {frame.format, frame.alpha, yuv, interlaced && is_420(frame.format)};
}

class Planner {
public:
    Planner(PassGraph& graph, const Request& request, Fusion fusion)
        : nodes_(graph.nodes), extents_(graph.extents), pictures_(graph.pictures), request_(request),
          fusion_(fusion), first_result_(static_cast<int>(request.inputs.size())),
          last_readers_(nodes_.size(), -1), interlaced_result_(graph.interlaced_result),
          own_bodies_(graph.route.own_bodies) {
        for (int i = 0; i < std::ssize(nodes_); ++i) {
            const auto note = [&](int frame) {
                if (frame >= first_result_)
                    last_readers_[frame - first_result_] = i;
            };
            note(nodes_[i].previous);
            std::for_each(nodes_[i].frames.begin(), nodes_[i].frames.end(), note);
        }
    }

    LaunchPlan run() {
        std::vector<int> starts{0};
        while (starts.back() < std::ssize(nodes_))
            starts.push_back(stage_end(starts.back()));
        if (is_yuv(request_.output.format))
            end_with_yuv(starts);
        mark_light(nodes_, request_);
        LaunchPlan plan;
        for (int frame = 0; frame <= latest(); ++frame)
            plan.sizes.push_back(size_of_frame(frame));
        for (std::size_t i = 0; i + 1 < starts.size(); ++i)
            plan.stages.push_back(make_stage(starts[i], starts[i + 1]));
        return plan;
    }

private:
    [[nodiscard]] int latest() const { return first_result_ + static_cast<int>(nodes_.size()) - 1; }

    [[nodiscard]] Size size_of_frame(int frame) const {
        return frame < first_result_ ? request_.inputs[frame].size : nodes_[frame - first_result_].frame.size;
    }
    [[nodiscard]] bool is_divided(int frame) const { return size_of_frame(frame) != extents_[frame].base; }

    /// Whether an `FG_COLOR` must have it in memory, and not just its pixel at `pos`.
    [[nodiscard]] bool is_unlike(int frame, const Node& reader) const {
        return frame != no_frame && (size_of_frame(frame) != reader.frame.size || pictures_.contains(frame));
    }

    /// The kernel that stores YUV makes some pixels twice, so it takes only passes that are cheap and have no
    /// other effect.
    void end_with_yuv(std::vector<int>& starts) {
        const auto suits = [&](const Node& node) {
            const auto unlike = [&](int frame) { return is_unlike(frame, node); };
            if (node.both_axes) // Rows that share their chroma must fall to one group.
                return own_bodies_ == OwnBodies::gpu && !is_filter(*node.effect) &&
                       (node.frame.context.field != FieldOrder::progressive) == interlaced_result_;
            return node.pointwise() && !node.uses_buffer() && std::ranges::none_of(node.frames, unlike);
        };
        if (std::all_of(nodes_.begin() + starts[starts.size() - 2], nodes_.end(), suits))
            return;
        const Node& last = nodes_.back();
        nodes_.push_back({last.schedule,
                          &built_in_passes(last.effect->info.alpha),
                          static_cast<int>(BuiltInPass::copy),
                          last.values,
                          last.frame,
                          latest(),
                          {},
                          Size{}});
        extents_.push_back(extents_.back());
        starts.push_back(static_cast<int>(nodes_.size()));
    }

    [[nodiscard]] bool can_join(int begin, int next) const {
        const Node& node = nodes_[next];
        // Half precision must round whether or not passes fuse.
        if (fusion_ == Fusion::none || !node.pointwise() || nodes_[begin].pass().kind == PassKind::kernel ||
            next - begin >= static_cast<int>(max_fused_passes) || node.frame != nodes_[begin].frame ||
            nodes_[next - 1].pass().precision == Precision::half || node.state || nodes_[next - 1].state ||
            pictures_.contains(first_result_ + next - 1))
            return false;
        const bool crosses = fusion_ == Fusion::across_effects ||
                             (fusion_ == Fusion::cheap_effects && nodes_[begin].pointwise());
        // A branch that begins within the stage brings a frame of its own.
        const auto count = [&](int i) {
            return argument_count(nodes_[i]) +
                   (i > begin && nodes_[i].previous < first_result_ + begin ? 4 : 0);
        };
        std::size_t arguments = count(next);
        for (int i = begin; i < next; ++i) {
            const bool same_effect = nodes_[i].schedule == node.schedule;
            // What one pass stores in a buffer, another may read only after a launch has ended.
            if (same_effect ? node.uses_buffer() && nodes_[i].uses_buffer() : !crosses)
                return false;
            arguments += count(i);
        }
        return arguments <= max_fused_arguments;
    }

    /// A stage stores only its last result, so it ends at any result that a later stage reads.
    [[nodiscard]] int stage_end(int begin) const {
        int end = begin + 1;
        while (end < std::ssize(nodes_) && can_join(begin, end))
            ++end;
        for (int i = end - 2; i >= begin; --i)
            if (last_readers_[i] >= end)
                end = i + 1;
        return end;
    }

    [[nodiscard]] FrameShape frame_shape(int frame) const {
        if (frame < first_result_)
            return shape_of(request_.inputs[frame],
                            request_.inputs[frame].field.value_or(request_.context.field) !=
                                FieldOrder::progressive,
                            request_.context);
        const Node& node = nodes_[frame - first_result_];
        if (frame == latest())
            return shape_of(request_.output, interlaced_result_, request_.context);
        return {.format =
                    node.pass().precision == Precision::half ? PixelFormat::rgba16f : PixelFormat::rgba32f,
                .alpha = node.effect->info.alpha,
                .marks_light = node.marks_light};
    }

    [[nodiscard]] std::optional<Size> margin_for(int frame, const Node& reader, const Stage& stage) const {
        if (pictures_.contains(frame))
            return Size{max_frame_side, max_frame_side};
        if (const Size reach = reader.reach.value_or(Size{}); is_yuv(stage.shape.output.format))
            return Size{reach.width + chroma_filter_reach, reach.height};
        // A reach is measured from `pos`, which means another place in a frame that is divided.
        const bool alike =
            size_of_frame(frame) == reader.frame.size || (!is_divided(frame) && !is_divided(stage.result));
        return alike ? reader.reach : std::nullopt;
    }

    [[nodiscard]] Stage make_stage(int begin, int end) const {
        Stage stage;
        stage.frame = nodes_[begin].frame;
        stage.reach = nodes_[begin].reach;
        stage.group_columns = nodes_[begin].group_columns;
        stage.result = first_result_ + end - 1;
        stage.state = nodes_[begin].state;
        stage.whole_frames = stage.state || is_divided(stage.result);
        stage.shape.output = frame_shape(stage.result);
        stage.shape.both_axes = nodes_[begin].both_axes;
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
            // Only the first pass has any, and it comes first.
            stage.margins.push_back(margin_for(frame, reader, stage));
            stage.shape.inputs.emplace_back(frame_shape(frame)).is_picture = pictures_.contains(frame);
            return static_cast<int>(stage.inputs.size()) - 1;
        };
        for (int i = begin; i < end; ++i) {
            const Node& node = nodes_[i];
            stage.steps.push_back({node.schedule, node.values});
            stage.whole_frames =
                stage.whole_frames || node.pass().kind == PassKind::kernel || node.effect->has_buffers();
            StepShape step{node.effect, node.pass_index, number(node.previous, node), {}, node.marks_light};
            for (const int frame : node.frames) {
                step.frames.push_back(number(frame, node));
                if (node.pointwise() && is_unlike(frame, node))
                    stage.shape.inputs[step.frames.back()].other_size = true;
            }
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

    std::vector<Node>& nodes_;
    std::vector<Extent>& extents_;
    const std::set<int>& pictures_;
    const Request& request_;
    Fusion fusion_;
    int first_result_;
    std::vector<int> last_readers_;
    bool interlaced_result_;
    OwnBodies own_bodies_;
};

} // namespace

bool LaunchPlan::permits_tiles() const {
    return std::all_of(stages.begin(), stages.end(), [](const Stage& stage) {
        return !stage.whole_frames && !contains(stage.margins, std::nullopt);
    });
}

bool LaunchPlan::fuses_effects() const {
    return std::any_of(stages.begin(), stages.end(), [](const Stage& stage) {
        return stage.steps.front().schedule != stage.steps.back().schedule;
    });
}

std::vector<Rect> LaunchPlan::regions(const Rect& window) const {
    std::vector<Rect> needed(sizes.size());
    needed.back() = window;
    for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage) {
        Rect& region = needed[stage->result];
        if (stage->whole_frames)
            region = whole(stage->frame.size);
        else if (empty(region))
            region = grown(window, {}, stage->frame.size); // Nobody reads it, but its checks still report.
        for (std::size_t i = 0; i < stage->inputs.size(); ++i) {
            const std::optional<Size>& margin = stage->margins[i];
            const Size size = sizes[stage->inputs[i]];
            Rect& input = needed[stage->inputs[i]];
            input = united(input, margin ? grown(region, *margin, size) : whole(size));
        }
    }
    return needed;
}

LaunchPlan make_plan(PassGraph graph, const Request& request, Fusion fusion) {
    LaunchPlan plan = Planner(graph, request, fusion).run();
    plan.values = std::move(graph.values);
    return plan;
}

} // namespace framegate
