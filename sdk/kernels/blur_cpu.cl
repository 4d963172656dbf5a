// The body of a kernel that blurs both axes, on a CPU. A work-item goes down a strip of FG_BLOCK_W pixels, and
// keeps the rows that it has blurred across in a ring, which stays in the core's cache. A float16 is four pixels.
// FG_TAP(p) reads the frame; FG_FINISH(p, c) runs the fused passes and stores.
#define FG_QUADS (FG_BLOCK_W / 4)
#define FG_TAPS (2 * FG_MOST_RADIUS + 1)

const int2 radius = convert_int2(FG_RADIUS);
const int left = fg_region.x + fg_global_pos().x * FG_BLOCK_W, top = fg_region.y + fg_row() * FG_BLOCK_H;
const int width = min(FG_BLOCK_W, fg_region.z + 1 - left), height = min(FG_BLOCK_H, fg_region.w + 1 - top);
const int quads = (width + 15) / 16 * 4; // Four sums at a time keep the adders busy.
const int taps = 2 * radius.y + 1;

float across[FG_MOST_RADIUS + 1], down[FG_MOST_RADIUS + 1];
for (int d = 0; d <= max(radius.x, radius.y); ++d) {
    across[d] = exp2(FG_BELL.x * (d * d) + FG_BELL.y);
    down[d] = exp2(FG_BELL.z * (d * d) + FG_BELL.w);
}

typedef float16 __attribute__((aligned(16))) fg_quad;
float4 line[FG_BLOCK_W + 2 * FG_MOST_RADIUS] __attribute__((aligned(64)));
float16 ring[FG_TAPS][FG_QUADS + 1]; // One spare, or all rows would want the same few lines of the cache.

// `at(d, q)` is quad q, d taps from the centre.
#define FG_CONVOLVE(at, radius, weights, result)                           \
    for (int q = 0; q < quads; q += 4) {                                   \
        float16 sums[4];                                                   \
        _Pragma("unroll") for (int i = 0; i < 4; ++i)                      \
            sums[i] = weights[0] * at(0, q + i);                           \
        for (int d = 1; d <= (radius); ++d)                                \
            _Pragma("unroll") for (int i = 0; i < 4; ++i)                  \
                sums[i] += weights[d] * (at(-d, q + i) + at(d, q + i));    \
        _Pragma("unroll") for (int i = 0; i < 4; ++i)                      \
            (result)[q + i] = sums[i];                                     \
    }

for (int row = 0; row < height + taps - 1; ++row) {
    for (int i = 0; i < 4 * quads + 2 * radius.x; ++i)
        line[i] = FG_TAP((int2)(left - radius.x + i, top - radius.y + row));
#define FG_ACROSS(d, q) (((const fg_quad*)(line + radius.x + (d)))[q])
    FG_CONVOLVE(FG_ACROSS, radius.x, across, ring[row % taps])
    if (row + 1 < taps)
        continue;

    const float16* window[FG_TAPS];
    for (int i = 0, slot = (row + 1) % taps; i < taps; ++i, slot = slot + 1 < taps ? slot + 1 : 0)
        window[i] = ring[slot];
#define FG_DOWN(d, q) window[radius.y + (d)][q]
    FG_CONVOLVE(FG_DOWN, radius.y, down, (fg_quad*)line)
    for (int i = 0; i < width; ++i)
        FG_FINISH((int2)(left + i, top + row + 1 - taps), line[i])
}
