//! Runs the `tegotae` command as a user does.

mod completions;
mod convert;
mod footage;
mod info;
mod maps;
mod moves;
mod path;
// Elsewhere there is no way to take the display away.
#[cfg(target_os = "linux")]
mod play;
mod reach;
mod real_maps;
mod real_worlds;
mod replay;
mod run;
#[cfg(target_os = "linux")]
mod stress;

use std::process::{Command, Output};

/// What a run of the command left behind.
struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

/// It has no display, so that no test opens a window.
fn tegotae() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tegotae"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

fn finish(command: &mut Command) -> Run {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: status.code(), stdout, stderr }
}

/// Runs `tegotae` with `args` in a folder where the file `level` holds a text level's layers, and `table` a table.
fn in_level(layers: &str, table: &str, args: &str) -> (Run, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("level"), format!("tegotae level 1\n{layers}")).unwrap();
    std::fs::write(folder.path().join("table"), table).unwrap();
    (finish(tegotae().current_dir(&folder).args(args.split(' '))), folder)
}

impl Run {
    fn json(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| line.parse().unwrap()).collect()
    }
}
