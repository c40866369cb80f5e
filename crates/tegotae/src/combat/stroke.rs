//! A hitbox's way through one tick, and what it meets.

use super::fighter::Swing;
use super::swings::Step;
use super::transform::Transform;
use super::vector::{ball_around, length, minus, narrow, padded, plus, widen};
use super::{AttackId, Combat};
use crate::float::max;
use crate::hit::{self, Convex, Shape, Sphere, Tilt};
use crate::time::ActorId;

/// A blade's turn in one tick is cut into so many straight pieces, by halving its angle.
const BLADE_PIECES: usize = 8;
/// In each, it counts as touching what it comes within this share of its travel of. That bounds the steps.
const BLADE_TOLERANCE: f32 = 1.0 / 64.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke<const N: usize> {
    pub attacker: ActorId,
    pub attack: AttackId,
    pub hitbox: u8,
    /// Where the hitbox's origin goes from and to, before any pitch.
    from: Transform,
    to: Transform,
    /// The radius and the two ends of a blade, in those two places.
    blade: Option<(f32, [[[f32; 3]; 2]; 2])>,
    tilt: Option<Tilt<N>>,
    /// Whether it was out in the last tick too. If not, no one's motion since then counts.
    pub is_swept: bool,
    /// A ball around all of it.
    pub reach: Sphere,
}

/// When a stroke meets something, as a share of the tick, and where.
pub(super) type Meeting<const N: usize> = (f32, [f32; N]);

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    pub(super) fn list_strokes(&mut self, attacker: ActorId, swing: Swing, step: &Step) {
        let (fighter, attack) = (&self.state.fighters[attacker.index()], &self.attacks[swing.attack.index()]);
        for (index, hitbox) in
            (0..).zip(&attack.hitboxes).filter(|(_, it)| it.window.holds(step.before, swing.age))
        {
            let is_swept =
                step.before > hitbox.window.first && fighter.before.mirrored == fighter.place.mirrored;
            let mut start = if is_swept { fighter.before } else { fighter.place };
            let turns = (start.turn - fighter.place.turn) / 360.0;
            start.turn -= 360.0 * (turns + 0.5).floor();
            let (mut from, to) =
                (hitbox.place_at(step.before, &start), hitbox.place_at(swing.age, &fighter.place));

            let pitch = self.state.extras.of(attacker).pitch;
            let tilt = attack.pitch_pivot.filter(|_| pitch != 0.0).map(|height| {
                Tilt::new(narrow(plus(fighter.place.position, [0.0, height, 0.0])), fighter.place.turn, pitch)
            });
            if let Some(tilt) = tilt {
                // The attacker's own motion is not pitched, so it is turned back here.
                let way_back = minus(start.position, fighter.place.position);
                let unpitched = widen(tilt.inverse().direction(narrow(way_back)));
                from.position = plus(from.position, minus(unpitched, way_back));
            }

            let (blade, extent) = match hitbox.blade {
                None => (None, ball_around(&hitbox.shape).map_or(0.0, |it| length(it.center) + it.radius)),
                Some(radius) => {
                    let blades = &self.state.blades;
                    let Ok(place) =
                        blades.binary_search_by_key(&(attacker, index), |it| (it.actor, it.hitbox))
                    else {
                        continue;
                    };
                    let ends = [
                        if step.is_new { blades[place].now } else { blades[place].before },
                        blades[place].now,
                    ];
                    let farthest = |part: fn([[f32; 3]; 2]) -> [f32; 3]| {
                        max(length(part(ends[0])), length(part(ends[1])))
                    };
                    let extent =
                        farthest(|[hilt, _]| hilt) + farthest(|[hilt, tip]| minus(tip, hilt)) + radius;
                    let placed =
                        [ends[0].map(|end| from.point::<N>(end)), ends[1].map(|end| to.point::<N>(end))];
                    (Some((radius, placed)), extent)
                }
            };
            let middle = tilt.map_or(to.position, |tilt| widen(tilt.point(narrow(to.position))));
            let reach = padded(middle, extent + length(minus(to.position, from.position)));
            let stroke = Stroke {
                attacker,
                attack: swing.attack,
                hitbox: index,
                from,
                to,
                blade,
                tilt,
                is_swept,
                reach,
            };
            self.scratch.strokes.push(stroke);
        }
    }
}

impl<const N: usize> Stroke<N> {
    /// As one who has moved by `motion` in this tick sees it, at the end of that move.
    pub(super) fn seen_by_mover(self, motion: [f32; 3]) -> Self {
        self.with_start_moved(if self.is_swept { motion } else { [0.0; 3] })
    }

    fn with_start_moved(mut self, motion: [f32; 3]) -> Self {
        let motion = self.tilt.map_or(motion, |tilt| widen(tilt.inverse().direction(narrow(motion))));
        self.from.position = plus(self.from.position, motion);
        self.blade.iter_mut().for_each(|(_, [from, _])| *from = from.map(|end| plus(end, motion)));
        self
    }

    /// Its first meeting with a target at rest. `shape` is that of its hitbox.
    #[inline]
    pub(super) fn meet(&self, shape: &impl Shape<N>, target: &impl Shape<N>) -> Option<Meeting<N>> {
        let Some(tilt) = self.tilt else { return self.meet_level(shape, target) };
        let mut first = None;
        tilt.inverse()
            .for_each_part(target, &mut |part| first = earlier(first, self.meet_level(shape, part)));
        first.map(|(time, point)| (time, tilt.point(point)))
    }

    #[inline]
    fn meet_level(&self, shape: &impl Shape<N>, target: &impl Shape<N>) -> Option<Meeting<N>> {
        match self.blade {
            Some((radius, ends)) => meet_blade(radius, ends, target),
            None => hit::swing(shape, self.from.pose(), self.to.pose(), target).map(|it| (it.time, it.point)),
        }
    }

    /// The point of its hitbox that is nearest to `point`, at a share of the tick.
    pub(super) fn nearest(&self, shape: &impl Shape<N>, time: f32, point: [f32; N]) -> Option<[f32; N]> {
        let point = self.tilt.map_or(point, |tilt| tilt.inverse().point(point));
        let then = self.between([time; 2]);
        let nearest = match then.blade {
            Some((radius, [ends, _])) => {
                hit::closest_point(point, &Convex::capsule(ends.map(narrow), radius))
            }
            None => hit::closest_point(point, &then.to.pose().place(shape)),
        };
        nearest.map(|nearest| self.tilt.map_or(nearest, |tilt| tilt.point(nearest)))
    }

    /// The part of it between two shares of the tick.
    pub(super) fn between(&self, shares: [f32; 2]) -> Self {
        let [from, to] = shares.map(|share| Transform {
            position: mix(self.from.position, self.to.position, share),
            turn: self.from.turn + (self.to.turn - self.from.turn) * share,
            ..self.to
        });
        let blade = self.blade.map(|(radius, ends)| {
            let pieces = blade_pieces(ends);
            (radius, shares.map(|share| pieces[((share * BLADE_PIECES as f32) as usize).min(BLADE_PIECES)]))
        });
        Stroke { from, to, blade, ..*self }
    }

    /// Its first meeting with the hitbox of another, as seen from that at the end of its stroke.
    pub(super) fn meet_end_of(&self, shapes: [&impl Shape<N>; 2], other: &Self) -> Option<Meeting<N>> {
        let seen = self.with_start_moved(other.motion());
        match other.blade {
            Some((radius, [_, ends])) => {
                seen.meet_pitched(shapes[0], &Convex::capsule(ends.map(narrow), radius), other)
            }
            None => seen.meet_pitched(shapes[0], &other.to.pose().place(shapes[1]), other),
        }
    }

    /// How far the point moves that it turns about.
    fn motion(&self) -> [f32; 3] {
        let [from, to] =
            self.blade.map_or([self.from.position, self.to.position], |(_, ends)| ends.map(|[hilt, _]| hilt));
        self.tilt.map_or(minus(to, from), |tilt| widen(tilt.direction(narrow(minus(to, from)))))
    }

    /// For a target that has the pitch of another stroke.
    fn meet_pitched(
        &self,
        shape: &impl Shape<N>,
        target: &impl Shape<N>,
        other: &Self,
    ) -> Option<Meeting<N>> {
        let Some(tilt) = other.tilt else { return self.meet(shape, target) };
        let mut first = None;
        tilt.for_each_part(target, &mut |part| first = earlier(first, self.meet(shape, part)));
        first
    }
}

/// Of two at one time, the first.
pub(super) fn earlier<const N: usize>(a: Option<Meeting<N>>, b: Option<Meeting<N>>) -> Option<Meeting<N>> {
    if b.is_some_and(|b| a.is_none_or(|a| b.0 < a.0)) { b } else { a }
}

fn mix(from: [f32; 3], to: [f32; 3], share: f32) -> [f32; 3] {
    [0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * share)
}

/// The places of a blade on its way. Its first end goes straight, and it turns evenly about that. If its tip went
/// straight too, a wide swing would cut its corner and miss what stands at full reach.
fn blade_pieces([from, to]: [[[f32; 3]; 2]; 2]) -> [[[f32; 3]; 2]; BLADE_PIECES + 1] {
    let mut pieces = [from; BLADE_PIECES + 1];
    pieces[BLADE_PIECES] = to;
    let mut half = BLADE_PIECES / 2;
    while half > 0 {
        for middle in (half..BLADE_PIECES).step_by(2 * half) {
            let ([hilt_a, tip_a], [hilt_b, tip_b]) = (pieces[middle - half], pieces[middle + half]);
            let (a, b, hilt) = (minus(tip_a, hilt_a), minus(tip_b, hilt_b), mix(hilt_a, hilt_b, 0.5));
            let (sum, wanted) = (plus(a, b), length(a).midpoint(length(b)));
            // Half a turn has no side that is nearer, and goes straight through.
            let factor = if length(sum) > wanted / 1024.0 { wanted / length(sum) } else { 0.5 };
            pieces[middle] = [hilt, plus(hilt, sum.map(|part| part * factor))];
        }
        half /= 2;
    }
    pieces
}

/// By conservative advancement: no point of a capsule moves faster than its faster end, so it can safely go on by its
/// distance from the target.
#[inline(never)]
fn meet_blade<const N: usize>(
    radius: f32,
    ends: [[[f32; 3]; 2]; 2],
    target: &dyn Target<N>,
) -> Option<Meeting<N>> {
    for (nth, piece) in blade_pieces(ends).windows(2).enumerate() {
        let travel = max(length(minus(piece[1][0], piece[0][0])), length(minus(piece[1][1], piece[0][1])));
        let mut share = 0.0;
        while share <= 1.0 {
            let ends = [0, 1].map(|end| narrow(mix(piece[0][end], piece[1][end], share)));
            let gap = target.distance(&Convex::capsule(ends, radius))?;
            if gap <= travel * BLADE_TOLERANCE {
                // It is made thicker, so that it overlaps even what it has only just come to touch.
                let thicker = Convex::capsule(ends, radius + 2.0 * travel * BLADE_TOLERANCE);
                let point = target.contact(&thicker)?;
                return Some(((nth as f32 + share) / BLADE_PIECES as f32, point));
            }
            share += gap / travel;
        }
    }
    None
}

/// Any shape behind one type, so that a blade's sweep is compiled once.
trait Target<const N: usize> {
    fn distance(&self, blade: &Convex<'_, N>) -> Option<f32>;
    fn contact(&self, blade: &Convex<'_, N>) -> Option<[f32; N]>;
}

impl<S: Shape<N>, const N: usize> Target<N> for S {
    fn distance(&self, blade: &Convex<'_, N>) -> Option<f32> {
        hit::distance(blade, self)
    }

    fn contact(&self, blade: &Convex<'_, N>) -> Option<[f32; N]> {
        hit::contact(blade, self).map(|contact| contact.point)
    }
}
