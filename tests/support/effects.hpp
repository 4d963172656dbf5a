// Small effects written in the tests themselves.
#pragma once

#include "support/picture.hpp"
#include "support/scratch.hpp"

#include <framegate/framegate.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <deque>

namespace framegate {
template <Named Enum>
std::ostream& operator<<(std::ostream& stream, Enum value) {
    return stream << to_string(value);
}
inline std::ostream& operator<<(std::ostream& stream, const Fault& fault) {
    return stream << describe(fault);
}
} // namespace framegate

namespace test {

using testing::HasSubstr;

/// The id is on line 2, and `manifest` starts on line 3. With none, `code` starts on line 4.
inline std::string effect_text(const std::string& code, const std::string& manifest = "") {
    return "/* framegate\nid = \"org.example.test\"\n" + manifest + "*/\n" + code;
}

inline Effect effect(const std::string& code, const std::string& manifest = "") {
    return Effect::from_source(effect_text(code, manifest), "test.cl");
}

/// `remedy` is the lines of a quirk rule's, which holds for every device.
inline Engine engine_with_remedy(const std::string& remedy) {
    const Scratch folder;
    return Engine(
        {.quirk_files = {folder.write(
             "rules.toml", "[[rule]]\nid = \"test\"\nreason = \"A test.\"\n[rule.remedy]\n" + remedy)},
         .fallbacks = Fallbacks::same_device});
}

inline constexpr const char* as_on_a_gpu = "execution = \"wide\"\n";

/// Renders float frames, and gives the result.
inline HostFrame rendered(Chain& chain, const Picture& input, Request request = {},
                          Report* report = nullptr) {
    HostFrame in(input, PixelFormat::rgba32f);
    HostFrame out(input.size(), PixelFormat::rgba32f);
    request.inputs.assign(chain.input_count(), in.view());
    request.output = out.view();
    const Report made = chain.render(request);
    if (report != nullptr)
        *report = made;
    return out;
}

/// The same for premultiplied inputs of any sizes.
inline HostFrame rendered_from(ChainRef chain, const std::vector<Picture>& inputs, Request request = {},
                               Report* report = nullptr) {
    std::deque<HostFrame> frames;
    request.inputs.resize(inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const std::uint64_t content = request.inputs[i].content;
        request.inputs[i] = frames.emplace_back(inputs[i], PixelFormat::rgba32f).view(Alpha::premultiplied);
        request.inputs[i].content = content;
    }
    HostFrame out(chain.sizes(request).output, PixelFormat::rgba32f);
    request.output = out.view(Alpha::premultiplied);
    const Report made = chain.render(request);
    EXPECT_THAT(made.faults, testing::IsEmpty());
    if (report != nullptr)
        *report = made;
    return out;
}

/// How many cases a property test makes: `usual`, or what TEST_ROUNDS says.
inline int rounds(int usual) {
    const char* given = std::getenv("TEST_ROUNDS");
    return given != nullptr ? std::atoi(given) : usual;
}

/// Of a frame of noise, which must not be written outside.
inline Report report_of(Chain& chain, Size size) {
    Report report;
    EXPECT_TRUE(rendered(chain, Picture::noise(size), {}, &report)
                    .untouched_outside({0, 0, size.width, size.height}));
    return report;
}

/// Each fault's line and kind.
inline std::vector<std::string> sites(const Report& report) {
    std::vector<std::string> all;
    for (const Fault& fault : report.faults)
        all.push_back(std::to_string(fault.line) + ' ' + std::string(to_string(fault.kind)));
    return all;
}

/// Debian 12's Mesa has Clover on llvmpipe, and ends loops that are long. Debian 13's does neither.
inline bool has_mesa_22() {
    return find_devices("rusticl").at(0).driver_version.starts_with("22.");
}

/// A suite that runs once on each storage.
class OnEachStorage : public testing::TestWithParam<Storage> {
protected:
    [[nodiscard]] const Engine& engine() const { return engine_; }

private:
    Engine engine_{EngineOptions{.storage = GetParam()}};
};

#define ON_EACH_STORAGE(Suite)                                                                               \
    using Suite = OnEachStorage;                                                                             \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(Storage::buffer, Storage::image),                      \
                             [](const auto& each) { return std::string(to_string(each.param)); })

} // namespace test
