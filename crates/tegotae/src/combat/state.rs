//! All of a fight that changes from tick to tick.

use super::extras::AllExtras;
use super::history::History;
use super::ranged::Ranged;
use super::throws::Hold;
use super::{Blow, Cause, Fighter, PartId};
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
    pub ruling: Ruling,
}

/// What comes of a strike. Its blow is the one that goes with that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// The rules have yet to say.
    #[default]
    Open,
    Lands,
    Guarded,
    Parried,
    Dodged,
}

/// What is known of a strike besides its blow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ruling {
    pub verdict: Verdict,
    /// The game's judge has seen it.
    pub is_judged: bool,
    pub part: PartId,
    /// For an attack, the index of its hitbox and that one's group.
    pub hitbox: u8,
    pub group: u8,
    pub is_counter: bool,
    pub is_armored: bool,
}

/// A victim that a swing has hit, and must not hit again yet. These sort by attacker, victim and group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Struck {
    pub attacker: ActorId,
    pub victim: ActorId,
    pub group: u8,
    /// It has only been dodged, which is not to be reported again.
    pub is_dodged: bool,
    pub swing: u32,
    /// In the victim's ticks; `None` is for the whole swing.
    pub wait: Option<u32>,
}

/// A hitbox that the game places. These sort by actor and hitbox.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Blade {
    pub actor: ActorId,
    pub hitbox: u8,
    /// Its two ends, as a hitbox is given: at the end of the last tick, and now.
    pub before: [[f32; 3]; 2],
    pub now: [[f32; 3]; 2],
    /// It has been placed since the last tick.
    pub is_fresh: bool,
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
    pub(super) extras: AllExtras,
    /// Sorted by victim.
    pub(super) holds: Vec<Hold>,
    pub(super) blades: Vec<Blade>,
    /// The blasts and hitscan shots of the next resolve.
    pub(super) ranged: Vec<Ranged>,
    pub(super) history: History,
}

impl State {
    /// Copies into the memory that it has.
    pub(crate) fn copy(&mut self, from: &State) {
        let State {
            ticks,
            clocks,
            fighters,
            strikes,
            struck,
            asked_stops,
            defeats,
            extras,
            holds,
            blades,
            ranged,
            history,
        } = from;
        self.ticks = *ticks;
        self.clocks.clone_from(clocks);
        self.fighters.clone_from(fighters);
        self.strikes.clone_from(strikes);
        self.struck.clone_from(struck);
        self.asked_stops.clone_from(asked_stops);
        self.defeats.clone_from(defeats);
        self.extras.0.clone_from(&extras.0);
        self.holds.clone_from(holds);
        self.blades.clone_from(blades);
        self.ranged.clone_from(ranged);
        self.history.frames.clone_from(&history.frames);
    }
}
