// Rewrites one function. Its members are in functions.cpp, origins.cpp, accesses.cpp, calls.cpp,
// races.cpp, divisions.cpp, overflows.cpp and loops.cpp.
//
// Every check is a statement expression that evaluates its operands once, and touches memory only if they are
// in bounds. Each pointer has a span, the memory that it came from, which follows it through the function.
#pragma once

#include "marks.hpp"
#include "proofs.hpp"
#include "writes.hpp"

namespace framegate::instrument {

/// Whether a parameter or variable of this type has a span.
bool is_spanned(QualType type);
bool is_local(QualType type);
/// Whether the expression names memory by way of `[]`, `*`, `.` or `->`, or is a variable.
bool is_place(const Expr& expression);

/// The parameters that follow a function's own.
std::string added_parameters(const Program& program, const FunctionDecl& function);
/// In local memory.
bool watches_races(const Program& program, const FunctionDecl& kernel);
/// Whether it is a parameter, or a name that the SDK declares for a pass.
bool is_given(const Program& program, const FunctionDecl& function, const VarDecl& variable);

/// The last token of what the SDK has written before the author's part of a pass.
SourceLocation opening_end(const FunctionDecl& pass);

class FunctionRewriter {
public:
    FunctionRewriter(Program& program, const Proofs& proofs, const FunctionDecl& function)
        : program_(program), proofs_(proofs), function_(function), marks_(*this, program, function) {}

    void run();

private:
    friend class Marks;

    // functions.cpp
    void visit(const Stmt* node);
    void visit_children(const Stmt& node);
    bool visit_expression(const Expr& node);
    void visit_declarations(const DeclStmt& statement);
    std::string entry_prologue();
    [[nodiscard]] bool has_watched_barrier_loop() const;

    // origins.cpp
    /// The span of a pointer or sampler that has been visited, valid once it has been evaluated.
    std::string origin(const Expr& pointer);
    std::string origin_of_cast(const CastExpr& cast);
    std::string origin_of_address(const Expr& address, const Expr& lvalue);
    std::string origin_of_variable(const VarDecl& variable, const Expr& use);
    std::string lost_origin(const Expr& pointer);
    /// Makes taking this address also enter its variable among the regions.
    void keep_region(const Expr& address, const Expr& lvalue);
    /// Makes evaluating `pointer` also set `span` to `value`, in which `{0}` is the pointer.
    void capture(const Expr& pointer, QualType type, const std::string& span, const std::string& value);
    std::string new_span();
    const std::string& span_of(const VarDecl& variable);
    /// The span of a variable that is not in local memory.
    std::string whole_of(const VarDecl& variable);
    [[nodiscard]] bool tracked(const VarDecl* variable) const;

    // accesses.cpp
    [[nodiscard]] Place take_apart(const Expr& lvalue) const;
    void visit_operands(const Place& place);
    /// Replaces the place's operands with temporaries. With no conditions, it needs no check.
    Guard guard_place(const Place& place, Use use);
    /// Whether the index is in range, and evaluating it does nothing else.
    [[nodiscard]] bool proven(const Expr& index, const Interval& range) const;
    [[nodiscard]] bool needs_no_pointer_check(const Place& place) const;
    void guard_subscripts(const Place& place, Use use, Guard& guard);
    void guard_memory(Guard& guard, const Expr& node, const Expr& pointer, const std::string& address,
                      std::size_t count, Use use);
    [[nodiscard]] Target target_of(const Place& place, QualType memory, std::string span,
                                   std::string address) const;
    void visit_read(const Expr& lvalue);
    void visit_write(const Expr& node, const Expr& target, const Expr* value);

    // calls.cpp
    void visit_call(const CallExpr& call);
    void pass_spans(const CallExpr& call, const FunctionDecl& callee);
    bool guard_vector_access(const CallExpr& call, const std::string& name);
    void guard_last_pointer(const CallExpr& call, bool atomic);
    void guard_copy(const CallExpr& call);
    void guard_image(const CallExpr& call, bool write);

    // races.cpp
    std::string pinned_address(Guard& guard);
    std::string race_check(const Expr& node, const std::string& span, const std::string& address,
                           std::size_t bytes, std::size_t alignment, Use use, const std::string& kind = "");
    void watch_local_place(const Place& place, Guard& guard, Use use, QualType type,
                           const std::string& address, std::size_t alignment);
    /// For the guard's target, if that is global memory. `stored` names the value of a plain store.
    void watch_global(Guard& guard, const Expr& node, Use use, const Expr* stored = nullptr);
    /// For the target of an atomic function, or of any other built-in one.
    void watch_call(Guard& guard, const CallExpr& call, Use use, const Expr* stored = nullptr);
    void watch_pixel(Guard& guard, const CallExpr& call, const std::string& at, const std::string& size,
                     unsigned picture);
    void watch_frame_write(const CallExpr& call);
    void watch_barrier(const CallExpr& call);
    /// Statements for one side of a copy, whose elements are the target's lanes.
    std::string watch_copy(const CallExpr& call, const Target& side, const std::string& count,
                           const std::string& stride, Use use);
    void watch_wait(const CallExpr& call);

    // overflows.cpp
    [[nodiscard]] bool follows_arithmetic(const Expr& operation, QualType type) const;
    /// A call that reports if `a` and `b`, of that type, overflow.
    std::string overflow_check(const Expr& operation, QualType type, BinaryOperatorKind kind,
                               const std::string& a, const std::string& b);
    void guard_arithmetic(const Expr& operation);
    /// For `++`, `+=` and their like, once the value has been hoisted.
    void guard_update(Guard& guard, const Expr& update, const Expr& target);
    void guard_short_product(const CallExpr& call);
    void guard_atomic_sum(Guard& guard, const CallExpr& call);

    // divisions.cpp
    [[nodiscard]] bool may_overflow(const BinaryOperator& division) const;
    void guard_divisor(const BinaryOperator& division, const std::string& dividend);
    void guard_division(const BinaryOperator& division);

    // loops.cpp
    void contain_loop(const Stmt& loop);
    void contain_goto(const GotoStmt& jump);
    void stretch_loop(const ForStmt& loop, const std::string& state, const LoopPlan& plan,
                      const CountedLoop& counted);
    std::string step(const Stmt& loop, const std::string& state, const LoopPlan& plan);
    std::string new_loop_state();
    void reset_before(Extent keyword, const std::string& state);

    [[nodiscard]] std::string text(const Stmt& node) const {
        return program_.text.current(program_.extent(node));
    }
    void replace(const Stmt& node, std::string with) {
        program_.text.replace(program_.extent(node), std::move(with));
    }
    std::string fresh(std::string_view stem) { return fmt::format("fgi_{}{}", stem, names_++); }
    /// Moves the expression into a temporary of the guard, and gives its name.
    std::string hoist(Guard& guard, const Expr& expression, std::optional<QualType> type = {});
    std::string site(const Stmt& node, std::string kind, Use use = Use::read, std::string object = "",
                     std::size_t element_bytes = 1);
    void leave_unchecked(const Stmt& node, Gap gap, std::string why) {
        program_.leave_unchecked(node.getBeginLoc(), function_, gap, std::move(why));
    }

    Program& program_;
    const Proofs& proofs_;
    const FunctionDecl& function_;
    Marks marks_;
    std::string variables_; ///< Declared at the top of the function.
    std::map<const VarDecl*, std::string> spans_;
    std::set<const VarDecl*> escaped_; ///< Pointers whose address is taken: they can change unseen.
    std::map<const Expr*, std::string> origins_;
    std::map<const LabelDecl*, std::string> label_states_;
    std::optional<std::vector<Extent>> quiet_; ///< Where reads of local memory cannot race.
    std::size_t regions_ = 0;
    int names_ = 0;
};

/// Whether `test`, in which `{0}` follows each name, holds for any component.
std::string for_any_component(QualType type, const std::string& test);

inline unsigned space_of(QualType type) {
    return static_cast<unsigned>(type.getAddressSpace());
}

} // namespace framegate::instrument
