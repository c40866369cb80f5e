//! One pair of shapes at a time, in random poses.

use fastrand::Rng;
use parry3d::math::{Pose, Rotation, Vector};
use parry3d::query::details::{
    cast_shapes_support_map_support_map, closest_points_segment_segment,
    closest_points_segment_segment_with_locations_nD,
};
use parry3d::query::{self, ClosestPoints, Ray, RayCast, ShapeCastOptions};
use parry3d::shape;
use tegotae::hit::{self, Capsule3, RotatedCuboid, Sphere};

use crate::harness::{Contender, Outcome, race};

const PAIRS: usize = 20_000;
const ROUNDS: usize = 15;
/// parry's general convex method stops within about this distance of contact.
const ROUNDING: f32 = 5e-3;

fn within(rng: &mut Rng, half: f32) -> [f32; 3] {
    [(); 3].map(|()| (rng.f32() * 2.0 - 1.0) * half)
}

fn plus(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [0, 1, 2].map(|i| a[i] + b[i])
}

pub fn capsules() -> Outcome {
    let mut rng = Rng::with_seed(1);
    let mut capsule = || {
        let start = within(&mut rng, 1.5);
        Capsule3::new(start, plus(start, within(&mut rng, 2.0)), 0.2 + 0.6 * rng.f32())
    };
    let mut pairs: Vec<_> = (0..PAIRS).map(|_| [capsule(), capsule()]).collect();
    let for_parry: Vec<_> = pairs
        .iter()
        .map(|pair| pair.map(|c| shape::Capsule::new(c.start.into(), c.end.into(), c.radius)))
        .collect();

    let ours = Contender::new("ours", |pairs: &[[Capsule3; 2]], hits: &mut Vec<bool>| {
        hits.clear();
        hits.extend(pairs.iter().map(|[a, b]| hit::overlaps(a, b)));
    });
    let closed_form =
        Contender::new("parry closest_points_segment_segment", |_: &[_], hits: &mut Vec<bool>| {
            hits.clear();
            hits.extend(for_parry.iter().map(|[a, b]| {
                let reach = a.radius + b.radius;
                closest_points_segment_segment(&Pose::IDENTITY, &a.segment, &b.segment, reach)
                    != ClosestPoints::Disjoint
            }));
        });
    // The core of the same call, which moves neither segment by a pose.
    let in_place =
        Contender::new("parry closest_points_segment_segment, no pose", |_: &[_], hits: &mut Vec<bool>| {
            hits.clear();
            hits.extend(for_parry.iter().map(|[a, b]| {
                let (reach, a, b) = (a.radius + b.radius, &a.segment, &b.segment);
                let (on_a, on_b) =
                    closest_points_segment_segment_with_locations_nD((&a.a, &a.b), (&b.a, &b.b));
                a.point_at(&on_a).distance_squared(b.point_at(&on_b)) < reach * reach
            }));
        });
    let mut share = 0.0;
    let line = race(
        ROUNDS,
        &mut pairs[..],
        |_| {},
        ours,
        vec![closed_form, in_place],
        |pairs, ours, theirs| {
            share = ours.iter().filter(|&&hit| hit).count() as f64 / PAIRS as f64;
            let hits_if_grown =
                |[a, b]: [Capsule3; 2], by| hit::overlaps(&Capsule3 { radius: a.radius + by, ..a }, &b);
            let is_clear =
                |&i: &usize| hits_if_grown(pairs[i], ROUNDING) == hits_if_grown(pairs[i], -ROUNDING);
            let wrong = (0..PAIRS).filter(|&i| ours[i] != theirs[i]).find(is_clear);
            wrong.map_or(Ok(()), |i| Err(format!("{:?}", pairs[i])))
        },
    )?;
    Ok(vec![line.per(PAIRS).note("hit", share)])
}

pub fn sphere_and_box() -> Outcome {
    let mut rng = Rng::with_seed(2);
    type Scene = (Sphere, [f32; 3], RotatedCuboid);
    let scene = |_| {
        let (center, half) = (within(&mut rng, 1.0), within(&mut rng, 0.5).map(|c| c + 1.0));
        let rotation = Rotation::from_array([(); 4].map(|()| rng.f32() - 0.5)).normalize();
        let ball = Sphere::new(within(&mut rng, 5.0), 0.1 + 0.5 * rng.f32());
        let motion = plus(ball.center.map(|c| -c), within(&mut rng, 4.0));
        let poses = [Pose::from_translation(ball.center.into()), Pose::from_parts(center.into(), rotation)];
        (
            (ball, motion, RotatedCuboid::new(center, half, rotation.to_array())),
            (poses, Vector::from(motion), shape::Ball::new(ball.radius), shape::Cuboid::new(half.into())),
        )
    };
    let (mut scenes, for_parry): (Vec<Scene>, Vec<_>) = (0..PAIRS).map(scene).unzip();

    let ours = Contender::new("ours", |scenes: &[Scene], hits: &mut Vec<Option<(f32, [f32; 3])>>| {
        hits.clear();
        let impacts = scenes.iter().map(|(ball, motion, target)| hit::sweep(ball, *motion, target, [0.0; 3]));
        hits.extend(impacts.map(|impact| impact.map(|impact| (impact.time, impact.normal))));
    });
    let parry = Contender::new("parry cast_shapes", |_: &[Scene], hits: &mut Vec<_>| {
        hits.clear();
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        hits.extend(for_parry.iter().map(|([from, at], motion, ball, target)| {
            let cast = query::cast_shapes(from, *motion, ball, at, Vector::ZERO, target, options);
            cast.ok().flatten().map(|hit| (hit.time_of_impact, hit.normal2.into()))
        }));
    });
    // The method that the general call picks, with the shapes' types known.
    let direct =
        Contender::new("parry cast_shapes_support_map_support_map", |_: &[Scene], hits: &mut Vec<_>| {
            hits.clear();
            let options = ShapeCastOptions::with_max_time_of_impact(1.0);
            hits.extend(for_parry.iter().map(|([from, at], motion, ball, target)| {
                let seen = Pose::from_parts(at.translation - from.translation, at.rotation);
                let cast = cast_shapes_support_map_support_map(&seen, -*motion, ball, target, options);
                cast.map(|hit| (hit.time_of_impact, hit.normal2.into()))
            }));
        });
    // The ball's centre as a ray in the box's view. Only one that meets the box grown by the radius is cast in full.
    let filtered = Contender::new("parry, a ray at the grown box first", |_: &[Scene], hits: &mut Vec<_>| {
        hits.clear();
        let options = ShapeCastOptions::with_max_time_of_impact(1.0);
        hits.extend(for_parry.iter().map(|([from, at], motion, ball, target)| {
            let ray = Ray::new(from.translation, *motion).inverse_transform_by(at);
            shape::Cuboid::new(target.half_extents + ball.radius).cast_local_ray(&ray, 1.0, true)?;
            let seen = Pose::from_translation(ray.origin);
            let cast = cast_shapes_support_map_support_map(&seen, ray.dir, target, ball, options);
            cast.map(|hit| (hit.time_of_impact, hit.normal1.into()))
        }));
    });
    let mut share = 0.0;
    let line = race(
        ROUNDS,
        &mut scenes[..],
        |_| {},
        ours,
        vec![parry, direct, filtered],
        |scenes, ours, theirs| {
            share = ours.iter().flatten().count() as f64 / PAIRS as f64;
            // Their time must lie between ours for a slightly larger ball and ours for a slightly smaller one.
            let wrong =
                scenes.iter().zip(theirs).zip(ours).find(|(((ball, motion, target), theirs), ours)| {
                    let [earliest, latest] = [ROUNDING, -ROUNDING].map(|by| {
                        let ball = Sphere::new(ball.center, ball.radius + by);
                        hit::sweep(&ball, *motion, target, [0.0; 3])
                            .map_or(f32::INFINITY, |impact| impact.time)
                    });
                    ![theirs, ours]
                        .iter()
                        .all(|hit| (earliest..=latest).contains(&hit.map_or(f32::INFINITY, |hit| hit.0)))
                });
            wrong.map_or(Ok(()), |scene| Err(format!("{scene:?}")))
        },
    )?;
    Ok(vec![line.per(PAIRS).note("hit", share)])
}
