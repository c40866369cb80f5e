//! Rays from the eyes of those who stand in the world.

use fastrand::Rng;
use parry3d::query::{Ray, RayCast};
use tegotae::voxel::{self, World};

use super::{Ground, heading};
use crate::harness::{Contender, Context, Outcome, race};

const RAYS: usize = 20_000;
const ROUNDS: usize = 15;
const REACH: f32 = 64.0;
const EYE_HEIGHT: f32 = 1.62;
/// parry works in `f32`, which is this coarse some hundreds of blocks from the origin.
const ROUNDING: f64 = 2e-4;

/// The distance and the normal.
type Hit = Option<(f64, [f64; 3])>;

pub fn ray_any(context: &Context) -> Outcome {
    rays(context, 1.0)
}

pub fn ray_level(context: &Context) -> Outcome {
    rays(context, libm::sinf(6f32.to_radians()))
}

/// Directions are spread evenly over the part of the sphere that rises or falls by at most `steepest`.
fn rays(context: &Context, steepest: f32) -> Outcome {
    let ground = Ground::new(context)?;
    let mut rng = Rng::with_seed(1);
    let renew = |rays: &mut Vec<Ray>| {
        rays.clear();
        rays.resize_with(RAYS, || {
            let ([x, y, z], rise) = (ground.spot(&mut rng), (rng.f32() * 2.0 - 1.0) * steepest);
            Ray::new([x, y + EYE_HEIGHT, z].into(), heading(&mut rng, rise).into())
        });
    };
    let ours = Contender::new("ours", |rays: &Vec<Ray>, hits: &mut Vec<Hit>| {
        hits.clear();
        hits.extend(rays.iter().map(|ray| cast(&ground.world, ray, [0.0; 3])));
    });
    let parry = Contender::new("parry Voxels", |rays: &Vec<Ray>, hits: &mut Vec<Hit>| {
        hits.clear();
        hits.extend(rays.iter().map(|ray| {
            let hit = ground.voxels.cast_local_ray_and_get_normal(ray, REACH, true)?;
            Some((hit.time_of_impact.into(), hit.normal.as_dvec3().into()))
        }));
    });
    let (mut share, mut length) = (0.0, 0.0);
    let line = race(ROUNDS, &mut Vec::new(), renew, ours, vec![parry], |rays, ours, theirs| {
        share = ours.iter().flatten().count() as f64 / RAYS as f64;
        length = ours.iter().map(distance).sum::<f64>() / RAYS as f64;
        let differs = |&i: &usize| !alike(ours[i], theirs[i]) && !grazes(&ground.world, &rays[i], ours[i]);
        let wrong = (0..RAYS).find(differs);
        wrong.map_or(Ok(()), |i| Err(format!("{:?}: {:?} against {:?}", rays[i], ours[i], theirs[i])))
    })?;
    Ok(vec![line.per(RAYS).note("hit", share).note("length", length).note("terrain", ground.source)])
}

#[inline]
fn cast(world: &World, ray: &Ray, [x, y, z]: [f64; 3]) -> Hit {
    let origin = [f64::from(ray.origin.x) + x, f64::from(ray.origin.y) + y, f64::from(ray.origin.z) + z];
    let hit = voxel::cast_ray(world, origin, ray.dir.as_dvec3().into(), REACH.into())?;
    Some((hit.distance, hit.normal))
}

fn distance(hit: &Hit) -> f64 {
    hit.map_or(REACH.into(), |(distance, _)| distance)
}

/// The same face, at nearly the same distance.
fn alike(a: Hit, b: Hit) -> bool {
    a.map(|hit| hit.1) == b.map(|hit| hit.1) && (distance(&a) - distance(&b)).abs() < 10.0 * ROUNDING
}

/// Whether the ray passes so near an edge that rounding changes the answer.
fn grazes(world: &World, ray: &Ray, hit: Hit) -> bool {
    let nudge = |corner: usize| [0, 1, 2].map(|i| if corner >> i & 1 == 0 { -ROUNDING } else { ROUNDING });
    (0..8).any(|corner| !alike(hit, cast(world, ray, nudge(corner))))
}
