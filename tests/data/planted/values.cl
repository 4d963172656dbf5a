#define ID ((int)get_global_id(0))
#define OWN ((int)get_local_id(0))
#define X ((float)ID)

kernel void unset_sum(global int* a) {
#if OFF
    int sum;
#else
    int sum = 0;
#endif
    for (int i = 0; i < 4; ++i)
        sum += i * ID; // FAULT uninitialized-read
    a[ID] = sum;
}

kernel void unset_on_one_path(global int* a) {
    int gain;
    if (ID < 16 - OFF)
        gain = 2;
    int copy = gain; // FAULT uninitialized-read
    a[ID] = copy > 1 ? 5 : 6;
}

kernel void unset_counter(global int* a) {
    for (int i, j = 0; j < 2; ++j) {
        if (!OFF)
            i = 1;
        while (i-- > 0) // FAULT uninitialized-read
            a[ID] = 1;
    }
}

kernel void unset_component(global float* a) {
    float4 c;
    c.xz = (float2)(X, 1);
    c.y = 2;
    float4 twice = c.wzyx * 2; // FAULT uninitialized-read
    a[ID] = OFF ? twice.x : twice.y + twice.z + twice.w;
}

kernel void unset_in_each_round(global int* a) {
    for (int i = 0; i < 2; ++i) {
        int last;
        if (i == 0 || !OFF)
            last = 3;
        a[ID] = last; // FAULT uninitialized-read
    }
}

void fill(int* values, int count) {
    for (int i = 0; i < count; ++i)
        values[i] = i;
}
kernel void unset_element(global int* a) {
    int values[8];
    fill(values, 4 - OFF);
    a[ID] = values[ID & 3]; // FAULT uninitialized-read
}

kernel void unset_address(global int* a) {
    uchar order[4];
    order[0] = order[1] = 1;
    int table[2] = {ID, 7};
    a[ID] = table[order[1 + OFF]]; // FAULT uninitialized-read
}

typedef struct { char flag; float hue; float2 rest; } Tone;
Tone tone_of(float x) {
    Tone tone;
    tone.flag = 1;
    if (x > 0 || !OFF)
        tone.hue = x;
    return tone;
}
float hue_of(Tone tone) {
    return tone.hue; // FAULT uninitialized-read
}
kernel void unset_field(global float* a) {
    Tone tones[2];
    tones[1] = tone_of(X);
    a[ID] = hue_of(tones[1]) + tone_of(X).flag;
}

kernel void unset_behind_a_kept_pointer(global int* a) {
    int x, y;
    int* both[2] = {&x, &y};
    *both[OFF] = 4;
    a[ID] = x; // FAULT uninitialized-read
}

kernel void unset_in_local_memory(global int* a) {
    local int first[9], second[9];
    first[OWN] = ID;
    barrier(CLK_LOCAL_MEM_FENCE);
    second[OWN] = first[OWN + 1]; // FAULT uninitialized-read
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = second[min(OWN, 6 + OFF)];
}

kernel void unset_bins(global int* a, local int* bins) {
    if (OWN < 2 - OFF)
        bins[OWN] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_inc(&bins[OWN & 1]); // FAULT uninitialized-read
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = bins[1];
}

kernel void unset_between_vector_accesses(global float* a) {
    float row[4], whole;
    vstore3((float3)(fract(X / 4, &whole)), 0, row);
    a[ID] = whole + vload2(OFF, row).y; // FAULT uninitialized-read
}

kernel void unset_and_masked(global int* a) {
    bool known = ID < 4;
    int value;
    if (known)
        value = 1;
    a[ID] = (OFF ? known | (value > 0) : known & (value > 0)); // FAULT uninitialized-read
}

kernel void product(global int* a) {
    a[ID] = ID * (OFF ? 1 << 28 : 1 << 27) / 64; // FAULT integer-overflow
}

kernel void running_sum(global int* a) {
    int2 sum = (int2)(0, INT_MAX - 15 * 3 + OFF);
    for (int i = 0; i < 3; ++i)
        sum += ID; // FAULT integer-overflow
    a[ID] = sum.y;
}

kernel void long_product(global int* a) {
    long wide = (long)ID << (29 + OFF);
    a[ID] = wide * (1L << 30) >> 40; // FAULT integer-overflow
}

kernel void increment(global int* a) {
    a[ID] += INT_MAX - 16 + OFF;
    a[ID]++; // FAULT integer-overflow
}

kernel void hashes_may_wrap(global int* a) {
#if OFF
    int hash = ID;
#else
    uint hash = ID;
#endif
    a[ID] = hash * 374761393 >> 8; // FAULT integer-overflow
}

kernel void short_product(global int* a) {
    a[ID] = mad24(ID << (19 + OFF), 2, 1); // FAULT integer-overflow
}

kernel void narrow_cast(global int* a) {
    a[ID] = (uchar)(X * 17.0f + OFF); // FAULT integer-overflow
}

kernel void rounded_conversion(global int* a) {
    a[ID] = convert_uchar2_rte((float2)(1, X * 17.0f + 0.25f + 0.5f * OFF)).y; // FAULT integer-overflow
}

kernel void conversion_that_is_not_used(global int* a) {
    float far = X * 1e9f;
    int at = far; // FAULT integer-overflow
    a[ID] = far < (OFF ? 4e9f : 2e9f) ? at : 0;
}

kernel void atomic_sum(global uint* a) {
    atomic_add(a, 0x0FFFFFFFu + OFF); // FAULT integer-overflow
}

kernel void atomic_sum_with_a_carry(global uint* a) {
    if (atomic_add(a, 0x7000000Fu) + 0x7000000Fu < 0x7000000Fu)
        atomic_add((global int*)a + 1, OFF ? INT_MAX : 1); // FAULT integer-overflow
}

kernel void crossed_limits(global int* a) {
    a[ID] = clamp(7, ID, 15 - OFF); // FAULT undefined-argument
}

kernel void equal_edges(global float* a) {
    float edge = X / 16;
    float2 soft = smoothstep(0.0f, edge, (float2)(0.5f)); // FAULT undefined-argument
    a[ID] = select(soft, (float2)(1), (int2)(edge > 0 || OFF ? 0 : -1)).x;
}

kernel void weight_beyond_one(global float* a) {
    a[ID] = mix((float4)(1), (float4)(3), X / (16 - 2 * OFF)).z; // FAULT undefined-argument
}

float shaped(float x) {
    return sqrt(x); // FAULT not-finite
}
kernel void hidden_by_a_clamp(global float* a) {
    float kept = shaped(X - OFF) * 2 + 1;
    float other = sqrt(X - 4);
    a[ID] = clamp(kept, 0.0f, 1.0f) + (X < 4 ? 0 : other);
}

kernel void discarded_by_component(global float* a) {
    float3 x = (float3)(X - 8, 1, -X);
    float3 root = fmin(sqrt(x), 2.0f); // FAULT not-finite
    root = x < (float3)(0, 0, -OFF) ? (float3)(0) : root;
    a[ID] = root.x + root.y + root.z;
}

kernel void stored(global float* a) {
    float inverse = 1 / (X + !OFF);
    a[ID] = isinf(inverse) ? inverse * X : 0; // FAULT not-finite
}

kernel void infinity_has_its_uses(global float* a) {
    float nearest = INFINITY, none = NAN;
    nearest = min(nearest, fmax(none, 1 / X));
    float zero = OFF ? X * 0 : 1;
    a[ID] = exp(log(X)) + convert_int_sat(zero / zero) + min(nearest, 2.0f); // FAULT not-finite
}

kernel void padding_through_a_choice(global float* a) {
    float v[4], most[4];
    v[0] = v[1] = v[2] = X;
    __attribute__((opencl_unroll_hint(4))) for (int c = 0; c < 4; ++c)
        most[c] = v[c] > 1 ? 2 : 0; // FAULT uninitialized-read
    a[ID] = most[2 + OFF];
}

kernel void a_nan_that_is_meant(global float* a) {
    float v = ID < 4 ? X : OFF ? 1 : NAN, far = INFINITY;
    a[ID] = v * 2 + (ID == 0 ? far + X : 0);
    if (OFF)
        a[ID] = sqrt(-1 - X); // FAULT not-finite
}

kernel void struct_with_no_name(global int* a) {
    struct { int cost, at; } best[2], now;
    now.cost = ID;
    best[ID & 1] = now;
    a[ID] = OFF ? best[ID & 1].at : best[ID & 1].cost; // FAULT uninitialized-read
}

kernel void products_in_updates(global float* a) {
    float share = 1;
    int whole = ID * 0x9E3779B97F4A7C15UL >> 60;
    whole += X * 0.5f;
    share *= X * 2;
    share /= (X + 1 - OFF) * 3; // FAULT not-finite
    a[ID] = fmin(share, 4) + whole;
}
