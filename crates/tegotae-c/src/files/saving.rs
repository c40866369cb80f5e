//! Worlds to files.

use tegotae_io::Writer;

use super::{labels_of, lines};
use crate::prelude::*;
use crate::world::block_kinds::kind_of;
use crate::world::{Blocks, Terrain};

fn writer(world: &Terrain) -> Outcome<Writer<'_>> {
    let (blocks, labels) = (world.stored()?, labels_of(world));
    let writer = labels
        .level
        .as_ref()
        .map_or_else(|| Writer::new(blocks), |level| Writer::from_level(level).with_world(blocks));
    let writer = labels.names.iter().fold(writer, |writer, (block, name)| writer.with_name(*block, name));
    let writer = labels.colors.iter().fold(writer, |writer, &(block, color)| writer.with_color(block, color));
    Ok(labels.markers.iter().fold(writer, |writer, (name, cell)| writer.with_marker(name, *cell)))
}

/// Names a block. A Minecraft state, such as "oak_slab[type=top]", is what a schematic then holds for it.
pub fn tg_world_set_block_name(world: &mut Blocks, block: Block, name: &str) -> Outcome {
    kind_of(world, block)?;
    world.labels.names.push((block, name.into()));
    Ok(())
}

/// Gives a block a colour, as 0xRRGGBB in sRGB.
pub fn tg_world_set_block_color(world: &mut Blocks, block: Block, color: u32) -> Outcome {
    let [0, color @ ..] = color.to_be_bytes() else {
        return Err(bad_value(format!("{color:#x} is not a colour")));
    };
    kind_of(world, block)?;
    world.labels.colors.push((block, color));
    Ok(())
}

/// Marks a cell with a name, which a text level keeps.
pub fn tg_world_add_marker(world: &mut Blocks, name: &str, cell: [i32; 3]) -> Outcome {
    world.labels.markers.push((name.into(), cell));
    Ok(())
}

/// Saves it as a text level, whole or not at all.
pub fn tg_world_save_text(world: &Terrain, path: &str) -> Outcome {
    Ok(writer(world)?.save_text(path)?)
}

/// Saves it as a Sponge schematic, whole or not at all.
pub fn tg_world_save_schem(world: &Terrain, path: &str) -> Outcome {
    Ok(writer(world)?.save_schem(path)?)
}

/// Gives it as a text level.
pub fn tg_world_to_text(world: &Terrain) -> Outcome<String> {
    Ok(writer(world)?.to_text()?)
}

/// Lists the bytes of it as a Sponge schematic.
pub fn tg_world_to_schem(world: &Terrain, out: List<u8>) -> Outcome {
    out.copy(&writer(world)?.to_schem()?)
}

/// Gives what a schematic of it changes for play, a line for each change.
pub fn tg_world_schem_losses(world: &Terrain) -> Outcome<String> {
    Ok(lines(writer(world)?.schem_losses()?))
}
