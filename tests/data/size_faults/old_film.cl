/* framegate
id = "org.example.old_film"
description = "A length in pixels becomes 0 in a proxy, and is then a modulus."
param = [{ name = "grain", type = "int", default = 8, range = [1, 50], unit = "pixels" }]
*/
FG_COLOR(scratch) { return pos.x % grain == 0 ? 0.5f * color : color; }
