// The walk over a function's body, and what goes at its top.
#include "function_rewriter.hpp"

namespace framegate::instrument {
namespace {

bool calls_kernel(const Program& program, const FunctionDecl& function) {
    return program.calls(function.getBody(), [](const CallExpr& call) {
        return call.getDirectCallee() != nullptr && is_kernel(*call.getDirectCallee());
    });
}

bool has_local_memory(const FunctionDecl& kernel) {
    const auto points_to_local = [](const ParmVarDecl* parameter) {
        return parameter->getType()->isPointerType() && is_local(parameter->getType()->getPointeeType());
    };
    const auto declares_local = [](const Decl* declared) {
        return isa<VarDecl>(declared) && is_local(cast<VarDecl>(declared)->getType());
    };
    return std::any_of(kernel.param_begin(), kernel.param_end(), points_to_local) ||
           std::any_of(kernel.decls_begin(), kernel.decls_end(), declares_local);
}

/// Whether a barrier can be reached again and again.
bool has_barrier_loop(const Program& program, const FunctionDecl& kernel) {
    const auto in_body = [&](const Stmt* body) {
        return any_inside(body, [&](const Stmt& node) {
            return isa<ForStmt, WhileStmt, DoStmt, GotoStmt>(node) &&
                   program.has_barrier(isa<GotoStmt>(node) ? body : &node);
        });
    };
    return in_body(kernel.getBody()) || program.calls(kernel.getBody(), [&](const CallExpr& call) {
        return program.rewritten(call.getDirectCallee()) && in_body(call.getDirectCallee()->getBody());
    });
}

std::string region(Program& program, QualType memory, const std::string& base, const std::string& size,
                   const std::string& name) {
    return fmt::format("fgi_region(fgi, {}, {}, {}, {}, {})", space_of(memory), is_local(memory), base, size,
                       program.object(name));
}

std::string region_of(Program& program, const VarDecl& variable) {
    const std::string name = variable.getNameAsString();
    return region(program, variable.getType(), "(size_t)&" + name,
                  std::to_string(program.size_of(variable.getType())), name);
}

} // namespace

bool is_local(QualType type) {
    return type.getAddressSpace() == LangAS::opencl_local;
}

bool is_spanned(QualType type) {
    // Nothing can be read through a pointer to a struct that is never defined.
    return type->isSamplerT() || (type->isPointerType() && !(type->getPointeeType()->isRecordType() &&
                                                             type->getPointeeType()->isIncompleteType()));
}

bool watches_races(const Program& program, const FunctionDecl& kernel) {
    return program.options.races && !program.trusted(kernel.getBody()->getEndLoc()) &&
           has_local_memory(kernel) && !calls_kernel(program, kernel);
}

std::string added_parameters(const Program& program, const FunctionDecl& function) {
    const bool kernel = is_kernel(function);
    std::string added = kernel ? "global uint* fgi_log, uint fgi_budget" : "fgi_context* fgi";
    if (kernel && watches_races(program, function))
        added += ", local uint* fgi_cells, uint fgi_cell_count";
    for (unsigned i = 0; i < function.getNumParams(); ++i)
        if (is_spanned(function.getParamDecl(i)->getType()))
            added += fmt::format(", {}{}", kernel ? "ulong2 fgi_about" : "fgi_span fgi_argument", i);
    return added;
}

std::string FunctionRewriter::kernel_prologue() {
    std::string text =
        "fgi_context fgi_own; fgi_context* fgi = &fgi_own; fgi_begin(fgi, fgi_log, fgi_budget); ";
    for (unsigned i = 0; i < function_.getNumParams(); ++i) {
        const ParmVarDecl& parameter = *function_.getParamDecl(i);
        if (!is_spanned(parameter.getType()))
            continue;
        const std::string name = parameter.getNameAsString();
        const std::string size = fmt::format("fgi_about{}.y", i);
        text += fmt::format("fgi_span fgi_argument{} = {}; ", i,
                            parameter.getType()->isSamplerT()
                                ? fmt::format("fgi_make(0, {}, 0)", size)
                                : region(program_, parameter.getType()->getPointeeType(),
                                         fmt::format("(size_t){} - fgi_about{}.x", name, i), size, name));
        ++regions_;
    }
    for (const VarDecl* table : program_.constants) {
        const auto hides = [&](const ParmVarDecl* parameter) {
            return parameter->getName() == table->getName();
        };
        const bool visible =
            program_.extent(table->getLocation()).begin < program_.extent(function_.getLocation()).begin &&
            std::none_of(function_.param_begin(), function_.param_end(), hides);
        if (visible) {
            text += fmt::format("if (FGI_REGIONS != 0) {}; ", region_of(program_, *table));
            ++regions_;
        }
    }
    if (has_barrier_loop(program_, function_))
        text += "local uint fgi_agreed; fgi_agree_on_budget(fgi, &fgi_agreed); ";
    if (watches_races(program_, function_))
        text += "fgi_watch(fgi, fgi_cells, fgi_cell_count); ";
    else if (program_.options.races && calls_kernel(program_, function_))
        leave_unchecked(*function_.getBody(), "races are not looked for in a kernel that calls a kernel");
    return text;
}

void FunctionRewriter::run() {
    const auto& body = cast<CompoundStmt>(*function_.getBody());
    any_inside(&body, [&](const Stmt& node) {
        if (const auto* unary = dyn_cast<UnaryOperator>(&node);
            unary != nullptr && unary->getOpcode() == UO_AddrOf)
            escaped_.insert(variable_of(unary->getSubExpr()));
        if (const auto* jump = dyn_cast<GotoStmt>(&node);
            jump != nullptr && program_.extent(jump->getLabel()->getLocation()).begin <
                                   program_.extent(jump->getGotoLoc()).begin)
            if (const auto [entry, added] = label_counters_.emplace(jump->getLabel(), fresh("step")); added)
                variables_ += fmt::format("uint {} = 0; ", entry->second);
        return false;
    });
    for (unsigned i = 0; i < function_.getNumParams(); ++i)
        spans_[function_.getParamDecl(i)] = fmt::format("fgi_argument{}", i);

    const std::string prologue = is_kernel(function_) ? kernel_prologue() : "";
    if (program_.trusted(body.getRBracLoc()))
        visit_untrusted_calls(&body);
    else
        visit_children(body);
    program_.text.replace(program_.extent(body.getLBracLoc()), "{ " + prologue + variables_);
    program_.most_regions = std::max(program_.most_regions, regions_);
}

void FunctionRewriter::visit_untrusted_calls(const Stmt* node) {
    if (const auto* call = dyn_cast_or_null<CallExpr>(node);
        call != nullptr && program_.rewritten(call->getDirectCallee()))
        visit_call(*call);
    else if (node != nullptr)
        for (const Stmt* child : node->children())
            visit_untrusted_calls(child);
}

void FunctionRewriter::visit_children(const Stmt& node) {
    for (const Stmt* child : node.children())
        visit(child);
}

void FunctionRewriter::visit(const Stmt* node) {
    if (node == nullptr)
        return;
    if (const auto* declarations = dyn_cast<DeclStmt>(node))
        return visit_declarations(*declarations);
    if (const auto* label = dyn_cast<SwitchCase>(node))
        return visit(label->getSubStmt());
    if (const auto* expression = dyn_cast<Expr>(node); expression != nullptr && visit_expression(*expression))
        return;
    visit_children(*node);

    if (const auto* counted = dyn_cast<ForStmt>(node))
        budget_loop(*node, counted->getCond());
    else if (const auto* tested_first = dyn_cast<WhileStmt>(node))
        budget_loop(*node, tested_first->getCond());
    else if (const auto* tested_last = dyn_cast<DoStmt>(node))
        budget_loop(*node, tested_last->getCond());
    else if (const auto* jump = dyn_cast<GotoStmt>(node))
        budget_goto(*jump);
    else if (const auto* label = dyn_cast<LabelStmt>(node))
        reset_at_label(*label);
    else if (const auto* exit = dyn_cast<ReturnStmt>(node);
             exit != nullptr && exit->getRetValue() != nullptr && is_spanned(function_.getReturnType()))
        capture(*exit->getRetValue(), function_.getReturnType(), "fgi->returned",
                origin(*exit->getRetValue()));
    else if (const auto* hinted = dyn_cast<AttributedStmt>(node);
             hinted != nullptr && isa<ForStmt, WhileStmt, DoStmt>(hinted->getSubStmt()))
        program_.text.replace({program_.extent(hinted->getBeginLoc()).begin,
                               program_.extent(hinted->getSubStmt()->getBeginLoc()).begin},
                              " ");
    else if (isa<AsmStmt>(node))
        leave_unchecked(*node, "inline assembly");
}

/// Returns whether the operands have been visited too. A place that nothing claims as an address or as the
/// target of a store is read, so no load can slip through, whatever stands around it.
bool FunctionRewriter::visit_expression(const Expr& node) {
    const auto* unary = dyn_cast<UnaryOperator>(&node);
    const auto* binary = dyn_cast<BinaryOperator>(&node);
    const auto* conversion = dyn_cast<ImplicitCastExpr>(&node);
    const auto* measure = dyn_cast<UnaryExprOrTypeTraitExpr>(&node);
    if (unary != nullptr && unary->getOpcode() == UO_AddrOf) {
        visit_operands(take_apart(*unary->getSubExpr()));
    } else if (conversion != nullptr && conversion->getCastKind() == CK_ArrayToPointerDecay) {
        visit_operands(take_apart(*conversion->getSubExpr()));
    } else if (measure != nullptr) {
        // Never evaluated, but a helper in it needs its arguments.
        if (!measure->isArgumentType() &&
            any_inside(measure->getArgumentExpr(), [](const Stmt& inner) { return isa<CallExpr>(inner); }))
            visit_operands(take_apart(*measure->getArgumentExpr()));
    } else if (unary != nullptr && unary->isIncrementDecrementOp()) {
        visit_write(node, *unary->getSubExpr(), nullptr);
    } else if (binary != nullptr) {
        visit(binary->isAssignmentOp() ? nullptr : binary->getLHS());
        visit(binary->getRHS());
        check_division(*binary);
        if (binary->isAssignmentOp())
            visit_write(node, *binary->getLHS(), binary->getRHS());
    } else if (const auto* call = dyn_cast<CallExpr>(&node)) {
        visit_call(*call);
    } else if (const auto* list = dyn_cast<InitListExpr>(&node);
               list != nullptr && list->getSyntacticForm() != nullptr) {
        std::set<const Stmt*> seen; // A range designator repeats one expression.
        for (const Stmt* item : list->children())
            visit(seen.insert(item).second ? item : nullptr);
    } else if (is_place(node)) {
        visit_read(node);
    } else {
        return false;
    }
    return true;
}

void FunctionRewriter::visit_declarations(const DeclStmt& statement) {
    std::string after;
    for (const Decl* declared : statement.decls()) {
        const auto* variable = dyn_cast<VarDecl>(declared);
        if (variable == nullptr || variable->getType()->isSamplerT())
            continue;
        if (is_local(variable->getType()) ||
            variable->getType().getAddressSpace() == LangAS::opencl_constant) {
            after += fmt::format(" {} = {};", span_of(*variable), region_of(program_, *variable));
            ++regions_;
        } else if (const Expr* value = variable->getInit()) {
            visit(value);
            if (const auto* braces = dyn_cast<InitListExpr>(value);
                braces != nullptr && tracked(variable) && braces->getNumInits() == 1)
                value = braces->getInit(0);
            if (tracked(variable))
                capture(*value, variable->getType(), span_of(*variable), origin(*value));
        }
    }
    if (!after.empty())
        program_.text.replace(program_.extent(statement.getEndLoc()), ";" + after);
}

void FunctionRewriter::check_division(const BinaryOperator& division) {
    const BinaryOperatorKind kind = division.getOpcode();
    const Expr& divisor = *division.getRHS();
    const QualType type = divisor.getType();
    if ((kind != BO_Div && kind != BO_Rem && kind != BO_DivAssign && kind != BO_RemAssign) ||
        !type->hasIntegerRepresentation() ||
        program_.constant(*divisor.IgnoreParenImpCasts()).value_or(0) != 0 ||
        program_.constant(divisor).value_or(0) != 0)
        return;
    const std::string name = fresh("divisor");
    const auto* vector = type->getAs<VectorType>();
    std::string zero = vector == nullptr ? name + " == 0" : "0";
    for (unsigned lane = 0; vector != nullptr && lane < vector->getNumElements(); ++lane)
        zero += fmt::format(" | ({}.s{:x} == 0)", name, lane);
    replace(divisor, fmt::format("({{ {0} = ({1}); if ({2}) {{ fgi_report(fgi, {5}, 0, 0, 0, 0, 0); {3} = "
                                 "{3} == ({4})(0) ? ({4})(1) : {3}; }} {3}; }})",
                                 program_.declare(type, name), text(divisor), zero, name,
                                 program_.declare(type, ""), site(division, "division")));
}

std::string FunctionRewriter::Guard::around(const Program& program, QualType type, const std::string& action,
                                            const std::string& otherwise) const {
    const std::string test = fmt::to_string(fmt::join(conditions, " && "));
    if (type->isVoidType())
        return fmt::format("({{ {}if ({}) {}; }})", declarations, test, action);
    const std::string zero = type->isRecordType() ? "{}" : fmt::format("({})(0)", program.declare(type, ""));
    return fmt::format("({{ {}{} = {}; if ({}) fgi_value = ({}); {}fgi_value; }})", declarations,
                       program.declare(type, "fgi_value"), zero, test, action,
                       otherwise.empty() ? "" : fmt::format("else fgi_value = ({}); ", otherwise));
}

std::string FunctionRewriter::hoist(Guard& guard, const Expr& expression, std::optional<QualType> type) {
    std::string name = fresh("t");
    guard.declarations += fmt::format(
        "{} = ({}); ", program_.declare(type.value_or(expression.getType()), name), text(expression));
    replace(expression, " " + name + " ");
    return name;
}

std::size_t FunctionRewriter::site(const Stmt& node, std::string kind, Use use, std::string object,
                                   std::size_t element_bytes) {
    const auto* division = dyn_cast<BinaryOperator>(&node);
    SourceNote note =
        program_.note(division != nullptr ? division->getOperatorLoc() : node.getBeginLoc(), function_);
    note.kind = std::move(kind);
    note.text = isa<Expr>(node) ? program_.quote(node) : "";
    note.object = std::move(object);
    note.write = use != Use::read;
    note.element_bytes = static_cast<int>(std::max<std::size_t>(element_bytes, 1));
    return program_.add_site(std::move(note));
}

void FunctionRewriter::leave_unchecked(const Stmt& node, const std::string& why) {
    SourceNote note = program_.note(node.getBeginLoc(), function_);
    note.text = why;
    program_.result.unchecked.push_back(std::move(note));
}

} // namespace framegate::instrument
