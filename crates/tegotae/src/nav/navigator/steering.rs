//! The controls of a mover that has an order.

use std::time::Duration;

use super::closing::{Chaser, Target};
use super::packs::Pack;
use super::{Kind, Mover, MoverId, Navigator, Order, Place};
use crate::body::jostle::Intent;
use crate::body::{self, Body};
use crate::nav::follow::DETOUR_WORK;
use crate::nav::sliced::{Field, Lead};
use crate::nav::terrain::{Spot, Terrain};
use crate::nav::{Advice, Planner, Progress};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;
use crate::voxel::{BlockStorage, Walker};

/// All that steering reads besides the mover itself, so that many can be steered side by side.
#[derive(Clone, Copy)]
pub(crate) struct Guide<'a> {
    kinds: &'a [Kind],
    planners: &'a [Planner],
    places: &'a [Place],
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
        let mut advice = Advice::default();
        if self.state.get(mover).is_some() {
            let (guide, movers) = self.guide_and_movers();
            let mover = &mut movers[mover.index()];
            guide.steer(mover, &View::new(blocks), body, None, body::seconds(elapsed), &mut advice);
        }
        advice
    }

    pub(super) fn guide(&self) -> Guide<'_> {
        Guide { kinds: &self.kinds, planners: &self.planners, places: &self.places, packs: &self.state.packs }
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

impl<'a> Guide<'a> {
    pub(super) fn walker(&self, kind: u32) -> &'a Walker {
        self.planners[self.kinds[kind as usize].planner].profile().walker()
    }

    /// Where a mover is and how large, unless the handle is stale.
    #[inline]
    pub(super) fn target(&self, id: MoverId) -> Option<Target<'a>> {
        let place = self.places.get(id.index()).filter(|place| place.generation == id.generation)?;
        Some(Target { feet: place.feet, walker: self.walker(place.kind) })
    }

    /// Fills in `advice`, which comes blank. `known` is what the body has around it, if the caller has looked.
    #[inline]
    pub(crate) fn steer(
        &self,
        mover: &mut Mover,
        view: &View,
        body: &Body,
        known: Option<&Surroundings>,
        seconds: f64,
        advice: &mut Advice,
    ) {
        let kind = &self.kinds[mover.kind as usize];
        let terrain = &Terrain::of_view(*view, &self.planners[kind.planner].agent);
        // The planner sees closed doors as open, so next to one it has to look for itself.
        let around = match known {
            Some(known) if !known.by_a_door => known,
            _ => &terrain.around(body),
        };
        mover.follower.allow_detour(if mover.has_detour_turn { DETOUR_WORK } else { 0 });
        match mover.order {
            Order::None => {
                advice.progress = mover.progress;
                return;
            }
            _ if mover.follower.is_on_link() => {
                *advice = mover.follower.steer_on_link(terrain, body, around, seconds);
            }
            Order::GoTo => mover.travel((terrain, body, around), seconds, advice),
            Order::Chase(other) | Order::Flee(other, _) => {
                // If the other has gone, the next plan ends its order.
                if let Some(other) = self.target(other) {
                    self.steer_by(mover, &Chaser { terrain, body, around, seconds }, &other, kind, advice);
                }
            }
        }
        if matches!(mover.order, Order::Chase(_)) {
            let intent = &mut advice.controls.intent;
            match intent {
                // It is as near as it gets.
                Intent::Unknown if advice.progress == Progress::NoPath => *intent = Intent::CloseIn,
                Intent::Pass | Intent::Arrive(_) => *intent = Intent::Pursue,
                _ => {}
            }
        }
        mover.progress = advice.progress;
        mover.may_be_on_detour = mover.follower.detour_size().is_some();
        mover.follower.adapt(advice, terrain, body, around);
    }

    /// Steers a mover that chases another or flees from it.
    #[inline(always)]
    fn steer_by(&self, mover: &mut Mover, chaser: &Chaser, other: &Target, kind: &Kind, advice: &mut Advice) {
        let Chaser { terrain, body, around, seconds } = *chaser;
        let flees = matches!(mover.order, Order::Flee(..));
        let may_retreat = flees || kind.tactics.retreat > 0;
        if may_retreat && let Some(retreating) = mover.retreat(chaser, other, &kind.tactics) {
            *advice = retreating;
            return;
        } else if !flees && let Some(closing_in) = mover.close_in(chaser, other, kind) {
            *advice = closing_in;
            return;
        }
        if let Some(pack) = mover.pack.map(|index| &self.packs[index as usize]) {
            let mut next = |from: &Spot| match pack.lead(terrain, from)? {
                Lead::Next(spot, kind) => Some((spot, kind)),
                _ => None,
            };
            let at_end = |end: &Spot| pack.progress_at(terrain, end);
            return mover.follower.steer_down((terrain, body, around), seconds, &mut next, at_end, advice);
        }
        let progress = if flees {
            Progress::Arrived
        } else if !Field::is_in_range(terrain.agent, other.feet, body.feet, kind.chase_range) {
            Progress::NoPath
        } else if mover.follower.goal().is_some() && !mover.has_way_out() {
            return mover.follower.steer_along_path((terrain, body, around), seconds, advice);
        } else {
            Progress::Moving
        };
        // With no path, it only finishes the legs that it is on.
        mover.follower.steer_down((terrain, body, around), seconds, &mut |_| None, |_| progress, advice);
    }
}

impl Mover {
    fn travel(&mut self, place: (&Terrain, &Body, &Surroundings), seconds: f64, advice: &mut Advice) {
        self.follower.steer_along_path(place, seconds, advice);
        let gives_up = || !self.follower.may_lack_ground(&place.0.view, place.1.cell());
        if advice.progress == Progress::Arrived || (advice.progress == Progress::NoPath && gives_up()) {
            self.follower.stop();
            self.order = Order::None;
        }
    }
}
