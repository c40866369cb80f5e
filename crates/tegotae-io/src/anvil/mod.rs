//! Anvil regions, the terrain files of Minecraft's Java edition.

mod column;
mod packed;
mod region;

use std::collections::{BTreeMap, HashSet};

use tegotae::voxel::{Block, Chunk};

pub(crate) use self::region::is_region;
use self::{column::Section, region::Slot};
use crate::builder::{Builder, CHUNK_CELLS};
use crate::error::{ErrorKind, Fault, Result};
use crate::limits::MAX_CHUNK_BYTES;
use crate::minecraft::States;

/// Adds a region's finished chunks to the level. Each goes in whole, or is left out with a warning.
pub(crate) fn read(name: &str, file: &[u8], builder: &mut Builder) -> Result<()> {
    let mut reader = Reader { builder, states: States::default(), filled: HashSet::new() };
    let mut document = Vec::new();
    let mut expanded_bytes = 0;
    let mut left_out = Vec::new();
    for slot in region::slots(file) {
        let allowance = reader.builder.limits().bytes - expanded_bytes;
        let limit = allowance.min(MAX_CHUNK_BYTES as u64) as usize;
        document.clear();
        let expanded =
            slot.payload(file).and_then(|(method, data)| method.expand(data, limit, &mut document));
        // Chunks that fail count too, or a thousand slots could share one that expands without end.
        let overflowed = expanded.as_ref().is_err_and(|fault| fault.kind == ErrorKind::TooLarge);
        expanded_bytes += if overflowed { limit + 1 } else { document.len() } as u64;
        reader.builder.limits().check_bytes(expanded_bytes).map_err(|fault| fault.within("once expanded"))?;

        match expanded.map_err(Loss::Chunk).and_then(|()| reader.add_column(&document)) {
            Ok(()) => {}
            Err(Loss::Chunk(fault)) => left_out.push((slot, fault)),
            Err(Loss::Level(fault)) => return Err(fault),
        }
    }
    let any_read = !reader.filled.is_empty();
    report(name, left_out, any_read, builder)
}

/// What a fault costs.
enum Loss {
    Chunk(Fault),
    Level(Fault),
}

impl From<Fault> for Loss {
    fn from(fault: Fault) -> Self {
        Self::Chunk(fault)
    }
}

struct Reader<'a> {
    builder: &'a mut Builder,
    states: States,
    /// The positions of the columns that were added.
    filled: HashSet<[i32; 2]>,
}

impl Reader<'_> {
    fn add_column(&mut self, document: &[u8]) -> std::result::Result<(), Loss> {
        let Some(column) = column::parse(document)? else { return Ok(()) };
        let [x, z] = column.position;
        if self.filled.contains(&column.position) {
            return Err(Fault::damaged(format!("another chunk is already at xPos {x}, zPos {z}")).into());
        }
        let mut chunks = Vec::with_capacity(column.sections.len());
        let mut indices = [0; CHUNK_CELLS];
        for Section { y, palette: entries, data } in column.sections {
            let in_section = |fault: Fault| fault.within(format_args!("section {y}"));
            if !(1..=CHUNK_CELLS).contains(&entries.len()) {
                return Err(in_section(Fault::damaged(format!("a palette of {}", entries.len()))).into());
            }
            let mut palette = Vec::with_capacity(entries.len());
            for entry in entries {
                palette.push(self.states.block(entry, self.builder).map_err(|fault| match fault.kind {
                    ErrorKind::TooLarge => Loss::Level(fault),
                    _ => Loss::Chunk(in_section(fault)),
                })?);
            }
            if palette != [Block::AIR] {
                packed::unpack(data, palette.len(), &mut indices).map_err(in_section)?;
                self.builder.reserve_chunk().map_err(Loss::Level)?;
                let chunk = Chunk::from_palette(&palette, &indices);
                chunks.push((y, chunk.map_err(|error| in_section(Fault::damaged(error.to_string())))?));
            }
        }
        for (y, chunk) in chunks {
            self.builder.set_chunk([x, y, z], chunk).map_err(Loss::Level)?;
        }
        self.filled.insert(column.position);
        Ok(())
    }
}

/// Warns of each damaged chunk, and once of each sort that cannot be read. If nothing else is there, such a
/// sort is an error.
fn report(name: &str, left_out: Vec<(Slot, Fault)>, any_read: bool, builder: &mut Builder) -> Result<()> {
    let mut unsupported = BTreeMap::new();
    for (slot, fault) in left_out {
        if fault.kind != ErrorKind::Unsupported {
            builder.warn(name, format!("left out {slot}: {}", fault.cause));
        } else if any_read {
            unsupported.entry(fault.cause).and_modify(|(_, others)| *others += 1).or_insert((slot, 0));
        } else {
            return Err(fault);
        }
    }
    for (cause, (first, others)) in unsupported {
        let more = if others > 0 { format!(" and {others} more") } else { String::new() };
        builder.warn(name, format!("left out {first}{more}: {cause}"));
    }
    Ok(())
}
