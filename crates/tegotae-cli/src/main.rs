//! The `tegotae` command.

mod args;
mod exit;
mod info;
mod output;
#[allow(dead_code, unused_imports)]
mod picture;
mod whole_file;
mod world_file;

use std::process::ExitCode;

use clap::Parser;

use crate::args::{Cli, Command};
use crate::output::Output;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let output = Output::new(cli.json);
    exit::status(match cli.command {
        Command::Info(args) => info::run(&args, &output),
    })
}
