/* Runs the first release's own tests, but for their check that the version is still theirs. It is compiled with their check.h. */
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

int main(void) {
    CHECK(TG_ABI_VERSION == 1 && tg_abi_version() > 1);
    test_hits();
    test_worlds();
    test_sim();
    test_misuse();
    return failures != 0;
}
