/* What examples/fight.c leaves out. */
#include "ground.h"

void test_sim(void) {
    TgWorld world = flat_world(), copy;
    TgSim sim;
    TgDoor door;
    TgActorKind sturdy = tg_default_actor_kind();
    TgAttack attack = tg_default_attack();
    TgProjectileKind slow = tg_default_projectile_kind();
    TgBlow blow = tg_default_blow();
    TgProfile profile = tg_default_profile();
    TgActorKindId kind;
    TgAttackId jab;
    TgProjectileKindId shot;
    TgActor hero, actors[4], nobody = {0};
    TgActorState state;
    TgBodyState body;
    TgSnapshot snapshot;
    TgEvent events[8], again[8];
    TgBool yes;
    size_t count;
    uint64_t number;
    sturdy.health = 50;
    sturdy.hurtbox = tg_sphere(tg_vec3(0, 1, 0), 1);
    blow.damage = 7;
    blow.victim_stop = (TgStop){30, 0, 0, TG_STACKING_SLOWEST};
    OK(tg_world_add_door(world, TG_SOLID, TG_AIR, &door));
    OK(tg_sim_create(world, 60, &sim));
    OK(tg_sim_add_actor_kind(sim, &sturdy, &profile, &kind));
    FAILS(VALUE, tg_sim_add_attack(sim, &attack, &blow, &jab));
    attack.hitbox = sturdy.hurtbox;
    attack.recovery_ticks = 20;
    OK(tg_sim_add_attack(sim, &attack, &blow, &jab));
    OK(tg_sim_add_cancel(sim, jab, jab, 2, 9, 1));
    OK(tg_sim_set_attack_buffer(sim, 3));
    OK(tg_sim_add_projectile_kind(sim, &slow, &blow, &shot));
    OK(tg_sim_set_cap(sim, 600, 1));
    OK(tg_sim_spawn(sim, kind, 3, tg_dvec3(0.5, 0, 0.5), &hero));
    CHECK(!tg_sim_actors(sim, LIST(actors)) && count == 1 && actors[0].id == hero.id);

    /* A blow stops its victim, and has the same key when it is played again. */
    OK(tg_sim_snapshot(sim, &snapshot));
    OK(tg_sim_strike(sim, nobody, hero, &blow, tg_vec3(1, 0, 0), 42));
    OK(tg_sim_save(sim, snapshot));
    OK(tg_sim_tick(sim));
    OK(tg_sim_events(sim, events, sizeof *events, 8, &count));
    size_t hit = 0, stop = 0;
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind == TG_EVENT_HIT) hit = i;
        if (events[i].kind == TG_EVENT_STOP) stop = i;
    }
    CHECK(events[hit].cause == TG_CAUSE_STRIKE && events[hit].number == 42 && events[hit].actor.id == hero.id);
    CHECK(events[stop].scope.kind == TG_SCOPE_ACTOR && events[stop].scope.actor.id == hero.id);
    OK(tg_sim_restore(sim, snapshot));
    OK(tg_sim_tick(sim));
    OK(tg_sim_events(sim, again, sizeof *again, 8, &count));
    CHECK(again[hit].key == events[hit].key && again[hit].key != again[stop].key);
    CHECK(!tg_snapshot_ticks(snapshot, &number) && number == 0);

    /* An older program's shorter events lie closer together. */
    struct { TgEventKind kind; TgCause cause; uint64_t key; char rest[offsetof(TgEvent, tag) - 16]; } older[8];
    OK(tg_sim_events(sim, (TgEvent *)(void *)older, sizeof *older, 8, &count));
    CHECK(count > 1 && older[1].key == events[1].key);

    OK(tg_sim_tick(sim));
    OK(tg_sim_actor_state(sim, hero, OUT(state)));
    CHECK(state.health == 43 && state.team == 3 && state.in_hit_stop && state.own_ticks == 0);
    CHECK(!tg_sim_cancel_stop(sim, events[stop].stop, &yes) && yes);

    /* Orders and setters show in the state. */
    TgDVec3 feet;
    OK(tg_sim_face(sim, hero, 90));
    OK(tg_sim_set_health(sim, hero, 9));
    OK(tg_sim_set_invulnerable(sim, hero, 99));
    OK(tg_sim_set_movement(sim, hero, &profile));
    OK(tg_sim_teleport(sim, hero, tg_dvec3(4.5, 0, 4.5)));
    CHECK(!tg_sim_drawn_feet(sim, hero, 0.5f, &feet) && feet.x == 4.5);
    OK(tg_sim_set_velocity(sim, hero, tg_dvec3(3, 0, 0)));
    CHECK(!tg_sim_actor_body(sim, hero, OUT(body)) && body.velocity.x == 3);
    OK(tg_sim_go_to(sim, hero, (TgGoal){{-5, 0, 0}, TG_GOAL_COLUMN, 0}));
    OK(tg_sim_attack(sim, hero, jab));
    for (int i = 0; i < 3; i++) OK(tg_sim_tick(sim));
    OK(tg_sim_actor_state(sim, hero, OUT(state)));
    CHECK(state.facing == 90 && state.health == 9 && state.invulnerable && state.attack.id == jab.id);
    CHECK(state.progress == TG_PROGRESS_MOVING);

    /* Projectiles and blocks. */
    TgProjectile shots[2];
    TgBlock block;
    TgBlockHit ray;
    OK(tg_sim_fire_for_team(sim, shot, 5, tg_dvec3(0, 4, 0), tg_dvec3(1, 0, 0), &number));
    OK(tg_sim_projectiles(sim, 1, shots, sizeof *shots, 2, &count));
    CHECK(count == 1 && shots[0].number == number && shots[0].team == 5 && shots[0].position.y == 4);
    CHECK(!tg_sim_clear_projectiles(sim, &sturdy.hurtbox, tg_dvec3(0, 3, 0), 5, &number) && number == 0);
    CHECK(!tg_sim_clear_projectiles(sim, &sturdy.hurtbox, tg_dvec3(0, 3, 0), -1, &number) && number == 1);
    OK(tg_sim_set_block(sim, tg_cell(0, 2, 0), door.closed));
    CHECK(!tg_sim_cast_ray(sim, tg_dvec3(0.5, 5, 0.5), tg_dvec3(0, -1, 0), 9, OUT(ray)) && ray.distance == 2);
    CHECK(!tg_sim_set_door(sim, tg_cell(0, 2, 0), 1, &yes) && yes);
    CHECK(!tg_sim_block(sim, tg_cell(0, 2, 0), &block) && block == door.open);
    OK(tg_sim_copy_world(sim, &copy));
    CHECK(!tg_world_get(copy, tg_cell(0, 2, 0), &block) && block == door.open);

    /* A scope is what its kind says, and its event gives it back. */
    FAILS(VALUE, tg_sim_start_stop(sim, nobody, (TgScope){.actor = hero}, blow.victim_stop));
    FAILS(VALUE, tg_sim_start_stop(sim, nobody, (TgScope){.kind = TG_SCOPE_ACTOR}, blow.victim_stop));
    OK(tg_sim_start_stop(sim, nobody, (TgScope){.kind = TG_SCOPE_TEAMS, .except_teams = 4}, blow.victim_stop));
    OK(tg_sim_tick(sim));
    OK(tg_sim_events(sim, events, sizeof *events, 8, &count));
    for (stop = 0; stop < count && events[stop].kind != TG_EVENT_STOP;) stop++;
    CHECK(stop < count && events[stop].scope.kind == TG_SCOPE_TEAMS && events[stop].scope.except_teams == 4);
    OK(tg_sim_tick(sim));
    CHECK(!tg_sim_actor_state(sim, hero, OUT(state)) && !state.in_hit_stop);

    /* A strike names who dealt it, and its knock-back has a velocity. */
    TgBlow shove = tg_default_blow();
    shove.knock_back_up = 6;
    OK(tg_sim_set_invulnerable(sim, hero, 0));
    OK(tg_sim_spawn(sim, kind, 1, tg_dvec3(-3.5, 0, -3.5), actors));
    OK(tg_sim_strike(sim, actors[0], hero, &shove, tg_vec3(1, 0, 0), 1));
    int seen = 0;
    for (int tick = 0; tick < 2; tick++) {
        OK(tg_sim_tick(sim));
        OK(tg_sim_events(sim, events, sizeof *events, 8, &count));
        for (size_t i = 0; i < count; i++) {
            seen += events[i].kind == TG_EVENT_HIT && events[i].attacker.id == actors[0].id;
            seen += events[i].kind == TG_EVENT_KNOCKED_BACK && events[i].velocity.y == 6;
        }
    }
    CHECK(seen == 2 && !tg_sim_despawn(sim, actors[0]));

    /* Ids that name nothing. */
    FAILS(HANDLE, tg_sim_attack(sim, hero, (TgAttackId){0}));
    FAILS(HANDLE, tg_sim_add_cancel(sim, jab, (TgAttackId){9}, 0, 1, 0));
    FAILS(HANDLE, tg_sim_spawn(sim, (TgActorKindId){9}, 0, feet, actors));
    FAILS(HANDLE, tg_sim_fire(sim, (TgProjectileKindId){0}, hero, feet, feet, NULL));
    FAILS(VALUE, tg_sim_spawn(sim, kind, 256, feet, actors));
    FAILS(NULL, tg_sim_spawn(sim, kind, 0, feet, NULL));
    FAILS(HANDLE, tg_sim_chase(sim, hero, nobody));
    OK(tg_sim_despawn(sim, hero));
    FAILS(HANDLE, tg_sim_despawn(sim, hero));
    FAILS(HANDLE, tg_sim_actor_state(sim, hero, OUT(state)));
    FAILS(HANDLE, tg_sim_start_stop(sim, nobody, (TgScope){.kind = TG_SCOPE_ACTOR, .actor = hero}, blow.victim_stop));
    CHECK(!tg_sim_actors(sim, NULL, 0, &count) && count == 0);
    FAILS(DATA, tg_snapshot_from_bytes((const uint8_t *)"TEGOSNAP", 8, &snapshot));
    CHECK(!tg_snapshot_destroy(snapshot) && !tg_sim_destroy(sim));
    CHECK(!tg_world_destroy(world) && !tg_world_destroy(copy));
}
