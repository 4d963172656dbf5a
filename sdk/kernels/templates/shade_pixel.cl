// For the bodies that store YUV: takes a pixel through the stage's passes. `fg_made` is what a blur made of it.
#define FG_SHADE(fg_at, fg_made, fg_into) {                            \
    const int2 fg_pos0 = fg_at;                                        \
    @LOADS@ @PASSES@                                                   \
    fg_into = fg_convert_alpha(@RESULT@, FG_OUTPUT_CONVERSION);        \
}
