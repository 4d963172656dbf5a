/* framegate
id = "org.example.steps"
param = [{ name = "times", type = "int", default = 3, range = [1, 4] }, { name = "step", type = "float", default = 0 }]
table = [{ name = "weights", type = "float" }]
*/
FG_COLOR(add) { return color + step * fg_load(weights, pos.x) * (float4)(1, 1, 1, 0); }
