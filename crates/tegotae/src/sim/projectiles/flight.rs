//! Where each projectile goes in this tick, as far as blocks decide.

use super::{Projectile, Projectiles};
use crate::combat::vector::{length, padded};
use crate::hit::Sphere;
use crate::parallel;
use crate::voxel::fixed::{self, Aabb, Fixed, each};
use crate::voxel::view::View;
use crate::voxel::{self, Solids, World};

/// Whether a block stops a projectile in its stride.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wall {
    /// Nothing solid is in any cell that it passes.
    NoneNear,
    Missed,
    /// At this share of it.
    At(f32),
}

/// What is known of this tick's strides.
#[derive(Clone, Debug, Default)]
pub(super) struct Flights {
    /// In step with the projectiles: a ball around each stride, and what the blocks do to it.
    pub balls: Vec<Sphere>,
    pub walls: Vec<Wall>,
    /// The team that most actors are of. Which it is changes no result.
    largest_team: u8,
    /// In step too: whether each is of another team, and so a threat to that one.
    is_threat: Vec<bool>,
    /// The indices and the balls of only the threats.
    pub threats: Vec<u32>,
    pub threat_balls: Vec<Sphere>,
    /// The origin and the stamp of the world that all this holds for, if they have been traced.
    traced: Option<([i32; 3], u64)>,
}

impl Projectiles {
    /// Works out the flights, unless that has been done since the projectiles, the origin or the blocks last changed.
    pub(super) fn trace(&mut self, world: &World, origin: [i32; 3], are_moving: bool, threads: bool) {
        let (flights, shots) = (&mut self.flights, &self.state.shots);
        let stamp = world.edits.stamp();
        if flights.traced == Some((origin, stamp)) {
            return;
        }
        flights.traced = Some((origin, stamp));
        flights.balls.resize(shots.len(), Sphere::new([0.0; 3], 0.0));
        flights.walls.resize(shots.len(), Wall::Missed);
        flights.is_threat.resize(shots.len(), false);
        let blocks_are_unchanged = self.moved_in == Some(stamp);
        let lists = (&mut flights.balls[..], &mut flights.is_threat[..], &mut flights.walls[..]);
        parallel::for_each_three(
            threads,
            lists,
            |_| {},
            |index, ball, is_threat, wall| {
                let shot = &shots[index];
                let (start, stride) = shot.flight(origin, are_moving);
                let radius = self.kinds[shot.kind.index()].radius + length(stride) / 2.0;
                *ball = padded(each(|i| start[i] + stride[i] / 2.0), radius);
                *is_threat = shot.team != flights.largest_team;
                *wall = if !are_moving {
                    Wall::Missed
                } else if shot.in_open_cell && blocks_are_unchanged && stays_in_cell(shot) {
                    Wall::NoneNear
                } else {
                    meet_block(&View::new(world), shot)
                };
            },
        );
        flights.list_threats();
    }

    /// Ends the flights that meet a solid before any block.
    pub(super) fn meet_solids(&mut self, solids: &Solids, threads: bool) {
        let shots = &self.state.shots;
        parallel::for_each(
            threads,
            &mut self.flights.walls,
            |_| {},
            |index, wall| {
                let shot = &shots[index];
                let Some(share) = solids.meet_in_flight(shot.position, shot.next_position()) else { return };
                if !matches!(*wall, Wall::At(block) if block <= share as f32) {
                    *wall = Wall::At(share as f32);
                }
            },
        );
    }
}

impl Flights {
    pub(super) fn set_largest_team(&mut self, team: u8) {
        if self.largest_team != team {
            self.largest_team = team;
            self.forget();
        }
    }

    pub(super) fn forget(&mut self) {
        self.traced = None;
    }

    fn list_threats(&mut self) {
        let total = self.is_threat.iter().filter(|&&is_threat| is_threat).count();
        // Each is written, and then kept or written over: a branch would be a coin toss. That needs one spare place.
        self.threats.resize(total + 1, 0);
        self.threat_balls.resize(total + 1, Sphere::new([0.0; 3], 0.0));
        let mut count = 0;
        for ((index, &ball), &is_threat) in (0..).zip(&self.balls).zip(&self.is_threat) {
            self.threats[count] = index;
            self.threat_balls[count] = ball;
            count += usize::from(is_threat);
        }
        self.threats.pop();
        self.threat_balls.pop();
    }
}

/// Whether its stride ends in the cell where it begins, and not on a low face of that, where it would meet what lies
/// beyond. Two coordinates are in one cell if they differ only in their fractions.
#[inline(always)]
fn stays_in_cell(shot: &Projectile) -> bool {
    let to = shot.next_position();
    let [x, y, z] = each(|i| (to[i] ^ shot.position[i]) | (to[i] ^ (to[i] - 1)));
    (x | y | z) & -fixed::ONE == 0
}

fn meet_block(view: &View, shot: &Projectile) -> Wall {
    let (from, to) = (shot.position, shot.next_position());
    // Most fly a short way through open air, which a glance at the bits shows.
    let mut near_blocks = shot.stride.iter().any(|by| Fixed::from(*by).abs() > 2 * fixed::ONE);
    if !near_blocks {
        let way = Aabb { min: each(|i| from[i].min(to[i]) - 1), max: each(|i| from[i].max(to[i]) + 1) };
        near_blocks = view.may_be_solid(&way);
    }
    if !near_blocks {
        return Wall::NoneNear;
    }
    let stride = each(|i| fixed::to_blocks(to[i] - from[i]));
    let reach = (stride[0] * stride[0] + stride[1] * stride[1] + stride[2] * stride[2]).sqrt();
    voxel::cast_line_of_fire(view, shot.position(), stride, reach)
        .map_or(Wall::Missed, |hit| Wall::At((hit.distance / reach) as f32))
}
