// The start of a kernel of FG_COLOR passes that ends with yuv_store_group.cl.
local float2 chroma[8 * FG_GROUP_W];
const int columns = FG_GROUP_W, own = fg_local_pos().x;
const int left = fg_region.x + (int)get_group_id(0) * (columns - 2 * FG_CHROMA_REACH) - FG_CHROMA_REACH;
// Rounding down changes nothing, and lets the compiler share the loads of two rows' chroma.
const int top = (fg_region.y + fg_row() * 8) & -(FG_OUTPUT_YUV.down * FG_OUTPUT_YUV.fields);
#define FG_ROW(i) (top + (yuv.fields == 2 ? ((i) & 4) + ((i) & 1) * 2 + ((i) >> 1 & 1) : (i)))
