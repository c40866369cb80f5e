//! The kinds of move.

use std::fmt;
use std::ops::{BitOr, BitOrAssign, Sub};

/// A set of kinds of move: those that a path may use, or those that one of its moves does.
///
/// ```
/// use tegotae::nav::Moves;
///
/// let landlubber = Moves::ALL - Moves::SWIM;
/// assert!(landlubber.contains(Moves::JUMP | Moves::DOOR) && !landlubber.contains(Moves::SWIM));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Moves(u16);

impl Moves {
    /// None at all.
    pub const NONE: Moves = Moves(0);
    /// On level ground to a side neighbour.
    pub const WALK: Moves = Moves(1);
    /// On the level to a corner neighbour, with room on both sides of the corner.
    pub const DIAGONAL: Moves = Moves(1 << 1);
    /// Up or down slabs, stairs and slopes, with no jump.
    pub const STEP: Moves = Moves(1 << 2);
    /// Onto a ledge.
    pub const JUMP: Moves = Moves(1 << 3);
    /// Off a ledge.
    pub const DROP: Moves = Moves(1 << 4);
    /// Over a gap, from a standstill at its edge; or around the edge of one to a corner neighbour.
    pub const GAP: Moves = Moves(1 << 5);
    /// On ladders and vines.
    pub const CLIMB: Moves = Moves(1 << 6);
    /// Into, through and out of liquids, wading too.
    pub const SWIM: Moves = Moves(1 << 7);
    /// Through a closed door or gate.
    pub const DOOR: Moves = Moves(1 << 8);
    /// All of the above. The kinds below are not among them, and have to be asked for.
    pub const ALL: Moves = Moves((1 << 9) - 1);
    /// Any jump that the body can make: at any angle, up, down and over hazards, with a run-up if there is room.
    pub const LEAP: Moves = Moves(1 << 9);
    /// Up or down through a one-way platform.
    pub const THROUGH: Moves = Moves(1 << 10);
    /// Through the air, to any of the 26 cells around. A profile that has it flies wherever it goes, and of its other
    /// moves only [`SWIM`](Self::SWIM), [`DOOR`](Self::DOOR) and [`LINK`](Self::LINK) count.
    pub const FLY: Moves = Moves(1 << 11);
    /// Along a link that the game has added.
    pub const LINK: Moves = Moves(1 << 12);
    /// Straight lines at any angle over bare floor, for followers. It changes no path and no cost.
    pub const STRAIGHT: Moves = Moves(1 << 13);

    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// The same as `|`, for constants.
    pub(crate) const fn with(self, other: Moves) -> Moves {
        Moves(self.0 | other.0)
    }

    /// Whether it has every kind in `other`.
    pub const fn contains(self, other: Moves) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether it has any kind in `other`.
    pub const fn intersects(self, other: Moves) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Moves {
    type Output = Moves;

    fn bitor(self, other: Moves) -> Moves {
        Moves(self.0 | other.0)
    }
}

impl BitOrAssign for Moves {
    fn bitor_assign(&mut self, other: Moves) {
        self.0 |= other.0;
    }
}

impl Sub for Moves {
    type Output = Moves;

    fn sub(self, other: Moves) -> Moves {
        Moves(self.0 & !other.0)
    }
}

impl fmt::Debug for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = [
            "WALK", "DIAGONAL", "STEP", "JUMP", "DROP", "GAP", "CLIMB", "SWIM", "DOOR", "LEAP", "THROUGH",
            "FLY", "LINK", "STRAIGHT",
        ];
        let used: Vec<_> =
            (0..).zip(names).filter(|(bit, _)| self.0 >> bit & 1 != 0).map(|(_, name)| name).collect();
        f.write_str(&if used.is_empty() { "NONE".to_owned() } else { used.join(" | ") })
    }
}
