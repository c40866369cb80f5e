use std::cell::RefCell;
use std::rc::Rc;

use macroquad::math::vec2;
use macroquad::miniquad::{KeyCode, MouseButton, TouchPhase};
use tegotae::data::Definitions3;
use tegotae_arena::{Feel, Fight, Scene};

use super::*;
use crate::devices::{Button, Gamepad};
use crate::session::{Beat, Key, Status};
use crate::sound::{Bend, Note, Sound};

/// What a [`Stand`] gives and has been given.
#[derive(Default)]
pub(crate) struct Record {
    pub saved: String,
    now: f64,
    sounds: Vec<Sound>,
    least_rate: Option<f32>,
    gamepad: Gamepad,
}

/// A host for tests.
#[derive(Clone, Default)]
pub(crate) struct Stand(pub Rc<RefCell<Record>>);

impl Host for Stand {
    fn now(&self) -> f64 {
        self.0.borrow().now
    }

    fn poll(&mut self, _: &mut Session) {}

    fn dropped(&mut self, _: &mut Session, _: &[(PathBuf, Vec<u8>)]) {}

    fn left_files(&mut self) {}

    fn save(&mut self, text: &str) -> Result<String, String> {
        self.0.borrow_mut().saved = text.into();
        Ok("shelf".into())
    }

    fn save_data(&mut self, text: &str) -> Result<String, String> {
        self.save(text)
    }

    fn sound(&mut self, notes: &[Note], bend: Bend) {
        let record = &mut *self.0.borrow_mut();
        record.sounds.extend(notes.iter().map(|note| note.sound));
        record.least_rate = Some(record.least_rate.unwrap_or(1.0).min(bend.rate));
    }

    fn gamepad(&mut self) -> Gamepad {
        self.0.borrow().gamepad
    }

    fn names_keys_by_letter(&self) -> bool {
        false
    }

    fn report(&mut self, _: &Status) {}

    fn can_quit(&self) -> bool {
        false
    }
}

/// Someone at the built-in game.
struct Player {
    app: App,
    stand: Stand,
    size: Vec2,
}

const DESKTOP: Vec2 = vec2(1280.0, 720.0);
const PHONES: [Vec2; 4] = [vec2(390.0, 720.0), vec2(844.0, 340.0), vec2(344.0, 520.0), vec2(640.0, 290.0)];

impl Player {
    fn new(size: Vec2) -> Player {
        let (scene, stand) = (Scene::game(), Stand::default());
        let (world, colors) = scene.arena();
        let session = Session::new(Fight::with_scene(&scene, world, scene.options()).unwrap(), colors);
        let mut player = Player { app: App::new(session, Box::new(stand.clone())), stand, size };
        player.pass(0);
        player
    }

    /// A frame for every third tick, and one at the end.
    fn pass(&mut self, ticks: u32) -> Frame {
        for _ in 0..ticks / 3 {
            self.stand.0.borrow_mut().now += 3.000_01 / 60.0;
            self.app.frame(self.size);
        }
        self.app.frame(self.size)
    }

    fn tap(&mut self, key: KeyCode, then: u32) {
        self.app.key_down(key, false);
        self.app.key_up(key);
        self.pass(then);
    }

    fn push(&mut self, button: Button, then: u32) {
        self.stand.0.borrow_mut().gamepad.buttons = 1 << button as u32;
        self.pass(0);
        self.stand.0.borrow_mut().gamepad.buttons = 0;
        self.pass(then);
    }

    /// The middle of some words on the screen.
    fn find(&mut self, words: &str) -> Option<Vec2> {
        let patches = self.pass(0).canvas.patches;
        let letters: Vec<_> =
            patches.iter().filter_map(|patch| Some((patch.letter?.1, patch.area.center()))).collect();
        let words: Vec<_> = words.replace(' ', "").chars().collect();
        let run = letters.windows(words.len()).find(|run| run.iter().map(|it| &it.0).eq(&words))?;
        Some(run[run.len() / 2].1)
    }

    fn touch(&mut self, words: &str, then: u32) {
        let at = self.find(words).unwrap_or_else(|| panic!("`{words}` is not on a screen of {}", self.size));
        [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|phase| self.app.touch(phase, 7, at));
        self.pass(then);
    }

    fn status(&self) -> Status {
        self.app.session.status()
    }

    fn heard(&self) -> Vec<Sound> {
        std::mem::take(&mut self.stand.0.borrow_mut().sounds)
    }
}

#[test]
fn it_waits_for_a_key_and_then_the_yard_is_calm_until_enter() {
    let mut player = Player::new(DESKTOP);
    player.pass(60);
    assert!(player.status().ticks == 0 && player.find("Press any key").is_some());
    player.tap(KeyCode::Enter, 600);
    let status = player.status();
    assert!(status.yard && status.ticks == 600 && status.totals.hits == 0, "{status:?}");
    player.tap(KeyCode::Enter, 60);
    assert_eq!((player.status().yard, player.status().wave), (false, 1));
}

#[test]
fn a_blow_is_heard_and_its_ticks_are_shown() {
    let mut player = Player::new(DESKTOP);
    player.tap(KeyCode::J, 60);
    assert_eq!(player.heard(), [Sound::Swing, Sound::MediumHit]);
    assert!(player.stand.0.borrow().least_rate.unwrap() < 0.7);
    // The cut's frame data, and a stop of ⌊3 + 10 / 4⌋.
    let beats = player.app.session.take.last_swing.clone().unwrap().1;
    let count = |beat| beats.iter().filter(|&&other| other == beat).count();
    assert_eq!([Beat::Startup, Beat::Active, Beat::Stop, Beat::Recovery].map(count), [4, 5, 5, 13]);
    assert!(player.find("startup 4 active 5 stop 5 recovery 13").is_some());

    player.tap(KeyCode::K, 150);
    player.tap(KeyCode::Space, 60);
    assert_eq!(player.heard(), [Sound::HeavySwing, Sound::HeavyHit, Sound::Jump]);
    player.tap(KeyCode::M, 0);
    player.tap(KeyCode::J, 60);
    assert_eq!(player.heard(), []);
}

#[test]
fn each_ingredient_comes_back_as_it_was_and_the_data_holds_the_preset() {
    let mut player = Player::new(DESKTOP);
    player.tap(KeyCode::T, 3);
    let (heavy, keys) = (Feel::PRESETS[2].1, [KeyCode::H, KeyCode::Y, KeyCode::U, KeyCode::O]);
    keys.into_iter().for_each(|key| player.tap(key, 3));
    let bare = heavy.with_hit_stop(false).with_shake(0.0).with_flash(0.0).with_knock_back(0.0);
    assert_eq!(player.app.session.fight().feel(), bare);
    keys.into_iter().for_each(|key| player.tap(key, 3));
    assert_eq!(player.app.session.fight().feel(), heavy);

    player.tap(KeyCode::Tab, 0);
    let at = player.find("save as game data").unwrap();
    player.app.point(at);
    player.app.click(MouseButton::Left);
    player.app.release(Key::Mouse(MouseButton::Left));
    let data: Definitions3 = toml::from_str(&player.stand.0.borrow().saved).unwrap();
    assert_eq!(data.projectile_kind("dart").unwrap().blow().victim_stop().length(), 5);
}

#[test]
fn a_phone_plays_with_two_thumbs_and_all_its_text_is_on_the_screen() {
    for size in PHONES {
        let mut player = Player::new(size);
        player.app.session.device = Device::Touch;
        player.touch("Tap to play", 3);
        player.touch("cut", 45);
        assert_eq!(player.status().hero_hits, 1, "{size}");
        let (start, stick) = (player.status().feet, player.find("run").unwrap());
        player.app.touch(TouchPhase::Started, 1, stick);
        player.app.touch(TouchPhase::Moved, 1, stick + vec2(0.0, 50.0));
        player.touch("jump", 9);
        let [x, y, z] = player.status().feet;
        assert!((x - start[0]).abs() < 0.5 && y > 0.5 && z > start[2] + 0.5, "{size}: {x} {y} {z}");
        player.app.touch(TouchPhase::Cancelled, 1, stick);

        for words in ["crushing", "menu", "play 2D", "begin the waves", "menu"] {
            player.touch(words, 3);
            for patch in player.pass(0).canvas.patches.iter().filter(|patch| patch.letter.is_some()) {
                let is_inside = patch.area.point().cmpge(Vec2::ZERO)
                    & (patch.area.point() + patch.area.size()).cmple(size);
                assert!(is_inside.all(), "{size} after `{words}`: {patch:?}");
            }
        }
        let fight = player.app.session.fight();
        assert!(fight.scene().is_side_view() && !fight.is_in_yard() && fight.feel() == Feel::PRESETS[3].1);
    }
}

#[test]
fn a_gamepad_fights_and_works_the_panel_but_not_without_the_focus() {
    let mut player = Player::new(DESKTOP);
    player.push(Button::West, 30);
    assert!(player.status().hero_hits == 1 && player.find("X cut").is_some());
    for button in [Button::Start, Button::Right, Button::Up, Button::Left, Button::South, Button::East] {
        player.push(button, 3);
    }
    let feel = player.app.session.fight().feel();
    assert_eq!(
        (feel.length(), feel.shake(), player.app.tool.has_mouse(&player.app.session)),
        (1.05, 0.0, false)
    );

    let start = player.status().feet;
    player.stand.0.borrow_mut().gamepad.sticks = [vec2(0.1, -0.1), Vec2::ZERO];
    player.pass(30);
    assert_eq!(player.status().feet, start, "a worn stick does not creep");
    player.stand.0.borrow_mut().gamepad.sticks = [vec2(0.0, -1.0), Vec2::ZERO];
    player.pass(30);
    assert!(player.status().feet[2] > start[2] + 2.0);

    player.app.lose_focus();
    player.push(Button::South, 3);
    assert_eq!(player.status().paused, cfg!(target_os = "linux"));
}

#[test]
fn on_azerty_the_advertised_w_does_not_rewind() {
    let mut player = Player::new(DESKTOP);
    player.tap(KeyCode::Space, 30);
    player.app.key_down(KeyCode::Z, false);
    player.app.typed('w');
    player.pass(15);
    player.app.key_up(KeyCode::Z);
    assert_eq!(player.status().ticks, 45);
    assert!(player.find("ZQSD move").is_some() && player.find("W rewind").is_some());
}
