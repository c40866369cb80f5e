//! What the game's structure block saves, `.nbt`: a list of cells. Those not listed are air.

use super::{look_up, read_palette};
use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::limits::checked_cell;
use crate::minecraft::States;
use crate::nbt::{Compound, Value, required};

pub(crate) fn read(root: Compound, builder: &mut Builder) -> Result<()> {
    let [size, palette, variants, blocks] = root.fields(["size", "palette", "palettes", "blocks"]);
    let size = required(size, "size", Value::vector)?;
    // A shipwreck, for one, has a palette for each sort of wood.
    let palette = palette.or_else(|| variants?.list()?.next());
    let palette = read_palette(required(palette, "palette", Value::list)?, &mut States::default(), builder)?;
    for entry in required(blocks, "blocks", Value::list)? {
        let [cell, state] = required(Some(entry), "blocks", Value::compound)?.fields(["pos", "state"]);
        let cell @ [x, y, z] = required(cell, "pos", Value::vector)?;
        let in_cell = |fault: Fault| fault.within(format_args!("cell {x},{y},{z}"));
        if (0..3).any(|axis| !(0..size[axis]).contains(&cell[axis])) {
            return Err(in_cell(Fault::damaged(format!("outside the structure's size of {size:?}"))));
        }
        let block = required(state, "state", Value::int).and_then(|index| look_up(&palette, index.into()));
        builder.place(checked_cell(cell.map(i64::from))?, block.map_err(in_cell)?)?;
    }
    Ok(())
}
