//! The `tegotae` command.

mod args;
mod completions;
mod convert;
mod exit;
mod fight_file;
mod footage;
mod info;
mod navigation;
mod output;
mod overwrite;
mod path;
mod picture;
mod plane;
mod play;
mod png;
mod reach;
mod replay;
mod route;
mod run;
mod track;
mod world_file;

use std::process::ExitCode;

use clap::Parser;

use crate::args::{Cli, Command};
use crate::output::Output;

fn main() -> ExitCode {
    tegotae_play::Screen::answer_probe();
    let cli = Cli::parse();
    let output = Output::new(cli.json);
    exit::status(match cli.command.unwrap_or_else(|| Command::Play(play::Args::parse_from(["play"]))) {
        Command::Play(args) => play::run(args, &output),
        Command::Run(args) => run::run(&args, &output),
        Command::Replay(args) => replay::run(&args, &output),
        Command::Convert(args) => convert::run(&args, &output),
        Command::Path(args) => path::run(&args, &output),
        Command::Reach(args) => reach::run(&args, &output),
        Command::Completions(args) => completions::run(&args, &output),
        Command::Info(args) => info::run(&args, &output),
    })
}
