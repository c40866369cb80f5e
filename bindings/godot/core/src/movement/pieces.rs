//! From the collision shapes of an item or a tile to kinds of block.
//!
//! The shapes are cut at the faces of the cells that they reach into. A piece whose top is one ramp becomes a slope. Any
//! other is cut into upright columns at its corners and at each eighth of the cell, and like columns are joined to boxes.

use tegotae::voxel::{BlockKind, Direction, cells_between};

use super::solid::{Bounds, Solid, bounds_of};
use super::{Cell, most};
use crate::refusal::Outcome;

/// What comes this near to a face of its cell is taken to lie on it.
const SLACK: f64 = 0.02;
/// The most boxes that a kind of block takes.
const MOST_BOXES: usize = 64;
/// The farthest that a shape may reach from its own cell.
const REACH: f64 = 16.0;
const WHOLE: Bounds = [[0.0; 3], [1.0; 3]];

/// What a block does besides being in the way. The bits are those that the scripts pass.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Nature(pub(super) u8);

impl Nature {
    pub(super) const LADDER: u8 = 1;
    pub(super) const WATER: u8 = 2;
    pub(super) const HAZARD: u8 = 4;
    const ONE_WAY: u8 = 8;

    pub(super) fn has(self, bits: u8) -> bool {
        self.0 & bits != 0
    }

    pub(super) fn give_to(self, kind: BlockKind) -> Outcome<BlockKind> {
        let is_one_way = self.has(Nature::ONE_WAY) && kind.as_slope().is_none();
        let kind = kind.with_climbable(self.has(Nature::LADDER)).with_liquid(self.has(Nature::WATER));
        Ok(kind.with_harmful(self.has(Nature::HAZARD)).with_one_way(is_one_way)?)
    }
}

/// What an item puts in one cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Piece {
    boxes: Vec<Bounds>,
    /// The uphill side and the two heights. The boxes are then its steps, for a cell that it has to share.
    slope: Option<(Direction, f64, f64)>,
    nature: Nature,
}

/// The pieces of an item, each with the offset of its cell from the item's own.
pub(super) fn cut(solids: &[Solid], nature: Nature) -> Outcome<Vec<(Cell, Piece)>> {
    let corners: Vec<_> = solids.iter().flat_map(|solid| solid.bounds).chain([[0.5; 3]]).collect();
    if !corners.as_flattened().iter().all(|part| part.abs() <= REACH) {
        return Err("a collision shape reaches more than 16 cells from its own".into());
    }
    let [low, high] = bounds_of(&corners);
    let first = low.map(|part| (part + SLACK).floor() as i32);
    let last = high.map(|part| (part - SLACK).floor() as i32);
    let mut pieces = Vec::new();
    for offset in cells_between(first, last) {
        let cutter = Cutter { solids, corner: offset.map(f64::from) };
        let boxes = cutter.boxes();
        if !boxes.is_empty() || (offset == [0; 3] && nature.0 != 0) {
            pieces.push((offset, Piece { boxes, slope: cutter.slope(), nature }));
        }
    }
    Ok(pieces)
}

/// The kind of block for a cell that holds these pieces.
pub(super) fn kind_of(pieces: &[&Piece]) -> Outcome<BlockKind> {
    let mut nature = Nature(pieces.iter().fold(0, |bits, piece| bits | piece.nature.0));
    if pieces.iter().any(|piece| !piece.boxes.is_empty() && !piece.nature.has(Nature::ONE_WAY)) {
        nature.0 &= !Nature::ONE_WAY;
    }
    let boxes = joined(pieces.iter().flat_map(|piece| piece.boxes.iter().copied()).collect());
    let shape = match pieces {
        [Piece { slope: Some((uphill, low, high)), .. }] => BlockKind::slope(*uphill, *low, *high)?,
        _ if boxes.is_empty() => BlockKind::PASSABLE,
        _ if boxes.contains(&WHOLE) => BlockKind::SOLID,
        _ if boxes.len() > MOST_BOXES => BlockKind::from_boxes(&[bounds_of(boxes.as_flattened())])?,
        _ => BlockKind::from_boxes(&boxes)?,
    };
    nature.give_to(shape)
}

/// Looks at the solids within one cell, and measures from its low corner.
struct Cutter<'a> {
    solids: &'a [Solid],
    corner: [f64; 3],
}

impl Cutter<'_> {
    /// The filled stretches of an upright line, from the lowest.
    fn spans(&self, x: f64, z: f64) -> Vec<[f64; 2]> {
        let mut spans = Vec::new();
        for solid in self.solids {
            solid.add_spans(self.corner[0] + x, self.corner[2] + z, &mut spans);
        }
        spans.iter_mut().for_each(|span| *span = span.map(|y| snapped(y - self.corner[1])));
        spans.retain(|[bottom, top]| top > bottom);
        spans.sort_by(|a, b| a[0].total_cmp(&b[0]));
        spans.dedup_by(|upper, lower| {
            let touches = upper[0] <= lower[1] + SLACK;
            if touches {
                lower[1] = most(lower[1], upper[1]);
            }
            touches
        });
        spans
    }

    fn boxes(&self) -> Vec<Bounds> {
        let fine = self.columns([0, 2].map(|axis| self.cuts(axis)), false);
        if fine.len() <= MOST_BOXES { fine } else { self.columns([eighths(), eighths()], true) }
    }

    fn cuts(&self, axis: usize) -> Vec<f64> {
        let sorted = |mut cuts: Vec<f64>| {
            cuts.sort_by(f64::total_cmp);
            cuts.dedup();
            cuts
        };
        let cut_at = |point: &[f64; 3]| snapped(point[axis] - self.corner[axis]);
        let corners = self.solids.iter().flat_map(|solid| solid.triangles.as_flattened());
        let mut cuts = sorted(corners.map(cut_at).collect());
        // A rounded shape has too many corners to cut at each.
        if cuts.len() > 17 {
            cuts = self.solids.iter().flat_map(|solid| &solid.bounds).map(cut_at).collect();
        }
        sorted([cuts, eighths()].concat())
    }

    fn columns(&self, [along_x, along_z]: [Vec<f64>; 2], fills_holes: bool) -> Vec<Bounds> {
        let mut boxes = Vec::new();
        for z in along_z.windows(2) {
            for x in along_x.windows(2) {
                let mut spans = self.spans(x[0].midpoint(x[1]), z[0].midpoint(z[1]));
                if let (true, &[[bottom, _], .., [_, top]]) = (fills_holes, &spans[..]) {
                    spans = vec![[bottom, top]];
                }
                boxes.extend(spans.iter().map(|y| [[x[0], y[0], z[0]], [x[1], y[1], z[1]]]));
            }
        }
        joined(boxes)
    }

    fn slope(&self) -> Option<(Direction, f64, f64)> {
        // Uneven, so that no flight of stairs passes for a ramp.
        const SAMPLES: [f64; 6] = [0.09, 0.16, 0.37, 0.52, 0.81, 0.91];
        Direction::ALL.into_iter().find_map(|uphill| {
            let top = |along: f64, across: f64| {
                let [x, z] = match uphill {
                    Direction::Right => [along, across],
                    Direction::Left => [1.0 - along, across],
                    Direction::Backward => [across, along],
                    Direction::Forward => [across, 1.0 - along],
                };
                self.spans(x, z).last().map(|span| span[1])
            };
            let rise = 2.0 * (top(0.75, 0.5)? - top(0.25, 0.5)?);
            let low = top(0.5, 0.5)? - rise / 2.0;
            let fits = |along: f64, across: f64| {
                top(along, across).is_some_and(|top| (top - low - rise * along).abs() < SLACK / 2.0)
            };
            let is_ramp = SAMPLES.iter().all(|&along| SAMPLES.iter().all(|&across| fits(along, across)));
            let is_within = rise > 3.0 * SLACK && low > -SLACK && low + rise < 1.0 + SLACK;
            (is_ramp && is_within).then(|| (uphill, snapped(low), snapped(low + rise)))
        })
    }
}

fn eighths() -> Vec<f64> {
    (0..=8).map(|eighth| f64::from(eighth) / 8.0).collect()
}

/// Keeps a coordinate within the cell, and rounds it so that like ones are equal.
fn snapped(part: f64) -> f64 {
    match part {
        ..SLACK => 0.0,
        _ if part > 1.0 - SLACK => 1.0,
        _ => (part * 1024.0).round() / 1024.0,
    }
}

/// Joins boxes that meet face to face, along one axis after another.
fn joined(mut boxes: Vec<Bounds>) -> Vec<Bounds> {
    for axis in [0, 2, 1] {
        let face = |it: &Bounds| it.map(|corner| [1, 2].map(|turn| corner[(axis + turn) % 3].to_bits()));
        boxes.sort_by_key(|it| (face(it), it[0][axis].to_bits()));
        boxes.dedup_by(|next, last| {
            let meets = face(next) == face(last) && next[0][axis] <= last[1][axis];
            if meets {
                last[1][axis] = most(last[1][axis], next[1][axis]);
            }
            meets
        });
    }
    boxes
}
