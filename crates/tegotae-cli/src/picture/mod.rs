//! Maps of block worlds and of paths through them, drawn with the game's software renderer.
//!
//! [`Picture::new`] draws the terrain, which is the slow part. Draw marks on it, and finish with
//! [`Picture::to_png`]. [`Flat`] does the same for a tile map.

mod caption;
mod cells;
mod cutaway;
mod face;
mod flat;
mod level;
mod marks;
mod terrain;
#[cfg(test)]
mod tests;
mod view;

use tegotae_play::raster::{Image, SUPERSAMPLING, Target};

pub(crate) use caption::Caption;
use cells::{Cells, MOST_CELLS};
pub(crate) use cutaway::Cutaway;
pub(crate) use flat::{Flat, legend as tile_legend};
pub(crate) use level::LevelLooks;
use view::{Axes, View};

use crate::png;

/// Red, green and blue.
pub(crate) type Color = [u8; 3];
type Cell = [i32; 3];
type Point = [f64; 3];

/// Off the diagonal, so that the corners of different blocks do not line up and flatten the picture.
const TOWARD_EYE: Point = [0.55, 0.92, 0.84];
/// Blocks of sky kept in the picture over each column, for those who stand on it.
const HEADROOM: f64 = 2.5;
/// The background at the top and at the bottom.
const BACKDROP: [Color; 2] = [[44, 52, 74], [22, 25, 36]];

/// What to draw, and how large.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage {
    /// The lowest cell to draw. The view closes in on the blocks between this and `max`.
    pub(crate) min: Cell,
    /// The highest cell to draw.
    pub(crate) max: Cell,
    /// Leaves out all above this level, and darkens the blocks that were cut through.
    pub(crate) cut_above: Option<i32>,
    /// The width and the greatest height in pixels, without the caption. A flat scene takes less height.
    pub(crate) size: [u32; 2],
}

/// How a block is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look<'a> {
    pub(crate) color: Color,
    /// The low and high corner of each box, counted from the low corner of the cell.
    pub(crate) boxes: &'a [[Point; 2]],
}

impl Look<'_> {
    const CUBE: &'static [[Point; 2]] = &[[[0.0; 3], [1.0; 3]]];

    #[cfg(test)]
    const fn cube(color: Color) -> Self {
        Self { color, boxes: Self::CUBE }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PictureError {
    #[error("there is nothing to draw from cell {min:?} to cell {max:?}")]
    NoCells { min: Cell, max: Cell },
    #[error("cannot draw {} x {} x {} cells: a picture holds at most {MOST_CELLS}", .0[0], .0[1], .0[2])]
    TooManyCells([i64; 3]),
    #[error("cannot encode the picture: {0}")]
    Encoding(#[from] image::ImageError),
}

/// What a sample shows. Tints and ghosts are told from bare blocks so that they do not pile up.
#[derive(Clone, Copy, PartialEq)]
enum Surface {
    Backdrop,
    Block,
    /// A floor that has been coloured.
    Tinted,
    /// A block that a mark shows through.
    Ghost,
    Mark,
}

/// A three-quarter view from the +X, +Y, +Z side, with its depth buffer.
pub(crate) struct Picture {
    view: View,
    cells: Cells,
    /// Its nearness is in blocks toward the eye.
    target: Target,
    /// For each sample of the target.
    surfaces: Vec<Surface>,
}

impl Picture {
    /// Draws the terrain. `look` gives the block in a cell, or `None` for air, and is asked about every cell
    /// of the stage.
    pub(crate) fn new<'a>(
        stage: &Stage,
        look: impl Fn(Cell) -> Option<Look<'a>>,
    ) -> Result<Self, PictureError> {
        Self::including(stage, look, &[])
    }

    /// The same, with a view that also takes in some `points` of the world, such as those of a flight.
    pub(crate) fn including<'a>(
        stage: &Stage,
        look: impl Fn(Cell) -> Option<Look<'a>>,
        points: &[Point],
    ) -> Result<Self, PictureError> {
        let cells = Cells::read(stage, &look)?;
        let room = stage.size.map(|side| side as usize * SUPERSAMPLING);
        let outline = cells.outline(HEADROOM).chain(points.iter().map(|&point| cells.local(point)));
        let view = View::framing(Axes::looking_from(TOWARD_EYE), outline, room);
        let [width, height] = view.size;
        let target = Target::new(view.size, |row| mix(BACKDROP[0], BACKDROP[1], row as f64 / height as f64));
        let surfaces = vec![Surface::Backdrop; width * height];
        let mut picture = Self { view, cells, target, surfaces };
        terrain::draw(&mut picture, look, stage.cut_above);
        Ok(picture)
    }

    /// The finished pixels, with the caption under them.
    pub(crate) fn to_image(&self, caption: &Caption) -> Image {
        let map = self.target.resolve(SUPERSAMPLING);
        let strip = caption.to_image(map.size[0]);
        map.over(strip)
    }

    /// The bytes of a PNG file.
    pub(crate) fn to_png(&self, caption: &Caption) -> Result<Vec<u8>, PictureError> {
        let image = self.to_image(caption);
        Ok(png::encode(image.pixels.as_flattened(), image.size)?)
    }
}

fn mix(from: Color, to: Color, share: f64) -> Color {
    [0, 1, 2].map(|c| (f64::from(from[c]) * (1.0 - share) + f64::from(to[c]) * share + 0.5) as u8)
}

fn shade(color: Color, light: [f64; 3]) -> Color {
    [0, 1, 2].map(|c| (f64::from(color[c]) * light[c]) as u8)
}
