/* framegate
id = "org.framegate.transform"
name = "Transform"
category = "Framegate/Transform"
description = "Moves, scales and turns the picture. What it uncovers is transparent."
alpha = "premultiplied"
transparent = true

[[param]]
name = "position"
label = "Position"
description = "Where the anchor goes."
type = "point"
default = [0.5, 0.5]
range = [-4, 5]

[[param]]
name = "anchor"
label = "Anchor"
description = "The point of the source that is scaled and turned about."
type = "point"
default = [0.5, 0.5]
range = [-4, 5]

[[param]]
name = "scale"
label = "Scale"
type = "float"
default = 1
range = [0, 20]

[[param]]
name = "rotation"
label = "Rotation"
description = "Degrees, clockwise."
type = "float"
default = 0
range = [-3600, 3600]
*/
#define MOST_TAPS 8
#define LEAST_SCALE 1e-4f

// Cosine and sine. Unlike cospi and sinpi on a GPU it has no branch, and so is worked out once for several pixels.
float2 direction(float degrees) {
    float quarters = rint(degrees / 90.0f);
    float x = (degrees - 90.0f * quarters) * (M_PI_F / 180.0f), square = x * x;
    float2 series = (float2)(1.0f / 40320, 1.0f / 362880) * square - (float2)(1.0f / 720, 1.0f / 5040);
    series = (series * square + (float2)(1.0f / 24, 1.0f / 120)) * square - (float2)(1.0f / 2, 1.0f / 6);
    series = (series * square + 1.0f) * (float2)(1.0f, x);
    int quarter = convert_int_sat(quarters);
    float sign = 1 - (quarter & 2), odd = quarter & 1;
    return sign * ((1.0f - odd) * series + odd * (float2)(-series.y, series.x));
}

// The source fades to nothing across the pixel on its edge.
float cover(float2 p, float2 size) {
    float2 inside = clamp(fmin(p, size - p) + 0.5f, 0.0f, 1.0f);
    return inside.x * inside.y;
}

// As fg_sample, between the two nearest rows of one field.
float4 sample_field(FG_FRAME(f), float2 p, int field) {
    float line = clamp(0.5f * (p.y - 0.5f - field), 0.0f, (float)fg_size(f).y);
    float share = line - floor(line);
    int above = fg_field_row(2 * (int)line + field, fg_size(f).y, 2);
    int below = fg_field_row(above + (share > 0.0f ? 2 : 0), fg_size(f).y, 2);
    return fg_sample(f, (float2)(p.x, above + 0.5f)) * (1.0f - share) + fg_sample(f, (float2)(p.x, below + 0.5f)) * share;
}

FG_PIXEL(place) {
    // Where a step to the right, and one down, lead in the source. Turning is done in square pixels.
    float stride = 1.0f / max(scale, LEAST_SCALE);
    float2 way = direction(rotation) * stride;
    float2 right = (float2)(way.x, -way.y * frame.pixel_aspect);
    float2 down = (float2)(way.y / frame.pixel_aspect, way.x);
    float2 size = convert_float2(frame.size);
    float2 from_position = convert_float2(pos) + 0.5f - position * size;
    float2 centre = anchor * size + from_position.x * right + from_position.y * down;

    // A picture that shrinks is averaged over all that each pixel covers.
    int taps = clamp((int)ceil(stride - 0.01f), 1, MOST_TAPS);
    if (taps == 1 && frame.field == FG_PROGRESSIVE) {
        float share = cover(centre, size);
        return share > 0.0f ? share * fg_sample(source, centre) : 0.0f;
    }
    float2 beyond = fabs(centre - 0.5f * size) - (0.5f * size + 1.0f + fabs(right) + fabs(down));
    if (scale < LEAST_SCALE || fmax(beyond.x, beyond.y) > 0.0f)
        return 0.0f;

    // A field's pixel is two rows high, and takes only from the same field, which shows the same moment.
    float apart = 1.0f / taps;
    down *= (float)fg_row_step(frame);
    float4 sum = 0.0f;
    for (int y = 0; y < taps; ++y)
        for (int x = 0; x < taps; ++x) {
            float2 p = centre + ((x + 0.5f) * apart - 0.5f) * right + ((y + 0.5f) * apart - 0.5f) * down;
            sum += cover(p, size) *
                   (frame.field == FG_PROGRESSIVE ? fg_sample(source, p) : sample_field(FG_ARG(source), p, pos.y & 1));
        }
    return sum / (float)(taps * taps);
}
