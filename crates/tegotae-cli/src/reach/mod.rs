//! `tegotae reach`: what can't be reached from a start, and the pits with no way back.

mod picture;
mod survey;

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use crate::args::{self, typed};
use crate::exit::Outcome;
use crate::navigation::{self, Cell, WalkerArgs, counted};
use crate::output::Output;
use crate::{overwrite, world_file};
use survey::{Access, Floors, Place, Survey};

/// Of each kind, in the text for people.
const PLACES_LISTED: usize = 10;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Any world that `info` reads
    world: PathBuf,

    #[command(flatten)]
    part: world_file::Part,

    /// The start [default: a text level's `spawn` marker, or the middle of the largest region]
    #[arg(long, value_name = "X,Y,Z", value_parser = args::cell, allow_hyphen_values = true)]
    from: Option<Cell>,

    /// Draw the world coloured by what is reached, and cuts through it where that is hidden
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,

    #[command(flatten)]
    walker: WalkerArgs,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Report {
    /// The counts are of cells. Those that are `trapped` are among the `reachable`.
    Done {
        from: Cell,
        standing: usize,
        reachable: usize,
        unreachable: usize,
        trapped: usize,
        unreachable_places: Vec<Place>,
        pits: Vec<Place>,
    },
    BadStart {
        from: Cell,
        nearest: Option<Cell>,
    },
    NoStart,
}

pub(crate) fn run(args: &Args, output: &Output) -> Outcome {
    let mut planner = args.walker.planner()?;
    overwrite::check(&[Some(&args.world)], &[args.png.as_deref()])?;
    let level = world_file::load(&args.world, &args.part)?;
    let world = level.world();
    let regions = navigation::all_regions(world, &mut planner)?;
    let floors = Floors::new(regions, navigation::perches(world, &planner)?.as_deref());
    let Some(from) = args.from.or(level.marker("spawn")).or_else(|| survey::likely_start(world, &floors))
    else {
        output.report(&Report::NoStart)?;
        return Ok(ExitCode::FAILURE);
    };
    let Some(survey) = Survey::new(floors, from) else {
        let nearest =
            navigation::nearest_standing(world, &planner, navigation::whole_area(world, &planner), from);
        output.report(&Report::BadStart { from, nearest })?;
        return Ok(ExitCode::FAILURE);
    };
    let [free, trapped, unreachable] = Access::ALL.map(|access| survey.count(access));
    output.report(&Report::Done {
        from,
        standing: free + trapped + unreachable,
        reachable: free + trapped,
        unreachable,
        trapped,
        unreachable_places: survey.places(Access::Unreachable),
        pits: survey.places(Access::Trapped),
    })?;
    if let Some(file) = &args.png {
        tegotae_io::write_whole(file, &picture::png(&level, &planner, &survey, from)?)?;
    }
    Ok(ExitCode::SUCCESS)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoStart => writeln!(f, "this walker can stand nowhere in this world"),
            &Self::BadStart { from, nearest } => {
                writeln!(f, "{}", navigation::cannot_stand("start", from, nearest))
            }
            Self::Done { from, standing, reachable, unreachable, trapped, unreachable_places, pits } => {
                writeln!(f, "start        {}", typed(*from))?;
                writeln!(f, "reachable    {reachable} of {}", counted(*standing, "standing cell"))?;
                list(f, "unreachable", *unreachable, unreachable_places, "place")?;
                list(f, "no way back", *trapped, pits, "pit")
            }
        }
    }
}

fn list(f: &mut fmt::Formatter<'_>, label: &str, cells: usize, places: &[Place], noun: &str) -> fmt::Result {
    if places.is_empty() {
        return writeln!(f, "{label}  none");
    }
    writeln!(f, "{label}  {} in {}", counted(cells, "cell"), counted(places.len(), noun))?;
    for &Place { size, sample, min, max } in places.iter().take(PLACES_LISTED) {
        let extent =
            if size > 1 { format!(", between {} and {}", typed(min), typed(max)) } else { String::new() };
        writeln!(f, "  {} at {}{extent}", counted(size, "cell"), typed(sample))?;
    }
    if places.len() > PLACES_LISTED {
        writeln!(f, "  and {} more, which --json lists", places.len() - PLACES_LISTED)?;
    }
    Ok(())
}
