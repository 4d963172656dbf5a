/* framegate
id = "org.example.fields"
description = "The other field's row is taken for granted."
*/
FG_PIXEL(blend) {
    int other = frame.field == FG_PROGRESSIVE ? pos.y : pos.y ^ 1;
    return 0.5f * (fg_read(source, pos) + fg_read(source, (int2)(pos.x, other)));
}
