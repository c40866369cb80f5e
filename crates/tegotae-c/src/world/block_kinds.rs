//! Kinds of block.

use tegotae::voxel::{BlockKind, Direction};

use super::{Blocks, Storage, Terrain, TgBlock};
use crate::prelude::*;

/// A level direction: a `TG_DIRECTION_` value.
pub type TgDirection = i32;
/// -Z.
pub const TG_DIRECTION_FORWARD: TgDirection = 0;
/// +Z.
pub const TG_DIRECTION_BACKWARD: TgDirection = 1;
/// -X.
pub const TG_DIRECTION_LEFT: TgDirection = 2;
/// +X.
pub const TG_DIRECTION_RIGHT: TgDirection = 3;

choices!(TgDirection => Direction,
    TG_DIRECTION_FORWARD = Direction::Forward,
    TG_DIRECTION_BACKWARD = Direction::Backward,
    TG_DIRECTION_LEFT = Direction::Left,
    TG_DIRECTION_RIGHT = Direction::Right,
);

/// The shape of a kind of block: a `TG_FORM_` value.
pub type TgForm = i32;
/// A full cube.
pub const TG_FORM_CUBE: TgForm = 0;
/// It stops nothing, as grass, water or a ladder.
pub const TG_FORM_PASSABLE: TgForm = 1;
/// Flat, and `high` tall.
pub const TG_FORM_LAYER: TgForm = 2;
/// Two steps, with the higher on the `uphill` side.
pub const TG_FORM_STAIRS: TgForm = 3;
/// A ramp from `low` to `high` at the `uphill` side.
pub const TG_FORM_SLOPE: TgForm = 4;
/// In an answer: any other shape, which `tg_world_kind_boxes` gives.
pub const TG_FORM_BOXES: TgForm = 5;

/// What a block is like. By default it is a plain full cube.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgBlockKind {
    pub size: StructSize,
    pub form: TgForm,
    pub low: f64,
    pub high: f64,
    /// Scales how fast a body on it speeds up and stops; about 0.1 suits ice.
    pub friction: f64,
    pub uphill: TgDirection,
    pub liquid: TgBool,
    pub climbable: TgBool,
    pub harmful: TgBool,
    /// Added to each move that ends on it or in it. A step on the flat costs 10.
    pub path_cost: u32,
    pub unused: Padding,
    /// Scales the speed of a body on it or in it, as mud does.
    pub speed_factor: f64,
    /// The share of its falling speed that a body bounces back with.
    pub bounce: f64,
    /// The velocity at which it carries a body, as a belt or a current does.
    pub carry: TgDVec3,
    /// Above 0, it is sticky as honey is: a body in its cell falls no faster.
    pub sticky_fall_speed: f64,
    /// Only its top is solid, and only to what comes down on it.
    pub one_way: TgBool,
    pub unused2: Padding,
}
settings!(TgBlockKind);

impl Default for TgBlockKind {
    fn default() -> Self {
        (&BlockKind::SOLID).to_c()
    }
}

/// A box within a block, measured from the low corner of its cell.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgBlockBox {
    pub min: TgDVec3,
    pub max: TgDVec3,
}
alike!(TgBlockBox => [[f64; 3]; 2]);

/// The two blocks of a door.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgDoor {
    pub closed: TgBlock,
    pub open: TgBlock,
}

impl ToC<TgDoor> for [Block; 2] {
    fn to_c(self) -> TgDoor {
        TgDoor { closed: self[0].to_c(), open: self[1].to_c() }
    }
}

impl FromC<TgDoor> for [Block; 2] {
    fn from_c(door: TgDoor, name: &str) -> Outcome<Self> {
        Ok([door.closed.checked(name)?, door.open.checked(name)?])
    }
}

impl ToC<TgBlockKind> for &BlockKind {
    fn to_c(self) -> TgBlockKind {
        let form = match self.as_slope() {
            Some(_) => TG_FORM_SLOPE,
            None if self.boxes().next().is_none() => TG_FORM_PASSABLE,
            None if self.is_full_cube() => TG_FORM_CUBE,
            None => TG_FORM_BOXES,
        };
        let (uphill, low, high) = self.as_slope().unwrap_or((Direction::Forward, 0.0, 1.0));
        TgBlockKind {
            size: 0,
            form,
            low,
            high,
            friction: self.friction(),
            uphill: uphill.to_c(),
            liquid: self.is_liquid().into(),
            climbable: self.is_climbable().into(),
            harmful: self.is_harmful().into(),
            path_cost: self.path_cost(),
            unused: 0,
            speed_factor: self.speed_factor(),
            bounce: self.bounce(),
            carry: self.carry().to_c(),
            sticky_fall_speed: self.sticky_fall_speed().unwrap_or(0.0),
            one_way: self.is_one_way().into(),
            unused2: 0,
        }
    }
}

impl FromC<TgBlockKind> for BlockKind {
    fn from_c(kind: TgBlockKind, _: &str) -> Outcome<Self> {
        let uphill = kind.uphill.checked("uphill")?;
        kind.with_shape(match kind.form {
            TG_FORM_CUBE => BlockKind::SOLID,
            TG_FORM_PASSABLE => BlockKind::PASSABLE,
            TG_FORM_LAYER => BlockKind::layer(kind.high)?,
            TG_FORM_STAIRS => BlockKind::stairs(uphill),
            TG_FORM_SLOPE => BlockKind::slope(uphill, kind.low, kind.high)?,
            TG_FORM_BOXES => {
                return Err(bad_value("a kind of TG_FORM_BOXES is added with tg_world_add_boxes"));
            }
            other => return Err(bad_enum("TgForm", other)),
        })
    }
}

impl TgBlockKind {
    fn with_shape(&self, shape: BlockKind) -> Outcome<BlockKind> {
        let kind = shape
            .with_one_way(self.one_way.checked("one_way")?)?
            .with_liquid(self.liquid.checked("liquid")?)
            .with_climbable(self.climbable.checked("climbable")?)
            .with_harmful(self.harmful.checked("harmful")?)
            .with_friction(self.friction)?
            .with_path_cost(self.path_cost)?
            .with_speed_factor(self.speed_factor)?
            .with_bounce(self.bounce)?
            .with_carry(self.carry.into())?;
        Ok(if self.sticky_fall_speed == 0.0 { kind } else { kind.with_sticky(self.sticky_fall_speed)? })
    }
}

fn add(world: &mut Blocks, kind: BlockKind) -> Outcome<Block> {
    Ok(match &mut world.storage {
        Storage::Stored(world) => world.add_kind(kind)?,
        Storage::Custom(custom) => custom.kinds.add(kind)?,
    })
}

pub(crate) fn kind_of(world: &Terrain, block: Block) -> Outcome<&BlockKind> {
    let kind = world.blocks().kinds().iter().nth(block.id().into());
    kind.map(|(_, kind)| kind).ok_or_else(|| bad_enum("block of this world", block.id().into()))
}

/// Adds a kind of block, and gives the block that stands for it in this world.
pub fn tg_world_add_kind(world: &mut Blocks, kind: &BlockKind) -> Outcome<Block> {
    add(world, kind.clone())
}

/// Adds a kind whose shape is up to 64 boxes, in place of its `form`. They may be up to 2 high.
pub fn tg_world_add_boxes(world: &mut Blocks, kind: &TgBlockKind, boxes: &[[[f64; 3]; 2]]) -> Outcome<Block> {
    add(world, kind.with_shape(BlockKind::from_boxes(boxes)?)?)
}

/// Adds a hazard that is like a block that was added before, and harms only what is in or against one of these boxes.
pub fn tg_world_add_harmful_boxes(
    world: &mut Blocks,
    like: Block,
    boxes: &[[[f64; 3]; 2]],
) -> Outcome<Block> {
    let kind = kind_of(world, like)?.clone().with_harmful_boxes(boxes)?;
    add(world, kind)
}

/// Adds a door whose two states are like two blocks that were added before. Paths lead through closed doors.
pub fn tg_world_add_door(world: &mut Blocks, like_closed: Block, like_open: Block) -> Outcome<[Block; 2]> {
    let (closed, open) = (kind_of(world, like_closed)?.clone(), kind_of(world, like_open)?.clone());
    Ok(match &mut world.storage {
        Storage::Stored(world) => world.add_door(closed, open)?,
        Storage::Custom(custom) => custom.kinds.add_door(closed, open)?,
    })
}

/// Makes a door of each pair of blocks that it has. It takes no new ids, and looks at the whole world once.
pub fn tg_world_pair_doors(world: &mut Blocks, doors: &[TgDoor]) -> Outcome {
    Ok(world.stored_mut()?.pair_doors(&convert(doors, "doors")?)?)
}

/// Adds the kinds that another world has beyond this one's.
pub fn tg_world_extend_kinds(world: &mut Blocks, source: &Terrain) -> Outcome {
    Ok(world.stored_mut()?.extend_kinds(source.blocks().kinds())?)
}

/// Gives how many kinds it has. Their blocks count from 0.
pub fn tg_world_kind_count(world: &Terrain) -> Outcome<usize> {
    Ok(world.blocks().kinds().iter().count())
}

/// Gives what a block is like.
pub fn tg_world_kind(world: &Terrain, block: Block) -> Outcome<TgBlockKind> {
    kind_of(world, block).map(ToC::to_c)
}

/// Lists the boxes of a block. A slope gives the box around it.
pub fn tg_world_kind_boxes(world: &Terrain, block: Block, out: List<TgBlockBox>) -> Outcome {
    out.copy(&kind_of(world, block)?.boxes().collect::<Vec<_>>())
}

/// Lists the harmful boxes of a block, if it was given any.
pub fn tg_world_kind_harmful_boxes(world: &Terrain, block: Block, out: List<TgBlockBox>) -> Outcome {
    out.copy(&kind_of(world, block)?.harmful_boxes().collect::<Vec<_>>())
}

/// Gives the door of which a block is one state, or zeros.
pub fn tg_world_kind_door(world: &Terrain, block: Block) -> Outcome<[Block; 2]> {
    Ok(kind_of(world, block)?.as_door().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_is_a_plain_cube() {
        assert_eq!(TgBlockKind::default().checked::<BlockKind>("kind").unwrap(), BlockKind::SOLID);
    }
}
