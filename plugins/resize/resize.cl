/* framegate
id = "org.framegate.resize"
name = "Resize"
category = "Framegate/Transform"
description = "Scales the picture to another size, with no aliasing when it shrinks."
alpha = "premultiplied"
scales = true
# 1 - min(ceil(x), 1) is 1 where x is 0, and otherwise 0.
size = ["min(width.x + (1 - min(ceil(width.x), 1)) * (height.y + (1 - min(ceil(height.y), 1)) * source.height) * source.width / source.height, 16384)",
        "min(height.y + (1 - min(ceil(height.y), 1)) * (width.x + (1 - min(ceil(width.x), 1)) * source.width) * source.height / source.width, 16384)"]

[[param]]
name = "width"
label = "Width"
description = "0 keeps the shape."
type = "float"
unit = "pixels-xy"
default = 0
range = [0, 16384]

[[param]]
name = "height"
label = "Height"
description = "0 keeps the shape."
type = "float"
unit = "pixels-xy"
default = 0
range = [0, 16384]

[[param]]
name = "filter"
label = "Filter"
type = "choice"
options = ["lanczos", "bicubic", "bilinear", "area", "nearest"]

[pass.scaled]
filter = "filter"
*/
FG_COLOR(scaled) {
    return color;
}
