// The host side of the effect. It runs before each frame, and never calls OpenCL.
#include <framegate/plugin.hpp>

#include <cmath>
#include <vector>

namespace {

class ToneCurve {
public:
    void plan(framegate::Plan& plan) {
        const double contrast = plan.number("contrast");
        if (contrast == contrast_)
            return; // The table keeps what it was last filled with.
        std::vector<float> curve;
        for (int i = 0; i <= 1024; ++i) {
            const double x = i / 1024.0;
            curve.push_back(static_cast<float>(std::pow(x, contrast) /
                                               (std::pow(x, contrast) + std::pow(1 - x, contrast))));
        }
        plan.fill_table("curve", curve);
        contrast_ = contrast;
    }

private:
    double contrast_ = 0;
};

} // namespace

FRAMEGATE_PLUGIN(ToneCurve)
