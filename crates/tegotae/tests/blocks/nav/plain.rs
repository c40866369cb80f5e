//! The rules for full cubes, cell by cell, and Dijkstra's search over them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use fastrand::Rng;
use tegotae::nav::{Costs, Moves, Profile};
use tegotae::voxel::{Block, Walker, World, cells_between};

pub(super) type Cell = [i32; 3];
/// Worlds lie within this of the origin.
pub(super) const HALF: i32 = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub walker: Walker,
    /// Walk, diagonal, a level up and a level down.
    pub costs: [u32; 4],
}

impl Rules {
    pub(super) fn of(walker: Walker) -> Rules {
        Rules { walker, costs: [10, 14, 5, 2] }
    }

    pub(super) fn profile(&self) -> Profile {
        let [walk, diagonal, up, down] = self.costs;
        let costs = Costs::default().with_walk(walk).and_then(|costs| costs.with_diagonal(diagonal));
        let costs = costs.and_then(|costs| costs.with_up(up)?.with_down(down)).unwrap();
        Profile::new(self.walker).with_moves(Moves::ALL - Moves::GAP).with_costs(costs)
    }

    fn moves(&self, world: &World, [x, y, z]: Cell) -> Option<Vec<(Cell, u32)>> {
        let (wide, tall) = (self.walker.width().ceil() as i32, self.walker.height().ceil() as i32);
        let layer = |x, y, z| (0..wide * wide).all(|i| world.is_air([x + i % wide, y, z + i / wide]));
        let free = |x, y, z| (y..y + tall).all(|y| layer(x, y, z));
        let stands = |x, y, z| !layer(x, y - 1, z) && free(x, y, z);
        if !stands(x, y, z) {
            return None;
        }
        let ([walk, diagonal, up, down], mut moves) = (self.costs, Vec::new());
        for [a, b] in [[x + 1, z], [x - 1, z], [x, z + 1], [x, z - 1]] {
            let first_ground = (0..=self.walker.drop() as i32).find(|k| stands(a, y - k, b));
            if let Some(k) = first_ground.filter(|k| (0..=*k).all(|k| free(a, y - k, b))) {
                moves.push(([a, y - k, b], walk + down * k as u32));
            }
            for k in 1..=self.walker.jump() as i32 {
                let headroom = self.walker == Walker::GRID || (1..=k).all(|k| free(x, y + k, z));
                if headroom && stands(a, y + k, b) {
                    moves.push(([a, y + k, b], walk + up * k as u32));
                }
            }
        }
        for [a, b] in [[x + 1, z + 1], [x + 1, z - 1], [x - 1, z + 1], [x - 1, z - 1]] {
            if stands(a, y, b) && free(a, y, z) && free(x, y, b) {
                moves.push(([a, y, b], diagonal));
            }
        }
        Some(moves)
    }

    pub(super) fn map(&self, world: &World) -> Map {
        let cells = cells_between([-HALF - 3, -1, -HALF - 3], [HALF, 8, HALF]);
        Map(cells.filter_map(|cell| Some((cell, self.moves(world, cell)?))).collect())
    }
}

/// Each standing cell with its moves.
pub(super) struct Map(pub BTreeMap<Cell, Vec<(Cell, u32)>>);

impl Map {
    pub(super) fn pick(&self, rng: &mut Rng) -> Cell {
        *self.0.keys().nth(rng.usize(..self.0.len())).unwrap()
    }

    pub(super) fn reversed(&self) -> Map {
        let mut back: BTreeMap<_, _> = self.0.keys().map(|&cell| (cell, Vec::new())).collect();
        for (&from, moves) in &self.0 {
            moves.iter().for_each(|(to, cost)| back.get_mut(to).unwrap().push((from, *cost)));
        }
        Map(back)
    }

    pub(super) fn costs_from(&self, starts: &[Cell]) -> BTreeMap<Cell, u32> {
        let mut open: BinaryHeap<_> = starts.iter().map(|&cell| Reverse((0, cell))).collect();
        let mut costs = BTreeMap::new();
        while let Some(Reverse((cost, cell))) = open.pop() {
            costs.entry(cell).or_insert_with(|| {
                open.extend(self.0[&cell].iter().map(|&(to, more)| Reverse((cost + more, to))));
                cost
            });
        }
        costs
    }

    /// The cost of a chain of cells, if each link is a move.
    pub(super) fn cost_of(&self, cells: &[Cell]) -> Option<u32> {
        let cost = |pair: &[Cell]| Some(self.0.get(&pair[0])?.iter().find(|step| step.0 == pair[1])?.1);
        cells.windows(2).map(cost).sum()
    }
}

/// Fills or clears a small box, and gives its corners.
pub(super) fn edit(rng: &mut Rng, world: &mut World) -> [Cell; 2] {
    let low = [rng.i32(-HALF..HALF), rng.i32(-1..3), rng.i32(-HALF..HALF)];
    let high = low.map(|c| c + rng.i32(0..2));
    world.fill(low, high, if rng.bool() { Block::SOLID } else { Block::AIR }).unwrap();
    [low, high]
}
