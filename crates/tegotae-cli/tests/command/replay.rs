use std::fs;

use crate::{finish, tegotae};

#[test]
fn a_replay_needs_neither_its_scene_nor_its_world_and_tells_a_cut_from_damage() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str| finish(tegotae().current_dir(&folder).args(args.split(' ')));
    let (scenes, file) = (folder.path().join("scenes"), folder.path().join("fight"));
    fs::create_dir(&scenes).unwrap();
    let scene = "tegotae_scene = 1\nworld = 'yard'\nhero.walker = 'a'\nwalkers.a.health = 9\n";
    fs::write(scenes.join("duel"), scene).unwrap();
    let lost = run("run scenes/duel");
    assert!(lost.status == Some(2) && lost.stderr.contains("yard"), "{}", lost.stderr);
    fs::write(scenes.join("yard"), format!("tegotae level 1\nlayer\n{}", "########\n".repeat(8))).unwrap();
    let recorded = run("run scenes/duel --json --ticks 100 --actors 5 --bullets 20 --record fight").json();
    fs::remove_dir_all(scenes).unwrap();

    let again = run("replay fight --json --threads 3");
    assert_eq!(again.status, Some(0), "{}", again.stderr);
    recorded[0]
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(&again.json()[0][field], value));

    let mut bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() - 40]).unwrap();
    let cut = run("replay fight");
    assert!(
        cut.status == Some(1) && cut.stdout.contains("ticks      90") && cut.stdout.contains("cut short")
    );
    bytes[50] ^= 1;
    fs::write(&file, bytes).unwrap();
    let damaged = run("replay fight");
    assert!(damaged.status == Some(2) && damaged.stderr.contains("fight: the replay is damaged"));
}
