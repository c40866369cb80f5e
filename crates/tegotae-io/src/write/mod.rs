//! Writes worlds to files.

mod schem;
mod stand_in;
mod text;
mod whole_file;

use std::collections::BTreeMap;
use std::path::Path;

use tegotae::voxel::{Block, World, cells_between};

pub use self::whole_file::{check_writable, write_whole};
use crate::error::{self, Error, Fault};
use crate::level::Level;
use crate::minecraft::State;

/// Both formats spell out every cell of the box around the blocks.
const MAX_CELLS: u64 = 1 << 28;

/// Writes a world as a text level or a Sponge schematic.
///
/// A text level keeps kinds, names, colours, markers and the position exactly. A `.schem` (Sponge version 2) holds
/// only Minecraft's states; [`schem_losses`](Self::schem_losses) says what that changes.
///
/// The box around the blocks, rounded out to chunks of 16 × 16 × 16, may hold 2²⁸ cells. Kinds that no cell
/// holds are left out, and a loaded world numbers its blocks afresh.
///
/// ```
/// use tegotae::voxel::{Block, BlockKind, World};
/// use tegotae_io::Writer;
///
/// let mut world = World::new();
/// let mud = world.add_kind(BlockKind::layer(0.75)?.with_path_cost(30)?)?;
/// world.fill([0, 0, 0], [3, 0, 1], Block::SOLID)?;
/// world.set([1, 0, 0], mud)?;
/// let text = Writer::new(&world).with_name(mud, "bog").with_marker("spawn", [0, 1, 0]).to_text()?;
/// assert!(text.contains("block b = height 0.75 cost 30 name bog"));
///
/// let level = tegotae_io::load_bytes("bog.txt", text.as_bytes())?;
/// assert_eq!(level.marker("spawn"), Some([0, 1, 0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer<'a> {
    world: &'a World,
    names: BTreeMap<Block, &'a str>,
    colors: BTreeMap<Block, [u8; 3]>,
    markers: Vec<(&'a str, [i32; 3])>,
}

impl<'a> Writer<'a> {
    /// A writer for a world whose blocks have no names or colours yet.
    pub fn new(world: &'a World) -> Self {
        Self { world, names: BTreeMap::new(), colors: BTreeMap::new(), markers: Vec::new() }
    }

    /// A writer for a level, with its names, colours and markers.
    pub fn from_level(level: &'a Level) -> Self {
        let blocks = || level.world().kinds().iter().map(|(block, _)| block);
        Self {
            world: level.world(),
            names: blocks().filter_map(|block| Some((block, level.state(block)?))).collect(),
            colors: blocks().filter_map(|block| Some((block, level.color(block)?))).collect(),
            markers: level.markers().collect(),
        }
    }

    /// Writes `world` with the same names, colours and markers. It suits an edited copy of a level's world.
    #[must_use]
    pub fn with_world(self, world: &'a World) -> Self {
        Self { world, ..self }
    }

    /// Names a block. A Minecraft state, such as `oak_slab[type=top]`, is what a `.schem` then holds for it.
    #[must_use]
    pub fn with_name(mut self, block: Block, name: &'a str) -> Self {
        self.names.insert(block, name);
        self
    }

    /// Gives a block a colour, as sRGB.
    #[must_use]
    pub fn with_color(mut self, block: Block, color: [u8; 3]) -> Self {
        self.colors.insert(block, color);
        self
    }

    /// Adds a named cell.
    #[must_use]
    pub fn with_marker(mut self, name: &'a str, cell: [i32; 3]) -> Self {
        self.markers.push((name, cell));
        self
    }

    /// The text level.
    ///
    /// # Errors
    /// The world passes a limit, or a name is empty, is over 1,024 bytes or has control characters.
    pub fn to_text(&self) -> Result<String, Error> {
        text::write(self).map_err(|fault| fault.in_file("text level"))
    }

    /// The bytes of the `.schem` file.
    ///
    /// # Errors
    /// The world passes a limit.
    pub fn to_schem(&self) -> Result<Vec<u8>, Error> {
        schem::write(self).map_err(|fault| fault.in_file("schematic"))
    }

    /// Saves the text level, whole or not at all.
    pub fn save_text(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        save(path.as_ref(), text::write(self).map(String::into_bytes))
    }

    /// Saves the `.schem` file, whole or not at all.
    pub fn save_schem(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        save(path.as_ref(), schem::write(self))
    }

    /// What a `.schem` changes for play, in a sentence each: markers, and blocks whose shape or nature
    /// Minecraft lacks. Such a block is written as the nearest that it has.
    ///
    /// # Errors
    /// The world passes a limit.
    pub fn schem_losses(&self) -> Result<Vec<String>, Error> {
        schem::losses(self).map_err(|fault| fault.in_file("schematic"))
    }

    /// The Minecraft state that a block is named after, be it a mod's.
    fn state(&self, block: Block) -> Option<State<'a>> {
        let name = *self.names.get(&block)?;
        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_-:[]=,".contains(c);
        let state =
            State::parse(name).ok().filter(|state| name.chars().all(is_plain) && state.is_well_formed())?;
        let is_modded =
            name.split_once(':').is_some_and(|(space, _)| !matches!(space, "vox" | "text" | "numeric"));
        (is_modded || state.entry().is_some()).then_some(state)
    }

    /// The box to write. An empty world gives one cell of air.
    fn bounds(&self) -> error::Result<[[i32; 3]; 2]> {
        let [min, max] = self.world.bounds().unwrap_or_default();
        let cells: u128 = (0..3).map(|i| ((max[i] >> 4) - (min[i] >> 4) + 1) as u128 * 16).product();
        if cells > MAX_CELLS.into() {
            return Err(Fault::too_large(format!(
                "the box from {min:?} to {max:?} takes up more than the limit of {MAX_CELLS} cells"
            )));
        }
        Ok([min, max])
    }

    /// The blocks in the box other than air, commonest first.
    fn blocks_in(&self, [min, max]: [[i32; 3]; 2]) -> Vec<Block> {
        let mut counts: Vec<_> = self.world.kinds().iter().map(|(block, _)| (block, 0u32)).collect();
        cells_between(min, max).for_each(|cell| counts[usize::from(self.world.get(cell).id())].1 += 1);
        counts.retain(|&(block, count)| block != Block::AIR && count > 0);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts.into_iter().map(|(block, _)| block).collect()
    }

    /// Whether `state` reads back as a block that plays as `block` does.
    fn plays_as(&self, block: Block, state: &State) -> bool {
        let kinds = self.world.kinds();
        let alike = |block, state: &State| {
            crate::text::describe(kinds.get(block)) == crate::text::describe(&state.kind())
        };
        match kinds.get(block).as_door() {
            Some(both) => {
                let swung = |place: usize, open| alike(both[place], &state.clone().with("open", open));
                state.opens_by_hand()
                    && both[usize::from(state.is_open())] == block
                    && swung(0, "false")
                    && swung(1, "true")
            }
            None => !state.opens_by_hand() && !state.is_air() && alike(block, state),
        }
    }
}

fn save(path: &Path, contents: error::Result<Vec<u8>>) -> Result<(), Error> {
    write_whole(path, &contents.map_err(|fault| fault.in_file(&path.display().to_string()))?)
}
