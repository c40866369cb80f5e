//! The state that only some fights have, to and from its stored layout. Each of its sections is left out of the others.

use std::sync::Arc;

use super::anchor::Anchor;
use super::defense::DefenseKind;
use super::extras::Extras;
use super::history::{MOST_LAG, Past};
use super::ranged::{Ranged, Reach};
use super::state::{Blade, Ruling, State, Strike, Struck, Verdict};
use super::stored::Inventory;
use super::throws::Hold;
use super::transform::Transform;
use super::{Attributes, Away, Blow, CombatError, Defense, HurtboxId, PartId};
use crate::stored::layout::combat as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::time::{ActorId, HitStop};

/// Files name these by their places here.
const AWAYS: [Away; 3] = [Away::Forward, Away::FromAttacker, Away::FromContact];
const VERDICTS: [Verdict; 5] =
    [Verdict::Open, Verdict::Lands, Verdict::Guarded, Verdict::Parried, Verdict::Dodged];

fn place_in<T: PartialEq>(list: &[T], item: T) -> u8 {
    list.iter().position(|other| *other == item).unwrap_or(0) as u8
}

/// Places of a simulation may be shifted past the limit of what a game can give.
fn are_sound(numbers: &[f32]) -> bool {
    numbers.iter().all(|number| number.abs() <= 4e9)
}

impl State {
    /// The strikes and the hit memory are those that the earlier sections have.
    pub(super) fn write_extras<'a>(
        &'a self,
        out: &mut Writer,
        strikes: impl Iterator<Item = &'a Strike>,
        struck: impl Iterator<Item = &'a Struck>,
    ) {
        let is_of_format_1 = out.keeps_leftovers();
        let is_live = |actor| self.clocks.of(actor).is_some();
        let actors = self.clocks.actors().map(|(actor, _)| actor);
        out.by_actor(
            layout::COMBOS,
            actors.clone().map(|actor| (actor.index(), self.fighters[actor.index()].combo)),
        );
        let with_extras = actors.take_while(|actor| actor.index() < self.extras.0.len());
        out.by_actor(
            layout::EXTRAS,
            with_extras.map(|actor| (actor.index(), self.extras.of(actor).to_record())),
        );
        out.by_actor(layout::RULINGS, strikes.filter(|_| !is_of_format_1).map(Strike::more).enumerate());
        out.by_actor(layout::HIT_GROUPS, struck.map(|struck| (struck.group, struck.is_dodged)).enumerate());
        let holds = self.holds.iter().filter(|hold| is_live(hold.strike.victim));
        out.rows(
            layout::HOLDS,
            holds.map(|hold| layout::Hold {
                swing: hold.swing,
                ticks_left: hold.ticks_left,
                place: hold.place,
                strike: (hold.strike.to_record(), hold.strike.more()),
            }),
        );
        let blades = self.blades.iter().filter(|blade| is_live(blade.actor));
        out.rows(
            layout::BLADES,
            blades.map(|blade| {
                (blade.actor.to_record(), (blade.hitbox, blade.is_fresh), [blade.before, blade.now])
            }),
        );
        out.rows(layout::RANGED, self.ranged.iter().map(|ranged| ranged.to_record()));
        let past = |past: &Past| layout::Past {
            actor: past.actor.to_record(),
            hurtbox: past.hurtbox.0,
            transform: past.place.to_record(),
            rest: past.place.rest,
            motion: past.motion,
        };
        out.value(layout::HISTORY_LENGTH, self.history.frames.len() as u32);
        let frames = (0..).zip(&self.history.frames);
        let pasts = frames.flat_map(|(back, frame)| frame.iter().map(move |it| (back, it)));
        out.rows(
            layout::HISTORY,
            pasts.filter(|(_, it)| is_live(it.actor)).map(|(back, it)| (back, past(it))),
        );
    }

    pub(super) fn read_extras(
        &mut self,
        sections: &mut Reader,
        inventory: &Inventory,
    ) -> Result<(), StoredError> {
        let count = self.fighters.len();
        for (fighter, combo) in self.fighters.iter_mut().zip(sections.by_actor(layout::COMBOS, count)?) {
            fighter.combo = combo;
        }
        let extras: Option<_> =
            sections.by_actor(layout::EXTRAS, count)?.iter().map(Extras::from_record).collect();
        self.extras.0 = extras.ok_or(layout::EXTRAS.damaged())?;
        let used = self.extras.0.iter().rposition(|extras| *extras != Extras::NONE);
        self.extras.0.truncate(used.map_or(0, |last| last + 1));
        let rulings = sections.by_actor(layout::RULINGS, self.strikes.len())?;
        for (strike, more) in self.strikes.iter_mut().zip(rulings) {
            *strike = strike.with_more(&more).ok_or(layout::RULINGS.damaged())?;
        }
        let groups = sections.by_actor(layout::HIT_GROUPS, self.struck.len())?;
        for (struck, group) in self.struck.iter_mut().zip(groups) {
            (struck.group, struck.is_dodged) = group;
        }

        let holds: Option<_> = sections.rows(layout::HOLDS)?.into_iter().map(Hold::from_record).collect();
        self.holds = holds.ok_or(layout::HOLDS.damaged())?;
        layout::HOLDS.check(self.holds.is_sorted_by(|a, b| a.strike.victim < b.strike.victim))?;
        for (actor, (hitbox, is_fresh), ends @ [before, now]) in sections.rows(layout::BLADES)? {
            layout::BLADES.check(are_sound(ends.as_flattened().as_flattened()))?;
            self.blades.push(Blade { actor: ActorId::from_record(actor), hitbox, before, now, is_fresh });
        }
        layout::BLADES.check(self.blades.is_sorted_by(|a, b| (a.actor, a.hitbox) < (b.actor, b.hitbox)))?;
        let ranged: Option<_> = sections.rows(layout::RANGED)?.into_iter().map(Ranged::from_record).collect();
        self.ranged = ranged.ok_or(layout::RANGED.damaged())?;
        self.read_history(sections, inventory)
    }

    fn read_history(&mut self, sections: &mut Reader, inventory: &Inventory) -> Result<(), StoredError> {
        let length = sections.value(layout::HISTORY_LENGTH)?;
        layout::HISTORY_LENGTH.check(length <= MOST_LAG)?;
        let mut frames = vec![Vec::<Past>::new(); length as usize];
        for (back, layout::Past { actor, hurtbox, transform, rest, motion }) in
            sections.rows(layout::HISTORY)?
        {
            let (actor, frame) = (ActorId::from_record(actor), frames.get_mut(back as usize));
            let frame = frame.filter(|frame| frame.last().is_none_or(|last| last.actor < actor));
            let (frame, place) =
                frame.zip(Transform::from_record(&transform)).ok_or(layout::HISTORY.damaged())?;
            layout::HISTORY
                .check(inventory.hurtboxes.has(hurtbox as usize) && are_sound(&motion) && are_sound(&rest))?;
            frame.push(Past {
                actor,
                hurtbox: HurtboxId(hurtbox),
                place: Transform { rest, ..place },
                motion,
            });
        }
        self.history.frames = frames.into_iter().map(Arc::new).collect();
        Ok(())
    }
}

impl Extras {
    fn to_record(self) -> layout::Extras {
        let Extras { absorbed, juggle, pitch, lag, pushbox, charged, moved, .. } = self;
        let defense = self.defense.map(|Defense { kind: way, attributes, arc }| {
            let way = match way {
                DefenseKind::Guard => layout::Way::Guard,
                DefenseKind::Parry { stun, stop } => layout::Way::Parry(stun, stop.to_record()),
                DefenseKind::Dodge => layout::Way::Dodge,
                DefenseKind::Armor { hits, max_damage } => layout::Way::Armor([hits, max_damage]),
            };
            (way, attributes.0, arc)
        });
        let flags = [self.is_guard_stunned, self.is_charging, self.is_airborne, self.is_beaten];
        let pushed_by = self.pushed_by.map(ActorId::to_record);
        layout::Extras { defense, absorbed, juggle, pitch, lag, pushbox, pushed_by, charged, moved, flags }
    }

    fn from_record(record: &layout::Extras) -> Option<Extras> {
        let layout::Extras { absorbed, juggle, pitch, lag, pushbox, charged, moved, flags, .. } = *record;
        let [is_guard_stunned, is_charging, is_airborne, is_beaten] = flags;
        let defense = record.defense.as_ref().map(|(way, attributes, arc)| {
            let way = match *way {
                layout::Way::Guard => DefenseKind::Guard,
                layout::Way::Parry(stun, ref stop) => {
                    DefenseKind::Parry { stun, stop: HitStop::from_record(stop)? }
                }
                layout::Way::Dodge => DefenseKind::Dodge,
                layout::Way::Armor([hits, max_damage]) => DefenseKind::Armor { hits, max_damage },
            };
            Defense { kind: way, attributes: Attributes(*attributes), arc: 0.0 }.with_arc(*arc).ok()
        });
        let is_box = |[low, high]: [[f32; 2]; 2]| are_sound(&low) && are_sound(&high) && low[0] <= high[0];
        (defense != Some(None) && pitch.abs() <= 90.0 && pushbox.is_none_or(is_box)).then_some(Extras {
            defense: defense.flatten(),
            absorbed,
            is_guard_stunned,
            is_charging,
            is_airborne,
            juggle,
            pitch,
            lag,
            pushbox,
            pushed_by: record.pushed_by.map(ActorId::from_record),
            charged,
            moved,
            is_beaten,
        })
    }
}

impl Blow {
    /// `None` for one that has only the defaults.
    fn more(&self) -> Option<layout::MoreOfBlow> {
        let more = |blow: &Blow| layout::MoreOfBlow {
            tag: blow.tag,
            attributes: blow.attributes.0,
            away: place_in(&AWAYS, blow.away),
            guard: (blow.chip, blow.guard_stun, blow.guard_push),
            guard_stop: blow.guard_stop.map(HitStop::to_record),
            counter: blow.counter,
            juggle: blow.juggle,
        };
        Some(more(self)).filter(|own| *own != more(&Blow::new(0)))
    }

    fn with_more(self, more: Option<&layout::MoreOfBlow>) -> Option<Blow> {
        let Some(more) = more else { return Some(self) };
        let layout::MoreOfBlow { tag, attributes, away, guard: (chip, stun, push), counter, juggle, .. } =
            *more;
        let guard_stop = more.guard_stop.as_ref().map(HitStop::from_record);
        let (attributes, away) = (Attributes(attributes), *AWAYS.get(usize::from(away))?);
        let blow = Blow { tag, attributes, away, counter, juggle, guard_stop: guard_stop.flatten(), ..self };
        blow.with_guard(chip, stun, push).ok().filter(|_| guard_stop != Some(None))
    }
}

impl Strike {
    fn more(&self) -> layout::MoreOfStrike {
        let Ruling { verdict, is_judged, part, hitbox, group, is_counter, is_armored } = self.ruling;
        let (verdict, flags) = (place_in(&VERDICTS, verdict), [is_judged, is_counter, is_armored]);
        let anchored = (self.anchor != Anchor::default()).then_some((self.anchor.0, self.point));
        layout::MoreOfStrike { blow: self.blow.more(), verdict, part: part.0, hitbox, group, flags, anchored }
    }

    fn with_more(self, more: &layout::MoreOfStrike) -> Option<Strike> {
        let layout::MoreOfStrike {
            verdict,
            part,
            hitbox,
            group,
            flags: [is_judged, is_counter, is_armored],
            ..
        } = *more;
        let (verdict, part) = (*VERDICTS.get(usize::from(verdict))?, PartId(part));
        let ruling = Ruling { verdict, is_judged, part, hitbox, group, is_counter, is_armored };
        let (anchor, point) = more.anchored.unwrap_or(([0; 3], self.point));
        let anchor = Anchor::checked(anchor).filter(|_| more.anchored.is_none() || are_sound(&point))?;
        Some(Strike { blow: self.blow.with_more(more.blow.as_ref())?, point, anchor, ruling, ..self })
    }
}

impl Hold {
    fn from_record(
        layout::Hold { swing, ticks_left, place, strike: (strike, more) }: layout::Hold,
    ) -> Option<Hold> {
        CombatError::check("the place of a throw", &place).ok()?;
        let strike = Strike::from_record(strike)?.with_more(&more)?;
        Some(Hold { attacker: strike.attacker?, swing, ticks_left, place, strike })
    }
}

impl Ranged {
    fn to_record(self) -> layout::Ranged {
        let Ranged { by, number, blow, spared, origin, anchor, reach } = self;
        let reach = match reach {
            Reach::Blast(sizes) => layout::Reach::Blast(sizes),
            Reach::Ray(line) => layout::Reach::Ray(line),
        };
        layout::Ranged {
            by: by.map(ActorId::to_record),
            number,
            blow: (blow.to_record(), blow.more()),
            spared,
            origin: (anchor.0, origin),
            reach,
        }
    }

    fn from_record(
        layout::Ranged { by, number, blow: (blow, more), spared, origin: (anchor, origin), reach }: layout::Ranged,
    ) -> Option<Ranged> {
        let (reach, is_sound) = match reach {
            layout::Reach::Blast(sizes @ [radius, share]) => {
                (Reach::Blast(sizes), (0.0..=1e9).contains(&radius) && (0.0..=1.0).contains(&share))
            }
            layout::Reach::Ray(line) => (Reach::Ray(line), are_sound(&line)),
        };
        let (by, blow) = (by.map(ActorId::from_record), Blow::from_record(&blow)?.with_more(more.as_ref())?);
        (is_sound && are_sound(&origin)).then_some(Ranged {
            by,
            number,
            blow,
            spared,
            origin,
            anchor: Anchor::checked(anchor)?,
            reach,
        })
    }
}
