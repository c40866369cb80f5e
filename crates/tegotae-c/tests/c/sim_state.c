/* What a simulation lends, its blocks, and its rollbacks. */
#include "ground.h"

static uint64_t hash_of(TgSim sim) {
    uint64_t hash = 0;
    OK(tg_sim_hash(sim, &hash));
    return hash;
}

static void lent_parts_follow_the_game_and_end_with_it(void) {
    SimDuel duel = sim_duel();
    TgWorld world;
    TgSolids solids;
    TgCombat3 combat;
    TgSolidId lift;
    TgFighter3 fighter;
    TgBlockHit hit;
    TgCell origin;
    TgDVec3 above = {0.5, 9, 0.5}, down = {0, -1, 0};
    CHECK(!tg_sim_world(duel.sim, &world) && !tg_sim_solids(duel.sim, &solids) && !tg_sim_combat(duel.sim, &combat));
    OK(tg_solids_add(solids, tg_dvec3(0, -0.5, 0), tg_dvec3(1, 0, 1), 0, &lift));
    OK(tg_solids_move_to(solids, lift, tg_dvec3(0, 1.5, 0), 8));
    run_sim(duel.sim, 8);
    CHECK(NEAR(state_of_actor(duel.sim, duel.hero).feet.y, 2));
    CHECK(!tg_world_cast_ray(world, above, down, 99, OUT(hit)) && hit.solid.id == lift.id && hit.distance == 7);
    CHECK(!tg_sim_cast_ray(duel.sim, above, down, 99, OUT(hit)) && hit.distance == 7);
    CHECK(!tg_sim_origin(duel.sim, &origin) && !tg_combat3_fighter(combat, duel.foe, OUT(fighter)));
    CHECK(fighter.health == 100 && NEAR(origin.z + fighter.pose.position.z, -1.5));
    FAILS(HANDLE, tg_combat3_set_health(combat, duel.foe, 1));
    FAILS(HANDLE, tg_world_set(world, tg_cell(0, -1, 0), TG_AIR));
    ERROR_SAYS("part of another object");
    CHECK(!tg_world_destroy(world) && block_in(world, 0, -1, 0) == TG_SOLID && !tg_sim_destroy(duel.sim));
    FAILS(HANDLE, tg_world_cast_ray(world, above, down, 99, OUT(hit)));
    FAILS(HANDLE, tg_solids_remove(solids, lift));
    FAILS(HANDLE, tg_combat3_fighter(combat, duel.foe, OUT(fighter)));
}

static TgBlock dig(void *user, int32_t x, int32_t y, int32_t z, TgBlock old) {
    return !user && x == 0 && y == -1 && z == 0 ? TG_AIR : old;
}

static uint64_t hash_after_digging(SimDuel duel) {
    uint64_t changed;
    CHECK(!tg_sim_edit(duel.sim, tg_cell(0, -1, 0), tg_cell(2, 0, 1), dig, NULL, &changed) && changed == 1);
    CHECK(!tg_sim_fill(duel.sim, tg_cell(3, -1, 0), tg_cell(3, 1, 0), TG_SOLID, &changed) && changed == 2);
    run_sim(duel.sim, 6);
    CHECK(state_of_actor(duel.sim, duel.hero).feet.y < 0);
    return hash_of(duel.sim);
}

static void every_kind_of_rollback_plays_the_same_again(void) {
    SimDuel duel = sim_duel();
    TgSim copy;
    TgSnapshot snapshot, clone, sent;
    uint8_t bytes[8192];
    size_t count;
    CHECK(!tg_sim_clone(duel.sim, &copy) && !tg_sim_snapshot(duel.sim, &snapshot));
    CHECK(!tg_snapshot_clone(snapshot, &clone) && !tg_snapshot_to_bytes(snapshot, LIST(bytes)));
    uint64_t end = hash_after_digging(duel);
    CHECK(end != hash_of(copy) && !tg_sim_save(duel.sim, snapshot));
    CHECK(!tg_sim_copy_from(duel.sim, copy) && hash_after_digging(duel) == end);
    CHECK(!tg_snapshot_copy_from(snapshot, clone) && !tg_sim_restore(duel.sim, snapshot));
    CHECK(hash_after_digging(duel) == end && !tg_snapshot_from_bytes(bytes, count, &sent));
    CHECK(!tg_sim_restore(duel.sim, sent) && hash_after_digging(duel) == end);
    CHECK(!tg_snapshot_destroy(snapshot) && !tg_snapshot_destroy(clone) && !tg_snapshot_destroy(sent));
    CHECK(!tg_sim_destroy(copy) && !tg_sim_destroy(duel.sim));
}

static void a_snapshot_needs_the_columns_that_it_was_taken_in(void) {
    TgWorld world;
    TgSim sim;
    TgColumn column, left;
    TgSnapshot snapshot;
    TgBlockKind kind = tg_default_block_kind();
    TgBlock solid = TG_SOLID, added, block;
    TgPoint at = {1, 2}, needed[2];
    TgCell cell = {17, 3, 33};
    TgEdit edits[2];
    uint8_t bytes[8192];
    size_t count;
    CHECK(!tg_world_create_streamed(0, 15, &world) && !tg_sim_create(world, 20, &sim));
    CHECK(!tg_column_create(&column) && !tg_column_set_chunk(column, 0, &solid, 1, NULL, 0));
    CHECK(!tg_sim_load_column(sim, at, column) && !tg_world_add_kind(world, &kind, &added));
    FAILS(VALUE, tg_sim_set_block(sim, cell, added));
    CHECK(!tg_sim_extend_block_kinds(sim, world) && !tg_sim_set_block(sim, cell, added));
    CHECK(!tg_sim_snapshot(sim, &snapshot) && !tg_snapshot_to_bytes(snapshot, LIST(bytes)));
    CHECK(!tg_snapshot_destroy(snapshot) && !tg_snapshot_from_bytes(bytes, count, &snapshot));
    CHECK(!tg_sim_unload_column(sim, at, &left) && !tg_sim_block(sim, cell, &block) && block == TG_NOT_LOADED);
    CHECK(!tg_column_edits(left, LIST(edits)) && count == 1 && edits[0].block == added && edits[0].cell.y == 3);
    CHECK(!tg_sim_columns_needed(sim, snapshot, LIST(needed)) && count == 1 && XY_IS(needed[0], 1, 2));
    FAILS(DATA, tg_sim_restore(sim, snapshot));
    CHECK(!tg_sim_load_column(sim, at, column) && !tg_sim_restore(sim, snapshot));
    CHECK(!tg_sim_block(sim, cell, &block) && block == added && !tg_sim_unload_column(sim, at, NULL));
    CHECK(!tg_column_destroy(column) && !tg_column_destroy(left) && !tg_snapshot_destroy(snapshot));
    CHECK(!tg_sim_destroy(sim) && !tg_world_destroy(world));
}

void test_sim_state(void) {
    lent_parts_follow_the_game_and_end_with_it();
    every_kind_of_rollback_plays_the_same_again();
    a_snapshot_needs_the_columns_that_it_was_taken_in();
}
