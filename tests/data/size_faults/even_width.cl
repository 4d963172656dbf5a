/* framegate
id = "org.example.even_width"
description = "The width is rounded down to even, as for 4:2:2."
*/
FG_KERNEL(pairs) {
    if (pos.x < frame.size.x / 2 * 2 && pos.y < frame.size.y)
        fg_write(output, pos, fg_read(source, pos));
}

FG_COLOR(highlights) { return fmax(color - 0.9f, 0.0f); }
