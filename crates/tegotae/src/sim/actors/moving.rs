//! Moving every actor for its own ticks, and what comes of that.

pub(super) use super::moves::Move;
use super::own_ticks::{Stage, own_ticks};
use super::{Actor, Actors};
use crate::body::movement::MAX_SPEED;
use crate::combat::{self, Combat3};
use crate::nav::Navigator;
use crate::parallel;
use crate::sim::EventKind;
use crate::time::{ActorId, Clocks};
use crate::voxel::fixed::each;
use crate::voxel::view::View;
use crate::voxel::{BlockStorage, Solids, World};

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
        self.moves.resize(self.state.actors.len(), Move::default());
        let (guide, movers) = navigator.guide_and_movers();
        let lists = (movers, &mut self.state.actors[..], &mut self.moves[..]);
        parallel::for_each_stretch(threads, lists, |first, movers, actors, moves| {
            Stage { view: View::new(world), combat, guide, seconds }.advance(first, movers, actors, moves);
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
            let is_held = |id| fighters[index].is_stunned() && combat.held_by(id).is_some();
            let is_in_the_way =
                clocks.at(index).is_some_and(|(id, _)| fighters[index].health() > 0 && !is_held(id));
            is_in_the_way && self.kinds[actor.kind.index()].settings.pushed_apart
        };
        let actors = self.state.actors.iter().enumerate();
        self.crowd.weigh(actors.map(|(index, actor)| jostles(index, actor).then_some(&actor.body)), threads);

        let (crowd, moves) = (&self.crowd, &self.moves);
        parallel::for_each(threads, &mut self.state.actors, Actor::prefetch, |index, actor| {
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
            if report.landed.is_some() || report.crushed_by.is_some() {
                let news = moved.news();
                news.landed = report.landed.or(news.landed);
                news.crushed_by = news.crushed_by.or(report.crushed_by);
            }
            if pace.ticks() > 0 && actor.body.feet != start {
                actor.stride = each(|i| (actor.body.feet[i] - moved.start[i]) / i64::from(pace.ticks()));
            }
        }
    }

    /// Reports what the bodies did, by index. A door that one asks for comes as `OpenedDoor`, and is yet to be opened.
    pub(in crate::sim) fn report_moves(&self, clocks: &Clocks, mut report: impl FnMut(ActorId, EventKind)) {
        for (index, moved) in self.moves.iter().enumerate() {
            if let Some(news) = &moved.news
                && let Some((id, _)) = clocks.at(index)
            {
                news.events().for_each(|event| report(id, event));
            }
        }
    }
}
