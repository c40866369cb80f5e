//! From the bytes of a region file to every block known, and the memory that they then take.

use std::error::Error;
use std::io::Cursor;

use fastanvil::{Block, BlockData, Region};
use serde::Deserialize;
use tegotae::voxel::cells_between;
use tegotae_io::Level;

use crate::harness::{Contender, Context, Line, Outcome, bytes_kept, race};
use crate::terrain;

const ROUNDS: usize = 5;

/// Only what the blocks need, which fastanvil reads faster than its own whole chunk.
#[derive(Deserialize)]
struct Column {
    #[serde(rename = "Status")]
    status: String,
    #[serde(rename = "xPos")]
    x: i32,
    #[serde(rename = "zPos")]
    z: i32,
    sections: Vec<Section>,
}

#[derive(Deserialize)]
struct Section {
    #[serde(rename = "Y")]
    y: i8,
    #[serde(default)]
    block_states: BlockData<Block>,
    /// Each cell's place in the palette, or none if it has one entry.
    #[serde(skip)]
    slots: Vec<u16>,
}

#[derive(Default)]
struct Loaded {
    ours: Option<Level>,
    theirs: Vec<Column>,
}

pub fn load_region(context: &Context) -> Outcome {
    let mut world = None;
    let mut lines = Vec::new();
    if let Some(data) = &context.data {
        let mut file = std::fs::read(data.join(terrain::REGION))?;
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
        let ours = Contender::new("ours", |file: &[u8], loaded: &mut Loaded| {
            loaded.ours = one_thread.install(|| tegotae_io::load_bytes("r.0.0.mca", file).ok());
        });
        let fastanvil = Contender::new("fastanvil", |file: &[u8], loaded: &mut Loaded| {
            loaded.theirs = read_with_fastanvil(file).unwrap_or_default();
        });
        // The answers are taken, so that neither side is timed while it frees its last one.
        lines.push(race(
            ROUNDS,
            &mut file[..],
            |_| {},
            ours,
            vec![fastanvil],
            |_, ours, theirs| {
                compare(&ours.ours.take().ok_or("we cannot load it")?, &std::mem::take(&mut theirs.theirs))
            },
        )?);
    } else {
        eprintln!("load-region: there is no file to load without TEGOTAE_DATA, so only memory is measured");
    }
    let bytes = bytes_kept(|| world = Some(terrain::region(context)));
    let (world, source) = world.ok_or("no world")??;
    let memory = Line::memory(bytes as f64 / world.block_count() as f64, "block");
    lines.push(memory.note("blocks", world.block_count()).note("terrain", source));
    Ok(lines)
}

fn read_with_fastanvil(file: &[u8]) -> Result<Vec<Column>, Box<dyn Error>> {
    let mut columns = Vec::new();
    for chunk in Region::from_stream(Cursor::new(file))?.iter() {
        let mut column: Column = fastnbt::from_bytes(&chunk?.data)?;
        if column.status == "minecraft:full" {
            for Section { block_states, slots, .. } in &mut column.sections {
                if let Some(indices) = block_states.try_iter_indices() {
                    slots.extend(indices.map(|slot| slot as u16));
                }
            }
            columns.push(column);
        }
    }
    Ok(columns)
}

/// Holds the name of every block to fastanvil's.
fn compare(level: &Level, columns: &[Column]) -> Result<(), String> {
    let world = level.world();
    let names: Vec<_> =
        world.kinds().iter().map(|(block, _)| level.state(block)?.split('[').next()).collect();
    let mut blocks = 0;
    for (column, section) in
        columns.iter().flat_map(|column| column.sections.iter().map(move |s| (column, s)))
    {
        let is_air =
            |name: &str| ["minecraft:air", "minecraft:cave_air", "minecraft:void_air"].contains(&name);
        let palette = section.block_states.palette().iter();
        let palette: Vec<_> = palette.map(|block| Some(block.name()).filter(|name| !is_air(name))).collect();
        if palette.iter().all(Option::is_none) {
            continue;
        }
        let low = [column.x, section.y.into(), column.z].map(|c| c * 16);
        for (index, cell) in cells_between(low, low.map(|c| c + 15)).enumerate() {
            let theirs = palette[section.slots.get(index).map_or(0, |&slot| slot.into())];
            let ours = names[usize::from(world.get(cell).id())];
            if ours != theirs {
                return Err(format!("{ours:?} against {theirs:?} at {cell:?}"));
            }
            blocks += u64::from(theirs.is_some());
        }
    }
    if blocks == world.block_count() {
        Ok(())
    } else {
        Err(format!("{} blocks against {blocks}", world.block_count()))
    }
}
