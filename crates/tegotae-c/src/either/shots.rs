//! Projectiles in ND as plain values: before they are fired, in flight, and what happens to them.

use tegotae::projectile::{Change, End, Event, EventKind, Projectile, Shot};

use super::prelude::*;
use crate::combat::events::key_of;
use crate::combat::projectile_kinds::*;

pub(crate) type ShotN = Shot<Coordinate, N>;
pub(crate) type ChangeN = Change<Coordinate, N>;
pub(crate) type ProjectileN = Projectile<Coordinate, N>;

/// A projectile that is about to be fired. Start from zeros.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgShotN {
    pub kind: TgProjectileKindId,
    /// It passes through this team.
    pub team: u32,
    pub position: TgPlace,
    /// In units a second.
    pub velocity: TgPlace,
    /// A number of your own.
    pub tag: u64,
    /// The actor whom its hits name, or zero.
    pub owner: TgActor,
    /// The id of the target that it homes on, or 0 for the nearest. That of an actor is the `id` of its `TgActor`.
    pub target: u64,
    /// A radius of its own, or 0 for that of its kind.
    pub radius: f32,
    pub unused: Padding,
}

/// A projectile in flight.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgProjectileN {
    pub number: u64,
    pub position: TgPlace,
    pub velocity: TgPlace,
    pub tag: u64,
    pub owner: TgActor,
    pub target: u64,
    pub kind: TgProjectileKindId,
    pub team: u32,
    pub radius: f32,
    /// With 0 in a change, it is removed at once.
    pub ticks_left: u32,
}

/// Something that happened to a projectile in the last tick. The fields that its kind does not name are zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgProjectileEventN {
    pub kind: TgProjectileEventKind,
    pub end: TgEnd,
    /// As for a `TgEvent`.
    pub key: u64,
    /// The id of the target, or the number of the projectile that cancelled it.
    pub other: u64,
    /// As it was at that moment.
    pub projectile: TgProjectileN,
    /// Where it touched something, or else its centre.
    pub point: TgPlace,
    /// The unit vector out of what it touched.
    pub normal: TgVecN,
    /// The tile or block that it met, if it `has_cell`.
    pub cell: TgGridCell,
    pub has_cell: TgBool,
    pub unused: Padding,
}
grows!(TgProjectileEventN);

impl FromC<TgShotN> for ShotN {
    #[inline]
    fn from_c(given: TgShotN, _: &str) -> Outcome<Self> {
        let mut shot =
            ShotN::new(given.kind.checked("kind")?, given.team.checked("team")?, given.position.into())
                .with_velocity(given.velocity.into())
                .with_tag(given.tag);
        shot = given.owner.checked::<Option<ActorId>>("owner")?.map_or(shot, |owner| shot.with_owner(owner));
        shot = unless_zero(given.target).map_or(shot, |target| shot.with_target(target));
        Ok(unless_zero(given.radius).map_or(shot, |radius| shot.with_radius(radius)))
    }
}

impl ToC<TgProjectileN> for ProjectileN {
    #[inline]
    fn to_c(self) -> TgProjectileN {
        TgProjectileN {
            number: self.number(),
            position: self.position().to_c(),
            velocity: self.velocity().to_c(),
            tag: self.tag(),
            owner: self.owner().to_c(),
            target: self.target().unwrap_or(0),
            kind: self.kind().to_c(),
            team: self.team().into(),
            radius: self.radius(),
            ticks_left: self.ticks_left(),
        }
    }
}

/// The change that takes the `fields` of a projectile from `to`.
#[inline]
pub(crate) fn change_of(to: &TgProjectileN, fields: TgChanges) -> Outcome<ChangeN> {
    if fields & !ALL_CHANGES != 0 {
        return Err(bad_value(format!("`fields` is {fields}, which has an unknown flag")));
    }
    let has = |field: TgChanges| fields & field != 0;
    let mut change = ChangeN::new();
    if has(TG_CHANGES_POSITION) {
        change = change.with_position(to.position.into());
    }
    if has(TG_CHANGES_VELOCITY) {
        change = change.with_velocity(to.velocity.into());
    }
    if has(TG_CHANGES_KIND) {
        change = change.with_kind(to.kind.checked("kind")?);
    }
    if has(TG_CHANGES_RADIUS) {
        change = change.with_radius(to.radius);
    }
    if has(TG_CHANGES_TICKS_LEFT) {
        change = change.with_ticks_left(to.ticks_left);
    }
    if has(TG_CHANGES_TEAM) {
        change = change.with_team(to.team.checked("team")?);
    }
    if has(TG_CHANGES_TAG) {
        change = change.with_tag(to.tag);
    }
    if has(TG_CHANGES_OWNER) {
        change = change.with_owner(to.owner.checked("owner")?);
    }
    if has(TG_CHANGES_TARGET) {
        change = change.with_target(unless_zero(to.target));
    }
    Ok(change)
}

/// Checks the changes to several projectiles, and gives each to a pool that asks for them oldest first.
pub(crate) fn changes_of(
    projectiles: &[TgProjectileN],
    fields: TgChanges,
) -> Outcome<impl FnMut(&ProjectileN) -> Option<ChangeN>> {
    for (index, to) in projectiles.iter().enumerate() {
        item("projectiles", index, change_of(to, fields).map(drop))?;
        if index > 0 && projectiles[index - 1].number >= to.number {
            return item(
                "projectiles",
                index,
                Err(bad_value("they must be listed oldest first, and each once")),
            );
        }
    }
    let mut rest = projectiles;
    Ok(move |projectile: &ProjectileN| {
        while rest.first()?.number < projectile.number() {
            rest = &rest[1..];
        }
        rest.first().filter(|to| to.number == projectile.number()).and_then(|to| change_of(to, fields).ok())
    })
}

pub(super) fn flatten(event: &Event<Coordinate, N>) -> Option<TgProjectileEventN> {
    let (kind, end, other, cell) = match event.kind {
        EventKind::Hit { target, .. } => (TG_PROJECTILE_EVENT_HIT, TG_END_NONE, target, None),
        EventKind::Grazed { target, .. } => (TG_PROJECTILE_EVENT_GRAZED, TG_END_NONE, target, None),
        EventKind::Bounced { cell, .. } => (TG_PROJECTILE_EVENT_BOUNCED, TG_END_NONE, 0, cell),
        EventKind::Blocked { cell, .. } => (TG_PROJECTILE_EVENT_BLOCKED, TG_END_NONE, 0, cell),
        EventKind::Ended { cause, .. } => {
            let (end, other, cell) = match cause {
                End::Hit { target, .. } => (TG_END_HIT, target, None),
                End::Wall { cell, .. } => (TG_END_WALL, 0, cell),
                End::Cancelled { by, .. } => (TG_END_CANCELLED, by, None),
                End::Expired => (TG_END_EXPIRED, 0, None),
                End::OutOfBounds => (TG_END_OUT_OF_BOUNDS, 0, None),
                End::Cleared => (TG_END_CLEARED, 0, None),
                _ => (TG_END_NONE, 0, None),
            };
            (TG_PROJECTILE_EVENT_ENDED, end, other, cell)
        }
        _ => return None,
    };
    Some(TgProjectileEventN {
        kind,
        end,
        key: key_of(event.key()),
        other,
        projectile: event.projectile.to_c(),
        point: event.point.to_c(),
        normal: event.normal.to_c(),
        cell: cell.unwrap_or_default().to_c(),
        has_cell: cell.is_some().into(),
        unused: 0,
    })
}
