//! What a kind of block is like: its shape and its nature.

use super::effects::Effects;
use super::fixed::{self, Aabb, Fixed, ONE};
use super::shape::{Shape, Slope};
use super::{Block, Direction, VoxelError};

const MOST_BOXES: usize = 64;

/// What a block does to bodies, rays and paths.
///
/// ```
/// use tegotae::voxel::{BlockKind, Direction, World};
///
/// let mut world = World::new();
/// let slab = world.add_kind(BlockKind::layer(0.5)?)?;
/// let ramp = world.add_kind(BlockKind::slope(Direction::Right, 0.0, 1.0)?)?;
/// let post = world.add_kind(BlockKind::from_boxes(&[[[0.375, 0.0, 0.375], [0.625, 1.5, 0.625]]])?)?;
/// let ice = world.add_kind(BlockKind::SOLID.with_friction(0.1)?)?;
/// let lava = world.add_kind(BlockKind::PASSABLE.with_liquid(true).with_harmful(true))?;
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct BlockKind {
    pub(crate) shape: Shape,
    pub(crate) door: Option<Door>,
    pub(super) liquid: bool,
    pub(super) climbable: bool,
    pub(super) harmful: bool,
    pub(super) friction: f64,
    pub(super) path_cost: u16,
    pub(super) effects: Effects,
}

/// The two states of a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Door {
    pub closed: Block,
    pub open: Block,
}

impl BlockKind {
    /// A full cube.
    pub const SOLID: BlockKind = BlockKind::of(Shape::Cube);
    /// Something that stops nothing, such as grass.
    pub const PASSABLE: BlockKind = BlockKind::of(Shape::Empty);

    const fn of(shape: Shape) -> BlockKind {
        BlockKind {
            shape,
            door: None,
            liquid: false,
            climbable: false,
            harmful: false,
            friction: 1.0,
            path_cost: 0,
            effects: Effects::NONE,
        }
    }

    /// A block made of boxes, each given by two opposite corners measured from the low corner of the cell.
    ///
    /// # Errors
    /// There may be 64 boxes. Each lies from 0 to 1 in X and Z and from 0 to 2 in Y, and has some thickness.
    pub fn from_boxes(boxes: &[[[f64; 3]; 2]]) -> Result<BlockKind, VoxelError> {
        Ok(BlockKind::of(Shape::of_boxes(&boxes_within(boxes, 2.0)?)))
    }

    /// A flat block of the given height: 0.5 for a slab, 0.0625 for a carpet.
    ///
    /// # Errors
    /// The height must be above 0 and at most 2.
    pub fn layer(height: f64) -> Result<BlockKind, VoxelError> {
        BlockKind::from_boxes(&[[[0.0; 3], [1.0, height, 1.0]]])
    }

    /// Two steps of half a block, with the higher on the `uphill` side.
    pub fn stairs(uphill: Direction) -> BlockKind {
        let (axis, positive) = uphill.along();
        let mut upper = Aabb { min: [0, ONE / 2, 0], max: [ONE; 3] };
        *(if positive { &mut upper.min[axis] } else { &mut upper.max[axis] }) = ONE / 2;
        BlockKind::of(Shape::Boxes([Aabb { min: [0; 3], max: [ONE, ONE / 2, ONE] }, upper].into()))
    }

    /// A ramp that rises from height `low` at one side of the cell to `high` at the `uphill` side. Any body
    /// walks up it smoothly, whatever its step height.
    ///
    /// # Errors
    /// `low` must be at least 0, and `high` above it and at most 1.
    pub fn slope(uphill: Direction, low: f64, high: f64) -> Result<BlockKind, VoxelError> {
        let low = fixed::from_blocks(VoxelError::check(
            "a slope's low side",
            low,
            0.0..=fixed::to_blocks(ONE - 1),
        )?);
        let high = fixed::from_blocks(VoxelError::check(
            "a slope's high side",
            high,
            fixed::to_blocks(low + 1)..=1.0,
        )?);
        Ok(BlockKind::of(Shape::Slope(Slope { uphill, low, high })))
    }

    /// Makes it a one-way platform. The top of each of its boxes is ground to what comes down on it, and all else
    /// passes through. A body leaves it downward with [`drop_through`](crate::body::Controls::drop_through). A kind with
    /// no boxes stays as it is.
    ///
    /// ```
    /// use tegotae::voxel::BlockKind;
    ///
    /// let plank = BlockKind::from_boxes(&[[[0.0, 0.75, 0.0], [1.0; 3]]])?.with_one_way(true)?;
    /// assert!(plank.is_one_way());
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    ///
    /// # Errors
    /// A slope can't be one-way.
    pub fn with_one_way(self, one_way: bool) -> Result<BlockKind, VoxelError> {
        let shape = match (&self.shape, one_way) {
            (Shape::Slope(_), true) => return Err(VoxelError::OneWaySlope),
            (Shape::Cube | Shape::Boxes(_), true) => Shape::OneWay(self.shape.boxes().collect()),
            (Shape::OneWay(boxes), false) => Shape::of_boxes(boxes),
            _ => return Ok(self),
        };
        Ok(BlockKind { shape, ..self })
    }

    /// Makes bodies swim anywhere in its cell.
    pub fn with_liquid(self, liquid: bool) -> BlockKind {
        BlockKind { liquid, ..self }
    }

    /// Lets bodies climb anywhere in its cell, as on a ladder or a vine.
    pub fn with_climbable(self, climbable: bool) -> BlockKind {
        BlockKind { climbable, ..self }
    }

    /// Makes it a hazard, which bodies report and paths avoid. A solid one harms what touches a face of it. One
    /// that is passable or liquid harms what is in its cell.
    pub fn with_harmful(mut self, harmful: bool) -> BlockKind {
        self.effects.harmful_boxes.take_if(|_| !harmful);
        BlockKind { harmful, ..self }
    }

    /// Scales how fast a body on it speeds up, turns and stops. It is 1 by default, and about 0.1 suits ice.
    ///
    /// # Errors
    /// It must be from 0.01 to 100.
    pub fn with_friction(self, friction: f64) -> Result<BlockKind, VoxelError> {
        Ok(BlockKind { friction: VoxelError::check("friction", friction, 0.01..=100.0)?, ..self })
    }

    /// Adds to the cost of each move that ends on it or in it. A step on the flat costs 10.
    ///
    /// # Errors
    /// It must be at most 10,000.
    pub fn with_path_cost(self, cost: u32) -> Result<BlockKind, VoxelError> {
        Ok(BlockKind {
            path_cost: VoxelError::check("a block's path cost", cost.into(), 0.0..=10_000.0)? as u16,
            ..self
        })
    }

    /// Whether it fills its cell, and is solid from every side.
    pub fn is_full_cube(&self) -> bool {
        self.shape == Shape::Cube
    }

    /// Its boxes, as low and high corner. A slope gives the box around it.
    pub fn boxes(&self) -> impl Iterator<Item = [[f64; 3]; 2]> {
        self.shape.boxes().map(|part| [part.min, part.max].map(|corner| corner.map(fixed::to_blocks)))
    }

    /// If it is a slope: its uphill side, and its low and high height.
    pub fn as_slope(&self) -> Option<(Direction, f64, f64)> {
        let Shape::Slope(Slope { uphill, low, high }) = self.shape else { return None };
        Some((uphill, fixed::to_blocks(low), fixed::to_blocks(high)))
    }

    /// If it was added as a door: its `[closed, open]` blocks, of which it is one.
    pub fn as_door(&self) -> Option<[Block; 2]> {
        self.door.map(|door| [door.closed, door.open])
    }

    /// Whether it is a one-way platform.
    pub fn is_one_way(&self) -> bool {
        self.shape.is_one_way()
    }

    /// Whether bodies swim in it.
    pub fn is_liquid(&self) -> bool {
        self.liquid
    }

    /// Whether bodies climb in it.
    pub fn is_climbable(&self) -> bool {
        self.climbable
    }

    /// Whether it is a hazard.
    pub fn is_harmful(&self) -> bool {
        self.harmful
    }

    /// Its friction.
    pub fn friction(&self) -> f64 {
        self.friction
    }

    /// What it adds to the cost of a move.
    pub fn path_cost(&self) -> u32 {
        self.path_cost.into()
    }

    /// Whether there is more to it than its shape.
    pub(super) fn has_nature(&self) -> bool {
        self.liquid
            || self.climbable
            || self.harmful
            || self.friction != 1.0
            || self.path_cost > 0
            || self.door.is_some()
            || self.effects != Effects::NONE
    }

    /// Whether a body passes through it as through air, though it may climb in it or pay for it.
    pub(super) fn is_no_hindrance(&self) -> bool {
        self.shape == Shape::Empty
            && self.door.is_none()
            && !self.liquid
            && !self.harmful
            && !self.effects.drifts()
    }

    pub(super) fn fingerprint(&self) -> impl std::hash::Hash {
        (
            &self.shape,
            self.liquid,
            self.climbable,
            self.harmful,
            self.friction.to_bits(),
            self.path_cost,
            &self.effects,
        )
    }

    pub(crate) fn is_tall(&self) -> bool {
        self.overhang() > 0
    }

    /// How far it reaches into the cell above it.
    pub(super) fn overhang(&self) -> Fixed {
        self.shape.boxes().map(|part| part.max[1] - ONE).fold(0, Fixed::max)
    }
}

/// Checks that boxes lie within a cell of this `height`, and sorts their corners.
pub(super) fn boxes_within(boxes: &[[[f64; 3]; 2]], height: f64) -> Result<Vec<Aabb>, VoxelError> {
    if boxes.len() > MOST_BOXES {
        return Err(VoxelError::TooMany { what: "boxes in a block", limit: MOST_BOXES });
    }
    let to_fixed = |corners: &[[f64; 3]; 2]| {
        let mut part = Aabb::UNIT;
        for (i, name, most) in [(0, "a box's x", 1.0), (1, "a box's y", height), (2, "a box's z", 1.0)] {
            let [a, b] =
                corners.map(|corner| VoxelError::check(name, corner[i], 0.0..=most).map(fixed::from_blocks));
            let (a, b) = (a?, b?);
            (part.min[i], part.max[i]) = (a.min(b), a.max(b));
            VoxelError::check(
                "a box's thickness",
                fixed::to_blocks((a - b).abs()),
                fixed::to_blocks(1)..=most,
            )?;
        }
        Ok(part)
    };
    boxes.iter().map(to_fixed).collect()
}
