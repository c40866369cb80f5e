#include "check.h"

void rectangles_give_the_results_of_win32(const char *table) {
    FILE *file = fopen(table, "r");
    int rows = 0;
    int32_t v[25];
    CHECK(file && fscanf(file, "%*s") == 0);
    for (; fscanf(file, "%d", v) == 1; rows++) {
        for (int i = 1; i < 25; i++) CHECK(fscanf(file, ",%d", v + i) == 1);
        TgRect a, b, out, zeros;
        CHECK(tg_set_rect(&a, v[0], v[1], v[2], v[3]) && tg_set_rect_empty(&zeros) && zeros.right == 0);
        memcpy(&b, v + 4, sizeof b);
        CHECK(tg_is_rect_empty(&a) == v[10] && tg_pt_in_rect(&a, (TgPoint){v[8], v[9]}) == v[11]);
        CHECK(tg_intersect_rect(&out, &a, &b) == v[12] && !memcmp(&out, v + 13, 16));
        CHECK(tg_union_rect(&out, &a, &b) == (v[17] != v[19]) && !memcmp(&out, v + 17, 16));
        TgShape2 shapes[] = {tg_rect_shape(a), tg_rect_shape(b)};
        CHECK(tg_overlaps2(shapes, shapes + 1) == v[12] && tg_overlaps_rect_rect(&a, &b) == v[12]);
        TgShape2 ball = tg_circle(tg_vec2((float)v[8], (float)v[9]), (float)(rows % 5));
        CHECK(tg_overlaps_circle_rect(&ball.data.circle, &a) == tg_overlaps2(&ball, shapes));
        CHECK(tg_copy_rect(&out, &a) && tg_subtract_rect(&out, &out, &b) == (v[21] != v[23]));
        CHECK(!memcmp(&out, v + 21, 16));
    }
    fclose(file);
    CHECK(rows == 3000);
    TgRect rect = {1, 2, 3, 4};
    CHECK(!tg_overlaps_rect_rect(&rect, NULL) && !tg_overlaps_circle_rect(NULL, &rect));
    CHECK(tg_offset_rect(&rect, 10, 20) && tg_inflate_rect(&rect, 1, 2));
    CHECK(tg_equal_rect(&rect, &(TgRect){10, 20, 14, 26}) && !tg_equal_rect(&rect, &(TgRect){10, 20, 14, 27}));
}

#define V tg_vec2

static void pairs_in_2d_have_the_answers_of_geometry(void) {
    TgShape2 a = tg_circle(V(0, 0), 1), beside = tg_circle(V(2, 0), 1), cut = tg_circle(V(1.5f, 0), 1);
    TgShape2 wall = tg_box2(V(6, 1), V(5, -1)), rod = tg_capsule2(V(0, 0), V(0, 9), 0.5f);
    TgShape2 turned = tg_rotated_box2(V(0, 0), V(3, 1), 90), fan = tg_sector2(V(0, 0), 9, 0, 90);
    TgContact2 contact;
    TgImpact2 impact;
    TgRayHit2 ray;
    TgBox2 box;
    TgVec2 point;
    float gap;
    CHECK(tg_touches2(&a, &beside) && !tg_overlaps2(&a, &beside) && tg_last_status() == TG_OK);
    CHECK(tg_contact2(&a, &cut, &contact) && contact.depth == 0.5f && contact.normal.x == -1);
    TgShape2 tiles[] = {tg_box2(V(-9, -9), V(0, 0)), tg_box2(V(0, -9), V(9, 0))};
    CHECK(tg_way_out2(&a, tiles, 2, &point) && point.x == 0 && point.y == 1 && !tg_way_out2(&a, tiles, 0, &point));
    CHECK(tg_distance2(&rod, &wall, &gap) && gap == 4.5f);
    CHECK(tg_closest_point2(V(0, 0), &wall, &point) && point.x == 5);
    CHECK(tg_bounding_box2(&turned, &box) && NEAR(box.max.x, 1) && NEAR(box.max.y, 3));
    CHECK(tg_overlaps2(&fan, &wall) && !tg_overlaps2(&fan, &(TgShape2){TG_SHAPE2_CIRCLE, 0, {{{-5, 0}, 1}}}));
    CHECK(tg_cast_ray2(V(0, 0), V(2, 0), 99, &wall, &ray) && ray.distance == 5 && ray.normal.x == -1);
    CHECK(tg_sweep2(&a, V(8, 0), &wall, V(0, 0), &impact) && impact.time == 0.5f && impact.point.x == 5);
    TgPose2 from = {V(0, 0), 0, 0}, to = {V(16, 0), 0, 0};
    CHECK(tg_swing2(&a, from, to, &wall, &impact) && NEAR(impact.time, 0.25));

    TgFigure2 figure;
    TgShape2 parts[] = {a, wall};
    OK(tg_figure2_create(parts, 2, &figure));
    to.mirrored = 1;
    TgShape2 placed = tg_placed2(figure, to);
    CHECK(tg_bounding_box2(&placed, &box) && NEAR(box.min.x, 10) && NEAR(box.max.x, 17));
    OK(tg_figure2_destroy(figure));
    CHECK(!tg_overlaps2(&placed, &a) && tg_last_status() == TG_ERROR_HANDLE);
}

static void searches_in_2d_agree_with_testing_every_pair(void) {
    enum { N = 60 };
    TgCircle balls[N];
    TgShape2 shapes[N];
    TgVec2 motions[N];
    static TgPair pairs[N * N];
    static TgSweptPair2 swept[N * N];
    uint32_t indices[N];
    size_t count, overlaps = 0, sweeps = 0, on_still = 0, on_first = 0;
    for (int i = 0; i < N; i++) {
        shapes[i] = tg_circle(V((float)(i * 37 % 23), (float)(i * 11 % 17)), 1.6f);
        balls[i] = shapes[i].data.circle;
        motions[i] = V((float)(i % 7), 0.3f);
    }
    for (int i = 0; i < N; i++) {
        on_first += tg_overlaps2(shapes, shapes + i);
        for (int j = 0; j < N; j++) {
            overlaps += i < j && tg_overlaps2(shapes + i, shapes + j);
            sweeps += i < j && tg_sweep2(shapes + i, motions[i], shapes + j, motions[j], NULL);
            on_still += tg_sweep2(shapes + i, motions[i], shapes + j, V(0, 0), NULL);
        }
    }
    CHECK(overlaps > 2 && sweeps > overlaps);
    TgSearch search;
    OK(tg_search_create(&search));
    CHECK(!tg_search_circles_against(search, shapes, balls, N, LIST(indices)) && count == on_first && indices[0] == 0);
    CHECK(!tg_search_circle_pairs(search, balls, N, LIST(pairs)) && count == overlaps);
    for (size_t i = 0; i < count; i++) CHECK(tg_overlaps2(shapes + pairs[i].a, shapes + pairs[i].b));
    CHECK(!tg_search_circles_between(search, balls, N, balls, N, LIST(pairs)) && count == 2 * overlaps + N);
    CHECK(!tg_search_shape_pairs2(search, shapes, N, LIST(pairs)) && count == overlaps);
    CHECK(!tg_search_shapes_between2(search, shapes, 1, shapes, N, LIST(pairs)) && count == on_first);
    CHECK(!tg_search_sweep_pairs2(search, shapes, N, motions, N, LIST(swept)) && count == sweeps);
    OK(tg_search_sweep_between2(search, shapes, N, motions, N, shapes, N, NULL, 0, LIST(swept)));
    CHECK(count == on_still);
    FAILS(CAPACITY, tg_search_circle_pairs(search, balls, N, pairs, 2, &count));
    CHECK(count == overlaps);
    FAILS(VALUE, tg_search_sweep_pairs2(search, shapes, N, motions, N - 1, LIST(swept)));
    FAILS(VALUE, tg_search_circle_pairs(search, balls, (size_t)-1, LIST(pairs)));
    FAILS(NULL, tg_search_circle_pairs(search, NULL, N, LIST(pairs)));
    CHECK(!tg_search_circle_pairs(search, NULL, 0, LIST(pairs)) && count == 0);
    OK(tg_search_destroy(search));
}

#undef V
#define V(x, y) tg_vec3(x, y, 0)

static void pairs_in_3d_have_the_answers_of_geometry(void) {
    TgShape3 a = tg_sphere(V(0, 0), 1), beside = tg_sphere(V(2, 0), 1), cut = tg_sphere(V(1.5f, 0), 1);
    TgShape3 wall = tg_box3(tg_vec3(6, 1, 1), tg_vec3(5, -1, -1)), rod = tg_capsule3(V(0, 0), V(0, 9), 0.5f);
    TgShape3 turned = tg_rotated_box3(V(0, 0), tg_vec3(3, 1, 1), (TgQuat){0, 0, 0.70710678f, 0.70710678f});
    TgShape3 fan = tg_sector3(V(0, 0), 9, 1, -90, 90);
    TgShape3 plank = tg_upright_box3(V(0, 0), tg_vec3(3, 1, 0.5f), 90), ahead = tg_sphere(tg_vec3(0, 0, -3), 0.5f);
    TgContact3 contact;
    TgImpact3 impact;
    CHECK(tg_overlaps3(&plank, &ahead) && !tg_overlaps3(&plank, &beside));
    TgRayHit3 ray;
    TgBox3 box;
    TgVec3 point;
    float gap;
    CHECK(tg_touches3(&a, &beside) && !tg_overlaps3(&a, &beside) && tg_last_status() == TG_OK);
    CHECK(tg_contact3(&a, &cut, &contact) && contact.depth == 0.5f && contact.normal.x == -1);
    TgShape3 tiles[] = {tg_box3(tg_vec3(-9, -9, -9), tg_vec3(0, 0, 9)), tg_box3(tg_vec3(0, -9, -9), tg_vec3(9, 0, 9))};
    CHECK(tg_way_out3(&a, tiles, 2, &point) && point.x == 0 && point.y == 1 && !tg_way_out3(&a, tiles, 0, &point));
    CHECK(tg_distance3(&rod, &wall, &gap) && gap == 4.5f);
    CHECK(tg_closest_point3(V(0, 0), &wall, &point) && point.x == 5);
    CHECK(tg_bounding_box3(&turned, &box) && NEAR(box.max.x, 1) && NEAR(box.max.y, 3));
    CHECK(tg_overlaps3(&fan, &wall) && !tg_overlaps3(&fan, &(TgShape3){TG_SHAPE3_SPHERE, 0, {{{-5, 0, 0}, 1}}}));
    CHECK(tg_cast_ray3(V(0, 0), V(2, 0), 99, &wall, &ray) && ray.distance == 5 && ray.normal.x == -1);
    CHECK(tg_sweep3(&a, V(8, 0), &wall, V(0, 0), &impact) && impact.time == 0.5f && impact.point.x == 5);
    TgPose3 from = {V(0, 0), 0, 0}, to = {V(16, 0), 0, 0};
    CHECK(tg_swing3(&a, from, to, &wall, &impact) && NEAR(impact.time, 0.25));

    TgFigure3 figure;
    TgShape3 parts[] = {a, wall};
    OK(tg_figure3_create(parts, 2, &figure));
    to.mirrored = 1;
    TgShape3 placed = tg_placed3(figure, to);
    CHECK(tg_bounding_box3(&placed, &box) && NEAR(box.min.x, 10) && NEAR(box.max.x, 17));
    OK(tg_figure3_destroy(figure));
    CHECK(!tg_overlaps3(&placed, &a) && tg_last_status() == TG_ERROR_HANDLE);
}

static void searches_in_3d_agree_with_testing_every_pair(void) {
    enum { N = 60 };
    TgSphere balls[N];
    TgShape3 shapes[N];
    TgVec3 motions[N];
    static TgPair pairs[N * N];
    static TgSweptPair3 swept[N * N];
    uint32_t indices[N];
    size_t count, overlaps = 0, sweeps = 0, on_still = 0, on_first = 0;
    for (int i = 0; i < N; i++) {
        shapes[i] = tg_sphere(V((float)(i * 37 % 23), (float)(i * 11 % 17)), 1.6f);
        balls[i] = shapes[i].data.sphere;
        motions[i] = V((float)(i % 7), 0.3f);
    }
    for (int i = 0; i < N; i++) {
        on_first += tg_overlaps3(shapes, shapes + i);
        for (int j = 0; j < N; j++) {
            overlaps += i < j && tg_overlaps3(shapes + i, shapes + j);
            sweeps += i < j && tg_sweep3(shapes + i, motions[i], shapes + j, motions[j], NULL);
            on_still += tg_sweep3(shapes + i, motions[i], shapes + j, V(0, 0), NULL);
        }
    }
    CHECK(overlaps > 2 && sweeps > overlaps);
    TgSearch search;
    OK(tg_search_create(&search));
    CHECK(!tg_search_spheres_against(search, shapes, balls, N, LIST(indices)) && count == on_first && indices[0] == 0);
    CHECK(!tg_search_sphere_pairs(search, balls, N, LIST(pairs)) && count == overlaps);
    for (size_t i = 0; i < count; i++) CHECK(tg_overlaps3(shapes + pairs[i].a, shapes + pairs[i].b));
    CHECK(!tg_search_spheres_between(search, balls, N, balls, N, LIST(pairs)) && count == 2 * overlaps + N);
    CHECK(!tg_search_shape_pairs3(search, shapes, N, LIST(pairs)) && count == overlaps);
    CHECK(!tg_search_shapes_between3(search, shapes, 1, shapes, N, LIST(pairs)) && count == on_first);
    CHECK(!tg_search_sweep_pairs3(search, shapes, N, motions, N, LIST(swept)) && count == sweeps);
    OK(tg_search_sweep_between3(search, shapes, N, motions, N, shapes, N, NULL, 0, LIST(swept)));
    CHECK(count == on_still);
    FAILS(CAPACITY, tg_search_sphere_pairs(search, balls, N, pairs, 2, &count));
    CHECK(count == overlaps);
    FAILS(VALUE, tg_search_sweep_pairs3(search, shapes, N, motions, N - 1, LIST(swept)));
    FAILS(VALUE, tg_search_sphere_pairs(search, balls, (size_t)-1, LIST(pairs)));
    FAILS(NULL, tg_search_sphere_pairs(search, NULL, N, LIST(pairs)));
    CHECK(!tg_search_sphere_pairs(search, NULL, 0, LIST(pairs)) && count == 0);
    OK(tg_search_destroy(search));
}

static void a_polygon_is_the_hull_of_its_points(void) {
    TgVec2 points[] = {{0, 0}, {4, 0}, {1, 1}, {0, 4}};
    TgFigure2 figure;
    OK(tg_figure2_create_polygon(points, 4, &figure));
    TgShape2 hull = tg_placed2(figure, (TgPose2){{0, 0}, 0, 0});
    TgShape2 in = tg_circle(tg_vec2(1.9f, 1.9f), 0), out = tg_circle(tg_vec2(2.1f, 2.1f), 0);
    CHECK(tg_overlaps2(&hull, &in) && !tg_touches2(&hull, &out));
    OK(tg_figure2_destroy(figure));
}

static void trigonometry_is_exact_at_right_angles_and_close_elsewhere(void) {
    CHECK(tg_sin_degrees(180) == 0 && tg_cos_degrees(90) == 0 && tg_sin_degrees(-90) == -1);
    for (float degrees = -175; degrees < 180; degrees += 7) {
        TgVec2 unit = tg_unit_vector(degrees);
        CHECK(unit.x == tg_cos_degrees(degrees) && unit.y == tg_sin_degrees(degrees));
        CHECK(NEAR(unit.y, sin(degrees * acos(-1) / 180)) && NEAR(unit.x, cos(degrees * acos(-1) / 180)));
        CHECK(NEAR(tg_atan2_degrees(3 * unit.y, 3 * unit.x), degrees));
    }
}

void test_hits(void) {
    trigonometry_is_exact_at_right_angles_and_close_elsewhere();
    pairs_in_2d_have_the_answers_of_geometry();
    pairs_in_3d_have_the_answers_of_geometry();
    searches_in_2d_agree_with_testing_every_pair();
    searches_in_3d_agree_with_testing_every_pair();
    a_polygon_is_the_hull_of_its_points();
}
