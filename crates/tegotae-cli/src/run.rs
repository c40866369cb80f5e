//! `tegotae run`: a fight with no window.

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;
use tegotae::hit::Simd;
use tegotae_arena::{Fight, Options, Recorder, Totals};

use crate::exit::{Failure, Outcome};
use crate::fight_file::{self, FightFile, Source};
use crate::footage::{self, Footage};
use crate::output::Output;

/// A hundred hours. A recording is held in memory until it is whole.
const MOST_RECORDED_TICKS: u64 = 21_600_000;

#[derive(Debug, clap::Parser)]
pub(crate) struct Args {
    #[command(flatten)]
    source: Source,

    /// How long to fight, at 60 ticks a second [default: the scene's]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,

    /// Decides all chance [default: the scene's, or 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Actors kept in the fight, the hero included; with no scene file, a crowd fight [default: the scene's]
    #[arg(long, value_name = "N")]
    actors: Option<u32>,

    /// Bullets kept in flight; with no scene file, a crowd fight [default: the scene's]
    #[arg(long, value_name = "N")]
    bullets: Option<u32>,

    #[command(flatten)]
    threads: Threads,

    /// Save a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    #[command(flatten)]
    footage: footage::Args,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Threads {
    /// Threads that share each tick; no result changes [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Args {
    /// With every other option left out.
    pub(crate) fn of(source: Source, record: Option<PathBuf>) -> Args {
        Args { source, record, ..clap::Parser::parse_from(["run"]) }
    }
}

impl Threads {
    /// Calls `play` on the threads that were asked for.
    pub(crate) fn play<T: Send>(
        &self,
        fight: &mut Fight,
        play: impl FnOnce(&mut Fight) -> Result<T, tegotae_arena::Error> + Send,
    ) -> Result<T, Failure> {
        let count = self.threads.unwrap_or(1);
        fight.set_threads(count > 1);
        Ok(rayon::ThreadPoolBuilder::new().num_threads(count.into()).build()?.install(|| play(fight))?)
    }
}

#[derive(Serialize)]
pub(crate) struct Report {
    ticks: u64,
    #[serde(flatten)]
    totals: Totals,
    simd: &'static str,
    hash: String,
}

pub(crate) fn run(args: &Args, output: &Output) -> Outcome {
    let is_crowd = args.actors.is_some() || args.bullets.is_some();
    let FightFile { scene, world, colors } =
        fight_file::load(&args.source, is_crowd, args.record.as_deref(), args.footage.files())?;
    let Options { seed, actors, bullets } = scene.options();
    let options = Options {
        seed: args.seed.unwrap_or(seed),
        actors: args.actors.unwrap_or(actors),
        bullets: args.bullets.unwrap_or(bullets),
    };
    let mut fight = Fight::with_scene(&scene, world, options)?;
    let ticks = args.ticks.unwrap_or(scene.ticks());
    let mut footage = Footage::new(&args.footage, &fight, ticks)?;
    let mut recorder = None;
    if let Some(path) = &args.record {
        if ticks > MOST_RECORDED_TICKS {
            let cause = format!("a recording lasts at most {MOST_RECORDED_TICKS} ticks, not {ticks}");
            return Err(Failure::in_file(path, cause));
        }
        recorder = Some(Recorder::new(&fight, &colors).map_err(|cause| Failure::in_file(path, cause))?);
    }
    args.threads.play(&mut fight, |fight| {
        for _ in 0..ticks {
            let input = fight.bot_input();
            fight.tick_with(input)?;
            footage.record(input, fight);
            if let Some(recorder) = &mut recorder {
                recorder.record(input, fight);
            }
        }
        Ok(())
    })?;
    if let Some((path, recorder)) = args.record.as_ref().zip(recorder) {
        tegotae_io::write_whole(path, &recorder.finish())?;
    }
    footage.save(&colors)?;
    output.report(&Report::of(&fight))?;
    Ok(ExitCode::SUCCESS)
}

impl Report {
    pub(crate) fn of(fight: &Fight) -> Report {
        Report {
            ticks: fight.simulation().ticks(),
            totals: fight.totals(),
            simd: Simd::detect().name(),
            hash: format!("{:016x}", fight.hash()),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "ticks      {}", self.ticks)?;
        writeln!(f, "hits       {}", self.totals.hits)?;
        writeln!(f, "hit stops  {}", self.totals.hit_stops)?;
        writeln!(f, "jumps      {}", self.totals.jumps)?;
        writeln!(f, "defeats    {}", self.totals.defeats)?;
        writeln!(f, "simd       {}", self.simd)?;
        writeln!(f, "hash       {}", self.hash)
    }
}
