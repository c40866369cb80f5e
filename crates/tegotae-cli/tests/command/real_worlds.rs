//! Paths in the worlds under `TEGOTAE_DATA`.

use std::path::PathBuf;

use serde_json::Value;

use crate::{Run, finish, tegotae};

fn worlds() -> PathBuf {
    PathBuf::from(std::env::var_os("TEGOTAE_DATA").expect("TEGOTAE_DATA is not set")).join("worlds")
}

fn run(command: &str, file: &str, args: &str) -> Run {
    finish(tegotae().arg(command).arg(worlds().join(file)).args(args.split_whitespace()))
}

#[test]
#[ignore = "needs TEGOTAE_DATA"]
fn random_paths_are_walked_in_every_world() {
    let manifest: Vec<Value> =
        serde_json::from_slice(&std::fs::read(worlds().join("manifest.json")).unwrap()).unwrap();
    let entries: Vec<_> =
        manifest.iter().filter(|entry| !entry["file"].as_str().unwrap().starts_with("movingai")).collect();
    assert!(!entries.is_empty());
    for entry in entries {
        let file = entry["file"].as_str().unwrap();
        // A whole region takes too long to survey here.
        let [x, z] = [0, 2].map(|axis| entry["probes"][0]["at"][axis].as_i64().unwrap_or(0));
        let area = format!("--area {},{},{},{}", x - 32, z - 32, x + 32, z + 32);
        let run = run(
            "path",
            file,
            &format!("--random 50 --walk {}", if file.ends_with(".mca") { &area } else { "" }),
        );
        assert!(
            run.stdout.ends_with("50 of 50 paths found, 50 walked\n"),
            "{file}: {}{}",
            run.stdout,
            run.stderr
        );
    }
}

#[test]
#[ignore = "needs TEGOTAE_DATA"]
fn rooms_are_reached_through_doors_stairs_and_ladders() {
    for (file, query, with, without) in [
        (
            "structure/surface_tower.nbt",
            "--from 23,1,6 --to 13,1,23",
            "all",
            "walk,diagonal,jump,drop,gap,climb,swim",
        ),
        ("litematic/mansion.litematic", "--from 4,1,25 --to 24,8,19", "walk,door", "diagonal,door"),
        ("schem/interieur-exterieur-v2.schem", "--from 5,2,38 --to 6,6,38", "walk,climb", "walk,door"),
    ] {
        let walked = run("path", file, &format!("{query} --walk --moves {with}"));
        assert_eq!(walked.status, Some(0), "{file}: {}", walked.stdout);
        let barred = run("path", file, &format!("{query} --moves {without}"));
        assert!(barred.stdout.ends_with("unreachable\n"), "{file}: {}", barred.stdout);
    }
}
