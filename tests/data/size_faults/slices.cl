/* framegate
id = "org.example.slices"
description = "Slices are rounded up, and the last ones run past the frame."
pass.copy.group = [16, 1]
*/
FG_KERNEL(copy) {
    int rows = (frame.size.y + 7) / 8;
    if (pos.y >= 8 || pos.x >= frame.size.x)
        return;
    for (int y = pos.y * rows; y < (pos.y + 1) * rows; ++y)
        fg_write(output, (int2)(pos.x, y), fg_read_clamped(source, (int2)(pos.x, y)));
}
