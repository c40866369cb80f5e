//! An actor's body, and what it has been told to do.

use serde::{Deserialize, Serialize};

use super::ActorKindId;
use crate::body::{Body, Controls, Report};
use crate::nav::{Follower, Goal, Path, Progress};
use crate::time::ActorId;
use crate::voxel::fixed::{self, Fixed, each};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Order {
    /// By the controls that the game gives.
    Manual,
    /// Waiting for a path.
    Seek(Goal),
    /// On a path.
    Travel(Goal),
    Chase(ActorId),
}

/// An actor's place in the world. Its team, health and attack are its [`Fighter`](crate::combat::Fighter).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Actor {
    pub(super) kind: ActorKindId,
    pub(super) body: Body,
    pub(super) facing: f32,
    /// How far its last own tick took it.
    pub(super) stride: [Fixed; 3],
    pub(super) controls: Controls,
    /// Jump has been pressed since its last own tick.
    pub(super) jump_tapped: bool,
    pub(super) order: Order,
    pub(super) follower: Follower,
    pub(super) progress: Progress,
    /// What came of its move in this tick.
    #[serde(skip)]
    pub(super) outcome: (Report, Option<[i32; 3]>),
}

impl Actor {
    /// `follower` may be that of an earlier actor, for the sake of its memory.
    pub(super) fn new(kind: ActorKindId, body: Body, mut follower: Follower) -> Actor {
        follower.stop();
        let (facing, stride, controls, jump_tapped, progress, outcome) = Default::default();
        // Its searches are the simulation's, which are spread over ticks.
        Actor {
            kind,
            body,
            facing,
            stride,
            controls,
            jump_tapped,
            order: Order::Manual,
            follower: follower.with_budget(0),
            progress,
            outcome,
        }
    }

    /// Its kind.
    pub fn kind(&self) -> ActorKindId {
        self.kind
    }

    /// Its body.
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
        self.follower.path()
    }

    pub(super) fn give(&mut self, order: Order) {
        if self.order != order {
            self.follower.stop();
            self.progress = if order == Order::Manual { Progress::Idle } else { Progress::Moving };
            (self.order, self.controls) = (order, Controls::default());
        }
    }
}
