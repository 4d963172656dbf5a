// Makes a `PassGraph`, one schedule after another.
#pragma once

#include "plan/color_steps.hpp"
#include "plan/pass_graph.hpp"

#include <map>

namespace framegate {

inline Components pair_of(double x, double y) {
    return {x, y};
}

inline bool has_stray_alpha(const ConstFrameView& frame) {
    return frame.opaque && has_alpha(frame.format);
}

class GraphBuilder {
public:
    GraphBuilder(const Request& request, const ColorSpace& working, RouteTraits route);
    void add(const Schedule& schedule);
    PassGraph finish();

private:
    using BuiltInValues = std::initializer_list<std::pair<BuiltInParameter, Components>>;
    struct Colored {
        int frame;
        FrameColor color;
    };

    // pass_graph.cpp
    void add(const PassRun& run);
    int previous();
    /// A frame of floats that stands for itself, and for no larger one.
    int whole_copy(int frame);
    /// In the colour that its effect wants. One for a screen is as good for a clip that is for a screen.
    Colored picture(const PictureUse& use);
    int frame_called(const FrameName& name);
    int append(Node node, Extent extent);
    [[nodiscard]] Extent extent_of(int pass) const;
    /// In float, as a pass would work it out from the same parameters.
    [[nodiscard]] float pixels_along(const Node& node, const Sides& lengths, int axis) const;
    [[nodiscard]] std::optional<Size> declared_reach(const Node& node) const;
    /// A smaller pass is rendered as a proxy would be.
    [[nodiscard]] PassFrame frame_of(Extent extent) const;
    /// How many the SDK's passes keep apart. An effect that makes a progressive result means to mix them.
    [[nodiscard]] int fields(Size base) const;
    [[nodiscard]] PassFrame frame_for_mixing(Extent extent) const;
    const std::vector<Components>* values_in(const Pass& pass, const PassRun& run);
    /// Of `source`, and at its size until the caller says otherwise.
    Node built_in(BuiltInPass pass, int source, BuiltInValues given = {});
    int copied(int frame);
    int zeros(Extent extent);
    /// State of another size than its pass has now, as after a change of render scale, is brought to that
    /// size.
    int state(std::size_t index);
    /// A pass that a plugin left out leaves its state as it was.
    void keep_state(std::size_t index);
    Colored given_frame(int index);
    [[nodiscard]] bool is_data(int input) const;
    int input(int index);
    [[nodiscard]] Alpha alpha_of(int frame) const;
    int recolored(int frame, Alpha alpha, ColorStep step);
    int converted(Colored source, const FrameColor& wanted);
    /// Only a pass that reads at `pos` can take YUV as it is.
    int as_rgba(int frame);
    /// An FG_COLOR gets the frames of its own picture at its own size, and any other as it is.
    int readable(int frame, const Pass& reader, Extent extent);

    // resampling.cpp
    /// The frame before an `FG_COLOR`, at its size.
    int color_for(const Node& reader, Extent extent);
    /// Where the effect begins by dividing its input in linear light, one pass may do both.
    int shrunk_input(Extent to);
    int resampled(int frame, Extent to);
    int filtered(int frame, Size to, Filter filter);
    int blurred(int frame, const Node& reader);

    const Request& request_;
    ColorSpace working_;
    PassGraph graph_;
    std::vector<Colored> results_; ///< Of each schedule so far.
    std::map<int, int> as_rgba_;
    std::map<std::array<int, 5>, int> resampled_;
    const Schedule* schedule_ = nullptr;
    // Of that schedule: its number, and its frames as far as they have been read or made.
    int number_ = 0;
    std::vector<int> inputs_, states_, passes_;
    int previous_ = no_frame;
};

} // namespace framegate
