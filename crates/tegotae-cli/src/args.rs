//! The command line. Each command's own options stand beside the command.

use clap::{Parser, Subcommand};

use crate::{completions, convert, info, path, play, reach, replay, run};

/// Hit detection, movement in block worlds and hit stop for action games
#[derive(Debug, Parser)]
#[command(name = "tegotae", version)]
#[command(after_help = "Exit status: 0 done, 1 the answer is no, 2 bad input or usage.")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    /// Print one JSON object a line, and nothing else, on standard output
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play the arena game in a window (the default)
    Play(play::Args),
    /// Play a fight with no window, and report on it
    Run(run::Args),
    /// Play a recorded fight again, and check that it comes out the same
    Replay(replay::Args),
    /// Show a world file's format, size and blocks
    Info(info::Args),
    /// Find the cheapest paths through a world, and walk them
    Path(path::Args),
    /// Show what can't be reached from a start, and the pits with no way back
    Reach(reach::Args),
    /// Write a world file as a text level or a Sponge schematic
    Convert(convert::Args),
    /// Print a script that lets a shell complete this command
    Completions(completions::Args),
}

/// Parses `X,Y,Z`. An option that takes a cell needs `allow_hyphen_values`, for a negative X.
pub(crate) fn cell(text: &str) -> Result<[i32; 3], String> {
    numbers(text, "three whole numbers with commas between them, such as 8,64,-3")
}

/// Parses whole numbers with commas between them.
pub(crate) fn numbers<const N: usize>(text: &str, expected: &str) -> Result<[i32; N], String> {
    let text: String = text.chars().map(tegotae_io::half_width).collect();
    let parts: Vec<_> = text.split(',').map(str::trim).collect();
    let parts: [_; N] = parts.try_into().map_err(|_| format!("expected {expected}"))?;
    let mut numbers = [0; N];
    for (number, part) in numbers.iter_mut().zip(parts) {
        *number = part.parse().map_err(|_| format!("'{part}' is not a whole number of 32 bits"))?;
    }
    Ok(numbers)
}

/// A cell as the user would type it.
pub(crate) fn typed([x, y, z]: [i32; 3]) -> String {
    format!("{x},{y},{z}")
}
