// The fight of reference_fight.rs, in C++.
#include <cinttypes>
#include <cstdio>
#include <tegotae.hpp>

int main() {
    auto world = tg::World::create().value();
    world.fill({-16, -1, -16}, {16, -1, 16}, TG_SOLID);
    world.fill({-16, 0, -5}, {16, 0, -5}, TG_SOLID);
    auto sim = tg::Sim::create(world, 60).value();

    auto cut = tg::defaults<TgBlow>(), sting = cut;
    cut.damage = 12;
    cut.knock_back_away = 6;
    cut.knock_back_up = 4;
    cut.attacker_stop.ticks = cut.victim_stop.ticks = 6;
    sting.damage = 3;
    auto swing = tg::defaults<TgAttack>();
    swing.hitbox = tg_sector3({0, 1, 0}, 2.5f, 1, 0, 120);
    swing.startup_ticks = 3;
    swing.active_ticks = 4;
    swing.recovery_ticks = 8;

    const auto kind = sim.add_actor_kind().value();
    const auto slash = sim.add_attack(swing, cut).value();
    const auto arrow = sim.add_projectile_kind(tg::defaults<TgProjectileKind>(), sting).value();
    const auto hero = sim.spawn(kind, 0, {0.5, 0, 2.5}).value();
    const auto foe = sim.spawn(kind, 1, {0.5, 0, -9.5}).value();
    sim.chase(foe, hero);

    int blows = 0, shots = 0, stops = 0, jumps = 0;
    std::vector<uint8_t> saved;
    std::vector<TgEvent> events;
    for (int step = 0; step < 400; step++) {
        if (step == 100) sim.snapshot().value().to_bytes(saved);
        if (step == 200) sim.restore(tg::Snapshot::from_bytes(saved).value());
        const auto tick = sim.ticks().value();
        sim.control(hero, {{0, 0, tick < 20 ? -1.0f : 0.0f}, tick == 5 ? TG_BUTTONS_JUMP : 0u});
        if (tick % 30 == 0) {
            sim.attack(hero, slash);
            sim.fire(arrow, hero, {0.5, 1.5, 0}, {0, 0, -20});
        }
        if (tick == 150) {
            TgScope others{};
            others.except_actor = hero;
            sim.start_stop(hero, others, {10, 0, 0, TG_STACKING_SLOWEST});
        }
        sim.tick();
        sim.events(events);
        for (const auto &event : events) {
            blows += event.cause == TG_CAUSE_ATTACK;
            shots += event.cause == TG_CAUSE_PROJECTILE;
            stops += event.kind == TG_EVENT_STOP;
            jumps += event.kind == TG_EVENT_JUMPED;
        }
    }
    const auto hash = sim.hash().value();
    std::printf("blows %d shots %d stops %d jumps %d hash %016" PRIx64 "\n", blows, shots, stops, jumps, hash);
}
