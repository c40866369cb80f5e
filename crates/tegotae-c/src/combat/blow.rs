//! What a hit does.

#![cfg_attr(not(test), allow(dead_code, reason = "only the header uses the attributes"))]

use tegotae::combat::{Attributes, Away};

use crate::prelude::*;
use crate::time::stops::TgStop;

/// What sort a blow is of, for defences that stop only some: `TG_ATTRIBUTES_` flags.
pub type TgAttributes = u32;
/// A blow that comes from above, or at the head.
pub const TG_ATTRIBUTES_HIGH: TgAttributes = 1;
/// The usual blow.
pub const TG_ATTRIBUTES_MID: TgAttributes = 2;
/// A blow at the legs.
pub const TG_ATTRIBUTES_LOW: TgAttributes = 4;
/// The three heights, which a usual guard stops.
pub const TG_ATTRIBUTES_ANY_HEIGHT: TgAttributes = 7;
/// For a blow that no usual guard or parry stops.
pub const TG_ATTRIBUTES_UNBLOCKABLE: TgAttributes = 8;
/// The blow of a throw has this in place of its own.
pub const TG_ATTRIBUTES_THROW: TgAttributes = 16;
/// A projectile's blow has this beside its own.
pub const TG_ATTRIBUTES_PROJECTILE: TgAttributes = 32;
/// The lowest of eight flags for your own use, such as fire or magic.
pub const TG_ATTRIBUTES_OWN: TgAttributes = 256;
/// Every one, your own too.
pub const TG_ATTRIBUTES_ALL: TgAttributes = 65535;

impl FromC<TgAttributes> for Attributes {
    fn from_c(flags: TgAttributes, name: &str) -> Outcome<Self> {
        let bits = u16::try_from(flags)
            .map_err(|_| bad_value(format!("`{name}` is {flags}, which has an unknown flag")));
        bits.map(Attributes::from_bits)
    }
}

/// What "away" means for a knock-back: a `TG_AWAY_` value.
pub type TgAway = i32;
/// The way that the attacker faces or the projectile flies.
pub const TG_AWAY_FORWARD: TgAway = 0;
/// From the middle of the attacker to that of the victim.
pub const TG_AWAY_FROM_ATTACKER: TgAway = 1;
/// From the point of contact to the middle of the victim.
pub const TG_AWAY_FROM_CONTACT: TgAway = 2;

choices!(TgAway => Away,
    TG_AWAY_FORWARD = Away::Forward,
    TG_AWAY_FROM_ATTACKER = Away::FromAttacker,
    TG_AWAY_FROM_CONTACT = Away::FromContact,
);

/// What a hit does. By default, nothing; its stops have the usual scale, and need only their `ticks`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq)]
pub struct TgBlow {
    pub size: StructSize,
    pub damage: u32,
    /// The speed at which the victim is thrown when its stop ends.
    pub knock_back_away: f32,
    pub knock_back_up: f32,
    pub stun_ticks: u32,
    pub invulnerable_ticks: u32,
    pub attacker_stop: TgStop,
    pub victim_stop: TgStop,
    pub world_stop: TgStop,
    /// A number of your own, such as for its sound. Its events carry it.
    pub tag: u64,
    pub attributes: TgAttributes,
    pub away: TgAway,
    /// What it does to one who guards: the chip damage, the guard stun, and the speed of the push.
    pub guard_damage: u32,
    pub guard_stun_ticks: u32,
    pub guard_push: f32,
    /// When it is guarded, both get `guard_stop` in place of their usual ones.
    pub has_guard_stop: TgBool,
    pub guard_stop: TgStop,
    /// What a counter hit adds.
    pub counter_damage: u32,
    pub counter_stun_ticks: u32,
    /// What it costs of a combo's juggle points.
    pub juggle_points: u32,
    pub unused: Padding,
}
settings!(TgBlow);

impl Default for TgBlow {
    fn default() -> Self {
        Blow::new(0).to_c()
    }
}

impl ToC<TgBlow> for Blow {
    fn to_c(self) -> TgBlow {
        let ([knock_back_away, knock_back_up], [counter_damage, counter_stun_ticks]) =
            (self.knock_back(), self.counter());
        let guarded = self.guarded();
        TgBlow {
            size: size_of::<TgBlow>() as u32,
            damage: self.damage(),
            knock_back_away,
            knock_back_up,
            stun_ticks: self.stun(),
            invulnerable_ticks: self.invulnerable(),
            attacker_stop: self.attacker_stop().to_c(),
            victim_stop: self.victim_stop().to_c(),
            world_stop: self.world_stop().to_c(),
            tag: self.tag(),
            attributes: self.attributes().to_bits().into(),
            away: self.away().to_c(),
            guard_damage: guarded.damage(),
            guard_stun_ticks: guarded.stun(),
            guard_push: guarded.knock_back()[0],
            has_guard_stop: self.guard_stop().is_some().into(),
            guard_stop: self.guard_stop().unwrap_or(HitStop::new(0)).to_c(),
            counter_damage,
            counter_stun_ticks,
            juggle_points: self.juggle(),
            unused: 0,
        }
    }
}

impl FromC<TgBlow> for Blow {
    fn from_c(given: TgBlow, _: &str) -> Outcome<Self> {
        // All stops of no length are the same one, so that they hash alike.
        let stop = |stop: TgStop, name| {
            let checked: HitStop = stop.checked(name)?;
            Outcome::Ok(if stop.ticks == 0 && stop.ease_out_ticks == 0 { HitStop::new(0) } else { checked })
        };
        let blow = Blow::new(given.damage)
            .with_knock_back(given.knock_back_away, given.knock_back_up)?
            .with_stun(given.stun_ticks)
            .with_invulnerable(given.invulnerable_ticks)
            .with_attacker_stop(stop(given.attacker_stop, "attacker_stop")?)
            .with_victim_stop(stop(given.victim_stop, "victim_stop")?)
            .with_world_stop(stop(given.world_stop, "world_stop")?)
            .with_tag(given.tag)
            .with_attributes(given.attributes.checked("attributes")?)
            .with_away(given.away.checked("away")?)
            .with_guard(given.guard_damage, given.guard_stun_ticks, given.guard_push)?
            .with_counter(given.counter_damage, given.counter_stun_ticks)
            .with_juggle(given.juggle_points);
        Ok(if given.has_guard_stop.checked("has_guard_stop")? {
            blow.with_guard_stop(stop(given.guard_stop, "guard_stop")?)
        } else {
            blow
        })
    }
}

/// Gives what is left of a blow against a guard, for a judge.
pub fn tg_guarded_blow(blow: &Blow) -> Outcome<Blow> {
    Ok(blow.guarded())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blow_comes_back_from_c_as_it_was() {
        let plain = Blow::new(3)
            .with_hit_stop(4)
            .with_knock_back(1.0, 2.0)
            .unwrap()
            .with_stun(5)
            .with_invulnerable(6);
        let guarded =
            plain.with_guard(7, 8, 9.0).unwrap().with_guard_stop(HitStop::freeze(10)).with_counter(11, 12);
        let sorted =
            guarded.with_attributes(Attributes::LOW | Attributes::custom(1)).with_away(Away::FromContact);
        for blow in [Blow::new(0), plain, guarded, sorted.with_juggle(13).with_tag(u64::MAX)] {
            assert_eq!(ToC::<TgBlow>::to_c(blow).checked::<Blow>("blow").unwrap(), blow);
        }
    }

    #[test]
    fn the_attributes_are_those_of_the_library() {
        let ours = [TG_ATTRIBUTES_HIGH, TG_ATTRIBUTES_MID, TG_ATTRIBUTES_LOW, TG_ATTRIBUTES_ANY_HEIGHT];
        let more =
            [TG_ATTRIBUTES_UNBLOCKABLE, TG_ATTRIBUTES_THROW, TG_ATTRIBUTES_PROJECTILE, TG_ATTRIBUTES_OWN];
        let checked = |flags: TgAttributes| flags.checked::<Attributes>("attributes").unwrap();
        assert_eq!(
            ours.map(checked),
            [Attributes::HIGH, Attributes::MID, Attributes::LOW, Attributes::ANY_HEIGHT]
        );
        assert_eq!(
            more.map(checked),
            [Attributes::UNBLOCKABLE, Attributes::THROW, Attributes::PROJECTILE, Attributes::custom(1)]
        );
        assert_eq!(checked(TG_ATTRIBUTES_ALL), Attributes::ALL);
    }
}
