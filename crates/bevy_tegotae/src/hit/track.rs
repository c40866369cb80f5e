//! The way that a box takes through a frame.
//!
//! Each transform from the box up to the top of its hierarchy is interpolated by itself. So a blade on a turning
//! arm follows its arc, and a spinning bullet still flies straight.

use bevy_ecs::prelude::*;
use bevy_math::{Affine3A, Vec3, ops};
use bevy_transform::components::Transform;
use tegotae::hit::Sphere;

use super::placed::Placed;
use super::{HitRoot, HitShape};

/// Motion that is more than the turn of one joint is cut into steps, each with at most this much turn (a degree) or
/// growth.
const STEP: f32 = std::f32::consts::PI / 180.0;
const MOST_STEPS: u32 = 360;

pub(super) type Hierarchy<'w, 's> =
    Query<'w, 's, (Option<&'static Transform>, Option<&'static ChildOf>, Has<HitRoot>)>;

/// The entity and its ancestors, with their transforms and whether each is marked as a root.
fn lineage(hierarchy: &Hierarchy, entity: Entity) -> impl Iterator<Item = (Entity, Transform, bool)> {
    let mut next = Some(entity);
    std::iter::from_fn(move || {
        let entity = next?;
        let (transform, parent, marked) = hierarchy.get(entity).ok()?;
        next = parent.map(ChildOf::parent);
        Some((entity, transform.copied().unwrap_or_default(), marked))
    })
}

pub(super) fn root(hierarchy: &Hierarchy, entity: Entity) -> Entity {
    let mut root = entity;
    for (ancestor, _, marked) in lineage(hierarchy, entity) {
        root = ancestor;
        if marked {
            break;
        }
    }
    root
}

#[derive(Clone, Copy, Debug)]
struct Link {
    entity: Entity,
    from: Transform,
    to: Transform,
}

impl Link {
    fn at(&self, fraction: f32) -> Affine3A {
        let Link { from, to, .. } = self;
        // The ends are exact, so that a frame begins with the very contacts that the last one ended with.
        if fraction >= 1.0 || from == to {
            return to.compute_affine();
        } else if fraction <= 0.0 {
            return from.compute_affine();
        }
        let rotation = if from.rotation == to.rotation {
            to.rotation
        } else {
            from.rotation.slerp(to.rotation, fraction)
        };
        Affine3A::from_scale_rotation_translation(
            from.scale + (to.scale - from.scale) * fraction,
            rotation,
            from.translation + (to.translation - from.translation) * fraction,
        )
    }

    fn turns(&self) -> bool {
        self.from.rotation != self.to.rotation
    }

    fn grows(&self) -> bool {
        self.from.scale != self.to.scale
    }

    /// Its turn in radians, plus its growth as a share of its size.
    fn bend(&self) -> f32 {
        let Link { from, to, .. } = self;
        let turn = (from.rotation.conjugate() * to.rotation).xyz().length();
        let size = from.scale.abs().max(to.scale.abs()).max(Vec3::splat(f32::MIN_POSITIVE));
        2.0 * ops::asin(turn.clamp(0.0, 1.0)) + ((to.scale - from.scale).abs() / size).max_element()
    }
}

/// The transform of the first link in world space.
fn in_world(links: &[Link], fraction: f32) -> Affine3A {
    links.iter().fold(Affine3A::IDENTITY, |below, link| link.at(fraction) * below)
}

#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    /// From the box upward.
    links: Vec<Link>,
    /// The frame that goes on from the links' `to`. After any gap, as when it was disabled, it starts afresh.
    next_frame: Option<u64>,
    steps: u32,
    warned: bool,
}

impl Track {
    pub(super) fn forget(&mut self) {
        self.next_frame = None;
    }

    pub(super) fn goes_on_in(&self, frame: u64) -> bool {
        self.next_frame == Some(frame)
    }

    pub(super) fn hangs_from(&self, moved: impl Fn(Entity) -> bool) -> bool {
        self.links.iter().any(|link| moved(link.entity))
    }

    /// Takes the present place as the one from which `frame` sweeps, unless it has one.
    pub(super) fn begin(&mut self, hierarchy: &Hierarchy, entity: Entity, frame: u64) {
        if !self.goes_on_in(frame) {
            self.restart(hierarchy, entity);
            self.next_frame = Some(frame);
        }
    }

    fn restart(&mut self, hierarchy: &Hierarchy, entity: Entity) {
        self.links.clear();
        self.links.extend(lineage(hierarchy, entity).map(|(entity, to, _)| Link { entity, from: to, to }));
    }

    /// Makes the next frame's way a point, and keeps the contacts.
    pub(super) fn jump(&mut self) {
        self.links.clear();
    }

    /// Moves on to the present place. Gives a ball around the whole way, or `None` if the box is not valid.
    pub(super) fn advance(
        &mut self,
        hierarchy: &Hierarchy,
        entity: Entity,
        shape: &HitShape,
        frame: u64,
    ) -> Option<Sphere> {
        let same_parents =
            lineage(hierarchy, entity).map(|link| link.0).eq(self.links.iter().map(|l| l.entity));
        if self.goes_on_in(frame) && same_parents {
            for (link, (_, to, _)) in self.links.iter_mut().zip(lineage(hierarchy, entity)) {
                (link.from, link.to) = (link.to, to);
                // A flip is no motion: nothing passes through the middle.
                if (link.from.scale * to.scale).min_element() < 0.0 {
                    link.from = Transform { translation: link.from.translation, ..to };
                }
            }
        } else {
            self.restart(hierarchy, entity);
        }
        let bend: f32 = self.links.iter().map(Link::bend).sum();
        self.steps = ((bend / STEP).ceil() as u32).clamp(1, MOST_STEPS);

        let ball = self.ball(shape);
        if ball.is_none() && !self.warned {
            let at = self.at(1.0);
            log::warn!("the box of {entity} takes no part in hits: {shape:?} at {at} is no valid shape");
        }
        (self.warned, self.next_frame) = (ball.is_none(), ball.map(|_| frame + 1));
        ball
    }

    pub(super) fn at(&self, fraction: f32) -> Affine3A {
        in_world(&self.links, fraction)
    }

    /// Where the joint is that turns most.
    pub(super) fn pivot(&self, fraction: f32) -> Vec3 {
        let joints = (0..self.links.len()).filter(|&nth| self.links[nth].turns());
        let joint = joints.max_by(|&a, &b| self.links[a].bend().total_cmp(&self.links[b].bend()));
        in_world(&self.links[joint.unwrap_or(0)..], fraction).translation.into()
    }

    /// Into how many swings the frame must be cut for this box and another.
    pub(super) fn steps_with(&self, other: &Track, is_flat: bool) -> u32 {
        let is_straight = |track: &Track| !track.links.iter().any(|link| link.turns() || link.grows());
        let is_one_swing = |a: &Track, b: &Track| a.is_one_turn(is_flat) && is_straight(b);
        let steps = self.steps.max(other.steps);
        // The ends of half a turn don't tell which way it went, so a swing is a quarter at most.
        if is_one_swing(self, other) || is_one_swing(other, self) { steps.div_ceil(90) } else { steps }
    }

    /// Whether the box is fixed to one joint that turns, and that nothing squashes as it does.
    fn is_one_turn(&self, is_flat: bool) -> bool {
        let Some(joint) = self.links.iter().position(Link::turns) else { return false };
        let (below, above) = (&self.links[..joint], &self.links[joint + 1..]);
        let is_even = |link: &Link| {
            let size = link.to.scale.abs();
            size.x == size.y && (is_flat || size.x == size.z)
        };
        let is_about_z =
            |link: &Link| [link.from, link.to].iter().all(|at| at.rotation.x == 0.0 && at.rotation.y == 0.0);
        below.iter().all(|link| link.from == link.to)
            && above.iter().all(|link| !link.turns() && is_even(link))
            && self.links[joint..].iter().all(|link| !link.grows() && (!is_flat || is_about_z(link)))
    }

    fn ball(&self, shape: &HitShape) -> Option<Sphere> {
        let bounds = |step: u32| Placed::new(shape, self.at(step as f32 / self.steps as f32))?.bounds();
        let (min, max) = (0..self.steps)
            .filter_map(bounds)
            .fold(bounds(self.steps)?, |all, one| (all.0.min(one.0), all.1.max(one.1)));
        let (center, reach) = (min.midpoint(max), (max.as_dvec3() - min.as_dvec3()).length() as f32 / 2.0);
        // The slack covers the bulge between steps, rounding, and shapes of no size.
        let radius = reach * 1.05 + center.abs().max_element() * 1e-6 + 1e-6;
        Some(Sphere::new(center.into(), radius))
    }
}
