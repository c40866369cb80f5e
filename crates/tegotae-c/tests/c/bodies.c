/* Bodies among blocks, moving solids and each other. */
#include "ground.h"

static const TgControls run_right = {{1, 0, 0}, 0}, hold_jump = {{0, 0, 0}, TG_BUTTONS_JUMP};

static void every_copy_of_a_body_plays_the_same(void) {
    TgWorld world = strip_world();
    TgBody bodies[4] = {body_at(0.5, 0, 0.5), body_at(9, 9, 9), body_at(9, 9, 9)};
    TgControls controls[] = {run_right, run_right, run_right, run_right};
    TgBodyState states[4];
    TgReport reports[4];
    uint8_t bytes[1024];
    uint64_t read;
    size_t count;
    OK(tg_body_launch(bodies[0], tg_dvec3(1, 6, 0)));
    OK(tg_body_copy_from(bodies[1], bodies[0]));
    OK(tg_body_write_state(bodies[0], LIST(bytes)));
    CHECK(!tg_body_read_state(bodies[2], bytes, count + 3, &read) && read == count);
    OK(tg_body_to_bytes(bodies[0], LIST(bytes)));
    FAILS(DATA, tg_body_from_bytes(bytes, count - 1, bodies + 3));
    OK(tg_body_from_bytes(bytes, count, bodies + 3));
    OK(tg_world_tick_bodies(world, bodies, 4, controls, 4, 0.1, NULL, sizeof *reports, 0));
    CHECK(state_of_body(bodies[0]).feet.y > 0.3);
    OK(tg_world_tick_bodies(world, bodies, 4, controls, 4, 0.6, reports, sizeof *reports, 4));
    CHECK(!tg_body_states(bodies, 4, states, sizeof *states, 4, &count) && count == 4 && states[0].feet.x > 2);
    for (int i = 0; i < 4; i++) CHECK(reports[i].landed && !memcmp(states, states + i, sizeof *states));

    controls[3].buttons = 1u << 30;
    FAILS(VALUE, tg_world_tick_bodies(world, bodies, 4, controls, 4, 0.1, NULL, sizeof *reports, 0));
    FAILS(VALUE, tg_world_tick_bodies(world, bodies, 3, controls, 2, 0.1, NULL, sizeof *reports, 0));
    FAILS(CAPACITY, tg_world_tick_bodies(world, bodies, 3, controls, 3, 0.1, reports, sizeof *reports, 2));
    OK(tg_body_destroy(bodies[2]));
    FAILS(HANDLE, tg_world_tick_bodies(world, bodies, 3, controls, 3, 0.1, NULL, sizeof *reports, 0));
    ERROR_SAYS("bodies[2]");
    CHECK(state_of_body(bodies[0]).feet.x == states[0].feet.x);
    CHECK(!tg_body_destroy(bodies[0]) && !tg_body_destroy(bodies[1]) && !tg_body_destroy(bodies[3]));
    OK(tg_world_destroy(world));
}

static void an_air_jump_needs_a_new_press(void) {
    TgWorld world = strip_world();
    TgProfile profile = tg_default_profile();
    TgBody body;
    TgReport report;
    profile.air_jumps = 1;
    OK(tg_body_create(&profile, tg_dvec3(0.5, 0, 0.5), &body));
    OK(tg_body_tick(body, world, run_right, TICK, NULL, 0));
    CHECK(!tg_body_tick(body, world, hold_jump, 0.1, OUT(report)) && report.jumped);
    CHECK(!tg_body_tick(body, world, hold_jump, 0.1, OUT(report)) && !report.jumped);
    OK(tg_body_release_jump(body));
    CHECK(!tg_body_tick(body, world, hold_jump, 0.1, OUT(report)) && report.jumped);
    CHECK(state_of_body(body).air_jumps_left == 0 && !tg_body_destroy(body) && !tg_world_destroy(world));
}

static void a_lift_carries_its_rider_and_stops_rays(void) {
    TgWorld world = strip_world();
    TgBody body = body_at(1, 2, 0.5);
    TgSolids solids, before;
    TgSolidId lift, under;
    TgSolid solid, all[2];
    TgContacts contacts;
    TgReport report;
    TgBlockHit hit;
    uint8_t bytes[512];
    size_t count, length;
    OK(tg_world_solids(world, &solids));
    OK(tg_solids_add(solids, tg_dvec3(0, 1, 0), tg_dvec3(2, 2, 1), 0, &lift));
    OK(tg_solids_clone(solids, &before));
    OK(tg_solids_move_to(solids, lift, tg_dvec3(3, 4, 0), 6));
    for (int i = 0; i < 10; i++) {
        OK(tg_body_tick(body, world, (TgControls){0}, 0.1, NULL, 0));
        OK(tg_solids_tick(solids, 0.1));
        OK(tg_world_carry(world, body, OUT(report)));
    }
    CHECK(XY_IS(state_of_body(body).feet, 4, 5) && report.standing_on.id == lift.id);
    CHECK(!tg_solids_under(solids, body, &under) && under.id == lift.id);
    CHECK(!tg_body_contacts(body, world, OUT(contacts)) && contacts.floor.solid.id == lift.id);
    CHECK(!contacts.left.touches && !tg_solids_get(solids, lift, OUT(solid)) && solid.max.x == 5 && !solid.moving);
    OK(tg_world_cast_ray(world, tg_dvec3(4, 9, 0.5), tg_dvec3(0, -1, 0), 99, OUT(hit)));
    CHECK(hit.solid.id == lift.id && hit.distance == 4);

    OK(tg_solids_set_velocity(solids, lift, tg_dvec3(0, 0, 2)));
    OK(tg_solids_to_bytes(solids, bytes, sizeof bytes, &length));
    OK(tg_solids_teleport(solids, lift, tg_dvec3(7, 7, 7)));
    CHECK(!tg_solids_list(solids, all, sizeof *all, 2, &count) && count == 1 && all[0].min.z == 7 && !all[0].moving);
    OK(tg_solids_remove(solids, lift));
    FAILS(HANDLE, tg_solids_get(solids, lift, OUT(solid)));
    OK(tg_solids_restore_bytes(solids, bytes, length));
    CHECK(!tg_solids_get(solids, lift, OUT(solid)) && solid.min.x == 3 && solid.velocity.z == 2);
    OK(tg_solids_copy_from(solids, before));
    OK(tg_solids_destroy(solids));
    CHECK(!tg_solids_get(solids, lift, OUT(solid)) && solid.min.x == 0);
    FAILS(VALUE, tg_solids_add(solids, tg_dvec3(NAN, 0, 0), tg_dvec3(1, 1, 1), 0, &under));
    OK(tg_world_destroy(world));
    FAILS(HANDLE, tg_solids_tick(solids, 1));
    CHECK(!tg_solids_destroy(before) && !tg_body_destroy(body));
}

static void the_lighter_body_gives_way(void) {
    TgWorld world = strip_world();
    TgBody bodies[] = {body_at(4.4, 0, 0.5), body_at(4.6, 0, 0.5)}, twice[] = {bodies[0], bodies[0]};
    TgCrowd crowd;
    OK(tg_crowd_create(&crowd));
    OK(tg_body_set_mass(bodies[0], 4));
    OK(tg_crowd_keep_apart(crowd, world, bodies, 2, TICK));
    double heavy = state_of_body(bodies[0]).feet.x, light = state_of_body(bodies[1]).feet.x;
    CHECK(heavy < 4.4 && light - 4.6 > 2 * (4.4 - heavy));
    OK(tg_body_set_immovable(bodies[1], 1));
    OK(tg_crowd_keep_apart(crowd, world, bodies, 2, TICK));
    CHECK(state_of_body(bodies[0]).feet.x < heavy && state_of_body(bodies[1]).feet.x == light);
    FAILS(VALUE, tg_body_set_mass(bodies[0], -1));
    CHECK(tg_crowd_keep_apart(crowd, world, twice, 2, TICK) != TG_OK);
    CHECK(!tg_body_destroy(bodies[0]) && !tg_body_destroy(bodies[1]));
    CHECK(!tg_crowd_destroy(crowd) && !tg_world_destroy(world));
}

void test_bodies(void) {
    every_copy_of_a_body_plays_the_same();
    an_air_jump_needs_a_new_press();
    a_lift_carries_its_rider_and_stops_rays();
    the_lighter_body_gives_way();
}
