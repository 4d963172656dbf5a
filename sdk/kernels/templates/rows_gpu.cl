// The body of a kernel that begins with an FG_PIXEL, on a GPU. In a large frame a work-item makes several pixels of a
// column, so that the compiler works out once what depends on neither the row nor a frame.
const int fg_x = fg_region.x + fg_first_column(FG_GROUP_W, 1);
if (fg_x > fg_region.z)
    return;
#pragma unroll 1
for (int fg_y = fg_region.y + fg_row(); fg_y <= fg_region.w; fg_y += (int)get_global_size(1)) {
    const int2 fg_pos0 = (int2)(fg_x, fg_y);
    @LOADS@
    @PASSES@
    @STORE@
}
