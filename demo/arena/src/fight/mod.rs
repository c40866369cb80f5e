//! A scene being played.

mod bearing;
mod bot;
mod building;
mod crowding;
pub(crate) mod ground;
mod guns;
mod hashing;
mod hero;
mod machines;
mod minds;
mod outcome;
mod random;
mod setup;
mod spawning;
mod swings;
mod swooping;
mod turrets;
mod yard;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use tegotae::hit::{Simd, Sphere};
use tegotae::nav::Planner;
use tegotae::sim::{Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, World};

use crate::{Buttons, Command, Error, Feel, Input, Scene};
use guns::Gun;
use hero::Hands;
use machines::Round;
use outcome::Fallen;
pub use outcome::Phase;
use random::Random;
use setup::{OwnBlows, Setup};
use spawning::Enemy;

/// The hero's team. Its enemies' is 1.
pub const HERO_TEAM: u8 = 0;

pub(crate) const MOST_ACTORS: u32 = 100_000;
pub(crate) const MOST_BULLETS: u32 = 2_000_000;

/// For how many of an actor's own ticks a press of attack waits for its turn.
const ATTACK_BUFFER: u32 = 10;
const EVERYWHERE: Sphere = Sphere::new([0.0; 3], 1e9);

/// What a fight is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    /// Decides all chance.
    pub seed: u64,
    /// The fewest actors, the hero included; from 1 to 100,000.
    pub actors: u32,
    /// The fewest projectiles in flight; at most 2,000,000.
    pub bullets: u32,
}

/// What has happened since the start. The names of the fields are those of the command's JSON.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Totals {
    /// Blades and bullets that landed.
    pub hits: u64,
    /// Hit stops begun.
    pub hit_stops: u64,
    /// Jumps made.
    pub jumps: u64,
    /// Actors defeated.
    pub defeats: u64,
}

/// All that changes besides the simulation.
#[derive(Clone, Debug)]
struct State {
    hero: ActorId,
    hands: Hands,
    /// Those that are not defeated.
    enemies: Vec<Enemy>,
    fallen: BTreeMap<ActorId, Fallen>,
    /// The ids of what was in the cells that the hero has changed.
    first_blocks: BTreeMap<[i32; 3], u16>,
    feel: Feel,
    phase: Phase,
    /// The waves wait, and nobody stays hurt.
    in_yard: bool,
    score: u64,
    guns: Vec<Gun>,
    /// One for each of the scene's solids.
    rounds: Vec<Round>,
    /// How many have begun, and the ticks waited for the next, in the yard, or since the end.
    waves: usize,
    lull: u32,
    /// By the turrets.
    fired: u64,
    random: Random,
    totals: Totals,
}

/// A [`Fight`] as it was between two ticks.
#[derive(Clone, Debug)]
pub struct FightSnapshot {
    sim: Snapshot,
    setup: Arc<Setup>,
    state: State,
}

/// A hero against the enemies of a [`Scene`].
///
/// ```
/// use tegotae_arena::{Buttons, Fight, Input, Options, builtin_arena};
///
/// let mut fight = Fight::new(builtin_arena().0, Options { seed: 1, actors: 10, bullets: 50 })?;
/// let (before, hash) = (fight.snapshot(), fight.hash());
/// fight.tick_with(Input::default().with_buttons(Buttons::JUMP))?;
/// fight.restore(&before)?;
/// assert_eq!(fight.hash(), hash);
/// # Ok::<(), tegotae_arena::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fight {
    sim: Simulation,
    setup: Arc<Setup>,
    own_blows: OwnBlows,
    state: State,
    edits: Vec<([i32; 3], Block)>,
    /// By walker. They find where a wave comes in, and what they remember changes no result.
    surveyors: BTreeMap<usize, Planner>,
}

impl Fight {
    /// Sets the default scene up on the roomiest open ground of `world`.
    ///
    /// # Errors
    /// There is no ground, or a count is out of range.
    pub fn new(world: World, options: Options) -> Result<Fight, Error> {
        Fight::with_scene(&Scene::default(), world, options)
    }

    /// Sets `scene` up in `world`, with `options` in place of its own.
    ///
    /// # Errors
    /// There is no ground for the hero or a link, or a count is out of range.
    pub fn with_scene(scene: &Scene, world: World, options: Options) -> Result<Fight, Error> {
        for (count, what, least, most) in
            [(options.actors, "actors", 1, MOST_ACTORS), (options.bullets, "bullets", 0, MOST_BULLETS)]
        {
            if !(least..=most).contains(&count) {
                return Err(Error::Count(count, what, least, most));
            }
        }
        let (mut sim, mut random) = (Simulation::new(world), Random(options.seed));
        let setup = Arc::new(Setup::new(scene, options, &mut sim, &mut random)?);
        let hero = sim.spawn(setup.walkers[scene.hero], HERO_TEAM, setup.start)?;
        let own_blows = setup.tune(&mut sim, scene.feel)?;
        sim.set_attack_buffer(ATTACK_BUFFER);
        let state = State {
            hero,
            hands: Hands::default(),
            enemies: Vec::new(),
            fallen: BTreeMap::new(),
            guns: Gun::placed(scene),
            rounds: vec![Round::default(); scene.solids.len()],
            first_blocks: BTreeMap::new(),
            feel: scene.feel,
            phase: Phase::Fighting,
            in_yard: !setup.posts.is_empty(),
            score: 0,
            waves: 0,
            lull: 0,
            fired: 0,
            random,
            totals: Totals::default(),
        };
        let mut fight = Fight { sim, setup, own_blows, state, edits: Vec::new(), surveyors: BTreeMap::new() };
        fight.warm_surveyors();
        fight.arm(hero, scene.hero);
        fight.reinforce()?;
        Ok(fight)
    }

    /// Shares each tick between the threads of the current rayon pool. No result changes.
    #[cfg(feature = "rayon")]
    pub fn set_threads(&mut self, threads: bool) {
        self.sim.set_threads(threads);
    }

    /// Runs on other vector instructions. No result changes.
    pub fn set_simd(&mut self, simd: Simd) {
        self.sim.set_simd(simd);
    }

    /// Plays one tick with the bot as the hero.
    ///
    /// # Errors
    /// The fight has reached the edge of what a world can hold.
    pub fn tick(&mut self) -> Result<(), Error> {
        self.tick_with(self.bot_input())
    }

    /// Plays one tick in which the hero does as `input` says.
    ///
    /// # Errors
    /// The fight has reached the edge of what a world can hold.
    pub fn tick_with(&mut self, input: Input) -> Result<(), Error> {
        self.edits.clear();
        let presses = &mut self.state.hands.presses;
        presses.record(input.buttons().bits());
        let changes_place = presses.take(Buttons::YARD.bits()) && !self.setup.posts.is_empty();
        self.state.in_yard ^= changes_place;
        if presses.take(Buttons::RESTART.bits()) || changes_place {
            self.restart()?;
        }
        match input.command() {
            Some(Command::Tune(feel)) => {
                self.state.feel = feel.in_range();
                self.own_blows = self.setup.tune(&mut self.sim, self.state.feel)?;
            }
            Some(Command::Send { actor, cell }) => self.send(actor, cell)?,
            None => {}
        }
        self.drive_enemies()?;
        self.drive_hero(input)?;
        match self.state.feel {
            feel if feel.knock_back() == 1.0 => self.sim.tick(),
            feel => self.sim.tick_judged(|hit| feel.judge(hit)),
        }
        self.run_solids()?;
        self.settle()?;
        self.fire_guns(input.buttons().contains(Buttons::FIRE))?;
        Ok(self.reinforce()?)
    }

    /// All that can change a later tick.
    pub fn snapshot(&self) -> FightSnapshot {
        FightSnapshot { sim: self.sim.snapshot(), setup: self.setup.clone(), state: self.state.clone() }
    }

    /// Goes back, or forward, to a snapshot of this fight or of one that was set up alike.
    ///
    /// # Errors
    /// It has another scene, world or options. Nothing has changed.
    pub fn restore(&mut self, snapshot: &FightSnapshot) -> Result<(), Error> {
        if (self.scene().text(), self.options()) != (snapshot.setup.scene.text(), snapshot.setup.options) {
            return Err(Error::OtherFight);
        }
        self.sim.restore(&snapshot.sim)?;
        if self.state.feel != snapshot.state.feel {
            self.own_blows = self.setup.tune(&mut self.sim, snapshot.state.feel)?;
        }
        self.state.clone_from(&snapshot.state);
        self.edits.clear();
        Ok(())
    }

    /// The state of the fight.
    pub fn simulation(&self) -> &Simulation {
        &self.sim
    }

    /// What is being played.
    pub fn scene(&self) -> &Scene {
        &self.setup.scene
    }

    /// What it was set up with.
    pub fn options(&self) -> Options {
        self.setup.options
    }

    /// The hero, who gets a new handle each time that it comes back.
    pub fn hero(&self) -> ActorId {
        self.state.hero
    }

    /// How many of the scene's waves have begun.
    pub fn waves(&self) -> usize {
        self.state.waves
    }

    /// How many enemies are not defeated yet.
    pub fn enemies_left(&self) -> usize {
        self.state.enemies.len()
    }

    /// Whether it is won or lost.
    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    /// The sum of the defeated enemies' scores, since the last restart.
    pub fn score(&self) -> u64 {
        self.state.score
    }

    /// How its blows are tuned now.
    pub fn feel(&self) -> Feel {
        self.state.feel
    }

    /// What has happened since the start.
    pub fn totals(&self) -> Totals {
        self.state.totals
    }
}
