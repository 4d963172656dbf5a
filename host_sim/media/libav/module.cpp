#include "media/module.hpp"
#include "media/libav/video.hpp"
#include "media/pending_file.hpp"

const host_sim::MediaModule host_sim_media_module{host_sim::open_video_input, host_sim::open_video_output,
                                                  host_sim::PendingFile::remove_all};
