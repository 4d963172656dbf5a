#include <framegate/plugin.hpp>

#include <vector>

struct Steps {
    static void plan(framegate::Plan& plan) {
        plan.fill_table("weights", std::vector<float>(plan.frame().width, 1 / 255.0F));
        for (int i = 1; i <= plan.number("times"); ++i) {
            plan.set("step", i);
            plan.run("add");
        }
    }
};

FRAMEGATE_PLUGIN(Steps)
