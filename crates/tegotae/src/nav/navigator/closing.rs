//! The last few blocks of a chase.
//!
//! A path leads to the middle of a cell where the target was. Near the target that is too coarse and too late, so a
//! chaser leaves its course there. It goes straight to its stop distance if the ground allows, and stands.

use super::surround::Slot;
use super::{Kind, Mover, Stance, Tactics};
use crate::body::jostle::{Intent, Jostle};
use crate::body::{Body, Controls};
use crate::nav::follow::approach::{braking_distance, straight_to};
use crate::nav::terrain::Terrain;
use crate::nav::{Advice, Moves, Progress};
use crate::voxel::Walker;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE, each};
use crate::voxel::surroundings::Surroundings;

/// A chaser goes straight for at most this far, so that it never has much ground to check.
pub(super) const CLOSE: Fixed = 3 * ONE / 2;
/// One that has stopped stays until it is this much too far off, unless it can go straight.
const SLACK: Fixed = ONE / 4;
/// It doesn't move for less than this.
const AT_REST: Fixed = ONE / 32;
/// One that is in the air, and at most this far above the other, is taken to be jumping.
const A_JUMP: Fixed = 5 * ONE / 2;
/// It waits behind other chasers only within this of where it would stop. Farther off, those have another target.
const QUEUE: Fixed = 8 * ONE;
/// The ground of a straight way is probed at points this far apart.
const PROBE_SPACING: Fixed = ONE / 3;

/// The one that a mover chases or flees from.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub feet: [Fixed; 3],
    pub walker: &'a Walker,
}

impl Target<'_> {
    /// How far apart their feet are when a walker is just clear of it: a little more than a crowd keeps bodies apart.
    pub(super) fn touching(&self, walker: &Walker) -> Fixed {
        (walker.half_width + self.walker.half_width) * 6 / 5 + ONE / 16
    }

    /// The same for a body that comes from where it is. Two boxes meet sooner corner to corner than face to face.
    fn clear_of_corner(&self, body: &Body) -> Fixed {
        let [x, z] = [0, 2].map(|i| (self.feet[i] - body.feet[i]).abs());
        let slant = length([x, z]) as f64 / x.max(z).max(1) as f64;
        ((body.walker.half_width + self.walker.half_width) as f64 * slant) as Fixed + ONE / 16
    }

    /// At least as much as both of those, wherever the walker comes from. The slant is at most √2.
    #[inline(always)]
    fn clear_of_any_corner(&self, walker: &Walker) -> Fixed {
        (walker.half_width + self.walker.half_width) * 2 + ONE / 16
    }

    pub(super) fn level_distance(&self, feet: [Fixed; 3]) -> Fixed {
        length([0, 2].map(|i| self.feet[i] - feet[i]))
    }

    pub(super) fn distance(&self, feet: [Fixed; 3]) -> Fixed {
        length(each(|i| self.feet[i] - feet[i]))
    }

    /// Whether a walker at `feet` has a line of sight from its chest to the target's.
    pub(super) fn is_seen_from(&self, feet: [Fixed; 3], terrain: &Terrain) -> bool {
        let chest = |[x, y, z]: [Fixed; 3], walker: &Walker| [x, y + walker.height / 2, z];
        terrain.view_with_solids().sees(chest(feet, terrain.profile.walker()), chest(self.feet, self.walker))
    }
}

fn length<const N: usize>(vector: [Fixed; N]) -> Fixed {
    vector.iter().map(|&part| part as f64 * part as f64).sum::<f64>().sqrt() as Fixed
}

/// The point on the way from one place to another that is `along` from the first, at the level of the first.
fn toward(from: [Fixed; 3], to: [Fixed; 3], along: Fixed) -> [Fixed; 3] {
    let share = along as f64 / length([0, 2].map(|i| to[i] - from[i])).max(1) as f64;
    each(|i| if i == 1 { from[1] } else { from[i] + ((to[i] - from[i]) as f64 * share) as Fixed })
}

/// A chaser's body, and what is around it.
pub(super) struct Chaser<'a> {
    pub terrain: &'a Terrain<'a>,
    pub body: &'a Body,
    pub around: &'a Surroundings,
    pub seconds: f64,
}

impl Mover {
    /// What a chaser does near its target, unless it has to go by its path or field.
    #[inline(always)]
    pub(super) fn close_in(&mut self, chaser: &Chaser, target: &Target, kind: &Kind) -> Option<Advice> {
        if self.follower.is_leaping() {
            return None;
        }
        let body = chaser.body;
        // Most chasers are far off, which an upper bound on their stop distance shows with no root taken.
        let farthest_stop = self.stop_distance(target.clear_of_any_corner(&body.walker), &kind.tactics);
        let gap = (0..3).fold(0, |gap, i| (target.feet[i] - body.feet[i]).abs().max(gap));
        if gap > farthest_stop + 2 * CLOSE
            && body.jostle.blocked < Jostle::GIVES_UP
            && !chaser.terrain.is_aloft()
        {
            self.sighting.stance = Stance::Far;
            return None;
        }
        self.close_in_from_nearby(chaser, target, kind)
    }

    /// How far from its target it stops, if it is clear of that at the distance `clear`.
    #[inline(always)]
    fn stop_distance(&self, clear: Fixed, tactics: &Tactics) -> Fixed {
        let stop = clear.max(tactics.stop());
        self.slot.map_or(stop, |slot| slot.radius.max(stop))
    }

    #[inline(never)]
    fn close_in_from_nearby(&mut self, chaser: &Chaser, target: &Target, kind: &Kind) -> Option<Advice> {
        let tactics = &kind.tactics;
        let clear = target.touching(&chaser.body.walker).max(target.clear_of_corner(chaser.body));
        let stop = self.stop_distance(clear, tactics);
        if chaser.body.jostle.blocked >= Jostle::GIVES_UP
            && let Some(advice) = self.wait_behind(chaser, target, stop)
        {
            return Some(advice);
        }
        if chaser.terrain.is_aloft() {
            return self.swoop(chaser, target, stop, kind);
        }
        let was_close = self.sighting.stance == Stance::Close;
        let is_in_reach = (0..3).all(|i| (target.feet[i] - chaser.body.feet[i]).abs() <= stop + 2 * CLOSE);
        // A jump that is under way has to be finished.
        let controls = (is_in_reach && (was_close || chaser.is_settled()))
            .then(|| chaser.close_in(target, stop, tactics, self.slot, was_close))
            .flatten();
        self.sighting.stance = if controls.is_some() { Stance::Close } else { Stance::Far };
        if controls.is_some() && !was_close {
            self.follower.leave_course();
        }
        // Others squeeze past an archer as past anyone who stands, since there is room nearer the target.
        let intent = if tactics.stop() > 2 * CLOSE { Intent::Unknown } else { Intent::CloseIn };
        let controls = controls.map(|controls| Controls { intent, ..controls });
        controls.map(|controls| Advice { controls, progress: Progress::Arrived, ..Advice::default() })
    }

    /// Stands, since the places at its target are taken. The crowd tells it when those ahead have moved.
    fn wait_behind(&mut self, chaser: &Chaser, target: &Target, stop: Fixed) -> Option<Advice> {
        let Chaser { body, around, seconds, .. } = *chaser;
        let distance = target.level_distance(body.feet).max(1);
        let is_queueing = (stop + AT_REST..=stop + QUEUE).contains(&distance);
        if !is_queueing || !chaser.is_settled() || around.harmful {
            return None;
        }
        self.sighting.stance = Stance::Close;
        self.follower.leave_course();
        let direction =
            [0, 2].map(|i| ((target.feet[i] - body.feet[i]) * Fixed::from(i8::MAX) / distance) as i8);
        let still = if chaser.terrain.is_aloft() {
            Controls::default()
        } else {
            straight_to(body.feet, body, around, seconds)
        };
        let controls = Controls { intent: Intent::Wait(direction), ..still };
        Some(Advice { controls, progress: Progress::Moving, ..Advice::default() })
    }
}

impl Chaser<'_> {
    fn is_settled(&self) -> bool {
        if self.terrain.is_aloft() {
            return self.body.movement.is_aloft_in(self.around);
        }
        self.around.held() || (self.around.supported() && self.body.velocity[1] <= 0.0)
    }

    fn close_in(
        &self,
        target: &Target,
        stop: Fixed,
        tactics: &Tactics,
        slot: Option<Slot>,
        was_close: bool,
    ) -> Option<Controls> {
        let feet = self.body.feet;
        if self.around.harmful {
            return None;
        }
        let is_level = self.is_level_with(target);
        let to_go = if is_level {
            target.level_distance(feet) - stop
        } else {
            target.distance(feet) - tactics.stop()
        };
        if is_level && to_go <= CLOSE {
            let round = slot.and_then(|slot| slot.way_round(feet, target, stop));
            let nearer = (to_go > AT_REST).then(|| toward(feet, target.feet, to_go));
            // One that surrounds its target has to get over the steps that lie around that.
            let mut ways = round.into_iter().chain(nearer);
            if let Some(controls) = ways.find_map(|to| self.go_straight(to, target, slot.is_some())) {
                return Some(controls);
            }
        }
        let allowance = if was_close {
            SLACK
        } else {
            fixed::from_blocks(braking_distance(self.body, self.around)).min(CLOSE)
        };
        let stays = !self.is_settled() || (to_go <= allowance && target.is_seen_from(feet, self.terrain));
        stays.then(|| straight_to(feet, self.body, self.around, self.seconds))
    }

    /// Whether it can touch the target from the level that it is on. A jump of either makes no difference.
    fn is_level_with(&self, target: &Target) -> bool {
        let rise = target.feet[1] - self.body.feet[1];
        let is_target_in_air = || {
            let around = self.terrain.view_with_solids().surroundings(&target.walker.box_at(target.feet));
            !around.supported() && !around.held()
        };
        (-target.walker.height.min(ONE)..=self.body.walker.height.min(ONE)).contains(&rise)
            || (rise.abs() <= A_JUMP && (!self.is_settled() || (rise > 0 && is_target_in_air())))
    }

    /// The controls toward a place at the body's level, if the way is safe and the target is in sight from there.
    fn go_straight(&self, to: [Fixed; 3], target: &Target, may_hop: bool) -> Option<Controls> {
        let from = self.body.feet;
        let may_hop = may_hop && !self.around.held();
        let mut to = toward(from, to, length([0, 2].map(|i| to[i] - from[i])).min(CLOSE));
        let is_bare = self.terrain.is_open_floor(from, to, 0);
        // A swimmer goes to the target's level too, but leaves the water only by a planned move.
        let level = [to[0], target.feet[1].clamp(from[1] - ONE, from[1] + ONE), to[2]];
        let is_deep_enough = |feet| {
            let place = self.body.walker.box_at(feet).moved(1, ONE / 4);
            self.terrain.view.surroundings(&place).liquid
        };
        if self.around.liquid && is_deep_enough(level) {
            to = level;
        }
        let rise = if is_bare { 0 } else { self.rise_on_way(to, may_hop)? };
        let jumps = rise > self.body.walker.step_height || (may_hop && self.body.velocity[1] > 0.0);
        let controls = straight_to(to, self.body, self.around, self.seconds).with_jump(jumps);
        target.is_seen_from([to[0], from[1] + rise, to[2]], self.terrain).then_some(controls)
    }

    /// How high the body has to get to pass along a straight way that is not bare floor, if it safely can.
    #[inline(never)]
    fn rise_on_way(&self, to: [Fixed; 3], may_hop: bool) -> Option<Fixed> {
        let (walker, from) = (&self.body.walker, self.body.feet);
        let view = self.terrain.view_with_solids().with_doors_as_they_are();
        let admits = |space: &Aabb| self.terrain.admits(&view.surroundings(space));
        let step = walker.step_height.min(ONE / 2);
        let may_hop =
            may_hop && walker.drop() > 0 && self.terrain.profile.moves().contains(Moves::JUMP | Moves::DROP);
        let most = if may_hop { walker.jump_reach().min(ONE).max(step) } else { step };
        let here = walker.box_at(from);
        let way = here.union(&walker.box_at([to[0], from[1], to[2]]));
        let is_free =
            |&rise: &Fixed| view.is_free(&way.moved(1, rise)) && view.is_free(&here.ahead(1, rise.max(1)));
        let rise = [0, step, most].into_iter().find(is_free)?;
        let highest = if rise > step { walker.jump_apex() } else { rise };
        if !admits(&way.union(&way.moved(1, highest)).union(&walker.box_at(to))) {
            return None;
        }

        let depth = if self.is_settled() { most } else { most + ONE / 2 };
        let probes = 1 + length([0, 2].map(|i| to[i] - from[i])) / PROBE_SPACING;
        let is_safe = |probe: i64| {
            let [x, z] = [0, 2].map(|i| from[i] + (to[i] - from[i]) * probe / probes);
            let place = walker.box_at([x, from[1] + rise, z]);
            // Its middle has to be in water or over ground, so that it is never left hanging on an edge. Neither that
            // ground nor any other that its box could come down on may be harmful.
            let middle = Aabb { min: [x - 1, place.min[1], z - 1], max: [x + 1, place.max[1], z + 1] };
            if view.surroundings(&place).held() {
                return view.surroundings(&middle).liquid;
            }
            let ground = view.fall(&middle).map(|landed| landed.min[1]).filter(|&y| y >= from[1] - depth);
            ground.is_some_and(|y| admits(&place.union(&walker.box_at([x, y, z]))))
        };
        (1..=probes).all(is_safe).then_some(rise)
    }
}
