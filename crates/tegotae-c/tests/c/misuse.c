#include "check.h"

static void bad_handles_are_errors(void) {
    TgClock clock, next;
    OK(tg_clock_create(&clock));
    FAILS(HANDLE, tg_sim_tick((TgSim){clock.id}));
    FAILS(HANDLE, tg_sim_destroy((TgSim){clock.id}));
    FAILS(HANDLE, tg_sim_tick((TgSim){0}));
    OK(tg_clock_destroy(clock));
    OK(tg_clock_create(&next));
    FAILS(HANDLE, tg_clock_set_speed(clock, 1));
    FAILS(HANDLE, tg_clock_destroy(clock));
    CHECK(!strcmp(tg_last_error(), "tg_clock_destroy: the TgClock has been destroyed, or was never created"));
    CHECK(!strcmp(tg_status_text(TG_ERROR_HANDLE), "bad handle") && *tg_status_text(-5));
    OK(tg_clock_destroy(next));
}

static void bad_values_and_nulls_are_errors_and_change_nothing(void) {
    TgClock clock;
    TgBody body;
    TgWorld world = flat_world();
    TgStep step;
    double seconds;
    TgShape2 shape = tg_circle(tg_vec2(0, 0), 1);
    TgProfile profile = tg_default_profile();
    FAILS(NULL, tg_clock_create(NULL));
    OK(tg_clock_create(&clock));
    OK(tg_clock_hit_stop(clock, 1, 0, NULL));
    FAILS(NULL, tg_clock_advance(clock, 1, NULL));
    FAILS(VALUE, tg_clock_advance(clock, NAN, &seconds));
    FAILS(VALUE, tg_clock_advance(clock, -1, &seconds));
    FAILS(VALUE, tg_clock_set_paused(clock, 2));
    FAILS(VALUE, tg_clock_start_stop(clock, 1, 0, 0, 99, NULL));
    CHECK(!tg_clock_advance(clock, 1.5, &seconds) && seconds == 0.5);
    FAILS(VALUE, tg_world_step(world, NULL, tg_cell(0, 0, 0), -1, &step));
    FAILS(VALUE, tg_world_set(world, tg_cell(0, 0, 0), 70000));
    FAILS(NULL, tg_world_create_custom(NULL, NULL, 0, 1, &world));
    profile.gravity = -1;
    FAILS(VALUE, tg_body_create(&profile, tg_dvec3(0, 0, 0), &body));
    CHECK(strstr(tg_last_error(), "gravity"));
    CHECK(!tg_overlaps2(&shape, NULL) && tg_last_status() == TG_ERROR_NULL && tg_is_rect_empty(NULL));
    shape.kind = 99;
    CHECK(!tg_overlaps2(&shape, &shape) && tg_last_status() == TG_ERROR_VALUE);
    CHECK(!tg_clock_destroy(clock) && !tg_world_destroy(world));
}

/* The structs of the first release are on the heap, where valgrind sees a step past their end. */
static void older_and_newer_structs_work(void) {
    size_t old_size = offsetof(TgProfile, unused) + sizeof(uint32_t);
    size_t old_state_size = offsetof(TgBodyState, unused) + sizeof(uint32_t);
    void *older = malloc(old_size), *feet = malloc(old_state_size);
    double width = 2;
    TgBody body;
    OK(tg_profile_init(older, old_size));
    memcpy((char *)older + offsetof(TgProfile, width), &width, sizeof width);
    OK(tg_body_create(older, tg_dvec3(7, 0, 0), &body));
    CHECK(!tg_body_state(body, feet, old_state_size) && ((TgDVec3 *)feet)->x == 7);
    FAILS(SIZE, tg_body_state(body, feet, sizeof(void *)));
    FAILS(SIZE, tg_profile_init(older, sizeof(void *)));
    memcpy(older, &(uint32_t){sizeof(void *)}, sizeof(uint32_t));
    FAILS(SIZE, tg_body_set_movement(body, older));
    struct { TgBodyState known; uint64_t later; } state = {.later = 5};
    OK(tg_body_state(body, &state.known, sizeof state));
    CHECK(state.later == 0 && state.known.max.x == 8 && NEAR(state.known.max.y, 1.8));
    FAILS(SIZE, tg_body_state(body, &state.known, 0));

    struct { TgProfile known; uint64_t later; } newer = {.later = 5};
    FAILS(SIZE, tg_body_set_movement(body, &newer.known));
    OK(tg_profile_init(&newer.known, sizeof newer));
    OK(tg_body_set_movement(body, &newer.known));
    newer.later = 1;
    FAILS(SIZE, tg_body_set_movement(body, &newer.known));
    OK(tg_body_destroy(body));
    free(older);
    free(feet);
}

typedef struct { TgWorld world; TgBody body; int calls; } Meddler;

static TgBlock meddle(void *user, int32_t x, int32_t y, int32_t z) {
    Meddler *meddler = user;
    TgBlock block;
    if (meddler->calls++ == 0) {
        FAILS(BUSY, tg_world_destroy(meddler->world));
        FAILS(BUSY, tg_body_destroy(meddler->body));
        FAILS(BUSY, tg_body_teleport(meddler->body, tg_dvec3(0, 0, 0)));
        OK(tg_world_get(meddler->world, tg_cell(x, y, z), &block));
    }
    return 1 << 20;
}

static void a_callback_cannot_change_what_is_in_use(void) {
    Meddler meddler = {.calls = 0};
    TgReport report;
    OK(tg_world_create_custom(meddle, &meddler, -9, 9, &meddler.world));
    OK(tg_body_create(NULL, tg_dvec3(0, 0, 0), &meddler.body));
    OK(tg_body_tick(meddler.body, meddler.world, (TgControls){{1, 0, 0}, 0}, 0.1, OUT(report)));
    CHECK(meddler.calls > 1 && report.waiting && tg_last_status() == TG_OK);
    CHECK(!tg_body_destroy(meddler.body) && !tg_world_destroy(meddler.world));
}

void test_misuse(void) {
    bad_handles_are_errors();
    bad_values_and_nulls_are_errors_and_change_nothing();
    older_and_newer_structs_work();
    a_callback_cannot_change_what_is_in_use();
}
