// Printing and adding up what checks found.
#include "os/spelling.hpp"

#include <framegate/report.hpp>

#include <fmt/format.h>

namespace framegate {
namespace {

template <class Item>
void add_new(std::vector<Item>& items, const std::vector<Item>& more) {
    for (const Item& item : more)
        if (!contains(items, item))
            items.push_back(item);
}

} // namespace

std::string describe(const Fault& fault) {
    std::string text = fault.file.empty() ? "" : fmt::format("{}:{}: ", fault.file, fault.line);
    text +=
        fault.kind == FaultKind::build_error ? "error: " : fmt::format("error: {}: ", to_string(fault.kind));
    text += fault.message;
    if (!fault.source_line.empty())
        text += fmt::format("\n{:5} | {}", fault.line, fault.source_line.substr(0, 200));
    if (!fault.work_item.empty())
        text += fmt::format("\n      = in {}, work-item ({}); {} time{} in all", fault.kernel,
                            fmt::join(fault.work_item, ", "), fault.count, fault.count == 1 ? "" : "s");
    return text;
}

void Report::merge(const Report& later) {
    if (!later.device.empty()) {
        device = later.device;
        storage = later.storage;
        transfer = later.transfer;
        isolated = later.isolated;
    }
    frames += later.frames;
    launches += later.launches;
    add_new(quirks, later.quirks);
    add_new(fallbacks, later.fallbacks);
    add_new(unchecked, later.unchecked);
    const auto site = [](const Fault& fault) {
        return std::tie(fault.kind, fault.file, fault.line, fault.expression);
    };
    for (const Fault& fault : later.faults) {
        const auto known = std::find_if(faults.begin(), faults.end(),
                                        [&](const Fault& other) { return site(other) == site(fault); });
        if (known == faults.end())
            faults.push_back(fault);
        else
            known->count += fault.count;
    }
}

} // namespace framegate
