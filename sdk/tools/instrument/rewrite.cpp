// The whole program: the checks that need no run, each function's signature, and the final text.
#include "embedded/instrument.hpp"
#include "function_rewriter.hpp"
#include "uniformity.hpp"

#include <clang/AST/TypeLoc.h>
#include <clang/Basic/SourceManager.h>

namespace framegate::instrument {
namespace {

void check_casts(Program& program, const FunctionDecl& function) {
    any_inside(function.getBody(), [&](const Stmt& node) {
        const auto* cast = dyn_cast<CastExpr>(&node);
        if (cast == nullptr || !cast->getType()->isPointerType())
            return false;
        const Expr& from = *cast->getSubExpr();
        if (cast->getCastKind() == CK_IntegralToPointer && program.constant(from) != 0) {
            SourceNote error = program.note(cast->getExprLoc(), function);
            error.kind = "build-error";
            error.text =
                fmt::format("a pointer is made from the integer {}; derive it from a pointer instead",
                            program.quote(from));
            program.result.errors.push_back(std::move(error));
        } else if (cast->getCastKind() == CK_BitCast &&
                   !cast->getType()->getPointeeType()->isIncompleteType()) {
            const auto alignment = [&](QualType type) {
                return type->isIncompleteType() ? 1 : program.ast.getTypeAlign(type);
            };
            program.misaligns = program.misaligns || alignment(cast->getType()->getPointeeType()) >
                                                         alignment(from.getType()->getPointeeType());
        }
        return false;
    });
}

void extend_signature(Program& program, const FunctionDecl& declaration) {
    const FunctionTypeLoc type = declaration.getFunctionTypeLoc();
    const std::string added = added_parameters(program, *declaration.getDefinition());
    if (declaration.getNumParams() == 0)
        program.text.replace(program.extent(type.getParensRange()), fmt::format("({})", added));
    else
        program.text.replace(program.extent(type.getRParenLoc()), fmt::format(", {})", added));

    // PoCL 3.1 moves a kernel's local arrays, and misses an address that LLVM has folded into a helper.
    // Checks make helpers too large to be inlined otherwise.
    const auto points_to_local = [](const ParmVarDecl* parameter) {
        return parameter->getType()->isPointerType() && is_local(parameter->getType()->getPointeeType());
    };
    if (!is_kernel(declaration) && llvm::any_of(declaration.parameters(), points_to_local))
        program.text.replace(program.extent(declaration.getLocation()),
                             "__attribute__((always_inline)) " + declaration.getNameAsString());
}

KernelSignature signature_of(const Program& program, const FunctionDecl& kernel) {
    KernelSignature signature{kernel.getNameAsString(), {}, watches_races(program, kernel), 0};
    for (const ParmVarDecl* parameter : kernel.parameters()) {
        const QualType type = parameter->getType();
        const char* kind = type->isImageType()                ? "image"
                           : type->isSamplerT()               ? "sampler"
                           : !type->isPointerType()           ? "value"
                           : is_local(type->getPointeeType()) ? "local"
                                                              : "buffer";
        signature.parameters.push_back({parameter->getNameAsString(), type.getUnqualifiedType().getAsString(),
                                        kind, program.size_of(type), is_spanned(type)});
    }
    for (const Decl* declared : kernel.decls())
        if (const auto* variable = dyn_cast<VarDecl>(declared);
            variable != nullptr && is_local(variable->getType()))
            signature.own_cells += cells_for(program.size_of(variable->getType()), program.result.cell_bytes);
    return signature;
}

} // namespace

void rewrite(Program& program) {
    std::vector<const FunctionDecl*> declarations;
    for (const Decl* declared : program.ast.getTranslationUnitDecl()->decls()) {
        if (declared->isImplicit() ||
            !program.ast.getSourceManager().isWrittenInMainFile(declared->getLocation()))
            continue;
        if (const auto* variable = dyn_cast<VarDecl>(declared);
            variable != nullptr && variable->hasInit() && !variable->getType()->isSamplerT())
            program.constants.push_back(variable);
        if (const auto* function = dyn_cast<FunctionDecl>(declared); program.rewritten(function)) {
            declarations.push_back(function);
            if (function->doesThisDeclarationHaveABody())
                program.functions.push_back(function);
        }
    }
    for (const FunctionDecl* function : program.functions) {
        check_casts(program, *function);
        if (is_kernel(*function))
            check_uniformity(program, *function);
    }

    Instrumented& result = program.result;
    result.cell_bytes = 16; // Each access to local memory lowers it to its own alignment.
    for (const FunctionDecl* function : program.functions)
        FunctionRewriter(program, *function).run();
    for (const FunctionDecl* declaration : declarations)
        extend_signature(program, *declaration);
    for (const FunctionDecl* function : program.functions)
        if (is_kernel(*function))
            result.kernels.push_back(signature_of(program, *function));

    result.source = fmt::format("#define FG_RECORD fgi_record\n#define FGI_CELL_BYTES {}\n#define "
                                "FGI_REGIONS {}\n#define FGI_STEP_LIMIT {}\n{}\n{}\n{}",
                                result.cell_bytes,
                                program.needs_regions ? std::max<std::size_t>(program.most_regions, 1) : 0,
                                program.options.step_limit, embedded::fault_log_cl, embedded::runtime_cl,
                                program.text.current({0, program.text.original().size()}));
}

} // namespace framegate::instrument
