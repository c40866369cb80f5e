// Owning and failing in the C++ header. It is built with and without exceptions.
#undef NDEBUG
#include <cassert>
#include <tegotae.hpp>
#include <type_traits>

static_assert(std::is_nothrow_move_constructible_v<tg::Sim> && !std::is_copy_constructible_v<tg::Sim>);

int main() {
    auto first = tg::Clock::create().value(), second = tg::Clock::create().value();
    const TgClock kept = first, replaced = second;
    second = std::move(first);
    assert(tg_clock_set_speed(replaced, 1) == TG_ERROR_HANDLE && second.handle().id == kept.id);
    const auto failed = first.advance(1);
    assert(!failed.ok() && failed.status() == TG_ERROR_HANDLE && failed.message().find("TgClock") != std::string::npos);
#ifdef __cpp_exceptions
    try {
        failed.value();
        assert(false);
    } catch (const tg::Error &error) {
        assert(error.status == TG_ERROR_HANDLE);
    }
#endif
    second = {};
    assert(tg_clock_set_speed(kept, 1) == TG_ERROR_HANDLE);

    std::vector<TgCircle> heap(30, TgCircle{{0, 0}, 1});
    std::vector<TgPair> pairs;
    assert(tg::Search::create().value().circle_pairs(heap, pairs).ok() && pairs.size() == 30 * 29 / 2);
    assert(tg::World::create().value().warnings().value().empty());
}
