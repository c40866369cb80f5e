// The game of reference_game.rs, in C++: a tile map, combat, bullets and a rollback.
#include <cinttypes>
#include <cstdio>
#include <tegotae.hpp>

constexpr std::chrono::duration<int, std::ratio<1, 60>> one_tick(1);
constexpr char level[] = "#..................#\n"
                         "#..................#\n"
                         "#.........----.....#\n"
                         "#..................#\n"
                         "#......#.......##..#\n"
                         "####################\n";

// All that a rollback has to undo. The first body is the hero's.
struct State {
    tg::Combat2 combat;
    tg::Projectiles2 bullets;
    tg::Navigator2 navigator;
    std::vector<tg::Body2> bodies;

    State clone() const {
        State copy{combat.clone(), bullets.clone(), navigator.clone(), {}};
        for (const auto &body : bodies) copy.bodies.push_back(body.clone());
        return copy;
    }

    void copy_from(const State &other) {
        combat.copy_from(other.combat);
        bullets.copy_from(other.bullets);
        navigator.copy_from(other.navigator);
        for (size_t nth = 0; nth < bodies.size(); nth++) bodies[nth].copy_from(other.bodies[nth]);
    }
};

struct Game {
    tg::TileMap map = tg::TileMap::from_text({{16, 16}, TG_VIEW_SIDE, false, {}}, level, {});
    State now{tg::Combat2::create(), tg::Projectiles2::create(60), tg::Navigator2::create(map), {}};
    std::vector<TgActor> actors;
    std::vector<TgMover> movers;
    std::vector<TgCombatEvent2> events;
    TgAttackId slash;
    TgProjectileKindId spark;
    int hits = 0;

    Game() {
        TgProfile2 profile = map.profile({10, 14});
        profile.speed = 90;
        profile.jump_height = 40;
        profile.time_to_apex = 0.32f;
        auto cut = tg::defaults<TgBlow>(), sting = cut;
        cut.damage = 10;
        cut.attacker_stop.ticks = cut.victim_stop.ticks = 5;
        cut.knock_back_away = 120;
        cut.knock_back_up = 100;
        sting.damage = 4;
        auto kind = tg::defaults<TgProjectileKind>();
        kind.radius = 2;
        kind.bounces = 1;

        now.combat.set_y_down(true);
        const TgHurtboxId hurtbox = now.combat.add_hurtbox(tg::box(-5, -14, 5, 0));
        slash = now.combat.add_attack(*tg::Attack2::create(tg::box(0, -14, 24, 0), cut, 2, 3, 8));
        spark = now.bullets.add_kind(kind, sting);
        for (int nth = 0; nth < 3; nth++) {
            const TgVec2 feet{40 + 120 * float(nth), 80};
            now.bodies.push_back(tg::Body2::create(profile, feet));
            actors.push_back(now.combat.spawn(hurtbox, nth > 0, 1000, {feet, 0, false}));
            movers.push_back(now.navigator.add(profile, now.bodies.back()));
            if (nth > 0) now.navigator.chase(movers.back(), movers[0]);
        }
    }

    void run_tick(float stick) {
        const auto &[combat, bullets, navigator, bodies] = now;
        const uint64_t tick = combat.ticks();
        combat.begin_tick();
        navigator.plan(movers, bodies);
        combat.events(events);
        for (size_t nth = 0; nth < bodies.size(); nth++) {
            const auto &body = bodies[nth];
            for (const auto &event : events) {
                if (event.kind == TG_EVENT_KNOCKED_BACK && event.actor == actors[nth]) body.knock_back(event.velocity);
            }
            // An actor in a hit stop gets no tick, while the others play on.
            if (combat.fighter(actors[nth])->own_ticks > 0) {
                const TgControls2 pad{{stick, 0}, tick % 90 > 70 ? TG_BUTTONS_JUMP : 0u};
                body.tick(map, nth == 0 ? pad : navigator.steer(movers[nth], body, one_tick)->controls, one_tick);
            }
            combat.place(actors[nth], {body.state()->feet, 0, false});
        }
        if (tick % 20 == 0) {
            auto ring = tg::defaults<TgVolley>();
            ring.count = 12;
            ring.turn = float(tick);
            combat.attack(actors[0], slash);
            bullets.fire_volley({spark, 1, {120, 24}, {100, 0}, 0, {}, 0, 0, 0}, ring);
        }
        // The hero takes only half of a blow.
        const auto judge = [&](const TgHit2 &hit, const TgBlow &, TgBlow &taken) {
            if (hit.outcome == TG_OUTCOME_LANDS && hit.victim == actors[0]) taken.damage /= 2;
            return hit.outcome;
        };
        bullets.tick_in(combat, {map, {}, 0, 0}, judge);
        combat.resolve(judge);
        combat.events(events);
        for (const auto &event : events) hits += event.kind == TG_EVENT_HIT;
    }
};

int main() {
    tg::on_ignored_error = [](TgStatus, const char *message) { std::puts(message), std::abort(); };
    Game game;
    for (int tick = 0; tick < 600; tick++) {
        if (tick == 200) {
            // Plays on with a wrong guess of the stick, and goes back.
            const State saved = game.now.clone();
            for (int guessed = 0; guessed < 30; guessed++) game.run_tick(-1);
            game.now.copy_from(saved);
        }
        game.run_tick(tick % 200 < 120 ? 1.0f : -1.0f);
    }
    std::printf("hits %d hash %016" PRIx64 "\n", game.hits, *game.now.combat.hash() ^ *game.now.bullets.hash());
}
