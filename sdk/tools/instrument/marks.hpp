// Follows values through one function, by the marks that kernels/value_checks.cl describes. Operators are in
// marks.cpp, variables and memory in marked_memory.cpp, and calls in marked_calls.cpp.
//
// An expression's mark is a text with as many components as its value, valid once that has been evaluated. A
// struct's is an array. Where the text is empty, nothing can be wrong.
#pragma once

#include "guard.hpp"

namespace framegate::instrument {

class FunctionRewriter;

/// Sets the program's units to its smallest numbers in private and in local memory.
void choose_mark_units(Program& program);
/// How many marks private memory of this type has; 0 if it has none.
std::size_t marks_in(const Program& program, QualType type);
/// The parameters by which a helper takes marks and gives them back.
std::string mark_parameters(const Program& program, const FunctionDecl& helper);

/// Unless the program's values are followed, it does nothing.
class Marks {
public:
    Marks(FunctionRewriter& rewriter, Program& program, const FunctionDecl& function)
        : rewriter_(rewriter), program_(program), function_(function), on_(program.options.values) {}

    // marks.cpp
    /// Before a node's parts are visited.
    void prepare(const Stmt& node);
    /// After that, for all but places, assignments and calls.
    void follow(const Stmt& node);
    /// The value, which may be null, chooses a branch or an address.
    void decide(const Expr* value);
    /// A position in a picture, where a NaN becomes some pixel.
    void decide_position(const Expr& position);
    /// Whether it is the step of a counted loop, whose own checks need its text as it is.
    [[nodiscard]] bool counts_a_loop(const Expr& node) const { return loop_steps_.contains(&node); }

    // marked_memory.cpp
    void begin();
    /// Once its first value has been visited.
    void declare(const DeclStmt& statement, const VarDecl& variable);
    /// Puts before a declaration or a `for` what its variables need.
    void reset_before(const Stmt& statement);
    [[nodiscard]] bool in_memory(const VarDecl* variable) const;
    /// The variable's span, with its marks.
    [[nodiscard]] std::string marked(const VarDecl& variable, const std::string& span) const;
    [[nodiscard]] bool follows(const Expr& assignment, const Expr& target) const;
    void load(const Expr& lvalue, const Place& place, Guard& guard);
    void store(const Expr& assignment, const Place& place, Guard& guard);

    // marked_calls.cpp
    /// The arguments that `mark_parameters` stands for.
    std::string pass(const CallExpr& call, const FunctionDecl& helper);
    /// One that takes no pointer and no image.
    void follow_built_in(const CallExpr& call);
    /// These two: once the arguments have been hoisted.
    void follow_access(const CallExpr& call, Guard& guard);
    void follow_image(const CallExpr& call, Guard& guard);

private:
    struct Shadow {
        std::string name;
        bool in_memory = false; ///< It is an array of marks.
        bool may_be_unset = false;
    };

    // marks.cpp
    [[nodiscard]] std::string of(const Expr& value) const;
    /// With `lanes` components. A scalar's stands for each, and otherwise the highest does.
    [[nodiscard]] std::string of(const Expr& value, unsigned lanes) const;
    /// `fgi_NAME` of a mark with that many components; empty for an empty mark.
    static std::string apply(std::string_view name, unsigned lanes, const std::string& mark);
    static std::string join(unsigned lanes, const std::string& a, const std::string& b);
    static std::string or_zero(unsigned lanes, const std::string& mark);
    static std::string suffix(unsigned lanes) { return lanes == 1 ? "" : std::to_string(lanes); }
    /// A comparison of values of that type, as the runtime takes it for `lanes` components.
    [[nodiscard]] std::string test(QualType type, unsigned lanes, const std::string& comparison) const;
    [[nodiscard]] std::string by_finiteness(std::string_view function, const std::string& before,
                                            QualType type, const std::string& value,
                                            const std::string& after) const;
    /// The mark of a float `value` that `origin` has made from operands with the mark `mark`.
    std::string born(const Expr& origin, QualType type, const std::string& value, const std::string& mark);
    /// The mark of a `value` that comes from memory which has none.
    [[nodiscard]] std::string found(QualType type, const std::string& value) const;
    /// Of the float `value` as an integer of the type `to`. `rounding` is as in "_rte".
    std::string converted(const Expr& origin, QualType from, QualType to, const std::string& value,
                          const std::string& mark, std::string_view rounding = "");
    /// A variable at the top of the function, for the mark of a value of this type.
    std::string temporary(QualType type);
    [[nodiscard]] std::string assign(QualType type, const std::string& to, const std::string& mark) const;
    /// Makes evaluating the expression also run the statements, in which it is `fgi_value`.
    void then(const Expr& value, const std::string& statements);
    /// Gives it a mark that depends on `fgi_value`.
    void set_after(const Expr& value, const std::string& mark);
    void follow_cast(const CastExpr& conversion);
    void follow_binary(const BinaryOperator& binary);
    void follow_mask(const BinaryOperator& binary);
    void follow_choice(const ConditionalOperator& choice);
    void follow_selection(const Expr& whole, const Expr& condition, const Expr& chosen,
                          const Expr& otherwise);
    void follow_vector(const InitListExpr& list);
    void follow_return(const Expr& value);

    // marked_memory.cpp
    const Shadow* add_shadow(const VarDecl& variable);
    /// Statements that give a part of a variable in memory its marks.
    [[nodiscard]] std::string put_at(const Shadow& shadow, std::size_t offset, QualType type,
                                     const std::string& mark) const;
    void initialise(const Shadow& shadow, std::size_t offset, const Expr& value);
    [[nodiscard]] bool has_marks(const Expr& first_value) const;
    std::string read(const Expr& origin, unsigned lanes, const std::string& mark);
    std::string of_variable(const Expr& origin, const Place& place, const Shadow& shadow);
    std::string of_part(const Place& place);
    /// These two are for the guard's target, and hold in what comes after its action.
    std::string get(const Expr& origin, QualType type, Guard& guard);
    std::string put(QualType type, const std::string& mark, Guard& guard);
    std::string resolved(Guard& guard);

    // marked_calls.cpp
    bool follow_accessor(const CallExpr& call, const std::string& name);
    [[nodiscard]] std::string of_arguments(const CallExpr& call, unsigned lanes) const;
    std::string if_undefined(const CallExpr& call, Guard& guard, const std::string& mark);

    FunctionRewriter& rewriter_;
    Program& program_;
    const FunctionDecl& function_;
    bool on_;
    std::map<const Expr*, std::string> marks_;
    std::map<const VarDecl*, Shadow> shadows_;
    std::map<const Stmt*, std::string> resets_;
    std::map<const Stmt*, const Stmt*> loop_of_; ///< The `for` that a declaration opens.
    std::set<const Expr*> inner_; ///< Parts of a float sum or product, which is looked at whole.
    std::set<const Expr*> loop_steps_;
};

} // namespace framegate::instrument
