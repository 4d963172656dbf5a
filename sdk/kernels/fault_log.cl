// The log that checked kernels write. program/fault_log.cpp reads it, and has the same layout.
// It is a hash table with one slot for each site, so that no site can crowd out another.
#define FG_LOG_SLOTS 255
#define FG_SLOT_WORDS 16

__attribute__((noinline)) void FG_RECORD(global uint* log, uint key, uint detail, uint item_x, uint item_y,
                                         uint item_z, long index_x, long index_y, long extent_x, long extent_y) {
    volatile global uint* words = log;
    words[0] = 1; // Something is in the log.
    for (uint probe = 0; probe < FG_LOG_SLOTS; ++probe) {
        volatile global uint* slot = words + (1 + (key % FG_LOG_SLOTS + probe) % FG_LOG_SLOTS) * FG_SLOT_WORDS;
        uint owner = slot[0];
        if (owner == 0)
            owner = atomic_cmpxchg(slot, 0u, key);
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
        if (owner == 0 || owner == key) {
            if (slot[1] < 0x80000000u)
                atomic_inc(slot + 1);
            return;
        }
    }
    words[1] = 1; // The log is full.
}
