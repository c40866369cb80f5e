//! All of a fight that changes from tick to tick. Its layout is part of the format of a snapshot file.

use serde::{Deserialize, Serialize};

use super::place::Place;
use super::{Blow, Cause, Fighter};
use crate::time::{ActorId, Clocks, HitStop, Scope};

/// A blow that has been found and is yet to be applied.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub attacker: Option<ActorId>,
    pub cause: Cause,
    pub victim: ActorId,
    pub blow: Blow,
    pub point: [f32; 3],
    pub direction: [f32; 3],
}

/// A victim that a swing has hit, and must not hit again yet. These sort by attacker and victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Struck {
    pub attacker: ActorId,
    pub victim: ActorId,
    pub swing: u32,
    /// In the victim's ticks; `None` is for the whole swing.
    pub wait: Option<u32>,
}

/// All that changes from tick to tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    /// How many ticks have been resolved.
    pub ticks: u64,
    pub clocks: Clocks,
    /// By the actors' index.
    pub fighters: Vec<Fighter>,
    pub strikes: Vec<Strike>,
    pub(super) struck: Vec<Struck>,
    pub(super) asked_stops: Vec<(Option<ActorId>, Scope, HitStop)>,
}

impl State {
    /// Whether it holds together, with these numbers of attacks and hurtboxes, as one from a file may not.
    pub(crate) fn is_sound(&self, [attacks, hurtboxes]: [usize; 2]) -> bool {
        let fighter_is_sound = |fighter: &Fighter| {
            let attacks_named =
                fighter.swing.map(|swing| swing.attack).into_iter().chain(fighter.wish.map(|wish| wish.0));
            (fighter.hurtbox.0 as usize) < hurtboxes
                && attacks_named.into_iter().all(|attack| attack.index() < attacks)
                && [fighter.place, fighter.before].iter().all(|place| Place::of(place.pose::<3>()).is_ok())
        };
        self.clocks.is_sound(self.fighters.len()) && self.fighters.iter().all(fighter_is_sound)
    }
}
