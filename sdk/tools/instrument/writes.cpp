#include "writes.hpp"

#include <clang/AST/ParentMap.h>

namespace framegate::instrument {
namespace {

/// Follows a pointer upwards through the expressions that use it.
class Search {
public:
    /// `lost` is the answer where a pointer that allows stores goes out of sight.
    explicit Search(bool lost) : lost_(lost) {}

    bool from(const FunctionDecl& function, const VarDecl& pointer) {
        if (!seen_.insert(&pointer).second)
            return false;
        const ParentMap parents(function.getBody());
        return any_inside(function.getBody(), [&](const Stmt& node) {
            const auto* name = dyn_cast<DeclRefExpr>(&node);
            return name != nullptr && name->getDecl() == &pointer && through({function, parents}, *name);
        });
    }

private:
    struct Scope {
        const FunctionDecl& function;
        const ParentMap& parents;
    };

    bool through(const Scope& scope, const Expr& pointer) {
        const QualType type = pointer.getType();
        if (!type->isPointerType() || type->getPointeeType().getAddressSpace() == LangAS::opencl_constant)
            return false;
        const bool allows = !type->getPointeeType().isConstQualified(); // A cast may yet change that.
        const bool lost = lost_ && allows;
        const Stmt* parent = scope.parents.getParent(&pointer);
        if (const auto* declarations = dyn_cast_or_null<DeclStmt>(parent))
            return llvm::any_of(declarations->decls(), [&](const Decl* declared) {
                const auto* copy = dyn_cast<VarDecl>(declared);
                return copy != nullptr && copy->getInit() == &pointer && from(scope.function, *copy);
            });
        const auto* user = dyn_cast_or_null<Expr>(parent);
        if (user == nullptr)
            return lost && (parent == nullptr || isa<ReturnStmt>(parent));
        if (const auto* call = dyn_cast<CallExpr>(user))
            return in_call(*call, pointer).value_or(allows);
        const auto* unary = dyn_cast<UnaryOperator>(user);
        if (isa<ArraySubscriptExpr, MemberExpr, ExtVectorElementExpr>(user) ||
            (unary != nullptr && unary->getOpcode() == UO_Deref))
            return at(scope, *user);
        if (const auto* binary = dyn_cast<BinaryOperator>(user);
            binary != nullptr && binary->getOpcode() == BO_Assign && binary->getRHS() == &pointer) {
            const VarDecl* copy = variable_of(binary->getLHS());
            return (copy == nullptr ? lost : from(scope.function, *copy)) || through(scope, *user);
        }
        return isa<InitListExpr>(user) || (unary != nullptr && unary->getOpcode() == UO_AddrOf)
                   ? lost
                   : through(scope, *user);
    }

    bool at(const Scope& scope, const Expr& place) {
        const auto* user = dyn_cast_or_null<Expr>(scope.parents.getParent(&place));
        if (isa_and_nonnull<ParenExpr, MemberExpr, ExtVectorElementExpr, ArraySubscriptExpr>(user))
            return at(scope, *user);
        const auto* unary = dyn_cast_or_null<UnaryOperator>(user);
        const auto* binary = dyn_cast_or_null<BinaryOperator>(user);
        if (user != nullptr &&
            (decayed_array(*user) != nullptr || (unary != nullptr && unary->getOpcode() == UO_AddrOf)))
            return through(scope, *user);
        return (unary != nullptr && unary->isIncrementDecrementOp()) ||
               (binary != nullptr && binary->isAssignmentOp());
    }

    /// Nothing for a built-in function.
    std::optional<bool> in_call(const CallExpr& call, const Expr& pointer) {
        const FunctionDecl* callee =
            call.getDirectCallee() != nullptr ? call.getDirectCallee()->getDefinition() : nullptr;
        for (unsigned i = 0; callee != nullptr && i < std::min(call.getNumArgs(), callee->getNumParams());
             ++i)
            if (call.getArg(i) == &pointer)
                return from(*callee, *callee->getParamDecl(i));
        return std::nullopt;
    }

    bool lost_;
    std::set<const VarDecl*> seen_;
};

bool is_in_local_memory(const Stmt& node) {
    const auto* place = dyn_cast<Expr>(&node);
    return place != nullptr && place->getType().getAddressSpace() == LangAS::opencl_local;
}

/// By itself, apart from what it holds or calls.
bool stores_locally(const Stmt& node) {
    if (const auto* call = dyn_cast<CallExpr>(&node)) {
        const std::string name = builtin_name(*call);
        return !name.empty() && !name.starts_with("vload") &&
               llvm::any_of(call->arguments(), [](const Expr* argument) {
                   const QualType type = argument->getType();
                   return type->isPointerType() &&
                          type->getPointeeType().getAddressSpace() == LangAS::opencl_local;
               });
    }
    const auto* unary = dyn_cast<UnaryOperator>(&node);
    const auto* binary = dyn_cast<BinaryOperator>(&node);
    return (unary != nullptr && unary->isIncrementDecrementOp() && any_inside(unary, is_in_local_memory)) ||
           (binary != nullptr && binary->isAssignmentOp() &&
            any_inside(binary->getLHS(), is_in_local_memory));
}

bool may_store_locally(const Program& program, const Stmt* root) {
    return any_inside(root, stores_locally) || program.calls(root, [](const CallExpr& call) {
        const FunctionDecl* callee = call.getDirectCallee();
        return callee != nullptr && any_inside(callee->getBody(), stores_locally);
    });
}

bool is_local_barrier(const Program& program, const Stmt& statement) {
    constexpr int local_fence = 1;
    const auto* call = dyn_cast<CallExpr>(&statement);
    return call != nullptr && builtin_name(*call) == "barrier" &&
           (program.constant(*call->getArg(0)).value_or(0) & local_fence) != 0;
}

} // namespace

std::vector<Extent> among_no_local_stores(const Program& program, const FunctionDecl& function) {
    // A jump gets round a barrier, and a copy goes on beyond one.
    if (!program.options.races || !is_kernel(function) || program.ever_calls("_copy") ||
        any_inside(function.getBody(), [](const Stmt& node) { return isa<LabelStmt>(node); }))
        return {};
    std::vector<Extent> quiet;
    std::size_t settled = 0;
    bool stores = false;
    for (const Stmt* statement : function.getBody()->children()) {
        if (is_local_barrier(program, *statement)) {
            settled = quiet.size();
            stores = false;
            continue;
        }
        stores = stores || may_store_locally(program, statement);
        quiet.push_back(program.extent(*statement));
        if (stores)
            quiet.resize(settled);
    }
    return quiet;
}

bool may_write(const FunctionDecl& function, const VarDecl& pointer) {
    return Search(true).from(function, pointer);
}

bool has_store(const FunctionDecl& function, const VarDecl& pointer) {
    return Search(false).from(function, pointer);
}

bool may_write_buffers(const Program& program) {
    return llvm::any_of(program.functions, [&](const FunctionDecl* function) {
        return program.is_pass(*function) &&
               llvm::any_of(function->parameters(),
                            [&](const ParmVarDecl* parameter) { return may_write(*function, *parameter); });
    });
}

} // namespace framegate::instrument
