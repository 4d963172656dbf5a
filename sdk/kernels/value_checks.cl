// What code whose values are followed calls. It follows checks.cl.
//
// Each component of a value has a *mark*, which is 0 unless something is wrong with it. The lower half of a mark names
// the site where that began, counting down so that the first site is the highest. Of two marks the higher wins.
// A work-item keeps the highest marks that have mattered, and logs them as it ends, so a check has no branch.

#define FGI_INFINITE 0x10000u // These two are no faults yet. With no site, the value came from memory.
#define FGI_NAN 0x20000u
#define FGI_GARBAGE 0x40000u // It must decide nothing. With FGI_NAN alone, it is what a NaN was turned into.
#define FGI_UNSET 0x80000000u // Of a variable or memory. Reading it gives garbage.
#define FGI_FROM(site) (0xFFFFu - (site))
#define FGI_GARBAGE_FROM(site) (0x70000u | FGI_FROM(site))

// A test is what comparing that many components gives.
#define FGI_MARKS(n, widest)                                                                                     \
FGI_INLINE uint##n fgi_join##n(uint##n a, uint##n b) { return a > b ? a : b; }                                   \
FGI_INLINE uint fgi_widest##n(uint##n m) { return widest; }                                                      \
FGI_INLINE uint##n fgi_garbage##n(uint##n m) { return m >= FGI_GARBAGE ? m : (uint##n)(0); }                     \
FGI_INLINE uint##n fgi_hidden##n(uint##n m) { return m >= FGI_NAN ? m | FGI_GARBAGE : (uint##n)(0); }            \
FGI_INLINE uint##n fgi_read##n(uint##n m, uint site) { return m == FGI_UNSET ? (uint##n)(FGI_GARBAGE_FROM(site)) : m; } \
FGI_INLINE uint##n fgi_spoilt##n(uint##n m, int##n test, uint site) {                                            \
    return test & (m < FGI_GARBAGE) ? (uint##n)(FGI_GARBAGE_FROM(site)) : m;                                     \
}                                                                                                                \
FGI_INLINE uint##n fgi_found##n(int##n is_nan, int##n is_wild) {                                                 \
    return is_nan ? (uint##n)(FGI_NAN) : is_wild ? (uint##n)(FGI_INFINITE) : (uint##n)(0);                       \
}                                                                                                                \
FGI_INLINE uint##n fgi_born##n(uint##n m, int##n is_nan, int##n is_wild, uint site) {                            \
    const uint##n least = is_nan ? (uint##n)(FGI_NAN) : is_wild ? (uint##n)(FGI_INFINITE) : (uint##n)(FGI_GARBAGE); \
    return m >= least ? m : is_wild ? least | FGI_FROM(site) : (uint##n)(0);                                     \
}
FGI_MARKS(, m)
FGI_MARKS(2, fgi_join(m.x, m.y))
FGI_MARKS(3, fgi_join(fgi_widest2(m.xy), m.z))
FGI_MARKS(4, fgi_widest2(fgi_join2(m.lo, m.hi)))
FGI_MARKS(8, fgi_widest4(fgi_join4(m.lo, m.hi)))
FGI_MARKS(16, fgi_widest8(fgi_join8(m.lo, m.hi)))

// Of vectors of floats. A GPU skips the work where a sum shows all components finite. Elsewhere a branch costs more.
#ifdef FG_SIDE_BY_SIDE
#define FGI_NONE_IF(sound) if (__builtin_expect(sound, 1)) return 0;
#else
#define FGI_NONE_IF(sound)
#endif
#define FGI_FLOAT_MARKS(n, sum)                                                                                  \
FGI_INLINE float fgi_sum##n(float##n v) { return sum; }                                                          \
FGI_INLINE uint##n fgi_found_in##n(float##n v) {                                                                 \
    FGI_NONE_IF(fabs(fgi_sum##n(v)) < INFINITY)                                                                  \
    return fgi_found##n(v != v, !isfinite(v));                                                                   \
}                                                                                                                \
FGI_INLINE uint##n fgi_born_in##n(uint##n m, float##n v, uint site) {                                            \
    FGI_NONE_IF(fabs(fgi_sum##n(v)) < INFINITY & fgi_widest##n(m) == 0)                                          \
    return fgi_born##n(m, v != v, !isfinite(v), site);                                                           \
}
FGI_FLOAT_MARKS(2, v.x + v.y)
FGI_FLOAT_MARKS(3, v.x + v.y + v.z)
FGI_FLOAT_MARKS(4, fgi_sum2(v.lo + v.hi))
FGI_FLOAT_MARKS(8, fgi_sum4(v.lo + v.hi))
FGI_FLOAT_MARKS(16, fgi_sum8(v.lo + v.hi))

// The value chooses a branch or an address.
FGI_INLINE void fgi_decide(fgi_context* c, uint mark) { c->decided = fgi_join(c->decided, mark); }
// It leaves the work-item.
FGI_INLINE void fgi_stored(fgi_context* c, uint mark) { c->stored = fgi_join(c->stored, mark); }
// The highest among the components that an image with that order of channels keeps.
#define fgi_of_channels(marks, order) ({ const uint4 fgi_m = marks; const int fgi_o = order;                         \
    fgi_o == CLK_R || fgi_o == CLK_Rx || fgi_o == CLK_INTENSITY || fgi_o == CLK_LUMINANCE ? fgi_m.x                  \
    : fgi_o == CLK_A ? fgi_m.w : fgi_o == CLK_RA ? fgi_widest2(fgi_m.xw)                                             \
    : fgi_o == CLK_RG || fgi_o == CLK_RGx ? fgi_widest2(fgi_m.xy)                                                    \
    : fgi_o == CLK_RGB || fgi_o == CLK_RGBx ? fgi_widest3(fgi_m.xyz) : fgi_widest4(fgi_m); })

FGI_INLINE void fgi_overflow(fgi_context* c, uint site, bool has) {
    c->overflowed = fgi_join(c->overflowed, has ? FGI_GARBAGE_FROM(site) : 0);
}
FGI_INLINE bool fgi_exceeds(long value, uint bits) { return ((ulong)value + (1UL << (bits - 1))) >> bits != 0; }
FGI_INLINE bool fgi_long_sum(long a, long b) { long r = (ulong)a + (ulong)b; return ((a ^ r) & (b ^ r)) < 0; }
FGI_INLINE bool fgi_long_difference(long a, long b) { long r = (ulong)a - (ulong)b; return ((a ^ b) & (a ^ r)) < 0; }
FGI_INLINE bool fgi_long_product(long a, long b) { return mul_hi(a, b) != (long)((ulong)a * (ulong)b) >> 63; }

__attribute__((noinline)) void fgi_tell(global uint* log, uint decided, uint stored, uint overflowed, uint x, uint y, uint z) {
    const uint worst = fgi_join(decided, stored);
    if (overflowed != 0)
        fgi_record(log, FGI_KEY(FGI_VALUE, FGI_FROM(overflowed & 0xFFFF)), 0, x, y, z, 0, 0, 0, 0);
    if (worst >= FGI_GARBAGE)
        fgi_record(log, FGI_KEY(FGI_VALUE, FGI_FROM(worst & 0xFFFF)), worst >> 16, x, y, z, 0, 0, 0, 0);
    else if ((stored & 0xFFFF) != 0)
        fgi_record(log, FGI_KEY(FGI_BIRTH, FGI_FROM(stored & 0xFFFF)), stored >> 16, x, y, z, 0, 0, 0, 0);
}

// As a pixel or a work-item ends.
FGI_INLINE void fgi_finish(fgi_context* c, uint x, uint y, uint z) {
    if (__builtin_expect((fgi_garbage(c->decided) | c->stored | c->overflowed) != 0, 0) && !c->cut)
        fgi_tell(c->log, c->decided, c->stored, c->overflowed, x, y, z);
    c->decided = c->stored = c->overflowed = 0;
}

// Private and local memory have a mark for each `unit` bytes.

FGI_INLINE fgi_span fgi_marked(fgi_span span, uint* marks) {
    span.traits = 1 << FGI_MARKED;
    span.origin = span.base;
    span.marks = marks;
    return span;
}

FGI_INLINE uint fgi_get(fgi_context* c, fgi_span span, bool is_local, ulong at, uint unit) {
    const uint i = (uint)(at - span.origin) / unit;
    if (is_local)
        return c->has_marks ? ((local uint*)c->cells)[c->cell_count + i] : 0;
    return FGI_HAS(span, FGI_MARKED) ? span.marks[i] : 0;
}

// Four neighbours in local memory. A GPU's banks would clash over them one by one.
FGI_INLINE uint4 fgi_get_four(fgi_context* c, fgi_span span, ulong at) {
    const uint first = (uint)(at - span.origin) / FGI_LOCAL_UNIT;
    local const uint* marks = (local uint*)c->cells + c->cell_count + first;
    if (!c->has_marks)
        return 0;
    return first % 4 == 0 ? *(local const uint4*)marks : (uint4)(marks[0], marks[1], marks[2], marks[3]);
}

FGI_INLINE void fgi_fill(uint* marks, uint count, uint mark) {
    for (uint i = 0; i < count; ++i)
        marks[i] = mark;
}

FGI_INLINE void fgi_move(uint* to, const uint* from, uint count) {
    for (uint i = 0; i < count; ++i)
        to[i] = from[i];
}

FGI_INLINE void fgi_set(fgi_context* c, fgi_span span, bool is_local, ulong at, uint bytes, uint unit, uint mark) {
    const uint first = (uint)(at - span.origin) / unit;
    for (uint i = 0; is_local && c->has_marks && i < bytes / unit; ++i)
        ((local uint*)c->cells)[c->cell_count + first + i] = mark;
    if (!is_local && FGI_HAS(span, FGI_MARKED))
        fgi_fill(span.marks + first, bytes / unit, mark);
}

// A struct takes its marks with it, so that what it lacks is told where that is read.
FGI_INLINE void fgi_get_all(uint* to, fgi_span span, ulong at, uint count, uint unit) {
    if (FGI_HAS(span, FGI_MARKED))
        fgi_move(to, span.marks + (uint)(at - span.origin) / unit, count);
    else
        fgi_fill(to, count, 0);
}

FGI_INLINE void fgi_set_all(fgi_span span, ulong at, const uint* from, uint count, uint unit) {
    if (FGI_HAS(span, FGI_MARKED))
        fgi_move(span.marks + (uint)(at - span.origin) / unit, from, count);
}
