/* Tegotae: hit detection, movement and paths in block worlds, and hit stop. MIT OR Apache-2.0.
 * Generated from the Rust source by scripts/generate. Do not edit.
 *
 * - A function that can fail returns a TgStatus, and tg_last_error() says why. A question about shapes or
 *   rectangles returns a TgBool, and 0 if it is misused; tg_last_status() tells the two apart.
 * - What a function "gives" or "creates" goes to `out`, which may be null only where it says so.
 * - Some structs may get more fields in later versions, and say so. Pass `sizeof *out` as `out_size` where one is an
 *   answer, and start from tg_default_NAME() where one holds settings. All other structs are fixed for good.
 * - A list goes to `capacity` items at `out`, and its full length to `out_count`. A null `out` with a capacity
 *   of 0 asks for the length alone.
 * - What an object "lends" is a handle of a part of it, which lasts as long as the object and needs no destroy.
 * - An id or a handle that is "zero" has an `id` of 0, and stands for none. Zeroed controls are "hands off": no input.
 * - Any thread may use any object. Many may read it at once; a call that would clash gets TG_ERROR_BUSY.
 */
#ifndef TEGOTAE_H
#define TEGOTAE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Rises when functions, fields or constants are added. Nothing is ever changed or taken away. */
#define TG_ABI_VERSION 2

/** How a call went: `TG_OK`, or a `TG_ERROR_` code. Later versions may add codes. */
typedef int32_t TgStatus;
/** The call did its job. */
#define TG_OK 0
/** A pointer that is needed is null. */
#define TG_ERROR_NULL 1
/** A handle is zero, destroyed, of another type, or belongs with another object. */
#define TG_ERROR_HANDLE 2
/** A number, enum, truth value or text is not allowed. */
#define TG_ERROR_VALUE 3
/** A struct's size is not set, or it sets a field that this library is too old to know. */
#define TG_ERROR_SIZE 4
/** A list is longer than its buffer. What fits was written, and so was the full count. */
#define TG_ERROR_CAPACITY 5
/** Another thread, or the call that a callback is in, is using the object. */
#define TG_ERROR_BUSY 6
/** A file could not be read or written. */
#define TG_ERROR_IO 7
/** A world file or snapshot is damaged, too large, of an unknown format or of another setup. */
#define TG_ERROR_DATA 8
/** A bug in the library. Objects that the call was changing can only be destroyed. */
#define TG_ERROR_INTERNAL 9
/** The library was built without the feature that the function needs. */
#define TG_ERROR_UNSUPPORTED 10

/** Which member of a `TgShape2` holds the shape. */
typedef int32_t TgShape2Kind;
/** `data.circle`. */
#define TG_SHAPE2_CIRCLE 1
/** `data.aligned_box`. */
#define TG_SHAPE2_BOX 2
/** `data.rect`. */
#define TG_SHAPE2_RECT 3
/** `data.capsule`. */
#define TG_SHAPE2_CAPSULE 4
/** `data.rotated_box`. */
#define TG_SHAPE2_ROTATED_BOX 5
/** `data.sector`. */
#define TG_SHAPE2_SECTOR 6
/** `data.figure`. */
#define TG_SHAPE2_FIGURE 7

/** Which member of a `TgShape3` holds the shape. */
typedef int32_t TgShape3Kind;
/** `data.sphere`. */
#define TG_SHAPE3_SPHERE 1
/** `data.aligned_box`. */
#define TG_SHAPE3_BOX 2
/** `data.capsule`. */
#define TG_SHAPE3_CAPSULE 3
/** `data.rotated_box`. */
#define TG_SHAPE3_ROTATED_BOX 4
/** `data.sector`. */
#define TG_SHAPE3_SECTOR 5
/** `data.figure`. */
#define TG_SHAPE3_FIGURE 6

/** The usual scale of a hit stop: slow enough to read as a freeze, while things still creep. */
#define TG_HIT_STOP_SCALE 0.05f

/** What a new stop does to those that are running: a `TG_STACKING_` value. */
typedef int32_t TgStacking;
/** It runs beside them, and the slowest sets the pace. */
#define TG_STACKING_SLOWEST 0
/** It ends them. */
#define TG_STACKING_REPLACE 1
/** It adds its length to what is left of those that are as slow or slower. */
#define TG_STACKING_EXTEND 2

/** Whom a scope starts from: a `TG_SCOPE_` value. */
typedef int32_t TgScopeKind;
/** The world's own clock, and every actor. */
#define TG_SCOPE_WORLD 0
/** The actors of `teams`. */
#define TG_SCOPE_TEAMS 1
/** The one `actor`. */
#define TG_SCOPE_ACTOR 2

/** A block's id in its world, from 0 to 65,535. Kinds that you add count on from 2. */
typedef int32_t TgBlock;
/** Nothing. */
#define TG_AIR 0
/** A plain full cube. */
#define TG_SOLID 1
/** In place of a block, where none is loaded. */
#define TG_NOT_LOADED -1

/** A level direction: a `TG_DIRECTION_` value. */
typedef int32_t TgDirection;
/** -Z. */
#define TG_DIRECTION_FORWARD 0
/** +Z. */
#define TG_DIRECTION_BACKWARD 1
/** -X. */
#define TG_DIRECTION_LEFT 2
/** +X. */
#define TG_DIRECTION_RIGHT 3

/** The shape of a kind of block: a `TG_FORM_` value. */
typedef int32_t TgForm;
/** A full cube. */
#define TG_FORM_CUBE 0
/** It stops nothing, as grass, water or a ladder. */
#define TG_FORM_PASSABLE 1
/** Flat, and `high` tall. */
#define TG_FORM_LAYER 2
/** Two steps, with the higher on the `uphill` side. */
#define TG_FORM_STAIRS 3
/** A ramp from `low` to `high` at the `uphill` side. */
#define TG_FORM_SLOPE 4
/** In an answer: any other shape, which `tg_world_kind_boxes` gives. */
#define TG_FORM_BOXES 5

/** How a walker gets to the next cell: a `TG_STEP_` value. */
typedef int32_t TgStep;
/** It can't. */
#define TG_STEP_BLOCKED 0
/** There is room for it, with or without ground. */
#define TG_STEP_WALK 1
/** It jumps onto a ledge. */
#define TG_STEP_JUMP 2
/** The answer depends on a cell that is not loaded. */
#define TG_STEP_NOT_LOADED 3

/** How a fall ends: a `TG_FALL_` value. */
typedef int32_t TgFall;
/** There is no room where it would start. */
#define TG_FALL_BLOCKED 0
/** On the ground. */
#define TG_FALL_GROUND 1
/** Out of the world. */
#define TG_FALL_VOID 2
/** In a cell that is not loaded. */
#define TG_FALL_NOT_LOADED 3

/** The moves that paths may use: `TG_MOVES_` flags. */
typedef uint32_t TgMoves;
/** To a side neighbour on the level. */
#define TG_MOVES_WALK 1
/** To a corner neighbour. */
#define TG_MOVES_DIAGONAL 2
/** Up or down slabs, stairs and slopes. */
#define TG_MOVES_STEP 4
/** Onto a ledge. */
#define TG_MOVES_JUMP 8
/** Off a ledge. */
#define TG_MOVES_DROP 16
/** Over a gap. */
#define TG_MOVES_GAP 32
/** On ladders and vines. */
#define TG_MOVES_CLIMB 64
/** Through liquids. */
#define TG_MOVES_SWIM 128
/** Through closed doors. */
#define TG_MOVES_DOOR 256
/** All of the above. Those below have to be asked for. */
#define TG_MOVES_ALL 511
/** Any jump that the body can make: at any angle, and with a run-up if there is room. */
#define TG_MOVES_LEAP 512
/** Up or down through a one-way platform. */
#define TG_MOVES_THROUGH 1024
/** Through the air. A body that has it flies wherever it goes. */
#define TG_MOVES_FLY 2048
/** Along a link that the game has added. */
#define TG_MOVES_LINK 4096
/** Followers take straight lines at any angle over bare floor. */
#define TG_MOVES_STRAIGHT 8192

/** Buttons that are held: `TG_BUTTONS_` flags. */
typedef uint32_t TgButtons;
/** Jumps; on a ladder or in a liquid, goes up. */
#define TG_BUTTONS_JUMP 1
/** Crouches; on a ladder or in a liquid, goes down. */
#define TG_BUTTONS_CROUCH 2
/** Runs faster. */
#define TG_BUTTONS_SPRINT 4
/** Lets go of ladders, as a body that is stunned or defeated should. */
#define TG_BUTTONS_LET_GO 8
/** Drops through the one-way platform that it stands on. */
#define TG_BUTTONS_DROP_THROUGH 16
/** Takes hold of any ladder that it touches. Followers hold it. A body on a tile map has no such button. */
#define TG_BUTTONS_GRAB 32

/** Where a path ends: a `TG_GOAL_` value. */
typedef int32_t TgGoalKind;
/** In the cell. */
#define TG_GOAL_CELL 0
/** Standing within `distance` of the cell. */
#define TG_GOAL_NEAR 1
/** Standing at the cell's X and Z, at any height. */
#define TG_GOAL_COLUMN 2
/** Standing at least `distance` from the cell, measured on the level. */
#define TG_GOAL_AWAY 3

/** How a search ended: a `TG_PATH_STATUS_` value. */
typedef int32_t TgPathStatus;
/** There is no path. */
#define TG_PATH_STATUS_UNREACHABLE 0
/** The path is a cheapest one. */
#define TG_PATH_STATUS_FOUND 1
/** The nodes ran out. */
#define TG_PATH_STATUS_OUT_OF_BUDGET 2
/** The walker can't be at the start. */
#define TG_PATH_STATUS_BAD_START 3
/** The walker can't be at the goal. */
#define TG_PATH_STATUS_BAD_GOAL 4

/** How a walk is going: a `TG_PROGRESS_` value. */
typedef int32_t TgProgress;
/** It has no goal. */
#define TG_PROGRESS_IDLE 0
/** It is on its way. */
#define TG_PROGRESS_MOVING 1
/** It is at the goal. */
#define TG_PROGRESS_ARRIVED 2
/** It has gone as near as it can, or is off the field. */
#define TG_PROGRESS_NO_PATH 3
/** It has failed three times in one place, and keeps trying. */
#define TG_PROGRESS_STUCK 4

/** The shape of a tile: a `TG_TILE_SHAPE_` value. Its numbers are in pixels, right and down from its top
 *  left corner. */
typedef int32_t TgTileShape;
/** It stops nothing, as air, water or a ladder. */
#define TG_TILE_SHAPE_EMPTY 0
/** It fills the tile. */
#define TG_TILE_SHAPE_FULL 1
/** The box from `min` to `max`. */
#define TG_TILE_SHAPE_BOX 2
/** That box harms, and stops nothing. */
#define TG_TILE_SHAPE_SPIKES 3
/** Ground that is `left` and `right` high at its two edges. */
#define TG_TILE_SHAPE_SLOPE 4
/** A ceiling that hangs down by `left` and `right`. */
#define TG_TILE_SHAPE_CEILING_SLOPE 5

/** From where a map is seen: a `TG_VIEW_` value. */
typedef int32_t TgView;
/** From the side, with gravity. */
#define TG_VIEW_SIDE 0
/** From above. */
#define TG_VIEW_TOP 1

/** What sort a blow is of, for defences that stop only some: `TG_ATTRIBUTES_` flags. */
typedef uint32_t TgAttributes;
/** A blow that comes from above, or at the head. */
#define TG_ATTRIBUTES_HIGH 1
/** The usual blow. */
#define TG_ATTRIBUTES_MID 2
/** A blow at the legs. */
#define TG_ATTRIBUTES_LOW 4
/** The three heights, which a usual guard stops. */
#define TG_ATTRIBUTES_ANY_HEIGHT 7
/** For a blow that no usual guard or parry stops. */
#define TG_ATTRIBUTES_UNBLOCKABLE 8
/** The blow of a throw has this in place of its own. */
#define TG_ATTRIBUTES_THROW 16
/** A projectile's blow has this beside its own. */
#define TG_ATTRIBUTES_PROJECTILE 32
/** The lowest of eight flags for your own use, such as fire or magic. */
#define TG_ATTRIBUTES_OWN 256
/** Every one, your own too. */
#define TG_ATTRIBUTES_ALL 65535

/** What "away" means for a knock-back: a `TG_AWAY_` value. */
typedef int32_t TgAway;
/** The way that the attacker faces or the projectile flies. */
#define TG_AWAY_FORWARD 0
/** From the middle of the attacker to that of the victim. */
#define TG_AWAY_FROM_ATTACKER 1
/** From the point of contact to the middle of the victim. */
#define TG_AWAY_FROM_CONTACT 2

/** A way not to take a blow in full: a `TG_DEFENSE_` value. */
typedef int32_t TgDefenseKind;
/** No defence. */
#define TG_DEFENSE_NONE 0
/** Turns a blow into its guarded form. */
#define TG_DEFENSE_GUARD 1
/** Stops a blow altogether. Both get `parry_stop`, and the attacker is stunned. */
#define TG_DEFENSE_PARRY 2
/** Lets blows pass through: the i-frames of a roll. */
#define TG_DEFENSE_DODGE 3
/** Takes the damage and the stop of a blow, but neither its stun nor its knock-back. */
#define TG_DEFENSE_ARMOR 4

/** What comes of a hit: a `TG_OUTCOME_` value. */
typedef int32_t TgOutcome;
/** Nothing, and no event. A swing may still hit in a later tick, and a projectile flies on. */
#define TG_OUTCOME_MISS 0
/** The same, with an event. */
#define TG_OUTCOME_DODGED 1
/** The victim takes the blow. */
#define TG_OUTCOME_LANDS 2
/** The victim guards, and takes the blow. `tg_guarded_blow` makes one for that. */
#define TG_OUTCOME_GUARDED 3
/** The victim takes nothing, and deals the blow to the attacker. */
#define TG_OUTCOME_PARRIED 4

/** What happened: a `TG_EVENT_` value. Skip those that you don't know, for later versions may add some. */
typedef int32_t TgEventKind;
/** It took `damage` at `point` from `attacker`, who may be zero. See `cause`. */
#define TG_EVENT_HIT 1
/** The stop `stop` of `scope` begins with the next tick. The actor caused it, and may be zero. */
#define TG_EVENT_STOP 2
/** It began `attack`. */
#define TG_EVENT_ATTACKED 3
/** Its stop has ended, and it has been thrown at `velocity`. */
#define TG_EVENT_KNOCKED_BACK 4
/** Its health ran out. It stays until it is despawned. */
#define TG_EVENT_DEFEATED 5
/** The projectile `number` came near it. */
#define TG_EVENT_GRAZED 6
/** It jumped. */
#define TG_EVENT_JUMPED 7
/** It came down from `height`. */
#define TG_EVENT_LANDED 8
/** It is in or against a harmful block. */
#define TG_EVENT_HARMED 9
/** It is below the world. */
#define TG_EVENT_FELL_OUT 10
/** It opened the door in `cell`. */
#define TG_EVENT_OPENED_DOOR 11
/** It guarded a blow, and took `damage` all the same. The rest is as for a hit. */
#define TG_EVENT_GUARDED 12
/** It parried a blow. */
#define TG_EVENT_PARRIED 13
/** A blow passed through it as it dodged. */
#define TG_EVENT_DODGED 14
/** Its attack clashed with that of `attacker` at `point`, and may be `beaten`. Each of the two has this. */
#define TG_EVENT_CLASHED 15
/** A throw of `attacker` has taken hold of it. The hit comes when that lets go. */
#define TG_EVENT_GRABBED 16
/** A throw of `attacker` on it has failed or been broken. */
#define TG_EVENT_ESCAPED 17
/** Its `attack` has played the `attack_tick` that has a cue. */
#define TG_EVENT_CUE 18
/** In a combat: its attack carries it. Move it by `offset` in this tick. */
#define TG_EVENT_ROOT_MOTION 19
/** In a combat: it is held in a throw. Move it by `offset`, and in no other way. */
#define TG_EVENT_CARRIED 20
/** It came down on a block that bounces, and was thrown back up. */
#define TG_EVENT_BOUNCED 21
/** It has come to `link`, and waits for the game to take it to the far end. */
#define TG_EVENT_AT_LINK 22
/** It walks against the moving `solid`. */
#define TG_EVENT_PUSHING 23
/** The moving `solid` has squeezed it. */
#define TG_EVENT_CRUSHED 24

/** What dealt a hit: a `TG_CAUSE_` value. */
typedef int32_t TgCause;
/** The event's `attack`. */
#define TG_CAUSE_ATTACK 1
/** The projectile with the event's `number`. */
#define TG_CAUSE_PROJECTILE 2
/** A strike, a blast or a hitscan shot with the event's `number`. */
#define TG_CAUSE_STRIKE 3

/** Which fields of a projectile to change: `TG_CHANGES_` flags. */
typedef uint32_t TgChanges;
/** It gets there with no sweep on the way. */
#define TG_CHANGES_POSITION 1
/** For a straight laser, that is where it points. */
#define TG_CHANGES_VELOCITY 2
/** It then has that kind's lifetime, pierces and bounces before it. */
#define TG_CHANGES_KIND 4
/** It gets a radius of its own. */
#define TG_CHANGES_RADIUS 8
/** With 0 it is removed at once. */
#define TG_CHANGES_TICKS_LEFT 16
/** The team that it does not hit. */
#define TG_CHANGES_TEAM 32
/** Your own number. */
#define TG_CHANGES_TAG 64
/** The actor whom its hits name. */
#define TG_CHANGES_OWNER 128
/** The target that it homes on. */
#define TG_CHANGES_TARGET 256

/** What happened to a projectile: a `TG_PROJECTILE_EVENT_` value. Skip those that you don't know. */
typedef int32_t TgProjectileEventKind;
/** It hit the target `other`. If that ends it, an end follows. */
#define TG_PROJECTILE_EVENT_HIT 1
/** It came near the target `other`. */
#define TG_PROJECTILE_EVENT_GRAZED 2
/** It bounced off a wall. */
#define TG_PROJECTILE_EVENT_BOUNCED 3
/** It is a straight laser, and a wall cuts it short. */
#define TG_PROJECTILE_EVENT_BLOCKED 4
/** It is gone, and `end` says why. Each projectile has this once, as its last event. */
#define TG_PROJECTILE_EVENT_ENDED 5

/** Why a projectile has ended: a `TG_END_` value. */
typedef int32_t TgEnd;
/** The event is no end. */
#define TG_END_NONE 0
/** It hit the target `other`, and could pierce no more. */
#define TG_END_HIT 1
/** It met a wall, and could bounce no more. */
#define TG_END_WALL 2
/** It met the projectile `other`, which was at least as strong. */
#define TG_END_CANCELLED 3
/** Its lifetime ran out. */
#define TG_END_EXPIRED 4
/** It left the pool's bounds. */
#define TG_END_OUT_OF_BOUNDS 5
/** The game removed it. */
#define TG_END_CLEARED 6

/** What a data file is written in: a `TG_DATA_FORMAT_` value. */
typedef int32_t TgDataFormat;
/** TOML. */
#define TG_DATA_FORMAT_TOML 0
/** JSON. */
#define TG_DATA_FORMAT_JSON 1

/** The format of a world file: a `TG_FORMAT_` value. */
typedef int32_t TgFormat;
/** The world was not loaded from a file. */
#define TG_FORMAT_NONE 0
/** Minecraft's regions. */
#define TG_FORMAT_ANVIL 1
/** A Sponge schematic. */
#define TG_FORMAT_SPONGE 2
/** An MCEdit schematic. */
#define TG_FORMAT_MCEDIT 3
/** A Litematica schematic. */
#define TG_FORMAT_LITEMATIC 4
/** A Minecraft structure. */
#define TG_FORMAT_STRUCTURE 5
/** MagicaVoxel's. */
#define TG_FORMAT_VOX 6
/** A text level. */
#define TG_FORMAT_TEXT 7
/** A Tiled map. */
#define TG_FORMAT_TILED 8
/** An LDtk project. */
#define TG_FORMAT_LDTK 9

/** A list of names in a Tiled or LDtk file: a `TG_NAMES_` value. */
typedef int32_t TgNames;
/** The layers that its blocks come from. */
#define TG_NAMES_LAYERS 0
/** All layers that a loader can choose. */
#define TG_NAMES_ALL_LAYERS 1
/** The levels that were read. */
#define TG_NAMES_LEVELS 2
/** All levels that a loader can choose. */
#define TG_NAMES_ALL_LEVELS 3
/** The name of each marker. One that has none goes by its class, or else by its layer. */
#define TG_NAMES_MARKERS 4
/** The class of each marker. */
#define TG_NAMES_MARKER_CLASSES 5
/** The layer of each marker. */
#define TG_NAMES_MARKER_LAYERS 6

/** 0 or 1, as wide as Win32's `BOOL`. Any other value is an error. */
typedef int32_t TgBool;

/** An actor of one simulation, combat or set of clocks. It is part of the state, so it holds across
 *  snapshots and between peers. */
typedef struct TgActor {
    uint64_t id;
} TgActor;

/** A hit stop of one clock, combat or simulation. */
typedef struct TgStopId {
    uint64_t id;
} TgStopId;

/** A body that one navigator finds the way for. */
typedef struct TgMover {
    uint64_t id;
} TgMover;

/** A link of one planner, navigator or simulation. */
typedef struct TgLinkId {
    uint64_t id;
} TgLinkId;

/** A moving solid, or a platform of a tile map. */
typedef struct TgSolidId {
    uint64_t id;
} TgSolidId;

/** A kind of actor in one simulation. Ids count from 1 in the order of adding. */
typedef struct TgActorKindId {
    uint32_t id;
} TgActorKindId;

/** An attack in one simulation or combat. Ids count from 1 in the order of adding. */
typedef struct TgAttackId {
    uint32_t id;
} TgAttackId;

/** A kind of projectile in one simulation or pool. Ids count from 1 in the order of adding. */
typedef struct TgProjectileKindId {
    uint32_t id;
} TgProjectileKindId;

/** A hurtbox in one simulation or combat. Ids count from 1 in the order of adding. */
typedef struct TgHurtboxId {
    uint32_t id;
} TgHurtboxId;

/** The parts of hurtboxes that have one name, in one simulation or combat. */
typedef struct TgPartId {
    uint32_t id;
} TgPartId;

/** A point or direction in 2D, laid out as `D3DXVECTOR2`. */
typedef struct TgVec2 {
    float x;
    float y;
} TgVec2;

/** A point or direction in 3D, laid out as `D3DXVECTOR3`. Y is up and forward is -Z. */
typedef struct TgVec3 {
    float x;
    float y;
    float z;
} TgVec3;

/** A rotation, laid out as `D3DXQUATERNION`. */
typedef struct TgQuat {
    float x;
    float y;
    float z;
    float w;
} TgQuat;

/** A place or velocity in a block world. */
typedef struct TgDVec3 {
    double x;
    double y;
    double z;
} TgDVec3;

/** A cell of a block world. It fills [x, x + 1) on each axis. */
typedef struct TgCell {
    int32_t x;
    int32_t y;
    int32_t z;
} TgCell;

/** A point in whole numbers, laid out as Win32's `POINT`. */
typedef struct TgPoint {
    int32_t x;
    int32_t y;
} TgPoint;

/** A rectangle laid out as Win32's `RECT`. It leaves out its right and bottom edges; an empty one hits
 *  nothing. */
typedef struct TgRect {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} TgRect;

/** A filled circle, or with radius 0 a point. */
typedef struct TgCircle {
    TgVec2 center;
    float radius;
} TgCircle;

/** The space between two opposite corners, which may come in any order. */
typedef struct TgBox2 {
    TgVec2 min;
    TgVec2 max;
} TgBox2;

/** All within `radius` of a segment. */
typedef struct TgCapsule2 {
    TgVec2 start;
    TgVec2 end;
    float radius;
} TgCapsule2;

/** A box that is turned by `turn` degrees, from +X toward +Y. */
typedef struct TgRotatedBox2 {
    TgVec2 center;
    TgVec2 half_size;
    float turn;
} TgRotatedBox2;

/** A slice of a circle, `spread` degrees wide around `facing`. */
typedef struct TgSector2 {
    TgVec2 center;
    float radius;
    float facing;
    float spread;
} TgSector2;

/** Mirrors a shape in X, turns it by `turn` degrees about its origin, and then moves it. */
typedef struct TgPose2 {
    TgVec2 position;
    float turn;
    TgBool mirrored;
} TgPose2;

/** A polygon, or a union of 2D shapes. */
typedef struct TgFigure2 {
    uint64_t id;
} TgFigure2;

/** A figure in a pose. */
typedef struct TgPlaced2 {
    TgFigure2 figure;
    TgPose2 pose;
} TgPlaced2;

/** The numbers of a `TgShape2`. */
typedef union TgShape2Data {
    TgCircle circle;
    TgBox2 aligned_box;
    TgRect rect;
    TgCapsule2 capsule;
    TgRotatedBox2 rotated_box;
    TgSector2 sector;
    TgPlaced2 figure;
    /** Room for later kinds. */
    uint64_t reserved[7];
} TgShape2Data;

/** Any 2D shape, as a plain value. One with a NaN, an infinity or a negative radius hits nothing. */
typedef struct TgShape2 {
    TgShape2Kind kind;
    /** Yours to use: the library never reads it. */
    uint32_t tag;
    TgShape2Data data;
} TgShape2;

/** A filled sphere, or with radius 0 a point. */
typedef struct TgSphere {
    TgVec3 center;
    float radius;
} TgSphere;

/** The space between two opposite corners, which may come in any order. */
typedef struct TgBox3 {
    TgVec3 min;
    TgVec3 max;
} TgBox3;

/** All within `radius` of a segment. */
typedef struct TgCapsule3 {
    TgVec3 start;
    TgVec3 end;
    float radius;
} TgCapsule3;

/** A box in any rotation. */
typedef struct TgRotatedBox3 {
    TgVec3 center;
    TgVec3 half_size;
    TgQuat rotation;
} TgRotatedBox3;

/** A slice of an upright cylinder, `spread` degrees wide around `facing`: 0 is -Z, and positive turns
 *  left. */
typedef struct TgSector3 {
    TgVec3 center;
    float radius;
    float half_height;
    float facing;
    float spread;
} TgSector3;

/** Mirrors a shape in X, turns it left about Y by `turn` degrees, and then moves it. */
typedef struct TgPose3 {
    TgVec3 position;
    float turn;
    TgBool mirrored;
} TgPose3;

/** A union of 3D shapes. */
typedef struct TgFigure3 {
    uint64_t id;
} TgFigure3;

/** A figure in a pose. */
typedef struct TgPlaced3 {
    TgFigure3 figure;
    TgPose3 pose;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgPlaced3;

/** The numbers of a `TgShape3`. */
typedef union TgShape3Data {
    TgSphere sphere;
    TgBox3 aligned_box;
    TgCapsule3 capsule;
    TgRotatedBox3 rotated_box;
    TgSector3 sector;
    TgPlaced3 figure;
    /** Room for later kinds. */
    uint64_t reserved[7];
} TgShape3Data;

/** Any 3D shape, as a plain value. One with a NaN, an infinity or a negative radius hits nothing. */
typedef struct TgShape3 {
    TgShape3Kind kind;
    /** Yours to use: the library never reads it. */
    uint32_t tag;
    TgShape3Data data;
} TgShape3;

/** Two indices: into the first and the second array, or into one array with the lower first. */
typedef struct TgPair {
    uint32_t a;
    uint32_t b;
} TgPair;

/** Where a circle or a sphere lies in a struct of your own. */
typedef struct TgLayout {
    /** The `offsetof` of its centre, which is two or three floats in a row. */
    uint32_t center_offset;
    /** The `offsetof` of its radius, which is a float. With -1, all have the `radius` below. */
    int32_t radius_offset;
    float radius;
} TgLayout;

/** Scratch space for finding hits among many shapes. Keep one: once warm, it allocates nothing. */
typedef struct TgSearch {
    uint64_t id;
} TgSearch;

/** A hit stop in ticks. One of no ticks and no ease-out is none. */
typedef struct TgStop {
    uint32_t ticks;
    /** How fast time runs in it; 0 is a freeze. */
    float scale;
    /** A time after its length in which the scale comes back. */
    uint32_t ease_out_ticks;
    TgStacking stacking;
} TgStop;

/** Whom a stop slows. `actor` and `teams` are zero unless its kind names them. All zeros is the whole
 *  world. */
typedef struct TgScope {
    TgScopeKind kind;
    /** A bit for each of the teams 0 to 31. */
    uint32_t teams;
    TgActor actor;
    TgActor except_actor;
    uint32_t except_teams;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgScope;

/** How a clock runs at this instant. Later versions may add fields at its end. */
typedef struct TgClockState {
    /** The speed times the slowest stop, or 0 in a pause. */
    float scale;
    float speed;
    TgBool in_hit_stop;
    TgBool paused;
} TgClockState;

/** Turns real time into game time. No order of stops, pauses and speeds leaves it stuck. */
typedef struct TgClock {
    uint64_t id;
} TgClock;

/** What one clock got of the last tick of the world. Later versions may add fields at its end. */
typedef struct TgPace {
    /** Whose it is; zero for the world's. */
    TgActor actor;
    /** How many of its own ticks to run: 1 as a rule, 0 in a freeze, and 2 at double speed. */
    uint32_t ticks;
    /** How fast it runs, for animation and sound. */
    float scale;
    /** How far it is toward its next tick, from 0 up to 1. */
    float fraction;
    TgBool in_hit_stop;
} TgPace;

/** The clocks of a game with a fixed tick: one for the world and one for each actor. A stop changes how
 *  many ticks a clock gets, never their length, so slow motion doesn't change a jump. */
typedef struct TgClocks {
    uint64_t id;
} TgClocks;

/** Says how many fixed ticks each frame has to run. No remainder is lost. */
typedef struct TgFixedStep {
    uint64_t id;
} TgFixedStep;

/** Counts seconds down on whichever clock it is given the time of, and keeps what is left over when it
 *  fires. */
typedef struct TgTimer {
    uint64_t id;
} TgTimer;

/** A `TgTimer` that counts ticks. */
typedef struct TgTickTimer {
    uint64_t id;
} TgTickTimer;

/** Keeps presses of up to 32 buttons, given as bits, until they are taken or grow old. They age only in
 *  the actor's own ticks, so a tap in a hit stop is seen exactly once. */
typedef struct TgInputBuffer {
    uint64_t id;
} TgInputBuffer;

/** A way to move the stick, such as a quarter circle. */
typedef struct TgMotion {
    uint64_t id;
} TgMotion;

/** Keeps the last 32 directions of a stick, and finds motions in them. They age only in the actor's own
 *  ticks. */
typedef struct TgMotionBuffer {
    uint64_t id;
} TgMotionBuffer;

/** What a world holds. Later versions may add fields at its end. */
typedef struct TgWorldInfo {
    /** The cells that are not air. */
    uint64_t blocks;
    /** The corners of those cells, both included; zeros if there are none. */
    TgCell min;
    TgCell max;
    uint64_t memory_bytes;
    TgBool streamed;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgWorldInfo;

/** A world of blocks, with its moving solids. */
typedef struct TgWorld {
    uint64_t id;
} TgWorld;

/** What a block is like. By default it is a plain full cube. Later versions may add fields at its end. */
typedef struct TgBlockKind {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    TgForm form;
    double low;
    double high;
    /** Scales how fast a body on it speeds up and stops; about 0.1 suits ice. */
    double friction;
    TgDirection uphill;
    TgBool liquid;
    TgBool climbable;
    TgBool harmful;
    /** Added to each move that ends on it or in it. A step on the flat costs 10. */
    uint32_t path_cost;
    /** Keeps the struct free of padding. */
    uint32_t unused;
    /** Scales the speed of a body on it or in it, as mud does. */
    double speed_factor;
    /** The share of its falling speed that a body bounces back with. */
    double bounce;
    /** The velocity at which it carries a body, as a belt or a current does. */
    TgDVec3 carry;
    /** Above 0, it is sticky as honey is: a body in its cell falls no faster. */
    double sticky_fall_speed;
    /** Only its top is solid, and only to what comes down on it. */
    TgBool one_way;
    /** Keeps the struct free of padding. */
    uint32_t unused2;
} TgBlockKind;

/** A box within a block, measured from the low corner of its cell. */
typedef struct TgBlockBox {
    TgDVec3 min;
    TgDVec3 max;
} TgBlockBox;

/** The two blocks of a door. */
typedef struct TgDoor {
    TgBlock closed;
    TgBlock open;
} TgDoor;

/** A block in a cell. */
typedef struct TgEdit {
    TgCell cell;
    TgBlock block;
} TgEdit;

/** The blocks of 16 by 16 cells from the bottom of a world to its top. It is made apart from any world, so
 *  threads can load it. Copies share their blocks. */
typedef struct TgColumn {
    uint64_t id;
} TgColumn;

/** A moving solid. Its position is its low corner. Later versions may add fields at its end. */
typedef struct TgSolid {
    TgSolidId id;
    TgDVec3 min;
    TgDVec3 max;
    TgDVec3 velocity;
    /** Its next tick will move it. */
    TgBool moving;
    TgBool one_way;
} TgSolid;

/** The moving solids of a world or a simulation, which lends them. Bodies, casts, blows and projectiles
 *  meet them, and paths don't. In each tick of a world of your own, move the bodies, `tick` the solids,
 *  and carry each body. */
typedef struct TgSolids {
    uint64_t id;
} TgSolids;

/** Where a walker ends up if it is let fall. Later versions may add fields at its end. */
typedef struct TgLanding {
    TgFall fall;
    /** Where it stands, with `TG_FALL_GROUND`. */
    TgCell cell;
} TgLanding;

/** The first block or moving solid in the way. Later versions may add fields at its end. */
typedef struct TgBlockHit {
    /** If this is 0, so is all else. */
    TgBool hit;
    TgCell cell;
    /** Zero if it starts inside the block. */
    TgDVec3 normal;
    double distance;
    /** `TG_NOT_LOADED` if it met such a cell. */
    TgBlock block;
    /** Keeps the struct free of padding. */
    uint32_t unused;
    /** The moving solid that it met, or zero. */
    TgSolidId solid;
} TgBlockHit;

/** A walker's size and reach, how its body moves, and what its paths cost. Units are blocks and seconds.
 *  Later versions may add fields at its end. */
typedef struct TgProfile {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    /** For games that hop from cell to cell: it jumps without room above its own head. */
    TgBool grid;
    double width;
    double height;
    /** The highest rise that it walks up. */
    double step_height;
    /** The highest ledge that it jumps onto. */
    uint32_t jump;
    /** The deepest drop that its paths take. */
    uint32_t drop;
    double speed;
    double sprint_speed;
    double crouch_speed;
    double climb_speed;
    double swim_speed;
    /** The share of the swimming speed at which it sinks. */
    double sinking;
    double fall_speed;
    double acceleration;
    double air_acceleration;
    double gravity;
    /** The share of its height that is left in a crouch. */
    double crouch_height;
    /** How long after leaving a ledge a press still jumps. */
    double coyote_time;
    /** How long before landing a press still counts. */
    double jump_buffer;
    /** The share of upward speed that is lost when jump is let go early. */
    double jump_cut;
    /** How far it is nudged around a corner that it clips. */
    double corner_correction;
    TgMoves moves;
    uint32_t walk_cost;
    uint32_t diagonal_cost;
    uint32_t climb_cost;
    uint32_t swim_cost;
    /** Added for each level up. */
    uint32_t up_cost;
    /** Added for each level down. */
    uint32_t down_cost;
    uint32_t gap_cost;
    uint32_t door_cost;
    /** Keeps the struct free of padding. */
    uint32_t unused;
    /** Above 0, how high its feet go in a full jump, in place of `jump`. A `jump` of 1 is a height of
     *  1.25. */
    double jump_height;
    /** How high an air jump goes, as a share of a jump from the ground. */
    double air_jump_height;
    /** How fast it slides down a wall that it pushes against. Below 0, as by default, it falls past walls. */
    double wall_slide_speed;
    /** Above 0, it can jump off walls, and leaves them at this speed. */
    double wall_jump_speed;
    /** How long after a wall jump the stick has no effect. */
    double wall_jump_time;
    /** The share of its air acceleration that brakes it while it has let go. */
    double stunned_air_control;
    /** How many more times it can jump before it lands: 1 is a double jump. */
    uint32_t air_jumps;
    /** It jumps again on landing while jump is held. */
    TgBool auto_jump;
    /** It takes hold of every ladder that it touches. */
    TgBool auto_grab;
    /** It is steered along all three axes, and hovers with hands off. `TG_MOVES_FLY` implies this. */
    TgBool flying;
    /** It swims as a fish does. */
    TgBool free_swimming;
    /** It keeps to the plane of X and Y, for a game seen from the side. */
    TgBool keep_to_plane;
    /** Added for a way through a one-way platform. */
    uint32_t through_cost;
    /** Keeps the struct free of padding. */
    uint32_t unused2;
} TgProfile;

/** What a body is told to do. Zeros are hands off. */
typedef struct TgControls {
    /** Length 1 is full speed. Y counts only in flight, on a ladder or in a liquid. */
    TgVec3 direction;
    TgButtons buttons;
} TgControls;

/** Where a body is, and what it is doing. Later versions may add fields at its end. */
typedef struct TgBodyState {
    /** The middle of its underside. */
    TgDVec3 feet;
    TgDVec3 velocity;
    /** The corners of its box. */
    TgDVec3 min;
    TgDVec3 max;
    TgCell cell;
    TgBool on_ground;
    TgBool swimming;
    TgBool climbing;
    TgBool crouching;
    /** Keeps the struct free of padding. */
    uint32_t unused;
    TgBool flying;
    TgBool wall_sliding;
    uint32_t air_jumps_left;
    TgBool immovable;
    float mass;
    /** Keeps the struct free of padding. */
    uint32_t unused2;
} TgBodyState;

/** What happened to a body in one move. Later versions may add fields at its end. */
typedef struct TgReport {
    /** The height that it fell, if it `landed`. */
    double height;
    TgBool landed;
    TgBool jumped;
    TgBool ceiling;
    /** The normal of a wall that it met, or zeros. */
    TgCell wall;
    TgBool harmed;
    /** It was inside a block, and has been moved out. */
    TgBool pushed_out;
    /** It is at the edge of what is loaded. */
    TgBool waiting;
    TgBool out_of_world;
    /** The moving solid that it stands on, or zero. */
    TgSolidId standing_on;
    /** The one that it walks against, such as a crate for the game to shift. */
    TgSolidId pushing;
    /** The one that has squeezed it. Only a carry reports this. */
    TgSolidId crushed_by;
    /** It came down on a block that bounces. That is no landing. */
    TgBool bounced;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgReport;

/** What a body touches on one side: a moving solid, or else a block. */
typedef struct TgSurface {
    TgSolidId solid;
    /** If this is 0, so is all else. */
    TgBool touches;
    TgCell cell;
    TgBlock block;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgSurface;

/** What a body touches on each of its sides. Later versions may add fields at its end. */
typedef struct TgContacts {
    TgSurface floor;
    TgSurface ceiling;
    TgSurface forward;
    TgSurface backward;
    TgSurface left;
    TgSurface right;
} TgContacts;

/** An upright box that moves through blocks, and never enters one. */
typedef struct TgBody {
    uint64_t id;
} TgBody;

/** Where a walker stands in a cell. */
typedef struct TgStanding {
    TgDVec3 feet;
    /** If this is 0, it can't stand there out of harm's way. */
    TgBool stands;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgStanding;

/** Finds paths for one profile in one world. Share it among all bodies of that profile. */
typedef struct TgPlanner {
    uint64_t id;
} TgPlanner;

/** The standing cells of an area, sorted into regions whose cells all have paths to each other. Regions
 *  count from 0, and do not follow later edits. */
typedef struct TgRegions {
    uint64_t id;
} TgRegions;

/** Where to go. */
typedef struct TgGoal {
    TgCell cell;
    TgGoalKind kind;
    uint32_t distance;
} TgGoal;

/** What a search is asked. Later versions may add fields at its end. */
typedef struct TgRequest {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    TgCell start;
    /** If this is set, the path starts at the body and not at `start`. */
    TgBody body;
    /** The most nodes to visit, or 0 for no limit. Set one in a world without end. */
    uint64_t budget;
    TgGoal goal;
    /** If the goal is not reached, asks for a path to the cell nearest to it. */
    TgBool partial;
} TgRequest;

/** What a search found. Later versions may add fields at its end. */
typedef struct TgPathInfo {
    TgPathStatus status;
    uint32_t cost;
    /** How many cells it has, with the start. */
    uint64_t length;
} TgPathInfo;

/** A path, and the memory for the next one. It belongs with one planner. */
typedef struct TgPath {
    uint64_t id;
} TgPath;

/** A search that is spread over ticks. It starts again by itself if an edit gets in its way. */
typedef struct TgPathSearch {
    uint64_t id;
} TgPathSearch;

/** What a flow field knows of a cell. Later versions may add fields at its end. */
typedef struct TgFlow {
    /** If this is 0, so is all else. */
    TgBool covered;
    uint32_t cost;
    /** The next cell on the way; a goal's is itself. */
    TgCell next;
} TgFlow;

/** A cell of a flow field, and what the way from it costs. */
typedef struct TgCellCost {
    TgCell cell;
    uint32_t cost;
} TgCellCost;

/** The ways from all around to some goals. It belongs with one planner. */
typedef struct TgFlowField {
    uint64_t id;
} TgFlowField;

/** What a body should do next. Later versions may add fields at its end. */
typedef struct TgAdvice {
    TgControls controls;
    TgProgress progress;
    /** Whether the game should open the door in the cell `door`. */
    TgBool open_door;
    TgCell door;
    /** Keeps the struct free of padding. */
    uint32_t unused;
    /** The link that the body is at or on, or zero. The game takes it to the far end. */
    TgLinkId link;
} TgAdvice;

/** Drives one body to a goal. It belongs with one planner. */
typedef struct TgFollower {
    uint64_t id;
} TgFollower;

/** What one `plan` did, in units of work. Later versions may add fields at its end. */
typedef struct TgPlanning {
    uint32_t edit_work;
    uint32_t search_work;
    uint32_t field_work;
    /** How many searches and fields it finished. */
    uint32_t finished;
    /** How many still wait. If this is seldom 0, the budget is too small for the game. */
    uint32_t waiting;
} TgPlanning;

/** Finds the way for any number of bodies, and never does more than a set amount of work in a tick. Add a
 *  mover for each body, the player's too. In each tick call `plan` once, and then steer each body. */
typedef struct TgNavigator {
    uint64_t id;
} TgNavigator;

/** A link, which goes one way. Later versions may add fields at its end. */
typedef struct TgLink {
    TgLinkId id;
    TgCell start;
    TgCell end;
    uint32_t cost;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgLink;

/** Makes bodies step aside, queue and make room for each other. It holds nothing that changes a result, so
 *  a rollback need not save it. */
typedef struct TgCrowd {
    uint64_t id;
} TgCrowd;

/** What a tile does to bodies, rays and paths. Start from `tg_tile`. */
typedef struct TgTile {
    TgTileShape shape;
    TgVec2 min;
    TgVec2 max;
    float left;
    float right;
    /** Only its top stops a body, and only one that comes down. */
    TgBool one_way;
    TgBool ladder;
    TgBool water;
    TgBool harmful;
    /** Scales how fast a body on it speeds up and stops; about 0.1 suits ice. */
    float friction;
    /** Scales the speed of a body on it or in it, as mud does. */
    float speed_factor;
    /** The share of its falling speed that a body bounces back with. */
    float bounce;
    /** The velocity at which it carries a body, as a belt does. */
    TgVec2 carry;
    /** Added to each move that ends on it or in it. A tile of level ground costs 10. */
    uint32_t path_cost;
    /** Room for later settings. It must be zero. */
    uint32_t unused[7];
} TgTile;

/** How tiles lie in a game's pixels. Only `tile_size` must be set. */
typedef struct TgTileGrid {
    TgVec2 tile_size;
    TgView view;
    /** Y grows up the screen. Rows still count down. */
    TgBool y_up;
    /** Where the top left corner of the first tile is. */
    TgVec2 origin;
} TgTileGrid;

/** The first and the last tile of a map or a level, both included. */
typedef struct TgTileBounds {
    TgPoint first;
    TgPoint last;
} TgTileBounds;

/** What a letter stands for in the text of a map. */
typedef struct TgLetter {
    /** Its number in Unicode. */
    uint32_t letter;
    TgTile tile;
} TgLetter;

/** What is met or touched: a moving platform, or else a tile. */
typedef struct TgSurface2 {
    TgSolidId platform;
    TgPoint tile;
    /** If this is 0, so is all else. */
    TgBool touches;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgSurface2;

/** The first tile or platform in the way. Later versions may add fields at its end. */
typedef struct TgTileHit {
    TgSurface2 surface;
    /** Where the ray ends, or where the middle of the box or circle then is. */
    TgVec2 point;
    /** Zero if it starts inside. */
    TgVec2 normal;
    float distance;
    /** If this is 0, so is all else. */
    TgBool hit;
} TgTileHit;

/** A level of tiles, with its moving platforms. */
typedef struct TgTileMap {
    uint64_t id;
} TgTileMap;

/** A moving platform. Later versions may add fields at its end. */
typedef struct TgPlatform {
    TgSolidId id;
    /** Its corner with the least X and Y. */
    TgVec2 position;
    TgVec2 size;
    TgVec2 velocity;
    /** Its next tick will move it. */
    TgBool moving;
    TgBool one_way;
} TgPlatform;

/** A body's size, how it moves, and how it finds its way. Units are pixels and seconds. Its defaults
 *  depend on the grid, so start from `tg_tile_map_profile`. A body that is seen from above has no jump,
 *  step or drop. Later versions may add fields at its end. */
typedef struct TgProfile2 {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    TgTileGrid grid;
    TgVec2 body_size;
    /** How high a full jump goes, and how long it takes to get there. Those give the gravity. */
    float jump_height;
    float time_to_apex;
    /** The highest rise that it walks up. */
    float step_height;
    /** The deepest drop that its paths take. */
    float drop;
    float speed;
    float sprint_speed;
    float crouch_speed;
    float climb_speed;
    float swim_speed;
    /** The share of the swimming speed at which it sinks. */
    float sinking;
    float fall_speed;
    float acceleration;
    float air_acceleration;
    /** The share of its height that is left in a crouch. */
    float crouch_height;
    /** How long after leaving a ledge a press still jumps. */
    float coyote_time;
    /** How long before landing a press still counts. */
    float jump_buffer;
    /** The share of upward speed that is lost when jump is let go early. */
    float jump_cut;
    /** How far it is nudged around a corner that it clips. */
    float corner_correction;
    /** How high an air jump goes, as a share of a jump from the ground. */
    float air_jump_height;
    /** Above 0, it can jump off walls, and leaves them at this speed. */
    float wall_jump_speed;
    /** How long after a wall jump the stick has no effect. */
    float wall_jump_time;
    /** The share of its air acceleration that brakes it while it has let go. */
    float stunned_air_control;
    /** A chaser stops once it is this near and sees its target. With 0 it comes until the two touch. */
    float stop_distance;
    /** A chaser backs away from a target that it sees nearer than this. */
    float retreat_distance;
    /** How fast it slides down a wall that it pushes against. Below 0, as by default, it falls past walls. */
    float wall_slide_speed;
    /** How many more times it can jump before it lands: 1 is a double jump. */
    uint32_t air_jumps;
    /** It jumps again on landing while jump is held. */
    TgBool auto_jump;
    /** It takes hold of every ladder that it touches. */
    TgBool auto_grab;
    /** Chasers that are seen from above spread out evenly around their target. */
    TgBool surround;
    /** The greatest path cost from which it finds the one that it chases. */
    uint32_t chase_range;
    TgMoves moves;
    /** The costs are as in a `TgProfile`. */
    uint32_t walk_cost;
    uint32_t diagonal_cost;
    uint32_t climb_cost;
    uint32_t swim_cost;
    uint32_t up_cost;
    uint32_t down_cost;
    uint32_t gap_cost;
    uint32_t through_cost;
} TgProfile2;

/** What a body on a tile map is told to do. Zeros are hands off. */
typedef struct TgControls2 {
    /** Length 1 is full speed. Seen from the side, Y counts only at a ladder, in water and in flight. */
    TgVec2 direction;
    TgButtons buttons;
} TgControls2;

/** Where a body on a tile map is, and what it is doing. Later versions may add fields at its end. */
typedef struct TgBodyState2 {
    /** The middle of its lower edge, or seen from above its middle. */
    TgVec2 feet;
    TgVec2 center;
    TgVec2 velocity;
    /** The corners of its box. */
    TgVec2 min;
    TgVec2 max;
    TgBool on_ground;
    TgBool swimming;
    TgBool climbing;
    TgBool crouching;
    TgBool wall_sliding;
    uint32_t air_jumps_left;
    TgBool immovable;
    float mass;
} TgBodyState2;

/** What happened to a body on a tile map in one move. Later versions may add fields at its end. */
typedef struct TgReport2 {
    /** The moving platform that it stands on, or zero. */
    TgSolidId standing_on;
    /** The one that it walks against, such as a crate for the game to shift. */
    TgSolidId pushing;
    /** The one that has squeezed it. Only a carry reports this. */
    TgSolidId crushed_by;
    /** The normal of a wall that it met, or zeros. */
    TgPoint wall;
    /** The height that it fell, if it `landed`. */
    float height;
    TgBool landed;
    TgBool jumped;
    /** It came down on a tile that bounces. That is no landing. */
    TgBool bounced;
    TgBool ceiling;
    TgBool harmed;
    /** It was inside something solid, and has been moved out. */
    TgBool pushed_out;
    TgBool out_of_map;
} TgReport2;

/** What a body on a tile map touches on each of its sides. Later versions may add fields at its end. */
typedef struct TgContacts2 {
    TgSurface2 floor;
    TgSurface2 ceiling;
    TgSurface2 left;
    TgSurface2 right;
} TgContacts2;

/** An upright box that moves through tiles, and never enters one. */
typedef struct TgBody2 {
    uint64_t id;
} TgBody2;

/** What a body on a tile map should do next. Later versions may add fields at its end. */
typedef struct TgAdvice2 {
    TgControls2 controls;
    TgProgress progress;
    /** The link that the body is at or on, or zero. The game takes it to the far end. */
    TgLinkId link;
} TgAdvice2;

/** Finds paths for one profile on one map. Share it among all bodies of that profile. It notices edits by
 *  itself. */
typedef struct TgPlanner2 {
    uint64_t id;
} TgPlanner2;

/** A path on a tile map, and the memory for the next one. It belongs with one planner. */
typedef struct TgPath2 {
    uint64_t id;
} TgPath2;

/** Drives one body on a tile map to a goal. It belongs with one planner. */
typedef struct TgFollower2 {
    uint64_t id;
} TgFollower2;

/** Finds paths for any number of bodies on a tile map, within a budget of work for each tick. Add a mover
 *  for each body, the player's too. In each tick call `plan` once, and then steer each body. */
typedef struct TgNavigator2 {
    uint64_t id;
} TgNavigator2;

/** Keeps the bodies on a tile map from overlapping. It holds no state, so a rollback need not save it. */
typedef struct TgCrowd2 {
    uint64_t id;
} TgCrowd2;

/** What a hit does. By default, nothing; its stops have the usual scale, and need only their `ticks`.
 *  Later versions may add fields at its end. */
typedef struct TgBlow {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    uint32_t damage;
    /** The speed at which the victim is thrown when its stop ends. */
    float knock_back_away;
    float knock_back_up;
    uint32_t stun_ticks;
    uint32_t invulnerable_ticks;
    TgStop attacker_stop;
    TgStop victim_stop;
    TgStop world_stop;
    /** A number of your own, such as for its sound. Its events carry it. */
    uint64_t tag;
    TgAttributes attributes;
    TgAway away;
    /** What it does to one who guards: the chip damage, the guard stun, and the speed of the push. */
    uint32_t guard_damage;
    uint32_t guard_stun_ticks;
    float guard_push;
    /** When it is guarded, both get `guard_stop` in place of their usual ones. */
    TgBool has_guard_stop;
    TgStop guard_stop;
    /** What a counter hit adds. */
    uint32_t counter_damage;
    uint32_t counter_stun_ticks;
    /** What it costs of a combo's juggle points. */
    uint32_t juggle_points;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgBlow;

/** A defence. By default it is none. Later versions may add fields at its end. */
typedef struct TgDefense {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    TgDefenseKind kind;
    /** The blows that it works against. With 0, as by default, those of any height, or for a dodge all. */
    TgAttributes against;
    /** The whole angle, around the way that the actor faces, from which it works. Below 0, as by default,
     *  that is 180 for a guard or a parry, and otherwise 360. */
    float arc;
    uint32_t parry_stun_ticks;
    TgStop parry_stop;
    /** Armour holds for so many hits, of at most `armor_damage` each. */
    uint32_t armor_hits;
    uint32_t armor_damage;
} TgDefense;

/** How the later hits of a combo are weakened. By default they are not. Later versions may add fields at
 *  its end. */
typedef struct TgCombos {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    /** After so many hits, each loses another share `damage_step` of its damage, down to the share
     *  `min_damage`. */
    uint32_t full_hits;
    float damage_step;
    float min_damage;
    /** So many ticks come off a blow's stun for each hit before it. */
    uint32_t stun_decay_ticks;
    /** The juggle points that a combo may spend on a victim in the air, or -1 for no limit. */
    int32_t juggle_limit;
} TgCombos;

/** An explosion, which throws all within its radius away from its centre. Later versions may add fields at
 *  its end. */
typedef struct TgBlast {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    float radius;
    /** Its damage and its knock-back fall evenly, to this share at its edge. */
    float share_at_edge;
    /** The team that it does not hit, or -1. */
    int32_t spared_team;
} TgBlast;

/** An attack's frame data. Later versions may add fields at its end. */
typedef struct TgFrameData {
    /** By how many of the world's ticks the attacker can start another attack sooner than its victim can. */
    int64_t on_hit;
    int64_t on_counter;
    int64_t on_guard;
    /** If this is 0, as for a move with no such hitbox, so are those three. */
    TgBool has_advantage;
    uint32_t startup_ticks;
    uint32_t active_ticks;
    uint32_t recovery_ticks;
    /** How many it has. */
    uint32_t hitboxes;
    int32_t priority;
} TgFrameData;

/** A kind of projectile. Lengths are in your own unit, such as blocks or pixels, and times in seconds.
 *  Later versions may add fields at its end. */
typedef struct TgProjectileKind {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    float radius;
    double gravity;
    uint32_t lifetime_ticks;
    /** How many actors it passes through before the one that ends it. From 65,535 up, none ends it. */
    uint32_t pierce;
    /** In `1 / drag` seconds, its speed falls to 37%. */
    double drag;
    /** It speeds up or slows down along its course, until it has `final_speed`. */
    double acceleration;
    double final_speed;
    /** Bends its course by so many degrees a second. */
    double turn;
    /** It turns by up to so many degrees a second toward its own target, or else the nearest within
     *  `homing_range`. */
    double homing;
    double homing_range;
    /** The share of its speed that it keeps at a bounce. */
    double restitution;
    /** Above 0, it is a straight laser: it stays where it is, and shines so far along its velocity. */
    double beam_length;
    /** How many walls it bounces off before the one that ends it. From 65,535 up, none ends it. */
    uint32_t bounces;
    /** From 1 to 255, it cancels the shots of other teams that are no stronger and can cancel too. */
    uint32_t cancel_strength;
    /** After so many ticks it can hit a target again; 0 for never. */
    uint32_t rehit_ticks;
    /** Above 0, it is a curved laser: all the way that it has flown in so many ticks hits. */
    uint32_t trail_ticks;
} TgProjectileKind;

/** Copies of a shot at even angles to it. Angles are in degrees: from +X toward +Y in 2D, and left about Y
 *  in 3D. By default it is the shot alone. Later versions may add fields at its end. */
typedef struct TgVolley {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    uint32_t count;
    /** From the first to the last of a fan. Below 0, as by default, they go all the way round. */
    float spread;
    /** Turns all of it. */
    float turn;
    /** It is fired so many times, at speeds that go evenly from the shot's to `last_speed` times that. */
    uint32_t rows;
    float last_speed;
} TgVolley;

/** How data files are read. */
typedef struct TgReader {
    uint64_t id;
} TgReader;

/** The id of each name that has been installed. A name keeps its id for good, so store this with a saved
 *  game. */
typedef struct TgIds {
    uint64_t id;
} TgIds;

/** A point in both shapes, and the shortest way out for the first: `depth` along `normal`. */
typedef struct TgContact2 {
    TgVec2 point;
    TgVec2 normal;
    float depth;
} TgContact2;

/** A first hit, at a `time` from 0 to 1. It has a `depth` only if the shapes overlap at the start. */
typedef struct TgImpact2 {
    float time;
    TgVec2 point;
    TgVec2 normal;
    float depth;
} TgImpact2;

/** Where a ray enters a shape. */
typedef struct TgRayHit2 {
    float distance;
    TgVec2 point;
    TgVec2 normal;
} TgRayHit2;

/** Two shapes that hit on their way, and their first impact. */
typedef struct TgSweptPair2 {
    TgPair pair;
    TgImpact2 impact;
} TgSweptPair2;

/** A shape in one hit set. */
typedef struct TgEntry2 {
    uint64_t id;
} TgEntry2;

/** Two shapes of a hit set. */
typedef struct TgEntryPair2 {
    TgEntry2 a;
    TgEntry2 b;
} TgEntryPair2;

/** Two shapes of a hit set that have become a pair, or are one no more. */
typedef struct TgContactEvent2 {
    TgEntryPair2 pair;
    TgBool began;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgContactEvent2;

/** A shape of a hit set, and its filter. Later versions may add fields at its end. */
typedef struct TgEntryState2 {
    /** A figure is given as the box around it. */
    TgShape2 shape;
    uint32_t layers;
    uint32_t mask;
} TgEntryState2;

/** Where a ray enters a shape of a hit set. If `entry` is zero it hits nothing. */
typedef struct TgEntryRayHit2 {
    TgEntry2 entry;
    TgRayHit2 hit;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgEntryRayHit2;

/** Where a moving shape hits a shape of a hit set. If `entry` is zero it hits nothing. */
typedef struct TgEntryImpact2 {
    TgEntry2 entry;
    TgImpact2 impact;
} TgEntryImpact2;

/** Shapes of mixed kinds that are kept from frame to frame. A change shows in the very next query. A query
 *  that lists hits uses memory of the set, so for threads it counts as a change. */
typedef struct TgHitSet2 {
    uint64_t id;
} TgHitSet2;

/** A shape that is out in some ticks of an attack. Later versions may add fields at its end. */
typedef struct TgHitbox2 {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    uint32_t first_tick;
    /** It must be set, unless this is a blade. */
    TgShape2 shape;
    uint32_t last_tick;
    /** The hitboxes of a group, from 0 to 255, hit a victim once between them. */
    uint32_t group;
    /** It turns about the attacker between these degrees through its ticks. */
    float arc_from;
    float arc_to;
    /** How far it moves through its ticks. */
    TgVec2 thrust;
    /** Above 0, it is a blade: a capsule that the game places in each tick, in place of `shape`. */
    float blade_radius;
    /** Above 0, it is a throw: it holds its victim at `throw_place` for so many ticks, and then its blow
     *  lands. */
    uint32_t throw_ticks;
    TgVec2 throw_place;
} TgHitbox2;

/** An attack that is being put together. Its ticks are the attacker's own, counted from 0 at its start.
 *  Its shapes are given for an attacker at the origin that faces +X in 2D, or -Z in 3D. A combat or a
 *  simulation takes a copy of it. A call that is refused changes nothing. */
typedef struct TgAttack2 {
    uint64_t id;
} TgAttack2;

/** The named parts of a hurtbox that is being put together. A combat or a simulation takes a copy of them. */
typedef struct TgParts2 {
    uint64_t id;
} TgParts2;

/** Actors with hurtboxes, their attacks and their clocks. In each tick call `begin_tick`, move and place
 *  the actors, and call `resolve`. */
typedef struct TgCombat2 {
    uint64_t id;
} TgCombat2;

/** An actor's side, health and present state. Later versions may add fields at its end. */
typedef struct TgFighter2 {
    TgActor actor;
    TgPose2 pose;
    uint32_t team;
    uint32_t health;
    /** The attack under way, or zero. */
    TgAttackId attack;
    uint32_t attack_tick;
    /** For how many ticks it has charged that attack. */
    uint32_t charge;
    /** How many hits the combo on it has. */
    uint32_t combo;
    /** It is alive, not stunned and not in an attack. */
    TgBool free;
    TgBool stunned;
    /** Its stun is from a blow that it guarded. */
    TgBool guard_stunned;
    TgBool invulnerable;
    TgBool in_hit_stop;
    /** How fast its clock ran in the last tick, for animation. */
    float scale;
    /** How many ticks it got in the last tick of the world. */
    uint32_t own_ticks;
    /** For how many more of its holder's ticks it is held in a throw. */
    uint32_t held_ticks;
    /** Who holds it in a throw, or zero. */
    TgActor held_by;
} TgFighter2;

/** A hitbox, or a part of a hurtbox, for drawing. Later versions may add fields at its end. */
typedef struct TgPlacedShape2 {
    /** It is given at the origin. A figure is given as the box around it. */
    TgShape2 shape;
    TgPose2 pose;
    /** Zero for a hitbox. */
    TgPartId part;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgPlacedShape2;

/** A hit that is about to land, as a judge sees it. Later versions may add fields at its end. */
typedef struct TgHit2 {
    /** Who deals it, or zero. */
    TgActor attacker;
    TgActor victim;
    /** That of the projectile or the strike. */
    uint64_t number;
    TgCause cause;
    TgAttackId attack;
    /** The index of the attack's hitbox. */
    uint32_t hitbox;
    TgPartId part;
    /** Where it comes from, such as the middle of the attacker. */
    TgVec2 from;
    /** One of the points where they meet. */
    TgVec2 point;
    /** The victim's own attack has a hitbox out or to come. */
    TgBool counter;
    /** How many hits the combo on the victim has had before this tick. */
    uint32_t combo;
    /** What the rules make of it. */
    TgOutcome outcome;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgHit2;

/** Something that has happened in this tick of a fight. The fields that its kind does not name are zero.
 *  Later versions may add fields at its end. */
typedef struct TgCombatEvent2 {
    TgEventKind kind;
    TgCause cause;
    /** The same when a rolled-back tick is played again, so that a hit can sound once. It holds only
     *  within one run of a program, so don't save or send it. */
    uint64_t key;
    uint64_t tick;
    /** Whom it happened to. */
    TgActor actor;
    TgActor attacker;
    uint64_t number;
    /** The blow's own. */
    uint64_t tag;
    TgStopId stop;
    TgScope scope;
    TgVec2 point;
    TgVec2 velocity;
    TgVec2 offset;
    uint32_t damage;
    TgAttackId attack;
    uint32_t attack_tick;
    TgPartId part;
    uint32_t combo;
    TgBool counter;
    TgBool armored;
    TgBool beaten;
} TgCombatEvent2;

/** A projectile that is about to be fired. Start from zeros. */
typedef struct TgShot2 {
    TgProjectileKindId kind;
    /** It passes through this team. */
    uint32_t team;
    TgVec2 position;
    /** In units a second. */
    TgVec2 velocity;
    /** A number of your own. */
    uint64_t tag;
    /** The actor whom its hits name, or zero. */
    TgActor owner;
    /** The id of the target that it homes on, or 0 for the nearest. That of an actor is the `id` of its
     *  `TgActor`. */
    uint64_t target;
    /** A radius of its own, or 0 for that of its kind. */
    float radius;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgShot2;

/** A projectile in flight. */
typedef struct TgProjectile2 {
    uint64_t number;
    TgVec2 position;
    TgVec2 velocity;
    uint64_t tag;
    TgActor owner;
    uint64_t target;
    TgProjectileKindId kind;
    uint32_t team;
    float radius;
    /** With 0 in a change, it is removed at once. */
    uint32_t ticks_left;
} TgProjectile2;

/** Something that happened to a projectile in the last tick. The fields that its kind does not name are
 *  zero. Later versions may add fields at its end. */
typedef struct TgProjectileEvent2 {
    TgProjectileEventKind kind;
    TgEnd end;
    /** As for a `TgEvent`. */
    uint64_t key;
    /** The id of the target, or the number of the projectile that cancelled it. */
    uint64_t other;
    /** As it was at that moment. */
    TgProjectile2 projectile;
    /** Where it touched something, or else its centre. */
    TgVec2 point;
    /** The unit vector out of what it touched. */
    TgVec2 normal;
    /** The tile or block that it met, if it `has_cell`. */
    TgPoint cell;
    TgBool has_cell;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgProjectileEvent2;

/** A laser, whose middle line has so many points. */
typedef struct TgLaser2 {
    uint64_t number;
    /** The index of its first point among all `laser_points`. */
    uint32_t first_point;
    uint32_t points;
} TgLaser2;

/** Projectiles in flight, and their kinds. A call that is refused changes nothing. */
typedef struct TgProjectiles2 {
    uint64_t id;
} TgProjectiles2;

/** Where to draw the projectiles of a pool. Keep one from frame to frame. Its positions, motions, radii
 *  and kinds are parallel arrays, oldest first, and each can be copied to a GPU as it is. */
typedef struct TgDrawList2 {
    uint64_t id;
} TgDrawList2;

/** What projectiles fly among. Set at most one of the two. All zeros is open air. */
typedef struct TgWalls2 {
    /** Its moving platforms or solids count too. */
    TgTileMap terrain;
    /** Those of its shapes count that are on a layer in `mask`. */
    TgHitSet2 shapes;
    uint32_t mask;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgWalls2;

/** Something that projectiles can hit in one tick. */
typedef struct TgTarget2 {
    /** A number of your own that names it alone, and stays the same from tick to tick. */
    uint64_t id;
    /** Where it is now, after its move. */
    TgShape2 shape;
    /** How far it has moved in this tick. */
    TgVec2 motion;
    /** The projectiles of this team pass through it. */
    uint32_t team;
    /** A projectile that comes this near grazes it. */
    float graze;
} TgTarget2;

/** The checked contents of a data file: attacks, blows, hurtboxes and kinds, each with a name. */
typedef struct TgDefinitions2 {
    uint64_t id;
} TgDefinitions2;

/** A point in both shapes, and the shortest way out for the first: `depth` along `normal`. */
typedef struct TgContact3 {
    TgVec3 point;
    TgVec3 normal;
    float depth;
} TgContact3;

/** A first hit, at a `time` from 0 to 1. It has a `depth` only if the shapes overlap at the start. */
typedef struct TgImpact3 {
    float time;
    TgVec3 point;
    TgVec3 normal;
    float depth;
} TgImpact3;

/** Where a ray enters a shape. */
typedef struct TgRayHit3 {
    float distance;
    TgVec3 point;
    TgVec3 normal;
} TgRayHit3;

/** Two shapes that hit on their way, and their first impact. */
typedef struct TgSweptPair3 {
    TgPair pair;
    TgImpact3 impact;
} TgSweptPair3;

/** A shape in one hit set. */
typedef struct TgEntry3 {
    uint64_t id;
} TgEntry3;

/** Two shapes of a hit set. */
typedef struct TgEntryPair3 {
    TgEntry3 a;
    TgEntry3 b;
} TgEntryPair3;

/** Two shapes of a hit set that have become a pair, or are one no more. */
typedef struct TgContactEvent3 {
    TgEntryPair3 pair;
    TgBool began;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgContactEvent3;

/** A shape of a hit set, and its filter. Later versions may add fields at its end. */
typedef struct TgEntryState3 {
    /** A figure is given as the box around it. */
    TgShape3 shape;
    uint32_t layers;
    uint32_t mask;
} TgEntryState3;

/** Where a ray enters a shape of a hit set. If `entry` is zero it hits nothing. */
typedef struct TgEntryRayHit3 {
    TgEntry3 entry;
    TgRayHit3 hit;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgEntryRayHit3;

/** Where a moving shape hits a shape of a hit set. If `entry` is zero it hits nothing. */
typedef struct TgEntryImpact3 {
    TgEntry3 entry;
    TgImpact3 impact;
} TgEntryImpact3;

/** Shapes of mixed kinds that are kept from frame to frame. A change shows in the very next query. A query
 *  that lists hits uses memory of the set, so for threads it counts as a change. */
typedef struct TgHitSet3 {
    uint64_t id;
} TgHitSet3;

/** A shape that is out in some ticks of an attack. Later versions may add fields at its end. */
typedef struct TgHitbox3 {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    uint32_t first_tick;
    /** It must be set, unless this is a blade. */
    TgShape3 shape;
    uint32_t last_tick;
    /** The hitboxes of a group, from 0 to 255, hit a victim once between them. */
    uint32_t group;
    /** It turns about the attacker between these degrees through its ticks. */
    float arc_from;
    float arc_to;
    /** How far it moves through its ticks. */
    TgVec3 thrust;
    /** Above 0, it is a blade: a capsule that the game places in each tick, in place of `shape`. */
    float blade_radius;
    /** Above 0, it is a throw: it holds its victim at `throw_place` for so many ticks, and then its blow
     *  lands. */
    uint32_t throw_ticks;
    TgVec3 throw_place;
} TgHitbox3;

/** An attack that is being put together. Its ticks are the attacker's own, counted from 0 at its start.
 *  Its shapes are given for an attacker at the origin that faces +X in 2D, or -Z in 3D. A combat or a
 *  simulation takes a copy of it. A call that is refused changes nothing. */
typedef struct TgAttack3 {
    uint64_t id;
} TgAttack3;

/** The named parts of a hurtbox that is being put together. A combat or a simulation takes a copy of them. */
typedef struct TgParts3 {
    uint64_t id;
} TgParts3;

/** Actors with hurtboxes, their attacks and their clocks. In each tick call `begin_tick`, move and place
 *  the actors, and call `resolve`. */
typedef struct TgCombat3 {
    uint64_t id;
} TgCombat3;

/** An actor's side, health and present state. Later versions may add fields at its end. */
typedef struct TgFighter3 {
    TgActor actor;
    TgPose3 pose;
    uint32_t team;
    uint32_t health;
    /** The attack under way, or zero. */
    TgAttackId attack;
    uint32_t attack_tick;
    /** For how many ticks it has charged that attack. */
    uint32_t charge;
    /** How many hits the combo on it has. */
    uint32_t combo;
    /** It is alive, not stunned and not in an attack. */
    TgBool free;
    TgBool stunned;
    /** Its stun is from a blow that it guarded. */
    TgBool guard_stunned;
    TgBool invulnerable;
    TgBool in_hit_stop;
    /** How fast its clock ran in the last tick, for animation. */
    float scale;
    /** How many ticks it got in the last tick of the world. */
    uint32_t own_ticks;
    /** For how many more of its holder's ticks it is held in a throw. */
    uint32_t held_ticks;
    /** Keeps the struct free of padding. */
    uint32_t unused;
    /** Who holds it in a throw, or zero. */
    TgActor held_by;
} TgFighter3;

/** A hitbox, or a part of a hurtbox, for drawing. Later versions may add fields at its end. */
typedef struct TgPlacedShape3 {
    /** It is given at the origin. A figure is given as the box around it. */
    TgShape3 shape;
    TgPose3 pose;
    /** Zero for a hitbox. */
    TgPartId part;
} TgPlacedShape3;

/** A hit that is about to land, as a judge sees it. Later versions may add fields at its end. */
typedef struct TgHit3 {
    /** Who deals it, or zero. */
    TgActor attacker;
    TgActor victim;
    /** That of the projectile or the strike. */
    uint64_t number;
    TgCause cause;
    TgAttackId attack;
    /** The index of the attack's hitbox. */
    uint32_t hitbox;
    TgPartId part;
    /** Where it comes from, such as the middle of the attacker. */
    TgVec3 from;
    /** One of the points where they meet. */
    TgVec3 point;
    /** The victim's own attack has a hitbox out or to come. */
    TgBool counter;
    /** How many hits the combo on the victim has had before this tick. */
    uint32_t combo;
    /** What the rules make of it. */
    TgOutcome outcome;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgHit3;

/** Something that has happened in this tick of a fight. The fields that its kind does not name are zero.
 *  Later versions may add fields at its end. */
typedef struct TgCombatEvent3 {
    TgEventKind kind;
    TgCause cause;
    /** The same when a rolled-back tick is played again, so that a hit can sound once. It holds only
     *  within one run of a program, so don't save or send it. */
    uint64_t key;
    uint64_t tick;
    /** Whom it happened to. */
    TgActor actor;
    TgActor attacker;
    uint64_t number;
    /** The blow's own. */
    uint64_t tag;
    TgStopId stop;
    TgScope scope;
    TgVec3 point;
    TgVec3 velocity;
    TgVec3 offset;
    uint32_t damage;
    TgAttackId attack;
    uint32_t attack_tick;
    TgPartId part;
    uint32_t combo;
    TgBool counter;
    TgBool armored;
    TgBool beaten;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgCombatEvent3;

/** A projectile that is about to be fired. Start from zeros. */
typedef struct TgShot3 {
    TgProjectileKindId kind;
    /** It passes through this team. */
    uint32_t team;
    TgDVec3 position;
    /** In units a second. */
    TgDVec3 velocity;
    /** A number of your own. */
    uint64_t tag;
    /** The actor whom its hits name, or zero. */
    TgActor owner;
    /** The id of the target that it homes on, or 0 for the nearest. That of an actor is the `id` of its
     *  `TgActor`. */
    uint64_t target;
    /** A radius of its own, or 0 for that of its kind. */
    float radius;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgShot3;

/** A projectile in flight. */
typedef struct TgProjectile3 {
    uint64_t number;
    TgDVec3 position;
    TgDVec3 velocity;
    uint64_t tag;
    TgActor owner;
    uint64_t target;
    TgProjectileKindId kind;
    uint32_t team;
    float radius;
    /** With 0 in a change, it is removed at once. */
    uint32_t ticks_left;
} TgProjectile3;

/** Something that happened to a projectile in the last tick. The fields that its kind does not name are
 *  zero. Later versions may add fields at its end. */
typedef struct TgProjectileEvent3 {
    TgProjectileEventKind kind;
    TgEnd end;
    /** As for a `TgEvent`. */
    uint64_t key;
    /** The id of the target, or the number of the projectile that cancelled it. */
    uint64_t other;
    /** As it was at that moment. */
    TgProjectile3 projectile;
    /** Where it touched something, or else its centre. */
    TgDVec3 point;
    /** The unit vector out of what it touched. */
    TgVec3 normal;
    /** The tile or block that it met, if it `has_cell`. */
    TgCell cell;
    TgBool has_cell;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgProjectileEvent3;

/** A laser, whose middle line has so many points. */
typedef struct TgLaser3 {
    uint64_t number;
    /** The index of its first point among all `laser_points`. */
    uint32_t first_point;
    uint32_t points;
} TgLaser3;

/** Projectiles in flight, and their kinds. A call that is refused changes nothing. */
typedef struct TgProjectiles3 {
    uint64_t id;
} TgProjectiles3;

/** Where to draw the projectiles of a pool. Keep one from frame to frame. Its positions, motions, radii
 *  and kinds are parallel arrays, oldest first, and each can be copied to a GPU as it is. */
typedef struct TgDrawList3 {
    uint64_t id;
} TgDrawList3;

/** What projectiles fly among. Set at most one of the two. All zeros is open air. */
typedef struct TgWalls3 {
    /** Its moving platforms or solids count too. */
    TgWorld terrain;
    /** Those of its shapes count that are on a layer in `mask`. */
    TgHitSet3 shapes;
    uint32_t mask;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgWalls3;

/** Something that projectiles can hit in one tick. */
typedef struct TgTarget3 {
    /** A number of your own that names it alone, and stays the same from tick to tick. */
    uint64_t id;
    /** Where it is now, after its move. */
    TgShape3 shape;
    /** How far it has moved in this tick. */
    TgVec3 motion;
    /** The projectiles of this team pass through it. */
    uint32_t team;
    /** A projectile that comes this near grazes it. */
    float graze;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgTarget3;

/** The checked contents of a data file: attacks, blows, hurtboxes and kinds, each with a name. */
typedef struct TgDefinitions3 {
    uint64_t id;
} TgDefinitions3;

/** A kind of actor. Later versions may add fields at its end. */
typedef struct TgActorKind {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    uint32_t health;
    /** A projectile that comes within this distance of the hurtbox grazes it. */
    float graze;
    TgBool push_apart;
    /** The greatest path cost from which it finds the one that it chases. */
    uint32_t chase_range;
    /** Keeps the struct free of padding. */
    uint32_t unused;
    /** Given from its feet. If the `kind` is 0, as by default, its body serves. */
    TgShape3 hurtbox;
    /** A hurtbox of named parts, in place of `hurtbox`, or zero. */
    TgParts3 parts;
    /** A chaser stops once it is this near and sees its target. With 0 it comes until the two touch. */
    double stop_distance;
    /** A chaser backs away from a target that it sees nearer than this. */
    double retreat_distance;
    /** Chasers spread out evenly around their target. */
    TgBool surround;
    /** The lighter of two actors gives way more. */
    float mass;
    /** Others can neither push it nor walk through it. */
    TgBool immovable;
    /** Keeps the struct free of padding. */
    uint32_t unused2;
} TgActorKind;

/** An attack with one hitbox; a `TgAttack3` can do more. Its ticks are the attacker's own. Later versions
 *  may add fields at its end. */
typedef struct TgAttack {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    uint32_t startup_ticks;
    uint32_t active_ticks;
    uint32_t recovery_ticks;
    /** The hitbox turns about the attacker between these degrees while it is active. */
    float arc_from;
    float arc_to;
    /** How far the hitbox moves while it is active. */
    TgVec3 thrust;
    /** When two hit each other in one tick, the higher lands and equals trade. */
    int32_t priority;
    /** After so many of its ticks a victim can be hit again; 0 for never. */
    uint32_t rehit_ticks;
    /** Keeps the struct free of padding. */
    uint32_t unused;
    /** Given from the feet of an actor that faces -Z. It must be set. */
    TgShape3 hitbox;
} TgAttack;

/** A fight at a fixed tick: actors, attacks and projectiles in a block world. */
typedef struct TgSim {
    uint64_t id;
} TgSim;

/** How much each step of the last tick had to do. These are counts, the same on every machine, for finding
 *  what is slow. Later versions may add fields at its end. */
typedef struct TgTickWork {
    /** The first five are as in a `TgPlanning`. */
    uint32_t edit_work;
    uint32_t search_work;
    uint32_t field_work;
    uint32_t finished;
    uint32_t waiting;
    uint32_t body_ticks;
    uint32_t crowd_pairs;
    uint32_t projectile_strides;
    uint32_t projectile_sweeps;
    uint32_t hitbox_sweeps;
} TgTickWork;

/** An actor's part in the fight. For its body, see `tg_sim_actor_body`, and for more of the fight
 *  `tg_sim_combat`. Later versions may add fields at its end. */
typedef struct TgActorState {
    TgDVec3 feet;
    TgActorKindId kind;
    uint32_t team;
    uint32_t health;
    /** In degrees about Y: 0 is -Z, and positive turns left. */
    float facing;
    /** The attack under way, or zero. */
    TgAttackId attack;
    uint32_t attack_tick;
    TgBool stunned;
    TgBool invulnerable;
    TgProgress progress;
    TgBool in_hit_stop;
    /** How fast its clock ran in the last tick, for animation. */
    float scale;
    /** How many ticks it got in the last tick of the world. */
    uint32_t own_ticks;
    TgActor actor;
    /** The link that it is on, or zero. */
    TgLinkId link;
    /** It is out of every activation range. */
    TgBool dormant;
    /** Keeps the struct free of padding. */
    uint32_t unused;
} TgActorState;

/** A projectile in flight, for drawing. Later versions may add fields at its end. */
typedef struct TgProjectile {
    uint64_t number;
    TgDVec3 position;
    TgDVec3 drawn_position;
    TgProjectileKindId kind;
    uint32_t team;
} TgProjectile;

/** Something that happened in the last tick. The fields that its kind does not name are zero. Later
 *  versions may add fields at its end. */
typedef struct TgEvent {
    TgEventKind kind;
    TgCause cause;
    /** The same when a rolled-back tick is played again, so that a hit can sound once. It holds only
     *  within one run of a program, so don't save or send it. */
    uint64_t key;
    uint64_t tick;
    /** Whom it happened to. */
    TgActor actor;
    TgActor attacker;
    uint64_t number;
    TgStopId stop;
    TgScope scope;
    TgDVec3 point;
    double height;
    uint32_t damage;
    TgAttackId attack;
    TgCell cell;
    TgVec3 velocity;
    /** The blow's own. */
    uint64_t tag;
    TgLinkId link;
    TgSolidId solid;
    uint32_t attack_tick;
    TgPartId part;
    uint32_t combo;
    TgBool counter;
    TgBool armored;
    TgBool beaten;
} TgEvent;

/** The state of a simulation at one tick, without its setup. */
typedef struct TgSnapshot {
    uint64_t id;
} TgSnapshot;

/** What to load of a world file. Later versions may add fields at its end. */
typedef struct TgLoadOptions {
    /** The size of this struct. Start from the defaults, which set it. */
    uint32_t size;
    /** Keeps only the cells between `corner` and `opposite`, at every height. */
    TgBool has_area;
    TgCell corner;
    TgCell opposite;
    /** The most bytes of a file, as stored and as expanded; 0 for the default limit. */
    uint64_t max_bytes;
    /** The most cells of the world; 0 for the default limit. */
    uint64_t max_cells;
    /** From where a tile map is seen. */
    TgView view;
    /** Leaves out the chunks that the game has upgraded from before 1.13 and not loaded since, as the
     *  first release did. */
    TgBool skip_upgraded_chunks;
} TgLoadOptions;

/** Loads worlds with more choices than `tg_world_load` has, or from several files that are in memory. */
typedef struct TgLoader {
    uint64_t id;
} TgLoader;

/** A Minecraft save that is read a column at a time. It keeps no blocks and no open files, and many
 *  threads may read from it at once. */
typedef struct TgSave {
    uint64_t id;
} TgSave;

/** A marker: an object of a Tiled map or an entity of an LDtk level, in pixels with Y down. Later versions
 *  may add fields at its end. */
typedef struct TgMapMarker {
    TgVec2 min;
    TgVec2 max;
    /** Where to put the feet of a body. */
    TgVec2 feet;
    /** Its index for `tg_world_map_name`, which gives its name, class and layer. */
    uint32_t index;
} TgMapMarker;

/** Gives the block in a cell of your own storage. Anything outside 0 to 65,535 counts as `TG_NOT_LOADED`.
 *  It runs on the thread of the call that needs the block, and must return: no exception and no `longjmp`.
 *  It may call the library, but gets `TG_ERROR_BUSY` where that would clash with the call that it is in. */
typedef TgBlock (*TgBlockCallback)(void *user, int32_t x, int32_t y, int32_t z);

/** Gives the block that a cell is to hold, which holds `old` now. It runs on the calling thread, must
 *  return normally, and can't use the world. If one of its answers is no block, the whole edit is refused. */
typedef TgBlock (*TgEditCallback)(void *user, int32_t x, int32_t y, int32_t z, TgBlock old);

/** Sees every hit before it lands, and says what comes of it. Return `hit->outcome` to leave that to the
 *  rules. `dealt` is the blow before any defence. `taken` is the one that goes with the outcome, and may
 *  be changed. It runs on the calling thread, must return normally, and can't use the fight. If its answer
 *  is not valid the rules decide, and the call does all its work and then returns an error, so don't
 *  repeat it. */
typedef TgOutcome (*TgJudge2)(void *user, const TgHit2 *hit, const TgBlow *dealt, TgBlow *taken);

/** Says whether a circle meets a wall that only you know, such as one of your physics engine, as it moves
 *  by `motion`. If so, it sets the `time` and the `normal` of `impact`, and returns 1. It runs on the
 *  calling thread for each projectile in each tick, must return normally, and must answer alike on every
 *  machine that is to agree. */
typedef TgBool (*TgWallCast2)(void *user, const TgCircle *circle, const TgVec2 *motion, TgImpact2 *impact);

/** Sees every hit before it lands, and says what comes of it. Return `hit->outcome` to leave that to the
 *  rules. `dealt` is the blow before any defence. `taken` is the one that goes with the outcome, and may
 *  be changed. It runs on the calling thread, must return normally, and can't use the fight. If its answer
 *  is not valid the rules decide, and the call does all its work and then returns an error, so don't
 *  repeat it. */
typedef TgOutcome (*TgJudge3)(void *user, const TgHit3 *hit, const TgBlow *dealt, TgBlow *taken);

/** Says whether a sphere meets a wall that only you know, such as one of your physics engine, as it moves
 *  by `motion`. If so, it sets the `time` and the `normal` of `impact`, and returns 1. It runs on the
 *  calling thread for each projectile in each tick, must return normally, and must answer alike on every
 *  machine that is to agree. */
typedef TgBool (*TgWallCast3)(void *user, const TgSphere *sphere, const TgVec3 *motion, TgImpact3 *impact);

/** Is told how far a load has come, on the calling thread. It must return normally. */
typedef void (*TgLoadProgress)(void *user, uint64_t done, uint64_t total);

/* --------------------
 * Status codes, their messages, and the guard that keeps panics on this side.
 */

/** The library's `TG_ABI_VERSION`. If it is at least the header's, it has all that the header declares. */
uint32_t tg_abi_version(void);

/** The version of the rules. Peers play to the same bits only if theirs are equal. */
uint32_t tg_rules_version(void);

/** How this thread's last call that can fail went. It tells a misused question from a plain no. */
TgStatus tg_last_status(void);

/** The function and cause of this thread's last failure, in UTF-8. Never null; the next failure overwrites
 *  it. */
const char *tg_last_error(void);

/** What a status means, in a few words. Never null, and never freed. */
const char *tg_status_text(TgStatus status);

/* --------------------
 * Win32's rectangle functions, with their argument order and results.
 */

/** `IntersectRect`: whether they overlap. `out` gets what they share, or zeros, and may be `a` or `b`. */
TgBool tg_intersect_rect(TgRect *out, const TgRect *a, const TgRect *b);

/** `UnionRect`: whether either has a point. `out` gets the rectangle around them, or zeros. */
TgBool tg_union_rect(TgRect *out, const TgRect *a, const TgRect *b);

/** `SubtractRect`: whether any of `a` lies outside `b`. `out` gets the rectangle around that, or zeros. */
TgBool tg_subtract_rect(TgRect *out, const TgRect *a, const TgRect *b);

/** `PtInRect`: whether it holds the point. */
TgBool tg_pt_in_rect(const TgRect *rect, TgPoint point);

/** `IsRectEmpty`: whether it holds no point. A null pointer is an error, and counts as empty. */
TgBool tg_is_rect_empty(const TgRect *rect);

/** `EqualRect`: whether all four edges are equal. */
TgBool tg_equal_rect(const TgRect *a, const TgRect *b);

/** `SetRect`. */
TgBool tg_set_rect(TgRect *out, int32_t left, int32_t top, int32_t right, int32_t bottom);

/** `SetRectEmpty`. */
TgBool tg_set_rect_empty(TgRect *out);

/** `CopyRect`. */
TgBool tg_copy_rect(TgRect *out, const TgRect *rect);

/** `OffsetRect`. Edges wrap around at the ends of their range. */
TgBool tg_offset_rect(TgRect *rect, int32_t dx, int32_t dy);

/** `InflateRect`. Edges wrap around at the ends of their range. */
TgBool tg_inflate_rect(TgRect *rect, int32_t dx, int32_t dy);

/** `tg_overlaps2` of two rectangles, in a few nanoseconds. A null pointer is a no. */
TgBool tg_overlaps_rect_rect(const TgRect *a, const TgRect *b);

/** `tg_overlaps2` of a circle and a rectangle, in a few nanoseconds. A null pointer is a no. */
TgBool tg_overlaps_circle_rect(const TgCircle *a, const TgRect *b);

/* --------------------
 * Shapes in 2D.
 */

/** A circle, or with radius 0 a point. */
TgShape2 tg_circle(TgVec2 center, float radius);

/** A box along the axes, between any two opposite corners. */
TgShape2 tg_box2(TgVec2 min, TgVec2 max);

/** A whole-number rectangle as a shape. */
TgShape2 tg_rect_shape(TgRect rect);

/** A capsule, or with radius 0 a segment. */
TgShape2 tg_capsule2(TgVec2 start, TgVec2 end, float radius);

/** A box that is turned by `turn` degrees. */
TgShape2 tg_rotated_box2(TgVec2 center, TgVec2 half_size, float turn);

/** A slice of a circle, `spread` degrees wide around `facing`. */
TgShape2 tg_sector2(TgVec2 center, float radius, float facing, float spread);

/** A figure in a pose. The shape can be used for as long as the figure lives. */
TgShape2 tg_placed2(TgFigure2 figure, TgPose2 pose);

/** Creates the smallest convex polygon around the points. */
TgStatus tg_figure2_create_polygon(const TgVec2 *points, size_t points_count, TgFigure2 *out);

/** Creates the union of the shapes, and keeps copies of them. Figures nest up to 8 deep. */
TgStatus tg_figure2_create(const TgShape2 *parts, size_t parts_count, TgFigure2 *out);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_figure2_destroy(TgFigure2 figure);

/* --------------------
 * Shapes in 3D.
 */

/** A sphere, or with radius 0 a point. */
TgShape3 tg_sphere(TgVec3 center, float radius);

/** A box along the axes, between any two opposite corners. */
TgShape3 tg_box3(TgVec3 min, TgVec3 max);

/** A capsule, or with radius 0 a segment. */
TgShape3 tg_capsule3(TgVec3 start, TgVec3 end, float radius);

/** A box in any rotation. */
TgShape3 tg_rotated_box3(TgVec3 center, TgVec3 half_size, TgQuat rotation);

/** An upright box that is turned left about Y by `turn` degrees. */
TgShape3 tg_upright_box3(TgVec3 center, TgVec3 half_size, float turn);

/** A slice of an upright cylinder, `spread` degrees wide around `facing`. */
TgShape3 tg_sector3(TgVec3 center, float radius, float half_height, float facing, float spread);

/** A figure in a pose. The shape can be used for as long as the figure lives. */
TgShape3 tg_placed3(TgFigure3 figure, TgPose3 pose);

/** Creates the union of the shapes, and keeps copies of them. Figures nest up to 8 deep. */
TgStatus tg_figure3_create(const TgShape3 *parts, size_t parts_count, TgFigure3 *out);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_figure3_destroy(TgFigure3 figure);

/* --------------------
 * Trigonometry with the same bits on every platform, which that of a C library does not have.
 */

/** The sine of an angle in degrees. */
float tg_sin_degrees(float degrees);

/** The cosine of an angle in degrees. */
float tg_cos_degrees(float degrees);

/** The unit vector at an angle in degrees, from +X toward +Y: its cosine and its sine. */
TgVec2 tg_unit_vector(float degrees);

/** The angle of a vector in degrees, from +X toward +Y. */
float tg_atan2_degrees(float y, float x);

/* --------------------
 * What the searches in 2D and in 3D share.
 */

/** Creates a search. */
TgStatus tg_search_create(TgSearch *out);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_search_destroy(TgSearch search);

/* --------------------
 * Hit stops as plain values.
 */

/** Gives the ticks of a stop for a blow: `(base + slope * damage) * factor`, rounded down, and at most
 *  `cap`. */
TgStatus tg_stop_ticks(double base, double slope, uint32_t cap, double damage, double factor, uint32_t *out);

/** Gives a stop of some seconds in ticks, at the usual scale. */
TgStatus tg_stop_of_seconds(double seconds, uint32_t ticks_per_second, TgStop *out);

/* --------------------
 * Real time in, game time out.
 */

/** Creates a clock that runs at normal speed. */
TgStatus tg_clock_create(TgClock *out);

/** Lets real time pass, and gives the seconds of game time that passed in it. Call it once a frame. */
TgStatus tg_clock_advance(TgClock clock, double real_seconds, double *out);

/** Slows the game to `scale` for some seconds of real time; 0 freezes it. `out` may be null. */
TgStatus tg_clock_hit_stop(TgClock clock, double seconds, float scale, TgStopId *out);

/** Starts a stop that may also ease out, or replace or extend others. `out` may be null. */
TgStatus tg_clock_start_stop(TgClock clock, double seconds, float scale, double ease_out_seconds,
    TgStacking stacking, TgStopId *out);

/** Ends a stop at once, and gives whether it was running. `out` may be null. */
TgStatus tg_clock_cancel_stop(TgClock clock, TgStopId stop, TgBool *out);

/** Gives the seconds of real time that a stop has left, or 0 once it is over. */
TgStatus tg_clock_remaining(TgClock clock, TgStopId stop, double *out);

/** Sets the base speed, which stops and pauses leave alone: 1 is normal. */
TgStatus tg_clock_set_speed(TgClock clock, float speed);

/** Holds game time and every stop, or lets them go on. Pauses do not nest. */
TgStatus tg_clock_set_paused(TgClock clock, TgBool paused);

/** After `longest_seconds` in stops, it ignores them for `rest_seconds`. A longest of 0 lifts the cap. */
TgStatus tg_clock_set_cap(TgClock clock, double longest_seconds, double rest_seconds);

/** Gives how it runs at this instant. */
TgStatus tg_clock_state(TgClock clock, TgClockState *out, size_t out_size);

/** Creates a copy. */
TgStatus tg_clock_clone(TgClock clock, TgClock *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_clock_copy_from(TgClock clock, TgClock source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_clock_destroy(TgClock clock);

/* --------------------
 * A clock for the world and one for each actor, at a fixed tick.
 */

/** Creates clocks with no actors and no stops. */
TgStatus tg_clocks_create(TgClocks *out);

/** Adds an actor. `teams` has a bit for each of the teams 0 to 31 that it is in, for the scopes of stops. */
TgStatus tg_clocks_add(TgClocks clocks, uint32_t teams, TgActor *out);

/** Removes an actor. */
TgStatus tg_clocks_remove(TgClocks clocks, TgActor actor);

/** Begins a tick of the world: works out each clock's pace, and runs the stops down. */
TgStatus tg_clocks_advance(TgClocks clocks);

/** Gives an actor's pace, or with zero the world's. */
TgStatus tg_clocks_pace(TgClocks clocks, TgActor actor, TgPace *out, size_t out_size);

/** Lists the paces of all actors. */
TgStatus tg_clocks_paces(TgClocks clocks, TgPace *out, size_t out_size, size_t capacity, size_t *out_count);

/** Gives where to draw an actor, or with zero the world: at its position plus this times its last tick's
 *  motion. `between` is how far the frame is to the next tick, from 0 to 1. */
TgStatus tg_clocks_lead(TgClocks clocks, TgActor actor, float between, float *out);

/** Starts a stop, which slows the ticks from the next `advance` on. `out` may be null. */
TgStatus tg_clocks_start_stop(TgClocks clocks, TgScope scope, TgStop stop, TgStopId *out);

/** Ends a stop at once, and gives whether it was running. `out` may be null. */
TgStatus tg_clocks_cancel_stop(TgClocks clocks, TgStopId stop, TgBool *out);

/** Gives how many ticks of a stop are to come, or 0 once it is over. */
TgStatus tg_clocks_remaining(TgClocks clocks, TgStopId stop, uint32_t *out);

/** Whoever has spent `longest_ticks` in stops ignores them for `rest_ticks`. A longest of 0 lifts the cap. */
TgStatus tg_clocks_set_cap(TgClocks clocks, uint32_t longest_ticks, uint32_t rest_ticks);

/** Lists the actors, the stops and the cap as bytes that every later release reads. */
TgStatus tg_clocks_to_bytes(TgClocks clocks, uint8_t *out, size_t capacity, size_t *out_count);

/** Creates clocks from such bytes, with the same ids. */
TgStatus tg_clocks_from_bytes(const uint8_t *bytes, size_t bytes_count, TgClocks *out);

/** Creates a copy. */
TgStatus tg_clocks_clone(TgClocks clocks, TgClocks *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_clocks_copy_from(TgClocks clocks, TgClocks source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_clocks_destroy(TgClocks clocks);

/* --------------------
 * The fixed step, and timers.
 */

/** Creates one that runs at most `catch_up` ticks in a frame, and drops the rest of a longer one. 8 suits
 *  most games. */
TgStatus tg_fixed_step_create(uint32_t ticks_per_second, uint32_t catch_up, TgFixedStep *out);

/** Gives how many ticks to run for a frame. */
TgStatus tg_fixed_step_advance(TgFixedStep step, double seconds, uint32_t *out);

/** Gives how far it is toward the next tick, from 0 up to 1, for drawing. */
TgStatus tg_fixed_step_fraction(TgFixedStep step, float *out);

/** Gives the seconds that some ticks take, rounded up so that they are enough. */
TgStatus tg_fixed_step_time_of(TgFixedStep step, uint64_t ticks, double *out);

/** Creates one that fires once, when some seconds have passed. */
TgStatus tg_timer_once(double seconds, TgTimer *out);

/** Creates one that fires so many times in each period, evenly. A period of 0 counts as a nanosecond. */
TgStatus tg_timer_repeating(uint32_t times, double period_seconds, TgTimer *out);

/** Lets time pass, and gives how often it fired. `out` may be null. */
TgStatus tg_timer_advance(TgTimer timer, double seconds, uint32_t *out);

/** Gives the seconds until it fires next. */
TgStatus tg_timer_remaining(TgTimer timer, double *out);

/** Gives whether it was to fire once, and has. */
TgStatus tg_timer_is_finished(TgTimer timer, TgBool *out);

/** Starts it again. */
TgStatus tg_timer_reset(TgTimer timer);

/** Creates one that fires once, when some ticks have passed. */
TgStatus tg_tick_timer_once(uint32_t ticks, TgTickTimer *out);

/** Creates one that fires so many times in each period, evenly. A period of 0 counts as one tick. */
TgStatus tg_tick_timer_repeating(uint32_t times, uint32_t period_ticks, TgTickTimer *out);

/** Lets ticks pass, and gives how often it fired. `out` may be null. */
TgStatus tg_tick_timer_advance(TgTickTimer timer, uint32_t ticks, uint32_t *out);

/** Gives the ticks until it fires next. */
TgStatus tg_tick_timer_remaining(TgTickTimer timer, uint32_t *out);

/** Gives whether it was to fire once, and has. */
TgStatus tg_tick_timer_is_finished(TgTickTimer timer, TgBool *out);

/** Starts it again. */
TgStatus tg_tick_timer_reset(TgTickTimer timer);

/** Creates a copy. */
TgStatus tg_fixed_step_clone(TgFixedStep step, TgFixedStep *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_fixed_step_copy_from(TgFixedStep step, TgFixedStep source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_fixed_step_destroy(TgFixedStep step);

/** Creates a copy. */
TgStatus tg_timer_clone(TgTimer timer, TgTimer *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_timer_copy_from(TgTimer timer, TgTimer source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_timer_destroy(TgTimer timer);

/** Creates a copy. */
TgStatus tg_tick_timer_clone(TgTickTimer timer, TgTickTimer *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_tick_timer_copy_from(TgTickTimer timer, TgTickTimer source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_tick_timer_destroy(TgTickTimer timer);

/* --------------------
 * Presses and stick motions that outlast a hit stop.
 */

/** Creates a buffer in which a press lasts for some of the actor's ticks, and at least one. */
TgStatus tg_input_buffer_create(uint32_t ticks, TgInputBuffer *out);

/** Takes the buttons that are down now. Those that were not down before are presses. */
TgStatus tg_input_buffer_record(TgInputBuffer buffer, uint32_t held);

/** Takes presses from a source of events, which may be over before the frame is. */
TgStatus tg_input_buffer_press(TgInputBuffer buffer, uint32_t buttons);

/** Gives the buttons that were down when last recorded. */
TgStatus tg_input_buffer_held(TgInputBuffer buffer, uint32_t *out);

/** Gives the buttons whose presses are waiting. */
TgStatus tg_input_buffer_waiting(TgInputBuffer buffer, uint32_t *out);

/** Uses up the waiting presses of some buttons, and gives whether there were any. `out` may be null. */
TgStatus tg_input_buffer_take(TgInputBuffer buffer, uint32_t buttons, TgBool *out);

/** Ages the presses. Call it after each of the actor's own ticks. */
TgStatus tg_input_buffer_end_tick(TgInputBuffer buffer);

/** Creates one from numpad notation, for a player who faces right: "236" is a quarter circle forward, and
 *  "[4]6" a charge. */
TgStatus tg_motion_create(const char *notation, TgMotion *out);

/** Sets within how many of the actor's own ticks it must be made; 15 by default. */
TgStatus tg_motion_set_ticks(TgMotion motion, uint32_t ticks);

/** Sets for how many of the world's ticks a direction in brackets must be held; 40 by default. */
TgStatus tg_motion_set_charge(TgMotion motion, uint32_t ticks);

/** Creates an empty buffer. */
TgStatus tg_motion_buffer_create(TgMotionBuffer *out);

/** Takes the stick's direction, with +X to the right and +Y up. Only the signs count. */
TgStatus tg_motion_buffer_record(TgMotionBuffer buffer, int32_t x, int32_t y);

/** Ages the directions that the stick has left. Call it after each of the actor's own ticks. */
TgStatus tg_motion_buffer_end_tick(TgMotionBuffer buffer);

/** Gives whether a motion has just been made, by a player who faces +X or, if `mirrored`, -X. */
TgStatus tg_motion_buffer_has(TgMotionBuffer buffer, TgMotion motion, TgBool mirrored, TgBool *out);

/** `has`, and if so `clear`, so that one motion gives one move. */
TgStatus tg_motion_buffer_take(TgMotionBuffer buffer, TgMotion motion, TgBool mirrored, TgBool *out);

/** Forgets all directions and any charge. */
TgStatus tg_motion_buffer_clear(TgMotionBuffer buffer);

/** Creates a copy. */
TgStatus tg_input_buffer_clone(TgInputBuffer buffer, TgInputBuffer *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_input_buffer_copy_from(TgInputBuffer buffer, TgInputBuffer source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_input_buffer_destroy(TgInputBuffer buffer);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_motion_destroy(TgMotion motion);

/** Creates a copy. */
TgStatus tg_motion_buffer_clone(TgMotionBuffer buffer, TgMotionBuffer *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_motion_buffer_copy_from(TgMotionBuffer buffer, TgMotionBuffer source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_motion_buffer_destroy(TgMotionBuffer buffer);

/* --------------------
 * Block worlds: the library's own, or the caller's storage behind a callback.
 */

/** Creates a world of air. */
TgStatus tg_world_create(TgWorld *out);

/** Creates a world that reads your own storage from `lowest_y` to `highest_y`; all else is air. An id for
 *  which you add no kind is a full cube. Tell planners of your edits with `tg_planner_changed`. */
TgStatus tg_world_create_custom(TgBlockCallback callback, void *user, int32_t lowest_y, int32_t highest_y,
    TgWorld *out);

/** Creates a copy, which shares the blocks until either changes. A world with a callback can't be copied. */
TgStatus tg_world_clone(TgWorld world, TgWorld *out);

/** Makes it a copy of another, as a rollback does. Planners notice the change by themselves. */
TgStatus tg_world_copy_from(TgWorld world, TgWorld source);

/** Gives the block in a cell, or `TG_NOT_LOADED`. */
TgStatus tg_world_get(TgWorld world, TgCell cell, TgBlock *out);

/** Gives what it holds. */
TgStatus tg_world_info(TgWorld world, TgWorldInfo *out, size_t out_size);

/** Lists the chunks of 16 cells each way that may hold blocks, by their lowest corners divided by 16. */
TgStatus tg_world_chunks(TgWorld world, TgCell *out, size_t capacity, size_t *out_count);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_world_destroy(TgWorld world);

/* --------------------
 * Kinds of block.
 */

/** Adds a kind of block, and gives the block that stands for it in this world. */
TgStatus tg_world_add_kind(TgWorld world, const TgBlockKind *kind, TgBlock *out);

/** Adds a kind whose shape is up to 64 boxes, in place of its `form`. They may be up to 2 high. */
TgStatus tg_world_add_boxes(TgWorld world, const TgBlockKind *kind, const TgBlockBox *boxes,
    size_t boxes_count, TgBlock *out);

/** Adds a hazard that is like a block that was added before, and harms only what is in or against one of
 *  these boxes. */
TgStatus tg_world_add_harmful_boxes(TgWorld world, TgBlock like, const TgBlockBox *boxes, size_t boxes_count,
    TgBlock *out);

/** Adds a door whose two states are like two blocks that were added before. Paths lead through closed
 *  doors. */
TgStatus tg_world_add_door(TgWorld world, TgBlock like_closed, TgBlock like_open, TgDoor *out);

/** Makes a door of each pair of blocks that it has. It takes no new ids, and looks at the whole world
 *  once. */
TgStatus tg_world_pair_doors(TgWorld world, const TgDoor *doors, size_t doors_count);

/** Adds the kinds that another world has beyond this one's. */
TgStatus tg_world_extend_kinds(TgWorld world, TgWorld source);

/** Gives how many kinds it has. Their blocks count from 0. */
TgStatus tg_world_kind_count(TgWorld world, uint64_t *out);

/** Gives what a block is like. */
TgStatus tg_world_kind(TgWorld world, TgBlock block, TgBlockKind *out, size_t out_size);

/** Lists the boxes of a block. A slope gives the box around it. */
TgStatus tg_world_kind_boxes(TgWorld world, TgBlock block, TgBlockBox *out, size_t capacity,
    size_t *out_count);

/** Lists the harmful boxes of a block, if it was given any. */
TgStatus tg_world_kind_harmful_boxes(TgWorld world, TgBlock block, TgBlockBox *out, size_t capacity,
    size_t *out_count);

/** Gives the door of which a block is one state, or zeros. */
TgStatus tg_world_kind_door(TgWorld world, TgBlock block, TgDoor *out);

/** Fills in the defaults, and the size. */
TgStatus tg_block_kind_init(TgBlockKind *out, size_t out_size);

/* --------------------
 * Changing the blocks of a world.
 */

/** Puts a block in a cell. */
TgStatus tg_world_set(TgWorld world, TgCell cell, TgBlock block);

/** Puts a block in every cell between two opposite corners, both included. */
TgStatus tg_world_fill(TgWorld world, TgCell corner, TgCell opposite, TgBlock block);

/** Asks for the block of each loaded cell between two corners, as one edit, and gives how many changed.
 *  `out` may be null. */
TgStatus tg_world_edit(TgWorld world, TgCell corner, TgCell opposite, TgEditCallback block_of, void *user,
    uint64_t *out);

/** Replaces the 16 cells each way from 16 times `position` up. The cell x, y, z gets `palette[cells[256 *
 *  y + 16 * z + x]]`. With a palette of one block and no cells, all get that. */
TgStatus tg_world_set_chunk(TgWorld world, TgCell position, const TgBlock *palette, size_t palette_count,
    const uint16_t *cells, size_t cells_count);

/** Opens or closes the door in a cell, and gives whether anything changed. `out` may be null. */
TgStatus tg_world_set_door(TgWorld world, TgCell cell, TgBool open, TgBool *out);

/* --------------------
 * Worlds that load and unload columns. A column's position is the X and Z of its lowest corner, divided by
 * 16.
 */

/** Creates a world of which nothing is loaded yet. Its blocks lie within these levels, widened to whole
 *  chunks. */
TgStatus tg_world_create_streamed(int32_t lowest_y, int32_t highest_y, TgWorld *out);

/** Puts a column at a position, in place of any that is there. */
TgStatus tg_world_load_column(TgWorld world, TgPoint position, TgColumn column);

/** Takes a column out of a streamed world, and gives whether it was loaded. To keep its edits, copy it
 *  first. `out` may be null. */
TgStatus tg_world_unload_column(TgWorld world, TgPoint position, TgBool *out);

/** Creates a copy of the column at a position as it is now. It gives zero if that is not loaded. */
TgStatus tg_world_copy_column(TgWorld world, TgPoint position, TgColumn *out);

/** Gives whether the column at a position is loaded. In a world that is not streamed, all are. */
TgStatus tg_world_is_loaded(TgWorld world, TgPoint position, TgBool *out);

/** Lists the positions of the loaded columns of a streamed world. */
TgStatus tg_world_loaded_columns(TgWorld world, TgPoint *out, size_t capacity, size_t *out_count);

/** Creates a column of air. */
TgStatus tg_column_create(TgColumn *out);

/** Replaces the chunk whose lowest Y is 16 times `height`. The rest is as for `tg_world_set_chunk`. */
TgStatus tg_column_set_chunk(TgColumn column, int32_t height, const TgBlock *palette, size_t palette_count,
    const uint16_t *cells, size_t cells_count);

/** Lists the heights of its chunks that hold any block. */
TgStatus tg_column_heights(TgColumn column, int32_t *out, size_t capacity, size_t *out_count);

/** Gives the block in a cell. Of X and Z, only the place within the column counts. */
TgStatus tg_column_get(TgColumn column, TgCell cell, TgBlock *out);

/** Puts other blocks in some cells, which are given as for `get`. */
TgStatus tg_column_apply(TgColumn column, const TgEdit *edits, size_t edits_count);

/** For one that has left a simulation: lists the cells that differ from those that it came with. */
TgStatus tg_column_edits(TgColumn column, TgEdit *out, size_t capacity, size_t *out_count);

/** For one that was read from a save: gives what was left out, a line for each warning. The count includes
 *  the final zero. */
TgStatus tg_column_warnings(TgColumn column, char *out, size_t capacity, size_t *out_count);

/** Creates a copy. */
TgStatus tg_column_clone(TgColumn column, TgColumn *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_column_copy_from(TgColumn column, TgColumn source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_column_destroy(TgColumn column);

/* --------------------
 * Boxes off the grid that carry and push bodies: lifts, crates and crushers.
 */

/** Lends its moving solids. */
TgStatus tg_world_solids(TgWorld world, TgSolids *out);

/** Lets the last tick of its solids carry and push a body. Call it once for each body, even one that a hit
 *  stop has frozen. `out` may be null. */
TgStatus tg_world_carry(TgWorld world, TgBody body, TgReport *out, size_t out_size);

/** Adds a solid at rest between a low and a high corner. Of one that is `one_way`, only the top is solid. */
TgStatus tg_solids_add(TgSolids solids, TgDVec3 min, TgDVec3 max, TgBool one_way, TgSolidId *out);

/** Removes a solid, and its riders fall. */
TgStatus tg_solids_remove(TgSolids solids, TgSolidId solid);

/** Gives a solid. */
TgStatus tg_solids_get(TgSolids solids, TgSolidId solid, TgSolid *out, size_t out_size);

/** Lists them all. */
TgStatus tg_solids_list(TgSolids solids, TgSolid *out, size_t out_size, size_t capacity, size_t *out_count);

/** Moves a solid at a steady velocity from its next tick on. */
TgStatus tg_solids_set_velocity(TgSolids solids, TgSolidId solid, TgDVec3 velocity);

/** Sends a solid in a straight line to a position. It stops exactly there. */
TgStatus tg_solids_move_to(TgSolids solids, TgSolidId solid, TgDVec3 position, double speed);

/** Puts a solid somewhere else, at rest. It carries and pushes nobody on the way. */
TgStatus tg_solids_teleport(TgSolids solids, TgSolidId solid, TgDVec3 position);

/** Moves each on by some game time. A simulation does that itself. */
TgStatus tg_solids_tick(TgSolids solids, double seconds);

/** Gives the solid that a body stands on, or zero. */
TgStatus tg_solids_under(TgSolids solids, TgBody body, TgSolidId *out);

/** Lists them as bytes that every later release reads. */
TgStatus tg_solids_to_bytes(TgSolids solids, uint8_t *out, size_t capacity, size_t *out_count);

/** Replaces them with those in such bytes, with the same ids. */
TgStatus tg_solids_restore_bytes(TgSolids solids, const uint8_t *bytes, size_t bytes_count);

/** Creates a copy. */
TgStatus tg_solids_clone(TgSolids solids, TgSolids *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_solids_copy_from(TgSolids solids, TgSolids source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_solids_destroy(TgSolids solids);

/* --------------------
 * Rays, sweeps and single steps through blocks.
 */

/** Gives the first block along a ray. The direction may have any length. */
TgStatus tg_world_cast_ray(TgWorld world, TgDVec3 origin, TgDVec3 direction, double max_distance,
    TgBlockHit *out, size_t out_size);

/** Gives the first block that an upright box meets. One that starts in contact slides along the face. */
TgStatus tg_world_cast_box(TgWorld world, TgDVec3 center, TgDVec3 half_size, TgDVec3 direction,
    double max_distance, TgBlockHit *out, size_t out_size);

/** Gives the first block that a sphere meets. */
TgStatus tg_world_cast_sphere(TgWorld world, TgDVec3 center, double radius, TgDVec3 direction,
    double max_distance, TgBlockHit *out, size_t out_size);

/** Gives whether nothing solid, and nothing that is not loaded, lies between two points. */
TgStatus tg_world_line_of_sight(TgWorld world, TgDVec3 from, TgDVec3 to, TgBool *out);

/** Gives how a walker gets from a cell to the next. `profile` may be null. */
TgStatus tg_world_step(TgWorld world, const TgProfile *profile, TgCell cell, TgDirection direction,
    TgStep *out);

/** Gives where a walker ends up if it is let fall from a cell, however far. `profile` may be null. */
TgStatus tg_world_landing(TgWorld world, const TgProfile *profile, TgCell cell, TgLanding *out,
    size_t out_size);

/* --------------------
 * One struct for a walker's size, its movement and the costs of its paths.
 */

/** Fills in the defaults, and the size. */
TgStatus tg_profile_init(TgProfile *out, size_t out_size);

/* --------------------
 * A box that moves through blocks.
 */

/** Creates a body at rest. `profile` may be null. */
TgStatus tg_body_create(const TgProfile *profile, TgDVec3 feet, TgBody *out);

/** Moves it on by some game time, of which at most a second counts. `out` may be null. */
TgStatus tg_body_tick(TgBody body, TgWorld world, TgControls controls, double seconds, TgReport *out,
    size_t out_size);

/** `tg_body_tick` for each body with its controls, or for none if one is refused. `out` gets a report for
 *  each. With a `capacity` of 0 it gets nothing. */
TgStatus tg_world_tick_bodies(TgWorld world, const TgBody *bodies, size_t bodies_count,
    const TgControls *controls, size_t controls_count, double seconds, TgReport *out, size_t out_size,
    size_t capacity);

/** Moves it by an offset, for a game that works out speeds and gravity itself. `out` may be null. */
TgStatus tg_body_move_by(TgBody body, TgWorld world, TgDVec3 offset, TgReport *out, size_t out_size);

/** Gives where it is, and what it is doing. */
TgStatus tg_body_state(TgBody body, TgBodyState *out, size_t out_size);

/** Lists the state of each body. */
TgStatus tg_body_states(const TgBody *bodies, size_t bodies_count, TgBodyState *out, size_t out_size,
    size_t capacity, size_t *out_count);

/** Gives the blocks and moving solids that it touches now. */
TgStatus tg_body_contacts(TgBody body, TgWorld world, TgContacts *out, size_t out_size);

/** Replaces its velocity, as a dash does. */
TgStatus tg_body_set_velocity(TgBody body, TgDVec3 velocity);

/** Adds to its velocity, as a blast does. */
TgStatus tg_body_knock_back(TgBody body, TgDVec3 velocity);

/** Replaces its velocity as if it had jumped by itself, as a spring does. It gets its air jumps back. */
TgStatus tg_body_launch(TgBody body, TgDVec3 velocity);

/** Tells it that jump has come up since its last tick, so that a held button in its next is a new press. */
TgStatus tg_body_release_jump(TgBody body);

/** Puts it somewhere else, at rest. */
TgStatus tg_body_teleport(TgBody body, TgDVec3 feet);

/** Takes over how a profile moves, but not its size, its step and jump, or its paths. */
TgStatus tg_body_set_movement(TgBody body, const TgProfile *profile);

/** Sets its mass in a crowd, where the lighter gives way more. It is 1 by default. */
TgStatus tg_body_set_mass(TgBody body, float mass);

/** Sets whether the others in a crowd can neither push it nor walk through it. */
TgStatus tg_body_set_immovable(TgBody body, TgBool immovable);

/** Lists all of it as bytes that every later release reads. */
TgStatus tg_body_to_bytes(TgBody body, uint8_t *out, size_t capacity, size_t *out_count);

/** Creates a body from such bytes. */
TgStatus tg_body_from_bytes(const uint8_t *bytes, size_t bytes_count, TgBody *out);

/** Lists only what a tick can change, in 20 to 50 bytes as a rule, for a server to send. */
TgStatus tg_body_write_state(TgBody body, uint8_t *out, size_t capacity, size_t *out_count);

/** Takes such a state of a body with the same profile from the start of some bytes, and gives how many it
 *  has read. `out` may be null. */
TgStatus tg_body_read_state(TgBody body, const uint8_t *bytes, size_t bytes_count, uint64_t *out);

/** Creates a copy. */
TgStatus tg_body_clone(TgBody body, TgBody *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_body_copy_from(TgBody body, TgBody source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_body_destroy(TgBody body);

/* --------------------
 * Planners: what is known of the ground for one profile.
 */

/** Creates a planner, which can be used for as long as the world lives. `profile` may be null. */
TgStatus tg_planner_create(TgWorld world, const TgProfile *profile, TgPlanner *out);

/** Says that cells of your own storage were edited, loaded or unloaded. Other worlds need no such call. */
TgStatus tg_planner_changed(TgPlanner planner, TgCell corner, TgCell opposite);

/** Builds the graph between two corners ahead of time, and gives whether all of it is built. If not, call
 *  again. A unit of `budget` is about a tenth of a microsecond. `out` may be null. */
TgStatus tg_planner_warm(TgPlanner planner, TgCell corner, TgCell opposite, uint64_t budget, TgBool *out);

/** Forgets the graph between two corners, so that its memory serves for new ground. */
TgStatus tg_planner_forget(TgPlanner planner, TgCell corner, TgCell opposite);

/** Builds landmarks between two corners, which make long searches there much faster. */
TgStatus tg_planner_build_landmarks(TgPlanner planner, TgCell corner, TgCell opposite);

/** Mends the landmarks after edits for about `budget` nodes, and gives whether all is done. `out` may be
 *  null. */
TgStatus tg_planner_maintain(TgPlanner planner, uint64_t budget, TgBool *out);

/** Forgets what it has learnt of the world, and frees that memory. */
TgStatus tg_planner_clear(TgPlanner planner);

/** Gives where the middle of the feet is if the walker stands in a cell. */
TgStatus tg_planner_standing_point(TgPlanner planner, TgCell cell, TgStanding *out);

/** Lists the cells between two corners in which the walker stands. */
TgStatus tg_planner_standing_cells(TgPlanner planner, TgCell corner, TgCell opposite, TgCell *out,
    size_t capacity, size_t *out_count);

/** Builds the whole graph between two corners, and creates its regions. Only paths within the box count. */
TgStatus tg_planner_regions(TgPlanner planner, TgCell corner, TgCell opposite, TgRegions *out);

/** Gives how many there are. */
TgStatus tg_regions_count(TgRegions regions, uint64_t *out);

/** Gives the region of a cell, or -1 if it is in none. */
TgStatus tg_regions_at(TgRegions regions, TgCell cell, int32_t *out);

/** Lists the cells of a region. */
TgStatus tg_regions_cells(TgRegions regions, uint32_t region, TgCell *out, size_t capacity,
    size_t *out_count);

/** Lists the regions to which a region has a path, itself too. */
TgStatus tg_regions_reachable_from(TgRegions regions, uint32_t region, uint32_t *out, size_t capacity,
    size_t *out_count);

/** Lists the regions that have a path to a region, itself too. */
TgStatus tg_regions_leading_to(TgRegions regions, uint32_t region, uint32_t *out, size_t capacity,
    size_t *out_count);

/** Creates a copy. */
TgStatus tg_planner_clone(TgPlanner planner, TgPlanner *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_planner_copy_from(TgPlanner planner, TgPlanner source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_planner_destroy(TgPlanner planner);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_regions_destroy(TgRegions regions);

/* --------------------
 * Finding paths.
 */

/** Creates an empty path, which can be used for as long as the planner lives. */
TgStatus tg_path_create(TgPlanner planner, TgPath *out);

/** Replaces it with a cheapest path. To find none is no error: see the `status` of what it gives. */
TgStatus tg_path_find(TgPath path, const TgRequest *request, TgPathInfo *out, size_t out_size);

/** Replaces it with a path to the cheapest of several cells, which stand in for the request's goal. */
TgStatus tg_path_find_any(TgPath path, const TgRequest *request, const TgCell *goals, size_t goals_count,
    TgPathInfo *out, size_t out_size);

/** Gives what its search found. */
TgStatus tg_path_info(TgPath path, TgPathInfo *out, size_t out_size);

/** Lists the start, and a cell for each move. */
TgStatus tg_path_cells(TgPath path, TgCell *out, size_t capacity, size_t *out_count);

/** Lists where the middle of the feet is in each cell. */
TgStatus tg_path_points(TgPath path, TgDVec3 *out, size_t capacity, size_t *out_count);

/** Lists its points, less those that a straight line over bare floor passes by. */
TgStatus tg_path_straight_points(TgPath path, TgDVec3 *out, size_t capacity, size_t *out_count);

/** Lists what each move takes, or 0 for one that can no longer be made. */
TgStatus tg_path_moves(TgPath path, TgMoves *out, size_t capacity, size_t *out_count);

/** Gives about how many seconds the body takes along it, from rest to rest. */
TgStatus tg_path_travel_time(TgPath path, double *out);

/** Gives whether every move can still be made. */
TgStatus tg_path_still_holds(TgPath path, TgBool *out);

/** Creates a search, which can be used for as long as the planner lives. Each `resume` spends the
 *  request's budget. */
TgStatus tg_path_search_create(TgPlanner planner, const TgRequest *request, TgPathSearch *out);

/** Begins another search, in the memory of this one. */
TgStatus tg_path_search_restart(TgPathSearch search, const TgRequest *request);

/** Searches on, and puts what it has in `path`. It is not done while the status is
 *  `TG_PATH_STATUS_OUT_OF_BUDGET`. */
TgStatus tg_path_search_resume(TgPathSearch search, TgPath path, TgPathInfo *out, size_t out_size);

/** Gives how many nodes it has expanded since it last began. */
TgStatus tg_path_search_nodes(TgPathSearch search, uint64_t *out);

/** Fills in the defaults, and the size. */
TgStatus tg_request_init(TgRequest *out, size_t out_size);

/** Creates a copy. */
TgStatus tg_path_clone(TgPath path, TgPath *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_path_copy_from(TgPath path, TgPath source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_path_destroy(TgPath path);

/** Creates a copy. */
TgStatus tg_path_search_clone(TgPathSearch search, TgPathSearch *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_path_search_copy_from(TgPathSearch search, TgPathSearch source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_path_search_destroy(TgPathSearch search);

/* --------------------
 * Flow fields.
 */

/** Creates a field that covers nothing, and can be used for as long as the planner lives. */
TgStatus tg_flow_field_create(TgPlanner planner, TgFlowField *out);

/** Covers every cell from which one of the goals costs at most `range`. */
TgStatus tg_flow_field_build(TgFlowField field, const TgCell *goals, size_t goals_count, uint32_t range);

/** `build` with a body as the goal. Where the walker doesn't fit, it takes the nearest place close by. */
TgStatus tg_flow_field_build_to_body(TgFlowField field, TgBody goal, uint32_t range);

/** Covers every cell that costs at most `range` from one of the starts. Then `next` is the cell before. */
TgStatus tg_flow_field_build_outward(TgFlowField field, const TgCell *starts, size_t starts_count,
    uint32_t range);

/** Begins a build that `resume` carries out a slice at a time. Until that ends, it answers as before. */
TgStatus tg_flow_field_begin(TgFlowField field, const TgCell *goals, size_t goals_count, uint32_t range);

/** Goes on with that build for at most so many nodes, and gives whether it is done. `out` may be null. */
TgStatus tg_flow_field_resume(TgFlowField field, uint64_t nodes, TgBool *out);

/** Gives whether an edit calls for a new build. */
TgStatus tg_flow_field_is_stale(TgFlowField field, TgBool *out);

/** Gives the way on from a cell. */
TgStatus tg_flow_field_at(TgFlowField field, TgCell cell, TgFlow *out, size_t out_size);

/** Lists the cells that it covers, cheapest first. */
TgStatus tg_flow_field_cells(TgFlowField field, TgCellCost *out, size_t capacity, size_t *out_count);

/** Creates a copy. */
TgStatus tg_flow_field_clone(TgFlowField field, TgFlowField *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_flow_field_copy_from(TgFlowField field, TgFlowField source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_flow_field_destroy(TgFlowField field);

/* --------------------
 * Driving one body along a path or down a flow field.
 */

/** Creates a follower that spends at most `budget` nodes on a plan, or with 0 the default of 100,000. */
TgStatus tg_follower_create(TgPlanner planner, uint64_t budget, TgFollower *out);

/** Sets the most work that one `steer` gives to a plan; 1,500 by default. */
TgStatus tg_follower_set_work_budget(TgFollower follower, uint32_t work);

/** Sets the goal. It plans when it next steers. */
TgStatus tg_follower_go_to(TgFollower follower, TgGoal goal);

/** Sets the cheapest of several cells as the goal. */
TgStatus tg_follower_go_to_any(TgFollower follower, const TgCell *goals, size_t goals_count);

/** Follows a copy of a path that begins where the body is. */
TgStatus tg_follower_follow(TgFollower follower, TgPath path);

/** Forgets the goal. */
TgStatus tg_follower_stop(TgFollower follower);

/** Gives what a body should do for the next `seconds`. It plans again after a knock-back or an edit. */
TgStatus tg_follower_steer(TgFollower follower, TgBody body, double seconds, TgAdvice *out, size_t out_size);

/** Gives what a body should do to go down a field. It only reads the field and the planner, so threads can
 *  share them. */
TgStatus tg_follower_steer_along(TgFollower follower, TgFlowField field, TgBody body, double seconds,
    TgAdvice *out, size_t out_size);

/** Gives what is known of the path that it is on. */
TgStatus tg_follower_path_info(TgFollower follower, TgPathInfo *out, size_t out_size);

/** Lists where the feet are along the path that it is on. */
TgStatus tg_follower_path(TgFollower follower, TgDVec3 *out, size_t capacity, size_t *out_count);

/** Gives how many plans it has begun itself. */
TgStatus tg_follower_plans(TgFollower follower, uint32_t *out);

/** Creates a copy. */
TgStatus tg_follower_clone(TgFollower follower, TgFollower *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_follower_copy_from(TgFollower follower, TgFollower source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_follower_destroy(TgFollower follower);

/* --------------------
 * Finding the way for many bodies within a budget.
 */

/** Creates a navigator, which can be used for as long as the world lives. */
TgStatus tg_navigator_create(TgWorld world, TgNavigator *out);

/** Adds a mover for a body. All movers of one profile share a graph. `profile` may be null. */
TgStatus tg_navigator_add(TgNavigator navigator, const TgProfile *profile, TgBody body, TgMover *out);

/** Removes a mover. Those that chase it or flee from it lose their order in the next `plan`. */
TgStatus tg_navigator_remove(TgNavigator navigator, TgMover mover);

/** Sends a mover to a goal, or as near as it gets. It may be told a goal at any rate. Its order ends with
 *  `TG_PROGRESS_ARRIVED` or `TG_PROGRESS_NO_PATH`, and a later edit does not renew it. */
TgStatus tg_navigator_go_to(TgNavigator navigator, TgMover mover, TgGoal goal);

/** Sends a mover to the cheapest of several cells. */
TgStatus tg_navigator_go_to_any(TgNavigator navigator, TgMover mover, const TgCell *goals,
    size_t goals_count);

/** Sends a mover after another, until it is told otherwise. */
TgStatus tg_navigator_chase(TgNavigator navigator, TgMover mover, TgMover target);

/** Keeps a mover at least `distance` blocks from another, until it is told otherwise. */
TgStatus tg_navigator_flee(TgNavigator navigator, TgMover mover, TgMover threat, uint32_t distance);

/** Ends a mover's order. If that has ended already, its progress stays as it is. */
TgStatus tg_navigator_stop(TgNavigator navigator, TgMover mover);

/** Sets how a mover behaves near the one that it chases. The three are as in a `TgActorKind`. */
TgStatus tg_navigator_set_tactics(TgNavigator navigator, TgMover mover, double stop_distance,
    double retreat_distance, TgBool surround);

/** Sets the greatest path cost from which a mover finds the one that it chases; 600 by default. */
TgStatus tg_navigator_set_chase_range(TgNavigator navigator, TgMover mover, uint32_t chase_range);

/** Sets the most work in one `plan`; 6,000 by default. Peers must have the same. */
TgStatus tg_navigator_set_work_budget(TgNavigator navigator, uint32_t work);

/** Does this tick's share of the searches. It takes each mover with its body, targets included. One that
 *  is left out is where it was last said to be. `out` may be null. */
TgStatus tg_navigator_plan(TgNavigator navigator, const TgMover *movers, size_t movers_count,
    const TgBody *bodies, size_t bodies_count, TgPlanning *out, size_t out_size);

/** Gives what a mover's body should do for the next `seconds`. One with no order gets hands off. */
TgStatus tg_navigator_steer(TgNavigator navigator, TgMover mover, TgBody body, double seconds, TgAdvice *out,
    size_t out_size);

/** `steer` for each mover with its body. `out` gets the advice for each. With a `capacity` of 0 it gets
 *  nothing. */
TgStatus tg_navigator_steer_all(TgNavigator navigator, const TgMover *movers, size_t movers_count,
    const TgBody *bodies, size_t bodies_count, double seconds, TgAdvice *out, size_t out_size,
    size_t capacity);

/** Gives how a mover is getting on with its last order. */
TgStatus tg_navigator_progress(TgNavigator navigator, TgMover mover, TgProgress *out);

/** Lists where the feet are along a mover's path. One that goes down a field has none. */
TgStatus tg_navigator_path(TgNavigator navigator, TgMover mover, TgDVec3 *out, size_t capacity,
    size_t *out_count);

/** Says that cells of your own storage were edited, loaded or unloaded. Other worlds need no such call. */
TgStatus tg_navigator_changed(TgNavigator navigator, TgCell corner, TgCell opposite);

/** `tg_planner_warm` for every profile that it has. `out` may be null. */
TgStatus tg_navigator_warm(TgNavigator navigator, TgCell corner, TgCell opposite, uint64_t budget,
    TgBool *out);

/** Forgets the graphs between two corners, so that their memory serves for new ground. */
TgStatus tg_navigator_forget(TgNavigator navigator, TgCell corner, TgCell opposite);

/** Swaps graphs with a planner, such as one that another thread has warmed on a copy of the world. */
TgStatus tg_navigator_adopt_planner(TgNavigator navigator, TgPlanner planner);

/** Creates a copy. */
TgStatus tg_navigator_clone(TgNavigator navigator, TgNavigator *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_navigator_copy_from(TgNavigator navigator, TgNavigator source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_navigator_destroy(TgNavigator navigator);

/* --------------------
 * Moves that the game carries out, such as a teleporter or a lift. Only a profile with `TG_MOVES_LINK` takes
 * them.
 */

/** Adds a link. `cost` is all that a path pays for it; a cell of level ground costs 10. `out` may be null. */
TgStatus tg_planner_add_link(TgPlanner planner, TgCell start, TgCell end, uint32_t cost, TgLinkId *out);

/** Removes a link. */
TgStatus tg_planner_remove_link(TgPlanner planner, TgLinkId link);

/** Gives a link. */
TgStatus tg_planner_link(TgPlanner planner, TgLinkId link, TgLink *out, size_t out_size);

/** Lists the links. */
TgStatus tg_planner_links(TgPlanner planner, TgLink *out, size_t out_size, size_t capacity,
    size_t *out_count);

/** Adds a link. `cost` is all that a path pays for it; a cell of level ground costs 10. `out` may be null. */
TgStatus tg_navigator_add_link(TgNavigator navigator, TgCell start, TgCell end, uint32_t cost, TgLinkId *out);

/** Removes a link. */
TgStatus tg_navigator_remove_link(TgNavigator navigator, TgLinkId link);

/** Gives a link. */
TgStatus tg_navigator_link(TgNavigator navigator, TgLinkId link, TgLink *out, size_t out_size);

/** Lists the links. */
TgStatus tg_navigator_links(TgNavigator navigator, TgLink *out, size_t out_size, size_t capacity,
    size_t *out_count);

/** Adds a link. An actor that comes to it reports `TG_EVENT_AT_LINK`, and waits for the game to take it
 *  across. `out` may be null. */
TgStatus tg_sim_add_link(TgSim sim, TgCell start, TgCell end, uint32_t cost, TgLinkId *out);

/** Removes a link. */
TgStatus tg_sim_remove_link(TgSim sim, TgLinkId link);

/** Gives a link. */
TgStatus tg_sim_link(TgSim sim, TgLinkId link, TgLink *out, size_t out_size);

/** Lists the links. */
TgStatus tg_sim_links(TgSim sim, TgLink *out, size_t out_size, size_t capacity, size_t *out_count);

/* --------------------
 * Keeping bodies apart.
 */

/** Creates a crowd. */
TgStatus tg_crowd_create(TgCrowd *out);

/** Keeps bodies apart for some game time. Call it once a tick, after they have moved. */
TgStatus tg_crowd_keep_apart(TgCrowd crowd, TgWorld world, const TgBody *bodies, size_t bodies_count,
    double seconds);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_crowd_destroy(TgCrowd crowd);

/* --------------------
 * What one tile is like.
 */

/** A plain tile of a shape. Spikes are harmful. */
TgTile tg_tile(TgTileShape shape);

/* --------------------
 * Tile maps. A tile is named by a `TgPoint` of its column and its row, and rows count down the screen.
 */

/** Creates an empty map. */
TgStatus tg_tile_map_create(TgTileGrid grid, uint32_t columns, uint32_t rows, TgTileMap *out);

/** Creates a map from a text with a line for each row. `.` is empty, `#` solid, `-` one-way, `H` a ladder,
 *  `T` a ladder through a platform, `~` water and `!` a hazard, and the two slashes are slopes. `legend`
 *  adds letters, or replaces these. */
TgStatus tg_tile_map_from_text(TgTileGrid grid, const char *text, const TgLetter *legend, size_t legend_count,
    TgTileMap *out);

/** Creates a map from your own numbers, row by row from the top. Each is an index into `tiles`. */
TgStatus tg_tile_map_from_values(TgTileGrid grid, uint32_t columns, const uint16_t *values,
    size_t values_count, const TgTile *tiles, size_t tiles_count, TgTileMap *out);

/** Creates a map from a copy of a block world. */
TgStatus tg_tile_map_from_world(TgTileGrid grid, TgWorld world, TgTileMap *out);

/** Lends the block world that it is, to be read. That has no platforms. */
TgStatus tg_tile_map_world(TgTileMap map, TgWorld *out);

/** Gives its grid. */
TgStatus tg_tile_map_grid(TgTileMap map, TgTileGrid *out);

/** Gives the tiles of the level as it was made. */
TgStatus tg_tile_map_bounds(TgTileMap map, TgTileBounds *out);

/** Gives the tile that holds a point. */
TgStatus tg_tile_map_tile_at(TgTileMap map, TgVec2 point, TgPoint *out);

/** Gives the middle of a tile. */
TgStatus tg_tile_map_center_of(TgTileMap map, TgPoint tile, TgVec2 *out);

/** Gives where the feet are of a body that stands in a tile. */
TgStatus tg_tile_map_feet_in(TgTileMap map, TgPoint tile, TgVec2 *out);

/** Gives what a tile is like. */
TgStatus tg_tile_map_get(TgTileMap map, TgPoint at, TgTile *out);

/** Replaces a tile. Paths take that in by themselves, and a body that is in its way is pushed out. */
TgStatus tg_tile_map_set(TgTileMap map, TgPoint at, const TgTile *tile);

/** Gives the first thing along a ray. The direction may have any length. */
TgStatus tg_tile_map_cast_ray(TgTileMap map, TgVec2 origin, TgVec2 direction, float max_distance,
    TgTileHit *out, size_t out_size);

/** Gives the first thing that an upright box meets. */
TgStatus tg_tile_map_cast_box(TgTileMap map, TgVec2 center, TgVec2 half_size, TgVec2 direction,
    float max_distance, TgTileHit *out, size_t out_size);

/** Gives the first thing that a circle meets. */
TgStatus tg_tile_map_cast_circle(TgTileMap map, TgVec2 center, float radius, TgVec2 direction,
    float max_distance, TgTileHit *out, size_t out_size);

/** Gives whether nothing solid lies between two points. One-way platforms hide nothing. */
TgStatus tg_tile_map_line_of_sight(TgTileMap map, TgVec2 from, TgVec2 to, TgBool *out);

/** Lists its platforms, and the tiles that have been set since it was made, as bytes that every later
 *  release reads. */
TgStatus tg_tile_map_to_bytes(TgTileMap map, uint8_t *out, size_t capacity, size_t *out_count);

/** Takes up such bytes, on a map of the same level. Its own edits and platforms go. */
TgStatus tg_tile_map_restore_bytes(TgTileMap map, const uint8_t *bytes, size_t bytes_count);

/** Creates a copy. */
TgStatus tg_tile_map_clone(TgTileMap map, TgTileMap *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_tile_map_copy_from(TgTileMap map, TgTileMap source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_tile_map_destroy(TgTileMap map);

/* --------------------
 * The moving platforms of a tile map. In each tick move the bodies, tick the platforms, and carry each body.
 */

/** Adds a box that the game moves: a lift, a crate or a crusher. `position` is its corner with the least X
 *  and Y. */
TgStatus tg_tile_map_add_platform(TgTileMap map, TgVec2 position, TgVec2 size, TgBool one_way,
    TgSolidId *out);

/** Removes a platform, and its riders fall. */
TgStatus tg_tile_map_remove_platform(TgTileMap map, TgSolidId platform);

/** Gives a platform. */
TgStatus tg_tile_map_platform(TgTileMap map, TgSolidId platform, TgPlatform *out, size_t out_size);

/** Lists the platforms. */
TgStatus tg_tile_map_platforms(TgTileMap map, TgPlatform *out, size_t out_size, size_t capacity,
    size_t *out_count);

/** Sends a platform in a straight line to a position. It stops exactly there. */
TgStatus tg_tile_map_move_platform_to(TgTileMap map, TgSolidId platform, TgVec2 position, float speed);

/** Moves a platform at a steady velocity from its next tick on. */
TgStatus tg_tile_map_set_platform_velocity(TgTileMap map, TgSolidId platform, TgVec2 velocity);

/** Puts a platform somewhere else, at rest. It carries and pushes nobody on the way. */
TgStatus tg_tile_map_teleport_platform(TgTileMap map, TgSolidId platform, TgVec2 position);

/** Moves each platform on by some game time. */
TgStatus tg_tile_map_tick_platforms(TgTileMap map, double seconds);

/** Lets the platforms' last move carry and push a body. Call it once for each body, even one that a hit
 *  stop has frozen. `out` may be null. */
TgStatus tg_tile_map_carry(TgTileMap map, TgBody2 body, TgReport2 *out, size_t out_size);

/* --------------------
 * A kind of body on a tile map.
 */

/** Gives the default profile for a body of this width and height. It runs 5 tiles a second, and jumps 1.25
 *  tiles. */
TgStatus tg_tile_map_profile(TgTileMap map, TgVec2 body_size, TgProfile2 *out, size_t out_size);

/* --------------------
 * A box that moves through tiles.
 */

/** Creates a body at rest. */
TgStatus tg_body2_create(const TgProfile2 *profile, TgVec2 feet, TgBody2 *out);

/** Gives it another size and movement. */
TgStatus tg_body2_set_profile(TgBody2 body, const TgProfile2 *profile);

/** Moves it on by some game time, of which at most a second counts. `out` may be null. */
TgStatus tg_body2_tick(TgBody2 body, TgTileMap map, TgControls2 controls, double seconds, TgReport2 *out,
    size_t out_size);

/** `tg_body2_tick` for each body with its controls, or for none if one is refused. `out` gets a report for
 *  each. With a `capacity` of 0 it gets nothing. */
TgStatus tg_tile_map_tick_bodies(TgTileMap map, const TgBody2 *bodies, size_t bodies_count,
    const TgControls2 *controls, size_t controls_count, double seconds, TgReport2 *out, size_t out_size,
    size_t capacity);

/** Moves it by an offset, for a game that works out speeds and gravity itself. `out` may be null. */
TgStatus tg_body2_move_by(TgBody2 body, TgTileMap map, TgVec2 offset, TgReport2 *out, size_t out_size);

/** Gives where it is, and what it is doing. */
TgStatus tg_body2_state(TgBody2 body, TgBodyState2 *out, size_t out_size);

/** Lists the state of each body. */
TgStatus tg_body2_states(const TgBody2 *bodies, size_t bodies_count, TgBodyState2 *out, size_t out_size,
    size_t capacity, size_t *out_count);

/** Gives where to draw the middle of a sprite's feet. On a slope that is lower than its box. */
TgStatus tg_body2_sprite_feet(TgBody2 body, TgTileMap map, TgVec2 *out);

/** Gives the tiles and platforms that it touches now. */
TgStatus tg_body2_contacts(TgBody2 body, TgTileMap map, TgContacts2 *out, size_t out_size);

/** Replaces its velocity, as a dash does. */
TgStatus tg_body2_set_velocity(TgBody2 body, TgVec2 velocity);

/** Adds to its velocity, as a blow does. */
TgStatus tg_body2_knock_back(TgBody2 body, TgVec2 velocity);

/** Replaces its velocity as if it had jumped by itself, as a spring does. It gets its air jumps back. */
TgStatus tg_body2_launch(TgBody2 body, TgVec2 velocity);

/** Tells it that jump has come up since its last tick, so that a held button in its next is a new press. */
TgStatus tg_body2_release_jump(TgBody2 body);

/** Puts it somewhere else, at rest. */
TgStatus tg_body2_teleport(TgBody2 body, TgVec2 feet);

/** Sets its mass in a crowd, where the lighter gives way more. It is 1 by default. */
TgStatus tg_body2_set_mass(TgBody2 body, float mass);

/** Sets whether the others in a crowd can neither push it nor walk through it. */
TgStatus tg_body2_set_immovable(TgBody2 body, TgBool immovable);

/** Lists all of it but its grid as bytes that every later release reads. */
TgStatus tg_body2_to_bytes(TgBody2 body, uint8_t *out, size_t capacity, size_t *out_count);

/** Creates a body from such bytes. */
TgStatus tg_body2_from_bytes(TgTileGrid grid, const uint8_t *bytes, size_t bytes_count, TgBody2 *out);

/** Creates a copy. */
TgStatus tg_body2_clone(TgBody2 body, TgBody2 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_body2_copy_from(TgBody2 body, TgBody2 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_body2_destroy(TgBody2 body);

/* --------------------
 * Paths on a tile map, and driving one body along them.
 */

/** Creates a planner, which can be used for as long as the map lives. */
TgStatus tg_planner2_create(TgTileMap map, const TgProfile2 *profile, TgPlanner2 *out);

/** Adds a move from one tile to another that the game carries out. A tile of level ground costs 10. `out`
 *  may be null. */
TgStatus tg_planner2_add_link(TgPlanner2 planner, TgPoint start, TgPoint end, uint32_t cost, TgLinkId *out);

/** Removes a link. */
TgStatus tg_planner2_remove_link(TgPlanner2 planner, TgLinkId link);

/** Creates an empty path, which can be used for as long as the planner lives. */
TgStatus tg_path2_create(TgPlanner2 planner, TgPath2 *out);

/** Replaces it with a cheapest way between the places where bodies with their feet at two points would
 *  come to rest. To find none is no error: see the `status` of what it gives. */
TgStatus tg_path2_find(TgPath2 path, TgVec2 start, TgVec2 goal, TgPathInfo *out, size_t out_size);

/** Lists where the feet are along it. */
TgStatus tg_path2_points(TgPath2 path, TgVec2 *out, size_t capacity, size_t *out_count);

/** Gives about how many seconds a body takes along it. */
TgStatus tg_path2_travel_time(TgPath2 path, double *out);

/** Creates a follower, which can be used for as long as the planner lives. */
TgStatus tg_follower2_create(TgPlanner2 planner, TgFollower2 *out);

/** Sends it to where a body with its feet at `goal` would come to rest. It may be told a goal in every
 *  tick. */
TgStatus tg_follower2_go_to(TgFollower2 follower, TgVec2 goal);

/** Follows a copy of a path that begins where the body is. */
TgStatus tg_follower2_follow(TgFollower2 follower, TgPath2 path);

/** Forgets the goal. */
TgStatus tg_follower2_stop(TgFollower2 follower);

/** Gives what a body should do for the next `seconds`. It plans again after a knock-back or an edit. */
TgStatus tg_follower2_steer(TgFollower2 follower, TgBody2 body, double seconds, TgAdvice2 *out,
    size_t out_size);

/** Lists where the feet are along the path that it is on. */
TgStatus tg_follower2_path(TgFollower2 follower, TgVec2 *out, size_t capacity, size_t *out_count);

/** Creates a copy. */
TgStatus tg_planner2_clone(TgPlanner2 planner, TgPlanner2 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_planner2_copy_from(TgPlanner2 planner, TgPlanner2 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_planner2_destroy(TgPlanner2 planner);

/** Creates a copy. */
TgStatus tg_path2_clone(TgPath2 path, TgPath2 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_path2_copy_from(TgPath2 path, TgPath2 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_path2_destroy(TgPath2 path);

/** Creates a copy. */
TgStatus tg_follower2_clone(TgFollower2 follower, TgFollower2 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_follower2_copy_from(TgFollower2 follower, TgFollower2 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_follower2_destroy(TgFollower2 follower);

/* --------------------
 * Finding the way for many bodies on a tile map, and keeping them apart.
 */

/** Creates a navigator, which can be used for as long as the map lives. */
TgStatus tg_navigator2_create(TgTileMap map, TgNavigator2 *out);

/** Adds a mover for a body. */
TgStatus tg_navigator2_add(TgNavigator2 navigator, const TgProfile2 *profile, TgBody2 body, TgMover *out);

/** Removes a mover. Those that chase it or flee from it lose their order in the next `plan`. */
TgStatus tg_navigator2_remove(TgNavigator2 navigator, TgMover mover);

/** Sends a mover to where it would come to rest with its feet at `goal`, or as near as it gets. Its order
 *  ends with `TG_PROGRESS_ARRIVED` or `TG_PROGRESS_NO_PATH`, and a later edit does not renew it. */
TgStatus tg_navigator2_go_to(TgNavigator2 navigator, TgMover mover, TgVec2 goal);

/** Sends a mover after another, until it is told otherwise. */
TgStatus tg_navigator2_chase(TgNavigator2 navigator, TgMover mover, TgMover target);

/** Keeps a mover at least `distance` from another, until it is told otherwise. */
TgStatus tg_navigator2_flee(TgNavigator2 navigator, TgMover mover, TgMover threat, float distance);

/** Ends a mover's order. If that has ended already, its progress stays as it is. */
TgStatus tg_navigator2_stop(TgNavigator2 navigator, TgMover mover);

/** Sets the most work in one `plan`; 6,000 by default. Peers must have the same. */
TgStatus tg_navigator2_set_work_budget(TgNavigator2 navigator, uint32_t work);

/** Does this tick's share of the searches. It takes each mover with its body, targets included. `out` may
 *  be null. */
TgStatus tg_navigator2_plan(TgNavigator2 navigator, const TgMover *movers, size_t movers_count,
    const TgBody2 *bodies, size_t bodies_count, TgPlanning *out, size_t out_size);

/** Gives what a mover's body should do for the next `seconds`. One with no order gets hands off. */
TgStatus tg_navigator2_steer(TgNavigator2 navigator, TgMover mover, TgBody2 body, double seconds,
    TgAdvice2 *out, size_t out_size);

/** `steer` for each mover with its body. `out` gets the advice for each. With a `capacity` of 0 it gets
 *  nothing. */
TgStatus tg_navigator2_steer_all(TgNavigator2 navigator, const TgMover *movers, size_t movers_count,
    const TgBody2 *bodies, size_t bodies_count, double seconds, TgAdvice2 *out, size_t out_size,
    size_t capacity);

/** Gives how a mover is getting on with its last order. */
TgStatus tg_navigator2_progress(TgNavigator2 navigator, TgMover mover, TgProgress *out);

/** Lists where the feet are along a mover's path. Four or more chasers of one target share a field, and
 *  have none. */
TgStatus tg_navigator2_path(TgNavigator2 navigator, TgMover mover, TgVec2 *out, size_t capacity,
    size_t *out_count);

/** Adds a move from one tile to another that the game carries out. A tile of level ground costs 10. `out`
 *  may be null. */
TgStatus tg_navigator2_add_link(TgNavigator2 navigator, TgPoint start, TgPoint end, uint32_t cost,
    TgLinkId *out);

/** Removes a link. */
TgStatus tg_navigator2_remove_link(TgNavigator2 navigator, TgLinkId link);

/** Creates a crowd. */
TgStatus tg_crowd2_create(TgCrowd2 *out);

/** Keeps bodies apart for some game time. Call it once a tick, after they have moved. */
TgStatus tg_crowd2_keep_apart(TgCrowd2 crowd, TgTileMap map, const TgBody2 *bodies, size_t bodies_count,
    double seconds);

/** Creates a copy. */
TgStatus tg_navigator2_clone(TgNavigator2 navigator, TgNavigator2 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_navigator2_copy_from(TgNavigator2 navigator, TgNavigator2 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_navigator2_destroy(TgNavigator2 navigator);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_crowd2_destroy(TgCrowd2 crowd);

/* --------------------
 * What a hit does.
 */

/** Gives what is left of a blow against a guard, for a judge. */
TgStatus tg_guarded_blow(const TgBlow *blow, TgBlow *out, size_t out_size);

/** Fills in the defaults, and the size. */
TgStatus tg_blow_init(TgBlow *out, size_t out_size);

/* --------------------
 * Defences, combos, blasts, and what comes of a hit.
 */

/** Fills in the defaults, and the size. */
TgStatus tg_defense_init(TgDefense *out, size_t out_size);

/** Fills in the defaults, and the size. */
TgStatus tg_combos_init(TgCombos *out, size_t out_size);

/** Fills in the defaults, and the size. */
TgStatus tg_blast_init(TgBlast *out, size_t out_size);

/* --------------------
 * What projectiles in 2D and in 3D share: their kinds, volleys, and the names of their events.
 */

/** Fills in the defaults, and the size. */
TgStatus tg_projectile_kind_init(TgProjectileKind *out, size_t out_size);

/** Fills in the defaults, and the size. */
TgStatus tg_volley_init(TgVolley *out, size_t out_size);

/* --------------------
 * Reading data files, and the ids of the names in them.
 */

/** Creates one that knows only the library's keys. */
TgStatus tg_reader_create(TgReader *out);

/** Passes over a key that the game reads itself. It may stand in each definition of a section, such as
 *  "attacks", or with "" at the top of the file. */
TgStatus tg_reader_add_own_key(TgReader reader, const char *section, const char *key);

/** Sets the grid of the game's tile maps, without which a file in 2D can have no profiles. */
TgStatus tg_reader_set_grid(TgReader reader, TgTileGrid grid);

/** Sets the scale of the stops that name none, in a file that has no `stop_scale`. */
TgStatus tg_reader_set_stop_scale(TgReader reader, float scale);

/** Makes every stop so many percent as long, rounded down, as a player's hit stop setting would. */
TgStatus tg_reader_set_stop_percent(TgReader reader, uint32_t percent);

/** Creates one with no names. */
TgStatus tg_ids_create(TgIds *out);

/** Gives the id of a name in `attacks`. */
TgStatus tg_ids_attack(TgIds ids, const char *name, TgAttackId *out);

/** Gives the id of a name in `hurtboxes`. */
TgStatus tg_ids_hurtbox(TgIds ids, const char *name, TgHurtboxId *out);

/** Gives the id of a name in `projectiles`. */
TgStatus tg_ids_projectile_kind(TgIds ids, const char *name, TgProjectileKindId *out);

/** Gives the id of a name in `actors`. */
TgStatus tg_ids_actor_kind(TgIds ids, const char *name, TgActorKindId *out);

/** Gives the name of an attack, which is empty if it has none here. The count includes the final zero. */
TgStatus tg_ids_attack_name(TgIds ids, TgAttackId attack, char *out, size_t capacity, size_t *out_count);

/** Gives the name of a kind of projectile, which is empty if it has none here. The count includes the
 *  final zero. */
TgStatus tg_ids_projectile_kind_name(TgIds ids, TgProjectileKindId kind, char *out, size_t capacity,
    size_t *out_count);

/** Gives the name of a kind of actor, which is empty if it has none here. The count includes the final
 *  zero. */
TgStatus tg_ids_actor_kind_name(TgIds ids, TgActorKindId kind, char *out, size_t capacity, size_t *out_count);

/** Gives it as JSON that every later release reads. The count includes the final zero. */
TgStatus tg_ids_to_json(TgIds ids, char *out, size_t capacity, size_t *out_count);

/** Creates one from such JSON. */
TgStatus tg_ids_from_json(const char *text, TgIds *out);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_reader_destroy(TgReader reader);

/** Creates a copy. */
TgStatus tg_ids_clone(TgIds ids, TgIds *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_ids_copy_from(TgIds ids, TgIds source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_ids_destroy(TgIds ids);

/* --------------------
 * Questions about two shapes in 2D.
 */

/** Whether two shapes cut into each other. Contact alone is not enough. */
TgBool tg_overlaps2(const TgShape2 *a, const TgShape2 *b);

/** `tg_overlaps2` of two circles, in a few nanoseconds. A null pointer is a no. */
TgBool tg_overlaps_circle_circle(const TgCircle *a, const TgCircle *b);

/** `tg_overlaps2` of a circle and a box, in a few nanoseconds. A null pointer is a no. */
TgBool tg_overlaps_circle_box(const TgCircle *a, const TgBox2 *b);

/** `tg_overlaps2` of two boxes, in a few nanoseconds. A null pointer is a no. */
TgBool tg_overlaps_box_box2(const TgBox2 *a, const TgBox2 *b);

/** Whether two shapes overlap or are in contact. */
TgBool tg_touches2(const TgShape2 *a, const TgShape2 *b);

/** Whether two shapes touch, and how to part them. `out` may be null. */
TgBool tg_contact2(const TgShape2 *a, const TgShape2 *b, TgContact2 *out);

/** The shortest move that takes a shape out of all the obstacles at once. False if it cuts into none. */
TgBool tg_way_out2(const TgShape2 *shape, const TgShape2 *obstacles, size_t obstacles_count, TgVec2 *out);

/** The width of the gap between two shapes. False if one of them hits nothing. */
TgBool tg_distance2(const TgShape2 *a, const TgShape2 *b, float *out);

/** The point of a filled shape that is nearest to `point`. False if the shape hits nothing. */
TgBool tg_closest_point2(TgVec2 point, const TgShape2 *shape, TgVec2 *out);

/** A box along the axes that holds the shape. False if the shape hits nothing. */
TgBool tg_bounding_box2(const TgShape2 *shape, TgBox2 *out);

/** Whether a ray enters a shape within `max_distance`. The direction may have any length. `out` may be
 *  null. */
TgBool tg_cast_ray2(TgVec2 origin, TgVec2 direction, float max_distance, const TgShape2 *shape,
    TgRayHit2 *out);

/** Whether two shapes hit as each moves in a straight line, however fast. `out` may be null. */
TgBool tg_sweep2(const TgShape2 *a, TgVec2 motion_a, const TgShape2 *b, TgVec2 motion_b, TgImpact2 *out);

/** Whether a shape hits a target as it moves and turns between two poses. `out` may be null. */
TgBool tg_swing2(const TgShape2 *shape, TgPose2 from, TgPose2 to, const TgShape2 *target, TgImpact2 *out);

/* --------------------
 * Hits among many shapes in 2D. Arrays of circles and of motions are read in place; other shapes are copied
 * first.
 */

/** Lists the indices of the circles that `shape` overlaps, rising. */
TgStatus tg_search_circles_against(TgSearch search, const TgShape2 *shape, const TgCircle *circles,
    size_t circles_count, uint32_t *out, size_t capacity, size_t *out_count);

/** Lists each pair of circles that overlap, once. */
TgStatus tg_search_circle_pairs(TgSearch search, const TgCircle *circles, size_t circles_count, TgPair *out,
    size_t capacity, size_t *out_count);

/** Lists each circle of `a` with each of `b` that it overlaps. */
TgStatus tg_search_circles_between(TgSearch search, const TgCircle *a, size_t a_count, const TgCircle *b,
    size_t b_count, TgPair *out, size_t capacity, size_t *out_count);

/** `tg_search_circles_against` of an array of your own structs. */
TgStatus tg_search_strided_circles_against(TgSearch search, const TgShape2 *shape, const void *items,
    size_t items_count, size_t items_stride, const TgLayout *layout, uint32_t *out, size_t capacity,
    size_t *out_count);

/** `tg_search_circle_pairs` of an array of your own structs. */
TgStatus tg_search_strided_circle_pairs(TgSearch search, const void *items, size_t items_count,
    size_t items_stride, const TgLayout *layout, TgPair *out, size_t capacity, size_t *out_count);

/** `tg_search_circles_between` of two arrays of your own structs. */
TgStatus tg_search_strided_circles_between(TgSearch search, const void *a, size_t a_count, size_t a_stride,
    const TgLayout *a_layout, const void *b, size_t b_count, size_t b_stride, const TgLayout *b_layout,
    TgPair *out, size_t capacity, size_t *out_count);

/** Lists each pair of shapes that overlap, once. */
TgStatus tg_search_shape_pairs2(TgSearch search, const TgShape2 *shapes, size_t shapes_count, TgPair *out,
    size_t capacity, size_t *out_count);

/** Lists each shape of `a` with each of `b` that it overlaps. */
TgStatus tg_search_shapes_between2(TgSearch search, const TgShape2 *a, size_t a_count, const TgShape2 *b,
    size_t b_count, TgPair *out, size_t capacity, size_t *out_count);

/** Lists each pair of shapes that hit as they move. There is a motion for each shape, or none at all. */
TgStatus tg_search_sweep_pairs2(TgSearch search, const TgShape2 *shapes, size_t shapes_count,
    const TgVec2 *motions, size_t motions_count, TgSweptPair2 *out, size_t capacity, size_t *out_count);

/** Lists each shape of `a` with each of `b` that it hits as they move. A side with no motions stands
 *  still. */
TgStatus tg_search_sweep_between2(TgSearch search, const TgShape2 *a, size_t a_count, const TgVec2 *a_motions,
    size_t a_motions_count, const TgShape2 *b, size_t b_count, const TgVec2 *b_motions,
    size_t b_motions_count, TgSweptPair2 *out, size_t capacity, size_t *out_count);

/* --------------------
 * Shapes in 2D that are kept from frame to frame.
 */

/** Creates an empty set. */
TgStatus tg_hit_set2_create(TgHitSet2 *out);

/** Adds a shape that is on `layers`, and hits those in `mask`. Two shapes make a pair only if each is on a
 *  layer in the other's mask. */
TgStatus tg_hit_set2_insert(TgHitSet2 set, const TgShape2 *shape, uint32_t layers, uint32_t mask,
    TgEntry2 *out);

/** Takes a shape out, which ends its contacts. */
TgStatus tg_hit_set2_remove(TgHitSet2 set, TgEntry2 entry);

/** Removes every shape. */
TgStatus tg_hit_set2_clear(TgHitSet2 set);

/** Moves a shape, or puts another of any kind in its place. */
TgStatus tg_hit_set2_set_shape(TgHitSet2 set, TgEntry2 entry, const TgShape2 *shape);

/** Sets a shape for each entry, or none if one is refused. */
TgStatus tg_hit_set2_set_shapes(TgHitSet2 set, const TgEntry2 *entries, size_t entries_count,
    const TgShape2 *shapes, size_t shapes_count);

/** Changes a shape's layers and mask. */
TgStatus tg_hit_set2_set_filter(TgHitSet2 set, TgEntry2 entry, uint32_t layers, uint32_t mask);

/** Gives whether an entry is in the set. */
TgStatus tg_hit_set2_contains(TgHitSet2 set, TgEntry2 entry, TgBool *out);

/** Gives an entry's shape and filter. */
TgStatus tg_hit_set2_entry(TgHitSet2 set, TgEntry2 entry, TgEntryState2 *out, size_t out_size);

/** Lists all entries. */
TgStatus tg_hit_set2_entries(TgHitSet2 set, TgEntry2 *out, size_t capacity, size_t *out_count);

/** Lists every two shapes that overlap and whose filters pair. */
TgStatus tg_hit_set2_pairs(TgHitSet2 set, TgEntryPair2 *out, size_t capacity, size_t *out_count);

/** Lists the pairs in which a shape has moved since the last call. If they don't fit, the next call gives
 *  them again. */
TgStatus tg_hit_set2_take_moved_pairs(TgHitSet2 set, TgEntryPair2 *out, size_t capacity, size_t *out_count);

/** Lists the pairs that have ended since the last call, and then those that have begun. If they don't fit,
 *  the next call gives them again. */
TgStatus tg_hit_set2_take_contact_events(TgHitSet2 set, TgContactEvent2 *out, size_t capacity,
    size_t *out_count);

/** Lists the shapes on a layer in `mask` that overlap an area. */
TgStatus tg_hit_set2_overlapping(TgHitSet2 set, const TgShape2 *area, uint32_t mask, TgEntry2 *out,
    size_t capacity, size_t *out_count);

/** Lists the shapes on a layer in `mask` that hold a point. */
TgStatus tg_hit_set2_under_point(TgHitSet2 set, TgVec2 point, uint32_t mask, TgEntry2 *out, size_t capacity,
    size_t *out_count);

/** Gives the first shape on a layer in `mask` that a ray enters. Many threads may ask at once. */
TgStatus tg_hit_set2_cast_ray(TgHitSet2 set, TgVec2 origin, TgVec2 direction, float max_distance,
    uint32_t mask, TgEntryRayHit2 *out);

/** Lists every hit of a ray, nearest first. */
TgStatus tg_hit_set2_cast_ray_all(TgHitSet2 set, TgVec2 origin, TgVec2 direction, float max_distance,
    uint32_t mask, TgEntryRayHit2 *out, size_t capacity, size_t *out_count);

/** Gives the first shape on a layer in `mask` that `mover` hits on its way. Many threads may ask at once. */
TgStatus tg_hit_set2_sweep(TgHitSet2 set, const TgShape2 *mover, TgVec2 motion, uint32_t mask,
    TgEntryImpact2 *out);

/** Lists every hit of a sweep that nothing stops, earliest first. */
TgStatus tg_hit_set2_sweep_all(TgHitSet2 set, const TgShape2 *mover, TgVec2 motion, uint32_t mask,
    TgEntryImpact2 *out, size_t capacity, size_t *out_count);

/** Gives the shortest move that takes a shape out of all on a layer in `mask`, or zeros if it cuts into
 *  none. */
TgStatus tg_hit_set2_way_out(TgHitSet2 set, const TgShape2 *shape, uint32_t mask, TgVec2 *out);

/** Creates a copy. */
TgStatus tg_hit_set2_clone(TgHitSet2 set, TgHitSet2 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_hit_set2_copy_from(TgHitSet2 set, TgHitSet2 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_hit_set2_destroy(TgHitSet2 set);

/* --------------------
 * Attacks and hurtboxes in 2D, before they are added to a fight.
 */

/** Creates an attack with one hitbox, which can hit in the active ticks. */
TgStatus tg_attack2_create(const TgShape2 *hitbox, const TgBlow *blow, uint32_t startup_ticks,
    uint32_t active_ticks, uint32_t recovery_ticks, TgAttack2 *out);

/** Creates a move of so many ticks with no hitbox yet. As it is, it serves as a roll, a parry or a spell. */
TgStatus tg_attack2_create_empty(uint32_t ticks, TgAttack2 *out);

/** Adds a hitbox. A combat refuses an attack that has more than 32. */
TgStatus tg_attack2_add_hitbox(TgAttack2 attack, const TgHitbox2 *hitbox, const TgBlow *blow);

/** Sets its frame data: the ticks before its first hitbox can hit, those in which it can, and those after. */
TgStatus tg_attack2_set_ticks(TgAttack2 attack, uint32_t startup, uint32_t active, uint32_t recovery);

/** Turns its first hitbox about the attacker through its active ticks, in degrees from where the attacker
 *  faces. */
TgStatus tg_attack2_set_arc(TgAttack2 attack, float from, float to);

/** Moves its first hitbox by `offset` through its active ticks. */
TgStatus tg_attack2_set_thrust(TgAttack2 attack, TgVec2 offset);

/** When two hit each other in one tick, only the higher priority lands, and equals trade. */
TgStatus tg_attack2_set_priority(TgAttack2 attack, int32_t priority);

/** Lets it hit a victim again after so many of the victim's own ticks. */
TgStatus tg_attack2_set_rehit(TgAttack2 attack, uint32_t ticks);

/** If set, only the first tick in which it lands gives the attacker and the world a hit stop. Each victim
 *  still gets its own. */
TgStatus tg_attack2_set_one_stop(TgAttack2 attack, TgBool stops_once);

/** Lets it wait before a tick while the attacker charges, for up to `max_ticks`. Its damage and knock-back
 *  grow evenly with the wait, up to `factor` times. */
TgStatus tg_attack2_set_charge(TgAttack2 attack, uint32_t tick, uint32_t max_ticks, float factor);

/** Lets it clash with other attacks that can, at a `strength` from 0 to 255. The weaker, or each of two
 *  equals, hits no more, and its owner takes the `recoil`. */
TgStatus tg_attack2_set_clash(TgAttack2 attack, uint32_t strength, const TgBlow *recoil);

/** Gives the attacker another hurtbox in these ticks. The id is checked when the attack is added to a
 *  combat. */
TgStatus tg_attack2_add_hurtbox(TgAttack2 attack, uint32_t first_tick, uint32_t last_tick,
    TgHurtboxId hurtbox);

/** Gives the attacker a defence in these ticks. */
TgStatus tg_attack2_add_defense(TgAttack2 attack, uint32_t first_tick, uint32_t last_tick,
    const TgDefense *defense);

/** Carries the attacker by `offset`, evenly over these ticks. */
TgStatus tg_attack2_add_root_motion(TgAttack2 attack, uint32_t first_tick, uint32_t last_tick, TgVec2 offset);

/** Makes it report `TG_EVENT_CUE` as it plays this tick. */
TgStatus tg_attack2_add_cue(TgAttack2 attack, uint32_t tick);

/** Creates a hurtbox with no parts yet. */
TgStatus tg_parts2_create(TgParts2 *out);

/** Adds a part, given for an actor at the origin. The damage of a blow that lands on it is multiplied by
 *  `factor`, from 0 to 1,000. */
TgStatus tg_parts2_add(TgParts2 parts, const char *name, const TgShape2 *shape, float factor);

/** Fills in the defaults, and the size. */
TgStatus tg_hitbox2_init(TgHitbox2 *out, size_t out_size);

/** Creates a copy. */
TgStatus tg_attack2_clone(TgAttack2 attack, TgAttack2 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_attack2_copy_from(TgAttack2 attack, TgAttack2 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_attack2_destroy(TgAttack2 attack);

/** Creates a copy. */
TgStatus tg_parts2_clone(TgParts2 parts, TgParts2 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_parts2_copy_from(TgParts2 parts, TgParts2 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_parts2_destroy(TgParts2 parts);

/* --------------------
 * A fight in 2D for a game with its own loop, and what is added to it before it runs.
 */

/** Creates an empty fight. */
TgStatus tg_combat2_create(TgCombat2 *out);

/** Adds a hurtbox, given for an actor at the origin. It turns and is mirrored with the actor. */
TgStatus tg_combat2_add_hurtbox(TgCombat2 combat, const TgShape2 *shape, TgHurtboxId *out);

/** Adds a hurtbox of several parts. A blow hits the part that it reaches first. */
TgStatus tg_combat2_add_hurtbox_parts(TgCombat2 combat, TgParts2 parts, TgHurtboxId *out);

/** Puts other parts in the place of a hurtbox's, for the actors that have it too. */
TgStatus tg_combat2_replace_hurtbox(TgCombat2 combat, TgHurtboxId hurtbox, TgParts2 parts);

/** Makes a projectile that comes within `distance` of a hurtbox graze it. */
TgStatus tg_combat2_set_graze(TgCombat2 combat, TgHurtboxId hurtbox, float distance);

/** Gives the id of the parts that have a name, or zero. */
TgStatus tg_combat2_part(TgCombat2 combat, const char *name, TgPartId *out);

/** Gives the name of a part. It is empty for a hurtbox of one shape. The count includes the final zero. */
TgStatus tg_combat2_part_name(TgCombat2 combat, TgPartId part, char *out, size_t capacity, size_t *out_count);

/** Adds a copy of an attack, which any actor can use. */
TgStatus tg_combat2_add_attack(TgCombat2 combat, TgAttack2 attack, TgAttackId *out);

/** Puts another attack in the place of one while the game runs. Its cancels stay. */
TgStatus tg_combat2_replace_attack(TgCombat2 combat, TgAttackId attack, TgAttack2 by);

/** Changes what the first hitbox of an attack does from now on. */
TgStatus tg_combat2_set_attack_blow(TgCombat2 combat, TgAttackId attack, const TgBlow *blow);

/** Gives what a hitbox of an attack does. Hitboxes count from 0. */
TgStatus tg_combat2_attack_blow(TgCombat2 combat, TgAttackId attack, uint32_t hitbox, TgBlow *out,
    size_t out_size);

/** Gives an attack's ticks, and its advantage if the hitbox with this index connects in its first tick. */
TgStatus tg_combat2_frame_data(TgCombat2 combat, TgAttackId attack, uint32_t hitbox, TgFrameData *out,
    size_t out_size);

/** Lets `into` break off `attack` from its `first_tick` to its `last_tick`, always or only after a hit. */
TgStatus tg_combat2_add_cancel(TgCombat2 combat, TgAttackId attack, TgAttackId into, uint32_t first_tick,
    uint32_t last_tick, TgBool needs_hit);

/** Takes all cancels off an attack. */
TgStatus tg_combat2_clear_cancels(TgCombat2 combat, TgAttackId attack);

/** Sets for how many of an actor's ticks an attack that can't start yet is tried; 6 by default. */
TgStatus tg_combat2_set_attack_buffer(TgCombat2 combat, uint32_t ticks);

/** Sets how the later hits of a combo are weakened. */
TgStatus tg_combat2_set_combos(TgCombat2 combat, const TgCombos *combos);

/** Keeps the hurtboxes of so many past ticks, which is the most lag that is made up for. */
TgStatus tg_combat2_set_max_lag(TgCombat2 combat, uint32_t ticks);

/** Whoever has spent `longest_ticks` in stops ignores them for `rest_ticks`. A longest of 0 lifts the cap. */
TgStatus tg_combat2_set_cap(TgCombat2 combat, uint32_t longest_ticks, uint32_t rest_ticks);

/** Gives a hash of all that can change a later tick. It is the same on every platform and in every
 *  language. */
TgStatus tg_combat2_hash(TgCombat2 combat, uint64_t *out);

/** Lists its state as bytes that every later release reads. They don't hold the attacks and hurtboxes. */
TgStatus tg_combat2_to_bytes(TgCombat2 combat, uint8_t *out, size_t capacity, size_t *out_count);

/** Takes up the state in such bytes, with the same ids. */
TgStatus tg_combat2_restore_bytes(TgCombat2 combat, const uint8_t *bytes, size_t bytes_count);

/** Creates a copy. */
TgStatus tg_combat2_clone(TgCombat2 combat, TgCombat2 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_combat2_copy_from(TgCombat2 combat, TgCombat2 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_combat2_destroy(TgCombat2 combat);

/* --------------------
 * The actors of a fight in 2D.
 */

/** Adds an actor. Those of one team, from 0 to 255, don't hit each other. */
TgStatus tg_combat2_spawn(TgCombat2 combat, TgHurtboxId hurtbox, uint32_t team, uint32_t health, TgPose2 pose,
    TgActor *out);

/** Removes an actor. */
TgStatus tg_combat2_despawn(TgCombat2 combat, TgActor actor);

/** Gives an actor's state. */
TgStatus tg_combat2_fighter(TgCombat2 combat, TgActor actor, TgFighter2 *out, size_t out_size);

/** Lists the states of all actors. */
TgStatus tg_combat2_fighters(TgCombat2 combat, TgFighter2 *out, size_t out_size, size_t capacity,
    size_t *out_count);

/** Moves an actor. Its hitboxes and its hurtbox are swept from where it was in the last tick. */
TgStatus tg_combat2_place(TgCombat2 combat, TgActor actor, TgPose2 pose);

/** Places each actor at its pose, or none if one is refused. */
TgStatus tg_combat2_place_all(TgCombat2 combat, const TgActor *actors, size_t actors_count,
    const TgPose2 *poses, size_t poses_count);

/** Moves an actor with no sweep on the way. */
TgStatus tg_combat2_teleport(TgCombat2 combat, TgActor actor, TgPose2 pose);

/** Gives an actor another hurtbox, as for a crouch. */
TgStatus tg_combat2_set_hurtbox(TgCombat2 combat, TgActor actor, TgHurtboxId hurtbox);

/** Starts an attack as soon as the actor can, if that is within the attack buffer. */
TgStatus tg_combat2_attack(TgCombat2 combat, TgActor actor, TgAttackId attack);

/** Ends an actor's attack at once, and forgets one that waits to start. */
TgStatus tg_combat2_abort_attack(TgCombat2 combat, TgActor actor);

/** Sets whether an actor holds the button that charges its attack. */
TgStatus tg_combat2_set_charging(TgCombat2 combat, TgActor actor, TgBool charging);

/** Puts the two ends of the blade that has this index in an actor's attack. They are given for an actor at
 *  the origin. */
TgStatus tg_combat2_place_blade(TgCombat2 combat, TgActor actor, uint32_t hitbox, TgVec2 start, TgVec2 end);

/** Sets the defence that an actor holds. One of the kind `TG_DEFENSE_NONE` takes it away. */
TgStatus tg_combat2_set_defense(TgCombat2 combat, TgActor actor, const TgDefense *defense);

/** Gives the defence that an actor holds. */
TgStatus tg_combat2_defense(TgCombat2 combat, TgActor actor, TgDefense *out, size_t out_size);

/** Lets an actor break the throw that it is held in, and gives whether it was held. `out` may be null. */
TgStatus tg_combat2_break_throw(TgCombat2 combat, TgActor victim, TgBool *out);

/** Sets whether an actor is in the air, where hits on it cost juggle points. */
TgStatus tg_combat2_set_airborne(TgCombat2 combat, TgActor actor, TgBool airborne);

/** Sets an actor's health. At 0 it is defeated, which the next `resolve` reports. */
TgStatus tg_combat2_set_health(TgCombat2 combat, TgActor actor, uint32_t health);

/** Lets blows pass through an actor for at least so many of its own ticks. 0 ends that at once. */
TgStatus tg_combat2_set_invulnerable(TgCombat2 combat, TgActor actor, uint32_t ticks);

/** Judges an actor's attacks and hitscan shots against the hurtboxes as they were so many ticks ago. */
TgStatus tg_combat2_set_lag(TgCombat2 combat, TgActor actor, uint32_t ticks);

/** Lists an actor's hitboxes that were out in the last tick, but for blades. */
TgStatus tg_combat2_hitboxes(TgCombat2 combat, TgActor actor, TgPlacedShape2 *out, size_t out_size,
    size_t capacity, size_t *out_count);

/** Lists the parts of the hurtbox that an actor shows now. */
TgStatus tg_combat2_hurtbox_parts(TgCombat2 combat, TgActor actor, TgPlacedShape2 *out, size_t out_size,
    size_t capacity, size_t *out_count);

/** Gives the offset to draw an actor at in the hit stop of a blow, which starts `size` to each side.
 *  `between` is how far the frame is to the next tick, from 0 to 1. */
TgStatus tg_combat2_shake(TgCombat2 combat, TgActor actor, float size, float between, TgBool on_ground,
    TgVec2 *out);

/** Gives the offset to draw a fighter at, `elapsed` ticks into a stop of `length`. It starts `size` to
 *  each side. On the ground give the `direction` of the blow, and in the air zeros. An attacker shakes
 *  less. */
TgStatus tg_shake2(float size, float elapsed, float length, TgVec2 direction, TgBool attacker, TgVec2 *out);

/* --------------------
 * The ticks of a fight in 2D, its judge, and the blows that a game deals itself.
 */

/** Begins a tick, and works out the `own_ticks` of each fighter. The events then say how to move the
 *  actors: by a knock-back, by a throw that holds them, or by the root motion of their attacks. */
TgStatus tg_combat2_begin_tick(TgCombat2 combat);

/** Ends a tick: plays the attacks on, gathers all contacts, and only then applies them. `judge` may be
 *  null. */
TgStatus tg_combat2_resolve(TgCombat2 combat, TgJudge2 judge, void *user);

/** `resolve` for a fight among blocks, which stop hits. Poses are in blocks, from the low corner of the
 *  cell `origin`. On a tile map, give `resolve` a judge that asks `tg_tile_map_line_of_sight` instead.
 *  `judge` may be null. */
TgStatus tg_combat2_resolve_among(TgCombat2 combat, TgWorld world, TgCell origin, TgJudge2 judge, void *user);

/** Gives how many ticks have been resolved. */
TgStatus tg_combat2_ticks(TgCombat2 combat, uint64_t *out);

/** Lends its clocks, to be read. */
TgStatus tg_combat2_clocks(TgCombat2 combat, TgClocks *out);

/** Deals a blow in the next `resolve`, as a trap does. `by` may be zero. Give each on one victim in one
 *  tick its own `number`. */
TgStatus tg_combat2_strike(TgCombat2 combat, TgActor by, TgActor victim, const TgBlow *blow, TgVec2 direction,
    uint64_t number);

/** Sets off an explosion in the next `resolve`. `by` and `number` are as for a strike. */
TgStatus tg_combat2_blast(TgCombat2 combat, TgActor by, const TgBlast *blast, const TgBlow *blow,
    TgVec2 center, uint64_t number);

/** Fires a hitscan shot in the next `resolve`. It hits the first hurtbox of another team on the line. */
TgStatus tg_combat2_hitscan(TgCombat2 combat, TgActor by, const TgBlow *blow, TgVec2 from, TgVec2 to,
    uint64_t number);

/** Starts a stop in the next `resolve`, with an event that gives its id and names `by`, which may be zero. */
TgStatus tg_combat2_start_stop(TgCombat2 combat, TgActor by, TgScope scope, TgStop stop);

/** Ends a stop at once, and gives whether it was running. `out` may be null. */
TgStatus tg_combat2_cancel_stop(TgCombat2 combat, TgStopId stop, TgBool *out);

/* --------------------
 * What a tick of a fight in 2D reports.
 */

/** Lists what has happened in this tick so far. A knock-back, a root motion and a carry are there after
 *  `begin_tick`. */
TgStatus tg_combat2_events(TgCombat2 combat, TgCombatEvent2 *out, size_t out_size, size_t capacity,
    size_t *out_count);

/* --------------------
 * Pools of projectiles in 2D: firing, changing and drawing them.
 */

/** Creates an empty pool, of 20 to 1,000 ticks a second. */
TgStatus tg_projectiles2_create(uint32_t ticks_per_second, TgProjectiles2 *out);

/** Adds a kind of projectile. */
TgStatus tg_projectiles2_add_kind(TgProjectiles2 pool, const TgProjectileKind *kind, const TgBlow *blow,
    TgProjectileKindId *out);

/** Puts another kind in the place of one while the game runs. */
TgStatus tg_projectiles2_replace_kind(TgProjectiles2 pool, TgProjectileKindId kind,
    const TgProjectileKind *by, const TgBlow *blow);

/** Gives what a kind does, for a game that deals the blows itself. */
TgStatus tg_projectiles2_blow(TgProjectiles2 pool, TgProjectileKindId kind, TgBlow *out, size_t out_size);

/** Ends each projectile that is outside the box between two corners, and flying away from it. */
TgStatus tg_projectiles2_set_bounds(TgProjectiles2 pool, TgVec2 corner, TgVec2 opposite);

/** Takes the bounds away. */
TgStatus tg_projectiles2_clear_bounds(TgProjectiles2 pool);

/** Fires a shot, and gives its number. It first moves in the next tick. `out` may be null. */
TgStatus tg_projectiles2_fire(TgProjectiles2 pool, const TgShot2 *shot, uint64_t *out);

/** Fires several shots, and gives the number of the first. The others count on from it. `out` may be null. */
TgStatus tg_projectiles2_fire_all(TgProjectiles2 pool, const TgShot2 *shots, size_t shots_count,
    uint64_t *out);

/** Fires a ring or a fan of copies of a shot, and gives the number of the first. `out` may be null. */
TgStatus tg_projectiles2_fire_volley(TgProjectiles2 pool, const TgShot2 *shot, const TgVolley *volley,
    uint64_t *out);

/** Fires a volley at `speed`, so that its middle meets a `point` that goes on at `its_velocity`. The
 *  shot's own velocity does not count. `volley` and `out` may be null. */
TgStatus tg_projectiles2_fire_aimed(TgProjectiles2 pool, const TgShot2 *shot, TgVec2 point,
    TgVec2 its_velocity, float speed, const TgVolley *volley, uint64_t *out);

/** Gives how many are in flight. */
TgStatus tg_projectiles2_count(TgProjectiles2 pool, uint64_t *out);

/** Gives the one with a number. If it has ended, all is zero. */
TgStatus tg_projectiles2_get(TgProjectiles2 pool, uint64_t number, TgProjectile2 *out);

/** Lists all that are in flight, oldest first. */
TgStatus tg_projectiles2_list(TgProjectiles2 pool, TgProjectile2 *out, size_t capacity, size_t *out_count);

/** Lists those whose centres are in an area that is given from `at`, oldest first. */
TgStatus tg_projectiles2_within(TgProjectiles2 pool, const TgShape2 *area, TgVec2 at, TgProjectile2 *out,
    size_t capacity, size_t *out_count);

/** Writes some `fields` of a projectile back to the one with its number, and gives whether that is still
 *  in flight. `out` may be null. */
TgStatus tg_projectiles2_change(TgProjectiles2 pool, const TgProjectile2 *projectile, TgChanges fields,
    TgBool *out);

/** `change` for any of the projectiles, listed oldest first. Gives how many of them are still in flight.
 *  `out` may be null. */
TgStatus tg_projectiles2_change_all(TgProjectiles2 pool, const TgProjectile2 *projectiles,
    size_t projectiles_count, TgChanges fields, uint64_t *out);

/** Removes the one with a number, and gives whether it was in flight. `out` may be null. */
TgStatus tg_projectiles2_remove(TgProjectiles2 pool, uint64_t number, TgBool *out);

/** Removes those in an area that is given from `at`, and gives how many. A `spared_team` of -1 spares
 *  none. `out` may be null. */
TgStatus tg_projectiles2_clear(TgProjectiles2 pool, const TgShape2 *area, TgVec2 at, int32_t spared_team,
    uint64_t *out);

/** Works out where to draw them all, measured `from` a place such as the camera. `lead` is what
 *  `tg_clocks_lead` gives for their clock: 0 is where they are, and -1 where they were a tick ago. */
TgStatus tg_projectiles2_draw(TgProjectiles2 pool, float lead, TgVec2 from, TgDrawList2 drawn);

/** Gives a hash of all that can change a later tick. It is the same on every platform and in every
 *  language. */
TgStatus tg_projectiles2_hash(TgProjectiles2 pool, uint64_t *out);

/** Lists all that is in flight as bytes that every later release reads. They don't hold the kinds. */
TgStatus tg_projectiles2_to_bytes(TgProjectiles2 pool, uint8_t *out, size_t capacity, size_t *out_count);

/** Takes up the state in such bytes, with the same numbers. */
TgStatus tg_projectiles2_restore_bytes(TgProjectiles2 pool, const uint8_t *bytes, size_t bytes_count);

/** Creates one with nothing to draw. */
TgStatus tg_draw_list2_create(TgDrawList2 *out);

/** Lists where each projectile is that is no laser. */
TgStatus tg_draw_list2_positions(TgDrawList2 drawn, TgVec2 *out, size_t capacity, size_t *out_count);

/** Lists how far each flies in a tick, for turning and stretching its sprite. */
TgStatus tg_draw_list2_motions(TgDrawList2 drawn, TgVec2 *out, size_t capacity, size_t *out_count);

/** Lists the radius of each. */
TgStatus tg_draw_list2_radii(TgDrawList2 drawn, float *out, size_t capacity, size_t *out_count);

/** Lists the kind of each. */
TgStatus tg_draw_list2_kinds(TgDrawList2 drawn, TgProjectileKindId *out, size_t capacity, size_t *out_count);

/** Lists the lasers. */
TgStatus tg_draw_list2_lasers(TgDrawList2 drawn, TgLaser2 *out, size_t capacity, size_t *out_count);

/** Lists the points of the lasers' middle lines, one laser after another. */
TgStatus tg_draw_list2_laser_points(TgDrawList2 drawn, TgVec2 *out, size_t capacity, size_t *out_count);

/** Creates a copy. */
TgStatus tg_projectiles2_clone(TgProjectiles2 projectiles, TgProjectiles2 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_projectiles2_copy_from(TgProjectiles2 projectiles, TgProjectiles2 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_projectiles2_destroy(TgProjectiles2 projectiles);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_draw_list2_destroy(TgDrawList2 list);

/* --------------------
 * The ticks of a pool of projectiles in 2D, and the walls that they fly among.
 */

/** Flies all projectiles for so many ticks of their clock: 1 as a rule, and 0 in a hit stop. Call it once
 *  in each tick of the world, after the targets have moved. `walls` may be null. */
TgStatus tg_projectiles2_tick(TgProjectiles2 pool, uint32_t ticks, const TgTarget2 *targets,
    size_t targets_count, const TgWalls2 *walls);

/** `tick` among walls that only you know. */
TgStatus tg_projectiles2_tick_casting(TgProjectiles2 pool, uint32_t ticks, const TgTarget2 *targets,
    size_t targets_count, TgWallCast2 cast, void *user);

/** `tick` on the world's clock of a fight, with its actors as the targets. Call it after you have placed
 *  them and before `resolve`, which lands the blows. Give it the same judge. `walls` and `judge` may be
 *  null. */
TgStatus tg_projectiles2_tick_in(TgProjectiles2 pool, TgCombat2 combat, const TgWalls2 *walls, TgJudge2 judge,
    void *user);

/** `tick_in` among walls that only you know. `judge` may be null. */
TgStatus tg_projectiles2_tick_in_casting(TgProjectiles2 pool, TgCombat2 combat, TgWallCast2 cast,
    void *cast_user, TgJudge2 judge, void *judge_user);

/** Lists what happened in the last tick. */
TgStatus tg_projectiles2_events(TgProjectiles2 pool, TgProjectileEvent2 *out, size_t out_size,
    size_t capacity, size_t *out_count);

/* --------------------
 * The contents of a data file for a game in 2D.
 */

/** Reads the text of a data file. With no `reader` it knows only the library's keys. `reader` may be zero. */
TgStatus tg_definitions2_read(const char *text, TgDataFormat format, TgReader reader, TgDefinitions2 *out);

/** Installs the hurtboxes, attacks and combos in a fight. A name that `ids` has is replaced in its place,
 *  also while it is in use, and a new name is added to both. */
TgStatus tg_definitions2_install(TgDefinitions2 definitions, TgCombat2 combat, TgIds ids);

/** `install`, and the kinds of projectile in a pool. */
TgStatus tg_definitions2_install_with_projectiles(TgDefinitions2 definitions, TgCombat2 combat,
    TgProjectiles2 pool, TgIds ids);

/** Gives the blow of a name in `blows`. */
TgStatus tg_definitions2_blow(TgDefinitions2 definitions, const char *name, TgBlow *out, size_t out_size);

/** Gives the stop of a name in `stops`. */
TgStatus tg_definitions2_stop(TgDefinitions2 definitions, const char *name, TgStop *out);

/** Gives the defence of a name in `defenses`. */
TgStatus tg_definitions2_defense(TgDefinitions2 definitions, const char *name, TgDefense *out,
    size_t out_size);

/** Creates the motion of a name in `motions`. */
TgStatus tg_definitions2_motion(TgDefinitions2 definitions, const char *name, TgMotion *out);

/** Creates the parts of the hurtbox of a name in `hurtboxes`. */
TgStatus tg_definitions2_hurtbox(TgDefinitions2 definitions, const char *name, TgParts2 *out);

/** Gives the profile of a name in `profiles`. */
TgStatus tg_definitions2_profile(TgDefinitions2 definitions, const char *name, TgProfile2 *out,
    size_t out_size);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_definitions2_destroy(TgDefinitions2 definitions);

/* --------------------
 * What only a game in 2D has.
 */

/** Sets whether Y grows down the screen, so that a knock-back's "up" is along -Y. By default it doesn't,
 *  but on a tile map it does. */
TgStatus tg_combat2_set_y_down(TgCombat2 combat, TgBool y_down);

/** Gives an actor a box that no other's may overlap. It is given for an actor at the origin, and is
 *  mirrored with it. */
TgStatus tg_combat2_set_pushbox(TgCombat2 combat, TgActor actor, const TgBox2 *pushbox);

/** Takes an actor's pushbox away. */
TgStatus tg_combat2_clear_pushbox(TgCombat2 combat, TgActor actor);

/** Moves the actors along X until no two pushboxes overlap, and all are between the edges of the stage.
 *  Call it after you have placed them, and take their new poses over. */
TgStatus tg_combat2_push_apart(TgCombat2 combat, float left, float right);

/** Sets whether Y grows down the screen, so that gravity pulls along +Y. By default it doesn't, but on a
 *  tile map it does. */
TgStatus tg_projectiles2_set_y_down(TgProjectiles2 pool, TgBool y_down);

/* --------------------
 * Questions about two shapes in 3D.
 */

/** Whether two shapes cut into each other. Contact alone is not enough. */
TgBool tg_overlaps3(const TgShape3 *a, const TgShape3 *b);

/** `tg_overlaps3` of two spheres, in a few nanoseconds. A null pointer is a no. */
TgBool tg_overlaps_sphere_sphere(const TgSphere *a, const TgSphere *b);

/** `tg_overlaps3` of a sphere and a box, in a few nanoseconds. A null pointer is a no. */
TgBool tg_overlaps_sphere_box(const TgSphere *a, const TgBox3 *b);

/** `tg_overlaps3` of two boxes, in a few nanoseconds. A null pointer is a no. */
TgBool tg_overlaps_box_box3(const TgBox3 *a, const TgBox3 *b);

/** Whether two shapes overlap or are in contact. */
TgBool tg_touches3(const TgShape3 *a, const TgShape3 *b);

/** Whether two shapes touch, and how to part them. `out` may be null. */
TgBool tg_contact3(const TgShape3 *a, const TgShape3 *b, TgContact3 *out);

/** The shortest move that takes a shape out of all the obstacles at once. False if it cuts into none. */
TgBool tg_way_out3(const TgShape3 *shape, const TgShape3 *obstacles, size_t obstacles_count, TgVec3 *out);

/** The width of the gap between two shapes. False if one of them hits nothing. */
TgBool tg_distance3(const TgShape3 *a, const TgShape3 *b, float *out);

/** The point of a filled shape that is nearest to `point`. False if the shape hits nothing. */
TgBool tg_closest_point3(TgVec3 point, const TgShape3 *shape, TgVec3 *out);

/** A box along the axes that holds the shape. False if the shape hits nothing. */
TgBool tg_bounding_box3(const TgShape3 *shape, TgBox3 *out);

/** Whether a ray enters a shape within `max_distance`. The direction may have any length. `out` may be
 *  null. */
TgBool tg_cast_ray3(TgVec3 origin, TgVec3 direction, float max_distance, const TgShape3 *shape,
    TgRayHit3 *out);

/** Whether two shapes hit as each moves in a straight line, however fast. `out` may be null. */
TgBool tg_sweep3(const TgShape3 *a, TgVec3 motion_a, const TgShape3 *b, TgVec3 motion_b, TgImpact3 *out);

/** Whether a shape hits a target as it moves and turns between two poses. `out` may be null. */
TgBool tg_swing3(const TgShape3 *shape, TgPose3 from, TgPose3 to, const TgShape3 *target, TgImpact3 *out);

/* --------------------
 * Hits among many shapes in 3D. Arrays of spheres and of motions are read in place; other shapes are copied
 * first.
 */

/** Lists the indices of the spheres that `shape` overlaps, rising. */
TgStatus tg_search_spheres_against(TgSearch search, const TgShape3 *shape, const TgSphere *spheres,
    size_t spheres_count, uint32_t *out, size_t capacity, size_t *out_count);

/** Lists each pair of spheres that overlap, once. */
TgStatus tg_search_sphere_pairs(TgSearch search, const TgSphere *spheres, size_t spheres_count, TgPair *out,
    size_t capacity, size_t *out_count);

/** Lists each sphere of `a` with each of `b` that it overlaps. */
TgStatus tg_search_spheres_between(TgSearch search, const TgSphere *a, size_t a_count, const TgSphere *b,
    size_t b_count, TgPair *out, size_t capacity, size_t *out_count);

/** `tg_search_spheres_against` of an array of your own structs. */
TgStatus tg_search_strided_spheres_against(TgSearch search, const TgShape3 *shape, const void *items,
    size_t items_count, size_t items_stride, const TgLayout *layout, uint32_t *out, size_t capacity,
    size_t *out_count);

/** `tg_search_sphere_pairs` of an array of your own structs. */
TgStatus tg_search_strided_sphere_pairs(TgSearch search, const void *items, size_t items_count,
    size_t items_stride, const TgLayout *layout, TgPair *out, size_t capacity, size_t *out_count);

/** `tg_search_spheres_between` of two arrays of your own structs. */
TgStatus tg_search_strided_spheres_between(TgSearch search, const void *a, size_t a_count, size_t a_stride,
    const TgLayout *a_layout, const void *b, size_t b_count, size_t b_stride, const TgLayout *b_layout,
    TgPair *out, size_t capacity, size_t *out_count);

/** Lists each pair of shapes that overlap, once. */
TgStatus tg_search_shape_pairs3(TgSearch search, const TgShape3 *shapes, size_t shapes_count, TgPair *out,
    size_t capacity, size_t *out_count);

/** Lists each shape of `a` with each of `b` that it overlaps. */
TgStatus tg_search_shapes_between3(TgSearch search, const TgShape3 *a, size_t a_count, const TgShape3 *b,
    size_t b_count, TgPair *out, size_t capacity, size_t *out_count);

/** Lists each pair of shapes that hit as they move. There is a motion for each shape, or none at all. */
TgStatus tg_search_sweep_pairs3(TgSearch search, const TgShape3 *shapes, size_t shapes_count,
    const TgVec3 *motions, size_t motions_count, TgSweptPair3 *out, size_t capacity, size_t *out_count);

/** Lists each shape of `a` with each of `b` that it hits as they move. A side with no motions stands
 *  still. */
TgStatus tg_search_sweep_between3(TgSearch search, const TgShape3 *a, size_t a_count, const TgVec3 *a_motions,
    size_t a_motions_count, const TgShape3 *b, size_t b_count, const TgVec3 *b_motions,
    size_t b_motions_count, TgSweptPair3 *out, size_t capacity, size_t *out_count);

/* --------------------
 * Shapes in 3D that are kept from frame to frame.
 */

/** Creates an empty set. */
TgStatus tg_hit_set3_create(TgHitSet3 *out);

/** Adds a shape that is on `layers`, and hits those in `mask`. Two shapes make a pair only if each is on a
 *  layer in the other's mask. */
TgStatus tg_hit_set3_insert(TgHitSet3 set, const TgShape3 *shape, uint32_t layers, uint32_t mask,
    TgEntry3 *out);

/** Takes a shape out, which ends its contacts. */
TgStatus tg_hit_set3_remove(TgHitSet3 set, TgEntry3 entry);

/** Removes every shape. */
TgStatus tg_hit_set3_clear(TgHitSet3 set);

/** Moves a shape, or puts another of any kind in its place. */
TgStatus tg_hit_set3_set_shape(TgHitSet3 set, TgEntry3 entry, const TgShape3 *shape);

/** Sets a shape for each entry, or none if one is refused. */
TgStatus tg_hit_set3_set_shapes(TgHitSet3 set, const TgEntry3 *entries, size_t entries_count,
    const TgShape3 *shapes, size_t shapes_count);

/** Changes a shape's layers and mask. */
TgStatus tg_hit_set3_set_filter(TgHitSet3 set, TgEntry3 entry, uint32_t layers, uint32_t mask);

/** Gives whether an entry is in the set. */
TgStatus tg_hit_set3_contains(TgHitSet3 set, TgEntry3 entry, TgBool *out);

/** Gives an entry's shape and filter. */
TgStatus tg_hit_set3_entry(TgHitSet3 set, TgEntry3 entry, TgEntryState3 *out, size_t out_size);

/** Lists all entries. */
TgStatus tg_hit_set3_entries(TgHitSet3 set, TgEntry3 *out, size_t capacity, size_t *out_count);

/** Lists every two shapes that overlap and whose filters pair. */
TgStatus tg_hit_set3_pairs(TgHitSet3 set, TgEntryPair3 *out, size_t capacity, size_t *out_count);

/** Lists the pairs in which a shape has moved since the last call. If they don't fit, the next call gives
 *  them again. */
TgStatus tg_hit_set3_take_moved_pairs(TgHitSet3 set, TgEntryPair3 *out, size_t capacity, size_t *out_count);

/** Lists the pairs that have ended since the last call, and then those that have begun. If they don't fit,
 *  the next call gives them again. */
TgStatus tg_hit_set3_take_contact_events(TgHitSet3 set, TgContactEvent3 *out, size_t capacity,
    size_t *out_count);

/** Lists the shapes on a layer in `mask` that overlap an area. */
TgStatus tg_hit_set3_overlapping(TgHitSet3 set, const TgShape3 *area, uint32_t mask, TgEntry3 *out,
    size_t capacity, size_t *out_count);

/** Lists the shapes on a layer in `mask` that hold a point. */
TgStatus tg_hit_set3_under_point(TgHitSet3 set, TgVec3 point, uint32_t mask, TgEntry3 *out, size_t capacity,
    size_t *out_count);

/** Gives the first shape on a layer in `mask` that a ray enters. Many threads may ask at once. */
TgStatus tg_hit_set3_cast_ray(TgHitSet3 set, TgVec3 origin, TgVec3 direction, float max_distance,
    uint32_t mask, TgEntryRayHit3 *out);

/** Lists every hit of a ray, nearest first. */
TgStatus tg_hit_set3_cast_ray_all(TgHitSet3 set, TgVec3 origin, TgVec3 direction, float max_distance,
    uint32_t mask, TgEntryRayHit3 *out, size_t capacity, size_t *out_count);

/** Gives the first shape on a layer in `mask` that `mover` hits on its way. Many threads may ask at once. */
TgStatus tg_hit_set3_sweep(TgHitSet3 set, const TgShape3 *mover, TgVec3 motion, uint32_t mask,
    TgEntryImpact3 *out);

/** Lists every hit of a sweep that nothing stops, earliest first. */
TgStatus tg_hit_set3_sweep_all(TgHitSet3 set, const TgShape3 *mover, TgVec3 motion, uint32_t mask,
    TgEntryImpact3 *out, size_t capacity, size_t *out_count);

/** Gives the shortest move that takes a shape out of all on a layer in `mask`, or zeros if it cuts into
 *  none. */
TgStatus tg_hit_set3_way_out(TgHitSet3 set, const TgShape3 *shape, uint32_t mask, TgVec3 *out);

/** Creates a copy. */
TgStatus tg_hit_set3_clone(TgHitSet3 set, TgHitSet3 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_hit_set3_copy_from(TgHitSet3 set, TgHitSet3 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_hit_set3_destroy(TgHitSet3 set);

/* --------------------
 * Attacks and hurtboxes in 3D, before they are added to a fight.
 */

/** Creates an attack with one hitbox, which can hit in the active ticks. */
TgStatus tg_attack3_create(const TgShape3 *hitbox, const TgBlow *blow, uint32_t startup_ticks,
    uint32_t active_ticks, uint32_t recovery_ticks, TgAttack3 *out);

/** Creates a move of so many ticks with no hitbox yet. As it is, it serves as a roll, a parry or a spell. */
TgStatus tg_attack3_create_empty(uint32_t ticks, TgAttack3 *out);

/** Adds a hitbox. A combat refuses an attack that has more than 32. */
TgStatus tg_attack3_add_hitbox(TgAttack3 attack, const TgHitbox3 *hitbox, const TgBlow *blow);

/** Sets its frame data: the ticks before its first hitbox can hit, those in which it can, and those after. */
TgStatus tg_attack3_set_ticks(TgAttack3 attack, uint32_t startup, uint32_t active, uint32_t recovery);

/** Turns its first hitbox about the attacker through its active ticks, in degrees from where the attacker
 *  faces. */
TgStatus tg_attack3_set_arc(TgAttack3 attack, float from, float to);

/** Moves its first hitbox by `offset` through its active ticks. */
TgStatus tg_attack3_set_thrust(TgAttack3 attack, TgVec3 offset);

/** When two hit each other in one tick, only the higher priority lands, and equals trade. */
TgStatus tg_attack3_set_priority(TgAttack3 attack, int32_t priority);

/** Lets it hit a victim again after so many of the victim's own ticks. */
TgStatus tg_attack3_set_rehit(TgAttack3 attack, uint32_t ticks);

/** If set, only the first tick in which it lands gives the attacker and the world a hit stop. Each victim
 *  still gets its own. */
TgStatus tg_attack3_set_one_stop(TgAttack3 attack, TgBool stops_once);

/** Lets it wait before a tick while the attacker charges, for up to `max_ticks`. Its damage and knock-back
 *  grow evenly with the wait, up to `factor` times. */
TgStatus tg_attack3_set_charge(TgAttack3 attack, uint32_t tick, uint32_t max_ticks, float factor);

/** Lets it clash with other attacks that can, at a `strength` from 0 to 255. The weaker, or each of two
 *  equals, hits no more, and its owner takes the `recoil`. */
TgStatus tg_attack3_set_clash(TgAttack3 attack, uint32_t strength, const TgBlow *recoil);

/** Gives the attacker another hurtbox in these ticks. The id is checked when the attack is added to a
 *  combat. */
TgStatus tg_attack3_add_hurtbox(TgAttack3 attack, uint32_t first_tick, uint32_t last_tick,
    TgHurtboxId hurtbox);

/** Gives the attacker a defence in these ticks. */
TgStatus tg_attack3_add_defense(TgAttack3 attack, uint32_t first_tick, uint32_t last_tick,
    const TgDefense *defense);

/** Carries the attacker by `offset`, evenly over these ticks. */
TgStatus tg_attack3_add_root_motion(TgAttack3 attack, uint32_t first_tick, uint32_t last_tick, TgVec3 offset);

/** Makes it report `TG_EVENT_CUE` as it plays this tick. */
TgStatus tg_attack3_add_cue(TgAttack3 attack, uint32_t tick);

/** Creates a hurtbox with no parts yet. */
TgStatus tg_parts3_create(TgParts3 *out);

/** Adds a part, given for an actor at the origin. The damage of a blow that lands on it is multiplied by
 *  `factor`, from 0 to 1,000. */
TgStatus tg_parts3_add(TgParts3 parts, const char *name, const TgShape3 *shape, float factor);

/** Fills in the defaults, and the size. */
TgStatus tg_hitbox3_init(TgHitbox3 *out, size_t out_size);

/** Creates a copy. */
TgStatus tg_attack3_clone(TgAttack3 attack, TgAttack3 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_attack3_copy_from(TgAttack3 attack, TgAttack3 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_attack3_destroy(TgAttack3 attack);

/** Creates a copy. */
TgStatus tg_parts3_clone(TgParts3 parts, TgParts3 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_parts3_copy_from(TgParts3 parts, TgParts3 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_parts3_destroy(TgParts3 parts);

/* --------------------
 * A fight in 3D for a game with its own loop, and what is added to it before it runs.
 */

/** Creates an empty fight. */
TgStatus tg_combat3_create(TgCombat3 *out);

/** Adds a hurtbox, given for an actor at the origin. It turns and is mirrored with the actor. */
TgStatus tg_combat3_add_hurtbox(TgCombat3 combat, const TgShape3 *shape, TgHurtboxId *out);

/** Adds a hurtbox of several parts. A blow hits the part that it reaches first. */
TgStatus tg_combat3_add_hurtbox_parts(TgCombat3 combat, TgParts3 parts, TgHurtboxId *out);

/** Puts other parts in the place of a hurtbox's, for the actors that have it too. */
TgStatus tg_combat3_replace_hurtbox(TgCombat3 combat, TgHurtboxId hurtbox, TgParts3 parts);

/** Makes a projectile that comes within `distance` of a hurtbox graze it. */
TgStatus tg_combat3_set_graze(TgCombat3 combat, TgHurtboxId hurtbox, float distance);

/** Gives the id of the parts that have a name, or zero. */
TgStatus tg_combat3_part(TgCombat3 combat, const char *name, TgPartId *out);

/** Gives the name of a part. It is empty for a hurtbox of one shape. The count includes the final zero. */
TgStatus tg_combat3_part_name(TgCombat3 combat, TgPartId part, char *out, size_t capacity, size_t *out_count);

/** Adds a copy of an attack, which any actor can use. */
TgStatus tg_combat3_add_attack(TgCombat3 combat, TgAttack3 attack, TgAttackId *out);

/** Puts another attack in the place of one while the game runs. Its cancels stay. */
TgStatus tg_combat3_replace_attack(TgCombat3 combat, TgAttackId attack, TgAttack3 by);

/** Changes what the first hitbox of an attack does from now on. */
TgStatus tg_combat3_set_attack_blow(TgCombat3 combat, TgAttackId attack, const TgBlow *blow);

/** Gives what a hitbox of an attack does. Hitboxes count from 0. */
TgStatus tg_combat3_attack_blow(TgCombat3 combat, TgAttackId attack, uint32_t hitbox, TgBlow *out,
    size_t out_size);

/** Gives an attack's ticks, and its advantage if the hitbox with this index connects in its first tick. */
TgStatus tg_combat3_frame_data(TgCombat3 combat, TgAttackId attack, uint32_t hitbox, TgFrameData *out,
    size_t out_size);

/** Lets `into` break off `attack` from its `first_tick` to its `last_tick`, always or only after a hit. */
TgStatus tg_combat3_add_cancel(TgCombat3 combat, TgAttackId attack, TgAttackId into, uint32_t first_tick,
    uint32_t last_tick, TgBool needs_hit);

/** Takes all cancels off an attack. */
TgStatus tg_combat3_clear_cancels(TgCombat3 combat, TgAttackId attack);

/** Sets for how many of an actor's ticks an attack that can't start yet is tried; 6 by default. */
TgStatus tg_combat3_set_attack_buffer(TgCombat3 combat, uint32_t ticks);

/** Sets how the later hits of a combo are weakened. */
TgStatus tg_combat3_set_combos(TgCombat3 combat, const TgCombos *combos);

/** Keeps the hurtboxes of so many past ticks, which is the most lag that is made up for. */
TgStatus tg_combat3_set_max_lag(TgCombat3 combat, uint32_t ticks);

/** Whoever has spent `longest_ticks` in stops ignores them for `rest_ticks`. A longest of 0 lifts the cap. */
TgStatus tg_combat3_set_cap(TgCombat3 combat, uint32_t longest_ticks, uint32_t rest_ticks);

/** Gives a hash of all that can change a later tick. It is the same on every platform and in every
 *  language. */
TgStatus tg_combat3_hash(TgCombat3 combat, uint64_t *out);

/** Lists its state as bytes that every later release reads. They don't hold the attacks and hurtboxes. */
TgStatus tg_combat3_to_bytes(TgCombat3 combat, uint8_t *out, size_t capacity, size_t *out_count);

/** Takes up the state in such bytes, with the same ids. */
TgStatus tg_combat3_restore_bytes(TgCombat3 combat, const uint8_t *bytes, size_t bytes_count);

/** Creates a copy. */
TgStatus tg_combat3_clone(TgCombat3 combat, TgCombat3 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_combat3_copy_from(TgCombat3 combat, TgCombat3 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_combat3_destroy(TgCombat3 combat);

/* --------------------
 * The actors of a fight in 3D.
 */

/** Adds an actor. Those of one team, from 0 to 255, don't hit each other. */
TgStatus tg_combat3_spawn(TgCombat3 combat, TgHurtboxId hurtbox, uint32_t team, uint32_t health, TgPose3 pose,
    TgActor *out);

/** Removes an actor. */
TgStatus tg_combat3_despawn(TgCombat3 combat, TgActor actor);

/** Gives an actor's state. */
TgStatus tg_combat3_fighter(TgCombat3 combat, TgActor actor, TgFighter3 *out, size_t out_size);

/** Lists the states of all actors. */
TgStatus tg_combat3_fighters(TgCombat3 combat, TgFighter3 *out, size_t out_size, size_t capacity,
    size_t *out_count);

/** Moves an actor. Its hitboxes and its hurtbox are swept from where it was in the last tick. */
TgStatus tg_combat3_place(TgCombat3 combat, TgActor actor, TgPose3 pose);

/** Places each actor at its pose, or none if one is refused. */
TgStatus tg_combat3_place_all(TgCombat3 combat, const TgActor *actors, size_t actors_count,
    const TgPose3 *poses, size_t poses_count);

/** Moves an actor with no sweep on the way. */
TgStatus tg_combat3_teleport(TgCombat3 combat, TgActor actor, TgPose3 pose);

/** Gives an actor another hurtbox, as for a crouch. */
TgStatus tg_combat3_set_hurtbox(TgCombat3 combat, TgActor actor, TgHurtboxId hurtbox);

/** Starts an attack as soon as the actor can, if that is within the attack buffer. */
TgStatus tg_combat3_attack(TgCombat3 combat, TgActor actor, TgAttackId attack);

/** Ends an actor's attack at once, and forgets one that waits to start. */
TgStatus tg_combat3_abort_attack(TgCombat3 combat, TgActor actor);

/** Sets whether an actor holds the button that charges its attack. */
TgStatus tg_combat3_set_charging(TgCombat3 combat, TgActor actor, TgBool charging);

/** Puts the two ends of the blade that has this index in an actor's attack. They are given for an actor at
 *  the origin. */
TgStatus tg_combat3_place_blade(TgCombat3 combat, TgActor actor, uint32_t hitbox, TgVec3 start, TgVec3 end);

/** Sets the defence that an actor holds. One of the kind `TG_DEFENSE_NONE` takes it away. */
TgStatus tg_combat3_set_defense(TgCombat3 combat, TgActor actor, const TgDefense *defense);

/** Gives the defence that an actor holds. */
TgStatus tg_combat3_defense(TgCombat3 combat, TgActor actor, TgDefense *out, size_t out_size);

/** Lets an actor break the throw that it is held in, and gives whether it was held. `out` may be null. */
TgStatus tg_combat3_break_throw(TgCombat3 combat, TgActor victim, TgBool *out);

/** Sets whether an actor is in the air, where hits on it cost juggle points. */
TgStatus tg_combat3_set_airborne(TgCombat3 combat, TgActor actor, TgBool airborne);

/** Sets an actor's health. At 0 it is defeated, which the next `resolve` reports. */
TgStatus tg_combat3_set_health(TgCombat3 combat, TgActor actor, uint32_t health);

/** Lets blows pass through an actor for at least so many of its own ticks. 0 ends that at once. */
TgStatus tg_combat3_set_invulnerable(TgCombat3 combat, TgActor actor, uint32_t ticks);

/** Judges an actor's attacks and hitscan shots against the hurtboxes as they were so many ticks ago. */
TgStatus tg_combat3_set_lag(TgCombat3 combat, TgActor actor, uint32_t ticks);

/** Lists an actor's hitboxes that were out in the last tick, but for blades. */
TgStatus tg_combat3_hitboxes(TgCombat3 combat, TgActor actor, TgPlacedShape3 *out, size_t out_size,
    size_t capacity, size_t *out_count);

/** Lists the parts of the hurtbox that an actor shows now. */
TgStatus tg_combat3_hurtbox_parts(TgCombat3 combat, TgActor actor, TgPlacedShape3 *out, size_t out_size,
    size_t capacity, size_t *out_count);

/** Gives the offset to draw an actor at in the hit stop of a blow, which starts `size` to each side.
 *  `between` is how far the frame is to the next tick, from 0 to 1. */
TgStatus tg_combat3_shake(TgCombat3 combat, TgActor actor, float size, float between, TgBool on_ground,
    TgVec3 *out);

/** Gives the offset to draw a fighter at, `elapsed` ticks into a stop of `length`. It starts `size` to
 *  each side. On the ground give the `direction` of the blow, and in the air zeros. An attacker shakes
 *  less. */
TgStatus tg_shake3(float size, float elapsed, float length, TgVec3 direction, TgBool attacker, TgVec3 *out);

/* --------------------
 * The ticks of a fight in 3D, its judge, and the blows that a game deals itself.
 */

/** Begins a tick, and works out the `own_ticks` of each fighter. The events then say how to move the
 *  actors: by a knock-back, by a throw that holds them, or by the root motion of their attacks. */
TgStatus tg_combat3_begin_tick(TgCombat3 combat);

/** Ends a tick: plays the attacks on, gathers all contacts, and only then applies them. `judge` may be
 *  null. */
TgStatus tg_combat3_resolve(TgCombat3 combat, TgJudge3 judge, void *user);

/** `resolve` for a fight among blocks, which stop hits. Poses are in blocks, from the low corner of the
 *  cell `origin`. On a tile map, give `resolve` a judge that asks `tg_tile_map_line_of_sight` instead.
 *  `judge` may be null. */
TgStatus tg_combat3_resolve_among(TgCombat3 combat, TgWorld world, TgCell origin, TgJudge3 judge, void *user);

/** Gives how many ticks have been resolved. */
TgStatus tg_combat3_ticks(TgCombat3 combat, uint64_t *out);

/** Lends its clocks, to be read. */
TgStatus tg_combat3_clocks(TgCombat3 combat, TgClocks *out);

/** Deals a blow in the next `resolve`, as a trap does. `by` may be zero. Give each on one victim in one
 *  tick its own `number`. */
TgStatus tg_combat3_strike(TgCombat3 combat, TgActor by, TgActor victim, const TgBlow *blow, TgVec3 direction,
    uint64_t number);

/** Sets off an explosion in the next `resolve`. `by` and `number` are as for a strike. */
TgStatus tg_combat3_blast(TgCombat3 combat, TgActor by, const TgBlast *blast, const TgBlow *blow,
    TgVec3 center, uint64_t number);

/** Fires a hitscan shot in the next `resolve`. It hits the first hurtbox of another team on the line. */
TgStatus tg_combat3_hitscan(TgCombat3 combat, TgActor by, const TgBlow *blow, TgVec3 from, TgVec3 to,
    uint64_t number);

/** Starts a stop in the next `resolve`, with an event that gives its id and names `by`, which may be zero. */
TgStatus tg_combat3_start_stop(TgCombat3 combat, TgActor by, TgScope scope, TgStop stop);

/** Ends a stop at once, and gives whether it was running. `out` may be null. */
TgStatus tg_combat3_cancel_stop(TgCombat3 combat, TgStopId stop, TgBool *out);

/* --------------------
 * What a tick of a fight in 3D reports.
 */

/** Lists what has happened in this tick so far. A knock-back, a root motion and a carry are there after
 *  `begin_tick`. */
TgStatus tg_combat3_events(TgCombat3 combat, TgCombatEvent3 *out, size_t out_size, size_t capacity,
    size_t *out_count);

/* --------------------
 * Pools of projectiles in 3D: firing, changing and drawing them.
 */

/** Creates an empty pool, of 20 to 1,000 ticks a second. */
TgStatus tg_projectiles3_create(uint32_t ticks_per_second, TgProjectiles3 *out);

/** Adds a kind of projectile. */
TgStatus tg_projectiles3_add_kind(TgProjectiles3 pool, const TgProjectileKind *kind, const TgBlow *blow,
    TgProjectileKindId *out);

/** Puts another kind in the place of one while the game runs. */
TgStatus tg_projectiles3_replace_kind(TgProjectiles3 pool, TgProjectileKindId kind,
    const TgProjectileKind *by, const TgBlow *blow);

/** Gives what a kind does, for a game that deals the blows itself. */
TgStatus tg_projectiles3_blow(TgProjectiles3 pool, TgProjectileKindId kind, TgBlow *out, size_t out_size);

/** Ends each projectile that is outside the box between two corners, and flying away from it. */
TgStatus tg_projectiles3_set_bounds(TgProjectiles3 pool, TgDVec3 corner, TgDVec3 opposite);

/** Takes the bounds away. */
TgStatus tg_projectiles3_clear_bounds(TgProjectiles3 pool);

/** Fires a shot, and gives its number. It first moves in the next tick. `out` may be null. */
TgStatus tg_projectiles3_fire(TgProjectiles3 pool, const TgShot3 *shot, uint64_t *out);

/** Fires several shots, and gives the number of the first. The others count on from it. `out` may be null. */
TgStatus tg_projectiles3_fire_all(TgProjectiles3 pool, const TgShot3 *shots, size_t shots_count,
    uint64_t *out);

/** Fires a ring or a fan of copies of a shot, and gives the number of the first. `out` may be null. */
TgStatus tg_projectiles3_fire_volley(TgProjectiles3 pool, const TgShot3 *shot, const TgVolley *volley,
    uint64_t *out);

/** Fires a volley at `speed`, so that its middle meets a `point` that goes on at `its_velocity`. The
 *  shot's own velocity does not count. `volley` and `out` may be null. */
TgStatus tg_projectiles3_fire_aimed(TgProjectiles3 pool, const TgShot3 *shot, TgDVec3 point,
    TgDVec3 its_velocity, double speed, const TgVolley *volley, uint64_t *out);

/** Gives how many are in flight. */
TgStatus tg_projectiles3_count(TgProjectiles3 pool, uint64_t *out);

/** Gives the one with a number. If it has ended, all is zero. */
TgStatus tg_projectiles3_get(TgProjectiles3 pool, uint64_t number, TgProjectile3 *out);

/** Lists all that are in flight, oldest first. */
TgStatus tg_projectiles3_list(TgProjectiles3 pool, TgProjectile3 *out, size_t capacity, size_t *out_count);

/** Lists those whose centres are in an area that is given from `at`, oldest first. */
TgStatus tg_projectiles3_within(TgProjectiles3 pool, const TgShape3 *area, TgDVec3 at, TgProjectile3 *out,
    size_t capacity, size_t *out_count);

/** Writes some `fields` of a projectile back to the one with its number, and gives whether that is still
 *  in flight. `out` may be null. */
TgStatus tg_projectiles3_change(TgProjectiles3 pool, const TgProjectile3 *projectile, TgChanges fields,
    TgBool *out);

/** `change` for any of the projectiles, listed oldest first. Gives how many of them are still in flight.
 *  `out` may be null. */
TgStatus tg_projectiles3_change_all(TgProjectiles3 pool, const TgProjectile3 *projectiles,
    size_t projectiles_count, TgChanges fields, uint64_t *out);

/** Removes the one with a number, and gives whether it was in flight. `out` may be null. */
TgStatus tg_projectiles3_remove(TgProjectiles3 pool, uint64_t number, TgBool *out);

/** Removes those in an area that is given from `at`, and gives how many. A `spared_team` of -1 spares
 *  none. `out` may be null. */
TgStatus tg_projectiles3_clear(TgProjectiles3 pool, const TgShape3 *area, TgDVec3 at, int32_t spared_team,
    uint64_t *out);

/** Works out where to draw them all, measured `from` a place such as the camera. `lead` is what
 *  `tg_clocks_lead` gives for their clock: 0 is where they are, and -1 where they were a tick ago. */
TgStatus tg_projectiles3_draw(TgProjectiles3 pool, float lead, TgDVec3 from, TgDrawList3 drawn);

/** Gives a hash of all that can change a later tick. It is the same on every platform and in every
 *  language. */
TgStatus tg_projectiles3_hash(TgProjectiles3 pool, uint64_t *out);

/** Lists all that is in flight as bytes that every later release reads. They don't hold the kinds. */
TgStatus tg_projectiles3_to_bytes(TgProjectiles3 pool, uint8_t *out, size_t capacity, size_t *out_count);

/** Takes up the state in such bytes, with the same numbers. */
TgStatus tg_projectiles3_restore_bytes(TgProjectiles3 pool, const uint8_t *bytes, size_t bytes_count);

/** Creates one with nothing to draw. */
TgStatus tg_draw_list3_create(TgDrawList3 *out);

/** Lists where each projectile is that is no laser. */
TgStatus tg_draw_list3_positions(TgDrawList3 drawn, TgVec3 *out, size_t capacity, size_t *out_count);

/** Lists how far each flies in a tick, for turning and stretching its sprite. */
TgStatus tg_draw_list3_motions(TgDrawList3 drawn, TgVec3 *out, size_t capacity, size_t *out_count);

/** Lists the radius of each. */
TgStatus tg_draw_list3_radii(TgDrawList3 drawn, float *out, size_t capacity, size_t *out_count);

/** Lists the kind of each. */
TgStatus tg_draw_list3_kinds(TgDrawList3 drawn, TgProjectileKindId *out, size_t capacity, size_t *out_count);

/** Lists the lasers. */
TgStatus tg_draw_list3_lasers(TgDrawList3 drawn, TgLaser3 *out, size_t capacity, size_t *out_count);

/** Lists the points of the lasers' middle lines, one laser after another. */
TgStatus tg_draw_list3_laser_points(TgDrawList3 drawn, TgVec3 *out, size_t capacity, size_t *out_count);

/** Creates a copy. */
TgStatus tg_projectiles3_clone(TgProjectiles3 projectiles, TgProjectiles3 *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_projectiles3_copy_from(TgProjectiles3 projectiles, TgProjectiles3 source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_projectiles3_destroy(TgProjectiles3 projectiles);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_draw_list3_destroy(TgDrawList3 list);

/* --------------------
 * The ticks of a pool of projectiles in 3D, and the walls that they fly among.
 */

/** Flies all projectiles for so many ticks of their clock: 1 as a rule, and 0 in a hit stop. Call it once
 *  in each tick of the world, after the targets have moved. `walls` may be null. */
TgStatus tg_projectiles3_tick(TgProjectiles3 pool, uint32_t ticks, const TgTarget3 *targets,
    size_t targets_count, const TgWalls3 *walls);

/** `tick` among walls that only you know. */
TgStatus tg_projectiles3_tick_casting(TgProjectiles3 pool, uint32_t ticks, const TgTarget3 *targets,
    size_t targets_count, TgWallCast3 cast, void *user);

/** `tick` on the world's clock of a fight, with its actors as the targets. Call it after you have placed
 *  them and before `resolve`, which lands the blows. Give it the same judge. `walls` and `judge` may be
 *  null. */
TgStatus tg_projectiles3_tick_in(TgProjectiles3 pool, TgCombat3 combat, const TgWalls3 *walls, TgJudge3 judge,
    void *user);

/** `tick_in` among walls that only you know. `judge` may be null. */
TgStatus tg_projectiles3_tick_in_casting(TgProjectiles3 pool, TgCombat3 combat, TgWallCast3 cast,
    void *cast_user, TgJudge3 judge, void *judge_user);

/** Lists what happened in the last tick. */
TgStatus tg_projectiles3_events(TgProjectiles3 pool, TgProjectileEvent3 *out, size_t out_size,
    size_t capacity, size_t *out_count);

/* --------------------
 * The contents of a data file for a game in 3D.
 */

/** Reads the text of a data file. With no `reader` it knows only the library's keys. `reader` may be zero. */
TgStatus tg_definitions3_read(const char *text, TgDataFormat format, TgReader reader, TgDefinitions3 *out);

/** Installs the hurtboxes, attacks and combos in a fight. A name that `ids` has is replaced in its place,
 *  also while it is in use, and a new name is added to both. */
TgStatus tg_definitions3_install(TgDefinitions3 definitions, TgCombat3 combat, TgIds ids);

/** `install`, and the kinds of projectile in a pool. */
TgStatus tg_definitions3_install_with_projectiles(TgDefinitions3 definitions, TgCombat3 combat,
    TgProjectiles3 pool, TgIds ids);

/** Gives the blow of a name in `blows`. */
TgStatus tg_definitions3_blow(TgDefinitions3 definitions, const char *name, TgBlow *out, size_t out_size);

/** Gives the stop of a name in `stops`. */
TgStatus tg_definitions3_stop(TgDefinitions3 definitions, const char *name, TgStop *out);

/** Gives the defence of a name in `defenses`. */
TgStatus tg_definitions3_defense(TgDefinitions3 definitions, const char *name, TgDefense *out,
    size_t out_size);

/** Creates the motion of a name in `motions`. */
TgStatus tg_definitions3_motion(TgDefinitions3 definitions, const char *name, TgMotion *out);

/** Creates the parts of the hurtbox of a name in `hurtboxes`. */
TgStatus tg_definitions3_hurtbox(TgDefinitions3 definitions, const char *name, TgParts3 *out);

/** Gives the profile of a name in `profiles`. */
TgStatus tg_definitions3_profile(TgDefinitions3 definitions, const char *name, TgProfile *out,
    size_t out_size);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_definitions3_destroy(TgDefinitions3 definitions);

/* --------------------
 * What only a game in 3D has.
 */

/** Makes it go up and down with the attacker's pitch, about the point that is so high above the attacker's
 *  place. */
TgStatus tg_attack3_set_pitch_pivot(TgAttack3 attack, float height);

/** Sets how far an actor looks up, for the attacks that follow that. */
TgStatus tg_combat3_set_pitch(TgCombat3 combat, TgActor actor, float degrees);

/** Sets the cell from whose low corner targets, and walls other than blocks, are measured. A fight far out
 *  needs one near it. */
TgStatus tg_projectiles3_set_origin(TgProjectiles3 pool, TgCell cell);

/** `install` in a simulation, with the kinds of actor and of projectile. */
TgStatus tg_definitions3_install_in_sim(TgDefinitions3 definitions, TgSim sim, TgIds ids);

/* --------------------
 * A simulation, and the kinds and attacks that are added before it runs.
 */

/** Creates an empty fight in a copy of a world, at 20 to 1,000 ticks a second. A custom world is refused. */
TgStatus tg_sim_create(TgWorld world, uint32_t ticks_per_second, TgSim *out);

/** Adds a kind of actor. `kind` and `profile` may be null. */
TgStatus tg_sim_add_actor_kind(TgSim sim, const TgActorKind *kind, const TgProfile *profile,
    TgActorKindId *out);

/** Puts another kind in the place of one while the game runs. Its actors keep their health. `by` and
 *  `profile` may be null. */
TgStatus tg_sim_replace_actor_kind(TgSim sim, TgActorKindId kind, const TgActorKind *by,
    const TgProfile *profile);

/** Gives the profile of a kind of actor. */
TgStatus tg_sim_profile(TgSim sim, TgActorKindId kind, TgProfile *out, size_t out_size);

/** Gives the health that a kind of actor is spawned with. */
TgStatus tg_sim_full_health(TgSim sim, TgActorKindId kind, uint32_t *out);

/** Adds a hurtbox, given from the feet, that an attack or the game can give to an actor. */
TgStatus tg_sim_add_hurtbox_parts(TgSim sim, TgParts3 parts, TgHurtboxId *out);

/** Puts other parts in the place of a hurtbox's. */
TgStatus tg_sim_replace_hurtbox(TgSim sim, TgHurtboxId hurtbox, TgParts3 parts);

/** Adds an attack. */
TgStatus tg_sim_add_attack(TgSim sim, const TgAttack *attack, const TgBlow *blow, TgAttackId *out);

/** Adds a copy of an attack that has been put together. */
TgStatus tg_sim_add_attack3(TgSim sim, TgAttack3 attack, TgAttackId *out);

/** Puts another attack in the place of one while the game runs. Its cancels stay. */
TgStatus tg_sim_replace_attack(TgSim sim, TgAttackId attack, TgAttack3 by);

/** Changes what the first hitbox of an attack does from now on. */
TgStatus tg_sim_set_attack_blow(TgSim sim, TgAttackId attack, const TgBlow *blow);

/** Lets `into` break off `attack` from its `first_tick` to its `last_tick`, always or only after a hit. */
TgStatus tg_sim_add_cancel(TgSim sim, TgAttackId attack, TgAttackId into, uint32_t first_tick,
    uint32_t last_tick, TgBool needs_hit);

/** Takes all cancels off an attack. */
TgStatus tg_sim_clear_cancels(TgSim sim, TgAttackId attack);

/** Adds a kind of projectile. `kind` may be null. */
TgStatus tg_sim_add_projectile_kind(TgSim sim, const TgProjectileKind *kind, const TgBlow *blow,
    TgProjectileKindId *out);

/** Puts another kind of projectile in the place of one while the game runs. */
TgStatus tg_sim_replace_projectile_kind(TgSim sim, TgProjectileKindId kind, const TgProjectileKind *by,
    const TgBlow *blow);

/** Changes what a kind of projectile does, for those in flight too. */
TgStatus tg_sim_set_projectile_blow(TgSim sim, TgProjectileKindId kind, const TgBlow *blow);

/** Sets for how many of an actor's ticks an attack that can't start yet is tried; 6 by default. */
TgStatus tg_sim_set_attack_buffer(TgSim sim, uint32_t ticks);

/** Sets how the later hits of a combo are weakened. */
TgStatus tg_sim_set_combos(TgSim sim, const TgCombos *combos);

/** Keeps the hurtboxes of so many past ticks, which is the most lag that is made up for. */
TgStatus tg_sim_set_max_lag(TgSim sim, uint32_t ticks);

/** Sets the most work that searches and flow fields get in a tick. Peers must have the same. */
TgStatus tg_sim_set_work_budget(TgSim sim, uint32_t work);

/** Fills in the defaults, and the size. */
TgStatus tg_actor_kind_init(TgActorKind *out, size_t out_size);

/** Fills in the defaults, and the size. */
TgStatus tg_attack_init(TgAttack *out, size_t out_size);

/** Creates a copy. */
TgStatus tg_sim_clone(TgSim sim, TgSim *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_sim_copy_from(TgSim sim, TgSim source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_sim_destroy(TgSim sim);

/* --------------------
 * A simulation's ticks and stops, and the parts that it lends.
 */

/** Runs one tick. */
TgStatus tg_sim_tick(TgSim sim);

/** Runs one tick with a judge. The points of its hits are measured from `origin`. */
TgStatus tg_sim_tick_judged(TgSim sim, TgJudge3 judge, void *user);

/** Gives how many ticks have run. */
TgStatus tg_sim_ticks(TgSim sim, uint64_t *out);

/** Gives how much the last tick had to do. */
TgStatus tg_sim_work(TgSim sim, TgTickWork *out, size_t out_size);

/** Starts a stop at the end of the next tick, with an event that gives its id and names `by`, which may be
 *  zero. */
TgStatus tg_sim_start_stop(TgSim sim, TgActor by, TgScope scope, TgStop stop);

/** Ends a stop at once, and gives whether it was running. `out` may be null. */
TgStatus tg_sim_cancel_stop(TgSim sim, TgStopId stop, TgBool *out);

/** Whoever has spent `longest_ticks` in stops ignores them for `rest_ticks`. A longest of 0 lifts the cap. */
TgStatus tg_sim_set_cap(TgSim sim, uint32_t longest_ticks, uint32_t rest_ticks);

/** Lends its combat, to be read: fighters, hitboxes, frame data and clocks. Its places are measured from
 *  `origin`. */
TgStatus tg_sim_combat(TgSim sim, TgCombat3 *out);

/** Gives the cell near the fight from whose low corner the places of its combat are measured. */
TgStatus tg_sim_origin(TgSim sim, TgCell *out);

/** Lends its pool of projectiles, to be read and drawn, with their own events. */
TgStatus tg_sim_projectile_pool(TgSim sim, TgProjectiles3 *out);

/** Lends its world, to be read. Casts, bodies and planners can use it. */
TgStatus tg_sim_world(TgSim sim, TgWorld *out);

/** Lends its moving solids, to add, send on their way and remove. Its ticks move them. */
TgStatus tg_sim_solids(TgSim sim, TgSolids *out);

/* --------------------
 * Actors, and the orders that they take.
 */

/** Adds an actor. Those of one team, from 0 to 255, don't hit each other. */
TgStatus tg_sim_spawn(TgSim sim, TgActorKindId kind, uint32_t team, TgDVec3 feet, TgActor *out);

/** Removes an actor. */
TgStatus tg_sim_despawn(TgSim sim, TgActor actor);

/** Lists the actors. */
TgStatus tg_sim_actors(TgSim sim, TgActor *out, size_t capacity, size_t *out_count);

/** Gives an actor's part in the fight. */
TgStatus tg_sim_actor_state(TgSim sim, TgActor actor, TgActorState *out, size_t out_size);

/** Lists that of every actor, in the order of `actors`. */
TgStatus tg_sim_actor_states(TgSim sim, TgActorState *out, size_t out_size, size_t capacity,
    size_t *out_count);

/** Gives the state of an actor's body. */
TgStatus tg_sim_actor_body(TgSim sim, TgActor actor, TgBodyState *out, size_t out_size);

/** Lists that of every actor, in the order of `actors`. */
TgStatus tg_sim_actor_bodies(TgSim sim, TgBodyState *out, size_t out_size, size_t capacity,
    size_t *out_count);

/** Creates a copy of an actor's body, as a server does to send it to the client that predicts it. */
TgStatus tg_sim_copy_body(TgSim sim, TgActor actor, TgBody *out);

/** Gives the blocks and moving solids that an actor touches now. */
TgStatus tg_sim_actor_contacts(TgSim sim, TgActor actor, TgContacts *out, size_t out_size);

/** Lists where the feet are along an actor's path. */
TgStatus tg_sim_actor_path(TgSim sim, TgActor actor, TgDVec3 *out, size_t capacity, size_t *out_count);

/** Gives where to draw an actor's feet, smoothly at any scale. `between` is how far the frame is to the
 *  next tick, from 0 to 1. */
TgStatus tg_sim_drawn_feet(TgSim sim, TgActor actor, float between, TgDVec3 *out);

/** Lists that of every actor, in the order of `actors`. */
TgStatus tg_sim_all_drawn_feet(TgSim sim, float between, TgDVec3 *out, size_t capacity, size_t *out_count);

/** Drives an actor by hand, until it is told otherwise. */
TgStatus tg_sim_control(TgSim sim, TgActor actor, TgControls controls);

/** Gives each actor its controls, or none if one is refused. */
TgStatus tg_sim_control_all(TgSim sim, const TgActor *actors, size_t actors_count, const TgControls *controls,
    size_t controls_count);

/** Drives an actor by hand while it is on a link, as onto a lift and off it. It keeps its order. */
TgStatus tg_sim_control_on_link(TgSim sim, TgActor actor, TgControls controls);

/** Sends an actor to a goal, or as near as it gets. */
TgStatus tg_sim_go_to(TgSim sim, TgActor actor, TgGoal goal);

/** Sends an actor to the cheapest of several cells. */
TgStatus tg_sim_go_to_any(TgSim sim, TgActor actor, const TgCell *goals, size_t goals_count);

/** Sends an actor after another. */
TgStatus tg_sim_chase(TgSim sim, TgActor actor, TgActor target);

/** Keeps an actor at least `distance` blocks from another. */
TgStatus tg_sim_flee(TgSim sim, TgActor actor, TgActor threat, uint32_t distance);

/** Turns an actor, and its attacks with it: 0 degrees is -Z, and positive turns left. */
TgStatus tg_sim_face(TgSim sim, TgActor actor, float degrees);

/** Replaces an actor's velocity, as a dash does. */
TgStatus tg_sim_set_velocity(TgSim sim, TgActor actor, TgDVec3 velocity);

/** Replaces an actor's velocity as if it had jumped by itself, as a spring does. */
TgStatus tg_sim_launch(TgSim sim, TgActor actor, TgDVec3 velocity);

/** Makes an actor move as a profile does. Its size, its step and jump, and its paths are still those of
 *  its kind. */
TgStatus tg_sim_set_movement(TgSim sim, TgActor actor, const TgProfile *profile);

/** Puts an actor somewhere else, at rest, with no sweep on the way. */
TgStatus tg_sim_teleport(TgSim sim, TgActor actor, TgDVec3 feet);

/** Makes an actor keep the actors active that are within so many blocks along X and Z, or with -1 no
 *  longer. While any actor has a range, those outside all ranges are dormant. */
TgStatus tg_sim_set_activation_range(TgSim sim, TgActor actor, int32_t blocks);

/* --------------------
 * Attacks, defences and blows in a simulation.
 */

/** Starts an attack as soon as the actor can, if that is within the attack buffer. */
TgStatus tg_sim_attack(TgSim sim, TgActor actor, TgAttackId attack);

/** Ends an actor's attack at once, and forgets one that waits to start. */
TgStatus tg_sim_abort_attack(TgSim sim, TgActor actor);

/** Sets whether an actor holds the button that charges its attack. */
TgStatus tg_sim_set_charging(TgSim sim, TgActor actor, TgBool charging);

/** Sets how far an actor looks up, for the attacks that follow that. */
TgStatus tg_sim_set_pitch(TgSim sim, TgActor actor, float degrees);

/** Puts the two ends of the blade that has this index in an actor's attack. They are given from its feet. */
TgStatus tg_sim_place_blade(TgSim sim, TgActor actor, uint32_t hitbox, TgVec3 start, TgVec3 end);

/** Sets the defence that an actor holds. One of the kind `TG_DEFENSE_NONE` takes it away. */
TgStatus tg_sim_set_defense(TgSim sim, TgActor actor, const TgDefense *defense);

/** Gives an actor another hurtbox, as for a crouch, or with zero that of its kind. */
TgStatus tg_sim_set_hurtbox(TgSim sim, TgActor actor, TgHurtboxId hurtbox);

/** Lets an actor break the throw that it is held in, and gives whether it was held. `out` may be null. */
TgStatus tg_sim_break_throw(TgSim sim, TgActor victim, TgBool *out);

/** Judges an actor's attacks and hitscan shots against the hurtboxes as they were so many ticks ago. */
TgStatus tg_sim_set_lag(TgSim sim, TgActor actor, uint32_t ticks);

/** Deals a blow in the next tick, as a trap does. `by` may be zero. Give each on one victim in one tick
 *  its own `number`. */
TgStatus tg_sim_strike(TgSim sim, TgActor by, TgActor victim, const TgBlow *blow, TgVec3 direction,
    uint64_t number);

/** Sets off an explosion in the next tick. `by` and `number` are as for a strike. */
TgStatus tg_sim_blast(TgSim sim, TgActor by, const TgBlast *blast, const TgBlow *blow, TgDVec3 center,
    uint64_t number);

/** Fires a hitscan shot in the next tick. It hits the first hurtbox of another team on the line, as far as
 *  blocks allow. */
TgStatus tg_sim_hitscan(TgSim sim, TgActor by, const TgBlow *blow, TgDVec3 from, TgDVec3 to, uint64_t number);

/** Sets an actor's health. At 0 it is defeated, which the next tick reports. */
TgStatus tg_sim_set_health(TgSim sim, TgActor actor, uint32_t health);

/** Lets blows and projectiles pass through an actor for so many of its own ticks. One that is invulnerable
 *  for longer already stays so. 0 ends it at once. */
TgStatus tg_sim_set_invulnerable(TgSim sim, TgActor actor, uint32_t ticks);

/* --------------------
 * A simulation's projectiles. To read or draw many, use the pool that it lends.
 */

/** Fires an actor's projectile, and gives its number. `out` may be null. */
TgStatus tg_sim_fire(TgSim sim, TgProjectileKindId kind, TgActor shooter, TgDVec3 position, TgDVec3 velocity,
    uint64_t *out);

/** Fires a projectile that has a team and no shooter, and gives its number. `out` may be null. */
TgStatus tg_sim_fire_for_team(TgSim sim, TgProjectileKindId kind, uint32_t team, TgDVec3 position,
    TgDVec3 velocity, uint64_t *out);

/** Fires several shots, and gives the number of the first. The others count on from it. `out` may be null. */
TgStatus tg_sim_fire_all(TgSim sim, const TgShot3 *shots, size_t shots_count, uint64_t *out);

/** Fires a ring or a fan of copies of a shot, and gives the number of the first. `out` may be null. */
TgStatus tg_sim_fire_volley(TgSim sim, const TgShot3 *shot, const TgVolley *volley, uint64_t *out);

/** As `tg_projectiles3_fire_aimed`. `volley` and `out` may be null. */
TgStatus tg_sim_fire_aimed(TgSim sim, const TgShot3 *shot, TgDVec3 point, TgDVec3 its_velocity, double speed,
    const TgVolley *volley, uint64_t *out);

/** As `tg_projectiles3_change`. `out` may be null. */
TgStatus tg_sim_change_projectile(TgSim sim, const TgProjectile3 *projectile, TgChanges fields, TgBool *out);

/** As `tg_projectiles3_change_all`. `out` may be null. */
TgStatus tg_sim_change_projectiles(TgSim sim, const TgProjectile3 *projectiles, size_t projectiles_count,
    TgChanges fields, uint64_t *out);

/** Removes the projectiles in an area that is given from `at`, and gives how many. A `spared_team` of -1
 *  spares none. `out` may be null. */
TgStatus tg_sim_clear_projectiles(TgSim sim, const TgShape3 *area, TgDVec3 at, int32_t spared_team,
    uint64_t *out);

/** Ends each projectile that is outside the box between two corners, and flying away from it. */
TgStatus tg_sim_set_projectile_bounds(TgSim sim, TgDVec3 corner, TgDVec3 opposite);

/** Takes those bounds away. */
TgStatus tg_sim_clear_projectile_bounds(TgSim sim);

/** Lists the projectiles, oldest first. `between` is as for `tg_sim_drawn_feet`. */
TgStatus tg_sim_projectiles(TgSim sim, float between, TgProjectile *out, size_t out_size, size_t capacity,
    size_t *out_count);

/* --------------------
 * A simulation's blocks, and what it knows of the ground.
 */

/** Gives the block in a cell, or `TG_NOT_LOADED`. */
TgStatus tg_sim_block(TgSim sim, TgCell cell, TgBlock *out);

/** Puts a block in a cell. Snapshots hold such edits. */
TgStatus tg_sim_set_block(TgSim sim, TgCell cell, TgBlock block);

/** Puts a block in every loaded cell between two corners, as one edit, and gives how many changed. `out`
 *  may be null. */
TgStatus tg_sim_fill(TgSim sim, TgCell corner, TgCell opposite, TgBlock block, uint64_t *out);

/** As `tg_world_edit`. `out` may be null. */
TgStatus tg_sim_edit(TgSim sim, TgCell corner, TgCell opposite, TgEditCallback block_of, void *user,
    uint64_t *out);

/** Opens or closes the door in a cell, and gives whether anything changed. `out` may be null. */
TgStatus tg_sim_set_door(TgSim sim, TgCell cell, TgBool open, TgBool *out);

/** Gives the first block along a ray, as `tg_world_cast_ray` does. */
TgStatus tg_sim_cast_ray(TgSim sim, TgDVec3 origin, TgDVec3 direction, double max_distance, TgBlockHit *out,
    size_t out_size);

/** Creates a world with a copy of its blocks and solids as they are now. */
TgStatus tg_sim_copy_world(TgSim sim, TgWorld *out);

/** Adds the kinds of block that a world has beyond its own. */
TgStatus tg_sim_extend_block_kinds(TgSim sim, TgWorld source);

/** Puts a column into its streamed world, where none is loaded. That is an input as any other: peers must
 *  do it in the same tick. */
TgStatus tg_sim_load_column(TgSim sim, TgPoint position, TgColumn column);

/** Takes a column out, and creates a copy with its edits. It gives zero if that was not loaded. Actors in
 *  it stay, and wait. `out` may be null. */
TgStatus tg_sim_unload_column(TgSim sim, TgPoint position, TgColumn *out);

/** `tg_planner_warm` for every kind of actor, so that ticks between the two corners take less time. `out`
 *  may be null. */
TgStatus tg_sim_warm_ground(TgSim sim, TgCell corner, TgCell opposite, uint64_t budget, TgBool *out);

/** Forgets what it knows of the ground between two corners, so that the memory serves for new ground. */
TgStatus tg_sim_forget_ground(TgSim sim, TgCell corner, TgCell opposite);

/** Swaps graphs with a planner, such as one that another thread has warmed on a copy of its world. */
TgStatus tg_sim_adopt_planner(TgSim sim, TgPlanner planner);

/** Lists the cells from which a kind of actor would chase a target, with their costs, for drawing and for
 *  tools. There are none unless an actor of that kind chases it. */
TgStatus tg_sim_flow_cells(TgSim sim, TgActorKindId kind, TgActor target, TgCellCost *out, size_t capacity,
    size_t *out_count);

/* --------------------
 * What a tick reports.
 */

/** Lists what happened in the last tick. */
TgStatus tg_sim_events(TgSim sim, TgEvent *out, size_t out_size, size_t capacity, size_t *out_count);

/* --------------------
 * Hashes, and going back to an earlier tick.
 */

/** Gives a hash of all that a snapshot holds. It is the same on every platform and in every language. */
TgStatus tg_sim_hash(TgSim sim, uint64_t *out);

/** Creates a snapshot. */
TgStatus tg_sim_snapshot(TgSim sim, TgSnapshot *out);

/** Takes a snapshot into the memory of an old one. */
TgStatus tg_sim_save(TgSim sim, TgSnapshot snapshot);

/** Goes back, or forward, to a snapshot of this simulation or of one with the same setup. */
TgStatus tg_sim_restore(TgSim sim, TgSnapshot snapshot);

/** Lists the positions of the columns that have to be loaded before a snapshot can be restored. Only a
 *  snapshot that was made from bytes needs any. One that is listed and is loaded already has other blocks
 *  than it had then. */
TgStatus tg_sim_columns_needed(TgSim sim, TgSnapshot snapshot, TgPoint *out, size_t capacity,
    size_t *out_count);

/** Gives how many ticks had run. */
TgStatus tg_snapshot_ticks(TgSnapshot snapshot, uint64_t *out);

/** Lists its bytes, in a format with a version and a checksum that every later release reads. */
TgStatus tg_snapshot_to_bytes(TgSnapshot snapshot, uint8_t *out, size_t capacity, size_t *out_count);

/** Creates a snapshot from such bytes. */
TgStatus tg_snapshot_from_bytes(const uint8_t *bytes, size_t bytes_count, TgSnapshot *out);

/** Creates a copy. */
TgStatus tg_snapshot_clone(TgSnapshot snapshot, TgSnapshot *out);

/** Overwrites it with a copy of `source`. Its handle stays the same. */
TgStatus tg_snapshot_copy_from(TgSnapshot snapshot, TgSnapshot source);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_snapshot_destroy(TgSnapshot snapshot);

/* --------------------
 * Worlds from files.
 */

/** Creates a world from a file or a save's folder, whose path is in UTF-8. `options` may be null. */
TgStatus tg_world_load(const char *path, const TgLoadOptions *options, TgWorld *out);

/** Creates a world from one dimension of a save, such as "nether". `options` may be null. */
TgStatus tg_world_load_dimension(const char *path, const char *dimension, const TgLoadOptions *options,
    TgWorld *out);

/** Creates a world from the bytes of a file. `name` stands for it in messages. `options` may be null. */
TgStatus tg_world_load_bytes(const char *name, const uint8_t *bytes, size_t bytes_count,
    const TgLoadOptions *options, TgWorld *out);

/** Creates a loader. `options` may be null. */
TgStatus tg_loader_create(const TgLoadOptions *options, TgLoader *out);

/** Chooses a save's dimension, such as "nether". */
TgStatus tg_loader_set_dimension(TgLoader loader, const char *name);

/** Chooses one level of an LDtk project, or one of its worlds. */
TgStatus tg_loader_set_level(TgLoader loader, const char *name);

/** Adds a layer of a tile map to those whose tiles become blocks. With none, those that look like
 *  collision are taken. */
TgStatus tg_loader_add_layer(TgLoader loader, const char *name);

/** Keeps a copy of a file that is in memory, for `load_among` and `load_files`, in place of any with that
 *  path. */
TgStatus tg_loader_add_file(TgLoader loader, const char *path, const uint8_t *bytes, size_t bytes_count);

/** Creates a world from a file or a save's folder. `progress` may be null. */
TgStatus tg_loader_load(TgLoader loader, const char *path, TgLoadProgress progress, void *user, TgWorld *out);

/** Creates a world from the added file at `path`. The others are there for it to refer to: tilesets,
 *  templates and levels. */
TgStatus tg_loader_load_among(TgLoader loader, const char *path, TgWorld *out);

/** Creates a world from the added files, as the folder of a save. `name` stands for that in messages. */
TgStatus tg_loader_load_files(TgLoader loader, const char *name, TgWorld *out);

/** Opens a save's folder, a folder of regions or one region. It reads only their headers. */
TgStatus tg_loader_open_save(TgLoader loader, const char *path, TgSave *out);

/** Creates a streamed world that has the kinds of its blocks, and nothing loaded. */
TgStatus tg_save_create_world(TgSave save, int32_t lowest_y, int32_t highest_y, TgWorld *out);

/** Gives the block that stands for a Minecraft state, such as "oak_slab[type=top]". */
TgStatus tg_save_block(TgSave save, const char *state, TgBlock *out);

/** Lists the positions of the columns that it holds. */
TgStatus tg_save_columns(TgSave save, TgPoint *out, size_t capacity, size_t *out_count);

/** Gives whether it holds the column at a position. */
TgStatus tg_save_contains(TgSave save, TgPoint position, TgBool *out);

/** Creates the column at a position from its file. It gives zero if the save has none there, or an
 *  unfinished one. */
TgStatus tg_save_read(TgSave save, TgPoint position, TgColumn *out);

/** Fills in the defaults, and the size. */
TgStatus tg_load_options_init(TgLoadOptions *out, size_t out_size);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_loader_destroy(TgLoader loader);

/** Destroys it. A zero handle, or one that is lent, is allowed and does nothing. */
TgStatus tg_save_destroy(TgSave save);

/* --------------------
 * What a world's file says besides its blocks.
 */

/** Gives the format of its file. */
TgStatus tg_world_format(TgWorld world, TgFormat *out);

/** Gives what was left out of its file, a line for each warning. The count includes the final zero. */
TgStatus tg_world_warnings(TgWorld world, char *out, size_t capacity, size_t *out_count);

/** Gives a block's name in its file, which is empty if it has none. The count includes the final zero. */
TgStatus tg_world_block_name(TgWorld world, TgBlock block, char *out, size_t capacity, size_t *out_count);

/** Gives a colour to draw a block in, as 0xRRGGBB in sRGB, or -1 if it has none. */
TgStatus tg_world_block_color(TgWorld world, TgBlock block, int32_t *out);

/** Lists the cells that a level marks with a name. */
TgStatus tg_world_markers(TgWorld world, const char *name, TgCell *out, size_t capacity, size_t *out_count);

/** Creates the tile map of a Tiled or LDtk file, for a 2D game with Y down. */
TgStatus tg_world_to_tile_map(TgWorld world, TgTileMap *out);

/** Lists the markers (Tiled's objects, LDtk's entities) that have this name or class, or with "" all of
 *  them. */
TgStatus tg_world_map_markers(TgWorld world, const char *name, TgMapMarker *out, size_t out_size,
    size_t capacity, size_t *out_count);

/** Lists the bounds of each level that was read from a Tiled or LDtk file. */
TgStatus tg_world_map_levels(TgWorld world, TgTileBounds *out, size_t capacity, size_t *out_count);

/** Gives how many names a list of a Tiled or LDtk file has. */
TgStatus tg_world_map_name_count(TgWorld world, TgNames names, uint64_t *out);

/** Gives one of those names. The count includes the final zero. */
TgStatus tg_world_map_name(TgWorld world, TgNames names, uint32_t index, char *out, size_t capacity,
    size_t *out_count);

/* --------------------
 * Worlds to files.
 */

/** Names a block. A Minecraft state, such as "oak_slab[type=top]", is what a schematic then holds for it. */
TgStatus tg_world_set_block_name(TgWorld world, TgBlock block, const char *name);

/** Gives a block a colour, as 0xRRGGBB in sRGB. */
TgStatus tg_world_set_block_color(TgWorld world, TgBlock block, uint32_t color);

/** Marks a cell with a name, which a text level keeps. */
TgStatus tg_world_add_marker(TgWorld world, const char *name, TgCell cell);

/** Saves it as a text level, whole or not at all. */
TgStatus tg_world_save_text(TgWorld world, const char *path);

/** Saves it as a Sponge schematic, whole or not at all. */
TgStatus tg_world_save_schem(TgWorld world, const char *path);

/** Gives it as a text level. The count includes the final zero. */
TgStatus tg_world_to_text(TgWorld world, char *out, size_t capacity, size_t *out_count);

/** Lists the bytes of it as a Sponge schematic. */
TgStatus tg_world_to_schem(TgWorld world, uint8_t *out, size_t capacity, size_t *out_count);

/** Gives what a schematic of it changes for play, a line for each change. The count includes the final
 *  zero. */
TgStatus tg_world_schem_losses(TgWorld world, char *out, size_t capacity, size_t *out_count);

#ifdef __cplusplus
}
#endif

/* These are compiled into your program, so the sizes are those of the header that it was built with. */
static inline TgActorKind tg_default_actor_kind(void) { TgActorKind s; tg_actor_kind_init(&s, sizeof s); return s; }
static inline TgAttack tg_default_attack(void) { TgAttack s; tg_attack_init(&s, sizeof s); return s; }
static inline TgBlast tg_default_blast(void) { TgBlast s; tg_blast_init(&s, sizeof s); return s; }
static inline TgBlockKind tg_default_block_kind(void) { TgBlockKind s; tg_block_kind_init(&s, sizeof s); return s; }
static inline TgBlow tg_default_blow(void) { TgBlow s; tg_blow_init(&s, sizeof s); return s; }
static inline TgCombos tg_default_combos(void) { TgCombos s; tg_combos_init(&s, sizeof s); return s; }
static inline TgDefense tg_default_defense(void) { TgDefense s; tg_defense_init(&s, sizeof s); return s; }
static inline TgHitbox2 tg_default_hitbox2(void) { TgHitbox2 s; tg_hitbox2_init(&s, sizeof s); return s; }
static inline TgHitbox3 tg_default_hitbox3(void) { TgHitbox3 s; tg_hitbox3_init(&s, sizeof s); return s; }
static inline TgLoadOptions tg_default_load_options(void) { TgLoadOptions s; tg_load_options_init(&s, sizeof s); return s; }
static inline TgProfile tg_default_profile(void) { TgProfile s; tg_profile_init(&s, sizeof s); return s; }
static inline TgProjectileKind tg_default_projectile_kind(void) { TgProjectileKind s; tg_projectile_kind_init(&s, sizeof s); return s; }
static inline TgRequest tg_default_request(void) { TgRequest s; tg_request_init(&s, sizeof s); return s; }
static inline TgVolley tg_default_volley(void) { TgVolley s; tg_volley_init(&s, sizeof s); return s; }

static inline TgVec2 tg_vec2(float x, float y) { TgVec2 v = {x, y}; return v; }
static inline TgVec3 tg_vec3(float x, float y, float z) { TgVec3 v = {x, y, z}; return v; }
static inline TgDVec3 tg_dvec3(double x, double y, double z) { TgDVec3 v = {x, y, z}; return v; }
static inline TgCell tg_cell(int32_t x, int32_t y, int32_t z) { TgCell v = {x, y, z}; return v; }
static inline TgPoint tg_point(int32_t x, int32_t y) { TgPoint v = {x, y}; return v; }

#endif /* TEGOTAE_H */
