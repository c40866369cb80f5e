//! Straight lasers.
//!
//! A beam is a ball that flies its whole length at once, anew in each tick. That alone would let a quick target jump it,
//! and a turning beam jump a small target. So what it has crossed since the last tick is hit too. A turn is taken in
//! small steps, in each of which the beam passes a target about as a straight sweep does.

use super::flight::{Happening, MOST_LEGS, What, clear_of_wall};
use super::lasers::{Touch, Tracer};
use crate::hit;
use crate::projectile::coordinate::Coordinate;
use crate::projectile::store::ENDLESS;
use crate::projectile::vector::{along, dot, each, kept, minus, nearest_share, relative, to_f64, unit};
use crate::projectile::walls::{Meeting, Way};

/// The most that it turns in one step, in radians. The sweep is then off by under 2% of a target's size.
const STEP: f64 = 1.0 / 64.0;
/// A start that has moved by more than this share of the length has been put somewhere else, and is not swept.
const FARTHEST_SHIFT: f64 = 0.1;

/// A beam's happenings are in the order of their distance, not of time. Each leg has an equal part of the tick: what it
/// touches lies in the first half of that, and its wall comes after.
const TOUCHES: f32 = 0.5;
const WALL: f32 = 0.75;

fn time_at(place: f32) -> f32 {
    place / f32::from(MOST_LEGS + 1)
}

/// A target that a beam touches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Met<const N: usize> {
    /// The leg, and the share of that, as one number that grows along the beam.
    place: f32,
    nth: u32,
    id: u64,
    touch: Touch<N>,
    /// It is in the beam now, and has not only crossed it.
    is_in_the_way: bool,
}

/// Where a beam begins, and its unit direction.
type Ray<const N: usize> = [[f64; N]; 2];

impl<T: Coordinate<N>, const N: usize> Tracer<'_, '_, T, N> {
    /// `old` is its line of the last tick.
    pub(super) fn shine(&mut self, length: f64, old: &[[T; N]]) {
        let before = match *old {
            [start, next, ..] => unit(to_f64(minus(next, start))).map(|heading| [to_f64(start), heading]),
            _ => None,
        };
        // The stride has been steered for the next tick already, which a frozen beam has yet to reach.
        let is_held = !self.scene.is_moving && self.rules.traits.steers;
        let heading = before.filter(|_| is_held).map(|ray| ray[1]).or(unit(to_f64(self.row.stride)));
        let Some(heading) = heading else { return self.points.push(self.row.position) };
        let now = [to_f64(self.row.position), heading];
        let apart = |a: [f64; N], b| dot(minus(a, b), minus(a, b)).sqrt();
        let is_swept = |before: &Ray<N>| {
            dot(before[1], now[1]) > 0.0 && apart(before[0], now[0]) <= length * FARTHEST_SHIFT
        };
        let from = before.filter(is_swept).unwrap_or(now);
        let steps = (apart(from[1], now[1]) / STEP) as u32 + 1;

        let first = self.points.len();
        let mut last = from;
        for step in 1..=steps {
            let to_come = f64::from(steps - step) / f64::from(steps);
            let [start, heading] = [0, 1].map(|part| along(now[part], minus(from[part], now[part]), to_come));
            let ray = [start, unit(heading).unwrap_or(now[1])];
            self.points.truncate(first);
            self.trace(ray, length);
            let share = if old.is_empty() { 0.0 } else { 1.0 / steps as f32 };
            self.meet_targets(first, [last, ray], [share, to_come as f32]);
            self.cut_and_report(first);
            last = ray;
        }
        if self.scene.is_moving {
            self.contacts.append(&mut self.scratch.walls);
        }
    }

    /// Adds its points as far as walls decide, and lists those walls.
    fn trace(&mut self, [start, mut heading]: Ray<N>, mut length: f64) {
        let mut start = kept(start);
        self.points.push(start);
        self.scratch.walls.clear();
        let bounces = self.row.details.bounces.min(MOST_LEGS.into()) as u8;
        for nth in 0..=bounces {
            let way =
                Way { start, end: kept(along(to_f64(start), heading, length)), ball: None, duration: 0.0 };
            let Meeting::Hit(hit) = self.walls.meet(&way) else { return self.points.push(way.end) };
            let (motion, normal) = (minus(to_f64(way.end), to_f64(start)), to_f64(hit.face.normal));
            let point = along(to_f64(start), motion, hit.share);
            let (is_blocked, cell) = (nth == bounces || normal == [0.0; N] || hit.depth > 0.0, hit.face.cell);
            let what = if is_blocked { What::IsBlocked { cell } } else { What::Bounces { cell, nth } };
            self.scratch.walls.push(Happening {
                time: time_at(f32::from(nth) + WALL),
                point: kept(point),
                normal: hit.face.normal,
                ..self.flight().at_end(what)
            });
            if is_blocked {
                return self.points.push(kept(point));
            }
            start = clear_of_wall(point, motion, &hit, self.walls.skin(&way));
            self.points.push(start);
            heading = along(heading, normal, -2.0 * dot(heading, normal));
            length *= 1.0 - hit.share;
        }
    }

    /// Lists what the points from the `first` on touch, after a step from one ray to another. That step takes a `share`
    /// of the tick, and leaves a share `to_come`.
    fn meet_targets(&mut self, first: usize, [from, to]: [Ray<N>; 2], [share, to_come]: [f32; 2]) {
        self.scratch.met.clear();
        for leg in 0..self.points.len() - first - 1 {
            let [start, end] = [0, 1].map(|nth| relative(self.points[first + leg + nth], self.origin));
            let line = minus(end, start);
            let reach = f64::from(dot(line, line).sqrt());
            // How far back the place so far along the leg was before the step. Only the first leg's turn is known.
            let way_back = |part: f32| -> [f32; N] {
                let back = along(minus(from[0], to[0]), minus(from[1], to[1]), reach * f64::from(part));
                each(|i| if leg == 0 { back[i] as f32 } else { 0.0 })
            };
            self.find_near(
                [start, end],
                [0.0, 1.0].map(|part| dot(way_back(part), way_back(part)).sqrt()).iter().sum(),
            );
            for index in 0..self.scratch.near.len() {
                let nth = self.scratch.near[index];
                let hurtbox = self.hurtbox(nth);
                // The target is at the end of its move, so the beam is put as far ahead as the target has yet to go.
                let ahead = [start, end].map(|point| along(point, hurtbox.motion, to_come));
                let entry = hit::sweep(&T::ball(ahead[0], self.radius), line, &hurtbox.shape, [0.0; N]);
                let in_the_way = entry.and_then(|hit::Impact { time, point, normal, .. }| {
                    self.view_of([start, line], along(point, hurtbox.motion, -to_come))?;
                    Some((time, Touch { point, normal, is_hit: true }))
                });
                let crossed = || {
                    let middle = T::parts_of(self.roster.balls[nth as usize]).0;
                    let its_way_back = way_back(nearest_share(ahead[0], line, middle));
                    // Earlier in the step the beam lay elsewhere, and a wall may have cut it shorter than it is now.
                    let was_lit = |back: f32, point| {
                        let point = along(point, hurtbox.motion, -(to_come + share * back));
                        let source = to_f64(along(start, way_back(0.0), back));
                        let eye = self.view_of([along(start, its_way_back, back), line], point);
                        eye.is_some_and(|eye| back == 0.0 || leg > 0 || self.walls.sees(source, eye))
                    };
                    let touch =
                        self.touch(ahead, &hurtbox, along(its_way_back, hurtbox.motion, share), was_lit)?;
                    Some((nearest_share(ahead[0], line, touch.point), touch))
                };
                if let Some((part, touch)) = in_the_way.or_else(crossed) {
                    let (place, is_in_the_way) = (leg as f32 + part * TOUCHES, in_the_way.is_some());
                    self.scratch.met.push(Met { place, nth, id: hurtbox.id, touch, is_in_the_way });
                }
            }
        }
    }

    /// Goes along the beam up to the first target that it can't pierce.
    fn cut_and_report(&mut self, first: usize) {
        let rank = |met: &Met<N>| (met.place, T::parts_of(self.roster.balls[met.nth as usize]).0, met.nth);
        self.scratch
            .met
            .sort_unstable_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
        let mut pierce = self.row.details.pierce;
        for index in 0..self.scratch.met.len() {
            let Met { place, nth, id, touch, is_in_the_way } = self.scratch.met[index];
            self.report(nth, id, touch, time_at(place));
            if is_in_the_way && pierce == 0 {
                let (leg, part) = (first + place as usize, f64::from(place.fract() / TOUCHES));
                let [start, end] = [leg, leg + 1].map(|nth| to_f64(self.points[nth]));
                self.points.truncate(leg + 1);
                self.scratch.walls.truncate(leg - first);
                return self.points.push(kept(along(start, minus(end, start), part)));
            }
            pierce -= u16::from(is_in_the_way && pierce != ENDLESS);
        }
    }
}
