//! From the keyboard, the mouse, gamepads and fingers to the tool or the game.

use macroquad::math::Vec2;
use macroquad::miniquad::{KeyCode, MouseButton, TouchPhase};

use super::App;
use crate::devices::{Button, Device, Finger, Gamepad, Layout, Touches};
use crate::session::Key;

const DEGREES_A_SECOND: f32 = 150.0;
const DEGREES_A_PIXEL: f32 = 0.4;
/// A direction that is held on a gamepad repeats after the first of these seconds, and then once in each of the second.
const REPEAT: [f32; 2] = [0.35, 0.05];

#[derive(Debug, Default)]
pub(super) struct Hands {
    pub touches: Touches,
    gamepad: Gamepad,
    /// The direction that was pressed last on it, and the seconds until that repeats.
    repeating: Option<(KeyCode, f32)>,
    /// A press that waits to hear which letter it types, and whether it is a repeat.
    pending: Option<(KeyCode, bool)>,
    /// On X11, the letter comes before its press.
    typed: Option<char>,
    /// Each key that is down, as the system names it and by its place.
    down: Vec<(KeyCode, KeyCode)>,
}

impl App {
    pub(crate) fn key_down(&mut self, named: KeyCode, repeat: bool) {
        self.press_pending();
        self.session.device = Device::Keyboard;
        let key = match self.host.names_keys_by_letter() {
            true => self.session.layout.place_of(named, self.hands.typed.take()),
            false => named,
        };
        // On X11, miniquad takes a press for a repeat if the key was last let go in another window.
        let is_down = self.hands.down.contains(&(named, key));
        self.hands.down.extend((!is_down).then_some((named, key)));
        self.hands.pending = Some((key, repeat && is_down));
        if self.host.names_keys_by_letter() || !Layout::has(key) {
            self.press_pending();
        }
    }

    /// A key has typed this.
    pub(crate) fn typed(&mut self, letter: char) {
        let is_shifted = [KeyCode::LeftShift, KeyCode::RightShift].map(|key| self.session.pad.holds(key));
        if self.host.names_keys_by_letter() {
            self.hands.typed = Some(letter);
        } else if let Some((key, _)) = self.hands.pending
            && (letter.is_alphabetic() || !letter.is_control() && is_shifted == [false; 2])
            && self.session.layout.learn(key, letter)
        {
            // The player meant what the screen promised for that letter, and not what this key does.
            self.hands.pending = None;
            self.session.wake();
            let keys = self.session.layout.labels("WASD");
            self.session.say(format!("The keys now match your keyboard: run with {keys}"));
        }
        self.press_pending();
    }

    pub(crate) fn key_up(&mut self, named: KeyCode) {
        self.press_pending();
        for (_, key) in self.hands.down.extract_if(.., |down| down.0 == named) {
            self.session.pad.release(Key::Board(key));
        }
    }

    fn press_pending(&mut self) {
        if let Some((key, repeat)) = self.hands.pending.take() {
            self.press(Key::Board(key), repeat);
        }
    }

    pub(crate) fn click(&mut self, button: MouseButton) {
        self.session.device = Device::Keyboard;
        self.press(Key::Mouse(button), false);
    }

    fn press(&mut self, key: Key, repeat: bool) {
        self.has_focus = true;
        // The click that brings the player in strikes no blow, P does not pause again, and Enter does not skip the yard.
        if self.session.wake() && matches!(key, Key::Mouse(_) | Key::Board(KeyCode::P | KeyCode::Enter)) {
            return;
        }
        if self.tool.press(key, repeat, &mut self.session, &mut *self.host) || repeat {
            return;
        }
        if key == Key::Board(KeyCode::Escape) && self.host.can_quit() {
            self.ask_to_quit();
        }
        self.session.press(key);
    }

    pub(crate) fn release(&mut self, key: Key) {
        self.tool.release(key);
        self.session.pad.release(key);
    }

    /// The mouse is at this point of the canvas.
    pub(crate) fn point(&mut self, at: Vec2) {
        self.session.pad.point(at);
        self.tool.point(at, &mut self.session);
    }

    pub(crate) fn touch(&mut self, phase: TouchPhase, id: u64, at: Vec2) {
        let left = Key::Mouse(MouseButton::Left);
        match phase {
            TouchPhase::Started => {
                (self.session.device, self.has_focus) = (Device::Touch, true);
                self.session.pad.aim_with_keys();
                let is_on_panel = !self.session.wake() && self.tool.covers(at, &self.session);
                match self.hands.touches.begin(id, at, is_on_panel, self.session.fight().scene(), self.size) {
                    Finger::Button(key) => self.press(Key::Board(key), false),
                    Finger::Pointer => {
                        self.tool.point(at, &mut self.session);
                        self.press(left, false);
                    }
                    Finger::Stick { .. } | Finger::Camera => {}
                }
            }
            TouchPhase::Moved => match self.hands.touches.slide(id, at) {
                Some((Finger::Pointer, _)) => self.tool.point(at, &mut self.session),
                Some((Finger::Camera, by)) => self.session.turn(-by.x * DEGREES_A_PIXEL),
                _ => {}
            },
            TouchPhase::Ended | TouchPhase::Cancelled => match self.hands.touches.end(id) {
                Some(Finger::Button(key)) => self.release(Key::Board(key)),
                Some(Finger::Pointer) => self.release(left),
                _ => {}
            },
        }
    }

    /// Nothing that is let go without the focus will be heard of.
    pub(super) fn let_go(&mut self) {
        self.tool.release(Key::Mouse(MouseButton::Left));
        self.hands = Hands { gamepad: self.hands.gamepad, ..Hands::default() };
    }

    /// Takes in what has no events of its own, `seconds` after the last frame.
    pub(super) fn read_hands(&mut self, seconds: f32) {
        self.press_pending();
        self.hands.typed = None;
        // Linux tells every program of a gamepad, even while it plays another game.
        let gamepad = if self.has_focus || !cfg!(target_os = "linux") {
            self.host.gamepad()
        } else {
            Gamepad::default()
        };
        for (button, key, is_down) in gamepad.changes(std::mem::replace(&mut self.hands.gamepad, gamepad)) {
            self.hands.repeating =
                Some((key, REPEAT[0])).filter(|_| is_down && button as u32 >= Button::Up as u32);
            if is_down {
                self.session.device = Device::Gamepad;
                self.press(Key::Board(self.tool.key_for(button, &self.session).unwrap_or(key)), false);
            } else {
                self.release(Key::Board(key));
            }
        }
        if let Some((key, left)) = self.hands.repeating {
            self.hands.repeating = Some((key, if left > seconds { left - seconds } else { REPEAT[1] }));
            if left <= seconds {
                self.press(Key::Board(key), true);
            }
        }
        let [run, look] = gamepad.tilts();
        if run != Vec2::ZERO {
            self.session.device = Device::Gamepad;
            self.session.pad.aim_with_keys();
        }
        self.session.pad.tilt = run + self.hands.touches.tilt();
        self.session.turn(-look.x * DEGREES_A_SECOND * seconds);
        self.session.zoom(look.y * 8.0 * seconds);
    }
}
