//! Block worlds: the library's own, or the caller's storage behind a callback.

use std::ffi::c_void;
use std::ops::RangeInclusive;

use tegotae::voxel::{Block, BlockKinds, BlockStorage, LIMIT, World};
use tegotae_io::Level;

use crate::handles::{Handle, handle};
use crate::pointers::Out;
use crate::sized::SizedOut;
use crate::status::{Failure, Outcome, TG_ERROR_NULL, TgStatus, bad_enum, bad_value, guard};
use crate::values::{TgBool, TgCell, truth};

/// A block's id in its world, from 0 to 65,535. Kinds that you add count on from 2.
pub type TgBlock = i32;
/// Nothing.
pub const TG_AIR: TgBlock = 0;
/// A plain full cube.
pub const TG_SOLID: TgBlock = 1;
/// In place of a block, where your own storage has none loaded.
pub const TG_NOT_LOADED: TgBlock = -1;

/// Gives the block in a cell of your own storage. Anything outside 0 to 65,535 counts as `TG_NOT_LOADED`.
/// It runs on the thread of the call that needs the block, and must return: no exception and no `longjmp`.
/// It may call the library, but gets `TG_ERROR_BUSY` where that would clash with the call that it is in.
pub type TgBlockCallback = Option<unsafe extern "C" fn(user: *mut c_void, x: i32, y: i32, z: i32) -> TgBlock>;

/// A world of blocks.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgWorld {
    pub id: u64,
}
handle!(TgWorld, Blocks);

/// What a world holds.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgWorldInfo {
    /// The cells that are not air.
    pub blocks: u64,
    /// The corners of those cells, both included; zeros if there are none.
    pub min: TgCell,
    pub max: TgCell,
}

pub(crate) enum Blocks {
    /// With the level that it was loaded from, for its names and markers.
    Stored(Box<World>, Option<Box<Level>>),
    Custom(Custom),
}

pub(crate) struct Custom {
    callback: unsafe extern "C" fn(*mut c_void, i32, i32, i32) -> TgBlock,
    /// An address, since only the caller's code follows it.
    user: usize,
    levels: RangeInclusive<i32>,
    pub(crate) kinds: BlockKinds,
}

impl BlockStorage for Blocks {
    fn block(&self, cell: [i32; 3]) -> Option<Block> {
        match self {
            Blocks::Stored(world, _) => world.block(cell),
            Blocks::Custom(custom) => {
                let user = std::ptr::with_exposed_provenance_mut(custom.user);
                // SAFETY: whoever created the world vouches for the callback while the world lives.
                let id = unsafe { (custom.callback)(user, cell[0], cell[1], cell[2]) };
                u16::try_from(id).ok().map(Block::from_id)
            }
        }
    }

    fn levels(&self) -> RangeInclusive<i32> {
        match self {
            Blocks::Stored(world, _) => world.levels(),
            Blocks::Custom(custom) => custom.levels.clone(),
        }
    }

    fn kinds(&self) -> &BlockKinds {
        match self {
            Blocks::Stored(world, _) => world.kinds(),
            Blocks::Custom(custom) => &custom.kinds,
        }
    }

    fn as_world(&self) -> Option<&World> {
        match self {
            Blocks::Stored(world, _) => Some(world),
            Blocks::Custom(_) => None,
        }
    }
}

impl Blocks {
    pub(crate) fn of(world: World) -> Self {
        Blocks::Stored(Box::new(world), None)
    }

    pub(crate) fn stored(&self) -> Outcome<&World> {
        self.as_world().ok_or_else(not_stored)
    }

    fn stored_mut(&mut self) -> Outcome<&mut World> {
        match self {
            Blocks::Stored(world, _) => Ok(world),
            Blocks::Custom(_) => Err(not_stored()),
        }
    }
}

fn not_stored() -> Failure {
    bad_value("this needs a world that holds its blocks, not one that reads them through a callback")
}

pub(crate) fn block_of(id: TgBlock) -> Outcome<Block> {
    u16::try_from(id).map(Block::from_id).map_err(|_| bad_enum("TgBlock", id))
}

pub(crate) fn id_of(block: Option<Block>) -> TgBlock {
    block.map_or(TG_NOT_LOADED, |block| block.id().into())
}

const _: () = assert!(Block::AIR.id() as i32 == TG_AIR && Block::SOLID.id() as i32 == TG_SOLID);

/// Creates a world of air.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_create(out: *mut TgWorld) -> TgStatus {
    guard("tg_world_create", || Out::new(out)?.put(TgWorld::create(Blocks::of(World::new()))))
}

/// Creates a world that reads your own storage from `lowest_y` to `highest_y`; all else is air. An id for
/// which you add no kind is a full cube. Tell planners of your edits with `tg_planner_changed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_create_custom(
    callback: TgBlockCallback,
    user: *mut c_void,
    lowest_y: i32,
    highest_y: i32,
    out: *mut TgWorld,
) -> TgStatus {
    guard("tg_world_create_custom", || {
        let callback = callback.ok_or_else(|| Failure(TG_ERROR_NULL, "`callback` is null".into()))?;
        if lowest_y > highest_y || lowest_y < -LIMIT || highest_y >= LIMIT {
            return Err(bad_value(format!(
                "the levels {lowest_y} to {highest_y} must be in order, and within {LIMIT} of 0"
            )));
        }
        let custom = Custom {
            callback,
            user: user.expose_provenance(),
            levels: lowest_y..=highest_y,
            kinds: BlockKinds::new(),
        };
        Out::new(out)?.put(TgWorld::create(Blocks::Custom(custom)))
    })
}

/// Gives the block in a cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_get(world: TgWorld, cell: TgCell, out: *mut TgBlock) -> TgStatus {
    guard("tg_world_get", || {
        let (out, world) = (Out::new(out)?, world.read()?);
        out.put(if world.levels().contains(&cell.y) { id_of(world.block(cell.into())) } else { TG_AIR })
    })
}

/// Puts a block in a cell.
#[unsafe(no_mangle)]
pub extern "C" fn tg_world_set(world: TgWorld, cell: TgCell, block: TgBlock) -> TgStatus {
    guard("tg_world_set", || Ok(world.write()?.stored_mut()?.set(cell.into(), block_of(block)?)?))
}

/// Puts a block in every cell between two opposite corners, both included.
#[unsafe(no_mangle)]
pub extern "C" fn tg_world_fill(
    world: TgWorld,
    corner: TgCell,
    opposite: TgCell,
    block: TgBlock,
) -> TgStatus {
    guard("tg_world_fill", || {
        Ok(world.write()?.stored_mut()?.fill(corner.into(), opposite.into(), block_of(block)?)?)
    })
}

/// Opens or closes the door in a cell, and gives whether anything changed. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_set_door(
    world: TgWorld,
    cell: TgCell,
    open: TgBool,
    out: *mut TgBool,
) -> TgStatus {
    guard("tg_world_set_door", || {
        Out::optional(out).put(world.write()?.stored_mut()?.set_door(cell.into(), truth(open, "open")?))
    })
}

/// Gives what it holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_info(world: TgWorld, out: *mut TgWorldInfo, out_size: usize) -> TgStatus {
    guard("tg_world_info", || {
        let world = world.read()?;
        let [min, max] = world.stored()?.bounds().unwrap_or_default().map(TgCell::from);
        SizedOut::new(out, out_size)?.put(TgWorldInfo { blocks: world.stored()?.block_count(), min, max })
    })
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_world_destroy(world: TgWorld) -> TgStatus {
    guard("tg_world_destroy", || world.destroy())
}
