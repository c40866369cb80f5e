//! Lasers, one by one. The pass over the pages only steers them.
//!
//! A curved laser's head flies as any projectile does, and leaves a point in each tick. Once the head has met a wall it
//! stays there, and the laser ends when its tail has caught up.

use super::beam::Met;
use super::flight::{Flight, Happening, Outbox, What, is_leaving};
use super::{Hurtbox, Roster, Scene};
use crate::float::max;
use crate::hit::{self, Search};
use crate::projectile::coordinate::Coordinate;
use crate::projectile::kind::Form;
use crate::projectile::rules::Rules;
use crate::projectile::store::{LASER, Laser, Passed, Place, Row};
use crate::projectile::vector::{
    along, dot, each, may_pass_within, minus, nearest_share, relative, rounding, to_f64,
};
use crate::projectile::walls::{Caster, Face};
use crate::projectile::{End, Projectiles};

#[derive(Debug, Default)]
pub(super) struct Scratch<T, const N: usize> {
    /// The targets near a laser, by their places in the roster.
    pub near: Vec<u32>,
    pub met: Vec<Met<N>>,
    /// The wall at the end of each leg of a beam that has one.
    pub walls: Vec<Happening<T, N>>,
    /// What a head's flight lists.
    outbox: Outbox<T, N>,
}

/// What the tracing of one laser reads and writes.
pub(super) struct Tracer<'a, 's, T: Coordinate<N>, const N: usize> {
    pub scene: &'a Scene<'s, T::Shape, N>,
    pub walls: &'a Caster<'a, T, N>,
    pub roster: &'a Roster<T::Ball>,
    pub passed: &'a Passed,
    pub origin: [T; N],
    pub place: Place,
    pub row: Row<T, N>,
    pub rules: &'a Rules<T>,
    pub radius: f32,
    pub search: &'a mut Search,
    pub scratch: &'a mut Scratch<T, N>,
    pub contacts: &'a mut Vec<Happening<T, N>>,
    /// Its new line is added to these.
    pub points: &'a mut Vec<[T; N]>,
}

/// Where a laser touches a target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch<const N: usize> {
    pub point: [f32; N],
    pub normal: [f32; N],
    pub is_hit: bool,
}

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    pub(super) fn trace_lasers(&mut self, scene: &Scene<'_, T::Shape, N>) {
        let (state, scratch) = (&mut self.state, &mut self.scratch);
        std::mem::swap(&mut state.lasers, &mut scratch.old_lasers);
        scratch.places.clear();
        for (nth, page) in state.pages.all.iter().enumerate().filter(|(_, page)| page.traits.is_laser) {
            let rows = (0..page.len()).filter(|&row| page.radius[row] == LASER);
            scratch.places.extend(rows.map(|row| Place::new(nth, row)));
        }
        let walls = &scene.walls.caster(self.origin);
        let bounds = state.bounds_or_limits();
        for &place in &scratch.places {
            let row = state.pages.get(place);
            let (rules, number) = (&self.rules[row.kind as usize], row.details.number);
            let (old, first) = (scratch.old_lasers.points_of(number), state.lasers.points.len());
            let mut stopped_by = scratch.old_lasers.find(number).and_then(|laser| laser.stopped_by);
            let mut tracer = Tracer {
                scene,
                walls,
                roster: &scratch.roster,
                passed: &state.passed,
                origin: self.origin,
                place,
                row,
                rules,
                radius: row.details.radius.unwrap_or(rules.kind.radius),
                search: &mut scratch.meetings.search,
                scratch: &mut scratch.lasers,
                contacts: &mut scratch.meetings.contacts,
                points: &mut state.lasers.points,
            };
            match rules.kind.form {
                Form::Beam(length) => tracer.shine(length, old),
                Form::Trail(ticks) => {
                    let old = if old.is_empty() { std::slice::from_ref(&row.position) } else { old };
                    tracer.touch_with_trail(old);
                    tracer.fly_head(&mut stopped_by, &mut scratch.outbox);
                    tracer.lay_trail(old, ticks as usize, stopped_by, &bounds);
                }
                Form::Ball => continue,
            }
            if scene.is_moving && row.ticks_left == 1 {
                tracer.expire();
            }
            let Row { position, stride, details, .. } = tracer.row;
            let page = &mut state.pages.all[place.page()];
            page.set_position(place.row(), position);
            page.set_stride(place.row(), stride);
            page.details[place.row()] = details;
            state.lasers.push(Laser { number, points: first..state.lasers.points.len(), stopped_by });
        }
        // The two lists take turns, so both must have room for the busiest tick.
        scratch.old_lasers.clear_for(&state.lasers);
    }
}

impl<'s, T: Coordinate<N>, const N: usize> Tracer<'_, 's, T, N> {
    pub(super) fn flight(&self) -> Flight<T, N> {
        let Row { position, stride, team, .. } = self.row;
        Flight {
            place: self.place,
            position,
            stride,
            radius: self.radius,
            team,
            is_moving: self.scene.is_moving,
        }
    }

    /// Ends it at the last point of its line, after all else that happens to it in this tick.
    fn expire(&mut self) {
        let end = self.flight().at_end(What::Ends(End::Expired));
        let point = self.points.last().copied().unwrap_or(end.point);
        self.contacts.push(Happening { time: 2.0, point, ..end });
    }

    fn fly_head(&mut self, stopped_by: &mut Option<Face<N>>, for_search: &mut Outbox<T, N>) {
        let (mut flight, outbox) = (self.flight(), &mut self.scratch.outbox);
        if stopped_by.is_some() {
            return;
        } else if self.scene.is_moving {
            let bouncing = self.rules.traits.bounces.then_some((self.rules, &mut self.row.details.bounces));
            let end = flight.go_among(self.walls, bouncing, true, outbox).end;
            if let Some(Happening { what: What::Ends(End::Wall { cell }), normal, .. }) = end {
                *stopped_by = Some(Face { normal, cell });
            }
        } else {
            flight.go_straight(true, outbox);
        }
        (self.row.position, self.row.stride) = (flight.position, flight.stride);
        for_search.legs.append(&mut outbox.legs);
        self.contacts.append(&mut outbox.happenings);
    }

    /// Adds the head to the `old` points, of which there is at least one, and ends a laser that is all gone.
    fn lay_trail(&mut self, old: &[[T; N]], ticks: usize, stopped_by: Option<Face<N>>, bounds: &[[T; N]; 2]) {
        if !self.scene.is_moving {
            return self.points.extend_from_slice(old);
        }
        let (kept, head) = (&old[old.len().saturating_sub(ticks)..], self.row.position);
        self.points.extend_from_slice(kept);
        self.points.push(head);
        if let Some(Face { normal, cell }) = stopped_by {
            let end = Happening { normal, ..self.flight().at_end(What::Ends(End::Wall { cell })) };
            self.contacts.extend(kept.iter().all(|&point| point == head).then_some(end));
        } else if kept.iter().chain([&head]).all(|&point| is_leaving(point, self.row.stride, bounds)) {
            self.contacts.push(self.flight().out_of(bounds));
        }
    }

    /// The trail lies still, and is swept with the targets' motion.
    fn touch_with_trail(&mut self, points: &[[T; N]]) {
        let origin = self.origin;
        let lines = points.windows(2).map(|ends| [relative(ends[0], origin), relative(ends[1], origin)]);
        let middle = relative(points[points.len() / 2], origin);
        let offsets = points.iter().map(|&point| minus(relative(point, origin), middle));
        let farthest = offsets.fold(0.0, |most, offset| max(most, dot(offset, offset))).sqrt();
        self.find_near([middle; 2], farthest);
        for nth in 0..self.scratch.near.len() {
            let target = self.scratch.near[nth];
            let (center, radius) = T::parts_of(self.roster.balls[target as usize]);
            let hurtbox = self.hurtbox(target);
            let near =
                lines.clone().filter(|&[a, b]| may_pass_within(a, minus(b, a), center, self.radius + radius));
            let touches = near.filter_map(|[start, end]| {
                self.touch([start, end], &hurtbox, hurtbox.motion, |back, point| {
                    self.view_of([start, minus(end, start)], along(point, hurtbox.motion, -back)).is_some()
                })
            });
            if let Some(touch) = touches.min_by_key(|touch| !touch.is_hit) {
                self.report(target, hurtbox.id, touch, 0.0);
            }
        }
    }

    /// Lists the targets of other teams that may come within `margin` of the laser, if it lies between two points.
    pub(super) fn find_near(&mut self, ends: [[f32; N]; 2], margin: f32) {
        let reach = (self.radius + margin) * 1.001 + rounding(ends[0]) + rounding(ends[1]);
        self.search.against(&T::capsule(ends, reach), &self.roster.balls, &mut self.scratch.near);
        self.scratch.near.retain(|&target| self.roster.teams[target as usize] != self.row.team);
    }

    pub(super) fn hurtbox(&self, target: u32) -> Hurtbox<'s, T::Shape, N> {
        (self.scene.hurtbox)(self.roster.indices[target as usize] as usize)
    }

    /// Where a part of the laser hits or grazes a target that is at the end of its move.
    ///
    /// The sweep goes back in time: the part sets out from between two points, by `motion` as the target sees it.
    /// `is_in_view` gets the share of that motion after which they touch, and the point.
    pub(super) fn touch(
        &self,
        ends: [[f32; N]; 2],
        hurtbox: &Hurtbox<'_, T::Shape, N>,
        motion: [f32; N],
        is_in_view: impl Fn(f32, [f32; N]) -> bool,
    ) -> Option<Touch<N>> {
        let with = |radius: f32, is_hit: bool| {
            let hit::Impact { time, point, normal, .. } =
                hit::sweep(&T::capsule(ends, radius), motion, &hurtbox.shape, [0.0; N])?;
            is_in_view(time, point).then_some(Touch { point, normal, is_hit })
        };
        let may_graze = hurtbox.graze > 0.0;
        with(self.radius, true).or_else(|| may_graze.then(|| with(self.radius + hurtbox.graze, false))?)
    }

    /// The place on a line that is nearest to a point, if it can see that. A laser is as thick beside a thin wall as
    /// elsewhere, so a touch counts only if its middle line can.
    pub(super) fn view_of(&self, [start, line]: [[f32; N]; 2], point: [f32; N]) -> Option<[f32; N]> {
        // The very end of the line may lie on a wall.
        let eye = along(start, line, nearest_share(start, line, point) * 0.999);
        self.walls.sees(to_f64(eye), point).then_some(eye)
    }

    /// Lists a touch, unless it is a repeat.
    pub(super) fn report(
        &mut self,
        nth: u32,
        target: u64,
        Touch { point, normal, is_hit }: Touch<N>,
        time: f32,
    ) {
        let has_passed = |is_hit| self.passed.has(self.row.details.number, target, is_hit);
        if !has_passed(true) && (is_hit || !has_passed(false)) {
            let happening = self.flight().at_end(What::Touches { target, nth, point, is_hit });
            let point = each(|i| self.origin[i] + point[i].into());
            self.contacts.push(Happening { time, point, normal, ..happening });
        }
    }
}
