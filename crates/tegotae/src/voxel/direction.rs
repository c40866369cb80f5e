//! The four ways that a walker can face.

/// A level direction along an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// −Z.
    Forward,
    /// +Z.
    Backward,
    /// −X.
    Left,
    /// +X.
    Right,
}

impl Direction {
    /// All four.
    pub const ALL: [Direction; 4] =
        [Direction::Forward, Direction::Backward, Direction::Left, Direction::Right];

    /// From a cell to its neighbour in this direction.
    pub const fn offset(self) -> [i32; 3] {
        match self {
            Direction::Forward => [0, 0, -1],
            Direction::Backward => [0, 0, 1],
            Direction::Left => [-1, 0, 0],
            Direction::Right => [1, 0, 0],
        }
    }

    /// The axis that it runs along, and whether it points up that axis.
    pub(crate) const fn along(self) -> (usize, bool) {
        let [x, _, z] = self.offset();
        (if x != 0 { 0 } else { 2 }, x + z > 0)
    }
}
