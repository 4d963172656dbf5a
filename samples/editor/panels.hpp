// The editor's state, and its four panels: effects, viewer, status and timeline.
#pragma once

#include "stack.hpp"

namespace editor {

class Editor {
public:
    Editor() : stack_(interop_), library_(list_effects().effects) { open("pattern:bars"); }

    /// A failure of either is shown, and changes nothing.
    void open(const std::string& name);
    void add(const std::string& effect);

    /// Renders if anything has changed, and lays out the panels.
    void update(double now);
    [[nodiscard]] bool playing() const { return playing_; }
    /// The clip, the frame, the transfer, and whether something is wrong.
    [[nodiscard]] std::string title() const;

private:
    template <class Action>
    void attempt(std::string& problem, Action action);
    void seek(int frame);
    void effects_panel();
    void layer_controls(Layer& layer);
    void viewer_panel();
    void status_panel();
    void timeline_panel();

    gl::Interop interop_;
    std::unique_ptr<Clip> clip_;
    Stack stack_;
    std::vector<Effect> library_;
    FrameContext context_;
    int wanted_ = 0;
    bool stale_ = true;
    bool playing_ = false;
    double due_ = 0; ///< Of the next frame, while playing.
    std::optional<Report> report_;
    double milliseconds_ = 0;
    std::string refusal_;
    std::string failure_;
};

} // namespace editor
