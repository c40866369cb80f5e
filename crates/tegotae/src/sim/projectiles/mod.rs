//! The projectiles in flight, and the kinds that they are of.
//!
//! A tick takes three steps. [`flight`] traces each one's stride through the blocks, and puts a ball around it.
//! [`hits`] finds the actors that those balls meet, and [`contact`] sweeps each such pair exactly. Then all move on.

mod contact;
mod flight;
mod haste;
mod hits;
mod projectile;
mod stored;

use std::sync::Arc;
use std::time::Duration;

use flight::{Flights, Wall};
pub use projectile::{Projectile, Shooter};

use super::actors::{Actors, relative};
use super::{Event, ProjectileKind, ProjectileKindId, SimError};
use crate::body::movement::{MAX_SPEED, check_velocity};
use crate::combat::{Blow, Combat3, CombatError};
use crate::hit::{self, Search, Shape};
use crate::stored::layout::setup::List;
use crate::time::ActorId;
use crate::voxel::fixed::{self, Fixed, each};
use crate::voxel::{Solids, VoxelError, World};

/// A projectile's number is its tick, above this many bits for its turn in that tick.
const TURN_BITS: u32 = 24;
const UNKNOWN_KIND: SimError = SimError::UnknownKind { of: "projectile" };

#[derive(Clone, Debug, Default)]
pub(super) struct State {
    /// In the order of their numbers.
    shots: Vec<Projectile>,
    /// How many have been fired since the last tick.
    fired: u32,
    /// The numbers of those that have passed through (`true`) or grazed an actor, sorted.
    passed: Vec<(u64, ActorId, bool)>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Projectiles {
    kinds: Vec<ProjectileKind>,
    /// What a snapshot knows of the kinds.
    inventory: Arc<List>,
    state: State,
    flights: Flights,
    scratch: hits::Scratch,
    tally: haste::Tally,
    /// The stamp of the world when they last moved. While that holds, so does what they know of their cells.
    moved_in: Option<u64>,
    /// How many strides the last tick traced, and how many pairs it swept.
    work: [u32; 2],
}

/// What projectiles fly among in one tick.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub world: &'a World,
    /// At the end of the tick.
    pub solids: &'a Solids,
    pub actors: &'a Actors,
    pub seconds: f64,
    pub threads: bool,
}

impl State {
    /// Copies into the memory that it has.
    pub(super) fn copy(&mut self, from: &State) {
        self.shots.clone_from(&from.shots);
        self.fired = from.fired;
        self.passed.clone_from(&from.passed);
    }

    fn retain(&mut self, keep: impl FnMut(&Projectile) -> bool) {
        self.shots.retain(keep);
        self.forget_the_gone();
    }

    fn forget_the_gone(&mut self) {
        self.passed.retain(|passed| self.shots.binary_search_by_key(&passed.0, |shot| shot.number).is_ok());
    }
}

impl Projectiles {
    pub(super) fn add_kind(&mut self, kind: ProjectileKind) -> ProjectileKindId {
        Arc::make_mut(&mut self.inventory).push(stored::fingerprint_of(&kind));
        self.kinds.push(kind);
        ProjectileKindId::from_index(self.kinds.len() - 1)
    }

    pub(super) fn kind(&self, kind: ProjectileKindId) -> Option<&ProjectileKind> {
        self.kinds.get(kind.index())
    }

    pub(super) fn set_blow(&mut self, kind: ProjectileKindId, blow: Blow) -> Result<(), SimError> {
        self.kinds.get_mut(kind.index()).ok_or(UNKNOWN_KIND)?.blow = blow;
        Ok(())
    }

    pub(super) fn in_flight(&self) -> &[Projectile] {
        &self.state.shots
    }

    pub(super) fn work(&self) -> [u32; 2] {
        self.work
    }

    pub(super) fn state(&self) -> &State {
        &self.state
    }

    pub(super) fn inventory(&self) -> &Arc<List> {
        &self.inventory
    }

    pub(super) fn search_mut(&mut self) -> &mut Search {
        &mut self.scratch.search
    }

    pub(super) fn restore(&mut self, state: &State) {
        self.state.copy(state);
        self.moved_in = None;
    }

    /// Adds one, for ticks that take `seconds`, and returns its number.
    pub(super) fn fire(
        &mut self,
        combat: &Combat3,
        seconds: f64,
        kind: ProjectileKindId,
        shooter: Shooter,
        [position, velocity]: [[f64; 3]; 2],
    ) -> Result<u64, SimError> {
        let settings = self.kind(kind).ok_or(UNKNOWN_KIND)?;
        let (owner, team) = match shooter {
            Shooter::Actor(actor) => {
                (Some(actor), combat.fighter(actor).ok_or(CombatError::StaleActor(actor))?.team())
            }
            Shooter::Team(team) => (None, team),
        };
        let position = fixed::position("a projectile's position", position)?;
        check_velocity("a projectile's velocity", velocity)?;
        if self.state.fired >= 1 << TURN_BITS {
            return Err(
                VoxelError::TooMany { what: "projectiles fired in one tick", limit: 1 << TURN_BITS }.into()
            );
        }
        // Half a tick of gravity puts each place that it reaches on the true parabola.
        let mean_velocity = [velocity[0], velocity[1] - settings.gravity * seconds / 2.0, velocity[2]];
        let number = combat.ticks() << TURN_BITS | u64::from(self.state.fired);
        self.state.shots.push(Projectile {
            position,
            stride: mean_velocity.map(|speed| fixed::from_blocks(speed * seconds) as i32),
            number,
            kind,
            owner,
            ticks_left: settings.lifetime,
            team,
            pierce: settings.pierce.try_into().unwrap_or(Projectile::PIERCES_ALL),
            in_open_cell: false,
        });
        self.state.fired += 1;
        Ok(number)
    }

    /// Removes those whose centres are in `area`, which is given from `at`, and returns how many there were.
    pub(super) fn clear(&mut self, area: &impl Shape<3>, at: [Fixed; 3], spared: Option<u8>) -> usize {
        let before = self.state.shots.len();
        let is_inside =
            |shot: &Projectile| hit::touches(area, &relative(each(|i| shot.position[i] - at[i]), [0; 3]));
        self.state.retain(|shot| Some(shot.team) == spared || !is_inside(shot));
        before - self.state.shots.len()
    }

    /// Does the part of [`fly`](Self::fly) that needs no actors, so that it can run while they move. If the origin
    /// or a block changes meanwhile, `fly` does it again.
    pub(super) fn trace_ahead(&mut self, world: &World, origin: [i32; 3], world_ticks: u32, threads: bool) {
        self.flights.forget();
        if world_ticks > 0 {
            self.trace(world, origin, true, threads);
        }
    }

    /// Flies them for the world's ticks, and gives `combat` their blows. Frozen ones still hit an actor that moves
    /// into them. If there are several ticks, `replay` has any solids as they were before those, and a tick's length.
    pub(super) fn fly(
        &mut self,
        stage: Stage,
        replay: Option<(Solids, Duration)>,
        combat: &mut Combat3,
        events: &mut Vec<Event>,
    ) {
        self.state.fired = 0;
        self.work = [0; 2];
        let ticks = combat.clocks().world().ticks();
        let are_moving = ticks > 0;
        let is_all_frozen = !are_moving && combat.clocks().actors().all(|(_, pace)| pace.ticks() == 0);
        if self.state.shots.is_empty() || is_all_frozen {
            return;
        }
        if ticks > 1 {
            return self.fly_hastened(stage, replay, combat, events, ticks);
        }
        self.list_targets(stage.actors, combat, |_, fighter| fighter.can_be_hit());
        self.fly_one_tick(stage, combat, events, are_moving);
    }

    /// The actors have made all their moves already. Each of the world's ticks takes them back to their part of those.
    fn fly_hastened(
        &mut self,
        stage: Stage,
        mut replay: Option<(Solids, Duration)>,
        combat: &mut Combat3,
        events: &mut Vec<Event>,
        ticks: u32,
    ) {
        let mut tally = std::mem::take(&mut self.tally);
        tally.begin(combat);
        for done in 0..ticks {
            stage.actors.place_fighters_during(combat, done, done + 1);
            self.list_targets(stage.actors, combat, |actor, _| tally.can_be_hit(combat, actor, done));
            replay.iter_mut().for_each(|(solids, tick)| solids.tick(*tick));
            let solids = replay.as_ref().map_or(stage.solids, |(solids, _)| solids);
            self.fly_one_tick(Stage { solids, ..stage }, combat, events, true);
            tally.count_strikes(combat, done + 1);
        }
        stage.actors.place_fighters_during(combat, 0, ticks);
        self.tally = tally;
    }

    fn fly_one_tick(
        &mut self,
        stage: Stage,
        combat: &mut Combat3,
        events: &mut Vec<Event>,
        are_moving: bool,
    ) {
        self.trace(stage.world, stage.actors.origin(), are_moving, stage.threads);
        if are_moving && !stage.solids.is_unused() {
            self.meet_solids(stage.solids, stage.threads);
        }
        let sweeps = self.find_meetings(stage, combat, are_moving);
        let strides = if are_moving { self.state.shots.len() } else { 0 };
        self.work = [self.work[0].saturating_add(strides as u32), self.work[1].saturating_add(sweeps as u32)];
        self.settle_meetings(combat, events);
        if are_moving {
            self.advance(stage.seconds);
            self.moved_in = Some(stage.world.edits.stamp());
        } else {
            self.state.retain(|shot| shot.ticks_left > 0);
        }
        self.flights.forget();
    }

    /// Moves each by its stride, and drops those that have ended.
    fn advance(&mut self, seconds: f64) {
        let shots = &mut self.state.shots[..];
        let longest = fixed::from_blocks(MAX_SPEED * seconds);
        debug_assert_eq!(self.flights.walls.len(), shots.len());
        // Closing the gaps takes one thread through them all, so that one moves them too.
        let mut kept = 0;
        for (index, &wall) in self.flights.walls.iter().enumerate() {
            let mut shot = shots[index];
            shot.position = shot.next_position();
            if shot.ticks_left <= 1 || matches!(wall, Wall::At(_)) || !fixed::in_range(shot.position) {
                continue;
            }
            let gravity = self.kinds[shot.kind.index()].gravity;
            let pull = if gravity == 0.0 { 0 } else { fixed::from_blocks(gravity * seconds * seconds) };
            shot.stride[1] = (Fixed::from(shot.stride[1]) - pull).clamp(-longest, longest) as i32;
            shot.ticks_left -= 1;
            shot.in_open_cell = wall == Wall::NoneNear;
            shots[kept] = shot;
            kept += 1;
        }
        self.state.shots.truncate(kept);
        self.state.forget_the_gone();
    }
}
