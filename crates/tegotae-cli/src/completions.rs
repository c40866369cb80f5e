//! `tegotae completions`: a script that lets a shell complete this command.

use std::fmt;
use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;
use serde::Serialize;

use crate::args::Cli;
use crate::exit::Outcome;
use crate::output::Output;

#[derive(Debug, clap::Args)]
#[command(after_help = "For example, in ~/.bashrc: source <(tegotae completions bash)")]
pub(crate) struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(Serialize)]
struct Report {
    script: String,
}

pub(crate) fn run(args: &Args, output: &Output) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "tegotae", &mut script);
    output.report(&Report { script: String::from_utf8_lossy(&script).into_owned() })?;
    Ok(ExitCode::SUCCESS)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.script)
    }
}
