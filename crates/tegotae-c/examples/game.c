/* The game of reference_game.rs, in C: a tile map, combat, bullets and a rollback. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <tegotae.h>

#define TRY(call) ((call) == TG_OK ? (void)0 : (puts(tg_last_error()), exit(1)))
enum { ACTORS = 3, MOST_EVENTS = 64 };

static const char level[] = "#..................#\n"
                            "#..................#\n"
                            "#.........----.....#\n"
                            "#..................#\n"
                            "#......#.......##..#\n"
                            "####################\n";

/* All that a rollback has to undo. The first body is the hero's. */
typedef struct {
    TgCombat2 combat;
    TgProjectiles2 bullets;
    TgNavigator2 navigator;
    TgBody2 bodies[ACTORS];
} State;

static State now;
static TgTileMap map;
static TgActor actors[ACTORS];
static TgMover movers[ACTORS];
static TgAttackId slash;
static TgProjectileKindId spark;
static int hits;

/* The hero takes only half of a blow. */
static TgOutcome judge(void *hero, const TgHit2 *hit, const TgBlow *dealt, TgBlow *taken) {
    (void)dealt;
    if (hit->outcome == TG_OUTCOME_LANDS && hit->victim.id == ((TgActor *)hero)->id) taken->damage /= 2;
    return hit->outcome;
}

static void add_weapons(void) {
    const TgShape2 blade = tg_box2(tg_vec2(0, -14), tg_vec2(24, 0));
    TgBlow cut = tg_default_blow(), sting = tg_default_blow();
    TgProjectileKind kind = tg_default_projectile_kind();
    TgAttack2 attack;
    cut.damage = 10;
    cut.attacker_stop.ticks = cut.victim_stop.ticks = 5;
    cut.knock_back_away = 120;
    cut.knock_back_up = 100;
    TRY(tg_attack2_create(&blade, &cut, 2, 3, 8, &attack));
    TRY(tg_combat2_add_attack(now.combat, attack, &slash));
    TRY(tg_attack2_destroy(attack));
    sting.damage = 4;
    kind.radius = 2;
    kind.bounces = 1;
    TRY(tg_projectiles2_add_kind(now.bullets, &kind, &sting, &spark));
}

static void set_up(void) {
    const TgShape2 torso = tg_box2(tg_vec2(-5, -14), tg_vec2(5, 0));
    TgProfile2 profile;
    TgHurtboxId hurtbox;
    TRY(tg_tile_map_from_text((TgTileGrid){.tile_size = {16, 16}}, level, NULL, 0, &map));
    TRY(tg_tile_map_profile(map, tg_vec2(10, 14), &profile, sizeof profile));
    profile.speed = 90;
    profile.jump_height = 40;
    profile.time_to_apex = 0.32f;
    TRY(tg_combat2_create(&now.combat));
    TRY(tg_projectiles2_create(60, &now.bullets));
    TRY(tg_navigator2_create(map, &now.navigator));
    TRY(tg_combat2_set_y_down(now.combat, 1));
    TRY(tg_combat2_add_hurtbox(now.combat, &torso, &hurtbox));
    add_weapons();
    for (int nth = 0; nth < ACTORS; nth++) {
        const TgPose2 pose = {.position = {40 + 120 * (float)nth, 80}};
        TRY(tg_body2_create(&profile, pose.position, &now.bodies[nth]));
        TRY(tg_combat2_spawn(now.combat, hurtbox, nth > 0, 1000, pose, &actors[nth]));
        TRY(tg_navigator2_add(now.navigator, &profile, now.bodies[nth], &movers[nth]));
        if (nth > 0) TRY(tg_navigator2_chase(now.navigator, movers[nth], movers[0]));
    }
}

static void move(int nth, TgControls2 pad) {
    TgFighter2 fighter;
    TgAdvice2 advice = {.controls = pad};
    TgBodyState2 body;
    TRY(tg_combat2_fighter(now.combat, actors[nth], &fighter, sizeof fighter));
    /* An actor in a hit stop gets no tick, while the others play on. */
    if (fighter.own_ticks > 0) {
        if (nth > 0) TRY(tg_navigator2_steer(now.navigator, movers[nth], now.bodies[nth], 1.0 / 60, &advice, sizeof advice));
        TRY(tg_body2_tick(now.bodies[nth], map, advice.controls, 1.0 / 60, NULL, 0));
    }
    TRY(tg_body2_state(now.bodies[nth], &body, sizeof body));
    TRY(tg_combat2_place(now.combat, actors[nth], (TgPose2){.position = body.feet}));
}

static void run_tick(float stick) {
    const TgWalls2 walls = {.terrain = map};
    TgCombatEvent2 events[MOST_EVENTS];
    size_t count;
    uint64_t tick;
    TRY(tg_combat2_ticks(now.combat, &tick));
    TRY(tg_combat2_begin_tick(now.combat));
    TRY(tg_navigator2_plan(now.navigator, movers, ACTORS, now.bodies, ACTORS, NULL, 0));
    TRY(tg_combat2_events(now.combat, events, sizeof *events, MOST_EVENTS, &count));
    for (int nth = 0; nth < ACTORS; nth++) {
        for (size_t i = 0; i < count; i++) {
            const int is_thrown = events[i].kind == TG_EVENT_KNOCKED_BACK && events[i].actor.id == actors[nth].id;
            if (is_thrown) TRY(tg_body2_knock_back(now.bodies[nth], events[i].velocity));
        }
        move(nth, (TgControls2){{stick, 0}, tick % 90 > 70 ? TG_BUTTONS_JUMP : 0});
    }
    if (tick % 20 == 0) {
        const TgShot2 shot = {.kind = spark, .team = 1, .position = {120, 24}, .velocity = {100, 0}};
        TgVolley ring = tg_default_volley();
        ring.count = 12;
        ring.turn = (float)tick;
        TRY(tg_combat2_attack(now.combat, actors[0], slash));
        TRY(tg_projectiles2_fire_volley(now.bullets, &shot, &ring, NULL));
    }
    TRY(tg_projectiles2_tick_in(now.bullets, now.combat, &walls, judge, &actors[0]));
    TRY(tg_combat2_resolve(now.combat, judge, &actors[0]));
    TRY(tg_combat2_events(now.combat, events, sizeof *events, MOST_EVENTS, &count));
    for (size_t i = 0; i < count; i++) hits += events[i].kind == TG_EVENT_HIT;
}

static State save(void) {
    State saved;
    TRY(tg_combat2_clone(now.combat, &saved.combat));
    TRY(tg_projectiles2_clone(now.bullets, &saved.bullets));
    TRY(tg_navigator2_clone(now.navigator, &saved.navigator));
    for (int nth = 0; nth < ACTORS; nth++) TRY(tg_body2_clone(now.bodies[nth], &saved.bodies[nth]));
    return saved;
}

static void restore(const State *saved) {
    TRY(tg_combat2_copy_from(now.combat, saved->combat));
    TRY(tg_projectiles2_copy_from(now.bullets, saved->bullets));
    TRY(tg_navigator2_copy_from(now.navigator, saved->navigator));
    for (int nth = 0; nth < ACTORS; nth++) TRY(tg_body2_copy_from(now.bodies[nth], saved->bodies[nth]));
}

static void destroy(const State *state) {
    TRY(tg_combat2_destroy(state->combat));
    TRY(tg_projectiles2_destroy(state->bullets));
    TRY(tg_navigator2_destroy(state->navigator));
    for (int nth = 0; nth < ACTORS; nth++) TRY(tg_body2_destroy(state->bodies[nth]));
}

int main(void) {
    uint64_t of_combat, of_bullets;
    set_up();
    for (int tick = 0; tick < 600; tick++) {
        if (tick == 200) {
            /* Plays on with a wrong guess of the stick, and goes back. */
            const State saved = save();
            for (int guessed = 0; guessed < 30; guessed++) run_tick(-1);
            restore(&saved);
            destroy(&saved);
        }
        run_tick(tick % 200 < 120 ? 1.0f : -1.0f);
    }
    TRY(tg_combat2_hash(now.combat, &of_combat));
    TRY(tg_projectiles2_hash(now.bullets, &of_bullets));
    printf("hits %d hash %016" PRIx64 "\n", hits, of_combat ^ of_bullets);
    destroy(&now);
    return tg_tile_map_destroy(map);
}
