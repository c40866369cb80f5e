//! Keys and mouse buttons, gathered between ticks.

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{KeyCode, MouseButton};
use tegotae_arena::Buttons;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Board(KeyCode),
    Mouse(MouseButton),
}

const BUTTONS: [(Buttons, &[Key]); 12] = [
    (Buttons::JUMP, &[Key::Board(KeyCode::Space)]),
    (Buttons::DASH, &[Key::Board(KeyCode::LeftShift), Key::Board(KeyCode::RightShift)]),
    (Buttons::ATTACKS[0], &[Key::Board(KeyCode::J), Key::Mouse(MouseButton::Left)]),
    (Buttons::ATTACKS[1], &[Key::Board(KeyCode::K), Key::Mouse(MouseButton::Right)]),
    (Buttons::ATTACKS[2], &[Key::Board(KeyCode::I)]),
    (Buttons::FIRE, &[Key::Board(KeyCode::L), Key::Mouse(MouseButton::Middle)]),
    (Buttons::DIG, &[Key::Board(KeyCode::X)]),
    (Buttons::PLACE, &[Key::Board(KeyCode::C)]),
    (Buttons::CROUCH, &[Key::Board(KeyCode::V)]),
    (Buttons::USE, &[Key::Board(KeyCode::F)]),
    (Buttons::RESTART, &[Key::Board(KeyCode::R)]),
    (Buttons::YARD, &[Key::Board(KeyCode::Enter)]),
];

/// To the right, and ahead.
const WAYS: [(Vec2, [KeyCode; 2]); 4] = [
    (vec2(0.0, 1.0), [KeyCode::W, KeyCode::Up]),
    (vec2(-1.0, 0.0), [KeyCode::A, KeyCode::Left]),
    (vec2(0.0, -1.0), [KeyCode::S, KeyCode::Down]),
    (vec2(1.0, 0.0), [KeyCode::D, KeyCode::Right]),
];

/// A nudge of the desk must not take the aim from the keys.
const LEAST_MOUSE_TRAVEL: f32 = 24.0;

#[derive(Debug, Default)]
pub(crate) struct Pad {
    held: Vec<Key>,
    /// The presses that no tick has had yet.
    waiting: Vec<Key>,
    /// What the last tick had.
    last: Buttons,
    pointer: Option<Vec2>,
    /// Where the mouse was when the keys took the aim.
    parked: Option<Vec2>,
    mouse_aims: bool,
    /// The tool has it.
    pub mouse_is_busy: bool,
    /// Of a gamepad's or a touch screen's stick, to the right and ahead.
    pub tilt: Vec2,
}

impl Pad {
    pub(super) fn press(&mut self, key: Key) {
        self.release(key);
        self.held.push(key);
        self.waiting.push(key);
        match key {
            Key::Mouse(_) => self.mouse_aims = true,
            Key::Board(KeyCode::J | KeyCode::K) => self.aim_with_keys(),
            // A player who strikes with the mouse may have no middle button.
            Key::Board(_) => {}
        }
    }

    /// Until the mouse moves again.
    pub(crate) fn aim_with_keys(&mut self) {
        (self.mouse_aims, self.parked) = (false, self.pointer);
    }

    pub(crate) fn release(&mut self, key: Key) {
        self.held.retain(|&held| held != key);
    }

    pub(crate) fn release_all(&mut self) {
        self.held.clear();
    }

    pub(super) fn forget_presses(&mut self) {
        self.waiting.clear();
    }

    pub(crate) fn point(&mut self, at: Vec2) {
        self.pointer = Some(at);
        self.mouse_aims |= self.parked.get_or_insert(at).distance(at) > LEAST_MOUSE_TRAVEL;
    }

    /// Where the mouse is, if it is in use.
    pub(crate) fn aim(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.mouse_aims && !self.mouse_is_busy)
    }

    pub(crate) fn holds(&self, key: KeyCode) -> bool {
        self.held.contains(&Key::Board(key))
    }

    /// Whether it is held, or was tapped since the last tick.
    pub(super) fn wants(&self, key: KeyCode) -> bool {
        self.holds(key) || self.waiting.contains(&Key::Board(key))
    }

    /// One tick's buttons, and its stick to the right and ahead. Each press gets a tick of its own, after one
    /// in which the button was up.
    pub(super) fn take(&mut self) -> (Buttons, Vec2) {
        let pushed = WAYS.iter().filter(|(_, keys)| keys.iter().any(|&key| self.wants(key)));
        let stick = pushed.map(|way| way.0).sum::<Vec2>().normalize_or(self.tilt.clamp_length_max(1.0));
        self.waiting.retain(|key| BUTTONS.iter().any(|(_, keys)| keys.contains(key)));
        let mut buttons = Buttons::NONE;
        for (button, keys) in BUTTONS {
            let down = match self.waiting.iter().position(|key| keys.contains(key)) {
                Some(_) if self.last.contains(button) => false,
                Some(press) => {
                    self.waiting.remove(press);
                    true
                }
                None => keys.iter().any(|key| self.held.contains(key)),
            };
            if down {
                buttons = buttons | button;
            }
        }
        self.last = buttons;
        (buttons, stick)
    }
}
