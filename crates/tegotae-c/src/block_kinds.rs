//! Kinds of block.

use tegotae::voxel::{BlockKind, BlockStorage, Direction};

use crate::handles::Handle;
use crate::pointers::{Out, slice};
use crate::sized::Settings;
use crate::status::{Outcome, TgStatus, bad_enum, guard};
use crate::values::{TgBool, TgDVec3, truth};
use crate::world::{Blocks, TgBlock, TgWorld};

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

/// What a block is like. By default it is a plain full cube.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgBlockKind {
    /// Set by `tg_default_block_kind` or `tg_block_kind_init`.
    pub size: u32,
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
    /// Keeps the struct free of padding.
    pub unused: u32,
}

impl Settings for TgBlockKind {
    fn defaults() -> Self {
        Self {
            size: 0,
            form: TG_FORM_CUBE,
            low: 0.0,
            high: 1.0,
            friction: 1.0,
            uphill: TG_DIRECTION_FORWARD,
            liquid: 0,
            climbable: 0,
            harmful: 0,
            path_cost: 0,
            unused: 0,
        }
    }
}

/// Fills in the defaults, and the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_block_kind_init(out: *mut TgBlockKind, out_size: usize) -> TgStatus {
    guard("tg_block_kind_init", || TgBlockKind::init(out, out_size))
}

/// A box within a block, measured from the low corner of its cell.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgBlockBox {
    pub min: TgDVec3,
    pub max: TgDVec3,
}

/// The two blocks of a door.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgDoor {
    pub closed: TgBlock,
    pub open: TgBlock,
}

pub(crate) fn direction_of(direction: TgDirection) -> Outcome<Direction> {
    Ok(match direction {
        TG_DIRECTION_FORWARD => Direction::Forward,
        TG_DIRECTION_BACKWARD => Direction::Backward,
        TG_DIRECTION_LEFT => Direction::Left,
        TG_DIRECTION_RIGHT => Direction::Right,
        other => return Err(bad_enum("TgDirection", other)),
    })
}

impl TgBlockKind {
    fn get(self) -> Outcome<BlockKind> {
        let uphill = direction_of(self.uphill)?;
        self.with_nature(match self.form {
            TG_FORM_CUBE => BlockKind::SOLID,
            TG_FORM_PASSABLE => BlockKind::PASSABLE,
            TG_FORM_LAYER => BlockKind::layer(self.high)?,
            TG_FORM_STAIRS => BlockKind::stairs(uphill),
            TG_FORM_SLOPE => BlockKind::slope(uphill, self.low, self.high)?,
            other => return Err(bad_enum("TgForm", other)),
        })
    }

    fn with_nature(self, shape: BlockKind) -> Outcome<BlockKind> {
        Ok(shape
            .with_liquid(truth(self.liquid, "liquid")?)
            .with_climbable(truth(self.climbable, "climbable")?)
            .with_harmful(truth(self.harmful, "harmful")?)
            .with_friction(self.friction)?
            .with_path_cost(self.path_cost)?)
    }
}

fn add(world: TgWorld, kind: BlockKind) -> Outcome<TgBlock> {
    let block = match &mut *world.write()? {
        Blocks::Stored(world, _) => world.add_kind(kind),
        Blocks::Custom(custom) => custom.kinds.add(kind),
    };
    Ok(block?.id().into())
}

/// Adds a kind of block, and gives the block that stands for it in this world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_add_kind(
    world: TgWorld,
    kind: *const TgBlockKind,
    out: *mut TgBlock,
) -> TgStatus {
    guard("tg_world_add_kind", || Out::new(out)?.put(add(world, TgBlockKind::read(kind, "kind")?.get()?)?))
}

/// Adds a kind whose shape is up to 64 boxes, in place of its `form`. They may be up to 2 high.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_add_boxes(
    world: TgWorld,
    kind: *const TgBlockKind,
    boxes: *const TgBlockBox,
    boxes_count: usize,
    out: *mut TgBlock,
) -> TgStatus {
    guard("tg_world_add_boxes", || {
        let shape = BlockKind::from_boxes(slice(boxes.cast(), boxes_count, "boxes")?)?;
        Out::new(out)?.put(add(world, TgBlockKind::read(kind, "kind")?.with_nature(shape)?)?)
    })
}

/// Adds a door whose two states are like two blocks that were added before. Paths lead through closed doors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_add_door(
    world: TgWorld,
    like_closed: TgBlock,
    like_open: TgBlock,
    out: *mut TgDoor,
) -> TgStatus {
    guard("tg_world_add_door", || {
        let (out, mut world) = (Out::new(out)?, world.write()?);
        let like = |id: TgBlock| {
            let kind = usize::try_from(id).ok().and_then(|index| world.kinds().iter().nth(index));
            kind.map(|(_, kind)| kind.clone()).ok_or_else(|| bad_enum("block of this world", id))
        };
        let (closed, open) = (like(like_closed)?, like(like_open)?);
        let door = match &mut *world {
            Blocks::Stored(world, _) => world.add_door(closed, open),
            Blocks::Custom(custom) => custom.kinds.add_door(closed, open),
        };
        let [closed, open] = door?.map(|block| block.id().into());
        out.put(TgDoor { closed, open })
    })
}
