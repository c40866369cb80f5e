//! A loaded file.

use tegotae::tiles::TileMap;
use tegotae::voxel::{Block, World};

use crate::error::Warning;
use crate::format::Format;
use crate::map::MapInfo;

/// A block world, with what its file says about the blocks.
///
/// ```
/// # let file = b"VOX \x96\0\0\0MAIN\0\0\0\0\x2c\0\0\0SIZE\x0c\0\0\0\0\0\0\0\x01\0\0\0\x01\0\0\0\x01\0\0\0\
/// #              XYZI\x08\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\x01";
/// // `file` is a MagicaVoxel model of one white voxel.
/// let level = tegotae_io::load_bytes("dot.vox", file)?;
/// let block = level.world().get([0, 0, -1]);
/// assert_eq!(level.state(block), Some("vox:1"));
/// assert_eq!(level.color(block), Some([255, 255, 255]));
/// # Ok::<(), tegotae_io::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) world: World,
    pub(crate) format: Format,
    pub(crate) warnings: Vec<Warning>,
    /// By block id; `None` for a block that did not come from the file.
    pub(crate) looks: Vec<Option<Look>>,
    pub(crate) markers: Vec<(Box<str>, [i32; 3])>,
    pub(crate) map: Option<MapInfo>,
}

/// How a block is shown.
#[derive(Clone, Debug)]
pub(crate) struct Look {
    pub(crate) state: Box<str>,
    pub(crate) color: [u8; 3],
}

impl Level {
    /// The blocks.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Gives up the names and colours, and keeps the blocks.
    pub fn into_world(self) -> World {
        self.world
    }

    /// The format that the file turned out to have.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The parts of the file that were left out, and why.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// A block's name in the file, or `None` for air.
    ///
    /// A Minecraft state has its properties sorted: `minecraft:oak_slab[type=top,waterlogged=false]`.
    /// A MagicaVoxel block is named by its colour index, from `vox:1` to `vox:255`. A tile is named after its LDtk
    /// value, its Tiled class, or else its layer.
    pub fn state(&self, block: Block) -> Option<&str> {
        self.look(block).map(|look| &*look.state)
    }

    /// A colour to draw a block in, as sRGB, or `None` for air.
    ///
    /// MagicaVoxel blocks have the file's colours. Minecraft blocks get one that suits their name.
    pub fn color(&self, block: Block) -> Option<[u8; 3]> {
        self.look(block).map(|look| look.color)
    }

    /// The named cells of a text level, in the order of its file. A name may come more than once. For a tile map,
    /// they are the cells that hold the feet of its [markers](MapInfo::markers).
    pub fn markers(&self) -> impl Iterator<Item = (&str, [i32; 3])> {
        self.markers.iter().map(|(name, cell)| (&**name, *cell))
    }

    /// The first of the [`markers`](Self::markers) with this name.
    ///
    /// ```
    /// let text = "tegotae level 1 \n marker P = spawn \n layer \n ### \n layer \n .P.";
    /// assert_eq!(tegotae_io::load_bytes("yard", text.as_bytes())?.marker("spawn"), Some([1, 1, 0]));
    /// # Ok::<(), tegotae_io::Error>(())
    /// ```
    pub fn marker(&self, name: &str) -> Option<[i32; 3]> {
        self.markers().find(|marker| marker.0 == name).map(|marker| marker.1)
    }

    /// The grid, layers, levels and markers of a Tiled or LDtk file; `None` for any other.
    pub fn map(&self) -> Option<&MapInfo> {
        self.map.as_ref()
    }

    /// The tiles of a Tiled or LDtk file, for a 2D game with Y down; `None` for any other file. For another grid, give
    /// the [`world`](Self::world) to [`TileMap::from_world`].
    ///
    /// ```
    /// let file = r#"<map width="2" height="1" tilewidth="16" tileheight="16">
    ///     <tileset firstgid="1" tilewidth="16" tileheight="16"/>
    ///     <layer name="Ground" width="2" height="1"><data encoding="csv">0,1</data></layer>
    ///     <objectgroup><object name="hero" x="24" y="0"><point/></object></objectgroup>
    /// </map>"#;
    /// let level = tegotae_io::load_bytes("yard.tmx", file.as_bytes())?;
    /// assert!(level.to_tile_map().unwrap().get([1, 0]).is_solid());
    /// assert_eq!(level.map().unwrap().marker("hero").unwrap().feet(), [24.0, 0.0]);
    /// # Ok::<(), tegotae_io::Error>(())
    /// ```
    pub fn to_tile_map(&self) -> Option<TileMap> {
        let map = TileMap::from_world(self.map.as_ref()?.grid(), self.world.clone());
        debug_assert!(map.is_ok(), "the readers keep within the limits of a tile map");
        map.ok()
    }

    fn look(&self, block: Block) -> Option<&Look> {
        self.looks.get(usize::from(block.id()))?.as_ref()
    }
}
