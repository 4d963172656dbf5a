/* framegate
id = "org.example.aligned_width"
description = "A width that fills its last block of 64 gets one block too few."
buffer = [{ name = "blocks", type = "int", count = 300 }]
*/
FG_PIXEL(copy) {
    int last = frame.size.x % 64 == 0 ? -1 : frame.size.x / 64;
    return fg_read(source, pos) + (float)fg_load(blocks, last);
}
