#define ID ((int)get_global_id(0))
typedef struct { int key; int values[3]; } Record;

kernel void global_write(global int* a) {
    a[ID + OFF] = 1; // FAULT out-of-bounds-write
}

kernel void global_read_before(global int* a, global const int* b) {
    a[ID] = b[ID - OFF]; // FAULT out-of-bounds-read
}

kernel void constant_argument(global int* a, constant int* b) {
    a[ID] = *(b + ID + OFF); // FAULT out-of-bounds-read
}

kernel void walked(global int* a, global const int* b, int n) {
    int sum = 0;
    for (global const int *p = b, *end = b + n + OFF; p != end;)
        sum += *p++; // FAULT out-of-bounds-read
    a[ID] = sum;
}

kernel void cast_wider(global int* a, global const uchar* b) {
    a[ID] = ((global const int4*)b)[ID / 4 + OFF].y; // FAULT out-of-bounds-read
}

kernel void cast_misaligned(global int* a, global const uchar* b) {
    a[ID] = *(global const int*)(b + 4 + OFF); // FAULT out-of-bounds-read
}

kernel void struct_pointer(global Record* r) {
    global Record* own = &r[ID + OFF];
    if (ID < 4)
        own->key += 2; // FAULT out-of-bounds-write
}

kernel void into_next_record(global int* a, global Record* r) {
    global int* values = r[1].values;
    a[ID] = values[ID % 3 + OFF]; // FAULT out-of-bounds-read
}

kernel void whole_struct(global int* a, global const Record* r) {
    Record copy = r[ID / 4 + OFF]; // FAULT out-of-bounds-read
    a[ID] = copy.values[2];
}

kernel void chosen(global int* a, global int* b, global int* c) {
    global int* p = ID & 1 ? b : c + OFF;
    a[ID] = p[15]; // FAULT out-of-bounds-read
}

kernel void reassigned(global int* a, global int* b) {
    global int* p = a;
    p[ID]++;
    p = b - OFF;
    --p[ID]; // FAULT out-of-bounds-write
}

global int* row(global int*, int);
void put(global int* p, int at) {
    p[at] = at; // FAULT out-of-bounds-write
}
global int* row(global int* p, int y) { return p + 4 * y; }
kernel void through_helpers(global int* a) {
    put(row(a, ID / 4 + OFF), ID % 4);
}

#define STORE(p, i, v) \
    p[i] = v
kernel void in_a_macro(global int* a) {
    STORE(a, ID + OFF, 3); // FAULT out-of-bounds-write
}

kernel void reinterpreted(global float* a, global const int* b) {
    a[ID] = as_float(b[ID + OFF] | 0x40000000); // FAULT out-of-bounds-read
}

kernel void swizzled(global float4* a, global const uint* b) {
    if (ID < 4)
        a[ID + OFF].zx = (float2)(as_int(b[ID])); // FAULT out-of-bounds-write
}

kernel void narrow_type(global int* a, global const uchar* b) {
    a[ID] = clz(b[4 * ID + 3 + OFF]); // FAULT out-of-bounds-read
}

kernel void huge_index(global int* a) {
    a[ID + ((long)OFF << 32)] = 1; // FAULT out-of-bounds-write
}

kernel void null_pointer(global int* a, int n) {
    global int* p = 0;
    if (n != 16 * OFF)
        p = a;
    p[ID] = 1; // FAULT out-of-bounds-write
}

typedef struct { global int* data; int shift; } View;
kernel void kept_in_a_struct(global int* a) {
    View view = {a, OFF};
    view.data[ID + view.shift] = 1; // FAULT out-of-bounds-write
}

kernel void divided(global int* a, int n) {
    a[ID] = 100 / (n - ID - OFF); // FAULT division-by-zero
}

kernel void vector_remainder(global int* a) {
    int2 v = 100;
    v %= (int2)(7, ID + 1 - OFF); // FAULT division-by-zero
    a[ID] = v.x + v.y;
}

__kernel void callee(global int* a) {
    a[ID - 4] = 5; // FAULT out-of-bounds-write
}
kernel void calls_a_kernel(global int* a) {
    callee(a + 4 + OFF);
}
