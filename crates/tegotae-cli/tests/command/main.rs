//! Runs the `tegotae` command as a user does.

mod convert;
mod info;
mod run;

use std::process::{Command, Output};

/// What a run of the command left behind.
struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn tegotae() -> Command {
    Command::new(env!("CARGO_BIN_EXE_tegotae"))
}

fn finish(command: &mut Command) -> Run {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: status.code(), stdout, stderr }
}
