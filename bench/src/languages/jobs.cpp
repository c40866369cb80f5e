// The jobs of rust.rs through tegotae.hpp.
#include <tegotae.hpp>

#include "jobs.h"

static const tg::Search search = tg::Search::create();
static const tg::Projectiles2 pool = tg::Projectiles2::create(60);
static const tg::DrawList2 drawn = tg::DrawList2::create();
static const tg::TileMap map = tg::TileMap::create({{16, 16}, TG_VIEW_SIDE, false, {}}, 64, 8);
// Each way moves bodies of its own.
static std::vector<tg::Body2> bodies[2];
static std::vector<uint32_t> found;

static size_t against() {
    search.circles_against(ship, circles, found);
    return found.size();
}

static size_t against_few() {
    search.circles_against(ship, {circles, FEW}, found);
    return found.size();
}

static size_t own_structs() {
    search.strided_circles_against(ship, own, tg::layout(&Bullet::position, &Bullet::radius), found);
    return found.size();
}

static size_t all_pairs() {
    static std::vector<TgPair> all;
    search.circle_pairs(crowd, all);
    return all.size();
}

static size_t bullets() {
    static std::vector<TgVec2> positions;
    static std::vector<TgProjectileEvent2> events;
    pool.tick(1, targets);
    pool.draw(0, {0, 0}, drawn);
    drawn.positions(positions);
    pool.events(events);
    return positions.size() + events.size();
}

static size_t all_bodies() {
    static size_t ticks;
    static std::vector<TgControls2> controls(BODIES);
    static std::vector<TgBodyState2> states;
    ticks++;
    for (size_t i = 0; i < BODIES; i++) controls[i] = controls_of(ticks, i);
    map.tick_bodies(bodies[0], controls, 1.0 / 60);
    tg::Body2::states(bodies[0], states);
    return size_t(std::count_if(states.begin(), states.end(), [](auto &it) { return it.feet.y > 0 && it.on_ground; }));
}

static size_t each_body() {
    static size_t ticks;
    size_t standing = 0;
    ticks++;
    for (size_t i = 0; i < BODIES; i++) {
        bodies[1][i].tick(map, controls_of(ticks, i), 1.0 / 60);
        const TgBodyState2 state = bodies[1][i].state();
        standing += state.feet.y > 0 && state.on_ground;
    }
    return standing;
}

int main() {
    const Job jobs[] = {
        {"against", against, plain_against}, {"against-200", against_few, plain_against_few},
        {"own-structs", own_structs, plain_own_structs}, {"pairs", all_pairs, plain_pairs},
        {"bullets", bullets, plain_bullets}, {"bodies", all_bodies, each_body},
    };
    make_input();
    pool.add_kind(shot_kind(), tg::defaults<TgBlow>()).value();
    pool.fire_all(shots);
    lay_tiles(map);
    for (auto &way : bodies) {
        for (int i = 0; i < BODIES; i++) way.push_back(tg::Body2::create(*map.profile({10, 14}), start_of(i)));
    }
    return serve(jobs, std::size(jobs));
}
