//! `tegotae path`.

use std::collections::BTreeMap;

use serde_json::json;

use crate::{Run, in_level};

const DOORWAY: &str = "origin -2 0 -1\nlayer\n.....\n#####\nlayer x2\n..#..\n..D..\n..#..";

fn path(layers: &str, table: &str, args: &str) -> Run {
    in_level(layers, table, &format!("path level {args}")).0
}

#[test]
fn a_path_through_a_door_is_walked_and_drawn() {
    let (run, folder) = in_level(DOORWAY, "", "path level --from -2,1,0 --to=2,1,0 --walk --json --png out");
    let report = &run.json()[0];
    assert_eq!((run.status, &report["status"], &report["walked"]), (Some(0), &json!("found"), &json!(true)));
    assert_eq!(report["cells"], json!([[-2, 1, 0], [-1, 1, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0]]));
    let picture = image::load_from_memory(&std::fs::read(folder.path().join("out")).unwrap()).unwrap();
    let is_walk = |[red, green, blue]: [u8; 3]| red > 220 && green > 200 && blue < 70;
    assert!(picture.to_rgb8().pixels().filter(|pixel| is_walk(pixel.0)).count() > 1000);
}

#[test]
fn each_row_gets_its_status_and_any_no_exits_with_1() {
    let table = "-2 1 0 -1 1 0\n-2 1 0 2 1 0\n-2147483648 2 0 2 1 0\n1 1 0 2 1 -1";
    let run = path(DOORWAY, table, "--queries table --moves walk,jump --json");
    let found: Vec<_> = run.json().iter().map(|r| json!([r["status"], r["cost"], r["nearest"]])).collect();
    let expected = json!([
        ["found", 10, null],
        ["unreachable", null, null],
        ["bad_start", null, [-2, 1, 0]],
        ["bad_goal", null, [2, 1, 0]]
    ]);
    assert_eq!((run.status, json!(found)), (Some(1), expected));
    assert_eq!(
        path(DOORWAY, table, "--queries table --budget 2 --json").json()[1]["status"],
        "out_of_budget"
    );
}

#[test]
fn random_pairs_are_even_over_all_that_have_a_path() {
    // One-way drops, an island, and a pane with room on both its sides.
    let level = "layer\n########......##\nlayer x2\n##...|..........\nlayer x2\n.....|..........";
    let cells = (0..16).flat_map(|x| [1, 3].map(|y| format!("{x},{y},0")));
    let table: String =
        cells.clone().flat_map(|a| cells.clone().map(move |b| format!("{a},{b}\n"))).collect();
    let all = path(level, &table, "--queries table --width 0.3 --json").json();
    let joined = all.iter().filter(|r| r["status"] == "found" && r["from"] != r["to"]);
    let mut counts: BTreeMap<_, _> = joined.map(|r| (format!("{}{}", r["from"], r["to"]), 0)).collect();
    assert!(counts.len() > 20 && all.iter().any(|r| r["status"] == "unreachable"));
    for r in path(level, "", &format!("--random {} --width 0.3 --json", 400 * counts.len())).json() {
        *counts.get_mut(&format!("{}{}", r["from"], r["to"])).unwrap() += 1;
    }
    assert!(counts.values().all(|count| (320..=480).contains(count)), "{counts:?}");
}

#[test]
fn random_finds_the_only_pair_among_islands_and_says_when_there_is_none() {
    let islands = format!("layer\n{}", "#.".repeat(2000));
    let none = path(&islands, "", "--random 1 --moves walk --json");
    assert!(none.status == Some(1) && none.stdout.is_empty() && none.stderr.contains("no two"));
    let one = path(&format!("{islands}##"), "", "--random 9 --moves walk");
    assert!(one.status == Some(0) && one.stdout.ends_with("9 of 9 paths found\n"));
}

#[test]
fn bad_usage_exits_with_2_and_says_why() {
    for (args, cause) in [
        ("--walk", "--random"),
        ("--from 1,1,0", "--to"),
        ("--random 1 --to 1,1,0", "cannot be used"),
        ("--random 1 --moves crawl", "crawl"),
        ("--random 1 --width -1", "width"),
        ("--queries table", "table: line 1"),
    ] {
        let run = path(DOORWAY, "1 2 3", args);
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{args}: {}", run.stderr);
    }
}
