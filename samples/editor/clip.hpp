// The open clip, and its current frame as a texture.
#pragma once

#include "media/clip.hpp"

#include <framegate/gl.hpp>

#include <map>

namespace editor {

using namespace framegate;

/// A texture whose storage the interop may count on.
class KeptTexture {
public:
    KeptTexture(gl::Interop& interop, Size size, PixelFormat format, Alpha alpha);
    KeptTexture(const KeptTexture&) = delete;
    KeptTexture& operator=(const KeptTexture&) = delete;
    ~KeptTexture();

    [[nodiscard]] const gl::Texture& get() const { return texture_; }
    void upload(const ConstFrameView& frame) const;

private:
    gl::Interop* interop_;
    gl::Texture texture_;
};

class Clip {
public:
    /// `name` is anything that `host_sim render -i` takes but a pipe.
    Clip(gl::Interop& interop, const std::string& name);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const host_sim::ClipInfo& info() const { return info_; }
    /// An estimate, until a video's end has been seen.
    [[nodiscard]] int length() const { return length_; }

    /// Puts that frame, or the last if there is none such, into `source`.
    FrameContext show(int index);

    /// A frame in host memory, for effects that read other times.
    struct Neighbor {
        std::shared_ptr<const void> owner;
        ConstFrameView view;
    };
    std::optional<Neighbor> neighbor(int index);

    [[nodiscard]] const gl::Texture& source() const { return source_.get(); }
    [[nodiscard]] const gl::Texture& result() const { return result_.get(); }

private:
    struct Decoded {
        double time = 0;
        std::shared_ptr<std::vector<std::byte>> pixels;
    };
    bool decode(int index);

    std::string name_;
    std::unique_ptr<host_sim::Reader> reader_;
    host_sim::ClipInfo info_;
    int length_;
    int next_ = 0; ///< The first frame that the reader can still give.
    std::map<int, Decoded> cache_;
    KeptTexture source_;
    KeptTexture result_;
};

} // namespace editor
