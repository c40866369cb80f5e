/* Tile maps, and the bodies and platforms on them. */
#include "ground.h"

static const TgTileGrid grid = {.tile_size = {16, 16}};
static const TgControls2 run_right = {{1, 0}, 0}, hold_jump = {{0, 0}, TG_BUTTONS_JUMP};
static const char hall[] = ".......#\n"
                           ".......#\n"
                           "########\n";

static TgTileShape shape_at(TgTileMap map, int column, int row) {
    TgTile tile = {.shape = -1};
    OK(tg_tile_map_get(map, tg_point(column, row), &tile));
    return tile.shape;
}

static void maps_are_made_from_text_numbers_and_blocks(void) {
    TgTile tiles[] = {tg_tile(TG_TILE_SHAPE_EMPTY), tg_tile(TG_TILE_SHAPE_FULL)}, tile;
    TgLetter ice = {'i', tiles[1]};
    uint16_t values[] = {0, 0, 0, 0, 0, 1};
    TgTileMap map, other;
    TgWorld lent;
    TgWorldInfo info;
    TgTileBounds bounds;
    ice.tile.friction = 0.125f;
    FAILS(VALUE, tg_tile_map_from_text(grid, "i-", NULL, 0, &map));
    OK(tg_tile_map_from_text(grid, "i-", &ice, 1, &map));
    CHECK(!tg_tile_map_get(map, tg_point(0, 0), &tile) && tile.friction == 0.125f);
    CHECK(!tg_tile_map_get(map, tg_point(1, 0), &tile) && tile.one_way && !tg_tile_map_destroy(map));
    FAILS(VALUE, tg_tile_map_from_values(grid, 3, values, 6, tiles, 1, &map));
    ERROR_SAYS("values[5]");
    OK(tg_tile_map_from_values(grid, 3, values, 6, tiles, 2, &map));
    CHECK(!tg_tile_map_bounds(map, &bounds) && XY_IS(bounds.first, 0, 0) && XY_IS(bounds.last, 2, 1));
    CHECK(!tg_tile_map_world(map, &lent) && !tg_world_info(lent, OUT(info)) && info.blocks == 1);
    FAILS(HANDLE, tg_world_set(lent, tg_cell(0, 0, 0), TG_SOLID));
    OK(tg_tile_map_from_world(grid, lent, &other));
    CHECK(shape_at(other, 2, 1) == TG_TILE_SHAPE_FULL && shape_at(other, 1, 1) == TG_TILE_SHAPE_EMPTY);
    CHECK(!tg_tile_map_destroy(map) && !tg_tile_map_destroy(other));
    FAILS(HANDLE, tg_world_info(lent, OUT(info)));
}

static void a_grid_may_have_y_up(void) {
    TgTileGrid up = {{16, 8}, TG_VIEW_SIDE, 1, {100, 50}}, read;
    TgTileMap map;
    TgPoint tile;
    TgVec2 point;
    FAILS(VALUE, tg_tile_map_create((TgTileGrid){0}, 4, 4, &map));
    OK(tg_tile_map_create(up, 4, 4, &map));
    CHECK(!tg_tile_map_grid(map, &read) && !memcmp(&read, &up, sizeof up));
    CHECK(!tg_tile_map_center_of(map, tg_point(1, 2), &point) && XY_IS(point, 124, 30));
    CHECK(!tg_tile_map_tile_at(map, point, &tile) && XY_IS(tile, 1, 2));
    CHECK(!tg_tile_map_feet_in(map, tile, &point) && XY_IS(point, 124, 26) && !tg_tile_map_destroy(map));
}

static void casts_stop_at_tiles(void) {
    TgTileMap map = side_map(hall);
    TgVec2 from = {8, 20}, right = {3, 0};
    TgTileHit hit;
    TgBool clear;
    CHECK(!tg_tile_map_cast_ray(map, from, right, 999, OUT(hit)) && XY_IS(hit.point, 112, 20));
    CHECK(XY_IS(hit.surface.tile, 7, 1) && XY_IS(hit.normal, -1, 0));
    CHECK(!tg_tile_map_cast_box(map, from, tg_vec2(4, 2), right, 999, OUT(hit)) && NEAR(hit.distance, 100));
    CHECK(!tg_tile_map_cast_circle(map, from, 2, right, 999, OUT(hit)) && fabs(hit.distance - 102) < 0.01);
    CHECK(!tg_tile_map_line_of_sight(map, from, tg_vec2(100, 5), &clear) && clear);
    CHECK(!tg_tile_map_line_of_sight(map, from, tg_vec2(140, 5), &clear) && !clear && !tg_tile_map_destroy(map));
}

static void a_platform_carries_its_rider_and_is_saved(void) {
    TgTileMap map = side_map(hall);
    TgBody2 body = body2_at(map, 16, 16);
    TgTile full = tg_tile(TG_TILE_SHAPE_FULL);
    TgSolidId lift;
    TgPlatform platform;
    TgReport2 report;
    TgTileHit hit;
    uint8_t bytes[1024];
    size_t count, length;
    OK(tg_tile_map_add_platform(map, tg_vec2(0, 16), tg_vec2(32, 4), 0, &lift));
    OK(tg_tile_map_move_platform_to(map, lift, tg_vec2(40, 8), 80));
    for (int i = 0; i < 8; i++) {
        OK(tg_body2_tick(body, map, (TgControls2){0}, 0.1, NULL, 0));
        OK(tg_tile_map_tick_platforms(map, 0.1));
        OK(tg_tile_map_carry(map, body, OUT(report)));
    }
    CHECK(XY_IS(state_of_body2(body).feet, 56, 8) && report.standing_on.id == lift.id);
    OK(tg_tile_map_cast_ray(map, tg_vec2(50, 0), tg_vec2(0, 1), 99, OUT(hit)));
    CHECK(hit.surface.platform.id == lift.id && NEAR(hit.distance, 8));
    OK(tg_tile_map_set_platform_velocity(map, lift, tg_vec2(0, -5)));
    TgTile newer = full;
    newer.unused[6] = 1;
    FAILS(VALUE, tg_tile_map_set(map, tg_point(1, 1), &newer));
    OK(tg_tile_map_set(map, tg_point(1, 1), &full));
    OK(tg_tile_map_to_bytes(map, bytes, sizeof bytes, &length));
    OK(tg_tile_map_teleport_platform(map, lift, tg_vec2(1, 2)));
    CHECK(!tg_tile_map_platforms(map, OUT(platform), 1, &count) && count == 1 && XY_IS(platform.position, 1, 2));
    CHECK(!tg_tile_map_remove_platform(map, lift) && !tg_tile_map_set(map, tg_point(2, 1), &full));
    FAILS(HANDLE, tg_tile_map_platform(map, lift, OUT(platform)));
    FAILS(DATA, tg_tile_map_restore_bytes(map, bytes, length - 1));
    OK(tg_tile_map_restore_bytes(map, bytes, length));
    CHECK(!tg_tile_map_platform(map, lift, OUT(platform)) && XY_IS(platform.velocity, 0, -5));
    CHECK(shape_at(map, 1, 1) == TG_TILE_SHAPE_FULL && shape_at(map, 2, 1) == TG_TILE_SHAPE_EMPTY);
    CHECK(!tg_body2_destroy(body) && !tg_tile_map_destroy(map));
}

static void every_copy_of_a_body_runs_into_the_wall_alike(void) {
    TgTileMap map = side_map(hall);
    TgBody2 bodies[4] = {body2_at(map, 8, 32), body2_at(map, 0, 0)};
    TgControls2 controls[] = {run_right, run_right, run_right, run_right};
    TgBodyState2 states[4];
    TgReport2 reports[4];
    TgContacts2 contacts;
    uint8_t bytes[1024];
    size_t count;
    CHECK(!tg_body2_teleport(bodies[0], tg_vec2(80, 32)) && !tg_body2_launch(bodies[0], tg_vec2(1, -30)));
    CHECK(XY_IS(state_of_body2(bodies[0]).velocity, 1, -30) && !tg_body2_set_velocity(bodies[0], tg_vec2(5, -9)));
    CHECK(!tg_body2_knock_back(bodies[0], tg_vec2(5, 0)) && XY_IS(state_of_body2(bodies[0]).velocity, 10, -9));
    CHECK(!tg_body2_copy_from(bodies[1], bodies[0]) && !tg_body2_clone(bodies[0], bodies + 2));
    CHECK(!tg_body2_to_bytes(bodies[0], LIST(bytes)) && !tg_body2_from_bytes(grid, bytes, count, bodies + 3));
    controls[3].buttons = 1u << 30;
    FAILS(VALUE, tg_tile_map_tick_bodies(map, bodies, 4, controls, 4, 1, NULL, sizeof *reports, 0));
    CHECK(XY_IS(state_of_body2(bodies[0]).feet, 80, 32));
    controls[3] = run_right;
    OK(tg_tile_map_tick_bodies(map, bodies, 4, controls, 4, 0.7, reports, sizeof *reports, 4));
    CHECK(!tg_body2_states(bodies, 4, states, sizeof *states, 4, &count) && XY_IS(states[0].feet, 106, 32));
    CHECK(!tg_body2_contacts(bodies[0], map, OUT(contacts)) && XY_IS(contacts.right.tile, 7, 1));
    CHECK(contacts.floor.touches && !contacts.ceiling.touches);
    for (int i = 0; i < 4; i++) {
        CHECK(reports[i].wall.x == -1 && !memcmp(states, states + i, sizeof *states) && !tg_body2_destroy(bodies[i]));
    }
    OK(tg_tile_map_destroy(map));
}

static void a_body_lands_on_a_slope_and_jumps_twice(void) {
    TgTileMap map = side_map("...\n./#\n###");
    TgProfile2 profile = small_profile(map);
    TgBody2 body = body2_at(map, 24, 0);
    TgReport2 report;
    TgVec2 feet;
    profile.air_jumps = 1;
    OK(tg_body2_set_profile(body, &profile));
    CHECK(!tg_body2_move_by(body, map, tg_vec2(0, 99), OUT(report)) && report.landed);
    CHECK(!tg_body2_sprite_feet(body, map, &feet) && XY_IS(feet, 24, 24) && state_of_body2(body).feet.y < 24);
    CHECK(!tg_body2_tick(body, map, hold_jump, 0.1, OUT(report)) && report.jumped);
    CHECK(!tg_body2_tick(body, map, hold_jump, 0.1, OUT(report)) && !report.jumped && !tg_body2_release_jump(body));
    CHECK(!tg_body2_tick(body, map, hold_jump, 0.1, OUT(report)) && report.jumped);
    profile.body_size.x = -1;
    FAILS(VALUE, tg_body2_set_profile(body, &profile));
    CHECK(!tg_body2_destroy(body) && !tg_tile_map_destroy(map));
}

static void an_immovable_body_holds_its_place_in_a_crowd(void) {
    TgTileMap map = side_map(hall);
    TgBody2 bodies[] = {body2_at(map, 50, 32), body2_at(map, 54, 32)};
    TgCrowd2 crowd;
    CHECK(!tg_body2_set_immovable(bodies[0], 1) && !tg_body2_set_mass(bodies[1], 3) && !tg_crowd2_create(&crowd));
    OK(tg_crowd2_keep_apart(crowd, map, bodies, 2, 0.1));
    TgBodyState2 pushed = state_of_body2(bodies[1]);
    CHECK(state_of_body2(bodies[0]).feet.x == 50 && pushed.feet.x > 54 && pushed.mass == 3);
    CHECK(!tg_body2_destroy(bodies[0]) && !tg_body2_destroy(bodies[1]));
    CHECK(!tg_crowd2_destroy(crowd) && !tg_tile_map_destroy(map));
}

void test_tile_maps(void) {
    maps_are_made_from_text_numbers_and_blocks();
    a_grid_may_have_y_up();
    casts_stop_at_tiles();
    a_platform_carries_its_rider_and_is_saved();
    every_copy_of_a_body_runs_into_the_wall_alike();
    a_body_lands_on_a_slope_and_jumps_twice();
    an_immovable_body_holds_its_place_in_a_crowd();
}
