//! The controls of a mover that has an order.

use std::time::Duration;

use super::packs::Pack;
use super::{Kind, Mover, MoverId, Navigator, Order};
use crate::body::{self, Body, Controls};
use crate::nav::sliced::{Field, Lead, Spares};
use crate::nav::terrain::{Spot, Terrain};
use crate::nav::{Advice, Planner, Progress};
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;
use crate::voxel::{self, BlockStorage};

/// Within this of its target, a chaser on the same level goes straight for it, if nothing lies between.
const CLOSE: Fixed = 3 * ONE / 2;

/// All that steering reads besides the mover itself, so that many can be steered side by side.
#[derive(Clone, Copy)]
pub(crate) struct Guide<'a> {
    kinds: &'a [Kind],
    planners: &'a [Planner],
    places: &'a [(u32, [Fixed; 3])],
    packs: &'a [Pack],
}

impl Navigator {
    /// What a mover's body should do for the next `elapsed`. It plans nothing, so it takes little time. A mover with
    /// no order, or a stale handle, gets hands off.
    pub fn steer(
        &mut self,
        mover: MoverId,
        blocks: &impl BlockStorage,
        body: &Body,
        elapsed: Duration,
    ) -> Advice {
        if self.state.get(mover).is_none() {
            return Advice::default();
        }
        let (guide, movers) = self.guide_and_movers();
        guide.steer(&mut movers[mover.index()], blocks, body, None, body::seconds(elapsed))
    }

    pub(crate) fn guide_and_movers(&mut self) -> (Guide<'_>, &mut [Mover]) {
        let guide = Guide {
            kinds: &self.kinds,
            planners: &self.planners,
            places: &self.places,
            packs: &self.state.packs,
        };
        (guide, &mut self.state.movers)
    }

    /// Whether any mover of a kind chases `target`.
    pub(crate) fn is_chased_by(&self, kind: usize, target: MoverId) -> bool {
        self.state
            .movers
            .iter()
            .any(|mover| mover.kind as usize == kind && mover.order == Order::Chase(target))
    }
}

impl Guide<'_> {
    /// `known` is what the body has around it, if the caller has looked.
    #[inline]
    pub(crate) fn steer(
        &self,
        mover: &mut Mover,
        blocks: &impl BlockStorage,
        body: &Body,
        known: Option<&Surroundings>,
        seconds: f64,
    ) -> Advice {
        let terrain = &Terrain::new(blocks, &self.planners[self.kinds[mover.kind as usize].planner].agent);
        // The planner sees closed doors as open, so next to one it has to look for itself.
        let known = known.filter(|known| !known.by_a_door);
        let around = known.copied().unwrap_or_else(|| terrain.view.surroundings(&body.aabb()));
        let advice = match mover.order {
            Order::None => return Advice { progress: mover.progress, ..Advice::default() },
            Order::GoTo => mover.travel(terrain, body, &around, seconds),
            Order::Chase(target) => match self.places.get(target.index()) {
                Some(&(generation, target_feet)) if generation == target.generation => {
                    let closing_in = close_in(blocks, body, target_feet);
                    if closing_in.is_some() && !mover.sighting.is_close {
                        mover.follower.stop();
                    }
                    mover.sighting.is_close = closing_in.is_some();
                    closing_in
                        .unwrap_or_else(|| self.chase(mover, target_feet, terrain, body, &around, seconds))
                }
                // The next plan ends its order.
                _ => Advice::default(),
            },
        };
        mover.progress = advice.progress;
        advice
    }

    #[inline]
    fn chase(
        &self,
        mover: &mut Mover,
        target: [Fixed; 3],
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
    ) -> Advice {
        let follower = &mut mover.follower;
        if let Some(pack) = mover.pack.map(|index| &self.packs[index as usize]) {
            let mut next = |from: &Spot| match pack.lead(terrain, from)? {
                Lead::Next(spot, kind) => Some((spot, kind)),
                _ => None,
            };
            return follower
                .steer_down(terrain, body, around, seconds, &mut next, |end| pack.progress_at(terrain, end));
        }
        let is_in_range =
            Field::is_in_range(terrain.floor, target, body.feet, self.kinds[mover.kind as usize].chase_range);
        if is_in_range && follower.goal().is_some() {
            return follower.steer_along_path(terrain, body, around, seconds);
        }
        // With no path, it only finishes the legs that it is on.
        if follower.goal().is_some() {
            follower.forget_goal(&mut Spares::default());
        }
        let progress = if is_in_range { Progress::Moving } else { Progress::NoPath };
        follower.steer_down(terrain, body, around, seconds, &mut |_| None, |_| progress)
    }
}

impl Mover {
    fn travel(&mut self, terrain: &Terrain, body: &Body, around: &Surroundings, seconds: f64) -> Advice {
        let advice = self.follower.steer_along_path(terrain, body, around, seconds);
        if matches!(advice.progress, Progress::Arrived | Progress::NoPath) {
            self.follower.stop();
            self.order = Order::None;
        }
        advice
    }
}

/// The way straight to a target that is close by, if no wall, fence, hole or hazard lies between.
#[inline]
fn close_in(blocks: &impl BlockStorage, body: &Body, target: [Fixed; 3]) -> Option<Advice> {
    let from = body.feet;
    let [x, y, z] = fixed::each(|i| target[i] - from[i]);
    if x.abs().max(z.abs()) >= CLOSE + body.walker.half_width || y.abs() > ONE / 2 {
        return None;
    }
    let halfway = [from[0].midpoint(target[0]), from[1], from[2].midpoint(target[2])];
    let around = View::new(blocks).surroundings(&body.walker.box_at(halfway));
    let shin = |[x, _, z]: [Fixed; 3]| [x, from[1].max(target[1]) + ONE / 4, z].map(fixed::to_blocks);
    let has_footing = around.supported() || around.held() || !body.on_ground();
    let is_open = has_footing && !around.harmful && voxel::line_of_sight(blocks, shin(from), shin(target));
    let controls = Controls::toward([fixed::to_blocks(x) as f32, 0.0, fixed::to_blocks(z) as f32]);
    is_open.then_some(Advice { controls, progress: Progress::Arrived, ..Advice::default() })
}
