//! What projectiles in 2D and in 3D share: their kinds, volleys, and the names of their events.

use tegotae::projectile::{ProjectileKind, Volley};

use crate::prelude::*;

/// A kind of projectile. Lengths are in your own unit, such as blocks or pixels, and times in seconds.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgProjectileKind {
    pub size: StructSize,
    pub radius: f32,
    pub gravity: f64,
    pub lifetime_ticks: u32,
    /// How many actors it passes through before the one that ends it. From 65,535 up, none ends it.
    pub pierce: u32,
    /// In `1 / drag` seconds, its speed falls to 37%.
    pub drag: f64,
    /// It speeds up or slows down along its course, until it has `final_speed`.
    pub acceleration: f64,
    pub final_speed: f64,
    /// Bends its course by so many degrees a second.
    pub turn: f64,
    /// It turns by up to so many degrees a second toward its own target, or else the nearest within `homing_range`.
    pub homing: f64,
    pub homing_range: f64,
    /// The share of its speed that it keeps at a bounce.
    pub restitution: f64,
    /// Above 0, it is a straight laser: it stays where it is, and shines so far along its velocity.
    pub beam_length: f64,
    /// How many walls it bounces off before the one that ends it. From 65,535 up, none ends it.
    pub bounces: u32,
    /// From 1 to 255, it cancels the shots of other teams that are no stronger and can cancel too.
    pub cancel_strength: u32,
    /// After so many ticks it can hit a target again; 0 for never.
    pub rehit_ticks: u32,
    /// Above 0, it is a curved laser: all the way that it has flown in so many ticks hits.
    pub trail_ticks: u32,
}
settings!(TgProjectileKind);

impl Default for TgProjectileKind {
    fn default() -> Self {
        let kind = ProjectileKind::new(Blow::new(0));
        Self {
            size: 0,
            radius: kind.radius(),
            gravity: kind.gravity(),
            lifetime_ticks: kind.lifetime(),
            pierce: kind.pierce(),
            drag: 0.0,
            acceleration: 0.0,
            final_speed: 0.0,
            turn: 0.0,
            homing: 0.0,
            homing_range: 0.0,
            restitution: 1.0,
            beam_length: 0.0,
            bounces: 0,
            cancel_strength: 0,
            rehit_ticks: 0,
            trail_ticks: 0,
        }
    }
}

impl TgProjectileKind {
    pub(crate) fn with(&self, blow: Blow) -> Outcome<ProjectileKind> {
        let kind = ProjectileKind::new(blow)
            .with_radius(self.radius)?
            .with_gravity(self.gravity)?
            .with_lifetime(self.lifetime_ticks)
            .with_pierce(self.pierce)
            .with_drag(self.drag)?
            .with_acceleration(self.acceleration, self.final_speed)?
            .with_turn(self.turn)?
            .with_homing(self.homing, self.homing_range)?
            .with_bounces(self.bounces, self.restitution)?
            .with_cancel(self.cancel_strength.checked("cancel_strength")?);
        let kind = unless_zero(self.rehit_ticks).map_or(kind, |ticks| kind.with_rehit(ticks));
        Ok(match (unless_zero(self.trail_ticks), unless_zero(self.beam_length)) {
            (None, None) => kind,
            (Some(ticks), None) => kind.with_trail(ticks)?,
            (None, Some(length)) => kind.with_beam(length)?,
            (Some(_), Some(_)) => return Err(bad_value("a kind has both `trail_ticks` and `beam_length`")),
        })
    }
}

/// Copies of a shot at even angles to it. Angles are in degrees: from +X toward +Y in 2D, and left about Y in 3D. By
/// default it is the shot alone.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgVolley {
    pub size: StructSize,
    pub count: u32,
    /// From the first to the last of a fan. Below 0, as by default, they go all the way round.
    pub spread: f32,
    /// Turns all of it.
    pub turn: f32,
    /// It is fired so many times, at speeds that go evenly from the shot's to `last_speed` times that.
    pub rows: u32,
    pub last_speed: f32,
}
settings!(TgVolley);

impl Default for TgVolley {
    fn default() -> Self {
        Self { size: 0, count: 1, spread: -1.0, turn: 0.0, rows: 1, last_speed: 1.0 }
    }
}

impl FromC<TgVolley> for Volley {
    fn from_c(TgVolley { count, spread, turn, rows, last_speed, .. }: TgVolley, _: &str) -> Outcome<Self> {
        let volley = unless_negative(spread).map_or(Volley::ring(count), |spread| Volley::fan(count, spread));
        Ok(volley.with_turn(turn).with_rows(rows, last_speed))
    }
}

/// Which fields of a projectile to change: `TG_CHANGES_` flags.
pub type TgChanges = u32;
/// It gets there with no sweep on the way.
pub const TG_CHANGES_POSITION: TgChanges = 1;
/// For a straight laser, that is where it points.
pub const TG_CHANGES_VELOCITY: TgChanges = 2;
/// It then has that kind's lifetime, pierces and bounces before it.
pub const TG_CHANGES_KIND: TgChanges = 4;
/// It gets a radius of its own.
pub const TG_CHANGES_RADIUS: TgChanges = 8;
/// With 0 it is removed at once.
pub const TG_CHANGES_TICKS_LEFT: TgChanges = 16;
/// The team that it does not hit.
pub const TG_CHANGES_TEAM: TgChanges = 32;
/// Your own number.
pub const TG_CHANGES_TAG: TgChanges = 64;
/// The actor whom its hits name.
pub const TG_CHANGES_OWNER: TgChanges = 128;
/// The target that it homes on.
pub const TG_CHANGES_TARGET: TgChanges = 256;
pub(crate) const ALL_CHANGES: TgChanges = 2 * TG_CHANGES_TARGET - 1;

/// What happened to a projectile: a `TG_PROJECTILE_EVENT_` value. Skip those that you don't know.
pub type TgProjectileEventKind = i32;
/// It hit the target `other`. If that ends it, an end follows.
pub const TG_PROJECTILE_EVENT_HIT: TgProjectileEventKind = 1;
/// It came near the target `other`.
pub const TG_PROJECTILE_EVENT_GRAZED: TgProjectileEventKind = 2;
/// It bounced off a wall.
pub const TG_PROJECTILE_EVENT_BOUNCED: TgProjectileEventKind = 3;
/// It is a straight laser, and a wall cuts it short.
pub const TG_PROJECTILE_EVENT_BLOCKED: TgProjectileEventKind = 4;
/// It is gone, and `end` says why. Each projectile has this once, as its last event.
pub const TG_PROJECTILE_EVENT_ENDED: TgProjectileEventKind = 5;

/// Why a projectile has ended: a `TG_END_` value.
pub type TgEnd = i32;
/// The event is no end.
pub const TG_END_NONE: TgEnd = 0;
/// It hit the target `other`, and could pierce no more.
pub const TG_END_HIT: TgEnd = 1;
/// It met a wall, and could bounce no more.
pub const TG_END_WALL: TgEnd = 2;
/// It met the projectile `other`, which was at least as strong.
pub const TG_END_CANCELLED: TgEnd = 3;
/// Its lifetime ran out.
pub const TG_END_EXPIRED: TgEnd = 4;
/// It left the pool's bounds.
pub const TG_END_OUT_OF_BOUNDS: TgEnd = 5;
/// The game removed it.
pub const TG_END_CLEARED: TgEnd = 6;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_are_those_of_the_library() {
        let blow = Blow::new(1);
        assert_eq!(TgProjectileKind::default().with(blow).unwrap(), ProjectileKind::new(blow));
        assert_eq!(TgVolley::default().checked::<Volley>("volley").unwrap(), Volley::ONE);
    }
}
