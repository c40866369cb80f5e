/* Kinds of block, edits, and columns that come and go. */
#include "ground.h"

static void a_kind_reads_back_as_it_was_added(void) {
    TgWorld world = strip_world(), other = strip_world();
    TgBlockKind kind = tg_default_block_kind(), read;
    TgBlockBox thorn = {{0, 0, 0}, {0.5, 0.25, 1}}, boxes[2];
    TgBlock ramp, bramble;
    TgDoor door;
    uint64_t kinds;
    size_t count;
    kind.form = TG_FORM_SLOPE;
    kind.low = 0.25;
    kind.high = 0.75;
    kind.uphill = TG_DIRECTION_LEFT;
    kind.bounce = 0.5;
    kind.carry.x = 2;
    kind.path_cost = 7;
    OK(tg_world_add_kind(world, &kind, &ramp));
    OK(tg_world_kind(world, ramp, OUT(read)));
    CHECK(read.form == kind.form && read.low == 0.25 && read.high == 0.75 && read.uphill == kind.uphill);
    CHECK(read.size == kind.size && read.bounce == 0.5 && read.carry.x == 2 && read.path_cost == 7);
    CHECK(!tg_world_kind_boxes(world, ramp, LIST(boxes)) && count == 1 && boxes[0].max.y == 0.75);
    OK(tg_world_add_harmful_boxes(world, TG_AIR, &thorn, 1, &bramble));
    CHECK(!tg_world_kind_harmful_boxes(world, bramble, LIST(boxes)) && count == 1 && boxes[0].max.x == 0.5);
    FAILS(VALUE, tg_world_kind(world, 99, OUT(read)));

    TgDoor doors[] = {{ramp, bramble}, {99, 98}};
    FAILS(VALUE, tg_world_pair_doors(world, doors, 2));
    CHECK(!tg_world_kind_door(world, ramp, &door) && door.closed == 0 && door.open == 0);
    OK(tg_world_pair_doors(world, doors, 1));
    CHECK(!tg_world_kind_door(world, bramble, &door) && door.closed == ramp && door.open == bramble);
    FAILS(VALUE, tg_world_set(other, tg_cell(0, 0, 0), bramble));
    OK(tg_world_extend_kinds(other, world));
    CHECK(!tg_world_kind_count(other, &kinds) && kinds == 4);
    CHECK(!tg_world_destroy(world) && !tg_world_destroy(other));
}

/* Clears the even cells, and answers `*last` for the one at x = 9. */
static TgBlock clear_even(void *last, int32_t x, int32_t y, int32_t z, TgBlock old) {
    CHECK(y == -1 && z == 0);
    return x == 9 ? *(TgBlock *)last : x % 2 ? old : TG_AIR;
}

static void an_edit_is_whole_or_not_at_all(void) {
    TgWorld world = strip_world(), before;
    TgBlock last = -5;
    uint64_t changed;
    OK(tg_world_clone(world, &before));
    FAILS(VALUE, tg_world_edit(world, tg_cell(0, -1, 0), tg_cell(9, -1, 0), clear_even, &last, NULL));
    CHECK(block_in(world, 0, -1, 0) == TG_SOLID);
    last = TG_AIR;
    CHECK(!tg_world_edit(world, tg_cell(0, -1, 0), tg_cell(9, -1, 0), clear_even, &last, &changed) && changed == 6);
    CHECK(block_in(world, 0, -1, 0) == TG_AIR && block_in(before, 0, -1, 0) == TG_SOLID);
    OK(tg_world_copy_from(world, before));
    CHECK(block_in(world, 0, -1, 0) == TG_SOLID);
    CHECK(!tg_world_destroy(world) && !tg_world_destroy(before));
}

static void a_chunk_is_given_in_the_order_y_z_x(void) {
    TgWorld world;
    TgBlock palette[] = {TG_AIR, TG_SOLID};
    uint16_t cells[4096] = {0};
    TgCell chunks[2];
    size_t count;
    cells[256 * 3 + 16 * 2 + 1] = 1;
    OK(tg_world_create(&world));
    OK(tg_world_set_chunk(world, tg_cell(1, -1, 2), palette, 2, cells, 4096));
    CHECK(!tg_world_chunks(world, LIST(chunks)) && count == 1 && CELL_IS(chunks[0], 1, -1, 2));
    FAILS(VALUE, tg_world_set_chunk(world, tg_cell(1, -1, 2), palette, 1, cells, 4096));
    FAILS(VALUE, tg_world_set_chunk(world, tg_cell(1, -1, 2), palette, 2, cells, 9));
    ERROR_SAYS("4,096");
    CHECK(block_in(world, 17, -13, 34) == TG_SOLID && block_in(world, 18, -13, 33) == TG_AIR);
    OK(tg_world_destroy(world));
}

static void columns_come_and_go_with_their_edits(void) {
    TgWorld world;
    TgColumn column, kept;
    TgBlock solid = TG_SOLID, air = TG_AIR, block;
    TgEdit edits[] = {{{1, 2, 3}, TG_SOLID}, {{0, 0, 0}, -7}};
    TgPoint at = {-1, 2}, loaded[2];
    int32_t heights[4];
    TgBool yes;
    size_t count;
    OK(tg_column_create(&column));
    OK(tg_column_set_chunk(column, -1, &solid, 1, NULL, 0));
    OK(tg_column_clone(column, &kept));
    FAILS(VALUE, tg_column_apply(column, edits, 2));
    CHECK(!tg_column_heights(column, LIST(heights)) && count == 1 && heights[0] == -1);
    OK(tg_column_apply(column, edits, 1));
    CHECK(!tg_column_get(column, tg_cell(17, 2, -13), &block) && block == TG_SOLID);

    OK(tg_world_create_streamed(-16, 15, &world));
    CHECK(block_in(world, -15, 2, 35) == TG_NOT_LOADED);
    OK(tg_world_load_column(world, at, column));
    CHECK(block_in(world, -15, 2, 35) == TG_SOLID && !tg_world_is_loaded(world, at, &yes) && yes);
    CHECK(!tg_world_loaded_columns(world, LIST(loaded)) && count == 1 && XY_IS(loaded[0], -1, 2));
    OK(tg_column_copy_from(column, kept));
    OK(tg_column_set_chunk(column, -1, &air, 1, NULL, 0));
    CHECK(!tg_column_heights(column, LIST(heights)) && count == 0);
    OK(tg_column_destroy(kept));

    OK(tg_world_set(world, tg_cell(-1, 5, 32), TG_SOLID));
    OK(tg_world_copy_column(world, at, &kept));
    CHECK(!tg_world_unload_column(world, at, &yes) && yes && !tg_world_is_loaded(world, at, &yes) && !yes);
    CHECK(!tg_column_get(kept, tg_cell(15, 5, 0), &block) && block == TG_SOLID && !tg_column_destroy(kept));
    CHECK(!tg_world_copy_column(world, at, &kept) && kept.id == 0);
    CHECK(!tg_column_destroy(column) && !tg_world_destroy(world));
}

void test_blocks(void) {
    a_kind_reads_back_as_it_was_added();
    an_edit_is_whole_or_not_at_all();
    a_chunk_is_given_in_the_order_y_z_x();
    columns_come_and_go_with_their_edits();
}
