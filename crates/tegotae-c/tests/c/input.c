/* Buffers of presses and of stick motions. */
#include "check.h"

static void a_press_is_taken_once_or_grows_old(void) {
    TgInputBuffer buffer, saved;
    OK(tg_input_buffer_create(2, &buffer));
    CHECK(!tg_input_buffer_record(buffer, 1) && !tg_input_buffer_press(buffer, 4));
    GIVES(uint32_t, 1, tg_input_buffer_held, buffer);
    OK(tg_input_buffer_clone(buffer, &saved));
    GIVES(TgBool, 1, tg_input_buffer_take, buffer, 1);
    OK(tg_input_buffer_record(buffer, 1));
    GIVES(TgBool, 0, tg_input_buffer_take, buffer, 1);
    OK(tg_input_buffer_end_tick(buffer));
    GIVES(uint32_t, 4, tg_input_buffer_waiting, buffer);
    OK(tg_input_buffer_end_tick(buffer));
    GIVES(uint32_t, 0, tg_input_buffer_waiting, buffer);
    OK(tg_input_buffer_copy_from(buffer, saved));
    GIVES(uint32_t, 5, tg_input_buffer_waiting, buffer);
    CHECK(!tg_input_buffer_destroy(buffer) && !tg_input_buffer_destroy(saved));
}

/* Plays a direction in numpad notation in each tick. */
static void play(TgMotionBuffer stick, const char *keys) {
    for (; *keys; keys++) {
        OK(tg_motion_buffer_record(stick, (*keys - '1') % 3 - 1, (*keys - '1') / 3 - 1));
        OK(tg_motion_buffer_end_tick(stick));
    }
}

static void a_motion_gives_one_move_if_it_is_quick(void) {
    TgMotion motion;
    TgMotionBuffer stick, saved;
    FAILS(VALUE, tg_motion_create("2x6", &motion));
    FAILS(NULL, tg_motion_create(NULL, &motion));
    CHECK(!tg_motion_create("236", &motion) && !tg_motion_buffer_create(&stick));
    play(stick, "2111114");
    OK(tg_motion_buffer_clone(stick, &saved));
    GIVES(TgBool, 0, tg_motion_buffer_has, stick, motion, 0);
    GIVES(TgBool, 1, tg_motion_buffer_take, stick, motion, 1);
    GIVES(TgBool, 0, tg_motion_buffer_take, stick, motion, 1);
    OK(tg_motion_buffer_copy_from(stick, saved));
    GIVES(TgBool, 1, tg_motion_buffer_has, stick, motion, 1);
    OK(tg_motion_set_ticks(motion, 3));
    GIVES(TgBool, 0, tg_motion_buffer_has, stick, motion, 1);
    CHECK(!tg_motion_destroy(motion) && !tg_motion_buffer_destroy(stick) && !tg_motion_buffer_destroy(saved));
}

static void a_charge_must_be_held_long_enough(void) {
    TgMotion motion;
    TgMotionBuffer stick;
    CHECK(!tg_motion_create("[4]6", &motion) && !tg_motion_buffer_create(&stick));
    play(stick, "4444446");
    GIVES(TgBool, 0, tg_motion_buffer_has, stick, motion, 0);
    OK(tg_motion_set_charge(motion, 6));
    GIVES(TgBool, 1, tg_motion_buffer_has, stick, motion, 0);
    OK(tg_motion_buffer_clear(stick));
    GIVES(TgBool, 0, tg_motion_buffer_has, stick, motion, 0);
    CHECK(!tg_motion_destroy(motion) && !tg_motion_buffer_destroy(stick));
}

void test_input(void) {
    a_press_is_taken_once_or_grows_old();
    a_motion_gives_one_move_if_it_is_quick();
    a_charge_must_be_held_long_enough();
}
