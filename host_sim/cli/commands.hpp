// The commands, and their options as typed. Each returns the exit status, or throws.
#pragma once

#include "base/options.hpp"

namespace host_sim {

struct RenderOptions {
    RouteOptions route;
    ChainOptions chain;
    std::string graph;
    std::string shown;
    Words inputs;
    std::string output;
    std::string results;
    std::string frames;
    std::string size;
    std::string format;
    std::string rate;
    std::string pixel_aspect;
    std::string field;
    std::string curve;
    std::string primaries;
    double peak = 0;
    std::string output_curve;
    std::string output_primaries;
    Words starts;
    std::string render_scale;
    std::string tile;
    std::string codec;
    Words codec_options;
    bool skip_existing = false;
    std::string json;
    bool quiet = false;
};

struct BenchOptions {
    RouteOptions route;
    ChainOptions chain;
    std::string size;
    Words formats;
    std::string curve;
    double seconds = 0.5;
    std::string json;
    bool on_device = false;
    bool against_off = false;
};

struct CheckOptions {
    RouteOptions route;
    ChainOptions chain;
    Words clips;
    Words sizes;
    std::string format;
    std::string only_case;
    Words varied;
    std::string shard;
    std::string references;
    bool update_references = false;
    bool only_references = false; ///< On every device and route, as `test` does.
    bool thorough = false;
    bool strict = false;
    std::uint32_t seed = 1;
    int jobs = 0;
    double deadline = 8;
    std::string json;
    std::string junit;
    std::string html;
    bool quiet = false;
};

struct ExportOptions {
    Words effects;
    std::string api;
    std::string folder;
    std::string checks = "safe";
    Words systems{};
    std::string pack{};
    std::string vendor{};
    std::string version{};
};

struct GuardOptions {
    RouteOptions route;
    Words command;
    std::string log;
    std::string json;
    bool quiet = false;
};

int guard_program(const GuardOptions& options);
int check(const CheckOptions& options);
int test_effect(CheckOptions options);
int render(RenderOptions options);
int bench(const BenchOptions& options);
int show_devices(const RouteOptions& options, bool forget, const std::string& json);
int show_effects(const std::string& json);
int show_effect(const std::string& name, const std::string& json);
int create_effect(const fs::path& name, bool native, bool clangd);
/// Gives the plugin's path. If it is `tried`, an error that only a driver finds is told now.
std::vector<fs::path> write_export(const ExportOptions& options, bool tried);
int export_effect(const ExportOptions& options);
int import_effect(const fs::path& file, const fs::path& output);
int contain_effect(const std::string& name, const fs::path& output);

} // namespace host_sim
