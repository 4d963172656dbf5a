#include "gl/gl_test.hpp"
#include "support/references.hpp"

#include <random>
#include <thread>

namespace test {
namespace {

using gl::Rows;
using gl::Target;
constexpr auto rgba8 = PixelFormat::rgba8;

TEST_F(Textures, EveryFormatTargetAndRowOrderGivesTheReference) {
    constexpr Size size{37, 19};
    for (const auto format : {rgba8, PixelFormat::rgba16, PixelFormat::rgba16f, PixelFormat::rgba32f})
        for (int kind = 0; kind < 8; ++kind) {
            SCOPED_TRACE(fmt::format("{} {}", to_string(format), kind));
            const bool kept = (kind & 4) != 0;
            const AppTexture in(size, format, static_cast<Target>(kind & 1),
                                static_cast<Rows>(kind >> 1 & 1));
            const AppTexture out(size, format, static_cast<Target>(kind >> 1 & 1),
                                 static_cast<Rows>(kind & 1));
            for (const AppTexture* texture : {&in, &out})
                kept ? interop.keep(texture->get()) : void();
            const HostFrame source(Picture::noise(size, kind), format);
            in.set(source.bytes());
            render(chain, {.inputs = {in.get()}, .output = out.get()});
            EXPECT_TRUE(out.frame().matches(probed(source.picture())));
            EXPECT_EQ(in.bytes(), source.bytes());
            interop.forget(in.get());
            interop.forget(out.get());
        }
}

/// TEST_FRAMES=500 and TEST_LARGE=1 make it the soak for a GPU.
TEST_F(Textures, AStreamOfChangingFramesEqualsAMemoryRender) {
    Chain plain(Engine(), {probe()});
    for (const Size size : {Size{720, 486}, Size{1920, 1080}, Size{3840, 2160}}) {
        if (size.width > 720 && variable("TEST_LARGE").empty())
            break;
        const AppTexture in(size, rgba8);
        const AppTexture out(size, rgba8);
        const std::size_t bytes = std::size_t{4} * size.width * size.height;
        const int frames = std::stoi(variable("TEST_FRAMES", "8"));
        std::string noise(bytes + std::size_t{4} * frames, '\0');
        std::generate(noise.begin(), noise.end(), std::minstd_rand());
        std::string expected(bytes, '\0');
        for (int frame = 0; frame < frames; ++frame) {
            if (frame == frames / 2) {
                interop.keep(in.get());
                interop.keep(out.get());
            }
            const std::string source = noise.substr(std::size_t{4} * frame, bytes);
            in.set(source);
            render(chain, {.inputs = {in.get()}, .output = out.get()});
            const std::string seen = out.bytes();
            plain.render({.inputs = {{source.data(), size}}, .output = {expected.data(), size}});
            ASSERT_TRUE(seen == expected) << size.width << ", frame " << frame;
        }
        interop.forget(in.get());
        interop.forget(out.get());
    }
}

TEST_F(Textures, WhatWasDrawnAndNotFlushedIsSeen) {
    const AppTexture in({64, 64}, rgba8);
    const AppTexture out({64, 64}, rgba8);
    interop.keep(in.get());
    for (const int code : {51, 204, 102}) {
        in.clear(static_cast<float>(code) / 255);
        render(chain, {.inputs = {in.get()}, .output = out.get()});
        EXPECT_TRUE(out.bytes() == std::string(std::size_t{4} * 64 * 64, static_cast<char>(code)));
    }
    interop.forget(in.get());
}

TEST_F(Textures, MixFreelyWithHostFrames) {
    constexpr Size size{33, 21};
    Chain dissolve(interop.engine(), {find_effect("dissolve")});
    dissolve.set("progress", 0.25);
    HostFrame first(Picture::noise(size, 1), rgba8);
    HostFrame second(Picture::noise(size, 2), PixelFormat::bgra8, -12);
    const Picture expected = reference::dissolve(first.picture(), second.picture(), 0.25);
    const AppTexture in(size, rgba8, Target::texture_2d, Rows::bottom_up);
    const AppTexture out(size, rgba8);
    in.set(first.bytes());

    render(dissolve, {.inputs = {in.get(), second.view()}, .output = out.get()});
    EXPECT_TRUE(out.frame().matches(expected));
    HostFrame result(size, rgba8, 8);
    render(dissolve, {.inputs = {in.get(), second.view()}, .output = result.view()});
    EXPECT_TRUE(result.matches(expected));
    EXPECT_TRUE(result.untouched_outside({0, 0, size.width, size.height}));
}

TEST_F(Textures, AWindowInTilesAndInPlaceChangesThatPartAlone) {
    constexpr Size size{40, 30};
    constexpr Rect window{5, 3, 20, 11};
    const HostFrame source(Picture::noise(size), rgba8);
    const Picture before = source.picture();
    const Picture after = probed(before);
    const Picture expected(
        size, [&](int x, int y) { return (x >= 5 && x < 25 && y >= 3 && y < 14 ? after : before).at(x, y); });
    for (int kind = 0; kind < 4; ++kind) {
        const AppTexture both(size, rgba8, Target::texture_2d, static_cast<Rows>(kind & 1));
        if (kind > 1)
            interop.keep(both.get());
        both.set(source.bytes());
        render(chain, {.inputs = {both.get()}, .output = both.get(), .window = window, .tile = Size{8, 8}});
        EXPECT_TRUE(both.frame().matches(expected)) << kind;
        interop.forget(both.get());
    }
}

TEST_F(Textures, NewStorageAndReusedNamesAreFollowed) {
    AppTexture out({8, 8}, rgba8);
    unsigned seed = 0;
    for (const Size size : {Size{16, 9}, Size{16, 9}, Size{9, 16}, Size{16, 9}}) {
        AppTexture in(size, rgba8);
        for (int again = 0; again < 2; ++again) {
            in.resize(size);
            out.resize(size);
            const HostFrame source(Picture::noise(size, ++seed), rgba8);
            in.set(source.bytes());
            render(chain, {.inputs = {in.get()}, .output = out.get()});
            EXPECT_TRUE(out.frame().matches(probed(source.picture()))) << seed;
        }
    }
}

TEST_F(Textures, AKeptTextureThatLacksItsMipmapsWorks) {
    const HostFrame source(Picture::noise({16, 16}), rgba8);
    const AppTexture both({16, 16}, rgba8);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    both.set(source.bytes());
    interop.keep(both.get());
    render(chain, {.inputs = {both.get()}, .output = both.get()});
    EXPECT_TRUE(both.frame().matches(probed(source.picture())));
}

TEST_F(Textures, WhatCannotBeAFrameIsRefusedAndTheNextFrameWorks) {
    const AppTexture good({8, 8}, rgba8);
    const auto refusal = [&](const gl::Texture& input) {
        return error_of(ErrorCode::invalid_argument,
                        [&] { interop.render(chain, {.inputs = {input}, .output = good.get()}); });
    };
    const gl::Texture deleted = AppTexture({8, 8}, rgba8).get();
    EXPECT_THAT(refusal(deleted), HasSubstr("has it been deleted?"));
    EXPECT_THAT(refusal({good.get().name, Target::rectangle}), HasSubstr("is no GL_TEXTURE_RECTANGLE"));
    const AppTexture other({9, 8}, rgba8);
    EXPECT_THAT(refusal(other.get()), HasSubstr("must be the same size"));
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, 8, 8, 0, GL_RGB, GL_UNSIGNED_BYTE, nullptr);
    EXPECT_THAT(refusal(other.get()), HasSubstr("use GL_RGBA8"));
    Chain foreign(Engine(), {probe()});
    EXPECT_THAT(error_of(ErrorCode::invalid_argument, [&] { interop.render(foreign, {}); }),
                HasSubstr("another engine"));
    Chain broken(interop.engine(), {effect("FG_COLOR(broken) { return colour; }")});
    error_of(ErrorCode::build_failed,
             [&] { interop.render(broken, {.inputs = {good.get()}, .output = good.get()}); });
    render(chain, {.inputs = {good.get()}, .output = good.get()});
}

TEST_F(Textures, AMissingOrChangedContextIsRefused) {
    const AppTexture texture({8, 8}, rgba8);
    const gl::Request request{.inputs = {texture.get()}, .output = texture.get()};
    const auto refusal = [&] {
        return error_of(ErrorCode::invalid_argument, [&] { interop.render(chain, request); });
    };
    std::thread([&] {
        EXPECT_THAT(refusal(), HasSubstr("no GL context is current"));
        EXPECT_THAT(error_of(ErrorCode::invalid_argument, [] { gl::Interop(); }),
                    HasSubstr("make one current"));
    }).join();
    {
        const gl::HeadlessContext other(context_options());
        EXPECT_THAT(refusal(), HasSubstr("another GL context is current"));
    }
    context.make_current();
    render(chain, request);
}

TEST_F(Textures, TheReportSaysWhyBetterTransfersFailed) {
    const AppTexture texture({8, 8}, rgba8);
    const Report report = render(chain, {.inputs = {texture.get()}, .output = texture.get()});
    if (variable("TEST_REASON").empty()) {
        EXPECT_THAT(report.fallbacks, testing::IsEmpty());
        return;
    }
    ASSERT_EQ(report.fallbacks.size(), 2U);
    EXPECT_EQ(report.fallbacks[0].from + ">" + report.fallbacks[0].to, "gl-texture>gl-buffer");
    EXPECT_EQ(report.fallbacks[1].from + ">" + report.fallbacks[1].to, "gl-buffer>host");
    for (const Fallback& fallback : report.fallbacks)
        EXPECT_THAT(fallback.reason, HasSubstr(variable("TEST_REASON")));
}

} // namespace
} // namespace test
