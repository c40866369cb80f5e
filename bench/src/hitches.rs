//! The worst tick of events that an ordinary game meets, each from cold.
//!
//! A tick's time is that of the thread on the processor, and takes in the game's calls before it. Putting work off is
//! an easy way to a short tick, so each event also says how many of its walkers got under way.

use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use fastrand::Rng;
use serde_json::{Map, Value, json};
use tegotae::body::{Body, Controls};
use tegotae::nav::{Follower, Moves, Planner, Profile};
use tegotae::sim::{ActorKind, ActorKindId, SimError, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, Walker, World, cells_between};

use crate::harness::{Context, Line, Outcome};
use crate::terrain;

const OCEAN: &str = "worlds/anvil/fastanvil-1.19.4/r.0.0.mca";
const FRAME: f64 = 1.0 / 60.0;
const TICKS: usize = 300;
/// An event fails unless this share of its walkers has moved a block from where it started.
const UNDER_WAY: f64 = 0.5;

type Played = Result<Ticks, Box<dyn Error>>;
type Event = (&'static str, fn(&mut Ground) -> Played);

const EVENTS: [Event; 10] = [
    ("a chase with 10 kinds", |ground| chase(ground, false, false)),
    ("its hero runs onto new ground", |ground| chase(ground, true, false)),
    ("one edit a tick", |ground| chase(ground, true, true)),
    ("100 chasers with a target each", pairs),
    ("one of 200 chasers changes target each tick", changing_targets),
    ("a blast during a search", |ground| search(ground, Meanwhile::Blast)),
    ("a goal in the air", |ground| search(ground, Meanwhile::Nothing)),
    ("a rollback during that search", |ground| search(ground, Meanwhile::Rollback)),
    ("ten followers with goals in the air", |ground| followers(ground, false)),
    ("the same with an edit far away each tick", |ground| followers(ground, true)),
];

pub fn hitches(context: &Context) -> Outcome {
    worst_tick(context, Moves::ALL)
}

/// The same events for walkers that also leap, pass through platforms and follow straight lines. In a chase with ten
/// kinds, two of those fly.
pub fn hitches_with_new_moves(context: &Context) -> Outcome {
    worst_tick(context, Moves::ALL | Moves::LEAP | Moves::THROUGH | Moves::LINK | Moves::STRAIGHT)
}

fn worst_tick(context: &Context, moves: Moves) -> Outcome {
    let mut worlds = vec![terrain::region(context)?];
    if let Some(data) = &context.data {
        worlds.push((tegotae_io::load(data.join(OCEAN))?.into_world(), "fastanvil-1.19.4"));
    }
    let (mut events, mut all, mut worst) = (Map::new(), Vec::new(), (0.0, String::new()));
    for (world, source) in &worlds {
        for (name, play) in EVENTS {
            let name = format!("{name}, on {source}");
            let ticks = play(&mut Ground::new(world, moves)?)?;
            if ticks.under_way < UNDER_WAY {
                return Err(format!("{name}: only {:.2} of the walkers moved", ticks.under_way).into());
            }
            let numbered = ticks.seconds.iter().copied().enumerate();
            let (tick, longest) = numbered.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
            let figures = json!({
                "worst_ms": 1e3 * longest,
                "worst_tick": tick,
                "mean_ms": 1e3 * mean(&ticks.seconds),
                "under_way": ticks.under_way,
            });
            if longest > worst.0 {
                worst = (longest, name.clone());
            }
            events.insert(name, figures);
            all.extend(ticks.seconds);
        }
    }
    let line = Line::time(worst.0, "a 60 Hz frame", FRAME).note("mean_ms", 1e3 * mean(&all));
    Ok(vec![line.note("worst", worst.1).note("events", Value::Object(events))])
}

fn mean(seconds: &[f64]) -> f64 {
    seconds.iter().sum::<f64>() / seconds.len() as f64
}

/// A world, and seeded places on top of it.
struct Ground<'a> {
    world: &'a World,
    bounds: [[i32; 3]; 2],
    rng: Rng,
    /// That of a person.
    profile: Profile,
}

impl Ground<'_> {
    fn new(world: &World, moves: Moves) -> Result<Ground<'_>, &'static str> {
        let bounds = world.bounds().ok_or("the region is empty")?;
        Ok(Ground { world, bounds, rng: Rng::with_seed(1), profile: Profile::default().with_moves(moves) })
    }

    /// The column that lies these shares of the way across the world.
    fn across(&self, shares: [f64; 2]) -> [i32; 2] {
        let [min, max] = self.bounds;
        [0, 1].map(|i| min[2 * i] + (f64::from(max[2 * i] - min[2 * i]) * shares[i]) as i32)
    }

    /// The cell over the highest block or water of some column within `spread` of another.
    fn cell_near(&mut self, [x, z]: [i32; 2], spread: i32) -> [i32; 3] {
        let [x, z] = [x, z].map(|along| along + self.rng.i32(-spread..=spread));
        let [min, max] = self.bounds;
        let top = (min[1]..=max[1]).rev().find(|&y| self.world.get([x, y, z]) != Block::AIR);
        [x, top.unwrap_or(max[1]) + 1, z]
    }

    /// Spawns an actor near a column, and a little above the ground, so that a wide one has room.
    fn spawn(
        &mut self,
        sim: &mut Simulation,
        kind: ActorKindId,
        near: [i32; 2],
        spread: i32,
    ) -> Result<ActorId, SimError> {
        let [x, y, z] = self.cell_near(near, spread).map(f64::from);
        sim.spawn(kind, 0, [x + 0.5, y, z + 0.5])
    }

    fn simulation(&self) -> Result<(Simulation, ActorKindId), SimError> {
        let mut sim = Simulation::new(self.world.clone());
        let person = sim.add_actor_kind(ActorKind::new(self.profile, 10))?;
        Ok((sim, person))
    }
}

struct Ticks {
    seconds: Vec<f64>,
    under_way: f64,
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = ThreadTime::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

fn share_moved(before: &[[f64; 3]], after: impl Iterator<Item = [f64; 3]>) -> f64 {
    let has_moved = |(a, b): &(&[f64; 3], [f64; 3])| libm::hypot(a[0] - b[0], a[2] - b[2]) > 1.0;
    before.iter().zip(after).filter(has_moved).count() as f64 / before.len() as f64
}

/// Times each tick together with `calls`, which get its number.
fn play(
    mut sim: Simulation,
    walkers: &[ActorId],
    mut calls: impl FnMut(&mut Simulation, usize) -> Result<(), SimError>,
) -> Played {
    let feet = |sim: &Simulation| -> Vec<_> {
        walkers.iter().filter_map(|&walker| Some(sim.actor(walker)?.body().feet())).collect()
    };
    let (before, mut seconds) = (feet(&sim), Vec::new());
    for tick in 0..TICKS {
        let (time, result) = timed(|| calls(&mut sim, tick).map(|()| sim.tick()));
        result?;
        seconds.push(time);
    }
    Ok(Ticks { seconds, under_way: share_moved(&before, feet(&sim).into_iter()) })
}

/// The controls of one that runs and jumps along a wide curve, and keeps afloat.
fn running(runner: usize, tick: usize) -> Controls {
    let heading = 2.4 * runner as f32 + 0.003 * tick as f32;
    Controls::toward([libm::cosf(heading), 1.0, libm::sinf(heading)]).with_jump(true)
}

/// Ten kinds of ten sizes, in packs of one to ten.
fn chase(ground: &mut Ground, hero_runs: bool, edits: bool) -> Played {
    let ((mut sim, person), middle) = (ground.simulation()?, ground.across([0.5; 2]));
    let hero = ground.spawn(&mut sim, person, middle, 0)?;
    let mut chasers = Vec::new();
    for (size, count) in (0..10).zip([1, 10, 2, 9, 3, 8, 4, 7, 5, 6]) {
        let walker =
            Walker::default().with_size(0.5 + 0.15 * f64::from(size), 1.0 + 0.2 * f64::from(size))?;
        let moves = ground.profile.moves();
        let flies = moves != Moves::ALL && size % 5 == 2;
        let profile = Profile::new(walker).with_moves(if flies { moves | Moves::FLY } else { moves });
        let kind = sim.add_actor_kind(ActorKind::new(profile, 10))?;
        for _ in 0..count {
            chasers.push(ground.spawn(&mut sim, kind, middle, 20)?);
        }
    }
    let cells: Vec<_> = (0..TICKS).map(|_| ground.cell_near(middle, 20)).collect();
    play(sim, &chasers, |sim, tick| {
        if tick == 0 {
            chasers.iter().try_for_each(|&chaser| sim.chase(chaser, hero))?;
        }
        if edits {
            let [x, y, z] = cells[tick];
            sim.set_block([x, y - tick as i32 % 2, z], [Block::SOLID, Block::AIR][tick % 2])?;
        }
        sim.control(hero, if hero_runs { running(0, tick) } else { Controls::default() })
    })
}

fn pairs(ground: &mut Ground) -> Played {
    let (mut sim, person) = ground.simulation()?;
    let (mut targets, mut chasers) = (Vec::new(), Vec::new());
    for _ in 0..100 {
        let [x, _, z] = ground.cell_near(ground.across([0.5; 2]), 50);
        targets.push(ground.spawn(&mut sim, person, [x, z], 0)?);
        chasers.push(ground.spawn(&mut sim, person, [x, z], 15)?);
    }
    play(sim, &chasers, |sim, tick| {
        for (pair, (&chaser, &target)) in chasers.iter().zip(&targets).enumerate() {
            sim.chase(chaser, target)?;
            sim.control(target, running(pair, tick))?;
        }
        Ok(())
    })
}

/// They begin after one target, and one by one go after another of twenty.
fn changing_targets(ground: &mut Ground) -> Played {
    let ((mut sim, person), middle) = (ground.simulation()?, ground.across([0.5; 2]));
    let actors =
        (0..220).map(|_| ground.spawn(&mut sim, person, middle, 25)).collect::<Result<Vec<_>, _>>()?;
    let (targets, chasers) = actors.split_at(20);
    play(sim, chasers, |sim, tick| {
        if tick == 0 {
            chasers.iter().try_for_each(|&chaser| sim.chase(chaser, targets[0]))?;
        }
        sim.chase(chasers[tick % chasers.len()], targets[ground.rng.usize(..targets.len())])?;
        (0..).zip(targets).try_for_each(|(runner, &target)| sim.control(target, running(runner, tick)))
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Meanwhile {
    Nothing,
    Blast,
    Rollback,
}

/// A start and a goal in the air, most of the world apart.
fn far_trip(ground: &mut Ground) -> ([i32; 2], [i32; 3]) {
    let [x, y, z] = ground.cell_near(ground.across([0.7; 2]), 5);
    (ground.across([0.3; 2]), [x, y + 10, z])
}

fn search(ground: &mut Ground, meanwhile: Meanwhile) -> Played {
    let ((mut sim, person), (start, goal)) = (ground.simulation()?, far_trip(ground));
    let walker = ground.spawn(&mut sim, person, start, 0)?;
    let crater = ground.cell_near([start[0] + 8, start[1] + 8], 0);
    let mut snapshot = Snapshot::default();
    play(sim, &[walker], |sim, tick| {
        if tick == 0 {
            sim.go_to(walker, goal)?;
        }
        if meanwhile == Meanwhile::Blast && tick == 1 {
            let cells = cells_between(crater.map(|c| c - 3), crater.map(|c| c + 3));
            cells.into_iter().try_for_each(|cell| sim.set_block(cell, Block::AIR))?;
        }
        // The frame of a rollback goes back one tick, plays that again, and then plays its own. Here the tick that
        // is thrown away stands for the one that is played again.
        if meanwhile == Meanwhile::Rollback {
            sim.save(&mut snapshot);
            sim.tick();
            sim.restore(&snapshot)?;
        }
        Ok(())
    })
}

fn followers(ground: &mut Ground, edits: bool) -> Played {
    let (mut world, mut planner) = (ground.world.clone(), Planner::new(ground.profile));
    let mut mobs: Vec<(Follower, Body)> = Vec::new();
    for _ in 0..10 {
        let middle = ground.across([0.5; 2]);
        let ([x, y, z], start) = (ground.cell_near(middle, 30), ground.cell_near(middle, 30).map(f64::from));
        let mut follower = Follower::new();
        follower.go_to([x, y + 10, z]);
        mobs.push((follower, planner.profile().body([start[0] + 0.5, start[1], start[2] + 0.5])?));
    }
    let before: Vec<_> = mobs.iter().map(|(_, body)| body.feet()).collect();
    let (far, length) = (ground.cell_near(ground.across([0.02; 2]), 0), Duration::from_secs(1) / 60);
    let mut seconds = Vec::new();
    for tick in 0..TICKS {
        let (time, result) = timed(|| {
            for (follower, body) in &mut mobs {
                let advice = follower.steer(&mut planner, &world, body, length);
                body.tick(&world, advice.controls, length);
            }
            if edits { world.set(far, [Block::SOLID, Block::AIR][tick % 2]) } else { Ok(()) }
        });
        result?;
        seconds.push(time);
    }
    Ok(Ticks { seconds, under_way: share_moved(&before, mobs.iter().map(|(_, body)| body.feet())) })
}
