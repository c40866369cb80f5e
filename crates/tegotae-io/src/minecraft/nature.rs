//! What the letters of a nature in `blocks.txt` do to a kind of block.

use tegotae::voxel::{BlockKind, VoxelError};

/// A door or fence gate that opens by hand.
pub(super) const DOOR: char = 'd';
/// A trapdoor that opens by hand.
pub(super) const TRAPDOOR: char = 't';

const ICE_FRICTION: f64 = 0.1;

// The shares of its walking speed that a body keeps. On soul sand and honey the game multiplies the velocity by 0.4
// in every tick, on top of the ground's 0.546, which leaves (1 − 0.546) / (1 − 0.4 × 0.546) of the top speed.
const COBWEB_SPEED: f64 = 0.25;
const SOUL_SAND_SPEED: f64 = 0.58;
const SLIME_SPEED: f64 = 0.3;
/// The game gives back all of the falling speed, and then takes some by air drag, which a body here does not have.
const SLIME_BOUNCE: f64 = 0.8;

// In blocks a second.
const COBWEB_FALL: f64 = 0.1;
const HONEY_FALL: f64 = 1.0;
const BUBBLES_UP: f64 = 11.0;
const BUBBLES_DOWN: f64 = -4.9;

/// What a step on the flat costs a path.
const STEP_COST: f64 = 10.0;
/// A dripleaf tips under a body. A path goes up to 100 steps out of its way to avoid one.
const DRIPLEAF_COST: u32 = 1000;
/// The most that a block can cost.
const PORTAL_COST: u32 = 10_000;

/// The inside of a cauldron, which ends below its rim.
const CAULDRON_CONTENT: [[f64; 3]; 2] = [[0.125, 0.25, 0.125], [0.875, 0.9375, 0.875]];

/// Gives a shape the nature that `letters` spell.
pub(super) fn apply(shape: BlockKind, letters: &str) -> Result<BlockKind, VoxelError> {
    letters.chars().try_fold(shape, |kind, letter| match letter {
        'l' => Ok(kind.with_liquid(true)),
        'c' => Ok(kind.with_climbable(true)),
        'h' => Ok(kind.with_harmful(true)),
        's' => kind.with_friction(ICE_FRICTION),
        'w' => slowed(kind, COBWEB_SPEED)?.with_sticky(COBWEB_FALL),
        'y' => slowed(kind, SOUL_SAND_SPEED)?.with_sticky(HONEY_FALL),
        'm' => slowed(kind, SOUL_SAND_SPEED),
        'b' => slowed(kind, SLIME_SPEED)?.with_bounce(SLIME_BOUNCE),
        'u' => kind.with_carry([0.0, BUBBLES_UP, 0.0]),
        'v' => kind.with_carry([0.0, BUBBLES_DOWN, 0.0]),
        'o' => kind.with_one_way(true),
        'i' => kind.with_harmful_boxes(&[CAULDRON_CONTENT]),
        'p' => kind.with_path_cost(PORTAL_COST),
        'f' => kind.with_path_cost(DRIPLEAF_COST),
        // What opens takes two kinds, which are paired when they enter a world.
        _ => Ok(kind),
    })
}

/// Slows a body, and charges a path for the time that this loses.
fn slowed(kind: BlockKind, factor: f64) -> Result<BlockKind, VoxelError> {
    kind.with_speed_factor(factor)?.with_path_cost((STEP_COST / factor - STEP_COST).round() as u32)
}
