// Which GL context is meant, whatever the window system.
#pragma once

#include <framegate/names.hpp>

#include <string>

namespace framegate::gl {

enum class WindowSystem { glx, egl };
constexpr Names<2> names(WindowSystem) {
    return {"glx", "egl"};
}

struct Handles {
    WindowSystem system = WindowSystem::egl;
    void* display = nullptr;
    void* context = nullptr; ///< Null if there is none.
    bool operator==(const Handles&) const = default;
};

/// Of the calling thread.
Handles current_handles();

/// The X display's name, for another process to open. Empty under EGL.
std::string display_name(const Handles& handles);

/// A function of an extension.
void (*find_function(const char* name))();

} // namespace framegate::gl
