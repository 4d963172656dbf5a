#include "host_sim/command_line.hpp"

#include <cmath>

namespace test {
namespace {

using Lut3d = CommandLine;

std::string cube(int side, const std::function<Pixel(double, double, double)>& grade,
                 const std::string& header = "") {
    std::string text = fmt::format("LUT_3D_SIZE {}\n{}", side, header);
    const auto place = [&](int i) { return i % side / (side - 1.0); };
    for (int i = 0; i < side * side * side; ++i) {
        const Pixel out = grade(place(i), place(i / side), place(i / side / side));
        text += fmt::format("{:.6f} {:.6f} {:.6f}\n", out[0], out[1], out[2]);
    }
    return text;
}

TEST_F(Lut3d, AgreesWithFfmpegsTetrahedralAndNotItsTrilinear) {
    write("look.cube", cube(5, [](double r, double g, double b) {
              return Pixel{r * g * b, std::pow(std::sin(6 * r + 5 * g), 2), std::abs(b - g)};
          }));
    must("host_sim render ../same.cl -i pattern:noise --size 64x48 -q -o - > in.raw");
    const std::string ours =
        must("host_sim render lut3d --set file=look.cube -i - --size 64x48 -q -o - < in.raw");
    const auto worst_against = [&](const std::string& interpolation) {
        const std::string theirs =
            must("ffmpeg -v error -f rawvideo -pix_fmt rgba -s 64x48 -i in.raw -vf lut3d=look.cube:" +
                 interpolation + " -f rawvideo -");
        int worst = 0;
        for (std::size_t i = 0; i < theirs.size(); ++i)
            worst = std::max(worst, std::abs(static_cast<unsigned char>(ours.at(i)) -
                                             static_cast<unsigned char>(theirs[i])));
        return worst;
    };
    EXPECT_LE(worst_against("interp=tetrahedral"), 1);
    EXPECT_GT(worst_against("interp=trilinear"), 10);
}

TEST_F(Lut3d, FollowsItsDomainItsAmountAndChangesToItsFile) {
    Chain chain(Engine(), {find_effect("lut3d")});
    const Picture in = Picture::noise({16, 9}).map([](Pixel p) {
        return Pixel{4 * p[0] - 1, p[1], p[2], p[3]};
    });
    EXPECT_TRUE(rendered(chain, in).matches(in));

    const auto rotate = [](double r, double g, double b) { return Pixel{g, b, r}; };
    const fs::path file = write("A look.CUBE", cube(3, rotate, "DOMAIN_MIN -1 0 0\nDOMAIN_MAX 3 1 2\n"));
    chain.set("file", file.string());
    EXPECT_TRUE(rendered(chain, in).matches(in.map([](Pixel p) {
        return Pixel{p[1], p[2] / 2, (p[0] + 1) / 4, p[3]};
    })));

    write("A look.CUBE", "LUT_1D_SIZE 2\r\n1 1 1\r\n0 0 0\r\n");
    fs::last_write_time(file, fs::last_write_time(file) + std::chrono::seconds(2));
    chain.set("amount", 0.5);
    EXPECT_TRUE(rendered(chain, in).matches(in.map([](Pixel p) {
        return Pixel{(p[0] + 1 - std::clamp(p[0], 0.0, 1.0)) / 2, 0.5, 0.5, p[3]};
    })));
}

TEST_F(Lut3d, OnAGpuOnlyALatticeThatLosesNothingIsPacked) {
    const fs::path rules = write(
        "gpu.toml", "[[rule]]\nid = \"gpu\"\nreason = \"A test.\"\n[rule.remedy]\nexecution = \"wide\"\n");
    Chain chain(Engine({.quirk_files = {rules}}), {find_effect("lut3d")});
    const Picture in = Picture::noise({16, 9});
    for (const double highlight : {1.0, 60000.0}) {
        const auto grade = [&](double r, double g, double b) {
            return Pixel{2 * g - 0.5, 0.25, b == 1 ? highlight : r};
        };
        chain.set("file", write(fmt::format("{}.cube", highlight), cube(5, grade)).string());
        EXPECT_TRUE(rendered(chain, in.map([](Pixel p) {
                        return Pixel{p[0], p[1], p[2] / 2, p[3]};
                    })).matches(in.map([&](Pixel p) {
            return Pixel{2 * p[1] - 0.5, 0.25, p[0], p[3]};
        }))) << highlight;
    }
}

TEST_F(Lut3d, ABadFileIsNamed) {
    write("short.cube", "LUT_3D_SIZE 2\n0 0 0\n");
    const std::string render = "host_sim render lut3d -i pattern:bars --size 8x8 -o out.png --set file=";
    expect_failure(render + "none.cube", 2, "none.cube: No such file");
    expect_failure(render + "short.cube", 2, "short.cube");
    expect_failure(render + "short.cube --json short.cube", 2, "would replace an input");
}

} // namespace
} // namespace test
