#include "layer/guard/flights.hpp"

#include "program/fault_log.hpp"

#include <list>

namespace host_sim::guard {
namespace {

struct Flights {
    std::recursive_mutex mutex;
    std::list<Flight> all;
};

void land(Flight& flight, cl_int status) {
    if (status < 0)
        record(FaultKind::crash, flight.kernel,
               fmt::format("{} ended with {}", flight.kernel, status_name(status)), flight.kernel);
    else if (flight.twin)
        try {
            record(flight.reader->read(std::move(flight.log), *flight.twin, flight.kernel));
        } catch (const cl::Error& error) {
            record({{}, {{flight.kernel, "its log could not be read: " + describe(error)}}});
        }
}

} // namespace

cl::Buffer LogReader::take() {
    const std::lock_guard lock(mutex_);
    if (clean_.empty())
        return {context_, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, sizeof(FaultLog),
                std::make_unique<FaultLog>().get()};
    cl::Buffer log = std::move(clean_.back());
    clean_.pop_back();
    return log;
}

Findings LogReader::read(cl::Buffer log, const Twin& twin, const std::string& kernel) {
    std::uint32_t written = 0;
    queue_.enqueueReadBuffer(log, CL_TRUE, 0, sizeof written, &written);
    if (written == 0) {
        const std::lock_guard lock(mutex_);
        clean_.push_back(std::move(log));
        return {};
    }
    const auto whole = std::make_unique<FaultLog>();
    queue_.enqueueReadBuffer(log, CL_TRUE, 0, sizeof(FaultLog), whole.get());
    Report report = read_log(*whole, {kernel, {}, {}, {}, {}}, twin.rewritten());
    for (Fault& fault : report.faults)
        twin.place(fault);
    return {report.faults, report.unchecked};
}

void add_flight(Flight flight) {
    const std::lock_guard lock(lasting<Flights>().mutex);
    lasting<Flights>().all.push_back(std::move(flight));
}

bool land_flights(bool all) {
    const OwnCalls own;
    auto& flights = lasting<Flights>();
    const std::lock_guard lock(flights.mutex);
    bool at_work = false;
    for (auto flight = flights.all.begin(); flight != flights.all.end();) {
        cl_int status = CL_INVALID_EVENT;
        clGetEventInfo(flight->done(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
        at_work = at_work || status == CL_RUNNING || status == CL_SUBMITTED;
        if (status <= CL_COMPLETE) {
            land(*flight, status);
            flight = flights.all.erase(flight);
        } else {
            flight = all ? std::next(flight) : flights.all.end();
        }
    }
    return at_work;
}

} // namespace host_sim::guard
