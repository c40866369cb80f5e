//! From controls and gravity to a move.

use std::time::Duration;

use super::movement::MAX_SPEED;
use super::{Body, Controls, Report};
use crate::voxel::view::View;
use crate::voxel::{BlockStorage, fixed};

/// A jump rises this far above the ledge that it is made for, in blocks.
const JUMP_CLEARANCE: f64 = 0.25;

impl Body {
    /// Moves it on by `elapsed` game time, of which at most a second counts. Zero changes nothing.
    pub fn tick(&mut self, blocks: &impl BlockStorage, controls: Controls, elapsed: Duration) -> Report {
        self.advance(&View::new(blocks), controls, elapsed.min(Duration::from_secs(1)).as_secs_f64())
    }

    pub(crate) fn advance(&mut self, view: &View, controls: Controls, seconds: f64) -> Report {
        let mut report = Report::default();
        if seconds == 0.0 {
            return report;
        }
        self.steer(controls.stick(), seconds);
        let gravity = self.movement.gravity;
        if controls.jump && self.on_ground && self.walker.jump() > 0 {
            self.velocity[1] = (2.0 * gravity * (f64::from(self.walker.jump()) + JUMP_CLEARANCE)).sqrt();
            report.jumped = true;
        }
        // The mean of the speeds before and after traces the true parabola, whatever the tick rate.
        let [x, before, z] = self.velocity;
        self.velocity[1] = (before - gravity * seconds).clamp(-MAX_SPEED, MAX_SPEED);
        let travel = [x, (before + self.velocity[1]) / 2.0, z].map(|v| fixed::from_blocks(v * seconds));
        self.slide(view, travel, &mut report);
        report
    }

    /// Brings the level velocity toward what the stick asks for.
    fn steer(&mut self, stick: [f64; 2], seconds: f64) {
        let wanted = stick.map(|c| c * self.movement.speed);
        let gap = [wanted[0] - self.velocity[0], wanted[1] - self.velocity[2]];
        let most = seconds
            * if self.on_ground { self.movement.acceleration } else { self.movement.air_acceleration };
        let squared = gap[0] * gap[0] + gap[1] * gap[1];
        [self.velocity[0], self.velocity[2]] = if squared <= most * most {
            wanted
        } else {
            let share = most / squared.sqrt();
            [self.velocity[0] + gap[0] * share, self.velocity[2] + gap[1] * share]
        };
    }
}
