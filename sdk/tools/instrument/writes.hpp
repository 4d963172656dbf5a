// Which of a kernel's buffers it may store to, and when to local memory. Only there can it have races.
#pragma once

#include "program.hpp"

namespace framegate::instrument {

/// `pointer` is one of the function's parameters or variables.
bool may_write(const FunctionDecl& function, const VarDecl& pointer);
/// Whether a store through it can be seen.
bool has_store(const FunctionDecl& function, const VarDecl& pointer);
/// Whether any pass of an effect's unit may write.
bool may_write_buffers(const Program& program);
/// The statements of a kernel's body that lie between two barriers with no store to local memory between
/// them.
std::vector<Extent> among_no_local_stores(const Program& program, const FunctionDecl& function);

} // namespace framegate::instrument
