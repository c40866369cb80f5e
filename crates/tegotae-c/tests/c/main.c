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

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    CHECK(tg_abi_version() == TG_ABI_VERSION && tg_rules_version() >= 1);
    rectangles_give_the_results_of_win32(argv[1]);
    test_hits();
    test_time();
    test_input();
    test_in_2d();
    test_in_3d();
    test_ground();
    test_misuse();
    return failures != 0;
}
