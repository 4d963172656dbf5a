// The passes that the planner puts around an effect's own. effect/built_in.cpp adds the effect's kind of alpha.
/* framegate
id = "org.framegate.built_in"
alpha = "@ALPHA@"

# Pixels of the source to one of the result, or the other way round in `expand`.
[[param]]
name = "ratio"
type = "point"
default = [2, 2]

# A tap d pixels away weighs exp2(x d^2 + y) across, and exp2(z d^2 + w) down.
[[param]]
name = "bell"
type = "color"
default = [-0.5, -1.5, -0.5, -1.5]

[[param]]
name = "radius"
type = "point"
default = [2, 2]
*/
FG_COLOR(copy) { return color; }

// The passes below keep the fields of an interlaced frame apart, and count lengths down in a field's rows.

// As fg_sample, in one field: its row i has its centre at i + 0.5.
FG_INLINE float4 sample_field(FG_FRAME(f), float2 p, int field) {
    float line = clamp(p.y - 0.5f, 0.0f, (float)fg_size(f).y);
    float share = line - floor(line);
    int above = fg_field_row(2 * (int)line + field, fg_size(f).y, 2);
    int below = fg_field_row(above + (share > 0.0f ? 2 : 0), fg_size(f).y, 2);
    return fg_sample(f, (float2)(p.x, above + 0.5f)) * (1.0f - share) + fg_sample(f, (float2)(p.x, below + 0.5f)) * share;
}

// Either side of `centre` along one axis. On a progressive frame the accessor's own clamping is enough.
FG_INLINE float4 both_sides(FG_FRAME(f), int2 centre, int2 away, bool down_fields) {
    int2 before = centre - away, after = centre + away;
    if (down_fields) {
        before.y = fg_field_row(before.y - away.y, fg_size(f).y, 2);
        after.y = fg_field_row(after.y + away.y, fg_size(f).y, 2);
    }
    return fg_read_clamped(f, before) + fg_read_clamped(f, after);
}

// To another size: the mean of the pixels covered, or bilinear where less than one is.
FG_PIXEL(resample) {
    int2 taps = convert_int2(ceil(ratio));
    float2 apart = ratio / convert_float2(taps);
    float2 first = convert_float2(pos) * ratio + 0.5f * apart;
    if (frame.field == FG_PROGRESSIVE && taps.x == 1 && taps.y == 1)
        return fg_sample(source, first);
    float4 sum = 0.0f;
    if (frame.field == FG_PROGRESSIVE) {
        for (int y = 0; y < taps.y; ++y)
            for (int x = 0; x < taps.x; ++x)
                sum += fg_sample(source, first + (float2)(x, y) * apart);
    } else {
        // A row keeps the centre that it has in a progressive frame, which passes that work from `pos` rely on.
        int field = pos.y & 1;
        first.y = 0.5f * ((pos.y - 0.5f) * ratio.y - field + 0.5f + apart.y);
        for (int y = 0; y < taps.y; ++y)
            for (int x = 0; x < taps.x; ++x)
                sum += sample_field(FG_ARG(source), first + (float2)(x, y) * apart, field);
    }
    return sum / (float)(taps.x * taps.y);
}

// A wide blur works on a smaller frame. On an axis that shrinks, pixel i of it stands on pixel (i - 1) * ratio of
// the large one. So its first and last hold the edge pixels alone, and clamping means the same in both.
FG_PIXEL(reduce) {
    int2 direction = (int2)(ratio.x > 1.0f, ratio.x <= 1.0f);
    int width = (int)max(ratio.x, ratio.y);
    int2 centre = (pos - direction) * (direction * (width - 1) + 1);
    float4 sum = 0.0f;
    if (direction.y && frame.field != FG_PROGRESSIVE) {
        centre.y = ((pos.y & ~1) - 2) * width + (pos.y & 1);
        for (int i = 0; i < width; ++i)
            sum += (i == 0 ? 0.5f * width : width - i) * both_sides(FG_ARG(source), centre, i * direction, true);
    } else {
        sum = (float)width * fg_read_clamped(source, centre);
        for (int i = 1; i < width; ++i)
            sum += (float)(width - i) * both_sides(FG_ARG(source), centre, i * direction, false);
    }
    return sum * (1.0f / (width * width));
}

FG_PIXEL(expand) {
    float2 origin = ratio > 1.0f ? 1.5f : (float2)(0.5f);
    if (frame.field != FG_PROGRESSIVE)
        return sample_field(FG_ARG(source), (float2)(pos.x, pos.y >> 1) * (1.0f / ratio) + origin, pos.y & 1);
    return fg_sample(source, convert_float2(pos) * (1.0f / ratio) + origin);
}

// `gain` is the weight of the first tap over the centre's.
FG_INLINE float4 convolved(FG_FRAME(f), int2 centre, int2 direction, int taps, float weight, float gain, bool down_fields) {
    float decay = gain * gain;
    float4 sum = weight * fg_read(f, centre);
    for (int i = 1; i <= taps; ++i) {
        weight *= gain;
        gain *= decay;
        sum += weight * both_sides(FG_ARG(f), centre, i * direction, down_fields);
    }
    return sum;
}

// Along the axis that has a radius. blur_gpu.cl and blur_cpu.cl take these parameters, and do both axes at once.
FG_PIXEL(blur) {
    bool across = radius.x > 0.0f;
    int2 direction = (int2)(across, !across);
    int taps = (int)max(radius.x, radius.y);
    float weight = exp2(across ? bell.y : bell.w);
    float gain = exp2(across ? bell.x : bell.z);
    if (!across && frame.field != FG_PROGRESSIVE)
        return convolved(FG_ARG(source), pos, direction, taps, weight, gain, true);
    return convolved(FG_ARG(source), pos, direction, taps, weight, gain, false);
}
