/* framegate
id = "org.example.@NAME@"
description = "Mixes the picture with a tinted copy of its brightness."

[[param]]
name = "tint"
type = "color"
default = [1.0, 0.8, 0.6]

[[param]]
name = "amount"
type = "float"
default = 0.75
range = [0, 1]
*/
// FG_COLOR gets one pixel and returns one. To read its neighbours, use FG_PIXEL and fg_read_clamped(source, p).
FG_COLOR(tone) {
    float luma = dot(color.xyz, (float3)(0.2126f, 0.7152f, 0.0722f));
    return (float4)(mix(color.xyz, luma * tint.xyz, amount), color.w);
}
