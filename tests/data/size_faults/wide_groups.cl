/* framegate
id = "org.example.wide_groups"
description = "The launch is rounded up to 256 columns, and the store is unguarded."
pass.copy.group = [256, 1]
*/
FG_KERNEL(copy) { fg_write(output, pos, fg_read_clamped(source, pos)); }
