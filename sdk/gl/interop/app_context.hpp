// The app's GL context, as it was when the interop was made.
#pragma once

#include "gl/context/handles.hpp"
#include "gl/context/texture.hpp"

namespace framegate::gl {

class AppContext {
public:
    /// Takes the current one. Throws `invalid_argument` if there is none, or if it is too old.
    AppContext();
    AppContext(const AppContext&) = delete;
    AppContext& operator=(const AppContext&) = delete;
    ~AppContext();

    [[nodiscard]] const Handles& handles() const { return handles_; }
    [[nodiscard]] bool is_current() const;
    /// Throws `invalid_argument`.
    void require_current() const;

    /// Calls `read` with the texture as the read framebuffer. Throws `RouteFailure` if it cannot be that.
    void read_from(const Level& texture, const std::function<void()>& read) const;

private:
    Handles handles_;
    // A new context may get the handle of one that has gone, but it does not know these.
    GLuint framebuffer_ = 0;
    GLsync mark_ = nullptr;
};

} // namespace framegate::gl
