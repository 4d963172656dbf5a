// What the host says of itself, and its lesser suites.
#include "hosts/openfx/objects.hpp"
#include "hosts/openfx/opencl_session.hpp"

#include <framegate/engine.hpp>

#include <cstdarg>
#include <thread>

namespace host_sim::openfx {
namespace {

Status post_message(Handle effect, const char* type, const char* /*id*/, const char* format, ...) {
    std::array<char, 2000> text{};
    va_list rest;
    va_start(rest, format);
    std::vsnprintf(text.data(), text.size(), format != nullptr ? format : "", rest);
    va_end(rest);
    const std::string_view kind = type != nullptr ? type : "";
    if (auto* object = static_cast<EffectObject*>(effect);
        object != nullptr && (kind == "OfxMessageError" || kind == "OfxMessageFatal")) {
        const std::lock_guard lock(object->mutex);
        object->complaint = text.data();
    } else {
        std::fprintf(stderr, "the plugin says: %s\n", text.data());
    }
    return kind == "OfxMessageQuestion" ? reply_yes : ok;
}

const MessageSuite message_suite{post_message, post_message, [](Handle) { return ok; }};

const MemorySuite memory_suite{[](Handle, std::size_t bytes, void** memory) {
                                   return (*memory = std::malloc(bytes)) != nullptr ? ok : no_memory;
                               },
                               [](void* memory) {
                                   std::free(memory);
                                   return ok;
                               }};

thread_local std::optional<unsigned> thread_index;

Status count_cpus(unsigned* count) {
    // At least three, so that slices come out uneven on any machine.
    *count = std::max(std::thread::hardware_concurrency(), 3U);
    return ok;
}

Status run_threads(void (*work)(unsigned, unsigned, void*), unsigned count, void* argument) {
    if (thread_index)
        return exists;
    unsigned cpus = 0;
    count_cpus(&cpus);
    count = count == 0 ? cpus : count;
    std::vector<std::jthread> threads;
    for (unsigned first = 0; first < std::min(count, cpus); ++first)
        threads.emplace_back([=] {
            for (unsigned index = first; index < count; index += cpus)
                work(thread_index.emplace(index), count, argument);
        });
    return ok;
}

template <class Action>
Status with_mutex(Handle handle, Action action) {
    if (handle == nullptr)
        return bad_handle;
    action(static_cast<std::recursive_mutex*>(handle));
    return ok;
}

const ThreadSuite thread_suite{
    run_threads,
    count_cpus,
    [](unsigned* index) {
        *index = thread_index.value_or(0);
        return ok;
    },
    [] { return thread_index ? 1 : 0; },
    [](Handle* made, int locks) {
        return with_mutex(*made = new std::recursive_mutex, [&](auto* mutex) {
            while (locks-- > 0)
                mutex->lock();
        });
    },
    [](Handle handle) { return with_mutex(handle, [](auto* mutex) { delete mutex; }); },
    [](Handle handle) { return with_mutex(handle, [](auto* mutex) { mutex->lock(); }); },
    [](Handle handle) { return with_mutex(handle, [](auto* mutex) { mutex->unlock(); }); },
    [](Handle handle) {
        return handle == nullptr                                        ? bad_handle
               : static_cast<std::recursive_mutex*>(handle)->try_lock() ? ok
                                                                        : failed;
    }};

// No overlay is ever made, but plugins insist on the suite.
const InteractSuite interact_suite{[](Handle) { return bad_handle; }, [](Handle) { return bad_handle; },
                                   [](Handle, Handle*) { return bad_handle; }};

const ProgramSuite program_suite{[](const char* source, int /*optional*/, void* program) {
    try {
        *static_cast<cl_program*>(program) = OpenclSession::compile(source);
        return ok;
    } catch (const std::exception&) {
        return failed;
    }
}};

const void* fetch_suite(Handle /*host*/, const char* name, int version) {
    const void* found = nullptr;
    const auto offer = [&]<class Suite>(const Suite& suite, int versions = 1) {
        if (std::string_view(name) == Suite::name && version >= 1 && version <= versions)
            found = &suite;
    };
    offer(property_suite);
    offer(effect_suite);
    offer(parameter_suite);
    offer(memory_suite);
    offer(thread_suite);
    offer(message_suite, 2);
    offer(interact_suite);
    offer(program_suite);
    return found;
}

PropertySet host_properties() {
    PropertySet properties{
        {"OfxPropType", {"OfxTypeImageEffectHost"}},
        {"OfxPropName", {"org.framegate.host_sim"}},
        {key::label, {"host_sim"}},
        {"OfxPropAPIVersion", {1, 5}},
        {"OfxPropVersion", {1, 0, 0}},
        {"OfxPropVersionLabel", {std::string(version())}},
        {key::supported_components, {word::rgba}},
        {key::contexts, {context::filter, context::generator, context::transition, context::general}},
        {key::opencl_buffers, {"true"}},
        {key::opencl_images, {"true"}},
        {"OfxParamHostPropMaxParameters", {-1}},
        {"OfxParamHostPropPageRowColumnCount", {0, 0}}};
    for (const auto& depth : depths)
        properties.values[key::depths].emplace_back(depth.second);
    for (const Word yes :
         {"OfxImageEffectHostPropIsBackground", key::multi_resolution, key::tiles, key::temporal_access})
        properties.values[yes] = {1};
    for (const Word no :
         {"OfxImageEffectPropSupportsOverlays", key::mixed_depths,
          "OfxImageEffectPropSupportsMultipleClipPARs", "OfxImageEffectPropSetableFrameRate",
          key::settable_fielding, "OfxParamHostPropSupportsStringAnimation",
          "OfxParamHostPropSupportsChoiceAnimation", "OfxParamHostPropSupportsBooleanAnimation",
          "OfxParamHostPropSupportsCustomAnimation", "OfxParamHostPropSupportsCustomInteract",
          "OfxParamHostPropMaxPages"})
        properties.values[no] = {0};
    return properties;
}

} // namespace

ofx::Host& host() {
    static ofx::Host only{new PropertySet(host_properties()), fetch_suite};
    return only;
}

} // namespace host_sim::openfx
