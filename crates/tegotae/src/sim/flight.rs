//! Where each projectile goes in this tick, as far as blocks decide.

use std::sync::Arc;

use super::{Projectile, ProjectileKind, Simulation};
use crate::combat::vector::{length, padded};
use crate::hit::Sphere;
use crate::parallel;
use crate::voxel::fixed::{self, Aabb, Fixed, each};
use crate::voxel::view::View;
use crate::voxel::{self, World};

/// Whether a block stops a projectile in its stride.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wall {
    /// Nothing solid is in any cell that it passes.
    NoneNear,
    Missed,
    /// At this share of it.
    At(f32),
}

/// In step with the projectiles.
#[derive(Clone, Debug, Default)]
pub(super) struct Flights {
    /// A ball around each stride.
    pub balls: Vec<Sphere>,
    /// The team of most actors. Which it is changes no result.
    crowd_team: u8,
    /// Whether each is of another team.
    threatens: Vec<bool>,
    /// Not in step: the indices and the balls of only those.
    pub threats: (Vec<u32>, Vec<Sphere>),
    pub walls: Vec<Wall>,
    /// The origin and the stamp of the world that they hold for, if they have been traced.
    traced: Option<([i32; 3], u64)>,
}

/// What a trace depends on besides projectiles and blocks.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    origin: [i32; 3],
    blocks_settled: bool,
    moving: bool,
    threads: bool,
}

impl Simulation {
    pub(super) fn flight_setting(&self) -> Setting {
        let moving = self.combat.clocks().world().ticks() > 0;
        Setting {
            origin: self.state.origin,
            blocks_settled: self.state.blocks_settled,
            moving,
            threads: self.threads,
        }
    }

    /// Does `work`, which must leave blocks and projectiles alone. Parts of it keep only one thread busy, so the
    /// others trace the projectiles meanwhile.
    pub(super) fn trace_projectiles_beside(&mut self, work: impl FnOnce(&mut Simulation) + Send) {
        use std::mem::take;
        let (setting, world) = (self.flight_setting(), Arc::clone(&self.world));
        let (mut flights, shots, kinds) =
            (take(&mut self.flights), take(&mut self.state.projectiles), take(&mut self.projectile_kinds));
        flights.forget();
        let trace = || {
            if setting.moving {
                flights.trace(&shots, &kinds, &world, setting);
            }
        };
        parallel::join(setting.threads, || work(self), trace);
        (self.flights, self.state.projectiles, self.projectile_kinds) = (flights, shots, kinds);
    }
}

impl Flights {
    pub(super) fn set_crowd_team(&mut self, team: u8) {
        if std::mem::replace(&mut self.crowd_team, team) != team {
            self.forget();
        }
    }

    pub(super) fn forget(&mut self) {
        self.traced = None;
    }

    /// Works them out, unless that has been done since the projectiles, the origin or the blocks last changed.
    pub(super) fn trace(
        &mut self,
        shots: &[Projectile],
        kinds: &[ProjectileKind],
        world: &World,
        Setting { origin, blocks_settled, moving, threads }: Setting,
    ) {
        if self.traced.replace((origin, world.edits.stamp())) == self.traced {
            return;
        }
        self.balls.resize(shots.len(), Sphere::new([0.0; 3], 0.0));
        self.walls.resize(shots.len(), Wall::Missed);
        self.threatens.resize(shots.len(), false);
        let crowd_team = self.crowd_team;
        let lists = (&mut self.balls[..], &mut self.threatens[..], &mut self.walls[..]);
        parallel::for_each_three(threads, lists, |index, ball, threatens, wall| {
            let shot = &shots[index];
            let (start, stride) = shot.flight(origin, moving);
            let radius = kinds[shot.kind.index()].radius + length(stride) / 2.0;
            *ball = padded(each(|i| start[i] + stride[i] / 2.0), radius);
            *threatens = shot.team != crowd_team;
            *wall = match (moving, shot.in_open_cell && blocks_settled && stays_in_cell(shot)) {
                (false, _) => Wall::Missed,
                (_, true) => Wall::NoneNear,
                _ => meet_block(world, &View::new(world), shot),
            };
        });
        self.list_threats();
    }

    fn list_threats(&mut self) {
        let ((indices, balls), mut count) = (&mut self.threats, 0);
        let room = self.threatens.iter().filter(|&&threatens| threatens).count() + 1;
        indices.resize(room, 0);
        balls.resize(room, Sphere::new([0.0; 3], 0.0));
        // Each is written, and kept or not: a branch would be a coin toss.
        for ((index, &ball), &threatens) in (0..).zip(&self.balls).zip(&self.threatens) {
            (indices[count], balls[count]) = (index, ball);
            count += usize::from(threatens);
        }
        indices.pop();
        balls.pop();
    }
}

/// One that ends on a low face meets what is beyond that.
#[inline(always)]
fn stays_in_cell(shot: &Projectile) -> bool {
    let to = shot.next_position();
    let [x, y, z] = each(|i| (to[i] ^ shot.position[i]) | (to[i] ^ (to[i] - 1)));
    (x | y | z) & -fixed::ONE == 0
}

fn meet_block(world: &World, view: &View, shot: &Projectile) -> Wall {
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
    voxel::cast_ray(world, shot.position(), stride, reach)
        .map_or(Wall::Missed, |hit| Wall::At((hit.distance / reach) as f32))
}
