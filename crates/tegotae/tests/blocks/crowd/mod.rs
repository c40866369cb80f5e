//! Bodies in a crowd, in a game's own loop.

mod masses;
mod passing;
mod patrols;
mod plane;
mod resting;
mod safety;

use std::time::Duration;

use tegotae::body::{Body, Controls};
use tegotae::nav::{Crowd, Follower, Planner, Profile, Progress};
use tegotae::voxel::{Block, Walker, World};

const RATES: [u32; 4] = [20, 30, 60, 144];

fn sized(width: f64, height: f64) -> Profile {
    Profile::new(Walker::default().with_size(width, height).unwrap())
}

/// A floor at y = -1 between two columns, given as X and Z.
fn floor(low: [i32; 2], high: [i32; 2]) -> World {
    let mut world = World::new();
    world.fill([low[0], -1, low[1]], [high[0], -1, high[1]], Block::SOLID).unwrap();
    world
}

/// A floor from x = 0 to 20 and `width` wide from z = 0, between two walls.
fn corridor(width: i32) -> World {
    let mut world = floor([0, 0], [20, width - 1]);
    [-1, width].into_iter().for_each(|z| world.fill([0, 0, z], [20, 3, z], Block::SOLID).unwrap());
    world
}

/// How far two boxes cut into each other on the level; 0 if they don't.
fn overlap(a: &Body, b: &Body) -> f64 {
    let ([a_low, a_high], [b_low, b_high]) = (a.bounds(), b.bounds());
    let along = |i: usize| least([a_high[i] - b_low[i], b_high[i] - a_low[i]]);
    if along(1) > 0.0 { greatest([least([along(0), along(2)])]) } else { 0.0 }
}

fn least(values: [f64; 2]) -> f64 {
    if values[0] < values[1] { values[0] } else { values[1] }
}

/// The greatest of some numbers, and at least 0.
fn greatest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, |most, value| if value > most { value } else { most })
}

fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|i| (a[i] - b[i]) * (a[i] - b[i])).sum::<f64>().sqrt()
}

/// What drives a body: its follower if that has a goal, and otherwise `controls`.
struct Mind {
    planner: usize,
    follower: Follower,
    controls: Controls,
    progress: Progress,
    /// It has touched a harmful block, or has fallen farther than its paths do.
    is_hurt: bool,
}

/// The loop of a game that has plain followers and a crowd.
struct Game {
    world: World,
    rate: u32,
    planners: Vec<Planner>,
    crowd: Crowd,
    bodies: Vec<Body>,
    minds: Vec<Mind>,
}

impl Game {
    fn new(world: World, rate: u32) -> Game {
        Game { world, rate, planners: Vec::new(), crowd: Crowd::new(), bodies: Vec::new(), minds: Vec::new() }
    }

    fn add(&mut self, profile: Profile, feet: [f64; 3]) -> usize {
        let planner = self.planners.iter().position(|it| *it.profile() == profile).unwrap_or_else(|| {
            self.planners.push(Planner::new(profile));
            self.planners.len() - 1
        });
        let (follower, controls) = (Follower::new(), Controls::default());
        self.minds.push(Mind { planner, follower, controls, progress: Progress::Idle, is_hurt: false });
        self.bodies.push(profile.body(feet).unwrap());
        self.bodies.len() - 1
    }

    fn stander(&mut self, feet: [f64; 3]) -> usize {
        self.add(Profile::default(), feet)
    }

    fn walker(&mut self, from: [i32; 3], to: [i32; 3]) -> usize {
        let index = self.stander(Walker::default().center(from));
        self.minds[index].follower.go_to(to);
        index
    }

    fn tick(&mut self) {
        let tick = Duration::from_secs(1) / self.rate;
        for (body, mind) in self.bodies.iter_mut().zip(&mut self.minds) {
            let advice = mind.follower.steer(&mut self.planners[mind.planner], &self.world, body, tick);
            if let Some(door) = advice.open_door {
                self.world.set_door(door, true);
            }
            mind.progress = advice.progress;
            let controls = if advice.progress == Progress::Idle { mind.controls } else { advice.controls };
            let report = body.tick(&self.world, controls, tick);
            // A jump over a gap comes down from above its start.
            let deepest = f64::from(body.walker().drop() + body.walker().jump()) + 0.5;
            let fell = report.out_of_world || report.landed.is_some_and(|height| height > deepest);
            mind.is_hurt |= report.harmed || fell;
        }
        self.crowd.keep_apart(&self.world, &mut self.bodies, tick);
    }

    /// Plays for some seconds, and gives the deepest overlap after any tick.
    fn play(&mut self, seconds: f64) -> f64 {
        greatest((0..(seconds * f64::from(self.rate)) as u32).map(|_| {
            self.tick();
            self.deepest_overlap()
        }))
    }

    fn deepest_overlap(&self) -> f64 {
        let bodies = &self.bodies;
        greatest(
            (0..bodies.len()).flat_map(|i| bodies[..i].iter().map(move |other| overlap(&bodies[i], other))),
        )
    }

    fn feet(&self) -> Vec<[f64; 3]> {
        self.bodies.iter().map(Body::feet).collect()
    }

    #[track_caller]
    fn assert_all_arrived(&self, what: &str) {
        for (body, mind) in self.bodies.iter().zip(&self.minds) {
            let is_there = mind.follower.goal().is_none_or(|goal| *goal == body.cell().into());
            assert!(
                is_there && !mind.is_hurt && matches!(mind.progress, Progress::Arrived | Progress::Idle),
                "{what} at {} ticks a second: {:?} at {:.2?}, hurt: {}",
                self.rate,
                mind.progress,
                body.feet(),
                mind.is_hurt
            );
        }
    }
}
