// The walk over a function's body, and what goes at its top.
#include "function_rewriter.hpp"

#include <fmt/ranges.h>

namespace framegate::instrument {
namespace {

constexpr std::int64_t most_unwatched_steps = 2048;

/// A pragma on floating point must be the first thing in its block.
Extent with_pragmas(std::string_view text, Extent brace) {
    for (std::size_t next = text.find_first_not_of(" \t\n", brace.end);
         text.substr(next).starts_with("#pragma"); next = text.find_first_not_of(" \t\n", brace.end))
        brace.end = text.find('\n', next) + 1;
    return brace;
}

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

std::string region(Program& program, QualType memory, const std::string& base, const std::string& size,
                   const std::string& name, const std::string& traits = "0") {
    return fmt::format("fgi_region(fgi, {}, {}, {}, {}, {}, {})", space_of(memory), is_local(memory), base,
                       size, traits, program.object(name));
}

std::string region_of(Program& program, const VarDecl& variable) {
    const std::string name = variable.getNameAsString();
    return region(program, variable.getType(), "(size_t)&" + name,
                  std::to_string(program.size_of(variable.getType())), name);
}

} // namespace

SourceLocation opening_end(const FunctionDecl& pass) {
    if (!is_kernel(pass))
        return pass.getBody()->getBeginLoc();
    for (const Stmt* statement : pass.getBody()->children())
        if (const auto* declarations = dyn_cast<DeclStmt>(statement);
            declarations != nullptr && declarations->isSingleDecl())
            if (const auto* mark = dyn_cast<NamedDecl>(declarations->getSingleDecl());
                mark != nullptr && mark->getNameAsString() == body_mark)
                return declarations->getEndLoc();
    throw std::runtime_error(fmt::format("{} does not declare {}", pass.getNameAsString(), body_mark));
}

bool is_given(const Program& program, const FunctionDecl& function, const VarDecl& variable) {
    return isa<ParmVarDecl>(variable) ||
           (program.is_pass(function) &&
            program.extent(variable.getLocation()).begin < program.extent(opening_end(function)).end);
}

bool is_local(QualType type) {
    return type.getAddressSpace() == LangAS::opencl_local;
}

bool is_spanned(QualType type) {
    // Nothing can be read through a pointer to a struct that is never defined.
    return type->isSamplerT() || (type->isPointerType() && !(type->getPointeeType()->isRecordType() &&
                                                             type->getPointeeType()->isIncompleteType()));
}

bool watches_races(const Program& program, const FunctionDecl& kernel) {
    return program.options.races && has_local_memory(kernel) && !calls_kernel(program, kernel);
}

std::string added_parameters(const Program& program, const FunctionDecl& function) {
    const bool kernel = is_kernel(function);
    std::string added = kernel ? "global uint* fgi_log, uint fgi_budget" : "fgi_context* fgi";
    if (kernel && program.options.races)
        added += ", global ulong* fgi_table";
    if (kernel && watches_races(program, function))
        added += ", local uint4* fgi_cells, uint fgi_cell_count";
    for (unsigned i = 0; i < function.getNumParams(); ++i)
        if (is_spanned(function.getParamDecl(i)->getType()))
            added += fmt::format(", {}{}", kernel ? "ulong2 fgi_about" : "fgi_span fgi_argument", i);
    return kernel ? added : added + mark_parameters(program, function);
}

bool FunctionRewriter::has_watched_barrier_loop() const {
    const auto in_body = [&](const Stmt* body) {
        return any_inside(body, [&](const Stmt& node) {
            if (!isa<ForStmt, WhileStmt, DoStmt>(node))
                return isa<GotoStmt>(node) && program_.has_barrier(body);
            return proofs_.plan(node).barrier && proofs_.plan(node).kind != LoopPlan::Kind::brief;
        });
    };
    return in_body(function_.getBody()) || program_.calls(function_.getBody(), [&](const CallExpr& call) {
        return program_.rewritten(call.getDirectCallee()) && in_body(call.getDirectCallee()->getBody());
    });
}

/// Of a kernel or a pass. A pass that is no kernel is given its context.
std::string FunctionRewriter::entry_prologue() {
    std::string text = is_kernel(function_)
                           ? fmt::format("FGI_BEGIN({:d}); ", program_.has_barrier(function_.getBody()))
                           : "fgi_forget_regions(fgi); ";
    for (unsigned i = 0; i < function_.getNumParams(); ++i) {
        const ParmVarDecl& parameter = *function_.getParamDecl(i);
        if (!is_spanned(parameter.getType()))
            continue;
        const std::string name = parameter.getNameAsString();
        const bool pass = program_.is_pass(function_);
        const std::string size =
            pass ? fmt::format("FGI_BYTES_OF({})", name) : fmt::format("FGI_SIZE_IN(fgi_about{}.y)", i);
        const std::string traits = !pass ? fmt::format("FGI_TRAITS_IN(fgi_about{}.y)", i)
                                   : may_write(function_, parameter) ? "1 << FGI_WRITTEN"
                                                                     : "0";
        const std::string base = "(size_t)" + name + (pass ? "" : fmt::format(" - fgi_about{}.x", i));
        text += fmt::format(
            "fgi_span fgi_argument{} = {}; ", i,
            parameter.getType()->isSamplerT()
                ? fmt::format("fgi_make(0, {}, 0)", size)
                : region(program_, parameter.getType()->getPointeeType(), base, size, name, traits));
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
    if (is_kernel(function_) && has_watched_barrier_loop())
        text += "local uint fgi_agreed[2]; fgi->agreed = fgi_agreed; ";
    if (program_.options.races && !is_kernel(function_)) // A work-item may make several pixels.
        text += "fgi_become(fgi, pos.x + 37 * pos.y, pos.y); ";
    if (watches_races(program_, function_))
        text += "fgi_watch(fgi, fgi_cells, fgi_cell_count); ";
    else if (program_.options.races && calls_kernel(program_, function_))
        leave_unchecked(*function_.getBody(), Gap::contained,
                        "races are not looked for in a kernel that calls a kernel");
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
            if (std::string& state = label_states_[jump->getLabel()]; state.empty())
                state = new_loop_state();
        return false;
    });
    for (unsigned i = 0; i < function_.getNumParams(); ++i)
        spans_[function_.getParamDecl(i)] = fmt::format("fgi_argument{}", i);

    const bool pass = program_.is_pass(function_);
    const std::string prologue = pass || is_kernel(function_) ? entry_prologue() : "";
    // Even brief loops can add up to more steps than some drivers allow, and a report needs a line. Marks
    // are set in loops too.
    if (!prologue.empty() && (proofs_.brief_steps(function_) > most_unwatched_steps ||
                              (program_.options.values && program_.result.private_bytes != 0)))
        site(body, "loop");
    marks_.begin();
    visit_children(body);
    const Extent opening = with_pragmas(program_.text.original(),
                                        program_.extent(pass ? opening_end(function_) : body.getLBracLoc()));
    program_.text.replace(opening, program_.text.current(opening) + ' ' + prologue + variables_);
    if (is_kernel(function_))
        program_.text.replace(program_.extent(body.getRBracLoc()), "fgi_leave(fgi); }");
    program_.most_regions = std::max(program_.most_regions, regions_);
}

void FunctionRewriter::visit_children(const Stmt& node) {
    for (const Stmt* child : node.children())
        visit(child);
}

void FunctionRewriter::visit(const Stmt* node) {
    if (node == nullptr)
        return;
    marks_.prepare(*node);
    if (const auto* declarations = dyn_cast<DeclStmt>(node))
        return visit_declarations(*declarations);
    if (const auto* label = dyn_cast<SwitchCase>(node))
        return visit(label->getSubStmt());
    if (const auto* expression = dyn_cast<Expr>(node); expression != nullptr && visit_expression(*expression))
        return;
    visit_children(*node);

    marks_.follow(*node);
    define_narrowing(program_, program_.text, *node);
    if (isa<UnaryOperator>(node))
        guard_arithmetic(*cast<Expr>(node));
    else if (isa<ForStmt, WhileStmt, DoStmt>(node))
        contain_loop(*node);
    else if (const auto* jump = dyn_cast<GotoStmt>(node))
        contain_goto(*jump);
    else if (const auto* label = dyn_cast<LabelStmt>(node);
             label != nullptr && label_states_.contains(label->getDecl()))
        reset_before(program_.extent(label->getIdentLoc()), label_states_.at(label->getDecl()));
    else if (isa<ReturnStmt>(node) && is_kernel(function_))
        program_.text.replace(program_.extent(node->getBeginLoc()), "if (fgi_leave(fgi), 0) {} else return");
    else if (const auto* exit = dyn_cast<ReturnStmt>(node);
             exit != nullptr && exit->getRetValue() != nullptr && is_spanned(function_.getReturnType()))
        capture(*exit->getRetValue(), function_.getReturnType(), "fgi->returned",
                origin(*exit->getRetValue()));
    else if (const auto* hinted = dyn_cast<AttributedStmt>(node);
             hinted != nullptr && isa<ForStmt, WhileStmt, DoStmt>(hinted->getSubStmt()) &&
             (program_.options.values || proofs_.plan(*hinted->getSubStmt()).kind != LoopPlan::Kind::brief))
        program_.text.replace({program_.extent(hinted->getBeginLoc()).begin,
                               program_.extent(hinted->getSubStmt()->getBeginLoc()).begin},
                              " ");
    marks_.reset_before(*node);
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
        keep_region(node, *unary->getSubExpr());
    } else if (conversion != nullptr && conversion->getCastKind() == CK_ArrayToPointerDecay) {
        visit_operands(take_apart(*conversion->getSubExpr()));
        keep_region(node, *conversion->getSubExpr());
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
        if (binary->isAssignmentOp()) {
            visit_write(node, *binary->getLHS(), binary->getRHS());
            return true;
        }
        marks_.follow(node);
        if (divides(*binary))
            guard_division(*binary);
        else
            guard_arithmetic(node);
    } else if (const auto* call = dyn_cast<CallExpr>(&node)) {
        define_narrowing(program_, program_.text, node);
        visit_call(*call);
    } else if (const auto* list = dyn_cast<InitListExpr>(&node);
               list != nullptr && list->getSyntacticForm() != nullptr) {
        std::set<const Stmt*> seen; // A range designator repeats one expression.
        for (const Stmt* item : list->children())
            visit(seen.insert(item).second ? item : nullptr);
        marks_.follow(node);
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
            marks_.declare(statement, *variable);
            if (const auto* braces = dyn_cast<InitListExpr>(value);
                braces != nullptr && tracked(variable) && braces->getNumInits() == 1)
                value = braces->getInit(0);
            if (tracked(variable))
                capture(*value, variable->getType(), span_of(*variable), origin(*value));
            // It may point into what this same statement has declared.
            if (!after.empty() && variable->getType()->isPointerType() && !isa<InitListExpr>(value))
                replace(*value, fmt::format("({{{} {}; }})", std::exchange(after, {}), text(*value)));
        } else {
            marks_.declare(statement, *variable);
        }
    }
    marks_.reset_before(statement);
    if (!after.empty())
        program_.text.replace(program_.extent(statement.getEndLoc()), ";" + after);
}

std::string FunctionRewriter::hoist(Guard& guard, const Expr& expression, std::optional<QualType> type) {
    std::string name = fresh("t");
    guard.declarations += fmt::format(
        "{} = ({}); ", program_.declare(type.value_or(expression.getType()), name), text(expression));
    replace(expression, " " + name + " ");
    return name;
}

std::string FunctionRewriter::site(const Stmt& node, std::string kind, Use use, std::string object,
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

} // namespace framegate::instrument
