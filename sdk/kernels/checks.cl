// What rewritten code calls. check_runtime() in codegen/instrumented.cpp puts fault_log.cl and the FGI_ settings
// before it. The build may define FG_NO_ATOMICS, FG_SERIAL if a group's work-items run one after another, and
// FG_SIDE_BY_SIDE on a GPU.

// Clang has judged the source as it was written, and nobody reads this form of it.
#pragma clang diagnostic ignored "-Weverything"

#if defined(FG_NO_INLINING) && __OPENCL_C_VERSION__ >= 120
#define FGI_INLINE static
#elif __OPENCL_C_VERSION__ >= 120
#define FGI_INLINE static inline __attribute__((always_inline))
#else
#define FGI_INLINE __attribute__((always_inline))
#endif

// The memory that a pointer came from. For a sampler, `size` holds its bits.
typedef struct {
    ulong base;
    ulong size;
    uint object; // From 1; 0 is none.
    uint cell;   // Of local memory: its first race cell.
#if FGI_RACES
    uint traits; // A bit for each `MemoryTrait`.
    uint unused; // NVIDIA's compiler keeps a struct with padding in memory, and then knows nothing of what it holds.
#endif
#if FGI_VALUES
    ulong origin; // The address that the first mark stands for.
    uint* marks;  // Of private memory.
#endif
} fgi_span;

#define FGI_HAS(span, trait) (((span).traits >> (trait) & 1) != 0)

// For a pointer that was read from memory: it may point into any region of its address space.
#define FGI_ANY_REGION 0xFFFFFFFFu

// Each effect of a stage counts these from its own first.
#define FGI_SITE(number) (FGI_FIRST_SITE + (number))
#define FGI_OBJECT(number) (FGI_FIRST_OBJECT + (number))
#define FGI_BYTES_OF(buffer) ((ulong)fg_count(buffer) * sizeof(*buffer))

// The log's head, as in FaultLog. The host writes FGI_STOP and FGI_CLOCK while the kernel runs.
#define FGI_HEAD(c) ((volatile global uint*)(c)->log)

// Steps before a work-item first looks at the head, and between later looks.
#define FGI_FIRST_FUEL 256u
#define FGI_FUEL 4096u

// One for each work-item.
typedef struct {
    global uint* log;
    uint budget; // Steps that one loop may take.
    uint fuel;
    uint grace; // Steps that each loop gets whatever happens, so that a short one keeps a group in step.
    uint clock;
    uint waited; // How often the clock was seen to change.
    uint suspect; // The loop that last ran out of fuel.
    bool faulted;
    bool cut; // Its loops are being ended, so what follows proves nothing.
    fgi_span returned;
    local uint* agreed;
    uint turn;
    volatile local uint* cells;
    uint cell_count;
    uint cells_taken;
#if FGI_RACES
    global ulong* table; // What has happened to global memory. It may be null.
    uint who;            // The work-item, as the table has it.
    uint copy;           // The site of a copy that nobody has waited for, from 1.
    bool has_copied;
#endif
#if FGI_VALUES
    bool has_marks;                  // They follow the cells.
    uint decided, stored, overflowed; // The highest marks that have come so far.
#endif
#if FGI_REGIONS
    uint region_count;
    uint spaces[FGI_REGIONS];
    fgi_span regions[FGI_REGIONS];
#endif
} fgi_context;

// The first FGI_KEPT regions are for private variables, which are entered as their addresses are taken.
FGI_INLINE void fgi_forget_regions(fgi_context* c) {
#if FGI_REGIONS
    for (c->region_count = 0; c->region_count < FGI_KEPT; ++c->region_count)
        c->spaces[c->region_count] = 0;
#endif
}

FGI_INLINE void fgi_begin(fgi_context* c, global uint* log, uint budget, bool barriers) {
#ifdef FG_PIN_ENTRY // As in accessors.cl.
    volatile int pin = 0;
#endif
    c->log = log;
    c->budget = budget;
    c->fuel = min(budget, FGI_FIRST_FUEL);
    c->grace = barriers ? 64 : 0;
    c->clock = c->waited = c->suspect = c->turn = c->cell_count = c->cells_taken = 0;
    c->faulted = c->cut = false;
    fgi_forget_regions(c);
#if FGI_VALUES
    c->has_marks = false;
    c->decided = c->stored = c->overflowed = 0;
#endif
}

#define FGI_BEGIN(barriers) \
    fgi_context fgi_own; fgi_context* fgi = &fgi_own; fgi_begin(fgi, fgi_log, fgi_budget, barriers) FGI_BEGIN_RACES
#if !FGI_RACES
#define FGI_BEGIN_RACES
#endif

// One site may have several things to tell. Each is a `Topic`, and has a slot of its own.
#define FGI_KEY(topic, site) (0x80000000u | (topic) << 16 | (site))

// With FGI_FIRST_ONLY a work-item tells of one fault, so that a faulty frame takes little longer than a good one.
FGI_INLINE void fgi_report(fgi_context* c, uint site, uint detail, long x, long y, long width, long height) {
    if (!c->cut && !(FGI_FIRST_ONLY && c->faulted))
        fgi_record(c->log, FGI_KEY(0, site), detail, get_global_id(0), get_global_id(1), get_global_id(2), x, y, width, height);
    c->faulted = true;
}

FGI_INLINE uint fgi_item(void) {
    return get_local_id(0) + get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2));
}

// Memory

FGI_INLINE fgi_span fgi_make(ulong base, ulong size, uint object) {
    fgi_span span = {base, size, object, 0};
    return span;
}

FGI_INLINE void fgi_keep(fgi_context* c, uint slot, uint space, fgi_span span) {
#if FGI_REGIONS
    c->spaces[slot] = space;
    c->regions[slot] = span;
#endif
}

// A kernel's argument, or a variable outside private memory.
FGI_INLINE fgi_span fgi_region(fgi_context* c, uint space, bool is_local, ulong base, ulong size, uint traits, uint object) {
    fgi_span span = {base, size, object, c->cells_taken};
#if FGI_RACES
    span.traits = traits;
#endif
#if FGI_VALUES
    span.origin = base - span.cell * FGI_CELL_BYTES;
#endif
    if (is_local)
        c->cells_taken += (uint)size / FGI_CELL_BYTES + 1;
#if FGI_REGIONS
    if (c->region_count < FGI_REGIONS)
        fgi_keep(c, c->region_count++, space, span);
#endif
    return span;
}

FGI_INLINE bool fgi_holds(fgi_span span, ulong at, ulong bytes) {
    return bytes <= span.size & at - span.base <= span.size - bytes;
}

// The region that holds `at`, or else the nearest, which the report then names.
FGI_INLINE fgi_span fgi_resolve(fgi_context* c, fgi_span span, uint space, ulong at) {
#if FGI_REGIONS
    if (span.object == FGI_ANY_REGION) {
        span = fgi_make(0, 0, 0);
        ulong nearest = ULONG_MAX;
        for (uint i = 0; i < c->region_count; ++i) {
            if (c->spaces[i] != space)
                continue;
            fgi_span r = c->regions[i];
            ulong distance = at < r.base ? r.base - at : at - r.base < r.size ? 0 : at - r.base - r.size + 1;
            if (distance < nearest) {
                nearest = distance;
                span = r;
            }
        }
    }
#endif
    return span;
}

// An array inside a struct. If it lies outside its parent, the parent's bounds catch that.
FGI_INLINE fgi_span fgi_narrow(fgi_span parent, ulong base, ulong size, uint object) {
    if (!fgi_holds(parent, base, size))
        return parent;
    fgi_span span = parent;
    span.base = base;
    span.size = size;
    span.object = object;
    span.cell += (uint)(base - parent.base) / FGI_CELL_BYTES;
    return span;
}

// A kernel is told of a pointer's traits and size in one number.
#define FGI_TRAITS_IN(about) ((uint)((ulong)(about) >> FGI_TRAITS_SHIFT))
#define FGI_SIZE_IN(about) ((ulong)(about) & ((1UL << FGI_TRAITS_SHIFT) - 1))

// What a kernel is told of a pointer when another kernel calls it.
FGI_INLINE ulong2 fgi_describe(fgi_span span, ulong at) {
    return (ulong2)(at - span.base, min(span.size, FGI_SIZE_IN(ULONG_MAX)));
}

FGI_INLINE bool fgi_pointer(fgi_context* c, uint site, fgi_span span, uint space, ulong at, ulong bytes, uint alignment) {
    span = fgi_resolve(c, span, space, at);
    bool inside = fgi_holds(span, at, bytes);
    if (__builtin_expect(inside & at % alignment == 0, 1))
        return true;
    fgi_report(c, site, span.object << 1 | inside, at - span.base, bytes, span.size, alignment);
    return false;
}

// For copies: the count if all of it is inside, and else 0.
FGI_INLINE size_t fgi_elements(fgi_context* c, uint site, fgi_span span, uint space, ulong at, ulong bytes, ulong count, ulong stride) {
    if (count == 0)
        return 0;
    ulong all = ((count - 1) | stride) >> 28 != 0 && count > 1 ? LONG_MAX : ((count - 1) * stride + 1) * bytes;
    return fgi_pointer(c, site, span, space, at, all, 1) ? count : 0;
}

FGI_INLINE bool fgi_index(fgi_context* c, uint site, long index, long count) {
    if (__builtin_expect((ulong)index < (ulong)count, 1))
        return true;
    fgi_report(c, site, 0, index, 0, count, 0);
    return false;
}

// Images. Axes that an image lacks have position 0 and size 1.

FGI_INLINE bool fgi_texel(fgi_context* c, uint site, int4 at, int4 size) {
    bool flat_inside = (uint)at.x < (uint)size.x & (uint)at.y < (uint)size.y;
    if (__builtin_expect(flat_inside & (uint)at.z < (uint)size.z, 1))
        return true;
    if (flat_inside)
        fgi_report(c, site, 1, at.z, 0, size.z, 0);
    else
        fgi_report(c, site, 0, at.x, at.y, size.x, size.y);
    return false;
}

// The bits are Clang's, whatever the driver's own are.
FGI_INLINE bool fgi_clamps(fgi_span sampler) { return (sampler.size & 0x0E) != 0; }

FGI_INLINE bool fgi_sample(fgi_context* c, uint site, fgi_span sampler, float4 at, int4 size, int4 has) {
    float4 far = convert_float4(size);
    if (sampler.size & 0x01)
        at *= far;
    if (sampler.size & 0x20) // Linear: the farther of the two texels counts.
        at = at < 0.5f ? at - 0.5f : at > far - 0.5f ? at + 0.5f : at;
    at = fmin(fmax(floor(at), -2e9f), 2e9f);
    return fgi_texel(c, site, convert_int4(at) * has, size);
}
