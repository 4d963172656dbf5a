/* framegate
id = "org.example.odd_corner"
description = "Correct: a pass writes one pixel, infinite in a channel that nobody uses, and the result is the poison's own grey."
*/
FG_KERNEL(corner) {
    if (pos.x == 0 && pos.y == 0)
        fg_write(output, pos, (float4)(as_float(0x35353535), INFINITY, 0.0f, 1.0f));
}

FG_KERNEL(flood) {
    if (fg_inside(output, pos))
        fg_write(output, pos, (float4)(fg_read(corner, (int2)(0)).x));
}
