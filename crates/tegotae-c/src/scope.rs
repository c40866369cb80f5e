//! Whom a stop slows.

use tegotae::time::Scope;

use crate::ids::TgActor;
use crate::status::{Outcome, bad_enum, bad_value};

/// Whom a scope starts from: a `TG_SCOPE_` value.
pub type TgScopeKind = i32;
/// The world's own clock, and every actor.
pub const TG_SCOPE_WORLD: TgScopeKind = 0;
/// The actors of `teams`.
pub const TG_SCOPE_TEAMS: TgScopeKind = 1;
/// The one `actor`.
pub const TG_SCOPE_ACTOR: TgScopeKind = 2;

/// Whom a stop slows. `actor` and `teams` are zero unless its kind names them. All zeros is the whole world.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgScope {
    pub kind: TgScopeKind,
    /// A bit for each of the teams 0 to 31.
    pub teams: u32,
    pub actor: TgActor,
    pub except_actor: TgActor,
    pub except_teams: u32,
    /// Keeps the struct free of padding.
    pub unused: u32,
}

impl TgScope {
    pub(crate) fn get(self) -> Outcome<Scope> {
        let among = match (self.kind, self.actor.get(), self.teams) {
            (TG_SCOPE_WORLD, None, 0) => Scope::WORLD,
            (TG_SCOPE_TEAMS, None, teams) => Scope::groups(teams),
            (TG_SCOPE_ACTOR, Some(actor), 0) => Scope::actor(actor),
            (TG_SCOPE_WORLD..=TG_SCOPE_ACTOR, ..) => {
                return Err(bad_value("the scope's `actor` and `teams` don't fit its `kind`"));
            }
            (kind, ..) => return Err(bad_enum("scope kind", kind)),
        };
        Ok(self
            .except_actor
            .get()
            .map_or(among, |actor| among.except(actor))
            .except_groups(self.except_teams))
    }
}

impl From<Scope> for TgScope {
    fn from(scope: Scope) -> Self {
        let (actor, teams) = (scope.as_actor(), scope.as_groups());
        Self {
            kind: actor.map(|_| TG_SCOPE_ACTOR).or(teams.map(|_| TG_SCOPE_TEAMS)).unwrap_or(TG_SCOPE_WORLD),
            teams: teams.unwrap_or(0),
            actor: TgActor::of(actor),
            except_actor: TgActor::of(scope.excepted()),
            except_teams: scope.excepted_groups(),
            unused: 0,
        }
    }
}
