/* The tests of `either/` in 2D, and those of what only a fight in 2D has. */
#include "check.h"

#define D 2
#define V(ahead, up) tg_vec2(ahead, up)
#define PLACE V
#define AHEAD(vector) ((vector).x)
#define BALL(ahead, up, radius) tg_circle(V(ahead, up), radius)
#define BOX(back, bottom, front, top) tg_box2(V(back, bottom), V(front, top))
#define FACING_BACK(ahead) ((TgPose2){V(ahead, 0), 0, 1})
#define BALL_DATA circle
#define BALLS(before, after) before##circle##after
#define BALL_TEXT "shape = 'circle', center = [2, 2], radius = 2"
typedef TgCircle Ball;
typedef TgVec2 Place;

#include "either/all.h"

static void with_y_down_knock_backs_and_gravity_turn_over(void) {
    TgProjectileKind stone = tg_default_projectile_kind();
    TgBlow blow = blow_of(1);
    stone.gravity = 40;
    blow.knock_back_up = 2;
    Duel d = duel();
    Range r = range_of(stone);
    CHECK(!tg_combat2_set_y_down(d.combat, 1) && !tg_projectiles2_set_y_down(r.pool, 1));
    strike(d, blow);
    CHECK(watch(d, 3, TG_EVENT_KNOCKED_BACK).last.velocity.y == -2);
    uint64_t number = fire(r);
    fly(r, 10);
    CHECK(NEAR(projectile(r, number).position.y, 7));
    CHECK(!tg_combat2_destroy(d.combat) && !tg_projectiles2_destroy(r.pool));
}

static void pushboxes_give_way_alike(void) {
    Duel d = duel();
    TgBox2 box = {{-3, 0}, {3, 4}};
    CHECK(!tg_combat2_set_pushbox(d.combat, d.hero, &box) && !tg_combat2_set_pushbox(d.combat, d.foe, &box));
    OK(tg_combat2_push_apart(d.combat, -50, 50));
    CHECK(NEAR(fighter(d, d.hero).pose.position.x, -1) && NEAR(fighter(d, d.foe).pose.position.x, 5));
    CHECK(!tg_combat2_clear_pushbox(d.combat, d.foe) && !tg_combat2_push_apart(d.combat, 0, 50));
    CHECK(NEAR(fighter(d, d.hero).pose.position.x, 3) && NEAR(fighter(d, d.foe).pose.position.x, 5));
    OK(tg_combat2_destroy(d.combat));
}

static void a_shot_ends_at_a_tile(void) {
    Range r = range();
    TgWalls2 walls = {.mask = 0};
    TgTile full = tg_tile(TG_TILE_SHAPE_FULL);
    OK(tg_tile_map_create((TgTileGrid){.tile_size = {4, 4}}, 4, 4, &walls.terrain));
    OK(tg_tile_map_set(walls.terrain, tg_point(2, 0), &full));
    fire(r);
    OK(tg_projectiles2_tick(r.pool, 12, NULL, 0, &walls));
    CHECK(last_event(r).end == TG_END_WALL && last_event(r).has_cell && last_event(r).cell.x == 2);
    CHECK(!tg_tile_map_destroy(walls.terrain) && !tg_projectiles2_destroy(r.pool));
}

static void a_profile_needs_the_grid(void) {
    const char *text = "profiles.hero = { width = 10, height = 20 }";
    TgDefinitions2 definitions;
    TgReader reader;
    TgProfile2 profile;
    OK(tg_reader_create(&reader));
    FAILS(DATA, tg_definitions2_read(text, TG_DATA_FORMAT_TOML, reader, &definitions));
    OK(tg_reader_set_grid(reader, (TgTileGrid){.tile_size = {16, 16}}));
    definitions = toml(text, reader);
    OK(tg_definitions2_profile(definitions, "hero", OUT(profile)));
    CHECK(NEAR(profile.body_size.y, 20) && profile.grid.tile_size.x == 16 && profile.size == sizeof profile);
    CHECK(!tg_definitions2_destroy(definitions) && !tg_reader_destroy(reader));
}

void test_in_2d(void) {
    test_either();
    with_y_down_knock_backs_and_gravity_turn_over();
    pushboxes_give_way_alike();
    a_shot_ends_at_a_tile();
    a_profile_needs_the_grid();
}
