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

    // The way across the cell steps along the axes in the order of their fractions, and has four corners.
    float most = max(max(f.x, f.y), f.z);
    float least = min(min(f.x, f.y), f.z);
    float middle = max(min(f.x, f.y), min(max(f.x, f.y), f.z));
    float4 cut = (float4)(2.0f, most, middle, least);
    // A true comparison of vectors is -1.
    int4 at = cell.x - (f.x >= cut) + side * (cell.y - (f.y >= cut) + side * (cell.z - (f.z >= cut)));
    float4 weight = (float4)(1.0f, most, middle, least) - (float4)(most, middle, least, 0.0f);
    float4 graded = weight.x * fg_load(lattice, at.x) + weight.y * fg_load(lattice, at.y) +
                    weight.z * fg_load(lattice, at.z) + weight.w * fg_load(lattice, at.w);
    return (float4)(color.xyz * (1.0f - amount) + graded.xyz * amount, color.w);
}
