/* framegate
id = "org.framegate.bilateral"
name = "Bilateral blur"
category = "Framegate/Blur"
description = "Smooths areas of like colour, and keeps the edges between them."
alpha = "premultiplied"

[[param]]
name = "sigma"
label = "Sigma"
description = "It reaches twice as far."
type = "float"
default = 1.5
range = [0, 8]
unit = "pixels-xy"
round = true

[[param]]
name = "tolerance"
label = "Tolerance"
description = "The standard deviation of the colours that are mixed."
type = "float"
default = 0.1
range = [0.001, 1]
*/
// Across, a sigma of 8 reaches this far where pixels are 8 times as high as wide.
#define MOST_RADIUS 128

// Enough for a sigma of 2. Taps beyond it are read from the frame.
#define BORDER 4

#if FG_GPU
#define EXP2 native_exp2
#else
#define EXP2 exp2
#endif

#define TAP(right, row)                                                                                      \
    {                                                                                                        \
        float4 tap = fg_read_tile(source, (int2)(pos.x + (right), row));                                     \
        float4 change = tap - centre;                                                                        \
        float weight = EXP2(by_distance.x * ((right) * (right)) + by_row + by_colour * dot(change, change)); \
        sum += weight * tap;                                                                                 \
        total += weight;                                                                                     \
    }
#define BOTH_SIDES(away) if (across >= (away)) { TAP(-(away), pos.y + y) TAP(away, pos.y + y) }

FG_KERNEL(smooth) {
    FG_TILE(source, BORDER);
    if (!fg_inside(output, pos))
        return;

    // Down the frame, taps are rows of this pixel's field.
    int row_step = fg_row_step(frame);
    float2 spread = (float2)(sigma.x, row_step == 2 ? 0.5f * sigma.y : sigma.y);
    int across = clamp(convert_int_sat(ceil(2.0f * spread.x)), 0, MOST_RADIUS);
    int down = clamp(convert_int_sat(ceil(2.0f * spread.y)), 0, MOST_RADIUS);
    float2 by_distance = -0.5f * M_LOG2E_F / fmax(spread * spread, 1e-6f);
    float by_colour = -0.5f * M_LOG2E_F / (tolerance * tolerance);
    float4 centre = fg_read_tile(source, pos);
    float4 sum = 0.0f;
    float total = 0.0f;
    if (row_step == 1 && max(across, down) <= BORDER) {
        for (int line = BORDER - down; line <= BORDER + down; ++line) {
            int y = line - BORDER;
            if (y < -BORDER || y > BORDER) // Never. A compiler then sees that each tap is in the tile, and tests none.
                continue;
            float by_row = by_distance.y * (y * y);
            TAP(0, pos.y + y) BOTH_SIDES(1) BOTH_SIDES(2) BOTH_SIDES(3) BOTH_SIDES(4)
        }
    } else {
        for (int y = -down; y <= down; ++y) {
            int row = fg_field_row(pos.y + y * row_step, frame.size.y, row_step);
            float by_row = by_distance.y * (y * y);
            for (int x = -across; x <= across; ++x)
                TAP(x, row)
        }
    }
    fg_write(output, pos, sum / total);
}
