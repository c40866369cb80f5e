//! The state of an actor that most games never use.
//!
//! It is kept apart from the [`Fighter`](super::Fighter), which every tick reads, in a list that is only as long as it
//! has to be. So a fight without guards, charges or pushboxes pays nothing for them.

use super::Defense;
use crate::time::ActorId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Extras {
    /// The one that it holds.
    pub defense: Option<Defense>,
    /// How many hits its armour has taken.
    pub absorbed: u32,
    /// Its stun is from a blow that it guarded, so it can go on guarding.
    pub is_guard_stunned: bool,
    pub is_charging: bool,
    pub is_airborne: bool,
    /// The points that the combo on it has spent.
    pub juggle: u32,
    pub pitch: f32,
    pub lag: u32,
    pub pushbox: Option<[[f32; 2]; 2]>,
    /// Whose hitbox it was last stunned by, if it has a pushbox.
    pub pushed_by: Option<ActorId>,
    /// Of its attack under way: for how many ticks that has been charged, up to which age its root motion has been
    /// given, and whether it has lost a clash.
    pub charged: u32,
    pub moved: u32,
    pub is_beaten: bool,
}

impl Extras {
    pub(super) const NONE: Extras = Extras {
        defense: None,
        absorbed: 0,
        is_guard_stunned: false,
        is_charging: false,
        is_airborne: false,
        juggle: 0,
        pitch: 0.0,
        lag: 0,
        pushbox: None,
        pushed_by: None,
        charged: 0,
        moved: 0,
        is_beaten: false,
    };

    pub(super) fn begin_attack(&mut self) {
        (self.absorbed, self.charged, self.moved, self.is_beaten) = (0, 0, 0, false);
    }
}

/// By the actors' index. Those beyond its end have none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct AllExtras(pub Vec<Extras>);

impl AllExtras {
    #[inline]
    pub(super) fn of(&self, actor: ActorId) -> &Extras {
        self.0.get(actor.index()).unwrap_or(&Extras::NONE)
    }

    pub(super) fn of_mut(&mut self, actor: ActorId) -> &mut Extras {
        if self.0.len() <= actor.index() {
            self.0.resize(actor.index() + 1, Extras::NONE);
        }
        &mut self.0[actor.index()]
    }

    /// For a change that leaves those who have none as they are.
    #[inline]
    pub(super) fn if_any(&mut self, actor: ActorId) -> Option<&mut Extras> {
        self.0.get_mut(actor.index())
    }

    pub(super) fn reset(&mut self, actor: ActorId) {
        self.if_any(actor).into_iter().for_each(|extras| *extras = Extras::NONE);
    }
}
