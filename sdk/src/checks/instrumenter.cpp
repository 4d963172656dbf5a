#include "checks/instrumenter.hpp"

#include "base/fail.hpp"
#include "platform/child_process.hpp"
#include "quirks/version_range.hpp"

#include <fmt/ranges.h>

#include <sstream>

namespace framegate {
namespace {

constexpr std::chrono::seconds deadline{120};

std::string extensions_of(const DeviceInfo& device) {
    return cl::Device(device.handle, true).getInfo<CL_DEVICE_EXTENSIONS>() + ' ';
}

/// The build options that begin with `flag`, each without it.
std::vector<std::string> option_values(const Policy& policy, std::string_view flag) {
    std::vector<std::string> values;
    std::istringstream options(fmt::to_string(fmt::join(policy.build_options, " ")));
    for (std::string word, value; options >> word;)
        if (word.starts_with(flag))
            values.push_back(word == flag && options >> value ? value : word.substr(flag.size()));
    return values;
}

} // namespace

Instrumented run_instrumenter(const std::string& source, std::vector<std::string> arguments,
                              const DiskCache& cache) {
    const std::filesystem::path tool = find_helper(instrumenter_name);
    if (tool.empty())
        fail(ErrorCode::system, "{} is not installed", instrumenter_name);
    arguments.insert(arguments.begin(), {"-", "--json", "-", "--trust", prelude_name});

    std::error_code ignored;
    const auto built = std::filesystem::last_write_time(tool, ignored).time_since_epoch().count();
    const std::string key =
        digest({"instrumented", std::to_string(built), fmt::to_string(fmt::join(arguments, "\n")), source});
    if (const auto known = cache.get(key))
        return instrumented_from_json(*known);
    Child child(tool, {.arguments = std::move(arguments), .input = source});
    child.receive(std::chrono::steady_clock::now() +
                  deadline); // It is a filter, and sends no message: this waits for its end.
    const ChildEnd end = child.end();
    const std::string output = child.standard_output();
    try {
        Instrumented result = instrumented_from_json(output);
        cache.put(key, output);
        return result;
    } catch (const std::exception&) {
        fail(ErrorCode::system, "{} {}", instrumenter_name, end.describe());
    }
}

std::map<std::string, std::string> device_macros(const DeviceInfo& device, const Policy& policy) {
    std::map<std::string, std::string> macros{
        {"__OPENCL_C_VERSION__", std::to_string(policy.language_version)}};
    if (const Version version = find_version(device.opencl_version); version.size() >= 2)
        macros["__OPENCL_VERSION__"] = std::to_string(100 * version[0] + 10 * version[1]);
    if (device.images)
        macros["__IMAGE_SUPPORT__"] = "1";
    std::istringstream extensions(extensions_of(device));
    for (std::string name; extensions >> name;)
        macros[name] = "1";
    for (const std::string& define : option_values(policy, "-D")) {
        const std::size_t equals = define.find('=');
        macros[define.substr(0, equals)] = equals == std::string::npos ? "1" : define.substr(equals + 1);
    }
    return macros;
}

Instrumented instrument(const std::string& source, const DeviceInfo& device, const Policy& policy,
                        Checks checks, const DiskCache& cache, const std::vector<std::string>& macros) {
    std::vector<std::string> arguments{"--checks",     std::string(to_string(checks)),
                                       "--std",        policy.language_version < 120 ? "CL1.1" : "CL1.2",
                                       "--step-limit", std::to_string(policy.loop_step_limit),
                                       "--extensions", extensions_of(device)};
    // The source is preprocessed there, so it must see the macros that the driver would give it.
    for (const auto& [name, value] : device_macros(device, policy))
        arguments.push_back(fmt::format("-D{}={}", name, value));
    for (const std::string& folder : option_values(policy, "-I"))
        arguments.push_back("-I" + folder);
    arguments.insert(arguments.end(), macros.begin(), macros.end());
    return run_instrumenter(source, std::move(arguments), cache);
}

RaceRoom race_room(const Instrumented& program, const KernelSignature& kernel,
                   const std::vector<Argument>& own, std::size_t free, std::vector<Unchecked>& unchecked) {
    if (!kernel.races)
        return {};
    std::size_t cells = kernel.own_cells;
    for (const Argument& argument : own)
        if (argument.kind == Argument::Kind::local)
            cells += cells_for(argument.extent, program.cell_bytes);
    cells = (cells + 3) / 4 * 4; // Marks follow them, and are read four at a time.
    RaceRoom room{cells, program.local_unit != 0 ? cells * program.cell_bytes / program.local_unit + 1 : 0};
    for (const auto& [what, part] : {std::pair("values in local memory: following them", &room.marks),
                                     std::pair("races: watching", &room.cells)})
        if (*part != 0 && room.bytes() > free) {
            unchecked.push_back(
                {kernel.name, fmt::format("{} needs {} more bytes of local memory than the device has", what,
                                          room.bytes() - free)});
            *part = 0;
        }
    return room;
}

void add_check_arguments(const KernelSignature& kernel, std::vector<Argument>& arguments, cl_mem log,
                         std::uint32_t loop_budget, RaceRoom room, cl_mem race_table) {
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
    if (kernel.table)
        arguments.push_back(Argument::memory(Storage::buffer, race_table));
    if (kernel.races)
        arguments.insert(arguments.end(), {Argument::local(room.bytes()), Argument::of(room.count())});
    for (std::size_t i = 0; i < kernel.parameters.size(); ++i)
        if (const KernelParameter& parameter = kernel.parameters[i]; parameter.spanned)
            arguments.push_back(Argument::of(std::array<cl_ulong, 2>{
                0, arguments[i].extent | (parameter.written ? trait_bit(MemoryTrait::written) : 0)}));
}

} // namespace framegate
