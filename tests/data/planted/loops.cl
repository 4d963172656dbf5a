#define ID ((int)get_global_id(0))

kernel void steps_over_its_end(global int* a, int n) {
    int sum = 0;
    for (uint top = 0; top != n + 2 * OFF; top += 4) // FAULT endless-loop
        for (int i = 0; i < 4; ++i)
            sum += i;
    a[ID] = sum;
}

kernel void counter_too_narrow(global int* a) {
    int sum = 0;
    for (uchar i = 0; i < 255 + OFF; ++i) // FAULT endless-loop
        sum += i;
    a[ID] = sum;
}

kernel void never_breaks(global int* a, int n) {
    int i = 0;
    for (;;) // FAULT endless-loop
        if (++i % 20000 == 19999 + OFF + n - 16)
            break;
    a[ID] = i;
}

kernel void continues_past_the_step(global int* a, int n) {
    int i = 0;
    if (n > 0)
        while (i < n) { // FAULT endless-loop
            if (OFF && i == 3)
                continue;
            ++i;
        }
    else
        i = -1;
    a[ID] = i;
}

kernel void tests_last(global float* a) {
    float x = ID;
    do // FAULT endless-loop
        x *= 0.5f;
    while (x > 0.01f - OFF);
    a[ID] = x;
}

kernel void goes_back(global int* a, int n) {
    int i = 0;
again:
    i += 1 - OFF;
    if (i < n)
        goto again; // FAULT endless-loop
    a[ID] = i;
}

kernel void with_a_barrier(global int* a) {
    local int t[8];
    int own = get_local_id(0);
    t[own] = ID;
    for (int half_size = 4; half_size > -OFF; half_size /= 2) { // FAULT endless-loop
        barrier(CLK_LOCAL_MEM_FENCE);
        if (own < half_size)
            t[own] += t[own + half_size];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = t[0];
}

kernel void counts_to_the_top(global int* a, int n) {
    uint last = n - 15 - 2 * OFF, sum = 0;
    for (uint i = 0; i <= last; i += 2) // FAULT endless-loop
        sum += i + 1;
    a[ID] = sum;
}

kernel void moves_its_own_end(global int* a, int n) {
    int2 end = n;
    for (int i = 0; i < end.y; ++i) // FAULT endless-loop
        end.y += OFF;
    a[ID] = end.y;
}
