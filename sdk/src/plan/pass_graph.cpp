#include "plan/pass_graph.hpp"

#include "base/fail.hpp"
#include "frame/geometry.hpp"
#include "plan/graph_builder.hpp"

#include <cmath>

namespace framegate {

GraphBuilder::GraphBuilder(const Request& request, const ColorSpace& working, RouteTraits route)
    : request_(request), working_(working) {
    graph_.route = route;
    for (const ConstFrameView& input : request.inputs)
        graph_.extents.push_back({input.size});
}

void GraphBuilder::add(const Schedule& schedule) {
    const EffectDefinition& effect = *schedule.effect;
    schedule_ = &schedule;
    number_ = static_cast<int>(results_.size());
    inputs_.assign(schedule.inputs.size(), no_frame);
    states_.assign(schedule.states.size(), no_frame);
    passes_.assign(effect.passes.size(), no_frame);
    previous_ = no_frame;
    for (const PassRun& run : schedule.runs)
        add(run);
    const int last = schedule.runs.back().pass;
    if (!effect.passes[last].can_end_effect() || extent_of(last).base != schedule.measures.result)
        fail(ErrorCode::plugin_failed, "{}: it ran \"{}\" last, which makes no whole frame of floats",
             effect.info.path.string(), effect.passes[last].name);
    for (std::size_t i = 0; i < schedule.states.size(); ++i)
        if (schedule.states[i].next)
            keep_state(i);
    graph_.interlaced_result = schedule.ends_interlaced();
    if (schedule.shown)
        previous_ = whole_copy(frame_called({FrameName::Kind::pass, *schedule.shown, ""}));
    results_.push_back(schedule.picture ? picture(*schedule.picture)
                                        : Colored{previous_, {working_, effect.light}});
}

PassGraph GraphBuilder::finish() {
    const FrameView& output = request_.output;
    Colored result = results_.back();
    if (output.opaque)
        result = {recolored(converted(result, {working_}), Alpha::premultiplied, {ColorPass::flatten, {}}),
                  {working_}};
    if (const int frame = converted(result, {output.color.value_or(working_)});
        frame + 1 != std::ssize(graph_.extents))
        copied(frame);
    return std::move(graph_);
}

void GraphBuilder::add(const PassRun& run) {
    const Pass& pass = schedule_->effect->passes[run.pass];
    const Extent extent = extent_of(run.pass);
    Node node{number_, schedule_->effect.get(), run.pass, values_in(pass, run), frame_of(extent)};
    node.reach = declared_reach(node);
    // An input that only the last pass needs in its light is converted just before it, and so in its
    // launch.
    const auto is_late = [&](const FrameName& name) {
        return node.pointwise() && &run == &schedule_->runs.back() && name.kind == FrameName::Kind::input &&
               name.index == 0 && !schedule_->generates() && schedule_->measures.inputs.at(0) == extent.base;
    };
    for (const FrameName& name : pass.frames)
        node.frames.push_back(is_late(name) ? no_frame : readable(frame_called(name), pass, extent));
    if (node.pointwise())
        node.previous = blurred(color_for(node, extent), node);
    for (std::size_t i = 0; i < pass.frames.size(); ++i)
        if (is_late(pass.frames[i]))
            node.frames[i] = readable(input(0), pass, extent);
    if (const int result = append(std::move(node), extent); pass.output)
        previous_ = passes_[run.pass] = result;
}

int GraphBuilder::previous() {
    return previous_ != no_frame || schedule_->generates() ? previous_ : input(0);
}

int GraphBuilder::whole_copy(int frame) {
    Node node = built_in(BuiltInPass::copy, frame);
    const Size size = node.frame.size;
    return append(std::move(node), {size});
}

GraphBuilder::Colored GraphBuilder::picture(const PictureUse& use) {
    const auto is_for_screen = [](const ColorSpace& color) {
        return color.curve != Curve::linear && !is_hdr(color.curve) &&
               color.primaries <= Primaries::bt601_625;
    };
    const ColorSpace own = use.color.value_or(ColorSpace());
    const FrameColor wanted{working_, use.light};
    const FrameColor given =
        use.is_data ? wanted : FrameColor{own == ColorSpace() && is_for_screen(working_) ? working_ : own};
    const int frame = converted({previous_, given}, wanted);
    graph_.pictures.insert(frame);
    return {frame, wanted};
}

int GraphBuilder::frame_called(const FrameName& name) {
    switch (name.kind) {
    case FrameName::Kind::input: return input(name.index);
    case FrameName::Kind::state: return state(name.index);
    // A pass that a plugin left out hands on what came before it.
    case FrameName::Kind::pass: return passes_[name.index] != no_frame ? passes_[name.index] : previous();
    default: return previous();
    }
}

int GraphBuilder::append(Node node, Extent extent) {
    graph_.nodes.push_back(std::move(node));
    graph_.extents.push_back(extent);
    return static_cast<int>(graph_.extents.size()) - 1;
}

Extent GraphBuilder::extent_of(int pass) const {
    return {schedule_->measures.passes[pass], schedule_->effect->passes[pass].divide};
}

float GraphBuilder::pixels_along(const Node& node, const Sides& lengths, int axis) const {
    const Measures& measures = schedule_->measures;
    const double pixels =
        std::abs(lengths.at(axis).at({*node.values, measures.inputs, measures.result, axis}));
    return static_cast<float>(std::fmin(pixels, max_frame_side));
}

std::optional<Size> GraphBuilder::declared_reach(const Node& node) const {
    const auto& reach = node.pass().reach;
    if (!reach)
        return node.pointwise() ? std::optional(Size{}) : std::nullopt;
    return Size{static_cast<int>(std::ceil(pixels_along(node, *reach, 0))),
                static_cast<int>(std::ceil(pixels_along(node, *reach, 1)))};
}

PassFrame GraphBuilder::frame_of(Extent extent) const {
    const auto [base, divisor] = extent;
    PassFrame frame{divided(base, divisor, fields(base)), schedule_->context, schedule_->around};
    frame.context.render_scale[0] /= divisor.width;
    frame.context.render_scale[1] /= divisor.height;
    frame.context.pixel_aspect *= static_cast<double>(divisor.width) / divisor.height;
    if (divisor.height > 1 && fields(base) == 1)
        frame.context.field = FieldOrder::progressive;
    return frame;
}

int GraphBuilder::fields(Size base) const {
    return schedule_->ends_interlaced() && base.height > 1 ? 2 : 1;
}

PassFrame GraphBuilder::frame_for_mixing(Extent extent) const {
    PassFrame frame = frame_of(extent);
    if (fields(extent.base) == 1)
        frame.context.field = FieldOrder::progressive;
    return frame;
}

const std::vector<Components>* GraphBuilder::values_in(const Pass& pass, const PassRun& run) {
    if (pass.divide == Size{1, 1})
        return &run.values;
    std::vector<Components>& values = graph_.values.emplace_back(run.values);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = rescaled(schedule_->effect->info.parameters[i], values[i],
                             {1.0 / pass.divide.width, 1.0 / pass.divide.height});
    return &values;
}

Node GraphBuilder::built_in(BuiltInPass pass, int source, BuiltInValues given) {
    const EffectDefinition& effect = built_in_passes(schedule_->effect->info.alpha);
    std::vector<Components>& values = graph_.values.emplace_back(effect.info.parameters.size());
    for (const auto& [parameter, value] : given)
        values[static_cast<std::size_t>(parameter)] = value;
    Node node{number_, &effect, static_cast<int>(pass), &values, frame_of(graph_.extents[source])};
    if (!node.pointwise())
        node.frame = frame_for_mixing(graph_.extents[source]);
    if (const int made = source - static_cast<int>(request_.inputs.size()); made >= 0)
        node.frame.size = graph_.nodes[made].frame.size;
    if (node.pointwise())
        node.previous = source;
    else
        node.frames = {as_rgba(source)};
    node.reach = declared_reach(node);
    return node;
}

int GraphBuilder::copied(int frame) {
    return append(built_in(BuiltInPass::copy, frame), graph_.extents[frame]);
}

int GraphBuilder::zeros(Extent extent) {
    const EffectDefinition& effect = built_in_passes(schedule_->effect->info.alpha);
    return append({number_,
                   &effect,
                   static_cast<int>(BuiltInPass::copy),
                   &graph_.values.emplace_back(effect.info.parameters.size()),
                   frame_of(extent),
                   no_frame,
                   {},
                   Size{}},
                  extent);
}

int GraphBuilder::state(std::size_t index) {
    const Extent extent = extent_of(schedule_->effect->states[index].pass);
    const std::optional<int> given = schedule_->states[index].input;
    if (given && request_.inputs[*given].size == frame_of(extent).size)
        graph_.extents[*given] = extent;
    if (states_[index] == no_frame)
        states_[index] = given ? resampled(*given, extent) : zeros(extent);
    return states_[index];
}

void GraphBuilder::keep_state(std::size_t index) {
    const int made = passes_[schedule_->effect->states[index].pass];
    copied(made != no_frame ? made : state(index));
    graph_.nodes.back().state = schedule_->states[index].next;
}

GraphBuilder::Colored GraphBuilder::given_frame(int index) {
    const ConstFrameView& frame = request_.inputs[index];
    return {has_stray_alpha(frame) ? recolored(index, frame.alpha, {ColorPass::make_opaque, {}}) : index,
            {frame.color.value_or(working_)}};
}

bool GraphBuilder::is_data(int input) const {
    const EffectDefinition& effect = *schedule_->effect;
    return input < std::ssize(effect.info.inputs) + std::ssize(effect.info.optional_inputs) &&
           !effect.data_frames.empty() && effect.data_frames.contains(effect.frames_in()[input]);
}

int GraphBuilder::input(int index) {
    if (inputs_[index] == no_frame && schedule_->inputs[index].index != unconnected.index) {
        const Origin origin = schedule_->inputs[index];
        const Colored given = origin.scheduled ? results_[origin.index] : given_frame(origin.index);
        inputs_[index] = !is_data(index)    ? converted(given, {working_, schedule_->effect->light})
                         : origin.scheduled ? converted(given, {working_})
                                            : given.frame;
    }
    return inputs_[index];
}

Alpha GraphBuilder::alpha_of(int frame) const {
    const std::ptrdiff_t made = frame - std::ssize(request_.inputs);
    return made < 0 ? request_.inputs[frame].alpha : graph_.nodes[made].effect->info.alpha;
}

int GraphBuilder::recolored(int frame, Alpha alpha, ColorStep step) {
    const EffectDefinition& effect = color_passes(alpha);
    step.values.resize(effect.info.parameters.size());
    return append({number_,
                   &effect,
                   static_cast<int>(step.pass),
                   &graph_.values.emplace_back(std::move(step.values)),
                   frame_of(graph_.extents[frame]),
                   frame,
                   {},
                   Size{}},
                  graph_.extents[frame]);
}

int GraphBuilder::converted(Colored source, const FrameColor& wanted) {
    for (ColorStep& step : color_steps(source.color, wanted))
        source.frame = recolored(source.frame, alpha_of(source.frame), std::move(step));
    return source.frame;
}

int GraphBuilder::as_rgba(int frame) {
    if (frame >= std::ssize(request_.inputs) || !is_yuv(request_.inputs[frame].format))
        return frame;
    if (!as_rgba_.contains(frame))
        as_rgba_[frame] = copied(frame);
    return as_rgba_[frame];
}

int GraphBuilder::readable(int frame, const Pass& reader, Extent extent) {
    if (frame == no_frame || graph_.pictures.contains(frame))
        return frame;
    return reader.kind == PassKind::color && graph_.extents[frame].base == extent.base
               ? resampled(frame, extent)
               : as_rgba(frame);
}

bool Node::uses_buffer() const {
    return std::any_of(pass().buffers.begin(), pass().buffers.end(),
                       [&](int i) { return !effect->buffers[i].table; });
}

PassGraph make_pass_graph(const std::vector<Schedule>& schedules, const Request& request, RouteTraits route) {
    const ColorSpace clips{request.context.curve, request.context.primaries};
    const Schedule* first = &schedules.back();
    while (!first->generates() && first->inputs[0].scheduled)
        first = &schedules[first->inputs[0].index];
    const bool generated = first->generates();
    GraphBuilder builder(request, generated ? clips : request.inputs.front().color.value_or(clips), route);
    for (const Schedule& schedule : schedules)
        builder.add(schedule);
    return builder.finish();
}

} // namespace framegate
