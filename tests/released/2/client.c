/* A program that was written against the second release. It checks itself, and every later release must pass. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tegotae.h>

#define CHECK(truth) ((truth) ? (void)0 : failed(__LINE__, #truth))
#define OK(call) CHECK((call) == TG_OK)
#define NEAR(a, b) ((a) - (b) < 0.01 && (b) - (a) < 0.01)
#define LENGTH(items) (sizeof(items) / sizeof *(items))
#define OUT(answer) &(answer), sizeof(answer)
#define LIST(items) items, LENGTH(items), &count
#define SIZED_LIST(items) items, sizeof *(items), LENGTH(items), &count
#define TICK (1.0 / 60)

static size_t count;
static uint8_t bytes[1 << 16];
static const TgActor nobody = {0};

static void failed(int line, const char *what) {
    fprintf(stderr, "client.c:%d: %s\nthe last error: %s\n", line, what, tg_last_error());
    exit(1);
}

static void shapes_are_searched_and_kept(void) {
    struct Bullet {
        int damage;
        TgVec2 position;
        float radius;
    } bullets[] = {{3, {0, 9}, 1}, {5, {1, 1}, 1}};
    TgLayout layout = {offsetof(struct Bullet, position), offsetof(struct Bullet, radius), 0};
    TgShape2 hero = tg_circle(tg_vec2(0, 0), 2), wall = tg_box2(tg_vec2(5, -5), tg_vec2(6, 5));
    TgSearch search;
    uint32_t found[2];
    CHECK(tg_overlaps_circle_circle(&hero.data.circle, &(TgCircle){{3, 0}, 1.5f}));
    CHECK(!tg_overlaps_circle_box(&hero.data.circle, &wall.data.aligned_box) && NEAR(tg_sin_degrees(30), 0.5));
    OK(tg_search_create(&search));
    OK(tg_search_strided_circles_against(search, &hero, bullets, 2, sizeof *bullets, &layout, LIST(found)));
    CHECK(count == 1 && found[0] == 1);
    OK(tg_search_destroy(search));

    TgHitSet2 set;
    TgEntry2 hero_entry, wall_entry;
    TgEntryRayHit2 ray;
    TgContactEvent2 contacts[2];
    TgVec2 way_out;
    OK(tg_hit_set2_create(&set));
    OK(tg_hit_set2_insert(set, &hero, 1, 2, &hero_entry));
    OK(tg_hit_set2_insert(set, &wall, 2, 1, &wall_entry));
    OK(tg_hit_set2_cast_ray(set, tg_vec2(0, 0), tg_vec2(1, 0), 100, 2, &ray));
    CHECK(ray.entry.id == wall_entry.id && NEAR(ray.hit.distance, 5));
    hero.data.circle.center.x = 4;
    OK(tg_hit_set2_set_shape(set, hero_entry, &hero));
    OK(tg_hit_set2_take_contact_events(set, LIST(contacts)));
    CHECK(count == 1 && contacts[0].began);
    OK(tg_hit_set2_way_out(set, &hero, 2, &way_out));
    CHECK(NEAR(way_out.x, -1));
    OK(tg_hit_set2_destroy(set));
    CHECK(tg_hit_set2_clear(set) == TG_ERROR_HANDLE);
}

static void a_stop_freezes_one_actor_and_input_waits(void) {
    TgClocks clocks;
    TgActor actor;
    TgPace own, world;
    OK(tg_clocks_create(&clocks));
    OK(tg_clocks_add(clocks, 1, &actor));
    OK(tg_clocks_start_stop(clocks, (TgScope){.kind = TG_SCOPE_ACTOR, .actor = actor}, (TgStop){.ticks = 3}, NULL));
    for (int tick = 0; tick < 5; tick++) {
        OK(tg_clocks_advance(clocks));
        OK(tg_clocks_pace(clocks, actor, OUT(own)));
        OK(tg_clocks_pace(clocks, nobody, OUT(world)));
        CHECK(own.ticks == (tick < 3 ? 0u : 1u) && world.ticks == 1);
    }
    OK(tg_clocks_destroy(clocks));

    TgFixedStep step;
    TgTickTimer timer;
    uint32_t ticks, fired;
    OK(tg_fixed_step_create(50, 8, &step));
    OK(tg_fixed_step_advance(step, 0.13, &ticks));
    OK(tg_tick_timer_repeating(1, 2, &timer));
    OK(tg_tick_timer_advance(timer, ticks, &fired));
    CHECK(ticks == 6 && fired == 3);
    OK(tg_fixed_step_destroy(step));
    OK(tg_tick_timer_destroy(timer));

    TgInputBuffer buttons;
    TgMotionBuffer stick;
    TgMotion quarter_circle;
    TgBool first, second;
    OK(tg_input_buffer_create(4, &buttons));
    OK(tg_input_buffer_record(buttons, 1));
    OK(tg_input_buffer_record(buttons, 0));
    OK(tg_input_buffer_take(buttons, 1, &first));
    OK(tg_input_buffer_take(buttons, 1, &second));
    CHECK(first && !second);
    OK(tg_motion_create("236", &quarter_circle));
    OK(tg_motion_buffer_create(&stick));
    OK(tg_motion_buffer_record(stick, 0, -1));
    OK(tg_motion_buffer_record(stick, 1, -1));
    OK(tg_motion_buffer_record(stick, 1, 0));
    OK(tg_motion_buffer_take(stick, quarter_circle, 0, &first));
    CHECK(first);
    OK(tg_input_buffer_destroy(buttons));
    OK(tg_motion_buffer_destroy(stick));
    OK(tg_motion_destroy(quarter_circle));
}

static TgOutcome doubles_damage(void *calls, const TgHit2 *hit, const TgBlow *dealt, TgBlow *taken) {
    ++*(int *)calls;
    taken->damage = 2 * dealt->damage;
    return hit->outcome;
}

/* Plays 30 ticks, and returns how many events of a kind there were. */
static int play(TgCombat2 combat, TgProjectiles2 pool, TgEventKind kind, TgJudge2 judge, void *user) {
    int seen = 0;
    for (int tick = 0; tick < 30; tick++) {
        TgCombatEvent2 events[32];
        OK(tg_combat2_begin_tick(combat));
        OK(tg_projectiles2_tick_in(pool, combat, NULL, judge, user));
        OK(tg_combat2_resolve(combat, judge, user));
        OK(tg_combat2_events(combat, SIZED_LIST(events)));
        for (size_t i = 0; i < count; i++) seen += events[i].kind == kind;
    }
    return seen;
}

static uint32_t health_of(TgCombat2 combat, TgActor actor) {
    TgFighter2 fighter;
    OK(tg_combat2_fighter(combat, actor, OUT(fighter)));
    return fighter.health;
}

static void a_duel_has_attacks_guards_bullets_and_a_rollback(void) {
    const char *moves = "[attacks.jab]\n"
                        "hitbox = { shape = 'box', from = [1, 1], to = [4, 3] }\n"
                        "ticks = [4, 2, 10]\n"
                        "damage = 6\n"
                        "hit_stop = 4\n";
    TgCombat2 combat, saved;
    TgProjectiles2 pool;
    TgDefinitions2 definitions;
    TgIds ids;
    TgAttackId jab;
    TgFrameData frames;
    OK(tg_combat2_create(&combat));
    OK(tg_projectiles2_create(60, &pool));
    OK(tg_ids_create(&ids));
    OK(tg_definitions2_read(moves, TG_DATA_FORMAT_TOML, (TgReader){0}, &definitions));
    OK(tg_definitions2_install(definitions, combat, ids));
    OK(tg_ids_attack(ids, "jab", &jab));
    OK(tg_combat2_frame_data(combat, jab, 0, OUT(frames)));
    CHECK(frames.startup_ticks == 4 && frames.active_ticks == 2 && frames.recovery_ticks == 10);

    TgShape2 body = tg_box2(tg_vec2(-1, 0), tg_vec2(1, 4));
    TgHurtboxId hurtbox;
    TgActor hero, foe;
    OK(tg_combat2_add_hurtbox(combat, &body, &hurtbox));
    OK(tg_combat2_spawn(combat, hurtbox, 0, 100, (TgPose2){{0, 0}, 0, 0}, &hero));
    OK(tg_combat2_spawn(combat, hurtbox, 1, 100, (TgPose2){{4, 0}, 0, 1}, &foe));

    /* A wrong guess is played and rolled back. */
    uint64_t before, after;
    int calls = 0;
    OK(tg_combat2_hash(combat, &before));
    OK(tg_combat2_clone(combat, &saved));
    OK(tg_combat2_attack(combat, hero, jab));
    CHECK(play(combat, pool, TG_EVENT_HIT, doubles_damage, &calls) == 1 && calls > 0 && health_of(combat, foe) == 88);
    OK(tg_combat2_copy_from(combat, saved));
    OK(tg_combat2_hash(combat, &after));
    CHECK(before == after && health_of(combat, foe) == 100);

    TgDefense guard = tg_default_defense(), none = tg_default_defense();
    guard.kind = TG_DEFENSE_GUARD;
    OK(tg_combat2_set_defense(combat, foe, &guard));
    OK(tg_combat2_attack(combat, hero, jab));
    CHECK(play(combat, pool, TG_EVENT_GUARDED, NULL, NULL) == 1 && health_of(combat, foe) == 100);
    OK(tg_combat2_set_defense(combat, foe, &none));

    TgBlow blow = tg_default_blow();
    TgProjectileKind pellet = tg_default_projectile_kind();
    TgVolley ring = tg_default_volley();
    TgShot2 shot = {.position = {0, 2}, .velocity = {30, 0}, .owner = hero};
    TgProjectileKindId kinds[4];
    TgDrawList2 drawn;
    blow.damage = 5;
    pellet.radius = 0.25f;
    ring.count = 4;
    OK(tg_projectiles2_add_kind(pool, &pellet, &blow, &shot.kind));
    OK(tg_projectiles2_fire_volley(pool, &shot, &ring, NULL));
    CHECK(play(combat, pool, TG_EVENT_HIT, NULL, NULL) == 1 && health_of(combat, foe) == 95);
    OK(tg_draw_list2_create(&drawn));
    OK(tg_projectiles2_draw(pool, 0, tg_vec2(0, 0), drawn));
    OK(tg_draw_list2_kinds(drawn, LIST(kinds)));
    CHECK(count == 3 && kinds[0].id == shot.kind.id);

    OK(tg_combat2_to_bytes(combat, LIST(bytes)));
    OK(tg_combat2_restore_bytes(saved, bytes, count));
    CHECK(health_of(saved, foe) == 95);

    OK(tg_draw_list2_destroy(drawn));
    OK(tg_definitions2_destroy(definitions));
    OK(tg_ids_destroy(ids));
    OK(tg_projectiles2_destroy(pool));
    OK(tg_combat2_destroy(saved));
    OK(tg_combat2_destroy(combat));
}

static void a_goblin_leaps_after_a_hero_and_a_lift_carries(void) {
    TgTileGrid grid = {.tile_size = {16, 16}, .view = TG_VIEW_SIDE};
    TgTileMap map;
    TgProfile2 profile;
    TgTileHit ray;
    OK(tg_tile_map_from_text(grid, "..........\n..........\n..........\n..........\n####!!####\n", NULL, 0, &map));
    OK(tg_tile_map_cast_ray(map, tg_vec2(8, 8), tg_vec2(0, 1), 100, OUT(ray)));
    CHECK(ray.hit && NEAR(ray.distance, 56) && ray.surface.tile.y == 4);
    OK(tg_tile_map_profile(map, tg_vec2(12, 14), OUT(profile)));
    profile.speed = 100;
    profile.jump_height = 40;
    profile.time_to_apex = 0.35f;

    TgNavigator2 navigator;
    TgBody2 bodies[2], copy;
    TgMover movers[2];
    TgAdvice2 advice;
    TgReport2 report;
    TgBodyState2 state;
    OK(tg_navigator2_create(map, &navigator));
    for (int i = 0; i < 2; i++) {
        OK(tg_body2_create(&profile, tg_vec2(i ? 8 : 152, 64), &bodies[i]));
        OK(tg_navigator2_add(navigator, &profile, bodies[i], &movers[i]));
    }
    OK(tg_navigator2_chase(navigator, movers[1], movers[0]));
    for (int tick = 0; tick < 400; tick++) {
        OK(tg_navigator2_plan(navigator, movers, 2, bodies, 2, NULL, 0));
        OK(tg_navigator2_steer(navigator, movers[1], bodies[1], TICK, OUT(advice)));
        OK(tg_body2_tick(bodies[1], map, advice.controls, TICK, OUT(report)));
        CHECK(!report.harmed);
    }
    OK(tg_body2_to_bytes(bodies[1], LIST(bytes)));
    OK(tg_body2_from_bytes(grid, bytes, count, &copy));
    OK(tg_body2_state(copy, OUT(state)));
    CHECK(state.feet.x > 120);

    TgSolidId lift;
    OK(tg_tile_map_add_platform(map, tg_vec2(0, 56), tg_vec2(32, 4), 1, &lift));
    OK(tg_tile_map_move_platform_to(map, lift, tg_vec2(0, 24), 60));
    OK(tg_body2_teleport(copy, tg_vec2(16, 56)));
    for (int tick = 0; tick < 60; tick++) {
        OK(tg_body2_tick(copy, map, (TgControls2){{0, 0}, 0}, TICK, NULL, 0));
        OK(tg_tile_map_tick_platforms(map, TICK));
        OK(tg_tile_map_carry(map, copy, NULL, 0));
    }
    OK(tg_body2_state(copy, OUT(state)));
    CHECK(NEAR(state.feet.y, 24) && state.on_ground);

    OK(tg_body2_destroy(copy));
    for (int i = 0; i < 2; i++) OK(tg_body2_destroy(bodies[i]));
    OK(tg_navigator2_destroy(navigator));
    OK(tg_tile_map_destroy(map));
}

static void a_tiled_map_is_loaded_from_memory(void) {
    const char *text = "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>"
                       "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16' tilecount='1' columns='1'/>"
                       "<layer name='floor' width='3' height='2'><data encoding='csv'>0,0,0,1,1,1</data></layer>"
                       "<objectgroup name='things'><object name='hero' x='2' y='2' width='12' height='14'/>"
                       "</objectgroup></map>";
    TgLoader loader;
    TgWorld world;
    TgTileMap map;
    TgTile tile;
    TgMapMarker markers[1];
    char layer[16];
    OK(tg_loader_create(NULL, &loader));
    OK(tg_loader_add_layer(loader, "floor"));
    OK(tg_loader_add_file(loader, "one.tmx", (const uint8_t *)text, strlen(text)));
    OK(tg_loader_load_among(loader, "one.tmx", &world));
    OK(tg_world_map_markers(world, "hero", SIZED_LIST(markers)));
    CHECK(count == 1 && NEAR(markers[0].feet.x, 8) && NEAR(markers[0].feet.y, 16));
    OK(tg_world_map_name(world, TG_NAMES_MARKER_LAYERS, markers[0].index, LIST(layer)));
    CHECK(strcmp(layer, "things") == 0);
    OK(tg_world_to_tile_map(world, &map));
    OK(tg_tile_map_get(map, tg_point(0, 1), &tile));
    CHECK(tile.shape == TG_TILE_SHAPE_FULL);
    OK(tg_tile_map_destroy(map));
    OK(tg_world_destroy(world));
    OK(tg_loader_destroy(loader));
}

static void a_streamed_world_has_paths_over_links(void) {
    TgWorld world;
    TgColumn ground;
    TgBlock solid = TG_SOLID, block;
    OK(tg_world_create_streamed(-16, 15, &world));
    OK(tg_column_create(&ground));
    OK(tg_column_set_chunk(ground, -1, &solid, 1, NULL, 0));
    OK(tg_world_load_column(world, tg_point(0, 0), ground));
    OK(tg_world_load_column(world, tg_point(2, 0), ground));
    OK(tg_world_get(world, tg_cell(20, -1, 0), &block));
    CHECK(block == TG_NOT_LOADED);

    TgProfile profile = tg_default_profile();
    TgRequest request = tg_default_request();
    TgPlanner planner;
    TgPath path;
    TgPathInfo info;
    TgLink links[1];
    profile.moves |= TG_MOVES_LINK;
    request.start = tg_cell(2, 0, 8);
    request.goal.cell = tg_cell(44, 0, 8);
    OK(tg_planner_create(world, &profile, &planner));
    OK(tg_path_create(planner, &path));
    OK(tg_path_find(path, &request, OUT(info)));
    CHECK(info.status != TG_PATH_STATUS_FOUND);
    OK(tg_planner_add_link(planner, tg_cell(8, 0, 8), tg_cell(40, 0, 8), 400, NULL));
    OK(tg_path_find(path, &request, OUT(info)));
    OK(tg_planner_links(planner, SIZED_LIST(links)));
    CHECK(info.status == TG_PATH_STATUS_FOUND && count == 1 && links[0].cost == 400);
    OK(tg_path_destroy(path));
    OK(tg_planner_destroy(planner));
    OK(tg_column_destroy(ground));
    OK(tg_world_destroy(world));
}

static uint64_t hash_after(TgSim sim, int ticks) {
    uint64_t hash;
    for (int tick = 0; tick < ticks; tick++) OK(tg_sim_tick(sim));
    OK(tg_sim_hash(sim, &hash));
    return hash;
}

static void a_simulation_lends_its_parts_and_replays_alike(void) {
    TgWorld world;
    TgSim sim, twin;
    OK(tg_world_create(&world));
    OK(tg_world_fill(world, tg_cell(-16, -1, -16), tg_cell(16, -1, 16), TG_SOLID));
    OK(tg_sim_create(world, 60, &sim));
    OK(tg_world_destroy(world));

    TgBlow blow = tg_default_blow();
    TgHitbox3 hitbox = tg_default_hitbox3();
    TgAttack3 attack;
    TgAttackId slash;
    blow.damage = 10;
    blow.victim_stop.ticks = 4;
    hitbox.shape = tg_sphere(tg_vec3(0, 1, -1.5f), 1);
    hitbox.first_tick = 2;
    hitbox.last_tick = 4;
    OK(tg_attack3_create_empty(12, &attack));
    OK(tg_attack3_add_hitbox(attack, &hitbox, &blow));
    CHECK(tg_attack3_set_charge(attack, 1, 10, -1) == TG_ERROR_VALUE);
    OK(tg_sim_add_attack3(sim, attack, &slash));
    OK(tg_attack3_destroy(attack));

    TgActorKind settings = tg_default_actor_kind();
    TgActorKindId kind;
    TgActor hero, foe;
    TgSolids solids;
    TgSolidId lift;
    TgBlast blast = tg_default_blast();
    settings.health = 100;
    blast.radius = 3;
    blast.share_at_edge = 1;
    blast.spared_team = 0;
    OK(tg_sim_add_actor_kind(sim, &settings, NULL, &kind));
    OK(tg_sim_spawn(sim, kind, 0, tg_dvec3(0.5, 0, 0.5), &hero));
    OK(tg_sim_spawn(sim, kind, 1, tg_dvec3(0.5, 0, -1.5), &foe));
    OK(tg_sim_solids(sim, &solids));
    OK(tg_solids_add(solids, tg_dvec3(8, 0, 8), tg_dvec3(10, 1, 10), 0, &lift));
    OK(tg_solids_move_to(solids, lift, tg_dvec3(8, 2, 8), 4));
    OK(tg_sim_attack(sim, hero, slash));
    OK(tg_sim_clone(sim, &twin));
    CHECK(hash_after(sim, 40) == hash_after(twin, 40));
    OK(tg_sim_blast(sim, hero, &blast, &blow, tg_dvec3(0.5, 1, -1), 1));
    CHECK(hash_after(sim, 10) != hash_after(twin, 10));

    TgCombat3 combat;
    TgFighter3 fighter;
    TgSolid solid;
    TgActorState states[2];
    OK(tg_sim_combat(sim, &combat));
    OK(tg_combat3_fighter(combat, foe, OUT(fighter)));
    OK(tg_solids_get(solids, lift, OUT(solid)));
    OK(tg_sim_actor_states(sim, SIZED_LIST(states)));
    CHECK(fighter.health == 80 && NEAR(solid.min.y, 2) && count == 2);

    OK(tg_sim_flee(sim, foe, hero, 8));
    OK(tg_sim_copy_from(twin, sim));
    CHECK(hash_after(sim, 60) == hash_after(twin, 60));
    OK(tg_sim_destroy(twin));
    OK(tg_sim_destroy(sim));
}

int main(void) {
    CHECK(tg_abi_version() >= 2);
    shapes_are_searched_and_kept();
    a_stop_freezes_one_actor_and_input_waits();
    a_duel_has_attacks_guards_bullets_and_a_rollback();
    a_goblin_leaps_after_a_hero_and_a_lift_carries();
    a_tiled_map_is_loaded_from_memory();
    a_streamed_world_has_paths_over_links();
    a_simulation_lends_its_parts_and_replays_alike();
    return 0;
}
