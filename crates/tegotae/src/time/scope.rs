//! Whom a stop slows.

use serde::{Deserialize, Serialize};

use super::ActorId;

/// Whom a stop slows. Groups are the bits of a `u32`.
///
/// ```
/// use tegotae::time::Scope;
///
/// const MENUS: u32 = 1 << 0;
/// let scope = Scope::WORLD.except_groups(MENUS);
/// assert!(scope.is_world() && scope.excepted_groups() == MENUS);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[must_use]
pub struct Scope {
    who: Who,
    spared: Option<ActorId>,
    spared_groups: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Who {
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

    /// Whether it slows the world's own clock.
    pub const fn is_world(&self) -> bool {
        matches!(self.who, Who::World)
    }

    /// Its groups, if it was made by [`Scope::groups`].
    pub const fn as_groups(&self) -> Option<u32> {
        if let Who::Groups(groups) = self.who { Some(groups) } else { None }
    }

    /// Its actor, if it was made by [`Scope::actor`].
    pub const fn as_actor(&self) -> Option<ActorId> {
        if let Who::Actor(actor) = self.who { Some(actor) } else { None }
    }

    /// The actor that it leaves out.
    pub const fn excepted(&self) -> Option<ActorId> {
        self.spared
    }

    /// The groups that it leaves out.
    pub const fn excepted_groups(&self) -> u32 {
        self.spared_groups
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
