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
    must("for id in 5 3 4; do SLURM_ARRAY_TASK_ID=$id SLURM_ARRAY_TASK_MIN=3 SLURM_ARRAY_TASK_COUNT=3 bash "
         "$DATA/slurm/render.sh 11 19" +
         denoise + "-o 'parts/####.png' || exit; done; diff -r whole parts");
    must("host_sim render temporal_denoise --set tolerance=0.5 -i in.0014.png -q -o alone.png; ! cmp -s "
         "alone.png whole/0014.png");

    const std::string resume =
        "host_sim render" + denoise + "-o 'parts/####.png' --skip-existing --json r.json";
    must("rm parts/0014.png; : > parts/0019.png; echo kept > parts/0016.png; " + resume);
    EXPECT_EQ(json("r.json")["frames"], 2);
    EXPECT_EQ(must("diff -rq whole parts | wc -l; cat parts/0016.png"), "1\nkept\n");
    EXPECT_THAT(run(resume).err, HasSubstr("there already"));
    expect_failure("host_sim render" + denoise + "-o - --skip-existing", 2, "needs files");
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
