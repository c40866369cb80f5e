//! Whole fights, as `tegotae run` plays them.

use std::collections::HashMap;
use std::time::Instant;

use tegotae_arena::{Fight, Options};

use crate::harness::{Context, Line, Outcome};
use crate::terrain;

const FRAME: f64 = 1.0 / 60.0;
const TICKS: usize = 1200;

/// The mean tick. Ticks in which the world is in a hit stop are left out.
pub fn scene_1k(context: &Context) -> Outcome {
    let (world, source) = terrain::region(context)?;
    let mut fight = Fight::new(world, Options { seed: 1, actors: 1_000, bullets: 10_000 })?;
    let (mut seconds, mut moved, mut swept) = (Vec::new(), 0, 0);
    for _ in 0..TICKS {
        let sim = fight.simulation();
        let before: HashMap<_, _> = sim.actors().map(|(id, actor)| (id, actor.body().feet())).collect();
        let bullets = sim.projectiles().len();
        let start = Instant::now();
        fight.tick()?;
        if !fight.simulation().combat().clocks().world().in_hit_stop() {
            seconds.push(start.elapsed().as_secs_f64());
            let actors = fight.simulation().actors();
            moved += actors
                .filter(|(id, actor)| before.get(id).is_some_and(|&feet| feet != actor.body().feet()))
                .count();
            swept += bullets;
        }
    }
    let ticks = seconds.len() as f64;
    let (moved, swept) = (moved as f64 / ticks / 1_000.0, swept as f64 / ticks / 10_000.0);
    if moved < 0.8 || swept < 0.95 {
        return Err(format!(
            "the scene is too idle: {moved:.2} of the actors move, {swept:.2} of the bullets"
        )
        .into());
    }
    let line = Line::time(seconds.iter().sum::<f64>() / ticks, "a 60 Hz frame", FRAME);
    Ok(vec![
        line.note("moved", moved).note("swept", swept).note("ticks", seconds.len()).note("terrain", source),
    ])
}
