// The stock effects in double precision, from their definitions. Pictures have straight alpha.
#pragma once

#include "support/picture.hpp"

#include <framegate/parameter.hpp>

namespace test::reference {

Picture vignette(const Picture& in, double amount = 0.5, Point center = {0.5, 0.5}, double roundness = 0,
                 double pixel_aspect = 1);
Picture color_grade(const Picture& in, Color lift, Color gamma, Color gain, double saturation);
Picture gaussian_blur(const Picture& in, double sigma_x, double sigma_y);
Picture dissolve(const Picture& from, const Picture& to, double progress);

} // namespace test::reference
