// For blur_gpu.cl and filter_gpu.cl: takes the pixel that they made through the passes that follow, and stores it.
#define FG_FINISH(fg_at, fg_made) {                                    \
    const int2 fg_pos0 = fg_at;                                        \
    @LOADS@ @PASSES@ @STORE@                                           \
}
