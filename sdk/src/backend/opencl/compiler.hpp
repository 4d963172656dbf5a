// The driver's compiler, called in this process.
#pragma once

#include "backend/opencl/device.hpp"
#include "quirks/policy.hpp"

namespace framegate {

struct Compiled {
    cl::Program program; ///< Null if the build failed.
    std::string log;
};

Compiled compile(const cl::Context& context, const cl::Device& device, const std::string& source,
                 const std::string& options);

/// Empty if the driver gives none, or has no room to.
std::string binary_of(const cl::Program& program, const cl::Device& device);

/// Null if the driver refuses it. A damaged binary can crash the driver, so it must have been checksummed.
cl::Program load_binary(const cl::Context& context, const cl::Device& device, std::string_view binary,
                        const std::string& options);

/// The macros that the code of checks takes from the build, each after a space.
inline std::string runtime_options(const Policy& policy) {
    return std::string(policy.atomics ? "" : " -DFG_NO_ATOMICS") +
           (policy.execution == Execution::serial ? " -DFG_SERIAL" : "") +
           (policy.execution == Execution::wide ? " -DFG_SIDE_BY_SIDE" : "");
}

} // namespace framegate
