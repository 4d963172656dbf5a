// The body of a kernel on a CPU: a work-item makes a block of one row.
// FG_SHADE_RUN(p, count, run) runs the passes. It stores RGBA, and leaves pixels that will be YUV in `run`.
const int left = fg_region.x + fg_global_pos().x * FG_BLOCK_W, y = fg_region.y + fg_row();
const int end = y <= fg_region.w ? min(left + FG_BLOCK_W, fg_region.z + 1) : left;
for (int x = left; x < end; x += FG_RUN) {
    FG_RUN_OF(run, FG_RUN);
    FG_SHADE_RUN((int2)(x, y), min(FG_RUN, end - x), run)
}
