#include "ground.h"

static void kinds_of_block_have_their_shapes(void) {
    TgWorld world = flat_world();
    TgBlockKind kind = tg_default_block_kind();
    TgBlockBox post = {{0, 0, 0}, {1, 1.5, 1}};
    TgBlock slab, fence, block;
    TgBlockHit hit;
    TgBool yes;
    TgDoor door;
    TgStep step;
    TgLanding landing;
    TgDVec3 above = {2.5, 5, 0.5}, down = {0, -1, 0};
    kind.form = TG_FORM_LAYER;
    kind.high = 0.5;
    OK(tg_world_add_kind(world, &kind, &slab));
    OK(tg_world_set(world, tg_cell(2, 0, 0), slab));
    OK(tg_world_cast_ray(world, above, down, 99, OUT(hit)));
    CHECK(hit.hit && hit.block == slab && hit.cell.x == 2 && hit.distance == 4.5 && hit.normal.y == 1);
    CHECK(!tg_world_cast_sphere(world, above, 0.25, down, 99, OUT(hit)) && NEAR(hit.distance, 4.25));
    CHECK(!tg_world_cast_ray(world, above, down, 1, OUT(hit)) && !hit.hit);
    OK(tg_world_add_boxes(world, &kind, &post, 1, &fence));
    OK(tg_world_set(world, tg_cell(2, 0, 0), fence));
    CHECK(!tg_world_cast_box(world, above, tg_dvec3(1, 1, 1), down, 99, OUT(hit)) && NEAR(hit.distance, 2.5));
    CHECK(!tg_world_line_of_sight(world, above, tg_dvec3(2.5, 3, 0), &yes) && yes);
    OK(tg_world_add_door(world, TG_SOLID, TG_AIR, &door));
    OK(tg_world_set(world, tg_cell(0, 0, -1), door.closed));
    CHECK(!tg_world_step(world, NULL, tg_cell(0, 0, 0), TG_DIRECTION_FORWARD, &step) && step == TG_STEP_JUMP);
    CHECK(!tg_world_set_door(world, tg_cell(0, 0, -1), 1, &yes) && yes);
    CHECK(!tg_world_get(world, tg_cell(0, 0, -1), &block) && block == door.open);
    OK(tg_world_landing(world, NULL, tg_cell(4, 8, 4), OUT(landing)));
    CHECK(landing.fall == TG_FALL_GROUND && landing.cell.y == 0);
    OK(tg_world_destroy(world));
}

static void a_saved_world_loads_again(void) {
    TgWorld world = flat_world(), loaded;
    TgWorldInfo info;
    TgLoadOptions options = tg_default_load_options();
    TgCell cells[2];
    char text[4096];
    size_t count;
    OK(tg_world_save_schem(world, "floor.schem"));
    OK(tg_world_save_text(world, "floor.txt"));
    options.has_area = 1;
    options.opposite = tg_cell(1, 0, 2);
    OK(tg_world_load("floor.schem", &options, &loaded));
    CHECK(!tg_world_info(loaded, OUT(info)) && info.blocks == 6 && info.max.z == 2);
    TgBlock block;
    OK(tg_world_get(loaded, tg_cell(0, 0, 0), &block));
    CHECK(!tg_world_block_name(loaded, block, LIST(text)) && strstr(text, "minecraft:") && count == strlen(text) + 1);
    CHECK(!tg_world_warnings(loaded, LIST(text)) && !strcmp(text, ""));
    OK(tg_world_destroy(loaded));

    FILE *file = fopen("floor.txt", "rb");
    size_t length = fread(text, 1, sizeof text, file);
    fclose(file);
    OK(tg_world_load_bytes("floor", (const uint8_t *)text, length, NULL, &loaded));
    CHECK(!tg_world_info(loaded, OUT(info)) && info.blocks == 19 * 19 && info.min.x == -9);
    OK(tg_world_destroy(loaded));
    const char *level = "tegotae level 1\nmarker P = hero\nlayer\n###\n\nlayer\n..P\n";
    OK(tg_world_load_bytes("level", (const uint8_t *)level, strlen(level), NULL, &loaded));
    CHECK(!tg_world_markers(loaded, "hero", LIST(cells)) && count == 1 && cells[0].x == 2 && cells[0].y == 1);
    OK(tg_world_destroy(loaded));
    FAILS(IO, tg_world_load_dimension("no such save", "nether", NULL, &loaded));
    CHECK(strstr(tg_last_error(), "no such save"));
    FAILS(DATA, tg_world_load_bytes("noise", (const uint8_t *)"\1\2\3", 3, NULL, &loaded));
    FAILS(VALUE, tg_world_load("\xff", NULL, &loaded));
    OK(tg_world_destroy(world));
}

static void a_body_lands_and_is_thrown(void) {
    TgWorld world = flat_world();
    TgProfile profile = tg_default_profile();
    TgBody body, copy;
    TgBodyState state;
    TgReport report;
    OK(tg_body_create(&profile, tg_dvec3(0.5, 3, 0.5), &body));
    OK(tg_body_clone(body, &copy));
    CHECK(!tg_body_move_by(body, world, tg_dvec3(0, -9, 0), OUT(report)) && report.landed && report.height == 3);
    profile.speed = 2;
    OK(tg_body_set_movement(body, &profile));
    for (int i = 0; i < 9; i++) OK(tg_body_tick(body, world, (TgControls){{1, 0, 0}, 0}, 0.05, NULL, 0));
    CHECK(!tg_body_state(body, OUT(state)) && state.on_ground && NEAR(state.velocity.x, 2));
    OK(tg_body_teleport(body, tg_dvec3(4, 5, 6)));
    OK(tg_body_set_velocity(body, tg_dvec3(1, 0, 0)));
    OK(tg_body_knock_back(body, tg_dvec3(2, 0, 0)));
    CHECK(!tg_body_state(body, OUT(state)) && state.feet.z == 6 && state.velocity.x == 3);
    CHECK(!tg_body_state(copy, OUT(state)) && state.feet.y == 3);
    CHECK(!tg_body_destroy(body) && !tg_body_destroy(copy) && !tg_world_destroy(world));
}

/* A strip of floor with a wall of the given height at x = 5. */
static TgBlock strip(void *wall, int32_t x, int32_t y, int32_t z) {
    if (x < 0 || x > 9 || z != 0) return x > 20 ? TG_NOT_LOADED : TG_AIR;
    return y == -1 || (x == 5 && y < *(int *)wall) ? TG_SOLID : TG_AIR;
}

static void paths_through_own_storage_are_walked(void) {
    int wall = 1;
    TgWorld world;
    TgPlanner planner;
    TgPath path;
    TgPathInfo info;
    TgFlowField field;
    TgFlow flow;
    TgFollower follower, copy;
    TgAdvice advice;
    TgBody body;
    TgBodyState state;
    TgBool yes;
    TgCell cells[16], ends[] = {{9, 0, 0}, {2, 0, 0}};
    TgDVec3 points[16];
    size_t count;
    OK(tg_world_create_custom(strip, &wall, -1, 5, &world));
    OK(tg_planner_create(world, NULL, &planner));
    OK(tg_planner_build_landmarks(planner, tg_cell(0, -1, 0), tg_cell(9, 4, 0)));
    OK(tg_path_create(planner, &path));
    OK(tg_body_create(NULL, tg_dvec3(0.5, 0, 0.5), &body));
    TgRequest request = tg_default_request();
    CHECK(!tg_path_find_any(path, &request, ends, 2, OUT(info)) && info.cost == 20);
    request.body = body;
    request.goal.cell = ends[0];
    CHECK(!tg_path_find(path, &request, OUT(info)) && info.status == TG_PATH_STATUS_FOUND && info.cost == 97);
    CHECK(!tg_path_cells(path, LIST(cells)) && count == info.length && cells[5].y == 1);
    CHECK(!tg_path_points(path, LIST(points)) && points[9].x == 9.5);

    OK(tg_follower_create(planner, 0, &follower));
    OK(tg_follower_follow(follower, path));
    for (int i = 0; i < 100; i++) {
        OK(tg_follower_steer(follower, body, 0.05, OUT(advice)));
        OK(tg_body_tick(body, world, advice.controls, 0.05, NULL, 0));
    }
    CHECK(!tg_body_state(body, OUT(state)) && state.cell.x == 9 && advice.progress == TG_PROGRESS_ARRIVED);
    OK(tg_follower_go_to(follower, (TgGoal){ends[1], TG_GOAL_NEAR, 1}));
    OK(tg_follower_clone(follower, &copy));
    OK(tg_follower_stop(follower));
    CHECK(!tg_follower_steer(follower, body, 0.05, OUT(advice)) && advice.progress == TG_PROGRESS_IDLE);
    CHECK(!tg_follower_steer(copy, body, 0.05, OUT(advice)) && advice.controls.direction.x < 0);

    OK(tg_flow_field_create(planner, &field));
    OK(tg_flow_field_build(field, ends + 1, 1, 500));
    CHECK(!tg_flow_field_at(field, tg_cell(4, 0, 0), OUT(flow)) && flow.cost == 20 && flow.next.x == 3);
    for (int i = 0; i < 100; i++) {
        OK(tg_follower_steer_along(follower, field, body, 0.05, OUT(advice)));
        OK(tg_body_tick(body, world, advice.controls, 0.05, NULL, 0));
    }
    CHECK(!tg_body_state(body, OUT(state)) && state.cell.x == 2);

    wall = 3;
    OK(tg_planner_changed(planner, tg_cell(5, 0, 0), tg_cell(5, 3, 0)));
    CHECK(!tg_path_still_holds(path, &yes) && !yes);
    CHECK(!tg_flow_field_is_stale(field, &yes) && yes);
    CHECK(!tg_planner_maintain(planner, 1000000, &yes) && yes);
    OK(tg_planner_clear(planner));
    OK(tg_flow_field_at(field, tg_cell(4, 0, 0), OUT(flow)));
    OK(tg_follower_steer_along(follower, field, body, 0.05, OUT(advice)));
    CHECK(!tg_path_find(path, &request, OUT(info)) && info.status == TG_PATH_STATUS_UNREACHABLE);
    FAILS(VALUE, tg_world_set(world, ends[0], TG_SOLID));
    OK(tg_world_destroy(world));
    FAILS(HANDLE, tg_path_find(path, &request, OUT(info)));
    CHECK(!tg_planner_destroy(planner) && !tg_path_destroy(path) && !tg_flow_field_destroy(field));
    CHECK(!tg_follower_destroy(follower) && !tg_follower_destroy(copy) && !tg_body_destroy(body));
}

void test_worlds(void) {
    kinds_of_block_have_their_shapes();
    a_saved_world_loads_again();
    a_body_lands_and_is_thrown();
    paths_through_own_storage_are_walked();
}
