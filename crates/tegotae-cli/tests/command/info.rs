use std::process::Stdio;

use serde_json::{Value, json};

use crate::{Run, finish, tegotae};

/// A MagicaVoxel model with colour 7 at (0, 0, 0) and colour 9 at (1, 2, 3).
const MODEL: &[u8] = b"VOX \x96\0\0\0MAIN\0\0\0\0\x30\0\0\0\
    SIZE\x0c\0\0\0\0\0\0\0\x04\0\0\0\x04\0\0\0\x04\0\0\0\
    XYZI\x0c\0\0\0\0\0\0\0\x02\0\0\0\0\0\0\x07\x01\x02\x03\x09";

fn info_into(stdout: Stdio, world: &[u8], options: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("world"), world).unwrap();
    finish(
        tegotae()
            .current_dir(&folder)
            .args(["info", "world"])
            .args(options.split_whitespace())
            .stdout(stdout),
    )
}

fn info(world: &[u8], options: &str) -> Run {
    info_into(Stdio::piped(), world, options)
}

#[test]
fn json_is_one_line_and_negative_cells_need_no_equals_sign() {
    let run = info(MODEL, "--at -1,0,0 --at 1,3,-3 --at=-2147483648,2147483647,0 --at=0,0,-1 --json");
    assert_eq!((run.status, run.stdout.lines().count(), &*run.stderr), (Some(0), 1, ""));
    let expected = json!({
        "format": "vox", "blocks": 2, "min": [0, 0, -3], "max": [1, 3, -1],
        "at": [null, "vox:9", null, "vox:7"], "warnings": [],
    });
    assert_eq!(run.stdout.parse::<Value>().unwrap(), expected);
}

#[test]
fn text_is_for_people() {
    let expected = [
        "format  vox",
        "blocks  2",
        "box     0,0,-3 to 1,3,-1 (2 x 4 x 3)",
        "at      0,0,-1 is vox:7",
        "at      5,5,5 is air",
    ];
    assert_eq!(info(MODEL, "--at 0,0,-1 --at 5,5,5").stdout.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_lost_chunk_is_a_warning_on_standard_error() {
    let mut region = vec![0; 8192];
    region[..4].copy_from_slice(&[0, 0, 2, 1]);
    let run = info(&region, "--json");
    assert_eq!(run.status, Some(0));
    assert!(run.stderr.starts_with("warning: world: left out chunk 0,0"), "{}", run.stderr);
    let report: Value = run.stdout.parse().unwrap();
    assert_eq!((&report["blocks"], &report["min"]), (&json!(0), &Value::Null));
}

#[test]
fn bad_input_and_bad_usage_exit_with_2_and_say_why() {
    for (run, cause) in [
        (info(&MODEL[..40], "--json"), "world: the data is cut short"),
        (info(MODEL, "--area 1,2,3"), "four whole numbers"),
        (info(MODEL, "--dimension nether"), "no dimension `nether`"),
        (finish(tegotae().args(["run", "--area", "0,0,9,9"])), "WORLD>"),
        (info(MODEL, "--at 1,2"), "three whole numbers"),
        (info(MODEL, "--at 1,2.5,3"), "'2.5'"),
        (finish(tegotae().args(["info", "no-such.vox"])), "no-such.vox"),
        (finish(tegotae().arg("info")), "WORLD>"),
    ] {
        assert_eq!((run.status, &*run.stdout), (Some(2), ""), "{cause}");
        assert!(run.stderr.starts_with("error: ") && run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = info_into(writer.into(), MODEL, "");
    assert_eq!((run.status, &*run.stderr), (Some(0), ""));
}

#[test]
fn an_area_crops_the_world() {
    let report: Value = info(MODEL, "--area -5,-2,5,-9 --json").stdout.parse().unwrap();
    assert_eq!((&report["blocks"], &report["min"]), (&json!(1), &json!([1, 3, -3])));
}

#[test]
fn a_save_opens_at_the_chosen_dimension_with_no_bar_in_a_pipe() {
    let save = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(save.path().join("DIM1/region")).unwrap();
    std::fs::write(save.path().join("DIM1/region/r.0.0.mca"), [0; 8192]).unwrap();
    let open = |dimension| finish(tegotae().arg("info").arg(save.path()).args(["--dimension", dimension]));
    let end = open("end");
    assert_eq!((end.status, &*end.stdout, &*end.stderr), (Some(0), "format  anvil\nblocks  0\n", ""));
    assert!(open("nether").stderr.contains("it has end"));
}
