// The body of a kernel that blurs both axes, on a GPU. A group makes 8 rows. Each work-item first sums a column of
// them from the frame, and then 8 neighbours in a row from local memory, so that one load serves 8 sums.
// FG_FINISH(p, c) runs the fused passes and stores. For a result in YUV, yuv_store_group.cl follows instead.
// In an interlaced frame two groups share 16 rows, and take a field each.

// An odd pitch keeps 8 rows in different banks, and leaves room for the loads that run ahead.
#define FG_PITCH (FG_GROUP_W + 9)

// Four loads go out before the four taps that use them. Taps come in pairs after the first.
#define FG_CONVOLVE(load, radius, bell) {                                       \
    float4 window[12];                                                          \
    float d = -(radius);                                                        \
    _Pragma("unroll") for (int i = 0; i < 8; ++i) {                             \
        window[i] = load(i);                                                    \
        sums[i] = window[i] * native_exp2((bell).x * d * d + (bell).y);         \
    }                                                                           \
    for (int tap = 1; tap <= 2 * (radius); tap += 4) {                          \
        _Pragma("unroll") for (int j = 0; j < 4; ++j)                           \
            window[8 + j] = load(tap + 7 + j);                                  \
        _Pragma("unroll") for (int j = 0; j < 4; ++j)                           \
            if (j < 2 || tap + 2 <= 2 * (radius)) {                             \
                d += 1.0f;                                                      \
                const float weight = native_exp2((bell).x * d * d + (bell).y);  \
                _Pragma("unroll") for (int i = 0; i < 8; ++i)                   \
                    sums[i] += weight * window[i + j + 1];                      \
            }                                                                   \
        _Pragma("unroll") for (int i = 0; i < 8; ++i)                           \
            window[i] = window[i + 4];                                          \
    }                                                                           \
}

local float4 rows[8 * FG_PITCH];
const int2 radius = convert_int2(FG_RADIUS);
const int columns = (FG_GROUP_W - 2 * radius.x) & ~7; // As in global_size().
const int own = fg_local_pos().x;
const int left = fg_region.x + (int)get_group_id(0) * (columns - 2 * FG_CHROMA_REACH) - FG_CHROMA_REACH;
const int shift = fg_row_step(frame) - 1;
const int top = fg_region.y + ((int)get_group_id(1) & ~shift) * 8 + ((int)get_group_id(1) & shift);
const fg_view source = fg_field_view(FG_INPUT_VIEW, top, shift);
float4 sums[8];

#define FG_DOWN(i) fg_fetch(fg_in0, source, (int2)(left - radius.x + own, (top >> shift) - radius.y + (i)))
FG_CONVOLVE(FG_DOWN, radius.y, FG_BELL.zw)
#pragma unroll
for (int i = 0; i < 8; ++i)
    rows[i * FG_PITCH + own] = sums[i];
barrier(CLK_LOCAL_MEM_FENCE);

const int run = (own & 7) * FG_PITCH + (own & ~7);
#define FG_ACROSS(i) rows[run + (i)]
if (own < columns)
    FG_CONVOLVE(FG_ACROSS, radius.x, FG_BELL.xy)
barrier(CLK_LOCAL_MEM_FENCE);

// Back to a column for each work-item, so that a group's stores are contiguous.
#pragma unroll
for (int i = 0; i < 8; ++i)
    rows[run + i] = sums[i];
barrier(CLK_LOCAL_MEM_FENCE);
#define FG_ROW(i) (top + ((i) << shift))
#ifdef FG_FINISH
if (own < columns && left + own <= fg_region.z)
    for (int i = 0; i < 8; ++i)
        if (FG_ROW(i) <= fg_region.w)
            FG_FINISH((int2)(left + own, FG_ROW(i)), rows[i * FG_PITCH + own])
#else
#pragma unroll
for (int i = 0; i < 8; ++i)
    sums[i] = rows[i * FG_PITCH + own];
barrier(CLK_LOCAL_MEM_FENCE);
local float2* chroma = (local float2*)rows;
#endif
