//! Whom a stop slows.

use serde::{Deserialize, Serialize};

use super::ActorId;

/// Whom a stop slows. Groups are the bits of a `u32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Scope {
    pub(super) who: Who,
    spared: Option<ActorId>,
    spared_groups: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Who {
    World,
    Groups(u32),
    Actor(ActorId),
}

impl Scope {
    /// The world's own clock, and every actor.
    pub const WORLD: Scope = Scope { who: Who::World, spared: None, spared_groups: 0 };

    /// The actors that are in any of `groups`.
    pub const fn groups(groups: u32) -> Scope {
        Scope { who: Who::Groups(groups), ..Scope::WORLD }
    }

    /// One actor.
    pub const fn actor(actor: ActorId) -> Scope {
        Scope { who: Who::Actor(actor), ..Scope::WORLD }
    }

    /// Leaves out one actor, in place of any that was left out before. To spare several, give them a group.
    pub const fn except(self, actor: ActorId) -> Scope {
        Scope { spared: Some(actor), ..self }
    }

    /// Leaves out the actors that are in any of `groups`.
    pub const fn except_groups(self, groups: u32) -> Scope {
        Scope { spared_groups: self.spared_groups | groups, ..self }
    }

    pub(super) fn holds(&self, id: ActorId, groups: u32) -> bool {
        let among = match self.who {
            Who::World => true,
            Who::Groups(wanted) => wanted & groups != 0,
            Who::Actor(actor) => actor == id,
        };
        among && self.spared != Some(id) && self.spared_groups & groups == 0
    }
}
