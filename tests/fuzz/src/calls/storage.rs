//! A game's own chunks, which change and unload: every way to search them gives a fresh planner's answer.

use std::ops::RangeInclusive;

use tegotae::nav::{Path, PathSearch, Planner, Request, Status};
use tegotae::voxel::{self, Block, BlockKinds, BlockStorage, World};

use super::{Draw, blocks};

const LOW: [i32; 3] = [-4, -2, -4];
const HIGH: [i32; 3] = [7, 3, 7];

struct Own {
    cells: World,
    /// The slice that is not loaded.
    missing_x: i32,
}

impl BlockStorage for Own {
    fn block(&self, cell: [i32; 3]) -> Option<Block> {
        assert!(self.levels().contains(&cell[1]), "{cell:?}");
        (cell[0] != self.missing_x).then(|| self.cells.get(cell))
    }

    fn levels(&self) -> RangeInclusive<i32> {
        LOW[1]..=HIGH[1]
    }

    fn kinds(&self) -> &BlockKinds {
        self.cells.kinds()
    }
}

pub(super) fn run(draw: &mut Draw) {
    let (mut own, profile) = (Own { cells: blocks::world(), missing_x: HIGH[0] }, blocks::profile(draw));
    let (mut planner, mut asked) = (Planner::new(profile), blocks::request(draw));
    let mut search = PathSearch::new(asked.clone().with_budget(3));
    let mut body = profile.body([0.5, 0.0, 0.5]).unwrap();
    let check = |own: &Own, request: &Request, path: &Path| {
        let mut fresh = Path::new();
        assert_eq!(Planner::new(profile).find(own, request, &mut fresh), path.status());
        assert_eq!((fresh.cost(), fresh.cells()), (path.cost(), path.cells()));
    };
    // Planning is slow, so one input does little of it.
    let mut plans = 0..3;
    while let Some(call) = draw.call(12) {
        match call {
            0..4 => {
                let cell = draw.cell::<3>();
                let cell = [0, 1, 2].map(|i| cell[i].clamp(LOW[i], HIGH[i]));
                _ = own.cells.set(cell, blocks::block(draw));
                planner.changed(cell, cell);
            }
            4 => {
                let missing_x = draw.i32().clamp(LOW[0], HIGH[0]);
                for x in [std::mem::replace(&mut own.missing_x, missing_x), missing_x] {
                    planner.changed([x, i32::MIN, i32::MIN], [x, i32::MAX, i32::MAX]);
                }
            }
            5 => planner.changed(draw.cell(), draw.cell()),
            6 => _ = body.tick(&own, blocks::controls(draw), draw.duration()),
            7 => _ = voxel::cast_ray(&own, draw.place(), draw.place(), draw.byte().into()),
            8 if plans.next().is_some() => {
                let (requests, mut paths) =
                    ([(); 2].map(|()| blocks::request(draw).with_budget(blocks::MOST_NODES)), Vec::new());
                planner.find_all(&own, &requests, &mut paths);
                requests.iter().zip(&paths).for_each(|(request, path)| check(&own, request, path));
            }
            9.. if !plans.is_empty() => {
                let mut path = Path::new();
                if search.resume(&mut planner, &own, &mut path) != Status::OutOfBudget {
                    // The search of a flier or a fish goes on through edits, so it may end with another path.
                    if !profile.movement().flying() && !profile.movement().free_swimming() {
                        check(&own, &asked, &path);
                    }
                    asked = blocks::request(draw);
                    search.restart(asked.clone().with_budget(u64::from(draw.u32()).min(blocks::MOST_NODES)));
                    plans.next();
                }
            }
            _ => {}
        }
    }
}
