#define ID ((int)get_global_id(0))
#define OWN ((int)get_local_id(0))
#if OFF
#define FORGOTTEN_BARRIER
#else
#define FORGOTTEN_BARRIER barrier(CLK_LOCAL_MEM_FENCE)
#endif

kernel void read_after_write(global int* a) {
    local int t[8];
    t[OWN] = ID; // FAULT race
    FORGOTTEN_BARRIER;
    a[ID] = t[7 - OWN]; // OTHER
}

kernel void write_after_read(global int* a, local int* t) {
    t[OWN] = ID;
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = t[0]; // OTHER
    FORGOTTEN_BARRIER;
    t[OWN] = 0; // FAULT race
}

kernel void two_writers(global int* a) {
    local uchar t[8];
    t[OWN >> OFF] = ID; // FAULT race
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = t[1];
}

kernel void one_byte_of_a_word(global int* a) {
    local int t[8];
    t[OWN] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    ((local uchar*)t)[(4 * OWN + 3 + OFF) % 32] = OWN; // FAULT race
    a[ID] = t[OWN]; // OTHER
}

kernel void components(global int* a) {
    local int2 t[4];
    if (OWN % 2 == 0)
        t[OWN / 2] = ID;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (OWN % 2 == 0)
        a[ID] = t[OWN / 2].x; // OTHER
    else if (!OFF)
        t[OWN / 2].y = ID;
    else
        t[OWN / 2].yx = ID; // FAULT race
}

kernel void a_component_stored_beside_another(global int* a) {
    local int2 t[4];
    if (OWN % 2 == 0)
        t[OWN / 2].x = ID; // OTHER
    FORGOTTEN_BARRIER;
    if (OWN % 2 == 1)
        ((local int*)t)[OWN] = ID; // FAULT race
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = t[1].x + t[1].y;
}

kernel void atomic_and_plain(global int* a) {
    local int count;
    count = 0; // Every work-item stores the same value, which is harmless.
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_inc(&count); // FAULT race
    FORGOTTEN_BARRIER;
    a[ID] = count; // OTHER
}

void share(local int* t) {
    t[OWN] = ID; // FAULT race
    barrier(OFF ? CLK_GLOBAL_MEM_FENCE : CLK_LOCAL_MEM_FENCE);
}
kernel void wrong_fence(global int* a) {
    local int t[8];
    share(t);
    a[ID] = vload2(OWN / 2, t).x; // OTHER
}

kernel void one_store_at_different_steps(global int* a) {
    local int t;
    for (int i = 0; i < 8; ++i)
        if (i == OWN && (OFF || i == 3))
            t = i; // FAULT race
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = t;
}

typedef struct { local float4* items; } Shelf;
void restock(Shelf shelf, int at) {
    shelf.items[at].y++; // FAULT race
}
void ask_to_restock(Shelf shelf, int at) { restock(shelf, at); }

kernel void write_that_the_kernel_does_not_show(global int* a) {
    local float4 t[8];
    Shelf shelf = {t};
    t[OWN] = ID;
    barrier(CLK_LOCAL_MEM_FENCE);
    a[ID] = t[7 - OWN].y; // OTHER
    barrier(OFF ? CLK_GLOBAL_MEM_FENCE : CLK_LOCAL_MEM_FENCE);
    ask_to_restock(shelf, OWN);
}
