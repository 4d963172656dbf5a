#include "sweep/protocol.hpp"

#include "sweep/fault_json.hpp"

#include <nlohmann/json.hpp>
#include <sys/socket.h>

// As CBOR, whose strings may hold any bytes.
namespace framegate {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Size, width, height)
} // namespace framegate

namespace host_sim {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RouteOptions, device, storage, transfer, gl, checks, persona, quirk_files,
                                   fallbacks, verbose, no_fuse)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ChainOptions, effects, settings, parameter_files)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Still, size, format, alpha, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Briefing, route, chain, stills, references, update_references, deadline)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Step, name, seconds, in_plugin, excused)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Refusal, code, message)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Case, size, levels, settings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Order, what, picture_side, wants_pixels, expected)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Knob, name, values)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Subject, name, id, path, inputs, knobs, groups, device, images,
                                   other_devices, temporal, offered, frei0r)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pictures, result, expected, difference)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Result, outcome, faults, unchecked, reason, signal, step, device, storage,
                                   transfer, pictures, pixels)
void to_json(nlohmann::json& /*json*/, const Enquiry& /*enquiry*/) {}
void from_json(const nlohmann::json& /*json*/, Enquiry& /*enquiry*/) {}

namespace {

template <std::size_t Index = 0>
std::optional<Message> decode(std::size_t index, const nlohmann::json& content) {
    if constexpr (Index == std::variant_size_v<Message>)
        return std::nullopt;
    else
        return index == Index ? content.get<std::variant_alternative_t<Index, Message>>()
                              : decode<Index + 1>(index, content);
}

template <class Byte, class Call>
bool transfer_all(Byte* bytes, std::size_t count, Call call) {
    while (count > 0) {
        const ssize_t moved = call(bytes, count);
        if (moved == 0 || (moved < 0 && errno != EINTR))
            return false;
        bytes += std::max<ssize_t>(moved, 0);
        count -= std::max<ssize_t>(moved, 0);
    }
    return true;
}

} // namespace

bool send(int socket, const Message& message) {
    std::string bytes(sizeof(std::uint32_t), '\0');
    std::visit(
        [&](const auto& content) {
            nlohmann::json::to_cbor(nlohmann::json::array({message.index(), content}), bytes);
        },
        message);
    const std::uint32_t length = bytes.size() - sizeof length;
    std::memcpy(bytes.data(), &length, sizeof length);
    return transfer_all(bytes.data(), bytes.size(), [&](const char* from, std::size_t n) {
        return ::send(socket, from, n, MSG_NOSIGNAL);
    });
}

std::optional<Message> receive(int socket) {
    const auto read = [&](char* to, std::size_t n) { return recv(socket, to, n, 0); };
    std::uint32_t length = 0;
    if (!transfer_all(reinterpret_cast<char*>(&length), sizeof length, read))
        return std::nullopt;
    std::string bytes(length, '\0');
    if (!transfer_all(bytes.data(), bytes.size(), read))
        return std::nullopt;
    try {
        const nlohmann::json message = nlohmann::json::from_cbor(bytes);
        return decode(message.at(0), message.at(1));
    } catch (const nlohmann::json::exception&) {
        return std::nullopt; // A plugin has written over the worker's memory.
    }
}

} // namespace host_sim
