//! The ticks of a pool of projectiles in ND, and the walls that they fly among.

use std::ffi::c_void;

use tegotae::projectile::{Target, Walls};

use super::combat_ticks::{JudgeN, judged};
use super::hit_set::TgHitSetN;
use super::pairs::TgImpactN;
use super::prelude::*;
use super::shots::{TgProjectileEventN, flatten};

/// What projectiles fly among. Set at most one of the two. All zeros is open air.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgWallsN {
    /// Its moving platforms or solids count too.
    pub terrain: TgTerrain,
    /// Those of its shapes count that are on a layer in `mask`.
    pub shapes: TgHitSetN,
    pub mask: u32,
    pub unused: Padding,
}

/// Something that projectiles can hit in one tick.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgTargetN {
    /// A number of your own that names it alone, and stays the same from tick to tick.
    pub id: u64,
    /// Where it is now, after its move.
    pub shape: TgShapeN,
    /// How far it has moved in this tick.
    pub motion: TgVecN,
    /// The projectiles of this team pass through it.
    pub team: u32,
    /// A projectile that comes this near grazes it.
    pub graze: f32,
    pub unused: PaddingIn3D,
}

impl FromC<TgTargetN> for Target<AnyShapeN, N> {
    #[inline]
    fn from_c(given: TgTargetN, name: &str) -> Outcome<Self> {
        let target =
            Target::new(given.id, given.team.checked("team")?, given.shape.checked::<AnyShapeN>(name)?);
        Ok(target.with_motion(given.motion.into()).with_graze(given.graze))
    }
}

/// Says whether a ball meets a wall that only you know, such as one of your physics engine, as it moves by `motion`. If so,
/// it sets the `time` and the `normal` of `impact`, and returns 1. It runs on the calling thread for each projectile in
/// each tick, must return normally, and must answer alike on every machine that is to agree.
pub type TgWallCastN = Option<WallCastN>;
pub type WallCastN = unsafe extern "C" fn(
    user: *mut c_void,
    ball: *const TgBall,
    motion: *const TgVecN,
    impact: *mut TgImpactN,
) -> TgBool;

fn among(walls: &TgWallsN, work: impl FnOnce(Walls<N>) -> Outcome) -> Outcome {
    match (walls.terrain.read_optional()?.as_deref(), walls.shapes.read_optional()?.as_deref()) {
        (None, None) => work(Walls::NONE),
        (Some(terrain), None) => among_terrain(terrain, work),
        (None, Some(shapes)) => work(Walls::shapes(&shapes.set, walls.mask)),
        (Some(_), Some(_)) => Err(bad_value("the walls have both `terrain` and `shapes`")),
    }
}

#[allow(unsafe_code)]
fn among_own(cast: Callback<WallCastN>, work: impl FnOnce(Walls<N>) -> Outcome) -> Outcome {
    work(Walls::custom(&|center: [f32; N], motion: [f32; N], radius| {
        let (ball, mut impact) = (TgBall { center: center.to_c(), radius }, TgImpactN::default());
        // SAFETY: the caller vouches for the function during the call that it was given to.
        let meets = unsafe { (cast.function)(cast.user(), &ball, &motion.to_c(), &mut impact) };
        (meets == 1).then(|| (impact.time, impact.normal.into()))
    }))
}

fn tick(pool: &mut ProjectilesN, ticks: u32, targets: &[TgTargetN], walls: Walls<N>) -> Outcome {
    pool.tick(ticks, &convert(targets, "targets")?, walls);
    Ok(())
}

fn tick_in(
    pool: &mut ProjectilesN,
    combat: &mut CombatN,
    walls: Walls<N>,
    judge: Option<Callback<JudgeN>>,
) -> Outcome {
    let Some(judge) = judge else {
        pool.tick_in(combat, walls);
        return Ok(());
    };
    judged(judge, |judge| pool.tick_in_judged(combat, walls, judge))
}

/// Flies all projectiles for so many ticks of their clock: 1 as a rule, and 0 in a hit stop. Call it once in each tick of
/// the world, after the targets have moved.
pub fn tg_projectilesN_tick(
    pool: &mut ProjectilesN,
    ticks: u32,
    targets: &[TgTargetN],
    walls: OrDefault<TgWallsN>,
) -> Outcome {
    among(walls, |walls| tick(pool, ticks, targets, walls))
}

/// `tick` among walls that only you know.
pub fn tg_projectilesN_tick_casting(
    pool: &mut ProjectilesN,
    ticks: u32,
    targets: &[TgTargetN],
    cast: Callback<WallCastN>,
) -> Outcome {
    among_own(cast, |walls| tick(pool, ticks, targets, walls))
}

/// `tick` on the world's clock of a fight, with its actors as the targets. Call it after you have placed them and before
/// `resolve`, which lands the blows. Give it the same judge.
pub fn tg_projectilesN_tick_in(
    pool: &mut ProjectilesN,
    combat: &mut CombatN,
    walls: OrDefault<TgWallsN>,
    judge: Option<Callback<JudgeN>>,
) -> Outcome {
    among(walls, |walls| tick_in(pool, combat, walls, judge))
}

/// `tick_in` among walls that only you know.
pub fn tg_projectilesN_tick_in_casting(
    pool: &mut ProjectilesN,
    combat: &mut CombatN,
    cast: Callback<WallCastN>,
    judge: Option<Callback<JudgeN>>,
) -> Outcome {
    among_own(cast, |walls| tick_in(pool, combat, walls, judge))
}

/// Lists what happened in the last tick.
pub fn tg_projectilesN_events(pool: &ProjectilesN, out: List<TgProjectileEventN>) -> Outcome {
    out.put(pool.events().iter().filter_map(flatten))
}
