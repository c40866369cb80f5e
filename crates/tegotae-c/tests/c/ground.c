/* Runs the tests of worlds, bodies, paths and the simulation, and holds what they share. */
#include "ground.h"

TgWorld strip_world(void) {
    TgWorld world = {0};
    OK(tg_world_create(&world));
    OK(tg_world_fill(world, tg_cell(0, -1, 0), tg_cell(9, -1, 0), TG_SOLID));
    return world;
}

TgBlock block_in(TgWorld world, int x, int y, int z) {
    TgBlock block = -2;
    OK(tg_world_get(world, tg_cell(x, y, z), &block));
    return block;
}

TgBody body_at(double x, double y, double z) {
    TgBody body = {0};
    OK(tg_body_create(NULL, tg_dvec3(x, y, z), &body));
    return body;
}

TgBodyState state_of_body(TgBody body) {
    TgBodyState state = {0};
    OK(tg_body_state(body, OUT(state)));
    return state;
}

TgGoal goal_at(int x, int y, int z) {
    return (TgGoal){{x, y, z}, TG_GOAL_CELL, 0};
}

TgTileMap side_map(const char *text) {
    TgTileMap map = {0};
    OK(tg_tile_map_from_text((TgTileGrid){.tile_size = {16, 16}}, text, NULL, 0, &map));
    return map;
}

TgProfile2 small_profile(TgTileMap map) {
    TgProfile2 profile = {0};
    OK(tg_tile_map_profile(map, tg_vec2(12, 14), OUT(profile)));
    return profile;
}

TgBody2 body2_at(TgTileMap map, float x, float y) {
    TgProfile2 profile = small_profile(map);
    TgBody2 body = {0};
    OK(tg_body2_create(&profile, tg_vec2(x, y), &body));
    return body;
}

TgBodyState2 state_of_body2(TgBody2 body) {
    TgBodyState2 state = {0};
    OK(tg_body2_state(body, OUT(state)));
    return state;
}

SimDuel sim_duel(void) {
    TgWorld world;
    TgActorKind kind = tg_default_actor_kind();
    SimDuel duel = {0};
    kind.health = 100;
    OK(tg_world_create(&world));
    OK(tg_world_fill(world, tg_cell(0, -1, -3), tg_cell(7, -1, 1), TG_SOLID));
    OK(tg_sim_create(world, 20, &duel.sim));
    OK(tg_sim_add_actor_kind(duel.sim, &kind, NULL, &duel.kind));
    OK(tg_sim_spawn(duel.sim, duel.kind, 0, tg_dvec3(0.5, 0, 0.5), &duel.hero));
    OK(tg_sim_spawn(duel.sim, duel.kind, 1, tg_dvec3(0.5, 0, -1.5), &duel.foe));
    OK(tg_world_destroy(world));
    return duel;
}

TgActorState state_of_actor(TgSim sim, TgActor actor) {
    TgActorState state = {0};
    OK(tg_sim_actor_state(sim, actor, OUT(state)));
    return state;
}

void run_sim(TgSim sim, int ticks) {
    while (ticks--) OK(tg_sim_tick(sim));
}

TgEvent run_sim_until(TgSim sim, TgEventKind kind, int ticks) {
    TgEvent events[16];
    while (ticks--) {
        size_t count = 0;
        OK(tg_sim_tick(sim));
        OK(tg_sim_events(sim, events, sizeof *events, 16, &count));
        for (size_t i = 0; i < count; i++) {
            if (events[i].kind == kind) return events[i];
        }
    }
    return (TgEvent){0};
}

void test_ground(void) {
    test_worlds();
    test_blocks();
    test_bodies();
    test_paths();
    test_navigators();
    test_tile_maps();
    test_tile_paths();
    test_sim();
    test_sim_orders();
    test_sim_blows();
    test_sim_state();
    test_levels();
    test_saves();
}
