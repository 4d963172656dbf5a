// Loads and stores.
#include "function_rewriter.hpp"

namespace framegate::instrument {
namespace {

/// `float data[1]` at the end of a struct behind a pointer means "as many as there is room for".
bool is_open_ended(const ASTContext& ast, const Expr& array) {
    const ConstantArrayType* type = ast.getAsConstantArrayType(array.getType());
    const auto* member = dyn_cast<MemberExpr>(array.IgnoreParens());
    if (type == nullptr || member == nullptr || !member->isArrow() || type->getSize().ugt(1))
        return type == nullptr;
    const auto& field = cast<FieldDecl>(*member->getMemberDecl());
    return field.getFieldIndex() + 1 ==
           std::distance(field.getParent()->field_begin(), field.getParent()->field_end());
}

std::vector<unsigned> select_components(const ExtVectorElementExpr& swizzle,
                                        const std::optional<std::vector<unsigned>>& outer) {
    const auto own = components_of(swizzle);
    if (!outer)
        return {own.begin(), own.end()};
    std::vector<unsigned> selected;
    for (const unsigned component : *outer)
        selected.push_back(own[std::min<std::size_t>(component, own.size() - 1)]);
    return selected;
}

bool is_safe_index(const Program& program, const Expr* index) {
    const auto* call = index != nullptr ? dyn_cast<CallExpr>(index->IgnoreParenImpCasts()) : nullptr;
    const FunctionDecl* callee = call != nullptr ? call->getDirectCallee() : nullptr;
    return callee != nullptr && callee->getName() == "fg_safe_index" &&
           program.trusted(callee->getLocation());
}

} // namespace

bool is_place(const Expr& expression) {
    const auto* unary = dyn_cast<UnaryOperator>(&expression);
    const bool names_memory =
        isa<ArraySubscriptExpr, MemberExpr, ExtVectorElementExpr, DeclRefExpr>(expression) ||
        (unary != nullptr && unary->getOpcode() == UO_Deref);
    return names_memory && !expression.getType()->isFunctionType() && !expression.getType()->isVoidType();
}

Place FunctionRewriter::take_apart(const Expr& lvalue) const {
    Place place;
    place.whole = place.addressable = lvalue.IgnoreParens();
    const auto end_at = [&](const Expr* through, const Expr* pointer, const Expr* offset) {
        std::tie(place.through, place.pointer, place.offset) = std::tuple(through, pointer, offset);
        return place;
    };
    for (const Expr* at = place.whole;; at = at->IgnoreParens()) {
        if (const auto* swizzle = dyn_cast<ExtVectorElementExpr>(at)) {
            place.components = select_components(*swizzle, place.components);
            at = swizzle->getBase();
            place.addressable = swizzle->isArrow() ? nullptr : at->IgnoreParens();
            if (swizzle->isArrow())
                return end_at(swizzle, at, nullptr);
        } else if (const auto* member = dyn_cast<MemberExpr>(at)) {
            if (place.array_member == nullptr && member->getType()->isArrayType() &&
                !is_open_ended(program_.ast, *member))
                place.array_member = member;
            at = member->getBase();
            if (member->isArrow())
                return end_at(member, at, nullptr);
        } else if (const auto* subscript = dyn_cast<ArraySubscriptExpr>(at)) {
            const bool of_vector = subscript->getLHS()->getType()->isVectorType();
            const Expr* array = of_vector ? subscript->getLHS() : decayed_array(*subscript->getBase());
            if (array == nullptr || (!of_vector && is_open_ended(program_.ast, *array)))
                return end_at(subscript, subscript->getBase(), subscript->getIdx());
            place.subscripts.insert(place.subscripts.begin(), subscript);
            at = array;
            if (of_vector)
                place.addressable = at->IgnoreParens();
        } else if (const auto* unary = dyn_cast<UnaryOperator>(at);
                   unary != nullptr && unary->getOpcode() == UO_Deref) {
            return end_at(unary, unary->getSubExpr(), nullptr);
        } else {
            place.root = at;
            return place;
        }
    }
}

void FunctionRewriter::visit_operands(const Place& place) {
    visit(place.pointer);
    visit(place.offset);
    marks_.decide(place.offset);
    if (place.root != nullptr && !isa<DeclRefExpr>(place.root))
        visit(place.root);
    for (const ArraySubscriptExpr* subscript : place.subscripts) {
        visit(subscript->getIdx());
        marks_.decide(subscript->getIdx());
    }
}

bool FunctionRewriter::proven(const Expr& index, const Interval& range) const {
    return proofs_.values(index).within(range) && !index.HasSideEffects(program_.ast);
}

/// An element of one of the effect's buffers, by an accessor or by an index that the buffer is sure to have.
bool FunctionRewriter::needs_no_pointer_check(const Place& place) const {
    const VarDecl* buffer = variable_of(place.pointer);
    if (place.offset == nullptr || !place.subscripts.empty() || !isa_and_nonnull<ParmVarDecl>(buffer) ||
        !proofs_.variables(function_).fixed(buffer))
        return false;
    const auto indices = promised(*buffer);
    return (indices && proven(*place.offset, *indices)) ||
           (is_safe_index(program_, place.offset) && proofs_.buffers_intact());
}

void FunctionRewriter::guard_subscripts(const Place& place, Use use, Guard& guard) {
    for (const ArraySubscriptExpr* subscript : place.subscripts) {
        const Expr& array = *subscript->getBase()->IgnoreParenImpCasts();
        const auto* vector = array.getType()->getAs<VectorType>();
        const std::int64_t count =
            vector != nullptr
                ? vector->getNumElements()
                : program_.ast.getAsConstantArrayType(array.getType())->getSize().getSExtValue();
        if (proven(*subscript->getIdx(), {0, count - 1}))
            continue;
        const std::string number = site(*place.whole, "index", use, program_.quote(array));
        guard.conditions.push_back(
            fmt::format("fgi_index(fgi, {}, {}, {})", number, hoist(guard, *subscript->getIdx()), count));
    }
}

/// For built-in functions, which take `count` whole elements.
void FunctionRewriter::guard_memory(Guard& guard, const Expr& node, const Expr& pointer,
                                    const std::string& address, std::size_t count, Use use) {
    const QualType element = pointer.getType()->getPointeeType();
    const std::size_t bytes = program_.size_of(element);
    const std::size_t lanes = count * std::max(lanes_of(element), 1U);
    Target& target = guard.target.emplace(Target{element.getAddressSpace(),
                                                 origin(pointer),
                                                 address,
                                                 program_.size_of(element_of(element)),
                                                 {},
                                                 site(node, "pointer", use, "", bytes)});
    for (std::size_t lane = 0; lane < lanes; ++lane)
        target.lanes.push_back(lane * target.lane_bytes);
    guard.conditions.push_back(fmt::format("fgi_pointer(fgi, {}, {}, {}, {}, {}, {})", target.site,
                                           target.span, space_of(element), address, count * bytes,
                                           program_.widest_cast > 1 ? bytes : 1));
}

Target FunctionRewriter::target_of(const Place& place, QualType memory, std::string span,
                                   std::string address) const {
    const QualType type = place.addressable != nullptr ? place.addressable->getType() : memory;
    Target target{memory.getAddressSpace(), std::move(span), std::move(address),
                  program_.size_of(element_of(type))};
    if (const auto* lane = dyn_cast<ArraySubscriptExpr>(place.whole);
        lane != nullptr && lane->getLHS()->getType()->isVectorType() && !place.components)
        target.address += fmt::format(" + ({}) * {}", text(*lane->getIdx()), target.lane_bytes);
    for (unsigned i = 0; i < std::max(lanes_of(place.whole->getType()), 1U); ++i)
        target.lanes.push_back(target.lane_bytes * (place.components ? place.components->at(i) : i));
    return target;
}

Guard FunctionRewriter::guard_place(const Place& place, Use use) {
    Guard guard;
    const VarDecl* variable = variable_of(place.root);
    const bool safe = needs_no_pointer_check(place);
    if (safe && !program_.options.races)
        return guard;
    const std::string span = place.pointer != nullptr                               ? origin(*place.pointer)
                             : variable != nullptr && is_local(variable->getType()) ? span_of(*variable)
                             : marks_.in_memory(variable)                           ? whole_of(*variable)
                                                                                    : "";
    const std::string pointer = place.pointer != nullptr ? hoist(guard, *place.pointer) : "";
    if (place.offset != nullptr)
        hoist(guard, *place.offset);
    guard_subscripts(place, use, guard);
    if (span.empty())
        return guard;

    const QualType memory =
        place.pointer != nullptr ? place.pointer->getType()->getPointeeType() : variable->getType();
    const QualType type = place.addressable != nullptr ? place.addressable->getType() : memory;
    const std::string address = place.addressable != nullptr
                                    ? fmt::format("(size_t)&({})", text(*place.addressable))
                                    : "(size_t)" + pointer;
    Target& target = guard.target.emplace(target_of(place, memory, span, address));
    // A packed struct lowers the alignment of its fields.
    const auto alignment = static_cast<std::size_t>(
        std::min(program_.ast.getTypeAlignInChars(type), program_.ast.getTypeAlignInChars(memory))
            .getQuantity());
    if (place.pointer != nullptr)
        target.site = site(*place.whole, "pointer", use, "", program_.size_of(memory));
    if (place.pointer != nullptr && !safe)
        guard.conditions.push_back(fmt::format("fgi_pointer(fgi, {}, {}, {}, {}, {}, {})", target.site, span,
                                               space_of(memory), address, program_.size_of(type),
                                               program_.widest_cast > 1 ? alignment : 1));
    if (program_.options.races && is_local(memory))
        watch_local_place(place, guard, use, type, address, alignment);
    return guard;
}

void FunctionRewriter::visit_read(const Expr& lvalue) {
    const Place place = take_apart(lvalue);
    visit_operands(place);
    if (lvalue.getType()->isArrayType())
        return;
    Guard guard = guard_place(place, Use::read);
    watch_global(guard, lvalue, Use::read);
    marks_.load(lvalue, place, guard);
    if (!guard.idle() || !guard.declarations.empty())
        replace(lvalue, guard.around(program_, lvalue.getType(), text(lvalue)));
}

/// `value` has been visited. It is null for `++` and `--`.
void FunctionRewriter::visit_write(const Expr& node, const Expr& target, const Expr* value) {
    const Place place = take_apart(target);
    visit_operands(place);
    const bool plain = value != nullptr && cast<BinaryOperator>(node).getOpcode() == BO_Assign;
    if (const VarDecl* variable = variable_of(&target); plain && tracked(variable))
        capture(*value, variable->getType(), span_of(*variable), origin(*value));
    if (!plain && target.getType()->isPointerType())
        marks_.decide(value);

    const Use use = !plain                                    ? Use::update
                    : program_.uniform_stores.contains(&node) ? Use::same_value
                                                              : Use::write;
    Guard guard = guard_place(place, use);
    const auto guard_quotient = [&] {
        if (value != nullptr && divides(cast<BinaryOperator>(node)))
            guard_divisor(cast<BinaryOperator>(node), text(target));
    };
    if (guard.conditions.empty() && guard.declarations.empty() && !marks_.follows(node, target))
        return guard_quotient();
    std::string stored;
    // Compilers fuse a product with the addition in its own expression, and would round otherwise without it.
    if (const auto* product = value != nullptr ? dyn_cast<BinaryOperator>(value->IgnoreParens()) : nullptr;
        product != nullptr && product->getOpcode() == BO_Mul &&
        llvm::is_contained(std::array{BO_AddAssign, BO_SubAssign}, cast<BinaryOperator>(node).getOpcode()) &&
        product->getType()->hasFloatingRepresentation()) {
        hoist(guard, *product->getLHS());
        hoist(guard, *product->getRHS());
    } else if (value != nullptr) {
        stored = hoist(guard, *value);
    }
    watch_global(guard, node, use, plain ? value : nullptr);
    if (!plain)
        guard_update(guard, node, target);
    marks_.store(node, place, guard);
    guard_quotient();
    replace(node, guard.around(program_, node.getType(), text(node), plain ? stored : ""));
}

} // namespace framegate::instrument
