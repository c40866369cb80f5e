//! The part of a world that is wanted.

/// Cells between two `[x, z]` corners, both included, at every height.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    min: [i64; 2],
    max: [i64; 2],
}

impl Default for Area {
    fn default() -> Self {
        Self { min: [i64::MIN; 2], max: [i64::MAX; 2] }
    }
}

impl Area {
    pub(crate) fn between(a: [i32; 2], b: [i32; 2]) -> Self {
        Self { min: [0, 1].map(|i| a[i].min(b[i]).into()), max: [0, 1].map(|i| a[i].max(b[i]).into()) }
    }

    pub(crate) fn contains(self, [x, _, z]: [i32; 3]) -> bool {
        self.meets([x, z], 1)
    }

    /// Whether it has any cell of a tile of `side` × `side` cells. `tile` counts in tiles.
    pub(crate) fn meets(self, tile: [i32; 2], side: i64) -> bool {
        let low = tile.map(|c| i64::from(c) * side);
        (0..2).all(|i| low[i] <= self.max[i] && low[i] + side > self.min[i])
    }

    /// Whether it has every cell of such a tile.
    pub(crate) fn covers(self, tile: [i32; 2], side: i64) -> bool {
        let low = tile.map(|c| i64::from(c) * side);
        (0..2).all(|i| low[i] >= self.min[i] && low[i] + side - 1 <= self.max[i])
    }

    /// The part of a box of cells that lies inside.
    pub(crate) fn clip(self, mut min: [i32; 3], mut max: [i32; 3]) -> Option<[[i32; 3]; 2]> {
        for (i, axis) in [0, 2].into_iter().enumerate() {
            min[axis] = self.min[i].max(min[axis].into()) as i32;
            max[axis] = self.max[i].min(max[axis].into()) as i32;
        }
        (min[0] <= max[0] && min[2] <= max[2]).then_some([min, max])
    }
}
