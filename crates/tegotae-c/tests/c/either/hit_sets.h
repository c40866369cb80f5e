/* Sets of shapes that are kept from frame to frame. */
typedef TYPE(Entry) Entry;

/* Balls of radius 1 at 0, 5 and 10 ahead, on the layers 1, 2 and 4. */
static TYPE(HitSet) row_of_balls(Entry entries[3]) {
    TYPE(HitSet) set;
    OK(SET(create)(&set));
    for (int i = 0; i < 3; i++) {
        Shape ball = BALL(5.0f * (float)i, 0, 1);
        OK(SET(insert)(set, &ball, 1u << i, 7, entries + i));
    }
    return set;
}

static void queries_see_the_layers_of_their_mask(void) {
    Entry entries[3], found[3];
    TYPE(HitSet) set = row_of_balls(entries);
    TYPE(EntryRayHit) rays[3];
    TYPE(EntryImpact) impacts[3];
    Shape area = BOX(3, -1, 20, 1), mover = BALL(-4, 0, 1), cut = BALL(6.5f, 0, 1);
    Vec way;
    size_t count;
    CHECK(!SET(overlapping)(set, &area, 3, LIST(found)) && count == 1 && found[0].id == entries[1].id);
    CHECK(!SET(under_point)(set, V(10, 0.5f), 7, LIST(found)) && count == 1 && found[0].id == entries[2].id);
    OK(SET(cast_ray)(set, V(-4, 0), V(1, 0), 99, 6, rays));
    CHECK(rays[0].entry.id == entries[1].id && NEAR(rays[0].hit.distance, 8));
    CHECK(!SET(cast_ray)(set, V(-4, 0), V(1, 0), 2, 7, rays) && !rays[0].entry.id);
    OK(SET(cast_ray_all)(set, V(14, 0), V(-1, 0), 99, 7, LIST(rays)));
    CHECK(count == 3 && rays[0].entry.id == entries[2].id && NEAR(rays[2].hit.distance, 13));
    OK(SET(sweep)(set, &mover, V(20, 0), 7, impacts));
    CHECK(impacts[0].entry.id == entries[0].id && NEAR(impacts[0].impact.time, 0.1));
    CHECK(!SET(sweep_all)(set, &mover, V(20, 0), 5, LIST(impacts)) && count == 2 && NEAR(impacts[1].impact.time, 0.6));
    CHECK(!SET(way_out)(set, &cut, 7, &way) && NEAR(AHEAD(way), 0.5));
    CHECK(!SET(way_out)(set, &cut, 1, &way) && AHEAD(way) == 0);
    OK(SET(destroy)(set));
}

static void contacts_wait_for_a_buffer_that_holds_them(void) {
    Entry entries[3];
    TYPE(HitSet) set = row_of_balls(entries);
    TYPE(EntryPair) pairs[3];
    TYPE(ContactEvent) events[3];
    Shape across = BOX(0, -1, 10, 1);
    size_t count;
    OK(SET(set_shape)(set, entries[1], &across));
    CHECK(!SET(pairs)(set, LIST(pairs)) && count == 2);
    FAILS(CAPACITY, SET(take_moved_pairs)(set, pairs, 1, &count));
    CHECK(!SET(take_moved_pairs)(set, LIST(pairs)) && count == 2);
    CHECK(!SET(take_moved_pairs)(set, LIST(pairs)) && count == 0);
    CHECK(!SET(take_contact_events)(set, NULL, 0, &count) && count == 2);
    FAILS(CAPACITY, SET(take_contact_events)(set, events, 1, &count));
    CHECK(!SET(take_contact_events)(set, LIST(events)) && count == 2 && events[0].began && events[1].began);
    OK(SET(set_filter)(set, entries[1], 2, 1));
    CHECK(!SET(take_contact_events)(set, LIST(events)) && count == 1 && !events[0].began);
    CHECK(events[0].pair.a.id == entries[1].id && events[0].pair.b.id == entries[2].id);
    OK(SET(destroy)(set));
}

static void a_stale_entry_changes_nothing_and_a_rollback_brings_it_back(void) {
    Entry entries[3], found[3];
    TYPE(HitSet) set = row_of_balls(entries), saved;
    TYPE(EntryState) state;
    Shape shapes[] = {BALL(0, 0, 7), BALL(0, 0, 8), BALL(0, 0, 9)};
    size_t count;
    CHECK(!SET(clone)(set, &saved) && !SET(remove)(set, entries[2]));
    GIVES(TgBool, 0, SET(contains), set, entries[2]);
    FAILS(HANDLE, SET(remove)(set, entries[2]));
    FAILS(HANDLE, SET(set_shapes)(set, entries, 3, shapes, 3));
    FAILS(VALUE, SET(set_shapes)(set, entries, 2, shapes, 3));
    CHECK(!SET(entry)(set, entries[1], OUT(state)) && state.shape.data.BALL_DATA.radius == 1);
    CHECK(state.layers == 2 && state.mask == 7);
    OK(SET(copy_from)(set, saved));
    GIVES(TgBool, 1, SET(contains), set, entries[2]);
    OK(SET(set_shapes)(set, entries, 3, shapes, 3));
    CHECK(!SET(entry)(set, entries[1], OUT(state)) && state.shape.data.BALL_DATA.radius == 8);
    CHECK(!SET(entries)(set, LIST(found)) && count == 3 && !memcmp(found, entries, sizeof found));
    CHECK(!SET(clear)(set) && !SET(entries)(set, LIST(found)) && count == 0);
    CHECK(!SET(destroy)(set) && !SET(destroy)(saved));
}

static void test_hit_sets(void) {
    queries_see_the_layers_of_their_mask();
    contacts_wait_for_a_buffer_that_holds_them();
    a_stale_entry_changes_nothing_and_a_rollback_brings_it_back();
}
