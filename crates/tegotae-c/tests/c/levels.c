/* Text levels, schematics, and maps of Tiled and LDtk. */
#include "ground.h"

static const char tiled_map[] =
    "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>"
    "<tileset firstgid='1' source='set.tsx'/>"
    "<layer name='floor' width='3' height='2'><data encoding='csv'>0,0,0,1,1,1</data></layer>"
    "<layer name='sky' width='3' height='2'><data encoding='csv'>1,0,0,0,0,0</data></layer>"
    "<objectgroup name='things'><object name='hero' x='2' y='2' width='12' height='14'/>"
    "<object name='gold' class='coin' x='34' y='4' width='8' height='8'/></objectgroup></map>";
static const char tileset[] = "<tileset name='set' tilewidth='16' tileheight='16' tilecount='1' columns='1'/>";

#define LDTK_LEVEL(name, values) \
    "{\"identifier\": \"" name "\", \"pxWid\": 32, \"pxHei\": 16, \"worldX\": -1, \"worldY\": -1," \
    "\"layerInstances\": [{\"__identifier\": \"Main\", \"__cWid\": 2, \"__cHei\": 1, \"intGridCsv\": " values "}]}"
static const char ldtk_project[] =
    "{\"jsonVersion\": \"1.5.3\", \"worldLayout\": \"LinearHorizontal\", \"defs\": {\"layers\": ["
    "{\"identifier\": \"Main\", \"__type\": \"IntGrid\", \"gridSize\": 16, \"intGridValues\": []}]},"
    "\"levels\": [" LDTK_LEVEL("A", "[1, 1]") "," LDTK_LEVEL("B", "[0, 1]") "]}";

static void add_text(TgLoader loader, const char *path, const char *text) {
    OK(tg_loader_add_file(loader, path, (const uint8_t *)text, strlen(text)));
}

static void names_colours_and_markers_are_written(void) {
    TgWorld world = strip_world(), loaded;
    TgBlockKind kind = tg_default_block_kind();
    TgBlock mud;
    TgFormat format;
    TgCell cells[2];
    int32_t color;
    char text[2048];
    uint8_t bytes[2048];
    size_t count;
    kind.path_cost = 30;
    kind.bounce = 0.3;
    CHECK(!tg_world_add_kind(world, &kind, &mud) && !tg_world_set(world, tg_cell(0, -1, 0), mud));
    CHECK(!tg_world_format(world, &format) && format == TG_FORMAT_NONE);
    CHECK(!tg_world_schem_losses(world, LIST(text)) && count > 1);
    CHECK(!tg_world_set_block_name(world, mud, "mud") && !tg_world_set_block_color(world, mud, 0x5a4030));
    FAILS(VALUE, tg_world_set_block_color(world, mud, 0xff5a4030));
    FAILS(VALUE, tg_world_set_block_color(world, 99, 0));
    FAILS(VALUE, tg_world_set_block_name(world, 99, "none"));
    CHECK(!tg_world_add_marker(world, "exit", tg_cell(9, 0, 0)) && !tg_world_to_text(world, LIST(text)));
    OK(tg_world_load_bytes("text", (const uint8_t *)text, count - 1, NULL, &loaded));
    CHECK(!tg_world_block_color(loaded, block_in(loaded, 0, -1, 0), &color) && color == 0x5a4030);
    CHECK(!tg_world_block_name(loaded, block_in(loaded, 0, -1, 0), LIST(text)) && strstr(text, "mud"));
    CHECK(!tg_world_markers(loaded, "exit", LIST(cells)) && count == 1 && CELL_IS(cells[0], 9, 0, 0));
    FAILS(VALUE, tg_world_map_levels(loaded, NULL, 0, &count));
    CHECK(!tg_world_destroy(loaded) && !tg_world_to_schem(world, LIST(bytes)));
    OK(tg_world_load_bytes("schematic", bytes, count, NULL, &loaded));
    CHECK(!tg_world_format(loaded, &format) && format == TG_FORMAT_SPONGE);
    CHECK(!tg_world_destroy(loaded) && !tg_world_destroy(world));
}

static void a_tiled_map_gives_its_chosen_layer_and_its_markers(void) {
    TgLoader loader;
    TgWorld world;
    TgTileMap map;
    TgTile tile;
    TgMapMarker markers[2];
    uint64_t names;
    char name[16];
    size_t count;
    CHECK(!tg_loader_create(NULL, &loader) && !tg_loader_add_layer(loader, "floor"));
    add_text(loader, "maps/one.tmx", tiled_map);
    add_text(loader, "maps/set.tsx", tileset);
    FAILS(IO, tg_loader_load_among(loader, "maps/two.tmx", &world));
    CHECK(!tg_loader_load_among(loader, "maps/one.tmx", &world) && !tg_world_to_tile_map(world, &map));
    CHECK(!tg_tile_map_get(map, tg_point(0, 1), &tile) && tile.shape == TG_TILE_SHAPE_FULL);
    CHECK(!tg_tile_map_get(map, tg_point(0, 0), &tile) && tile.shape == TG_TILE_SHAPE_EMPTY);
    CHECK(!tg_world_map_markers(world, "", markers, sizeof *markers, 2, &count) && XY_IS(markers[0].feet, 8, 16));
    CHECK(!tg_world_map_markers(world, "coin", markers, sizeof *markers, 2, &count) && count == 1);
    CHECK(!tg_world_map_name(world, TG_NAMES_MARKERS, markers[0].index, LIST(name)) && !strcmp(name, "gold"));
    CHECK(!tg_world_map_name_count(world, TG_NAMES_ALL_LAYERS, &names) && names == 3);
    FAILS(VALUE, tg_world_map_name(world, TG_NAMES_LAYERS, 1, LIST(name)));
    CHECK(!tg_tile_map_destroy(map) && !tg_world_destroy(world) && !tg_loader_destroy(loader));
}

static void one_level_of_an_ldtk_project_is_chosen(void) {
    TgLoader loader;
    TgWorld world;
    TgTileBounds levels[2];
    size_t count;
    OK(tg_loader_create(NULL, &loader));
    add_text(loader, "game.ldtk", "an older version of the file");
    add_text(loader, "game.ldtk", ldtk_project);
    OK(tg_loader_load_among(loader, "game.ldtk", &world));
    CHECK(!tg_world_map_levels(world, LIST(levels)) && count == 2 && levels[1].first.x == 2 && levels[1].last.x == 3);
    CHECK(!tg_world_destroy(world) && !tg_loader_set_level(loader, "B"));
    OK(tg_loader_load_among(loader, "game.ldtk", &world));
    CHECK(block_in(world, 0, -1, 0) == TG_AIR && block_in(world, 1, -1, 0) != TG_AIR);
    CHECK(!tg_world_destroy(world) && !tg_loader_set_level(loader, "C"));
    FAILS(DATA, tg_loader_load_among(loader, "game.ldtk", &world));
    ERROR_SAYS("\"A\", \"B\"");
    OK(tg_loader_destroy(loader));
}

void test_levels(void) {
    names_colours_and_markers_are_written();
    a_tiled_map_gives_its_chosen_layer_and_its_markers();
    one_level_of_an_ldtk_project_is_chosen();
}
