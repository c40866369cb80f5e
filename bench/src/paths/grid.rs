//! The peer's world: a flat array of bits, and the walks, jumps and drops in it.

use pathfinding::prelude::astar;
use tegotae::voxel::{World, cells_between};

// The default costs and reach.
const WALK: u32 = 10;
const UP: u32 = 5;
const DOWN: u32 = 2;
const DROP: u32 = 3;
/// Air on every side, so that no move needs a test of the bounds.
const MARGIN: i32 = 8;

/// A node is the number of its bit. Columns lie whole, so one load gives all that a move needs, and sizes are powers
/// of two, so a node comes apart without a division.
pub struct Grid {
    bits: Vec<u8>,
    origin: [i32; 3],
    x_shift: u32,
    z_shift: u32,
}

impl Grid {
    pub fn new(world: &World, [min, max]: [[i32; 3]; 2]) -> Self {
        let [x, y, z] = [0, 1, 2].map(|i| (max[i] - min[i] + 1 + 2 * MARGIN) as usize);
        let x_shift = y.next_power_of_two().ilog2();
        let z_shift = x_shift + x.next_power_of_two().ilog2();
        let mut grid =
            Self { bits: vec![0; (z << z_shift) / 8], origin: min.map(|c| c - MARGIN), x_shift, z_shift };
        for cell in cells_between(min, max).filter(|&cell| !world.is_air(cell)) {
            let node = grid.node(cell);
            grid.bits[node as usize / 8] |= 1 << (node % 8);
        }
        grid
    }

    pub fn node(&self, cell: [i32; 3]) -> u32 {
        let [x, y, z] = [0, 1, 2].map(|i| (cell[i] - self.origin[i]) as u32);
        z << self.z_shift | x << self.x_shift | y
    }

    pub fn cell(&self, node: u32) -> [i32; 3] {
        let parts = self.parts(node);
        [0, 1, 2].map(|i| parts[i] as i32 + self.origin[i])
    }

    #[inline]
    fn parts(&self, node: u32) -> [u32; 3] {
        let below = |shift: u32| node & ((1 << shift) - 1);
        [below(self.z_shift) >> self.x_shift, below(self.x_shift), node >> self.z_shift]
    }

    /// At least nine cells from `node` up, the lowest first.
    #[inline]
    fn column(&self, node: u32) -> u32 {
        let bytes = &self.bits[node as usize / 8..][..2];
        u32::from(u16::from_le_bytes([bytes[0], bytes[1]])) >> (node % 8)
    }

    pub fn stands(&self, node: u32) -> bool {
        self.column(node - 1) & 0b111 == 1
    }

    #[inline]
    fn sides(&self, node: u32) -> [u32; 4] {
        let (x, z) = (1 << self.x_shift, 1 << self.z_shift);
        [node + x, node + z, node - x, node - z]
    }

    #[inline(always)]
    pub fn moves_from(&self, node: u32) -> impl Iterator<Item = (u32, u32)> + use<> {
        let (mut moves, mut count) = ([(0, 0); 4], 0);
        let headroom = self.column(node + 2) & 1 == 0;
        for side in self.sides(node) {
            let column = self.column(side - DROP - 1);
            let (floors, body) = (column & ((2 << DROP) - 1), column >> (DROP + 1));
            if body & 0b11 == 0 && floors != 0 {
                let down = DROP - floors.ilog2();
                moves[count] = (side - down, WALK + DOWN * down);
                count += 1;
            } else if body & 0b111 == 1 && headroom {
                moves[count] = (side + 1, WALK + UP);
                count += 1;
            }
        }
        moves.into_iter().take(count)
    }

    #[inline(always)]
    pub fn moves_to(&self, node: u32) -> impl Iterator<Item = (u32, u32)> + use<> {
        let (mut moves, mut count) = ([(0, 0); 8], 0);
        let highest = (self.column(node + 2) | 1 << DROP).trailing_zeros();
        for side in self.sides(node) {
            let column = self.column(side - 2);
            if column & 0b1111 == 1 {
                moves[count] = (side - 1, WALK + UP);
                count += 1;
            }
            let mut ledges = column >> 1 & !(column >> 2) & !(column >> 3) & ((2 << highest) - 1);
            while ledges != 0 {
                let down = ledges.trailing_zeros();
                moves[count] = (side + down, WALK + DOWN * down);
                (count, ledges) = (count + 1, ledges & (ledges - 1));
            }
        }
        moves.into_iter().take(count)
    }

    /// The cost of a cheapest path.
    pub fn find(&self, start: [i32; 3], goal: [i32; 3]) -> Option<u32> {
        let goal = self.node(goal);
        let [to_x, to_y, to_z] = self.parts(goal);
        let estimate = |&node: &u32| {
            let [x, y, z] = self.parts(node);
            WALK * (x.abs_diff(to_x) + z.abs_diff(to_z)) + y.abs_diff(to_y) * if y < to_y { UP } else { DOWN }
        };
        astar(&self.node(start), |&node| self.moves_from(node), estimate, |&node| node == goal)
            .map(|path| path.1)
    }
}
