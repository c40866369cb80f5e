/* Navigators in a block world. */
#include "ground.h"

static const TgCell low = {0, -1, 0}, high = {9, 4, 0};

/* A hunter at x = 0.5 and its prey at x = 6.5, on a strip of floor. */
typedef struct Hunt {
    TgWorld world;
    TgNavigator navigator;
    TgBody bodies[2];
    TgMover movers[2];
} Hunt;

static Hunt begin_hunt(TgWorld world) {
    Hunt hunt = {.world = world, .bodies = {body_at(0.5, 0, 0.5), body_at(6.5, 0, 0.5)}};
    TgProfile profile = tg_default_profile();
    profile.moves |= TG_MOVES_LINK;
    OK(tg_navigator_create(world, &hunt.navigator));
    for (int i = 0; i < 2; i++) OK(tg_navigator_add(hunt.navigator, &profile, hunt.bodies[i], hunt.movers + i));
    return hunt;
}

static void end_hunt(Hunt hunt) {
    CHECK(!tg_body_destroy(hunt.bodies[0]) && !tg_body_destroy(hunt.bodies[1]));
    CHECK(!tg_navigator_destroy(hunt.navigator) && !tg_world_destroy(hunt.world));
}

/* Gives the hunter's X after some ticks. */
static double play(Hunt hunt, int ticks) {
    TgAdvice advice[2] = {0};
    while (ticks--) {
        OK(tg_navigator_plan(hunt.navigator, hunt.movers, 2, hunt.bodies, 2, NULL, 0));
        OK(tg_navigator_steer_all(hunt.navigator, hunt.movers, 2, hunt.bodies, 2, 0.05, advice, sizeof *advice, 2));
        OK(tg_body_tick(hunt.bodies[0], hunt.world, advice[0].controls, 0.05, NULL, 0));
    }
    return state_of_body(hunt.bodies[0]).feet.x;
}

static TgProgress progress_of_hunter(Hunt hunt) {
    TgProgress progress = -1;
    OK(tg_navigator_progress(hunt.navigator, hunt.movers[0], &progress));
    return progress;
}

static void a_mover_chases_and_flees(void) {
    Hunt hunt = begin_hunt(strip_world());
    TgMover hunter = hunt.movers[0], prey = hunt.movers[1];
    OK(tg_navigator_set_chase_range(hunt.navigator, hunter, 20));
    OK(tg_navigator_chase(hunt.navigator, hunter, prey));
    CHECK(play(hunt, 5) == 0.5);
    OK(tg_navigator_set_chase_range(hunt.navigator, hunter, 600));
    OK(tg_navigator_set_tactics(hunt.navigator, hunter, 2, 0, 0));
    double near = play(hunt, 35);
    CHECK(near > 4 && near < 5.5);
    OK(tg_navigator_flee(hunt.navigator, hunter, prey, 5));
    CHECK(play(hunt, 30) < 2);
    OK(tg_navigator_remove(hunt.navigator, prey));
    OK(tg_navigator_plan(hunt.navigator, hunt.movers, 1, hunt.bodies, 1, NULL, 0));
    CHECK(progress_of_hunter(hunt) == TG_PROGRESS_IDLE);
    FAILS(HANDLE, tg_navigator_plan(hunt.navigator, hunt.movers, 2, hunt.bodies, 2, NULL, 0));
    FAILS(HANDLE, tg_navigator_chase(hunt.navigator, hunter, prey));
    end_hunt(hunt);
}

static void a_navigator_plays_the_same_after_a_rollback(void) {
    Hunt hunt = begin_hunt(strip_world());
    TgCell goals[] = {{9, 0, 0}, {8, 0, 0}};
    TgNavigator navigator;
    TgWorld world;
    TgBody body;
    TgDVec3 points[16];
    size_t count;
    OK(tg_navigator_go_to_any(hunt.navigator, hunt.movers[0], goals, 2));
    play(hunt, 5);
    CHECK(!tg_navigator_path(hunt.navigator, hunt.movers[0], LIST(points)) && count && points[count - 1].x == 8.5);
    CHECK(!tg_navigator_clone(hunt.navigator, &navigator) && !tg_world_clone(hunt.world, &world));
    OK(tg_body_clone(hunt.bodies[0], &body));
    double end = play(hunt, 45);
    CHECK(end > 8 && progress_of_hunter(hunt) == TG_PROGRESS_ARRIVED);
    OK(tg_world_fill(hunt.world, tg_cell(5, 0, 0), tg_cell(5, 3, 0), TG_SOLID));
    OK(tg_navigator_go_to(hunt.navigator, hunt.movers[0], goal_at(0, 0, 0)));
    CHECK(play(hunt, 25) > 6 && progress_of_hunter(hunt) == TG_PROGRESS_NO_PATH);
    OK(tg_world_copy_from(hunt.world, world));
    OK(tg_navigator_go_to(hunt.navigator, hunt.movers[0], goal_at(0, 0, 0)));
    CHECK(play(hunt, 50) < 1);
    CHECK(!tg_navigator_copy_from(hunt.navigator, navigator) && !tg_body_copy_from(hunt.bodies[0], body));
    CHECK(play(hunt, 45) == end);
    OK(tg_navigator_chase(hunt.navigator, hunt.movers[0], hunt.movers[1]));
    CHECK(!tg_navigator_stop(hunt.navigator, hunt.movers[0]) && progress_of_hunter(hunt) == TG_PROGRESS_IDLE);
    CHECK(!tg_navigator_destroy(navigator) && !tg_world_destroy(world) && !tg_body_destroy(body));
    end_hunt(hunt);
}

/* A strip of floor, with a high wall at x = 5 while `*walled`. */
static TgBlock walled_strip(void *walled, int32_t x, int32_t y, int32_t z) {
    return x >= 0 && x <= 9 && z == 0 && (y == -1 || (x == 5 && *(int *)walled));
}

static void a_mover_waits_at_a_link_until_the_wall_is_gone(void) {
    int walled = 1;
    TgWorld world;
    TgLinkId id;
    TgLink link;
    TgAdvice advice;
    size_t count;
    OK(tg_world_create_custom(walled_strip, &walled, -1, 3, &world));
    Hunt hunt = begin_hunt(world);
    OK(tg_navigator_add_link(hunt.navigator, tg_cell(1, 0, 0), tg_cell(8, 0, 0), 5, &id));
    CHECK(!tg_navigator_link(hunt.navigator, id, OUT(link)) && link.end.x == 8);
    OK(tg_navigator_go_to(hunt.navigator, hunt.movers[0], goal_at(9, 0, 0)));
    CHECK(play(hunt, 20) < 2);
    OK(tg_navigator_steer(hunt.navigator, hunt.movers[0], hunt.bodies[0], 0.05, OUT(advice)));
    CHECK(advice.link.id == id.id && !tg_navigator_remove_link(hunt.navigator, id));
    CHECK(!tg_navigator_links(hunt.navigator, OUT(link), 1, &count) && count == 0 && play(hunt, 20) < 5);
    walled = 0;
    OK(tg_navigator_changed(hunt.navigator, tg_cell(5, 0, 0), tg_cell(5, 3, 0)));
    OK(tg_navigator_go_to(hunt.navigator, hunt.movers[0], goal_at(9, 0, 0)));
    CHECK(play(hunt, 60) > 9);
    end_hunt(hunt);
}

static void graphs_are_built_ahead_and_work_is_capped(void) {
    Hunt hunt = begin_hunt(strip_world());
    TgProfile profile = tg_default_profile();
    TgPlanner planner;
    TgPlanning planning;
    TgBool done;
    profile.moves |= TG_MOVES_LINK;
    CHECK(!tg_planner_create(hunt.world, &profile, &planner) && !tg_planner_warm(planner, low, high, 10000000, NULL));
    OK(tg_navigator_adopt_planner(hunt.navigator, planner));
    CHECK(!tg_navigator_warm(hunt.navigator, low, high, 1, &done) && done);
    OK(tg_navigator_forget(hunt.navigator, tg_cell(-99, -99, -99), tg_cell(99, 99, 99)));
    CHECK(!tg_navigator_warm(hunt.navigator, low, high, 1, &done) && !done);
    OK(tg_navigator_set_work_budget(hunt.navigator, 1));
    OK(tg_navigator_go_to(hunt.navigator, hunt.movers[0], goal_at(9, 0, 0)));
    OK(tg_navigator_plan(hunt.navigator, hunt.movers, 2, hunt.bodies, 2, OUT(planning)));
    CHECK(planning.waiting == 1 && planning.finished == 0 && !tg_planner_destroy(planner));
    end_hunt(hunt);
}

void test_navigators(void) {
    a_mover_chases_and_flees();
    a_navigator_plays_the_same_after_a_rollback();
    a_mover_waits_at_a_link_until_the_wall_is_gone();
    graphs_are_built_ahead_and_work_is_capped();
}
