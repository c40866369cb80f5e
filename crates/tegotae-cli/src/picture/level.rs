//! How the blocks of a world file are drawn.

use tegotae::voxel::Block;
use tegotae_io::Level;

use super::{Cell, Color, Look, mix};

const LIQUIDS: [&str; 6] = ["water", "lava", "bubble_column", "kelp", "seagrass", "tall_seagrass"];
/// Blocks are mixed with a little of this, so that the marks have the strongest colours.
const MUTED: Color = [140, 140, 136];

/// The look of each cell of a level, for [`Picture::new`](super::Picture::new).
///
/// It shows solid blocks and liquids. Grass, vines and the like are left out: as cubes they would look like
/// steps and walls, and hide the real ones.
pub(crate) fn level_looks(level: &Level) -> impl Fn(Cell) -> Option<Look<'static>> {
    let look = |block: Block| {
        let name = level.state(block).and_then(|state| state.strip_prefix("minecraft:")).unwrap_or("");
        let liquid = LIQUIDS.iter().any(|liquid| name.starts_with(liquid));
        let color = level.color(block).map_or(MUTED, |color| mix(color, MUTED, 0.22));
        (liquid || level.world().kinds().get(block).is_full_cube()).then_some(Look::cube(color))
    };
    let looks: Vec<_> = (0..=u16::MAX).map(|id| look(Block::from_id(id))).collect();
    move |cell| looks[usize::from(level.world().get(cell).id())]
}
