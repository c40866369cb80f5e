/* What blows do, and the defences, judges and walls that change that. */
static void strike(Duel d, TgBlow blow) { OK(COMBAT(strike)(d.combat, NOBODY, d.foe, &blow, V(1, 0), 5)); }

static void a_victim_shakes_in_its_stop_and_is_then_thrown(void) {
    Duel d = duel();
    TgBlow blow = blow_of(4);
    Vec offset, smaller;
    blow.victim_stop.ticks = 6;
    blow.knock_back_away = 3;
    blow.knock_back_up = 2;
    blow.tag = 77;
    CHECK(!COMBAT(shake)(d.combat, d.foe, 1, 0, 1, &offset) && AHEAD(offset) == 0);
    strike(d, blow);
    Event hit = watch(d, 2, TG_EVENT_HIT).last;
    CHECK(hit.cause == TG_CAUSE_STRIKE && hit.number == 5 && hit.tag == 77 && hit.damage == 4 && !hit.attacker.id);
    CHECK(!COMBAT(shake)(d.combat, d.foe, 1, 0, 1, &offset) && NEAR(fabs(AHEAD(offset)), 1) && offset.y == 0);
    Vec velocity = watch(d, 8, TG_EVENT_KNOCKED_BACK).last.velocity;
    CHECK(AHEAD(velocity) == 3 && velocity.y == 2);
    CHECK(!CALL(shake)(1, 0, 6, V(1, 0), 0, &smaller) && AHEAD(smaller) == AHEAD(offset));
    CHECK(!CALL(shake)(1, 0, 6, V(1, 0), 1, &smaller) && fabs(AHEAD(smaller)) < 1 && AHEAD(smaller) != 0);
    CHECK(!CALL(shake)(1, 0, 6, V(0, 0), 0, &offset) && offset.y != 0);
    FAILS(VALUE, CALL(shake)(NAN, 0, 6, V(1, 0), 0, &offset));
    OK(COMBAT(destroy)(d.combat));
}

static void a_guard_leaves_the_chip_damage(void) {
    Duel d = duel();
    TgDefense guard = defense_of(TG_DEFENSE_GUARD), none = tg_default_defense(), read;
    TgBlow blow = blow_of(10);
    blow.guard_damage = 2;
    blow.guard_stun_ticks = 3;
    OK(COMBAT(set_defense)(d.combat, d.foe, &guard));
    CHECK(!COMBAT(defense)(d.combat, d.foe, OUT(read)) && read.kind == TG_DEFENSE_GUARD && read.arc == 180);
    OK(COMBAT(set_defense)(d.combat, d.foe, &read));
    strike(d, blow);
    CHECK(watch(d, 1, TG_EVENT_GUARDED).last.damage == 2 && fighter(d, d.foe).guard_stunned);
    OK(COMBAT(set_defense)(d.combat, d.foe, &none));
    CHECK(!COMBAT(defense)(d.combat, d.foe, OUT(read)) && !memcmp(&read, &none, sizeof none));
    strike(d, blow);
    CHECK(damage_in(d, 1) == 10);
    guard.kind = 9;
    FAILS(VALUE, COMBAT(set_defense)(d.combat, d.foe, &guard));
    CHECK(strstr(tg_last_error(), "TgDefenseKind"));
    OK(COMBAT(destroy)(d.combat));
}

static void a_combo_fades_and_a_juggle_runs_out(void) {
    Duel d = duel();
    TgCombos combos = tg_default_combos();
    TgBlow blow = blow_of(10);
    uint32_t expected[] = {10, 5, 0};
    blow.stun_ticks = 30;
    combos.full_hits = 1;
    combos.damage_step = combos.min_damage = 0.5f;
    combos.juggle_limit = 1;
    CHECK(!COMBAT(set_combos)(d.combat, &combos) && !COMBAT(set_airborne)(d.combat, d.foe, 1));
    for (int i = 0; i < 3; i++) {
        strike(d, blow);
        CHECK(damage_in(d, 1) == expected[i]);
    }
    CHECK(fighter(d, d.foe).combo == 2 && fighter(d, d.foe).stunned);
    OK(COMBAT(destroy)(d.combat));
}

static void a_blast_fades_and_a_shot_keeps_to_its_line(void) {
    Duel d = duel();
    TgBlast blast = tg_default_blast();
    TgBlow blow = blow_of(20);
    blast.radius = 6;
    blast.share_at_edge = 0;
    blast.spared_team = 0;
    OK(COMBAT(blast)(d.combat, d.hero, &blast, &blow, V(0, 2), 1));
    CHECK(damage_in(d, 1) == 10 && fighter(d, d.hero).health == 100);
    CHECK(!COMBAT(hitscan)(d.combat, d.hero, &blow, V(0, 5), V(9, 5), 2) && damage_in(d, 1) == 0);
    CHECK(!COMBAT(hitscan)(d.combat, d.hero, &blow, V(0, 2), V(9, 2), 3) && damage_in(d, 1) == 20);
    OK(COMBAT(destroy)(d.combat));
}

typedef struct { Duel duel; TgOutcome answer; int calls; TYPE(Hit) hit; } Judge;

static TgOutcome judge(void *user, const TYPE(Hit) *hit, const TgBlow *dealt, TgBlow *taken) {
    Judge *self = user;
    self->calls++;
    self->hit = *hit;
    FAILS(BUSY, COMBAT(despawn)(self->duel.combat, hit->victim));
    if (self->answer == TG_OUTCOME_GUARDED) OK(tg_guarded_blow(dealt, OUT(*taken)));
    if (self->answer == TG_OUTCOME_LANDS) taken->damage = 3 * dealt->damage;
    return self->answer;
}

static void the_judge_has_the_last_word_unless_its_answer_is_bad(void) {
    TgOutcome answers[] = {TG_OUTCOME_MISS, TG_OUTCOME_DODGED, TG_OUTCOME_GUARDED, TG_OUTCOME_LANDS, 99};
    uint32_t health[] = {100, 100, 98, 70, 90};
    TgBlow blow = blow_of(10);
    blow.guard_damage = 2;
    for (int i = 0; i < 5; i++) {
        Duel d = duel();
        Judge state = {.duel = d, .answer = answers[i]};
        strike(d, blow);
        OK(COMBAT(begin_tick)(d.combat));
        CHECK(COMBAT(resolve)(d.combat, judge, &state) == (answers[i] == 99 ? TG_ERROR_VALUE : TG_OK));
        CHECK(state.calls == 1 && state.hit.victim.id == d.foe.id && state.hit.number == 5);
        CHECK(state.hit.outcome == TG_OUTCOME_LANDS && fighter(d, d.foe).health == health[i]);
        OK(COMBAT(destroy)(d.combat));
    }
}

static void blocks_stop_a_hit_before_the_judge_sees_it(void) {
    Duel d = duel();
    Judge state = {.duel = d, .answer = TG_OUTCOME_LANDS};
    TgBlow blow = blow_of(10);
    TgWorld world;
    OK(tg_world_create(&world));
    /* A wall 2 ahead, both for a fight along +X and for one along -Z. */
    OK(tg_world_fill(world, tg_cell(2, 0, -3), tg_cell(2, 4, 3), TG_SOLID));
    OK(tg_world_fill(world, tg_cell(-3, 0, -3), tg_cell(2, 4, -3), TG_SOLID));
    for (int above = 0; above <= 1; above++) {
        CHECK(!COMBAT(begin_tick)(d.combat) && !COMBAT(hitscan)(d.combat, d.hero, &blow, V(0, 2), V(9, 2), 0));
        OK(COMBAT(resolve_among)(d.combat, world, tg_cell(0, 9 * above, 0), judge, &state));
        CHECK(state.calls == above && fighter(d, d.foe).health == (above ? 70 : 100));
    }
    CHECK(!tg_world_destroy(world) && !COMBAT(destroy)(d.combat));
}

static void test_blows(void) {
    a_victim_shakes_in_its_stop_and_is_then_thrown();
    a_guard_leaves_the_chip_damage();
    a_combo_fades_and_a_juggle_runs_out();
    a_blast_fades_and_a_shot_keeps_to_its_line();
    the_judge_has_the_last_word_unless_its_answer_is_bad();
    blocks_stop_a_hit_before_the_judge_sees_it();
}
