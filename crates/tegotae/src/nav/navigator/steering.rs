//! The controls of a mover that has an order.

use std::time::Duration;

use super::{Mover, Navigator, Order, Sighting};
use crate::body::{Body, Controls};
use crate::nav::{Advice, FlowField, Planner, Progress, Status};
use crate::time::ActorId;
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;
use crate::voxel::{self, World};

/// Within this of its target, a chaser on the same level goes straight for it, if nothing lies between.
const CLOSE: Fixed = 3 * ONE / 2;

/// All that chasers read, so that they can be steered side by side.
#[derive(Clone, Copy)]
pub(crate) struct Guide<'a> {
    kinds: &'a [(Planner, u32)],
    places: &'a [(Option<ActorId>, [Fixed; 3])],
    sightings: &'a [Sighting],
    fields: &'a [(Option<Sighting>, FlowField)],
}

impl Navigator {
    pub(crate) fn guide_and_movers(&mut self) -> (Guide<'_>, &mut [Mover]) {
        let sightings = &self.state.sightings;
        let guide = Guide { kinds: &self.kinds, places: &self.places, sightings, fields: &self.fields };
        (guide, &mut self.state.movers)
    }

    /// Steers a mover that is on a path. If it needs another, it goes back to waiting for one.
    pub(crate) fn steer_on_path(
        &mut self,
        index: usize,
        world: &World,
        body: &Body,
        tick: Duration,
    ) -> Advice {
        let mover = &mut self.state.movers[index];
        let Order::Travel(goal) = &mover.order else { return Advice::default() };
        let plans = mover.follower.plans();
        let was_found = mover.follower.path().status() == Status::Found;
        let advice = mover.follower.steer(&mut self.kinds[mover.kind as usize].0, world, body, tick);
        mover.progress = advice.progress;
        if mover.follower.plans() != plans {
            mover.give(Order::Seek(goal.clone()));
        } else if matches!(advice.progress, Progress::Moving | Progress::Stuck) {
            return advice;
        } else {
            mover.give(Order::None);
            mover.progress = if was_found { Progress::Arrived } else { Progress::NoPath };
        }
        Advice { controls: Controls::default(), ..advice }
    }
}

impl Guide<'_> {
    /// Steers a mover that is not on a path.
    #[inline]
    pub(crate) fn steer(
        &self,
        mover: &mut Mover,
        world: &World,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
    ) -> Advice {
        let Order::Chase(target) = mover.order else { return Advice::default() };
        let Some(&(_, feet)) = self.places.get(target.index()).filter(|place| place.0 == Some(target)) else {
            mover.give(Order::None);
            return Advice::default();
        };
        let [x, y, z] = fixed::each(|i| feet[i] - body.feet[i]);
        let is_close = x.abs().max(z.abs()) < CLOSE + body.walker.half_width && y.abs() <= ONE / 2;
        if is_close && is_open_way(world, body, feet) {
            mover.follower.stop();
            mover.progress = Progress::Arrived;
            let controls = Controls::toward([fixed::to_blocks(x) as f32, 0.0, fixed::to_blocks(z) as f32]);
            return Advice { controls, ..Advice::default() };
        }
        let Ok(at) = self.sightings.binary_search_by_key(&(target, mover.kind), |sighting| sighting.key)
        else {
            return Advice::default();
        };
        let planner = &self.kinds[mover.kind as usize].0;
        let advice = mover.follower.steer_down(
            &self.fields[at].1,
            planner,
            View::new(world),
            body,
            Some(around),
            seconds,
        );
        mover.progress = advice.progress;
        advice
    }
}

/// Whether no wall, fence, hole or hazard lies on the short way from a body to `feet`.
fn is_open_way(world: &World, body: &Body, feet: [Fixed; 3]) -> bool {
    let from = body.feet;
    let halfway = [from[0].midpoint(feet[0]), from[1], from[2].midpoint(feet[2])];
    let around = View::new(world).surroundings(&body.walker.box_at(halfway));
    let shin = |[x, _, z]: [Fixed; 3]| [x, from[1].max(feet[1]) + ONE / 4, z].map(fixed::to_blocks);
    let has_footing = around.supported() || around.held() || !body.on_ground();
    has_footing && !around.harmful && voxel::line_of_sight(world, shin(from), shin(feet))
}
