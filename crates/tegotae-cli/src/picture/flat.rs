//! Flat pictures of tile maps, as their editors show them, with the cells' coordinates along two edges.

use tegotae::voxel::{BlockKind, Direction, World};
use tegotae_play::raster::{Canvas, Font, SUPERSAMPLING, Target, cover_capsule, vec2};

use super::cells::MOST_CELLS;
use super::{Caption, Cell, Color, PictureError, Point, mix};
use crate::plane::Plane;
use crate::png;

/// The most pixels that the tiles take up, across and down, and the most for one tile.
const ROOM: [f64; 2] = [1600.0, 1400.0];
const LARGEST_TILE: f64 = 40.0;
/// Wide enough for the caption.
const LEAST_WIDTH: usize = 1240;
/// The pixels left of the tiles and above them, which hold the coordinates.
const RULER: [usize; 2] = [64, 30];
/// The least pixels from one coordinate to the next.
const RULER_STEP: f64 = 70.0;
/// Markers are named if there are no more than this.
const MOST_LABELS: usize = 60;
const FONT: Font = Font::Regular;

// The map is dull, so that the marks have the strongest colours.
const OUTSIDE: Color = [15, 17, 24];
const AIR: Color = [33, 39, 56];
const WALL: Color = [104, 110, 124];
const WOOD: Color = [168, 146, 118];
const WATER: Color = [44, 72, 140];
const HAZARD: Color = [190, 95, 215];
const INK: Color = [168, 176, 194];

/// The top left and bottom right corner of a rectangle, in tiles.
type Area = [[f64; 2]; 2];

pub(crate) struct Flat<'a> {
    plane: Plane<'a>,
    /// The first and last tile that is shown.
    tiles: [[i32; 2]; 2],
    /// Pixels to a tile.
    zoom: f64,
    target: Target,
    /// Text goes over the finished pixels.
    text: Canvas,
}

impl<'a> Flat<'a> {
    /// Draws the map. With a `focus`, it shows only the part between those two tiles.
    pub(crate) fn new(
        world: &World,
        plane: Plane<'a>,
        focus: Option<[[i32; 2]; 2]>,
    ) -> Result<Self, PictureError> {
        let [mut first, mut last] = extent(world, plane);
        if let Some([low, high]) = focus {
            [first, last] = [low, high].map(|tile| [0, 1].map(|i| tile[i].clamp(first[i], last[i])));
        }
        let count = [0, 1].map(|i| i64::from(last[i] - first[i]) + 1);
        if count[0] * count[1] > MOST_CELLS as i64 {
            return Err(PictureError::TooManyCells([count[0], count[1], 1]));
        }
        let zoom = (0..2).map(|i| ROOM[i] / count[i] as f64).fold(LARGEST_TILE, libm::fmin);
        // Tiles of whole pixels have sharp edges.
        let zoom = if zoom > 4.0 { zoom.floor() } else { zoom };
        let [width, height] = [0, 1].map(|i| RULER[i] + (count[i] as f64 * zoom).ceil() as usize);
        let size = [width.max(LEAST_WIDTH), height].map(|pixels| pixels * SUPERSAMPLING);
        let target = Target::new(size, |_| OUTSIDE);
        let mut flat = Self { plane, tiles: [first, last], zoom, target, text: Canvas::default() };

        for (_, [first, last]) in plane.map.levels() {
            flat.fill([first, last.map(|i| i + 1)].map(|corner| corner.map(f64::from)), AIR, 1.0);
        }
        for tile in (first[1]..=last[1]).flat_map(|row| (first[0]..=last[0]).map(move |column| [column, row]))
        {
            let cell = plane.cell(tile);
            if !world.is_air(cell) {
                flat.draw_tile(cell, world.kinds().get(world.get(cell)));
            }
        }
        flat.draw_rulers();
        Ok(flat)
    }

    fn draw_tile(&mut self, cell: Cell, kind: &BlockKind) {
        let plane = self.plane;
        let [x, y] = plane.tile(cell).map(f64::from);
        let part = |[left, top, right, bottom]: [f64; 4]| [[x + left, y + top], [x + right, y + bottom]];
        let whole = part([0.0, 0.0, 1.0, 1.0]);
        let of_box = |corners: [Point; 2]| {
            let [a, b] =
                corners.map(|corner| plane.flattened([0, 1, 2].map(|i| f64::from(cell[i]) + corner[i])));
            [[a[0], libm::fmin(a[1], b[1])], [b[0], libm::fmax(a[1], b[1])]]
        };
        if kind.is_liquid() {
            self.fill(whole, WATER, 1.0);
        }
        if kind.is_climbable() {
            let rails = [0.2, 0.72].map(|left| [left, 0.0, left + 0.08, 1.0]);
            let rungs = [0.2, 0.7].map(|top| [0.2, top, 0.8, top + 0.1]);
            rails.into_iter().chain(rungs).for_each(|bar| self.fill(part(bar), WOOD, 1.0));
        }
        if let Some(strips) = self.slope_strips(cell, kind) {
            strips.into_iter().for_each(|strip| self.fill(strip, WALL, 1.0));
        } else {
            for [[left, top], [right, bottom]] in kind.boxes().map(of_box) {
                match kind.is_one_way() {
                    true => self.fill([[left, top], [right, top + 0.2]], WOOD, 1.0),
                    false => self.fill([[left, top], [right, bottom]], WALL, 1.0),
                }
            }
        }
        let everywhere = (kind.is_harmful() && kind.harmful_boxes().next().is_none()).then_some(whole);
        kind.harmful_boxes().map(of_box).chain(everywhere).for_each(|area| self.fill(area, HAZARD, 0.75));
    }

    fn draw_rulers(&mut self) {
        let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
        let step =
            steps.into_iter().find(|&step| f64::from(step) * self.zoom >= RULER_STEP).unwrap_or(i32::MAX);
        let [first, last] = self.tiles;
        for axis in 0..2 {
            for index in first[axis]..=last[axis] {
                let cell = self.plane.cell([index; 2]);
                let coordinate = if axis == 0 { cell[0] } else { cell[3 - self.plane.unseen_axis()] };
                if coordinate % step == 0 {
                    let mut at = RULER.map(|pixels| pixels as f64 / 2.0);
                    at[axis] = self.pixels([f64::from(index) + 0.5; 2])[axis];
                    self.write(at, &coordinate.to_string(), INK);
                }
            }
        }
    }

    /// Outlines the map's markers, and names them where there is room.
    pub(crate) fn draw_markers(&mut self) {
        let map = self.plane.map;
        let size = map.grid().tile_size();
        let mut labels: Vec<([f64; 2], f64)> = Vec::new();
        for marker in map.markers() {
            let [[left, top], [right, bottom]] =
                marker.corners().map(|corner| [0, 1].map(|i| f64::from(corner[i] / size[i])));
            let outline = [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
            self.stroke(&outline, if marker.corners()[0] == marker.corners()[1] { 4.0 } else { 0.6 }, INK);

            let [x, y] = self.pixels([left.midpoint(right), top]);
            let text = FONT.measure(marker.name());
            let (at, half) = ([x, y - f64::from(text.y) * 0.7], f64::from(text.x) / 2.0);
            let is_clear = |&(other, other_half): &([f64; 2], f64)| {
                (at[0] - other[0]).abs() > half + other_half || (at[1] - other[1]).abs() > f64::from(text.y)
            };
            let is_shown = at[0] > RULER[0] as f64 && at[1] > RULER[1] as f64;
            if map.markers().len() <= MOST_LABELS && is_shown && labels.iter().all(is_clear) {
                labels.push((at, half));
                self.write(at, marker.name(), [215, 220, 232]);
            }
        }
    }

    /// Colours the place where the walker stands in `cell`: its floor, or seen from above its tile.
    pub(crate) fn tint_floor(&mut self, world: &World, cell: Cell, feet: Point, color: Color) {
        let [x, y] = self.plane.flattened(feet);
        if !self.plane.is_side() {
            return self.fill([[x - 0.5, y - 0.5], [x + 0.5, y + 0.5]], color, 0.7);
        }
        let [here, below] = [cell, [cell[0], cell[1] - 1, cell[2]]];
        let kind = |cell| world.kinds().get(world.get(cell));
        let slope = [here, below].into_iter().find_map(|cell| self.slope_strips(cell, kind(cell)));
        // A glow over the floor makes it easier to find, but would turn water grey or pile up on a slope.
        if slope.is_none() && !kind(here).is_liquid() {
            self.fill([[x - 0.5, y - 1.0], [x + 0.5, y]], color, 0.25);
        }
        for [[left, top], [right, _]] in slope.unwrap_or_else(|| vec![[[x - 0.5, y], [x + 0.5, y]]]) {
            self.fill([[left, top - 0.05], [right, top + 0.3]], color, 1.0);
        }
    }

    /// If a cell holds a slope, upright strips of a sample's width that fill it.
    fn slope_strips(&self, cell: Cell, kind: &BlockKind) -> Option<Vec<Area>> {
        let (uphill, low, high) = kind.as_slope()?;
        let [left, right] = if uphill == Direction::Right { [low, high] } else { [high, low] };
        let [x, y] = self.plane.tile(cell).map(f64::from);
        let count = (self.zoom * SUPERSAMPLING as f64).ceil();
        let strip = |index: u32| {
            let [from, to] = [index, index + 1].map(|edge| f64::from(edge) / count);
            let height = left + (right - left) * from.midpoint(to);
            [[x + from, y + 1.0 - height], [x + to, y + 1.0]]
        };
        Some((0..count as u32).map(strip).collect())
    }

    /// Draws the line that a body's feet take.
    pub(crate) fn draw_line(&mut self, points: &[Point], color: Color) {
        let radius = (self.zoom / 18.0).clamp(0.7, 1.8);
        // It is lifted, so that it does not sink into the floor.
        let lift = if self.plane.is_side() { 0.15 } else { 0.0 };
        let points: Vec<_> = points.iter().map(|&[x, y, z]| self.plane.flattened([x, y + lift, z])).collect();
        self.stroke(&points, radius, color);
        // A dot tells the end from the start.
        points.last().inspect(|&&end| self.stroke(&[end; 2], 1.9 * radius, color));
    }

    pub(crate) fn draw_pin(&mut self, feet: Point, color: Color) {
        let radius = (self.zoom * 0.3).clamp(5.0, 9.0);
        let foot = self.plane.flattened(feet);
        let head = [foot[0], foot[1] - if self.plane.is_side() { 2.5 * radius / self.zoom } else { 0.0 }];
        self.stroke(&[head; 2], radius + 1.5, OUTSIDE);
        self.stroke(&[foot, head], radius / 4.0, color);
        self.stroke(&[head; 2], radius, color);
    }

    pub(crate) fn to_png(&self, caption: &Caption) -> Result<Vec<u8>, PictureError> {
        let mut map = self.target.resolve(SUPERSAMPLING);
        map.paint(&self.text);
        let strip = caption.to_image(map.size[0]);
        let image = map.over(strip);
        Ok(png::encode(image.pixels.as_flattened(), image.size)?)
    }

    fn pixels(&self, tiles: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|i| RULER[i] as f64 + (tiles[i] - f64::from(self.tiles[0][i])) * self.zoom)
    }

    fn samples(&self, tiles: [f64; 2]) -> [f64; 2] {
        self.pixels(tiles).map(|pixels| pixels * SUPERSAMPLING as f64)
    }

    /// However small the area, it covers a sample.
    fn fill(&mut self, area: Area, color: Color, opacity: f64) {
        let [from, to] = area.map(|corner| self.samples(corner).map(|samples| (samples + 0.5) as usize));
        let end =
            self.samples(self.tiles[1].map(|last| f64::from(last) + 1.0)).map(|samples| samples as usize);
        let [columns, rows] = [0, 1].map(|i| {
            from[i].max(RULER[i] * SUPERSAMPLING)
                ..to[i].max(from[i].saturating_add(1)).min(end[i]).min(self.target.size[i])
        });
        for row in rows.filter(|_| !columns.is_empty()) {
            let samples = &mut self.target.colors[row * self.target.size[0]..][columns.clone()];
            match opacity {
                1.0 => samples.fill(color),
                _ => samples.iter_mut().for_each(|sample| *sample = mix(*sample, color, opacity)),
            }
        }
    }

    /// `radius` is in pixels.
    fn stroke(&mut self, points: &[[f64; 2]], radius: f64, color: Color) {
        for pair in points.windows(2) {
            let ends = [pair[0], pair[1]].map(|point| self.samples(point)).map(|[x, y]| [x, y, 0.0]);
            let Target { size, colors, .. } = &mut self.target;
            cover_capsule(ends, radius * SUPERSAMPLING as f64, *size, |index, _, _| colors[index] = color);
        }
    }

    /// Writes text with its middle at a pixel.
    fn write(&mut self, [x, y]: [f64; 2], text: &str, [red, green, blue]: Color) {
        self.text.text(
            vec2(x as f32, y as f32) - FONT.measure(text) / 2.0,
            FONT,
            [red, green, blue, 255],
            text,
        );
    }
}

/// The first and last tile of the levels and the blocks, with one more row for those who stand on top.
fn extent(world: &World, plane: Plane) -> [[i32; 2]; 2] {
    let of_blocks = world.bounds().into_iter().flatten().map(|cell| plane.tile(cell));
    let corners: Vec<_> = plane.map.levels().flat_map(|level| level.1).chain(of_blocks).collect();
    let along = |axis: usize| corners.iter().map(move |corner| corner[axis]);
    let [left, top] = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
    let [right, bottom] = [0, 1].map(|axis| along(axis).max().unwrap_or(0));
    [[left, top - 1], [right, bottom]]
}

/// The colours and names of the tiles that are neither walls nor empty, if the map has any of them.
pub(crate) fn legend(world: &World) -> impl Iterator<Item = (Color, &'static str)> {
    let has = |test: fn(&BlockKind) -> bool| world.kinds().iter().any(|(_, kind)| test(kind));
    let rows = [
        (has(|kind| kind.is_liquid() && !kind.is_harmful()), WATER, "water"),
        (has(BlockKind::is_harmful), HAZARD, "hazard"),
    ];
    rows.into_iter().filter(|row| row.0).map(|row| (row.1, row.2))
}
