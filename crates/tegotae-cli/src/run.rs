//! `tegotae run`: a fight with no window.

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;
use tegotae::hit::Simd;
use tegotae_arena::{Fight, Options, builtin_arena};

use crate::exit::Outcome;
use crate::output::Output;
use crate::picture::{Look, level_looks};
use crate::{fight_picture, world_file};

#[derive(Debug, clap::Parser)]
pub(crate) struct Args {
    /// A world file to fight in [default: the built-in arena]
    world: Option<PathBuf>,

    #[command(flatten)]
    part: world_file::Part,

    /// How long to fight, at 60 ticks a second
    #[arg(long, value_name = "N", default_value_t = 600)]
    ticks: u64,

    /// Decides all chance
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// The hero and its chasers; the fallen come back
    #[arg(long, value_name = "N", default_value_t = 40)]
    actors: u32,

    /// Bullets kept in flight
    #[arg(long, value_name = "N", default_value_t = 300)]
    bullets: u32,

    /// Draw the last tick
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    ticks: u64,
    hits: u64,
    hit_stops: u64,
    jumps: u64,
    defeats: u64,
    simd: &'static str,
    hash: String,
}

pub(crate) fn run(args: &Args, output: &Output) -> Outcome {
    let level = args.world.as_deref().map(|path| world_file::load(path, &args.part)).transpose()?;
    let (arena, colors) = builtin_arena();
    let world = level.as_ref().map_or(&arena, |level| level.world());
    let mut fight =
        Fight::new(world.clone(), Options { seed: args.seed, actors: args.actors, bullets: args.bullets })?;
    for _ in 0..args.ticks {
        fight.tick()?;
    }
    if let Some(path) = &args.png {
        let png = match &level {
            Some(level) => fight_picture::png(&fight, level_looks(level))?,
            None => fight_picture::png(&fight, |cell| {
                (!arena.is_air(cell)).then(|| Look::cube(colors[usize::from(arena.get(cell).id())]))
            })?,
        };
        tegotae_io::write_whole(path, &png)?;
    }
    let totals = fight.totals();
    output.report(&Report {
        ticks: fight.simulation().ticks(),
        hits: totals.hits,
        hit_stops: totals.hit_stops,
        jumps: totals.jumps,
        defeats: totals.defeats,
        simd: Simd::detect().name(),
        hash: format!("{:016x}", fight.simulation().hash()),
    })?;
    Ok(ExitCode::SUCCESS)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "ticks      {}", self.ticks)?;
        writeln!(f, "hits       {}", self.hits)?;
        writeln!(f, "hit stops  {}", self.hit_stops)?;
        writeln!(f, "jumps      {}", self.jumps)?;
        writeln!(f, "defeats    {}", self.defeats)?;
        writeln!(f, "simd       {}", self.simd)?;
        writeln!(f, "hash       {}", self.hash)
    }
}
