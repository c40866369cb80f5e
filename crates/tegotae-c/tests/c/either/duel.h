/* Two actors of 100 health who face each other, 4 apart. */
typedef TYPE(Attack) Attack;
typedef TYPE(CombatEvent) Event;
typedef struct { TYPE(Combat) combat; TgHurtboxId body; TgActor hero, foe; } Duel;

static Duel duel(void) {
    Duel d;
    Shape body = BOX(-1, 0, 1, 4);
    OK(COMBAT(create)(&d.combat));
    OK(COMBAT(add_hurtbox)(d.combat, &body, &d.body));
    OK(COMBAT(spawn)(d.combat, d.body, 0, 100, AT(0), &d.hero));
    OK(COMBAT(spawn)(d.combat, d.body, 1, 100, FACING_BACK(4), &d.foe));
    return d;
}

static TgBlow blow_of(uint32_t damage) {
    TgBlow blow = tg_default_blow();
    blow.damage = damage;
    return blow;
}

static TgDefense defense_of(TgDefenseKind kind) {
    TgDefense defense = tg_default_defense();
    defense.kind = kind;
    return defense;
}

/* An attack of 10 damage, with 1 tick of startup, 4 active and 3 of recovery. */
static Attack attack_with(Shape hitbox) {
    Attack attack;
    TgBlow blow = blow_of(10);
    OK(ATTACK(create)(&hitbox, &blow, 1, 4, 3, &attack));
    return attack;
}

static Attack jab(void) { return attack_with(BOX(1, 2, 4, 3)); }

/* Adds an attack to the fight, and destroys the original. */
static TgAttackId add(Duel d, Attack attack) {
    TgAttackId id;
    OK(COMBAT(add_attack)(d.combat, attack, &id));
    OK(ATTACK(destroy)(attack));
    return id;
}

static TgAttackId start(Duel d, TgActor actor, Attack attack) {
    TgAttackId id = add(d, attack);
    OK(COMBAT(attack)(d.combat, actor, id));
    return id;
}

static TYPE(Fighter) fighter(Duel d, TgActor actor) {
    TYPE(Fighter) state;
    OK(COMBAT(fighter)(d.combat, actor, OUT(state)));
    return state;
}

/* The events of one kind in some ticks. */
typedef struct { int count; Event last; } Seen;

static Seen watch(Duel d, int ticks, TgEventKind kind) {
    Seen seen = {0};
    Event events[16];
    size_t count;
    while (ticks--) {
        OK(COMBAT(begin_tick)(d.combat));
        OK(COMBAT(resolve)(d.combat, NULL, NULL));
        OK(COMBAT(events)(d.combat, ROWS(events)));
        for (size_t i = 0; i < count; i++) {
            if (events[i].kind == kind) seen = (Seen){seen.count + 1, events[i]};
        }
    }
    return seen;
}

/* Runs some ticks, and gives the health that the foe lost in them. */
static uint32_t damage_in(Duel d, int ticks) {
    uint32_t before = fighter(d, d.foe).health;
    watch(d, ticks, 0);
    return before - fighter(d, d.foe).health;
}

/* Plays an attack of the hero to its end. */
static uint32_t damage_of(Duel d, Attack attack) {
    start(d, d.hero, attack);
    return damage_in(d, 10);
}

static uint64_t combat_hash(Duel d) {
    uint64_t hash;
    OK(COMBAT(hash)(d.combat, &hash));
    return hash;
}
