//! Gamepads, in the standard layout of the web's Gamepad API.

use macroquad::math::Vec2;
use macroquad::miniquad::KeyCode;

/// A stick that is let go rests within this share of its travel, and none goes beyond the second in every direction.
const DEAD_ZONE: [f32; 2] = [0.2, 0.9];

/// In the order of their standard numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Back,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

const KEYS: [(Button, KeyCode); 16] = [
    (Button::South, KeyCode::Space),
    (Button::East, KeyCode::LeftShift),
    (Button::West, KeyCode::J),
    (Button::North, KeyCode::K),
    (Button::LeftBumper, KeyCode::I),
    (Button::RightBumper, KeyCode::L),
    (Button::LeftTrigger, KeyCode::V),
    (Button::RightTrigger, KeyCode::F),
    (Button::Back, KeyCode::Enter),
    (Button::Start, KeyCode::Tab),
    (Button::LeftStick, KeyCode::X),
    (Button::RightStick, KeyCode::C),
    (Button::Up, KeyCode::Up),
    (Button::Down, KeyCode::Down),
    (Button::Left, KeyCode::Left),
    (Button::Right, KeyCode::Right),
];

/// How all the gamepads are held, taken together.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Gamepad {
    /// A bit for each, by its number.
    pub buttons: u32,
    /// The left and the right one, to the right and ahead.
    pub sticks: [Vec2; 2],
}

impl Gamepad {
    pub(crate) fn holds(self, button: Button) -> bool {
        self.buttons >> button as u32 & 1 == 1
    }

    /// Each button that is not as it was `before`, with its key and whether it is now down.
    pub(crate) fn changes(self, before: Gamepad) -> impl Iterator<Item = (Button, KeyCode, bool)> {
        let changed = KEYS.into_iter().filter(move |&(button, _)| self.holds(button) != before.holds(button));
        changed.map(move |(button, key)| (button, key, self.holds(button)))
    }

    /// The sticks without their dead zones.
    pub(crate) fn tilts(self) -> [Vec2; 2] {
        let [least, most] = DEAD_ZONE;
        let tilt = |stick: Vec2| ((stick.length() - least) / (most - least)).clamp(0.0, 1.0);
        self.sticks.map(|stick| stick.try_normalize().map_or(Vec2::ZERO, |way| way * tilt(stick)))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn hold(&mut self, button: Button, is_down: bool) {
        self.buttons |= u32::from(is_down) << button as u32;
    }

    /// Takes a stick of one more gamepad, if that is pushed farther.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn push(&mut self, side: usize, stick: Vec2) {
        if stick.length() > self.sticks[side].length() {
            self.sticks[side] = stick;
        }
    }
}
