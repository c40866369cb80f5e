/* The direct tests of two shapes, and searches in the game's own structs. */
static float random_below(float limit) {
    static uint32_t seed = 1;
    seed = seed * 1664525u + 1013904223u;
    /* Quarters make exact contacts common. */
    return (float)((seed >> 16) % (uint32_t)(4 * limit)) / 4;
}

static Vec random_point(float limit) {
    float parts[D];
    Vec point;
    for (int axis = 0; axis < D; axis++) parts[axis] = random_below(limit);
    memcpy(&point, parts, sizeof point);
    return point;
}

static Shape random_ball(float limit) {
    Shape ball = BALL(0, 0, random_below(3) - 0.25f);
    ball.data.BALL_DATA.center = random_point(limit);
    return ball;
}

static Shape random_box(void) {
    Shape box = BOX(0, 0, 0, 0);
    box.data.aligned_box.min = random_point(5);
    box.data.aligned_box.max = random_point(5);
    return box;
}

static void direct_calls_agree_with_the_general_one(void) {
    int hits = 0;
    for (int i = 0; i < 400; i++) {
        Shape a = random_ball(5), b = random_ball(5), c = random_box(), d = random_box();
        if (i % 50 == 0) a.data.BALL_DATA.center.x = d.data.aligned_box.max.y = i % 100 ? NAN : INFINITY;
        const Ball *ball = &a.data.BALL_DATA;
        const TYPE(Box) *box = &c.data.aligned_box;
        CHECK(PASTE(BALLS(tg_overlaps_, _), BALL_DATA, )(ball, &b.data.BALL_DATA) == CALL(overlaps)(&a, &b));
        CHECK(BALLS(tg_overlaps_, _box)(ball, box) == CALL(overlaps)(&a, &c));
        CHECK(CALL(overlaps_box_box)(box, &d.data.aligned_box) == CALL(overlaps)(&c, &d));
        CHECK(!BALLS(tg_overlaps_, _box)(ball, NULL) && !CALL(overlaps_box_box)(NULL, box));
        hits += CALL(overlaps)(&a, &c);
    }
    CHECK(hits > 40 && hits < 360);
}

typedef struct { double age; float radius; char name[6]; Vec center; } Monster;

static void strided_searches_agree_with_plain_ones(void) {
    enum { N = 40 };
    Monster *monsters = malloc(N * sizeof *monsters);
    Ball balls[N], alike[N];
    static TgPair plain[N * N], strided[N * N];
    uint32_t plain_hits[N], strided_hits[N];
    size_t count, expected, stride = sizeof *monsters;
    TgLayout own = {offsetof(Monster, center), offsetof(Monster, radius), 0}, same = {own.center_offset, -1, 2};
    for (int i = 0; i < N; i++) {
        balls[i] = random_ball(12).data.BALL_DATA;
        alike[i] = (Ball){balls[i].center, 2};
        monsters[i].center = balls[i].center;
        monsters[i].radius = balls[i].radius;
    }
    TgSearch search;
    Shape area = BALL(0, 0, 9);
    OK(tg_search_create(&search));
    OK(BALLS(tg_search_, s_against)(search, &area, balls, N, plain_hits, N, &expected));
    OK(BALLS(tg_search_strided_, s_against)(search, &area, monsters, N, stride, &own, LIST(strided_hits)));
    CHECK(count > 2 && count == expected && !memcmp(plain_hits, strided_hits, count * sizeof *plain_hits));
    OK(BALLS(tg_search_, _pairs)(search, balls, N, plain, N * N, &expected));
    OK(BALLS(tg_search_strided_, _pairs)(search, monsters, N, stride, &own, LIST(strided)));
    CHECK(count > 2 && count == expected && !memcmp(plain, strided, count * sizeof *plain));
    OK(BALLS(tg_search_, s_between)(search, balls, 9, alike, N, plain, N * N, &expected));
    OK(BALLS(tg_search_strided_, s_between)(search, monsters, 9, stride, &own, monsters, N, stride, &same,
        LIST(strided)));
    CHECK(count > 2 && count == expected && !memcmp(plain, strided, count * sizeof *plain));

    FAILS(CAPACITY, BALLS(tg_search_strided_, _pairs)(search, monsters, N, stride, &own, strided, 1, &count));
    FAILS(VALUE, BALLS(tg_search_strided_, _pairs)(search, monsters, N, own.center_offset, &own, LIST(strided)));
    FAILS(NULL, BALLS(tg_search_strided_, _pairs)(search, NULL, N, stride, &own, LIST(strided)));
    CHECK(!BALLS(tg_search_strided_, _pairs)(search, NULL, 0, stride, &own, LIST(strided)) && count == 0);
    own.radius_offset = (int32_t)stride - 2;
    FAILS(VALUE, BALLS(tg_search_strided_, _pairs)(search, monsters, N, stride, &own, LIST(strided)));
    OK(tg_search_destroy(search));
    free(monsters);
}

static void test_searches(void) {
    direct_calls_agree_with_the_general_one();
    strided_searches_agree_with_plain_ones();
}
