// The commands, and their options as typed. Each returns the exit status, or throws.
#pragma once

#include "media/clip.hpp"

#include <framegate/framegate.hpp>

namespace host_sim {

using Words = std::vector<std::string>;

/// What chooses and sets up the engine.
struct RouteOptions {
    std::string device;
    std::string storage;
    std::string transfer;
    std::string gl;
    std::string checks;
    std::string persona;
    Words quirk_files;
    std::string fallbacks;
    std::optional<std::uint32_t> loop_budget;

    bool no_fuse = false;
    bool verbose = false;
};

struct ChainOptions {
    Words effects;
    Words settings;
    Words parameter_files;
};

struct RenderOptions {
    RouteOptions route;
    ChainOptions chain;
    Words inputs;
    std::string output;
    std::string frames;
    std::string size;
    std::string format;
    std::string rate;
    std::string pixel_aspect;
    std::string field;
    std::string render_scale;
    std::string tile;
    std::string codec;
    std::string json;
    bool quiet = false;
};

struct BenchOptions {
    RouteOptions route;
    ChainOptions chain;
    std::string size;
    Words formats;
    double seconds = 0.5;
    std::string json;
};

int render(const RenderOptions& options);
int bench(const BenchOptions& options);
int show_devices(const RouteOptions& options, bool forget, const std::string& json);
int show_effects(const std::string& json);
int show_effect(const std::string& name, const std::string& json);
int create_effect(const fs::path& name, bool native);

} // namespace host_sim
