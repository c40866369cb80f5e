//! What moves cost.

use super::Moves;
use crate::voxel::VoxelError;

/// The most that a setter allows for the cost of one cell.
const MAX_CELL_COST: u32 = 1000;

macro_rules! costs {
    ($($(#[$doc:meta])* $name:ident, $setter:ident, $default:literal, $least:literal..=$most:literal;)*) => {
        /// What moves cost. A move pays for each cell that it goes along, for each level that it gains or loses, and
        /// for the [`path_cost`](crate::voxel::BlockKind::with_path_cost) of the block that it ends in or on.
        ///
        /// Each setter refuses a value outside its range with an error that names it.
        ///
        /// ```
        /// use tegotae::nav::{Costs, Profile};
        ///
        /// let cat = Profile::default().with_costs(Costs::default().with_swim(200)?);
        /// assert_eq!((cat.costs().walk(), cat.costs().swim()), (10, 200));
        /// # Ok::<(), tegotae::voxel::VoxelError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Costs {
            $($name: u32,)*
        }

        impl Costs {
            $(
                $(#[$doc])*
                #[doc = concat!("\n\nFrom ", $least, " to ", $most, ", and ", $default, " by default.")]
                pub fn $setter(self, cost: u32) -> Result<Costs, VoxelError> {
                    VoxelError::check(concat!("the cost of ", stringify!($name)), cost.into(), f64::from($least)..=f64::from($most))?;
                    Ok(Costs { $name: cost, ..self })
                }

                #[doc = concat!("See [`", stringify!($setter), "`](Self::", stringify!($setter), ").")]
                pub fn $name(&self) -> u32 {
                    self.$name
                }
            )*
        }

        impl Default for Costs {
            fn default() -> Costs {
                Costs { $($name: $default,)* }
            }
        }
    };
}

// The limits keep the cost of any one move within 16 bits.
costs! {
    /// Sets the cost of a cell on foot or in the air.
    walk, with_walk, 10, 1..=1000;
    /// Sets the cost of a diagonal on foot. In a liquid or on a ladder it is 1.4 cells.
    diagonal, with_diagonal, 14, 1..=1000;
    /// Sets the cost of a cell, along or up or down, on a ladder.
    climb, with_climb, 15, 1..=1000;
    /// Sets the cost of a cell, along or up or down, in a liquid.
    swim, with_swim, 20, 1..=1000;
    /// Sets what each level up adds. A jump pays for at least one.
    up, with_up, 5, 0..=100;
    /// Sets what each level down adds.
    down, with_down, 2, 0..=100;
    /// Sets what a jump over a gap adds, and a leap.
    gap, with_gap, 10, 0..=1000;
    /// Sets what a closed door adds.
    door, with_door, 10, 0..=1000;
    /// Sets what a move through a one-way platform adds.
    through, with_through, 0, 0..=1000;
}

impl Costs {
    /// The cost of a move that uses `moves` to get `by` cells from where it was, without that of blocks.
    pub(super) fn of(&self, moves: Moves, [x, y, z]: [i32; 3]) -> u32 {
        let held = [(Moves::SWIM, self.swim), (Moves::CLIMB, self.climb)]
            .into_iter()
            .find(|held| moves.contains(held.0));
        let along = match (held, moves.contains(Moves::DIAGONAL)) {
            _ if moves.contains(Moves::LEAP) => self.across([x, z]) + self.gap,
            (None, true) => self.diagonal,
            (Some((_, cost)), true) => held_diagonal(cost),
            (_, false) => {
                held.map_or(self.walk, |held| held.1) * (x.unsigned_abs() + z.unsigned_abs()).max(1)
            }
        };
        let extra = |kind, cost| if moves.contains(kind) { cost } else { 0 };
        let levels = (y.max(0).unsigned_abs()).max(extra(Moves::JUMP, 1)) * self.up
            + y.min(0).unsigned_abs() * self.down;
        let levels = levels + extra(Moves::THROUGH, self.through);
        along + levels + extra(Moves::GAP, self.gap) + extra(Moves::DOOR, self.door)
    }

    /// The cost of the cheapest way over level ground to a cell at an offset in X and Z, with diagonals.
    fn across(&self, offset: [i32; 2]) -> u32 {
        let [x, z] = offset.map(i32::unsigned_abs);
        x.abs_diff(z) * self.walk + x.min(z) * self.diagonal.min(2 * self.walk)
    }

    /// The least that any move out of `allowed` pays.
    pub(super) fn floor(&self, allowed: Moves) -> CostFloor {
        let held = [(Moves::SWIM, self.swim), (Moves::CLIMB, self.climb)]
            .into_iter()
            .filter(|held| allowed.contains(held.0));
        let held = held.map(|held| held.1).min().unwrap_or(MAX_CELL_COST);
        let straight = self.walk.min(held);
        let diagonal = if allowed.intersects(Moves::DIAGONAL | Moves::LEAP) {
            self.diagonal.min(held_diagonal(held))
        } else {
            u32::MAX
        };
        CostFloor {
            straight: straight.min(diagonal),
            diagonal: diagonal.min(2 * straight),
            up: self.up,
            down: self.down,
            corner: 0,
        }
    }

    /// The cost of a flier's move to a neighbour, without that of blocks.
    #[inline]
    pub(super) fn aloft(&self, moves: Moves, by: [i32; 3]) -> u32 {
        let cell = if moves.contains(Moves::SWIM) { self.swim } else { self.walk };
        let axes = by.iter().filter(|&&cells| cells != 0).count();
        let levels = u32::from(by[1] > 0) * self.up + u32::from(by[1] < 0) * self.down;
        slants(cell)[axes] + levels + if moves.contains(Moves::DOOR) { self.door } else { 0 }
    }

    /// The least that any move of a flier or a fish out of `allowed` pays.
    pub(super) fn floor_aloft(&self, allowed: Moves) -> CostFloor {
        let cells = [(Moves::FLY, self.walk), (Moves::SWIM, self.swim)].into_iter();
        let cell = cells.filter(|cell| allowed.contains(cell.0)).map(|cell| cell.1).min();
        let [_, straight, diagonal, corner] = slants(cell.unwrap_or(self.walk));
        CostFloor { straight, diagonal, up: self.up, down: self.down, corner }
    }

    /// Whether each further axis adds less to the cost of a flier's move than the one before, so that a needless turn
    /// always costs more. Rounding spoils that only for costs below 8.
    #[inline]
    pub(super) fn favours_straight_flight(&self) -> bool {
        [self.walk, self.swim]
            .into_iter()
            .map(slants)
            .all(|[_, one, two, three]| one > two - one && two - one > three - two && three > two)
    }
}

/// The cost of a diagonal in a liquid or on a ladder: 1.4 cells, rounded up.
fn held_diagonal(cost: u32) -> u32 {
    (cost * 7).div_ceil(5)
}

/// The cost of a flier's move, by the number of axes that it goes along: 1, 1.4 and 1.7 cells, rounded up.
#[inline]
fn slants(cell: u32) -> [u32; 4] {
    [0, cell, held_diagonal(cell), (cell * 17).div_ceil(10)]
}

/// No way costs less than this for each cell straight and diagonally, and each level up and down. An estimate
/// made of these never falls by more than the cost of a move. `straight <= diagonal <= 2 * straight`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct CostFloor {
    pub straight: u32,
    pub diagonal: u32,
    pub up: u32,
    pub down: u32,
    /// For a flier, the cost of a move along all three axes; otherwise 0.
    pub corner: u32,
}

impl CostFloor {
    /// No flight from a cell to within `radius` of `middle` costs less than this.
    ///
    /// The cost of a flight is at least each of several weighted sums of its sides. Over a radius r, a sum with the
    /// weights w gains at most r · |w|. There is one for each rank that the height may have among the sides, and one
    /// that leaves the height out.
    pub(super) fn aloft_to_ball(&self, from: [i32; 3], middle: [i32; 3], radius: u32) -> u64 {
        let [x, y, z] = [0, 1, 2].map(|i| f64::from(from[i].abs_diff(middle[i])));
        let sides = if x > z { [x, z, y] } else { [z, x, y] };
        let per_level = if middle[1] > from[1] { self.up } else { self.down };
        let [first, second, third] =
            [self.straight, self.diagonal - self.straight, self.corner - self.diagonal];
        let sums = [
            [first, second, 0],
            [first, second, third + per_level],
            [first, third, second + per_level],
            [second, third, first + per_level],
        ];
        let least = |weights: [f64; 3]| {
            let whole: f64 = (0..3).map(|i| weights[i] * sides[i]).sum();
            (whole - (f64::from(radius) * crate::body::flight::length(weights)).ceil()) as u64
        };
        sums.into_iter().map(|weights| least(weights.map(f64::from))).max().unwrap_or(0)
    }

    /// The cost of a flight between two cells through empty space. The longest side is paid straight. Each cell of the
    /// next turns one of those moves into a diagonal, and each of the shortest one of those into a move along all axes.
    #[inline]
    pub(super) fn aloft_between(&self, from: [i32; 3], to: [i32; 3]) -> u64 {
        let [x, y, z] = [0, 1, 2].map(|i| u64::from(from[i].abs_diff(to[i])));
        let longest = x.max(y).max(z);
        let shortest = x.min(y).min(z);
        let middle = x + y + z - longest - shortest;
        let per_level = if to[1] > from[1] { self.up } else { self.down };
        longest * u64::from(self.straight)
            + middle * u64::from(self.diagonal - self.straight)
            + shortest * u64::from(self.corner.saturating_sub(self.diagonal))
            + y * u64::from(per_level)
    }
}
