// The passes behind a pass's `filter`, which change a frame's size. effect/built_in.cpp adds the kind of alpha.
/* framegate
id = "org.framegate.built_in.filter"
alpha = "@ALPHA@"
inputs = ["source", "across", "down"]

# A `Filter`.
[[param]]
name = "kind"
type = "int"
default = 0

# Of the source and the result, along the axis that is weighed.
[[param]]
name = "sides"
type = "point"
default = [2, 1]

# Across and down.
[[param]]
name = "taps"
type = "point"
default = [2, 2]
*/
#define LANCZOS 0
#define BICUBIC 1
#define BILINEAR 2
#define AREA 3

// Distances are whole numbers, so that the far end of a wide frame is as exact as the near one. A pixel of the source is
// 2 * to long, and one of the result 2 * from. plan/filter_steps.cpp counts the taps from this.
FG_INLINE int support(int kind, int from, int to) {
    return kind < AREA ? 2 * (3 - kind) * max(from, to) : kind == AREA ? from + to : to;
}

FG_INLINE float4 weights_at(int kind, int from, int to, float4 away) {
    float4 x = away / (2 * max(from, to));
    if (kind == LANCZOS)
        return x == 0.0f ? 1.0f : x < 3.0f ? 3.0f * sinpi(x) * sinpi(x / 3.0f) / (M_PI_F * M_PI_F * fmax(x * x, 1e-20f)) : 0.0f;
    if (kind == BICUBIC) // Catmull and Rom's.
        return x < 1.0f ? (1.5f * x - 2.5f) * x * x + 1.0f : x < 2.0f ? ((2.5f - 0.5f * x) * x - 4.0f) * x + 2.0f : 0.0f;
    if (kind == BILINEAR)
        return fmax(1.0f - x, 0.0f);
    return kind == AREA ? clamp((float)(from + to) - away, 0.0f, 2.0f * min(from, to)) : (float4)(1.0f);
}

// A column for each pixel along the result's side. Row 0 has the place of its first tap, and the factor that makes its
// weights add up to 1. Each further row has four weights. In an interlaced frame, the taps are in the pixel's field.
FG_PIXEL(weigh) {
    int from = (int)sides.x, to = (int)sides.y, stride = fg_row_step(frame), count = (int)taps.x;
    int centre = (2 * pos.x + 1) * from;
    int before = centre - support(kind, from, to) * stride - to;
    int first = (before - (before < 0 ? 2 * to - 1 : 0)) / (2 * to) + 1;
    first += (first ^ pos.x) & (stride - 1);
    float4 sum = 0.0f;
    for (int row = max(pos.y, 1); row <= (pos.y == 0 ? frame.size.y - 1 : pos.y); ++row) {
        int4 i = 4 * row - (int4)(4, 3, 2, 1);
        float4 away = fabs(convert_float4((2 * (first + i * stride) + 1) * to - centre)) / (float)stride;
        sum += i < count ? weights_at(kind, from, to, away) : 0.0f;
    }
    return pos.y == 0 ? (float4)(first, 1.0f / (sum.x + sum.y + sum.z + sum.w), 0.0f, 0.0f) : sum;
}

// Taps beyond the last weigh 0. They repeat it, so that an infinity spreads no further than the filter reaches.
#define FILTERED(weights, at, count, TAP)                                               \
    float4 start = fg_read_clamped(weights, (int2)(at, 0));                             \
    int first = (int)start.x, last = (int)(count) - 1;                                  \
    float4 sum = 0.0f;                                                                  \
    for (int i = 0; i <= last; i += 4) {                                                \
        float4 four = fg_read_clamped(weights, (int2)(at, 1 + i / 4));                  \
        sum += four.x * TAP(i) + four.y * TAP(min(i + 1, last)) +                       \
               four.z * TAP(min(i + 2, last)) + four.w * TAP(min(i + 3, last));         \
    }                                                                                   \
    return sum * start.y;
#define BESIDE(i) fg_read_clamped(source, (int2)(first + (i), pos.y))
#define BELOW(i) fg_read_clamped(source, (int2)(pos.x, fg_field_row(first + (i) * stride, fg_size(source).y, stride)))

// Along the axis that has taps. filter_gpu.cl takes the same frames and parameter, and does both axes at once.
FG_PIXEL(filter) {
    if (taps.x > 0.0f) {
        FILTERED(across, pos.x, taps.x, BESIDE)
    }
    int stride = fg_row_step(frame);
    FILTERED(down, pos.y, taps.y, BELOW)
}
