/* framegate
id = "org.framegate.bilateral"
name = "Bilateral blur"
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

[[param]]
name = "tolerance"
label = "Tolerance"
description = "The standard deviation of the colours that are mixed."
type = "float"
default = 0.1
range = [0.001, 1]
*/
FG_KERNEL(smooth) {
    // Enough for a sigma of 2. Taps beyond it are read from the frame.
    FG_TILE(source, 4);
    if (!fg_inside(output, pos))
        return;

    int2 radius = convert_int2(ceil(2.0f * sigma));
    float2 by_distance = -0.5f / fmax(sigma * sigma, 1e-6f);
    float by_colour = -0.5f / (tolerance * tolerance);
    float4 centre = fg_read_tile(source, pos);
    float4 sum = 0.0f;
    float total = 0.0f;
    for (int y = -radius.y; y <= radius.y; ++y)
        for (int x = -radius.x; x <= radius.x; ++x) {
            float4 tap = fg_read_tile(source, pos + (int2)(x, y));
            float4 change = tap - centre;
            float weight = exp(by_distance.x * (x * x) + by_distance.y * (y * y) + by_colour * dot(change, change));
            sum += weight * tap;
            total += weight;
        }
    fg_write(output, pos, sum / total);
}
