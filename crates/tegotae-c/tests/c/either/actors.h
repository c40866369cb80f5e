/* The actors of a fight: their places, hurtboxes, clocks and rollback. */
static void a_bad_pose_or_actor_places_nobody(void) {
    Duel d = duel();
    TgActor actors[] = {d.hero, d.foe};
    TYPE(Pose) poses[] = {AT(1), AT(NAN)};
    TYPE(Fighter) all[2];
    size_t count;
    uint64_t before = combat_hash(d);
    FAILS(VALUE, COMBAT(place_all)(d.combat, actors, 2, poses, 2));
    CHECK(strstr(tg_last_error(), "poses"));
    FAILS(VALUE, COMBAT(place_all)(d.combat, actors, 2, poses, 1));
    FAILS(VALUE, COMBAT(spawn)(d.combat, d.body, 256, 1, AT(0), actors));
    CHECK(combat_hash(d) == before);
    poses[1] = AT(9);
    OK(COMBAT(place_all)(d.combat, actors, 2, poses, 2));
    CHECK(!COMBAT(fighters)(d.combat, ROWS(all)) && count == 2 && all[1].actor.id == d.foe.id && all[1].team == 1);
    CHECK(AHEAD(all[0].pose.position) == 1 && AHEAD(all[1].pose.position) == 9 && all[0].free);
    FAILS(CAPACITY, COMBAT(fighters)(d.combat, all, sizeof *all, 1, &count));
    OK(COMBAT(despawn)(d.combat, d.foe));
    poses[0] = AT(2);
    FAILS(HANDLE, COMBAT(place_all)(d.combat, actors, 2, poses, 2));
    FAILS(HANDLE, COMBAT(despawn)(d.combat, d.foe));
    CHECK(AHEAD(fighter(d, d.hero).pose.position) == 1);
    OK(COMBAT(destroy)(d.combat));
}

static void a_move_is_swept_and_a_teleport_is_not(void) {
    Duel d = duel();
    TYPE(PlacedShape) shapes[2];
    size_t count;
    OK(COMBAT(teleport)(d.combat, d.foe, AT(20)));
    start(d, d.hero, jab());
    CHECK(damage_in(d, 2) == 0);
    CHECK(!COMBAT(hitboxes)(d.combat, d.hero, ROWS(shapes)) && count == 1 && !shapes[0].part.id);
    CHECK(shapes[0].shape.data.aligned_box.max.y == 3);
    CHECK(!COMBAT(teleport)(d.combat, d.foe, AT(-20)) && damage_in(d, 1) == 0);
    CHECK(!COMBAT(place)(d.combat, d.foe, AT(20)) && damage_in(d, 1) == 10);
    OK(COMBAT(destroy)(d.combat));
}

static void a_hit_names_its_part(void) {
    Duel d = duel();
    TYPE(Parts) parts, headless;
    TYPE(PlacedShape) shapes[2];
    Shape head = BALL(0, 3, 1), legs = BOX(-1, 0, 1, 1);
    TgHurtboxId hurtbox;
    TgPartId part, none;
    char name[8];
    size_t count;
    CHECK(!PARTS(create)(&parts) && !PARTS(add)(parts, "legs", &legs, 1) && !PARTS(clone)(parts, &headless));
    FAILS(VALUE, PARTS(add)(parts, "head", &head, -1));
    CHECK(!PARTS(add)(parts, "head", &head, 2) && !COMBAT(add_hurtbox_parts)(d.combat, parts, &hurtbox));
    OK(COMBAT(set_hurtbox)(d.combat, d.foe, hurtbox));
    CHECK(!COMBAT(part)(d.combat, "head", &part) && !COMBAT(part)(d.combat, "tail", &none) && !none.id);
    CHECK(!COMBAT(part_name)(d.combat, part, LIST(name)) && count == 5 && !strcmp(name, "head"));
    FAILS(CAPACITY, COMBAT(part_name)(d.combat, part, name, 3, &count));
    CHECK(count == 5 && !strcmp(name, "he"));
    CHECK(!COMBAT(hurtbox_parts)(d.combat, d.foe, ROWS(shapes)) && count == 2 && shapes[1].part.id == part.id);
    CHECK(AHEAD(shapes[1].pose.position) == 4 && shapes[1].shape.data.BALL_DATA.center.y == 3);
    start(d, d.hero, jab());
    Event hit = watch(d, 10, TG_EVENT_HIT).last;
    CHECK(hit.part.id == part.id && hit.damage == 20 && hit.cause == TG_CAUSE_ATTACK && hit.attacker.id == d.hero.id);
    CHECK(!PARTS(copy_from)(parts, headless) && !COMBAT(replace_hurtbox)(d.combat, hurtbox, parts));
    CHECK(damage_of(d, jab()) == 0);
    CHECK(!PARTS(destroy)(parts) && !PARTS(destroy)(headless) && !COMBAT(destroy)(d.combat));
}

static void the_invulnerable_are_not_hit_and_the_defeated_are_reported(void) {
    Duel d = duel();
    CHECK(!COMBAT(set_invulnerable)(d.combat, d.foe, 99) && damage_of(d, jab()) == 0 && fighter(d, d.foe).invulnerable);
    CHECK(!COMBAT(set_invulnerable)(d.combat, d.foe, 0) && damage_of(d, jab()) == 10);
    CHECK(!COMBAT(set_health)(d.combat, d.foe, 0) && watch(d, 1, TG_EVENT_DEFEATED).last.actor.id == d.foe.id);
    OK(COMBAT(destroy)(d.combat));
}

static void a_lagging_attacker_hits_the_past(void) {
    Duel d = duel();
    CHECK(!COMBAT(set_max_lag)(d.combat, 8) && !COMBAT(set_lag)(d.combat, d.hero, 5));
    FAILS(VALUE, COMBAT(set_max_lag)(d.combat, 129));
    CHECK(damage_in(d, 8) == 0 && !COMBAT(teleport)(d.combat, d.foe, AT(50)));
    CHECK(damage_of(d, jab()) == 10 && damage_of(d, jab()) == 0);
    OK(COMBAT(destroy)(d.combat));
}

static void lent_clocks_show_the_stops_and_last_as_long_as_the_fight(void) {
    Duel d = duel();
    TgClocks clocks, own;
    TgScope foe = {.kind = TG_SCOPE_ACTOR, .actor = d.foe};
    OK(COMBAT(clocks)(d.combat, &clocks));
    OK(COMBAT(start_stop)(d.combat, d.hero, foe, (TgStop){.ticks = 30}));
    Event stop = watch(d, 3, TG_EVENT_STOP).last;
    CHECK(stop.actor.id == d.hero.id && !memcmp(&stop.scope, &foe, sizeof foe));
    CHECK(fighter(d, d.foe).in_hit_stop && !fighter(d, d.foe).own_ticks && fighter(d, d.hero).own_ticks == 1);
    FAILS(HANDLE, tg_clocks_advance(clocks));
    OK(tg_clocks_destroy(clocks));
    GIVES(uint32_t, 28, tg_clocks_remaining, clocks, stop.stop);
    OK(tg_clocks_clone(clocks, &own));
    OK(COMBAT(set_cap)(d.combat, 2, 20));
    watch(d, 4, 0);
    CHECK(fighter(d, d.foe).own_ticks == 1);
    GIVES(TgBool, 1, COMBAT(cancel_stop), d.combat, stop.stop);
    GIVES(uint32_t, 0, tg_clocks_remaining, clocks, stop.stop);
    OK(COMBAT(destroy)(d.combat));
    FAILS(HANDLE, tg_clocks_remaining(clocks, stop.stop, &(uint32_t){0}));
    GIVES(uint32_t, 28, tg_clocks_remaining, own, stop.stop);
    OK(tg_clocks_destroy(own));
}

static void a_fight_replays_alike_from_a_copy_or_from_bytes(void) {
    Duel d = duel(), saved = d;
    uint8_t bytes[4096];
    size_t count;
    start(d, d.hero, jab());
    watch(d, 1, 0);
    CHECK(!COMBAT(clone)(d.combat, &saved.combat) && !COMBAT(to_bytes)(d.combat, LIST(bytes)));
    uint64_t key = watch(d, 3, TG_EVENT_HIT).last.key, end = combat_hash(d);
    CHECK(key && end != combat_hash(saved));
    OK(COMBAT(copy_from)(d.combat, saved.combat));
    GIVES(uint64_t, 1, COMBAT(ticks), d.combat);
    CHECK(watch(d, 3, TG_EVENT_HIT).last.key == key && combat_hash(d) == end);
    FAILS(DATA, COMBAT(restore_bytes)(d.combat, bytes, count / 2));
    CHECK(combat_hash(d) == end);
    CHECK(!COMBAT(restore_bytes)(d.combat, bytes, count) && combat_hash(d) == combat_hash(saved));
    CHECK(damage_in(d, 3) == 10 && combat_hash(d) == end);
    CHECK(!COMBAT(destroy)(d.combat) && !COMBAT(destroy)(saved.combat));
}

static void test_actors(void) {
    a_bad_pose_or_actor_places_nobody();
    a_move_is_swept_and_a_teleport_is_not();
    a_hit_names_its_part();
    the_invulnerable_are_not_hit_and_the_defeated_are_reported();
    a_lagging_attacker_hits_the_past();
    lent_clocks_show_the_stops_and_last_as_long_as_the_fight();
    a_fight_replays_alike_from_a_copy_or_from_bytes();
}
