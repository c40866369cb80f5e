/* Projectiles among targets, walls and the actors of a fight. */
static void a_shot_ends_at_a_target_of_another_team(void) {
    Range r = range();
    TYPE(Target) targets[] = {{.id = 1, .shape = BALL(2, 2, 1)}, {.id = 2, .shape = BALL(6, 2, 1), .team = 1}};
    uint64_t number = fire(r);
    OK(POOL(tick)(r.pool, 9, targets, 2, NULL));
    TYPE(ProjectileEvent) end = last_event(r);
    CHECK(end.kind == TG_PROJECTILE_EVENT_ENDED && end.end == TG_END_HIT && end.other == 2);
    CHECK(end.projectile.number == number && NEAR(AHEAD(end.point), 5) && NEAR(AHEAD(end.normal), -1));
    fire(r);
    uint64_t before = pool_hash(r);
    targets[1].shape.kind = 99;
    FAILS(VALUE, POOL(tick)(r.pool, 1, targets, 2, NULL));
    CHECK(pool_hash(r) == before);
    OK(POOL(destroy)(r.pool));
}

static void bounds_end_what_leaves_them(void) {
    Range r = range();
    Place low = PLACE(-2, -9), high = PLACE(2, 9);
    /* In 3D the box needs a width too. */
    low.x -= 1;
    high.x += 1;
    OK(POOL(set_bounds)(r.pool, high, low));
    fire(r);
    CHECK(!POOL(tick)(r.pool, 9, NULL, 0, NULL) && last_event(r).end == TG_END_OUT_OF_BOUNDS);
    OK(POOL(clear_bounds)(r.pool));
    uint64_t number = fire(r);
    fly(r, 9);
    CHECK(NEAR(AHEAD(projectile(r, number).position), 9));
    OK(POOL(destroy)(r.pool));
}

static void shapes_are_walls_on_the_layers_of_the_mask(void) {
    Range r = range();
    Shape near = BOX(2, 0, 3, 4), far = BOX(5, 0, 6, 4);
    TYPE(Walls) walls = {.mask = 2};
    TYPE(Entry) entry;
    OK(SET(create)(&walls.shapes));
    CHECK(!SET(insert)(walls.shapes, &near, 1, 0, &entry) && !SET(insert)(walls.shapes, &far, 2, 0, &entry));
    fire(r);
    OK(POOL(tick)(r.pool, 9, NULL, 0, &walls));
    CHECK(last_event(r).end == TG_END_WALL && NEAR(AHEAD(last_event(r).point), 5) && !last_event(r).has_cell);
    OK(SET(destroy)(walls.shapes));
    FAILS(HANDLE, POOL(tick)(r.pool, 1, NULL, 0, &walls));
    OK(POOL(destroy)(r.pool));
}

/* A wall across the way, so far ahead as the float at `user` says. */
static TgBool own_wall(void *user, const Ball *ball, const Vec *motion, TYPE(Impact) *impact) {
    float gap = *(float *)user - AHEAD(ball->center);
    if (gap < 0 || gap >= AHEAD(*motion)) return 0;
    impact->time = gap / AHEAD(*motion);
    impact->normal = V(-1, 0);
    return 1;
}

static void a_cast_of_the_game_is_a_wall(void) {
    Range r = range();
    Duel d = duel();
    float wall = 1.5f;
    fire(r);
    OK(POOL(tick_casting)(r.pool, 5, NULL, 0, own_wall, &wall));
    CHECK(last_event(r).end == TG_END_WALL && NEAR(AHEAD(last_event(r).point), 1.5));
    FAILS(NULL, POOL(tick_casting)(r.pool, 1, NULL, 0, NULL, NULL));
    fire(r);
    for (int tick = 0; tick < 5; tick++) {
        OK(COMBAT(begin_tick)(d.combat));
        OK(POOL(tick_in_casting)(r.pool, d.combat, own_wall, &wall, NULL, NULL));
        OK(COMBAT(resolve)(d.combat, NULL, NULL));
    }
    GIVES(uint64_t, 0, POOL(count), r.pool);
    CHECK(fighter(d, d.foe).health == 100);
    CHECK(!POOL(destroy)(r.pool) && !COMBAT(destroy)(d.combat));
}

/* Fires a shot through a duel, and gives how many events of a kind the pool had. */
static int fire_in(Range r, Judge *state, TgProjectileEventKind kind) {
    int seen = 0;
    fire(r);
    for (int tick = 0; tick < 7; tick++) {
        OK(COMBAT(begin_tick)(state->duel.combat));
        OK(POOL(tick_in)(r.pool, state->duel.combat, NULL, judge, state));
        OK(COMBAT(resolve)(state->duel.combat, judge, state));
        seen += last_event(r).kind == kind;
    }
    return seen;
}

static void a_shot_in_a_fight_lands_misses_or_grazes(void) {
    Range r = range();
    Duel d = duel();
    Judge state = {.duel = d, .answer = TG_OUTCOME_LANDS};
    r.shot.owner = d.hero;
    CHECK(fire_in(r, &state, TG_PROJECTILE_EVENT_ENDED) == 1 && fighter(d, d.foe).health == 79);
    CHECK(state.hit.cause == TG_CAUSE_PROJECTILE && state.hit.attacker.id == d.hero.id);
    state.answer = TG_OUTCOME_MISS;
    CHECK(fire_in(r, &state, TG_PROJECTILE_EVENT_ENDED) == 0 && fighter(d, d.foe).health == 79);
    r.shot.position.y = 4.5f;
    CHECK(fire_in(r, &state, TG_PROJECTILE_EVENT_GRAZED) == 0);
    CHECK(!COMBAT(set_graze)(d.combat, d.body, 1) && fire_in(r, &state, TG_PROJECTILE_EVENT_GRAZED) == 1);
    CHECK(!POOL(destroy)(r.pool) && !COMBAT(destroy)(d.combat));
}

static void test_flight(void) {
    a_shot_ends_at_a_target_of_another_team();
    bounds_end_what_leaves_them();
    shapes_are_walls_on_the_layers_of_the_mask();
    a_cast_of_the_game_is_a_wall();
    a_shot_in_a_fight_lands_misses_or_grazes();
}
