//! An actor's body, and how it is being driven.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::body::{Body, Controls};
use crate::nav::navigator::Mover;
use crate::nav::{Path, Progress};
use crate::prefetch::prefetch;
use crate::sim::ActorKindId;
use crate::voxel::fixed::{self, Fixed, each};

/// Whose an actor's movement settings are, which decides whether a restore replaces them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum MovementSource {
    Kind,
    /// The game has set them.
    Own,
    /// In a snapshot of format 1, until it is restored.
    Unknown,
}

/// An actor's place in the world. Its team, health and attack are its [`Fighter`](crate::combat::Fighter).
// Every tick goes through all actors several times, so this holds only what those passes read. Orders and legs are
// the navigator's, and movement settings are the kind's. Most passes read only the fields up to the body's feet, so
// those come first and lie together.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(C)]
pub struct Actor {
    /// Copies of the navigator's, for the game to read.
    path: Option<Box<Path>>,
    progress: Progress,
    pub(super) movement_source: MovementSource,
    /// Jump has been pressed since its last own tick.
    pub(super) jump_tapped: bool,
    /// The same for dropping through.
    #[serde(default)]
    pub(super) drop_tapped: bool,
    pub(super) kind: ActorKindId,
    pub(super) facing: f32,
    pub(super) body: Body,
    /// How far its last own tick took it.
    pub(super) stride: [Fixed; 3],
    /// What the game holds down. They are hands off while it has an order.
    pub(super) controls: Controls,
}

impl Actor {
    pub(super) fn new(kind: ActorKindId, body: Body) -> Actor {
        Actor {
            kind,
            body,
            movement_source: MovementSource::Kind,
            facing: 0.0,
            stride: [0; 3],
            controls: Controls::default(),
            jump_tapped: false,
            drop_tapped: false,
            progress: Progress::Idle,
            path: None,
        }
    }

    /// The kind that it was spawned as.
    pub fn kind(&self) -> ActorKindId {
        self.kind
    }

    /// Its box, where that is and how it moves.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// In degrees about Y: 0 is −Z, and positive turns left.
    pub fn facing(&self) -> f32 {
        self.facing
    }

    /// Where to draw its feet, for the [`lead`](crate::time::Pace::lead) of its clock.
    pub fn drawn_feet(&self, lead: f32) -> [f64; 3] {
        each(|i| fixed::to_blocks(self.body.feet[i]) + fixed::to_blocks(self.stride[i]) * f64::from(lead))
    }

    /// How it is getting on with its last order to go somewhere or to chase.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The path that it is on, if it has been sent somewhere.
    pub fn path(&self) -> &Path {
        static NONE: LazyLock<Path> = LazyLock::new(Path::new);
        self.path.as_deref().unwrap_or(&NONE)
    }

    /// Says that it is about to be driven or moved.
    #[inline(always)]
    pub(super) fn prefetch(&self) {
        prefetch(&self.progress);
        prefetch(&self.body.height);
        prefetch(&self.body.jump);
        prefetch(&self.body.jostle.is_held);
        prefetch(&self.stride);
    }

    /// Brings its copies of the navigator's progress and path up to date.
    #[inline(always)]
    pub(super) fn show(&mut self, mover: &Mover) {
        self.progress = mover.progress();
        match &mut self.path {
            Some(path) if path.revision() != mover.path().revision() => path.mirror(mover.path()),
            None if !mover.path().is_blank() => self.path = Some(Box::new(mover.path().clone())),
            _ => {}
        }
    }
}
