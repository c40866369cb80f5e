//! Moving every actor for its own ticks, and what comes of that.

use super::{Actor, Actors};
use crate::body::clearance::Clearance;
use crate::body::movement::MAX_SPEED;
use crate::body::{Body, Controls};
use crate::combat::{self, Combat3, Fighter};
use crate::nav::navigator::Mover;
use crate::nav::{Advice, LinkId, Navigator, Progress};
use crate::parallel;
use crate::prefetch::prefetch;
use crate::sim::EventKind;
use crate::time::{ActorId, Clocks};
use crate::voxel::fixed::{Fixed, each};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;
use crate::voxel::{BlockStorage, SolidId, Solids, World};

/// What an actor did in all its own ticks of one world tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Move {
    /// Where its feet were before.
    pub start: [Fixed; 3],
    /// Where they were between its own ticks, if it had several.
    pub trail: Vec<[Fixed; 3]>,
    jumped: bool,
    bounced: bool,
    harmed: bool,
    fell_out: bool,
    landed: Option<f64>,
    /// The door that it asks to be opened.
    door: Option<[i32; 3]>,
    pushing: Option<SolidId>,
    crushed_by: Option<SolidId>,
    /// The link that it has come to.
    link: Option<LinkId>,
}

fn own_ticks(clocks: &Clocks, index: usize) -> u32 {
    clocks.at(index).map_or(0, |(_, pace)| pace.ticks())
}

impl Actors {
    /// Gives the victims whose stop has just ended the velocity of their knock-back.
    pub(in crate::sim) fn throw(&mut self, events: &[combat::Event<3>]) {
        for event in events {
            if let combat::EventKind::KnockedBack { actor, velocity } = event.kind {
                let velocity = velocity.map(|part| f64::from(part).clamp(-MAX_SPEED, MAX_SPEED));
                self.get_mut(actor).body.throw(velocity);
            }
        }
    }

    /// Moves each by the game's controls, or by the navigator's if it has an order.
    pub(in crate::sim) fn advance(
        &mut self,
        world: &(impl BlockStorage + Sync),
        combat: &Combat3,
        navigator: &mut Navigator,
        seconds: f64,
        threads: bool,
    ) {
        let (clocks, fighters) = (combat.clocks(), combat.fighters());
        self.moves.resize(self.state.actors.len(), Move::default());
        let (guide, movers) = navigator.guide_and_movers();
        let lists = (movers, &mut self.state.actors[..], &mut self.moves[..]);
        parallel::for_each_three(threads, lists, Mover::prefetch, |index, mover, actor, moved| {
            moved.trail.clear();
            *moved =
                Move { start: actor.body.feet, trail: std::mem::take(&mut moved.trail), ..Move::default() };
            // An order may end on a link, when its target is despawned. The game's controls for the link end with it.
            if actor.progress() == Progress::Moving && !mover.has_order() {
                actor.controls = Controls::default();
            }
            let steer = |body: &Body, around: &Surroundings| {
                let was_on_link = mover.is_on_link();
                mover
                    .has_order()
                    .then(|| (guide.steer(mover, world, body, Some(around), seconds), was_on_link))
            };
            actor.run(world, &fighters[index], own_ticks(clocks, index), seconds, moved, steer);
            actor.show(mover);
        });
    }

    /// How many ticks the bodies were last moved for, and how many pairs of them were near each other.
    pub(in crate::sim) fn work(&self, clocks: &Clocks) -> [u32; 2] {
        [
            clocks.actors().map(|(_, pace)| pace.ticks()).fold(0, u32::saturating_add),
            self.crowd.pair_count() as u32,
        ]
    }

    /// Pushes the living out of each other. That ends their moves, so each one's stride is measured here too.
    pub(in crate::sim) fn keep_apart(
        &mut self,
        world: &(impl BlockStorage + Sync),
        combat: &Combat3,
        seconds: f64,
        threads: bool,
    ) {
        let (clocks, fighters) = (combat.clocks(), combat.fighters());
        let jostles = |index: usize, actor: &Actor| {
            let is_alive = clocks.at(index).is_some() && fighters[index].health() > 0;
            is_alive && self.kinds[actor.kind.index()].settings.pushed_apart
        };
        let actors = self.state.actors.iter().enumerate();
        self.crowd.weigh(actors.map(|(index, actor)| jostles(index, actor).then_some(&actor.body)));

        let (crowd, moves) = (&self.crowd, &self.moves);
        let fetch = |actor: &Actor| {
            prefetch(&actor.body.feet);
            prefetch(&actor.body.jostle.mass);
        };
        parallel::for_each(threads, &mut self.state.actors, fetch, |index, actor| {
            let ticks = own_ticks(clocks, index);
            if ticks > 0 {
                crowd.push(&View::new(world), index, &mut actor.body, seconds);
                actor.stride = each(|i| actor.body.feet[i] - moves[index].start[i]);
                // Dividing is slow, and only the hastened need it.
                if ticks > 1 {
                    actor.stride = actor.stride.map(|by| by / i64::from(ticks));
                }
            }
        });
    }

    /// Lets the solids' last move carry and push every actor, whatever its own clock does.
    pub(in crate::sim) fn carry(&mut self, world: &World, solids: &Solids, clocks: &Clocks) {
        let view = View::new(world);
        for (id, pace) in clocks.actors() {
            let (actor, moved) = (&mut self.state.actors[id.index()], &mut self.moves[id.index()]);
            let start = actor.body.feet;
            let report = solids.carry_on(&view, &mut actor.body);
            moved.landed = report.landed.or(moved.landed);
            moved.crushed_by = moved.crushed_by.or(report.crushed_by);
            if pace.ticks() > 0 && actor.body.feet != start {
                actor.stride = each(|i| (actor.body.feet[i] - moved.start[i]) / i64::from(pace.ticks()));
            }
        }
    }

    /// Reports what the bodies did, by index. A door that one asks for comes as `OpenedDoor`, and is yet to be opened.
    pub(in crate::sim) fn report_moves(&self, clocks: &Clocks, mut report: impl FnMut(ActorId, EventKind)) {
        for (index, moved) in self.moves.iter().enumerate() {
            let Move { jumped, harmed, fell_out, landed, door, link, pushing, crushed_by, .. } = *moved;
            let is_eventful =
                jumped || harmed || fell_out || landed.is_some() || door.is_some() || link.is_some();
            let is_eventful = is_eventful || moved.bounced || pushing.is_some() || crushed_by.is_some();
            if is_eventful && let Some((id, _)) = clocks.at(index) {
                let events = [
                    jumped.then_some(EventKind::Jumped),
                    landed.map(|height| EventKind::Landed { height }),
                    moved.bounced.then_some(EventKind::Bounced),
                    harmed.then_some(EventKind::Harmed),
                    fell_out.then_some(EventKind::FellOut),
                    door.map(|cell| EventKind::OpenedDoor { cell }),
                    link.map(|link| EventKind::AtLink { link }),
                    pushing.map(|solid| EventKind::Pushing { solid }),
                    crushed_by.map(|solid| EventKind::Crushed { solid }),
                ];
                events.into_iter().flatten().for_each(|event| report(id, event));
            }
        }
    }
}

impl Actor {
    /// The controls of an actor with an order. On a link they are the game's, if it has given any.
    #[inline(always)]
    fn take_advice(&mut self, advice: Advice, was_on_link: bool, moved: &mut Move) -> Controls {
        moved.door = advice.open_door.or(moved.door);
        if !was_on_link || advice.link.is_none() {
            moved.link = advice.link.or(moved.link);
            self.controls = Controls::default();
        }
        if advice.link.is_some() && self.controls != Controls::default() {
            self.controls
        } else {
            advice.controls
        }
    }

    /// Moves it for its own ticks. In each, `steer` may give controls in place of the game's. It also says
    /// whether the actor was on a link before.
    #[inline(always)]
    fn run(
        &mut self,
        world: &impl BlockStorage,
        fighter: &Fighter,
        ticks: u32,
        seconds: f64,
        moved: &mut Move,
        mut steer: impl FnMut(&Body, &Surroundings) -> Option<(Advice, bool)>,
    ) {
        let view = View::new(world);
        let can_act = fighter.health() > 0 && !fighter.is_stunned();
        for nth in 0..ticks {
            if nth > 0 {
                moved.trail.push(self.body.feet);
            }
            // The follower and the body both need a look around, so they share one.
            let survey = Clearance::survey(&view, &self.body.aabb());
            // A flier that is only stunned stays up, or any tap would drop it into what lies below.
            let stays_up = !can_act && fighter.health() > 0 && self.body.hovers();
            let mut controls = Controls::default().with_let_go(!stays_up);
            if can_act {
                controls = match steer(&self.body, &survey.0) {
                    Some((advice, was_on_link)) => self.take_advice(advice, was_on_link, moved),
                    None => self.controls,
                };
                controls.jump |= self.jump_tapped;
                controls.drop_through |= self.drop_tapped;
                // The button may have come up and gone down again since its last own tick, as in a hit stop.
                if self.jump_tapped {
                    self.body.release_jump();
                }
            }
            self.jump_tapped = false;
            self.drop_tapped = false;
            let report = match view.moving {
                None => self.body.advance_alone(&view, survey, controls, seconds),
                Some(solids) => self.body.advance_among((&view, solids), survey, controls, seconds),
            };
            // A button that is held through a stun is no new press at its end.
            if !can_act && self.body.movement.agility.is_some() {
                self.body.jump.held = self.controls.jump;
            }
            moved.pushing = report.pushing.or(moved.pushing);
            moved.jumped |= report.jumped;
            moved.bounced |= report.bounced;
            moved.harmed |= report.harmed;
            moved.fell_out = report.out_of_world;
            moved.landed = report.landed.or(moved.landed);
        }
        // To the crowd, all its own ticks are one move.
        self.body.jostle.start = moved.start;
    }
}
