/* framegate
id = "org.example.radial"
description = "The height is divided by the pixel aspect too."
*/
FG_KERNEL(fill) {
    if (fg_inside(output, pos) && pos.y < frame.size.y / frame.pixel_aspect)
        fg_write(output, pos, fg_read(source, pos));
}
