#include "hosts/converter.hpp"

#include "embedded/hosts.hpp"

namespace host_sim {

void Converter::convert(const Request& request) {
    if (!chain_)
        chain_.emplace(engine_, std::vector{Effect::from_source(embedded::unchanged_cl)});
    chain_->render(request);
}

} // namespace host_sim
