// One use of the effect in an editor's timeline. Any thread may call anything.
#pragma once

#include "adapters/openfx/description.hpp"
#include "adapters/openfx/image.hpp"

#include <map>

struct _cl_context;

namespace framegate::ofx {

class Instance {
public:
    explicit Instance(Handle effect);

    // The actions, with their arguments in and out.
    void clip_preferences(const Properties& out) const;
    void frames_needed(const Properties& in, const Properties& out) const;
    void regions_of_interest(const Properties& in, const Properties& out);
    void render(const Properties& in);

private:
    struct Clip {
        std::string name;
        Handle handle;
        Properties properties;
    };
    struct Route {
        std::shared_ptr<Engine> engine;
        Chain chain;
    };

    [[nodiscard]] Clip find_clip(const std::string& name) const;
    [[nodiscard]] const Clip& leading_clip() const { return inputs_.empty() ? output_ : inputs_.front(); }
    /// The chain for the queue's context, or for host memory, with the values of that time.
    Chain& chain_at(double time, _cl_command_queue* queue);
    [[nodiscard]] FrameContext context_at(const Properties& in) const;
    [[nodiscard]] PixelBox frame_at(double time, const std::array<double, 2>& pixels_a_unit) const;
    /// The frames on each side of `time` that the clip has and the effect reads.
    [[nodiscard]] Span span_at(double time) const;

    const EffectInfo& info_ = adapters::Exported::get().effect().info();
    Handle effect_;
    Clip output_;
    std::vector<Clip> inputs_;
    std::vector<Handle> parameters_;
    std::mutex mutex_;
    std::map<std::pair<_cl_context*, _cl_device_id*>, Route> routes_;
};

} // namespace framegate::ofx
