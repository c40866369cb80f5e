/* Tegotae: hit detection, movement and paths in block worlds, and hit stop. MIT OR Apache-2.0.
 *
 * - A function that can fail returns a TgStatus, and tg_last_error() says why. A question about shapes or
 *   rectangles returns a TgBool, and 0 if it is misused; tg_last_status() tells the two apart.
 * - What a function "gives" or "creates" goes to `out`, which may be null only where it says so.
 * - `out_size` is sizeof *out. Settings start from tg_default_NAME(). Both let structs grow in later versions.
 * - A list goes to `capacity` items at `out`, and its full length to `out_count`. A null `out` with a capacity
 *   of 0 asks for the length alone.
 * - Any thread may use any object. Many may read it at once; a call that would clash gets TG_ERROR_BUSY.
 */

#ifndef TEGOTAE_H
#define TEGOTAE_H

/* Generated from the Rust source by scripts/generate. Do not edit. */

#include <stddef.h>
#include <stdint.h>

/**
 * Rises when functions, fields or constants are added. Nothing is ever changed or taken away.
 */
#define TG_ABI_VERSION 1

/**
 * The usual scale of a hit stop: slow enough to read as a freeze, while things still creep.
 */
#define TG_HIT_STOP_SCALE 0.05f

/**
 * How a call went: `TG_OK`, or a `TG_ERROR_` code. Later versions may add codes.
 */
typedef int32_t TgStatus;

/**
 * 0 or 1, as wide as Win32's `BOOL`. Any other value is an error.
 */
typedef int32_t TgBool;

/**
 * A rectangle laid out as Win32's `RECT`. It leaves out its right and bottom edges; an empty one hits
 * nothing.
 */
typedef struct TgRect {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} TgRect;

/**
 * A point in whole numbers, laid out as Win32's `POINT`.
 */
typedef struct TgPoint {
    int32_t x;
    int32_t y;
} TgPoint;

/**
 * Which member of a `TgShape2` holds the shape.
 */
typedef int32_t TgShape2Kind;

/**
 * A point or direction in 2D, laid out as `D3DXVECTOR2`.
 */
typedef struct TgVec2 {
    float x;
    float y;
} TgVec2;

/**
 * A filled circle, or with radius 0 a point.
 */
typedef struct TgCircle {
    struct TgVec2 center;
    float radius;
} TgCircle;

/**
 * The space between two opposite corners, which may come in any order.
 */
typedef struct TgBox2 {
    struct TgVec2 min;
    struct TgVec2 max;
} TgBox2;

/**
 * All within `radius` of a segment.
 */
typedef struct TgCapsule2 {
    struct TgVec2 start;
    struct TgVec2 end;
    float radius;
} TgCapsule2;

/**
 * A box that is turned by `turn` degrees, from +X toward +Y.
 */
typedef struct TgRotatedBox2 {
    struct TgVec2 center;
    struct TgVec2 half_size;
    float turn;
} TgRotatedBox2;

/**
 * A slice of a circle, `spread` degrees wide around `facing`.
 */
typedef struct TgSector2 {
    struct TgVec2 center;
    float radius;
    float facing;
    float spread;
} TgSector2;

/**
 * A polygon, or a union of 2D shapes.
 */
typedef struct TgFigure2 {
    uint64_t id;
} TgFigure2;

/**
 * Mirrors a shape in X, turns it by `turn` degrees about its origin, and then moves it.
 */
typedef struct TgPose2 {
    struct TgVec2 position;
    float turn;
    TgBool mirrored;
} TgPose2;

/**
 * A figure in a pose.
 */
typedef struct TgPlaced2 {
    struct TgFigure2 figure;
    struct TgPose2 pose;
} TgPlaced2;

/**
 * The numbers of a `TgShape2`.
 */
typedef union TgShape2Data {
    struct TgCircle circle;
    struct TgBox2 aligned_box;
    struct TgRect rect;
    struct TgCapsule2 capsule;
    struct TgRotatedBox2 rotated_box;
    struct TgSector2 sector;
    struct TgPlaced2 figure;
    /**
     * Room for later kinds.
     */
    uint64_t reserved[7];
} TgShape2Data;

/**
 * Any 2D shape, as a plain value. One with a NaN, an infinity or a negative radius hits nothing.
 */
typedef struct TgShape2 {
    TgShape2Kind kind;
    /**
     * Yours to use: the library never reads it.
     */
    uint32_t tag;
    union TgShape2Data data;
} TgShape2;

/**
 * Which member of a `TgShape3` holds the shape.
 */
typedef int32_t TgShape3Kind;

/**
 * A point or direction in 3D, laid out as `D3DXVECTOR3`. Y is up and forward is -Z.
 */
typedef struct TgVec3 {
    float x;
    float y;
    float z;
} TgVec3;

/**
 * A filled sphere, or with radius 0 a point.
 */
typedef struct TgSphere {
    struct TgVec3 center;
    float radius;
} TgSphere;

/**
 * The space between two opposite corners, which may come in any order.
 */
typedef struct TgBox3 {
    struct TgVec3 min;
    struct TgVec3 max;
} TgBox3;

/**
 * All within `radius` of a segment.
 */
typedef struct TgCapsule3 {
    struct TgVec3 start;
    struct TgVec3 end;
    float radius;
} TgCapsule3;

/**
 * A rotation, laid out as `D3DXQUATERNION`.
 */
typedef struct TgQuat {
    float x;
    float y;
    float z;
    float w;
} TgQuat;

/**
 * A box in any rotation.
 */
typedef struct TgRotatedBox3 {
    struct TgVec3 center;
    struct TgVec3 half_size;
    struct TgQuat rotation;
} TgRotatedBox3;

/**
 * A slice of an upright cylinder, `spread` degrees wide around `facing`: 0 is -Z, and positive turns left.
 */
typedef struct TgSector3 {
    struct TgVec3 center;
    float radius;
    float half_height;
    float facing;
    float spread;
} TgSector3;

/**
 * A union of 3D shapes.
 */
typedef struct TgFigure3 {
    uint64_t id;
} TgFigure3;

/**
 * Mirrors a shape in X, turns it left about Y by `turn` degrees, and then moves it.
 */
typedef struct TgPose3 {
    struct TgVec3 position;
    float turn;
    TgBool mirrored;
} TgPose3;

/**
 * A figure in a pose.
 */
typedef struct TgPlaced3 {
    struct TgFigure3 figure;
    struct TgPose3 pose;
    /**
     * Keeps the struct free of padding.
     */
    uint32_t unused;
} TgPlaced3;

/**
 * The numbers of a `TgShape3`.
 */
typedef union TgShape3Data {
    struct TgSphere sphere;
    struct TgBox3 aligned_box;
    struct TgCapsule3 capsule;
    struct TgRotatedBox3 rotated_box;
    struct TgSector3 sector;
    struct TgPlaced3 figure;
    /**
     * Room for later kinds.
     */
    uint64_t reserved[7];
} TgShape3Data;

/**
 * Any 3D shape, as a plain value. One with a NaN, an infinity or a negative radius hits nothing.
 */
typedef struct TgShape3 {
    TgShape3Kind kind;
    /**
     * Yours to use: the library never reads it.
     */
    uint32_t tag;
    union TgShape3Data data;
} TgShape3;

/**
 * A point in both shapes, and the shortest way out for the first: `depth` along `normal`.
 */
typedef struct TgContact2 {
    struct TgVec2 point;
    struct TgVec2 normal;
    float depth;
} TgContact2;

/**
 * Where a ray enters a shape.
 */
typedef struct TgRayHit2 {
    float distance;
    struct TgVec2 point;
    struct TgVec2 normal;
} TgRayHit2;

/**
 * A first hit, at a `time` from 0 to 1. It has a `depth` only if the shapes overlap at the start.
 */
typedef struct TgImpact2 {
    float time;
    struct TgVec2 point;
    struct TgVec2 normal;
    float depth;
} TgImpact2;

/**
 * A point in both shapes, and the shortest way out for the first: `depth` along `normal`.
 */
typedef struct TgContact3 {
    struct TgVec3 point;
    struct TgVec3 normal;
    float depth;
} TgContact3;

/**
 * Where a ray enters a shape.
 */
typedef struct TgRayHit3 {
    float distance;
    struct TgVec3 point;
    struct TgVec3 normal;
} TgRayHit3;

/**
 * A first hit, at a `time` from 0 to 1. It has a `depth` only if the shapes overlap at the start.
 */
typedef struct TgImpact3 {
    float time;
    struct TgVec3 point;
    struct TgVec3 normal;
    float depth;
} TgImpact3;

/**
 * Scratch space for finding hits among many shapes. Keep one: once warm, it allocates nothing.
 */
typedef struct TgSearch {
    uint64_t id;
} TgSearch;

/**
 * Two indices: into the first and the second array, or into one array with the lower first.
 */
typedef struct TgPair {
    uint32_t a;
    uint32_t b;
} TgPair;

/**
 * Two shapes that hit on their way, and their first impact.
 */
typedef struct TgSweptPair2 {
    struct TgPair pair;
    struct TgImpact2 impact;
} TgSweptPair2;

/**
 * Two shapes that hit on their way, and their first impact.
 */
typedef struct TgSweptPair3 {
    struct TgPair pair;
    struct TgImpact3 impact;
} TgSweptPair3;

/**
 * Turns real time into game time. No order of stops, pauses and speeds leaves it stuck.
 */
typedef struct TgClock {
    uint64_t id;
} TgClock;

/**
 * A hit stop of one clock or simulation.
 */
typedef struct TgStopId {
    uint64_t id;
} TgStopId;

/**
 * What a new stop does to those that are running: a `TG_STACKING_` value.
 */
typedef int32_t TgStacking;

/**
 * How a clock runs at this instant.
 */
typedef struct TgClockState {
    /**
     * The speed times the slowest stop, or 0 in a pause.
     */
    float scale;
    float speed;
    TgBool in_hit_stop;
    TgBool paused;
} TgClockState;

/**
 * A world of blocks.
 */
typedef struct TgWorld {
    uint64_t id;
} TgWorld;

/**
 * A block's id in its world, from 0 to 65,535. Kinds that you add count on from 2.
 */
typedef int32_t TgBlock;

/**
 * Gives the block in a cell of your own storage. Anything outside 0 to 65,535 counts as `TG_NOT_LOADED`.
 * It runs on the thread of the call that needs the block, and must return: no exception and no `longjmp`.
 * It may call the library, but gets `TG_ERROR_BUSY` where that would clash with the call that it is in.
 */
typedef TgBlock (*TgBlockCallback)(void *user, int32_t x, int32_t y, int32_t z);

/**
 * A cell of a block world. It fills [x, x + 1) on each axis.
 */
typedef struct TgCell {
    int32_t x;
    int32_t y;
    int32_t z;
} TgCell;

/**
 * What a world holds.
 */
typedef struct TgWorldInfo {
    /**
     * The cells that are not air.
     */
    uint64_t blocks;
    /**
     * The corners of those cells, both included; zeros if there are none.
     */
    struct TgCell min;
    struct TgCell max;
} TgWorldInfo;

/**
 * The shape of a kind of block: a `TG_FORM_` value.
 */
typedef int32_t TgForm;

/**
 * A level direction: a `TG_DIRECTION_` value.
 */
typedef int32_t TgDirection;

/**
 * What a block is like. By default it is a plain full cube.
 */
typedef struct TgBlockKind {
    /**
     * Set by `tg_default_block_kind` or `tg_block_kind_init`.
     */
    uint32_t size;
    TgForm form;
    double low;
    double high;
    /**
     * Scales how fast a body on it speeds up and stops; about 0.1 suits ice.
     */
    double friction;
    TgDirection uphill;
    TgBool liquid;
    TgBool climbable;
    TgBool harmful;
    /**
     * Added to each move that ends on it or in it. A step on the flat costs 10.
     */
    uint32_t path_cost;
    /**
     * Keeps the struct free of padding.
     */
    uint32_t unused;
} TgBlockKind;

/**
 * A place or velocity in a block world.
 */
typedef struct TgDVec3 {
    double x;
    double y;
    double z;
} TgDVec3;

/**
 * A box within a block, measured from the low corner of its cell.
 */
typedef struct TgBlockBox {
    struct TgDVec3 min;
    struct TgDVec3 max;
} TgBlockBox;

/**
 * The two blocks of a door.
 */
typedef struct TgDoor {
    TgBlock closed;
    TgBlock open;
} TgDoor;

/**
 * The first block in the way.
 */
typedef struct TgBlockHit {
    /**
     * If this is 0, so is all else.
     */
    TgBool hit;
    struct TgCell cell;
    /**
     * Zero if it starts inside the block.
     */
    struct TgDVec3 normal;
    double distance;
    /**
     * `TG_NOT_LOADED` if it met such a cell.
     */
    TgBlock block;
    /**
     * Keeps the struct free of padding.
     */
    uint32_t unused;
} TgBlockHit;

/**
 * The moves that paths may use: `TG_MOVES_` flags.
 */
typedef uint32_t TgMoves;

/**
 * A walker's size and reach, how its body moves, and what its paths cost. Units are blocks and seconds.
 */
typedef struct TgProfile {
    /**
     * Set by `tg_default_profile` or `tg_profile_init`.
     */
    uint32_t size;
    /**
     * For games that hop from cell to cell: it jumps without room above its own head.
     */
    TgBool grid;
    double width;
    double height;
    /**
     * The highest rise that it walks up.
     */
    double step_height;
    /**
     * The highest ledge that it jumps onto.
     */
    uint32_t jump;
    /**
     * The deepest drop that its paths take.
     */
    uint32_t drop;
    double speed;
    double sprint_speed;
    double crouch_speed;
    double climb_speed;
    double swim_speed;
    /**
     * The share of the swimming speed at which it sinks.
     */
    double sinking;
    double fall_speed;
    double acceleration;
    double air_acceleration;
    double gravity;
    /**
     * The share of its height that is left in a crouch.
     */
    double crouch_height;
    /**
     * How long after leaving a ledge a press still jumps.
     */
    double coyote_time;
    /**
     * How long before landing a press still counts.
     */
    double jump_buffer;
    /**
     * The share of upward speed that is lost when jump is let go early.
     */
    double jump_cut;
    /**
     * How far it is nudged around a corner that it clips.
     */
    double corner_correction;
    TgMoves moves;
    uint32_t walk_cost;
    uint32_t diagonal_cost;
    uint32_t climb_cost;
    uint32_t swim_cost;
    /**
     * Added for each level up.
     */
    uint32_t up_cost;
    /**
     * Added for each level down.
     */
    uint32_t down_cost;
    uint32_t gap_cost;
    uint32_t door_cost;
    /**
     * Keeps the struct free of padding.
     */
    uint32_t unused;
} TgProfile;

/**
 * How a walker gets to the next cell: a `TG_STEP_` value.
 */
typedef int32_t TgStep;

/**
 * How a fall ends: a `TG_FALL_` value.
 */
typedef int32_t TgFall;

/**
 * Where a walker ends up if it is let fall.
 */
typedef struct TgLanding {
    TgFall fall;
    /**
     * Where it stands, with `TG_FALL_GROUND`.
     */
    struct TgCell cell;
} TgLanding;

/**
 * What to load of a world file.
 */
typedef struct TgLoadOptions {
    /**
     * Set by `tg_default_load_options` or `tg_load_options_init`.
     */
    uint32_t size;
    /**
     * Keeps only the cells between `corner` and `opposite`, at every height.
     */
    TgBool has_area;
    struct TgCell corner;
    struct TgCell opposite;
    /**
     * The most bytes of a file, as stored and as expanded; 0 for the default limit.
     */
    uint64_t max_bytes;
    /**
     * The most cells of the world; 0 for the default limit.
     */
    uint64_t max_cells;
} TgLoadOptions;

/**
 * An upright box that moves through blocks, and never enters one.
 */
typedef struct TgBody {
    uint64_t id;
} TgBody;

/**
 * Buttons that are held: `TG_BUTTONS_` flags.
 */
typedef uint32_t TgButtons;

/**
 * What a body is told to do. Zeros are hands off.
 */
typedef struct TgControls {
    /**
     * Length 1 is full speed. Y counts only on a ladder or in a liquid.
     */
    struct TgVec3 direction;
    TgButtons buttons;
} TgControls;

/**
 * What happened to a body in one move.
 */
typedef struct TgReport {
    /**
     * The height that it fell, if it `landed`.
     */
    double height;
    TgBool landed;
    TgBool jumped;
    TgBool ceiling;
    /**
     * The normal of a wall that it met, or zeros.
     */
    struct TgCell wall;
    TgBool harmed;
    /**
     * It was inside a block, and has been moved out.
     */
    TgBool pushed_out;
    /**
     * It is at the edge of what is loaded.
     */
    TgBool waiting;
    TgBool out_of_world;
} TgReport;

/**
 * Where a body is, and what it is doing.
 */
typedef struct TgBodyState {
    /**
     * The middle of its underside.
     */
    struct TgDVec3 feet;
    struct TgDVec3 velocity;
    /**
     * The corners of its box.
     */
    struct TgDVec3 min;
    struct TgDVec3 max;
    struct TgCell cell;
    TgBool on_ground;
    TgBool swimming;
    TgBool climbing;
    TgBool crouching;
    /**
     * Keeps the struct free of padding.
     */
    uint32_t unused;
} TgBodyState;

/**
 * Where a path ends: a `TG_GOAL_` value.
 */
typedef int32_t TgGoalKind;

/**
 * Where to go.
 */
typedef struct TgGoal {
    struct TgCell cell;
    TgGoalKind kind;
    uint32_t distance;
} TgGoal;

/**
 * What a search is asked.
 */
typedef struct TgRequest {
    /**
     * Set by `tg_default_request` or `tg_request_init`.
     */
    uint32_t size;
    struct TgCell start;
    /**
     * If this is set, the path starts at the body and not at `start`.
     */
    struct TgBody body;
    /**
     * The most nodes to visit, or 0 for no limit. Set one in a world without end.
     */
    uint64_t budget;
    struct TgGoal goal;
    /**
     * If the goal is not reached, asks for a path to the cell nearest to it.
     */
    TgBool partial;
} TgRequest;

/**
 * Finds paths for one profile in one world. Share it among all bodies of that profile.
 */
typedef struct TgPlanner {
    uint64_t id;
} TgPlanner;

/**
 * A path, and the memory for the next one. It belongs with one planner.
 */
typedef struct TgPath {
    uint64_t id;
} TgPath;

/**
 * How a search ended: a `TG_PATH_STATUS_` value.
 */
typedef int32_t TgPathStatus;

/**
 * What a search found.
 */
typedef struct TgPathInfo {
    TgPathStatus status;
    uint32_t cost;
    /**
     * How many cells it has, with the start.
     */
    uint64_t length;
} TgPathInfo;

/**
 * The ways from all around to some goals. It belongs with one planner.
 */
typedef struct TgFlowField {
    uint64_t id;
} TgFlowField;

/**
 * What a flow field knows of a cell.
 */
typedef struct TgFlow {
    /**
     * If this is 0, so is all else.
     */
    TgBool covered;
    uint32_t cost;
    /**
     * The next cell on the way; a goal's is itself.
     */
    struct TgCell next;
} TgFlow;

/**
 * Drives one body to a goal. It belongs with one planner.
 */
typedef struct TgFollower {
    uint64_t id;
} TgFollower;

/**
 * How a walk is going: a `TG_PROGRESS_` value.
 */
typedef int32_t TgProgress;

/**
 * What a body should do next.
 */
typedef struct TgAdvice {
    struct TgControls controls;
    TgProgress progress;
    /**
     * Whether the game should open the door in the cell `door`.
     */
    TgBool open_door;
    struct TgCell door;
} TgAdvice;

/**
 * A hit stop in ticks. One of no ticks and no ease-out is none.
 */
typedef struct TgStop {
    uint32_t ticks;
    /**
     * How fast time runs in it; 0 is a freeze.
     */
    float scale;
    /**
     * A time after its length in which the scale comes back.
     */
    uint32_t ease_out_ticks;
    TgStacking stacking;
} TgStop;

/**
 * What a hit does. By default, nothing; its stops have the usual scale, and need only their `ticks`.
 */
typedef struct TgBlow {
    /**
     * Set by `tg_default_blow` or `tg_blow_init`.
     */
    uint32_t size;
    uint32_t damage;
    /**
     * The speed at which the victim is thrown when its stop ends.
     */
    float knock_back_away;
    float knock_back_up;
    uint32_t stun_ticks;
    uint32_t invulnerable_ticks;
    struct TgStop attacker_stop;
    struct TgStop victim_stop;
    struct TgStop world_stop;
} TgBlow;

/**
 * A kind of actor.
 */
typedef struct TgActorKind {
    /**
     * Set by `tg_default_actor_kind` or `tg_actor_kind_init`.
     */
    uint32_t size;
    uint32_t health;
    /**
     * A projectile that comes within this distance of the hurtbox grazes it.
     */
    float graze;
    TgBool push_apart;
    /**
     * The greatest path cost from which it finds the one that it chases.
     */
    uint32_t chase_range;
    /**
     * Keeps the struct free of padding.
     */
    uint32_t unused;
    /**
     * Given from its feet. If the `kind` is 0, as by default, its body serves.
     */
    struct TgShape3 hurtbox;
} TgActorKind;

/**
 * An attack. Its ticks are the attacker's own.
 */
typedef struct TgAttack {
    /**
     * Set by `tg_default_attack` or `tg_attack_init`.
     */
    uint32_t size;
    uint32_t startup_ticks;
    uint32_t active_ticks;
    uint32_t recovery_ticks;
    /**
     * The hitbox turns about the attacker between these degrees while it is active.
     */
    float arc_from;
    float arc_to;
    /**
     * How far the hitbox moves while it is active.
     */
    struct TgVec3 thrust;
    /**
     * When two hit each other in one tick, the higher lands and equals trade.
     */
    int32_t priority;
    /**
     * After so many of its ticks a victim can be hit again; 0 for never.
     */
    uint32_t rehit_ticks;
    /**
     * Keeps the struct free of padding.
     */
    uint32_t unused;
    /**
     * Given from the feet of an actor that faces -Z. It must be set.
     */
    struct TgShape3 hitbox;
} TgAttack;

/**
 * A kind of projectile.
 */
typedef struct TgProjectileKind {
    /**
     * Set by `tg_default_projectile_kind` or `tg_projectile_kind_init`.
     */
    uint32_t size;
    float radius;
    double gravity;
    uint32_t lifetime_ticks;
    /**
     * How many actors it passes through before the one that ends it. From 65,535 up, none ends it.
     */
    uint32_t pierce;
} TgProjectileKind;

/**
 * A fight at a fixed tick: actors, attacks and projectiles in a block world.
 */
typedef struct TgSim {
    uint64_t id;
} TgSim;

/**
 * A kind of actor in one simulation. Ids count from 1 in the order of adding.
 */
typedef struct TgActorKindId {
    uint32_t id;
} TgActorKindId;

/**
 * An attack in one simulation. Ids count from 1 in the order of adding.
 */
typedef struct TgAttackId {
    uint32_t id;
} TgAttackId;

/**
 * A kind of projectile in one simulation. Ids count from 1 in the order of adding.
 */
typedef struct TgProjectileKindId {
    uint32_t id;
} TgProjectileKindId;

/**
 * An actor of one simulation. It is part of the state, so it holds across snapshots and between peers.
 */
typedef struct TgActor {
    uint64_t id;
} TgActor;

/**
 * An actor's part in the fight. For its body, see `tg_sim_actor_body`.
 */
typedef struct TgActorState {
    struct TgDVec3 feet;
    struct TgActorKindId kind;
    uint32_t team;
    uint32_t health;
    /**
     * In degrees about Y: 0 is -Z, and positive turns left.
     */
    float facing;
    /**
     * The attack under way, or zero.
     */
    struct TgAttackId attack;
    uint32_t attack_tick;
    TgBool stunned;
    TgBool invulnerable;
    TgProgress progress;
    TgBool in_hit_stop;
    /**
     * How fast its clock ran in the last tick, for animation.
     */
    float scale;
    /**
     * How many ticks it got in the last tick of the world.
     */
    uint32_t own_ticks;
} TgActorState;

/**
 * What happened: a `TG_EVENT_` value. Skip those that you don't know, for later versions may add some.
 */
typedef int32_t TgEventKind;

/**
 * What dealt a hit: a `TG_CAUSE_` value.
 */
typedef int32_t TgCause;

/**
 * Whom a scope starts from: a `TG_SCOPE_` value.
 */
typedef int32_t TgScopeKind;

/**
 * Whom a stop slows. `actor` and `teams` are zero unless its kind names them. All zeros is the whole world.
 */
typedef struct TgScope {
    TgScopeKind kind;
    /**
     * A bit for each of the teams 0 to 31.
     */
    uint32_t teams;
    struct TgActor actor;
    struct TgActor except_actor;
    uint32_t except_teams;
    /**
     * Keeps the struct free of padding.
     */
    uint32_t unused;
} TgScope;

/**
 * Something that happened in the last tick. The fields that its kind does not name are zero.
 */
typedef struct TgEvent {
    TgEventKind kind;
    TgCause cause;
    /**
     * The same when a rolled-back tick is played again, so that a hit can sound once. It holds only within one
     * run of a program, so don't save or send it.
     */
    uint64_t key;
    uint64_t tick;
    /**
     * Whom it happened to.
     */
    struct TgActor actor;
    struct TgActor attacker;
    uint64_t number;
    struct TgStopId stop;
    struct TgScope scope;
    struct TgDVec3 point;
    double height;
    uint32_t damage;
    struct TgAttackId attack;
    struct TgCell cell;
    struct TgVec3 velocity;
} TgEvent;

/**
 * The state of a simulation at one tick, without its setup.
 */
typedef struct TgSnapshot {
    uint64_t id;
} TgSnapshot;

/**
 * A projectile in flight.
 */
typedef struct TgProjectile {
    uint64_t number;
    struct TgDVec3 position;
    struct TgDVec3 drawn_position;
    struct TgProjectileKindId kind;
    uint32_t team;
} TgProjectile;

/**
 * The call did its job.
 */
#define TG_OK 0

/**
 * A pointer that is needed is null.
 */
#define TG_ERROR_NULL 1

/**
 * A handle is zero, destroyed, of another type, or belongs with another object.
 */
#define TG_ERROR_HANDLE 2

/**
 * A number, enum, truth value or text is not allowed.
 */
#define TG_ERROR_VALUE 3

/**
 * A struct's size is not set, or it sets a field that this library is too old to know.
 */
#define TG_ERROR_SIZE 4

/**
 * A list is longer than its buffer. What fits was written, and so was the full count.
 */
#define TG_ERROR_CAPACITY 5

/**
 * Another thread, or the call that a callback is in, is using the object.
 */
#define TG_ERROR_BUSY 6

/**
 * A file could not be read or written.
 */
#define TG_ERROR_IO 7

/**
 * A world file or snapshot is damaged, too large, of an unknown format or of another setup.
 */
#define TG_ERROR_DATA 8

/**
 * A bug in the library. Objects that the call was changing can only be destroyed.
 */
#define TG_ERROR_INTERNAL 9

/**
 * `data.circle`.
 */
#define TG_SHAPE2_CIRCLE 1

/**
 * `data.aligned_box`.
 */
#define TG_SHAPE2_BOX 2

/**
 * `data.rect`.
 */
#define TG_SHAPE2_RECT 3

/**
 * `data.capsule`.
 */
#define TG_SHAPE2_CAPSULE 4

/**
 * `data.rotated_box`.
 */
#define TG_SHAPE2_ROTATED_BOX 5

/**
 * `data.sector`.
 */
#define TG_SHAPE2_SECTOR 6

/**
 * `data.figure`.
 */
#define TG_SHAPE2_FIGURE 7

/**
 * `data.sphere`.
 */
#define TG_SHAPE3_SPHERE 1

/**
 * `data.aligned_box`.
 */
#define TG_SHAPE3_BOX 2

/**
 * `data.capsule`.
 */
#define TG_SHAPE3_CAPSULE 3

/**
 * `data.rotated_box`.
 */
#define TG_SHAPE3_ROTATED_BOX 4

/**
 * `data.sector`.
 */
#define TG_SHAPE3_SECTOR 5

/**
 * `data.figure`.
 */
#define TG_SHAPE3_FIGURE 6

/**
 * The world's own clock, and every actor.
 */
#define TG_SCOPE_WORLD 0

/**
 * The actors of `teams`.
 */
#define TG_SCOPE_TEAMS 1

/**
 * The one `actor`.
 */
#define TG_SCOPE_ACTOR 2

/**
 * It runs beside them, and the slowest sets the pace.
 */
#define TG_STACKING_SLOWEST 0

/**
 * It ends them.
 */
#define TG_STACKING_REPLACE 1

/**
 * It adds its length to what is left of those that are as slow or slower.
 */
#define TG_STACKING_EXTEND 2

/**
 * Nothing.
 */
#define TG_AIR 0

/**
 * A plain full cube.
 */
#define TG_SOLID 1

/**
 * In place of a block, where your own storage has none loaded.
 */
#define TG_NOT_LOADED -1

/**
 * -Z.
 */
#define TG_DIRECTION_FORWARD 0

/**
 * +Z.
 */
#define TG_DIRECTION_BACKWARD 1

/**
 * -X.
 */
#define TG_DIRECTION_LEFT 2

/**
 * +X.
 */
#define TG_DIRECTION_RIGHT 3

/**
 * A full cube.
 */
#define TG_FORM_CUBE 0

/**
 * It stops nothing, as grass, water or a ladder.
 */
#define TG_FORM_PASSABLE 1

/**
 * Flat, and `high` tall.
 */
#define TG_FORM_LAYER 2

/**
 * Two steps, with the higher on the `uphill` side.
 */
#define TG_FORM_STAIRS 3

/**
 * A ramp from `low` to `high` at the `uphill` side.
 */
#define TG_FORM_SLOPE 4

/**
 * It can't.
 */
#define TG_STEP_BLOCKED 0

/**
 * There is room for it, with or without ground.
 */
#define TG_STEP_WALK 1

/**
 * It jumps onto a ledge.
 */
#define TG_STEP_JUMP 2

/**
 * The answer depends on a cell that is not loaded.
 */
#define TG_STEP_NOT_LOADED 3

/**
 * There is no room where it would start.
 */
#define TG_FALL_BLOCKED 0

/**
 * On the ground.
 */
#define TG_FALL_GROUND 1

/**
 * Out of the world.
 */
#define TG_FALL_VOID 2

/**
 * In a cell that is not loaded.
 */
#define TG_FALL_NOT_LOADED 3

/**
 * To a side neighbour on the level.
 */
#define TG_MOVES_WALK 1

/**
 * To a corner neighbour.
 */
#define TG_MOVES_DIAGONAL 2

/**
 * Up or down slabs, stairs and slopes.
 */
#define TG_MOVES_STEP 4

/**
 * Onto a ledge.
 */
#define TG_MOVES_JUMP 8

/**
 * Off a ledge.
 */
#define TG_MOVES_DROP 16

/**
 * Over a gap.
 */
#define TG_MOVES_GAP 32

/**
 * On ladders and vines.
 */
#define TG_MOVES_CLIMB 64

/**
 * Through liquids.
 */
#define TG_MOVES_SWIM 128

/**
 * Through closed doors.
 */
#define TG_MOVES_DOOR 256

/**
 * All of the above, and none that is added later.
 */
#define TG_MOVES_ALL 511

/**
 * Jumps; on a ladder or in a liquid, goes up.
 */
#define TG_BUTTONS_JUMP 1

/**
 * Crouches; on a ladder or in a liquid, goes down.
 */
#define TG_BUTTONS_CROUCH 2

/**
 * Runs faster.
 */
#define TG_BUTTONS_SPRINT 4

/**
 * Lets go of ladders, as a body that is stunned or defeated should.
 */
#define TG_BUTTONS_LET_GO 8

/**
 * In the cell.
 */
#define TG_GOAL_CELL 0

/**
 * Standing within `distance` of the cell.
 */
#define TG_GOAL_NEAR 1

/**
 * Standing at the cell's X and Z, at any height.
 */
#define TG_GOAL_COLUMN 2

/**
 * Standing at least `distance` from the cell, measured on the level.
 */
#define TG_GOAL_AWAY 3

/**
 * There is no path.
 */
#define TG_PATH_STATUS_UNREACHABLE 0

/**
 * The path is a cheapest one.
 */
#define TG_PATH_STATUS_FOUND 1

/**
 * The nodes ran out.
 */
#define TG_PATH_STATUS_OUT_OF_BUDGET 2

/**
 * The walker can't be at the start.
 */
#define TG_PATH_STATUS_BAD_START 3

/**
 * The walker can't be at the goal.
 */
#define TG_PATH_STATUS_BAD_GOAL 4

/**
 * It has no goal.
 */
#define TG_PROGRESS_IDLE 0

/**
 * It is on its way.
 */
#define TG_PROGRESS_MOVING 1

/**
 * It is at the goal.
 */
#define TG_PROGRESS_ARRIVED 2

/**
 * It has gone as near as it can, or is off the field.
 */
#define TG_PROGRESS_NO_PATH 3

/**
 * It has failed three times in one place, and keeps trying.
 */
#define TG_PROGRESS_STUCK 4

/**
 * It took `damage` at `point` from `attacker`, who may be zero. See `cause`.
 */
#define TG_EVENT_HIT 1

/**
 * The stop `stop` of `scope` begins with the next tick. The actor caused it, and may be zero.
 */
#define TG_EVENT_STOP 2

/**
 * It began `attack`.
 */
#define TG_EVENT_ATTACKED 3

/**
 * Its stop has ended, and it has been thrown at `velocity`.
 */
#define TG_EVENT_KNOCKED_BACK 4

/**
 * Its health ran out. It stays until it is despawned.
 */
#define TG_EVENT_DEFEATED 5

/**
 * The projectile `number` came near it.
 */
#define TG_EVENT_GRAZED 6

/**
 * It jumped.
 */
#define TG_EVENT_JUMPED 7

/**
 * It came down from `height`.
 */
#define TG_EVENT_LANDED 8

/**
 * It is in or against a harmful block.
 */
#define TG_EVENT_HARMED 9

/**
 * It is below the world.
 */
#define TG_EVENT_FELL_OUT 10

/**
 * It opened the door in `cell`.
 */
#define TG_EVENT_OPENED_DOOR 11

/**
 * The event's `attack`.
 */
#define TG_CAUSE_ATTACK 1

/**
 * The projectile with the event's `number`.
 */
#define TG_CAUSE_PROJECTILE 2

/**
 * A call of `tg_sim_strike` with the event's `number`.
 */
#define TG_CAUSE_STRIKE 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The library's `TG_ABI_VERSION`. If it is at least the header's, it has all that the header declares.
 */
uint32_t tg_abi_version(void);

/**
 * The version of the rules. Peers play to the same bits only if theirs are equal.
 */
uint32_t tg_rules_version(void);

/**
 * How this thread's last call that can fail went. It tells a misused question from a plain no.
 */
TgStatus tg_last_status(void);

/**
 * The function and cause of this thread's last failure, in UTF-8. Never null; the next failure overwrites
 * it.
 */
const char *tg_last_error(void);

/**
 * What a status means, in a few words. Never null, and never freed.
 */
const char *tg_status_text(TgStatus status);

/**
 * `IntersectRect`: whether they overlap. `out` gets what they share, or zeros, and may be `a` or `b`.
 */
TgBool tg_intersect_rect(struct TgRect *out, const struct TgRect *a, const struct TgRect *b);

/**
 * `UnionRect`: whether either has a point. `out` gets the rectangle around them, or zeros.
 */
TgBool tg_union_rect(struct TgRect *out, const struct TgRect *a, const struct TgRect *b);

/**
 * `SubtractRect`: whether any of `a` lies outside `b`. `out` gets the rectangle around that, or zeros.
 */
TgBool tg_subtract_rect(struct TgRect *out, const struct TgRect *a, const struct TgRect *b);

/**
 * `PtInRect`: whether it holds the point.
 */
TgBool tg_pt_in_rect(const struct TgRect *rect, struct TgPoint point);

/**
 * `IsRectEmpty`: whether it holds no point. A null pointer is an error, and counts as empty.
 */
TgBool tg_is_rect_empty(const struct TgRect *rect);

/**
 * `EqualRect`: whether all four edges are equal.
 */
TgBool tg_equal_rect(const struct TgRect *a, const struct TgRect *b);

/**
 * `SetRect`.
 */
TgBool tg_set_rect(struct TgRect *out, int32_t left, int32_t top, int32_t right, int32_t bottom);

/**
 * `SetRectEmpty`.
 */
TgBool tg_set_rect_empty(struct TgRect *out);

/**
 * `CopyRect`.
 */
TgBool tg_copy_rect(struct TgRect *out, const struct TgRect *rect);

/**
 * `OffsetRect`. Edges wrap around at the ends of their range.
 */
TgBool tg_offset_rect(struct TgRect *rect, int32_t dx, int32_t dy);

/**
 * `InflateRect`. Edges wrap around at the ends of their range.
 */
TgBool tg_inflate_rect(struct TgRect *rect, int32_t dx, int32_t dy);

/**
 * A circle, or with radius 0 a point.
 */
struct TgShape2 tg_circle(struct TgVec2 center, float radius);

/**
 * A box along the axes, between any two opposite corners.
 */
struct TgShape2 tg_box2(struct TgVec2 min, struct TgVec2 max);

/**
 * A whole-number rectangle as a shape.
 */
struct TgShape2 tg_rect_shape(struct TgRect rect);

/**
 * A capsule, or with radius 0 a segment.
 */
struct TgShape2 tg_capsule2(struct TgVec2 start, struct TgVec2 end, float radius);

/**
 * A box that is turned by `turn` degrees.
 */
struct TgShape2 tg_rotated_box2(struct TgVec2 center, struct TgVec2 half_size, float turn);

/**
 * A slice of a circle, `spread` degrees wide around `facing`.
 */
struct TgShape2 tg_sector2(struct TgVec2 center, float radius, float facing, float spread);

/**
 * A figure in a pose. The shape can be used for as long as the figure lives.
 */
struct TgShape2 tg_placed2(struct TgFigure2 figure, struct TgPose2 pose);

/**
 * Creates the smallest convex polygon around the points.
 */
TgStatus tg_figure2_create_polygon(const struct TgVec2 *points, size_t points_count, struct TgFigure2 *out);

/**
 * Creates the union of the shapes, and keeps copies of them. Figures nest up to 8 deep.
 */
TgStatus tg_figure2_create(const struct TgShape2 *parts, size_t parts_count, struct TgFigure2 *out);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_figure2_destroy(struct TgFigure2 figure);

/**
 * A sphere, or with radius 0 a point.
 */
struct TgShape3 tg_sphere(struct TgVec3 center, float radius);

/**
 * A box along the axes, between any two opposite corners.
 */
struct TgShape3 tg_box3(struct TgVec3 min, struct TgVec3 max);

/**
 * A capsule, or with radius 0 a segment.
 */
struct TgShape3 tg_capsule3(struct TgVec3 start, struct TgVec3 end, float radius);

/**
 * A box in any rotation.
 */
struct TgShape3 tg_rotated_box3(struct TgVec3 center, struct TgVec3 half_size, struct TgQuat rotation);

/**
 * A slice of an upright cylinder, `spread` degrees wide around `facing`.
 */
struct TgShape3 tg_sector3(struct TgVec3 center, float radius, float half_height, float facing, float spread);

/**
 * A figure in a pose. The shape can be used for as long as the figure lives.
 */
struct TgShape3 tg_placed3(struct TgFigure3 figure, struct TgPose3 pose);

/**
 * Creates the union of the shapes, and keeps copies of them. Figures nest up to 8 deep.
 */
TgStatus tg_figure3_create(const struct TgShape3 *parts, size_t parts_count, struct TgFigure3 *out);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_figure3_destroy(struct TgFigure3 figure);

/**
 * Whether two shapes cut into each other. Contact alone is not enough.
 */
TgBool tg_overlaps2(const struct TgShape2 *a, const struct TgShape2 *b);

/**
 * Whether two shapes overlap or are in contact.
 */
TgBool tg_touches2(const struct TgShape2 *a, const struct TgShape2 *b);

/**
 * Whether two shapes touch, and how to part them. `out` may be null.
 */
TgBool tg_contact2(const struct TgShape2 *a, const struct TgShape2 *b, struct TgContact2 *out);

/**
 * The shortest move that takes a shape out of all the obstacles at once. False if it cuts into none.
 */
TgBool tg_way_out2(const struct TgShape2 *shape,
                   const struct TgShape2 *obstacles,
                   size_t obstacles_count,
                   struct TgVec2 *out);

/**
 * The width of the gap between two shapes. False if one of them hits nothing.
 */
TgBool tg_distance2(const struct TgShape2 *a, const struct TgShape2 *b, float *out);

/**
 * The point of a filled shape that is nearest to `point`. False if the shape hits nothing.
 */
TgBool tg_closest_point2(struct TgVec2 point, const struct TgShape2 *shape, struct TgVec2 *out);

/**
 * A box along the axes that holds the shape. False if the shape hits nothing.
 */
TgBool tg_bounding_box2(const struct TgShape2 *shape, struct TgBox2 *out);

/**
 * Whether a ray enters a shape within `max_distance`. The direction may have any length. `out` may be null.
 */
TgBool tg_cast_ray2(struct TgVec2 origin,
                    struct TgVec2 direction,
                    float max_distance,
                    const struct TgShape2 *shape,
                    struct TgRayHit2 *out);

/**
 * Whether two shapes hit as each moves in a straight line, however fast. `out` may be null.
 */
TgBool tg_sweep2(const struct TgShape2 *a,
                 struct TgVec2 motion_a,
                 const struct TgShape2 *b,
                 struct TgVec2 motion_b,
                 struct TgImpact2 *out);

/**
 * Whether a shape hits a target as it moves and turns between two poses. `out` may be null.
 */
TgBool tg_swing2(const struct TgShape2 *shape,
                 struct TgPose2 from,
                 struct TgPose2 to,
                 const struct TgShape2 *target,
                 struct TgImpact2 *out);

/**
 * Whether two shapes cut into each other. Contact alone is not enough.
 */
TgBool tg_overlaps3(const struct TgShape3 *a, const struct TgShape3 *b);

/**
 * Whether two shapes overlap or are in contact.
 */
TgBool tg_touches3(const struct TgShape3 *a, const struct TgShape3 *b);

/**
 * Whether two shapes touch, and how to part them. `out` may be null.
 */
TgBool tg_contact3(const struct TgShape3 *a, const struct TgShape3 *b, struct TgContact3 *out);

/**
 * The shortest move that takes a shape out of all the obstacles at once. False if it cuts into none.
 */
TgBool tg_way_out3(const struct TgShape3 *shape,
                   const struct TgShape3 *obstacles,
                   size_t obstacles_count,
                   struct TgVec3 *out);

/**
 * The width of the gap between two shapes. False if one of them hits nothing.
 */
TgBool tg_distance3(const struct TgShape3 *a, const struct TgShape3 *b, float *out);

/**
 * The point of a filled shape that is nearest to `point`. False if the shape hits nothing.
 */
TgBool tg_closest_point3(struct TgVec3 point, const struct TgShape3 *shape, struct TgVec3 *out);

/**
 * A box along the axes that holds the shape. False if the shape hits nothing.
 */
TgBool tg_bounding_box3(const struct TgShape3 *shape, struct TgBox3 *out);

/**
 * Whether a ray enters a shape within `max_distance`. The direction may have any length. `out` may be null.
 */
TgBool tg_cast_ray3(struct TgVec3 origin,
                    struct TgVec3 direction,
                    float max_distance,
                    const struct TgShape3 *shape,
                    struct TgRayHit3 *out);

/**
 * Whether two shapes hit as each moves in a straight line, however fast. `out` may be null.
 */
TgBool tg_sweep3(const struct TgShape3 *a,
                 struct TgVec3 motion_a,
                 const struct TgShape3 *b,
                 struct TgVec3 motion_b,
                 struct TgImpact3 *out);

/**
 * Whether a shape hits a target as it moves and turns between two poses. `out` may be null.
 */
TgBool tg_swing3(const struct TgShape3 *shape,
                 struct TgPose3 from,
                 struct TgPose3 to,
                 const struct TgShape3 *target,
                 struct TgImpact3 *out);

/**
 * Creates a search.
 */
TgStatus tg_search_create(struct TgSearch *out);

/**
 * Lists the indices of the circles that `shape` overlaps, rising.
 */
TgStatus tg_search_circles_against(struct TgSearch search,
                                   const struct TgShape2 *shape,
                                   const struct TgCircle *circles,
                                   size_t circles_count,
                                   uint32_t *out,
                                   size_t capacity,
                                   size_t *out_count);

/**
 * Lists each pair of circles that overlap, once.
 */
TgStatus tg_search_circle_pairs(struct TgSearch search,
                                const struct TgCircle *circles,
                                size_t circles_count,
                                struct TgPair *out,
                                size_t capacity,
                                size_t *out_count);

/**
 * Lists each circle of `a` with each of `b` that it overlaps.
 */
TgStatus tg_search_circles_between(struct TgSearch search,
                                   const struct TgCircle *a,
                                   size_t a_count,
                                   const struct TgCircle *b,
                                   size_t b_count,
                                   struct TgPair *out,
                                   size_t capacity,
                                   size_t *out_count);

/**
 * Lists each pair of shapes that overlap, once.
 */
TgStatus tg_search_shape_pairs2(struct TgSearch search,
                                const struct TgShape2 *shapes,
                                size_t shapes_count,
                                struct TgPair *out,
                                size_t capacity,
                                size_t *out_count);

/**
 * Lists each shape of `a` with each of `b` that it overlaps.
 */
TgStatus tg_search_shapes_between2(struct TgSearch search,
                                   const struct TgShape2 *a,
                                   size_t a_count,
                                   const struct TgShape2 *b,
                                   size_t b_count,
                                   struct TgPair *out,
                                   size_t capacity,
                                   size_t *out_count);

/**
 * Lists each pair of shapes that hit as they move. There is a motion for each shape, or none at all.
 */
TgStatus tg_search_sweep_pairs2(struct TgSearch search,
                                const struct TgShape2 *shapes,
                                size_t shapes_count,
                                const struct TgVec2 *motions,
                                size_t motions_count,
                                struct TgSweptPair2 *out,
                                size_t capacity,
                                size_t *out_count);

/**
 * Lists each shape of `a` with each of `b` that it hits as they move. A side with no motions stands still.
 */
TgStatus tg_search_sweep_between2(struct TgSearch search,
                                  const struct TgShape2 *a,
                                  size_t a_count,
                                  const struct TgVec2 *a_motions,
                                  size_t a_motions_count,
                                  const struct TgShape2 *b,
                                  size_t b_count,
                                  const struct TgVec2 *b_motions,
                                  size_t b_motions_count,
                                  struct TgSweptPair2 *out,
                                  size_t capacity,
                                  size_t *out_count);

/**
 * Lists the indices of the spheres that `shape` overlaps, rising.
 */
TgStatus tg_search_spheres_against(struct TgSearch search,
                                   const struct TgShape3 *shape,
                                   const struct TgSphere *spheres,
                                   size_t spheres_count,
                                   uint32_t *out,
                                   size_t capacity,
                                   size_t *out_count);

/**
 * Lists each pair of spheres that overlap, once.
 */
TgStatus tg_search_sphere_pairs(struct TgSearch search,
                                const struct TgSphere *spheres,
                                size_t spheres_count,
                                struct TgPair *out,
                                size_t capacity,
                                size_t *out_count);

/**
 * Lists each sphere of `a` with each of `b` that it overlaps.
 */
TgStatus tg_search_spheres_between(struct TgSearch search,
                                   const struct TgSphere *a,
                                   size_t a_count,
                                   const struct TgSphere *b,
                                   size_t b_count,
                                   struct TgPair *out,
                                   size_t capacity,
                                   size_t *out_count);

/**
 * Lists each pair of shapes that overlap, once.
 */
TgStatus tg_search_shape_pairs3(struct TgSearch search,
                                const struct TgShape3 *shapes,
                                size_t shapes_count,
                                struct TgPair *out,
                                size_t capacity,
                                size_t *out_count);

/**
 * Lists each shape of `a` with each of `b` that it overlaps.
 */
TgStatus tg_search_shapes_between3(struct TgSearch search,
                                   const struct TgShape3 *a,
                                   size_t a_count,
                                   const struct TgShape3 *b,
                                   size_t b_count,
                                   struct TgPair *out,
                                   size_t capacity,
                                   size_t *out_count);

/**
 * Lists each pair of shapes that hit as they move. There is a motion for each shape, or none at all.
 */
TgStatus tg_search_sweep_pairs3(struct TgSearch search,
                                const struct TgShape3 *shapes,
                                size_t shapes_count,
                                const struct TgVec3 *motions,
                                size_t motions_count,
                                struct TgSweptPair3 *out,
                                size_t capacity,
                                size_t *out_count);

/**
 * Lists each shape of `a` with each of `b` that it hits as they move. A side with no motions stands still.
 */
TgStatus tg_search_sweep_between3(struct TgSearch search,
                                  const struct TgShape3 *a,
                                  size_t a_count,
                                  const struct TgVec3 *a_motions,
                                  size_t a_motions_count,
                                  const struct TgShape3 *b,
                                  size_t b_count,
                                  const struct TgVec3 *b_motions,
                                  size_t b_motions_count,
                                  struct TgSweptPair3 *out,
                                  size_t capacity,
                                  size_t *out_count);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_search_destroy(struct TgSearch search);

/**
 * Creates a clock that runs at normal speed.
 */
TgStatus tg_clock_create(struct TgClock *out);

/**
 * Lets real time pass, and gives the seconds of game time that passed in it. Call it once a frame.
 */
TgStatus tg_clock_advance(struct TgClock clock, double real_seconds, double *out);

/**
 * Slows the game to `scale` for some seconds of real time; 0 freezes it. `out` may be null.
 */
TgStatus tg_clock_hit_stop(struct TgClock clock, double seconds, float scale, struct TgStopId *out);

/**
 * Starts a stop that may also ease out, or replace or extend others. `out` may be null.
 */
TgStatus tg_clock_start_stop(struct TgClock clock,
                             double seconds,
                             float scale,
                             double ease_out_seconds,
                             TgStacking stacking,
                             struct TgStopId *out);

/**
 * Ends a stop at once, and gives whether it was running. `out` may be null.
 */
TgStatus tg_clock_cancel_stop(struct TgClock clock, struct TgStopId stop, TgBool *out);

/**
 * Gives the seconds of real time that a stop has left, or 0 once it is over.
 */
TgStatus tg_clock_remaining(struct TgClock clock, struct TgStopId stop, double *out);

/**
 * Sets the base speed, which stops and pauses leave alone: 1 is normal.
 */
TgStatus tg_clock_set_speed(struct TgClock clock, float speed);

/**
 * Holds game time and every stop, or lets them go on. Pauses do not nest.
 */
TgStatus tg_clock_set_paused(struct TgClock clock, TgBool paused);

/**
 * After `longest_seconds` in stops, it ignores them for `rest_seconds`. A longest of 0 lifts the cap.
 */
TgStatus tg_clock_set_cap(struct TgClock clock, double longest_seconds, double rest_seconds);

/**
 * Gives how it runs at this instant.
 */
TgStatus tg_clock_state(struct TgClock clock, struct TgClockState *out, size_t out_size);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_clock_destroy(struct TgClock clock);

/**
 * Creates a world of air.
 */
TgStatus tg_world_create(struct TgWorld *out);

/**
 * Creates a world that reads your own storage from `lowest_y` to `highest_y`; all else is air. An id for
 * which you add no kind is a full cube. Tell planners of your edits with `tg_planner_changed`.
 */
TgStatus tg_world_create_custom(TgBlockCallback callback,
                                void *user,
                                int32_t lowest_y,
                                int32_t highest_y,
                                struct TgWorld *out);

/**
 * Gives the block in a cell.
 */
TgStatus tg_world_get(struct TgWorld world, struct TgCell cell, TgBlock *out);

/**
 * Puts a block in a cell.
 */
TgStatus tg_world_set(struct TgWorld world, struct TgCell cell, TgBlock block);

/**
 * Puts a block in every cell between two opposite corners, both included.
 */
TgStatus tg_world_fill(struct TgWorld world, struct TgCell corner, struct TgCell opposite, TgBlock block);

/**
 * Opens or closes the door in a cell, and gives whether anything changed. `out` may be null.
 */
TgStatus tg_world_set_door(struct TgWorld world, struct TgCell cell, TgBool open, TgBool *out);

/**
 * Gives what it holds.
 */
TgStatus tg_world_info(struct TgWorld world, struct TgWorldInfo *out, size_t out_size);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_world_destroy(struct TgWorld world);

/**
 * Fills in the defaults, and the size.
 */
TgStatus tg_block_kind_init(struct TgBlockKind *out, size_t out_size);

/**
 * Adds a kind of block, and gives the block that stands for it in this world.
 */
TgStatus tg_world_add_kind(struct TgWorld world, const struct TgBlockKind *kind, TgBlock *out);

/**
 * Adds a kind whose shape is up to 64 boxes, in place of its `form`. They may be up to 2 high.
 */
TgStatus tg_world_add_boxes(struct TgWorld world,
                            const struct TgBlockKind *kind,
                            const struct TgBlockBox *boxes,
                            size_t boxes_count,
                            TgBlock *out);

/**
 * Adds a door whose two states are like two blocks that were added before. Paths lead through closed doors.
 */
TgStatus tg_world_add_door(struct TgWorld world, TgBlock like_closed, TgBlock like_open, struct TgDoor *out);

/**
 * Gives the first block along a ray. The direction may have any length.
 */
TgStatus tg_world_cast_ray(struct TgWorld world,
                           struct TgDVec3 origin,
                           struct TgDVec3 direction,
                           double max_distance,
                           struct TgBlockHit *out,
                           size_t out_size);

/**
 * Gives the first block that an upright box meets. One that starts in contact slides along the face.
 */
TgStatus tg_world_cast_box(struct TgWorld world,
                           struct TgDVec3 center,
                           struct TgDVec3 half_size,
                           struct TgDVec3 direction,
                           double max_distance,
                           struct TgBlockHit *out,
                           size_t out_size);

/**
 * Gives the first block that a sphere meets.
 */
TgStatus tg_world_cast_sphere(struct TgWorld world,
                              struct TgDVec3 center,
                              double radius,
                              struct TgDVec3 direction,
                              double max_distance,
                              struct TgBlockHit *out,
                              size_t out_size);

/**
 * Gives whether nothing solid, and nothing that is not loaded, lies between two points.
 */
TgStatus tg_world_line_of_sight(struct TgWorld world, struct TgDVec3 from, struct TgDVec3 to, TgBool *out);

/**
 * Gives how a walker gets from a cell to the next. `profile` may be null.
 */
TgStatus tg_world_step(struct TgWorld world,
                       const struct TgProfile *profile,
                       struct TgCell cell,
                       TgDirection direction,
                       TgStep *out);

/**
 * Gives where a walker ends up if it is let fall from a cell, however far. `profile` may be null.
 */
TgStatus tg_world_landing(struct TgWorld world,
                          const struct TgProfile *profile,
                          struct TgCell cell,
                          struct TgLanding *out,
                          size_t out_size);

/**
 * Fills in the defaults, and the size.
 */
TgStatus tg_profile_init(struct TgProfile *out, size_t out_size);

/**
 * Fills in the defaults, and the size.
 */
TgStatus tg_load_options_init(struct TgLoadOptions *out, size_t out_size);

/**
 * Creates a world from a file or a save's folder, whose path is in UTF-8. `options` may be null.
 */
TgStatus tg_world_load(const char *path, const struct TgLoadOptions *options, struct TgWorld *out);

/**
 * Creates a world from one dimension of a save, such as "nether". `options` may be null.
 */
TgStatus tg_world_load_dimension(const char *path,
                                 const char *dimension,
                                 const struct TgLoadOptions *options,
                                 struct TgWorld *out);

/**
 * Creates a world from the bytes of a file. `name` stands for it in messages. `options` may be null.
 */
TgStatus tg_world_load_bytes(const char *name,
                             const uint8_t *bytes,
                             size_t bytes_count,
                             const struct TgLoadOptions *options,
                             struct TgWorld *out);

/**
 * Saves it as a text level, whole or not at all.
 */
TgStatus tg_world_save_text(struct TgWorld world, const char *path);

/**
 * Saves it as a Sponge schematic, whole or not at all.
 */
TgStatus tg_world_save_schem(struct TgWorld world, const char *path);

/**
 * Gives what was left out of its file, a line for each warning. The count includes the final zero.
 */
TgStatus tg_world_warnings(struct TgWorld world, char *out, size_t capacity, size_t *out_count);

/**
 * Gives a block's name in its file, which is empty if it has none. The count includes the final zero.
 */
TgStatus tg_world_block_name(struct TgWorld world,
                             TgBlock block,
                             char *out,
                             size_t capacity,
                             size_t *out_count);

/**
 * Lists the cells that a text level marks with a name.
 */
TgStatus tg_world_markers(struct TgWorld world,
                          const char *name,
                          struct TgCell *out,
                          size_t capacity,
                          size_t *out_count);

/**
 * Creates a body at rest. `profile` may be null.
 */
TgStatus tg_body_create(const struct TgProfile *profile, struct TgDVec3 feet, struct TgBody *out);

/**
 * Creates a copy, from which to play again after a rollback.
 */
TgStatus tg_body_clone(struct TgBody body, struct TgBody *out);

/**
 * Moves it on by some game time, of which at most a second counts. `out` may be null.
 */
TgStatus tg_body_tick(struct TgBody body,
                      struct TgWorld world,
                      struct TgControls controls,
                      double seconds,
                      struct TgReport *out,
                      size_t out_size);

/**
 * Moves it by an offset, for a game that works out speeds and gravity itself. `out` may be null.
 */
TgStatus tg_body_move_by(struct TgBody body,
                         struct TgWorld world,
                         struct TgDVec3 offset,
                         struct TgReport *out,
                         size_t out_size);

/**
 * Gives where it is, and what it is doing.
 */
TgStatus tg_body_state(struct TgBody body, struct TgBodyState *out, size_t out_size);

/**
 * Replaces its velocity, as a spring or a dash does.
 */
TgStatus tg_body_set_velocity(struct TgBody body, struct TgDVec3 velocity);

/**
 * Adds to its velocity, as a blast does.
 */
TgStatus tg_body_knock_back(struct TgBody body, struct TgDVec3 velocity);

/**
 * Puts it somewhere else, at rest.
 */
TgStatus tg_body_teleport(struct TgBody body, struct TgDVec3 feet);

/**
 * Takes over a profile's fields from `speed` to `corner_correction`.
 */
TgStatus tg_body_set_movement(struct TgBody body, const struct TgProfile *profile);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_body_destroy(struct TgBody body);

/**
 * Fills in the defaults, and the size.
 */
TgStatus tg_request_init(struct TgRequest *out, size_t out_size);

/**
 * Creates a planner, which can be used for as long as the world lives. `profile` may be null.
 */
TgStatus tg_planner_create(struct TgWorld world, const struct TgProfile *profile, struct TgPlanner *out);

/**
 * Says that cells of your own storage were edited, loaded or unloaded. Other worlds need no such call.
 */
TgStatus tg_planner_changed(struct TgPlanner planner, struct TgCell corner, struct TgCell opposite);

/**
 * Builds landmarks between two corners, which make long searches there much faster.
 */
TgStatus tg_planner_build_landmarks(struct TgPlanner planner, struct TgCell corner, struct TgCell opposite);

/**
 * Mends the landmarks after edits for about `budget` nodes, and gives whether all is done. `out` may be
 * null.
 */
TgStatus tg_planner_maintain(struct TgPlanner planner, uint64_t budget, TgBool *out);

/**
 * Forgets what it has learnt of the world, and frees that memory.
 */
TgStatus tg_planner_clear(struct TgPlanner planner);

/**
 * Creates an empty path, which can be used for as long as the planner lives.
 */
TgStatus tg_path_create(struct TgPlanner planner, struct TgPath *out);

/**
 * Replaces it with a cheapest path. To find none is no error: see the `status` of `out`.
 */
TgStatus tg_path_find(struct TgPath path,
                      const struct TgRequest *request,
                      struct TgPathInfo *out,
                      size_t out_size);

/**
 * Replaces it with a path to the cheapest of several cells, which stand in for the request's goal.
 */
TgStatus tg_path_find_any(struct TgPath path,
                          const struct TgRequest *request,
                          const struct TgCell *goals,
                          size_t goals_count,
                          struct TgPathInfo *out,
                          size_t out_size);

/**
 * Lists the start, and a cell for each move.
 */
TgStatus tg_path_cells(struct TgPath path, struct TgCell *out, size_t capacity, size_t *out_count);

/**
 * Lists where the middle of the feet is in each cell.
 */
TgStatus tg_path_points(struct TgPath path, struct TgDVec3 *out, size_t capacity, size_t *out_count);

/**
 * Gives whether every move can still be made.
 */
TgStatus tg_path_still_holds(struct TgPath path, TgBool *out);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_planner_destroy(struct TgPlanner planner);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_path_destroy(struct TgPath path);

/**
 * Creates a field that covers nothing, and can be used for as long as the planner lives.
 */
TgStatus tg_flow_field_create(struct TgPlanner planner, struct TgFlowField *out);

/**
 * Covers every cell from which one of the goals costs at most `range`.
 */
TgStatus tg_flow_field_build(struct TgFlowField field,
                             const struct TgCell *goals,
                             size_t goals_count,
                             uint32_t range);

/**
 * Gives whether an edit calls for a new build.
 */
TgStatus tg_flow_field_is_stale(struct TgFlowField field, TgBool *out);

/**
 * Gives the way on from a cell.
 */
TgStatus tg_flow_field_at(struct TgFlowField field, struct TgCell cell, struct TgFlow *out, size_t out_size);

/**
 * Creates a follower that spends at most `budget` nodes on a plan, or with 0 the default of 100,000.
 */
TgStatus tg_follower_create(struct TgPlanner planner, uint64_t budget, struct TgFollower *out);

/**
 * Creates a copy, from which to play again after a rollback.
 */
TgStatus tg_follower_clone(struct TgFollower follower, struct TgFollower *out);

/**
 * Sets the goal. It plans when it next steers.
 */
TgStatus tg_follower_go_to(struct TgFollower follower, struct TgGoal goal);

/**
 * Follows a copy of a path that begins where the body is.
 */
TgStatus tg_follower_follow(struct TgFollower follower, struct TgPath path);

/**
 * Forgets the goal.
 */
TgStatus tg_follower_stop(struct TgFollower follower);

/**
 * Gives what a body should do for the next `seconds`. It plans again after a knock-back or an edit.
 */
TgStatus tg_follower_steer(struct TgFollower follower,
                           struct TgBody body,
                           double seconds,
                           struct TgAdvice *out,
                           size_t out_size);

/**
 * Gives what a body should do to go down a field. It only reads the field and the planner, so threads can
 * share them.
 */
TgStatus tg_follower_steer_along(struct TgFollower follower,
                                 struct TgFlowField field,
                                 struct TgBody body,
                                 double seconds,
                                 struct TgAdvice *out,
                                 size_t out_size);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_flow_field_destroy(struct TgFlowField field);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_follower_destroy(struct TgFollower follower);

/**
 * Fills in the defaults, and the size.
 */
TgStatus tg_blow_init(struct TgBlow *out, size_t out_size);

/**
 * Fills in the defaults, and the size.
 */
TgStatus tg_actor_kind_init(struct TgActorKind *out, size_t out_size);

/**
 * Fills in the defaults, and the size.
 */
TgStatus tg_attack_init(struct TgAttack *out, size_t out_size);

/**
 * Fills in the defaults, and the size.
 */
TgStatus tg_projectile_kind_init(struct TgProjectileKind *out, size_t out_size);

/**
 * Creates an empty fight in a copy of a world, at 20 to 1,000 ticks a second. A custom world is refused.
 */
TgStatus tg_sim_create(struct TgWorld world, uint32_t ticks_per_second, struct TgSim *out);

/**
 * Adds a kind of actor. `kind` and `profile` may be null.
 */
TgStatus tg_sim_add_actor_kind(struct TgSim sim,
                               const struct TgActorKind *kind,
                               const struct TgProfile *profile,
                               struct TgActorKindId *out);

/**
 * Adds an attack.
 */
TgStatus tg_sim_add_attack(struct TgSim sim,
                           const struct TgAttack *attack,
                           const struct TgBlow *blow,
                           struct TgAttackId *out);

/**
 * Lets `into` break off `attack` from its `first_tick` to its `last_tick`, always or only after a hit.
 */
TgStatus tg_sim_add_cancel(struct TgSim sim,
                           struct TgAttackId attack,
                           struct TgAttackId into,
                           uint32_t first_tick,
                           uint32_t last_tick,
                           TgBool needs_hit);

/**
 * Adds a kind of projectile. `kind` may be null.
 */
TgStatus tg_sim_add_projectile_kind(struct TgSim sim,
                                    const struct TgProjectileKind *kind,
                                    const struct TgBlow *blow,
                                    struct TgProjectileKindId *out);

/**
 * Sets for how many of an actor's ticks an attack that can't start yet is tried; 6 by default.
 */
TgStatus tg_sim_set_attack_buffer(struct TgSim sim, uint32_t ticks);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_sim_destroy(struct TgSim sim);

/**
 * Adds an actor. Those of one team, from 0 to 255, don't hit each other.
 */
TgStatus tg_sim_spawn(struct TgSim sim,
                      struct TgActorKindId kind,
                      uint32_t team,
                      struct TgDVec3 feet,
                      struct TgActor *out);

/**
 * Removes an actor.
 */
TgStatus tg_sim_despawn(struct TgSim sim, struct TgActor actor);

/**
 * Lists the actors.
 */
TgStatus tg_sim_actors(struct TgSim sim, struct TgActor *out, size_t capacity, size_t *out_count);

/**
 * Gives an actor's part in the fight.
 */
TgStatus tg_sim_actor_state(struct TgSim sim,
                            struct TgActor actor,
                            struct TgActorState *out,
                            size_t out_size);

/**
 * Gives the state of an actor's body.
 */
TgStatus tg_sim_actor_body(struct TgSim sim, struct TgActor actor, struct TgBodyState *out, size_t out_size);

/**
 * Gives where to draw an actor's feet, smoothly at any scale. `between` is how far the frame is to the next
 * tick, from 0 to 1.
 */
TgStatus tg_sim_drawn_feet(struct TgSim sim, struct TgActor actor, float between, struct TgDVec3 *out);

/**
 * Drives an actor by hand, until it is told otherwise.
 */
TgStatus tg_sim_control(struct TgSim sim, struct TgActor actor, struct TgControls controls);

/**
 * Sends an actor to a goal, or as near as it gets.
 */
TgStatus tg_sim_go_to(struct TgSim sim, struct TgActor actor, struct TgGoal goal);

/**
 * Sends an actor after another.
 */
TgStatus tg_sim_chase(struct TgSim sim, struct TgActor actor, struct TgActor target);

/**
 * Turns an actor, and its attacks with it: 0 degrees is -Z, and positive turns left.
 */
TgStatus tg_sim_face(struct TgSim sim, struct TgActor actor, float degrees);

/**
 * Starts an attack as soon as the actor can, if that is within the attack buffer.
 */
TgStatus tg_sim_attack(struct TgSim sim, struct TgActor actor, struct TgAttackId attack);

/**
 * Deals a blow in the next tick, as a trap does. `by` may be zero. Give each on one victim in one tick its
 * own `number`.
 */
TgStatus tg_sim_strike(struct TgSim sim,
                       struct TgActor by,
                       struct TgActor victim,
                       const struct TgBlow *blow,
                       struct TgVec3 direction,
                       uint64_t number);

/**
 * Replaces an actor's velocity, as a dash does.
 */
TgStatus tg_sim_set_velocity(struct TgSim sim, struct TgActor actor, struct TgDVec3 velocity);

/**
 * Gives an actor a profile's fields from `speed` to `corner_correction`. Its paths are still those of its
 * kind.
 */
TgStatus tg_sim_set_movement(struct TgSim sim, struct TgActor actor, const struct TgProfile *profile);

/**
 * Puts an actor somewhere else, at rest, with no sweep on the way.
 */
TgStatus tg_sim_teleport(struct TgSim sim, struct TgActor actor, struct TgDVec3 feet);

/**
 * Sets an actor's health. At 0 it is defeated, which the next tick reports.
 */
TgStatus tg_sim_set_health(struct TgSim sim, struct TgActor actor, uint32_t health);

/**
 * Lets blows and projectiles pass through an actor for so many of its own ticks. One that is invulnerable for
 * longer already stays so. 0 ends it at once.
 */
TgStatus tg_sim_set_invulnerable(struct TgSim sim, struct TgActor actor, uint32_t ticks);

/**
 * Lists what happened in the last tick.
 */
TgStatus tg_sim_events(struct TgSim sim,
                       struct TgEvent *out,
                       size_t out_size,
                       size_t capacity,
                       size_t *out_count);

/**
 * Gives a hash of all that a snapshot holds. It is the same on every platform and in every language.
 */
TgStatus tg_sim_hash(struct TgSim sim, uint64_t *out);

/**
 * Creates a snapshot.
 */
TgStatus tg_sim_snapshot(struct TgSim sim, struct TgSnapshot *out);

/**
 * Takes a snapshot into the memory of an old one.
 */
TgStatus tg_sim_save(struct TgSim sim, struct TgSnapshot snapshot);

/**
 * Goes back, or forward, to a snapshot of this simulation or of one with the same setup.
 */
TgStatus tg_sim_restore(struct TgSim sim, struct TgSnapshot snapshot);

/**
 * Gives how many ticks had run.
 */
TgStatus tg_snapshot_ticks(struct TgSnapshot snapshot, uint64_t *out);

/**
 * Lists its bytes, in a format with a version and a checksum that every later release reads.
 */
TgStatus tg_snapshot_to_bytes(struct TgSnapshot snapshot, uint8_t *out, size_t capacity, size_t *out_count);

/**
 * Creates a snapshot from such bytes.
 */
TgStatus tg_snapshot_from_bytes(const uint8_t *bytes, size_t bytes_count, struct TgSnapshot *out);

/**
 * Destroys it. A zero handle is allowed, and does nothing.
 */
TgStatus tg_snapshot_destroy(struct TgSnapshot snapshot);

/**
 * Runs one tick.
 */
TgStatus tg_sim_tick(struct TgSim sim);

/**
 * Gives how many ticks have run.
 */
TgStatus tg_sim_ticks(struct TgSim sim, uint64_t *out);

/**
 * Starts a stop at the end of the next tick, with an event that gives its id and names `by`, which may be
 * zero.
 */
TgStatus tg_sim_start_stop(struct TgSim sim, struct TgActor by, struct TgScope scope, struct TgStop stop);

/**
 * Ends a stop at once, and gives whether it was running. `out` may be null.
 */
TgStatus tg_sim_cancel_stop(struct TgSim sim, struct TgStopId stop, TgBool *out);

/**
 * Whoever has spent `longest_ticks` in stops ignores them for `rest_ticks`. A longest of 0 lifts the cap.
 */
TgStatus tg_sim_set_cap(struct TgSim sim, uint32_t longest_ticks, uint32_t rest_ticks);

/**
 * Fires an actor's projectile, and gives its number. `out` may be null.
 */
TgStatus tg_sim_fire(struct TgSim sim,
                     struct TgProjectileKindId kind,
                     struct TgActor shooter,
                     struct TgDVec3 position,
                     struct TgDVec3 velocity,
                     uint64_t *out);

/**
 * Fires a projectile that has a team and no shooter, and gives its number. `out` may be null.
 */
TgStatus tg_sim_fire_for_team(struct TgSim sim,
                              struct TgProjectileKindId kind,
                              uint32_t team,
                              struct TgDVec3 position,
                              struct TgDVec3 velocity,
                              uint64_t *out);

/**
 * Removes the projectiles in an area that is given from `at`, and gives how many. A `spared_team` of -1
 * spares none. `out` may be null.
 */
TgStatus tg_sim_clear_projectiles(struct TgSim sim,
                                  const struct TgShape3 *area,
                                  struct TgDVec3 at,
                                  int32_t spared_team,
                                  uint64_t *out);

/**
 * Lists the projectiles, oldest first. `between` is as for `tg_sim_drawn_feet`.
 */
TgStatus tg_sim_projectiles(struct TgSim sim,
                            float between,
                            struct TgProjectile *out,
                            size_t out_size,
                            size_t capacity,
                            size_t *out_count);

/**
 * Gives the block in a cell.
 */
TgStatus tg_sim_block(struct TgSim sim, struct TgCell cell, TgBlock *out);

/**
 * Puts a block in a cell. Snapshots hold such edits.
 */
TgStatus tg_sim_set_block(struct TgSim sim, struct TgCell cell, TgBlock block);

/**
 * Opens or closes the door in a cell, and gives whether anything changed. `out` may be null.
 */
TgStatus tg_sim_set_door(struct TgSim sim, struct TgCell cell, TgBool open, TgBool *out);

/**
 * Gives the first block along a ray, as `tg_world_cast_ray` does.
 */
TgStatus tg_sim_cast_ray(struct TgSim sim,
                         struct TgDVec3 origin,
                         struct TgDVec3 direction,
                         double max_distance,
                         struct TgBlockHit *out,
                         size_t out_size);

/**
 * Creates a world with a copy of its blocks as they are now.
 */
TgStatus tg_sim_copy_world(struct TgSim sim, struct TgWorld *out);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TEGOTAE_H */

#ifndef TEGOTAE_HELPERS_H
#define TEGOTAE_HELPERS_H

/* These are compiled into your program, so the sizes are those of the header that it was built with. */
static inline TgActorKind tg_default_actor_kind(void) { TgActorKind s; tg_actor_kind_init(&s, sizeof s); return s; }
static inline TgAttack tg_default_attack(void) { TgAttack s; tg_attack_init(&s, sizeof s); return s; }
static inline TgBlockKind tg_default_block_kind(void) { TgBlockKind s; tg_block_kind_init(&s, sizeof s); return s; }
static inline TgBlow tg_default_blow(void) { TgBlow s; tg_blow_init(&s, sizeof s); return s; }
static inline TgLoadOptions tg_default_load_options(void) { TgLoadOptions s; tg_load_options_init(&s, sizeof s); return s; }
static inline TgProfile tg_default_profile(void) { TgProfile s; tg_profile_init(&s, sizeof s); return s; }
static inline TgProjectileKind tg_default_projectile_kind(void) { TgProjectileKind s; tg_projectile_kind_init(&s, sizeof s); return s; }
static inline TgRequest tg_default_request(void) { TgRequest s; tg_request_init(&s, sizeof s); return s; }

static inline TgVec2 tg_vec2(float x, float y) { TgVec2 v = {x, y}; return v; }
static inline TgVec3 tg_vec3(float x, float y, float z) { TgVec3 v = {x, y, z}; return v; }
static inline TgDVec3 tg_dvec3(double x, double y, double z) { TgDVec3 v = {x, y, z}; return v; }
static inline TgCell tg_cell(int32_t x, int32_t y, int32_t z) { TgCell v = {x, y, z}; return v; }

#endif /* TEGOTAE_HELPERS_H */
