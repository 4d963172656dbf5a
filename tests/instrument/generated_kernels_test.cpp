// Seeded kernels. The generator works out in C++, as it writes each line, what every work-item will touch.
#include "instrument/checked_program.hpp"

#include <random>

namespace test {
namespace {

constexpr int items = CheckedProgram::work_items;

class Generator {
public:
    struct Kernel {
        std::set<int> faulty_lines;
        std::vector<int> sums = std::vector<int>(items); ///< With bad reads giving 0 and bad writes dropped.
    };

    explicit Generator(unsigned seed) : random_(seed) {
        add_line("constant int table[12] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};");
        add_line("#define AT(p, i) (*((p) + (i)))");
    }
    [[nodiscard]] const std::string& source() const { return source_; }

    Kernel add_kernel(const std::string& name, bool careless) {
        Kernel kernel;
        add_line(fmt::format(
            "kernel void {}(global int* sums, global const int* in) {{ int id = get_global_id(0), sum = 0;",
            name));
        add_line(
            "int own[6] = {0, 1, 2, 3, 4, 5}; struct { int pad; int field[5]; } box = {7, {0, 1, 2, 3, 4}};");
        std::vector<std::vector<int>> own(items, {0, 1, 2, 3, 4, 5});
        for (int statement = 0; statement < 4; ++statement)
            add_access(kernel, own, careless && pick(3) == 0);
        add_line("sums[id] = sum; }");
        return kernel;
    }

private:
    int pick(int count) { return static_cast<int>(random_() % count); }
    void add_line(const std::string& line) {
        source_ += line + '\n';
        ++line_;
    }

    void add_access(Kernel& kernel, std::vector<std::vector<int>>& own, bool careless) {
        const std::array<std::tuple<std::string, std::string, int>, 4> memories{
            {{"in", "global const int", 16},
             {"table", "constant int", 12},
             {"own", "int", 6},
             {"box.field", "int", 5}}};
        const auto& [name, type, size] = memories.at(pick(4));
        const int span = 1 + pick(size - 1);
        const int stride = 1 + pick(5);
        const int steps = 1 + pick(2);
        const int shift = careless ? pick(size + 3) - 2 : pick(size - span - steps + 2);
        const int bias = pick(7) - 3;
        const int only = 1 + pick(3);
        const bool write = name == "own" && pick(2) == 0;
        const std::string index = fmt::format("id * {} % {} + k + {}", stride, span, shift);
        const std::array forms{fmt::format("{}[{}]", name, index), fmt::format("AT({}, {})", name, index),
                               fmt::format("p[{} - {}]", index, bias),
                               fmt::format("(id < 99 ? p : p + 1)[{} - {}]", index, bias),
                               fmt::format("*&(q = p - {})[{}]", bias, index)};
        const std::string& place = forms.at(pick(forms.size()));
        add_line(fmt::format(
            "{{ {0} *p = {1} + {2}, *q; for (int k = 0; k < {3}; ++k) if (id % {4} == 0) {5}; }}", type, name,
            bias, steps, only, write ? place + " += 10" : "sum = sum * 3 + " + place));
        for (int id = 0; id < items; id += only)
            for (int k = 0; k < steps; ++k) {
                const int at = id * stride % span + k + shift;
                const bool inside = at >= 0 && at < size;
                if (!inside)
                    kernel.faulty_lines.insert(line_);
                if (write && inside)
                    own[id][at] += 10;
                if (!write)
                    kernel.sums[id] = kernel.sums[id] * 3 + (!inside ? 0 : name == "own" ? own[id][at] : at);
            }
    }

    std::mt19937 random_;
    std::string source_;
    int line_ = 0;
};

TEST(GeneratedKernels, FaultWhereTheOracleSaysAndKeepTheirOutput) {
    Generator generator(2026);
    std::vector<Generator::Kernel> kernels(40);
    for (std::size_t i = 0; i < kernels.size(); ++i)
        kernels[i] = generator.add_kernel(fmt::format("k{}", i), i % 4 != 0);
    CheckedProgram program(generator.source(), Checks::bounds);
    int faulty = 0;
    for (std::size_t i = 0; i < kernels.size(); ++i) {
        const std::string name = fmt::format("k{}", i);
        const CheckedProgram::Run run = program.run(name);
        std::set<int> lines;
        for (const Fault& fault : run.faults)
            lines.insert(fault.line);
        EXPECT_EQ(lines, kernels[i].faulty_lines) << name;
        EXPECT_EQ(run.buffers[0], kernels[i].sums) << name;
        if (kernels[i].faulty_lines.empty())
            EXPECT_EQ(program.run(name, true).buffers, run.buffers) << name;
        else
            ++faulty;
    }
    EXPECT_THAT(faulty, testing::AllOf(testing::Ge(10), testing::Le(30)));
}

} // namespace
} // namespace test
