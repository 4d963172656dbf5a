#include "program/instrumented.hpp"

#include <nlohmann/json.hpp>

namespace framegate {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceNote, kind, file, line, function, text, object, write, element_bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelParameter, name, type, kind, bytes, spanned)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(KernelSignature, name, parameters, races, own_cells)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Instrumented, source, kernels, sites, objects, cell_bytes, errors,
                                   unchecked)

std::string to_json_text(const Instrumented& program) {
    nlohmann::json json = program;
    json["schema"] = 1;
    return json.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Instrumented instrumented_from_json(std::string_view text) {
    return nlohmann::json::parse(text).get<Instrumented>();
}

} // namespace framegate
