//! What drives the hero.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};
use tegotae::body::Controls;

/// A set of buttons that are held. Join them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Buttons(u16);

impl Buttons {
    /// None at all.
    pub const NONE: Buttons = Buttons(0);
    /// Jumps; up on a ladder or in a liquid.
    pub const JUMP: Buttons = Buttons(1);
    /// Crouches; down on a ladder or in a liquid.
    pub const CROUCH: Buttons = Buttons(1 << 1);
    /// Sprints.
    pub const SPRINT: Buttons = Buttons(1 << 2);
    /// Fires the hero's emitters.
    pub const FIRE: Buttons = Buttons(1 << 3);
    /// The hero's attacks, in the order of its scene. Within an attack, they follow its cancels.
    pub const ATTACKS: [Buttons; 4] = [Buttons(1 << 4), Buttons(1 << 5), Buttons(1 << 6), Buttons(1 << 7)];

    /// Whether all of `other` are held.
    pub fn contains(self, other: Buttons) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Buttons {
    type Output = Buttons;

    fn bitor(self, other: Buttons) -> Buttons {
        Buttons(self.0 | other.0)
    }
}

/// What the hero is told in one tick. It holds whole numbers only, so it is the same wherever it is sent.
///
/// ```
/// use tegotae_arena::{Buttons, Input};
///
/// let leap_right = Input::default().with_stick([1.0, 0.0]).with_facing(-90.0).with_buttons(Buttons::JUMP);
/// assert_eq!((leap_right.stick(), leap_right.facing()), ([1.0, 0.0], -90.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Input {
    stick: [i8; 2],
    facing: i16,
    buttons: Buttons,
}

const FULL_TILT: f32 = 127.0;
const DEGREES_A_STEP: f32 = 360.0 / 65_536.0;

impl Input {
    /// Pushes the stick along the world's X and Z, each from −1 to 1. NaN counts as 0.
    pub fn with_stick(self, stick: [f32; 2]) -> Input {
        Input { stick: stick.map(|tilt| (tilt.clamp(-1.0, 1.0) * FULL_TILT + 0.5).floor() as i8), ..self }
    }

    /// Sets where the hero looks between attacks: 0 degrees is −Z, and positive turns left.
    pub fn with_facing(self, degrees: f32) -> Input {
        // The second cast wraps whole turns away.
        Input { facing: (degrees / DEGREES_A_STEP + 0.5).floor() as i64 as i16, ..self }
    }

    /// Holds these buttons as well.
    pub fn with_buttons(self, buttons: Buttons) -> Input {
        Input { buttons: self.buttons | buttons, ..self }
    }

    /// The stick, along X and Z.
    pub fn stick(self) -> [f32; 2] {
        self.stick.map(|tilt| f32::from(tilt) / FULL_TILT)
    }

    /// The facing, from −180 up to 180 degrees.
    pub fn facing(self) -> f32 {
        f32::from(self.facing) * DEGREES_A_STEP
    }

    /// The buttons that are held.
    pub fn buttons(self) -> Buttons {
        self.buttons
    }

    pub(crate) fn controls(self) -> Controls {
        let [x, z] = self.stick();
        Controls::toward([x, 0.0, z])
            .with_jump(self.buttons.contains(Buttons::JUMP))
            .with_crouch(self.buttons.contains(Buttons::CROUCH))
            .with_sprint(self.buttons.contains(Buttons::SPRINT))
    }
}
