#define ID ((int)get_global_id(0))
#define OWN ((int)get_local_id(0))
#define VARIES (OFF ? ID : (int)get_group_id(0))

kernel void pointer_from_a_pixel(global int* a) {
#if OFF
    global int* p = a[0]; // FAULT build-error
#else
    global int* p = a + a[0];
#endif
    *p = 1;
}

kernel void under_a_condition(int n) {
    if (VARIES < n)
        barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
}

kernel void after_a_return(int n) {
    if (VARIES >= n)
        return;
    barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
}

kernel void in_a_loop_of_varying_length(global int* a, int n) {
    int i;
    for (i = OWN; i < n; i += 8)
        a[i] = 0;
    for (i = OFF ? OWN : 0; i < n; i += 8)
        barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
}

kernel void before_a_break(global int* a, int n) {
    for (int i = 0; i < n; ++i) {
        barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
        for (int k = 0; k < n; ++k)
            if (k == OWN)
                break;
        if (a[VARIES] == i)
            break;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

kernel void after_a_continue(int n) {
    while (n-- > 0) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (VARIES == n)
            continue;
        barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
    }
}

void wait_if(bool wanted) {
    if (wanted)
        barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
}
void find(int* result) { *result = VARIES; }
kernel void through_helpers(void) {
    int found = 0;
    find(&found);
    wait_if(found > 2);
}

kernel void by_a_flag(void) {
    struct { int2 at; bool skip; } s = {(int2)(ID, 0), false};
    if (VARIES > 3)
        s.skip = true;
    if (!s.skip && s.at.y == 0)
        barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
}

kernel void by_the_groups_corner(int n) {
    int2 corner = (int2)(ID, get_global_id(1)) - (int2)(OWN * (1 + OFF), get_local_id(1));
    if (any(corner >= n) || ID / get_local_size(0) > 9)
        return;
    barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
}

__attribute__((reqd_work_group_size(64, 1 + OFF, 1)))
kernel void by_the_row(int n) {
    switch (get_global_id(1) + ID / 64) {
    case 0: return;
    default: break;
    }
    barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
}

void mark(global int* a, int i) {
    if (i == OWN)
        return;
    a[i] = 1;
}
kernel void after_a_helper_that_returns_early(global int* a, int n) {
    for (int i = 0; i < n; ++i)
        mark(a, i);
    if (VARIES)
        barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
}

__attribute__((reqd_work_group_size(16, 8, 1)))
kernel void in_strides_of_a_group(void) {
    int own = mad24((int)get_local_id(1), 16, OWN);
    for (int i = own; i < 512 + OFF; i += 128)
        if (own <= 127)
            barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
}

kernel void by_the_other_component(void) {
    int2 v = OWN;
    v.x = 0;
    if (!OFF)
        v.y = 1;
    if (any(v > 0))
        barrier(CLK_LOCAL_MEM_FENCE); // FAULT barrier-divergence
}
