/* The jobs of rust.rs through tegotae.h, and the direct calls. */
#include "jobs.h"

#define TRY(call) ((call) == TG_OK ? (void)0 : (fputs(tg_last_error(), stderr), exit(1)))

static TgSearch search;
static TgShape2 ship_shape;
static TgProjectiles2 pool;
static TgDrawList2 drawn;
static TgTileMap map;
/* Each way moves bodies of its own. */
static TgBody2 bodies[2][BODIES];
static size_t count;

static size_t against(void) {
    TRY(tg_search_circles_against(search, &ship_shape, circles, MANY, indices, MANY, &count));
    return count;
}

static size_t against_few(void) {
    TRY(tg_search_circles_against(search, &ship_shape, circles, FEW, indices, MANY, &count));
    return count;
}

static size_t own_structs(void) {
    const TgLayout layout = {offsetof(Bullet, position), offsetof(Bullet, radius), 0};
    TRY(tg_search_strided_circles_against(search, &ship_shape, own, MANY, sizeof *own, &layout, indices, MANY, &count));
    return count;
}

static size_t all_pairs(void) {
    TRY(tg_search_circle_pairs(search, crowd, CROWD, pairs, MANY, &count));
    return count;
}

static size_t bullets(void) {
    static TgVec2 positions[SHOTS];
    static TgProjectileEvent2 events[SHOTS];
    size_t happened;
    TRY(tg_projectiles2_tick(pool, 1, targets, TARGETS, NULL));
    TRY(tg_projectiles2_draw(pool, 0, tg_vec2(0, 0), drawn));
    TRY(tg_draw_list2_positions(drawn, positions, SHOTS, &count));
    TRY(tg_projectiles2_events(pool, events, sizeof *events, SHOTS, &happened));
    return count + happened;
}

static size_t all_bodies(void) {
    static size_t ticks;
    static TgControls2 controls[BODIES];
    static TgBodyState2 states[BODIES];
    size_t standing = 0;
    ticks++;
    for (size_t i = 0; i < BODIES; i++) controls[i] = controls_of(ticks, i);
    TRY(tg_tile_map_tick_bodies(map, bodies[0], BODIES, controls, BODIES, 1.0 / 60, NULL, sizeof(TgReport2), 0));
    TRY(tg_body2_states(bodies[0], BODIES, states, sizeof *states, BODIES, &count));
    for (size_t i = 0; i < BODIES; i++) standing += states[i].feet.y > 0 && states[i].on_ground;
    return standing;
}

static size_t each_body(void) {
    static size_t ticks;
    size_t standing = 0;
    ticks++;
    for (size_t i = 0; i < BODIES; i++) {
        TgBodyState2 state;
        TRY(tg_body2_tick(bodies[1][i], map, controls_of(ticks, i), 1.0 / 60, NULL, 0));
        TRY(tg_body2_state(bodies[1][i], &state, sizeof state));
        standing += state.feet.y > 0 && state.on_ground;
    }
    return standing;
}

/* Each direct call is timed on 1,000 pairs of neighbours in these lists, of which a fifth to a half overlap. */
static TgShape2 any_circle[1001], any_box2[1001], any_rect[1001];
static TgShape3 any_sphere[1001], any_box3[1001];

static void make_shapes(void) {
    for (int i = 0; i <= 1000; i++) {
        const float x = own[i].position.x, y = own[i].position.y, z = own[i + 1001].position.x;
        const TgRect rect = {(int32_t)x - 190, (int32_t)y - 190, (int32_t)x + 190, (int32_t)y + 190};
        any_circle[i] = tg_circle(tg_vec2(x, y), 210);
        any_box2[i] = tg_box2(tg_vec2(x - 190, y - 190), tg_vec2(x + 190, y + 190));
        any_rect[i] = tg_rect_shape(rect);
        any_sphere[i] = tg_sphere(tg_vec3(x, y, z), 270);
        any_box3[i] = tg_box3(tg_vec3(x - 220, y - 220, z - 220), tg_vec3(x + 220, y + 220, z + 220));
    }
}

#define DIRECT(pair, general, as, a, bs, b)                                                                  \
    static size_t direct_##pair(void) {                                                                      \
        size_t hits = 0;                                                                                     \
        for (int i = 0; i < 1000; i++) hits += (size_t)tg_overlaps_##pair(&as[i].data.a, &bs[i + 1].data.b); \
        return hits;                                                                                         \
    }                                                                                                        \
    static size_t general_##pair(void) {                                                                     \
        size_t hits = 0;                                                                                     \
        for (int i = 0; i < 1000; i++) hits += (size_t)general(&as[i], &bs[i + 1]);                          \
        return hits;                                                                                         \
    }
DIRECT(circle_circle, tg_overlaps2, any_circle, circle, any_circle, circle)
DIRECT(circle_box, tg_overlaps2, any_circle, circle, any_box2, aligned_box)
DIRECT(box_box2, tg_overlaps2, any_box2, aligned_box, any_box2, aligned_box)
DIRECT(rect_rect, tg_overlaps2, any_rect, rect, any_rect, rect)
DIRECT(circle_rect, tg_overlaps2, any_circle, circle, any_rect, rect)
DIRECT(sphere_sphere, tg_overlaps3, any_sphere, sphere, any_sphere, sphere)
DIRECT(sphere_box, tg_overlaps3, any_sphere, sphere, any_box3, aligned_box)
DIRECT(box_box3, tg_overlaps3, any_box3, aligned_box, any_box3, aligned_box)
#define PAIR(pair) {#pair, direct_##pair, general_##pair}

int main(void) {
    const Job jobs[] = {
        {"against", against, plain_against}, {"against-200", against_few, plain_against_few},
        {"own-structs", own_structs, plain_own_structs}, {"pairs", all_pairs, plain_pairs},
        {"bullets", bullets, plain_bullets}, {"bodies", all_bodies, each_body},
        PAIR(circle_circle), PAIR(circle_box), PAIR(box_box2), PAIR(rect_rect), PAIR(circle_rect),
        PAIR(sphere_sphere), PAIR(sphere_box), PAIR(box_box3),
    };
    const TgProjectileKind kind = shot_kind();
    const TgBlow blow = tg_default_blow();
    TgProjectileKindId id;
    TgProfile2 profile;
    make_input();
    make_shapes();
    ship_shape = tg_circle(ship.center, ship.radius);
    TRY(tg_search_create(&search));
    TRY(tg_projectiles2_create(60, &pool));
    TRY(tg_projectiles2_add_kind(pool, &kind, &blow, &id));
    TRY(tg_projectiles2_fire_all(pool, shots, SHOTS, NULL));
    TRY(tg_draw_list2_create(&drawn));
    TRY(tg_tile_map_create((TgTileGrid){.tile_size = {16, 16}}, 64, 8, &map));
    lay_tiles(map);
    TRY(tg_tile_map_profile(map, tg_vec2(10, 14), &profile, sizeof profile));
    for (int way = 0; way < 2; way++) {
        for (int i = 0; i < BODIES; i++) TRY(tg_body2_create(&profile, start_of(i), &bodies[way][i]));
    }
    return serve(jobs, sizeof jobs / sizeof *jobs);
}
