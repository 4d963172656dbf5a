// Marks of operators and conversions.
#include "function_rewriter.hpp"

#include <fmt/ranges.h>

#include <bit>
#include <cmath>

namespace framegate::instrument {
namespace {

/// Compilers fuse these with each other, and only infinities make them give a NaN.
bool is_float_sum(const Stmt& node) {
    const auto* binary = dyn_cast<BinaryOperator>(&node);
    return binary != nullptr && binary->getRHS()->getType()->hasFloatingRepresentation() &&
           llvm::is_contained(std::array{BO_Add, BO_Sub, BO_Mul, BO_AddAssign, BO_SubAssign, BO_MulAssign},
                              binary->getOpcode());
}

/// `NAN` and `INFINITY` are meant, so they are marked as if they came from memory, with no birthplace.
std::string mark_of_constant(const Program& program, const Expr& value) {
    llvm::APFloat number(0.0F);
    const auto* bits = dyn_cast<AsTypeExpr>(&value);
    if (!program.options.values || !value.getType()->isRealFloatingType())
        return "";
    if (const auto whole = bits != nullptr ? program.constant(*bits->getSrcExpr()) : std::nullopt)
        number = llvm::APFloat(std::bit_cast<float>(static_cast<std::uint32_t>(*whole)));
    else if (!isa<CallExpr>(value) || !value.EvaluateAsFloat(number, program.ast))
        return "";
    return number.isNaN() ? "FGI_NAN" : number.isInfinity() ? "FGI_INFINITE" : "";
}

} // namespace

std::string Marks::of(const Expr& value) const {
    const auto known = marks_.find(&value);
    return known != marks_.end() && !known->second.empty() ? known->second
                                                           : mark_of_constant(program_, value);
}

std::string Marks::of(const Expr& value, unsigned lanes) const {
    const unsigned own = lanes_of(value.getType());
    if (own == 0 || own == lanes || of(value).empty())
        return own == 0 ? "" : of(value);
    const std::string one = own == 1 ? of(value) : apply("widest", own, of(value));
    return lanes == 1 ? one : fmt::format("((uint{})({}))", lanes, one);
}

std::string Marks::apply(std::string_view name, unsigned lanes, const std::string& mark) {
    return mark.empty() ? "" : fmt::format("fgi_{}{}({})", name, suffix(lanes), mark);
}

std::string Marks::join(unsigned lanes, const std::string& a, const std::string& b) {
    return a.empty() || a == b ? b : b.empty() ? a : apply("join", lanes, a + ", " + b);
}

std::string Marks::or_zero(unsigned lanes, const std::string& mark) {
    return mark.empty() ? fmt::format("((uint{})(0))", suffix(lanes)) : mark;
}

std::string Marks::test(QualType type, unsigned lanes, const std::string& comparison) const {
    if (!type->isVectorType())
        return lanes == 1 ? fmt::format("({})", comparison)
                          : fmt::format("((int{})(-({})))", lanes, comparison);
    return program_.size_of(element_of(type)) == 4 ? fmt::format("({})", comparison)
                                                   : fmt::format("convert_int{}({})", lanes, comparison);
}

/// A call of a function that must know where a value is a NaN, and where it is not finite.
std::string Marks::by_finiteness(std::string_view function, const std::string& before, QualType type,
                                 const std::string& value, const std::string& after) const {
    const unsigned lanes = lanes_of(type);
    if (type->isVectorType() && program_.size_of(element_of(type)) == 4)
        return apply(fmt::format("{}_in", function), lanes, before + value + after);
    return apply(function, lanes,
                 before + test(type, lanes, fmt::format("{0} != {0}", value)) + ", " +
                     test(type, lanes, fmt::format("!isfinite({})", value)) + after);
}

std::string Marks::found(QualType type, const std::string& value) const {
    const unsigned lanes = lanes_of(type);
    return lanes == 0 || !type->hasFloatingRepresentation() ? ""
                                                            : by_finiteness("found", "", type, value, "");
}

std::string Marks::born(const Expr& origin, QualType type, const std::string& value,
                        const std::string& mark) {
    return by_finiteness("born", or_zero(lanes_of(type), mark) + ", ", type, value,
                         ", " + rewriter_.site(origin, "birth"));
}

std::string Marks::converted(const Expr& origin, QualType from, QualType to, const std::string& value,
                             const std::string& mark, std::string_view rounding) {
    const unsigned lanes = lanes_of(to);
    const Interval limits = limits_of(program_.ast, to);
    const double below = rounding == "_rtn" ? 0 : rounding == "_rte" ? 0.5 : 1;
    const double above = rounding == "_rtp" ? 0 : rounding == "_rte" ? 0.5 : 1;
    // Past 24 bits a float has no fraction, and the lowest value is a power of two.
    const auto low = static_cast<double>(limits.low);
    const auto high = static_cast<double>(limits.high);
    const bool coarse = high > 0x1p24;
    const std::string wide = program_.size_of(element_of(from)) == 2
                                 ? fmt::format("convert_float{}({})", suffix(lanes), value)
                                 : value;
    if (program_.size_of(element_of(from)) == 2)
        from = lanes == 1 ? program_.ast.FloatTy : program_.ast.getExtVectorType(program_.ast.FloatTy, lanes);
    const std::string fits =
        fmt::format("({0} {1} {2:a}f) & ({0} {3} {4:a}f)", wide,
                    below == 1 && !(coarse && low < 0) ? ">" : ">=", coarse && low < 0 ? low : low - below,
                    above == 0 && !coarse ? "<=" : "<", coarse ? high + 1 : high + above);
    const std::string reason =
        fmt::format("converts a float that does not fit the type {}; convert_..._sat would limit it",
                    llvm::StringRef(program_.declare(element_of(to), "")).trim().str());
    return apply("spoilt", lanes,
                 fmt::format("{}, {}, {}", or_zero(lanes, apply("hidden", lanes, mark)),
                             test(from, lanes, "!(" + fits + ")"),
                             rewriter_.site(origin, "overflow", Use::read, reason)));
}

std::string Marks::temporary(QualType type) {
    std::string name = rewriter_.fresh("m");
    rewriter_.variables_ += lanes_of(type) != 0
                                ? fmt::format("uint{} {} = 0; ", suffix(lanes_of(type)), name)
                                : fmt::format("uint {}[{}] = {{}}; ", name, marks_in(program_, type));
    return name;
}

std::string Marks::assign(QualType type, const std::string& to, const std::string& mark) const {
    if (lanes_of(type) != 0)
        return fmt::format("{} = {}; ", to, or_zero(lanes_of(type), mark));
    return mark.empty() ? fmt::format("fgi_fill({}, {}, 0); ", to, marks_in(program_, type))
                        : fmt::format("fgi_move({}, {}, {}); ", to, mark, marks_in(program_, type));
}

void Marks::then(const Expr& value, const std::string& statements) {
    const std::string text = rewriter_.text(value);
    rewriter_.replace(value, fmt::format("({{ {} = {}; {}fgi_value; }})",
                                         program_.declare(value.getType(), "fgi_value"),
                                         isa<InitListExpr>(value) ? text : '(' + text + ')', statements));
}

void Marks::set_after(const Expr& value, const std::string& mark) {
    const std::string name = temporary(value.getType());
    then(value, assign(value.getType(), name, mark));
    marks_[&value] = name;
}

void Marks::prepare(const Stmt& node) {
    if (!on_)
        return;
    if (is_float_sum(node))
        for (const Stmt* operand : node.children())
            inner_.insert(cast<Expr>(operand)->IgnoreParens());
    const auto* loop = dyn_cast<ForStmt>(&node);
    if (loop == nullptr)
        return;
    loop_of_[loop->getInit()] = loop;
    if (const auto& counted = rewriter_.proofs_.plan(node).counted)
        any_inside(loop->getInc(), [&, counter = counted->variable,
                                    stride = counted->stride](const Stmt& part) {
            if (variable_stored_by(part) == counter ||
                (&part != stride && any_inside(&part, [&](const Stmt& inner) { return &inner == stride; })))
                loop_steps_.insert(cast<Expr>(&part));
            return false;
        });
}

void Marks::decide(const Expr* value) {
    if (!on_ || value == nullptr)
        return;
    // The checks of loops take a comparison apart.
    if (const auto* binary = dyn_cast<BinaryOperator>(value->IgnoreParenImpCasts());
        binary != nullptr && binary->isComparisonOp()) {
        decide(binary->getLHS());
        decide(binary->getRHS());
    } else if (const std::string mark = of(*value, 1); !mark.empty()) {
        then(*value, fmt::format("fgi_decide(fgi, {}); ", mark));
    }
    marks_.erase(value);
}

void Marks::decide_position(const Expr& position) {
    const unsigned lanes = lanes_of(position.getType());
    if (const std::string mark = of(position); !mark.empty()) // No picture has a fourth axis.
        marks_[&position] = apply("hidden", lanes, lanes == 4 ? fmt::format("({}).xyzz", mark) : mark);
    decide(&position);
}

void Marks::follow(const Stmt& node) {
    if (!on_)
        return;
    const auto* value = dyn_cast<Expr>(&node);
    if (const auto* conversion = dyn_cast<CastExpr>(&node)) {
        follow_cast(*conversion);
    } else if (const auto* binary = dyn_cast<BinaryOperator>(&node)) {
        follow_binary(*binary);
    } else if (const auto* choice = dyn_cast<ConditionalOperator>(&node)) {
        follow_choice(*choice);
    } else if (const auto* list = dyn_cast<InitListExpr>(&node)) {
        follow_vector(*list);
    } else if (const auto* unary = dyn_cast<UnaryOperator>(&node)) {
        const std::string mark = of(*unary->getSubExpr(), lanes_of(unary->getType()));
        marks_[value] =
            unary->getOpcode() == UO_LNot ? apply("garbage", lanes_of(unary->getType()), mark) : mark;
    } else if (const auto* bits = dyn_cast<AsTypeExpr>(&node)) {
        const unsigned lanes = lanes_of(bits->getType());
        const Expr& from = *bits->getSrcExpr();
        marks_[value] = apply("garbage", lanes,
                              lanes == 3 && lanes_of(from.getType()) == 4 && !of(from).empty()
                                  ? fmt::format("({}).xyz", of(from))
                                  : of(from, lanes));
    } else if (isa<ParenExpr, ConstantExpr, CompoundLiteralExpr>(node)) {
        marks_[value] = of(*cast<Expr>(*node.child_begin()));
    } else if (const auto* branch = dyn_cast<IfStmt>(&node)) {
        decide(branch->getCond());
    } else if (const auto* selection = dyn_cast<SwitchStmt>(&node)) {
        decide(selection->getCond());
    } else if (isa<ForStmt, WhileStmt, DoStmt>(node)) {
        decide(condition_of(node));
    } else if (const auto* exit = dyn_cast<ReturnStmt>(&node);
               exit != nullptr && exit->getRetValue() != nullptr) {
        follow_return(*exit->getRetValue());
    }
}

void Marks::follow_cast(const CastExpr& conversion) {
    const Expr& from = *conversion.getSubExpr();
    const QualType to = conversion.getType();
    const unsigned lanes = lanes_of(to);
    if (conversion.getCastKind() == CK_FloatingToIntegral && !from.isEvaluatable(program_.ast)) {
        const std::string name = temporary(to);
        then(from, assign(to, name, converted(conversion, from.getType(), to, "fgi_value", of(from))));
        marks_[&conversion] = name;
    } else if (lanes == 0) {
        marks_[&conversion] = to->isRecordType() ? of(from) : "";
    } else {
        const bool keeps = !from.getType()->hasFloatingRepresentation() || to->hasFloatingRepresentation();
        marks_[&conversion] = keeps ? of(from, lanes) : apply("garbage", lanes, of(from, lanes));
    }
}

void Marks::follow_binary(const BinaryOperator& binary) {
    const Expr& left = *binary.getLHS();
    const Expr& right = *binary.getRHS();
    const QualType type = binary.getType();
    const unsigned lanes = lanes_of(type);
    if (binary.isCommaOp()) {
        marks_[&binary] = of(right);
        return;
    }
    if (lanes == 0 || (binary.isLogicalOp() && lanes == 1)) {
        decide(&left);
        decide(&right);
        return;
    }
    const std::string mark = join(lanes, of(left, lanes), of(right, lanes));
    marks_[&binary] = binary.isComparisonOp() || binary.isLogicalOp() ? apply("garbage", lanes, mark) : mark;
    if ((binary.getOpcode() == BO_And || binary.getOpcode() == BO_Or) && lanes == 1 && !mark.empty() &&
        left.isKnownToHaveBooleanValue() && right.isKnownToHaveBooleanValue())
        follow_mask(binary);
    else if (type->hasFloatingRepresentation() && !(is_float_sum(binary) && inner_.contains(&binary)) &&
             !binary.isEvaluatable(program_.ast))
        set_after(binary, born(binary, type, "fgi_value", mark));
}

/// In `known & test`, a good operand may settle the result alone.
void Marks::follow_mask(const BinaryOperator& binary) {
    std::vector<std::string> settles;
    for (const Expr* operand : {binary.getLHS(), binary.getRHS()})
        then(*operand,
             fmt::format("{} = {}fgi_value && {} == 0; ", settles.emplace_back(temporary(binary.getType())),
                         binary.getOpcode() == BO_And ? "!" : "", or_zero(1, of(*operand))));
    marks_[&binary] = fmt::format("({} | {} ? 0 : {})", settles[0], settles[1], of(binary));
}

void Marks::follow_choice(const ConditionalOperator& choice) {
    const Expr& chosen = *choice.getTrueExpr();
    const Expr& otherwise = *choice.getFalseExpr();
    if (choice.getCond()->getType()->isVectorType())
        return follow_selection(choice, *choice.getCond(), chosen, otherwise);
    const QualType type = choice.getType();
    const unsigned lanes = lanes_of(type);
    // One that only picks a value is no branch, as in a macro for `max`.
    if (lanes == 0 || chosen.HasSideEffects(program_.ast) || otherwise.HasSideEffects(program_.ast))
        decide(choice.getCond());
    else
        marks_[&choice] = apply("garbage", lanes, of(*choice.getCond(), lanes));
    if (of(chosen).empty() && of(otherwise).empty())
        return;
    const std::string name = temporary(type);
    for (const Expr* branch : {&chosen, &otherwise})
        then(*branch, assign(type, name, type->isRecordType() ? of(*branch) : of(*branch, lanes)));
    marks_[&choice] = join(lanes, name, of(choice));
}

/// Both sides are evaluated, and each component takes the mark of the one that it keeps.
void Marks::follow_selection(const Expr& whole, const Expr& condition, const Expr& chosen,
                             const Expr& otherwise) {
    const unsigned lanes = lanes_of(whole.getType());
    const QualType type = condition.getType();
    std::string kept;
    if (!of(chosen).empty() || !of(otherwise).empty()) {
        const std::string name = temporary(whole.getType());
        const std::string top_bit =
            fmt::format("(fgi_value >> {}) != ({})(0)", 8 * program_.size_of(element_of(type)) - 1,
                        program_.declare(type, ""));
        then(condition, fmt::format("{} = as_uint{}({}); ", name, suffix(lanes),
                                    test(type, lanes, lanes == 1 ? "fgi_value != 0" : top_bit)));
        kept = fmt::format("({} != 0 ? {} : {})", name, or_zero(lanes, of(chosen, lanes)),
                           or_zero(lanes, of(otherwise, lanes)));
    }
    marks_[&whole] = join(lanes, kept, of(condition, lanes));
}

void Marks::follow_vector(const InitListExpr& list) {
    const unsigned lanes = lanes_of(list.getType());
    if (lanes == 0 || llvm::all_of(list.inits(), [&](const Expr* item) { return of(*item).empty(); }))
        return;
    std::vector<std::string> parts;
    unsigned given = 0;
    for (const Expr* item : list.inits()) {
        given += lanes_of(item->getType());
        parts.push_back(or_zero(lanes_of(item->getType()), of(*item)));
    }
    parts.insert(parts.end(), lanes - std::min(given, lanes), "0u");
    marks_[&list] = fmt::format("((uint{})({}))", suffix(lanes), fmt::join(parts, ", "));
}

void Marks::follow_return(const Expr& value) {
    if (program_.is_pass(function_) && !is_kernel(function_))
        then(value, fmt::format("fgi_stored(fgi, {}); fgi_finish(fgi, fgi_pos.x, fgi_pos.y, 0); ",
                                or_zero(1, of(value, 1))));
    else if (!of(value).empty() && !is_kernel(function_))
        then(value, assign(value.getType(), value.getType()->isRecordType() ? "fgi_answer" : "*fgi_answer",
                           of(value)));
}

} // namespace framegate::instrument
