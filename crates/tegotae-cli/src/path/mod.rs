//! `tegotae path`: the cheapest paths, and whether a body walks them.

mod picture;
mod random;
mod report;

use std::fs::File;
use std::path::PathBuf;
use std::process::ExitCode;

use tegotae::nav::{Path, Planner, Request, Status};
use tegotae::voxel::World;

use crate::exit::{Failure, Outcome};
use crate::navigation::{self, Cell, WalkerArgs};
use crate::output::{self, Output};
use crate::track::Track;
use crate::{args, overwrite, world_file};
use random::RandomPairs;
use report::{Answer, Report, Tally};

/// A start and a goal.
type Query = [Cell; 2];

/// Queries that are searched side by side, and whose paths are held at once.
const BATCH: usize = 256;
/// Landmarks take about as long to build as this many long searches save.
const QUERIES_FOR_LANDMARKS: usize = 200;

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("question").required(true).args(["from", "queries", "random"]))]
pub(crate) struct Args {
    /// Any world that `info` reads
    world: PathBuf,

    #[command(flatten)]
    part: world_file::Part,

    /// The start: the cell that holds the feet
    #[arg(long, value_name = "X,Y,Z", value_parser = args::cell, allow_hyphen_values = true, requires = "to")]
    from: Option<Cell>,

    /// The goal
    #[arg(long, value_name = "X,Y,Z", value_parser = args::cell, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["queries", "random"])]
    to: Option<Cell>,

    /// A table with a start and a goal in each row: six whole numbers
    #[arg(long, value_name = "FILE")]
    queries: Option<PathBuf>,

    /// Draw N pairs evenly from all pairs of different standing cells that have a path
    #[arg(long, value_name = "N")]
    random: Option<usize>,

    /// Decides the pairs of --random
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with_all = ["from", "queries"])]
    seed: u64,

    /// Give each search up after N nodes [default: never]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,

    /// Drive a real body along each path, and say whether it arrived
    #[arg(long)]
    walk: bool,

    /// Draw the world with the paths on it
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,

    #[command(flatten)]
    walker: WalkerArgs,
}

pub(crate) fn run(args: &Args, output: &Output) -> Outcome {
    let profile = args.walker.profile()?;
    overwrite::check(&[Some(&args.world), args.queries.as_deref()], &[args.png.as_deref()])?;
    let listed = match &args.queries {
        Some(file) => read_queries(file)?,
        None => args.from.zip(args.to).map(Query::from).into_iter().collect(),
    };
    let level = world_file::load(&args.world, &args.part)?;
    let world = level.world();
    let mut planner = navigation::planner(profile, &level)?;
    let area = navigation::whole_area(&level, &planner);
    let count = args.random.unwrap_or(listed.len());
    let mut queries: Box<dyn Iterator<Item = Query>> = match args.random {
        Some(count) => {
            Box::new(RandomPairs::new(navigation::all_regions(&level, &mut planner)?, args.seed).take(count))
        }
        None => Box::new(listed.into_iter()),
    };
    // Landmarks would change how far a budget goes. A world that is too vast for them is searched without.
    if count >= QUERIES_FOR_LANDMARKS && args.budget.is_none() {
        _ = planner.build_landmarks(world, area[0], area[1]);
    }

    let mut track = args.walk.then(|| Track::new(world, planner.profile()));
    let (mut tally, mut paths, mut drawn) = (Tally::default(), Vec::new(), Vec::new());
    while !output.is_closed() {
        let batch: Vec<_> = queries.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        let refusals: Vec<_> = batch.iter().map(|&query| refusal(world, &planner, query)).collect();
        let sound = batch.iter().zip(&refusals).filter(|(_, refusal)| refusal.is_none());
        let budget = args.budget.unwrap_or(u64::MAX);
        let requests: Vec<_> =
            sound.map(|(&[from, to], _)| Request::new(from, to).with_budget(budget)).collect();
        planner.find_all(world, &requests, &mut paths);

        let (mut searched, no_path) = (paths.iter(), Path::new());
        for (query, refusal) in batch.into_iter().zip(refusals) {
            let path = refusal.is_none().then(|| searched.next()).flatten().unwrap_or(&no_path);
            let answer = refusal.map_or_else(|| searched_answer(path), |(answer, _)| answer);
            let nearest =
                refusal.and_then(|(_, cell)| navigation::nearest_standing(world, &planner, area, cell));
            let mut report = Report::new(query, answer, path, nearest, args.from.is_some());
            if let Some(track) = &mut track {
                report.set_walk((answer == Answer::Found).then(|| track.walk(path)));
            }
            output.report(&report)?;
            tally.add(&report);
            if args.png.is_some() && drawn.len() < picture::MOST_PATHS {
                drawn.push((query, path.clone(), report.headline()));
            }
        }
    }

    if tally.queries == 0 && count > 0 {
        output::remark("no path", "no two different cells where this walker stands have a path between them");
        return Ok(ExitCode::FAILURE);
    }
    if count > 1 {
        output.note(&tally)?;
    }
    if let Some(file) = &args.png {
        tegotae_io::write_whole(file, &picture::png(&level, &planner, &drawn, &tally)?)?;
    }
    Ok(if tally.all_succeeded() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The end of a query at which the walker can't stand. The planner would also take one afloat or on a ladder.
fn refusal(world: &World, planner: &Planner, [from, to]: Query) -> Option<(Answer, Cell)> {
    let ends = [(Answer::BadStart, from), (Answer::BadGoal, to)];
    ends.into_iter().find(|&(_, cell)| planner.standing_point(world, cell).is_none())
}

fn searched_answer(path: &Path) -> Answer {
    match path.status() {
        Status::Found => Answer::Found,
        Status::OutOfBudget => Answer::OutOfBudget,
        _ => Answer::Unreachable,
    }
}

fn read_queries(path: &std::path::Path) -> Result<Vec<Query>, Failure> {
    let file = File::open(path).map_err(|cause| Failure::in_file(path, cause))?;
    tegotae_io::read_queries(file).map_err(|cause| Failure::in_file(path, cause))
}
