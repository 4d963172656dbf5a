#include "program/compiler.hpp"

namespace framegate {

Compiled compile(const cl::Context& context, const cl::Device& device, const std::string& source,
                 const std::string& options) {
    const cl::Program program(context, source);
    const cl_int status = clBuildProgram(program(), 1, &device(), options.c_str(), nullptr, nullptr);
    if (status == CL_SUCCESS)
        return {program, ""};
    return {{},
            describe(cl::Error(status, "clBuildProgram")) + '\n' +
                program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device)};
}

std::string binary_of(const cl::Program& program, const cl::Device& device) {
    // An app's context may hold several devices.
    const std::vector<cl::Device> devices = program.getInfo<CL_PROGRAM_DEVICES>();
    const auto binaries = program.getInfo<CL_PROGRAM_BINARIES>();
    for (std::size_t i = 0; i < std::min(devices.size(), binaries.size()); ++i)
        if (devices[i]() == device())
            return {binaries[i].begin(), binaries[i].end()};
    return {};
}

cl::Program load_binary(const cl::Context& context, const cl::Device& device, std::string_view binary,
                        const std::string& options) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(binary.data());
    const std::size_t size = binary.size();
    cl::Program program(clCreateProgramWithBinary(context(), 1, &device(), &size, &bytes, nullptr, nullptr));
    if (program() == nullptr ||
        clBuildProgram(program(), 1, &device(), options.c_str(), nullptr, nullptr) != CL_SUCCESS)
        return {};
    return program;
}

} // namespace framegate
