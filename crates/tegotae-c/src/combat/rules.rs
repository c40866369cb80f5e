//! Defences, combos, blasts, and what comes of a hit.

use tegotae::combat::{self, Blast, Cancel, Combos, Defense, DefenseKind};

use super::blow::TgAttributes;
use crate::prelude::*;
use crate::time::stops::TgStop;

/// A way not to take a blow in full: a `TG_DEFENSE_` value.
pub type TgDefenseKind = i32;
/// No defence.
pub const TG_DEFENSE_NONE: TgDefenseKind = 0;
/// Turns a blow into its guarded form.
pub const TG_DEFENSE_GUARD: TgDefenseKind = 1;
/// Stops a blow altogether. Both get `parry_stop`, and the attacker is stunned.
pub const TG_DEFENSE_PARRY: TgDefenseKind = 2;
/// Lets blows pass through: the i-frames of a roll.
pub const TG_DEFENSE_DODGE: TgDefenseKind = 3;
/// Takes the damage and the stop of a blow, but neither its stun nor its knock-back.
pub const TG_DEFENSE_ARMOR: TgDefenseKind = 4;

/// A defence. By default it is none.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgDefense {
    pub size: StructSize,
    pub kind: TgDefenseKind,
    /// The blows that it works against. With 0, as by default, those of any height, or for a dodge all.
    pub against: TgAttributes,
    /// The whole angle, around the way that the actor faces, from which it works. Below 0, as by default, that is 180 for a
    /// guard or a parry, and otherwise 360.
    pub arc: f32,
    pub parry_stun_ticks: u32,
    pub parry_stop: TgStop,
    /// Armour holds for so many hits, of at most `armor_damage` each.
    pub armor_hits: u32,
    pub armor_damage: u32,
}
settings!(TgDefense);

impl Default for TgDefense {
    fn default() -> Self {
        Self {
            size: 0,
            kind: TG_DEFENSE_NONE,
            against: 0,
            arc: -1.0,
            parry_stun_ticks: 0,
            parry_stop: HitStop::new(0).to_c(),
            armor_hits: 1,
            armor_damage: u32::MAX,
        }
    }
}

impl FromC<TgDefense> for Option<Defense> {
    fn from_c(given: TgDefense, _: &str) -> Outcome<Self> {
        let mut defense = match given.kind {
            TG_DEFENSE_NONE => return Ok(None),
            TG_DEFENSE_GUARD => Defense::guard(),
            TG_DEFENSE_PARRY => {
                Defense::parry(given.parry_stun_ticks, given.parry_stop.checked("parry_stop")?)
            }
            TG_DEFENSE_DODGE => Defense::dodge(),
            TG_DEFENSE_ARMOR => Defense::armor(given.armor_hits, given.armor_damage),
            other => return Err(bad_enum("TgDefenseKind", other)),
        };
        if given.against != 0 {
            defense = defense.against(given.against.checked("against")?);
        }
        Ok(Some(unless_negative(given.arc).map_or(Ok(defense), |arc| defense.with_arc(arc))?))
    }
}

impl FromC<TgDefense> for Defense {
    fn from_c(given: TgDefense, name: &str) -> Outcome<Self> {
        given.checked::<Option<Defense>>(name)?.ok_or_else(|| bad_value(format!("`{name}` has no `kind`")))
    }
}

impl ToC<TgDefense> for Option<Defense> {
    fn to_c(self) -> TgDefense {
        let Some(defense) = self else { return TgDefense::default() };
        let shared = TgDefense {
            against: defense.attributes().to_bits().into(),
            arc: defense.arc(),
            ..TgDefense::default()
        };
        match defense.kind() {
            DefenseKind::Guard => TgDefense { kind: TG_DEFENSE_GUARD, ..shared },
            DefenseKind::Parry { stun, stop } => TgDefense {
                kind: TG_DEFENSE_PARRY,
                parry_stun_ticks: stun,
                parry_stop: stop.to_c(),
                ..shared
            },
            DefenseKind::Dodge => TgDefense { kind: TG_DEFENSE_DODGE, ..shared },
            DefenseKind::Armor { hits, max_damage } => {
                TgDefense { kind: TG_DEFENSE_ARMOR, armor_hits: hits, armor_damage: max_damage, ..shared }
            }
            _ => shared,
        }
    }
}

/// How the later hits of a combo are weakened. By default they are not.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgCombos {
    pub size: StructSize,
    /// After so many hits, each loses another share `damage_step` of its damage, down to the share `min_damage`.
    pub full_hits: u32,
    pub damage_step: f32,
    pub min_damage: f32,
    /// So many ticks come off a blow's stun for each hit before it.
    pub stun_decay_ticks: u32,
    /// The juggle points that a combo may spend on a victim in the air, or -1 for no limit.
    pub juggle_limit: i32,
}
settings!(TgCombos);

impl Default for TgCombos {
    fn default() -> Self {
        Self {
            size: 0,
            full_hits: 0,
            damage_step: 0.0,
            min_damage: 0.0,
            stun_decay_ticks: 0,
            juggle_limit: -1,
        }
    }
}

impl FromC<TgCombos> for Combos {
    fn from_c(given: TgCombos, _: &str) -> Outcome<Self> {
        let combos = Combos::default().with_scaling(given.full_hits, given.damage_step, given.min_damage)?;
        let combos = combos.with_stun_decay(given.stun_decay_ticks);
        Ok(u32::try_from(given.juggle_limit).map_or(combos, |points| combos.with_juggle_limit(points)))
    }
}

/// An explosion, which throws all within its radius away from its centre.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgBlast {
    pub size: StructSize,
    pub radius: f32,
    /// Its damage and its knock-back fall evenly, to this share at its edge.
    pub share_at_edge: f32,
    /// The team that it does not hit, or -1.
    pub spared_team: i32,
}
settings!(TgBlast);

impl Default for TgBlast {
    fn default() -> Self {
        Self { size: 0, radius: 1.0, share_at_edge: 1.0, spared_team: -1 }
    }
}

impl TgBlast {
    pub(crate) fn with(&self, blow: Blow) -> Outcome<Blast> {
        let blast = Blast::new(blow, self.radius)?.with_falloff(self.share_at_edge)?;
        Ok(self
            .spared_team
            .checked::<Option<u8>>("spared_team")?
            .map_or(blast, |team| blast.with_spared(team)))
    }
}

/// An attack's frame data.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgFrameData {
    /// By how many of the world's ticks the attacker can start another attack sooner than its victim can.
    pub on_hit: i64,
    pub on_counter: i64,
    pub on_guard: i64,
    /// If this is 0, as for a move with no such hitbox, so are those three.
    pub has_advantage: TgBool,
    pub startup_ticks: u32,
    pub active_ticks: u32,
    pub recovery_ticks: u32,
    /// How many it has.
    pub hitboxes: u32,
    pub priority: i32,
}
grows!(TgFrameData);

/// What comes of a hit: a `TG_OUTCOME_` value.
pub type TgOutcome = i32;
/// Nothing, and no event. A swing may still hit in a later tick, and a projectile flies on.
pub const TG_OUTCOME_MISS: TgOutcome = 0;
/// The same, with an event.
pub const TG_OUTCOME_DODGED: TgOutcome = 1;
/// The victim takes the blow.
pub const TG_OUTCOME_LANDS: TgOutcome = 2;
/// The victim guards, and takes the blow. `tg_guarded_blow` makes one for that.
pub const TG_OUTCOME_GUARDED: TgOutcome = 3;
/// The victim takes nothing, and deals the blow to the attacker.
pub const TG_OUTCOME_PARRIED: TgOutcome = 4;

pub(crate) fn outcome_of(outcome: combat::Outcome) -> (TgOutcome, Option<Blow>) {
    match outcome {
        combat::Outcome::Dodged => (TG_OUTCOME_DODGED, None),
        combat::Outcome::Lands(blow) => (TG_OUTCOME_LANDS, Some(blow)),
        combat::Outcome::Guarded(blow) => (TG_OUTCOME_GUARDED, Some(blow)),
        combat::Outcome::Parried(blow) => (TG_OUTCOME_PARRIED, Some(blow)),
        _ => (TG_OUTCOME_MISS, None),
    }
}

pub(crate) fn outcome_from(outcome: TgOutcome, blow: Blow) -> Outcome<combat::Outcome> {
    Ok(match outcome {
        TG_OUTCOME_MISS => combat::Outcome::Miss,
        TG_OUTCOME_DODGED => combat::Outcome::Dodged,
        TG_OUTCOME_LANDS => combat::Outcome::Lands(blow),
        TG_OUTCOME_GUARDED => combat::Outcome::Guarded(blow),
        TG_OUTCOME_PARRIED => combat::Outcome::Parried(blow),
        other => return Err(bad_enum("TgOutcome", other)),
    })
}

pub(crate) fn cancel(into: AttackId, first_tick: u32, last_tick: u32, needs_hit: bool) -> Cancel {
    Cancel::new(into, first_tick..=last_tick).with_needs_hit(needs_hit)
}
