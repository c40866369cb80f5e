//! `tegotae info`: what a world file holds.

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use crate::args::typed;
use crate::exit::Outcome;
use crate::output::Output;
use crate::{args, world_file};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A Minecraft Java save folder, or a file: .mca, .schem, .schematic, .litematic, .nbt, .vox or a text level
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
        for (&cell, state) in self.cells.iter().zip(&self.at) {
            writeln!(f, "at      {} is {}", typed(cell), state.unwrap_or("air"))?;
        }
        Ok(())
    }
}
