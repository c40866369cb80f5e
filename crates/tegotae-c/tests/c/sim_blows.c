/* Attacks, defences and projectiles in a simulation. */
#include "ground.h"

static const TgDVec3 chest = {0.5, 1, 0.5}, beyond_foe = {0.5, 1, -9};

static TgBlow blow_of(uint32_t damage) {
    TgBlow blow = tg_default_blow();
    blow.damage = damage;
    return blow;
}

/* An attack of 2, 2 and 2 ticks that reaches the foe. */
static TgAttack3 jab_of(uint32_t damage) {
    TgShape3 fist = tg_sphere(tg_vec3(0, 1, -2), 0.3f);
    TgBlow blow = blow_of(damage);
    TgAttack3 jab = {0};
    OK(tg_attack3_create(&fist, &blow, 2, 2, 2, &jab));
    return jab;
}

/* Adds an attack, and destroys the one that it was copied from. */
static TgAttackId add(SimDuel duel, TgAttack3 attack) {
    TgAttackId id = {0};
    CHECK(!tg_sim_add_attack3(duel.sim, attack, &id) && !tg_attack3_destroy(attack));
    return id;
}

/* Gives the health that the foe loses in some ticks. */
static uint32_t loss_in(SimDuel duel, int ticks) {
    uint32_t before = state_of_actor(duel.sim, duel.foe).health;
    run_sim(duel.sim, ticks);
    return before - state_of_actor(duel.sim, duel.foe).health;
}

static uint32_t damage_of(SimDuel duel, TgAttackId attack) {
    OK(tg_sim_attack(duel.sim, duel.hero, attack));
    return loss_in(duel, 8);
}

static void attacks_are_changed_while_the_game_runs(void) {
    SimDuel duel = sim_duel();
    TgAttackId jab = add(duel, jab_of(3)), other = add(duel, jab_of(1));
    TgAttack3 charged = jab_of(4);
    TgBlow harder = blow_of(5);
    CHECK(damage_of(duel, jab) == 3 && !tg_sim_set_attack_blow(duel.sim, jab, &harder) && damage_of(duel, jab) == 5);
    CHECK(!tg_sim_add_cancel(duel.sim, jab, other, 0, 5, 0) && !tg_sim_clear_cancels(duel.sim, jab));
    CHECK(!tg_sim_attack(duel.sim, duel.hero, jab) && !tg_sim_tick(duel.sim));
    CHECK(!tg_sim_attack(duel.sim, duel.hero, other) && !tg_sim_tick(duel.sim));
    CHECK(state_of_actor(duel.sim, duel.hero).attack.id == jab.id);
    CHECK(!tg_sim_abort_attack(duel.sim, duel.hero) && loss_in(duel, 8) == 0);

    CHECK(!tg_attack3_set_charge(charged, 1, 2, 2) && !tg_attack3_set_pitch_pivot(charged, 1));
    CHECK(!tg_sim_replace_attack(duel.sim, jab, charged) && damage_of(duel, jab) == 4);
    CHECK(!tg_sim_set_charging(duel.sim, duel.hero, 1) && damage_of(duel, jab) == 8 && loss_in(duel, 3) == 0);
    CHECK(!tg_sim_set_pitch(duel.sim, duel.hero, 80) && damage_of(duel, jab) == 0);
    CHECK(!tg_attack3_destroy(charged) && !tg_sim_destroy(duel.sim));
}

static void a_hurtbox_and_a_guard_change_the_damage(void) {
    SimDuel duel = sim_duel();
    TgAttackId jab = add(duel, jab_of(3));
    TgShape3 head = tg_sphere(tg_vec3(0, 1, 0), 0.5f);
    TgDefense guard = tg_default_defense();
    TgParts3 soft, softer;
    TgHurtboxId hurtbox;
    CHECK(!tg_parts3_create(&soft) && !tg_parts3_add(soft, "head", &head, 2));
    CHECK(!tg_parts3_create(&softer) && !tg_parts3_add(softer, "head", &head, 3));
    CHECK(!tg_sim_add_hurtbox_parts(duel.sim, soft, &hurtbox) && !tg_sim_set_hurtbox(duel.sim, duel.foe, hurtbox));
    CHECK(damage_of(duel, jab) == 6 && !tg_sim_replace_hurtbox(duel.sim, hurtbox, softer) && damage_of(duel, jab) == 9);
    CHECK(!tg_sim_set_hurtbox(duel.sim, duel.foe, (TgHurtboxId){0}) && damage_of(duel, jab) == 3);
    guard.kind = TG_DEFENSE_GUARD;
    CHECK(!tg_sim_set_defense(duel.sim, duel.foe, &guard) && !tg_sim_face(duel.sim, duel.foe, 180));
    CHECK(damage_of(duel, jab) == 0);
    CHECK(!tg_parts3_destroy(soft) && !tg_parts3_destroy(softer) && !tg_sim_destroy(duel.sim));
}

static TgAttackId add_one_hitbox(SimDuel duel, TgHitbox3 hitbox) {
    TgBlow blow = blow_of(9);
    TgAttack3 attack;
    hitbox.first_tick = 1;
    hitbox.last_tick = 3;
    CHECK(!tg_attack3_create_empty(6, &attack) && !tg_attack3_add_hitbox(attack, &hitbox, &blow));
    return add(duel, attack);
}

static void a_blade_cuts_and_a_throw_is_broken(void) {
    SimDuel duel = sim_duel();
    TgHitbox3 blade = tg_default_hitbox3(), grab = tg_default_hitbox3();
    TgBool was_held;
    blade.blade_radius = 0.1f;
    grab.shape = tg_sphere(tg_vec3(0, 1, -2), 0.3f);
    grab.throw_ticks = 4;
    grab.throw_place.z = -2;
    OK(tg_sim_attack(duel.sim, duel.hero, add_one_hitbox(duel, blade)));
    OK(tg_sim_tick(duel.sim));
    OK(tg_sim_place_blade(duel.sim, duel.hero, 0, tg_vec3(0, 1, 0), tg_vec3(0, 1, -3)));
    CHECK(loss_in(duel, 8) == 9 && !tg_sim_attack(duel.sim, duel.hero, add_one_hitbox(duel, grab)));
    CHECK(run_sim_until(duel.sim, TG_EVENT_GRABBED, 8).actor.id == duel.foe.id);
    CHECK(!tg_sim_break_throw(duel.sim, duel.foe, &was_held) && was_held && loss_in(duel, 8) == 0);
    OK(tg_sim_destroy(duel.sim));
}

static TgOutcome double_damage(void *hits, const TgHit3 *hit, const TgBlow *dealt, TgBlow *taken) {
    ++*(int *)hits;
    taken->damage = 2 * dealt->damage;
    return hit->outcome;
}

static void shots_blasts_combos_and_a_judge_deal_their_damage(void) {
    SimDuel duel = sim_duel();
    TgBlow blow = blow_of(10);
    TgBlast blast = tg_default_blast();
    TgCombos combos = tg_default_combos();
    int hits = 0;
    OK(tg_sim_hitscan(duel.sim, duel.hero, &blow, chest, beyond_foe, 1));
    CHECK(!tg_sim_tick_judged(duel.sim, double_damage, &hits) && hits == 1);
    CHECK(state_of_actor(duel.sim, duel.foe).health == 80);
    blast.radius = 3;
    blast.share_at_edge = 1;
    blast.spared_team = 0;
    blow.stun_ticks = 9;
    combos.full_hits = 1;
    combos.damage_step = 0.5f;
    combos.min_damage = 0.5f;
    OK(tg_sim_set_combos(duel.sim, &combos));
    CHECK(!tg_sim_blast(duel.sim, duel.hero, &blast, &blow, chest, 2) && loss_in(duel, 1) == 10);
    CHECK(!tg_sim_blast(duel.sim, duel.hero, &blast, &blow, chest, 3) && loss_in(duel, 1) == 5);
    CHECK(state_of_actor(duel.sim, duel.hero).health == 100 && !tg_sim_destroy(duel.sim));
}

static void a_lagging_shot_hits_where_the_foe_was(void) {
    SimDuel duel = sim_duel();
    TgBlow blow = blow_of(10);
    CHECK(!tg_sim_set_max_lag(duel.sim, 10) && loss_in(duel, 3) == 0);
    CHECK(!tg_sim_control(duel.sim, duel.foe, (TgControls){{1, 0, 0}, 0}) && loss_in(duel, 6) == 0);
    CHECK(!tg_sim_hitscan(duel.sim, duel.hero, &blow, chest, beyond_foe, 1) && loss_in(duel, 1) == 0);
    OK(tg_sim_set_lag(duel.sim, duel.hero, 9));
    CHECK(!tg_sim_hitscan(duel.sim, duel.hero, &blow, chest, beyond_foe, 2) && loss_in(duel, 1) == 10);
    OK(tg_sim_destroy(duel.sim));
}

static uint64_t count_in(TgProjectiles3 pool) {
    uint64_t count = 999;
    OK(tg_projectiles3_count(pool, &count));
    return count;
}

static void projectiles_are_fired_changed_and_bounded(void) {
    SimDuel duel = sim_duel();
    TgBlow blow = blow_of(1);
    TgProjectileKind kind = tg_default_projectile_kind();
    TgVolley ring = tg_default_volley();
    TgShot3 shots[2] = {{.position = chest, .velocity = {0, 0, -20}}};
    TgProjectiles3 pool;
    TgProjectile3 flying[8];
    uint64_t number;
    size_t count;
    TgBool found;
    OK(tg_sim_add_projectile_kind(duel.sim, NULL, &blow, &shots[0].kind));
    OK(tg_sim_projectile_pool(duel.sim, &pool));
    FAILS(HANDLE, tg_sim_fire_all(duel.sim, shots, 2, NULL));
    FAILS(HANDLE, tg_projectiles3_fire(pool, shots, NULL));
    CHECK(count_in(pool) == 0 && !tg_sim_fire_all(duel.sim, shots, 1, NULL));
    blow.damage = 2;
    CHECK(!tg_sim_set_projectile_blow(duel.sim, shots[0].kind, &blow) && loss_in(duel, 4) == 2);
    blow.damage = 3;
    OK(tg_sim_replace_projectile_kind(duel.sim, shots[0].kind, &kind, &blow));
    shots[0].position.x = 3;
    OK(tg_sim_fire_aimed(duel.sim, shots, tg_dvec3(0.5, 1, -1.5), tg_dvec3(0, 0, 0), 20, NULL, NULL));
    CHECK(loss_in(duel, 5) == 3);

    ring.count = 4;
    shots[0].position.y = 9;
    OK(tg_sim_fire_volley(duel.sim, shots, &ring, &number));
    CHECK(!tg_projectiles3_list(pool, LIST(flying)) && count == 4 && flying[0].number == number);
    flying[0].ticks_left = 0;
    CHECK(!tg_sim_change_projectile(duel.sim, flying, TG_CHANGES_TICKS_LEFT, &found) && found && count_in(pool) == 3);
    flying[1].tag = 77;
    CHECK(!tg_sim_change_projectiles(duel.sim, flying, 4, TG_CHANGES_TAG, &number) && number == 3);
    CHECK(!tg_projectiles3_list(pool, LIST(flying)) && flying[0].tag == 77);
    OK(tg_sim_set_projectile_bounds(duel.sim, tg_dvec3(2, 8, 0), tg_dvec3(4, 10, 1)));
    CHECK(!tg_sim_clear_projectile_bounds(duel.sim) && loss_in(duel, 3) == 0 && count_in(pool) == 3);
    OK(tg_sim_set_projectile_bounds(duel.sim, tg_dvec3(2, 8, 0), tg_dvec3(4, 10, 1)));
    CHECK(!tg_sim_tick(duel.sim) && count_in(pool) == 0 && !tg_sim_destroy(duel.sim));
    FAILS(HANDLE, tg_projectiles3_count(pool, &number));
}

void test_sim_blows(void) {
    attacks_are_changed_while_the_game_runs();
    a_hurtbox_and_a_guard_change_the_damage();
    a_blade_cuts_and_a_throw_is_broken();
    shots_blasts_combos_and_a_judge_deal_their_damage();
    a_lagging_shot_hits_where_the_foe_was();
    projectiles_are_fired_changed_and_bounded();
}
