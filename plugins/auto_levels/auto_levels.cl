/* framegate
id = "org.framegate.auto_levels"
name = "Auto levels"
category = "Framegate/Color"
description = "Stretches each frame so that its darkest and brightest parts become black and white."

[[param]]
name = "clip"
label = "Clip"
description = "The share of the picture that may go beyond black, and beyond white."
type = "float"
default = 0.005
range = [0, 0.25]

[[param]]
name = "channels"
label = "Channels"
description = "Stretching them apart also takes out a colour cast."
type = "choice"
options = ["together", "apart"]

[[param]]
name = "amount"
label = "Amount"
type = "float"
default = 1
range = [0, 1]

# For each channel: BINS counts, and then their sums in PARTS equal parts.
[[buffer]]
name = "counts"
type = "uint"
count = 3168

# Black, and then the gain.
[[buffer]]
name = "levels"
type = "float4"
count = 2

[pass.tally]
each = [4, 16]
group = [32, 4]
output = false

[pass.measure]
each = "frame"
output = false
*/
#define BINS 1024
#define TOP 1020 // Four bins to an 8-bit code, which so falls in the middle of one.
#define PARTS 32
#define PART (BINS / PARTS)
#define CHANNEL (BINS + PARTS)
#define ITEMS (FG_GROUP_W * FG_GROUP_H)

#if FG_LOCAL_MEMORY
// A group counts by itself first. Shuffled so, the bins of 8-bit codes are spread over all banks.
#define OWN(channel, bin) own[(channel) * BINS + (((bin) ^ ((bin) >> 5 & 3)) & (BINS - 1))]
#define COUNT(channel, bin) atomic_inc(&OWN(channel, bin))
#else
#define COUNT(channel, bin) \
    (atomic_inc(&counts[(channel) * CHANNEL + (bin)]), atomic_inc(&counts[(channel) * CHANNEL + BINS + (bin) / PART]))
#endif

#define TALLY(c, p)                                                              \
    if (c.w > 0.0f && fg_inside(source, p)) {                                    \
        int3 bin = convert_int3(fmin(fmax(c.xyz, 0.0f), 1.0f) * TOP + 0.5f);     \
        COUNT(0, bin.x), COUNT(1, bin.y), COUNT(2, bin.z);                       \
    }

FG_KERNEL(tally) {
#if FG_LOCAL_MEMORY
    local uint own[3 * BINS];
    int item = local_pos.y * FG_GROUP_W + local_pos.x;
    for (int i = 0; i < 3 * BINS; i += ITEMS)
        own[i + item] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
    // Four pixels a group's width apart, whose loads are in flight together.
    int2 apart = (int2)(FG_GROUP_W, 0);
    for (int row = 0; row < 16; ++row) {
        int2 p = (int2)(pos.x - 3 * local_pos.x, pos.y + row);
        float4 a = fg_read_clamped(source, p), b = fg_read_clamped(source, p + apart);
        float4 c = fg_read_clamped(source, p + 2 * apart), d = fg_read_clamped(source, p + 3 * apart);
        TALLY(a, p) TALLY(b, p + apart) TALLY(c, p + 2 * apart) TALLY(d, p + 3 * apart)
    }
#if FG_LOCAL_MEMORY
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int channel = 0; channel < 3; ++channel)
        for (int first = 0; first < BINS; first += ITEMS)
            if (OWN(channel, first + item) != 0)
                atomic_add(&counts[channel * CHANNEL + first + item], OWN(channel, first + item));
    if (local_pos.y < 3) {
        uint sum = 0;
        for (int i = 0; i < PART; ++i)
            sum += own[(item * PART + ((item + i) & (PART - 1))) % (3 * BINS)];
        atomic_add(&counts[local_pos.y * CHANNEL + BINS + local_pos.x], sum);
    }
#endif
}

// A count of each channel.
uint3 counted(FG_BUFFER(uint, counts), int3 at) {
    at = clamp(at, 0, CHANNEL - 1);
    return (uint3)(fg_load(counts, at.x), fg_load(counts, CHANNEL + at.y), fg_load(counts, 2 * CHANNEL + at.z));
}

// For each channel, the first bin from `end` that cannot be spared with all before it. True is -1.
int3 first_kept(FG_BUFFER(uint, counts), int end, uint spared) {
    uint3 sum = 0, passed = 0;
    int3 part = 0;
    for (int i = 0; i < PARTS - 1; ++i) {
        sum += counted(FG_ARG(counts), BINS + (i ^ end / PART));
        passed = sum <= spared ? sum : passed;
        part -= sum <= spared;
    }
    int3 bin = part * PART;
    for (int i = 0; i < PART - 1; ++i) {
        passed += counted(FG_ARG(counts), (part * PART + i) ^ end);
        bin -= passed <= spared;
    }
    return bin ^ end;
}

FG_KERNEL(measure) {
    uint total = 0;
    for (int i = 0; i < PARTS; ++i)
        total += fg_load(counts, BINS + i);
    uint spared = (uint)(clip * total);
    int3 black = first_kept(FG_ARG(counts), 0, spared), white = first_kept(FG_ARG(counts), BINS - 1, spared);
    if (channels == 0) {
        black = min(min(black.x, black.y), black.z);
        white = max(max(white.x, white.y), white.z);
    }
    // A channel with one level has nothing to stretch.
    fg_store(levels, 0, (float4)(white > black ? convert_float3(black) / TOP : 0.0f, 0.0f));
    fg_store(levels, 1, (float4)(white > black ? TOP / convert_float3(max(white - black, 1)) : 1.0f, 0.0f));
}

FG_COLOR(stretch) {
    return (float4)(mix(color.xyz, (color.xyz - fg_load(levels, 0).xyz) * fg_load(levels, 1).xyz, amount), color.w);
}
