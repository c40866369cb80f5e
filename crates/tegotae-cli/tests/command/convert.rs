//! `tegotae convert`.

use std::fs;

use crate::{finish, tegotae};

#[test]
fn converts_to_a_schem_and_back_and_warns_of_what_changes() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |args: &[&str]| finish(tegotae().current_dir(&folder).arg("convert").args(args));
    fs::write(folder.path().join("in"), "tegotae level 1\nmarker P = spawn\nlayer\n#~#P").unwrap();

    let there = convert(&["in", "out.SCHEM"]);
    assert_eq!((there.status, &*there.stdout), (Some(0), "wrote 3 blocks to out.SCHEM\n"));
    assert!(there.stderr.starts_with("warning: markers are left out"), "{}", there.stderr);

    let unclear = convert(&["out.SCHEM", "back"]);
    assert!(unclear.status == Some(2) && unclear.stderr.contains("--format"), "{}", unclear.stderr);
    assert_eq!(convert(&["out.SCHEM", "back", "--format", "text"]).status, Some(0));
    assert!(fs::read_to_string(folder.path().join("back")).unwrap().ends_with("layer 0\n#~#\n"));
}
