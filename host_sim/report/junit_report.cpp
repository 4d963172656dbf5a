// One test for each case. A crash or a hang is an error, and any other fault a failure.
#include "report/escaping.hpp"
#include "report/sweep_report.hpp"

#include <fmt/format.h>

namespace host_sim {

std::string as_junit(const SweepReport& report) {
    const std::string name = markup_text(report.subject.name);
    const std::string counts =
        fmt::format(R"(name="{}" tests="{}" failures="{}" errors="{}")", name, report.records.size(),
                    report.count(Outcome::fail), report.count(Outcome::crash) + report.count(Outcome::hang));
    std::string xml = fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n<testsuite {0} skipped=\"{1}\">\n",
        counts, report.count(Outcome::skip));
    for (const auto& [each, result, optional] : report.records) {
        xml += fmt::format(R"(<testcase classname="{}" name="{}">)", name, markup_text(label(each)));
        if (result.outcome == Outcome::skip)
            xml += fmt::format(R"(<skipped message="{}"/>)", markup_text(result.reason));
        if (failed(result)) {
            std::string text;
            for (const Fault& fault : result.faults)
                text += describe(fault) + '\n';
            xml +=
                fmt::format(R"(<{0} type="{1}" message="{2}">{3}</{0}>)",
                            result.outcome == Outcome::fail ? "failure" : "error",
                            to_string(result.faults.front().kind), markup_text(result.faults.front().message),
                            markup_text(text + "replay: " + report.replay(each)));
        }
        xml += "</testcase>\n";
    }
    return xml + fmt::format("<system-out>{}</system-out>\n</testsuite>\n</testsuites>\n",
                             markup_text(as_text(report, false, false)));
}

} // namespace host_sim
