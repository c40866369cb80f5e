/* What the tests of worlds, bodies, paths and the simulation share. */
#include "check.h"

#define TICK (1.0 / 60)
#define ERROR_SAYS(words) CHECK(strstr(tg_last_error(), words))
#define CELL_IS(cell, X, Y, Z) ((cell).x == (X) && (cell).y == (Y) && (cell).z == (Z))
#define XY_IS(point, X, Y) (NEAR((point).x, X) && NEAR((point).y, Y))

/* A floor from x = 0 to 9 along z = 0, on which bodies stand at y = 0. */
TgWorld strip_world(void);
TgBlock block_in(TgWorld world, int x, int y, int z);
TgBody body_at(double x, double y, double z);
TgBodyState state_of_body(TgBody body);
TgGoal goal_at(int x, int y, int z);

/* A map of 16-pixel tiles that is seen from the side, and bodies of 12 by 14 pixels for it. */
TgTileMap side_map(const char *text);
TgProfile2 small_profile(TgTileMap map);
TgBody2 body2_at(TgTileMap map, float x, float y);
TgBodyState2 state_of_body2(TgBody2 body);

/* Two actors with 100 health. The hero stands at 0.5, 0, 0.5 and faces the foe, who is two blocks toward -Z. */
typedef struct SimDuel {
    TgSim sim;
    TgActorKindId kind;
    TgActor hero, foe;
} SimDuel;
SimDuel sim_duel(void);
TgActorState state_of_actor(TgSim sim, TgActor actor);
void run_sim(TgSim sim, int ticks);
/* Runs until an event of this kind comes, and gives it. If none comes within the ticks, it gives zeros. */
TgEvent run_sim_until(TgSim sim, TgEventKind kind, int ticks);

void test_ground(void);
void test_worlds(void);
void test_blocks(void);
void test_bodies(void);
void test_paths(void);
void test_navigators(void);
void test_tile_maps(void);
void test_tile_paths(void);
void test_sim(void);
void test_sim_orders(void);
void test_sim_blows(void);
void test_sim_state(void);
void test_levels(void);
void test_saves(void);
