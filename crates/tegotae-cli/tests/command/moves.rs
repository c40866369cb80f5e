//! The moves that `all` leaves out, and the settings of a jump.

use crate::in_level;

/// A platform three up from the ground, with a gap of one before it.
const LEDGE: &str = "layer\n###....\nlayer 3\n....###";

/// The status of a path that is also walked.
fn status(layers: &str, args: &str) -> String {
    let (run, _) = in_level(layers, "", &format!("path level --walk --json {args}"));
    let report = run.json().pop().unwrap_or_else(|| panic!("{}", run.stderr));
    assert_eq!(report["walked"], report["status"] == "found", "{report}");
    report["status"].as_str().unwrap().into()
}

#[test]
fn a_leap_has_to_be_asked_for() {
    let query = "--from 0,1,0 --to 6,4,0 --jump 4 --moves";
    assert_eq!(status(LEDGE, &format!("{query} all")), "unreachable");
    assert_eq!(status(LEDGE, &format!("{query} all,leap --png out")), "found");
}

#[test]
fn a_path_leads_through_a_platform() {
    let level = "block p = solid one-way\nlayer\n#\nlayer 3\np";
    for query in ["--from 0,1,0 --to 0,4,0", "--from 0,4,0 --to 0,1,0"] {
        assert_eq!(status(level, &format!("{query} --jump 3")), "unreachable");
        assert_eq!(status(level, &format!("{query} --jump 3 --moves all,through")), "found");
    }
}

#[test]
fn a_flier_ends_in_the_air_and_reaches_every_floor() {
    assert_eq!(status(LEDGE, "--from 0,1,0 --to 6,9,3 --moves fly"), "found");
    assert_eq!(status(LEDGE, "--from 0,1,0 --to 6,3,0 --moves fly"), "bad_goal");
    let (run, _) = in_level(LEDGE, "", "reach level --moves fly --json");
    assert_eq!([&run.json()[0]["standing"], &run.json()[0]["reachable"]], [6, 6]);
}

#[test]
fn a_flier_is_told_that_a_world_is_too_vast_to_survey() {
    let (run, _) =
        in_level(&format!("layer\n{}\nlayer 900\n#", "#".repeat(900)), "", "reach level --moves fly");
    assert_eq!(run.status, Some(2));
    assert!(run.stderr.contains("flier") && run.stderr.contains("--area"), "{}", run.stderr);
}

#[test]
fn a_straight_line_is_quicker_at_the_same_cost() {
    let level = format!("layer\n{}", format!("{}\n", "#".repeat(30)).repeat(13));
    let [plain, straight] = ["all", "all,straight"].map(|moves| {
        let args = format!("path level --from 0,1,0 --to 29,1,12 --walk --json --moves {moves}");
        in_level(&level, "", &args).0.json().remove(0)
    });
    assert_eq!(plain["cost"], straight["cost"]);
    assert!(straight["walk_seconds"].as_f64().unwrap() < plain["walk_seconds"].as_f64().unwrap());
}

#[test]
fn a_jump_need_not_be_of_whole_blocks() {
    let level = "layer\n##\nlayer\n.#\nlayer\n._";
    for (jump, expected) in [
        ("--jump 1", "unreachable"),
        ("--jump 1.5", "found"),
        ("--jump-height 1.5", "unreachable"),
        ("--jump-height 1.6", "found"),
    ] {
        assert_eq!(status(level, &format!("--from 0,1,0 --to 1,2,0 {jump}")), expected, "{jump}");
    }
}

#[test]
fn speed_and_gravity_decide_how_far_a_jump_goes() {
    let (level, query) = ("layer\n###.....###", "--from 0,1,0 --to 10,1,0 --moves all,leap");
    assert_eq!(status(level, query), "unreachable");
    assert_eq!(status(level, &format!("{query} --speed 12")), "found");
    assert_eq!(status(level, &format!("{query} --gravity 8")), "found");
}
