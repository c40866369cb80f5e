//! What a player, or a mind, asks of a body.

/// The stick and buttons for one tick. The default is hands off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Controls {
    /// Where to go, as `[x, z]`. Length 1 is full speed, and a longer one counts as 1. One that is not
    /// finite counts as none.
    pub direction: [f32; 2],
    /// Whether jump is held.
    pub jump: bool,
}

impl Controls {
    /// The stick pushed in `direction`, and no button.
    pub fn toward(direction: [f32; 2]) -> Controls {
        Controls { direction, ..Controls::default() }
    }

    /// Holds or releases jump.
    pub fn with_jump(self, jump: bool) -> Controls {
        Controls { jump, ..self }
    }

    /// The direction, at most 1 long.
    pub(crate) fn stick(&self) -> [f64; 2] {
        let [x, z] = self.direction.map(f64::from);
        let squared = x * x + z * z;
        if squared <= 1.0 {
            [x, z]
        } else if squared.is_finite() {
            [x, z].map(|c| c / squared.sqrt())
        } else {
            [0.0; 2]
        }
    }
}
