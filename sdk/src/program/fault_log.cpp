#include "program/fault_log.hpp"

#include "program/diagnostics.hpp"

#include <fmt/format.h>

namespace framegate {
namespace {

Fault accessor_fault(const LogSlot& slot, const Site& site, const KernelSource& source) {
    Fault fault;
    locate(fault, source, fmt::format("fg_file_{}", slot.detail >> 1), static_cast<int>(slot.key >> 12));
    fault.kind = site.kind;
    fault.kernel = site.kernel;
    fault.expression = site.expression;
    fault.work_item = {slot.work_item[0], slot.work_item[1]};
    fault.count = slot.count;
    const int dimensions = site.two_dimensional ? 2 : 1;
    fault.index.assign(slot.index.begin(), slot.index.begin() + dimensions);
    fault.extent.assign(slot.extent.begin(), slot.extent.begin() + dimensions);

    const std::string_view verb = site.kind == FaultKind::out_of_bounds_write ? "writes" : "reads";
    const auto [x, y] = slot.index;
    if ((slot.detail & 1) != 0)
        fault.message =
            fmt::format("reads ({}, {}) of {} for the pixel ({}, {}), beyond the pass's reach of [{}]", x, y,
                        site.object, slot.work_item[0], slot.work_item[1], fmt::join(slot.extent, ", "));
    else if (site.two_dimensional)
        fault.message = fmt::format("{} ({}, {}) of {}, which is {}", verb, x, y, site.object,
                                    fmt::join(slot.extent, "x"));
    else
        fault.message =
            fmt::format("{} element {} of {}, which has {}", verb, x, site.object, slot.extent[0]);
    return fault;
}

} // namespace

Report read_log(const FaultLog& log, const KernelSource& source) {
    Report report;
    for (const LogSlot& slot : log.slots) {
        // An unchecked write may have landed in the log, so nothing in it is trusted.
        if (const std::size_t number = slot.key & 0xFFF; number >= 1 && number <= source.sites.size())
            report.faults.push_back(accessor_fault(slot, source.sites[number - 1], source));
    }
    std::sort(report.faults.begin(), report.faults.end(), [](const Fault& a, const Fault& b) {
        return std::tie(a.file, a.line, a.kind, a.expression) <
               std::tie(b.file, b.line, b.kind, b.expression);
    });
    if (log.full != 0)
        report.unchecked.push_back(
            {source.name,
             fmt::format("more than {} sites faulted; the rest are not listed", log.slots.size())});
    return report;
}

} // namespace framegate
