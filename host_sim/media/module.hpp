// OpenImageIO and FFmpeg bring some 250 libraries, which take half a second to load. So each is in a module
// that is loaded when a file needs it.
#pragma once

#include "media/clip.hpp"

namespace host_sim {

struct MediaModule {
    std::unique_ptr<Reader> (*open_input)(const fs::path& name, const ClipInfo& assumed);
    std::unique_ptr<Writer> (*open_output)(const fs::path& name, const ClipInfo& clip,
                                           const OutputOptions& options);
    void (*remove_pending_files)(); ///< A module has its own copy of `PendingFile`.
};

} // namespace host_sim

extern "C" FRAMEGATE_API const host_sim::MediaModule host_sim_media_module;
