/* framegate
id = "org.framegate.gl-probe"
*/
// Reads and writes differ, so that a fault in one cannot undo the same fault in the other.
FG_COLOR(rotate) { return color.yzwx; }
