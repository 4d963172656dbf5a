// One render on several machines.
#include "host_sim/command_line.hpp"

namespace test {
namespace {

using Farm = CommandLine;
const std::string denoise = " temporal_denoise --set tolerance=0.5 -i 'in.####.png' ";

TEST_F(Farm, PiecesOfATemporalRenderEqualTheWholeAndResume) {
    must("mkdir whole parts; host_sim render ../same.cl -i pattern:noise --size 33x17 --frames 11-19 -q -o "
         "'in.####.png'\n"
         "host_sim render" +
         denoise + "-q -o 'whole/####.png'");
    must("for id in 3 1 2; do SLURM_ARRAY_TASK_ID=$id bash $DATA/slurm/render.sh 3 11 19 'parts/####.png'" +
         denoise + "|| exit; done; diff -r whole parts");
    expect_failure("SLURM_ARRAY_TASK_ID=1 bash $DATA/slurm/render.sh 3 11 19 out.mov" + denoise, 2,
                   "need a sequence");
    must("host_sim render temporal_denoise --set tolerance=0.5 -i in.0014.png -q -o alone.png; ! cmp -s "
         "alone.png whole/0014.png");

    const std::string resume =
        "host_sim render" + denoise + "-o 'parts/####.png' --skip-existing --json r.json";
    must("rm parts/0014.png; : > parts/0019.png; echo kept > parts/0016.png; " + resume);
    EXPECT_EQ(json("r.json")["frames"], 2);
    EXPECT_EQ(must("diff -rq whole parts | wc -l; cat parts/0016.png"), "1\nkept\n");
    EXPECT_THAT(run(resume).err, HasSubstr("there already"));
    must(resume + " --checks bounds");
    EXPECT_THAT(json("r.json")["unchecked"].dump(), HasSubstr("there already"));
    expect_failure("host_sim render" + denoise + "-o - --skip-existing", 2, "needs files");
}

TEST_F(Farm, APictureDoesNotDependOnWhenItWasRendered) {
    must("render() { mkdir $1; for kind in exr tif dpx; do host_sim render ../same.cl -i "
         "pattern:bars --size 16x8 -q -o $1/a.$kind || return; done; }\n"
         "render early && sleep 1.1 && render late && diff -r early late");
}

TEST_F(Farm, SequencesThatAreLinksToTheInputOrEndEarlyAreRefusedAtOnce) {
    must("host_sim render ../same.cl -i pattern:noise --size 8x8 --frames 1-3 -q -o 'plate#.png'\n"
         "ln -s plate2.png in.7.png; ln -s plate3.png in.8.png");
    expect_failure("host_sim render ../same.cl -i 'in.#.png' -o 'in.#.png'", 2, "is also an input");
    expect_failure("host_sim render ../same.cl -i 'plate#.png' -o 'in.#.png'", 2, "is also an input");
    expect_failure("host_sim render dissolve -i 'plate#.png' -i 'in.#.png' -o 'out#.png'", 2,
                   "differ in length");
}

TEST_F(Farm, AVideoResumesIntoASequenceAndAFinishedVideoIsLeftAlone) {
    must("mkdir whole parts; host_sim render ../same.cl -i pattern:zoneplate --size 32x16 --frames 0-9 -q -o "
         "in.mp4\n"
         "host_sim render vignette -i in.mp4 -q -o 'whole/##.png'; cp whole/0[0-4].png parts\n"
         "host_sim render vignette -i in.mp4 -q -o 'parts/##.png' --skip-existing --json r.json; diff -r "
         "whole parts");
    EXPECT_EQ(json("r.json")["frames"], 5);
    EXPECT_EQ(must("echo kept > out.mp4; host_sim render vignette -i in.mp4 -o out.mp4 --skip-existing && "
                   "cat out.mp4"),
              "kept\n");
}

} // namespace
} // namespace test
