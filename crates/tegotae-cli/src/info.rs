//! `tegotae info`: what a world file holds.

use std::collections::HashSet;
use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;
use tegotae_io::Level;

use crate::args::typed;
use crate::exit::Outcome;
use crate::output::Output;
use crate::plane::Plane;
use crate::{args, world_file};

/// In the text for people.
const MARKERS_LISTED: usize = 20;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A Minecraft Java save folder, or a file: .mca, .schem, .schematic, .litematic, .nbt, .vox, a text level,
    /// a Tiled map or an LDtk project
    world: PathBuf,

    #[command(flatten)]
    part: world_file::Part,

    /// Also show the block in this cell; may be repeated
    #[arg(long, value_name = "X,Y,Z", value_parser = args::cell, allow_hyphen_values = true)]
    at: Vec<[i32; 3]>,
}

#[derive(Serialize)]
struct Report<'a> {
    format: String,
    /// Cells that are not air.
    blocks: u64,
    /// The corners of their tight box, inclusive; `None` if there are no blocks.
    min: Option<[i32; 3]>,
    max: Option<[i32; 3]>,
    /// The state in each of `cells`; `None` for air.
    at: Vec<Option<&'a str>>,
    #[serde(skip)]
    cells: &'a [[i32; 3]],
    warnings: Vec<String>,
    #[serde(flatten)]
    map: Option<MapReport<'a>>,
}

/// What only a tile map has.
#[derive(Serialize)]
struct MapReport<'a> {
    view: &'static str,
    /// In pixels.
    tile_size: [f32; 2],
    layers: Vec<&'a str>,
    all_layers: Vec<&'a str>,
    levels: Vec<&'a str>,
    all_levels: Vec<&'a str>,
    markers: Vec<MarkerReport<'a>>,
}

#[derive(Serialize)]
struct MarkerReport<'a> {
    name: &'a str,
    class: &'a str,
    layer: &'a str,
    /// The cell that holds its feet.
    cell: [i32; 3],
    /// In pixels.
    corners: [[f32; 2]; 2],
}

impl<'a> MapReport<'a> {
    fn of(level: &'a Level) -> Option<Self> {
        let plane = Plane::of(level)?;
        let map = plane.map;
        let markers = map.markers().iter().zip(level.markers()).map(|(marker, (name, cell))| MarkerReport {
            name,
            class: marker.class(),
            layer: marker.layer(),
            cell,
            corners: marker.corners(),
        });
        Some(Self {
            view: if plane.is_side() { "side" } else { "top" },
            tile_size: map.grid().tile_size(),
            layers: map.layers().collect(),
            all_layers: map.all_layers().collect(),
            levels: map.levels().map(|level| level.0).filter(|name| !name.is_empty()).collect(),
            all_levels: map.all_levels().collect(),
            markers: markers.collect(),
        })
    }
}

impl fmt::Display for MapReport<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [width, height] = self.tile_size;
        writeln!(f, "tiles   {width} x {height} pixels, seen from the {}", self.view)?;
        for (label, read, all) in
            [("levels", &self.levels, &self.all_levels), ("layers", &self.layers, &self.all_layers)]
        {
            let is_read: HashSet<_> = read.iter().copied().collect();
            let others: Vec<_> = all.iter().copied().filter(|name| !is_read.contains(name)).collect();
            match (read.join(", "), others.join(", ")) {
                _ if all.is_empty() => {}
                (read, _) if others.is_empty() => writeln!(f, "{label}  {read}")?,
                (read, others) => writeln!(f, "{label}  {read} (not read: {others})")?,
            }
        }
        for marker in self.markers.iter().take(MARKERS_LISTED) {
            writeln!(f, "marker  {} at {}", marker.name, typed(marker.cell))?;
        }
        if self.markers.len() > MARKERS_LISTED {
            writeln!(f, "        and {} more, which --json lists", self.markers.len() - MARKERS_LISTED)?;
        }
        Ok(())
    }
}

pub(crate) fn run(args: &Args, output: &Output) -> Outcome {
    let level = world_file::load(&args.world, &args.part)?;
    let world = level.world();
    let (min, max) = world.bounds().map(|[min, max]| (min, max)).unzip();
    output.report(&Report {
        format: level.format().to_string(),
        blocks: world.block_count(),
        min,
        max,
        at: args.at.iter().map(|&cell| level.state(world.get(cell))).collect(),
        cells: &args.at,
        warnings: level.warnings().iter().map(ToString::to_string).collect(),
        map: MapReport::of(&level),
    })?;
    Ok(ExitCode::SUCCESS)
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "format  {}", self.format)?;
        writeln!(f, "blocks  {}", self.blocks)?;
        if let Some((min, max)) = self.min.zip(self.max) {
            let [x, y, z] = [0, 1, 2].map(|axis| max[axis] - min[axis] + 1);
            writeln!(f, "box     {} to {} ({x} x {y} x {z})", typed(min), typed(max))?;
        }
        if let Some(map) = &self.map {
            map.fmt(f)?;
        }
        for (&cell, state) in self.cells.iter().zip(&self.at) {
            writeln!(f, "at      {} is {}", typed(cell), state.unwrap_or("air"))?;
        }
        Ok(())
    }
}
