/* framegate
id = "org.example.odd_generator"
description = "Correct: it has no input, and follows time, scale, aspect and fields."
inputs = []
param = [{ name = "kind", type = "choice", options = ["a b", "c,d"], default = "a b" }, { name = "at", type = "point" }]
*/
FG_COLOR(draw) {
    float2 d = convert_float2(pos) / frame.render_scale * (float2)(frame.pixel_aspect, 1.0f) - at;
    return (float4)(sin(length(d) + frame.time), (float)(pos.y % 2 == frame.field), (float)kind, 1.0f);
}
