//! A server that streams a Minecraft save around several players, with monsters that chase them.
//!
//! `cargo run --release -p tegotae-io --example server -- path/to/save`. Without a save, it makes up a land.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use tegotae::body::Controls;
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, Simulation};
use tegotae::time::ActorId;
use tegotae::voxel::{self, Block, Chunk, Column, World};
use tegotae_io::{Columns, Loader};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const RATE: u32 = 30;
/// Columns are asked for within so many of a player's, and let go one farther out.
const VIEW: i32 = 4;

/// Brings columns from a thread of their own, so that no tick waits for the disk.
struct Streamer {
    requests: Sender<[i32; 2]>,
    answers: Receiver<([i32; 2], Column)>,
    /// Those that are loaded or on their way.
    asked: BTreeSet<[i32; 2]>,
    /// A real server would write these to its own files.
    edited: BTreeMap<[i32; 2], Column>,
    loads: u32,
}

fn read(save: Option<&Columns>, position: [i32; 2]) -> Column {
    let Some(save) = save else {
        let plain = Column::new([(3, Chunk::filled(Block::SOLID))]);
        return plain.edited((0..16).map(|z| ([(position[0] * 5 + position[1]) & 15, 64, z], Block::SOLID)));
    };
    // Where the save ends or is damaged, there is a wall.
    let column = save.read(position).inspect_err(|error| eprintln!("{error}")).ok().flatten();
    column
        .map_or_else(|| Column::new((-4..20).map(|y| (y, Chunk::filled(Block::SOLID)))), |saved| saved.column)
}

impl Streamer {
    fn new(save: Option<Columns>) -> Streamer {
        let ((requests, wanted), (found, answers)) = (channel(), channel());
        std::thread::spawn(move || {
            wanted.iter().all(|position| found.send((position, read(save.as_ref(), position))).is_ok())
        });
        Streamer { requests, answers, asked: BTreeSet::new(), edited: BTreeMap::new(), loads: 0 }
    }

    fn follow(&mut self, sim: &mut Simulation, middles: &[[i32; 2]]) -> Outcome {
        for &[x, z] in middles {
            for position in (x - VIEW..=x + VIEW).flat_map(|x| (z - VIEW..=z + VIEW).map(move |z| [x, z])) {
                if self.asked.insert(position) {
                    self.requests.send(position)?;
                }
            }
        }
        // A few in each tick keep it short.
        for (position, column) in self.answers.try_iter().take(16) {
            sim.load_column(position, self.edited.get(&position).cloned().unwrap_or(column))?;
            self.loads += 1;
        }
        let is_far =
            |at: &[i32; 2]| middles.iter().all(|middle| (0..2).any(|i| (at[i] - middle[i]).abs() > VIEW + 1));
        for position in sim.world().loaded_columns().filter(is_far) {
            self.asked.remove(&position);
            let left = sim.unload_column(position).filter(|left| !left.edits.is_empty());
            self.edited.extend(left.map(|left| (position, left.column)));
        }
        Ok(())
    }
}

/// On top of all that is solid at an X and a Z, if that is loaded.
fn surface(sim: &Simulation, [x, z]: [i32; 2]) -> Option<[f64; 3]> {
    let [x, z] = [x, z].map(|c| f64::from(c) + 0.5);
    let hit = voxel::cast_ray(sim.world(), [x, 319.0, z], [0.0, -1.0, 0.0], 400.0)?;
    hit.block.map(|_| [x, 319.0 - hit.distance, z])
}

/// It runs along X, and blasts its way through what it can't jump.
fn run_on(sim: &mut Simulation, player: ActorId) -> Outcome {
    let body = sim.actor(player).ok_or("a player is gone")?.body();
    let ([x, y, z], is_stuck) = (body.cell(), body.velocity()[0] < 0.5);
    if is_stuck && sim.ticks().is_multiple_of(RATE.into()) {
        sim.edit_blocks([x, y, z - 1], [x + 3, y + 2, z + 1], |_, _| Block::AIR)?;
    }
    Ok(sim.control(player, Controls::toward([1.0, 0.0, 0.0]).with_jump(is_stuck && sim.ticks() % 8 < 7))?)
}

fn main() -> Outcome {
    let save = std::env::args_os().nth(1).map(|path| Loader::new().open_columns(path)).transpose()?;
    let mut world = World::streamed(-64..=319)?;
    let mut starts = vec![[0, 0], [300, 40], [-1_000_000, 900_000]];
    if let Some(save) = &save {
        world.extend_kinds(save.kinds())?;
        let mut finished = save.positions().filter(|&position| matches!(save.read(position), Ok(Some(_))));
        starts = (0..3).filter_map(|nth| finished.nth(40 * nth)).collect();
    }
    let mut sim = Simulation::new(world).with_tick_rate(RATE)?;
    let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 20))?;
    let mut streamer = Streamer::new(save);

    // Players come in once their ground is there.
    while streamer.asked.is_empty() || sim.world().loaded_columns().len() < streamer.asked.len() {
        streamer.follow(
            &mut sim,
            Some(&starts).filter(|it| !it.is_empty()).ok_or("the save has no finished column")?,
        )?;
    }
    let mut players = Vec::new();
    for start in &starts {
        let place = |sim: &Simulation, nth: i32| {
            surface(sim, [16 * start[0] + 8 - nth % 5, 16 * start[1] + 8 + nth / 5])
        };
        let player = sim.spawn(person, 0, place(&sim, 0).ok_or("a player has no ground")?)?;
        sim.set_activation_range(player, Some(48))?;
        for feet in Vec::from_iter((1..=20).filter_map(|nth| place(&sim, nth))) {
            let monster = sim.spawn(person, 1, feet)?;
            sim.chase(monster, player)?;
        }
        players.push(player);
    }

    // A minute of the game, in a fraction of that.
    let mut worst = Duration::ZERO;
    for _ in 0..60 * RATE {
        let start = Instant::now();
        let cells = players.iter().filter_map(|&player| sim.actor(player)).map(|player| player.body().cell());
        let middles: Vec<_> = cells.map(|[x, _, z]| [x >> 4, z >> 4]).collect();
        streamer.follow(&mut sim, &middles)?;
        players.iter().try_for_each(|&player| run_on(&mut sim, player))?;
        sim.tick();
        worst = worst.max(start.elapsed());
        std::thread::sleep(Duration::from_millis(1));
    }

    for (player, start) in players.iter().filter_map(|&player| sim.actor(player)).zip(starts) {
        let mut packet = Vec::new();
        player.body().write_state(&mut packet);
        println!(
            "A player ran from X = {} to {:?}. Its state takes {} bytes.",
            16 * start[0] + 8,
            player.body().cell(),
            packet.len()
        );
    }
    let dormant = sim.actors().filter(|&(actor, _)| sim.is_dormant(actor)).count();
    let (loaded, edited) = (sim.world().loaded_columns().len(), streamer.edited.len());
    println!("{} columns came, {loaded} are still there, and {edited} left with edits.", streamer.loads);
    println!(
        "{dormant} monsters were left behind and are dormant. A snapshot takes {} bytes.",
        sim.snapshot().to_bytes().len()
    );
    println!("The worst tick took {worst:.1?}.");
    Ok(())
}
