//! Builds the addon, and puts it in a Godot project or a zip file.

mod addon;
mod archive;
mod project;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};

fn command() -> Command {
    let path = |name| Arg::new(name).value_parser(value_parser!(PathBuf));
    Command::new("install")
        .about("Builds Tegotae's addon for Godot 4, and puts it in PROJECT/addons/tegotae")
        .arg(path("project").value_name("PROJECT").help("The folder that holds project.godot"))
        .arg(path("zip").long("zip").value_name("FILE").help("Writes the addon to a zip file"))
        .group(ArgGroup::new("destination").args(["project", "zip"]).required(true).multiple(true))
        .arg(
            Arg::new("target")
                .long("target")
                .value_name("TRIPLE")
                .help("Builds for another platform than this one"),
        )
        .arg(
            Arg::new("debug")
                .long("debug")
                .action(ArgAction::SetTrue)
                .help("Builds sooner, and runs much slower"),
        )
        .arg(
            path("library")
                .long("library")
                .value_name("FILE")
                .conflicts_with("debug")
                .help("Takes a library that is built already"),
        )
}

fn run(options: &ArgMatches) -> Result<()> {
    // A wrong folder is refused before the minutes of a build.
    let project = options.get_one::<PathBuf>("project").map(|path| project::find(path)).transpose()?;
    let target = options.get_one::<String>("target").map(String::as_str);
    let platform = addon::platform(target)?;
    let library = match options.get_one::<PathBuf>("library") {
        Some(library) => library.clone(),
        None => addon::build(target, options.get_flag("debug"))?,
    };
    let files = addon::files(&library, &platform)?;
    if let Some(zip) = options.get_one::<PathBuf>("zip") {
        archive::write(zip, &files)?;
        println!("Wrote {}.", zip.display());
    }
    if let Some(project) = project {
        project::install(&project, &files)?;
        println!("Installed in {}.", project.join(addon::FOLDER).display());
        println!("In Godot, turn on Tegotae under Project > Project Settings > Plugins.");
    }
    Ok(())
}

fn main() -> ExitCode {
    run(&command().get_matches()).map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
