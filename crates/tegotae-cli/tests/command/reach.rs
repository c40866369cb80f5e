//! `tegotae reach`.

use serde_json::json;

use crate::in_level;

/// A ledge of five cells, a pit of two, and an island of three.
const LEVEL: &str = "layer\n#######......###\nlayer x2\n#####...........";

#[test]
fn tells_pits_from_what_cannot_be_reached() {
    let (run, folder) = in_level(LEVEL, "", "reach level --json --png out");
    let expected = json!({
        "status": "done", "from": [2, 3, 0], "standing": 10, "reachable": 7, "unreachable": 3, "trapped": 2,
        "unreachable_places": [{"size": 3, "sample": [14, 1, 0], "min": [13, 1, 0], "max": [15, 1, 0]}],
        "pits": [{"size": 2, "sample": [5, 1, 0], "min": [5, 1, 0], "max": [6, 1, 0]}],
    });
    assert_eq!((run.status, run.json()), (Some(0), vec![expected]));
    assert!(std::fs::read(folder.path().join("out")).unwrap().starts_with(b"\x89PNG"));
    assert!(in_level(LEVEL, "", "reach level --jump 2").0.stdout.ends_with("no way back  none\n"));
}

#[test]
fn a_bad_start_is_named_with_the_nearest_good_one() {
    let (run, _) = in_level(LEVEL, "", "reach level --from -1,9,0");
    let expected = "the walker can't stand at the start -1,9,0; the nearest cell where it can is 0,3,0\n";
    assert_eq!((run.status, &*run.stdout), (Some(1), expected));
}
