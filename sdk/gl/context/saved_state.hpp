// The part of a context's state that moving pixels depends on.
#pragma once

#include "gl/context/opengl.hpp"

#include <array>

namespace framegate::gl {

/// Sets that state so that rows are tightly packed and unchanged, and puts the app's back when it goes.
class SavedState {
public:
    explicit SavedState(const Features& features = {});
    SavedState(const SavedState&) = delete;
    SavedState& operator=(const SavedState&) = delete;
    ~SavedState();

private:
    std::array<GLint, 6> bindings_{};
    std::array<GLint, 12> stores_{};
    std::array<GLfloat, 9> transfers_{};
    GLint clamp_;
    bool inverted_;
    bool compatibility_;
};

} // namespace framegate::gl
