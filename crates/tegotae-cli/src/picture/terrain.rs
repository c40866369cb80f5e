//! Draws the blocks, lit so that height reads: sun shadows, dark creases and bright ledges.

use super::cells::Cells;
use super::face::Face;
use super::view::{Axes, View};
use super::{Cell, Color, Look, Picture, Point, Surface, mix, shade};

/// To the left of the eye, so that shadows fall where they can be seen.
const TOWARD_SUN: Point = [-0.55, 1.0, 0.35];
/// How much of the sky's light falls on a face of each axis, and how much of the sun's.
const SKYLIGHT: [f64; 3] = [0.56, 0.70, 0.60];
const SUNLIGHT: [f64; 3] = [0.0, 0.38, 0.20];
/// Skylight is cool and sunlight warm.
const SKY_TINT: [f64; 3] = [0.93, 0.99, 1.12];
const SUN_TINT: [f64; 3] = [1.16, 1.02, 0.78];
/// The light that a corner loses to each of the three cubes that can crowd it.
const CREASE: f64 = 0.14;
/// Tops that only the cut-away lays bare tend to this, so that they are not taken for floor.
pub(super) const CUT_COLOR: Color = [38, 40, 52];

pub(super) fn draw<'a>(
    picture: &mut Picture,
    look: impl Fn(Cell) -> Option<Look<'a>>,
    cut_above: Option<i32>,
) {
    let Picture { view, cells, target, surfaces } = picture;
    let sun = SunMap::new(cells, &look, view.size[0]);
    for_each_face(cells, view, &look, |cell, face, mut color| {
        let [x, y, z] = in_world(cells, cell);
        let above = y.checked_add(1).filter(|_| face.axis == 1 && cut_above == Some(y));
        if above.is_some_and(|y| look([x, y, z]).is_some()) {
            color = mix(color, CUT_COLOR, 0.7);
        }
        // Most faces are in caves or behind hills, and never need this.
        let mut lighting = None;
        face.cover(view, |index, nearness, shares| {
            if nearness > target.nearness[index] {
                let lighting = lighting.get_or_insert_with(|| Lighting::new(cells, cell, &face));
                let point = face.point(shares);
                let brightness = lighting.brightness(point, view.zoom);
                let sunlight = SUNLIGHT[face.axis] * sun.reaches(point, face.axis);
                let light = [0, 1, 2].map(|c| SKYLIGHT[face.axis] * SKY_TINT[c] + sunlight * SUN_TINT[c]);
                target.colors[index] = shade(color, light.map(|light| light * brightness));
                target.nearness[index] = nearness;
                surfaces[index] = Surface::Block;
            }
        });
    });
}

fn in_world(cells: &Cells, cell: Cell) -> Cell {
    [0, 1, 2].map(|axis| cells.origin[axis] + cell[axis])
}

fn moved(mut cell: Cell, axis: usize, step: i32) -> Cell {
    cell[axis] += step;
    cell
}

/// The cell that holds the air in front of a face: the block's own, if the face lies inside it.
fn in_front(cell: Cell, face: &Face) -> Cell {
    let depth = face.point([0.0; 2])[face.axis] - f64::from(cell[face.axis]);
    match face.positive {
        true if depth == 1.0 => moved(cell, face.axis, 1),
        false if depth == 0.0 => moved(cell, face.axis, -1),
        _ => cell,
    }
}

/// Calls `visit` for each face that is turned to the view and has no cube against it.
fn for_each_face<'a>(
    cells: &Cells,
    view: &View,
    look: impl Fn(Cell) -> Option<Look<'a>>,
    mut visit: impl FnMut(Cell, Face, Color),
) {
    cells.for_each_exposed(view.axes.toward().map(|part| part.signum() as i32), |cell| {
        let Some(look) = look(in_world(cells, cell)) else { return };
        for corners in look.boxes {
            let corners = corners.map(|corner| [0, 1, 2].map(|axis| corner[axis] + f64::from(cell[axis])));
            for face in Face::seen(corners, view) {
                if !cells.is_cube(in_front(cell, &face)) {
                    visit(cell, face, look.color);
                }
            }
        }
    });
}

/// What the neighbours of a block do to the light on one of its faces.
struct Lighting {
    cell: Cell,
    tangents: [usize; 2],
    /// The brightness at the cell's low and high end of each tangent.
    corners: [[f64; 2]; 2],
    /// For each tangent, whether the surface falls away at its low and its high end.
    ledges: [[bool; 2]; 2],
}

impl Lighting {
    fn new(cells: &Cells, cell: Cell, face: &Face) -> Self {
        let tangents @ [u, v] = face.tangents();
        let front = in_front(cell, face);
        // Higher ground is lighter, and no block is quite like the next.
        let height = f64::from(cell[1] + 1) / f64::from(cells.size[1]);
        let tone = 0.9 + 0.16 * height + 0.05 * grain(in_world(cells, cell));
        let corner = |du, dv| {
            let around = [moved(front, u, du), moved(front, v, dv), moved(moved(front, u, du), v, dv)];
            let crowd = match around.map(|cell| cells.is_cube(cell)) {
                [true, true, _] => 3,
                cubes => cubes.into_iter().map(u8::from).sum(),
            };
            tone * (1.0 - CREASE * f64::from(crowd))
        };
        let falls_away = |axis, step| [cell, front].iter().all(|&cell| cells.is_air(moved(cell, axis, step)));
        Self {
            cell,
            tangents,
            corners: [-1, 1].map(|du| [-1, 1].map(|dv| corner(du, dv))),
            ledges: tangents.map(|axis| [-1, 1].map(|step| face.axis == 1 && falls_away(axis, step))),
        }
    }

    fn brightness(&self, point: Point, zoom: f64) -> f64 {
        let shares @ [u, v] =
            self.tangents.map(|axis| (point[axis] - f64::from(self.cell[axis])).clamp(0.0, 1.0));
        let [low, high] = self.corners.map(|[low, high]| low + v * (high - low));
        // Lines are about a pixel wide, and fade as blocks get too small to carry them.
        let (line_width, strength) = ((2.2 / zoom).clamp(0.03, 0.2), (zoom / 30.0).clamp(0.0, 1.0));
        let near = |width| shares.map(|share| [share < width, share > 1.0 - width]);
        let on_ledge =
            near(line_width).as_flattened().iter().zip(self.ledges.as_flattened()).any(|(a, b)| a & b);
        let line = if on_ledge {
            1.12 + 0.12 * strength
        } else if near(line_width / 2.0).as_flattened().contains(&true) {
            1.0 - 0.07 * strength
        } else {
            1.0
        };
        (low + u * (high - low)) * line
    }
}

/// A number from −0.5 to 0.5 that depends only on the cell.
fn grain(cell: Cell) -> f64 {
    let stir =
        |hash: u32, &part: &i32| (hash.rotate_left(15) ^ part.cast_unsigned()).wrapping_mul(0x9E37_79B1);
    f64::from(cell.iter().chain(&[0]).fold(1, stir)) / f64::from(u32::MAX) - 0.5
}

/// How near the sun the first block is, along each of its rays.
struct SunMap {
    view: View,
    nearness: Vec<f32>,
}

impl SunMap {
    fn new<'a>(cells: &Cells, look: impl Fn(Cell) -> Option<Look<'a>>, side: usize) -> Self {
        let view = View::framing(Axes::looking_from(TOWARD_SUN), cells.outline(0.0), [side; 2]);
        let mut nearness = vec![f32::NEG_INFINITY; view.size[0] * view.size[1]];
        for_each_face(cells, &view, look, |_, face, _| {
            face.cover(&view, |index, near, _| {
                if near > nearness[index] {
                    nearness[index] = near;
                }
            });
        });
        Self { view, nearness }
    }

    /// How much of the sun reaches a point on a face that looks along `axis`, from 0 to 1.
    fn reaches(&self, mut point: Point, axis: usize) -> f64 {
        // Lifted off its face, so that the face does not shade itself.
        point[axis] += 2.0 / self.view.zoom;
        let [x, y, nearness] = self.view.project(point);
        let lit = |[dx, dy]: &[f64; 2]| {
            let first = self.nearness.get((y + dy) as usize * self.view.size[0] + (x + dx) as usize);
            first.is_none_or(|&first| first <= nearness as f32)
        };
        [[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5], [0.5, 0.5]].into_iter().filter(lit).count() as f64 / 4.0
    }
}
