// Shifts and scales a varying number of times, by gains that it reads from a file.
#include <framegate/plugin.hpp>

#include <fstream>
#include <vector>

namespace {

struct Repeater {
    static void plan(framegate::Plan& plan) {
        std::ifstream file(plan.file("gains"));
        if (!file)
            throw std::runtime_error("cannot open the gains");
        plan.fill_table("gain", std::vector<float>(std::istream_iterator<float>(file), {}));
        if (plan.number("times") < 0)
            plan.run("shfit");
        for (int turn = 0; turn < plan.number("times"); ++turn) {
            plan.set("turn", turn);
            plan.run("shift");
            plan.run("scale");
        }
    }
};

} // namespace

FRAMEGATE_PLUGIN(Repeater)
