// Takes each frame down the list of transfers until one works.
#include "api/boundary.hpp"
#include "device/discovery.hpp"
#include "gl/context/saved_state.hpp"
#include "gl/interop/crossing.hpp"
#include "gl/interop/transfers.hpp"
#include "os/fail.hpp"

namespace framegate::gl {
namespace {

/// Separates the textures, the output last, from the rest of a request.
std::pair<std::vector<Operand>, framegate::Request> separate(const Request& request,
                                                             const Features& features) {
    std::vector<Operand> operands;
    framegate::Request plain{{}, {}, request.context, request.window, request.tile};
    const auto take = [&](const Request::Inputs& inputs, int time) {
        std::vector<ConstFrameView> frames;
        for (const auto& input : inputs) {
            const auto* texture = std::get_if<Texture>(&input);
            if (texture != nullptr)
                operands.push_back({*texture,
                                    inspect(texture->name, target_of(texture->target), "an input", features),
                                    frames.size(), time});
            frames.push_back(texture != nullptr ? ConstFrameView() : std::get<ConstFrameView>(input));
        }
        return frames;
    };
    plain.inputs = take(request.inputs, 0);
    for (int i = 0; i < std::ssize(request.before); ++i)
        plain.before.push_back(take(request.before[i], -1 - i));
    for (int i = 0; i < std::ssize(request.after); ++i)
        plain.after.push_back(take(request.after[i], 1 + i));
    if (const auto* texture = std::get_if<Texture>(&request.output))
        operands.push_back({*texture,
                            inspect(texture->name, target_of(texture->target), "the output", features),
                            std::nullopt});
    else
        plain.output = std::get<FrameView>(request.output);
    return {std::move(operands), std::move(plain)};
}

} // namespace

class Interop::State {
public:
    explicit State(const EngineOptions& options)
        : engine(options, text(GL_RENDERER), std::string(to_string(app.handles().system))) {
        const SavedState saved;
        transfers.emplace(app, engine);
        if (const auto forced = engine.options().transfer)
            if (const auto& objection = transfers->objection(*forced, PixelFormat::rgba8))
                fail(ErrorCode::device_failed, "the transfer {} cannot be had on {}: {}", to_string(*forced),
                     engine.engine().device().name, objection->reason);
    }

    Report render(Chain& chain, const std::vector<Operand>& operands, const framegate::Request& plain) {
        std::vector<Fallback> fallbacks;
        std::string reasons;
        for (const Transfer transfer : transfers->allowed()) {
            Report report;
            std::optional<Objection> objection = standing_objection(transfer, operands);
            if (!fallbacks.empty() && (!objection || objection->tried))
                fallbacks.back().to = to_string(transfer);
            if (!objection) {
                objection = objection_from(
                    [&] { report = cross(transfers->get(transfer), carriers, operands, chain, plain); });
                if (!objection) {
                    failures_.erase(transfer);
                    return completed(std::move(report), transfer, fallbacks);
                }
                carriers.clear();
                failures_[transfer].charge(*objection);
            }
            reasons += fmt::format("\n  {}: {}", to_string(transfer), objection->reason);
            if (objection->tried)
                fallbacks.push_back({std::string(to_string(transfer)), "", objection->reason});
            if (objection->tried && engine.options().fallbacks == Fallbacks::off)
                break;
        }
        fail(ErrorCode::device_failed, "no transfer can carry these textures:{}", reasons);
    }

    std::string reason_against(Transfer transfer) {
        const auto failed = failures_.find(transfer);
        return failed != failures_.end() && failed->second.frames_to_rest > 0
                   ? failed->second.last.reason
                   : transfers->objection(transfer, PixelFormat::rgba8).value_or(Objection()).reason;
    }

    AppContext app;
    Features features;
    detail::EngineAccess engine;
    std::optional<Transfers> transfers;
    Carriers carriers;

private:
    std::optional<Objection> standing_objection(Transfer transfer, const std::vector<Operand>& operands) {
        if (const auto failed = failures_.find(transfer);
            failed != failures_.end() && transfer != transfers->allowed().back() && failed->second.rests())
            return failed->second.last;
        for (const Operand& operand : operands)
            if (const auto& objection = transfers->objection(transfer, operand.level.format))
                return objection;
        return std::nullopt;
    }

    [[nodiscard]] Report completed(Report report, Transfer transfer,
                                   const std::vector<Fallback>& fallbacks) const {
        // Any other device is reached through host memory.
        const DeviceInfo& own = engine.engine().device();
        report.transfer = report.device == full_name(own) ? transfer : Transfer::host;
        report.fallbacks.insert(report.fallbacks.begin(), fallbacks.begin(), fallbacks.end());
        return report;
    }

    std::map<Transfer, Failures> failures_;
};

Interop::Interop(const EngineOptions& options)
    : state_(at_boundary([&] { return std::make_unique<State>(options); })) {}
Interop::Interop(Interop&&) noexcept = default;
Interop& Interop::operator=(Interop&&) noexcept = default;
Interop::~Interop() = default;

const Engine& Interop::engine() const {
    return state_->engine.engine();
}

Report Interop::render(Chain& chain, const Request& request) {
    state_->app.require_current();
    if (!state_->engine.made(chain))
        fail(ErrorCode::invalid_argument,
             "the chain belongs to another engine; make it on Interop::engine()");
    return at_boundary([&] {
        const SavedState saved(state_->features);
        const auto [operands, plain] = separate(request, state_->features);
        return operands.empty() ? chain.render(plain) : state_->render(chain, operands, plain);
    });
}

void Interop::keep(const Texture& texture) {
    state_->app.require_current();
    const SavedState saved;
    state_->carriers.keep(inspect(texture.name, target_of(texture.target), "what is to be kept").name);
}

void Interop::forget(const Texture& texture) {
    state_->app.require_current();
    state_->carriers.forget(texture.name);
}

std::vector<Verdict> Interop::explain() {
    state_->app.require_current();
    return at_boundary([&] {
        const SavedState saved;
        std::vector<Verdict> verdicts;
        for (const Transfer transfer : state_->transfers->allowed())
            verdicts.push_back({std::string(to_string(transfer)), state_->reason_against(transfer)});
        return verdicts;
    });
}

} // namespace framegate::gl
