kernel void halve(global const float4* from, global float4* to, int width, int height) {
    int x = get_global_id(0), y = get_global_id(1);
#ifdef GUARDED
    if (x >= width || y >= height)
        return;
#endif
    to[y * width + x] = 0.5f * from[y * width + x];
}
