/* framegate
id = "org.example.repeater"
param = [
    { name = "times", type = "int", default = 1 },
    { name = "gains", type = "file" },
    { name = "turn", type = "int" },
]
table = [{ name = "gain", type = "float" }]
pass.shift.reach = 1
*/
#include "parts/shift.cl"

FG_PIXEL(shift) { return from_left(FG_ARG(fg_previous), pos); }

FG_COLOR(scale) { return color * fg_load(gain, turn); }
