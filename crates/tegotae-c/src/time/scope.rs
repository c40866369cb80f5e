//! Whom a stop slows.

use crate::prelude::*;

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
    pub unused: Padding,
}

impl FromC<TgScope> for Scope {
    fn from_c(scope: TgScope, _: &str) -> Outcome<Self> {
        let among = match (scope.kind, scope.actor.checked::<Option<ActorId>>("actor")?, scope.teams) {
            (TG_SCOPE_WORLD, None, 0) => Scope::WORLD,
            (TG_SCOPE_TEAMS, None, teams) => Scope::groups(teams),
            (TG_SCOPE_ACTOR, Some(actor), 0) => Scope::actor(actor),
            (TG_SCOPE_WORLD..=TG_SCOPE_ACTOR, ..) => {
                return Err(bad_value("the scope's `actor` and `teams` don't fit its `kind`"));
            }
            (kind, ..) => return Err(bad_enum("scope kind", kind)),
        };
        let excepted: Option<ActorId> = scope.except_actor.checked("except_actor")?;
        Ok(excepted.map_or(among, |actor| among.except(actor)).except_groups(scope.except_teams))
    }
}

impl ToC<TgScope> for Scope {
    fn to_c(self) -> TgScope {
        let (actor, teams) = (self.as_actor(), self.as_groups());
        TgScope {
            kind: actor.map(|_| TG_SCOPE_ACTOR).or(teams.map(|_| TG_SCOPE_TEAMS)).unwrap_or(TG_SCOPE_WORLD),
            teams: teams.unwrap_or(0),
            actor: actor.to_c(),
            except_actor: self.excepted().to_c(),
            except_teams: self.excepted_groups(),
            unused: 0,
        }
    }
}
