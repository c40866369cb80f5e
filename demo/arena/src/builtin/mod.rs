//! The worlds that need no file. Scenes rely on them, so they never change.

mod cliffs;
mod court;

use tegotae::voxel::{Block, BlockKind, VoxelError, World};

/// One of the built-in worlds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arena {
    Court,
    Cliffs,
}

impl Arena {
    /// The world, and the colour of each of its blocks by id.
    pub(crate) fn build(self) -> (World, Vec<[u8; 3]>) {
        let mut site = Site { world: World::new(), colors: vec![[0; 3], [222, 178, 96]] };
        let built = match self {
            Arena::Court => court::build(&mut site),
            Arena::Cliffs => cliffs::build(&mut site),
        };
        built.expect("an arena is small and uses its own blocks");
        (site.world, site.colors)
    }
}

/// The court, which is the world of a scene that names none, and the colour of each of its blocks by id.
pub fn builtin_arena() -> (World, Vec<[u8; 3]>) {
    Arena::Court.build()
}

const GRASS: [u8; 3] = [112, 172, 78];
const EARTH: [u8; 3] = [134, 98, 68];
const SAND: [u8; 3] = [226, 206, 154];
const PAVING: [u8; 3] = [196, 190, 178];
const INLAY: [u8; 3] = [122, 140, 160];
const STONE: [u8; 3] = [156, 156, 164];
const BASALT: [u8; 3] = [72, 66, 78];
const TIMBER: [u8; 3] = [112, 76, 48];
const PLANKS: [u8; 3] = [190, 142, 88];
const PLASTER: [u8; 3] = [238, 226, 200];
const TILES: [u8; 3] = [190, 84, 62];
const LEAVES: [u8; 3] = [62, 136, 70];
const BLOSSOM: [u8; 3] = [242, 170, 192];
const BANNER: [u8; 3] = [52, 96, 190];
const WATER: [u8; 3] = [60, 140, 214];
const LAVA: [u8; 3] = [255, 122, 30];

type Cell = [i32; 3];
type Built = Result<(), VoxelError>;

struct Site {
    world: World,
    colors: Vec<[u8; 3]>,
}

impl Site {
    fn shape(&mut self, from: Cell, to: Cell, kind: BlockKind, color: [u8; 3]) -> Built {
        let is_alike = |&(block, old): &(Block, &BlockKind)| {
            *old == kind && self.colors[usize::from(block.id())] == color
        };
        let known = self.world.kinds().iter().find(is_alike).map(|(block, _)| block);
        let block = known.map_or_else(|| self.world.add_kind(kind), Ok)?;
        self.colors.extend(known.is_none().then_some(color));
        self.world.fill(from, to, block)
    }

    fn cubes(&mut self, from: Cell, to: Cell, color: [u8; 3]) -> Built {
        self.shape(from, to, BlockKind::SOLID, color)
    }

    fn slabs(&mut self, from: Cell, to: Cell, color: [u8; 3]) -> Built {
        self.shape(from, to, BlockKind::layer(0.5)?, color)
    }

    fn clear(&mut self, from: Cell, to: Cell) -> Built {
        self.world.fill(from, to, Block::AIR)
    }

    fn lava(&mut self, from: Cell, to: Cell) -> Built {
        self.shape(from, to, BlockKind::PASSABLE.with_liquid(true).with_harmful(true), LAVA)
    }
}
