#include "program/instrumenter.hpp"

#include "os/child_process.hpp"
#include "os/fail.hpp"
#include "quirks/version_range.hpp"

#include <fmt/format.h>

#include <sstream>

namespace framegate {
namespace {

constexpr std::chrono::seconds deadline{120};

Instrumented not_instrumented(const std::string& why) {
    Instrumented result;
    result.unchecked.emplace_back().text = "raw indexing, loops, divisions, barriers and races: " + why;
    return result;
}

} // namespace

Instrumented instrument(const std::string& source, const DeviceInfo& device, const Policy& policy,
                        Checks checks, const DiskCache& cache, const std::vector<std::string>& macros) {
    const std::filesystem::path tool = find_helper(instrumenter_name);
    if (tool.empty())
        return not_instrumented(fmt::format("{} is not installed", instrumenter_name));

    std::vector<std::string> arguments{"-",
                                       "--json",
                                       "-",
                                       "--checks",
                                       std::string(to_string(checks)),
                                       "--trust",
                                       prelude_name,
                                       "--std",
                                       policy.language_version < 120 ? "CL1.1" : "CL1.2",
                                       "--step-limit",
                                       std::to_string(policy.loop_step_limit),
                                       "--extensions",
                                       cl::Device(device.handle, true).getInfo<CL_DEVICE_EXTENSIONS>() + ' '};
    // The source is preprocessed here, so it must see the macros that the driver would give it.
    const Version version = find_version(device.opencl_version);
    if (version.size() >= 2)
        arguments.push_back(fmt::format("-D__OPENCL_VERSION__={}", 100 * version[0] + 10 * version[1]));
    std::istringstream options(fmt::to_string(fmt::join(policy.build_options, " ")));
    for (std::string word, value; options >> word;)
        if (word.starts_with("-D") || word.starts_with("-I"))
            arguments.push_back(word.size() == 2 && options >> value ? word + value : word);
    arguments.insert(arguments.end(), macros.begin(), macros.end());
    std::error_code ignored;
    const auto built = std::filesystem::last_write_time(tool, ignored).time_since_epoch().count();
    const std::string key =
        digest({"instrumented", std::to_string(built), fmt::to_string(fmt::join(arguments, "\n")), source});
    if (const auto known = cache.get(key))
        return instrumented_from_json(*known);

    ChildResult child;
    try {
        child = run_child(tool, arguments, source, deadline);
        Instrumented result = instrumented_from_json(child.out);
        cache.put(key, child.out);
        return result;
    } catch (const std::exception&) {
        return not_instrumented(fmt::format("{} {}", instrumenter_name, child.describe()));
    }
}

std::size_t race_memory(const Instrumented& program, const KernelSignature& kernel,
                        const std::vector<Argument>& own) {
    std::size_t cells = kernel.own_cells;
    for (const Argument& argument : own)
        if (argument.kind == Argument::Kind::local)
            cells += cells_for(argument.extent, program.cell_bytes);
    return kernel.races ? cells * sizeof(cl_uint) : 0;
}

void add_check_arguments(const KernelSignature& kernel, std::vector<Argument>& arguments, cl_mem log,
                         std::uint32_t loop_budget, std::size_t race_bytes) {
    if (arguments.size() != kernel.parameters.size())
        fail(ErrorCode::invalid_argument, "{} takes {} arguments, and was given {}", kernel.name,
             kernel.parameters.size(), arguments.size());
    for (std::size_t i = 0; i < kernel.parameters.size(); ++i) {
        const KernelParameter& wanted = kernel.parameters[i];
        const Argument& given = arguments[i];
        const bool value = given.kind == Argument::Kind::value;
        if (to_string(given.kind) != wanted.kind || (value && given.size != wanted.bytes))
            fail(ErrorCode::invalid_argument, "argument {} of {} is {} {}, and was given {}", i, kernel.name,
                 wanted.type, wanted.name,
                 value ? fmt::format("a value of {} bytes", given.size)
                       : fmt::format("an argument of the kind \"{}\"", to_string(given.kind)));
    }
    arguments.push_back(Argument::memory(Storage::buffer, log));
    arguments.push_back(Argument::of(loop_budget));
    if (kernel.races) {
        arguments.push_back(Argument::local(std::max(race_bytes, sizeof(cl_uint))));
        arguments.push_back(Argument::of(static_cast<cl_uint>(race_bytes / sizeof(cl_uint))));
    }
    for (std::size_t i = 0; i < kernel.parameters.size(); ++i)
        if (kernel.parameters[i].spanned)
            arguments.push_back(Argument::of(std::array<cl_ulong, 2>{0, arguments[i].extent}));
}

} // namespace framegate
