//! Whole fights, as `tegotae run` plays them. Ticks in which the world is in a hit stop are left out.

use std::collections::HashMap;
use std::error::Error;
use std::time::Instant;

use tegotae::sim::Snapshot;
use tegotae::voxel::Block;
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
        let bullets = sim.projectiles().len();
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
    if moved < 0.8 || swept < 0.95 {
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
    let mut dig = |sim: &mut tegotae::sim::Simulation, count| {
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
