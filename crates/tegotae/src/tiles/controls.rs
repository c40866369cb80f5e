//! What a player, or a mind, asks of a body on a tile map.

use super::TileGrid;
use crate::body::Controls;
use crate::float;

/// The stick and buttons for one tick. The default is hands off.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Controls2 {
    /// Where to go, with Y as in the game's pixels. Length 1 is full speed. Seen from the side, Y counts only on or at a
    /// ladder, in water and in flight.
    pub direction: [f32; 2],
    /// Whether jump is held.
    pub jump: bool,
    /// Whether crouch is held.
    pub crouch: bool,
    /// Whether sprint is held.
    pub sprint: bool,
    /// Whether it drops through the one-way platform that it stands on. It wins over `jump`.
    pub drop_through: bool,
    /// Whether it lets go of ladders and stops flying. Set it for a body that is stunned or defeated.
    pub let_go: bool,
    /// A follower's own controls, for what they hold besides the fields above.
    advised: Controls,
}

impl Controls2 {
    /// The stick pushed in `direction`, and no button.
    #[inline]
    pub fn toward(direction: [f32; 2]) -> Controls2 {
        Controls2 { direction, ..Controls2::default() }
    }

    /// Holds or releases jump.
    pub fn with_jump(self, jump: bool) -> Controls2 {
        Controls2 { jump, ..self }
    }

    /// Holds or releases crouch.
    pub fn with_crouch(self, crouch: bool) -> Controls2 {
        Controls2 { crouch, ..self }
    }

    /// Holds or releases sprint.
    pub fn with_sprint(self, sprint: bool) -> Controls2 {
        Controls2 { sprint, ..self }
    }

    /// Holds or releases the control that drops through one-way platforms.
    pub fn with_drop_through(self, drop_through: bool) -> Controls2 {
        Controls2 { drop_through, ..self }
    }

    /// Lets go of ladders, or takes hold of them again.
    pub fn with_let_go(self, let_go: bool) -> Controls2 {
        Controls2 { let_go, ..self }
    }

    /// Only a sign changes on the way here and back, so a follower's controls reach its body bit for bit.
    pub(super) fn of(advised: Controls, grid: &TileGrid) -> Controls2 {
        let Controls { direction, jump, crouch, sprint, drop_through, let_go, .. } = advised;
        let (axis, sign) = grid.y_axis();
        let direction = [direction[0], direction[axis] * sign];
        Controls2 { direction, jump, crouch, sprint, drop_through, let_go, advised }
    }

    #[inline]
    pub(super) fn to_blocks(self, grid: &TileGrid) -> Controls {
        let Controls2 { direction: [x, y], jump, crouch, sprint, drop_through, let_go, advised } = self;
        let (axis, sign) = grid.y_axis();
        let mut direction = advised.direction;
        direction[0] = x;
        direction[axis] = y * sign;
        if !grid.is_side() {
            // Nothing may lift it off the floor, not even in water.
            direction[1] = float::min(direction[1], 0.0);
        }
        Controls { direction, jump: jump && grid.is_side(), crouch, sprint, drop_through, let_go, ..advised }
    }
}
