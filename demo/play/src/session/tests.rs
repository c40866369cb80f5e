use macroquad::math::vec2;
use macroquad::miniquad::MouseButton;
use tegotae::voxel::{Block, World};
use tegotae_arena::Scene;

use super::*;

/// A dummy stands two blocks to the hero's right.
pub(crate) const DUEL: &str = "tegotae_scene = 1
hero = { walker = 'knight', at = [0.5, 1, 0.5] }
waves = [{ enemies = { dummy = 1 }, at = [2.5, 1, 0.5] }]
walkers.knight = { health = 100, attacks = ['cut'] }
walkers.dummy = { health = 1000, mind = 'stand' }
[attacks.cut]
hitbox = { shape = 'capsule', from = [0, 1, 0], to = [0, 1, -2.4], radius = 0.25 }
ticks = [2, 2, 4]
damage = 1
hit_stop = 8
";
pub(crate) const LEVEL: &str = "tegotae level 1\nlayer 0\n#####\n#####\n#####\n#####\n";

pub(crate) fn duel() -> Session {
    let mut world = World::new();
    world.fill([-20, 0, -20], [20, 0, 20], Block::SOLID).unwrap();
    let scene = Scene::from_bytes("duel", DUEL.as_bytes()).unwrap();
    Session::new(Fight::with_scene(&scene, world, scene.options()).unwrap(), vec![[128; 3]; 2])
}

impl Session {
    /// Lets the time of so many ticks pass, a frame for each.
    pub(crate) fn pass(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.advance(1.000_001 / 60.0, &|| 0.0));
    }

    fn hold(&mut self, key: KeyCode, ticks: u32) {
        self.press(Key::Board(key));
        self.pass(ticks);
        self.pad.release(Key::Board(key));
    }
}

#[test]
fn every_tap_reaches_the_fight_at_any_frame_rate() {
    for frames_a_second in [5, 24, 60, 144, 1000] {
        let (mut session, mut random, mut taps) = (duel(), fastrand::Rng::with_seed(1), 0);
        for frame in 0..3 * frames_a_second {
            while frame < 2 * frames_a_second && random.u32(..frames_a_second + 8) < 8 {
                session.tap(KeyCode::J);
                taps += 1;
            }
            session.advance(1.0 / f64::from(frames_a_second), &|| 0.0);
        }
        let mut down = vec![false];
        down.extend(session.take.inputs.iter().map(|input| input.buttons().contains(Buttons::ATTACKS[0])));
        assert!(taps > 5 && session.status().ticks.abs_diff(180) <= 1);
        assert_eq!(down.windows(2).filter(|pair| pair == &[false, true]).count(), taps, "{frames_a_second}");
    }
}

#[test]
fn the_hero_runs_the_way_the_camera_looks() {
    for (turn, key, way) in
        [(0.0, KeyCode::W, [0, -1]), (90.0, KeyCode::Up, [-1, 0]), (-90.0, KeyCode::D, [0, 1])]
    {
        let mut session = duel();
        session.take.stage.view.turn = turn;
        session.hold(key, 40);
        let [x, _, z] = session.status().feet;
        assert_eq!([x, z].map(|at| ((at - 0.5).round() as i32).signum()), way);
    }
}

#[test]
fn keys_strike_at_the_nearest_enemy_and_the_mouse_where_it_points() {
    let mut session = duel();
    session.pass(5);
    session.hold(KeyCode::J, 1);
    session.pass(40);
    let status = session.status();
    assert!(status.hero_hits == 1 && status.totals.hit_stops > 0 && status.least_scale < 0.1, "{status:?}");

    for (x, hits) in [(-3.0, 1), (4.0, 2)] {
        let frame = session.frame(0.0, vec2(1280.0, 720.0));
        session.pad.point(frame.lens.project(frame.place([x, 1.9, 0.5])).unwrap());
        session.press(Key::Mouse(MouseButton::Left));
        session.pad.release_all();
        session.pass(40);
        assert_eq!(session.status().hero_hits, hits);
    }
}

#[test]
fn a_pause_holds_the_fight_and_a_step_plays_one_tick() {
    let mut session = duel();
    session.pass(3);
    session.tap(KeyCode::P);
    session.pass(10);
    assert_eq!(session.status().ticks, 3);
    session.single_step();
    session.pass(10);
    assert_eq!(session.status().ticks, 4);
}

#[test]
fn a_rewind_goes_back_exactly_and_no_farther_than_its_ring() {
    let mut session = duel();
    session.pass(50);
    let before = session.status();
    session.tap(KeyCode::B);
    session.pass(history::MOST_TICKS as u32);
    assert_ne!(session.status().hash, before.hash);
    session.hold(KeyCode::Z, 700);
    assert_eq!(Status { least_scale: 1.0, ..session.status() }, before);
}

#[test]
fn a_recording_holds_what_was_played_after_rewinds_and_tuning() {
    let mut session = duel();
    session.hold(KeyCode::J, 60);
    session.tune(session.feel().with_length(2.0));
    session.hold(KeyCode::W, 20);
    session.hold(KeyCode::Z, 45);
    session.hold(KeyCode::S, 30);
    assert_eq!(session.fight().feel().length(), 2.0, "the tuning outlasts the rewind");

    let mut viewer = duel();
    assert!(viewer.open("any", &session.take.recording().unwrap()));
    viewer.tune(viewer.feel().with_hit_stop(false));
    viewer.hold(KeyCode::A, 100);
    let status = viewer.status();
    assert_eq!((status.ticks, status.hash), (65, session.status().hash));
    assert_eq!((status.first_difference, status.ended, status.cut), (None, Some(true), Some(false)));

    viewer.take.first_difference = Some(60);
    viewer.hold(KeyCode::Z, 30);
    viewer.hold(KeyCode::R, 1);
    assert_eq!(viewer.status().first_difference, Some(60), "going back does not hide a difference");
}

#[test]
fn files_are_told_by_content_and_a_bad_one_leaves_the_fight_alone() {
    let mut session = duel();
    session.pass(5);
    let (hash, recording) = (session.status().hash, session.take.recording().unwrap());
    let mistake = DUEL.replace("damage", "damge");
    for (bytes, told) in
        [(mistake.as_bytes(), "x:9: "), (b"\x01\x02", "x"), (b"", "x"), (&recording[..20], "cut short")]
    {
        assert!(!session.open("x", bytes));
        assert!(session.status().error.unwrap().contains(told), "{:?}", session.error);
        assert_eq!(session.status().hash, hash);
    }
    assert!(session.open("a.toml", LEVEL.as_bytes()) && session.world_name.is_some());
    assert!(session.open("b.vox", DUEL.as_bytes()) && session.fight().scene().text() == DUEL);
    assert_eq!(session.fight().simulation().world().block_count(), 20);
    assert_eq!((session.status().world.as_deref(), &session.error), (Some("a.toml"), &None));
}

fn notice(session: &Session) -> &str {
    session.notice.as_ref().map_or("", |(text, _)| text)
}

#[test]
fn a_world_keeps_the_tuning_and_a_scene_says_that_it_does_not() {
    let mut session = duel();
    session.tune(session.feel().with_length(2.0));
    assert!(session.open("pen.txt", LEVEL.as_bytes()));
    session.pass(1);
    assert_eq!((session.fight().feel().length(), notice(&session)), (2.0, "Opened pen.txt"));
    assert!(session.open("duel", DUEL.as_bytes()) && notice(&session).contains("unsaved tuning"));
    assert!(session.open("duel", DUEL.as_bytes()) && notice(&session) == "Opened duel");
}

#[test]
fn a_saved_scene_names_its_world_and_plays_in_no_other() {
    let mut session = duel();
    assert!(session.open("pen.txt", LEVEL.as_bytes()));
    let saved = session.scene_text();
    assert!(session.open("other.txt", LEVEL.as_bytes()) && !session.open("saved", saved.as_bytes()));
    assert!(session.error.as_ref().unwrap().starts_with("saved plays in pen.txt"));
    for (world, file, plays) in [
        ("maps\\Pen.txt", "pen.txt", true),
        ("saves/mine", "r.0.0.mca", true),
        ("r.1.0.mca", "r.0.0.mca", false),
    ] {
        assert!(session.open(file, LEVEL.as_bytes()));
        assert_eq!(session.open("duel", format!("world = '{world}'\n{DUEL}").as_bytes()), plays, "{world}");
    }
}

#[test]
fn a_restart_ends_a_pause() {
    let mut session = duel();
    session.hold(KeyCode::A, 40);
    session.tap(KeyCode::P);
    session.tap(KeyCode::R);
    session.pass(2);
    assert_eq!((session.status().feet, session.paused), ([0.5, 1.0, 0.5], false));
}

#[test]
fn an_errand_with_no_path_is_told() {
    for (cell, told) in [([3, 1, 3], ""), ([25, 1, 0], "No path leads to 25,1,0")] {
        let mut session = duel();
        session.order(Command::Send { actor: session.fight().hero(), cell });
        session.pass(1);
        while session.errand.is_some() {
            assert!(session.status().ticks < 900);
            session.pass(1);
        }
        assert_eq!(notice(&session), told);
    }
}

#[test]
fn a_defeat_by_a_fall_says_so() {
    let mut session = duel();
    assert!(session.open("pen.txt", LEVEL.as_bytes()));
    session.hold(KeyCode::Enter, 1);
    session.press(Key::Board(KeyCode::LeftShift));
    session.hold(KeyCode::S, 400);
    let patches = session.frame(0.0, vec2(1280.0, 720.0)).canvas.patches;
    let letters: String = patches.iter().filter_map(|patch| Some(patch.letter?.1)).collect();
    assert!(letters.contains("Youfellofftheworld"), "{letters}");
}

#[test]
fn without_the_focus_a_player_is_waited_for_and_the_bot_is_not() {
    for (bot, ticks) in [(false, 0), (true, 10)] {
        let mut session = Session { bot, ..duel() };
        session.lose_focus();
        session.pass(10);
        assert_eq!((session.status().ticks, session.status().paused), (ticks, !bot));
    }
}

#[test]
fn files_that_are_given_together_find_each_other_in_any_order() {
    let map = r#"<map width="3" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="sets/a.tsx"/>
        <layer name="Walls" width="3" height="1"><data encoding="csv">1,1,1</data></layer></map>"#;
    let tileset = r#"<tileset tilewidth="8" tileheight="8"><tile id="0"/></tileset>"#;
    let files = [("a.png", &b"picture"[..]), ("a.tsx", tileset.as_bytes()), ("cave.tmx", map.as_bytes())];
    let (mut session, loader) = (duel(), tegotae_io::Loader::new());
    assert_eq!(session.open_all(&files[2..], &loader), None);
    assert!(session.error.as_ref().unwrap().contains("a.tsx"), "{:?}", session.error);
    assert_eq!(session.open_all(&files, &loader).as_deref(), Some("cave.tmx"));
    assert!(session.fight().scene().is_side_view());

    let scene = format!("world = 'pen.txt'\n{DUEL}");
    let files = [("duel", scene.as_bytes()), ("pen.txt", LEVEL.as_bytes())];
    assert_eq!(session.open_all(&files, &loader).as_deref(), Some("duel"));
}
