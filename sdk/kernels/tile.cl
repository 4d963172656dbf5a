// The tile helper. FG_TILE(f, halo) keeps the group's pixels of a frame, and a border, in local memory where the
// route allows it. fg_read_tile(f, p) equals fg_read_clamped(f, p) for every p and on every route.
#define FG_PASTE_TILE(what, f) fg_tile_##what##_##f
#define FG_TILE_PART(what, f) FG_PASTE_TILE(what, f)

#if FG_GROUP_CACHE
// Left, top, width and height.
FG_INLINE int4 fg_tile_place(int halo) {
    return (int4)(fg_global_pos() - fg_local_pos() - halo, FG_GROUP_W + 2 * halo, FG_GROUP_H + 2 * halo);
}

FG_INLINE void fg_fill_tile(local float4* tile, int4 place, FG_SOURCE pixels, fg_view view) {
    int2 own = fg_local_pos();
    for (uint first = 0; first < place.z * place.w; first += FG_GROUP_W * FG_GROUP_H) {
        const uint i = first + own.y * FG_GROUP_W + own.x;
        const float4 pixel = fg_fetch(pixels, view, place.xy + (int2)(i % place.z, i / place.z));
        if (i < place.z * place.w)
            tile[i] = pixel;
    }
}

FG_INLINE float4 fg_from_tile(local const float4* tile, int4 place, FG_SOURCE pixels, fg_view view, int2 p) {
    // What is near the work-item is in the tile in any case. Of this test a compiler can often see that it holds.
    const int halo = (place.z - FG_GROUP_W) / 2;
    const int right = (uint)p.x - (uint)get_global_id(0), down = (uint)p.y - (uint)get_global_id(1);
    const bool near_x = (uint)right + halo <= 2 * halo, near_y = (uint)down + halo <= 2 * halo;
    if ((near_x | ((uint)p.x - place.x < place.z)) & (near_y | ((uint)p.y - place.y < place.w)))
        return (tile + (fg_local_pos().y + halo + down) * place.z + fg_local_pos().x + halo)[right];
    return fg_fetch(pixels, view, p);
}

#define FG_TILE(f, halo)                                                                  \
    typedef char FG_TILE_PART(border_is_from_0, f)[(halo) >= 0 ? 1 : -1];                 \
    local float4 FG_TILE_PART(pixels, f)[(FG_GROUP_W + 2 * (halo)) * (FG_GROUP_H + 2 * (halo))]; \
    const int4 FG_TILE_PART(place, f) = fg_tile_place(halo);                              \
    fg_fill_tile(FG_TILE_PART(pixels, f), FG_TILE_PART(place, f), FG_ARG(f));             \
    barrier(CLK_LOCAL_MEM_FENCE)
#define fg_read_tile(f, p) fg_from_tile(FG_TILE_PART(pixels, f), FG_TILE_PART(place, f), FG_ARG(f), p)
#else
#define FG_TILE(f, halo) const int FG_TILE_PART(place, f) = (halo)
#define fg_read_tile(f, p) ((void)FG_TILE_PART(place, f), fg_fetch(FG_ARG(f), p))
#endif
