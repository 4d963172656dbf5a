// What passes see: `frame`, and the accessors. accessor_names.cl has the macros that lead here, and interface.cl
// declares the same to framegate-instrument.

typedef struct {
    int2 size;
    float2 render_scale;
    float pixel_aspect;
    float time;
    int index;
    int field;
    int before, after;
} fg_frame_info;

// A frame that is one pixel in a register: what an FG_COLOR reads, and what fused passes hand on.
#define FG_HELD -1

// A frame or a buffer is two variables: the memory, under the author's name, and this.
typedef struct {
    float4 fg_held;
    int4 fg_stored; // left, top, right, bottom of the part that is in memory; right and bottom are inside
    int4 fg_layout;
    int2 fg_extent;
    int fg_format;
    int fg_conversion;
#if FG_CHECKS
    int2 fg_pos;
    int2 fg_reach;
    global uint* fg_log;
#endif
} fg_view;

FG_INLINE fg_frame_info fg_make_frame(int4 counts, float4 measures, int2 around) {
    fg_frame_info frame = {counts.xy, measures.xy, measures.z, measures.w, counts.z, counts.w, around.x, around.y};
    return frame;
}

FG_INLINE fg_view fg_stored_view(int2 extent, int4 stored, int4 layout, int format, int conversion) {
    fg_view view = {(float4)(0.0f), stored, layout, extent, format, conversion};
    return view;
}

FG_INLINE fg_view fg_held_view(int4 counts, float4 pixel) {
    fg_view view = {pixel, (int4)(0, 0, counts.xy - 1), (int4)(0), counts.xy, FG_HELD, FG_AS_IS};
    return view;
}

// An input that is not connected.
FG_INLINE fg_view fg_absent_view(int4 counts) {
    fg_view view = fg_held_view(counts, 0.0f);
    view.fg_layout.x = 1;
    return view;
}
FG_INLINE bool fg_view_is_there(fg_view view) { return view.fg_format != FG_HELD || view.fg_layout.x == 0; }

// Its pieces are as `curve_table` in effect/scheduler.cpp lays them out: from 3 to 65 of them.
typedef struct {
    global const float4* fg_pieces;
    int fg_last;
} fg_curve_t;

FG_INLINE fg_curve_t fg_make_curve(global const float4* pieces, int count) {
    fg_curve_t curve = {pieces, count / 2 - 1};
    return curve;
}

FG_INLINE int fg_later_piece(fg_curve_t curve, float x, int piece, int step) {
    const int next = min(piece + step, curve.fg_last);
    return step <= curve.fg_last && x >= curve.fg_pieces[2 * next].x ? next : piece;
}

// The search is written out, since some drivers count the steps of loops.
FG_INLINE float fg_curve(fg_curve_t curve, float x) {
    int i = fg_later_piece(curve, x, fg_later_piece(curve, x, fg_later_piece(curve, x, 0, 64), 32), 16);
    i = fg_later_piece(curve, x, fg_later_piece(curve, x, i, 8), 4);
    i = fg_later_piece(curve, x, fg_later_piece(curve, x, i, 2), 1);
    const float2 start = curve.fg_pieces[2 * i].xy;
    const float4 factors = curve.fg_pieces[2 * i + 1];
    const float t = (x - start.x) * start.y;
    return factors.x + t * (factors.y + t * (factors.z + t * factors.w));
}

FG_INLINE fg_view fg_buffer_view(int count) { return fg_held_view((int4)(count, 1, 0, 0), 0.0f); }

// `site` is the accessor's number and line, and its file. It is 0 where accessors are silent.
#if FG_CHECKS
FG_INLINE fg_view fg_watched(fg_view view, int2 pos, int2 reach, global uint* log) {
    view.fg_pos = pos;
    view.fg_reach = reach;
    view.fg_log = log;
    return view;
}

#define FG_OUTSIDE 0u
#define FG_PAST_REACH 1u
FG_INLINE void fg_report(fg_view view, uint2 site, uint cause, long x, long y, int2 extent) {
    fgi_record(view.fg_log, site.x, site.y << 1 | cause, view.fg_pos.x, view.fg_pos.y, 0, x, y, extent.x, extent.y);
}

FG_INLINE void fg_report_outside(fg_view view, uint2 site, long x, long y) {
    fg_report(view, site, FG_OUTSIDE, x, y, view.fg_extent);
}

FG_INLINE bool fg_in_reach(fg_view view, int2 p) {
    return ((uint)p.x - (uint)(view.fg_pos.x - view.fg_reach.x) <= (uint)(2 * view.fg_reach.x)) &
           ((uint)p.y - (uint)(view.fg_pos.y - view.fg_reach.y) <= (uint)(2 * view.fg_reach.y));
}

// A negative reach is none. Clamping to the frame only brings a position nearer, so it is left to the rare path.
FG_INLINE void fg_hold_to_reach(fg_view view, uint2 site, int2 first, int2 last) {
    if (view.fg_reach.x < 0 || __builtin_expect(fg_in_reach(view, first) & fg_in_reach(view, last), 1))
        return;
    first = min(max(first, (int2)(0)), view.fg_extent - 1);
    last = min(max(last, (int2)(0)), view.fg_extent - 1);
    int2 p = fg_in_reach(view, first) ? last : first;
    if (!fg_in_reach(view, p))
        fg_report(view, site, FG_PAST_REACH, p.x, p.y, view.fg_reach);
}

// The layout's last component is set for the chain's result alone: between passes, infinity has its uses.
FG_INLINE void fg_hold_finite(fg_view view, uint2 site, int2 p, float4 c) {
    uint4 size = as_uint4(c) & 0x7FFFFFFFu;
    if (__builtin_expect((max(max(size.x, size.y), max(size.z, size.w)) >= 0x7F800000u) & (view.fg_layout.w != 0), 0))
        fg_report_outside(view, site, p.x, p.y);
}
// Contained source counts its sites and files from its own first.
#define FG_SITE(number, line, file) \
    ((uint2)(((uint)(line) & 0x7FFFF) << 12 | (FG_FIRST_SITE + (number)), FG_FIRST_FILE + (file)))
#else
#define FG_SITE(number, line, file) ((uint2)(0))
#define fg_report_outside(view, site, x, y) ((void)0)
#define fg_hold_finite(view, site, p, c) ((void)0)
#define fg_hold_to_reach(view, site, first, last) ((void)0)
#endif

FG_INLINE int2 fg_clamp_to(int2 p, int2 low, int2 high) { return min(max(p, low), high); }

FG_INLINE bool fg_view_has(fg_view view, int2 p) {
    return (uint)p.x < (uint)view.fg_extent.x & (uint)p.y < (uint)view.fg_extent.y;
}

// How far apart two rows of one field are: 2 in an interlaced frame, and otherwise 1.
FG_INLINE int fg_row_step(fg_frame_info frame) { return frame.field == FG_PROGRESSIVE ? 1 : 2; }

// The row nearest to `y` that is in its field, and in a frame of `height` rows.
FG_INLINE int fg_field_row(int y, int height, int row_step) {
    const int field = y & (row_step - 1);
    return max(min(max(y, field), height - 1 - ((height - 1 - field) & (row_step - 1))), 0);
}

// For the SDK's own kernels: the field that `row` is in, as a frame whose row i is row `(i << shift) + field`.
// With a shift of 0 that is the frame. If no row of the field is stored, the other field stands in.
FG_INLINE fg_view fg_field_view(fg_view view, int row, int shift) {
    const int field = (view.fg_stored.y == view.fg_stored.w ? view.fg_stored.y : row) & shift;
    view.fg_layout = fg_field_layout(view.fg_layout, field, shift + 1);
    view.fg_stored.y = (view.fg_stored.y - field + shift) >> shift;
    view.fg_stored.w = (view.fg_stored.w - field) >> shift;
    view.fg_extent.y = (view.fg_extent.y - field + shift) >> shift;
    return view;
}

// Safe for any `p`, in a tile too.
FG_INLINE float4 fg_fetch(FG_SOURCE pixels, fg_view view, int2 p) {
    if (view.fg_format == FG_HELD)
        return view.fg_held;
    p = fg_clamp_to(p, view.fg_stored.xy, view.fg_stored.zw);
    return fg_convert_alpha(fg_load_pixel(pixels, view.fg_layout, view.fg_format, p), view.fg_conversion);
}

FG_INLINE float4 fg_read_at(uint2 site, FG_SOURCE pixels, fg_view view, int2 p) {
    if (!fg_view_has(view, p)) {
        fg_report_outside(view, site, p.x, p.y);
        return 0.0f;
    }
    fg_hold_to_reach(view, site, p, p);
    return fg_fetch(pixels, view, p);
}

FG_INLINE float4 fg_read_clamped_at(uint2 site, FG_SOURCE pixels, fg_view view, int2 p) {
    fg_hold_to_reach(view, site, p, p);
    return fg_fetch(pixels, view, p);
}

// By hand on images too: texture units interpolate with 8 bits.
FG_INLINE float4 fg_sample_at(uint2 site, FG_SOURCE pixels, fg_view view, float2 p) {
    p = fmin(fmax(p - 0.5f, 0.0f), convert_float2(view.fg_extent - 1));
    int2 first = convert_int2(p);
    float2 t = p - convert_float2(first);
    int2 last = first - (t > 0.0f); // A neighbour of weight 0 is not read.
    fg_hold_to_reach(view, site, first, last);
#if FG_GPU // Alpha goes into a pixel's weight, which saves a third of the products.
    if (view.fg_conversion == FG_PREMULTIPLY) {
        view.fg_conversion = FG_AS_IS;
        const float4 a = fg_fetch(pixels, view, first), b = fg_fetch(pixels, view, (int2)(last.x, first.y));
        const float4 c = fg_fetch(pixels, view, (int2)(first.x, last.y)), d = fg_fetch(pixels, view, last);
        const float4 both = (float4)(1.0f - t, t), w = both.xzxz * both.yyww * (float4)(a.w, b.w, c.w, d.w);
        return (float4)(a.xyz * w.x + b.xyz * w.y + c.xyz * w.z + d.xyz * w.w, w.x + w.y + w.z + w.w);
    }
#endif
    float4 top = fg_fetch(pixels, view, first) * (1.0f - t.x) + fg_fetch(pixels, view, (int2)(last.x, first.y)) * t.x;
    float4 bottom = fg_fetch(pixels, view, (int2)(first.x, last.y)) * (1.0f - t.x) + fg_fetch(pixels, view, last) * t.x;
    return top * (1.0f - t.y) + bottom * t.y;
}

FG_INLINE void fg_put(FG_TARGET pixels, fg_view view, int2 p, float4 c) {
#ifdef FG_NVIDIA // It gives the quotient's bits, for any alpha that 8 bits can tell from 0 and from infinity.
    if (view.fg_conversion == FG_UNPREMULTIPLY && (view.fg_format == FG_RGBA8 || view.fg_format == FG_BGRA8)) {
        c.xyz *= c.w > 0.0f ? native_recip(c.w) : 1.0f;
        view.fg_conversion = FG_AS_IS;
    }
#endif
    fg_store_pixel(pixels, view.fg_layout, view.fg_format, p, fg_convert_alpha(c, view.fg_conversion));
}

// For an FG_KERNEL's output: says whether the work-item's own pixel came as light, since arithmetic on alpha may
// drop the mark.
FG_INLINE fg_view fg_with_light(fg_view view, int2 pos, bool light) {
    view.fg_held = (float4)(convert_float2(pos), light ? 1.0f : 0.0f, 0.0f);
    return view;
}

FG_INLINE void fg_write_at(uint2 site, FG_TARGET pixels, fg_view view, int2 p, float4 c) {
    if (!fg_view_has(view, p)) {
        fg_report_outside(view, site, p.x, p.y);
        return;
    }
    fg_hold_finite(view, site + (uint2)(1, 0), p, c); // A write has two sites.
    if (view.fg_held.z != 0.0f && c.w == 0.0f && p.x == view.fg_held.x && p.y == view.fg_held.y)
        c = fg_marked_if(c, true);
    fg_put(pixels, view, p, c);
}

// Two hidden elements follow a buffer: one that stays 0 for bad loads, and one that takes bad stores.
// So one macro serves every element type, and evaluates its arguments once.
FG_INLINE int fg_safe_index(uint2 site, fg_view view, long i, int spare) {
    if ((ulong)i < (ulong)view.fg_extent.x)
        return (int)i;
    fg_report_outside(view, site, i, 0);
    return view.fg_extent.x + spare;
}

FG_INLINE int2 fg_extent_of(fg_view view) { return view.fg_extent; }
FG_INLINE int fg_count_of(fg_view view) { return view.fg_extent.x; }

// Where generated kernels start. A work-item's further pixels lie a group's width apart, so that each load
// of a group is contiguous at any pitch.
FG_INLINE int fg_first_column(int group_width, int pixels) {
    return (int)get_group_id(0) * group_width * pixels + (int)get_local_id(0);
}
FG_INLINE int fg_row(void) { return (int)get_global_id(1); }
FG_INLINE int2 fg_global_pos(void) {
#ifdef FG_PIN_ENTRY // A side effect keeps a compiler from turning an early return into the bounds of its own loop.
    volatile int pin = 0;
#endif
    return (int2)((int)get_global_id(0), (int)get_global_id(1));
}
FG_INLINE int2 fg_local_pos(void) { return (int2)((int)get_local_id(0), (int)get_local_id(1)); }
