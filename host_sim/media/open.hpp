// From the INPUT and OUTPUT of the command line to readers and writers.
#pragma once

#include "media/clip.hpp"

namespace host_sim {

/// `assumed` describes patterns and raw frames, and gives stills their rate.
std::unique_ptr<Reader> open_input(const std::string& name, const ClipInfo& assumed);
std::unique_ptr<Writer> open_output(const std::string& name, const ClipInfo& clip,
                                    const OutputOptions& options);

/// Whether writing the output `name` could replace `file`.
bool would_overwrite(const std::string& name, const fs::path& file);
/// The file of an output that gets the frame with this number.
fs::path output_file(const std::string& name, int number);
/// Before any work is done: no report may replace an input or another report, or lack a folder. Empty names
/// are none.
void refuse_bad_reports(const std::vector<std::string>& reports, std::vector<std::string> inputs);

} // namespace host_sim
