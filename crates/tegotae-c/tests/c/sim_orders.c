/* How the actors of a simulation move, and the ground under them. */
#include "ground.h"

static const TgCell low = {0, -1, -3}, high = {7, 3, 1};

static void actors_are_driven_and_read_in_bulk(void) {
    SimDuel duel = sim_duel();
    TgActor actors[] = {duel.hero, duel.foe, {0}};
    TgControls controls[] = {{{1, 0, 0}, 0}, {{0.5f, 0, 0}, 0}, {{0, 0, 0}, 0}};
    TgActorState states[2];
    TgBodyState bodies[2];
    TgDVec3 drawn[2];
    TgContacts contacts;
    TgTickWork work;
    TgBody copy;
    uint64_t ticks;
    size_t count;
    FAILS(HANDLE, tg_sim_control_all(duel.sim, actors, 3, controls, 3));
    run_sim(duel.sim, 2);
    CHECK(state_of_actor(duel.sim, duel.hero).feet.x == 0.5 && !tg_sim_control_all(duel.sim, actors, 2, controls, 2));
    run_sim(duel.sim, 8);
    CHECK(!tg_sim_ticks(duel.sim, &ticks) && ticks == 10 && !tg_sim_work(duel.sim, OUT(work)) && work.body_ticks == 2);
    CHECK(!tg_sim_actor_states(duel.sim, states, sizeof *states, 2, &count) && states[1].actor.id == duel.foe.id);
    CHECK(states[0].feet.x > states[1].feet.x && states[1].feet.x > 1);
    CHECK(!tg_sim_actor_bodies(duel.sim, bodies, sizeof *bodies, 2, &count) && bodies[1].feet.x == states[1].feet.x);
    CHECK(!tg_sim_all_drawn_feet(duel.sim, 0.5f, LIST(drawn)) && fabs(drawn[1].x - states[1].feet.x) < 0.2);
    CHECK(!tg_sim_actor_contacts(duel.sim, duel.foe, OUT(contacts)) && contacts.floor.cell.z == -2);
    CHECK(!tg_sim_copy_body(duel.sim, duel.hero, &copy) && state_of_body(copy).feet.x == states[0].feet.x);
    CHECK(!tg_sim_control(duel.sim, duel.hero, controls[2]) && !tg_sim_launch(duel.sim, duel.hero, tg_dvec3(0, 9, 0)));
    run_sim(duel.sim, 4);
    TgDVec3 feet = state_of_actor(duel.sim, duel.hero).feet;
    CHECK(feet.y > 0.5 && feet.x < states[0].feet.x + 0.2 && !tg_body_destroy(copy) && !tg_sim_destroy(duel.sim));
}

static void actors_go_chase_flee_and_sleep(void) {
    SimDuel duel = sim_duel();
    TgCell goals[] = {{7, 0, 0}, {5, 0, 0}};
    TgDVec3 points[16];
    TgCellCost costs[64];
    TgTickWork work;
    size_t count;
    CHECK(!tg_sim_set_work_budget(duel.sim, 1) && !tg_sim_go_to_any(duel.sim, duel.hero, goals, 2));
    CHECK(!tg_sim_tick(duel.sim) && !tg_sim_work(duel.sim, OUT(work)) && work.waiting == 1);
    OK(tg_sim_set_work_budget(duel.sim, 6000));
    run_sim(duel.sim, 5);
    CHECK(!tg_sim_actor_path(duel.sim, duel.hero, LIST(points)) && count && points[count - 1].x == 5.5);
    OK(tg_sim_chase(duel.sim, duel.foe, duel.hero));
    run_sim(duel.sim, 35);
    CHECK(state_of_actor(duel.sim, duel.foe).feet.x > 4);
    CHECK(!tg_sim_flow_cells(duel.sim, duel.kind, duel.hero, LIST(costs)) && count == 40 && costs[0].cost == 0);
    FAILS(HANDLE, tg_sim_flow_cells(duel.sim, (TgActorKindId){99}, duel.hero, LIST(costs)));
    OK(tg_sim_flee(duel.sim, duel.foe, duel.hero, 5));
    run_sim(duel.sim, 30);
    CHECK(state_of_actor(duel.sim, duel.foe).feet.x < 3);
    CHECK(!tg_sim_set_activation_range(duel.sim, duel.hero, 1) && !tg_sim_tick(duel.sim));
    CHECK(state_of_actor(duel.sim, duel.foe).dormant);
    CHECK(!tg_sim_set_activation_range(duel.sim, duel.hero, -1) && !tg_sim_tick(duel.sim));
    CHECK(!state_of_actor(duel.sim, duel.foe).dormant && !tg_sim_destroy(duel.sim));
}

static void an_actor_is_driven_by_hand_along_a_link(void) {
    SimDuel duel = sim_duel();
    TgActorKind kind = tg_default_actor_kind();
    TgProfile profile = tg_default_profile(), read;
    TgLinkId id;
    TgLink link;
    uint32_t health;
    size_t count;
    kind.health = 7;
    profile.moves |= TG_MOVES_LINK;
    OK(tg_sim_replace_actor_kind(duel.sim, duel.kind, &kind, &profile));
    CHECK(!tg_sim_profile(duel.sim, duel.kind, OUT(read)) && !memcmp(&read, &profile, sizeof read));
    CHECK(!tg_sim_full_health(duel.sim, duel.kind, &health) && health == 7);
    OK(tg_sim_add_link(duel.sim, tg_cell(1, 0, 0), tg_cell(6, 0, 0), 5, &id));
    CHECK(!tg_sim_link(duel.sim, id, OUT(link)) && link.end.x == 6);
    OK(tg_sim_go_to(duel.sim, duel.hero, goal_at(7, 0, 0)));
    CHECK(run_sim_until(duel.sim, TG_EVENT_AT_LINK, 30).link.id == id.id);
    OK(tg_sim_control_on_link(duel.sim, duel.hero, (TgControls){{1, 0, 0}, 0}));
    run_sim(duel.sim, 45);
    CHECK(state_of_actor(duel.sim, duel.hero).progress == TG_PROGRESS_ARRIVED && !tg_sim_remove_link(duel.sim, id));
    CHECK(!tg_sim_links(duel.sim, OUT(link), 1, &count) && count == 0 && !tg_sim_destroy(duel.sim));
}

static void graphs_are_warmed_forgotten_and_adopted(void) {
    SimDuel duel = sim_duel();
    TgWorld world;
    TgPlanner planner;
    TgBool done;
    CHECK(!tg_sim_warm_ground(duel.sim, low, high, 10000000, &done) && done);
    OK(tg_sim_forget_ground(duel.sim, tg_cell(-99, -99, -99), tg_cell(99, 99, 99)));
    CHECK(!tg_sim_warm_ground(duel.sim, low, high, 1, &done) && !done);
    CHECK(!tg_sim_world(duel.sim, &world) && !tg_planner_create(world, NULL, &planner));
    CHECK(!tg_planner_warm(planner, low, high, 10000000, NULL) && !tg_sim_adopt_planner(duel.sim, planner));
    CHECK(!tg_sim_warm_ground(duel.sim, low, high, 1, &done) && done);
    CHECK(!tg_planner_destroy(planner) && !tg_sim_destroy(duel.sim));
}

void test_sim_orders(void) {
    actors_are_driven_and_read_in_bulk();
    actors_go_chase_flee_and_sleep();
    an_actor_is_driven_by_hand_along_a_link();
    graphs_are_warmed_forgotten_and_adopted();
}
