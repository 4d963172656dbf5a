// The body of a kernel that filters both axes, on a GPU: see filter.cl. A group makes 8 rows. Each work-item first
// filters a column of the source down to them, so that one load serves 8 sums. Pairs of work-items then share the
// result's columns, and filter across from local memory. FG_FINISH(p, c) runs the fused passes and stores.
// In an interlaced frame two groups share 16 rows, and take a field each.

// An odd pitch keeps a pair's rows in different banks.
#define FG_PITCH (FG_GROUP_W + 1)
#define FG_ACROSS(x, row) fg_fetch(fg_in1, FG_ACROSS_VIEW, (int2)(x, row))
#define FG_DOWN(y, row) fg_fetch(fg_in2, FG_DOWN_VIEW, (int2)(y, row))

local float4 rows[8 * FG_PITCH];
const int2 taps = convert_int2(FG_TAPS);
const int own = fg_local_pos().x;
const int columns = (fg_region.z - fg_region.x) / (int)get_num_groups(0) + 1;
const int left = fg_region.x + (int)get_group_id(0) * columns;
const int shift = fg_row_step(frame) - 1;
const int top = fg_region.y + ((int)get_group_id(1) & ~shift) * 8 + ((int)get_group_id(1) & shift);
const int bottom = top + (clamp((fg_region.w - top) >> shift, 0, 7) << shift);
const fg_view source = fg_field_view(FG_INPUT_VIEW, top, shift);
const int2 corner = (int2)((int)FG_ACROSS(left, 0).x, (int)FG_DOWN(top, 0).x >> shift);
#define FG_FIRST_ROW(k) (((int)FG_DOWN(min(top + ((k) << shift), bottom), 0).x >> shift) - corner.y)
const int length = clamp(FG_FIRST_ROW(7) + taps.y + 3, 0, 4 * FG_GROUP_W) & ~3;

// At first `rows` holds what each row of the source weighs in each of the 8.
const int weighed = min(top + ((own & 7) << shift), bottom);
const float2 start = FG_DOWN(weighed, 0).xy;
#pragma unroll 1
for (int i = own; i < 8 * length; i += FG_GROUP_W) {
    const int tap = corner.y + (i >> 3) - ((int)start.x >> shift);
    const float4 four = FG_DOWN(weighed, 1 + (tap >> 2));
    const float2 two = tap & 2 ? four.zw : four.xy;
    ((local float*)rows)[i] = tap >= 0 && tap < taps.y ? start.y * (tap & 1 ? two.y : two.x) : 0.0f;
}
barrier(CLK_LOCAL_MEM_FENCE);

// An infinity must not spread to the rows in which it weighs 0.
const bool finite = source.fg_format != FG_RGBA32F && source.fg_format != FG_RGBA16F;
#define FG_ADD(k, weight) sums[k] = finite || (weight) != 0.0f ? sums[k] + (weight) * pixel : sums[k];
#define FG_ADD_ROWS(end, to_upper, to_lower)                                                                        \
    _Pragma("unroll 1") for (; row < min(end, length); row += 4) {                                                  \
        _Pragma("unroll") for (int i = row; i < row + 4; ++i) {                                                     \
            const float4 pixel = fg_fetch(fg_in0, source, corner + (int2)(own, i));                                 \
            const float4 upper = rows[2 * i], lower = rows[2 * i + 1];                                              \
            if (to_upper) { FG_ADD(0, upper.x) FG_ADD(1, upper.y) FG_ADD(2, upper.z) FG_ADD(3, upper.w) }           \
            if (to_lower) { FG_ADD(4, lower.x) FG_ADD(5, lower.y) FG_ADD(6, lower.z) FG_ADD(7, lower.w) }           \
        }                                                                                                           \
    }
float4 sums[8] = {0.0f};
int row = 0;
// The first rows of the source weigh nothing in the lower four, and the last nothing in the upper four.
const int lower_begin = FG_FIRST_ROW(4) & ~3, upper_end = FG_FIRST_ROW(3) + taps.y;
FG_ADD_ROWS(lower_begin, true, false)
FG_ADD_ROWS(upper_end, true, true)
FG_ADD_ROWS(length, false, true)
barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
for (int k = 0; k < 8; ++k)
    rows[k * FG_PITCH + own] = sums[k];
barrier(CLK_LOCAL_MEM_FENCE);

#define FG_TAP(weight, i)                                          \
    _Pragma("unroll") for (int k = 0; k < 4; ++k)                  \
        sums[k] += (weight) * run[2 * k * FG_PITCH + min(i, taps.x - 1)];
for (int x = left + own / 2; x < left + columns && x <= fg_region.z; x += FG_GROUP_W / 2) {
    const float2 begin = FG_ACROSS(x, 0).xy;
    local const float4* run = rows + (own & 1) * FG_PITCH + clamp((int)begin.x - corner.x, 0, FG_GROUP_W - taps.x);
    sums[0] = sums[1] = sums[2] = sums[3] = 0.0f;
    for (int i = 0; i < taps.x; i += 4) {
        const float4 four = FG_ACROSS(x, 1 + i / 4);
        FG_TAP(four.x, i) FG_TAP(four.y, i + 1) FG_TAP(four.z, i + 2) FG_TAP(four.w, i + 3)
    }
#pragma unroll
    for (int k = 0; k < 4; ++k) {
        const int y = top + ((2 * k + (own & 1)) << shift);
        if (y <= fg_region.w)
            FG_FINISH((int2)(x, y), sums[k] * begin.y)
    }
}
