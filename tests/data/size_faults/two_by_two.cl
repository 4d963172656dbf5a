/* framegate
id = "org.example.two_by_two"
description = "Each work-item writes two by two, and half of them are let through, rounded up."
*/
FG_KERNEL(spread) {
    if (!fg_inside(source, 2 * pos))
        return;
    for (int i = 0; i < 4; ++i)
        fg_write(output, 2 * pos + (int2)(i & 1, i >> 1), fg_read(source, 2 * pos));
}
