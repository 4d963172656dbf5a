#include "checks/fault_log.hpp"

#include "codegen/diagnostics.hpp"

#include <fmt/ranges.h>

namespace framegate {
namespace {

struct LogSlot {
    std::uint32_t key;
    std::uint32_t count;
    std::uint32_t detail;
    std::array<std::uint32_t, 3> work_item;
    std::array<std::int64_t, 2> index;
    std::array<std::int64_t, 2> extent;
};

LogSlot without_ranks(const RankedSlot& slot) {
    const auto word = [&](int i) { return static_cast<std::uint32_t>(slot.fields.at(i)); };
    const auto wide = [&](int i) {
        return static_cast<std::int64_t>(std::uint64_t{word(i + 1)} << 32 | word(i));
    };
    return {slot.key,           slot.count,         word(0), {word(1), word(2), word(3)},
            {wide(4), wide(6)}, {wide(8), wide(10)}};
}

Fault accessor_fault(const LogSlot& slot, const Site& site, const KernelSource& source) {
    Fault fault;
    locate(fault, source, fmt::format("fg_file_{}", slot.detail >> 1), static_cast<int>(slot.key >> 12));
    fault.kind = site.kind;
    fault.kernel = site.kernel.empty() ? source.name : site.kernel;
    fault.expression = site.expression;
    fault.work_item = {slot.work_item[0], slot.work_item[1]};
    fault.count = slot.count;
    const int dimensions = site.two_dimensional ? 2 : 1;
    fault.index.assign(slot.index.begin(), slot.index.begin() + dimensions);
    fault.extent.assign(slot.extent.begin(), slot.extent.begin() + dimensions);

    const std::string_view verb = site.kind == FaultKind::out_of_bounds_write ? "writes" : "reads";
    const auto [x, y] = slot.index;
    if (site.kind == FaultKind::not_finite)
        fault.message = fmt::format("the result at ({}, {}) is infinite or not a number", x, y);
    else if ((slot.detail & 1) != 0)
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

constexpr std::uint32_t rewritten_site = 0x80000000;
constexpr std::string_view hidden_later =
    ", which a later clamp, limit or conversion turns into a wrong number";
/// Of a NaN that was read from memory.
constexpr std::uint32_t no_site = 0xFFFF;

Topic topic_of(const LogSlot& slot) {
    return static_cast<Topic>(slot.key >> 16 & 0x7FFF);
}

std::string loop_message(const LogSlot& slot) {
    const std::int64_t number = slot.index[0];
    switch (static_cast<LoopEnd>(slot.detail)) {
    case LoopEnd::over_budget:
        return fmt::format(
            "this loop does not end within {} steps; if it is meant to run longer, raise the loop budget",
            number);
    case LoopEnd::too_slow:
        return "this loop does not end in time; if it is meant to run longer, count its steps with a plain "
               "`for`, or raise FRAMEGATE_LOOP_SECONDS";
    case LoopEnd::stuck: return "this loop never ends, since nothing in it changes its condition";
    case LoopEnd::no_stride: return fmt::format("this loop never ends, since its stride is {}", number);
    case LoopEnd::wraps: return "this loop's counter overflows before it reaches its end";
    case LoopEnd::negative_end: return "this loop's end is below 0, and is taken as a huge unsigned number";
    case LoopEnd::skips:
        return fmt::format("this loop never ends, since a stride of {} steps over its end", number);
    default:
        return fmt::format(
            "this driver ends a work-item's loops after about {} steps in all, and these need more; "
            "if they are meant to, render on another device",
            number);
    }
}

/// The loop that is blamed, if the slot tells that the driver has ended loops.
const SourceNote* ended_by_driver(const LogSlot& slot, const Instrumented& program) {
    constexpr std::int64_t mark = -1;
    const auto is_loop = [](const SourceNote& site) { return site.kind == "loop"; };
    const std::size_t number = slot.key - rewritten_site;
    if (slot.key < rewritten_site || number >= program.sites.size() || slot.extent[0] != mark)
        return nullptr;
    // No loop is a suspect where many brief ones add up.
    const auto loop = std::find_if(program.sites.begin() + static_cast<std::ptrdiff_t>(number),
                                   program.sites.end(), is_loop);
    return loop != program.sites.end() ? &*loop : nullptr;
}

std::string object_name(const Instrumented& program, std::size_t number) {
    return number >= 1 && number <= program.objects.size() ? program.objects[number - 1]
                                                           : "a null or unset pointer";
}

void describe_pointer(Fault& fault, const LogSlot& slot, const SourceNote& site,
                      const Instrumented& program) {
    const auto [offset, bytes] = slot.index;
    const std::int64_t size = slot.extent[0];
    const std::int64_t unit = site.element_bytes;
    const std::string name = object_name(program, slot.detail >> 1);
    // The first element that is not wholly inside.
    const std::int64_t index = offset < 0 ? (offset + 1) / unit - 1 : std::max(offset, size) / unit;
    fault.index = {index};
    fault.extent = {size / unit};
    if ((slot.detail & 1) != 0) {
        fault.index = {offset / unit};
        fault.message +=
            fmt::format("{} bytes at byte {} of {}, which is not a multiple of their alignment of {}", bytes,
                        offset, name, slot.extent[1]);
    } else {
        fault.message += slot.detail == 0
                             ? "through " + name
                             : fmt::format("element {} of {}, which has {}", index, name, size / unit);
    }
}

void describe_race(Fault& fault, const LogSlot& slot, const SourceNote& site, const Instrumented& program,
                   const KernelSource& source) {
    const SourceNote& other = program.sites[std::min<std::size_t>(slot.index[1], program.sites.size() - 1)];
    Fault place;
    place.file = other.file;
    locate(place, source, other.file, other.line);
    fault.kind = FaultKind::race;
    fault.other_line = other.line;
    const std::string where =
        fmt::format("line {}{}", other.line, place.file == fault.file ? "" : " of " + place.file);
    if (site.kind == "pixel") {
        fault.message += fmt::format("a pixel of {}, and another work-item writes another value to it on {}",
                                     site.object, where);
        return;
    }
    fault.index = {slot.index[0]};
    if (topic_of(slot) == Topic::own)
        fault.extent = {slot.extent[0]};
    fault.message += "a part of " + object_name(program, slot.detail);
    if (slot.extent[1] != 0) {
        fault.kind = FaultKind::api_misuse;
        fault.message += fmt::format(" before wait_group_events has waited for the copy on {}", where);
        return;
    }
    fault.message += fmt::format(
        ", and another work-item {} it on {}, {}",
        other.write  ? "writes"
        : site.write ? "reads"
                     : "changes and reads",
        where,
        topic_of(slot) == Topic::own
            ? "with no barrier between"
            : "in either order; a barrier orders only one group, and only with CLK_GLOBAL_MEM_FENCE");
}

void describe_value(Fault& fault, const LogSlot& slot, const SourceNote& site) {
    constexpr std::uint32_t infinite = 1;
    if (site.kind == "birth") {
        fault.kind = FaultKind::not_finite;
        fault.message = fmt::format("{} gives {}", site.text, slot.detail == infinite ? "infinity" : "NaN");
        if (topic_of(slot) == Topic::value)
            fault.message += hidden_later;
    } else if (site.kind == "overflow" || site.kind == "argument") {
        fault.kind = site.kind == "overflow" ? FaultKind::integer_overflow : FaultKind::undefined_argument;
        fault.message = site.text + ' ' + site.object;
    } else {
        fault.kind = FaultKind::uninitialized_read;
        fault.message = fmt::format("{}{} was never written, and decides a store, an address or a branch",
                                    site.object, site.text);
    }
}

void describe_misuse(Fault& fault, const LogSlot& slot, const Instrumented& program) {
    fault.kind = topic_of(slot) == Topic::diverges ? FaultKind::barrier_divergence : FaultKind::api_misuse;
    const bool writes = (slot.detail & 1) != 0;
    switch (topic_of(slot)) {
    case Topic::diverges:
        fault.message = "the work-items of a group give this call different arguments";
        break;
    case Topic::no_wait:
        fault.message = "the kernel ends, and wait_group_events has not waited for this copy";
        break;
    case Topic::no_copy: fault.message = "waits for an event that no copy has made"; break;
    default:
        fault.message = fmt::format("{} {}, which was created with {}", writes ? "writes" : "reads",
                                    object_name(program, slot.detail >> 1),
                                    writes ? "CL_MEM_READ_ONLY" : "CL_MEM_WRITE_ONLY");
    }
}

/// A cell keeps one site, so a read may meet another's change under that one's later read. The write's own
/// entry says more.
bool says_nothing_new(const LogSlot& slot, const FaultLog& log, const Instrumented& program) {
    const auto race_at = [&](std::uint64_t number) {
        return number < program.sites.size() && program.sites[number].kind == "race" ? &program.sites[number]
                                                                                     : nullptr;
    };
    const SourceNote* read = race_at(slot.key - rewritten_site);
    return read != nullptr && !read->write && std::ranges::any_of(log.slots, [&](const RankedSlot& ranked) {
               const LogSlot other = without_ranks(ranked);
               const SourceNote* write = race_at(other.key - rewritten_site);
               return write != nullptr && write->write && race_at(other.index[1]) != nullptr &&
                      race_at(other.index[1])->line == read->line;
           });
}

Fault rewritten_fault(const LogSlot& slot, const SourceNote& site, const Instrumented& program,
                      const KernelSource& source) {
    Fault fault;
    fault.file = site.file;
    fault.line = site.line;
    locate(fault, source, site.file, site.line);
    fault.kernel =
        site.function.starts_with(pass_prefix) ? site.function.substr(pass_prefix.size()) : source.name;
    fault.expression = site.text;
    fault.work_item.assign(slot.work_item.begin(), slot.work_item.end() - (slot.work_item[2] == 0 ? 1 : 0));
    fault.count = slot.count;
    fault.kind = site.write ? FaultKind::out_of_bounds_write : FaultKind::out_of_bounds_read;
    fault.message = site.write ? "writes " : "reads ";
    if (const Topic topic = topic_of(slot); topic == Topic::value || topic == Topic::birth) {
        describe_value(fault, slot, site);
    } else if (topic > Topic::shared) {
        describe_misuse(fault, slot, program);
    } else if (topic == Topic::shared || site.kind == "race") {
        describe_race(fault, slot, site, program, source);
    } else if (site.kind == "pointer") {
        describe_pointer(fault, slot, site, program);
    } else if (site.kind == "loop") {
        fault.kind = FaultKind::endless_loop;
        fault.message = loop_message(slot);
    } else if (site.kind == "quotient") {
        fault.kind = FaultKind::integer_overflow;
        fault.message = fmt::format(
            "{} divides the lowest value of its type by -1, and the result does not fit", site.text);
    } else if (site.kind == "division") {
        fault.kind = FaultKind::division_by_zero;
        fault.message = fmt::format("the divisor in {} is 0", site.text);
    } else {
        const bool flat = site.kind == "image" && slot.detail == 0;
        fault.index.assign(slot.index.begin(), slot.index.begin() + (flat ? 2 : 1));
        fault.extent.assign(slot.extent.begin(), slot.extent.begin() + (flat ? 2 : 1));
        fault.message +=
            flat ? fmt::format("({}) of {}, which is {}", fmt::join(fault.index, ", "), site.object,
                               fmt::join(fault.extent, "x"))
                 : fmt::format("{} {} of {}, which has {}", site.kind == "image" ? "layer" : "element",
                               slot.index[0], site.object, slot.extent[0]);
    }
    return fault;
}

/// A result that is not finite, and a NaN from memory that is hidden, are laid to where they were born.
void blame_births(std::vector<Fault>& faults, const Births& births, bool hides_earlier) {
    const auto in_result = [](const Fault& fault) {
        return fault.kind == FaultKind::not_finite && !fault.index.empty();
    };
    const auto result = std::ranges::find_if(faults, in_result);
    if (births.empty() || (result == faults.end() && !hides_earlier))
        return;
    const std::string fate = result != faults.end() ? ", and " + result->message : std::string(hidden_later);
    std::erase_if(faults, in_result);
    for (Fault birth : births) {
        birth.message += fate;
        faults.push_back(std::move(birth));
    }
}

/// A read that comes too early finds nothing, and the race says why.
void drop_symptoms_of_races(std::vector<Fault>& faults) {
    const std::vector<Fault> all = faults;
    std::erase_if(faults, [&](const Fault& read) {
        return read.kind == FaultKind::uninitialized_read && std::ranges::any_of(all, [&](const Fault& race) {
                   return race.kind == FaultKind::race && race.file == read.file &&
                          race.other_line == read.line;
               });
    });
}

} // namespace

bool driver_ended_loops(const FaultLog& log, const Instrumented& rewritten) {
    return log.written != 0 && std::any_of(log.slots.begin(), log.slots.end(), [&](const RankedSlot& slot) {
               return ended_by_driver(without_ranks(slot), rewritten) != nullptr;
           });
}

Report read_log(const FaultLog& log, const KernelSource& source, const Instrumented& rewritten,
                Births* births) {
    Report report;
    Births own;
    bool hides_earlier = false;
    for (const RankedSlot& ranked : log.slots) {
        const LogSlot slot = without_ranks(ranked);
        if (const SourceNote* loop = ended_by_driver(slot, rewritten)) { // Other faults may follow from that.
            report.faults = {rewritten_fault(slot, *loop, rewritten, source)};
            return report;
        }
        // An unchecked write may have landed in the log, so nothing in it is trusted.
        const std::size_t number = slot.key & (slot.key >= rewritten_site ? 0xFFFF : 0xFFF);
        if (says_nothing_new(slot, log, rewritten))
            continue;
        constexpr std::uint32_t not_a_number = 2;
        // A program that is no effect has no result but what it stores.
        const bool latent =
            topic_of(slot) == Topic::birth && (!source.files.empty() || slot.detail != not_a_number);
        if (slot.key >= rewritten_site && number == no_site)
            hides_earlier = true;
        else if (slot.key >= rewritten_site && number < rewritten.sites.size())
            (latent ? own : report.faults)
                .push_back(rewritten_fault(slot, rewritten.sites[number], rewritten, source));
        else if (slot.key < rewritten_site && number >= 1 && number <= source.sites.size())
            report.faults.push_back(accessor_fault(slot, source.sites[number - 1], source));
    }
    if (births != nullptr && !own.empty())
        *births = own;
    blame_births(report.faults, births != nullptr ? *births : own, hides_earlier);
    drop_symptoms_of_races(report.faults);
    std::sort(report.faults.begin(), report.faults.end(), [](const Fault& a, const Fault& b) {
        return std::tie(a.file, a.line, a.kind, a.expression) <
               std::tie(b.file, b.line, b.kind, b.expression);
    });
    if (log.full != 0)
        report.unchecked.push_back({source.name, "so many sites faulted that the log had no room for all"});
    return report;
}

} // namespace framegate
