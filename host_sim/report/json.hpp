// Writing what `--json` asks for.
#pragma once

#include "media/pending_file.hpp"

#include <nlohmann/json.hpp>

namespace host_sim {

using Json = nlohmann::ordered_json;

/// With the schema's number before `content`.
inline std::string json_text(const Json& content) {
    Json report{{"schema", 1}};
    report.update(content);
    return report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Does nothing for an empty name. Returns whether the text for people should still be printed.
inline bool write_json(const std::string& name, const Json& content) {
    if (!name.empty())
        write_text_file(name, json_text(content));
    return name != "-";
}

inline Json faults_json(const std::vector<Fault>& faults) {
    Report report;
    report.faults = faults;
    return Json::parse(to_json(report))["faults"];
}

} // namespace host_sim
