//! The ticks of a fight in ND, its judge, and the blows that a game deals itself.

use std::ffi::c_void;

use tegotae::combat::{self, Hit};

use super::combat_setup::TgCombatN;
use super::prelude::*;
use crate::combat::blow::TgBlow;
use crate::combat::events::{TgCause, cause_of};
use crate::combat::rules::{TgBlast, TgOutcome, outcome_from, outcome_of};
use crate::time::clocks::{TgClocks, check_actors};
use crate::world::Terrain;

/// A hit that is about to land, as a judge sees it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgHitN {
    /// Who deals it, or zero.
    pub attacker: TgActor,
    pub victim: TgActor,
    /// That of the projectile or the strike.
    pub number: u64,
    pub cause: TgCause,
    pub attack: TgAttackId,
    /// The index of the attack's hitbox.
    pub hitbox: u32,
    pub part: TgPartId,
    /// Where it comes from, such as the middle of the attacker.
    pub from: TgVecN,
    /// One of the points where they meet.
    pub point: TgVecN,
    /// The victim's own attack has a hitbox out or to come.
    pub counter: TgBool,
    /// How many hits the combo on the victim has had before this tick.
    pub combo: u32,
    /// What the rules make of it.
    pub outcome: TgOutcome,
    pub unused: Padding,
}
grows!(TgHitN);

/// Sees every hit before it lands, and says what comes of it. Return `hit->outcome` to leave that to the rules. `dealt` is
/// the blow before any defence. `taken` is the one that goes with the outcome, and may be changed. It runs on the calling
/// thread, must return normally, and can't use the fight. If its answer is not valid the rules decide, and the call
/// does all its work and then returns an error, so don't repeat it.
pub type TgJudgeN = Option<JudgeN>;
pub type JudgeN = unsafe extern "C" fn(
    user: *mut c_void,
    hit: *const TgHitN,
    dealt: *const TgBlow,
    taken: *mut TgBlow,
) -> TgOutcome;

/// Runs `work` with the caller's judge. Fails afterwards if one of its answers was not valid.
pub(crate) fn judged(
    judge: Callback<JudgeN>,
    work: impl FnOnce(&mut dyn FnMut(&Hit<N>) -> combat::Outcome),
) -> Outcome {
    let mut first_failure = None;
    work(&mut |hit| {
        ask(judge, hit).unwrap_or_else(|Failure(status, cause)| {
            first_failure.get_or_insert(Failure(status, format!("in the judge's answer, {cause}")));
            hit.outcome
        })
    });
    first_failure.map_or(Ok(()), Err)
}

#[allow(unsafe_code)]
fn ask(judge: Callback<JudgeN>, hit: &Hit<N>) -> Outcome<combat::Outcome> {
    let (cause, attack, number) = cause_of(hit.cause);
    let (outcome, blow) = outcome_of(hit.outcome);
    let shown = TgHitN {
        attacker: hit.attacker.to_c(),
        victim: hit.victim.to_c(),
        number,
        cause,
        attack,
        hitbox: hit.hitbox as u32,
        part: hit.part.to_c(),
        from: hit.from.to_c(),
        point: hit.point.to_c(),
        counter: hit.is_counter.into(),
        combo: hit.combo,
        outcome,
        unused: 0,
    };
    let blow = blow.unwrap_or(hit.blow);
    let (dealt, offered): (TgBlow, TgBlow) = (hit.blow.to_c(), blow.to_c());
    let mut taken = offered;
    // SAFETY: the caller vouches for the function during the call that it was given to.
    let answer = unsafe { (judge.function)(judge.user(), &shown, &dealt, &mut taken) };
    // A scale is a fraction here and a float in C, so a blow that is left alone is not converted back.
    outcome_from(answer, if taken == offered { blow } else { taken.checked("taken")? })
}

/// Begins a tick, and works out the `own_ticks` of each fighter. The events then say how to move the actors: by a
/// knock-back, by a throw that holds them, or by the root motion of their attacks.
pub fn tg_combatN_begin_tick(combat: &mut CombatN) -> Outcome {
    combat.begin_tick();
    Ok(())
}

/// Ends a tick: plays the attacks on, gathers all contacts, and only then applies them.
pub fn tg_combatN_resolve(combat: &mut CombatN, judge: Option<Callback<JudgeN>>) -> Outcome {
    let Some(judge) = judge else {
        combat.resolve_judged(|hit| hit.outcome);
        return Ok(());
    };
    judged(judge, |judge| combat.resolve_judged(judge))
}

/// `resolve` for a fight among blocks, which stop hits. Poses are in blocks, from the low corner of the cell `origin`.
/// On a tile map, give `resolve` a judge that asks `tg_tile_map_line_of_sight` instead.
pub fn tg_combatN_resolve_among(
    combat: &mut CombatN,
    world: &Terrain,
    origin: [i32; 3],
    judge: Option<Callback<JudgeN>>,
) -> Outcome {
    let Some(judge) = judge else {
        combat.resolve_judged_among(&with_solids!(world), origin, |hit| hit.outcome);
        return Ok(());
    };
    judged(judge, |judge| combat.resolve_judged_among(&with_solids!(world), origin, judge))
}

/// Gives how many ticks have been resolved.
pub fn tg_combatN_ticks(combat: &CombatN) -> Outcome<u64> {
    Ok(combat.ticks())
}

/// Lends its clocks, to be read.
pub fn tg_combatN_clocks(combat: TgCombatN) -> Outcome<TgClocks> {
    combat.lend()
}

/// Deals a blow in the next `resolve`, as a trap does. `by` may be zero. Give each on one victim in one tick its own
/// `number`.
pub fn tg_combatN_strike(
    combat: &mut CombatN,
    by: Option<ActorId>,
    victim: ActorId,
    blow: &Blow,
    direction: [f32; N],
    number: u64,
) -> Outcome {
    Ok(combat.strike(by, victim, *blow, direction, number)?)
}

/// Sets off an explosion in the next `resolve`. `by` and `number` are as for a strike.
pub fn tg_combatN_blast(
    combat: &mut CombatN,
    by: Option<ActorId>,
    blast: &TgBlast,
    blow: &Blow,
    center: [f32; N],
    number: u64,
) -> Outcome {
    Ok(combat.blast(by, blast.with(*blow)?, center, number)?)
}

/// Fires a hitscan shot in the next `resolve`. It hits the first hurtbox of another team on the line.
pub fn tg_combatN_hitscan(
    combat: &mut CombatN,
    by: ActorId,
    blow: &Blow,
    from: [f32; N],
    to: [f32; N],
    number: u64,
) -> Outcome {
    Ok(combat.hitscan(by, *blow, [from, to], number)?)
}

/// Starts a stop in the next `resolve`, with an event that gives its id and names `by`, which may be zero.
pub fn tg_combatN_start_stop(
    combat: &mut CombatN,
    by: Option<ActorId>,
    scope: Scope,
    stop: HitStop,
) -> Outcome {
    check_actors(combat.clocks(), by, scope)?;
    combat.start_stop(by, scope, stop);
    Ok(())
}

/// Ends a stop at once, and gives whether it was running.
pub fn tg_combatN_cancel_stop(combat: &mut CombatN, stop: HitStopId) -> Outcome<Ignorable<bool>> {
    Ok(combat.cancel_stop(stop))
}
