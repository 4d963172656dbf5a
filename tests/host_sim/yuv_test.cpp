// The device's YUV conversions beside FFmpeg's, and frames of other times through the pipeline.
#include "host_sim/command_line.hpp"

namespace test {
namespace {

class Frames : public CommandLine {
protected:
    /// Over bytes, or over 16-bit words.
    [[nodiscard]] int worst(const std::string& ours, const std::string& theirs, bool words = false) const {
        const std::string a = must(ours);
        const std::string b = must(theirs);
        EXPECT_EQ(a.size(), b.size());
        const auto code = [&](const std::string& bytes, std::size_t i) {
            return (bytes.at(i) & 255) + (words ? (bytes.at(i + 1) & 255) << 8 : 0);
        };
        int most = a.empty() ? 1000 : 0;
        for (std::size_t i = 0; i < a.size(); i += words ? 2 : 1)
            most = std::max(most, std::abs(code(a, i) - code(b, i)));
        return most;
    }

    /// Smooth, since the two filter chroma differently, and level at the edges, which they extend
    /// differently.
    void write_waves(const std::string& size) const {
        must("ffmpeg -v error -y -f lavfi -i \"nullsrc=" + size +
             ",format=gbrp,geq=r='128+90*cos(6*PI*X/W)':g='128+90*cos(4*PI*Y/H)':b='128+45*cos(3*PI*X/"
             "W)+45*cos(5*PI*Y/H)'\""
             " -frames:v 1 -pix_fmt rgba -f rawvideo waves.raw");
    }
    static constexpr const char* exact = "flags=bicubic+accurate_rnd+full_chroma_int+full_chroma_inp";
};

TEST_F(Frames, RawYuvAgreesWithFfmpegBothWays) {
    write_waves("320x240");
    for (const std::string format : {"yuv420p", "nv12", "yuv422p10", "uyvy422"}) {
        SCOPED_TRACE(format);
        must(fmt::format("ffmpeg -v error -y -f rawvideo -s 320x240 -pix_fmt rgba -i waves.raw waves.png &&"
                         " ffmpeg -v error -y -i waves.png -vf scale={}:out_h_chr_pos=0 -pix_fmt {} -f "
                         "rawvideo theirs.yuv",
                         exact, format));
        EXPECT_LE(worst("host_sim render ../same.cl -q -i waves.png -o - --format " + format,
                        "cat theirs.yuv", format == "yuv422p10"),
                  2);
        EXPECT_LE(worst(fmt::format("host_sim render ../same.cl -q -i - --size 320x240 --format {} -o "
                                    "back.tif --frames 0 < theirs.yuv &&"
                                    " host_sim render ../same.cl -q -i back.tif --format rgba8 -o -",
                                    format),
                        fmt::format("ffmpeg -v error -f rawvideo -s 320x240 -pix_fmt {} -i theirs.yuv"
                                    " -vf scale={}:in_h_chr_pos=0 -pix_fmt rgba -f rawvideo -",
                                    format, exact)),
                  2);
    }
}

TEST_F(Frames, TaggedVideoAgreesWithFfmpegAndComesBackExactly) {
    write_waves("320x240");
    for (const auto& [matrix, tag, range] :
         {std::tuple("bt709", "bt709", "tv"), {"bt2020", "bt2020nc", "tv"}, {"bt601", "smpte170m", "pc"}}) {
        SCOPED_TRACE(matrix);
        must(fmt::format("ffmpeg -v error -y -f rawvideo -s 320x240 -pix_fmt rgba -i waves.raw"
                         " -vf scale=out_color_matrix={0}:out_range={2},format=yuv420p -colorspace {1} "
                         "-color_range {2} -c:v ffv1 in.mkv",
                         matrix, tag, range));
        const auto ffmpegs = [&](const char* as) {
            return fmt::format("ffmpeg -v error -i in.mkv -vf scale={}:in_h_chr_pos=0:in_color_matrix={} "
                               "-pix_fmt rgba -f rawvideo -",
                               exact, as);
        };
        const std::string ours = "host_sim render ../same.cl -q -i in.mkv -o -";
        EXPECT_LE(worst(ours, ffmpegs(matrix)), 2);
        EXPECT_GT(worst(ours, ffmpegs("smpte240m")), 2);
        EXPECT_EQ(worst("host_sim render ../same.cl -q -i in.mkv -o out.mkv && ffmpeg -v error -i out.mkv -f "
                        "rawvideo -",
                        "ffmpeg -v error -i in.mkv -f rawvideo -"),
                  0);
    }
}

TEST_F(Frames, PiecesOfATemporalRenderEqualTheWhole) {
    must("ffmpeg -v error -f lavfi -i testsrc2=64x48,noise=alls=9:allf=t,setfield=tff -frames:v 9 -c:v ffv1 "
         "in.mkv");
    const std::string render =
        "host_sim render deinterlace temporal_denoise -q -i in.mkv --format yuv420p -o - ";
    const std::string whole = must(render);
    EXPECT_EQ(whole.size(), 9 * 64 * 48 * 3 / 2);
    EXPECT_TRUE(whole == must(render + "--frames 0-0;" + render + "--frames 1-4;" + render + "--frames 5-8"));
    EXPECT_LE(worst(render + "--gl", render), 1);
    EXPECT_GT(worst(render + "--set frames=0", render), 2);
    must("host_sim render deinterlace -q -i in.mkv -o out.mkv");
    EXPECT_EQ(must("ffprobe -v error -show_entries stream=field_order -of csv=p=0 out.mkv"), "progressive\n");
}

TEST_F(Frames, CheckTriesTheEndsOfAClip) {
    write("mean.cl", effect_text("FG_COLOR(mean) { return fg_read(earlier, pos) / (float)frame.before; }",
                                 "[[neighbor]]\nname = \"earlier\"\noffset = -1\n"));
    const Outcome outcome =
        run("host_sim check mean.cl --sizes 8x8 --format rgba32f --storage buffer --transfer host");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("not-finite"));
    EXPECT_THAT(outcome.out, HasSubstr("neighbors"));
}

} // namespace
} // namespace test
