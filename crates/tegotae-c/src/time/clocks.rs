//! A clock for the world and one for each actor, at a fixed tick.

use std::any::Any;

use tegotae::combat::{Combat2, Combat3};
use tegotae::time::{Cap, Clocks, Pace};

use crate::prelude::*;

handle! {
    /// The clocks of a game with a fixed tick: one for the world and one for each actor. A stop changes how many ticks a
    /// clock gets, never their length, so slow motion doesn't change a jump.
    TgClocks => Clocks, part clocks_of, copyable
}

fn clocks_of(owner: &dyn Any) -> Option<&Clocks> {
    let in_3d = owner.downcast_ref::<Combat3>().or(crate::three::combat_of(owner));
    in_3d.map(Combat3::clocks).or(owner.downcast_ref().map(Combat2::clocks))
}

/// What one clock got of the last tick of the world.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPace {
    /// Whose it is; zero for the world's.
    pub actor: TgActor,
    /// How many of its own ticks to run: 1 as a rule, 0 in a freeze, and 2 at double speed.
    pub ticks: u32,
    /// How fast it runs, for animation and sound.
    pub scale: f32,
    /// How far it is toward its next tick, from 0 up to 1.
    pub fraction: f32,
    pub in_hit_stop: TgBool,
}
grows!(TgPace);

fn flatten(actor: Option<ActorId>, pace: &Pace) -> TgPace {
    let (scale, in_hit_stop) = (pace.scale().to_f32(), pace.in_hit_stop().into());
    TgPace { actor: actor.to_c(), ticks: pace.ticks(), scale, fraction: pace.fraction(), in_hit_stop }
}

pub(crate) fn pace_of(clocks: &Clocks, actor: Option<ActorId>) -> Outcome<&Pace> {
    actor.map_or(Some(clocks.world()), |actor| clocks.of(actor)).ok_or_else(|| stale("TgActor"))
}

/// Refuses a stop that names an actor who is gone.
pub(crate) fn check_actors(clocks: &Clocks, by: Option<ActorId>, scope: Scope) -> Outcome {
    [by, scope.as_actor(), scope.excepted()]
        .into_iter()
        .try_for_each(|actor| pace_of(clocks, actor).map(drop))
}

/// Creates clocks with no actors and no stops.
pub fn tg_clocks_create() -> Outcome<Clocks> {
    Ok(Clocks::new())
}

/// Adds an actor. `teams` has a bit for each of the teams 0 to 31 that it is in, for the scopes of stops.
pub fn tg_clocks_add(clocks: &mut Clocks, teams: u32) -> Outcome<ActorId> {
    Ok(clocks.add(teams))
}

/// Removes an actor.
pub fn tg_clocks_remove(clocks: &mut Clocks, actor: ActorId) -> Outcome {
    removed(clocks.remove(actor), "TgActor")
}

/// Begins a tick of the world: works out each clock's pace, and runs the stops down.
pub fn tg_clocks_advance(clocks: &mut Clocks) -> Outcome {
    clocks.advance();
    Ok(())
}

/// Gives an actor's pace, or with zero the world's.
pub fn tg_clocks_pace(clocks: &Clocks, actor: Option<ActorId>) -> Outcome<TgPace> {
    pace_of(clocks, actor).map(|pace| flatten(actor, pace))
}

/// Lists the paces of all actors.
pub fn tg_clocks_paces(clocks: &Clocks, out: List<TgPace>) -> Outcome {
    out.put(clocks.actors().map(|(actor, pace)| flatten(Some(actor), pace)))
}

/// Gives where to draw an actor, or with zero the world: at its position plus this times its last tick's motion. `between`
/// is how far the frame is to the next tick, from 0 to 1.
pub fn tg_clocks_lead(clocks: &Clocks, actor: Option<ActorId>, between: f32) -> Outcome<f32> {
    pace_of(clocks, actor).map(|pace| pace.lead(between))
}

/// Starts a stop, which slows the ticks from the next `advance` on.
pub fn tg_clocks_start_stop(
    clocks: &mut Clocks,
    scope: Scope,
    stop: HitStop,
) -> Outcome<Ignorable<HitStopId>> {
    check_actors(clocks, None, scope).map(|()| clocks.start(scope, stop))
}

/// Ends a stop at once, and gives whether it was running.
pub fn tg_clocks_cancel_stop(clocks: &mut Clocks, stop: HitStopId) -> Outcome<Ignorable<bool>> {
    Ok(clocks.cancel(stop))
}

/// Gives how many ticks of a stop are to come, or 0 once it is over.
pub fn tg_clocks_remaining(clocks: &Clocks, stop: HitStopId) -> Outcome<u32> {
    Ok(clocks.remaining(stop).unwrap_or(0))
}

/// Whoever has spent `longest_ticks` in stops ignores them for `rest_ticks`. A longest of 0 lifts the cap.
pub fn tg_clocks_set_cap(clocks: &mut Clocks, longest_ticks: u32, rest_ticks: u32) -> Outcome {
    clocks.set_cap(unless_zero(longest_ticks).map(|longest| Cap::new(longest, rest_ticks)));
    Ok(())
}

/// Lists the actors, the stops and the cap as bytes that every later release reads.
pub fn tg_clocks_to_bytes(clocks: &Clocks, out: List<u8>) -> Outcome {
    out.copy(&clocks.to_bytes())
}

/// Creates clocks from such bytes, with the same ids.
pub fn tg_clocks_from_bytes(bytes: &[u8]) -> Outcome<Clocks> {
    Ok(Clocks::from_bytes(bytes)?)
}
