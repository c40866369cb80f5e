/* Planners, paths, flow fields and followers in a block world. */
#include "ground.h"

static const TgCell low = {0, -1, 0}, high = {9, 4, 0};

static TgPathInfo find_along_strip(TgPath path) {
    TgRequest request = tg_default_request();
    TgPathInfo info = {0};
    request.goal = goal_at(9, 0, 0);
    OK(tg_path_find(path, &request, OUT(info)));
    return info;
}

static void a_drop_joins_two_regions_one_way(void) {
    TgWorld world = strip_world();
    TgPlanner planner;
    TgRegions regions;
    TgStanding standing;
    TgCell cells[16];
    int32_t top, floor;
    uint32_t found[4];
    uint64_t number;
    size_t count;
    TgBool done;
    OK(tg_world_fill(world, tg_cell(0, 0, 0), tg_cell(2, 1, 0), TG_SOLID));
    OK(tg_planner_create(world, NULL, &planner));
    CHECK(!tg_planner_warm(planner, low, high, 10000000, &done) && done);
    OK(tg_planner_forget(planner, tg_cell(-99, -99, -99), tg_cell(99, 99, 99)));
    CHECK(!tg_planner_warm(planner, low, high, 1, &done) && !done);
    CHECK(!tg_planner_standing_point(planner, tg_cell(1, 2, 0), &standing) && XY_IS(standing.feet, 1.5, 2));
    CHECK(!tg_planner_standing_point(planner, tg_cell(1, 0, 0), &standing) && !standing.stands);
    CHECK(!tg_planner_standing_cells(planner, low, high, LIST(cells)) && count == 10);
    OK(tg_planner_regions(planner, low, high, &regions));
    CHECK(!tg_regions_count(regions, &number) && number == 2);
    CHECK(!tg_regions_at(regions, tg_cell(0, 0, 0), &top) && top == -1);
    CHECK(!tg_regions_at(regions, tg_cell(0, 2, 0), &top) && !tg_regions_at(regions, tg_cell(9, 0, 0), &floor));
    CHECK(!tg_regions_cells(regions, top, LIST(cells)) && count == 3 && cells[0].y == 2);
    CHECK(!tg_regions_reachable_from(regions, floor, LIST(found)) && count == 1 && (int32_t)found[0] == floor);
    CHECK(!tg_regions_leading_to(regions, floor, LIST(found)) && count == 2);
    FAILS(VALUE, tg_regions_cells(regions, 99, LIST(cells)));
    FAILS(VALUE, tg_regions_leading_to(regions, 99, LIST(found)));
    CHECK(!tg_regions_destroy(regions) && !tg_planner_destroy(planner) && !tg_world_destroy(world));
}

static void a_planner_follows_a_world_that_is_rolled_back(void) {
    TgWorld world = strip_world(), before;
    TgPlanner planner;
    TgPath path, kept;
    TgPathInfo info;
    TgDVec3 points[16];
    TgMoves moves[16];
    double seconds;
    size_t count;
    OK(tg_world_clone(world, &before));
    OK(tg_planner_create(world, NULL, &planner));
    OK(tg_path_create(planner, &path));
    CHECK(find_along_strip(path).cost == 90 && !tg_path_clone(path, &kept));
    CHECK(!tg_path_travel_time(path, &seconds) && seconds > 1.5 && seconds < 3);
    CHECK(!tg_path_straight_points(path, LIST(points)) && count >= 2 && count < 10 && points[count - 1].x == 9.5);
    OK(tg_world_fill(world, tg_cell(5, 0, 0), tg_cell(5, 3, 0), TG_SOLID));
    CHECK(!tg_path_moves(path, LIST(moves)) && count == 9 && moves[0] == TG_MOVES_WALK && moves[4] == 0);
    CHECK(find_along_strip(path).status == TG_PATH_STATUS_UNREACHABLE);
    OK(tg_path_copy_from(path, kept));
    CHECK(!tg_path_info(path, OUT(info)) && info.status == TG_PATH_STATUS_FOUND && info.length == 10);

    /* Another edit takes the place of the one that was undone, so the world has had as many edits as before. */
    OK(tg_world_copy_from(world, before));
    OK(tg_world_set(world, tg_cell(2, 0, 0), TG_SOLID));
    CHECK(find_along_strip(path).cost == 97);
    OK(tg_world_copy_from(world, before));
    CHECK(find_along_strip(path).cost == 90);
    CHECK(!tg_path_destroy(path) && !tg_path_destroy(kept) && !tg_planner_destroy(planner));
    CHECK(!tg_world_destroy(world) && !tg_world_destroy(before));
}

static void a_link_is_a_short_cut_until_it_is_removed(void) {
    TgWorld world = strip_world();
    TgProfile profile = tg_default_profile();
    TgPlanner planner, linked;
    TgPath path;
    TgLinkId id;
    TgLink link;
    size_t count;
    profile.moves |= TG_MOVES_LINK;
    OK(tg_planner_create(world, &profile, &planner));
    OK(tg_path_create(planner, &path));
    OK(tg_planner_add_link(planner, tg_cell(1, 0, 0), tg_cell(8, 0, 0), 5, &id));
    CHECK(!tg_planner_link(planner, id, OUT(link)) && link.start.x == 1 && link.end.x == 8 && link.cost == 5);
    CHECK(find_along_strip(path).cost == 25 && !tg_planner_clone(planner, &linked));
    OK(tg_planner_remove_link(planner, id));
    FAILS(HANDLE, tg_planner_remove_link(planner, id));
    CHECK(find_along_strip(path).cost == 90 && !tg_planner_copy_from(planner, linked));
    CHECK(!tg_planner_links(planner, OUT(link), 1, &count) && count == 1 && link.id.id == id.id);
    CHECK(find_along_strip(path).cost == 25 && !tg_path_destroy(path));
    CHECK(!tg_planner_destroy(planner) && !tg_planner_destroy(linked) && !tg_world_destroy(world));
}

static int resumes_until_found(TgPathSearch search, TgPath path) {
    TgPathInfo info = {.status = TG_PATH_STATUS_OUT_OF_BUDGET};
    int resumes = 0;
    for (; info.status == TG_PATH_STATUS_OUT_OF_BUDGET && resumes < 99; resumes++) {
        OK(tg_path_search_resume(search, path, OUT(info)));
    }
    CHECK(info.status == TG_PATH_STATUS_FOUND && info.cost == 90);
    return resumes;
}

static void searches_and_fields_are_built_in_slices(void) {
    TgWorld world = strip_world();
    TgBody body = body_at(4.5, 0, 0.5);
    TgRequest request = tg_default_request();
    TgPlanner planner;
    TgPath path;
    TgPathSearch search, fresh;
    TgFlowField field, kept;
    TgFlow flow;
    TgCellCost costs[16];
    TgBool done;
    uint64_t nodes;
    size_t count;
    request.goal = goal_at(9, 0, 0);
    request.budget = 2;
    CHECK(!tg_planner_create(world, NULL, &planner) && !tg_path_create(planner, &path));
    CHECK(!tg_path_search_create(planner, &request, &search) && !tg_path_search_clone(search, &fresh));
    int resumes = resumes_until_found(search, path);
    CHECK(resumes > 2 && !tg_path_search_nodes(search, &nodes) && nodes >= 9);
    CHECK(!tg_path_search_copy_from(search, fresh) && resumes_until_found(search, path) == resumes);
    request.budget = 0;
    CHECK(!tg_path_search_restart(search, &request) && resumes_until_found(search, path) == 1);

    OK(tg_flow_field_create(planner, &field));
    OK(tg_flow_field_build_to_body(field, body, 20));
    CHECK(!tg_flow_field_cells(field, LIST(costs)) && count == 5 && costs[0].cell.x == 4 && costs[4].cost == 20);
    OK(tg_flow_field_clone(field, &kept));
    OK(tg_flow_field_begin(field, &request.goal.cell, 1, 500));
    CHECK(!tg_flow_field_resume(field, 2, &done) && !done);
    CHECK(!tg_flow_field_at(field, tg_cell(5, 0, 0), OUT(flow)) && flow.next.x == 4);
    CHECK(!tg_flow_field_resume(field, 9999, &done) && done);
    CHECK(!tg_flow_field_at(field, tg_cell(5, 0, 0), OUT(flow)) && flow.next.x == 6);
    OK(tg_flow_field_build_outward(field, &request.start, 1, 500));
    CHECK(!tg_flow_field_at(field, tg_cell(5, 0, 0), OUT(flow)) && flow.next.x == 4 && flow.cost == 50);
    OK(tg_flow_field_copy_from(field, kept));
    CHECK(!tg_flow_field_at(field, tg_cell(5, 0, 0), OUT(flow)) && flow.cost == 10);
    CHECK(!tg_flow_field_destroy(field) && !tg_flow_field_destroy(kept) && !tg_path_destroy(path));
    CHECK(!tg_path_search_destroy(search) && !tg_path_search_destroy(fresh) && !tg_planner_destroy(planner));
    CHECK(!tg_body_destroy(body) && !tg_world_destroy(world));
}

static TgProgress follow(TgFollower follower, TgBody body, TgWorld world, int ticks) {
    TgAdvice advice = {0};
    while (ticks--) {
        OK(tg_follower_steer(follower, body, 0.05, OUT(advice)));
        OK(tg_body_tick(body, world, advice.controls, 0.05, NULL, 0));
    }
    return advice.progress;
}

static void a_follower_arrives_when_a_wall_is_rolled_back(void) {
    TgWorld world = strip_world(), open;
    TgBody body = body_at(0.5, 0, 0.5), body_then;
    TgCell goals[] = {{9, 0, 0}, {7, 0, 0}};
    TgPlanner planner;
    TgFollower follower, follower_then;
    TgPathInfo info;
    TgDVec3 points[16];
    uint32_t plans;
    size_t count;
    CHECK(!tg_planner_create(world, NULL, &planner) && !tg_follower_create(planner, 0, &follower));
    OK(tg_follower_set_work_budget(follower, 1));
    OK(tg_follower_go_to_any(follower, goals, 2));
    follow(follower, body, world, 1);
    CHECK(!tg_follower_path(follower, LIST(points)) && count < 8);
    OK(tg_follower_set_work_budget(follower, 100000));
    CHECK(follow(follower, body, world, 5) == TG_PROGRESS_MOVING && !tg_follower_plans(follower, &plans) && plans == 1);
    CHECK(!tg_follower_path_info(follower, OUT(info)) && info.cost == 70);
    CHECK(!tg_follower_path(follower, LIST(points)) && count == 8 && points[7].x == 7.5);
    CHECK(!tg_world_clone(world, &open) && !tg_body_clone(body, &body_then));
    OK(tg_follower_clone(follower, &follower_then));
    CHECK(follow(follower, body, world, 45) == TG_PROGRESS_ARRIVED);
    double end = state_of_body(body).feet.x;

    CHECK(!tg_follower_copy_from(follower, follower_then) && !tg_body_copy_from(body, body_then));
    OK(tg_world_fill(world, tg_cell(5, 0, 0), tg_cell(5, 3, 0), TG_SOLID));
    CHECK(follow(follower, body, world, 30) == TG_PROGRESS_NO_PATH);
    CHECK(!tg_follower_copy_from(follower, follower_then) && !tg_body_copy_from(body, body_then));
    OK(tg_world_copy_from(world, open));
    CHECK(follow(follower, body, world, 45) == TG_PROGRESS_ARRIVED && state_of_body(body).feet.x == end);
    CHECK(!tg_follower_destroy(follower) && !tg_follower_destroy(follower_then) && !tg_planner_destroy(planner));
    CHECK(!tg_body_destroy(body) && !tg_body_destroy(body_then) && !tg_world_destroy(world) && !tg_world_destroy(open));
}

void test_paths(void) {
    a_drop_joins_two_regions_one_way();
    a_planner_follows_a_world_that_is_rolled_back();
    a_link_is_a_short_cut_until_it_is_removed();
    searches_and_fields_are_built_in_slices();
    a_follower_arrives_when_a_wall_is_rolled_back();
}
