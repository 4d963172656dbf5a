// gl-texture: kernels read and write textures as images.
#include "gl/interop/gl_sharing.hpp"

#include <framegate/error.hpp>

namespace framegate::gl {
namespace {

cl::Memory image_of(const cl::Context& context, const Level& level) {
    glFinish(); // The storage must exist before OpenCL looks for it.
    cl_int status = CL_SUCCESS;
    cl_mem image = clCreateFromGLTexture(context(), CL_MEM_READ_WRITE, level.target, 0, level.name, &status);
    check(status, "clCreateFromGLTexture");
    return cl::Memory(image, false);
}

/// A texture that the app has promised to keep.
class KeptTexture final : public Carrier {
public:
    KeptTexture(const cl::Context& context, const Level& level) : image_(image_of(context, level)) {}
    void fill(const Level& /*from*/) override {}
    void drain(const Level& /*to*/, const Rect& /*part*/) override {}
    [[nodiscard]] cl_mem memory() const override { return image_(); }

private:
    cl::Memory image_;
};

/// A shared texture of the interop's own. Sharing the app's anew for each frame would cost far more than a
/// copy.
class StandIn final : public Carrier {
public:
    StandIn(const AppContext& app, const cl::Context& context, const Level& like)
        : app_(&app), texture_(like.size, like.format), image_(image_of(context, texture_.level())) {}
    ~StandIn() override {
        if (!app_->is_current())
            texture_.abandon();
    }
    void fill(const Level& from) override { copy(from, texture_.level(), from.all()); }
    void drain(const Level& to, const Rect& part) override { copy(texture_.level(), to, part); }
    [[nodiscard]] cl_mem memory() const override { return image_(); }

private:
    /// Unlike a blit this ignores the scissor, and unlike glCopyImageSubData it takes incomplete textures.
    void copy(const Level& from, const Level& to, const Rect& part) const {
        app_->read_from(from, [&] {
            glBindTexture(to.target, to.name);
            glCopyTexSubImage2D(to.target, 0, part.x, part.y, part.x, part.y, part.width, part.height);
        });
    }

    const AppContext* app_;
    OwnTexture texture_;
    cl::Memory image_;
};

class SharedTextures final : public GlSharingTransfer {
public:
    using GlSharingTransfer::GlSharingTransfer;
    std::unique_ptr<Carrier> make_carrier(const Level& like, Use /*use*/) override {
        try {
            return std::make_unique<StandIn>(app(), context(), like);
        } catch (const Error& error) {
            unsupported("{}", error.what());
        }
    }
    std::unique_ptr<Carrier> share(const Level& texture) override {
        return texture.complete ? std::make_unique<KeptTexture>(context(), texture) : nullptr;
    }
};

} // namespace

std::unique_ptr<TextureTransfer> shared_textures(const AppContext& app, const cl::CommandQueue& queue) {
    return std::make_unique<SharedTextures>(app, queue);
}

} // namespace framegate::gl
