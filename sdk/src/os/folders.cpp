#include "os/folders.hpp"

#include <dlfcn.h>
#include <link.h>

#include <cstdlib>
#include <sstream>

namespace framegate {
namespace fs = std::filesystem;
namespace {

fs::path user_folder(const char* variable, const char* under_home) {
    if (const auto base = environment(variable))
        return fs::path(*base) / "framegate";
    if (const auto home = environment("HOME"))
        return fs::path(*home) / under_home / "framegate";
    return {};
}

fs::path own_file() {
    Dl_info info{};
    link_map* map = nullptr;
    dladdr1(reinterpret_cast<void*>(&own_file), &info, reinterpret_cast<void**>(&map), RTLD_DL_LINKMAP);
    const bool in_library = map != nullptr && map->l_name[0] != '\0';
    std::error_code ignored;
    return fs::canonical(in_library ? map->l_name : "/proc/self/exe", ignored);
}

} // namespace

std::optional<std::string> environment(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0')
        return std::nullopt;
    return value;
}

std::vector<fs::path> environment_paths(const char* name) {
    std::vector<fs::path> paths;
    std::istringstream list(environment(name).value_or(""));
    for (std::string path; std::getline(list, path, ':');)
        if (!path.empty())
            paths.emplace_back(path);
    return paths;
}

fs::path user_cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}
fs::path user_data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}
fs::path user_config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

fs::path install_prefix() {
    fs::path folder = own_file().parent_path();
    // One step up from bin or lib, two from lib/x86_64-linux-gnu.
    for (int step = 0; step < 2; ++step) {
        folder = folder.parent_path();
        std::error_code ignored;
        if (fs::is_directory(folder / "share/framegate", ignored))
            return folder;
    }
    return {};
}

} // namespace framegate
