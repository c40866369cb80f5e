/* The fight of reference_fight.rs, in C. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <tegotae.h>

static void must(TgStatus status) {
    if (status != TG_OK) {
        fprintf(stderr, "%s\n", tg_last_error());
        exit(1);
    }
}

int main(void) {
    TgWorld world;
    TgSim sim;
    must(tg_world_create(&world));
    must(tg_world_fill(world, tg_cell(-16, -1, -16), tg_cell(16, -1, 16), TG_SOLID));
    must(tg_world_fill(world, tg_cell(-16, 0, -5), tg_cell(16, 0, -5), TG_SOLID));
    must(tg_sim_create(world, 60, &sim));
    must(tg_world_destroy(world));

    TgBlow cut = tg_default_blow(), sting = tg_default_blow();
    cut.damage = 12;
    cut.knock_back_away = 6;
    cut.knock_back_up = 4;
    cut.attacker_stop.ticks = cut.victim_stop.ticks = 6;
    sting.damage = 3;
    TgAttack swing = tg_default_attack();
    swing.hitbox = tg_sector3(tg_vec3(0, 1, 0), 2.5f, 1, 0, 120);
    swing.startup_ticks = 3;
    swing.active_ticks = 4;
    swing.recovery_ticks = 8;

    TgActorKindId kind;
    TgAttackId slash;
    TgProjectileKindId arrow;
    TgActor hero, foe;
    must(tg_sim_add_actor_kind(sim, NULL, NULL, &kind));
    must(tg_sim_add_attack(sim, &swing, &cut, &slash));
    must(tg_sim_add_projectile_kind(sim, NULL, &sting, &arrow));
    must(tg_sim_spawn(sim, kind, 0, tg_dvec3(0.5, 0, 2.5), &hero));
    must(tg_sim_spawn(sim, kind, 1, tg_dvec3(0.5, 0, -9.5), &foe));
    must(tg_sim_chase(sim, foe, hero));

    int blows = 0, shots = 0, stops = 0, jumps = 0;
    uint8_t *saved = NULL;
    size_t saved_count = 0;
    for (int step = 0; step < 400; step++) {
        TgSnapshot snapshot = {0};
        if (step == 100) {
            must(tg_sim_snapshot(sim, &snapshot));
            must(tg_snapshot_to_bytes(snapshot, NULL, 0, &saved_count));
            saved = malloc(saved_count);
            must(tg_snapshot_to_bytes(snapshot, saved, saved_count, &saved_count));
        } else if (step == 200) {
            must(tg_snapshot_from_bytes(saved, saved_count, &snapshot));
            must(tg_sim_restore(sim, snapshot));
        }
        must(tg_snapshot_destroy(snapshot));

        uint64_t tick;
        must(tg_sim_ticks(sim, &tick));
        TgControls controls = {{0, 0, tick < 20 ? -1.0f : 0.0f}, tick == 5 ? TG_BUTTONS_JUMP : 0};
        must(tg_sim_control(sim, hero, controls));
        if (tick % 30 == 0) {
            must(tg_sim_attack(sim, hero, slash));
            must(tg_sim_fire(sim, arrow, hero, tg_dvec3(0.5, 1.5, 0), tg_dvec3(0, 0, -20), NULL));
        }
        if (tick == 150) {
            TgScope others = {.kind = TG_SCOPE_WORLD, .except_actor = hero};
            must(tg_sim_start_stop(sim, hero, others, (TgStop){.ticks = 10, .scale = 0}));
        }
        must(tg_sim_tick(sim));

        TgEvent events[32];
        size_t count;
        must(tg_sim_events(sim, events, sizeof *events, 32, &count));
        for (size_t i = 0; i < count; i++) {
            blows += events[i].cause == TG_CAUSE_ATTACK;
            shots += events[i].cause == TG_CAUSE_PROJECTILE;
            stops += events[i].kind == TG_EVENT_STOP;
            jumps += events[i].kind == TG_EVENT_JUMPED;
        }
    }
    uint64_t hash;
    must(tg_sim_hash(sim, &hash));
    printf("blows %d shots %d stops %d jumps %d hash %016" PRIx64 "\n", blows, shots, stops, jumps, hash);
    free(saved);
    must(tg_sim_destroy(sim));
    return 0;
}
