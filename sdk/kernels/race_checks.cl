// What code that is watched for races calls. It follows checks.cl.

#define FGI_READ 1u
#define FGI_WRITE 2u
#define FGI_ATOMIC 3u
#define FGI_SAME_VALUE 4u // In local memory: a store of a value that the whole group agrees on.
#define FGI_MIXED 5u      // Two of the kinds that can be shared; the site is the later one's.
#define FGI_GLANCE 6u     // An atomic that changes nothing. It meets only plain writes, and leaves no trace.

// Local memory. A cell remembers what happened to its bytes since the last barrier: site, work-item and kind.

#define FGI_MANY 0x1FFFu   // These two stand in place of a work-item.
#define FGI_COPIER 0x1FFEu // An asynchronous copy, which no barrier waits for.

FGI_INLINE uint fgi_items(void) { return get_local_size(0) * get_local_size(1) * get_local_size(2); }

// Call it after a barrier.
FGI_INLINE void fgi_forget(fgi_context* c) {
    for (uint i = fgi_item(); i < c->cell_count; i += fgi_items())
        if (c->copy == 0 || (c->cells[i] >> 3 & FGI_MANY) != FGI_COPIER)
            c->cells[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
}

// `room` counts the cells. Its top bit says that marks follow them.
FGI_INLINE void fgi_watch(fgi_context* c, local uint4* aligned, uint room) {
    local uint* cells = (local uint*)aligned;
    c->cells = cells;
    c->cell_count = room & 0x7FFFFFFFu;
#if FGI_VALUES
    c->has_marks = room >> 31;
    for (uint i = fgi_item(); c->has_marks && i <= c->cell_count * FGI_CELL_BYTES / FGI_LOCAL_UNIT; i += fgi_items())
        cells[c->cell_count + i] = FGI_UNSET;
#endif
    fgi_forget(c);
}

// Returns what the cell held if that conflicts, and else 0.
FGI_INLINE uint fgi_mark(volatile local uint* cell, uint site, uint kind, uint me) {
    for (uint seen = *cell;;) {
        if (kind == FGI_READ && (seen & 0xFFFF) == (FGI_MANY << 3 | FGI_READ)) // By far the most common.
            return 0;
        uint had = seen & 7, who = seen >> 3 & FGI_MANY;
        if (kind == FGI_GLANCE)
            return who != me && (had == FGI_WRITE || had == FGI_SAME_VALUE) ? seen : 0;
        uint next = site << 16 | me << 3 | kind;
        bool alike = had == kind && kind != FGI_WRITE && (kind != FGI_SAME_VALUE || seen >> 16 == site);
        if (seen != 0 && who != me && !alike)
            return seen;
        if (alike)
            next = who == me ? seen : seen | FGI_MANY << 3;
        else if (seen != 0 && kind != FGI_WRITE)
            next = had == FGI_WRITE ? seen : (next & ~7u) | FGI_MIXED;
        if (next == seen)
            return 0;
// With no atomics races are not watched, but OpenCL 1.1 compiles this all the same.
#if defined(FG_SERIAL) || defined(FG_NO_ATOMICS)
        uint found = seen;
        *cell = next;
#else
        uint found = atomic_cmpxchg(cell, seen, next);
#endif
        if (found == seen)
            return 0;
        seen = found;
    }
}

FGI_INLINE void fgi_race_as(fgi_context* c, uint site, fgi_span span, ulong at, uint bytes, uint kind, uint me) {
    uint offset = at - span.base;
    for (uint i = 0; i < bytes / FGI_CELL_BYTES; ++i) {
        uint cell = span.cell + offset / FGI_CELL_BYTES + i;
        uint other = cell < c->cell_count ? fgi_mark(c->cells + cell, site, kind, me) : 0;
        if (other != 0) {
            // Either side may come second. The pair is filed under its write, so that it is listed once.
            bool early = (other >> 3 & FGI_MANY) == FGI_COPIER;
            bool mine = early || (other & 7) == FGI_READ ||
                        (kind != FGI_READ && ((other & 7) == FGI_MIXED || site >= other >> 16));
            fgi_report(c, mine ? site : other >> 16, span.object, offset + i * FGI_CELL_BYTES, mine ? other >> 16 : site, span.size, early);
            break;
        }
    }
}

FGI_INLINE bool fgi_race(fgi_context* c, uint site, fgi_span span, uint space, ulong at, uint bytes, uint kind) {
    fgi_race_as(c, site, fgi_resolve(c, span, space, at), at, bytes, kind, fgi_item());
    return true;
}

// Global memory. Its cells share a table, in which a later address pushes out an earlier one. Work-items and values
// are cut down to a few bits. Each of these losses can hide a race, and cannot make one up.
//
// The upper word of a cell: a tag for the address (18 bits), the site (13), and whether the group has done more
// than one kind of thing there (1). The lower: group (9), work-item (8), barriers passed (5), value (8), kind (2).

#define FGI_GROUPS 0xFF800000u // With all of its bits set, each of these two stands for several.
#define FGI_ITEMS 0x007F8000u
#define FGI_EPOCHS 0x00007C00u
#define FGI_COPYING 0x007F0000u

FGI_INLINE void fgi_become(fgi_context* c, uint group, uint item) { c->who = group % 511 << 23 | item % 254 << 15; }

FGI_INLINE void fgi_begin_races(fgi_context* c, global ulong* table) {
    c->table = table;
    c->copy = 0;
    c->has_copied = false;
    fgi_become(c, get_group_id(0) + get_num_groups(0) * (get_group_id(1) + get_num_groups(1) * get_group_id(2)), fgi_item());
}
#define FGI_BEGIN_RACES ; fgi_begin_races(fgi, FGI_TABLE)

// Call it after a barrier with a global fence.
FGI_INLINE void fgi_next_epoch(fgi_context* c) { c->who += (c->who & FGI_EPOCHS) != FGI_EPOCHS ? 1 << 10 : 0; }

// What the cell becomes, or 0 if the two accesses race.
FGI_INLINE uint2 fgi_after(uint2 seen, uint2 mine, bool glance) {
    if (seen.y >> 14 != mine.y >> 14 || seen.y == 0)
        return mine;
    const uint apart = seen.x ^ mine.x, had = seen.x & 3, kind = mine.x & 3;
    const bool alike = glance ? had != FGI_WRITE : (apart & 0x3FF) == 0 && (mine.x & 0x3FF) != FGI_WRITE;
    if (apart & FGI_GROUPS)
        return alike && (glance || (seen.y & 1) == 0) ? (uint2)(seen.x | FGI_GROUPS, seen.y) : (uint2)(0);
    if ((apart & FGI_EPOCHS) || (mine.x & FGI_EPOCHS) == FGI_EPOCHS)
        return (uint2)(mine.x, mine.y | (seen.y & 1) | !alike);
    if (apart & FGI_ITEMS)
        return alike ? (uint2)(seen.x | FGI_ITEMS, seen.y) : (uint2)(0);
    const bool wrote = had == FGI_WRITE || kind == FGI_WRITE;
    return alike ? seen : (uint2)((mine.x & ~0x3FFu) | (wrote ? FGI_WRITE : 0), (had == FGI_WRITE ? seen.y : mine.y) | 1);
}

// Rewritten code cannot call max() itself: many programs have a variable of that name.
FGI_INLINE uint fgi_not_zero(uint hash) { return max(hash, 1u); }

// `value` is a hash of what a plain store writes, or 0. Stores of one value do not race.
__attribute__((noinline)) void fgi_meet(global uint* log, global ulong* table, uint index, uint tag, uint site, uint who,
                                        uint kind, uint value, uint object, uint x, uint y, long offset) {
    volatile global ulong* cell = table + ((index + tag * 0x9E3779B1u) & (FGI_TABLE_CELLS - 1));
    const uint2 mine = (uint2)(who | (value == 0 ? 0 : value % 255 + 1) << 2 | (kind & 3), tag << 14 | min(site + 1, 0x1FFFu) << 1);
    ulong seen = *cell;
    uint2 next = fgi_after(as_uint2(seen), mine, kind == FGI_GLANCE);
    if (next.y != 0 && kind != FGI_GLANCE && as_ulong(next) != seen) {
#if defined(cl_khr_int64_base_atomics) && !defined(FG_NO_ATOMICS)
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
        const ulong found = atom_cmpxchg(cell, seen, as_ulong(next));
        if (found != seen && (next = fgi_after(as_uint2(seen = found), mine, false)).y != 0)
            atom_cmpxchg(cell, seen, as_ulong(next));
#else
        *cell = as_ulong(next);
        if (*cell != as_ulong(next)) // Work-items that run in step have all found it as it was.
            next = fgi_after(as_uint2(seen = *cell), mine, false);
#endif
    }
    if (next.y != 0)
        return;
    const uint2 other = as_uint2(seen);
    const uint known = other.y >> 1 & 0x1FFF, theirs = known == 0x1FFF ? site : known - 1;
    const bool early = (other.x & FGI_ITEMS) == FGI_COPYING && ((other.x ^ who) & FGI_GROUPS) == 0;
    const bool own = early || (other.x & 3) < FGI_WRITE || (kind != FGI_READ && kind != FGI_GLANCE && site >= theirs);
    fgi_record(log, FGI_KEY(FGI_SHARED, own ? site : theirs), object, x, y, 0, offset, own ? theirs : site, 0, early);
}

FGI_INLINE void fgi_share_as(fgi_context* c, uint site, fgi_span span, ulong at, uint kind, uint value, uint who) {
    const ulong cell = at / FGI_SHARED_BYTES, block = cell / FGI_TABLE_CELLS;
    fgi_meet(c->log, c->table, cell, ((uint)block + (uint)(block >> 17) * 40503) & 0x1FFFF, site, who, kind, value,
             span.object, get_global_id(0), get_global_id(1), at - span.base);
}

// Of a wide access, up to four cells are watched.
FGI_INLINE bool fgi_share(fgi_context* c, uint site, fgi_span span, uint space, ulong at, uint bytes, uint kind, uint value) {
    span = fgi_resolve(c, span, space, at);
    if (!FGI_HAS(span, FGI_WRITTEN) || c->table == 0 || c->cut || !fgi_holds(span, at, bytes))
        return true;
    const uint stride = max(bytes / 4, (uint)FGI_SHARED_BYTES);
#define FGI_PART(i) if ((i) * stride < bytes) fgi_share_as(c, site, span, at + (i) * stride, kind, value, c->who);
    FGI_PART(0) FGI_PART(1) FGI_PART(2) FGI_PART(3)
#undef FGI_PART
    return true;
}

// A store to one of a kernel's pictures.
FGI_INLINE bool fgi_share_pixel(fgi_context* c, uint site, uint picture, int2 at, int2 size, uint value) {
    const uint cell = (uint)at.y * size.x + at.x;
    if (c->table != 0 && !c->cut && (uint)at.x < size.x && (uint)at.y < size.y)
        fgi_meet(c->log, c->table, cell, 0x20000 | (picture & 31) << 12 | cell / FGI_TABLE_CELLS, site, c->who, FGI_WRITE, value, 0,
                 get_global_id(0), get_global_id(1), upsample(at.y, (uint)at.x));
    return true;
}

// What the buffer's flags forbid is reported, and done all the same.
FGI_INLINE bool fgi_allowed(fgi_context* c, uint site, fgi_span span, uint space, ulong at, bool reads, bool writes) {
    span = fgi_resolve(c, span, space, at);
    const bool bad_write = writes && FGI_HAS(span, FGI_READ_ONLY);
    if (__builtin_expect(bad_write || (reads && FGI_HAS(span, FGI_WRITE_ONLY)), 0))
        fgi_report(c, FGI_KEY(FGI_FORBIDDEN, site), span.object << 1 | bad_write, 0, 0, 0, 0);
    return true;
}

// Asynchronous copies. The whole group calls each of these.

// Every work-item must give a copy or a wait the same arguments. The last cell watches no memory.
FGI_INLINE void fgi_together(fgi_context* c, uint site, uint hash) {
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (c->cell_count != 0 && fgi_item() == 0)
        c->cells[c->cell_count - 1] = hash;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (c->cell_count != 0 && c->cells[c->cell_count - 1] != hash)
        fgi_report(c, FGI_KEY(FGI_DIVERGES, site), 0, 0, 0, 0, 0);
}

// One side of a copy, as if a further work-item made it.
FGI_INLINE void fgi_copy_side(fgi_context* c, uint site, fgi_span span, uint space, bool is_local, ulong at, uint bytes,
                              ulong count, ulong stride, uint kind) {
    span = fgi_resolve(c, span, space, at);
    c->copy = site + 1;
    c->has_copied = true;
    for (ulong i = fgi_item(); i < count; i += fgi_items()) {
        const ulong element = at + i * stride * bytes;
        if (is_local)
            fgi_race_as(c, site, span, element, bytes, kind, FGI_COPIER);
        else if (FGI_HAS(span, FGI_WRITTEN) && c->table != 0)
            fgi_share_as(c, site, span, element, kind, 0, (c->who & ~FGI_ITEMS) | FGI_COPYING);
#if FGI_VALUES
        if (is_local && kind == FGI_WRITE)
            fgi_set(c, span, true, element, bytes, FGI_LOCAL_UNIT, 0);
#endif
    }
}

// A wait for any event is taken for a wait for all.
FGI_INLINE void fgi_waited(fgi_context* c, uint site) {
    if (!c->has_copied)
        fgi_report(c, FGI_KEY(FGI_NO_COPY, site), 0, 0, 0, 0, 0);
    c->copy = 0;
    fgi_next_epoch(c);
    barrier(CLK_LOCAL_MEM_FENCE);
    fgi_forget(c);
}
