#define ID ((int)get_global_id(0))
constant sampler_t unclamped = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;
constant sampler_t clamped = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void load_vector(global int* a, global const int* b) {
    a[ID] = vload4(ID / 4, b + OFF).w; // FAULT out-of-bounds-read
}

kernel void store_three(global int* a) {
    if (ID < 5 + OFF)
        vstore3((int3)(ID), ID, a); // FAULT out-of-bounds-write
}

kernel void load_half(global float* a, global const half* b) {
    a[ID] = vload_half(2 * ID + 1 + OFF, b); // FAULT out-of-bounds-read
}

kernel void store_aligned_halves(global half* a) {
    if (ID < 8 + OFF)
        vstorea_half3_rte((float3)(ID), ID, a); // FAULT out-of-bounds-write
}

kernel void global_atomic(global int* a) {
    atomic_add(a + ID / 2 + 8 + OFF, 1); // FAULT out-of-bounds-write
}

kernel void local_atomic(global int* a) {
    local int bins[8];
    bins[get_local_id(0)] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_inc(&bins[ID % 2 * 7 + OFF]); // FAULT out-of-bounds-write
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = bins[7];
}

kernel void copy_in(global int* a, global const int* b) {
    local int t[16];
    event_t done = async_work_group_copy(t, b + OFF, 16, 0); // FAULT out-of-bounds-read
    wait_group_events(1, &done);
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = t[ID];
}

kernel void strided_copy_out(global int* a) {
    local int t[8];
    t[get_local_id(0)] = ID;
    barrier(CLK_LOCAL_MEM_FENCE);
    event_t done = async_work_group_strided_copy(a + get_group_id(0) + OFF, t, 8, 2, 0); // FAULT out-of-bounds-write
    wait_group_events(1, &done);
}

kernel void second_result(global float* a, global float* whole) {
    a[ID] = fract(ID * 0.25f, whole + ID + OFF); // FAULT out-of-bounds-write
}

kernel void private_second_result(global int* a) {
    int exponents[2] = {0, 0};
    frexp((float)ID, &exponents[1 + OFF]); // FAULT out-of-bounds-write
    a[ID] = exponents[1];
}

kernel void image_write_in_a_middle_row(write_only image2d_t out) {
    write_imagef(out, (int2)(ID % 4 + OFF * (ID == 7), ID / 4), 1.0f); // FAULT out-of-bounds-write
}

kernel void image_read(global float* a, read_only image2d_t in) {
    a[ID] = read_imagef(in, clamped, (int2)(-5, 9)).x;
    a[ID] += read_imagef(in, unclamped, (int2)(ID % 4, ID / 4 - OFF)).x; // FAULT out-of-bounds-read
}

float tap(read_only image2d_t in, sampler_t how, float2 at) {
    return read_imagef(in, how, at).x; // FAULT out-of-bounds-read
}
kernel void sampler_in_a_helper(global float* a, read_only image2d_t in) {
    a[ID] = tap(in, clamped, -3.0f) + tap(in, unclamped, (float2)(3.9f + 0.2f * OFF, 0.0f));
}
