// What the handles that a plugin holds point to.
#pragma once
#include "hosts/openfx/properties.hpp"

#include <framegate/parameter.hpp>

#include <deque>
#include <functional>
#include <mutex>
#include <optional>

namespace host_sim::openfx {

struct EffectObject;

struct ParameterObject {
    std::string name;
    std::string type;
    PropertySet properties;
    Items value{};
    /// Its value at other times, while host_sim drives it.
    std::function<Items(double time)> track{};
};

struct ClipObject {
    std::string name;
    PropertySet properties;
    EffectObject* effect = nullptr;
};

/// A descriptor or an instance. It is also the handle of its set of parameters.
struct EffectObject {
    PropertySet properties;
    PropertySet parameter_set;
    std::deque<ClipObject> clips;
    std::deque<ParameterObject> parameters;
    /// Set during a render. It gives null if there is no such image.
    std::function<PropertySet*(const ClipObject&, double time, const Box<double>* region)> fetch;
    std::mutex mutex;
    std::string complaint; ///< The last error that the plugin has posted.
};

/// The host's own mark on an image: how many of its handles the plugin holds.
inline constexpr Word held_key = "org.framegate.held";

/// What a plugin is given first.
ofx::Host& host();

extern const ParameterSuite parameter_suite;
extern const EffectSuite effect_suite;

/// A `Value` as a parameter of that OpenFX type holds it.
Items items_of(const Value& value, const ParameterObject& parameter);
/// Nothing for a button, a group or a page.
std::optional<Parameter> exposed(const ParameterObject& parameter);

} // namespace host_sim::openfx
