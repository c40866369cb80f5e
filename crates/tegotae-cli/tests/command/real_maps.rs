//! The Tiled and LDtk files under `TEGOTAE_DATA`, against what an independent reader counted in them.

use std::path::PathBuf;

use serde_json::Value;

use crate::{Run, finish, tegotae};

fn levels() -> PathBuf {
    PathBuf::from(std::env::var_os("TEGOTAE_DATA").expect("TEGOTAE_DATA is not set")).join("levels")
}

fn manifest() -> Vec<Value> {
    let entries: Vec<Value> =
        serde_json::from_slice(&std::fs::read(levels().join("manifest.json")).unwrap()).unwrap();
    assert!(entries.len() >= 19);
    entries
}

fn run(command: &str, entry: &Value, args: &[&str]) -> Run {
    finish(tegotae().arg(command).arg(levels().join(entry["file"].as_str().unwrap())).args(args))
}

fn info(entry: &Value, args: &[&str]) -> Value {
    let run = run("info", entry, &[args, &["--json"]].concat());
    run.json().pop().unwrap_or_else(|| panic!("{}", run.stderr))
}

#[test]
#[ignore = "needs TEGOTAE_DATA"]
fn every_layer_has_the_blocks_of_the_manifest() {
    for entry in manifest() {
        for (layer, count) in entry["tiles"].as_object().into_iter().flatten() {
            let report = info(&entry, &["--layer", layer]);
            assert!(
                report["format"] == "tiled" && report["blocks"] == *count,
                "{} {layer}: {report}",
                entry["file"]
            );
        }
        for level in entry["levels"].as_array().into_iter().flatten() {
            let name = level["level"].as_str().unwrap();
            for (layer, counts) in level["intgrid"].as_object().unwrap() {
                let report = info(&entry, &["--level", name, "--layer", layer]);
                let count: u64 = counts.as_object().unwrap().values().filter_map(Value::as_u64).sum();
                assert!(report["format"] == "ldtk" && report["blocks"] == count, "{name} {layer}: {report}");
                assert_eq!(level["entities"], report["markers"].as_array().unwrap().len(), "{name}");
            }
        }
    }
}

#[test]
#[ignore = "needs TEGOTAE_DATA"]
fn random_paths_are_walked_in_every_map() {
    for entry in manifest() {
        let mut args: Vec<_> =
            "--random 300 --walk --jump 4 --drop 30 --moves all,leap,through".split(' ').collect();
        // Nothing tells which of this file's layers are for collision.
        if entry["file"] == "tiled/tiled_group_layers.tmx" {
            args.extend(entry["tiles"].as_object().unwrap().keys().flat_map(|layer| ["--layer", layer]));
        }
        let run = run("path", &entry, &args);
        let failures: Vec<_> = run.stdout.lines().filter(|line| !line.contains(", walked in")).collect();
        assert_eq!(failures, ["300 of 300 paths found, 300 walked"], "{}: {}", entry["file"], run.stderr);
    }
}
