/* Minecraft saves, whole and a column at a time. */
#include "ground.h"

/* A column at 0, 0 in NBT, whose lowest chunk is all stone. A tag is a type, a name with its length, and a value. */
static const char stone_column[] = "\12\0\0"
                                   "\3\0\13DataVersion\0\0\15\211"
                                   "\3\0\4xPos\0\0\0\0"
                                   "\3\0\4zPos\0\0\0\0"
                                   "\10\0\6Status\0\4full"
                                   "\11\0\10sections\12\0\0\0\1"
                                   "\1\0\1Y\0"
                                   "\12\0\14block_states"
                                   "\11\0\7palette\12\0\0\0\1"
                                   "\10\0\4Name\0\17minecraft:stone"
                                   "\0\0\0\0";

enum { SECTOR = 4096, UNCOMPRESSED = 3 };
static uint8_t region[3 * SECTOR];

/* A region has two sectors of tables. Its first entry gives the first sector of the column, and how many it takes. */
static void write_region(void) {
    size_t length = sizeof stone_column - 1;
    region[2] = 2;
    region[3] = 1;
    region[2 * SECTOR + 3] = (uint8_t)(length + 1);
    region[2 * SECTOR + 4] = UNCOMPRESSED;
    memcpy(region + 2 * SECTOR + 5, stone_column, length);
    FILE *file = fopen("r.0.0.mca", "wb");
    CHECK(file && fwrite(region, sizeof region, 1, file) == 1 && !fclose(file));
}

static void note_end(void *ended, uint64_t done, uint64_t total) {
    *(int *)ended = total > 0 && done == total;
}

static void a_save_loads_from_a_file_and_from_memory(void) {
    TgLoader loader;
    TgWorld world;
    TgWorldInfo info;
    int ended = 0;
    CHECK(!tg_loader_create(NULL, &loader) && !tg_loader_load(loader, "r.0.0.mca", note_end, &ended, &world) && ended);
    CHECK(!tg_world_info(world, OUT(info)) && info.blocks == 4096 && !tg_world_destroy(world));
    OK(tg_loader_add_file(loader, "DIM-1/region/r.0.0.mca", region, sizeof region));
    OK(tg_loader_set_dimension(loader, "end"));
    FAILS(DATA, tg_loader_load_files(loader, "my save", &world));
    ERROR_SAYS("my save");
    CHECK(!tg_loader_set_dimension(loader, "nether") && !tg_loader_load_files(loader, "my save", &world));
    CHECK(!tg_world_info(world, OUT(info)) && CELL_IS(info.max, 15, 15, 15));
    CHECK(!tg_world_destroy(world) && !tg_loader_destroy(loader));
}

static void a_save_is_streamed_a_column_at_a_time(void) {
    TgLoader loader;
    TgSave save;
    TgWorld world;
    TgColumn column;
    TgBlock stone;
    TgPoint positions[2];
    TgBool yes;
    char text[64];
    size_t count;
    CHECK(!tg_loader_create(NULL, &loader) && !tg_loader_open_save(loader, "r.0.0.mca", &save));
    CHECK(!tg_loader_destroy(loader) && !tg_save_columns(save, LIST(positions)) && count == 1);
    CHECK(!tg_save_contains(save, positions[0], &yes) && yes && !tg_save_contains(save, tg_point(1, 0), &yes) && !yes);
    CHECK(!tg_save_read(save, tg_point(1, 0), &column) && column.id == 0);
    CHECK(!tg_save_read(save, positions[0], &column) && !tg_column_warnings(column, LIST(text)) && count == 1);
    CHECK(!tg_save_create_world(save, 0, 31, &world) && !tg_world_load_column(world, positions[0], column));
    CHECK(!tg_save_block(save, "stone", &stone) && block_in(world, 3, 15, 3) == stone && stone != TG_AIR);
    CHECK(!tg_column_destroy(column) && !tg_world_destroy(world) && !tg_save_destroy(save));
}

void test_saves(void) {
    write_region();
    a_save_loads_from_a_file_and_from_memory();
    a_save_is_streamed_a_column_at_a_time();
}
