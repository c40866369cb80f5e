//! Whole fights, as `tegotae run` plays them. Ticks in which the world is in a hit stop are left out.

use std::collections::HashMap;
use std::error::Error;
use std::time::Instant;

use tegotae::body::Controls;
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, Simulation, Snapshot};
use tegotae::voxel::{Block, Landing, Walker};
use tegotae_arena::{Fight, Options};

use crate::harness::{Context, Line, Outcome, median};
use crate::terrain;

const FRAME: f64 = 1.0 / 60.0;
const TICKS: usize = 1200;

const SMALL: Options = Options { seed: 1, actors: 1_000, bullets: 10_000 };
const LARGE: Options = Options { seed: 1, actors: 10_000, bullets: 100_000 };

/// The mean tick.
pub fn scene_1k(context: &Context) -> Outcome {
    play(context, SMALL, false, |seconds| seconds.iter().sum::<f64>() / seconds.len() as f64)
        .map_err(|error| error as _)
}

/// The 99th-percentile tick, on two threads.
pub fn scene_10k(context: &Context) -> Outcome {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build()?;
    let percentile = |seconds: &mut [f64]| {
        seconds.sort_by(f64::total_cmp);
        seconds[(seconds.len() * 99).div_ceil(100) - 1]
    };
    pool.install(|| play(context, LARGE, true, percentile)).map_err(|error| error as _)
}

fn play(
    context: &Context,
    options: Options,
    threads: bool,
    figure: fn(&mut [f64]) -> f64,
) -> Result<Vec<Line>, Box<dyn Error + Send + Sync>> {
    let (world, source) = terrain::region(context).map_err(|error| error.to_string())?;
    let mut fight = Fight::new(world, options)?;
    fight.set_threads(threads);
    let (mut seconds, mut moved, mut swept) = (Vec::new(), 0, 0);
    for _ in 0..TICKS {
        let sim = fight.simulation();
        let before: HashMap<_, _> = sim.actors().map(|(id, actor)| (id, actor.body().feet())).collect();
        let bullets = sim.projectile_pool().len();
        let start = Instant::now();
        fight.tick()?;
        let (elapsed, sim) = (start.elapsed(), fight.simulation());
        if !sim.combat().clocks().world().in_hit_stop() {
            seconds.push(elapsed.as_secs_f64());
            moved += sim
                .actors()
                .filter(|(id, actor)| before.get(id).is_some_and(|&feet| feet != actor.body().feet()))
                .count();
            swept += bullets;
        }
    }
    let share = |count: usize, of: u32| count as f64 / seconds.len() as f64 / f64::from(of);
    let (moved, swept) = (share(moved, options.actors), share(swept, options.bullets));
    if moved < 0.75 || swept < 0.95 {
        return Err(format!(
            "the scene is too idle: {moved:.2} of the actors move, {swept:.2} of the bullets"
        )
        .into());
    }
    let line = Line::time(figure(&mut seconds), "a 60 Hz frame", FRAME)
        .note("median_ms", 1e3 * median(&mut seconds));
    Ok(vec![
        line.note("moved", moved).note("swept", swept).note("ticks", seconds.len()).note("terrain", source),
    ])
}

/// Saving the small scene, and restoring it after a tick and more edits, against that tick.
pub fn snapshot(context: &Context) -> Outcome {
    let (world, source) = terrain::region(context)?;
    let mut fight = Fight::new(world, SMALL)?;
    (0..300).try_for_each(|_| fight.tick())?;
    let (mut sim, mut rng, mut snapshot) =
        (fight.simulation().clone(), fastrand::Rng::with_seed(1), Snapshot::default());
    let cells: Vec<_> = sim.actors().map(|(_, actor)| actor.body().cell()).collect();
    let mut dig = |sim: &mut Simulation, count| {
        (0..count)
            .map(|_| cells[rng.usize(..cells.len())])
            .try_for_each(|[x, y, z]| sim.set_block([x, y - 1, z], Block::AIR))
    };
    dig(&mut sim, 200)?;
    sim.tick();
    let (mut ours, mut ticks) = (Vec::new(), Vec::new());
    for _ in 0..101 {
        let hash = sim.hash();
        let start = Instant::now();
        sim.save(&mut snapshot);
        let saving = start.elapsed();
        dig(&mut sim, 5)?;
        sim.tick();
        let start = Instant::now();
        sim.restore(&snapshot)?;
        ours.push((saving + start.elapsed()).as_secs_f64());
        if sim.hash() != hash {
            return Err("the restored scene differs".into());
        }
        // An ordinary tick, with no edit to take in.
        let start = Instant::now();
        fight.tick()?;
        ticks.extend(
            (!fight.simulation().combat().clocks().world().in_hit_stop())
                .then(|| start.elapsed().as_secs_f64()),
        );
    }
    Ok(vec![Line::time(median(&mut ours), "one tick", median(&mut ticks)).note("terrain", source)])
}

/// The hash of the small scene after each tick, against that tick.
pub fn hash(context: &Context) -> Outcome {
    let (world, source) = terrain::region(context)?;
    let mut fight = Fight::new(world, SMALL)?;
    let (mut ours, mut ticks, mut last) = (Vec::new(), Vec::new(), 0);
    for _ in 0..TICKS {
        let start = Instant::now();
        fight.tick()?;
        let (tick, start) = (start.elapsed(), Instant::now());
        let hash = fight.simulation().hash();
        let hashing = start.elapsed();
        if std::mem::replace(&mut last, hash) == hash {
            return Err("a tick left the hash as it was".into());
        }
        if !fight.simulation().combat().clocks().world().in_hit_stop() {
            ours.push(hashing.as_secs_f64());
            ticks.push(tick.as_secs_f64());
        }
    }
    Ok(vec![Line::time(median(&mut ours), "one tick", median(&mut ticks)).note("terrain", source)])
}

/// The mean tick of actors who stand on dry ground with no order, while the first runs and jumps among them and one
/// block changes in every tick.
pub fn scene_idle(context: &Context) -> Outcome {
    const SETTLING: usize = 120;
    let (world, source) = terrain::region(context)?;
    let [min, max] = world.bounds().ok_or("the region is empty")?;
    let (mut rng, mut places) = (fastrand::Rng::with_seed(1), Vec::new());
    for (x, z) in (min[0]..=max[0]).flat_map(|x| (min[2]..=max[2]).map(move |z| (x, z))) {
        if let Landing::Ground([x, y, z]) = Walker::default().landing(&world, [x, max[1] + 1, z])
            && !world.kinds().get(world.get([x, y, z])).is_liquid()
        {
            places.push([f64::from(x) + 0.5, f64::from(y) + 1.0, f64::from(z) + 0.5]);
        }
    }
    rng.shuffle(&mut places);
    let mut sim = Simulation::new(world);
    let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 10))?;
    let places = places.get(..LARGE.actors as usize).ok_or("the region has too little dry ground")?;
    let actors = places.iter().map(|&feet| sim.spawn(person, 0, feet)).collect::<Result<Vec<_>, _>>()?;
    let (mut seconds, mut moved) = (0.0, 0);
    for tick in 0..SETTLING + TICKS {
        let [x, z] = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]][tick / 60 % 4];
        sim.control(actors[0], Controls::toward([x, 0.0, z]).with_jump(true))?;
        sim.set_block([min[0], max[1], min[2]], [Block::SOLID, Block::AIR][tick % 2])?;
        let start = Instant::now();
        sim.tick();
        if tick >= SETTLING {
            seconds += start.elapsed().as_secs_f64();
            moved += sim.actors().filter(|(_, actor)| actor.drawn_feet(1.0) != actor.body().feet()).count();
        }
    }
    let moved = moved as f64 / TICKS as f64;
    let line = Line::time(seconds / TICKS as f64, "a 60 Hz frame", FRAME);
    Ok(vec![line.note("moving", moved).note("terrain", source)])
}
