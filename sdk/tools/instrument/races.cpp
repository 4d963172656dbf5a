// Watching local and global memory for races, and for what a buffer's flags forbid.
#include "function_rewriter.hpp"
#include "writes.hpp"

#include <fmt/ranges.h>

#include <numeric>

namespace framegate::instrument {
namespace {

const char* kind_of(Use use) {
    return std::array{"FGI_READ", "FGI_WRITE", "FGI_WRITE", "FGI_ATOMIC", "FGI_SAME_VALUE"}.at(
        static_cast<int>(use));
}

bool exchanges(const Stmt& node) {
    return isa<CallExpr>(node) && builtin_name(cast<CallExpr>(node)).ends_with("_cmpxchg");
}

/// Never 0. Structs are not told apart.
std::string hash_of(QualType type, const std::string& value) {
    std::string hash = "1u";
    for (unsigned i = 0; i < lanes_of(type); ++i)
        hash = fmt::format("({}) * 0x01000193u + {}({}{}))", hash,
                           type->hasFloatingRepresentation() ? "as_uint((float)" : "(uint)(", value,
                           type->isVectorType() ? fmt::format(".s{:x}", i) : "");
    return fmt::format("fgi_not_zero({})", hash);
}

/// A pass that writes only at `pos` cannot race there.
bool writes_elsewhere(const Program& program, const Proofs& proofs) {
    return llvm::any_of(program.functions, [&](const FunctionDecl* function) {
        return any_inside(function->getBody(), [&](const Stmt& node) {
            const auto* call = dyn_cast<CallExpr>(&node);
            if (call == nullptr || builtin_name(*call) != "fg_write_at")
                return false;
            const VarDecl* place = variable_of(call->getArg(3));
            return !proofs.variables(*function).fixed(place) || place->getName() != "pos" ||
                   !is_given(program, *function, *place) || !program.is_pass(*function);
        });
    });
}

} // namespace

std::string FunctionRewriter::race_check(const Expr& node, const std::string& span,
                                         const std::string& address, std::size_t bytes, std::size_t alignment,
                                         Use use, const std::string& kind) {
    program_.result.cell_bytes = std::gcd(program_.result.cell_bytes, std::gcd(bytes, alignment));
    if (!quiet_)
        quiet_ = among_no_local_stores(program_, function_);
    if (const std::size_t at = program_.extent(node).begin;
        llvm::any_of(*quiet_, [&](const Extent& part) { return part.begin <= at && at < part.end; }))
        return "true";
    return fmt::format("fgi_race(fgi, {}, {}, {}, {}, {}, {})", site(node, "race", use), span,
                       static_cast<unsigned>(LangAS::opencl_local), address, bytes,
                       kind.empty() ? kind_of(use) : kind);
}

void FunctionRewriter::watch_local_place(const Place& place, Guard& guard, Use use, QualType type,
                                         const std::string& address, std::size_t alignment) {
    const std::string span = guard.target.value_or(Target()).span;
    if (!place.components) {
        guard.conditions.push_back(
            race_check(*place.whole, span, address, program_.size_of(type), alignment, use));
        return;
    }
    // Clang stores a component by loading the vector and storing it back, which loses another's store to it.
    const std::size_t lane = program_.size_of(element_of(type));
    for (unsigned component = 0; component < lanes_of(type); ++component)
        if (const bool named = llvm::is_contained(*place.components, component); named || use != Use::read)
            guard.conditions.push_back(race_check(*place.whole, span,
                                                  fmt::format("{} + {}", address, component * lane), lane,
                                                  alignment, named ? use : Use::read));
}

void FunctionRewriter::watch_global(Guard& guard, const Expr& node, Use use, const Expr* stored) {
    if (!program_.options.races || !guard.target || guard.target->space != LangAS::opencl_global)
        return;
    const Target& target = *guard.target;
    const auto space = static_cast<unsigned>(target.space);
    if (!program_.options.effect)
        guard.conditions.push_back(
            fmt::format("fgi_allowed(fgi, {}, {}, {}, {}, {:d}, {:d})", target.site, target.span, space,
                        target.address, use != Use::write && use != Use::same_value, use != Use::read));
    if (program_.options.effect && use == Use::read && !may_write_buffers(program_))
        return;
    // The first guess of a loop around a compare-and-swap is checked by that.
    const bool glances = use == Use::read &&
                         (node.getType().isVolatileQualified() || any_inside(function_.getBody(), exchanges));
    const std::string kind = exchanges(node) ? fmt::format("fgi_value == ({}) ? FGI_ATOMIC : FGI_GLANCE",
                                                           text(*cast<CallExpr>(node).getArg(1)))
                             : glances       ? "FGI_GLANCE"
                                             : kind_of(use == Use::same_value ? Use::write : use);
    const auto watch = [&](std::size_t offset, std::size_t bytes, std::size_t unit,
                           std::optional<std::size_t> component = {}) {
        const std::string hash =
            stored == nullptr ? "0"
            : component && stored->getType()->isVectorType()
                ? hash_of(element_of(stored->getType()), fmt::format("({}).s{:x}", text(*stored), *component))
                : hash_of(stored->getType(), text(*stored));
        program_.result.shared_bytes = std::gcd(program_.result.shared_bytes, unit);
        guard.after += fmt::format("fgi_share(fgi, {}, {}, {}, {} + {}, {}, {}, {}); ", target.site,
                                   target.span, space, pinned_address(guard), offset, bytes, kind, hash);
    };
    const std::size_t bytes = target.lanes.size() * target.lane_bytes;
    const auto* assignment = dyn_cast<BinaryOperator>(&node);
    const auto* unary = dyn_cast<UnaryOperator>(&node);
    const Expr* place = assignment != nullptr                                 ? assignment->getLHS()
                        : unary != nullptr && unary->isIncrementDecrementOp() ? unary->getSubExpr()
                                                                              : &node;
    // Such vectors may overlap in part, and agree there.
    const bool unaligned = isa<CallExpr>(node) || target.lanes.size() == 3;
    if (isa<ExtVectorElementExpr>(place->IgnoreParens()) || (unaligned && stored != nullptr))
        for (std::size_t i = 0; i < target.lanes.size();
             i += std::max<std::size_t>(target.lanes.size() / 4, 1))
            watch(target.lanes[i], target.lane_bytes, target.lane_bytes, i);
    else if (unaligned)
        watch(0, bytes, target.lane_bytes);
    else
        watch(0, bytes,
              static_cast<std::size_t>(program_.ast.getTypeAlignInChars(place->getType()).getQuantity()));
}

void FunctionRewriter::watch_call(Guard& guard, const CallExpr& call, Use use, const Expr* stored) {
    if (!program_.options.races || !guard.target || guard.target->space != LangAS::opencl_local)
        return watch_global(guard, call, use, stored);
    const Target& target = *guard.target;
    guard.after += race_check(call, target.span, target.address, target.lanes.size() * target.lane_bytes,
                              target.lane_bytes, use,
                              exchanges(call) ? fmt::format("fgi_value == ({}) ? FGI_ATOMIC : FGI_GLANCE",
                                                            text(*call.getArg(1)))
                                              : "") +
                   "; ";
}

/// The value is the call's last argument, and has been hoisted.
void FunctionRewriter::watch_pixel(Guard& guard, const CallExpr& call, const std::string& at,
                                   const std::string& size, unsigned picture) {
    if (!program_.options.races)
        return;
    const Expr& value = *call.getArg(call.getNumArgs() - 1);
    program_.result.shared_bytes = std::gcd<std::size_t>(program_.result.shared_bytes, 16);
    guard.conditions.push_back(fmt::format(
        "fgi_share_pixel(fgi, {}, {}, {}, {}, {})",
        site(call, "pixel", Use::write, program_.quote(*call.getArg(program_.options.effect ? 1 : 0))),
        picture, at, size, hash_of(value.getType(), text(value))));
}

void FunctionRewriter::watch_frame_write(const CallExpr& call) {
    if (!program_.options.races || !writes_elsewhere(program_, proofs_))
        return;
    Guard guard;
    const std::string at = hoist(guard, *call.getArg(3));
    hoist(guard, *call.getArg(4));
    watch_pixel(guard, call, at, fmt::format("fg_extent_of({})", text(*call.getArg(2))), 0);
    replace(call, guard.around(program_, call.getType(), text(call)));
}

void FunctionRewriter::watch_barrier(const CallExpr& call) {
    if (builtin_name(call) == "FG_TILE") { // It holds a barrier, and stands as a statement.
        if (watches_races(program_, function_))
            replace(call, text(call) + "; fgi_forget(fgi)");
        return;
    }
    constexpr int local_fence = 1;
    constexpr int global_fence = 2;
    const std::int64_t fences = program_.constant(*call.getArg(0)).value_or(local_fence | global_fence);
    if (program_.options.races)
        replace(call, fmt::format("(({}{}{}))", text(call),
                                  (fences & global_fence) != 0 ? ", fgi_next_epoch(fgi)" : "",
                                  (fences & local_fence) != 0 ? ", fgi_forget(fgi)" : ""));
}

std::string FunctionRewriter::watch_copy(const CallExpr& call, const Target& side, const std::string& count,
                                         const std::string& stride, Use use) {
    const bool local = side.space == LangAS::opencl_local;
    std::size_t& unit = local ? program_.result.cell_bytes : program_.result.shared_bytes;
    unit = std::gcd(unit, side.lane_bytes);
    return fmt::format("fgi_copy_side(fgi, {}, {}, {}, {}, {}, {}, {}, {}, {}); ",
                       local ? site(call, "race", use) : side.site, side.span,
                       static_cast<unsigned>(side.space), local, side.address, side.lane_bytes, count, stride,
                       kind_of(use));
}

void FunctionRewriter::watch_wait(const CallExpr& call) {
    if (!program_.options.races)
        return;
    Guard guard;
    const std::string span = origin(*call.getArg(1));
    const std::string count = hoist(guard, *call.getArg(0));
    // Clang declares it with a generic pointer, which OpenCL C 1.2 cannot spell.
    const std::string list =
        hoist(guard, *call.getArg(1), program_.ast.getPointerType(program_.ast.OCLEventTy));
    const std::string number = site(call, "wait");
    replace(call, fmt::format("({{ {0}fgi_together(fgi, {1}, (uint)((size_t){2} - ({3}).base) << 16 ^ {4}); "
                              "{5}; fgi_waited(fgi, {1}); }})",
                              guard.declarations, number, list, span, count, text(call)));
}

/// What a store changes must not move the address.
std::string FunctionRewriter::pinned_address(Guard& guard) {
    if (guard.target && !guard.target->address.starts_with("fgi_")) {
        const std::string name = fresh("at");
        guard.declarations +=
            fmt::format("const ulong {} = {}; ", name, std::exchange(guard.target->address, name));
    }
    return guard.target ? guard.target->address : "";
}

} // namespace framegate::instrument
