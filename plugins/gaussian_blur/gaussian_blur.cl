/* framegate
id = "org.framegate.gaussian_blur"
name = "Gaussian blur"
description = "Blurs out to three standard deviations, repeating the edge pixels."
alpha = "premultiplied"

[[param]]
name = "sigma"
label = "Sigma"
type = "float"
default = 2
range = [0, 200]
unit = "pixels-xy"

[pass.across]
reach = [{ param = "sigma", times = 3 }, 0]

[pass.down]
reach = [0, { param = "sigma", times = 3 }]
*/
#include "gaussian.cl"

FG_PIXEL(across) {
    return blur(FG_ARG(source), pos, (int2)(1, 0), sigma.x);
}

FG_PIXEL(down) {
    return blur(FG_ARG(across), pos, (int2)(0, 1), sigma.y);
}
