/* Firing, changing, removing and drawing projectiles. */
static void one_bad_shot_fires_none(void) {
    Range r = range();
    TYPE(Shot) shots[] = {r.shot, r.shot, r.shot};
    Projectile all[3];
    uint64_t first, before = pool_hash(r);
    size_t count;
    shots[2].kind.id = 9;
    FAILS(HANDLE, POOL(fire_all)(r.pool, shots, 3, &first));
    shots[2] = r.shot;
    shots[2].position.y = NAN;
    FAILS(VALUE, POOL(fire_all)(r.pool, shots, 3, &first));
    CHECK(pool_hash(r) == before);
    shots[1].tag = 42;
    CHECK(!POOL(fire_all)(r.pool, shots, 2, &first) && projectile(r, first + 1).tag == 42);
    CHECK(!POOL(list)(r.pool, LIST(all)) && count == 2 && all[0].number == first && all[0].ticks_left == 180);
    FAILS(CAPACITY, POOL(list)(r.pool, all, 1, &count));
    OK(POOL(destroy)(r.pool));
}

static void volleys_spread_and_aimed_shots_lead(void) {
    Range r = range();
    TgVolley ring = tg_default_volley();
    uint64_t first;
    ring.count = 4;
    OK(POOL(fire_volley)(r.pool, &r.shot, &ring, &first));
    GIVES(uint64_t, 4, POOL(count), r.pool);
    CHECK(NEAR(AHEAD(projectile(r, first).velocity), 20) && NEAR(AHEAD(projectile(r, first + 2).velocity), -20));
    OK(POOL(fire_aimed)(r.pool, &r.shot, PLACE(8, 2), PLACE(0, 6), 10, NULL, &first));
    fly(r, 20);
    CHECK(NEAR(AHEAD(projectile(r, first).position), 8) && NEAR(projectile(r, first).position.y, 8));
    OK(POOL(destroy)(r.pool));
}

static void a_change_writes_only_its_fields_and_a_bad_one_nothing(void) {
    Range r = range();
    Projectile both[2];
    for (int i = 0; i < 2; i++) both[i] = projectile(r, fire(r));
    both[0].tag = both[1].tag = 8;
    both[0].velocity = PLACE(-10, 0);
    both[1].velocity.y = NAN;
    uint64_t before = pool_hash(r);
    FAILS(VALUE, POOL(change_all)(r.pool, both, 2, TG_CHANGES_VELOCITY | TG_CHANGES_TAG, NULL));
    FAILS(VALUE, POOL(change)(r.pool, both + 1, TG_CHANGES_VELOCITY | TG_CHANGES_TAG, NULL));
    FAILS(VALUE, POOL(change)(r.pool, both, 1u << 20, NULL));
    CHECK(pool_hash(r) == before);
    GIVES(TgBool, 1, POOL(change), r.pool, both, TG_CHANGES_VELOCITY);
    CHECK(NEAR(AHEAD(projectile(r, both[0].number).velocity), -10) && projectile(r, both[0].number).tag == 0);
    GIVES(TgBool, 1, POOL(remove), r.pool, both[0].number);
    GIVES(TgBool, 0, POOL(remove), r.pool, both[0].number);
    GIVES(uint64_t, 1, POOL(change_all), r.pool, both, 2, TG_CHANGES_TAG);
    CHECK(projectile(r, both[1].number).tag == 8 && !projectile(r, both[0].number).kind.id);
    OK(POOL(destroy)(r.pool));
}

static void a_bomb_clears_its_area_but_for_one_team(void) {
    Range r = range();
    Shape area = BALL(0, 0, 1);
    Projectile found[3];
    size_t count;
    fire(r);
    fly(r, 5);
    uint64_t spared = fire(r);
    r.shot.team = 1;
    fire(r);
    CHECK(!POOL(within)(r.pool, &area, PLACE(0, 2), LIST(found)) && count == 2 && found[0].number == spared);
    GIVES(uint64_t, 1, POOL(clear), r.pool, &area, PLACE(0, 2), 0);
    fly(r, 1);
    CHECK(last_event(r).end == TG_END_CLEARED && last_event(r).projectile.team == 1);
    GIVES(uint64_t, 1, POOL(clear), r.pool, &area, PLACE(1, 2), -1);
    OK(POOL(destroy)(r.pool));
}

static void a_replaced_kind_has_its_new_blow_and_size(void) {
    Range r = range();
    TgProjectileKind kind = tg_default_projectile_kind();
    TgBlow blow = blow_of(50), read;
    CHECK(!POOL(blow)(r.pool, r.shot.kind, OUT(read)) && read.damage == 7);
    kind.radius = -1;
    FAILS(VALUE, POOL(replace_kind)(r.pool, r.shot.kind, &kind, &blow));
    kind.radius = 2;
    CHECK(!POOL(replace_kind)(r.pool, r.shot.kind, &kind, &blow) && projectile(r, fire(r)).radius == 2);
    CHECK(!POOL(blow)(r.pool, r.shot.kind, OUT(read)) && read.damage == 50);
    OK(POOL(destroy)(r.pool));
}

static void balls_and_lasers_are_drawn_from_the_camera(void) {
    Range r = range();
    TgProjectileKind beam = tg_default_projectile_kind();
    TgBlow blow = blow_of(1);
    TYPE(DrawList) drawn;
    TYPE(Laser) lasers[2];
    Vec points[4];
    float radii[2];
    TgProjectileKindId kinds[2];
    size_t count;
    r.shot.radius = 0.5f;
    fire(r);
    beam.beam_length = 30;
    OK(POOL(add_kind)(r.pool, &beam, &blow, &r.shot.kind));
    uint64_t laser = fire(r);
    fly(r, 3);
    CHECK(!DRAWN(create)(&drawn) && !POOL(draw)(r.pool, -0.5f, PLACE(1, 0), drawn));
    CHECK(!DRAWN(positions)(drawn, LIST(points)) && count == 1 && NEAR(AHEAD(points[0]), 1.5) && points[0].y == 2);
    CHECK(!DRAWN(motions)(drawn, LIST(points)) && count == 1 && NEAR(AHEAD(points[0]), 1));
    CHECK(!DRAWN(radii)(drawn, LIST(radii)) && count == 1 && radii[0] == 0.5f);
    CHECK(!DRAWN(kinds)(drawn, LIST(kinds)) && count == 1 && kinds[0].id == 1);
    CHECK(!DRAWN(lasers)(drawn, LIST(lasers)) && count == 1 && lasers[0].number == laser && lasers[0].points == 2);
    CHECK(!DRAWN(laser_points)(drawn, LIST(points)) && count == 2 && lasers[0].first_point == 0);
    CHECK(NEAR(AHEAD(points[0]), -1) && NEAR(AHEAD(points[1]), 29));
    CHECK(!DRAWN(destroy)(drawn) && !POOL(destroy)(r.pool));
}

static void a_pool_replays_alike_from_a_copy_or_from_bytes(void) {
    Range r = range(), saved = r;
    uint8_t bytes[4096];
    size_t count;
    fire(r);
    CHECK(!POOL(clone)(r.pool, &saved.pool) && !POOL(to_bytes)(r.pool, LIST(bytes)));
    fly(r, 3);
    uint64_t end = pool_hash(r);
    CHECK(!POOL(copy_from)(r.pool, saved.pool) && pool_hash(r) == pool_hash(saved) && pool_hash(r) != end);
    fly(r, 3);
    FAILS(DATA, POOL(restore_bytes)(r.pool, bytes, count - 1));
    CHECK(pool_hash(r) == end);
    CHECK(!POOL(restore_bytes)(r.pool, bytes, count) && pool_hash(r) == pool_hash(saved));
    CHECK(!POOL(destroy)(r.pool) && !POOL(destroy)(saved.pool));
}

static void test_shots(void) {
    one_bad_shot_fires_none();
    volleys_spread_and_aimed_shots_lead();
    a_change_writes_only_its_fields_and_a_bad_one_nothing();
    a_bomb_clears_its_area_but_for_one_team();
    a_replaced_kind_has_its_new_blow_and_size();
    balls_and_lasers_are_drawn_from_the_camera();
    a_pool_replays_alike_from_a_copy_or_from_bytes();
}
