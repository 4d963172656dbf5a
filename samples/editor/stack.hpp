// The effects on the clip, their keyframes, and reloading them when their files are saved.
#pragma once

#include "clip.hpp"

namespace editor {

struct Setting {
    std::vector<Keyframe> keys; ///< At frames, in order. Just one, unless it is animated.
    bool animated = false;

    /// Changes the value at that frame, which makes a keyframe there if it is animated.
    void set(int frame, const Value& value);
    [[nodiscard]] bool has_key(int frame) const;
    /// Adds a keyframe, or takes away the one that is there.
    void toggle_key(int frame, const Value& value);
};

struct Layer {
    std::filesystem::path path;
    std::optional<Effect> effect{}; ///< The last version that rendered.
    std::string error{};            ///< Of the version on disk.
    bool enabled = true;
    std::map<std::string, Setting> settings{};
    std::map<std::filesystem::path, std::filesystem::file_time_type> watched{};
    int position = 0; ///< In the chain, from 1; 0 if it is not in it.
};

class Stack {
public:
    explicit Stack(gl::Interop& interop) : interop_(&interop) {}

    std::vector<Layer> layers;
    Checks checks = Checks::bounds;

    /// Loads the layers that are new or have been saved, and tries each on the clip. True if the result is
    /// stale.
    bool reload(Clip& clip, const FrameContext& context);
    /// Call it after adding, removing, moving or switching layers.
    void rearranged() { chain_.reset(); }
    /// Nothing if no layer is in use.
    std::optional<Report> render(Clip& clip, const FrameContext& context);
    [[nodiscard]] Value value(const Layer& layer, const Parameter& parameter,
                              const FrameContext& context) const;

private:
    /// Kernels are compiled for their first frame, so only a render shows that a version is good.
    void try_out(const Effect& effect, Clip& clip, const FrameContext& context);
    Report run(Chain& chain, Clip& clip, const FrameContext& context);

    gl::Interop* interop_;
    std::optional<Chain> chain_;
};

} // namespace editor
