//! `tegotae convert`: writes a world file in another format.

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;
use tegotae_io::Writer;

use crate::exit::{Failure, Outcome};
use crate::output::{self, Output};
use crate::world_file;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Any world that `info` reads
    world: PathBuf,

    /// The file to write: a text level (.txt) or a Sponge schematic (.schem)
    out: PathBuf,

    /// The format to write, whatever OUT is called
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    format: Option<Target>,

    #[command(flatten)]
    part: world_file::Part,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Target {
    Text,
    #[value(alias = "schem")]
    Sponge,
}

impl Target {
    fn named_by(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "txt" => Some(Self::Text),
            "schem" => Some(Self::Sponge),
            _ => None,
        }
    }
}

#[derive(Serialize)]
struct Report {
    file: String,
    /// Cells that are not air.
    blocks: u64,
    /// What was left out in reading, and changed in writing.
    warnings: Vec<String>,
}

pub(crate) fn run(args: &Args, output: &Output) -> Outcome {
    let target = args.format.or_else(|| Target::named_by(&args.out));
    let target = target.ok_or_else(|| Failure::UnknownTarget(args.out.clone()))?;
    tegotae_io::check_writable(&args.out)?;
    let level = world_file::load(&args.world, &args.part)?;
    let writer = Writer::from_level(&level);
    let losses = match target {
        Target::Text => writer.save_text(&args.out).map(|()| Vec::new())?,
        Target::Sponge => writer.save_schem(&args.out).and_then(|()| writer.schem_losses())?,
    };
    for loss in &losses {
        output::remark("warning", loss);
    }
    output.report(&Report {
        file: args.out.display().to_string(),
        blocks: level.world().block_count(),
        warnings: level.warnings().iter().map(ToString::to_string).chain(losses).collect(),
    })?;
    Ok(ExitCode::SUCCESS)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "wrote {} blocks to {}", self.blocks, self.file)
    }
}
