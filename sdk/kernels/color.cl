// The passes that take a frame from one colour space to another. plan/color_steps.cpp chooses them, and
// effect/built_in.cpp adds the kind of alpha. In linear light 1 is SDR white. Values below 0 mirror those above.
/* framegate
id = "org.framegate.built_in.color"
alpha = "@ALPHA@"

[[param]]
name = "first"
type = "color"
default = [0.25, 0.625, 0.125, 0]

[[param]]
name = "second"
type = "color"
default = [0.125, 0.75, 0.125, 0]

[[param]]
name = "third"
type = "color"
default = [0, 0.25, 0.75, 0]
*/
#define IS_straight 0
#define IS_premultiplied 1

// A GPU's own instructions are good to 22 bits, and several times as fast.
#if FG_GPU
#define EXP2 native_exp2
#define LOG2 native_log2
#define OVER native_divide
#define INVERSE native_recip
#else
#define EXP2 exp2
#define LOG2 log2
#define OVER(a, b) ((a) / (b))
#define INVERSE(a) (1.0f / (a))
#endif
#define RAISED(x, power) EXP2((power) * LOG2(fmax(x, 1e-30f)))

// A curve applies to straight colour.
FG_INLINE float cover(float4 c) { return IS_@ALPHA@ && c.w > 0.0f ? c.w : 1.0f; }
FG_INLINE float3 size_of(float4 c) { return IS_@ALPHA@ ? fabs(c.xyz) * INVERSE(fmax(cover(c), 1e-30f)) : fabs(c.xyz); }
FG_INLINE float4 resized(float4 c, float3 size) { return (float4)(copysign(size, c.xyz) * cover(c), c.w); }

// What a premultiplied picture looks like over black.
FG_COLOR(flatten) { return (float4)(color.w >= 0.0f ? color.xyz / fmax(color.w, 1.0f) : 0.0f, 1.0f); }

// For a frame whose alpha means nothing.
FG_COLOR(make_opaque) { return (float4)(color.xyz, 1.0f); }

// A power with a straight foot. `first` has the slope of the foot, the power, the scale and the offset, and
// second.x is where the foot ends.
FG_INLINE float4 power_light(float4 c, float4 curve, float foot) {
    float3 v = size_of(c);
    return resized(c, v <= foot ? v * curve.x : RAISED(v * curve.z + curve.w, curve.y));
}

FG_COLOR(from_power) { return power_light(color, first, second.x); }

FG_COLOR(to_power) {
    float3 v = size_of(color);
    return resized(color, v <= second.x ? v * first.x : RAISED(v, first.y) * first.z + first.w);
}

// SMPTE ST 2084.
#define PQ_M1 0.1593017578125f
#define PQ_M2 78.84375f
#define PQ_C1 0.8359375f
#define PQ_C2 18.8515625f
#define PQ_C3 18.6875f
#define PQ_WHITE 0.0203f // 203 of 10,000 nits

FG_INLINE float3 pq_light(float3 v) {
    float3 p = RAISED(fmin(v, 1.0f), 1.0f / PQ_M2);
    return RAISED(OVER(p - PQ_C1, PQ_C2 - PQ_C3 * p), 1.0f / PQ_M1) * (1.0f / PQ_WHITE);
}

FG_INLINE float3 pq_signal(float3 light) {
    float3 p = RAISED(fmin(light * PQ_WHITE, 1e10f), PQ_M1);
    return EXP2(PQ_M2 * LOG2(OVER(PQ_C1 + PQ_C2 * p, 1.0f + PQ_C3 * p)));
}

FG_COLOR(from_pq) { return resized(color, pq_light(size_of(color))); }

FG_COLOR(to_pq) { return resized(color, pq_signal(size_of(color))); }

// BT.2100's HLG, on a screen of 1,000 nits. `first` has the primaries' shares of luminance.
#define HLG_A (0.17883277f * M_LN2_F)
#define HLG_B 0.28466892f
#define HLG_C 0.55991073f
#define HLG_GAMMA 1.2f
#define HLG_WHITE 0.203f

FG_COLOR(from_hlg) {
    float3 v = size_of(color);
    float3 scene = v <= 0.5f ? v * v * (1.0f / 3) : (EXP2((fmin(v, 4.0f) - HLG_C) * (1.0f / HLG_A)) + HLG_B) * (1.0f / 12);
    return resized(color, scene * (RAISED(dot(scene, first.xyz), HLG_GAMMA - 1.0f) * (1.0f / HLG_WHITE)));
}

FG_COLOR(to_hlg) {
    float3 shown = size_of(color) * HLG_WHITE;
    float3 v = shown * (12.0f * RAISED(dot(shown, first.xyz), 1.0f / HLG_GAMMA - 1.0f));
    return resized(color, v <= 1.0f ? 0.5f * sqrt(v) : HLG_A * LOG2(fmax(v, 1.0f) - HLG_B) + HLG_C);
}

// A matrix by its rows. Nothing comes out below first.w.
FG_COLOR(to_primaries) {
    float3 c = (float3)(dot(color.xyz, first.xyz), dot(color.xyz, second.xyz), dot(color.xyz, third.xyz));
    return (float4)(fmax(c, first.w), color.w);
}

// BT.2390's EETF, of the greatest channel, so that hue is kept. `first` has PQ signals: the picture's peak, the
// knee, and the new peak.
FG_COLOR(roll_off) {
    float most = fmax(fmax(color.x, color.y), fmax(color.z, 1e-10f)) / cover(color);
    float span = first.x - first.y, t = fmin((pq_signal(most).x - first.y) / span, 1.0f);
    float signal = first.y + span * t * (1.0f - t) * (1.0f - t) + (first.z - first.y) * t * t * (3.0f - 2.0f * t);
    return (float4)(t > 0.0f ? color.xyz * (pq_light(signal).x / most) : color.xyz, color.w);
}

#define LIGHT_AT(right, down) power_light(fg_read_clamped(source, pos * block + (int2)(right, down)), first, second.x)

// `from_power`, and then the mean of blocks of third.xy pixels, with no large frame of floats between them.
FG_PIXEL(shrink_from_power) {
    int2 block = convert_int2(third.xy);
    float4 sum = 0.0f;
#if FG_GPU // The usual block is written out, so that its loads are in flight together.
    if (block.x == 2 && block.y == 2)
        return 0.25f * (LIGHT_AT(0, 0) + LIGHT_AT(1, 0) + LIGHT_AT(0, 1) + LIGHT_AT(1, 1));
#endif
    for (int y = 0; y < block.y; ++y)
        for (int x = 0; x < block.x; ++x)
            sum += LIGHT_AT(x, y);
    return sum / (float)(block.x * block.y);
}
