/* framegate
id = "org.framegate.temporal_denoise"
name = "Temporal denoise"
category = "Framegate/Repair"
description = "Averages each pixel with the frames around it, wherever they differ by no more than noise."
alpha = "premultiplied"

[[param]]
name = "tolerance"
label = "Tolerance"
description = "A frame counts in full while a small patch of it differs by less than this, and not at all from twice this."
type = "float"
default = 0.06
range = [0, 0.5]

[[param]]
name = "frames"
label = "Frames"
description = "On each side."
type = "int"
default = 2
range = [0, 2]

[[neighbor]]
name = "back2"
offset = -2

[[neighbor]]
name = "back1"
offset = -1

[[neighbor]]
name = "ahead1"
offset = 1

[[neighbor]]
name = "ahead2"
offset = 2

[pass.average]
reach = [1, 2]
*/
#if FG_GPU
#define SQRT native_sqrt
#else
#define SQRT sqrt
#endif

// A pixel, and its four neighbours in its field.
typedef struct {
    float4 centre, left, right, above, below;
} Patch;

Patch patch_of(FG_FRAME(f), int2 pos, int2 rows) {
    Patch patch = {fg_read_clamped(f, pos), fg_read_clamped(f, pos - (int2)(1, 0)), fg_read_clamped(f, pos + (int2)(1, 0)),
                   fg_read_clamped(f, (int2)(pos.x, rows.x)), fg_read_clamped(f, (int2)(pos.x, rows.y))};
    return patch;
}

float4 squared(float4 change) { return change * change; }

// By the root mean square of the difference.
float likeness(Patch a, Patch b, float strictness) {
    float4 squares = squared(a.centre - b.centre) + squared(a.left - b.left) + squared(a.right - b.right) +
                     squared(a.above - b.above) + squared(a.below - b.below);
    float sum = squares.x + squares.y + squares.z + squares.w;
    return clamp(2.0f - SQRT(sum) * strictness, 0.0f, 1.0f);
}

// It has no branch, so that on a GPU the loads from two frames are in flight together.
#define BLEND(neighbor, exists)                              \
    {                                                        \
        Patch other = patch_of(FG_ARG(neighbor), pos, rows); \
        float weight = likeness(own, other, strictness);     \
        sum = (exists) ? sum + weight * other.centre : sum;  \
        total += (exists) ? weight : 0.0f;                   \
    }

FG_PIXEL(average) {
    int row_step = fg_row_step(frame);
    int2 rows = (int2)(pos.y >= row_step ? pos.y - row_step : pos.y,
                       pos.y + row_step < frame.size.y ? pos.y + row_step : pos.y);
    Patch own = patch_of(FG_ARG(source), pos, rows);
    float4 sum = own.centre;
    float total = 1.0f;
    float strictness = rsqrt(15.0f) / max(tolerance, 1e-6f);
    if (frames >= 1) {
        BLEND(back1, frame.before >= 1)
        BLEND(ahead1, frame.after >= 1)
    }
    if (frames >= 2) {
        BLEND(back2, frame.before >= 2)
        BLEND(ahead2, frame.after >= 2)
    }
    return sum / total;
}
