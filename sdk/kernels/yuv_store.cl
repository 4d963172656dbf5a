// The body of a kernel whose result is YUV. A work-item goes along the rows that share a row of chroma, and makes
// up to two pixels beyond each end of its run for the filter.
const fg_yuv yuv = FG_OUTPUT_YUV;
const int left = fg_region.x + fg_global_pos().x * FG_BLOCK_W, top = fg_region.y + fg_row() * FG_BLOCK_H;
if (left > fg_region.z)
    return;
// A row of uyvy422 always ends with a whole pair.
const int right = min(left + FG_BLOCK_W - 1, fg_region.z | fg_is_uyvy(yuv));

for (int field = 0; field < yuv.fields && top + field <= fg_region.w; ++field) {
    const int upper = top + field, lower = upper + yuv.fields;
    const bool paired = fg_is_420(yuv) && lower <= fg_region.w;
    const int chroma_row = fg_is_420(yuv) ? top / 2 + field : top;
    float2 c0 = 0.0f, c1 = 0.0f, c2 = 0.0f, c3 = 0.0f; // The four columns before x.
    for (int x = fg_is_444(yuv) ? left : left - 2; x <= (fg_is_444(yuv) ? right : (right & ~1) + 2); ++x) {
        const int column = min(max(x, 0), yuv.size.x - 1);
        const bool own = x >= left && x <= right;
        float4 pixel;
        FG_SHADE((int2)(column, upper), 0, pixel)
        float4 codes = fg_to_codes(yuv, pixel);
        if (own)
            fg_set_luma(FG_OUTPUT_PLANES, yuv, x, upper, codes);
        float2 c4 = codes.yz;
        if (paired) {
            FG_SHADE((int2)(column, lower), 0, pixel)
            codes = fg_to_codes(yuv, pixel);
            if (own)
                fg_set_luma(FG_OUTPUT_PLANES, yuv, x, lower, codes);
            c4 += fg_chroma_place(yuv, field) * (codes.yz - c4);
        }
        if (fg_is_444(yuv))
            fg_set_chroma(FG_OUTPUT_PLANES, yuv, x, chroma_row, c4);
        else if ((x & 1) == 0 && x > left && (!fg_is_420(yuv) || 2 * chroma_row < yuv.size.y))
            fg_set_chroma(FG_OUTPUT_PLANES, yuv, x / 2 - 1, chroma_row, FG_CHROMA_OF(yuv, c0, c1, c2, c3, c4));
        c0 = c1, c1 = c2, c2 = c3, c3 = c4;
    }
}
