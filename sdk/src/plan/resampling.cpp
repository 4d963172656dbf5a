// The built-in passes that bring a frame to another size, or blur it.
#include "plan/blur_steps.hpp"
#include "plan/filter_steps.hpp"
#include "plan/graph_builder.hpp"

#include <cmath>

namespace framegate {

int GraphBuilder::color_for(const Node& reader, Extent extent) {
    if (const int shrunk = shrunk_input(extent); shrunk != no_frame)
        return shrunk;
    const int frame = previous();
    const std::optional<FilterSetting>& setting = reader.pass().filter;
    if (!setting || frame == no_frame || graph_.extents[frame].base == extent.base)
        return resampled(frame, extent);
    const double option = setting->parameter ? reader.values->at(*setting->parameter)[0] : 0;
    const Filter filter = setting->options.at(static_cast<std::size_t>(
        std::fmin(std::fmax(option, 0), static_cast<double>(setting->options.size() - 1))));
    return resampled(filtered(resampled(frame, {graph_.extents[frame].base}), extent.base, filter), extent);
}

int GraphBuilder::shrunk_input(Extent to) {
    if (!graph_.route.fast_curves || previous_ != no_frame || schedule_->generates() ||
        inputs_[0] != no_frame || is_data(0) || to.divisor == Size{1, 1} || fields(to.base) != 1)
        return no_frame;
    const Origin origin = schedule_->inputs[0];
    if (origin.index == unconnected.index ||
        (!origin.scheduled &&
         (is_yuv(request_.inputs[origin.index].format) || has_stray_alpha(request_.inputs[origin.index]))))
        return no_frame;
    const Colored given = origin.scheduled ? results_[origin.index] : given_frame(origin.index);
    std::vector<ColorStep> steps = color_steps(given.color, {working_, schedule_->effect->light});
    if (steps.size() != 1 || steps[0].pass != ColorPass::from_power ||
        graph_.extents[given.frame] != Extent{to.base})
        return no_frame;
    steps[0].values.push_back(pair_of(to.divisor.width, to.divisor.height));
    return append({number_,
                   &color_passes(schedule_->effect->info.alpha),
                   static_cast<int>(ColorPass::shrink_from_power),
                   &graph_.values.emplace_back(std::move(steps[0].values)),
                   frame_for_mixing(to),
                   no_frame,
                   {given.frame}},
                  to);
}

int GraphBuilder::resampled(int frame, Extent to) {
    if (frame == no_frame || graph_.extents[frame] == to)
        return frame;
    const auto key = std::array{frame, to.base.width, to.base.height, to.divisor.width, to.divisor.height};
    if (!resampled_.contains(key)) {
        const Extent from = graph_.extents[frame];
        const auto along = [&](int Size::*side) {
            return static_cast<double>(to.divisor.*side) / from.divisor.*side *
                   (static_cast<double>(from.base.*side) / to.base.*side);
        };
        Node node = built_in(BuiltInPass::resample, frame,
                             {{BuiltInParameter::ratio, pair_of(along(&Size::width), along(&Size::height))}});
        node.frame = frame_for_mixing(to);
        resampled_[key] = append(std::move(node), to);
    }
    return resampled_[key];
}

int GraphBuilder::filtered(int frame, Size to, Filter filter) {
    const Size from = graph_.extents[frame].base;
    const FilterAxis across{filter, from.width, to.width};
    const FilterAxis down{filter, from.height, to.height};
    const auto node = [&](FilterPass pass, Size size, const FilterAxis& axis, Components taps) {
        Node made{number_, &filter_passes(schedule_->effect->info.alpha), static_cast<int>(pass),
                  &graph_.values.emplace_back(std::vector<Components>{
                      {static_cast<double>(filter)}, pair_of(axis.from, axis.to), taps}),
                  frame_for_mixing({to})};
        made.frame.size = size;
        return made;
    };
    const auto weights = [&](const FilterAxis& axis) {
        Node weigh = node(FilterPass::weigh, axis.weights(), axis, pair_of(axis.taps(), 0));
        if (&axis == &across)
            weigh.frame.context.field = FieldOrder::progressive;
        return append(std::move(weigh), {axis.weights()});
    };
    std::vector<int> frames{as_rgba(frame), weights(across), weights(down)};
    const auto apply = [&](Size size, int taps_across, int taps_down) {
        Node pass = node(FilterPass::filter, size, across, pair_of(taps_across, taps_down));
        pass.frames = frames;
        pass.both_axes = taps_across != 0 && taps_down != 0;
        pass.group_columns = pass.both_axes ? across.made_by_a_group() : 0;
        return frames[0] = append(std::move(pass), {size});
    };
    if (graph_.route.own_bodies == OwnBodies::gpu && across.fits_a_group() && down.fits_a_group())
        return apply(to, across.taps(), down.taps());
    apply({to.width, from.height}, across.taps(), 0);
    return apply(to, 0, down.taps());
}

int GraphBuilder::blurred(int frame, const Node& reader) {
    const auto& sigma = reader.pass().blur;
    if (!sigma || frame == no_frame)
        return frame;
    const Extent extent = graph_.extents[frame];
    const int fields = this->fields(extent.base);
    const BlurAxis across = blur_axis(pixels_along(reader, *sigma, 0));
    const BlurAxis down = blur_axis(pixels_along(reader, *sigma, 1) / static_cast<float>(fields));
    const auto resize = [&](BuiltInPass pass, int x, int y, Size size) {
        Node node = built_in(pass, frame, {{BuiltInParameter::ratio, pair_of(x, y)}});
        node.frame.size = size;
        frame = append(std::move(node), extent);
    };
    const auto blur = [&](const BlurAxis& x, const BlurAxis& y) {
        Node node = built_in(BuiltInPass::blur, frame,
                             {{BuiltInParameter::bell, {x.curvature, x.level, y.curvature, y.level}},
                              {BuiltInParameter::radius, pair_of(x.radius, y.radius)}});
        node.reach = {x.radius, y.radius * fields};
        node.both_axes = graph_.route.own_bodies != OwnBodies::none;
        frame = append(std::move(node), extent);
    };

    const Size size = reader.frame.size;
    const Size small{across.reduced(size.width), down.reduced(size.height, fields)};
    if (down.reduction > 1)
        resize(BuiltInPass::reduce, 1, down.reduction, {size.width, small.height});
    if (across.reduction > 1)
        resize(BuiltInPass::reduce, across.reduction, 1, small);
    if (graph_.route.own_bodies != OwnBodies::none) {
        blur(across, down);
    } else {
        blur(across, {});
        blur({}, down);
    }
    if (across.reduction > 1 || down.reduction > 1)
        resize(BuiltInPass::expand, across.reduction, down.reduction, size);
    return frame;
}

} // namespace framegate
