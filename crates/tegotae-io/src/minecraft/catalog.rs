//! One table of kinds for every block that Minecraft has, whatever file is read.
//!
//! States that play alike share a block. An unknown state takes the block of the one that it is shaped like, so the
//! table never grows.

use std::collections::HashMap;
use std::sync::LazyLock;

use tegotae::voxel::{Block, BlockKinds, VoxelError, World};

use super::state::State;
use super::table::{self, Variant};

static CATALOG: LazyLock<Catalog> =
    LazyLock::new(|| Catalog::new().expect("a world has room for the kinds in blocks.txt"));

/// A variant, and if it opens by hand, what it swings to and whether it is open now.
type Key = (Variant, Option<(Variant, bool)>);

struct Catalog {
    /// It holds the kinds, and no blocks.
    world: World,
    blocks: HashMap<Key, Block>,
}

impl Catalog {
    fn new() -> Result<Self, VoxelError> {
        let mut world = World::new();
        let mut blocks =
            HashMap::from([((Variant::EMPTY, None), Block::AIR), ((Variant::CUBE, None), Block::SOLID)]);
        for (variant, swing) in table::all_states().filter_map(|state| key(&state)) {
            if blocks.contains_key(&(variant, swing)) {
                continue;
            }
            match swing {
                None => {
                    blocks.insert((variant, None), world.add_kind(variant.kind())?);
                }
                Some((other, is_open)) => {
                    let (closed, open) = if is_open { (other, variant) } else { (variant, other) };
                    let keys = [(closed, Some((open, false))), (open, Some((closed, true)))];
                    blocks.extend(keys.into_iter().zip(world.add_door(closed.kind(), open.kind())?));
                }
            }
        }
        Ok(Self { world, blocks })
    }
}

fn key(state: &State) -> Option<Key> {
    let variant = state.variant()?;
    let swing =
        if variant.opens_by_hand() { Some((state.swung().variant()?, state.is_open())) } else { None };
    Some((variant, swing))
}

pub(crate) fn kinds() -> &'static BlockKinds {
    CATALOG.world.kinds()
}

/// The block for a state among those.
pub(crate) fn block(state: &State) -> Block {
    key(state).and_then(|key| CATALOG.blocks.get(&key).copied()).unwrap_or(Block::SOLID)
}
