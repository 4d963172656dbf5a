#define ID ((int)get_global_id(0))
#define OWN ((int)get_local_id(0))
constant int primes[5] = {2, 3, 5, 7, 11};

kernel void constant_table(global int* a) {
    a[ID] = primes[ID % (5 + OFF)]; // FAULT out-of-bounds-read
}

kernel void private_array(global int* a) {
    int t[4] = {1, 2, 3, 4};
    t[ID % 4 + OFF] = 9; // FAULT out-of-bounds-write
    a[ID] = t[0] + t[sizeof t / sizeof t[0] - 1];
}

kernel void constant_index(global int* a) {
    int t[4] = {ID, 2, 3, 4};
    a[ID] = t[3 + OFF]; // FAULT out-of-bounds-read
}

kernel void into_next_row(global int* a) {
    int t[2][2] = {{1, 2}, {3, 4}};
    a[ID] = t[0][ID % 2 + OFF]; // FAULT out-of-bounds-read
}

kernel void into_next_field(global int* a) {
    struct { int first[2]; int second; } s = {{1, 2}, 3};
    s.first[ID % 2 + OFF] = 7; // FAULT out-of-bounds-write
    a[ID] = s.second;
}

int total(const int* values, int count) {
    int sum = 0;
#pragma unroll 2
    for (int i = 0; i < count; ++i)
        sum += values[i]; // FAULT out-of-bounds-read
    return sum;
}
kernel void private_pointer(global int* a) {
    int t[3] = {ID, 1, 2};
    a[ID] = total(t, 3 + OFF);
}

kernel void vector_as_array(global int* a) {
    int4 v = (int4)(1, 2, 3, ID);
    a[ID] = ((int*)&v)[ID % 4 + OFF]; // FAULT out-of-bounds-read
}

kernel void local_array(global int* a) {
    local int t[8];
    t[OWN + 8 * OFF] = ID; // FAULT out-of-bounds-write
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = t[7 - OWN];
}

kernel void into_next_local(global int* a) {
    local int first[8];
    local int second[8];
    first[OWN] = second[OWN] = ID;
    barrier(CLK_LOCAL_MEM_FENCE);
    local int* p = first;
    a[ID] = p[OWN + OFF] + second[0]; // FAULT out-of-bounds-read
}

kernel void local_argument(global int* a, local int* t) {
    t[2 * OWN + 1 + OFF] = ID; // FAULT out-of-bounds-write
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = t[1];
}

kernel void index_of_an_index(global int* a, global const int* b) {
    int i = ID;
    a[ID] = primes[b[i++] / 4 + 1 + OFF] + i; // FAULT out-of-bounds-read
}

// Here, since rusticl 22.3 crashes on a program that also hands a sampler to a helper.
kernel void sampler_argument(global float* a, read_only image2d_t in, sampler_t how) {
    a[ID] = read_imagef(in, how, (int2)(3 + OFF, 0)).x; // FAULT out-of-bounds-read
}

kernel void pointer_to_rows(global int* a) {
    int m[2][3] = {{1, 2, 3}, {4, 5, 6}};
    int(*rows)[3] = m;
    int row = ID % 2 + OFF, any = 1;
    a[ID] = rows[row][ID % 3] + ((int2)(4) / (int2)(any, 2)).y; // FAULT out-of-bounds-read
}
