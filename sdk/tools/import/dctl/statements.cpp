#include "base/fail.hpp"
#include "dctl/translator.hpp"

namespace framegate::importer {

using namespace clang;

const Function& DctlTranslator::function(const FunctionDecl& declared, const std::set<unsigned>& to_constants,
                                         const Place& caller) {
    const FunctionDecl* defined = declared.getDefinition();
    const std::string name = declared.isOverloadedOperator() ? "operation" : declared.getNameAsString();
    if (defined == nullptr)
        fail_at(caller.file, caller.line, "the function {}() is not defined", name);
    if (const auto known = functions_.find({defined, to_constants}); known != functions_.end())
        return *known->second;
    if (!callers_.insert(defined).second)
        refuse(caller, name + "(), which calls itself,");
    const Place at = unit_->place(defined->getBeginLoc());
    const QualType result = defined->getReturnType();
    if (isa<CXXMethodDecl>(defined) || defined->isVariadic())
        refuse(caller, "a member function, a lambda or a function with \"...\"");
    results_.push_back(result);
    const Function& made =
        program_->write_function({program_->global_name(name), declaration(result, "", at), at}, [&] {
            for (const ParmVarDecl* each : defined->parameters()) {
                const std::string own = program_->local_name(each->getNameAsString(), true);
                const bool in_constants = to_constants.contains(each->getFunctionScopeIndex());
                out().parameters.push_back(declaration(each->getType(), own, at, in_constants));
                variables_[each] = {
                    [code = is_lent(each->getType()) ? prefixed("*", {own}) : Code{own}] { return code; },
                    in_constants};
            }
            body(defined->getBody());
            if (!result->isVoidType() &&
                (out().lines.empty() || !out().lines.back().text.starts_with("return ")))
                out().line("return " + value_of(result, constant(result, nullptr, at), at).text + ';');
        });
    results_.pop_back();
    callers_.erase(defined);
    return *(functions_[{defined, to_constants}] = &made);
}

void DctlTranslator::body(const Stmt* node) {
    if (!isa<CompoundStmt>(node))
        return statement(node);
    for (const Stmt* part : node->children())
        statement(part);
}

void DctlTranslator::selection(const IfStmt& node, bool is_else) {
    const Program::Nesting nesting(*program_, place(&node));
    if (node.getConditionVariable() != nullptr || node.getInit() != nullptr)
        refuse(place(&node), "a declaration in a condition");
    const std::string test = "if (" + expression(node.getCond()).text + ')';
    is_else ? out().open_else(test, place(&node)) : out().open(test, place(&node));
    body(node.getThen());
    out().close();
    if (const auto* next = dyn_cast_or_null<IfStmt>(node.getElse()))
        return selection(*next, true);
    if (node.getElse() == nullptr)
        return;
    out().open_else("", unit_->place(node.getElseLoc()));
    body(node.getElse());
    out().close();
}

void DctlTranslator::counted_loop(const ForStmt& node) {
    const auto* declared = dyn_cast_or_null<DeclStmt>(node.getInit());
    const bool starts_outside = declared != nullptr && !declared->isSingleDecl();
    if (starts_outside) {
        out().open("");
        statement(declared);
    }
    out().scopes.emplace_back(); // The counter's name is free again afterwards.
    const auto text = [&](const Stmt* part) {
        return isa_and_nonnull<Expr>(part) ? expression(llvm::cast<Expr>(part)).text : "";
    };
    const std::string first = declared != nullptr && !starts_outside
                                  ? local_variable(*llvm::cast<VarDecl>(declared->getSingleDecl()))
                                  : text(node.getInit());
    const std::string test = text(node.getCond());
    const std::string step = text(node.getInc());
    const std::set<std::string> counters = std::move(out().scopes.back());
    out().scopes.pop_back();
    out().open(fmt::format("for ({}; {}; {})", first, test, step), place(&node));
    out().scopes.back() = counters;
    body(node.getBody());
    out().close();
    if (starts_outside)
        out().close();
}

void DctlTranslator::statement(const Stmt* node) {
    const Place at = place(node);
    const Program::Nesting nesting(*program_, at);
    const auto enclosed = [&](const std::string& opening, const Stmt* inside) {
        out().open(opening, at);
        body(inside);
    };
    if (const auto* value = dyn_cast<Expr>(node)) {
        out().line(expression(value).text + ';', at);
    } else if (const auto* declared = dyn_cast<DeclStmt>(node)) {
        for (const Decl* each : declared->decls())
            if (const std::string text = isa<VarDecl>(each) ? local_variable(*llvm::cast<VarDecl>(each)) : "";
                !text.empty())
                out().line(text + ';', unit_->place(each->getLocation()));
    } else if (const auto* choice = dyn_cast<IfStmt>(node)) {
        selection(*choice, false);
    } else if (const auto* counted = dyn_cast<ForStmt>(node)) {
        counted_loop(*counted);
    } else if (const auto* result = dyn_cast<ReturnStmt>(node)) {
        const Expr* given = result->getRetValue();
        const QualType type = results_.back();
        const Code made = given != nullptr     ? (is_lent(type) ? address(given) : expression(given))
                          : type->isVoidType() ? Code()
                                               : value_of(type, constant(type, nullptr, at), at);
        out().line(made.text.empty() ? "return;" : "return " + made.text + ';', at);
    } else if (isa<BreakStmt, ContinueStmt>(node)) {
        out().line(isa<BreakStmt>(node) ? "break;" : "continue;", at);
    } else if (const auto* label = dyn_cast<SwitchCase>(node)) {
        const auto* numbered = dyn_cast<CaseStmt>(node);
        if (numbered != nullptr && numbered->caseStmtIsGNURange())
            refuse(at, "a range of cases");
        out().line((numbered != nullptr
                        ? "case " + whole_literal(numbered->getLHS()
                                                      ->EvaluateKnownConstInt(unit_->context())
                                                      .extOrTrunc(64)
                                                      .getSExtValue())
                                        .text
                        : "default") +
                       (isa<DeclStmt, NullStmt>(label->getSubStmt()) ? ":;" : ":"),
                   at);
        statement(label->getSubStmt());
    } else if (const auto* hinted = dyn_cast<AttributedStmt>(node)) {
        statement(hinted->getSubStmt());
    } else if (const auto* tested_last = dyn_cast<DoStmt>(node)) {
        enclosed("do", tested_last->getBody());
        const std::string ending = "} while (" + expression(tested_last->getCond()).text + ");";
        out().close(ending, place(tested_last->getCond()));
    } else if (!isa<NullStmt>(node)) {
        if (const auto* loop = dyn_cast<WhileStmt>(node);
            loop != nullptr && loop->getConditionVariable() == nullptr)
            enclosed("while (" + expression(loop->getCond()).text + ')', loop->getBody());
        else if (const auto* cases = dyn_cast<SwitchStmt>(node);
                 cases != nullptr && cases->getConditionVariable() == nullptr)
            enclosed("switch (" + expression(cases->getCond()).text + ')', cases->getBody());
        else if (isa<CompoundStmt>(node))
            enclosed("", node);
        else
            refuse(at, isa<GotoStmt, LabelStmt>(node)
                           ? "goto"
                           : fmt::format("this statement ({})", node->getStmtClassName()));
        out().close();
    }
}

} // namespace framegate::importer
