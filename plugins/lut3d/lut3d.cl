/* framegate
id = "org.framegate.lut3d"
name = "3D LUT"
description = "Applies a look-up table from a file, with tetrahedral interpolation."

[[param]]
name = "file"
label = "File"
description = "Any LUT that OpenColorIO reads. With none, the picture is unchanged."
type = "file"

[[param]]
name = "amount"
label = "Amount"
type = "float"
default = 1
range = [0, 1]

# The scale and the offset from a colour to its place in the lattice, whose side is in the scale's w.
[[table]]
name = "domain"
type = "float4"

# Red runs fastest.
[[table]]
name = "lattice"
type = "float4"
*/
FG_COLOR(look_up) {
    if (fg_count(lattice) == 0)
        return color;
    float4 scale = fg_load(domain, 0);
    int side = (int)scale.w;
    float3 place = fmin(fmax(color.xyz * scale.xyz + fg_load(domain, 1).xyz, 0.0f), scale.w - 1.0f);
    int3 cell = min(convert_int3(place), side - 2);
    float3 f = place - convert_float3(cell);

    // The way across the cell goes first along the axis with the largest fraction, and last along the smallest.
    int3 stride = (int3)(1, side, side * side);
    int first = f.x >= f.y && f.x >= f.z ? stride.x : f.y >= f.z ? stride.y : stride.z;
    int last = f.z <= f.y && f.z <= f.x ? stride.z : f.y <= f.x ? stride.y : stride.x;
    float most = max(max(f.x, f.y), f.z);
    float least = min(min(f.x, f.y), f.z);
    float middle = f.x + f.y + f.z - most - least;

    int start = cell.x + cell.y * stride.y + cell.z * stride.z;
    int end = start + stride.x + stride.y + stride.z;
    float4 graded = (1.0f - most) * fg_load(lattice, start) + (most - middle) * fg_load(lattice, start + first) +
                    (middle - least) * fg_load(lattice, end - last) + least * fg_load(lattice, end);
    return (float4)(color.xyz * (1.0f - amount) + graded.xyz * amount, color.w);
}
