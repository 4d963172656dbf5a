/* framegate
id = "org.example.gains"
param = [{ name = "gain", type = "float", default = 0.5, range = [0, 1] }]
table = [{ name = "columns", type = "float" }]
*/
FG_COLOR(scale) { return color * fg_load(columns, min(pos.x, fg_count(columns) - 1)); }
