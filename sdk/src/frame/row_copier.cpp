#include "frame/row_copier.hpp"

#include "frame/views.hpp"

#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace framegate {
namespace {

constexpr std::ptrdiff_t band_bytes = std::ptrdiff_t{256} << 10;
constexpr std::size_t least_shared_bytes = 2 * band_bytes;
constexpr unsigned max_threads = 16;

/// Past the caches, which a frame would only flush. The target is then not read before it is written.
void stream(void* to, const void* from, std::size_t bytes) {
#ifdef __SSE2__
    constexpr std::size_t line = 64;
    constexpr std::size_t page = 4096;
    const std::size_t head = std::min(-reinterpret_cast<std::uintptr_t>(to) % line, bytes);
    std::memcpy(to, from, head);
    auto* target = reinterpret_cast<__m128i*>(static_cast<std::byte*>(to) + head);
    const auto* source = reinterpret_cast<const __m128i_u*>(static_cast<const std::byte*>(from) + head);
    for (bytes -= head; bytes >= line; bytes -= line) {
        // The processor's own prefetching stops at the end of each page.
        _mm_prefetch(reinterpret_cast<const char*>(source) + std::min(page, bytes - line), _MM_HINT_T1);
        for (std::size_t i = 0; i < line / sizeof *target; ++i)
            _mm_stream_si128(target++, _mm_loadu_si128(source++));
    }
    _mm_sfence();
    to = target;
    from = source;
#endif
    std::memcpy(to, from, bytes);
}

template <class Copy>
void copy_rows(const ConstFrameView& from, const FrameView& to, Copy copy) {
    if (tightly_packed(from) && tightly_packed(to)) {
        copy(to.data, from.data, byte_count(from.size, from.format));
        return;
    }
    for (int y = 0; y < from.size.height; ++y)
        copy(to.row(y), from.row(y), from.row_bytes());
}

/// To wake a thread takes about as long as to copy a band, so one that expects more soon does not sleep at
/// once.
template <class Condition>
void linger(std::unique_lock<std::mutex>& lock, Condition until) {
    constexpr std::chrono::microseconds most(200);
    lock.unlock();
    for (const auto end = std::chrono::steady_clock::now() + most;
         !until() && std::chrono::steady_clock::now() < end;)
        std::this_thread::yield();
    lock.lock();
}

} // namespace

RowCopier::Copying::Copying(RowCopier& copier, const ConstFrameView& from, const FrameView& to)
    : copier_(copier) {
    if (byte_count(from.size, from.format) <= least_shared_bytes) {
        copy_rows(from, to, std::memcpy);
        return;
    }
    const int band_rows = static_cast<int>(std::max<std::ptrdiff_t>(band_bytes / from.row_bytes(), 1));
    std::vector<Band> bands;
    for (const Rect& band : tiles_of(whole(from.size), {from.size.width, band_rows}))
        bands.push_back({cropped(from, band), cropped(to, band), &remaining_});
    remaining_ = bands.size();
    {
        const std::lock_guard lock(copier.mutex_);
        copier.start_workers();
        copier.bands_.insert(copier.bands_.end(), bands.begin(), bands.end());
        copier.has_bands_ = true;
    }
    copier.queued_.notify_all();
}

RowCopier::Copying::~Copying() {
    const auto done = [&] { return remaining_ == 0; };
    if (done())
        return;
    std::unique_lock lock(copier_.mutex_);
    while (!done() && !copier_.bands_.empty())
        copier_.copy_next_band(lock);
    linger(lock, done);
    copier_.finished_.wait(lock, done);
}

RowCopier::~RowCopier() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    queued_.notify_all();
    for (std::thread& worker : workers_)
        worker.join();
}

void RowCopier::start_workers() try {
    static const unsigned threads = std::min(std::thread::hardware_concurrency(), max_threads);
    while (workers_.size() + 1 < threads)
        workers_.emplace_back([this] { work(); });
} catch (const std::system_error&) {
    // The process is at a limit, and fewer threads do the same work.
}

void RowCopier::copy_next_band(std::unique_lock<std::mutex>& lock) {
    const Band band = bands_.front();
    bands_.pop_front();
    has_bands_ = !bands_.empty();
    lock.unlock();
    copy_rows(band.from, band.to, stream);
    lock.lock();
    if (--*band.remaining == 0)
        finished_.notify_all();
}

void RowCopier::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        if (bands_.empty())
            linger(lock, [&] { return has_bands_.load(); });
        queued_.wait(lock, [&] { return stopping_ || !bands_.empty(); });
        if (stopping_)
            return;
        copy_next_band(lock);
    }
}

} // namespace framegate
