#include "program/program_store.hpp"

#include "program/compiler.hpp"
#include "program/diagnostics.hpp"

namespace framegate {
namespace {

constexpr std::size_t max_programs_in_memory = 256;

std::string build_options(const Policy& policy) {
    // Later versions of the language take unqualified pointers as generic.
    std::string options = policy.language_version < 120 ? "-cl-std=CL1.1 -w" : "-cl-std=CL1.2 -w";
    for (const std::string& option : policy.build_options)
        options += ' ' + option;
    return options;
}

} // namespace

std::shared_ptr<ProgramStore::Entry> ProgramStore::entry_for(const std::string& key) {
    const std::lock_guard lock(mutex_);
    if (entries_.size() >= max_programs_in_memory)
        std::erase_if(entries_, [](const auto& entry) { return entry.second.use_count() == 1; });
    std::shared_ptr<Entry>& entry = entries_[key];
    if (!entry)
        entry = std::make_shared<Entry>();
    return entry;
}

cl::Program ProgramStore::get(const KernelSource& source) {
    const DeviceInfo& info = device_->info();
    const std::string options = build_options(device_->policy());
    const std::string key = digest({"program", info.platform, info.name, info.driver_version,
                                    info.opencl_version, options, source.text});
    const std::shared_ptr<Entry> entry = entry_for(key);
    const std::lock_guard lock(entry->building);
    if (entry->program() == nullptr)
        entry->program = build(source, options, key);
    return entry->program;
}

cl::Program ProgramStore::build(const KernelSource& source, const std::string& options,
                                const std::string& key) {
    const bool cached = device_->policy().binary_cache && cache_->enabled();
    if (const auto binary = cached ? cache_->get(key) : std::nullopt) {
        cl::Program program = load_binary(device_->context(), device_->handle(), *binary, options);
        if (program() != nullptr) {
            ++loaded_;
            return program;
        }
    }
    (*log_)(LogLevel::debug, "compiling {}", source.name);
    const Compiled built = compile(device_->context(), device_->handle(), source.text, options);
    if (built.program() == nullptr) {
        if (std::vector<Fault> errors = authors_errors(source, built.log); !errors.empty())
            throw build_error(std::move(errors));
        throw RouteFailure(RouteFailure::Cause::compiler, built.log);
    }
    ++compiled_;
    if (cached)
        cache_->put(key, binary_of(built.program, device_->handle()));
    return built.program;
}

} // namespace framegate
