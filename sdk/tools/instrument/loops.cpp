// Budgets for loops. A counter is reset by a prefix, `if (n = 0, 0) {} else`, which needs no closing brace.
#include "function_rewriter.hpp"

namespace framegate::instrument {
namespace {

constexpr std::int64_t max_stride = 1 << 20;

/// The variable that a store to this place changes, or null if it goes through a pointer.
const VarDecl* stored_variable(const Expr* place) {
    while (true) {
        place = place->IgnoreParenImpCasts();
        if (const auto* member = dyn_cast<MemberExpr>(place))
            place = member->getBase();
        else if (const auto* swizzle = dyn_cast<ExtVectorElementExpr>(place))
            place = swizzle->getBase();
        else if (const auto* element = dyn_cast<ArraySubscriptExpr>(place))
            place = element->getBase();
        else
            return variable_of(place);
    }
}

/// Whether the loop's body leaves the variable as it is, and nothing else can reach it.
bool is_steady(const VarDecl* variable, const ForStmt& loop, const FunctionDecl& function) {
    const auto stores = [&](const Stmt& node) {
        const auto* unary = dyn_cast<UnaryOperator>(&node);
        const auto* binary = dyn_cast<BinaryOperator>(&node);
        return (unary != nullptr && unary->isIncrementDecrementOp() &&
                stored_variable(unary->getSubExpr()) == variable) ||
               (binary != nullptr && binary->isAssignmentOp() &&
                stored_variable(binary->getLHS()) == variable);
    };
    const auto exposes = [&](const Stmt& node) {
        const auto* unary = dyn_cast<UnaryOperator>(&node);
        const auto* cast = dyn_cast<CastExpr>(&node);
        return (unary != nullptr && unary->getOpcode() == UO_AddrOf &&
                stored_variable(unary->getSubExpr()) == variable) ||
               (cast != nullptr && cast->getCastKind() == CK_ArrayToPointerDecay &&
                stored_variable(cast->getSubExpr()) == variable);
    };
    return !is_local(variable->getType()) && !variable->getType()->isPointerType() &&
           !any_inside(loop.getBody(), stores) && !any_inside(function.getBody(), exposes);
}

/// `for (int i = A; i < B; i += C)`, where B stays as it is and nothing leaves the loop early.
struct Counted {
    const VarDecl* variable;
    const BinaryOperator* test;
    std::int64_t stride;
};

std::int64_t stride_of(const Program& program, const Expr* advance, const VarDecl* variable) {
    if (const auto* unary = dyn_cast_or_null<UnaryOperator>(advance))
        return unary->isIncrementOp() && variable_of(unary->getSubExpr()) == variable ? 1 : 0;
    const auto* binary = dyn_cast_or_null<BinaryOperator>(advance);
    return binary != nullptr && binary->getOpcode() == BO_AddAssign &&
                   variable_of(binary->getLHS()) == variable
               ? program.constant(*binary->getRHS()).value_or(0)
               : 0;
}

std::optional<Counted> as_counted(const Program& program, const Stmt& node, const FunctionDecl& function) {
    const auto* loop = dyn_cast<ForStmt>(&node);
    const auto* start = loop != nullptr ? dyn_cast_or_null<DeclStmt>(loop->getInit()) : nullptr;
    const auto* variable =
        start != nullptr && start->isSingleDecl() ? dyn_cast<VarDecl>(start->getSingleDecl()) : nullptr;
    if (variable == nullptr || !variable->hasInit() || isa<InitListExpr>(variable->getInit()) ||
        !variable->getType()->isIntegerType() || program.size_of(variable->getType()) != 4)
        return std::nullopt;
    const auto* test = dyn_cast_or_null<BinaryOperator>(loop->getCond());
    const std::int64_t stride = stride_of(program, loop->getInc(), variable);
    if (test == nullptr || (test->getOpcode() != BO_LT && test->getOpcode() != BO_LE) ||
        variable_of(test->getLHS()) != variable || stride < 1 || stride > max_stride ||
        !program.ast.hasSameUnqualifiedType(
            test->getLHS()->getType().getCanonicalType(),
            program.ast.removeAddrSpaceQualType(variable->getType().getCanonicalType())) ||
        !is_steady(variable, *loop, function))
        return std::nullopt;
    const bool bound_varies = any_inside(test->getRHS(), [&](const Stmt& part) {
        const VarDecl* used = isa<DeclRefExpr>(part) ? variable_of(&cast<Expr>(part)) : nullptr;
        const auto* binary = dyn_cast<BinaryOperator>(&part);
        const bool plain =
            isa<DeclRefExpr, IntegerLiteral, ParenExpr, CastExpr, MemberExpr, ExtVectorElementExpr>(part) ||
            (binary != nullptr && (binary->isAdditiveOp() || binary->getOpcode() == BO_Mul));
        return !plain || (used != nullptr && (used == variable || !is_steady(used, *loop, function)));
    });
    const bool leaves = any_inside(loop->getBody(), [](const Stmt& part) {
        return isa<BreakStmt, ReturnStmt, GotoStmt, LabelStmt, SwitchCase>(part);
    });
    return (bound_varies && !program.constant(*test->getRHS())) || leaves
               ? std::nullopt
               : std::optional(Counted{variable, test, stride});
}

} // namespace

std::string FunctionRewriter::step(const Stmt& loop, const std::string& counter, bool barrier) {
    return fmt::format("{}(fgi, {}, ++{})", barrier ? "fgi_barrier_step" : "fgi_step", site(loop, "loop"),
                       counter);
}

void FunctionRewriter::budget_loop(const Stmt& loop, const Expr* condition) {
    if (program_.trusted(loop.getBeginLoc()))
        return;
    const std::string counter = fresh("step");
    variables_ += fmt::format("uint {} = 0; ", counter);
    // Checked once, such a loop can still be unrolled. But a driver that limits steps counts those of every
    // loop.
    if (const auto counted = program_.options.step_limit == 0 && !program_.has_barrier(&loop)
                                 ? as_counted(program_, loop, function_)
                                 : std::nullopt) {
        const Expr& first = *counted->variable->getInit();
        const bool is_signed = counted->variable->getType()->isSignedIntegerType();
        replace(first, fmt::format("({{ {0} fgi_first = ({1}); {2} = fgi_steps(fgi, {3}, fgi_first, "
                                   "(long)({0})({4}) + {5:d}, {6}, {7}); fgi_first; }})",
                                   is_signed ? "int" : "uint", text(first), counter, site(loop, "loop"),
                                   text(*counted->test->getRHS()), counted->test->getOpcode() == BO_LE,
                                   counted->stride, is_signed ? "INT_MAX" : "UINT_MAX"));
        return replace(*condition, fmt::format("{} && {}", counter, text(*condition)));
    }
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
