//! What the player holds. A gamepad and a touch screen press the keys of the keyboard, and tilt a stick.

mod gamepad;
mod layout;
mod touch;

pub(crate) use gamepad::{Button, Gamepad};
pub(crate) use layout::Layout;
pub(crate) use touch::{Finger, Touches};

/// The one that was used last, which the screen's hints are written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}
