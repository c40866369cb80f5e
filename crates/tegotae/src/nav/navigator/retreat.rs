//! Getting away: a mover that flees, and a chaser that holds its range.
//!
//! Either plans a path of its own to some distance from the other, which does not pass it, and plans again as that
//! moves.

use super::chasing::{AT_LAST, SOON};
use super::closing::{Chaser, Target};
use super::{Mover, Order, Sighting, Stance, Tactics};
use crate::nav::sliced::{Limits, Slice, Threat};
use crate::nav::{Advice, Goal, Progress};
use crate::voxel::Walker;
use crate::voxel::fixed::{self, Fixed, ONE};

/// A search for a way out gets so many nodes, and so many more for the square of the distance. That covers the circle
/// more than twice, and a mover that is shut in does not search all that lies behind the threat.
const NODES: u32 = 500;
const NODES_BY_AREA: u32 = 8;

impl Mover {
    /// How near the other may be before this one gets away.
    fn least_distance(&self, tactics: &Tactics) -> Fixed {
        match self.order {
            Order::Flee(_, blocks) => Fixed::from(blocks) * ONE,
            _ => tactics.retreat,
        }
    }

    /// What it does to get away, unless it is far enough off.
    pub(super) fn retreat(&mut self, chaser: &Chaser, target: &Target, tactics: &Tactics) -> Option<Advice> {
        let Chaser { terrain, body, around, seconds } = *chaser;
        let flees = matches!(self.order, Order::Flee(..));
        let margin = target.distance(body.feet) - self.least_distance(tactics);
        if self.sighting.stance != Stance::Retreating {
            let is_threatened = margin < 0 && (flees || target.is_seen_from(body.feet, terrain));
            if !is_threatened {
                return None;
            }
            self.sighting.stance = Stance::Retreating;
        }
        let mut advice = Advice::default();
        if self.has_way_out() {
            self.follower.steer_along_path((terrain, body, around), seconds, &mut advice);
        } else {
            self.follower.steer_down(
                (terrain, body, around),
                seconds,
                &mut |_| None,
                |_| Progress::Moving,
                &mut advice,
            );
        }
        let has_stopped = matches!(advice.progress, Progress::Arrived | Progress::NoPath);
        let has_lost_sight = || !flees && !target.is_seen_from(body.feet, terrain);
        if margin > 2 * ONE || (has_stopped && (margin >= 0 || has_lost_sight())) {
            self.sighting.stance = Stance::Far;
        }
        let progress = match advice.progress {
            // One that is cornered is still within its range, and has its target in sight.
            Progress::NoPath if !flees => Progress::Arrived,
            Progress::Arrived if margin < 0 => Progress::Moving,
            progress => progress,
        };
        Some(Advice { progress, ..advice })
    }

    pub(super) fn has_way_out(&self) -> bool {
        matches!(self.follower.goal(), Some(Goal::Away { .. }))
    }

    /// Whether one that retreats should look where the other is now.
    pub(super) fn is_new_way_out_due(&self, target: [Fixed; 3]) -> bool {
        let sighting = &self.sighting;
        let has_moved = sighting.age >= SOON && sighting.drift(target) > 0;
        let has_changed = has_moved || (sighting.age >= AT_LAST && sighting.have_blocks_changed);
        !self.has_way_out() || (has_changed && !self.follower.needs_planning())
    }

    /// Heads away from the other if that is due, and gives the limits of the search for that.
    pub(super) fn aim_away(&mut self, target: &Target, tactics: &Tactics, slice: &mut Slice) -> Limits {
        let walker: &Walker = slice.terrain.profile.walker();
        // The goal is in whole cells, and either body may be anywhere in its own.
        let distance = fixed::to_cell(self.least_distance(tactics) + ONE - 1) as u32 + 1;
        if self.is_new_way_out_due(target.feet) {
            self.sighting = Sighting { stance: Stance::Retreating, ..Sighting::of(target.feet) };
            self.follower.head_for(Goal::Away { cell: walker.cell_at(target.feet), distance }, slice.spares);
        }
        let watched_at = matches!(self.order, Order::Chase(_)).then_some(target.walker.height / 2);
        Limits {
            nodes: distance.saturating_pow(2).saturating_mul(NODES_BY_AREA).saturating_add(NODES),
            may_float: true,
            threat: Some(Threat { feet: target.feet, touching: target.touching(walker), watched_at }),
            ..Limits::NONE
        }
    }
}
