//! With no window to be had.

use std::process::Command;

use crate::{Run, finish, tegotae};

/// It holds the file `scene`, a short fight.
fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let scene = "tegotae_scene = 1\nticks = 5\nhero.walker = 'knight'\nwalkers.knight.health = 1";
    std::fs::write(folder.path().join("scene"), scene).unwrap();
    folder
}

fn play(folder: &tempfile::TempDir, args: &[&str]) -> Command {
    let mut command = tegotae();
    command.current_dir(folder).arg("--json").args(args);
    command
}

fn assert_headless(run: &Run, cause: &str, like: &Run) {
    assert_eq!((run.status, &run.stdout), (Some(0), &like.stdout), "{}", run.stderr);
    assert!(run.stderr.lines().count() == 1 && run.stderr.contains(cause), "{}", run.stderr);
    assert!(run.stderr.ends_with("so the fight is played with no window\n"), "{}", run.stderr);
}

#[test]
fn with_no_display_it_says_so_and_does_what_run_does() {
    let folder = folder();
    let run = finish(&mut play(&folder, &["run", "scene"]));
    let recorded = finish(&mut play(&folder, &["play", "scene", "--record", "fight"]));
    assert_headless(&recorded, "there is no display", &run);
    let replay = finish(&mut play(&folder, &["replay", "fight"]));
    assert_eq!(replay.json()[0]["hash"], run.json()[0]["hash"]);
    assert_headless(&finish(&mut play(&folder, &["replay", "fight", "--watch"])), "no display", &replay);
}

#[test]
fn a_dead_display_or_a_missing_library_is_named_in_one_line() {
    let folder = folder();
    let run = finish(&mut play(&folder, &["run", "scene"]));
    // X display N is at port 6000 + N. This one hangs up on every caller.
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let x11 = format!("127.0.0.1:{}", listener.local_addr().unwrap().port() - 6000);
    std::thread::spawn(move || listener.incoming().for_each(drop));
    let wayland = folder.path().join("gone").display().to_string();
    for (variable, name) in [("DISPLAY", &x11), ("WAYLAND_DISPLAY", &wayland)] {
        assert_headless(&finish(play(&folder, &["play", "scene"]).env(variable, name)), name, &run);
    }

    // The loader finds these first, and can't load them.
    for library in ["libX11.so", "libX11.so.6"] {
        std::fs::write(folder.path().join(library), "").unwrap();
    }
    let mut command = play(&folder, &["play", "scene"]);
    assert_headless(
        &finish(command.env("DISPLAY", x11).env("LD_LIBRARY_PATH", folder.path())),
        "libX11",
        &run,
    );
}

#[test]
fn a_missing_file_is_bad_input() {
    let run = finish(&mut play(&folder(), &["play", "nowhere.schem"]));
    assert!(run.status == Some(2) && run.stderr.contains("nowhere.schem"), "{}", run.stderr);
}

#[test]
fn the_bare_command_plays_the_game() {
    let run = finish(&mut play(&folder(), &[]));
    assert!(run.status == Some(0) && run.stderr.contains("no display"), "{}", run.stderr);
    assert!(run.json()[0]["hits"].as_u64().unwrap() > 0);
}
