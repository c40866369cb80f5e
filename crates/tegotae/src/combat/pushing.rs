//! Firm pushboxes, for games that are seen from the side.
//!
//! The boxes are taken in their order along X. Pushing each only to the right parts them all, and so does pushing each
//! only to the left. The mean of the two parts them too, since that is a matter of distances, and it favours neither
//! side. The stage's edges then limit each box by all that must fit between it and them.

use super::{Combat, CombatError};
use crate::float::{max, min};
use crate::hit::{Rect, Shape};
use crate::time::ActorId;

/// A pushbox in its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pushed {
    actor: ActorId,
    middle: f64,
    half_width: f64,
    /// Its bottom and top, unless it is held in a throw, where it meets no other.
    heights: Option<[f32; 2]>,
    /// Who is pushed back by as much as an edge stops it.
    attacker: Option<ActorId>,
    /// Where its middle was in the last tick. That decides the order.
    was_at: f64,
    /// How far it is up, and 1 or −1 for the way that it faces along X.
    height: f64,
    facing: f64,
    /// Where it is when all are pushed to one side, and how far it can go toward the edge on the other. The first of each
    /// is for pushes to the right.
    packed: [f64; 2],
    limits: [f64; 2],
}

impl<S: Shape<2> + Clone> Combat<S, 2> {
    /// Gives an actor a box that no other's may overlap, or takes it away. It is given for an actor at the origin, and
    /// is mirrored with it.
    ///
    /// # Errors
    /// The handle is stale, or the box has a NaN or a number beyond ±10⁹.
    pub fn set_pushbox(&mut self, actor: ActorId, pushbox: Option<Rect>) -> Result<(), CombatError> {
        let corners = pushbox.map(|pushbox| [pushbox.min(), pushbox.max()]);
        corners.map(|corners| CombatError::check("a pushbox", corners.as_flattened())).transpose()?;
        self.extras_mut(actor).map(|extras| extras.pushbox = corners)
    }

    /// Moves the actors along X until no two pushboxes overlap and all are between the two edges of the `stage`. Call it
    /// after you have placed them, and take their new [poses](Self::pose) over.
    ///
    /// Two who meet give way alike, and neither can pass through the other, however fast. One who jumps high enough
    /// goes over. Where an edge stops one who is stunned, whoever's hitbox stunned it is pushed back by as much: that is
    /// the corner push. One who is held in a throw meets only the edges, which push its holder back. The time grows
    /// with the square of the number of boxes.
    ///
    /// # Errors
    /// An edge is NaN. They may be infinite, and in either order.
    pub fn push_apart(&mut self, stage: [f32; 2]) -> Result<(), CombatError> {
        for edge in stage {
            CombatError::check_within("an edge of the stage", edge, f32::NEG_INFINITY..=f32::INFINITY)?;
        }
        let edges = [min(stage[0], stage[1]), max(stage[0], stage[1])].map(f64::from);
        let mut boxes = std::mem::take(&mut self.scratch.pushed);
        boxes.clear();
        boxes.extend(self.state.clocks.actors().filter_map(|(actor, _)| self.pushbox_of(actor)));
        // Two are at one X when one comes down on the other, as a rule in a corner. The higher then goes nearer to the
        // middle of the stage. Where that says nothing, they end up face to face, or else the higher goes in front.
        let middle =
            if edges.iter().all(|edge| edge.is_infinite()) { 0.0 } else { edges[0].midpoint(edges[1]) };
        let rank = |it: &Pushed| {
            let inward = f64::from(i8::from(it.was_at < middle) - i8::from(it.was_at > middle));
            (it.was_at, it.height * inward, -it.facing, it.height * it.facing, it.middle, it.actor)
        };
        boxes.sort_unstable_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
        push_out_of_corners(&mut boxes, edges);
        pack(&mut boxes);
        for pushed in &boxes {
            let [low, high] = pushed.limits;
            let mean = pushed.packed[0].midpoint(pushed.packed[1]);
            let middle = if low <= high { mean.clamp(low, high) } else { low.midpoint(high) };
            let x = &mut self.state.fighters[pushed.actor.index()].place.position[0];
            *x = (f64::from(*x) + (middle - pushed.middle)).clamp(-1e9, 1e9) as f32;
        }
        self.scratch.pushed = boxes;
        Ok(())
    }

    fn pushbox_of(&self, actor: ActorId) -> Option<Pushed> {
        let extras = self.state.extras.of(actor);
        let [low, high] = extras.pushbox?;
        let holder = self.held_by(actor).map(|(holder, _)| holder);
        let fighter = &self.state.fighters[actor.index()];
        let ([x, y, _], facing) = (fighter.place.position, if fighter.place.mirrored { -1.0 } else { 1.0 });
        let ahead = f64::from(low[0]).midpoint(high[0].into()) * facing;
        let middle = f64::from(x) + ahead;
        Some(Pushed {
            actor,
            middle,
            half_width: (f64::from(high[0]) - f64::from(low[0])) / 2.0,
            heights: holder.is_none().then_some([y + low[1], y + high[1]]),
            attacker: holder.or(extras.pushed_by),
            was_at: f64::from(fighter.before.position[0]) + ahead,
            height: f64::from(fighter.before.position[1]) * if self.is_y_down { -1.0 } else { 1.0 },
            facing,
            packed: [middle; 2],
            limits: [middle; 2],
        })
    }
}

/// Starts each box within the stage, and gives what that takes from a stunned one to its attacker.
fn push_out_of_corners(boxes: &mut [Pushed], [left, right]: [f64; 2]) {
    let within = |it: &Pushed, middle: f64| match [left + it.half_width, right - it.half_width] {
        [low, high] if low <= high => middle.clamp(low, high),
        [low, high] => low.midpoint(high),
    };
    for nth in 0..boxes.len() {
        let own = boxes[nth];
        let victims = boxes.iter().filter(|it| it.attacker == Some(own.actor));
        // Of several victims at one edge, the one that goes farthest counts.
        let pushes = victims.map(|victim| within(victim, victim.middle) - victim.middle);
        let [to_left, to_right] =
            pushes.fold([0.0; 2], |[least, most], push| [min(least, push), max(most, push)]);
        boxes[nth].packed = [within(&own, own.middle + (to_left + to_right)); 2];
        boxes[nth].limits = [left + own.half_width, right - own.half_width];
    }
}

/// Works out the places and the limits, for boxes that are in order and begin within the stage.
fn pack(boxes: &mut [Pushed]) {
    let gap = |a: &Pushed, b: &Pushed| {
        let ([a_low, a_high], [b_low, b_high]) = a.heights.zip(b.heights)?;
        (a_low < b_high && b_low < a_high).then_some(a.half_width + b.half_width)
    };
    for nth in 0..boxes.len() {
        let [before @ .., own] = &mut boxes[..=nth] else { continue };
        for other in before {
            if let Some(gap) = gap(own, other) {
                own.packed[0] = max(own.packed[0], other.packed[0] + gap);
                own.limits[0] = max(own.limits[0], other.limits[0] + gap);
            }
        }
    }
    for nth in (0..boxes.len()).rev() {
        let [own, after @ ..] = &mut boxes[nth..] else { continue };
        for other in after {
            if let Some(gap) = gap(own, other) {
                own.packed[1] = min(own.packed[1], other.packed[1] - gap);
                own.limits[1] = min(own.limits[1], other.limits[1] - gap);
            }
        }
    }
}
