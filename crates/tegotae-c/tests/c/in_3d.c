/* The tests of `either/` in 3D, and those of what only a fight in 3D has. */
#include "check.h"

#define D 3
#define V(ahead, up) tg_vec3(0, up, -(ahead))
#define PLACE(ahead, up) tg_dvec3(0, up, -(ahead))
#define AHEAD(vector) (-(vector).z)
#define BALL(ahead, up, radius) tg_sphere(V(ahead, up), radius)
#define BOX(back, bottom, front, top) tg_box3(tg_vec3(-1, bottom, -(front)), tg_vec3(1, top, -(back)))
#define FACING_BACK(ahead) ((TgPose3){V(ahead, 0), 180, 0})
#define BALL_DATA sphere
#define BALLS(before, after) before##sphere##after
#define BALL_TEXT "shape = 'sphere', center = [0, 2, -2], radius = 2"
typedef TgSphere Ball;
typedef TgDVec3 Place;

#include "either/all.h"

static void an_attack_with_a_pivot_follows_the_pitch(void) {
    Duel d = duel();
    Attack aimed = jab();
    CHECK(!tg_combat3_set_pitch(d.combat, d.hero, 80) && damage_of(d, jab()) == 10);
    CHECK(!tg_attack3_set_pitch_pivot(aimed, 2.5f) && damage_of(d, aimed) == 0);
    OK(tg_combat3_destroy(d.combat));
}

static void far_out_targets_count_from_the_origin_and_blocks_do_not(void) {
    enum { FAR = 1000000 };
    Range r = range();
    TgTarget3 target = {.id = 1, .shape = BALL(3, 2, 1), .team = 1};
    TgWalls3 walls = {.mask = 0};
    CHECK(!tg_world_create(&walls.terrain) && !tg_world_set(walls.terrain, tg_cell(FAR, 2, -7), TG_SOLID));
    OK(tg_projectiles3_set_origin(r.pool, tg_cell(FAR, 0, 0)));
    r.shot.position = tg_dvec3(FAR + 0.5, 2.5, 0);
    fire(r);
    CHECK(!tg_projectiles3_tick(r.pool, 9, &target, 1, &walls) && last_event(r).end == TG_END_HIT);
    fire(r);
    CHECK(!tg_projectiles3_tick(r.pool, 9, NULL, 0, &walls) && last_event(r).end == TG_END_WALL);
    CHECK(last_event(r).has_cell && last_event(r).cell.x == FAR && last_event(r).cell.z == -7);
    CHECK(!tg_world_destroy(walls.terrain) && !tg_projectiles3_destroy(r.pool));
}

static void a_simulation_takes_the_kinds_of_actor(void) {
    TgDefinitions3 definitions = toml("profiles.tall = { height = 2.5 }\n"
        "actors.ogre = { health = 30, profile = 'tall' }", (TgReader){0});
    TgWorld world = flat_world();
    TgProfile profile;
    TgSim sim;
    TgIds ids;
    TgActorKindId kind;
    TgActor ogre;
    TgBodyState body;
    char name[8];
    size_t count;
    CHECK(!tg_definitions3_profile(definitions, "tall", OUT(profile)) && profile.height == 2.5);
    CHECK(!tg_sim_create(world, 60, &sim) && !tg_ids_create(&ids));
    CHECK(!tg_definitions3_install_in_sim(definitions, sim, ids) && !tg_ids_actor_kind(ids, "ogre", &kind));
    CHECK(!tg_ids_actor_kind_name(ids, kind, LIST(name)) && !strcmp(name, "ogre"));
    OK(tg_sim_spawn(sim, kind, 0, tg_dvec3(0, 0, 0), &ogre));
    CHECK(!tg_sim_actor_body(sim, ogre, OUT(body)) && body.max.y == 2.5);
    CHECK(!tg_sim_destroy(sim) && !tg_world_destroy(world) && !tg_ids_destroy(ids));
    OK(tg_definitions3_destroy(definitions));
}

void test_in_3d(void) {
    test_either();
    an_attack_with_a_pivot_follows_the_pitch();
    far_out_targets_count_from_the_origin_and_blocks_do_not();
    a_simulation_takes_the_kinds_of_actor();
}
