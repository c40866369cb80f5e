//! Finding the way for many bodies on a tile map, and keeping them apart.

use tegotae::nav::{self, Progress};
use tegotae::tiles::{Advice2, Body2, Crowd2, Navigator2, Profile2, TileMap};

use super::body::TgBody2;
use super::map::TgTileMap;
use super::paths::TgAdvice2;
use crate::nav::navigator::movers_of;
use crate::prelude::*;

handle! {
    /// Finds paths for any number of bodies on a tile map, within a budget of work for each tick. Add a mover for each
    /// body, the player's too. In each tick call `plan` once, and then steer each body.
    TgNavigator2 => Navigating2, copyable
}

handle! {
    /// Keeps the bodies on a tile map from overlapping. It holds no state, so a rollback need not save it.
    TgCrowd2 => Crowd2
}

pub struct Navigating2 {
    navigator: Navigator2,
    map: TgTileMap,
}

impl Clone for Navigating2 {
    fn clone(&self) -> Self {
        Self { navigator: self.navigator.clone(), map: self.map }
    }

    fn clone_from(&mut self, source: &Self) {
        self.navigator.clone_from(&source.navigator);
        self.map = source.map;
    }
}

/// Creates a navigator, which can be used for as long as the map lives.
pub fn tg_navigator2_create(map: TgTileMap) -> Outcome<Navigating2> {
    map.read().map(|_| Navigating2 { navigator: Navigator2::new(), map })
}

/// Adds a mover for a body.
pub fn tg_navigator2_add(navigator: &mut Navigating2, profile: &Profile2, body: &Body2) -> Outcome<MoverId> {
    Ok(navigator.navigator.add(profile, body))
}

/// Removes a mover. Those that chase it or flee from it lose their order in the next `plan`.
pub fn tg_navigator2_remove(navigator: &mut Navigating2, mover: MoverId) -> Outcome {
    removed(navigator.navigator.remove(mover), "TgMover")
}

/// Sends a mover to where it would come to rest with its feet at `goal`, or as near as it gets.
/// Its order ends with `TG_PROGRESS_ARRIVED` or `TG_PROGRESS_NO_PATH`, and a later edit does not renew it.
pub fn tg_navigator2_go_to(navigator: &mut Navigating2, mover: MoverId, goal: [f32; 2]) -> Outcome {
    Ok(navigator.navigator.go_to(mover, &*navigator.map.read()?, goal)?)
}

/// Sends a mover after another, until it is told otherwise.
pub fn tg_navigator2_chase(navigator: &mut Navigating2, mover: MoverId, target: MoverId) -> Outcome {
    Ok(navigator.navigator.chase(mover, target)?)
}

/// Keeps a mover at least `distance` from another, until it is told otherwise.
pub fn tg_navigator2_flee(
    navigator: &mut Navigating2,
    mover: MoverId,
    threat: MoverId,
    distance: f32,
) -> Outcome {
    Ok(navigator.navigator.flee(mover, &*navigator.map.read()?, threat, distance)?)
}

/// Ends a mover's order. If that has ended already, its progress stays as it is.
pub fn tg_navigator2_stop(navigator: &mut Navigating2, mover: MoverId) -> Outcome {
    Ok(navigator.navigator.stop(mover)?)
}

/// Sets the most work in one `plan`; 6,000 by default. Peers must have the same.
pub fn tg_navigator2_set_work_budget(navigator: &mut Navigating2, work: u32) -> Outcome {
    navigator.navigator.set_work_budget(work);
    Ok(())
}

/// Does this tick's share of the searches. It takes each mover with its body, targets included.
pub fn tg_navigator2_plan(
    navigator: &mut Navigating2,
    movers: &[TgMover],
    bodies: &[TgBody2],
) -> Outcome<Ignorable<nav::Planning>> {
    let Navigating2 { navigator, map } = navigator;
    let movers = movers_of(movers, bodies, |mover| navigator.progress(mover).is_some())?;
    let bodies = read_all(bodies, "bodies")?;
    navigator.plan(&*map.read()?, movers.into_iter().zip(bodies.iter().map(|body| &**body)));
    Ok(navigator.planning())
}

/// Gives what a mover's body should do for the next `seconds`. One with no order gets hands off.
pub fn tg_navigator2_steer(
    navigator: &mut Navigating2,
    mover: MoverId,
    body: &Body2,
    seconds: Duration,
) -> Outcome<Advice2> {
    tg_navigator2_progress(navigator, mover)?;
    Ok(navigator.navigator.steer(mover, &*navigator.map.read()?, body, seconds))
}

/// `steer` for each mover with its body. `out` gets the advice for each.
pub fn tg_navigator2_steer_all(
    navigator: &mut Navigating2,
    movers: &[TgMover],
    bodies: &[TgBody2],
    seconds: Duration,
    out: Room<TgAdvice2>,
) -> Outcome {
    let (map, navigator) = (navigator.map.read()?, &mut navigator.navigator);
    let movers = movers_of(movers, bodies, |mover| navigator.progress(mover).is_some())?;
    out.check(movers.len())?;
    for (index, (mover, body)) in movers.into_iter().zip(read_all(bodies, "bodies")?).enumerate() {
        out.put(index, navigator.steer(mover, &map, &body, seconds));
    }
    Ok(())
}

/// Gives how a mover is getting on with its last order.
pub fn tg_navigator2_progress(navigator: &Navigating2, mover: MoverId) -> Outcome<Progress> {
    navigator.navigator.progress(mover).ok_or_else(|| stale("TgMover"))
}

/// Lists where the feet are along a mover's path. Four or more chasers of one target share a field, and have none.
pub fn tg_navigator2_path(navigator: &Navigating2, mover: MoverId, out: List<TgVec2>) -> Outcome {
    out.put(navigator.navigator.path(mover, &*navigator.map.read()?).ok_or_else(|| stale("TgMover"))?)
}

/// Adds a move from one tile to another that the game carries out. A tile of level ground costs 10.
pub fn tg_navigator2_add_link(
    navigator: &mut Navigating2,
    start: [i32; 2],
    end: [i32; 2],
    cost: u32,
) -> Outcome<Ignorable<LinkId>> {
    Ok(navigator.navigator.add_link(&*navigator.map.read()?, start, end, cost)?)
}

/// Removes a link.
pub fn tg_navigator2_remove_link(navigator: &mut Navigating2, link: LinkId) -> Outcome {
    removed(navigator.navigator.remove_link(link), "TgLinkId")
}

/// Creates a crowd.
pub fn tg_crowd2_create() -> Outcome<Crowd2> {
    Ok(Crowd2::new())
}

/// Keeps bodies apart for some game time. Call it once a tick, after they have moved.
pub fn tg_crowd2_keep_apart(
    crowd: &mut Crowd2,
    map: &TileMap,
    bodies: &[TgBody2],
    seconds: Duration,
) -> Outcome {
    crowd.keep_apart(map, &mut write_all(bodies, "bodies")?, seconds);
    Ok(())
}
