// A control for each kind of parameter that a manifest can declare.
#pragma once

#include <framegate/parameter.hpp>

namespace editor {

/// True if the user has changed `value`, which then lies in the parameter's range.
bool control(const framegate::Parameter& parameter, framegate::Value& value);

/// True when the user presses Enter.
bool text_field(const char* label, const char* hint, std::string& text);

} // namespace editor
