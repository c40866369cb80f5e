//! What a player, or a mind, asks of a body.

use serde::{Deserialize, Serialize};

use super::jostle::Intent;

/// From this tilt on, the stick counts as up or down.
pub(super) const HALFWAY: f32 = 0.5;

/// The stick and buttons for one tick. The default is hands off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[must_use]
pub struct Controls {
    /// Where to go. Length 1 in X and Z is full speed, and a longer one counts as 1. Y, from −1 to 1, counts only
    /// in flight, on or over a ladder and in a liquid, except that −1 switches corner correction off. A direction that is not finite counts as none.
    pub direction: [f32; 3],
    /// Whether jump is held. In flight, on a ladder or in a liquid it means up.
    pub jump: bool,
    /// Whether crouch is held. In flight, on a ladder or in a liquid it means down.
    pub crouch: bool,
    /// Whether sprint is held.
    pub sprint: bool,
    /// Whether it lets go of ladders, and falls past them. Set it for a body that is stunned or defeated.
    /// One that [flies](super::Movement::with_flying) falls too.
    #[serde(default)]
    pub let_go: bool,
    /// Whether it treats ladders as a body with [auto grab](super::Movement::with_auto_grab) does. Followers hold it.
    #[serde(default)]
    pub grab: bool,
    /// Whether it drops through the one-way platform that it stands on. If held, it drops again on each landing.
    #[serde(default)]
    pub drop_through: bool,
    /// What a follower tells a crowd.
    #[serde(skip)]
    pub(crate) intent: Intent,
    /// The body neither flies nor swims freely. A follower sets it on a walker's path, which is planned so.
    #[serde(skip)]
    pub(crate) on_foot: bool,
}

impl Controls {
    /// The stick pushed in `direction`, and no button.
    #[inline]
    pub fn toward(direction: [f32; 3]) -> Controls {
        Controls { direction, ..Controls::default() }
    }

    /// Holds or releases jump.
    pub fn with_jump(self, jump: bool) -> Controls {
        Controls { jump, ..self }
    }

    /// Holds or releases crouch.
    pub fn with_crouch(self, crouch: bool) -> Controls {
        Controls { crouch, ..self }
    }

    /// Holds or releases sprint.
    pub fn with_sprint(self, sprint: bool) -> Controls {
        Controls { sprint, ..self }
    }

    /// Lets go of ladders, or takes hold of them again.
    pub fn with_let_go(self, let_go: bool) -> Controls {
        Controls { let_go, ..self }
    }

    /// Holds or releases the control that drops through one-way platforms.
    pub fn with_drop_through(self, drop_through: bool) -> Controls {
        Controls { drop_through, ..self }
    }

    /// Holds or releases grab.
    pub fn with_grab(self, grab: bool) -> Controls {
        Controls { grab, ..self }
    }

    /// Whether crouch is held, or the stick is down.
    #[inline]
    pub(super) fn asks_to_go_down(&self) -> bool {
        self.crouch || self.direction[1] <= -HALFWAY
    }

    /// Whether a body that walks onto the top of a ladder stays up there. To get onto the ladder, it asks to go down.
    #[inline]
    pub(super) fn stays_on_ladder_tops(&self) -> bool {
        !(self.let_go || self.asks_to_go_down())
    }

    /// Whether the body may be nudged around a corner. A follower that must keep to an exact line pulls the stick down.
    #[inline]
    pub(super) fn allows_nudges(&self) -> bool {
        self.direction[1] > -1.0 || self.direction[1].is_nan()
    }

    /// The direction, cut down to length 1 horizontally. Jump or crouch alone stands for full stick up or down.
    #[inline]
    pub(super) fn stick(&self) -> [f64; 3] {
        let [x, y, z] = if self.direction.iter().all(|c| c.is_finite()) {
            self.direction.map(f64::from)
        } else {
            [0.0; 3]
        };
        let y = if self.jump == self.crouch {
            y.clamp(-1.0, 1.0)
        } else {
            f64::from(i8::from(self.jump) - i8::from(self.crouch))
        };
        let squared = x * x + z * z;
        let scale = if squared > 1.0 { 1.0 / squared.sqrt() } else { 1.0 };
        [x * scale, y, z * scale]
    }
}
