#include "program.hpp"

#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

#include <regex>

namespace framegate::instrument {

SourceNote note_at(const SourceManager& sources, SourceLocation location) {
    SourceNote note;
    if (const PresumedLoc place = sources.getPresumedLoc(sources.getFileLoc(location)); place.isValid()) {
        note.file = place.getFilename();
        note.line = static_cast<int>(place.getLine());
    }
    return note;
}

bool any_inside(const Stmt* root, const std::function<bool(const Stmt&)>& test) {
    return root != nullptr &&
           (test(*root) || std::any_of(root->child_begin(), root->child_end(),
                                       [&](const Stmt* child) { return any_inside(child, test); }));
}

const VarDecl* variable_of(const Expr* expression) {
    const auto* reference =
        expression != nullptr ? dyn_cast<DeclRefExpr>(expression->IgnoreParenImpCasts()) : nullptr;
    return reference != nullptr ? dyn_cast<VarDecl>(reference->getDecl()) : nullptr;
}

std::string builtin_name(const CallExpr& call) {
    const FunctionDecl* callee = call.getDirectCallee();
    return callee == nullptr || callee->hasBody() ? "" : callee->getNameAsString();
}

const Expr* decayed_array(const Expr& pointer) {
    const auto* cast = dyn_cast<ImplicitCastExpr>(pointer.IgnoreParens());
    return cast != nullptr && cast->getCastKind() == CK_ArrayToPointerDecay ? cast->getSubExpr() : nullptr;
}

llvm::SmallVector<std::uint32_t> components_of(const ExtVectorElementExpr& swizzle) {
    llvm::SmallVector<std::uint32_t> components;
    swizzle.getEncodedElementAccess(components);
    return components;
}

unsigned lanes_of(QualType type) {
    const auto* vector = type->getAs<VectorType>();
    return vector != nullptr ? vector->getNumElements() : type->isArithmeticType() ? 1 : 0;
}

QualType element_of(QualType type) {
    const auto* vector = type->getAs<VectorType>();
    return vector != nullptr ? vector->getElementType() : type;
}

bool divides(const BinaryOperator& binary) {
    const BinaryOperatorKind kind = binary.getOpcode();
    const auto* compound = dyn_cast<CompoundAssignOperator>(&binary);
    return (kind == BO_Div || kind == BO_Rem || kind == BO_DivAssign || kind == BO_RemAssign) &&
           (compound != nullptr ? compound->getComputationResultType() : binary.getType())
               ->hasIntegerRepresentation();
}

bool is_view(const VarDecl& variable) {
    return variable.getNameAsString().starts_with("fg_view_of_");
}

bool is_group_function(std::string_view name) {
    return name == "barrier" || name == "FG_TILE" || name == "wait_group_events" ||
           name.starts_with("async_work_group_");
}

/// The only macros left are the language's own, such as `as_float(x)` and `M_PI_F`.
Extent Program::extent(SourceRange range) const {
    const SourceManager& sources = ast.getSourceManager();
    SourceLocation last = range.getEnd();
    while (last.isMacroID())
        last = sources.isMacroArgExpansion(last) ? sources.getImmediateSpellingLoc(last)
                                                 : sources.getImmediateExpansionRange(last).getEnd();
    return {sources.getFileOffset(sources.getFileLoc(range.getBegin())),
            sources.getFileOffset(last) + Lexer::MeasureTokenLength(last, sources, ast.getLangOpts())};
}

std::string Program::quote(const Stmt& node) const {
    constexpr std::size_t most = 100;
    const Extent place = extent(node);
    std::string line;
    for (std::size_t at = place.begin; at < place.end && line.size() <= 4 * most; ++at)
        if (const char c = text.original()[at]; std::isspace(static_cast<unsigned char>(c)) == 0)
            line += c;
        else if (!line.ends_with(' '))
            line += ' ';
    // Accessors have been expanded.
    static const std::regex added(R"(, ?fg_view_of_\w+)");
    static const std::regex accessor(R"(\b(fg_\w+)_at\()");
    static const std::regex element(R"(\((\w+)\)\[fg_safe_index\(fg_view_of_\w+, ?(.*?), ?[01]\)\])");
    static const std::regex site(R"(FG_SITE\([^()]*\), ?)");
    if (options.effect && line.find("fg_") != std::string::npos) {
        line = std::regex_replace(std::regex_replace(line, site, ""), element, "$1[$2]");
        line = std::regex_replace(std::regex_replace(line, added, ""), accessor, "$1(");
    }
    return line.size() > most ? line.substr(0, most) + "..." : line;
}

SourceNote Program::note(SourceLocation location, const FunctionDecl& function) const {
    SourceNote place = note_at(ast.getSourceManager(), location);
    place.function = function.getNameAsString();
    return place;
}

bool Program::trusted(SourceLocation location) const {
    return !options.trusted_file.empty() &&
           note_at(ast.getSourceManager(), location).file == options.trusted_file;
}

bool Program::rewritten(const FunctionDecl* function) const {
    const FunctionDecl* definition = function != nullptr ? function->getDefinition() : nullptr;
    return definition != nullptr && (is_kernel(*definition) || !trusted(definition->getLocation()));
}

bool Program::is_pass(const FunctionDecl& function) const {
    return options.effect && function.getNameAsString().starts_with(pass_prefix);
}

std::string Program::hints_before(std::size_t loop) const {
    const std::size_t gap = text.original().find_last_not_of(" \t\n", loop - 1) + 1;
    const std::string written = as_written.original().substr(gap, loop - gap);
    return written.find('#') == std::string::npos ? "" : written;
}

bool Program::calls(const Stmt* root, const std::function<bool(const CallExpr&)>& test) const {
    std::set<const Stmt*> seen;
    const std::function<bool(const Stmt&)> look = [&](const Stmt& node) {
        const auto* call = dyn_cast<CallExpr>(&node);
        const Stmt* body = call != nullptr && call->getDirectCallee() != nullptr
                               ? call->getDirectCallee()->getBody()
                               : nullptr;
        return call != nullptr && (test(*call) || (seen.insert(body).second && any_inside(body, look)));
    };
    return any_inside(root, look);
}

bool Program::has_barrier(const Stmt* root) const {
    return calls(root, [](const CallExpr& call) { return is_group_function(builtin_name(call)); });
}

bool Program::ever_calls(std::string_view ending) const {
    return llvm::any_of(functions, [&](const FunctionDecl* function) {
        return any_inside(function->getBody(), [&](const Stmt& node) {
            return isa<CallExpr>(node) && builtin_name(cast<CallExpr>(node)).ends_with(ending);
        });
    });
}

std::string Program::declare(QualType type, const std::string& name) const {
    std::string spelled;
    llvm::raw_string_ostream stream(spelled);
    // A built-in function's vectors have no name, and not every driver takes the attribute that spells them.
    if (const auto* vector = type->getAs<ExtVectorType>()) {
        std::string element = vector->getElementType().getCanonicalType().getAsString();
        if (element.starts_with("unsigned "))
            element.erase(1, 8);
        return fmt::format("{}{} {}", element == "signed char" ? "char" : element, vector->getNumElements(),
                           name);
    }
    // A variable may hide a typedef, and an enum may have no name.
    if (const auto* enumeration = type->getAs<EnumType>())
        type = enumeration->getDecl()->getIntegerType();
    // On a device without doubles, a literal with no suffix is a float.
    if (type->isSpecificBuiltinType(BuiltinType::Double))
        return "__typeof__(0.5) " + name;
    if (type->isArithmeticType())
        type = type.getCanonicalType();
    type.getUnqualifiedType().print(stream, ast.getPrintingPolicy(), name);
    for (const std::string& hidden : hidden_types)
        spelled = std::regex_replace(stream.str(), std::regex("(struct |union |enum )?\\b" + hidden + "\\b"),
                                     "fgi_type_" + hidden);
    // Clang prints a pointer to an array as `int (__private *p)[3]`, which it cannot read.
    if (const std::size_t space = spelled.find("(__");
        space != std::string::npos && type->isPointerType() && type->getPointeeType()->isArrayType()) {
        const std::string word = spelled.substr(space + 1, spelled.find(' ', space) - space);
        spelled = word + spelled.erase(space + 1, word.size());
    }
    return spelled;
}

std::optional<std::int64_t> Program::constant(const Expr& expression) const {
    Expr::EvalResult value;
    if (!expression.getType()->isIntegerType() || !expression.EvaluateAsInt(value, ast))
        return std::nullopt;
    return value.Val.getInt().extOrTrunc(64).getSExtValue();
}

std::string Program::add_site(SourceNote site) {
    if (result.sites.size() >= 0xFFFF) // A race cell and a mark have 16 bits for it.
        throw std::runtime_error("the program has more than 65535 places to check");
    result.sites.push_back(std::move(site));
    return fmt::format("FGI_SITE({})", result.sites.size() - 1);
}

void Program::leave_unchecked(SourceLocation place, const FunctionDecl& function, Gap gap, std::string why) {
    SourceNote left = note(place, function);
    left.kind = gap == Gap::uncontained ? uncontained_kind : "";
    left.text = std::move(why);
    result.unchecked.push_back(std::move(left));
}

std::string Program::object(const std::string& name) {
    if (!llvm::is_contained(result.objects, name))
        result.objects.push_back(name);
    return fmt::format("FGI_OBJECT({})", llvm::find(result.objects, name) - result.objects.begin() + 1);
}

} // namespace framegate::instrument
