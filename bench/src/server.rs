//! A server's ticks in an endless world, with its loading.

use std::error::Error;

use cpu_time::ThreadTime;
use fastrand::Rng;
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, Simulation};
use tegotae::time::ActorId;
use tegotae::voxel::{BlockStorage, Walker, World};

use crate::harness::{Context, Line, Outcome};
use crate::terrain;

const RATE: u32 = 30;
const TICKS: u32 = 120 * RATE;
const PLAYERS: usize = 8;
const APART: f64 = 5000.0;
const SPEED: f64 = 4.0;
/// So many columns are loaded on each side of a player's own.
const VIEW: i32 = 6;
const CHASERS: usize = 500;
/// A chaser that is left so many blocks behind is replaced by one near its player.
const LOST: f64 = 48.0;

/// A region, repeated without end.
struct Tiled {
    region: World,
    first: [i32; 2],
    size: [i32; 2],
}

impl Tiled {
    fn in_region(&self, position: [i32; 2]) -> [i32; 2] {
        [0, 1].map(|i| self.first[i] + position[i].rem_euclid(self.size[i]))
    }

    /// The place on top of all blocks at an X and a Z.
    fn top(&self, [x, z]: [f64; 2]) -> [f64; 3] {
        let cell = [x, z].map(|c| c.floor() as i32);
        let column = self.in_region(cell.map(|c| c >> 4));
        let [at_x, at_z] = [0, 1].map(|i| column[i] * 16 + (cell[i] & 15));
        let top = self.region.levels().rev().find(|&y| !self.region.is_air([at_x, y, at_z]));
        [x, f64::from(top.unwrap_or(64) + 1), z]
    }
}

/// Where a player is in a tick. Each crosses the border of a column in other ticks than the rest.
fn place(player: usize, tick: u32) -> [f64; 2] {
    [2.0 * player as f64 + SPEED * f64::from(tick) / f64::from(RATE), APART * player as f64 + 0.5]
}

fn in_view(place: [f64; 2]) -> impl Iterator<Item = [i32; 2]> {
    let [x, z] = place.map(|c| c.floor() as i32 >> 4);
    (x - VIEW..=x + VIEW).flat_map(move |x| (z - VIEW..=z + VIEW).map(move |z| [x, z]))
}

/// Returns how many columns it loaded.
fn stream(sim: &mut Simulation, tiled: &Tiled, [before, now]: [[f64; 2]; 2]) -> Result<u32, Box<dyn Error>> {
    let first_x = in_view(now).next().map_or(0, |column| column[0]);
    in_view(before)
        .take_while(|column| column[0] < first_x)
        .for_each(|column| drop(sim.unload_column(column)));
    let mut count = 0;
    for position in in_view(now) {
        if !sim.world().is_loaded(position) {
            // It is made anew from its chunks each time, as from a file.
            sim.load_column(position, tiled.region.column(tiled.in_region(position)).ok_or("no column")?)?;
            count += 1;
        }
    }
    Ok(count)
}

pub fn server(context: &Context) -> Outcome {
    let (region, source) = terrain::region(context)?;
    let [low, high] = region.bounds().ok_or("the region is empty")?.map(|cell| [cell[0] >> 4, cell[2] >> 4]);
    let mut world = World::streamed(region.levels())?;
    world.extend_kinds(region.kinds())?;
    let tiled = Tiled { region, first: low, size: [0, 1].map(|i| high[i] - low[i] + 1) };

    let mut sim = Simulation::new(world).with_tick_rate(RATE)?;
    let mut kinds = Vec::new();
    for (width, height) in [(0.6, 1.8), (0.4, 0.7), (1.4, 2.7)] {
        let profile = Profile::new(Walker::default().with_size(width, height)?);
        kinds.push(sim.add_actor_kind(ActorKind::new(profile, 10))?);
    }
    let players = (0..PLAYERS).map(|player| sim.spawn(kinds[0], 0, tiled.top(place(player, 0))));
    let players: Vec<_> = players.collect::<Result<_, _>>()?;

    let (mut rng, mut chasers) = (Rng::with_seed(1), [None::<ActorId>; CHASERS]);
    let (mut seconds, mut loads, mut spawns, mut moving, mut memory) = (Vec::new(), 0, 0, 0, Vec::new());
    for tick in 0..TICKS {
        let start = ThreadTime::now();
        for (nth, &player) in players.iter().enumerate() {
            loads += stream(&mut sim, &tiled, [place(nth, tick.saturating_sub(1)), place(nth, tick)])?;
            // A player's place comes from its client.
            sim.teleport(player, tiled.top(place(nth, tick)))?;
        }
        for (nth, chaser) in chasers.iter_mut().enumerate() {
            let near = place(nth % PLAYERS, tick);
            if chaser.and_then(|id| sim.actor(id)).is_none_or(|it| it.body().feet()[0] < near[0] - LOST) {
                chaser.take().into_iter().for_each(|lost| _ = sim.despawn(lost));
                let feet = tiled.top(near.map(|c| c.floor() + f64::from(rng.i32(-32..=32)) + 0.5));
                let new = *chaser.insert(sim.spawn(kinds[nth % kinds.len()], 1, feet)?);
                sim.chase(new, players[nth % PLAYERS])?;
                spawns += 1;
            }
        }
        sim.tick();
        seconds.push(start.elapsed().as_secs_f64());
        let is_moving = |velocity: [f64; 3]| velocity[0].abs() + velocity[2].abs() > 0.5;
        moving += sim.actors().filter(|(_, actor)| is_moving(actor.body().velocity())).count();
        memory.extend(
            (tick % (TICKS / 2) == TICKS / 2 - 1)
                .then(|| crate::harness::bytes_kept(|| std::mem::forget(sim.clone()))),
        );
    }
    let moving = moving as f64 / f64::from(TICKS) / CHASERS as f64;
    if moving < 0.25 {
        return Err(format!("only {moving:.2} of the chasers move").into());
    }
    let first = seconds.remove(0);
    seconds.sort_by(f64::total_cmp);
    let at = |share: f64| seconds[((seconds.len() - 1) as f64 * share) as usize];
    let line = Line::time(at(0.99), "a 30 Hz tick", 1.0 / f64::from(RATE));
    let line =
        line.note("median_ms", 1e3 * at(0.5)).note("worst_ms", 1e3 * at(1.0)).note("first_ms", 1e3 * first);
    let line = line.note("columns_loaded", loads).note("spawns", spawns).note("moving", moving);
    Ok(vec![line.note("bytes_each_minute", memory).note("terrain", source)])
}
