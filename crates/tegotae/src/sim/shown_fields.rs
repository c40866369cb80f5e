//! Flow fields for a game to look at. The navigator's own cover only the ground between a pack and its target, and a
//! lone chaser has none. So these are built when they are asked for, and no tick reads them.

use std::sync::{Mutex, OnceLock};

use super::{ActorKindId, Simulation};
use crate::nav::{FlowField, MoverId, Planner};
use crate::time::ActorId;

/// They are built anew after so many ticks.
const LIFETIME: u64 = 15;

/// A list that can be added to through a shared reference.
#[derive(Debug, Default)]
pub(super) struct ShownFields {
    first: OnceLock<Box<Shown>>,
    /// Those of earlier fields, for the sake of their graphs.
    planners: Mutex<Vec<Planner>>,
}

#[derive(Debug)]
struct Shown {
    key: (ActorKindId, ActorId),
    field: FlowField,
    planner: Planner,
    next: OnceLock<Box<Shown>>,
}

/// A clone starts without any.
impl Clone for ShownFields {
    fn clone(&self) -> ShownFields {
        ShownFields::default()
    }
}

impl ShownFields {
    pub(super) fn age(&mut self, tick: u64) {
        if tick.is_multiple_of(LIFETIME) {
            self.forget();
        }
    }

    pub(super) fn forget(&mut self) {
        while let Some(shown) = self.first.take() {
            self.first = shown.next;
            if let Ok(planners) = self.planners.get_mut() {
                planners.push(shown.planner);
            }
        }
    }
}

impl Simulation {
    /// The cheapest ways from which a kind of actor would chase a target, within its range, and the planner to read
    /// them with. There is none unless an actor of that kind chases it.
    ///
    /// It is for drawing and for tools. It is built when it is asked for, outside the tick's budget, and again when
    /// it is 15 ticks old or a block has changed.
    pub fn flow_field(&self, kind: ActorKindId, target: ActorId) -> Option<(&FlowField, &Planner)> {
        let (settings, body) = (self.actor_kind(kind)?, self.actor(target)?.body());
        if !self.navigator.is_chased_by(kind.index(), MoverId::of(target)) {
            return None;
        }
        let build = || {
            let known = self.shown_fields.planners.lock().ok().and_then(|mut planners| {
                let index = planners.iter().position(|planner| planner.profile() == settings.profile())?;
                Some(planners.swap_remove(index))
            });
            let mut planner = known.unwrap_or_else(|| Planner::new(settings.profile));
            self.navigator.share_links(&mut planner);
            let mut field = FlowField::new();
            field.build(&mut planner, self.world(), [body], settings.chase_range);
            Box::new(Shown { key: (kind, target), field, planner, next: OnceLock::new() })
        };
        let mut shown = self.shown_fields.first.get_or_init(build);
        while shown.key != (kind, target) {
            shown = shown.next.get_or_init(build);
        }
        Some((&shown.field, &shown.planner))
    }
}
