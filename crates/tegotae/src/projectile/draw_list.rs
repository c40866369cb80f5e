//! Where to draw projectiles.

use std::ops::Range;

use super::Projectiles;
use super::coordinate::Coordinate;
use super::kind::Form;
use super::store::{Laser, Page, Row};
use super::vector::{along, dot, each, minus, relative, to_f32, to_f64, turned, unit};
use crate::hit::sin_cos_degrees;

/// What [`Projectiles::draw`] fills in. Keep one from frame to frame.
///
/// The first four slices run in step, oldest first, so no sprite changes its place in the order of drawing. They are
/// plain numbers with no padding: each can be copied to a GPU as a buffer of instances.
#[derive(Clone, Debug, Default)]
pub struct DrawList<const N: usize> {
    positions: Vec<[f32; N]>,
    motions: Vec<[f32; N]>,
    radii: Vec<f32>,
    kinds: Vec<u32>,
    lasers: Vec<(u64, Range<usize>)>,
    points: Vec<[f32; N]>,
}

impl<const N: usize> DrawList<N> {
    /// Nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Where each projectile is that is no laser.
    pub fn positions(&self) -> &[[f32; N]] {
        &self.positions
    }

    /// How far each flies in a tick, for turning and stretching its sprite.
    pub fn motions(&self) -> &[[f32; N]] {
        &self.motions
    }

    /// The radius of each.
    pub fn radii(&self) -> &[f32] {
        &self.radii
    }

    /// The [index](super::ProjectileKindId::index) of each one's kind.
    pub fn kinds(&self) -> &[u32] {
        &self.kinds
    }

    /// The number of each laser, and the points of its middle line: a curved one's from tail to head, and a straight
    /// one's from its start, by way of any bounces, to where it is cut off. A laser has none before its first tick.
    pub fn lasers(&self) -> impl Iterator<Item = (u64, &[[f32; N]])> {
        self.lasers.iter().map(|(number, points)| (*number, &self.points[points.clone()]))
    }

    /// Writes the balls of a page after the first `count`, and returns how many there then are. `glide` turns the stride
    /// of a row into the motion that it is drawn along.
    #[inline(always)]
    fn add<T: Coordinate<N>>(
        &mut self,
        mut count: usize,
        page: &Page<T, N>,
        (from, lead): ([T; N], f32),
        glide: impl Fn(usize, [f32; N]) -> [f32; N],
    ) -> usize {
        let room = self.positions.len();
        let (positions, motions) = (&mut self.positions[..room], &mut self.motions[..room]);
        let (radii, kinds) = (&mut self.radii[..room], &mut self.kinds[..room]);
        let position: [_; N] = each(|axis| &page.position[axis][..page.len()]);
        let stride: [_; N] = each(|axis| &page.stride[axis][..page.len()]);
        // Each row is written, and then kept or written over: a branch on holes would be a coin toss.
        for (row, (&radius, &kind)) in page.radius.iter().zip(&page.kind).enumerate() {
            let motion = to_f32(each(|axis| stride[axis][row]));
            positions[count] =
                along(relative(each(|axis| position[axis][row]), from), glide(row, motion), lead);
            (motions[count], radii[count], kinds[count]) = (motion, radius, kind);
            count += usize::from(radius >= 0.0);
        }
        count
    }
}

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    /// Works out where to draw them all, measured from a place such as the camera. With the
    /// [`lead`](crate::time::Pace::lead) of their clock they glide at any frame rate and in slow motion. With 0 they are
    /// where the last tick left them.
    pub fn draw(&self, lead: f32, from: [T; N], drawn: &mut DrawList<N>) {
        let room = self.len() + 1;
        drawn.positions.resize(room, [0.0; N]);
        drawn.motions.resize(room, [0.0; N]);
        drawn.radii.resize(room, 0.0);
        drawn.kinds.resize(room, 0);
        let mut count = 0;
        for page in &self.state.pages.all {
            count = if page.bends.is_empty() {
                drawn.add(count, page, (from, lead), |_, stride| stride)
            } else {
                drawn.add(count, page, (from, lead), |row, stride| self.glide(page, row, stride, lead))
            };
        }
        drawn.positions.truncate(count);
        drawn.motions.truncate(count);
        drawn.radii.truncate(count);
        drawn.kinds.truncate(count);

        drawn.lasers.clear();
        drawn.points.clear();
        for laser in self.state.lasers.iter() {
            let Some(place) = self.state.pages.find(laser.number) else { continue };
            let first = drawn.points.len();
            let points = &self.state.lasers.points[laser.points.clone()];
            drawn.points.extend(points.iter().map(|&point| relative(point, from)));
            self.lead_laser(laser, &self.state.pages.get(place), lead, &mut drawn.points[first..]);
            drawn.lasers.push((laser.number, first..drawn.points.len()));
        }
    }

    /// A negative lead goes back along the way by which a projectile came, and a positive one on along its next stride.
    /// So its path has no gap where it bends.
    #[inline(always)]
    fn glide(&self, page: &Page<T, N>, row: usize, stride: [f32; N], lead: f32) -> [f32; N] {
        // One that lies on a floor has gravity's pull for its stride, and yet will not move.
        let is_at_rest = || {
            let rules = &self.rules[page.kind[row] as usize];
            let pull = rules.pull.to_f32();
            rules.traits.bounces && dot(stride, stride) <= 2.0 * pull * pull
        };
        match page.bends.get(row) {
            Some(&bend) if lead < 0.0 || (page.traits.bounces && is_at_rest()) => along(stride, bend, 1.0),
            _ => stride,
        }
    }

    /// Moves the ends of a laser's line on by `lead` ticks.
    fn lead_laser(&self, laser: &Laser<N>, row: &Row<T, N>, lead: f32, points: &mut [[f32; N]]) {
        let kind = &self.rules[row.kind as usize].kind;
        match (kind.form, points) {
            (Form::Beam(_), [start, tip]) if kind.homing > 0.0 => {
                let line = to_f64(minus(*tip, *start));
                let swung = unit(line)
                    .zip(unit(to_f64(row.stride)))
                    .and_then(|(heading, next)| unit(along(heading, minus(next, heading), lead.into())));
                if let Some(swung) = swung.filter(|_| lead != 0.0) {
                    *tip = along(*start, each(|i| swung[i] as f32), dot(line, line).sqrt() as f32);
                }
            }
            (Form::Beam(_), [start, tip]) if kind.turn != 0.0 => {
                let turn = sin_cos_degrees((kind.turn * self.seconds) as f32 * lead);
                *tip = along(*start, turned(minus(*tip, *start), turn), 1.0);
            }
            (Form::Trail(ticks), points @ [_, _, ..]) => {
                let last = points.len() - 1;
                let tail = along(points[0], minus(points[1], points[0]), lead);
                if lead < 0.0 {
                    points[last] = along(points[last], minus(points[last], points[last - 1]), lead);
                } else if laser.stopped_by.is_none() {
                    points[last] = along(points[last], to_f32(row.stride), lead);
                }
                // Until the trail has its whole length, its tail stays where it was fired.
                let has_just_grown = kind.lifetime.wrapping_sub(row.ticks_left) == ticks;
                if last >= ticks as usize && !(lead < 0.0 && has_just_grown) {
                    points[0] = tail;
                }
            }
            _ => {}
        }
    }
}
