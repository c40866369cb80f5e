//! MagicaVoxel scenes.

mod file;
mod model;
mod palette;
mod scene;
mod transform;

use tegotae::voxel::BlockKind;

pub(crate) use self::file::MAGIC;
use self::scene::Placement;
use crate::builder::Builder;
use crate::error::Result;
use crate::limits::checked_cell;

/// Adds the first frame of what the scene shows. Where models overlap, the later one wins.
pub(crate) fn read(bytes: &[u8], builder: &mut Builder) -> Result<()> {
    let file = file::parse(bytes, builder.limits())?;
    let placements = scene::placements(&file)?;

    // A scene can use one model many times, so its size is known only by a dry run.
    builder.limits().check_cells(placements.iter().map(|placed| placed.model.stored()).sum())?;
    for_each_voxel(&placements, |cell, _| builder.reserve_cell(cell))?;

    let mut blocks = [None; 256];
    for_each_voxel(&placements, |cell, index| {
        let block = match blocks[index] {
            Some(block) => block,
            None => builder.intern(&format!("vox:{index}"), || (BlockKind::SOLID, file.palette[index]))?,
        };
        blocks[index] = Some(block);
        builder.set(cell, block)
    })
}

/// Visits each voxel's cell, in our axes, and its colour index.
fn for_each_voxel(
    placements: &[Placement],
    mut visit: impl FnMut([i32; 3], usize) -> Result<()>,
) -> Result<()> {
    for Placement { model, transform } in placements {
        model.for_each(|place, index| {
            let [x, y, z] = transform.cell(place);
            visit(checked_cell([x, z, -1 - y])?, index.into())
        })?;
    }
    Ok(())
}
