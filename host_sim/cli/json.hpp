// Writing what `--json` asks for.
#pragma once

#include "media/pending_file.hpp"

#include <nlohmann/json.hpp>

namespace host_sim {

using Json = nlohmann::ordered_json;

/// Does nothing for an empty name. Returns whether the text for people should still be printed.
inline bool write_json(const std::string& name, const Json& content) {
    Json report{{"schema", 1}};
    report.update(content);
    if (!name.empty())
        write_text_file(name, report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    return name != "-";
}

} // namespace host_sim
