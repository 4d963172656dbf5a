#include "gl/context/saved_state.hpp"

namespace framegate::gl {
namespace {

struct Binding {
    GLenum query;
    GLenum target;
    void (*bind)(GLenum, GLuint);
    GLboolean (*exists)(GLuint);
};
constexpr std::array<Binding, 6> bindings{{
    {GL_TEXTURE_BINDING_2D, GL_TEXTURE_2D, glBindTexture, glIsTexture},
    {GL_TEXTURE_BINDING_RECTANGLE, GL_TEXTURE_RECTANGLE, glBindTexture, glIsTexture},
    {GL_PIXEL_PACK_BUFFER_BINDING, GL_PIXEL_PACK_BUFFER, glBindBuffer, glIsBuffer},
    {GL_PIXEL_UNPACK_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER, glBindBuffer, glIsBuffer},
    {GL_READ_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER, glBindFramebuffer, glIsFramebuffer},
    {GL_DRAW_FRAMEBUFFER_BINDING, GL_DRAW_FRAMEBUFFER, glBindFramebuffer, glIsFramebuffer},
}};

constexpr std::array<std::pair<GLenum, GLint>, 12> stores{{
    {GL_PACK_ALIGNMENT, 4},
    {GL_PACK_ROW_LENGTH, 0},
    {GL_PACK_SKIP_ROWS, 0},
    {GL_PACK_SKIP_PIXELS, 0},
    {GL_PACK_SKIP_IMAGES, 0},
    {GL_PACK_SWAP_BYTES, 0},
    {GL_UNPACK_ALIGNMENT, 4},
    {GL_UNPACK_ROW_LENGTH, 0},
    {GL_UNPACK_SKIP_ROWS, 0},
    {GL_UNPACK_SKIP_PIXELS, 0},
    {GL_UNPACK_SKIP_IMAGES, 0},
    {GL_UNPACK_SWAP_BYTES, 0},
}};

// The compatibility profile can scale and map pixels on their way.
constexpr std::array<std::pair<GLenum, GLfloat>, 9> transfers{{
    {GL_RED_SCALE, 1},
    {GL_GREEN_SCALE, 1},
    {GL_BLUE_SCALE, 1},
    {GL_ALPHA_SCALE, 1},
    {GL_RED_BIAS, 0},
    {GL_GREEN_BIAS, 0},
    {GL_BLUE_BIAS, 0},
    {GL_ALPHA_BIAS, 0},
    {GL_MAP_COLOR, 0},
}};

} // namespace

SavedState::SavedState(const Features& features)
    : clamp_(integer(GL_CLAMP_READ_COLOR)),
      inverted_(features.pack_invert && integer(GL_PACK_INVERT_MESA) != 0), compatibility_(!features.core) {
    if (inverted_)
        glPixelStorei(GL_PACK_INVERT_MESA, GL_FALSE);
    glClampColor(GL_CLAMP_READ_COLOR, GL_FALSE);
    for (std::size_t i = 0; i < bindings.size(); ++i)
        bindings_[i] = integer(bindings[i].query);
    for (std::size_t i = 0; i < stores.size(); ++i) {
        stores_[i] = integer(stores[i].first);
        glPixelStorei(stores[i].first, stores[i].second);
    }
    for (std::size_t i = 0; compatibility_ && i < transfers.size(); ++i) {
        glGetFloatv(transfers[i].first, &transfers_[i]);
        glPixelTransferf(transfers[i].first, transfers[i].second);
    }
}

SavedState::~SavedState() {
    if (inverted_)
        glPixelStorei(GL_PACK_INVERT_MESA, GL_TRUE);
    glClampColor(GL_CLAMP_READ_COLOR, clamp_);
    // What another context has deleted lives on while it is bound, but cannot be bound again.
    for (std::size_t i = 0; i < bindings.size(); ++i)
        bindings[i].bind(bindings[i].target, bindings[i].exists(bindings_[i]) == GL_TRUE ? bindings_[i] : 0);
    for (std::size_t i = 0; i < stores.size(); ++i)
        glPixelStorei(stores[i].first, stores_[i]);
    for (std::size_t i = 0; compatibility_ && i < transfers.size(); ++i)
        glPixelTransferf(transfers[i].first, transfers_[i]);
}

} // namespace framegate::gl
