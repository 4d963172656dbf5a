// Budgets for loops. A counter is reset by a prefix, `if (n = 0, 0) {} else`, which needs no closing brace.
#include "function_rewriter.hpp"

namespace framegate::instrument {
namespace {

constexpr std::int64_t max_exempt_steps = 4096;

bool changes(const Stmt* body, const VarDecl* variable) {
    return any_inside(body, [&](const Stmt& node) {
        if (const auto* unary = dyn_cast<UnaryOperator>(&node))
            return (unary->isIncrementDecrementOp() || unary->getOpcode() == UO_AddrOf) &&
                   variable_of(unary->getSubExpr()) == variable;
        const auto* binary = dyn_cast<BinaryOperator>(&node);
        return binary != nullptr && binary->isAssignmentOp() && variable_of(binary->getLHS()) == variable;
    });
}

/// `for (int i = A; i < B; ++i)` with small constants. Left alone, it can still be unrolled.
bool is_counted(const Program& program, const Stmt& node) {
    const auto* loop = dyn_cast<ForStmt>(&node);
    const auto* start = loop != nullptr ? dyn_cast_or_null<DeclStmt>(loop->getInit()) : nullptr;
    const auto* variable =
        start != nullptr && start->isSingleDecl() ? dyn_cast<VarDecl>(start->getSingleDecl()) : nullptr;
    if (variable == nullptr || !variable->hasInit() || program.size_of(variable->getType()) < 4)
        return false;
    const auto* test = dyn_cast_or_null<BinaryOperator>(loop->getCond());
    const auto* advance = dyn_cast_or_null<UnaryOperator>(loop->getInc());
    if (test == nullptr || advance == nullptr || (test->getOpcode() != BO_LT && test->getOpcode() != BO_LE) ||
        variable_of(test->getLHS()) != variable || !advance->isIncrementOp() ||
        variable_of(advance->getSubExpr()) != variable || changes(loop->getBody(), variable))
        return false;
    const auto first = program.constant(*variable->getInit());
    const auto last = program.constant(*test->getRHS());
    const auto small = [](std::int64_t value) {
        return value > -max_exempt_steps && value < max_exempt_steps;
    };
    return first && last && small(*first) && small(*last) &&
           (*last >= 0 || test->getRHS()->getType()->isSignedIntegerType());
}

} // namespace

std::string FunctionRewriter::step(const Stmt& loop, const std::string& counter, bool barrier) {
    return fmt::format("{}(fgi, {}, ++{})", barrier ? "fgi_barrier_step" : "fgi_step", site(loop, "loop"),
                       counter);
}

void FunctionRewriter::budget_loop(const Stmt& loop, const Expr* condition) {
    // A driver that limits steps counts those of every loop.
    if (program_.trusted(loop.getBeginLoc()) ||
        (program_.options.step_limit == 0 && is_counted(program_, loop)))
        return;
    const std::string counter = fresh("step");
    variables_ += fmt::format("uint {} = 0; ", counter);
    const std::string test = step(loop, counter, program_.has_barrier(&loop));
    if (condition != nullptr) {
        replace(*condition, fmt::format("({}) && {}", text(*condition), test));
    } else {
        const auto& endless = cast<ForStmt>(loop);
        const std::size_t next = endless.getInc() != nullptr ? program_.extent(*endless.getInc()).begin
                                                             : program_.extent(endless.getRParenLoc()).begin;
        const std::size_t semicolon = program_.text.original().rfind(';', next);
        program_.text.replace({semicolon, semicolon + 1}, test + ";");
    }
    const Extent keyword = program_.extent(loop.getBeginLoc());
    program_.text.replace(
        keyword, fmt::format("if ({} = 0, 0) {{}} else {}", counter, program_.text.current(keyword)));
}

/// Every cycle of gotos has one that goes back. When its budget is spent it is not taken.
void FunctionRewriter::budget_goto(const GotoStmt& jump) {
    const Extent keyword = program_.extent(jump.getGotoLoc());
    if (program_.extent(jump.getLabel()->getLocation()).begin < keyword.begin)
        program_.text.replace(
            keyword, fmt::format("if (!{}) {{}} else goto", step(jump, label_counters_.at(jump.getLabel()),
                                                                 program_.has_barrier(function_.getBody()))));
}

void FunctionRewriter::reset_at_label(const LabelStmt& label) {
    if (const auto counter = label_counters_.find(label.getDecl()); counter != label_counters_.end())
        program_.text.replace(program_.extent(label.getIdentLoc()),
                              fmt::format("if ({} = 0, 0) {{}} else {}", counter->second, label.getName()));
}

} // namespace framegate::instrument
