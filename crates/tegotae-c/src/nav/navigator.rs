//! Finding the way for many bodies within a budget.

use tegotae::nav::{self, Advice, Goal, Navigator, Planner, Progress, Tactics};

use super::following::TgAdvice;
use super::planner::Planning;
use crate::prelude::*;
use crate::world::TgWorld;
use crate::world::body::TgBody;

handle! {
    /// Finds the way for any number of bodies, and never does more than a set amount of work in a tick. Add a mover for each
    /// body, the player's too. In each tick call `plan` once, and then steer each body.
    TgNavigator => Navigating, copyable
}

pub struct Navigating {
    pub(super) navigator: Navigator,
    world: TgWorld,
}

impl Clone for Navigating {
    fn clone(&self) -> Self {
        Self { navigator: self.navigator.clone(), world: self.world }
    }

    fn clone_from(&mut self, source: &Self) {
        self.navigator.clone_from(&source.navigator);
        self.world = source.world;
    }
}

/// What one `plan` did, in units of work.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPlanning {
    pub edit_work: u32,
    pub search_work: u32,
    pub field_work: u32,
    /// How many searches and fields it finished.
    pub finished: u32,
    /// How many still wait. If this is seldom 0, the budget is too small for the game.
    pub waiting: u32,
}
grows!(TgPlanning);

impl ToC<TgPlanning> for nav::Planning {
    fn to_c(self) -> TgPlanning {
        let nav::Planning { edit_work, search_work, field_work, finished, waiting, .. } = self;
        TgPlanning { edit_work, search_work, field_work, finished, waiting }
    }
}

pub(crate) fn tactics(stop_distance: f64, retreat_distance: f64, surround: bool) -> Outcome<Tactics> {
    Ok(Tactics::default()
        .with_stop_distance(stop_distance)?
        .with_retreat_distance(retreat_distance)?
        .with_surround(surround))
}

/// Hands the planner of a `TgPlanner` to `adopt`, and keeps the one that it gives back.
pub(crate) fn swap(planner: &mut Planning, adopt: impl FnOnce(Planner) -> Planner) -> Outcome {
    let empty = Planner::new(*planner.planner.profile());
    planner.planner = adopt(std::mem::replace(&mut planner.planner, empty));
    Ok(())
}

/// Checks that the movers are there, and runs in step with their bodies.
pub(crate) fn movers_of<B>(
    movers: &[TgMover],
    bodies: &[B],
    is_there: impl Fn(MoverId) -> bool,
) -> Outcome<Vec<MoverId>> {
    in_step(movers, bodies, "`movers` and `bodies`")?;
    let movers = convert(movers, "movers")?;
    match movers.iter().position(|&mover| !is_there(mover)) {
        Some(index) => item("movers", index, Err(stale("TgMover"))),
        None => Ok(movers),
    }
}

/// Creates a navigator, which can be used for as long as the world lives.
pub fn tg_navigator_create(world: TgWorld) -> Outcome<Navigating> {
    world.read().map(|_| Navigating { navigator: Navigator::new(), world })
}

/// Adds a mover for a body. All movers of one profile share a graph.
pub fn tg_navigator_add(
    navigator: &mut Navigating,
    profile: OrDefault<Profile>,
    body: &Body,
) -> Outcome<MoverId> {
    Ok(navigator.navigator.add(*profile, body))
}

/// Removes a mover. Those that chase it or flee from it lose their order in the next `plan`.
pub fn tg_navigator_remove(navigator: &mut Navigating, mover: MoverId) -> Outcome {
    removed(navigator.navigator.remove(mover), "TgMover")
}

/// Sends a mover to a goal, or as near as it gets. It may be told a goal at any rate.
/// Its order ends with `TG_PROGRESS_ARRIVED` or `TG_PROGRESS_NO_PATH`, and a later edit does not renew it.
pub fn tg_navigator_go_to(navigator: &mut Navigating, mover: MoverId, goal: Goal) -> Outcome {
    Ok(navigator.navigator.go_to(mover, goal)?)
}

/// Sends a mover to the cheapest of several cells.
pub fn tg_navigator_go_to_any(navigator: &mut Navigating, mover: MoverId, goals: &[[i32; 3]]) -> Outcome {
    tg_navigator_go_to(navigator, mover, Goal::Any(goals.into()))
}

/// Sends a mover after another, until it is told otherwise.
pub fn tg_navigator_chase(navigator: &mut Navigating, mover: MoverId, target: MoverId) -> Outcome {
    Ok(navigator.navigator.chase(mover, target)?)
}

/// Keeps a mover at least `distance` blocks from another, until it is told otherwise.
pub fn tg_navigator_flee(
    navigator: &mut Navigating,
    mover: MoverId,
    threat: MoverId,
    distance: u32,
) -> Outcome {
    Ok(navigator.navigator.flee(mover, threat, distance)?)
}

/// Ends a mover's order. If that has ended already, its progress stays as it is.
pub fn tg_navigator_stop(navigator: &mut Navigating, mover: MoverId) -> Outcome {
    Ok(navigator.navigator.stop(mover)?)
}

/// Sets how a mover behaves near the one that it chases. The three are as in a `TgActorKind`.
pub fn tg_navigator_set_tactics(
    navigator: &mut Navigating,
    mover: MoverId,
    stop_distance: f64,
    retreat_distance: f64,
    surround: bool,
) -> Outcome {
    Ok(navigator.navigator.set_tactics(mover, tactics(stop_distance, retreat_distance, surround)?)?)
}

/// Sets the greatest path cost from which a mover finds the one that it chases; 600 by default.
pub fn tg_navigator_set_chase_range(navigator: &mut Navigating, mover: MoverId, chase_range: u32) -> Outcome {
    Ok(navigator.navigator.set_chase_range(mover, chase_range)?)
}

/// Sets the most work in one `plan`; 6,000 by default. Peers must have the same.
pub fn tg_navigator_set_work_budget(navigator: &mut Navigating, work: u32) -> Outcome {
    navigator.navigator.set_work_budget(work);
    Ok(())
}

/// Does this tick's share of the searches. It takes each mover with its body, targets included. One that is left out is
/// where it was last said to be.
pub fn tg_navigator_plan(
    navigator: &mut Navigating,
    movers: &[TgMover],
    bodies: &[TgBody],
) -> Outcome<Ignorable<nav::Planning>> {
    let Navigating { navigator, world } = navigator;
    let movers = movers_of(movers, bodies, |mover| navigator.progress(mover).is_some())?;
    let bodies = read_all(bodies, "bodies")?;
    navigator.plan(&world.read()?.blocks(), movers.into_iter().zip(bodies.iter().map(|body| &**body)));
    Ok(navigator.planning())
}

/// Gives what a mover's body should do for the next `seconds`. One with no order gets hands off.
pub fn tg_navigator_steer(
    navigator: &mut Navigating,
    mover: MoverId,
    body: &Body,
    seconds: Duration,
) -> Outcome<Advice> {
    tg_navigator_progress(navigator, mover)?;
    Ok(navigator.navigator.steer(mover, &navigator.world.read()?.blocks(), body, seconds))
}

/// `steer` for each mover with its body. `out` gets the advice for each.
pub fn tg_navigator_steer_all(
    navigator: &mut Navigating,
    movers: &[TgMover],
    bodies: &[TgBody],
    seconds: Duration,
    out: Room<TgAdvice>,
) -> Outcome {
    let (world, navigator) = (navigator.world.read()?, &mut navigator.navigator);
    let movers = movers_of(movers, bodies, |mover| navigator.progress(mover).is_some())?;
    out.check(movers.len())?;
    for (index, (mover, body)) in movers.into_iter().zip(read_all(bodies, "bodies")?).enumerate() {
        out.put(index, navigator.steer(mover, &world.blocks(), &body, seconds));
    }
    Ok(())
}

/// Gives how a mover is getting on with its last order.
pub fn tg_navigator_progress(navigator: &Navigating, mover: MoverId) -> Outcome<Progress> {
    navigator.navigator.progress(mover).ok_or_else(|| stale("TgMover"))
}

/// Lists where the feet are along a mover's path. One that goes down a field has none.
pub fn tg_navigator_path(navigator: &Navigating, mover: MoverId, out: List<TgDVec3>) -> Outcome {
    out.put(navigator.navigator.path(mover).ok_or_else(|| stale("TgMover"))?.points())
}

/// Says that cells of your own storage were edited, loaded or unloaded. Other worlds need no such call.
pub fn tg_navigator_changed(navigator: &mut Navigating, corner: [i32; 3], opposite: [i32; 3]) -> Outcome {
    navigator.navigator.changed(corner, opposite);
    Ok(())
}

/// `tg_planner_warm` for every profile that it has.
pub fn tg_navigator_warm(
    navigator: &mut Navigating,
    corner: [i32; 3],
    opposite: [i32; 3],
    budget: u64,
) -> Outcome<Ignorable<bool>> {
    Ok(navigator.navigator.warm(&navigator.world.read()?.blocks(), corner, opposite, budget)?)
}

/// Forgets the graphs between two corners, so that their memory serves for new ground.
pub fn tg_navigator_forget(navigator: &mut Navigating, corner: [i32; 3], opposite: [i32; 3]) -> Outcome {
    navigator.navigator.forget(corner, opposite);
    Ok(())
}

/// Swaps graphs with a planner, such as one that another thread has warmed on a copy of the world.
pub fn tg_navigator_adopt_planner(navigator: &mut Navigating, planner: &mut Planning) -> Outcome {
    swap(planner, |warmed| navigator.navigator.adopt_planner(warmed))
}
