//! Block worlds: the library's own, or the caller's storage behind a callback.

use std::any::Any;
use std::ffi::c_void;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use tegotae::tiles::TileMap;
use tegotae::voxel::{BlockKinds, BlockStorage, LIMIT, Solids, World};

use crate::prelude::*;

/// The blocks and the moving solids of a `Terrain`, as one storage. It lasts to the end of the statement.
macro_rules! with_solids {
    ($terrain:expr) => {
        $terrain.solids().among(&$terrain.blocks())
    };
}

pub(crate) mod block_kinds;

pub(crate) mod editing;

pub(crate) mod streaming;

pub(crate) mod solids;

pub(crate) mod casts;

pub(crate) mod profile;

pub(crate) mod body;

/// A block's id in its world, from 0 to 65,535. Kinds that you add count on from 2.
pub type TgBlock = i32;
/// Nothing.
pub const TG_AIR: TgBlock = 0;
/// A plain full cube.
pub const TG_SOLID: TgBlock = 1;
/// In place of a block, where none is loaded.
pub const TG_NOT_LOADED: TgBlock = -1;

/// Gives the block in a cell of your own storage. Anything outside 0 to 65,535 counts as `TG_NOT_LOADED`.
/// It runs on the thread of the call that needs the block, and must return: no exception and no `longjmp`.
/// It may call the library, but gets `TG_ERROR_BUSY` where that would clash with the call that it is in.
pub type TgBlockCallback = Option<BlockCallback>;
pub type BlockCallback = unsafe extern "C" fn(user: *mut c_void, x: i32, y: i32, z: i32) -> TgBlock;

handle! {
    /// A world of blocks, with its moving solids.
    TgWorld => Blocks, view Terrain, part terrain_of
}

/// What a world holds.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgWorldInfo {
    /// The cells that are not air.
    pub blocks: u64,
    /// The corners of those cells, both included; zeros if there are none.
    pub min: TgCell,
    pub max: TgCell,
    pub memory_bytes: u64,
    pub streamed: TgBool,
    pub unused: Padding,
}

grows!(TgWorldInfo);

/// What a `TgWorld` that was created holds.
#[derive(Clone)]
pub struct Blocks {
    pub(crate) storage: Storage,
    pub(crate) solids: Solids,
    #[cfg(feature = "world-files")]
    pub(crate) labels: crate::files::Labels,
}

#[derive(Clone)]
pub(crate) enum Storage {
    Stored(Box<World>),
    Custom(Custom),
}

#[derive(Clone)]
pub(crate) struct Custom {
    callback: Callback<BlockCallback>,
    levels: RangeInclusive<i32>,
    pub(crate) kinds: BlockKinds,
}

impl BlockStorage for Custom {
    #[allow(unsafe_code)]
    fn block(&self, [x, y, z]: [i32; 3]) -> Option<Block> {
        // SAFETY: whoever created the world vouches for the callback while the world lives.
        let id = unsafe { (self.callback.function)(self.callback.user(), x, y, z) };
        u16::try_from(id).ok().map(Block::from_id)
    }

    fn levels(&self) -> RangeInclusive<i32> {
        self.levels.clone()
    }

    fn kinds(&self) -> &BlockKinds {
        &self.kinds
    }
}

/// What a `TgWorld` shows to those who read it. A simulation and a tile map lend one too.
pub(crate) type Terrain = dyn HasBlocks;

pub(crate) trait HasBlocks: Any + Sync {
    fn stored(&self) -> Outcome<&World>;

    fn blocks(&self) -> &(dyn BlockStorage + Sync);

    fn solids(&self) -> &Solids;
}

impl HasBlocks for Blocks {
    fn stored(&self) -> Outcome<&World> {
        match &self.storage {
            Storage::Stored(world) => Ok(world),
            Storage::Custom(_) => Err(not_stored()),
        }
    }

    fn blocks(&self) -> &(dyn BlockStorage + Sync) {
        match &self.storage {
            Storage::Stored(world) => &**world,
            Storage::Custom(custom) => custom,
        }
    }

    fn solids(&self) -> &Solids {
        &self.solids
    }
}

impl HasBlocks for Simulation {
    fn stored(&self) -> Outcome<&World> {
        Ok(self.world())
    }

    fn blocks(&self) -> &(dyn BlockStorage + Sync) {
        self.world()
    }

    fn solids(&self) -> &Solids {
        Simulation::solids(self)
    }
}

impl HasBlocks for TileMap {
    fn stored(&self) -> Outcome<&World> {
        Ok(self.world())
    }

    fn blocks(&self) -> &(dyn BlockStorage + Sync) {
        self.world()
    }

    fn solids(&self) -> &Solids {
        static NONE: LazyLock<Solids> = LazyLock::new(Solids::new);
        &NONE
    }
}

fn terrain_of(owner: &dyn Any) -> Option<&Terrain> {
    let of_sim = owner.downcast_ref::<Simulation>().map(|sim| sim as &Terrain);
    of_sim.or(owner.downcast_ref::<TileMap>().map(|map| map as &Terrain))
}

impl Blocks {
    fn new(storage: Storage) -> Self {
        Blocks {
            storage,
            solids: Solids::new(),
            #[cfg(feature = "world-files")]
            labels: Default::default(),
        }
    }

    pub(crate) fn of(world: World) -> Self {
        Self::new(Storage::Stored(Box::new(world)))
    }

    pub(crate) fn stored_mut(&mut self) -> Outcome<&mut World> {
        match &mut self.storage {
            Storage::Stored(world) => Ok(world),
            Storage::Custom(_) => Err(not_stored()),
        }
    }
}

fn not_stored() -> Failure {
    bad_value("this needs a world that holds its blocks, not one that reads them through a callback")
}

impl FromC<TgBlock> for Block {
    fn from_c(id: TgBlock, _: &str) -> Outcome<Self> {
        u16::try_from(id).map(Block::from_id).map_err(|_| bad_enum("TgBlock", id))
    }
}

impl ToC<TgBlock> for Block {
    fn to_c(self) -> TgBlock {
        self.id().into()
    }
}

impl ToC<TgBlock> for Option<Block> {
    fn to_c(self) -> TgBlock {
        self.map_or(TG_NOT_LOADED, |block| block.id().into())
    }
}

const _: () = assert!(Block::AIR.id() as i32 == TG_AIR && Block::SOLID.id() as i32 == TG_SOLID);

/// Creates a world of air.
pub fn tg_world_create() -> Outcome<Blocks> {
    Ok(Blocks::of(World::new()))
}

/// Creates a world that reads your own storage from `lowest_y` to `highest_y`; all else is air. An id for
/// which you add no kind is a full cube. Tell planners of your edits with `tg_planner_changed`.
pub fn tg_world_create_custom(
    callback: KeptCallback<BlockCallback>,
    lowest_y: i32,
    highest_y: i32,
) -> Outcome<Blocks> {
    if lowest_y > highest_y || lowest_y < -LIMIT || highest_y >= LIMIT {
        return Err(bad_value(format!(
            "the levels {lowest_y} to {highest_y} must be in order, and within {LIMIT} of 0"
        )));
    }
    Ok(Blocks::new(Storage::Custom(Custom {
        callback,
        levels: lowest_y..=highest_y,
        kinds: BlockKinds::new(),
    })))
}

/// Creates a copy, which shares the blocks until either changes. A world with a callback can't be copied.
pub fn tg_world_clone(world: &Terrain) -> Outcome<Blocks> {
    let blocks = world.stored()?;
    let own = (world as &dyn Any).downcast_ref::<Blocks>().cloned();
    Ok(own.unwrap_or_else(|| Blocks { solids: world.solids().clone(), ..Blocks::of(blocks.clone()) }))
}

/// Makes it a copy of another, as a rollback does. Planners notice the change by themselves.
pub fn tg_world_copy_from(world: &mut Blocks, source: &Terrain) -> Outcome {
    world.stored()?;
    *world = tg_world_clone(source)?;
    Ok(())
}

/// Gives the block in a cell, or `TG_NOT_LOADED`.
pub fn tg_world_get(world: &Terrain, cell: [i32; 3]) -> Outcome<Option<Block>> {
    let blocks = world.blocks();
    Ok(if blocks.levels().contains(&cell[1]) { blocks.block(cell) } else { Some(Block::AIR) })
}

/// Gives what it holds.
pub fn tg_world_info(world: &Terrain) -> Outcome<TgWorldInfo> {
    let world = world.stored()?;
    let [min, max] = world.bounds().unwrap_or_default().map(ToC::to_c);
    Ok(TgWorldInfo {
        blocks: world.block_count(),
        min,
        max,
        memory_bytes: world.memory_bytes() as u64,
        streamed: world.is_streamed().into(),
        unused: 0,
    })
}

/// Lists the chunks of 16 cells each way that may hold blocks, by their lowest corners divided by 16.
pub fn tg_world_chunks(world: &Terrain, out: List<TgCell>) -> Outcome {
    out.put(world.stored()?.chunk_positions())
}
