/* Paths, followers and navigators on a tile map. */
#include "ground.h"

static const TgVec2 start = {8, 48}, goal = {120, 48};
static const char yard[] = "........\n"
                           "........\n"
                           "...#....\n"
                           "########\n";

static void build_wall(TgTileMap map) {
    TgTile full = tg_tile(TG_TILE_SHAPE_FULL);
    for (int row = 0; row < 3; row++) OK(tg_tile_map_set(map, tg_point(5, row), &full));
}

static TgPathInfo find_across(TgPath2 path) {
    TgPathInfo info = {0};
    OK(tg_path2_find(path, start, goal, OUT(info)));
    return info;
}

static void a_planner_follows_edits_links_and_rollbacks(void) {
    TgTileMap map = side_map(yard), open;
    TgProfile2 profile = small_profile(map);
    TgPlanner2 planner, linked;
    TgPath2 path, kept;
    TgLinkId link;
    TgVec2 points[16];
    double seconds;
    size_t count;
    profile.moves |= TG_MOVES_LINK;
    CHECK(!tg_planner2_create(map, &profile, &planner) && !tg_path2_create(planner, &path));
    TgPathInfo first = find_across(path);
    CHECK(first.status == TG_PATH_STATUS_FOUND && !tg_path2_clone(path, &kept) && !tg_tile_map_clone(map, &open));
    CHECK(!tg_path2_travel_time(path, &seconds) && seconds > 1 && seconds < 3);
    build_wall(map);
    CHECK(find_across(path).status == TG_PATH_STATUS_UNREACHABLE && !tg_path2_copy_from(path, kept));
    CHECK(!tg_path2_points(path, LIST(points)) && count == first.length && XY_IS(points[count - 1], 120, 48));
    OK(tg_planner2_add_link(planner, tg_point(1, 2), tg_point(6, 2), 5, &link));
    CHECK(find_across(path).cost == 25 && !tg_planner2_clone(planner, &linked));
    CHECK(!tg_planner2_remove_link(planner, link) && find_across(path).status == TG_PATH_STATUS_UNREACHABLE);
    CHECK(!tg_tile_map_copy_from(map, open) && find_across(path).cost == first.cost);
    CHECK(!tg_planner2_copy_from(planner, linked) && find_across(path).cost == 25);
    CHECK(!tg_tile_map_destroy(map) && !tg_tile_map_destroy(open));
    FAILS(HANDLE, tg_path2_find(path, start, goal, OUT(first)));
    CHECK(!tg_path2_destroy(path) && !tg_path2_destroy(kept));
    CHECK(!tg_planner2_destroy(planner) && !tg_planner2_destroy(linked));
}

static TgProgress follow(TgFollower2 follower, TgBody2 body, TgTileMap map, int ticks) {
    TgAdvice2 advice = {0};
    while (ticks--) {
        OK(tg_follower2_steer(follower, body, 0.05, OUT(advice)));
        OK(tg_body2_tick(body, map, advice.controls, 0.05, NULL, 0));
    }
    return advice.progress;
}

static void a_follower_jumps_a_block_and_comes_back(void) {
    TgTileMap map = side_map(yard);
    TgProfile2 profile = small_profile(map);
    TgBody2 body = body2_at(map, start.x, start.y);
    TgPlanner2 planner;
    TgPath2 path;
    TgFollower2 follower, homeward;
    TgVec2 points[16];
    size_t count;
    CHECK(!tg_planner2_create(map, &profile, &planner) && !tg_path2_create(planner, &path));
    TgPathInfo info = find_across(path);
    CHECK(!tg_follower2_create(planner, &follower) && !tg_follower2_follow(follower, path));
    CHECK(!tg_follower2_path(follower, LIST(points)) && count == info.length);
    CHECK(follow(follower, body, map, 55) == TG_PROGRESS_ARRIVED && state_of_body2(body).feet.x > 112);
    CHECK(!tg_follower2_go_to(follower, start) && !tg_follower2_clone(follower, &homeward));
    CHECK(!tg_follower2_stop(follower) && follow(follower, body, map, 1) == TG_PROGRESS_IDLE);
    OK(tg_follower2_copy_from(follower, homeward));
    CHECK(follow(follower, body, map, 55) == TG_PROGRESS_ARRIVED && state_of_body2(body).feet.x < 16);
    CHECK(!tg_follower2_destroy(follower) && !tg_follower2_destroy(homeward) && !tg_path2_destroy(path));
    CHECK(!tg_planner2_destroy(planner) && !tg_body2_destroy(body) && !tg_tile_map_destroy(map));
}

/* A hunter at the start and its prey at the goal. */
typedef struct Hunt {
    TgTileMap map;
    TgNavigator2 navigator;
    TgBody2 bodies[2];
    TgMover movers[2];
} Hunt;

static Hunt begin_hunt(void) {
    Hunt hunt = {.map = side_map(yard)};
    TgProfile2 profile = small_profile(hunt.map);
    profile.moves |= TG_MOVES_LINK;
    OK(tg_navigator2_create(hunt.map, &hunt.navigator));
    for (int i = 0; i < 2; i++) {
        OK(tg_body2_create(&profile, i ? goal : start, hunt.bodies + i));
        OK(tg_navigator2_add(hunt.navigator, &profile, hunt.bodies[i], hunt.movers + i));
    }
    return hunt;
}

static void end_hunt(Hunt hunt) {
    CHECK(!tg_body2_destroy(hunt.bodies[0]) && !tg_body2_destroy(hunt.bodies[1]));
    CHECK(!tg_navigator2_destroy(hunt.navigator) && !tg_tile_map_destroy(hunt.map));
}

/* Gives the hunter's X after some ticks. */
static float play(Hunt hunt, int ticks) {
    TgAdvice2 advice[2] = {0};
    while (ticks--) {
        OK(tg_navigator2_plan(hunt.navigator, hunt.movers, 2, hunt.bodies, 2, NULL, 0));
        OK(tg_navigator2_steer_all(hunt.navigator, hunt.movers, 2, hunt.bodies, 2, 0.05, advice, sizeof *advice, 2));
        OK(tg_body2_tick(hunt.bodies[0], hunt.map, advice[0].controls, 0.05, NULL, 0));
    }
    return state_of_body2(hunt.bodies[0]).feet.x;
}

static void a_chase_plays_the_same_after_a_rollback(void) {
    Hunt hunt = begin_hunt();
    TgNavigator2 navigator;
    TgTileMap map;
    TgProgress progress;
    OK(tg_navigator2_chase(hunt.navigator, hunt.movers[0], hunt.movers[1]));
    TgBody2 body = body2_at(hunt.map, 0, 0);
    CHECK(!tg_navigator2_clone(hunt.navigator, &navigator) && !tg_tile_map_clone(hunt.map, &map));
    OK(tg_body2_copy_from(body, hunt.bodies[0]));
    build_wall(hunt.map);
    CHECK(play(hunt, 40) < 80);
    float ends[2];
    for (int i = 0; i < 2; i++) {
        CHECK(!tg_navigator2_copy_from(hunt.navigator, navigator) && !tg_tile_map_copy_from(hunt.map, map));
        OK(tg_body2_copy_from(hunt.bodies[0], body));
        ends[i] = play(hunt, 45);
    }
    CHECK(ends[0] > 100 && ends[0] == ends[1]);
    CHECK(!tg_navigator2_flee(hunt.navigator, hunt.movers[0], hunt.movers[1], 48) && play(hunt, 25) < 80);
    OK(tg_navigator2_remove(hunt.navigator, hunt.movers[1]));
    OK(tg_navigator2_plan(hunt.navigator, hunt.movers, 1, hunt.bodies, 1, NULL, 0));
    CHECK(!tg_navigator2_progress(hunt.navigator, hunt.movers[0], &progress) && progress == TG_PROGRESS_IDLE);
    FAILS(HANDLE, tg_navigator2_plan(hunt.navigator, hunt.movers, 2, hunt.bodies, 2, NULL, 0));
    CHECK(!tg_navigator2_destroy(navigator) && !tg_tile_map_destroy(map) && !tg_body2_destroy(body));
    end_hunt(hunt);
}

static void a_mover_waits_at_a_link_and_walks_without_it(void) {
    Hunt hunt = begin_hunt();
    TgMover mover = hunt.movers[0];
    TgLinkId link;
    TgAdvice2 advice;
    TgPlanning planning;
    TgVec2 points[16];
    size_t count;
    OK(tg_navigator2_add_link(hunt.navigator, tg_point(1, 2), tg_point(6, 2), 5, &link));
    CHECK(!tg_navigator2_set_work_budget(hunt.navigator, 1) && !tg_navigator2_go_to(hunt.navigator, mover, goal));
    CHECK(!tg_navigator2_plan(hunt.navigator, hunt.movers, 2, hunt.bodies, 2, OUT(planning)) && planning.waiting == 1);
    CHECK(!tg_navigator2_set_work_budget(hunt.navigator, 6000) && play(hunt, 20) < 32);
    CHECK(!tg_navigator2_path(hunt.navigator, mover, LIST(points)) && count == 4 && XY_IS(points[3], 120, 48));
    CHECK(!tg_navigator2_steer(hunt.navigator, mover, hunt.bodies[0], 0.05, OUT(advice)) && advice.link.id == link.id);
    CHECK(!tg_navigator2_remove_link(hunt.navigator, link) && play(hunt, 50) > 112);
    CHECK(!tg_navigator2_go_to(hunt.navigator, mover, start) && !tg_navigator2_stop(hunt.navigator, mover));
    OK(tg_navigator2_steer(hunt.navigator, mover, hunt.bodies[0], 0.05, OUT(advice)));
    CHECK(advice.progress == TG_PROGRESS_IDLE);
    end_hunt(hunt);
}

void test_tile_paths(void) {
    a_planner_follows_edits_links_and_rollbacks();
    a_follower_jumps_a_block_and_comes_back();
    a_chase_plays_the_same_after_a_rollback();
    a_mover_waits_at_a_link_and_walks_without_it();
}
