//! `tegotae reach`: what can't be reached from a start, and the pits with no way back.

mod flat;
mod picture;
mod start;
mod survey;

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use crate::args::{self, typed};
use crate::exit::Outcome;
use crate::navigation::{self, Cell, WalkerArgs, counted};
use crate::output::Output;
use crate::plane::Plane;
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

    /// The start [default: a marker such as `spawn` or a map's `Player`, or the middle of the largest region]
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
    let profile = args.walker.profile()?;
    overwrite::check(&[Some(&args.world)], &[args.png.as_deref()])?;
    let level = world_file::load(&args.world, &args.part)?;
    let world = level.world();
    let plane = Plane::of(&level);
    let mut planner = navigation::planner(profile, &level)?;
    let regions = navigation::all_regions(&level, &mut planner)?;
    let floors = Floors::new(regions, navigation::perches(&level, &planner)?.as_deref());
    let Some(from) = args.from.or_else(|| start::default_start(&level, &planner, &floors)) else {
        output.report(&Report::NoStart)?;
        return Ok(ExitCode::FAILURE);
    };
    let Some(survey) = Survey::new(floors, from) else {
        let nearest =
            navigation::nearest_standing(world, &planner, navigation::whole_area(&level, &planner), from);
        output.report(&Report::BadStart { from, nearest })?;
        return Ok(ExitCode::FAILURE);
    };
    let [free, trapped, unreachable] = Access::ALL.map(|access| survey.count(access));
    let is_inside = |cell| plane.is_none_or(|plane| plane.contains(cell));
    output.report(&Report::Done {
        from,
        standing: free + trapped + unreachable,
        reachable: free + trapped,
        unreachable,
        trapped,
        unreachable_places: survey.places(Access::Unreachable, is_inside),
        pits: survey.places(Access::Trapped, |_| true),
    })?;
    if let Some(file) = &args.png {
        let png = match plane {
            Some(plane) => flat::png(world, plane, &mut planner, &survey, from)?,
            None => picture::png(&level, &planner, &survey, from)?,
        };
        tegotae_io::write_whole(file, &png)?;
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
            Self::Done { from, standing, reachable, unreachable_places, pits, .. } => {
                writeln!(f, "start        {}", typed(*from))?;
                writeln!(f, "reachable    {reachable} of {}", counted(*standing, "standing cell"))?;
                let (outside, inside): (Vec<_>, Vec<_>) =
                    unreachable_places.iter().partition(|place| place.outside);
                list(f, "unreachable", &inside, "place")?;
                if !outside.is_empty() {
                    writeln!(
                        f,
                        "outside      {} on top of the map, also unreachable",
                        counted(size(&outside), "cell")
                    )?;
                }
                list(f, "no way back", &pits.iter().collect::<Vec<_>>(), "pit")
            }
        }
    }
}

fn size(places: &[&Place]) -> usize {
    places.iter().map(|place| place.size).sum()
}

fn list(f: &mut fmt::Formatter<'_>, label: &str, places: &[&Place], noun: &str) -> fmt::Result {
    if places.is_empty() {
        return writeln!(f, "{label}  none");
    }
    writeln!(f, "{label}  {} in {}", counted(size(places), "cell"), counted(places.len(), noun))?;
    for &&Place { size, sample, min, max, .. } in places.iter().take(PLACES_LISTED) {
        let extent =
            if size > 1 { format!(", between {} and {}", typed(min), typed(max)) } else { String::new() };
        writeln!(f, "  {} at {}{extent}", counted(size, "cell"), typed(sample))?;
    }
    if places.len() > PLACES_LISTED {
        writeln!(f, "  and {} more, which --json lists", places.len() - PLACES_LISTED)?;
    }
    Ok(())
}
