/* Calls every function of tegotae.h. It takes the table of Win32's results, and writes to the current folder. */
#include "check.h"

static int failures;

void failed(const char *file, int line, const char *what) {
    fprintf(stderr, "%s:%d: failed: %s\n  last error: %s\n", file, line, what, tg_last_error());
    failures++;
}

TgWorld flat_world(void) {
    TgWorld world;
    OK(tg_world_create(&world));
    OK(tg_world_fill(world, tg_cell(-9, -1, -9), tg_cell(9, -1, 9), TG_SOLID));
    return world;
}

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

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    CHECK(tg_abi_version() == TG_ABI_VERSION && tg_rules_version() >= 1);
    rectangles_give_the_results_of_win32(argv[1]);
    time_comes_back_after_stops_and_pauses();
    test_hits();
    test_worlds();
    test_sim();
    test_misuse();
    return failures != 0;
}
