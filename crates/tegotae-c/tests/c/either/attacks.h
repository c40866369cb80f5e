/* What each setting of an attack does in a fight. */
static void an_attack_has_the_frame_data_that_it_was_given(void) {
    Duel d = duel();
    Attack attack = jab(), saved;
    TgFrameData data;
    TgBlow blow = blow_of(3), read;
    blow.stun_ticks = 20;
    CHECK(!ATTACK(set_ticks)(attack, 3, 2, 7) && !ATTACK(set_priority)(attack, -2));
    CHECK(!ATTACK(clone)(attack, &saved) && !ATTACK(set_ticks)(attack, 9, 9, 9) && !ATTACK(copy_from)(attack, saved));
    TgAttackId id = add(d, attack);
    OK(COMBAT(set_attack_blow)(d.combat, id, &blow));
    CHECK(!COMBAT(attack_blow)(d.combat, id, 0, OUT(read)) && !memcmp(&read, &blow, sizeof blow));
    FAILS(VALUE, COMBAT(attack_blow)(d.combat, id, 1, OUT(read)));
    OK(COMBAT(frame_data)(d.combat, id, 0, OUT(data)));
    CHECK(data.startup_ticks == 3 && data.active_ticks == 2 && data.recovery_ticks == 7 && data.priority == -2);
    CHECK(data.hitboxes == 1 && data.has_advantage && data.on_hit == 12);
    CHECK(!COMBAT(replace_attack)(d.combat, id, saved) && !COMBAT(attack)(d.combat, d.hero, id));
    CHECK(damage_in(d, 3) == 0 && damage_in(d, 1) == 10);
    FAILS(HANDLE, COMBAT(attack)(d.combat, d.hero, (TgAttackId){9}));
    CHECK(!ATTACK(destroy)(saved) && !COMBAT(destroy)(d.combat));
}

static void arcs_thrusts_and_rehits_reach_further(void) {
    Duel d = duel();
    Attack swing = attack_with(BALL(-4, 0, 1)), stab = attack_with(BALL(0, 2, 1)), drill = jab();
    CHECK(damage_of(d, attack_with(BALL(-4, 0, 1))) == 0);
    CHECK(!ATTACK(set_arc)(swing, 0, 180) && damage_of(d, swing) == 10);
    FAILS(VALUE, ATTACK(set_thrust)(stab, V(NAN, 0)));
    FAILS(VALUE, ATTACK(set_charge)(stab, 1, 10, -1));
    FAILS(VALUE, ATTACK(add_root_motion)(stab, 5, 2, V(1, 0)));
    CHECK(!ATTACK(set_thrust)(stab, V(3, 0)) && damage_of(d, stab) == 10);
    CHECK(!ATTACK(set_rehit)(drill, 2) && damage_of(d, drill) == 20);
    OK(COMBAT(destroy)(d.combat));
}

static void one_stop_holds_the_attacker_only_once(void) {
    for (TgBool once = 0; once <= 1; once++) {
        Duel d = duel();
        Attack drill = jab();
        TgBlow blow = blow_of(1);
        blow.attacker_stop.ticks = 2;
        CHECK(!ATTACK(set_rehit)(drill, 2) && !ATTACK(set_one_stop)(drill, once));
        OK(COMBAT(set_attack_blow)(d.combat, start(d, d.hero, drill), &blow));
        CHECK((watch(d, 16, TG_EVENT_STOP).count == 1) == once);
        OK(COMBAT(destroy)(d.combat));
    }
}

static void a_charge_waits_and_grows(void) {
    Duel d = duel();
    Attack smash = jab();
    CHECK(!ATTACK(set_charge)(smash, 1, 10, 3) && !COMBAT(set_charging)(d.combat, d.hero, 1));
    start(d, d.hero, smash);
    CHECK(damage_in(d, 6) == 0 && fighter(d, d.hero).charge == 5 && damage_in(d, 10) == 30);
    OK(COMBAT(destroy)(d.combat));
}

static void the_weaker_of_a_clash_takes_its_recoil(void) {
    Duel d = duel();
    Attack strong = jab(), weak = jab();
    TgBlow recoil = blow_of(1);
    CHECK(!ATTACK(set_clash)(strong, 2, &recoil) && !ATTACK(set_clash)(weak, 1, &recoil));
    start(d, d.hero, strong);
    start(d, d.foe, weak);
    Seen clashes = watch(d, 10, TG_EVENT_CLASHED);
    CHECK(clashes.count == 2 && clashes.last.beaten == (clashes.last.actor.id == d.foe.id));
    CHECK(fighter(d, d.hero).health == 100 && fighter(d, d.foe).health == 89);
    OK(COMBAT(destroy)(d.combat));
}

static Attack empty_move(void) {
    Attack move;
    OK(ATTACK(create_empty)(8, &move));
    return move;
}

static void a_move_dodges_ducks_travels_and_cues(void) {
    Duel d = duel();
    Attack roll = empty_move(), duck = empty_move(), dash = empty_move(), spell = empty_move();
    TgDefense dodge = defense_of(TG_DEFENSE_DODGE);
    Shape low = BOX(-1, 0, 1, 1);
    TgHurtboxId crouch;
    OK(ATTACK(add_defense)(roll, 0, 7, &dodge));
    start(d, d.foe, roll);
    start(d, d.hero, jab());
    CHECK(watch(d, 10, TG_EVENT_DODGED).count == 1 && fighter(d, d.foe).health == 100);
    CHECK(!COMBAT(add_hurtbox)(d.combat, &low, &crouch) && !ATTACK(add_hurtbox)(duck, 0, 7, crouch));
    start(d, d.foe, duck);
    CHECK(damage_of(d, jab()) == 0);
    OK(ATTACK(add_root_motion)(dash, 2, 5, V(2, 0)));
    start(d, d.foe, dash);
    Seen steps = watch(d, 10, TG_EVENT_ROOT_MOTION);
    CHECK(steps.count == 4 && NEAR(AHEAD(steps.last.offset), -0.5));
    OK(ATTACK(add_cue)(spell, 3));
    TgAttackId id = start(d, d.hero, spell);
    Seen cues = watch(d, 10, TG_EVENT_CUE);
    CHECK(cues.count == 1 && cues.last.attack.id == id.id && cues.last.attack_tick == 3);
    OK(COMBAT(destroy)(d.combat));
}

static Attack move_with(TYPE(Hitbox) hitbox) {
    Attack move = empty_move();
    TgBlow blow = blow_of(10);
    hitbox.first_tick = 1;
    hitbox.last_tick = 5;
    OK(ATTACK(add_hitbox)(move, &hitbox, &blow));
    return move;
}

static void a_blade_hits_where_it_is_placed(void) {
    Duel d = duel();
    TYPE(Hitbox) blade = CALL(default_hitbox)();
    blade.blade_radius = 0.25f;
    start(d, d.hero, move_with(blade));
    CHECK(damage_in(d, 2) == 0);
    OK(COMBAT(place_blade)(d.combat, d.hero, 0, V(1, 2), V(4, 2)));
    CHECK(damage_in(d, 1) == 10);
    OK(COMBAT(destroy)(d.combat));
}

static void a_throw_lands_unless_it_is_broken(void) {
    Duel d = duel();
    TYPE(Hitbox) grab = CALL(default_hitbox)();
    grab.shape = BOX(1, 2, 4, 3);
    grab.throw_ticks = 5;
    grab.throw_place = V(2, 0);
    start(d, d.hero, move_with(grab));
    CHECK(watch(d, 2, TG_EVENT_GRABBED).count == 1);
    CHECK(fighter(d, d.foe).held_by.id == d.hero.id && fighter(d, d.foe).held_ticks == 5);
    CHECK(AHEAD(watch(d, 1, TG_EVENT_CARRIED).last.offset) < 0 && damage_in(d, 14) == 10);
    GIVES(TgBool, 0, COMBAT(break_throw), d.combat, d.foe);
    CHECK(!COMBAT(teleport)(d.combat, d.foe, FACING_BACK(4)));
    start(d, d.hero, move_with(grab));
    CHECK(damage_in(d, 2) == 0);
    GIVES(TgBool, 1, COMBAT(break_throw), d.combat, d.foe);
    CHECK(watch(d, 10, TG_EVENT_ESCAPED).count == 1 && fighter(d, d.foe).health == 90);
    OK(COMBAT(destroy)(d.combat));
}

/* Asks for `second` in the third tick of `first`, and gives how many attacks then start. */
static int follow_ups(Duel d, TgAttackId first, TgAttackId second, int ticks) {
    CHECK(!COMBAT(abort_attack)(d.combat, d.hero) && !fighter(d, d.hero).attack.id);
    CHECK(!COMBAT(attack)(d.combat, d.hero, first) && watch(d, 2, TG_EVENT_ATTACKED).count == 1);
    OK(COMBAT(attack)(d.combat, d.hero, second));
    return watch(d, ticks, TG_EVENT_ATTACKED).count;
}

static void a_second_attack_needs_a_cancel_or_the_buffer(void) {
    Duel d = duel();
    TgAttackId first = add(d, jab()), second = add(d, jab());
    CHECK(!COMBAT(add_cancel)(d.combat, first, second, 1, 4, 1) && follow_ups(d, first, second, 1) == 1);
    CHECK(!COMBAT(clear_cancels)(d.combat, first) && follow_ups(d, first, second, 1) == 0);
    CHECK(!COMBAT(set_attack_buffer)(d.combat, 1) && follow_ups(d, first, second, 10) == 0);
    CHECK(!COMBAT(set_attack_buffer)(d.combat, 20) && follow_ups(d, first, second, 10) == 1);
    OK(COMBAT(destroy)(d.combat));
}

static void test_attacks(void) {
    an_attack_has_the_frame_data_that_it_was_given();
    arcs_thrusts_and_rehits_reach_further();
    one_stop_holds_the_attacker_only_once();
    a_charge_waits_and_grows();
    the_weaker_of_a_clash_takes_its_recoil();
    a_move_dodges_ducks_travels_and_cues();
    a_blade_hits_where_it_is_placed();
    a_throw_lands_unless_it_is_broken();
    a_second_attack_needs_a_cancel_or_the_buffer();
}
