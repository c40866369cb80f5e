//! Which legs meet which targets, and which meet each other.
//!
//! The broad phase pairs a ball around each leg with a ball around each target. A long leg gets a row of smaller
//! balls, since one around all of it would be mostly empty.

use std::cmp::Ordering;

use super::Scene;
use super::contact::{Contact, Encounter};
use super::flight::{Happening, Leg, What};
use crate::float::{max, min};
use crate::hit::{self, Search, Simd};
use crate::parallel;
use crate::projectile::Projectiles;
use crate::projectile::coordinate::{BallOf, Coordinate};
use crate::projectile::vector::{
    along, dot, each, kept, may_pass_within, minus, padded, relative, rounding, to_f32, to_f64,
};

/// A leg is cut into pieces that are so many times as long as it and a target are thick, and at most so many.
const PIECE: f32 = 4.0;
const MOST_PIECES: f32 = 32.0;

/// Up to so many pairs are tried one by one, which costs less than to set up a search.
const FEW_PAIRS: usize = 256;

/// A leg and a target that may meet, by their places in the lists.
#[derive(Clone, Copy, Debug)]
struct Meeting<const N: usize> {
    leg: u32,
    target: u32,
    /// With whether it is a hit, or else a graze.
    contact: Option<(Contact<N>, bool)>,
}

/// Balls around legs, and the leg of each.
#[derive(Debug)]
struct Covers<B> {
    balls: Vec<B>,
    legs: Vec<u32>,
}

impl<B> Default for Covers<B> {
    fn default() -> Self {
        Covers { balls: Vec::new(), legs: Vec::new() }
    }
}

#[derive(Debug, Default)]
pub(super) struct Scratch<T: Coordinate<N>, const N: usize> {
    pub search: Search,
    covers: Covers<BallOf<T, N>>,
    meetings: Vec<Meeting<N>>,
    /// The legs that can cancel, each with its team and strength.
    cancelling: Vec<(u8, u8, u32)>,
    /// Hits and grazes, and all that happens to lasers. In the end they are in the order of places, and then of time.
    pub contacts: Vec<Happening<T, N>>,
    pub clashes: Vec<Happening<T, N>>,
}

impl<T: Coordinate<N>, const N: usize> Scratch<T, N> {
    pub(super) fn begin(&mut self, simd: Simd, threads: bool) {
        if self.search.simd() != simd {
            self.search = Search::new().with_simd(simd);
        }
        #[cfg(feature = "rayon")]
        if self.search.uses_threads() != threads {
            self.search = std::mem::take(&mut self.search).with_threads(threads);
        }
        _ = threads;
        self.contacts.clear();
        self.clashes.clear();
    }
}

impl<B> Covers<B> {
    fn clear(&mut self) {
        self.balls.clear();
        self.legs.clear();
    }

    /// What it may meet is about `thickness` across.
    #[inline(always)]
    fn add<T: Coordinate<N, Ball = B>, const N: usize>(
        &mut self,
        (nth, leg): (u32, &Leg<T, N>),
        origin: [T; N],
        thickness: f32,
    ) {
        let (start, motion) = (relative(leg.start, origin), to_f32(leg.motion()));
        let (whole, flown) = (dot(motion, motion).sqrt(), leg.wall.unwrap_or(1.0));
        let pieces = min(max(whole * flown / (PIECE * (leg.radius + thickness)), 1.0), MOST_PIECES) as u32;
        let share = flown / pieces as f32;
        let slack = 2.0 * (rounding(start) + rounding(motion));
        for piece in 0..pieces {
            let middle = along(start, motion, share * (piece as f32 + 0.5));
            self.balls.push(padded::<T, N>(middle, leg.radius + whole * share / 2.0 + slack));
            self.legs.push(nth);
        }
    }
}

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    /// Lists the contacts that no wall prevents. Returns how many pairs of a leg and a target it swept.
    pub(super) fn find_meetings(&mut self, scene: &Scene<'_, T::Shape, N>, any_cancels: bool) -> usize {
        self.pair_legs_with_targets();
        self.sweep_meetings(scene);
        self.order_contacts(scene);
        if any_cancels {
            self.find_clashes();
        }
        self.scratch.meetings.meetings.len()
    }

    fn pair_legs_with_targets(&mut self) {
        let super::Scratch { roster, outbox, meetings: Scratch { search, covers, meetings, .. }, .. } =
            &mut self.scratch;
        let legs = &outbox.legs;
        meetings.clear();
        let mut offer = |nth: u32, target: u32| {
            let (leg, (middle, radius)) = (&legs[nth as usize], T::parts_of(roster.balls[target as usize]));
            let (start, flown) = (relative(leg.start, self.origin), leg.wall.unwrap_or(1.0));
            let motion = along([0.0; N], to_f32(leg.motion()), flown);
            if leg.team != roster.teams[target as usize]
                && may_pass_within(start, motion, middle, leg.radius + radius)
            {
                meetings.push(Meeting { leg: nth, target, contact: None });
            }
        };
        let Some(&usual) = roster.balls.get(roster.balls.len() / 2) else { return };
        if legs.len() * roster.balls.len() <= FEW_PAIRS {
            return (0..legs.len() as u32)
                .for_each(|leg| (0..roster.balls.len() as u32).for_each(|target| offer(leg, target)));
        }
        covers.clear();
        (0..).zip(legs).for_each(|leg| covers.add(leg, self.origin, 2.0 * T::parts_of(usual).1));
        search.for_each_between(&covers.balls, &roster.balls, |[cover, target]| {
            offer(covers.legs[cover as usize], target)
        });
        meetings.sort_unstable_by_key(|meeting| u64::from(meeting.leg) << 32 | u64::from(meeting.target));
        meetings.dedup_by_key(|meeting| (meeting.leg, meeting.target));
    }

    fn sweep_meetings(&mut self, scene: &Scene<'_, T::Shape, N>) {
        let super::Scratch { roster, outbox, meetings: Scratch { meetings, contacts, .. }, .. } =
            &mut self.scratch;
        let (legs, origin) = (&outbox.legs, self.origin);
        let (pages, passed) = (&self.state.pages, &self.state.passed);
        let hurtbox_of =
            |meeting: &Meeting<N>| (scene.hurtbox)(roster.indices[meeting.target as usize] as usize);
        let sweep = |_, meeting: &mut Meeting<N>| {
            let (leg, hurtbox) = (&legs[meeting.leg as usize], hurtbox_of(meeting));
            let has_passed =
                |is_hit| !passed.is_empty() && passed.has(pages.number(leg.place), hurtbox.id, is_hit);
            if has_passed(true) {
                return;
            }
            let walls = scene.walls.caster(origin);
            let encounter = Encounter::new(&walls, leg, &hurtbox, origin);
            let graze = || {
                let may_graze = hurtbox.graze > 0.0 && !has_passed(false);
                if may_graze { encounter.first_contact(leg.radius + hurtbox.graze) } else { None }
            };
            let hit = encounter.first_contact(leg.radius).map(|contact| (contact, true));
            meeting.contact = hit.or_else(|| graze().map(|contact| (contact, false)));
        };
        parallel::for_each(self.threads, meetings, |_| {}, sweep);

        for meeting in meetings.iter() {
            let Some((Contact { share, point, normal }, is_hit)) = meeting.contact else { continue };
            let leg = &legs[meeting.leg as usize];
            contacts.push(Happening {
                place: leg.place,
                time: leg.time_at(share),
                what: What::Touches { target: hurtbox_of(meeting).id, nth: meeting.target, point, is_hit },
                position: leg.position_at(share),
                stride: leg.stride,
                point: each(|i| origin[i] + point[i].into()),
                normal,
            });
        }
    }

    /// Of a projectile's contacts with one target it keeps the first hit, or else the first graze. Then it puts each
    /// projectile's in the order of time. Ties go by the targets' places, so that no handle is favoured.
    fn order_contacts(&mut self, scene: &Scene<'_, T::Shape, N>) {
        let super::Scratch { roster, meetings: Scratch { contacts, .. }, .. } = &mut self.scratch;
        let touch = |contact: &Happening<T, N>| match contact.what {
            What::Touches { nth, is_hit, .. } => Some((nth as usize, !is_hit)),
            _ => None,
        };
        // The rest of a contact decides only so that no order is left to the sort.
        let bits = |contact: &Happening<T, N>| {
            let nth = if let What::Bounces { nth, .. } = contact.what { nth } else { 0 };
            let places = [contact.point, contact.position].map(|place| to_f64(place).map(f64::to_bits));
            (nth, places, contact.normal.map(f32::to_bits))
        };
        // Times are not negative, so their bits sort as they do.
        contacts.sort_unstable_by(|a, b| {
            let key = |contact| (touch(contact), contact.time.to_bits(), bits(contact));
            a.place.cmp(&b.place).then_with(|| key(a).cmp(&key(b)))
        });
        contacts
            .dedup_by(|a, b| a.place == b.place && touch(a).zip(touch(b)).is_some_and(|(a, b)| a.0 == b.0));

        let whom = |contact: &Happening<T, N>| {
            let nth = touch(contact)?.0;
            let pose = (scene.hurtbox)(roster.indices[nth] as usize).shape.pose;
            Some((pose.position, T::parts_of(roster.balls[nth]).0, nth))
        };
        for of_one in contacts.chunk_by_mut(|a, b| a.place == b.place) {
            of_one.sort_unstable_by(|a, b| {
                let when = |contact: &Happening<T, N>| (contact.time.to_bits(), touch(contact).is_none());
                let ends = |contact: &Happening<T, N>| matches!(contact.what, What::Ends(_));
                let by_target = || whom(a).partial_cmp(&whom(b)).unwrap_or(Ordering::Equal);
                when(a)
                    .cmp(&when(b))
                    .then_with(by_target)
                    .then_with(|| (ends(a), bits(a)).cmp(&(ends(b), bits(b))))
            });
        }
    }

    /// Each team is searched against those after it. A search of all at once would pair each shot of a ring with all
    /// others as they leave the muzzle.
    fn find_clashes(&mut self) {
        let super::Scratch { outbox, meetings: Scratch { search, covers, cancelling, clashes, .. }, .. } =
            &mut self.scratch;
        let legs = &outbox.legs;
        let strength_of = |leg: &Leg<T, N>| self.rules[self.state.pages.kind(leg.place)].kind.cancel;
        cancelling.clear();
        cancelling.extend(
            (0..).zip(legs).map(|(nth, leg)| (leg.team, strength_of(leg), nth)).filter(|it| it.1 > 0),
        );
        cancelling.sort_unstable_by_key(|&(team, _, nth)| (team, nth));
        covers.clear();
        for (nth, &(.., leg)) in (0..).zip(&*cancelling) {
            let leg = &legs[leg as usize];
            covers.add((nth, leg), self.origin, 8.0 * leg.radius);
        }
        let mut first = 0;
        for team in covers.legs.chunk_by(|&a, &b| cancelling[a as usize].0 == cancelling[b as usize].0) {
            let end = first + team.len();
            search.for_each_between(&covers.balls[first..end], &covers.balls[end..], |[a, b]| {
                let both = [first + a as usize, end + b as usize]
                    .map(|cover| cancelling[covers.legs[cover] as usize]);
                let [(_, strength_a, a), (_, strength_b, b)] = both;
                let Some([for_a, for_b]) = clash([&legs[a as usize], &legs[b as usize]]) else { return };
                clashes.extend((strength_a <= strength_b).then_some(for_a));
                clashes.extend((strength_b <= strength_a).then_some(for_b));
            });
            first = end;
        }
    }
}

/// What happens to each of two legs, if they meet while both are under way.
fn clash<T: Coordinate<N>, const N: usize>(legs: [&Leg<T, N>; 2]) -> Option<[Happening<T, N>; 2]> {
    let from = max(legs[0].time_at(0.0), legs[1].time_at(0.0));
    let [until_a, until_b] = legs.map(|leg| leg.time_at(leg.wall.unwrap_or(1.0)));
    let span = min(until_a, until_b) - from;
    let place_at = |leg: &Leg<T, N>, time: f32| {
        let flown = if leg.is_moving { f64::from(time - leg.time_at(0.0)) } else { 0.0 };
        along(to_f64(leg.start), to_f64(leg.stride), flown)
    };
    // Measured from the first, the sweep is as precise anywhere, and the same in either order.
    let [start, end] =
        [from, from + span].map(|time| minus(place_at(legs[1], time), place_at(legs[0], time)));
    let (start, motion) = (start.map(|c| c as f32), minus(end, start).map(|c| c as f32));
    if span < 0.0 || !may_pass_within(start, motion, [0.0; N], legs[0].radius + legs[1].radius) {
        return None;
    }
    let (first, second) = (T::ball([0.0; N], legs[0].radius), T::ball(start, legs[1].radius));
    let impact = hit::sweep(&first, [0.0; N], &second, motion)?;
    let time = from + span * impact.time;
    let point = kept(along(place_at(legs[0], time), to_f64(impact.point), 1.0));
    Some([(0, 1.0), (1, -1.0)].map(|(nth, sign): (usize, f32)| Happening {
        place: legs[nth].place,
        time,
        what: What::Clashes(legs[1 - nth].place),
        position: kept(place_at(legs[nth], time)),
        stride: legs[nth].stride,
        point,
        normal: each(|i| impact.normal[i] * sign + 0.0),
    }))
}
