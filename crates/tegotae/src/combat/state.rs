//! All of a fight that changes from tick to tick.

use super::{Blow, Cause, Fighter};
use crate::time::{ActorId, Clocks, HitStop, Scope};

/// A blow that has been found and is yet to be applied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Strike {
    pub attacker: Option<ActorId>,
    pub cause: Cause,
    pub victim: ActorId,
    pub blow: Blow,
    pub point: [f32; 3],
    pub direction: [f32; 3],
}

/// A victim that a swing has hit, and must not hit again yet. These sort by attacker and victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Struck {
    pub attacker: ActorId,
    pub victim: ActorId,
    pub swing: u32,
    /// In the victim's ticks; `None` is for the whole swing.
    pub wait: Option<u32>,
}

/// All that changes from tick to tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    /// How many ticks have been resolved.
    pub ticks: u64,
    pub clocks: Clocks,
    /// By the actors' index. A free slot holds its last occupant, which nothing reads.
    pub(super) fighters: Vec<Fighter>,
    pub(super) strikes: Vec<Strike>,
    pub(super) struck: Vec<Struck>,
    pub(super) asked_stops: Vec<(Option<ActorId>, Scope, HitStop)>,
    /// Those whose health the game has set to 0, which has yet to be reported. Sorted.
    pub(super) defeats: Vec<ActorId>,
}

impl State {
    /// Copies into the memory that it has.
    pub(crate) fn copy(&mut self, from: &State) {
        let State { ticks, clocks, fighters, strikes, struck, asked_stops, defeats } = from;
        self.ticks = *ticks;
        self.clocks.clone_from(clocks);
        self.fighters.clone_from(fighters);
        self.strikes.clone_from(strikes);
        self.struck.clone_from(struck);
        self.asked_stops.clone_from(asked_stops);
        self.defeats.clone_from(defeats);
    }
}
