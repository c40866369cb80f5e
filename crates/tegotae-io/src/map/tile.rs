//! One cell of a map, and the kind of block that stands for it.

use tegotae::tiles::View;
use tegotae::voxel::{BlockKind, Direction, VoxelError};

use super::nature::Nature;
use super::shape::{Point, Shape};

/// Seen from above, walls are as high as a block can be, which is more than the default walker jumps.
const WALL_HEIGHT: f64 = 2.0;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    pub(super) name: String,
    /// The colour that the file gives it.
    pub(super) color: Option<[u8; 3]>,
    /// The part that stops a body.
    solid: Option<Shape>,
    /// The part that harms one.
    harmful: Option<Shape>,
    is_one_way: bool,
    is_ladder: bool,
    is_liquid: bool,
}

impl Tile {
    /// What a tile says of itself goes before what its layer says. It is solid unless one of them says otherwise.
    pub(super) fn new(name: &str, own: Nature, of_layer: Nature, shape: Option<Shape>) -> Self {
        let is_decided = own.has_any(Nature::SPECIAL | Nature::SOLID);
        let nature = if is_decided { own } else { own | of_layer.only(Nature::SPECIAL) };
        let is_one_way = nature.has_any(Nature::ONE_WAY);
        let is_ladder = nature.has_any(Nature::LADDER);
        let is_liquid = nature.has_any(Nature::LIQUID);
        let is_harmful = nature.has_any(Nature::HARMFUL);
        let is_open = is_ladder || is_liquid || nature.has_any(Nature::PASSABLE);
        let is_solid = is_one_way || !is_open && (!is_harmful || nature.has_any(Nature::SOLID));
        let shape = shape.unwrap_or(Shape::Full);
        Self {
            name: if name.is_empty() { "tile".into() } else { name.into() },
            color: None,
            solid: is_solid.then(|| shape.clone()),
            harmful: is_harmful.then_some(shape),
            is_one_way,
            is_ladder,
            is_liquid,
        }
    }

    /// The tile in a cell that two layers fill. A full wall hides the other; any others add up.
    pub(super) fn merged(self, other: Self) -> Self {
        let (firm, soft) = if other.firmness() > self.firmness() { (other, self) } else { (self, other) };
        if firm.solid == Some(Shape::Full) && !firm.is_one_way {
            return firm;
        }
        // A block is one-way as a whole or not at all.
        let added = soft.solid.filter(|_| soft.is_one_way == firm.is_one_way);
        Self {
            solid: firm.solid.into_iter().chain(added).reduce(Shape::union),
            harmful: firm.harmful.into_iter().chain(soft.harmful).reduce(Shape::union),
            is_ladder: firm.is_ladder || soft.is_ladder,
            is_liquid: firm.is_liquid || soft.is_liquid,
            ..firm
        }
    }

    fn firmness(&self) -> [bool; 3] {
        [self.solid.is_some(), !self.is_one_way, self.solid == Some(Shape::Full)]
    }

    pub(super) fn kind(&self, view: View) -> Result<BlockKind, VoxelError> {
        let is_side = view == View::Side;
        let boxes = |shape: &Shape, height: f64| -> Vec<_> {
            let to_box = |[[left, top], [right, bottom]]: [Point; 2]| match is_side {
                true => [[left, 1.0 - bottom, 0.0], [right, 1.0 - top, 1.0]],
                false => [[left, 0.0, top], [right, height, bottom]],
            };
            shape.boxes().map(to_box).collect()
        };
        let ramp = self.solid.as_ref().and_then(Shape::as_slope).filter(|_| is_side && !self.is_one_way);
        let kind = match (&self.solid, ramp) {
            (_, Some([left, right])) if left < right => BlockKind::slope(Direction::Right, left, right)?,
            (_, Some([left, right])) => BlockKind::slope(Direction::Left, right, left)?,
            (Some(shape), _) if !self.is_one_way => BlockKind::from_boxes(&boxes(shape, WALL_HEIGHT))?,
            (Some(shape), _) if is_side => BlockKind::from_boxes(&boxes(shape, 1.0))?.with_one_way(true)?,
            _ => BlockKind::PASSABLE,
        };
        let kind = kind.with_liquid(self.is_liquid).with_climbable(self.is_ladder && is_side);
        match &self.harmful {
            None => Ok(kind),
            Some(Shape::Full) => Ok(kind.with_harmful(true)),
            Some(shape) => kind.with_harmful_boxes(&boxes(shape, 1.0)),
        }
    }

    /// A colour that suits its nature.
    pub(super) fn usual_color(&self) -> [u8; 3] {
        match self {
            Self { harmful: Some(_), .. } => [225, 85, 35],
            Self { is_ladder: true, .. } | Self { is_one_way: true, .. } => [170, 130, 75],
            Self { solid: None, is_liquid: true, .. } => [60, 110, 215],
            _ => [130, 130, 130],
        }
    }
}
