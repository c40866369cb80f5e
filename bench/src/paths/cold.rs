//! The first path of a new planner, which has to find its graph on the way. Making and dropping the planner is timed.

use std::ops::RangeInclusive;

use tegotae::nav::{Moves, Path, Planner, Profile};
use tegotae::voxel::World;

use super::queries::{LONG, Query, apart, find};
use super::{Land, planner};
use crate::harness::{Contender, Context, Line, Outcome, race};
use crate::terrain;

/// The first of the queries of `path-long`.
const QUERIES: usize = 40;
const ROUNDS: usize = 3;
const COLD_WALK: &str = "our cold walk";
/// How far apart the ends of a flight are.
const FLIGHT: RangeInclusive<i32> = 95..=105;

type Costs = Vec<Option<u32>>;

pub fn path_cold(context: &Context) -> Outcome {
    let land = Land::new(context)?;
    let ours = |query| find(&mut planner(), &land.world, query, &mut Path::new());
    Ok(vec![compare(&land, ours, |_, theirs| theirs)?])
}

/// On true shapes, with every move. The peer knows only cubes, so its time is on those, and our costs are held to
/// those of a planner that has its graph already.
pub fn path_cold_true(context: &Context) -> Outcome {
    let land = Land::new(context)?;
    let (world, _) = terrain::region(context)?;
    let ours = |query| find(&mut Planner::new(Profile::default()), &world, query, &mut Path::new());
    let mut warm = Planner::new(Profile::default());
    let line = compare(&land, ours, |query, _| find(&mut warm, &world, query, &mut Path::new()))?;
    let queries = apart(&land, LONG)?.into_iter().take(QUERIES);
    let found = queries.filter_map(|query| find(&mut warm, &world, query, &mut Path::new())).count();
    Ok(vec![line.note("found", found).note("queries", QUERIES)])
}

/// A flight of 100 blocks on true shapes, against our own walk between the same ends. Where there is a walk there must
/// be a flight, and it must cost what it does for a planner that has flown all the others.
pub fn path_cold_flight(context: &Context) -> Outcome {
    let land = Land::new(context)?;
    let (world, _) = terrain::region(context)?;
    let flier = Profile::default().with_moves(Moves::ALL | Moves::FLY);
    let mut queries = apart(&land, FLIGHT)?;
    queries.truncate(QUERIES);
    let world = &world;
    let [ours, walk] =
        [("ours", flier), (COLD_WALK, Profile::default())].map(|(name, profile)| cold(name, profile, world));
    let mut warm = Planner::new(flier);
    let expected: Costs =
        queries.iter().map(|&query| find(&mut warm, world, query, &mut Path::new())).collect();
    let agree = |queries: &[Query], flights: &mut Costs, walks: &mut Costs| {
        for (i, query) in queries.iter().enumerate() {
            if flights[i] != expected[i] || (walks[i].is_some() && flights[i].is_none()) {
                return Err(format!(
                    "{query:?}: {:?} against {:?}, on foot {:?}",
                    flights[i], expected[i], walks[i]
                ));
            }
        }
        Ok(())
    };
    let line = race(ROUNDS, &mut queries[..], |_| {}, ours, vec![walk], agree)?;
    let found = expected.iter().flatten().count();
    Ok(vec![line.per(QUERIES).note("terrain", land.source).note("found", found).note("queries", QUERIES)])
}

/// What leaps add to the first path on true shapes. A path with them may be cheaper, and must be no dearer.
pub fn path_cold_leap(context: &Context) -> Outcome {
    let land = Land::new(context)?;
    let (world, _) = terrain::region(context)?;
    let mut queries = apart(&land, LONG)?;
    queries.truncate(QUERIES / 4);
    let leaper = Profile::default().with_moves(Moves::ALL | Moves::LEAP);
    let [ours, walk] = [("ours", leaper), (COLD_WALK, Profile::default())]
        .map(|(name, profile)| cold(name, profile, &world));
    let agree = |_: &[Query], ours: &mut Costs, walks: &mut Costs| {
        let dearer = ours
            .iter()
            .zip(walks)
            .position(|(ours, walk)| ours.unwrap_or(u32::MAX) > walk.unwrap_or(u32::MAX));
        dearer.map_or(Ok(()), |query| Err(format!("leaps have made path {query} dearer")))
    };
    let line = race(ROUNDS, &mut queries[..], |_| {}, ours, vec![walk], agree)?;
    Ok(vec![line.per(QUERIES / 4).note("terrain", land.source)])
}

/// Finds each path with a new planner.
fn cold<'a>(name: &'static str, profile: Profile, world: &'a World) -> Contender<'a, [Query], Costs> {
    Contender::new(name, move |queries: &[Query], costs: &mut Costs| {
        let cold = |&query| find(&mut Planner::new(profile), world, query, &mut Path::new());
        *costs = queries.iter().map(cold).collect();
    })
}

/// Races `ours` against the peer. Given a query and the peer's cost, `expected` gives the one that ours must have.
fn compare(
    land: &Land,
    ours: impl Fn(Query) -> Option<u32>,
    mut expected: impl FnMut(Query, Option<u32>) -> Option<u32>,
) -> Result<Line, String> {
    let mut queries = apart(land, LONG)?;
    queries.truncate(QUERIES);
    let ours = Contender::new("ours", |queries: &[Query], costs: &mut Costs| {
        *costs = queries.iter().map(|&query| ours(query)).collect();
    });
    let peer = Contender::new("pathfinding astar", |queries: &[Query], costs: &mut Costs| {
        *costs = queries.iter().map(|&[start, goal]| land.grid.find(start, goal)).collect();
    });
    let agree = |queries: &[Query], ours: &mut Costs, theirs: &mut Costs| {
        for (i, &query) in queries.iter().enumerate() {
            let expected = expected(query, theirs[i]);
            if ours[i] != expected {
                return Err(format!("{query:?}: {:?} against {expected:?}", ours[i]));
            }
        }
        Ok(())
    };
    let line = race(ROUNDS, &mut queries[..], |_| {}, ours, vec![peer], agree)?;
    Ok(line.per(QUERIES).note("terrain", land.source))
}
