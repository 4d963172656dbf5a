/* framegate
id = "org.framegate.unchanged"
*/
FG_COLOR(convert) { return color; }
