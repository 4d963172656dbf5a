#define ID ((int)get_global_id(0))
#define OWN ((int)get_local_id(0))

kernel void in_place(global int* a, global int* b) {
    int left = a[max(ID - 1, 0)]; // OTHER
    (OFF ? a : b)[ID] = left + 1; // FAULT race
}

kernel void two_values(global int* a) {
    const int min = ID / 2, max = ID; // They hide the built-in functions.
    a[min] = OFF ? max : min; // FAULT race
}

kernel void plain_sum(global int* a) {
#if OFF
    a[0] += ID; // FAULT race
#else
    atomic_add(a, ID);
#endif
}

kernel void wrong_fence(global int* a, global int* b) {
    a[ID] = ID; // FAULT race
    barrier(OFF ? CLK_LOCAL_MEM_FENCE : CLK_GLOBAL_MEM_FENCE);
    b[ID] = a[ID ^ 1]; // OTHER
}

kernel void across_groups(global int* a, global int* b) {
    a[ID] = -ID; // FAULT race
    barrier(CLK_GLOBAL_MEM_FENCE);
    b[ID] = a[ID ^ (OFF ? 8 : 4)]; // OTHER
}

void put(global float* to) {
    if (OFF)
        vstore4((float4)(ID), 0, to); // FAULT race
    else
        vstore3((float3)(ID), 0, to);
}
kernel void overlapping_vectors(global float* a) {
    if (ID < 4)
        put(a + 3 * ID);
}

kernel void failed_exchange(global int* a, local int* flag) {
    if (OWN == 0)
        *flag = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (OWN == 0)
        a[ID] = *flag; // OTHER
    else
        atomic_cmpxchg(flag, OFF, 1); // FAULT race
}

kernel void read_before_the_wait(global int* a, global int* b, local int* tile) {
    event_t copied = async_work_group_copy(tile, a, 8, 0);
    barrier(CLK_LOCAL_MEM_FENCE);
    int early = OFF ? tile[OWN] : 0; // FAULT api-misuse
    wait_group_events(1, &copied);
    b[ID] = tile[OWN] + early;
}

kernel void never_waited_for(global int* a, local int* tile) {
    event_t copied = async_work_group_copy(tile, a, 8, 0); // FAULT api-misuse
    if (!OFF)
        wait_group_events(1, &copied);
}

kernel void copies_that_differ(global int* a, local int* tile) {
    event_t copied = async_work_group_copy(tile, a, OFF && OWN == 7 ? 1 : 4, 0); // FAULT barrier-divergence
    wait_group_events(1, &copied);
}

kernel void clamped_tail(global int* a, global int* b) {
    int at = min(ID * 4, 6);
    vstore4(vload4(0, a + at) + OFF * ID, 0, b + at); // FAULT race
}

kernel void const_cast_away(global const int* a) {
    ((global int*)a)[OFF ? 0 : ID] = ID; // FAULT race
}
