//! One block dug or placed, until the graph and all the landmarks are in order again.

use std::time::Instant;

use fastrand::Rng;
use tegotae::nav::Path;
use tegotae::voxel::Block;

use super::queries::find;
use super::{Grid, Land};
use crate::harness::{Context, Line, Outcome, median};

const EDITS: usize = 5_000;
const REBUILDS: usize = 5;
/// Paths that are held to the peer's, for each rebuild.
const CHECKS: usize = 20;

pub fn nav_edit(context: &Context) -> Outcome {
    let (mut land, mut rng, mut path) = (Land::new(context)?, Rng::with_seed(1), Path::new());
    let mut planner = land.planner_with_landmarks()?;
    let (mut edits, mut rebuilds) = (Vec::new(), Vec::new());
    for _ in 0..REBUILDS {
        for _ in 0..EDITS / REBUILDS {
            // The floor of a cell of the largest region, or the cell itself.
            let [x, y, z] = land.cell(&mut rng);
            let cell = [x, y - rng.i32(0..=1), z];
            let block = if land.world.is_air(cell) { Block::SOLID } else { Block::AIR };
            let start = Instant::now();
            land.world.set(cell, block)?;
            while !planner.maintain(&land.world, u64::MAX) {}
            edits.push(start.elapsed().as_secs_f64());
        }
        let start = Instant::now();
        let _rebuilt = land.planner_with_landmarks()?;
        rebuilds.push(start.elapsed().as_secs_f64());

        let grid = Grid::new(&land.world, land.area);
        let mut cells =
            std::iter::repeat_with(|| land.cell(&mut rng)).filter(|&cell| grid.stands(grid.node(cell)));
        for query in std::iter::from_fn(|| Some([cells.next()?, cells.next()?])).take(CHECKS) {
            let (ours, theirs) =
                (find(&mut planner, &land.world, query, &mut path), grid.find(query[0], query[1]));
            if ours != theirs {
                return Err(
                    format!("{query:?} after {} edits: {ours:?} against {theirs:?}", edits.len()).into()
                );
            }
        }
    }
    let slowest = edits.iter().copied().max_by(f64::total_cmp).unwrap_or(0.0);
    let line =
        Line::time(edits.iter().sum::<f64>() / EDITS as f64, "our full rebuild", median(&mut rebuilds));
    Ok(vec![line.note("slowest_ms", slowest * 1e3).note("terrain", land.source)])
}
