#include "numbers.hpp"

#include <fmt/ranges.h>

namespace framegate::instrument::lanes {
namespace {

/// No stage takes a pass that costs more, so the walk need not go on.
constexpr std::size_t most_cost = most_lane_cost;

} // namespace

std::string spelled(QualType type, bool varying) {
    if (const auto* enumeration = type->getAs<EnumType>())
        type = enumeration->getDecl()->getIntegerType();
    std::string name = type.getCanonicalType().getUnqualifiedType().getAsString();
    if (type->isBooleanType())
        name = "int";
    else if (name.starts_with("unsigned "))
        name.erase(1, 8);
    else if (name == "signed char")
        name = "char";
    if (!type->isArithmeticType() || type->isHalfType() || name.find(' ') != std::string::npos)
        throw Unsuited{"the type " + name};
    return varying ? name + "16" : name;
}

void Writer::charge(std::size_t operations) {
    if ((cost_ += operations) > most_cost)
        throw Unsuited{"so much code that a compiler would take long over it"};
}

void Writer::line(const std::string& statement) {
    charge(1);
    text_ += statement + '\n';
}

Number Writer::named(QualType type, bool varying, const std::string& expression) {
    Number number{fresh('t'), type.getUnqualifiedType(), varying};
    line(fmt::format("{} {} = {};", spelled(type, varying), number.text, expression));
    return number;
}

Number Writer::whole(std::int64_t value, QualType type) const {
    type = type.isNull() ? program_.ast.IntTy : type;
    const bool plain = spelled(type) == "int" && value >= 0;
    return {plain ? std::to_string(value)
                  : fmt::format("(({}){}UL)", spelled(type), static_cast<std::uint64_t>(value)),
            type, false, true};
}

std::optional<Number> Writer::literal(const Expr& scalar) const {
    Expr::EvalResult result;
    if (lanes_of(scalar.getType()) != 1 || !scalar.EvaluateAsRValue(result, program_.ast) ||
        result.HasSideEffects || result.HasUndefinedBehavior)
        return std::nullopt;
    if (result.Val.isInt())
        return whole(result.Val.getInt().extOrTrunc(64).getSExtValue(), scalar.getType());
    if (!result.Val.isFloat())
        return std::nullopt;
    const llvm::APFloat& value = result.Val.getFloat();
    const std::string text = value.isNaN()        ? "NAN"
                             : value.isInfinity() ? (value.isNegative() ? "-INFINITY" : "INFINITY")
                                                  : fmt::format("{:a}", value.convertToDouble());
    const std::string type = spelled(scalar.getType());
    return Number{type == "float" && value.isFinite() ? fmt::format("({}f)", text)
                                                      : fmt::format("(({}){})", type, text),
                  scalar.getType(), false, true};
}

std::string Writer::spread(const Number& number, bool varying) {
    return number.varying || !varying ? number.text
                                      : fmt::format("({})({})", spelled(number.type, true), number.text);
}

Number Writer::converted(const Number& number, QualType to) {
    if (to->isBooleanType() && !number.type->isBooleanType())
        return {negated(truth(number)).text, to, number.varying};
    if (spelled(to) == spelled(number.type))
        return {number.text, to, number.varying, number.literal};
    // As `define_narrowing` has it.
    if (number.type->isRealFloatingType() && to->isIntegerType() && program_.size_of(to) < 4)
        return converted(converted(number, program_.ast.IntTy), to);
    return named(to, number.varying,
                 number.varying
                     ? fmt::format("__builtin_convertvector({}, {})", number.text, spelled(to, true))
                     : fmt::format("({}){}", spelled(to), number.text));
}

Number Writer::arithmetic(BinaryOperatorKind kind, const Number& a, const Number& b) {
    const bool varying = a.varying || b.varying;
    const std::string sign = BinaryOperator::getOpcodeStr(kind).str();
    if (BinaryOperator::isShiftOp(kind)) {
        const Number count =
            arithmetic(BO_And, converted(b, a.type),
                       whole(8 * static_cast<std::int64_t>(program_.size_of(a.type)) - 1, a.type));
        return named(a.type, varying,
                     fmt::format("{} {} {}", spread(a, varying), sign, spread(count, varying)));
    }
    // No CPU divides integers in its vectors. Doubles give the same quotients.
    if ((kind == BO_Div || kind == BO_Rem) && varying && a.type->isIntegerType() && !b.literal &&
        program_.size_of(a.type) <= 4) {
        const Number dividend = converted(a, program_.ast.DoubleTy);
        const Number quotient =
            converted(arithmetic(BO_Div, dividend, converted(b, program_.ast.DoubleTy)), a.type);
        return kind == BO_Div ? quotient : arithmetic(BO_Sub, a, arithmetic(BO_Mul, quotient, b));
    }
    if ((kind == BO_Div || kind == BO_Rem) && varying && a.type->isIntegerType())
        charge(program_.size_of(a.type) > 4 ? 60 : 8);
    const auto term = [&](const Number& side) {
        return BinaryOperator::isAdditiveOp(kind) && !side.factors.empty()
                   ? fmt::format("{} * {}", spread(side.factors[0], varying),
                                 spread(side.factors[1], varying))
                   : spread(side, varying);
    };
    Number result = named(a.type, varying, fmt::format("{} {} {}", term(a), sign, term(b)));
    if (kind == BO_Mul && a.type->isRealFloatingType())
        result.factors = {{a.text, a.type, a.varying}, {b.text, b.type, b.varying}};
    return result;
}

Number Writer::compared(BinaryOperatorKind kind, const Number& a, const Number& b) {
    const bool varying = a.varying || b.varying;
    const std::string test = fmt::format("{} {} {}", spread(a, varying),
                                         BinaryOperator::getOpcodeStr(kind).str(), spread(b, varying));
    return named(program_.ast.IntTy, varying,
                 fmt::format(fmt::runtime(varying ? "FG_TRUTH({})" : "-({})"), test));
}

Number Writer::top_bit(const Number& number) {
    return number.type->isSignedIntegerType()
               ? compared(BO_LT, number, whole(0, number.type))
               : truth(arithmetic(BO_Shr, number,
                                  whole(8 * static_cast<std::int64_t>(program_.size_of(number.type)) - 1)));
}

Number Writer::picked(const Number& truth, const Number& a, const Number& b) {
    const bool varying = truth.varying || a.varying || b.varying;
    const bool converts = truth.varying && program_.size_of(a.type) != 4 && !a.type->isBooleanType();
    const Number mask =
        converts ? converted(truth, program_.ast.getIntTypeForBitwidth(program_.ast.getTypeSize(a.type), 1))
                 : truth;
    return named(a.type, varying,
                 fmt::format("{} ? {} : {}", mask.text, spread(a, varying), spread(b, varying)));
}

Number Writer::called(const std::string& name, QualType type, const std::vector<Number>& arguments) {
    const bool varying = llvm::any_of(arguments, [](const Number& each) { return each.varying; });
    charge(name.starts_with("fg_lanes_") ? 30 : 1);
    std::vector<std::string> texts;
    texts.reserve(arguments.size());
    for (const Number& argument : arguments)
        texts.push_back(spread(argument, varying));
    return named(type, varying, fmt::format("{}({})", name, fmt::join(texts, ", ")));
}

} // namespace framegate::instrument::lanes
