use std::fs;

use super::files::Desktop;
use crate::host::Host;
use crate::session::Session;
use crate::session::tests::{DUEL, LEVEL, duel};

fn drop_file(folder: &tempfile::TempDir, name: &str, text: &str) -> (Desktop, Session) {
    let (mut desktop, mut session, path) =
        (Desktop::new(folder.path().into()), duel(), folder.path().join(name));
    fs::write(&path, text).unwrap();
    desktop.dropped(&mut session, &[(path, text.into())]);
    assert_eq!(session.error, None);
    (desktop, session)
}

fn save(desktop: &mut Desktop, session: &mut Session, length: f32) -> Result<String, String> {
    session.tune(session.feel().with_length(length));
    desktop.save(&session.scene_text())
}

#[test]
fn a_scene_reloads_for_an_edit_but_not_for_a_save_or_a_mistake() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("level"), LEVEL).unwrap();
    let text = format!("world = 'level'\n{DUEL}");
    let ((mut desktop, mut session), path) = (drop_file(&folder, "duel", &text), folder.path().join("duel"));
    session.pass(5);
    assert_eq!(save(&mut desktop, &mut session, 2.5).unwrap(), path.to_str().unwrap());
    assert!(fs::read_to_string(&path).unwrap().contains("length = 2.5"));
    desktop.reload(&mut session);
    assert_eq!(session.status().ticks, 5);

    let mistake = text.replace("damage", "damge");
    fs::write(&path, &mistake).unwrap();
    for _ in 0..2 {
        assert!(save(&mut desktop, &mut session, 3.0).is_err());
        desktop.reload(&mut session);
    }
    assert!(session.error.as_ref().unwrap().contains("duel:10: "), "{:?}", session.error);
    assert_eq!((session.status().ticks, fs::read_to_string(&path).unwrap()), (5, mistake));

    fs::write(&path, text + "[feel]\nlength = 0.5").unwrap();
    desktop.reload(&mut session);
    assert_eq!((session.status().ticks, session.feel().length(), &session.error), (0, 0.5, &None));
}

#[test]
fn a_new_scene_file_overwrites_nothing_and_opens_the_same_world() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tuned.toml"), "mine").unwrap();
    let (mut desktop, mut session) = drop_file(&folder, "it's a level", LEVEL);
    let name = save(&mut desktop, &mut session, 2.0).unwrap();
    assert!(name.ends_with("tuned-2.toml"));
    assert_eq!(save(&mut desktop, &mut session, 3.0).unwrap(), name);
    assert_eq!(fs::read_to_string(folder.path().join("tuned.toml")).unwrap(), "mine");

    let (_, again) = drop_file(&folder, "copy", &fs::read_to_string(name).unwrap());
    assert_eq!((again.fight().simulation().world().block_count(), again.feel().length()), (20, 3.0));
}

#[test]
fn an_edit_made_while_the_world_loads_is_played_and_not_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    let (mut desktop, mut session, path) =
        (Desktop::new(folder.path().into()), duel(), folder.path().join("a"));
    fs::write(&path, format!("{DUEL}[feel]\nlength = 0.5")).unwrap();
    desktop.opened(&mut session, &path);
    assert!(save(&mut desktop, &mut session, 3.0).is_err());
    desktop.reload(&mut session);
    assert_eq!(session.feel().length(), 0.5);
}

#[test]
fn a_dropped_replay_does_not_take_the_place_of_a_fight_that_is_recorded() {
    let (mut desktop, mut session) = (Desktop::new("".into()), duel());
    desktop.is_recording = true;
    session.pass(5);
    let replay = session.take.recording().unwrap();
    desktop.open(&mut session, "a".as_ref(), &replay);
    assert!(session.error.is_some() && session.status().ticks == 5);
}

#[test]
fn back_in_the_built_in_game_a_save_leaves_the_last_scene_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (mut desktop, mut session) = drop_file(&folder, "duel", DUEL);
    assert!(session.open_builtin(false));
    desktop.left_files();
    assert!(save(&mut desktop, &mut session, 2.0).unwrap().ends_with("tuned.toml"));
    assert_eq!(fs::read_to_string(folder.path().join("duel")).unwrap(), DUEL);
}
