/* framegate
api = 1
id = "org.example.everything"
name = "Everything"
description = "Uses each key of the manifest."
version = "1.0"
inputs = ["source"]
alpha = "premultiplied"
light = "linear"
transparent = true
progressive = true

param = [
  { name = "gain", label = "Gain", description = "Of red.", type = "float", default = 1, range = [0, 4] },
  { name = "radius", type = "int", default = 1, range = [0, 4], unit = "pixels" },
  { name = "sigma", type = "float", default = 1, range = [0, 4], unit = "pixels-xy" },
  { name = "on", type = "bool", default = false },
  { name = "mode", type = "choice", options = ["first", "second"], default = "first" },
  { name = "tint", type = "color", default = "#000000" },
  { name = "centre", type = "point", default = [0.5, 0.5] },
]
neighbor = [{ name = "earlier", input = "source", offset = -1 }]
buffer = [{ name = "sums", type = "float", count = 1, per = "row" }]

[pass]
soft = { blur = "sigma", divide = 2, precision = "half" }
rows = { each = "row", group = [1, 8], output = false }
near = { reach = ["radius", 0] }
*/
FG_COLOR(soft) { return color; }

FG_KERNEL(rows) {
    if (fg_inside(source, pos))
        fg_store(sums, pos.y, fg_read(earlier, pos).w);
}

FG_PIXEL(near) { return fg_read_clamped(source, pos + (int2)(radius, 0)); }

FG_COLOR(finish) {
    float blue = on && mode == 1 ? tint.z * centre.x * fg_read(soft, pos).w : 0.0f;
    return (float4)(gain * color.x, frame.time * fg_load(sums, pos.y), blue, 1.0f);
}
