/* What the programs in C and in C++ share: the input of rust.rs, the plain loops, and the talk with mod.rs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tegotae.h>
#include <time.h>

enum { MANY = 20000, FEW = 200, CROWD = 1000, SHOTS = 10000, TARGETS = 50, BODIES = 500 };

typedef struct {
    TgVec2 velocity, position;
    float radius;
    uint32_t rest[3];
} Bullet;

static const TgCircle ship = {{500, 500}, 60};
static Bullet own[MANY], flying[SHOTS];
static TgCircle circles[MANY], crowd[CROWD], plain_targets[TARGETS];
static TgShot2 shots[SHOTS];
static TgTarget2 targets[TARGETS];
static uint32_t indices[MANY];
static TgPair pairs[MANY];

static float next_number(void) {
    static uint32_t seed = 1;
    seed = seed * 1664525u + 1013904223u;
    return (float)((seed >> 8) % 8000) / 8;
}

static void make_input(void) {
    for (int i = 0; i < MANY; i++) {
        own[i].position.x = next_number();
        own[i].position.y = next_number();
        own[i].velocity.x = (next_number() - 500) / 16;
        own[i].velocity.y = (next_number() - 500) / 16;
        own[i].radius = circles[i].radius = 2;
        circles[i].center = own[i].position;
    }
    for (int i = 0; i < CROWD; i++) {
        crowd[i].center = own[i].position;
        crowd[i].radius = 8;
    }
    for (int i = 0; i < SHOTS; i++) {
        flying[i] = own[i];
        shots[i].kind.id = 1;
        shots[i].position = own[i].position;
        shots[i].velocity = own[i].velocity;
    }
    for (int i = 0; i < TARGETS; i++) {
        plain_targets[i].center = own[SHOTS + i].position;
        plain_targets[i].radius = 8;
        targets[i].id = (uint64_t)i + 1;
        targets[i].team = 1;
        targets[i].shape = tg_circle(plain_targets[i].center, 8);
    }
}

static TgProjectileKind shot_kind(void) {
    TgProjectileKind kind = tg_default_projectile_kind();
    kind.radius = 2;
    kind.lifetime_ticks = 1 << 20;
    kind.pierce = UINT32_MAX;
    return kind;
}

static void lay_tiles(TgTileMap map) {
    const TgTile solid = tg_tile(TG_TILE_SHAPE_FULL);
    for (int column = 0; column < 64; column++) {
        tg_tile_map_set(map, tg_point(column, 7), &solid);
        if (column % 9 == 0) tg_tile_map_set(map, tg_point(column, 6), &solid);
    }
}

static TgVec2 start_of(int body) { return tg_vec2(100 + own[body].position.x / 2, 64); }

static TgControls2 controls_of(size_t ticks, size_t body) {
    const size_t phase = (ticks + body) % 120;
    const TgControls2 controls = {{phase < 60 ? 1.0f : -1.0f, 0}, phase % 40 < 10 ? TG_BUTTONS_JUMP : 0u};
    return controls;
}

static inline int meets(TgVec2 center, float radius, TgCircle other) {
    const float x = center.x - other.center.x, y = center.y - other.center.y, reach = radius + other.radius;
    return x * x + y * y < reach * reach;
}

static size_t plain_among(size_t length) {
    size_t count = 0;
    for (uint32_t i = 0; i < length; i++) {
        if (meets(circles[i].center, circles[i].radius, ship)) indices[count++] = i;
    }
    return count;
}

static size_t plain_against(void) { return plain_among(MANY); }

static size_t plain_against_few(void) { return plain_among(FEW); }

static size_t plain_own_structs(void) {
    size_t count = 0;
    for (uint32_t i = 0; i < MANY; i++) {
        if (meets(own[i].position, own[i].radius, ship)) indices[count++] = i;
    }
    return count;
}

static size_t plain_pairs(void) {
    size_t count = 0;
    for (uint32_t a = 0; a < CROWD; a++) {
        for (uint32_t b = a + 1; b < CROWD; b++) {
            if (!meets(crowd[a].center, crowd[a].radius, crowd[b])) continue;
            pairs[count].a = a;
            pairs[count++].b = b;
        }
    }
    return count;
}

static size_t plain_bullets(void) {
    size_t count = 0;
    for (int i = 0; i < SHOTS; i++) {
        flying[i].position.x += flying[i].velocity.x / 60;
        flying[i].position.y += flying[i].velocity.y / 60;
        for (int target = 0; target < TARGETS; target++) {
            count += (size_t)meets(flying[i].position, flying[i].radius, plain_targets[target]);
        }
    }
    return count;
}

typedef struct {
    const char *name;
    size_t (*ours)(void), (*plain)(void);
} Job;

static long long nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static int serve(const Job *jobs, size_t count) {
    char name[32], way[8];
    int repeats;
    while (scanf("%31s %7s %d", name, way, &repeats) == 3) {
        size_t nth = 0, checksum = 0;
        while (strcmp(jobs[nth].name, name) != 0) {
            if (++nth == count) return 1;
        }
        size_t (*volatile once)(void) = strcmp(way, "ours") == 0 ? jobs[nth].ours : jobs[nth].plain;
        const long long start = nanoseconds();
        for (int i = 0; i < repeats; i++) checksum += once();
        printf("%lld %zu\n", nanoseconds() - start, checksum);
        fflush(stdout);
    }
    return 0;
}
