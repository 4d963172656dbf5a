// Barriers that only some work-items of a group reach. On a CPU these corrupt memory and cannot be seen at
// run time, so the kernel is run here in the abstract: on how values vary, and not on what they are.
// Statements are in uniformity.cpp, and expressions in uniformity_values.cpp.
#pragma once

#include "program.hpp"
#include "variation.hpp"

namespace framegate::instrument {

/// Adds errors to the result, and fills `Program::uniform_stores`.
void check_uniformity(Program& program, const FunctionDecl& kernel);

class AbstractRun {
public:
    AbstractRun(Program& program, const FunctionDecl& kernel);
    void run();

private:
    enum Jump { by_return, by_break, by_continue };

    struct State {
        std::map<const void*, Variation> variables;
        bool reached = true;
        /// For each kind of jump, the condition on which some work-items have taken it, and are elsewhere.
        std::array<const Expr*, 3> left{};
        bool operator==(const State&) const = default;
    };
    /// Where jumps of one kind land.
    struct Landing {
        State state{{}, false, {}};
        int jumps = 0;
    };
    /// What an lvalue may be.
    struct Location {
        std::set<Reference> references;
        bool uniform = true; ///< Whether the group agrees on which it is.
    };
    struct GiveUp {
        std::string why;
    };

    static void merge(State& into, const State& other);
    /// The condition that keeps some work-items from being here, or null.
    [[nodiscard]] const Expr* divergence() const;

    void execute(const Stmt* node);
    void branch(const Expr& condition, const Variation& value, const std::function<void()>& first,
                const std::function<void()>& second);
    void guarded(const Expr* condition, const std::function<void()>& body);
    void loop(const Expr* condition, const Stmt* body, const Expr* advance, bool tests_first);
    void select(const SwitchStmt& choice);
    void jump(Jump kind);
    Variation enter(const FunctionDecl& function, const std::vector<Variation>& arguments);
    void reach_barrier(const CallExpr& call);

    Variation evaluate(const Expr* expression);
    Variation evaluate_list(const InitListExpr& list);
    Variation evaluate_unary(const UnaryOperator& unary);
    Variation evaluate_binary(const BinaryOperator& binary);
    Variation evaluate_call(const CallExpr& call);
    Location locate(const Expr& lvalue);
    Variation load(const Location& location);
    void store(const Location& location, Variation value);
    void assign(const Expr& lvalue, const Variation& value);

    Program& program_;
    const FunctionDecl& kernel_;
    std::array<std::int64_t, 3> group_{};
    State state_;
    const Expr* inside_ = nullptr; ///< The varying condition around the current statement.
    std::array<Landing, 3> landings_;
    const State* switch_entry_ = nullptr;
    std::optional<Variation> returned_;
    std::set<const Expr*> varying_stores_;
    std::set<const CallExpr*> reported_;
    int depth_ = 0;
    int work_ = 0;
};

} // namespace framegate::instrument
