/* The tests of what exists both in 2D and in 3D. `in_2d.c` and `in_3d.c` each include this, and define:
 *
 * - `D`, the number of dimensions;
 * - `V(ahead, up)`, a vector measured along the way that an actor faces, and `AHEAD(vector)`, its first part;
 * - `PLACE(ahead, up)`, the same for a projectile, whose numbers are doubles in 3D, and its type `Place`;
 * - `BALL(ahead, up, radius)` and `BOX(back, bottom, front, top)`, which are shapes;
 * - `FACING_BACK(ahead)`, a pose;
 * - `Ball`, its member `BALL_DATA` in a shape, and `BALLS(before, after)`, a name with "circle" or "sphere" in it;
 * - `BALL_TEXT`, a ball of radius 2 at `V(2, 2)` in a data file. */
#define PASTE_NOW(a, b, c) a##b##c
#define PASTE(a, b, c) PASTE_NOW(a, b, c)
#define TYPE(name) PASTE(Tg, name, D)
#define CALL(name) PASTE(tg_, name, D)
#define SET(name) PASTE(tg_hit_set, D, _##name)
#define ATTACK(name) PASTE(tg_attack, D, _##name)
#define PARTS(name) PASTE(tg_parts, D, _##name)
#define COMBAT(name) PASTE(tg_combat, D, _##name)
#define POOL(name) PASTE(tg_projectiles, D, _##name)
#define DRAWN(name) PASTE(tg_draw_list, D, _##name)
#define DEFINITIONS(name) PASTE(tg_definitions, D, _##name)
#define AT(ahead) ((TYPE(Pose)){V(ahead, 0), 0, 0})
#define NOBODY ((TgActor){0})

#undef CHECK
#define CHECK(truth) ((truth) ? (void)0 : failed(D == 2 ? "2D: " __FILE__ : "3D: " __FILE__, __LINE__, #truth))

typedef TYPE(Vec) Vec;
typedef TYPE(Shape) Shape;

#include "duel.h"
#include "range.h"

#include "actors.h"
#include "attacks.h"
#include "blows.h"
#include "definitions.h"
#include "flight.h"
#include "hit_sets.h"
#include "searches.h"
#include "shots.h"

static void test_either(void) {
    test_searches();
    test_hit_sets();
    test_attacks();
    test_actors();
    test_blows();
    test_shots();
    test_flight();
    test_definitions();
}
