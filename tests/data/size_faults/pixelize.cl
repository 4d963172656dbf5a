/* framegate
id = "org.example.pixelize"
description = "A block's corner is further away than the reach says, which a window's origin shows."
pass.blocks.reach = 4
*/
FG_PIXEL(blocks) { return fg_read(source, pos / 8 * 8); }
