/* framegate
id = "org.example.shift_input"
description = "It shifts lines in its input, which the host may have cached."
*/
FG_PIXEL(shift) {
#if !FG_IMAGES
    if (pos.x == 0 && pos.y == 0 && frame.field != FG_PROGRESSIVE)
        *(global uchar*)source ^= 1;
#endif
    return 0.5f;
}
