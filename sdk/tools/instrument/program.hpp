// A parsed program while it is rewritten, and what all of its functions share.
#pragma once

#include "options.hpp"
#include "splices.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/Expr.h>
#include <fmt/format.h>

#include <set>

namespace framegate::instrument {

using namespace clang;

SourceNote note_at(const SourceManager& sources, SourceLocation location);

/// Whether `test` holds for the statement or anything inside it.
bool any_inside(const Stmt* root, const std::function<bool(const Stmt&)>& test);
/// The variable that the expression is, or null.
const VarDecl* variable_of(const Expr* expression);
/// The name of the built-in function that is called; empty if the program defines it.
std::string builtin_name(const CallExpr& call);
inline bool is_kernel(const FunctionDecl& function) {
    return function.hasAttr<OpenCLKernelAttr>();
}
/// Every work-item of a group must reach a call of these.
bool is_group_function(std::string_view name);

class Program {
public:
    Program(ASTContext& context, std::string source, const Options& given, Instrumented& output)
        : ast(context), text(std::move(source)), options(given), result(output) {}

    [[nodiscard]] Extent extent(SourceRange range) const;
    [[nodiscard]] Extent extent(const Stmt& node) const {
        return text.balanced(extent(node.getSourceRange()));
    }
    /// The original text on one line, cut short, for messages.
    [[nodiscard]] std::string quote(const Stmt& node) const;
    [[nodiscard]] SourceNote note(SourceLocation location, const FunctionDecl& function) const;

    [[nodiscard]] bool trusted(SourceLocation location) const;
    /// Whether the function is rewritten, and so takes the added arguments.
    [[nodiscard]] bool rewritten(const FunctionDecl* function) const;
    /// Whether running it can reach a call that `test` accepts, through helpers too.
    bool calls(const Stmt* root, const std::function<bool(const CallExpr&)>& test) const;
    [[nodiscard]] bool has_barrier(const Stmt* root) const;

    /// "global float* name": a private variable for a value of that type.
    [[nodiscard]] std::string declare(QualType type, const std::string& name) const;
    [[nodiscard]] std::optional<std::int64_t> constant(const Expr& expression) const;
    [[nodiscard]] std::size_t size_of(QualType type) const {
        return ast.getTypeSizeInChars(type).getQuantity();
    }

    /// Numbers for the log.
    std::size_t add_site(SourceNote site);
    std::size_t object(const std::string& name);

    ASTContext& ast;
    Splices text;
    const Options& options;
    Instrumented& result;

    std::vector<const FunctionDecl*> functions; ///< The definitions.
    std::vector<const VarDecl*> constants;      ///< The variables at file scope.
    std::set<const Expr*> uniform_stores;       ///< Assignments whose value a whole group agrees on.
    bool misaligns = false;                     ///< Some cast could misalign a pointer.
    bool needs_regions = false;                 ///< Some pointer is read from memory.
    std::size_t most_regions = 0;
};

/// Fills the result.
void rewrite(Program& program);

} // namespace framegate::instrument
