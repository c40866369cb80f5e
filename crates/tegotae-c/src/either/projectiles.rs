//! Pools of projectiles in ND: firing, changing and drawing them.

use tegotae::projectile::{DrawList, Volley};

use super::prelude::*;
use super::shots::{ProjectileN, ShotN, TgProjectileN, TgShotN, change_of, changes_of};
use crate::combat::projectile_kinds::{TgChanges, TgProjectileKind};

handle! {
    /// Projectiles in flight, and their kinds. A call that is refused changes nothing.
    TgProjectilesN => ProjectilesN, part pool_of, copyable
}

handle! {
    /// Where to draw the projectiles of a pool. Keep one from frame to frame. Its positions, motions, radii and
    /// kinds are parallel arrays, oldest first, and each can be copied to a GPU as it is.
    TgDrawListN => DrawList<N>
}

/// A laser, whose middle line has so many points.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgLaserN {
    pub number: u64,
    /// The index of its first point among all `laser_points`.
    pub first_point: u32,
    pub points: u32,
}

/// Creates an empty pool, of 20 to 1,000 ticks a second.
pub fn tg_projectilesN_create(ticks_per_second: u32) -> Outcome<ProjectilesN> {
    Ok(ProjectilesN::new().with_tick_rate(ticks_per_second)?)
}

/// Adds a kind of projectile.
pub fn tg_projectilesN_add_kind(
    pool: &mut ProjectilesN,
    kind: &TgProjectileKind,
    blow: &Blow,
) -> Outcome<ProjectileKindId> {
    Ok(pool.add_kind(kind.with(*blow)?))
}

/// Puts another kind in the place of one while the game runs.
pub fn tg_projectilesN_replace_kind(
    pool: &mut ProjectilesN,
    kind: ProjectileKindId,
    by: &TgProjectileKind,
    blow: &Blow,
) -> Outcome {
    Ok(pool.replace_kind(kind, by.with(*blow)?)?)
}

/// Gives what a kind does, for a game that deals the blows itself.
pub fn tg_projectilesN_blow(pool: &ProjectilesN, kind: ProjectileKindId) -> Outcome<Blow> {
    pool.kind(kind).map(|kind| kind.blow()).ok_or_else(|| stale("TgProjectileKindId"))
}

/// Ends each projectile that is outside the box between two corners, and flying away from it.
pub fn tg_projectilesN_set_bounds(
    pool: &mut ProjectilesN,
    corner: [Coordinate; N],
    opposite: [Coordinate; N],
) -> Outcome {
    Ok(pool.set_bounds(Some([corner, opposite]))?)
}

/// Takes the bounds away.
pub fn tg_projectilesN_clear_bounds(pool: &mut ProjectilesN) -> Outcome {
    Ok(pool.set_bounds(None)?)
}

/// Fires a shot, and gives its number. It first moves in the next tick.
pub fn tg_projectilesN_fire(pool: &mut ProjectilesN, shot: &ShotN) -> Outcome<Ignorable<u64>> {
    Ok(pool.fire(*shot)?)
}

/// Fires several shots, and gives the number of the first. The others count on from it.
pub fn tg_projectilesN_fire_all(pool: &mut ProjectilesN, shots: &[TgShotN]) -> Outcome<Ignorable<u64>> {
    Ok(pool.fire_all(&convert(shots, "shots")?)?.start)
}

/// Fires a ring or a fan of copies of a shot, and gives the number of the first.
pub fn tg_projectilesN_fire_volley(
    pool: &mut ProjectilesN,
    shot: &ShotN,
    volley: &Volley,
) -> Outcome<Ignorable<u64>> {
    Ok(pool.fire_volley(*shot, *volley)?.start)
}

/// Fires a volley at `speed`, so that its middle meets a `point` that goes on at `its_velocity`. The shot's own velocity
/// does not count.
pub fn tg_projectilesN_fire_aimed(
    pool: &mut ProjectilesN,
    shot: &ShotN,
    point: [Coordinate; N],
    its_velocity: [Coordinate; N],
    speed: Coordinate,
    volley: OrDefault<Volley>,
) -> Outcome<Ignorable<u64>> {
    Ok(pool.fire_volley(shot.aimed_at(point, its_velocity, speed), *volley)?.start)
}

/// Gives how many are in flight.
pub fn tg_projectilesN_count(pool: &ProjectilesN) -> Outcome<usize> {
    Ok(pool.len())
}

/// Gives the one with a number. If it has ended, all is zero.
pub fn tg_projectilesN_get(pool: &ProjectilesN, number: u64) -> Outcome<TgProjectileN> {
    Ok(pool.get(number).map(<ProjectileN as ToC<TgProjectileN>>::to_c).unwrap_or_default())
}

/// Lists all that are in flight, oldest first.
pub fn tg_projectilesN_list(pool: &ProjectilesN, out: List<TgProjectileN>) -> Outcome {
    out.put(pool.iter())
}

/// Lists those whose centres are in an area that is given from `at`, oldest first.
pub fn tg_projectilesN_within(
    pool: &ProjectilesN,
    area: &AnyShapeN,
    at: [Coordinate; N],
    out: List<TgProjectileN>,
) -> Outcome {
    out.put(pool.within(area, at))
}

/// Writes some `fields` of a projectile back to the one with its number, and gives whether that is still in flight.
pub fn tg_projectilesN_change(
    pool: &mut ProjectilesN,
    projectile: &TgProjectileN,
    fields: TgChanges,
) -> Outcome<Ignorable<bool>> {
    Ok(pool.change(projectile.number, change_of(projectile, fields)?)?)
}

/// `change` for any of the projectiles, listed oldest first. Gives how many of them are still in flight.
pub fn tg_projectilesN_change_all(
    pool: &mut ProjectilesN,
    projectiles: &[TgProjectileN],
    fields: TgChanges,
) -> Outcome<Ignorable<usize>> {
    Ok(pool.change_all(changes_of(projectiles, fields)?)?)
}

/// Removes the one with a number, and gives whether it was in flight.
pub fn tg_projectilesN_remove(pool: &mut ProjectilesN, number: u64) -> Outcome<Ignorable<bool>> {
    Ok(pool.remove(number))
}

/// Removes those in an area that is given from `at`, and gives how many. A `spared_team` of -1 spares none.
pub fn tg_projectilesN_clear(
    pool: &mut ProjectilesN,
    area: &AnyShapeN,
    at: [Coordinate; N],
    spared_team: Option<u8>,
) -> Outcome<Ignorable<usize>> {
    Ok(pool.clear(area, at, spared_team)?)
}

/// Works out where to draw them all, measured `from` a place such as the camera. `lead` is what `tg_clocks_lead`
/// gives for their clock: 0 is where they are, and -1 where they were a tick ago.
pub fn tg_projectilesN_draw(
    pool: &ProjectilesN,
    lead: f32,
    from: [Coordinate; N],
    drawn: &mut DrawList<N>,
) -> Outcome {
    pool.draw(lead, from, drawn);
    Ok(())
}

/// Gives a hash of all that can change a later tick. It is the same on every platform and in every language.
pub fn tg_projectilesN_hash(pool: &ProjectilesN) -> Outcome<u64> {
    Ok(pool.hash())
}

/// Lists all that is in flight as bytes that every later release reads. They don't hold the kinds.
pub fn tg_projectilesN_to_bytes(pool: &ProjectilesN, out: List<u8>) -> Outcome {
    out.copy(&pool.to_bytes())
}

/// Takes up the state in such bytes, with the same numbers.
pub fn tg_projectilesN_restore_bytes(pool: &mut ProjectilesN, bytes: &[u8]) -> Outcome {
    Ok(pool.restore_bytes(bytes)?)
}

/// Creates one with nothing to draw.
pub fn tg_draw_listN_create() -> Outcome<DrawList<N>> {
    Ok(DrawList::new())
}

/// Lists where each projectile is that is no laser.
pub fn tg_draw_listN_positions(drawn: &DrawList<N>, out: List<TgVecN>) -> Outcome {
    out.copy(drawn.positions())
}

/// Lists how far each flies in a tick, for turning and stretching its sprite.
pub fn tg_draw_listN_motions(drawn: &DrawList<N>, out: List<TgVecN>) -> Outcome {
    out.copy(drawn.motions())
}

/// Lists the radius of each.
pub fn tg_draw_listN_radii(drawn: &DrawList<N>, out: List<f32>) -> Outcome {
    out.copy(drawn.radii())
}

/// Lists the kind of each.
pub fn tg_draw_listN_kinds(drawn: &DrawList<N>, out: List<TgProjectileKindId>) -> Outcome {
    out.put(drawn.kinds().iter().map(|index| TgProjectileKindId { id: index + 1 }))
}

/// Lists the lasers.
pub fn tg_draw_listN_lasers(drawn: &DrawList<N>, out: List<TgLaserN>) -> Outcome {
    out.put(drawn.lasers().scan(0, |next: &mut u32, (number, line)| {
        let laser = TgLaserN { number, first_point: *next, points: line.len() as u32 };
        *next += laser.points;
        Some(laser)
    }))
}

/// Lists the points of the lasers' middle lines, one laser after another.
pub fn tg_draw_listN_laser_points(drawn: &DrawList<N>, out: List<TgVecN>) -> Outcome {
    out.put(drawn.lasers().flat_map(|(_, line)| line).copied())
}
