/* Data files, their reader, and the ids of their names. */
static const char moves[] =
    "hurtboxes.body = { name = 'trunk', " BALL_TEXT " }\n"
    "attacks.jab = { ticks = [1, 2, 3], damage = 6, hitbox = { " BALL_TEXT " } }\n"
    "projectiles.arrow = { damage = 4, radius = 0.5 }\n"
    "blows.trap = { damage = 9, stun = 12, attributes = 'low' }\n"
    "stops.flash = 10\n"
    "defenses.block = { kind = 'guard', arc = 90 }\n"
    "motions.down = '2'\n";

static TYPE(Definitions) toml(const char *text, TgReader reader) {
    TYPE(Definitions) definitions = {0};
    OK(DEFINITIONS(read)(text, TG_DATA_FORMAT_TOML, reader, &definitions));
    return definitions;
}

static void definitions_are_found_by_name(void) {
    TYPE(Definitions) definitions = toml(moves, (TgReader){0});
    Duel d = duel();
    TgBlow blow;
    TgDefense defense;
    TgMotion motion;
    TgMotionBuffer stick;
    TYPE(Parts) parts;
    TgPartId part;
    OK(DEFINITIONS(blow)(definitions, "trap", OUT(blow)));
    CHECK(blow.damage == 9 && blow.stun_ticks == 12 && blow.attributes == TG_ATTRIBUTES_LOW);
    FAILS(VALUE, DEFINITIONS(blow)(definitions, "tarp", OUT(blow)));
    CHECK(strstr(tg_last_error(), "tarp"));
    OK(DEFINITIONS(defense)(definitions, "block", OUT(defense)));
    CHECK(defense.kind == TG_DEFENSE_GUARD && defense.arc == 90);
    OK(DEFINITIONS(motion)(definitions, "down", &motion));
    CHECK(!tg_motion_buffer_create(&stick) && !tg_motion_buffer_record(stick, 0, -1));
    GIVES(TgBool, 1, tg_motion_buffer_has, stick, motion, 0);
    CHECK(!DEFINITIONS(hurtbox)(definitions, "body", &parts) && !COMBAT(replace_hurtbox)(d.combat, d.body, parts));
    CHECK(!COMBAT(part)(d.combat, "trunk", &part) && part.id);
    CHECK(!tg_motion_destroy(motion) && !tg_motion_buffer_destroy(stick) && !PARTS(destroy)(parts));
    CHECK(!DEFINITIONS(destroy)(definitions) && !COMBAT(destroy)(d.combat));
}

static void a_reader_passes_own_keys_and_scales_stops(void) {
    const char *text = "{\"stops\": {\"flash\": 10}, \"blows\": {\"trap\": {\"damage\": 1, \"sound\": \"snap\"}}}";
    TYPE(Definitions) definitions;
    TgReader reader;
    TgStop stop;
    OK(tg_reader_create(&reader));
    FAILS(DATA, DEFINITIONS(read)(text, TG_DATA_FORMAT_JSON, reader, &definitions));
    CHECK(strstr(tg_last_error(), "blows.trap.sound"));
    FAILS(DATA, DEFINITIONS(read)(text, TG_DATA_FORMAT_TOML, reader, &definitions));
    FAILS(VALUE, DEFINITIONS(read)(text, 9, reader, &definitions));
    OK(tg_reader_add_own_key(reader, "blows", "sound"));
    CHECK(!tg_reader_set_stop_scale(reader, 0.25f) && !tg_reader_set_stop_percent(reader, 50));
    OK(DEFINITIONS(read)(text, TG_DATA_FORMAT_JSON, reader, &definitions));
    CHECK(!DEFINITIONS(stop)(definitions, "flash", &stop) && stop.ticks == 5 && stop.scale == 0.25f);
    CHECK(!DEFINITIONS(destroy)(definitions) && !tg_reader_destroy(reader));
}

static void a_reload_keeps_the_ids_of_old_names(void) {
    TYPE(Definitions) first = toml(moves, (TgReader){0});
    TYPE(Definitions) second = toml("attacks.axe = { ticks = 5 }\n"
        "attacks.jab = { ticks = [1, 2, 3], damage = 8, hitbox = { " BALL_TEXT " } }", (TgReader){0});
    Duel d = duel();
    Range r = range();
    TgIds ids, saved, loaded;
    TgAttackId attack, again;
    TgHurtboxId hurtbox;
    char text[512];
    size_t count;
    CHECK(!tg_ids_create(&ids) && !DEFINITIONS(install_with_projectiles)(first, d.combat, r.pool, ids));
    CHECK(!tg_ids_hurtbox(ids, "body", &hurtbox) && hurtbox.id == d.body.id + 1);
    CHECK(!tg_ids_projectile_kind(ids, "arrow", &r.shot.kind) && projectile(r, fire(r)).radius == 0.5f);
    CHECK(!tg_ids_projectile_kind_name(ids, r.shot.kind, LIST(text)) && !strcmp(text, "arrow"));
    CHECK(!tg_ids_attack(ids, "jab", &attack) && !COMBAT(attack)(d.combat, d.hero, attack) && damage_in(d, 8) == 6);
    CHECK(!tg_ids_clone(ids, &saved) && !DEFINITIONS(install)(second, d.combat, ids));
    CHECK(!COMBAT(attack)(d.combat, d.hero, attack) && damage_in(d, 8) == 8);
    CHECK(!tg_ids_to_json(ids, LIST(text)) && count == strlen(text) + 1 && !tg_ids_from_json(text, &loaded));
    CHECK(!tg_ids_attack(loaded, "axe", &again) && again.id == attack.id + 1);
    CHECK(!tg_ids_attack_name(loaded, attack, LIST(text)) && !strcmp(text, "jab"));
    OK(tg_ids_copy_from(ids, saved));
    FAILS(VALUE, tg_ids_attack(ids, "axe", &again));
    CHECK(!tg_ids_attack_name(ids, again, LIST(text)) && count == 1 && !*text);
    CHECK(!tg_ids_destroy(ids) && !tg_ids_destroy(saved) && !tg_ids_destroy(loaded));
    FAILS(DATA, tg_ids_from_json("{", &loaded));
    CHECK(!DEFINITIONS(destroy)(first) && !DEFINITIONS(destroy)(second));
    CHECK(!POOL(destroy)(r.pool) && !COMBAT(destroy)(d.combat));
}

static void test_definitions(void) {
    definitions_are_found_by_name();
    a_reader_passes_own_keys_and_scales_stops();
    a_reload_keeps_the_ids_of_old_names();
}
