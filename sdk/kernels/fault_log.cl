// The log that checked kernels write. program/fault_log.cpp reads it, and has the same layout.
// It is a hash table with one slot for each site, so that no site can crowd out another.
#define FG_LOG_SLOTS 255
#define FG_SLOT_WORDS 16

// Not a loop: llvmpipe counts a step against its limit even for a loop that no work-item enters.
#define FG_PROBE(offset)                                                                    \
    if (owner != 0 && owner != key) {                                                       \
        slot = words + (1 + (key % FG_LOG_SLOTS + (offset)) % FG_LOG_SLOTS) * FG_SLOT_WORDS; \
        owner = slot[0];                                                                    \
        if (owner == 0)                                                                     \
            owner = atomic_cmpxchg(slot, 0u, key);                                          \
    }

__attribute__((noinline)) void FG_RECORD(global uint* log, uint key, uint detail, uint item_x, uint item_y,
                                         uint item_z, long index_x, long index_y, long extent_x, long extent_y) {
    volatile global uint* words = log;
    volatile global uint* slot = words;
    uint owner = key ^ 0x40000000u;
    words[0] = 1; // Something is in the log.
    FG_PROBE(0) FG_PROBE(67) FG_PROBE(131) FG_PROBE(199)
    if (owner == 0) {
        slot[2] = detail;
        slot[3] = item_x;
        slot[4] = item_y;
        slot[5] = item_z;
        volatile global long* wide = (volatile global long*)(slot + 8);
        wide[0] = index_x;
        wide[1] = index_y;
        wide[2] = extent_x;
        wide[3] = extent_y;
    }
    if (owner != 0 && owner != key)
        words[1] = 1; // There was no room.
    else if (slot[1] < 0x80000000u)
        atomic_inc(slot + 1);
}
#undef FG_PROBE
