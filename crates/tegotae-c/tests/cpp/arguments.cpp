// What the C++ header takes in place of C's arguments, and what becomes of failures.
#undef NDEBUG
#include <array>
#include <cassert>
#include <span>
#include <tegotae.hpp>

using namespace std::chrono_literals;

struct RECT { long left, top, right, bottom; };
struct POINT { long x, y; };

static std::vector<std::string> ignored;

template <class Thrown, class F> static bool throws(F call) {
    try {
        call();
    } catch (const Thrown &) {
        return true;
    }
    return false;
}

static void shapes_are_temporaries_of_any_kind() {
    assert(tg::overlaps(tg::circle(0, 0, 1), tg::circle(1.5f, 0, 1)) && !tg::overlaps(tg::circle(0, 0, 1), tg::circle(2, 0, 1)));
    assert(tg::touches(tg::circle(0, 0, 1), tg::circle(2, 0, 1)) && tg::touches(TgVec2{1, 1}, tg::box(0, 0, 1, 1)));
    assert(tg::overlaps(tg::box(0, 0, 0, 1, 1, 1), tg::sphere(1, 1, 1.5f, 1)));
    assert(tg::overlaps(TgCapsule2{{-5, 0}, {5, 0}, 1}, RECT{0, 0, 2, 2}) && tg::overlaps(tg_circle({0, 0}, 1), tg::box(0, 0, 1, 1)));
    assert(tg::sweep(tg::circle(0, 0, 1), {8, 0}, RECT{5, -1, 6, 1}, {0, 0})->time == 0.5f);
    assert(!tg::cast_ray({0, 0, 0}, {0, 1, 0}, 9, tg::sphere(5, 0, 0, 1)) && tg::distance(TgVec2{0, 0}, tg::circle(3, 0, 1)) == 2.0f);
}

static void a_games_own_rect_needs_no_cast() {
    RECT a{0, 0, 4, 4}, shared;
    const RECT b{2, 3, 9, 9};
    assert(tg::overlaps(a, b) && tg::overlaps(b, tg::circle(1.5f, 4, 1)) && !tg::overlaps(a, TgRect{4, 0, 5, 4}));
    assert(tg::intersect_rect(shared, a, b) && shared.left == 2 && shared.top == 3 && shared.bottom == 4);
    assert(tg::offset_rect(a, 10, 0) && a.right == 14 && tg::pt_in_rect(a, POINT{10, 0}) && !tg::pt_in_rect(a, {14, 0}));
}

static void durations_are_seconds() {
    const tg::Clock clock = tg::Clock::create();
    const TgStopId stop = clock.hit_stop(250ms, 0);
    assert(*clock.remaining(stop) == 0.25 && *clock.advance(1s) == 0.75 && *clock.advance(2) == 2 && *clock.advance(0.5f) == 0.5);
}

static void any_row_of_items_is_a_span() {
    struct Bullet {
        std::string name;
        float x, y;
    };
    const tg::Search search = tg::Search::create();
    const std::array<TgCircle, 3> circles{{{{0, 0}, 1}, {{1, 0}, 1}, {{9, 0}, 1}}};
    std::vector<uint32_t> hits;
    search.circles_against(tg::circle(0, 0, 1), std::span(circles).subspan(1), hits);
    assert(hits == std::vector<uint32_t>{0});
    const std::vector<Bullet> bullets(500, Bullet{"near", 3, 0});
    search.strided_circles_against(tg::circle(0, 0, 1), bullets, tg::layout(&Bullet::x, 2.5f), hits);
    assert(hits.size() == 500);
    search.strided_circles_against(tg::circle(0, 0, 1), {bullets.data(), 7}, tg::layout(&Bullet::x, 1.5f), hits);
    assert(hits.empty());

    const tg::World world = tg::World::create();
    std::vector<tg::Body> bodies;
    for (double x : {0, 5}) bodies.push_back(tg::Body::create(tg::defaults<TgProfile>(), {x, 0, 0}));
    std::vector<TgReport> reports;
    std::vector<TgBodyState> states;
    world.tick_bodies(bodies, {{TgControls{}, TgControls{}}}, 100ms, reports);
    tg::Body::states(bodies, states);
    assert(reports.size() == 2 && states.size() == 2 && states[1].feet.x == 5 && states[1].feet.y < 0);
}

static void lambdas_are_callbacks_and_may_throw() {
    tg::World plain = tg::World::create();
    assert(*plain.edit({0, 0, 0}, {3, 0, 0}, [](int x, int, int, TgBlock) { return x % 2; }) == 2);
    assert(throws<int>([&] { plain.edit({0, 0, 0}, {3, 0, 0}, [](int x, int, int, TgBlock) { return x < 2 ? 1 - x : throw x; }); }));
    assert(*plain.get({0, 0, 0}) == TG_AIR && *plain.get({1, 0, 0}) == TG_SOLID);

    tg::World custom;
    {
        const auto heights = std::make_shared<int>(-1);
        custom = *tg::World::create_custom([heights](int x, int y, int) { return x < 0 ? throw x : y <= *heights; }, -9, 9);
    }
    assert(custom.cast_ray({0.5, 3, 0.5}, {0, -1, 0}, 9)->distance == 3);
    assert(throws<int>([&] { (void)custom.get({-1, 0, 0}); }) && *custom.get({0, -1, 0}) == TG_SOLID);
}

static void only_a_failure_that_no_one_sees_is_reported() {
    const tg::Clock clock = tg::Clock::create();
    assert(ignored.empty() && !clock.set_speed(-1).ok() && throws<tg::Error>([&] { clock.set_speed(-1).value(); }));
    assert(throws<tg::Error>([&] { [[maybe_unused]] const double seconds = clock.advance(-1s); }));
    const auto passed_on = [&] { return clock.set_speed(-1); };
    assert(passed_on().status() == TG_ERROR_VALUE && ignored.empty());
    clock.set_speed(-1);
    assert(ignored.size() == 1 && ignored[0].find("tg_clock_set_speed") == 0);
    assert(!tg::overlaps(TgShape2{}, tg::circle(0, 0, 1)) && ignored.size() == 2);
}

static void a_lent_part_does_not_destroy_its_owner() {
    const tg::Sim sim = tg::Sim::create(*tg::World::create(), 60);
    sim.solids()->add({0, 0, 0}, {1, 1, 1}, false).value();
    assert(sim.world()->cast_ray({0.5, 3, 0.5}, {0, -1, 0}, 9)->distance == 2);
    assert(sim.combat()->begin_tick().status() == TG_ERROR_HANDLE && sim.tick().ok());
    assert(!*sim.unload_column({0, 0}));
}

// A program that was written before the header had these may have its own.
static bool operator==(TgStopId a, TgStopId b) { return a.id == b.id; }
static_assert(TgActor{1} == TgActor{1} && TgAttackId{1} != TgAttackId{2});
static_assert(TgCell{1, 2, 3} != TgCell{1, 2, 4} && TgPoint{1, 2} == TgPoint{1, 2});

int main() {
    assert(TgStopId{1} == TgStopId{1} && TgStopId{1} != TgStopId{2});
    tg::on_ignored_error = [](TgStatus, const char *message) { ignored.emplace_back(message); };
    shapes_are_temporaries_of_any_kind();
    a_games_own_rect_needs_no_cast();
    durations_are_seconds();
    any_row_of_items_is_a_span();
    lambdas_are_callbacks_and_may_throw();
    a_lent_part_does_not_destroy_its_owner();
    only_a_failure_that_no_one_sees_is_reported();
}
