/* A pool at 20 ticks a second, and a shot from `V(0, 2)` that flies ahead by 1 in a tick. */
typedef TYPE(Projectile) Projectile;
typedef struct { TYPE(Projectiles) pool; TYPE(Shot) shot; } Range;

static Range range_of(TgProjectileKind kind) {
    Range r = {.shot = {.position = PLACE(0, 2), .velocity = PLACE(20, 0)}};
    TgBlow blow = blow_of(7);
    OK(POOL(create)(20, &r.pool));
    OK(POOL(add_kind)(r.pool, &kind, &blow, &r.shot.kind));
    return r;
}

static Range range(void) { return range_of(tg_default_projectile_kind()); }

static uint64_t fire(Range r) {
    uint64_t number;
    OK(POOL(fire)(r.pool, &r.shot, &number));
    return number;
}

static void fly(Range r, int ticks) {
    while (ticks--) OK(POOL(tick)(r.pool, 1, NULL, 0, NULL));
}

static Projectile projectile(Range r, uint64_t number) {
    Projectile found;
    OK(POOL(get)(r.pool, number, &found));
    return found;
}

static TYPE(ProjectileEvent) last_event(Range r) {
    TYPE(ProjectileEvent) events[8] = {{0}};
    size_t count;
    OK(POOL(events)(r.pool, ROWS(events)));
    return events[count ? count - 1 : 0];
}

static uint64_t pool_hash(Range r) {
    uint64_t hash;
    OK(POOL(hash)(r.pool, &hash));
    return hash;
}
