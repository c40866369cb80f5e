//! A level with its bodies, and the work that they share.
//!
//! Each body moves when its own node asks, so a node that is frozen or slowed needs no care. The shared work, which is
//! the crowd and the searches, is done between rounds. A round ends when a body is about to have its second turn in it.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use tegotae::body::Body;
use tegotae::nav::{Crowd, MoverId, Navigator, Planner, Profile};

use super::blocks::Blocks;
use super::frame::{Frame, View};
use super::member::{Member, Settings};
use crate::refusal::Outcome;

/// Stands in the navigator for a node that is chased.
#[derive(Clone)]
pub(super) struct Prey {
    pub(super) mover: MoverId,
    pub(super) body: Body,
}

/// A clone is a snapshot for rollback.
#[derive(Clone, Default)]
pub(super) struct Stage {
    /// Shared with the snapshots until the next edit.
    pub(super) blocks: Rc<Blocks>,
    pub(super) frame: Frame,
    pub(super) members: Vec<Option<Member>>,
    /// By the instance id of the node.
    pub(super) prey: BTreeMap<i64, Prey>,
    pub(super) navigator: Navigator,
    pub(super) round: u32,
}

/// What is kept only to save time, and is no part of a snapshot.
#[derive(Default)]
pub(super) struct Scratch {
    crowd: Crowd,
    /// An empty planner for each profile that the navigator has seen.
    pub(super) planners: Vec<Planner>,
}

impl Scratch {
    pub(super) fn planner(&mut self, profile: &Profile) -> &Planner {
        let index = self.planners.iter().position(|known| known.profile() == profile).unwrap_or_else(|| {
            self.planners.push(Planner::new(*profile));
            self.planners.len() - 1
        });
        &self.planners[index]
    }
}

pub(super) fn member(members: &mut [Option<Member>], id: i64) -> Outcome<&mut Member> {
    members.get_mut(id as usize).and_then(Option::as_mut).ok_or_else(|| "it is not in this world".into())
}

impl Stage {
    pub(super) fn add(&mut self, node: i64, settings: Settings) -> Outcome<i64> {
        let member = Member::new(node, settings, &self.frame)?;
        let id = self.members.iter().position(Option::is_none).unwrap_or_else(|| {
            self.members.push(None);
            self.members.len() - 1
        });
        self.members[id] = Some(member);
        Ok(id as i64)
    }

    pub(super) fn remove(&mut self, id: i64) {
        if let Some(mover) = self.members.get_mut(id as usize).and_then(|slot| slot.take()?.mover) {
            self.navigator.remove(mover);
        }
    }

    pub(super) fn configure(&mut self, id: i64, settings: Settings) -> Outcome {
        let member = member(&mut self.members, id)?;
        let (profile, movement) = settings.in_cells(&self.frame)?;
        if profile.walker() != member.body.walker() {
            member.body = profile.body(member.body.feet())?;
            member.position = godot::builtin::Vector3::INF;
        }
        if profile != member.profile {
            member.mover.take().map(|mover| self.navigator.remove(mover));
            // Other ways may be open now, as after an edit.
            member.errand.version = self.blocks.version.wrapping_sub(1);
        }
        member.body.set_movement(movement);
        member.profile = profile;
        member.settings = settings;
        Ok(())
    }

    /// Puts the cells elsewhere. The nodes stay where they are.
    pub(super) fn set_frame(&mut self, frame: Frame) -> Outcome {
        if frame == self.frame {
            return Ok(());
        }
        let is_resized = (frame.across() / self.frame.across() - 1.0).abs() > 1e-4
            || (frame.up() / self.frame.up() - 1.0).abs() > 1e-4;
        self.frame = frame;
        let mut outcome = Ok(());
        for id in 0..self.members.len() {
            let Some(member) = &mut self.members[id] else { continue };
            member.position = godot::builtin::Vector3::INF;
            if is_resized {
                let settings = member.settings;
                outcome = outcome.and(self.configure(id as i64, settings));
            }
        }
        outcome
    }

    /// Drops all paths and graphs. Each agent gives its order again in its next step.
    pub(super) fn forget_plans(&mut self, scratch: &mut Scratch) {
        let budget = self.navigator.work_budget();
        self.navigator = Navigator::new();
        self.navigator.set_work_budget(budget);
        self.prey.clear();
        self.members.iter_mut().flatten().for_each(|member| member.mover = None);
        scratch.planners.clear();
    }

    /// Seen from above, makes sure that there is floor around a point.
    pub(super) fn cover(&mut self, point: [f64; 3]) -> Outcome {
        let cell = point.map(|part| part.floor() as i32);
        match (self.frame.view == View::Top).then(|| self.blocks.floor_for(cell)).flatten() {
            Some(floor) => Rc::make_mut(&mut self.blocks).lay_floor(floor),
            None => Ok(()),
        }
    }

    pub(super) fn end_round(&mut self, scratch: &mut Scratch, seconds: f64) {
        self.keep_apart(&mut scratch.crowd, seconds);
        let (mut chased, mut movers) = (Vec::new(), 0);
        for member in self.members.iter_mut().flatten() {
            (member.has_moved, member.was_steered) = (false, false);
            movers += usize::from(member.mover.is_some());
            chased.extend(member.errand.prey.filter(|prey| chased.last() != Some(prey)));
        }
        self.round = self.round.wrapping_add(1);
        // A navigator keeps a graph for each profile that it has ever seen, and a game may change speeds without end.
        if scratch.planners.len() > movers + 32 {
            self.forget_plans(scratch);
        }
        chased.sort_unstable();
        for (_, prey) in self.prey.extract_if(.., |node, _| chased.binary_search(node).is_err()) {
            self.navigator.remove(prey.mover);
        }
        if movers > 0 {
            let bodies = self.members.iter().flatten().filter_map(|it| Some((it.mover?, &it.body)));
            let prey = self.prey.values().map(|it| (it.mover, &it.body));
            self.navigator.plan(&self.blocks.world, bodies.chain(prey));
        }
    }

    /// A push shows when the body's node next moves. One that has had no turn is in the way, and is not pushed.
    fn keep_apart(&mut self, crowd: &mut Crowd, seconds: f64) {
        let (mut moved, mut frozen) = (Vec::new(), Vec::new());
        for member in self.members.iter_mut().flatten().filter(|it| it.settings.keeps_apart) {
            if member.has_moved {
                moved.push(&mut member.body);
            } else if member.position.is_finite()
                && let Ok(mut stand_in) = Body::new(*member.body.walker(), member.body.feet())
            {
                stand_in.set_immovable(true);
                frozen.push(stand_in);
            }
        }
        if !moved.is_empty() {
            moved.extend(&mut frozen);
            crowd.keep_apart(&self.blocks.world, &mut moved, Duration::from_secs_f64(seconds));
        }
    }
}
