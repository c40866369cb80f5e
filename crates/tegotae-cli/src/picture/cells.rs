//! A dense copy of which cells hold blocks, since drawing asks about each cell's neighbours many times.

use super::{Cell, Look, PictureError, Point, Stage};

/// The most cells that a picture may take in. Each needs a byte, and a whole Minecraft region is 2²⁷ at most.
pub(super) const MOST_CELLS: u64 = 1 << 28;

const AIR: u8 = 0;
const PARTIAL: u8 = 1;
const CUBE: u8 = 2;

/// Cells count from the stage's low corner, and all beyond the stage are air.
pub(super) struct Cells {
    pub(super) origin: Cell,
    pub(super) size: Cell,
    /// Column by column, each from the bottom up.
    kinds: Vec<u8>,
}

impl Cells {
    pub(super) fn read<'a>(
        stage: &Stage,
        look: impl Fn(Cell) -> Option<Look<'a>>,
    ) -> Result<Self, PictureError> {
        let (min, mut max) = (stage.min, stage.max);
        max[1] = max[1].min(stage.cut_above.unwrap_or(i32::MAX));
        let size = [0, 1, 2].map(|axis| i64::from(max[axis]) - i64::from(min[axis]) + 1);
        if size.iter().any(|&length| length < 1) {
            return Err(PictureError::NoCells { min, max });
        }
        if size.iter().map(|&length| length as u128).product::<u128>() > MOST_CELLS.into() {
            return Err(PictureError::TooManyCells(size));
        }
        let mut kinds = Vec::with_capacity(size.iter().product::<i64>() as usize);
        for z in min[2]..=max[2] {
            for x in min[0]..=max[0] {
                kinds.extend((min[1]..=max[1]).map(|y| look([x, y, z]).map_or(AIR, |look| kind(&look))));
            }
        }
        Ok(Self { origin: min, size: size.map(|length| length as i32), kinds })
    }

    fn column(&self, x: i32, z: i32) -> &[u8] {
        let [width, height, depth] = self.size;
        if !(0..width).contains(&x) || !(0..depth).contains(&z) {
            return &[];
        }
        &self.kinds[((z * width + x) * height) as usize..][..height as usize]
    }

    fn get(&self, [x, y, z]: Cell) -> u8 {
        usize::try_from(y).ok().and_then(|y| self.column(x, z).get(y)).map_or(AIR, |&kind| kind)
    }

    pub(super) fn is_air(&self, cell: Cell) -> bool {
        self.get(cell) == AIR
    }

    pub(super) fn is_cube(&self, cell: Cell) -> bool {
        self.get(cell) == CUBE
    }

    fn columns(&self) -> impl Iterator<Item = (i32, i32)> {
        let [width, _, depth] = self.size;
        (0..depth).rev().flat_map(move |z| (0..width).rev().map(move |x| (x, z)))
    }

    /// Calls `visit` for each block that cubes do not cover on all three `sides` (±1 on each axis). Those
    /// near the eye come first, so that little is shaded only to be painted over.
    pub(super) fn for_each_exposed(&self, sides: Cell, mut visit: impl FnMut(Cell)) {
        for (x, z) in self.columns() {
            let column = self.column(x, z);
            let beside = [self.column(x + sides[0], z), self.column(x, z + sides[2])];
            for y in (0..column.len()).rev().filter(|&y| column[y] != AIR) {
                let above = column.get(y.wrapping_add_signed(sides[1] as isize));
                if [above, beside[0].get(y), beside[1].get(y)] != [Some(&CUBE); 3] {
                    visit([x, y as i32, z]);
                }
            }
        }
    }

    /// Points that enclose the blocks with `headroom` over them, or the whole stage if there are none.
    pub(super) fn outline(&self, headroom: f64) -> impl Iterator<Item = Point> {
        let filled = |&kind: &u8| kind != AIR;
        let stacks = self.columns().filter_map(move |(x, z)| {
            let column = self.column(x, z);
            let (bottom, top) = (column.iter().position(filled)?, column.iter().rposition(filled)?);
            let (x, z) = (f64::from(x), f64::from(z));
            Some([[x, bottom as f64, z], [x + 1.0, top as f64 + 1.0 + headroom, z + 1.0]])
        });
        let stage = (!self.kinds.iter().any(filled)).then_some([[0.0; 3], self.size.map(f64::from)]);
        let corners =
            |ends: [Point; 2]| (0..8).map(move |index| [0, 1, 2].map(|axis| ends[index >> axis & 1][axis]));
        stacks.chain(stage).flat_map(corners)
    }

    /// A point of the world, counted from the stage's low corner.
    pub(super) fn local(&self, point: Point) -> Point {
        [0, 1, 2].map(|axis| point[axis] - f64::from(self.origin[axis]))
    }
}

fn kind(look: &Look) -> u8 {
    match look.boxes {
        [] => AIR,
        boxes if boxes == Look::CUBE => CUBE,
        _ => PARTIAL,
    }
}
