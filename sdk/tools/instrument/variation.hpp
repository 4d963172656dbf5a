// How a value varies between the work-items of one group.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

namespace framegate::instrument {

/// A scalar: something that the whole group agrees on, plus `slope` times the local id; or else wild.
struct Lane {
    bool wild = false;
    std::array<std::int64_t, 3> slope{};
    std::optional<std::int64_t> constant{};
    int id_axis = -1;   ///< It is exactly the global or local id on this axis.
    int size_axis = -1; ///< It is exactly the group's size on this axis.
    /// What the group agrees on is `base` plus some multiple of `period`.
    std::int64_t base = 0;
    std::int64_t period = 1;

    [[nodiscard]] bool uniform() const { return !wild && slope == std::array<std::int64_t, 3>{}; }
    bool operator==(const Lane&) const = default;
};

/// A variable, and the way to a part of it. All elements of an array are one part.
struct Reference {
    const void* variable = nullptr;
    std::vector<std::pair<unsigned, unsigned>> path{}; ///< Which part, and of how many.
    bool exact = true;                                 ///< A store through it replaces the whole part.
    bool operator==(const Reference&) const = default;
    bool operator<(const Reference& other) const {
        return std::tie(variable, path, exact) < std::tie(other.variable, other.path, other.exact);
    }
};

struct Variation {
    Lane lane{};                    ///< Of every part, if `parts` is empty.
    std::vector<Variation> parts{}; ///< A vector's components, or a struct's fields.
    std::set<Reference> targets{};  ///< The private memory that a pointer may point to.

    static Variation wild() { return {Lane{true}}; }
    static Variation of(std::int64_t constant) { return {Lane{false, {}, constant, -1, -1, constant, 0}}; }
    [[nodiscard]] bool uniform() const;
    [[nodiscard]] Variation part(std::size_t index) const {
        return index < parts.size() ? parts[index] : Variation{lane, {}, targets};
    }
    /// Only whether it is uniform: the result of an operation that is not followed.
    [[nodiscard]] Variation blurred() const { return {Lane{!uniform()}, {}, targets}; }
    bool operator==(const Variation&) const = default;
};

/// What is true of both.
Variation join(const Variation& a, const Variation& b);

/// `below` stands for `<` and `>=`, and `at_most` for `<=` and `>`.
enum class Operation { add, subtract, multiply, divide, remainder, shift_right, mask, below, at_most, other };

/// `group` is the kernel's required size on each axis, or 0.
Variation apply(Operation operation, const Variation& a, const Variation& b,
                const std::array<std::int64_t, 3>& group);

} // namespace framegate::instrument
