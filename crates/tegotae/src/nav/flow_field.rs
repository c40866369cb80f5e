//! One search that leads any number of chasers to a goal.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::BuildHasherDefault;

use super::moves;
use crate::body::{Body, Controls};
use crate::mix::Mixer;
use crate::voxel::view::View;
use crate::voxel::{BlockStorage, Direction, LIMIT, Walker, fixed};

#[derive(Clone, Copy, Debug)]
struct Way {
    cost: u32,
    next: [i32; 3],
}

/// For each cell near a goal, the next cell on a cheapest way there.
///
/// ```
/// use tegotae::nav::FlowField;
/// use tegotae::voxel::{Block, Walker, World};
///
/// let mut world = World::new();
/// world.fill([0, -1, 0], [9, -1, 0], Block::SOLID)?;
/// let mut field = FlowField::new(Walker::default());
/// field.build(&world, [9, 0, 0], 1000);
/// assert_eq!((field.next([0, 0, 0]), field.cost([0, 0, 0])), (Some([1, 0, 0]), Some(90)));
/// # Ok::<(), tegotae::voxel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct FlowField {
    walker: Walker,
    ways: HashMap<[i32; 3], Way, BuildHasherDefault<Mixer>>,
    cells: Vec<[i32; 3]>,
    open: BinaryHeap<Reverse<(u32, [i32; 3])>>,
}

impl FlowField {
    /// An empty field for walkers of one kind.
    pub fn new(walker: Walker) -> FlowField {
        FlowField { walker, ways: HashMap::default(), cells: Vec::new(), open: BinaryHeap::new() }
    }

    /// Covers every cell from which `goal` costs at most `range`; a step on the flat costs 10. The field is
    /// empty if the walker can't stand in `goal`.
    pub fn build(&mut self, blocks: &impl BlockStorage, goal: [i32; 3], range: u32) {
        let (view, walker) = (View::new(blocks), self.walker);
        self.ways.clear();
        self.cells.clear();
        if goal.iter().all(|c| (-LIMIT..=LIMIT).contains(c)) && moves::stands(&walker, &view, goal) {
            self.ways.insert(goal, Way { cost: 0, next: goal });
            self.open.push(Reverse((0, goal)));
        }
        let highest_rise = (walker.jump() as i32).max(fixed::to_cell(walker.step_height));
        while let Some(Reverse((cost, cell))) = self.open.pop() {
            if self.ways[&cell].cost < cost {
                continue;
            }
            self.cells.push(cell);
            for direction in Direction::ALL {
                let [dx, _, dz] = direction.offset();
                for y in cell[1] - highest_rise..=cell[1] + walker.drop() as i32 {
                    let from = [cell[0] - dx, y, cell[2] - dz];
                    if !moves::stands(&walker, &view, from) {
                        continue;
                    }
                    let Some((to, step)) = moves::toward(&walker, &view, from, direction) else { continue };
                    let cost = cost.saturating_add(step);
                    if to == cell && cost <= range && self.cost(from).is_none_or(|known| cost < known) {
                        self.ways.insert(from, Way { cost, next: cell });
                        self.open.push(Reverse((cost, from)));
                    }
                }
            }
        }
    }

    /// What the way from `cell` to the goal costs.
    pub fn cost(&self, cell: [i32; 3]) -> Option<u32> {
        self.ways.get(&cell).map(|way| way.cost)
    }

    /// The next cell on the way from `cell`; the goal's is itself.
    pub fn next(&self, cell: [i32; 3]) -> Option<[i32; 3]> {
        self.ways.get(&cell).map(|way| way.next)
    }

    /// The cells that it covers, cheapest first.
    pub fn cells(&self) -> &[[i32; 3]] {
        &self.cells
    }

    /// The controls that take `body` along the field, or `None` if it is not on it or above it.
    pub fn steer(&self, body: &Body) -> Option<Controls> {
        let cell = body.cell();
        let depth = (self.walker.jump() + self.walker.drop()) as i32;
        let (below, next) = (cell[1] - depth..=cell[1]).rev().find_map(|y| {
            let below = [cell[0], y, cell[2]];
            Some((below, self.next(below)?))
        })?;
        // A body that still hangs on the ledge above its cell has to step off first.
        let next = if body.on_ground && below != cell { below } else { next };
        let (from, to) = (body.feet, self.walker.feet_in(next));
        // Four times the offset is full speed until the last quarter block.
        let direction = [0, 1, 2].map(|i| 4.0 * fixed::to_blocks(to[i] - from[i]) as f32);
        Some(Controls::toward(direction).with_jump(next[1] > cell[1]))
    }
}
