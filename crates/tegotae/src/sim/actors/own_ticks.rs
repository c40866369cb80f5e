//! Running the actors' own ticks.
//!
//! An own tick has three steps: the actor looks at the blocks around it, its follower steers, and its body moves. Each
//! step waits for the one before, and the first waits for memory. No actor depends on another, so a small batch of them
//! takes each step together. That lets the processor begin on one actor while it still waits for the last.

use super::Actor;
use super::moves::Move;
use crate::body::clearance::Clearance;
use crate::body::{Controls, Report};
use crate::combat::{Combat3, Fighter};
use crate::nav::navigator::{Guide, Mover};
use crate::nav::{Advice, Progress};
use crate::time::Clocks;
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// The actors of a batch, with their movers and legs, fit in the fastest cache.
const BATCH: usize = 16;

/// How many ticks the actor of a slot has in this tick of the world. A free slot has none.
#[inline]
pub(super) fn own_ticks(clocks: &Clocks, index: usize) -> u32 {
    clocks.at(index).map_or(0, |(_, pace)| pace.ticks())
}

fn can_act(fighter: &Fighter) -> bool {
    fighter.health() > 0 && !fighter.is_stunned()
}

/// All that the actors share while they move.
pub(super) struct Stage<'a> {
    pub view: View<'a>,
    pub combat: &'a Combat3,
    pub guide: Guide<'a>,
    /// The length of a tick.
    pub seconds: f64,
}

/// What the steps of one own tick hand on to each other.
#[derive(Clone, Copy)]
struct Turn {
    /// The actor's place in its stretch.
    at: usize,
    /// The follower and the body both need a look around, so they share one.
    survey: (Surroundings, Clearance),
    /// It can act and has an order. Only then do the two fields below count.
    is_steered: bool,
    was_on_link: bool,
    advice: Advice,
}

impl Stage<'_> {
    /// Moves each actor of a stretch, which begins at the index `first`, for all its own ticks.
    pub(super) fn advance(
        &self,
        first: usize,
        movers: &mut [Mover],
        actors: &mut [Actor],
        moves: &mut [Move],
    ) {
        let (clocks, fighters) = (self.combat.clocks(), &self.combat.fighters()[first..]);
        let survey = (Surroundings::default(), Clearance::UNKNOWN);
        let blank = Turn { at: 0, survey, is_steered: false, was_on_link: false, advice: Advice::default() };
        let mut turns = [blank; BATCH];
        for start in (0..actors.len()).step_by(BATCH) {
            let batch = start..actors.len().min(start + BATCH);
            let mut max_ticks = 0;
            for at in batch.clone() {
                max_ticks = own_ticks(clocks, first + at).max(max_ticks);
                if let Some((mover, actor)) = movers.get(at + BATCH).zip(actors.get(at + BATCH)) {
                    mover.prefetch();
                    actor.prefetch();
                }
                movers[at].prefetch_course();
                actors[at].begin_move(&movers[at], &mut moves[at]);
            }
            for nth in 0..max_ticks {
                let mut awake = 0;
                for at in batch.clone().filter(|at| nth < own_ticks(clocks, first + at)) {
                    if nth > 0 {
                        moves[at].trail.push(actors[at].body.feet);
                    }
                    turns[awake].at = at;
                    awake += usize::from(self.look(
                        &mut actors[at],
                        &fighters[at],
                        &movers[at],
                        &mut turns[awake],
                    ));
                }
                for turn in turns[..awake].iter_mut().filter(|turn| turn.is_steered) {
                    turn.advice = blank.advice;
                    self.steer(&actors[turn.at], &mut movers[turn.at], turn);
                }
                for turn in &turns[..awake] {
                    self.move_body(&mut actors[turn.at], &fighters[turn.at], turn, &mut moves[turn.at]);
                }
            }
            for at in batch {
                // To the crowd, all its own ticks are one move.
                actors[at].body.jostle.start = moves[at].start;
                actors[at].show(&movers[at]);
            }
        }
    }

    /// Begins an own tick. Returns `false` if the actor has slept through it, and needs no other step.
    #[inline(always)]
    fn look(&self, actor: &mut Actor, fighter: &Fighter, mover: &Mover, turn: &mut Turn) -> bool {
        turn.is_steered = can_act(fighter) && mover.has_order();
        // One that can't act has hands off, so the game's controls may stand for its own only if they are blank too.
        let has_its_controls = || can_act(fighter) || actor.controls == Controls::default();
        let may_sleep = !(turn.is_steered || actor.jump_tapped || actor.drop_tapped) && has_its_controls();
        if may_sleep && actor.body.sleep_through(&self.view, &actor.controls, self.seconds) {
            return false;
        }
        turn.survey = Clearance::survey(&self.view, &actor.body.aabb());
        true
    }

    #[inline(never)]
    fn steer(&self, actor: &Actor, mover: &mut Mover, turn: &mut Turn) {
        turn.was_on_link = mover.is_on_link();
        self.guide.steer(
            mover,
            &self.view,
            &actor.body,
            Some(&turn.survey.0),
            self.seconds,
            &mut turn.advice,
        );
    }

    #[inline(never)]
    fn move_body(&self, actor: &mut Actor, fighter: &Fighter, turn: &Turn, moved: &mut Move) {
        let can_act = can_act(fighter);
        let mut controls = if turn.is_steered {
            actor.take_advice(&turn.advice, turn.was_on_link, moved)
        } else if can_act {
            actor.controls
        } else {
            // A flier that is only stunned stays up, or any tap would drop it into what lies below.
            Controls::default().with_let_go(!(fighter.health() > 0 && actor.body.hovers()))
        };
        if can_act && (actor.jump_tapped || actor.drop_tapped) {
            controls.jump |= actor.jump_tapped;
            controls.drop_through |= actor.drop_tapped;
            // The button may have come up and gone down again since its last own tick, as in a hit stop.
            if actor.jump_tapped {
                actor.body.release_jump();
            }
        }
        actor.jump_tapped = false;
        actor.drop_tapped = false;
        let mut report = Report::default();
        actor.body.advance_surveyed(&self.view, &turn.survey, controls, self.seconds, &mut report);
        moved.note(&report);
        // A button that is held through a stun is no new press at its end.
        if !can_act && actor.body.movement.agility.is_some() {
            actor.body.jump.held = actor.controls.jump;
        }
    }
}

impl Actor {
    #[inline(always)]
    fn begin_move(&mut self, mover: &Mover, moved: &mut Move) {
        moved.begin(self.body.feet);
        // An order may end on a link, when its target is despawned. The game's controls for the link end with it.
        if self.progress() == Progress::Moving && !mover.has_order() {
            self.controls = Controls::default();
        }
    }

    /// The controls of an actor with an order. On a link they are the game's, if it has given any.
    #[inline(always)]
    fn take_advice(&mut self, advice: &Advice, was_on_link: bool, moved: &mut Move) -> Controls {
        if advice.open_door.is_some() {
            moved.news().door = advice.open_door;
        }
        if advice.link.is_none() {
            self.controls = Controls::default();
        } else if !was_on_link {
            moved.news().link = advice.link;
            self.controls = Controls::default();
        } else if self.controls != Controls::default() {
            return self.controls;
        }
        advice.controls
    }
}
