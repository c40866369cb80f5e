//! What comes of a hit: first by the rules, and then by the game's judge.

use super::defense::DefenseKind;
use super::state::{Strike, Verdict};
use super::vector::{length, level, minus, narrow, plus, way};
use super::{Attributes, Away, Blow, Cause, Combat, Defense, Fighter, PartId};
use crate::hit::Shape;
use crate::time::{ActorId, HitStop};

pub(crate) type Judge<'a, const N: usize> = dyn FnMut(&Hit<N>) -> Outcome + 'a;

/// A hit that is about to land, as a [judge](super::Combat::resolve_judged) sees it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<const N: usize> {
    /// Who deals it, if anyone.
    pub attacker: Option<ActorId>,
    /// With what.
    pub cause: Cause,
    /// For an attack, the index of its hitbox.
    pub hitbox: usize,
    /// Whom it reaches.
    pub victim: ActorId,
    /// The part of the hurtbox.
    pub part: PartId,
    /// Where it comes from: the middle of the attacker, the centre of a blast or the start of a hitscan shot. For a strike
    /// or a projectile, that is one unit back along its way.
    pub from: [f32; N],
    /// One of the points where they meet.
    pub point: [f32; N],
    /// The blow, with its charge, its fall-off and the part's share of damage, but before any defence, counter hit or combo.
    pub blow: Blow,
    /// Whether the victim's own attack has a hitbox out or to come.
    pub is_counter: bool,
    /// How many hits the combo on the victim has had before this tick.
    pub combo: u32,
    /// What the rules make of it.
    pub outcome: Outcome,
}

/// What comes of a [`Hit`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing, and no event. A swing may still hit in a later tick, and a projectile flies on.
    Miss,
    /// The same, with an event.
    Dodged,
    /// The victim takes this blow. If the hitbox is a throw, that is when it lets go.
    Lands(Blow),
    /// The victim guards, and takes this blow. See [`Blow::guarded`].
    Guarded(Blow),
    /// The victim takes nothing, and deals this blow to an attacker whose hitbox it was. Of a projectile or a strike,
    /// only its attacker's stop counts, which falls on the one who parries.
    Parried(Blow),
}

impl Strike {
    fn outcome(&self) -> Outcome {
        match self.ruling.verdict {
            Verdict::Open => Outcome::Miss,
            Verdict::Lands => Outcome::Lands(self.blow),
            Verdict::Guarded => Outcome::Guarded(self.blow),
            Verdict::Parried => Outcome::Parried(self.blow),
            Verdict::Dodged => Outcome::Dodged,
        }
    }

    /// `None` for a miss.
    fn with_outcome(mut self, outcome: Outcome) -> Option<Strike> {
        (self.ruling.verdict, self.blow) = match outcome {
            Outcome::Miss => return None,
            Outcome::Dodged => (Verdict::Dodged, self.blow),
            Outcome::Lands(blow) => (Verdict::Lands, blow),
            Outcome::Guarded(blow) => (Verdict::Guarded, blow),
            Outcome::Parried(blow) => (Verdict::Parried, blow.with_tag(self.blow.tag)),
        };
        // A judge that gives the blow its stun back has broken the armour.
        self.ruling.is_armored &= self.blow.stun == 0;
        Some(self)
    }
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// Rules on those that have come since the last tick, and drops the ones whose victims are gone or can't be hit.
    pub(super) fn rule_on_strikes(&mut self, judge: &mut Judge<N>) {
        let mut strikes = std::mem::take(&mut self.state.strikes);
        strikes.retain_mut(|strike| {
            // An attack's strike never waits between ticks, though a file may say so.
            if matches!(strike.cause, Cause::Attack(_)) {
                return false;
            }
            // A projectile has asked already, at its own moment in the tick.
            let is_shot = matches!(strike.cause, Cause::Projectile(_));
            let Some(victim) = self.fighter(strike.victim).filter(|victim| is_shot || victim.can_be_hit())
            else {
                return false;
            };
            let ruled = if strike.ruling.is_judged {
                Some(*strike)
            } else {
                self.rule(*strike, None, victim, Some(judge))
            };
            ruled.map(|ruled| *strike = ruled).is_some()
        });
        self.state.strikes = strikes;
    }

    /// The strike with what comes of it, or `None` for a miss. `victim` has played its attack for this tick.
    pub(crate) fn rule(
        &self,
        mut strike: Strike,
        from: Option<[f32; 3]>,
        victim: &Fighter,
        judge: Option<&mut Judge<N>>,
    ) -> Option<Strike> {
        let (blow, reach) = (strike.blow, length(strike.direction));
        let back = strike.direction.map(|part| if reach > 0.0 { -part / reach } else { 0.0 });
        let mut outcome = strike.outcome();
        if strike.ruling.verdict == Verdict::Open {
            let is_attack = matches!(strike.cause, Cause::Attack(_));
            let source = from
                .filter(|_| is_attack)
                .map_or(back, |from| minus(from, self.middle_of(victim, strike.anchor)));
            outcome = self.by_the_rules(&mut strike, level::<N>(source), victim);
        }
        if let Some(judge) = judge {
            strike.ruling.is_judged = true;
            outcome = judge(&Hit {
                attacker: strike.attacker,
                cause: strike.cause,
                hitbox: strike.ruling.hitbox.into(),
                victim: strike.victim,
                part: strike.ruling.part,
                from: narrow(strike.anchor.rounded(from.unwrap_or(plus(strike.point, back)))),
                point: narrow(strike.anchor.rounded(strike.point)),
                blow,
                is_counter: strike.ruling.is_counter,
                combo: victim.combo,
                outcome,
            });
        }
        let strike = strike.with_outcome(outcome)?;
        Some(Strike { direction: self.away(&strike, victim), ..strike })
    }

    /// `source` points from the victim to where the blow comes from.
    fn by_the_rules(&self, strike: &mut Strike, source: [f32; 3], victim: &Fighter) -> Outcome {
        let (blow, extras) = (strike.blow, self.state.extras.of(strike.victim));
        let attack = victim.swing.map(|swing| (swing.age, &self.attacks[swing.attack.index()]));
        strike.ruling.is_counter =
            attack.is_some_and(|(age, attack)| attack.ticks()[1] > 0 && age <= attack.active_end());
        let is_juggled = extras.is_airborne && victim.combo > 0;
        if is_juggled
            && self.combos.juggle_limit.is_some_and(|limit| extras.juggle.saturating_add(blow.juggle) > limit)
        {
            return Outcome::Miss;
        }

        let is_shot = matches!(strike.cause, Cause::Projectile(_));
        let attributes = if is_shot { blow.attributes | Attributes::PROJECTILE } else { blow.attributes };
        // A projectile comes before its victim's new attack has begun, and with that the new count of its armour.
        let is_new = victim.swings != self.state.fighters[strike.victim.index()].swings;
        let absorbed = if is_new { 0 } else { extras.absorbed };
        let works = |defense: &Defense| {
            let is_overcome = match defense.kind {
                DefenseKind::Armor { hits, max_damage } => absorbed >= hits || blow.damage > max_damage,
                _ => false,
            };
            !is_overcome && defense.covers(attributes, source, victim.place.facing::<N>())
        };
        match self.defenses_of(strike.victim, victim).find(works).map(|defense| defense.kind) {
            Some(DefenseKind::Dodge) => Outcome::Dodged,
            Some(DefenseKind::Parry { stun, stop }) => {
                Outcome::Parried(Blow::new(0).with_stun(stun).with_attacker_stop(stop).with_victim_stop(stop))
            }
            // Guard stun would break off the very attack that guards.
            Some(DefenseKind::Guard) if attack.is_some() => Outcome::Guarded(blow.guarded().with_stun(0)),
            Some(DefenseKind::Guard) => Outcome::Guarded(blow.guarded()),
            Some(DefenseKind::Armor { .. }) => {
                (strike.ruling.is_armored, strike.ruling.is_counter) = (true, false);
                Outcome::Lands(Blow { stun: 0, knock_back: [0.0; 2], ..blow })
            }
            None => {
                let [damage, stun] = if strike.ruling.is_counter { blow.counter } else { [0; 2] };
                let blow = Blow {
                    damage: blow.damage.saturating_add(damage),
                    stun: blow.stun.saturating_add(stun),
                    ..blow
                };
                Outcome::Lands(self.combos.weakened(blow, victim.combo))
            }
        }
    }

    /// Those of its attack in this tick, and then the one that it holds.
    fn defenses_of(&self, actor: ActorId, fighter: &Fighter) -> impl Iterator<Item = Defense> {
        let (extras, ticks) =
            (self.state.extras.of(actor), self.state.clocks.of(actor).map_or(0, |it| it.ticks()));
        let of_attack = fighter.swing.into_iter().flat_map(move |swing| {
            let windows = self.attacks[swing.attack.index()].defenses.iter();
            windows.filter(move |(window, _)| window.holds(swing.age.saturating_sub(ticks), swing.age))
        });
        let held = extras.defense.filter(|defense| match defense.kind {
            DefenseKind::Guard | DefenseKind::Parry { .. } => {
                fighter.swing.is_none() && (fighter.stun == 0 || extras.is_guard_stunned)
            }
            DefenseKind::Dodge | DefenseKind::Armor { .. } => fighter.stun == 0,
        });
        of_attack.map(|&(_, defense)| defense).chain(held)
    }

    /// What "away" means for a strike.
    pub(super) fn away(&self, strike: &Strike, victim: &Fighter) -> [f32; 3] {
        let source = match strike.blow.away {
            Away::Forward => None,
            Away::FromAttacker => strike
                .attacker
                .and_then(|actor| self.fighter(actor))
                .map(|it| self.middle_of(it, strike.anchor)),
            Away::FromContact => Some(strike.point),
        };
        source
            .and_then(|source| way::<N>(source, self.middle_of(victim, strike.anchor)))
            .unwrap_or(strike.direction)
    }
}

impl Blow {
    /// For a swing that has had its one stop.
    pub(super) fn with_only_the_victims_stop(self) -> Blow {
        self.with_attacker_stop(HitStop::new(0)).with_world_stop(HitStop::new(0))
    }

    /// As it lands on a part of a hurtbox.
    pub(crate) fn on_part(self, factor: f32) -> Blow {
        self.with_damage_times(factor.into())
    }
}
