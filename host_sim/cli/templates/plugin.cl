/* framegate
id = "org.example.@NAME@"
description = "Applies a tone curve that the plugin works out on the host."

[[param]]
name = "contrast"
type = "float"
default = 1.5
range = [0.2, 5]

[[table]]
name = "curve"
type = "float"
*/
float look_up(FG_BUFFER(const float, table), float value) {
    float at = clamp(value, 0.0f, 1.0f) * (fg_count(table) - 1);
    int below = min((int)at, fg_count(table) - 2);
    return mix(fg_load(table, below), fg_load(table, below + 1), at - below);
}

FG_COLOR(apply) {
    return (float4)(look_up(FG_ARG(curve), color.x), look_up(FG_ARG(curve), color.y),
                    look_up(FG_ARG(curve), color.z), color.w);
}
