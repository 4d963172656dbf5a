// The end of a kernel whose result is YUV, on a GPU with local memory. Work-item `own` makes 8 pixels of the column
// `left + own`, so that a group's loads and stores are contiguous, and hands their chroma to its neighbours.
// Of the group's `columns`, FG_CHROMA_REACH at each end are made for the filter alone.
// FG_ROW(i) is the row of pixel i, such that pixels 2k and 2k + 1 share a row of chroma.
const fg_yuv yuv = FG_OUTPUT_YUV;
const int x = left + own, last = min(left + columns - 1 - FG_CHROMA_REACH, fg_region.z);
if (x >= 0 && x <= min(last + FG_CHROMA_REACH, yuv.size.x - 1)) {
    float2 pair = 0.0f;
#pragma unroll
    for (int i = 0; i < 8; ++i) {
        const int y = FG_ROW(i);
        if (y > fg_region.w)
            continue;
        float4 pixel;
        FG_SHADE((int2)(x, y), sums[i], pixel)
        const float4 codes = fg_to_codes(yuv, pixel);
        if (own >= FG_CHROMA_REACH && x <= last)
            fg_set_luma(FG_OUTPUT_PLANES, yuv, x, y, codes);
        if (fg_is_uyvy(yuv) && x == last && (x & 1) == 0) // A row always ends with a whole pair.
            fg_set_luma(FG_OUTPUT_PLANES, yuv, x + 1, y, codes);
        pair = i % yuv.down == 0 ? codes.yz : pair + fg_chroma_place(yuv, y & (yuv.fields - 1)) * (codes.yz - pair);
        chroma[i / yuv.down * FG_GROUP_W + own] = pair;
    }
}
barrier(CLK_LOCAL_MEM_FENCE);

// Two work-items that share a column of chroma take its rows by turns.
const int column = x & -yuv.across;
#define FG_BESIDE(d) chroma[k * FG_GROUP_W + min(max(column + (d), 0), yuv.size.x - 1) - left]
if (own >= FG_CHROMA_REACH && column <= last) {
#pragma unroll
    for (int turn = 0; turn < 8 / yuv.down; turn += yuv.across) {
        const int k = turn + x - column, y = FG_ROW(k * yuv.down);
        const int row = fg_is_420(yuv) ? (y >> yuv.fields) * yuv.fields + (y & (yuv.fields - 1)) : y;
        if (y <= fg_region.w && row * yuv.down < yuv.size.y)
            fg_set_chroma(FG_OUTPUT_PLANES, yuv, column >> (yuv.across - 1), row,
                          fg_is_444(yuv) ? FG_BESIDE(0)
                                         : FG_CHROMA_OF(yuv, FG_BESIDE(-2), FG_BESIDE(-1), FG_BESIDE(0), FG_BESIDE(1), FG_BESIDE(2)));
    }
}
