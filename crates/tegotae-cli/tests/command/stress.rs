//! Input past a limit, a full disk and a closed pipe.

use std::fs;
use std::process::Command;

use crate::{Run, finish, in_level, tegotae};

fn folder() -> tempfile::TempDir {
    let layers = format!("layer\n{}", format!("{}\n", "#".repeat(40)).repeat(40));
    in_level(&layers, "", "run level --ticks 1 --record fight").1
}

/// Runs the command after the shell's `setup`.
fn after(setup: &str, folder: &tempfile::TempDir, args: &str) -> Run {
    let script = format!("{setup}; exec \"$0\" {args}");
    finish(Command::new("sh").current_dir(folder).args(["-c", &script, env!("CARGO_BIN_EXE_tegotae")]))
}

#[test]
fn input_past_a_limit_is_refused_in_little_memory() {
    let folder = folder();
    for (args, cause) in [
        ("path level --queries /dev/zero", "64 MiB"),
        ("run --ticks 21600001 --record out", "at most 21600000 ticks"),
        ("run --actors 100001", "100000"),
        ("reach level --width 65", "width"),
        ("path level --random 99999999999 --png no/out", "cannot write"),
    ] {
        let run = after("ulimit -v 1000000", &folder, args);
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{args}: {}", run.stderr);
    }
}

#[test]
fn a_write_that_fails_or_is_killed_leaves_the_old_file_and_nothing_else() {
    let folder = folder();
    let names = || fs::read_dir(&folder).unwrap().count();
    fs::write(folder.path().join("out"), "old").unwrap();
    let before = names();
    for args in [
        "convert level out --format text",
        "convert level out --format sponge",
        "run level --ticks 0 --record out",
        "run level --ticks 0 --size 64x64 --png out",
        "run level --ticks 0 --size 64x64 --gif out",
        "path level --random 1 --png out",
        "reach level --png out",
    ] {
        // A write past the limit kills the process, unless it ignores the signal.
        for (setup, status) in [("ulimit -c 0; ulimit -f 0", None), ("trap '' XFSZ; ulimit -f 0", Some(2))] {
            let run = after(setup, &folder, args);
            assert_eq!(run.status, status, "{args}: {}", run.stderr);
            assert_eq!(
                (fs::read(folder.path().join("out")).unwrap(), names()),
                (b"old".into(), before),
                "{args}"
            );
        }
    }
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_the_files() {
    let folder = folder();
    for (args, status) in [
        ("--help", 0),
        ("completions bash", 0),
        ("info level", 0),
        ("info nowhere", 2),
        ("convert level out.schem", 0),
        ("play nowhere", 2),
        ("run level --ticks 0", 0),
        ("replay fight", 0),
        ("path level --random 99999999999 --budget 99999", 0),
        ("path level --from 0,1,0 --to 0,9,0", 1),
        ("reach level --png out", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = tegotae();
        command.current_dir(&folder).args(args.split(' ')).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(status), "{args}");
    }
    assert!(folder.path().join("out").exists());
}
