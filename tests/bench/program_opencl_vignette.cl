// The stock vignette at its defaults, for FFmpeg's program_opencl filter.
kernel void vignette(write_only image2d_t result, uint index, read_only image2d_t source) {
    const sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST;
    int2 pos = (int2)((int)get_global_id(0), (int)get_global_id(1));
    float2 d = (convert_float2(pos) + 0.5f) / convert_float2(get_image_dim(result)) - 0.5f;
    float4 color = read_imagef(source, nearest, pos);
    write_imagef(result, pos, (float4)(color.xyz * (1.0f - dot(d, d)), color.w));
}
