#include "api/chain_access.hpp"

#include "api/chain_state.hpp"

namespace framegate::detail {

std::vector<KernelPass> ChainAccess::kernel_passes(const Effect& effect) {
    const Source& source = effect.definition_->source;
    std::vector<KernelPass> kernels;
    for (const Pass& pass : effect.definition_->passes)
        if (const Token& opening = source.tokens[pass.opening]; pass.kind == PassKind::kernel)
            kernels.push_back({pass.name, pass.group_cover(), source.path_of(opening), opening.line,
                               std::string(source.files[opening.file]->line(opening.line))});
    return kernels;
}

void ChainAccess::examine(Chain& chain, Examination examination) {
    chain.state_->examination = std::move(examination);
}

bool ChainAccess::has_images(const Engine& engine) {
    return engine.state_->targets.front().device->policy().images;
}

Effect ChainAccess::stand_in(EffectInfo info) {
    const auto definition = std::make_shared<EffectDefinition>();
    definition->info = std::move(info);
    return Effect(definition);
}

Chain ChainAccess::values_of(std::vector<Effect> effects) {
    return Chain(std::make_unique<ChainState>(
        ChainState{Settings(std::move(effects)), {}, Checks::off, std::make_shared<Renderer>(nullptr)}));
}

} // namespace framegate::detail
