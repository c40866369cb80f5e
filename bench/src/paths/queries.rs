//! One path at a time. The rounds that warm up build the graph, so it is not timed.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use pathfinding::prelude::bfs_reach;
use tegotae::nav::{Path, Planner, Request, Status};
use tegotae::voxel::World;

use super::{Land, planner};
use crate::harness::{Contender, Context, Line, Outcome, bytes_kept, race};

const QUERIES: usize = 200;
const SHORT: RangeInclusive<i32> = 1..=32;
pub(super) const LONG: RangeInclusive<i32> = 200..=10_000;

/// A start and a goal.
pub(super) type Query = [[i32; 3]; 2];

pub fn path_short(context: &Context) -> Outcome {
    let land = Land::new(context)?;
    Ok(vec![compare(&land, &mut planner(), apart(&land, SHORT)?, 41)?])
}

pub fn path_long_plain(context: &Context) -> Outcome {
    let land = Land::new(context)?;
    Ok(vec![compare(&land, &mut planner(), apart(&land, LONG)?, 3)?])
}

pub fn path_long(context: &Context) -> Outcome {
    let land = Land::new(context)?;
    let mut built = None;
    let bytes = bytes_kept(|| built = Some(land.planner_with_landmarks()));
    let line = compare(&land, &mut built.ok_or("no planner")??, apart(&land, LONG)?, 3)?;
    let memory = Line::memory(bytes as f64 / land.standing.len() as f64, "standing cell");
    Ok(vec![line, memory.note("cells", land.standing.len()).note("terrain", land.source)])
}

/// From the largest region to cells where a walker can stand, but can't get to.
pub fn path_none(context: &Context) -> Outcome {
    let (land, mut rng) = (Land::new(context)?, Rng::with_seed(1));
    let grid = &land.grid;
    let reached: HashSet<_> =
        bfs_reach(grid.node(land.region[0]), |&node| grid.moves_from(node).map(|to| to.0)).collect();
    let cut_off: Vec<_> = land.standing.iter().filter(|&&cell| !reached.contains(&grid.node(cell))).collect();
    let queries = (0..QUERIES).map(|_| Some([land.cell(&mut rng), **rng.choice(&cut_off)?]));
    let queries = queries.collect::<Option<_>>().ok_or("every cell can be reached")?;
    Ok(vec![compare(&land, &mut land.planner_with_landmarks()?, queries, 3)?])
}

/// Pairs of cells of the largest region, at a distance in a straight line.
pub(super) fn apart(land: &Land, distance: RangeInclusive<i32>) -> Result<Vec<Query>, &'static str> {
    let (mut rng, squared) = (Rng::with_seed(1), distance.start().pow(2)..=distance.end().pow(2));
    let pairs = (0..10_000_000).map(|_| [land.cell(&mut rng), land.cell(&mut rng)]);
    let fits = |[a, b]: &Query| squared.contains(&(0..3).map(|i| (a[i] - b[i]).pow(2)).sum());
    let queries: Vec<_> = pairs.filter(fits).take(QUERIES).collect();
    if queries.len() == QUERIES { Ok(queries) } else { Err("the largest region is too small") }
}

pub(super) fn find(
    planner: &mut Planner,
    world: &World,
    [start, goal]: Query,
    path: &mut Path,
) -> Option<u32> {
    (planner.find(world, &Request::new(start, goal), path) == Status::Found).then(|| path.cost())
}

fn compare(
    land: &Land,
    planner: &mut Planner,
    mut queries: Vec<Query>,
    rounds: usize,
) -> Result<Line, String> {
    let mut path = Path::new();
    let ours = Contender::new("ours", |queries: &Vec<Query>, costs: &mut Vec<Option<u32>>| {
        costs.clear();
        costs.extend(queries.iter().map(|&query| find(planner, &land.world, query, &mut path)));
    });
    let peer = Contender::new("pathfinding astar", |queries: &Vec<Query>, costs: &mut Vec<Option<u32>>| {
        costs.clear();
        costs.extend(queries.iter().map(|&[start, goal]| land.grid.find(start, goal)));
    });
    let line = race(
        rounds,
        &mut queries,
        |_| {},
        ours,
        vec![peer],
        |queries, ours, theirs| {
            let wrong = (0..QUERIES).find(|&i| ours[i] != theirs[i]);
            wrong.map_or(Ok(()), |i| Err(format!("{:?}: {:?} against {:?}", queries[i], ours[i], theirs[i])))
        },
    )?;
    Ok(line.per(QUERIES).note("region", land.region.len()).note("terrain", land.source))
}
