//! Walkers that go straight ahead under gravity, and jump when they are blocked.

use std::ops::RangeInclusive;
use std::time::Duration;

use fastrand::Rng;
use rapier3d::control::{CharacterLength, KinematicCharacterController};
use rapier3d::prelude::{
    Capsule, ColliderBuilder, Cuboid, PhysicsWorld, Pose, QueryPipeline, Shape, SharedShape, Vector,
};
use tegotae::body::{Body, Controls, Movement};
use tegotae::voxel::{Block, BlockStorage, Walker, World, cells_between};

use super::{Ground, heading};
use crate::harness::{Contender, Context, Outcome, race};

const WALKERS: usize = 200;
const TICKS: usize = 200;
const ROUNDS: usize = 3;
const TICK: Duration = Duration::from_nanos(16_666_667);
/// Of the default walker.
const HALF_SIZE: Vector = Vector::new(0.3, 0.9, 0.3);
const JUMP_APEX: f32 = 1.25;
/// The gap that rapier keeps around a character.
const GAP: f32 = 0.01;

/// Where a walker's feet start, and its heading.
type Start = [[f32; 3]; 2];

pub fn body_move(context: &Context) -> Outcome {
    let ground = Ground::new(context)?;
    let mut rng = Rng::with_seed(1);
    let mut starts: Vec<Start> =
        (0..WALKERS).map(|_| [ground.spot(&mut rng), heading(&mut rng, 0.0)]).collect();
    let Ground { world, voxels, source, .. } = ground;
    // rapier's controller has no inertia.
    let movement = Movement::default().with_acceleration(1e9)?.with_air_acceleration(1e9)?;

    let mut physics = PhysicsWorld::new();
    physics.insert_collider(ColliderBuilder::new(SharedShape::new(voxels)), None);
    physics.step();
    let queries = physics.query_pipeline();
    let (cuboid, capsule) = (Cuboid::new(HALF_SIZE), Capsule::new_y(HALF_SIZE.y - HALF_SIZE.x, HALF_SIZE.x));
    let shapes: [(_, &dyn Shape); 2] = [("box", &cuboid), ("capsule", &capsule)];
    let peers = shapes.map(|(name, shape)| {
        Contender::new(format!("rapier, {name}"), move |starts: &[Start], ends: &mut Vec<_>| {
            *ends = walk_in_rapier(&queries, shape, &movement, starts);
        })
    });
    let ours =
        Contender::new("ours", |starts: &[Start], ends: &mut Vec<_>| *ends = walk(&world, movement, starts));

    let (mut travelled, mut together) = (0.0, 0.0);
    let line = race(
        ROUNDS,
        &mut starts[..],
        |_| {},
        ours,
        peers.into(),
        |starts, ours, theirs| {
            if let Some(feet) = ours.iter().find(|&&feet| is_buried(&world, feet)) {
                return Err(format!("our walker at {feet} is inside a block"));
            }
            // A corner that one side clips and the other clears parts two walkers for good, so the crowd is judged.
            let mean_way = |ends: &[Vector]| {
                let ways =
                    starts.iter().zip(ends).map(|([from, _], end)| (*end - Vector::from(*from)).with_y(0.0));
                ways.map(Vector::length).sum::<f32>() / WALKERS as f32
            };
            let near = ours.iter().zip(&*theirs).filter(|(a, b)| a.distance(**b) < 1.0).count();
            (travelled, together) = (mean_way(ours), near as f32 / WALKERS as f32);
            let their_way = mean_way(theirs);
            if together < 0.5 || (their_way / travelled - 1.0).abs() > 0.25 {
                return Err(format!(
                    "{near} walkers end together; ours go {travelled} blocks, theirs {their_way}"
                ));
            }
            Ok(())
        },
    )?;
    let line = line.per(WALKERS * TICKS).note("travelled", travelled).note("together", together);
    Ok(vec![line.note("terrain", source)])
}

/// The blocks as a game might keep them.
struct FlatArray {
    low: [i32; 3],
    size: [u32; 3],
    blocks: Vec<Block>,
}

impl BlockStorage for FlatArray {
    fn block(&self, cell: [i32; 3]) -> Option<Block> {
        let along = |i: usize| cell[i].wrapping_sub(self.low[i]) as u32;
        let (x, y, z) = (along(0), along(1), along(2));
        let is_inside = x < self.size[0] && z < self.size[2];
        Some(if is_inside {
            self.blocks[((y * self.size[2] + z) * self.size[0] + x) as usize]
        } else {
            Block::AIR
        })
    }

    fn levels(&self) -> RangeInclusive<i32> {
        self.low[1]..=self.low[1] + self.size[1] as i32 - 1
    }
}

pub fn own_storage(context: &Context) -> Outcome {
    let ground = Ground::new(context)?;
    let mut rng = Rng::with_seed(1);
    let mut starts: Vec<Start> =
        (0..WALKERS).map(|_| [ground.spot(&mut rng), heading(&mut rng, 0.0)]).collect();
    let Ground { world, source, .. } = ground;
    let movement = Movement::default().with_acceleration(1e9)?.with_air_acceleration(1e9)?;
    let [low, high] = world.bounds().ok_or("the region is empty")?;
    let blocks = cells_between(low, high).map(|cell| world.get(cell)).collect();
    let array = FlatArray { low, size: [0, 1, 2].map(|i| high[i].abs_diff(low[i]) + 1), blocks };

    let ours =
        Contender::new("ours", |starts: &[Start], ends: &mut Vec<_>| *ends = walk(&array, movement, starts));
    let on_world = Contender::new("the same on a World", |starts: &[Start], ends: &mut Vec<_>| {
        *ends = walk(&world, movement, starts)
    });
    let agree = |_: &[Start], ours: &Vec<_>, theirs: &Vec<_>| {
        if ours == theirs { Ok(()) } else { Err("the walkers end elsewhere".into()) }
    };
    let line = race(
        5 * ROUNDS,
        &mut starts[..],
        |_| {},
        ours,
        vec![on_world],
        |starts, ours, theirs| agree(starts, ours, theirs),
    )?;
    Ok(vec![line.per(WALKERS * TICKS).note("terrain", source)])
}

fn walk(world: &impl BlockStorage, movement: Movement, starts: &[Start]) -> Vec<Vector> {
    let spawn = |&[feet, heading]: &Start| {
        let body = Body::new(Walker::default(), feet.map(f64::from)).expect("a cell of the world");
        (body.with_movement(movement), Controls::toward(heading))
    };
    let mut walkers: Vec<_> = starts.iter().map(spawn).collect();
    for _ in 0..TICKS {
        for (body, controls) in &mut walkers {
            controls.jump = body.tick(world, *controls, TICK).wall.is_some();
        }
    }
    walkers.iter().map(|(body, _)| body.feet().map(|c| c as f32).into()).collect()
}

fn walk_in_rapier(
    queries: &QueryPipeline,
    shape: &dyn Shape,
    movement: &Movement,
    starts: &[Start],
) -> Vec<Vector> {
    // Whole cubes need neither steps nor snapping, and both would cost it time.
    let controller = KinematicCharacterController {
        offset: CharacterLength::Absolute(GAP),
        autostep: None,
        snap_to_ground: None,
        ..Default::default()
    };
    let (seconds, speed, gravity) = (TICK.as_secs_f32(), movement.speed() as f32, movement.gravity() as f32);
    let to_center = Vector::Y * (HALF_SIZE.y + GAP);
    let mut walkers: Vec<_> = starts.iter().map(|&[feet, _]| (Vector::from(feet) + to_center, 0.0)).collect();
    for _ in 0..TICKS {
        for ((center, rising), &[_, heading]) in walkers.iter_mut().zip(starts) {
            let velocity = Vector::from(heading) * speed + Vector::Y * (*rising - gravity * seconds / 2.0);
            let (mut wall, mut ceiling) = (false, false);
            let pose = Pose::from_translation(*center);
            let moved =
                controller.move_shape(seconds, queries, shape, &pose, velocity * seconds, |collision| {
                    wall |= collision.hit.normal1.y.abs() < 0.7;
                    ceiling |= collision.hit.normal1.y <= -0.7;
                });
            *center += moved.translation;
            *rising -= gravity * seconds;
            if moved.grounded && *rising <= 0.0 {
                *rising = if wall { (2.0 * gravity * JUMP_APEX).sqrt() } else { 0.0 };
            } else if ceiling && *rising > 0.0 {
                *rising = 0.0;
            }
        }
    }
    walkers.iter().map(|&(center, _)| center - to_center).collect()
}

fn is_buried(world: &World, feet: Vector) -> bool {
    // Less what the feet lose as an `f32`.
    let (center, half) = (feet + Vector::Y * HALF_SIZE.y, HALF_SIZE - 1e-3);
    let [min, max] = [center - half, center + half].map(|corner| corner.floor().as_ivec3().into());
    cells_between(min, max).any(|cell| !world.is_air(cell))
}
