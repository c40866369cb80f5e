//! How a command ends.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::output;

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Load(#[from] tegotae_io::Error),
    #[error(transparent)]
    Fight(#[from] tegotae_arena::Error),
    #[error("{}: {cause}", file.display())]
    File { file: PathBuf, cause: Box<dyn std::error::Error> },
    #[error("{0}")]
    Play(Box<dyn std::error::Error>),
    #[error("cannot start the threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error(transparent)]
    Picture(#[from] crate::picture::PictureError),
    #[error("cannot encode the GIF: {0}")]
    Gif(#[from] gif::EncodingError),
    #[error(transparent)]
    Walker(#[from] tegotae::voxel::VoxelError),
    #[error("a map that is seen from above has no heights to fly in; leave out --moves fly")]
    FlightFromAbove,
    #[error("cannot survey the whole world: {0}; --area X,Z,X,Z loads a part of it")]
    Survey(tegotae::voxel::VoxelError),
    #[error("cannot tell which format {} is to have: end it in .txt or .schem, or give --format", .0.display())]
    UnknownTarget(PathBuf),
    #[error("cannot write to standard output: {0}")]
    Output(io::Error),
}

impl Failure {
    pub(crate) fn in_file(file: &Path, cause: impl Into<Box<dyn std::error::Error>>) -> Failure {
        Failure::File { file: file.into(), cause: cause.into() }
    }
}

/// A command that ran to its end gives `SUCCESS`, or `FAILURE` (1) if its answer is no.
pub(crate) type Outcome = Result<ExitCode, Failure>;

/// The status for bad input. clap gives the same for bad usage.
const BAD_INPUT: u8 = 2;

/// Reports a failure, and gives the status of the process.
pub(crate) fn status(outcome: Outcome) -> ExitCode {
    outcome.unwrap_or_else(|failure| {
        output::remark("error", failure);
        ExitCode::from(BAD_INPUT)
    })
}
