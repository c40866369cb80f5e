//! A record of the cells that the geometry has read, so that its answer can be reused wherever those are the same.

use super::edits::Cells;

/// The record reaches this many columns from its origin toward negative X and Z, and one fewer the other way.
const RADIUS: i32 = 16;
const SIDE: i32 = 2 * RADIUS;
/// The level of bit 0 of a column, relative to the origin.
pub(crate) const LOWEST_LEVEL: i32 = -33;

/// How closely a cell was read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// A block that a body passes through unhindered, such as a vine, would have counted as air.
    Coarse,
    Fine,
}

/// A bit for each of the levels of a column that were read, and for each of those that were read finely.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Levels {
    pub all: u64,
    pub fine: u64,
}

/// The cells that were read around an origin, in the order in which they were first read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reads {
    origin: [i32; 3],
    /// By column.
    levels: Vec<Levels>,
    /// A column relative to the origin, and the levels that one read added to it.
    order: Vec<([i32; 2], u64)>,
    /// A read lay too far from the origin to be noted.
    overflowed: bool,
}

fn index([x, z]: [i32; 2]) -> usize {
    ((z + RADIUS) * SIDE + x + RADIUS) as usize
}

fn in_reach(column: [i32; 2]) -> bool {
    column.iter().all(|c| (-RADIUS..RADIUS).contains(c))
}

impl Reads {
    /// Empties the record, and moves it to `origin`.
    pub(crate) fn restart(&mut self, origin: [i32; 3]) {
        self.levels.resize((SIDE * SIDE) as usize, Levels::default());
        for (column, _) in self.order.drain(..) {
            self.levels[index(column)] = Levels::default();
        }
        self.origin = origin;
        self.overflowed = false;
    }

    #[inline(never)]
    pub(super) fn note(&mut self, [min, max]: Cells, detail: Detail) {
        let [x, y, z] = self.origin;
        let first = [min[0] - x, min[2] - z];
        let last = [max[0] - x, max[2] - z];
        let low = min[1] - y - LOWEST_LEVEL;
        let high = max[1] - y - LOWEST_LEVEL;
        if !(in_reach(first) && in_reach(last) && (0..64).contains(&low) && (0..64).contains(&high)) {
            self.overflowed = true;
            return;
        }
        let levels = (u64::MAX << low) & (u64::MAX >> (63 - high));
        let fine = if detail == Detail::Fine { levels } else { 0 };
        for z in first[1]..last[1] + 1 {
            for x in first[0]..last[0] + 1 {
                let known = &mut self.levels[index([x, z])];
                let new = levels & !known.all | fine & !known.fine;
                if new != 0 {
                    self.order.push(([x, z], new));
                    known.all |= levels;
                    known.fine |= fine;
                }
            }
        }
    }

    /// Whether it holds every read.
    pub(crate) fn is_whole(&self) -> bool {
        !self.overflowed
    }

    /// The column and the new levels of a read, by its place in the order.
    pub(crate) fn get(&self, at: usize) -> Option<([i32; 2], u64)> {
        self.order.get(at).copied()
    }

    /// Strikes out some reads of a column, and returns those of them that were on the record. A level that was read
    /// finely stays on it until it is struck out finely.
    pub(crate) fn take(&mut self, column: [i32; 2], levels: Levels) -> Levels {
        if !in_reach(column) {
            return Levels::default();
        }
        let known = &mut self.levels[index(column)];
        let taken = Levels { all: known.all & levels.all, fine: known.fine & levels.fine };
        known.fine &= !levels.fine;
        known.all = known.all & !levels.all | known.fine;
        taken
    }
}
