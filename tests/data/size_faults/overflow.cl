/* framegate
id = "org.example.overflow"
description = "A sum of codes overflows in large, bright frames."
buffer = [{ name = "sum", type = "int", count = 1 }]
*/
FG_PIXEL(add) {
    float4 c = fg_read(source, pos);
    atomic_add(sum, (int)(255.0f * dot(clamp(c.xyz, 0.0f, 1.0f), (float3)(1.0f))));
    return c;
}

FG_PIXEL(level) { return fg_read(add, pos) * sqrt((float)sum[0] / (765.0f * frame.size.x * frame.size.y)); }
