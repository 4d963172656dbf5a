// Marks of variables and memory. A number or vector that no pointer reaches has its mark in a second
// variable.
#include "function_rewriter.hpp"

#include <clang/AST/RecordLayout.h>
#include <fmt/ranges.h>

namespace framegate::instrument {
namespace {

constexpr std::size_t most_marks = 4096;

/// Of the numbers in it; SIZE_MAX if it has none that an author's code can see.
std::size_t smallest_number(const Program& program, QualType type) {
    type = program.ast.getBaseElementType(type);
    std::size_t least = lanes_of(type) != 0 ? program.size_of(element_of(type)) : SIZE_MAX;
    if (const RecordDecl* record = type->getAsRecordDecl();
        record != nullptr && !program.trusted(record->getLocation()))
        for (const FieldDecl* field : record->fields())
            least = std::min(least, smallest_number(program, field->getType()));
    return least;
}

const VarDecl* vector_indexed_by(const Stmt& node) {
    const auto* element = dyn_cast<ArraySubscriptExpr>(&node);
    return element != nullptr && element->getLHS()->getType()->isVectorType() ? variable_at(element)
                                                                              : nullptr;
}

std::string lane_of(const std::string& mark, unsigned lanes, std::size_t lane) {
    return lanes == 1 ? mark : lane < lanes ? fmt::format("({}).s{:x}", mark, lane) : "0u";
}

std::string gathered(const std::vector<std::string>& lanes) {
    return lanes.size() == 1 ? lanes[0] : fmt::format("((uint{})({}))", lanes.size(), fmt::join(lanes, ", "));
}

std::string swizzled(const std::string& mark, unsigned lanes, const Place& place) {
    if (!place.components)
        return mark;
    std::vector<std::string> parts;
    for (const unsigned lane : *place.components)
        parts.push_back(lane_of(mark, lanes, lane));
    return gathered(parts);
}

} // namespace

void choose_mark_units(Program& program) {
    std::size_t& local_unit = program.result.local_unit = 4;
    const auto note = [&](QualType memory) {
        const LangAS space = memory.getAddressSpace();
        if (space == LangAS::opencl_global || space == LangAS::opencl_constant || memory->isIncompleteType())
            return;
        std::size_t& unit = space == LangAS::opencl_local ? local_unit : program.private_unit;
        unit = std::min(unit, smallest_number(program, memory));
    };
    for (const FunctionDecl* function : program.functions)
        any_inside(function->getBody(), [&](const Stmt& node) {
            const auto* value = dyn_cast<Expr>(&node);
            const QualType type = value != nullptr ? value->getType() : program.ast.VoidTy;
            if (type->isPointerType() && !type->isFunctionPointerType())
                note(type->getPointeeType());
            else if (type->isRecordType() || type->isArrayType() || is_local(type) ||
                     vector_indexed_by(node) != nullptr)
                note(type);
            return false;
        });
}

std::size_t marks_in(const Program& program, QualType type) {
    if (!program.options.values || type->isIncompleteType() || smallest_number(program, type) == SIZE_MAX)
        return 0;
    const std::size_t count = (program.size_of(type) + program.private_unit - 1) / program.private_unit;
    return count <= most_marks ? count : 0;
}

const Marks::Shadow* Marks::add_shadow(const VarDecl& variable) {
    const QualType type = variable.getType();
    if (!is_private(variable) || marks_in(program_, type) == 0) {
        if (is_private(variable) && smallest_number(program_, type) != SIZE_MAX)
            program_.leave_unchecked(
                variable.getLocation(), function_, Gap::contained,
                fmt::format("{} is too large for its values to be followed", variable.getNameAsString()));
        return nullptr;
    }
    const Variables& variables = rewriter_.proofs_.variables(function_);
    const bool given = is_given(program_, function_, variable);
    Shadow shadow{"",
                  lanes_of(type) == 0 || !variables.named_only(&variable) ||
                      any_inside(function_.getBody(),
                                 [&](const Stmt& node) { return vector_indexed_by(node) == &variable; }),
                  !variable.hasInit() && !given};
    shadow.name = shadow.in_memory ? rewriter_.fresh("k") : temporary(type);
    if (shadow.in_memory)
        rewriter_.variables_ += fmt::format("uint {}[{}]{}; ", shadow.name, marks_in(program_, type),
                                            given || variables.has_wild_jumps() ? " = {}" : "");
    return &(shadows_[&variable] = shadow);
}

std::string Marks::put_at(const Shadow& shadow, std::size_t offset, QualType type,
                          const std::string& mark) const {
    const unsigned lanes = lanes_of(type);
    if (!shadow.in_memory || lanes == 0)
        return assign(type,
                      shadow.in_memory ? fmt::format("{} + {}", shadow.name, offset / program_.private_unit)
                                       : shadow.name,
                      mark);
    const std::size_t each =
        std::max<std::size_t>(program_.size_of(element_of(type)) / program_.private_unit, 1);
    std::string text = fmt::format("{{ const uint{} fgi_first = {}; ", suffix(lanes), or_zero(lanes, mark));
    for (unsigned lane = 0; lane < lanes; ++lane)
        text += fmt::format("fgi_fill({} + {}, {}, {}); ", shadow.name,
                            offset / program_.private_unit + lane * each, each,
                            lane_of("fgi_first", lanes, lane));
    return text + "} ";
}

void Marks::begin() {
    if (!on_)
        return;
    const bool helper = !is_kernel(function_) && !program_.is_pass(function_);
    if (!helper && !is_kernel(function_))
        rewriter_.variables_ += "const int2 fgi_pos = pos; ";
    if (const QualType result = function_.getReturnType(); helper && marks_in(program_, result) != 0)
        rewriter_.variables_ += assign(result, result->isRecordType() ? "fgi_answer" : "*fgi_answer", "");
    for (const ParmVarDecl* parameter : function_.parameters()) {
        const std::string mark = helper ? fmt::format("fgi_mark{}", parameter->getFunctionScopeIndex())
                                 : parameter->getName() == "color" ? found(parameter->getType(), "color")
                                                                   : "";
        if (mark.empty() && rewriter_.proofs_.variables(function_).fixed(parameter))
            continue;
        if (const Shadow* shadow = add_shadow(*parameter); shadow != nullptr && !mark.empty())
            rewriter_.variables_ += put_at(*shadow, 0, parameter->getType(), mark);
    }
}

bool Marks::has_marks(const Expr& first_value) const {
    const auto* list = dyn_cast<InitListExpr>(&first_value);
    return !of(first_value).empty() || (list != nullptr && llvm::any_of(list->inits(), [&](const Expr* item) {
                                            return has_marks(*item);
                                        }));
}

/// The variable's marks are 0 before this.
void Marks::initialise(const Shadow& shadow, std::size_t offset, const Expr& value) {
    const auto* list = dyn_cast<InitListExpr>(&value);
    if (list == nullptr || !shadow.in_memory) {
        if (!of(value).empty())
            then(value, put_at(shadow, offset, value.getType(), of(value)));
        return;
    }
    const RecordDecl* record = value.getType()->getAsRecordDecl();
    std::size_t next = 0;
    std::set<const Expr*> seen; // A range designator repeats one expression.
    for (unsigned i = 0; i < list->getNumInits(); ++i) {
        const Expr& item = *list->getInit(i);
        if (record != nullptr && !record->isUnion())
            next = program_.ast.getASTRecordLayout(record).getFieldOffset(i) / 8;
        if (seen.insert(&item).second)
            initialise(shadow, offset + next, item);
        next += value.getType()->isVectorType()
                    ? lanes_of(item.getType()) * program_.size_of(element_of(item.getType()))
                    : program_.size_of(item.getType());
    }
}

void Marks::declare(const DeclStmt& statement, const VarDecl& variable) {
    if (!on_)
        return;
    const Expr* first = variable.getInit();
    const bool given = is_given(program_, function_, variable);
    const bool constant = rewriter_.proofs_.variables(function_).fixed(&variable) ||
                          program_.ast.getBaseElementType(variable.getType()).isConstQualified();
    if (constant && (given || (first != nullptr && !has_marks(*first))))
        return;
    const Shadow* shadow = add_shadow(variable);
    if (shadow == nullptr || given)
        return;
    const char* mark = first != nullptr ? "0" : "FGI_UNSET";
    const auto loop = loop_of_.find(&statement);
    if (shadow->in_memory || first == nullptr || of(*first).empty())
        resets_[loop != loop_of_.end() ? loop->second : &statement] +=
            shadow->in_memory ? fmt::format("fgi_fill({}, {}, {}); ", shadow->name,
                                            marks_in(program_, variable.getType()), mark)
                              : fmt::format("{} = {}; ", shadow->name, mark);
    if (first != nullptr)
        initialise(*shadow, 0, *first);
}

void Marks::reset_before(const Stmt& statement) {
    const auto reset = resets_.find(&statement);
    if (reset == resets_.end())
        return;
    const Extent first = program_.extent(statement.getBeginLoc());
    program_.text.replace(first, (isa<DeclStmt>(statement)
                                      ? reset->second
                                      : fmt::format("if (({{ {}0; }})) {{}} else ", reset->second)) +
                                     program_.text.current(first));
}

bool Marks::in_memory(const VarDecl* variable) const {
    const auto shadow = shadows_.find(variable);
    return shadow != shadows_.end() && shadow->second.in_memory;
}

std::string Marks::marked(const VarDecl& variable, const std::string& span) const {
    return in_memory(&variable) ? fmt::format("fgi_marked({}, {})", span, shadows_.at(&variable).name) : span;
}

bool Marks::follows(const Expr& assignment, const Expr& target) const {
    return on_ && !counts_a_loop(assignment) && !target.getType()->isPointerType();
}

std::string Marks::read(const Expr& origin, unsigned lanes, const std::string& mark) {
    return apply("read", lanes,
                 mark + ", " +
                     rewriter_.site(origin, "unset", Use::read, lanes > 1 ? "a component of " : ""));
}

std::string Marks::of_variable(const Expr& origin, const Place& place, const Shadow& shadow) {
    const std::string mark = swizzled(shadow.name, lanes_of(place.root->getType()), place);
    return shadow.may_be_unset ? read(origin, lanes_of(place.whole->getType()), mark) : mark;
}

/// Of a value that is no variable, such as a call's.
std::string Marks::of_part(const Place& place) {
    const std::string whole = of(*place.root);
    if (whole.empty() || !place.subscripts.empty() || place.addressable == nullptr)
        return "";
    if (place.addressable == place.root)
        return swizzled(whole, lanes_of(place.root->getType()), place);
    std::size_t offset = 0;
    for (const auto* member = dyn_cast<MemberExpr>(place.addressable); member != nullptr;
         member = dyn_cast<MemberExpr>(member->getBase()->IgnoreParens()))
        offset += program_.ast.getFieldOffset(member->getMemberDecl()) / 8;
    const QualType type = place.whole->getType();
    if (lanes_of(type) == 0)
        return marks_in(program_, type) != 0 ? fmt::format("({} + {})", whole, offset / program_.private_unit)
                                             : "";
    std::vector<std::string> parts;
    for (const std::size_t lane : rewriter_.target_of(place, type, "", "").lanes)
        parts.push_back(fmt::format("{}[{}]", whole, (offset + lane) / program_.private_unit));
    return read(*place.whole, lanes_of(type), gathered(parts));
}

std::string Marks::resolved(Guard& guard) {
    const std::string address = rewriter_.pinned_address(guard);
    const Target target = guard.target.value_or(Target());
    std::string span = rewriter_.fresh("s");
    guard.after += fmt::format("const fgi_span {} = fgi_resolve(fgi, {}, {}, {}); ", span, target.span,
                               static_cast<unsigned>(target.space), address);
    return span;
}

std::string Marks::get(const Expr& origin, QualType type, Guard& guard) {
    const unsigned lanes = lanes_of(type);
    const LangAS space = guard.target.value_or(Target()).space;
    if (space == LangAS::opencl_constant || (space == LangAS::opencl_global && program_.options.effect))
        return space == LangAS::opencl_global ? found(type, "fgi_value") : "";
    const std::string span = resolved(guard);
    const Target target = guard.target.value_or(Target());
    if (space == LangAS::opencl_global)
        return fmt::format("(FGI_HAS({}, FGI_BLANK) ? (uint{})(FGI_GARBAGE_FROM({})) : {})", span,
                           suffix(lanes), target.site, or_zero(lanes, found(type, "fgi_value")));
    const bool local = space == LangAS::opencl_local;
    std::vector<std::string> parts;
    for (const std::size_t lane : target.lanes)
        parts.push_back(fmt::format("fgi_get(fgi, {}, {}, {} + {}, {})", span, local, target.address, lane,
                                    local ? program_.result.local_unit : program_.private_unit));
    const std::size_t unit = program_.result.local_unit;
    const bool four = local && target.lanes == std::vector{0 * unit, unit, 2 * unit, 3 * unit};
    const std::string mark =
        read(origin, lanes,
             four ? fmt::format("fgi_get_four(fgi, {}, {})", span, target.address) : gathered(parts));
    return type->hasFloatingRepresentation() ? mark : apply("garbage", lanes, mark);
}

/// `mark` is a name.
std::string Marks::put(QualType type, const std::string& mark, Guard& guard) {
    const unsigned lanes = lanes_of(type);
    if (guard.target.value_or(Target()).space == LangAS::opencl_global)
        return lanes == 0 || mark.empty()
                   ? ""
                   : fmt::format("fgi_stored(fgi, {}); ", apply("widest", lanes, mark));
    const std::string span = resolved(guard);
    const Target target = guard.target.value_or(Target());
    const bool local = target.space == LangAS::opencl_local;
    const std::size_t unit = local ? program_.result.local_unit : program_.private_unit;
    if (lanes == 0 && !local && !mark.empty())
        return fmt::format("fgi_set_all({}, {}, {}, {}, {}); ", span, target.address, mark,
                           marks_in(program_, type), unit);
    std::string text;
    for (std::size_t i = 0; i < target.lanes.size(); ++i)
        text += fmt::format("fgi_set(fgi, {}, {}, {} + {}, {}, {}, {}); ", span, local, target.address,
                            target.lanes[i], target.lane_bytes, unit,
                            lanes == 0 || mark.empty() ? "0" : lane_of(mark, lanes, i));
    return text;
}

void Marks::load(const Expr& lvalue, const Place& place, Guard& guard) {
    const QualType type = lvalue.getType();
    if (!on_ || marks_in(program_, type) == 0)
        return;
    if (!guard.target) {
        const auto shadow = shadows_.find(variable_of(place.root));
        marks_[&lvalue] =
            shadow != shadows_.end() ? of_variable(lvalue, place, shadow->second) : of_part(place);
    } else if (lanes_of(type) != 0) {
        if (const std::string mark = get(lvalue, type, guard); !mark.empty())
            guard.after += assign(type, marks_[&lvalue] = temporary(type), mark);
    } else if (const LangAS space = guard.target->space;
               space == LangAS::opencl_private || space == LangAS::Default) {
        const std::string span = resolved(guard);
        guard.after +=
            fmt::format("fgi_get_all({}, {}, {}, {}, {}); ", marks_[&lvalue] = temporary(type), span,
                        rewriter_.pinned_address(guard), marks_in(program_, type), program_.private_unit);
    }
}

void Marks::store(const Expr& assignment, const Place& place, Guard& guard) {
    if (!follows(assignment, *place.whole))
        return;
    const QualType type = place.whole->getType();
    const unsigned lanes = lanes_of(type);
    const auto* binary = dyn_cast<BinaryOperator>(&assignment);
    const auto shadow = shadows_.find(variable_of(place.root));
    if (!guard.target && shadow == shadows_.end())
        return;
    std::string mark = binary == nullptr ? ""
                       : lanes == 0      ? of(*binary->getRHS())
                                         : of(*binary->getRHS(), lanes);
    if (binary == nullptr || binary->isCompoundAssignmentOp()) {
        mark = join(lanes,
                    guard.target ? get(*place.whole, type, guard)
                                 : of_variable(*place.whole, place, shadow->second),
                    mark);
        if (type->hasFloatingRepresentation())
            mark = born(assignment, type, "fgi_value", mark);
        else if (binary != nullptr && binary->getRHS()->getType()->hasFloatingRepresentation())
            mark = apply("hidden", lanes, mark);
    }
    if (lanes != 0 && !mark.empty()) {
        const std::string name = temporary(type);
        guard.after += assign(type, name, std::exchange(mark, name));
    }
    marks_[&assignment] = mark;
    if (guard.target) {
        const std::string statements = put(type, mark, guard);
        guard.after += statements;
    } else if (!place.components) {
        guard.after += assign(type, shadow->second.name, mark);
    } else {
        for (std::size_t i = 0; i < place.components->size(); ++i)
            if ((*place.components)[i] < lanes_of(place.root->getType()))
                guard.after += fmt::format("{}.s{:x} = {}; ", shadow->second.name, (*place.components)[i],
                                           mark.empty() ? "0" : lane_of(mark, lanes, i));
    }
}

} // namespace framegate::instrument
