//! A body in a crowd: its mass, and what it, its follower and the crowd tell each other.
//!
//! A crowd sees only bodies, and a follower can only read one. So a follower's [`Intent`] travels to the body in the
//! controls, and the crowd leaves its answers in the body's [`Jostle`].

use serde::{Deserialize, Serialize};

use super::Body;
use crate::voxel::VoxelError;
use crate::voxel::fixed::{Fixed, ONE};

/// How a body that walks wants to be treated by a crowd.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Intent {
    /// The game steers it. If it walks squarely at someone, it is taken to want to stop there.
    #[default]
    Unknown,
    /// It wants to get past the others, and has room to step aside.
    Pass,
    /// The same, and its way ends this far off in X and Z, in units of [`Intent::GOAL_UNIT`].
    Arrive([i16; 2]),
    /// It has to keep to its line, as before a hole, a ladder or a gap. It can be made to wait, and nothing else.
    SingleFile {
        /// The direction of its leg in X and Z, in 127ths. Its last move may only have been back to the line.
        course: [i8; 2],
        /// If the leg leads into a hole, onto a ladder or to a jump: how many units it has to go.
        to_entry: Option<u16>,
    },
    /// As `Pass`, for a chaser. It has nothing to gain by getting past those who are held up around its target.
    Pursue,
    /// It goes the last few blocks straight at its target, and squeezes past nobody who stands.
    CloseIn,
    /// It stands behind chasers that rest between it and its target, which lies in this direction, in 127ths.
    Wait([i8; 2]),
}

impl Intent {
    pub(crate) const GOAL_UNIT: Fixed = ONE / 256;

    #[inline(always)]
    pub(crate) fn is_single_file(self) -> bool {
        matches!(self, Intent::SingleFile { .. })
    }

    /// Whether a follower steers it along a planned way.
    #[inline(always)]
    pub(crate) fn has_a_way(self) -> bool {
        !matches!(self, Intent::Unknown | Intent::CloseIn | Intent::Wait(_))
    }
}

/// The side on which a body tries to get around an immovable one. It changes sides once, if blocks are in the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Detour {
    #[default]
    None,
    First {
        right: bool,
    },
    Second {
        right: bool,
    },
}

/// What a crowd reads from a body besides its box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Jostle {
    /// Where its feet were before its last move. A crowd sets it to where they are, so that a move counts once.
    pub start: [Fixed; 3],
    pub mass: f32,
    /// Seconds for which it has stood, up to [`Jostle::SETTLED`].
    pub rested: f32,
    /// Seconds for which the queue that it waits in has not moved. Below 0, the seconds left in which it pushes through.
    pub waited: f32,
    /// Seconds for which it has been held itself, less some for each second in which it has not.
    pub starved: f32,
    /// Seconds for which resting chasers have stood in its way, less those in which they have not. It is at most
    /// [`Jostle::GIVES_UP`].
    pub blocked: f32,
    /// Seconds left in which its follower reckons with its having been pushed. A contact sets it to [`Jostle::WARY`].
    pub wary: f32,
    pub intent: Intent,
    pub detour: Detour,
    /// The crowd has taken back most of its last move.
    pub is_held: bool,
    /// Others stood on its goal when it came, and it is still among them.
    pub stopped_short: bool,
    pub is_immovable: bool,
}

impl Jostle {
    /// After standing for this many seconds, a body has as much claim to its place as any other.
    pub(crate) const SETTLED: f32 = 1.0;
    /// A chaser looks for a way round those at its target for this many seconds, and then waits behind them.
    pub(crate) const GIVES_UP: f32 = 1.0;
    /// Seconds in which even a body on ice is back on its line.
    pub(crate) const WARY: f32 = 2.0;
    /// For this many seconds after a contact, a body still counts as among others.
    const LINGER: f32 = 0.1;

    pub(crate) fn at(feet: [Fixed; 3]) -> Jostle {
        Jostle {
            start: feet,
            mass: 1.0,
            rested: 0.0,
            waited: 0.0,
            starved: 0.0,
            blocked: 0.0,
            wary: 0.0,
            intent: Intent::Unknown,
            stopped_short: false,
            detour: Detour::None,
            is_held: false,
            is_immovable: false,
        }
    }

    /// The same settings, for a body that has just been put at `feet`.
    pub(super) fn moved_to(&self, feet: [Fixed; 3]) -> Jostle {
        Jostle { mass: self.mass, is_immovable: self.is_immovable, ..Jostle::at(feet) }
    }

    #[inline(always)]
    pub(super) fn begin_tick(&mut self, intent: Intent, seconds: f64) {
        self.intent = intent;
        self.wary = crate::float::max(self.wary - seconds as f32, 0.0);
    }

    #[inline(always)]
    pub(crate) fn is_among_others(&self) -> bool {
        self.wary > Jostle::WARY - Jostle::LINGER
    }
}

pub(crate) fn check_mass(mass: f32) -> Result<f32, VoxelError> {
    VoxelError::check("mass", mass.into(), 1e-6..=1e6).map(|_| mass)
}

impl Body {
    /// Sets its mass in a [`Crowd`](crate::nav::Crowd); 1 by default. The lighter of two bodies gives way more, and a
    /// body ignores one of a tenth of its mass. Falls and knock-back stay the same.
    ///
    /// # Errors
    /// It must be from 10⁻⁶ to 10⁶.
    pub fn set_mass(&mut self, mass: f32) -> Result<(), VoxelError> {
        self.jostle.mass = check_mass(mass)?;
        Ok(())
    }

    /// Its mass in a crowd.
    pub fn mass(&self) -> f32 {
        self.jostle.mass
    }

    /// Sets whether the others in a [`Crowd`](crate::nav::Crowd) can neither push it nor walk through it. By default
    /// they can. It still moves by its own controls and by knock-back.
    pub fn set_immovable(&mut self, is_immovable: bool) {
        self.jostle.is_immovable = is_immovable;
    }

    /// Whether the others in a crowd can neither push it nor walk through it.
    pub fn is_immovable(&self) -> bool {
        self.jostle.is_immovable
    }
}
