/* Clocks, stops, the fixed step and timers. */
#include "check.h"

static void time_comes_back_after_stops_and_pauses(void) {
    TgClock clock;
    TgClockState state;
    TgStopId stop;
    TgBool was_running;
    double seconds;
    OK(tg_clock_create(&clock));
    OK(tg_clock_hit_stop(clock, 0.25, 0, &stop));
    OK(tg_clock_set_paused(clock, 1));
    OK(tg_clock_advance(clock, 9, &seconds));
    OK(tg_clock_state(clock, OUT(state)));
    CHECK(seconds == 0 && state.paused && state.in_hit_stop && state.scale == 0 && state.speed == 1);
    OK(tg_clock_set_paused(clock, 0));
    CHECK(tg_clock_remaining(clock, stop, &seconds) == TG_OK && seconds == 0.25);
    OK(tg_clock_set_speed(clock, 2));
    CHECK(tg_clock_advance(clock, 1, &seconds) == TG_OK && seconds == 1.5);
    OK(tg_clock_start_stop(clock, 5, 0, 0.5, TG_STACKING_REPLACE, &stop));
    OK(tg_clock_set_cap(clock, 0.5, 9));
    CHECK(tg_clock_advance(clock, 1, &seconds) == TG_OK && seconds == 1);
    CHECK(tg_clock_cancel_stop(clock, stop, &was_running) == TG_OK && was_running);
    OK(tg_clock_destroy(clock));
}

static void a_clock_rolls_back_into_its_stop(void) {
    TgClock clock, saved;
    OK(tg_clock_create(&clock));
    OK(tg_clock_hit_stop(clock, 0.25, 0, NULL));
    OK(tg_clock_clone(clock, &saved));
    GIVES(double, 0.75, tg_clock_advance, clock, 1);
    GIVES(double, 1, tg_clock_advance, clock, 1);
    OK(tg_clock_copy_from(clock, saved));
    GIVES(double, 0.75, tg_clock_advance, clock, 1);
    CHECK(!tg_clock_destroy(clock) && !tg_clock_destroy(saved) && !tg_clock_destroy((TgClock){0}));
}

static void stops_are_measured_in_ticks(void) {
    TgStop stop;
    uint32_t ticks;
    GIVES(uint32_t, 18, tg_stop_ticks, 6, 0.65, 30, 10, 1.5);
    GIVES(uint32_t, 30, tg_stop_ticks, 6, 0.65, 30, 100, 1);
    FAILS(VALUE, tg_stop_ticks(NAN, 0.65, 30, 10, 1, &ticks));
    CHECK(!tg_stop_of_seconds(0.1, 60, &stop) && stop.ticks == 6 && stop.scale == TG_HIT_STOP_SCALE);
    FAILS(VALUE, tg_stop_of_seconds(-1, 60, &stop));
}

static uint32_t ticks_in(TgClocks clocks, TgActor actor, int world_ticks) {
    uint32_t ticks = 0;
    TgPace pace;
    while (world_ticks--) {
        OK(tg_clocks_advance(clocks));
        OK(tg_clocks_pace(clocks, actor, OUT(pace)));
        ticks += pace.ticks;
    }
    return ticks;
}

static void a_stop_slows_only_its_scope(void) {
    TgClocks clocks;
    TgActor hero, goblin;
    TgStopId stop;
    TgPace paces[2];
    size_t count;
    OK(tg_clocks_create(&clocks));
    CHECK(!tg_clocks_add(clocks, 1, &hero) && !tg_clocks_add(clocks, 2, &goblin));
    OK(tg_clocks_start_stop(clocks, (TgScope){.except_actor = hero}, (TgStop){.ticks = 9, .scale = 0.25f}, &stop));
    CHECK(ticks_in(clocks, goblin, 8) == 2);
    CHECK(!tg_clocks_paces(clocks, ROWS(paces)) && count == 2 && paces[0].actor.id == hero.id);
    CHECK(paces[0].scale == 1 && !paces[0].in_hit_stop && paces[1].scale == 0.25f && paces[1].in_hit_stop);
    FAILS(CAPACITY, tg_clocks_paces(clocks, paces, sizeof *paces, 1, &count));
    float early, late;
    CHECK(!tg_clocks_lead(clocks, goblin, 0, &early) && !tg_clocks_lead(clocks, goblin, 1, &late));
    CHECK(NEAR(late - early, 0.25));
    GIVES(uint32_t, 1, tg_clocks_remaining, clocks, stop);
    GIVES(TgBool, 1, tg_clocks_cancel_stop, clocks, stop);
    GIVES(TgBool, 0, tg_clocks_cancel_stop, clocks, stop);

    TgStop freeze = {.ticks = 10};
    OK(tg_clocks_start_stop(clocks, (TgScope){.kind = TG_SCOPE_TEAMS, .teams = 2}, freeze, NULL));
    CHECK(ticks_in(clocks, hero, 2) == 2 && ticks_in(clocks, (TgActor){0}, 2) == 2 && !ticks_in(clocks, goblin, 6));
    OK(tg_clocks_remove(clocks, goblin));
    FAILS(HANDLE, tg_clocks_remove(clocks, goblin));
    FAILS(HANDLE, tg_clocks_start_stop(clocks, (TgScope){.kind = TG_SCOPE_ACTOR, .actor = goblin}, freeze, NULL));
    FAILS(VALUE, tg_clocks_start_stop(clocks, (TgScope){.kind = 9}, freeze, NULL));
    OK(tg_clocks_destroy(clocks));
}

static void capped_clocks_survive_copies_and_bytes(void) {
    TgClocks clocks, saved, loaded;
    TgActor hero;
    uint8_t bytes[1024];
    size_t count;
    CHECK(!tg_clocks_create(&clocks) && !tg_clocks_add(clocks, 0, &hero));
    OK(tg_clocks_set_cap(clocks, 4, 50));
    OK(tg_clocks_start_stop(clocks, (TgScope){0}, (TgStop){.ticks = 99}, NULL));
    CHECK(!tg_clocks_clone(clocks, &saved) && !tg_clocks_to_bytes(clocks, LIST(bytes)));
    FAILS(DATA, tg_clocks_from_bytes(bytes, count - 1, &loaded));
    OK(tg_clocks_from_bytes(bytes, count, &loaded));
    CHECK(ticks_in(clocks, hero, 10) == 6 && ticks_in(loaded, hero, 10) == 6);
    CHECK(!tg_clocks_copy_from(clocks, saved) && ticks_in(clocks, hero, 10) == 6);
    CHECK(!tg_clocks_destroy(clocks) && !tg_clocks_destroy(saved) && !tg_clocks_destroy(loaded));
}

static void a_fixed_step_keeps_its_remainder(void) {
    TgFixedStep step, saved;
    FAILS(VALUE, tg_fixed_step_create(0, 8, &step));
    OK(tg_fixed_step_create(4, 8, &step));
    GIVES(uint32_t, 1, tg_fixed_step_advance, step, 0.375);
    GIVES(float, 0.5f, tg_fixed_step_fraction, step);
    OK(tg_fixed_step_clone(step, &saved));
    GIVES(uint32_t, 8, tg_fixed_step_advance, step, 60.125);
    OK(tg_fixed_step_copy_from(step, saved));
    GIVES(uint32_t, 1, tg_fixed_step_advance, step, 0.125);
    GIVES(double, 1.5, tg_fixed_step_time_of, step, 6);
    CHECK(!tg_fixed_step_destroy(step) && !tg_fixed_step_destroy(saved));
}

/* The two timers differ only in their unit. */
#define TIMERS_FIRE_ON_TIME(Timer, timer, Unit) \
    do { \
        Timer once, often, saved; \
        CHECK(!timer##_once(5, &once) && !timer##_repeating(2, 6, &often)); \
        GIVES(uint32_t, 0, timer##_advance, once, 3); \
        GIVES(TgBool, 0, timer##_is_finished, once); \
        OK(timer##_clone(once, &saved)); \
        GIVES(uint32_t, 1, timer##_advance, once, 99); \
        GIVES(TgBool, 1, timer##_is_finished, once); \
        OK(timer##_reset(once)); \
        GIVES(Unit, 5, timer##_remaining, once); \
        OK(timer##_copy_from(once, saved)); \
        GIVES(Unit, 2, timer##_remaining, once); \
        GIVES(uint32_t, 3, timer##_advance, often, 10); \
        GIVES(Unit, 2, timer##_remaining, often); \
        CHECK(!timer##_destroy(once) && !timer##_destroy(often) && !timer##_destroy(saved)); \
        FAILS(HANDLE, timer##_reset(often)); \
    } while (0)

static void timers_fire_on_time(void) {
    TIMERS_FIRE_ON_TIME(TgTimer, tg_timer, double);
    TIMERS_FIRE_ON_TIME(TgTickTimer, tg_tick_timer, uint32_t);
}

void test_time(void) {
    time_comes_back_after_stops_and_pauses();
    a_clock_rolls_back_into_its_stop();
    stops_are_measured_in_ticks();
    a_stop_slows_only_its_scope();
    capped_clocks_survive_copies_and_bytes();
    a_fixed_step_keeps_its_remainder();
    timers_fire_on_time();
}
