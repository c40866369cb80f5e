//! Litematica's schematics, `.litematic`: named boxes, each with a palette of its own.

use super::{Volume, look_up, read_palette};
use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::minecraft::States;
use crate::nbt::{Compound, Value, required};
use crate::packed::{index_bits, spanning};

/// Where regions overlap, a block beats air, and then the later region wins.
pub(crate) fn read(root: Compound, builder: &mut Builder) -> Result<()> {
    let regions = required(root.fields(["Regions"])[0], "Regions", Value::compound)?;
    let mut origin = [i64::MAX; 3];
    let mut cells = 0_u64;
    for_each_region(regions, |_, corner, size| {
        origin = [0, 1, 2].map(|axis| origin[axis].min(corner[axis]));
        cells = cells.saturating_add(Volume::new([0; 3], size)?.cells());
        builder.limits().check_cells(cells)
    })?;

    let mut states = States::default();
    for_each_region(regions, |region, corner, size| {
        let volume = Volume::new([0, 1, 2].map(|axis| corner[axis] - origin[axis]), size)?;
        let [palette, data] = region.fields(["BlockStatePalette", "BlockStates"]);
        let palette =
            read_palette(required(palette, "BlockStatePalette", Value::list)?, &mut states, builder)?;
        let longs = required(data, "BlockStates", Value::longs)?;
        let bits = index_bits(palette.len(), 2);
        let needed = volume.cells().saturating_mul(bits as u64).div_ceil(64);
        // Some writers round up by one long too many.
        if !(needed..=needed + 1).contains(&(longs.len() as u64)) {
            return Err(Fault::damaged(format!("`BlockStates` has {} longs, not {needed}", longs.len())));
        }
        let mut indices = spanning(longs, bits);
        volume.fill(builder, |_| look_up(&palette, indices.next().unwrap_or_default().into()))
    })
}

/// Visits each region that has cells, with its low corner and its size.
fn for_each_region(
    regions: Compound,
    mut visit: impl FnMut(Compound, [i64; 3], [i64; 3]) -> Result<()>,
) -> Result<()> {
    let mut open = |region| {
        let region = required(Some(region), "Regions", Value::compound)?;
        let [position, size] = region.fields(["Position", "Size"]);
        let position = required(position, "Position", Value::vector)?.map(i64::from);
        let size = required(size, "Size", Value::vector)?.map(i64::from);
        // A negative size reaches down from the position, which is still included.
        let corner = [0, 1, 2].map(|axis| position[axis] + (size[axis] + 1).min(0));
        if size.contains(&0) { Ok(()) } else { visit(region, corner, size.map(i64::abs)) }
    };
    regions.entries().try_for_each(|(name, region)| {
        open(region).map_err(|fault| fault.within(format_args!("region {:?}", String::from_utf8_lossy(name))))
    })
}
