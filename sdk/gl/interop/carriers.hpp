// The carriers of recent frames and of kept textures, so that a steady stream of frames makes none.
#pragma once

#include "gl/interop/transfer.hpp"

#include <map>

namespace framegate::gl {

class Carriers {
public:
    void keep(GLuint texture) { kept_.try_emplace(texture); }
    void forget(GLuint texture) { kept_.erase(texture); }

    /// Frees what has long been idle, and makes the rest available again.
    void next_frame();
    /// Frees all but the promises.
    void clear();
    /// Good until either of those. A kept texture is its own carrier, unless it is wanted `apart`.
    Carrier& take(TextureTransfer& transfer, const Level& level, Use use, bool apart);

private:
    struct Entry {
        const TextureTransfer* transfer = nullptr;
        Level level;
        Use use = Use::input;
        std::unique_ptr<Carrier> carrier;
        std::uint64_t last_used = 0;
    };
    std::map<GLuint, Entry> kept_;
    std::vector<Entry> pool_;
    std::uint64_t frame_ = 0;
};

} // namespace framegate::gl
