// What `check` and its workers say to each other.
#pragma once

#include "hosts/options.hpp"
#include "sweep/result.hpp"

namespace host_sim {

/// The worker has its end of a socket here.
inline constexpr int worker_socket = 3;

/// The first frame of the user's clip, tightly packed.
struct Still {
    Size size;
    PixelFormat format = PixelFormat::rgba8;
    Alpha alpha = Alpha::straight;
    std::string bytes;
};

/// The first message to a worker.
struct Briefing {
    RouteOptions route;
    ChainOptions chain;
    std::vector<Still> stills;
    std::string references;
    bool update_references = false;
    double deadline = 0; ///< Seconds for one call into a plugin.
};

/// A worker says what it is about to do, so that its death can be told and its deadline kept.
struct Step {
    std::string name;
    double seconds = 0;
    bool in_plugin = false; ///< The deadline is a plugin's.
    bool excused = false;   ///< An end here is no fault of this case, which is skipped.
};

/// An `Error` that ends the whole check.
struct Refusal {
    ErrorCode code = ErrorCode::system;
    std::string message;
};

/// Asks for the `Subject`.
struct Enquiry {};

using Message = std::variant<Briefing, Enquiry, Order, Step, Subject, Result, Refusal>;

/// False if the other side has gone.
bool send(int socket, const Message& message);
/// Blocks. Nothing if the other side has gone.
std::optional<Message> receive(int socket);

} // namespace host_sim
