//! One shape or a few, of any kind, against many balls.

use std::array;
use std::fmt::Debug;

use fastrand::Rng;
use tegotae::hit::{
    self, AnyShape2, AnyShape3, Ball, Capsule2, Capsule3, Circle, Compound2, Cuboid, ICircle, IRect, Polygon,
    Pose, Rect, RotatedCuboid, RotatedRect, Search, Sector2, Sector3, Shape, Simd, Sphere, overlaps,
};

use crate::check::{Body, circles, crowd, sorted_on_every_simd, spheres};

/// The size of a field, and how far from the origin it lies.
const FIELDS: [[f32; 2]; 9] = [
    [1.0, 0.0],
    [4096.0, 0.0],
    [50.0, 1e6],
    [1e-42, 0.0],
    [1e-20, 0.0],
    [1e11, 0.0],
    [3e19, 0.0],
    [1e30, 0.0],
    [3e38, 0.0],
];

fn point<const N: usize>(rng: &mut Rng, [side, offset]: [f32; 2]) -> [f32; N] {
    [(); N].map(|()| offset + (rng.f32() - 0.5) * side)
}

fn size(rng: &mut Rng, [side, _]: [f32; 2]) -> f32 {
    [0.0, 0.01, 0.5][rng.usize(..3)] * rng.f32() * side
}

fn angle(rng: &mut Rng) -> f32 {
    if rng.bool() { 90.0 * f32::from(rng.u8(..=4)) } else { 360.0 * rng.f32() }
}

pub(crate) fn flat_shape(rng: &mut Rng, field: [f32; 2]) -> AnyShape2 {
    let ([p, q], [a, b]) = ([(); 2].map(|()| point(rng, field)), [(); 2].map(|()| size(rng, field)));
    match rng.u8(..10) {
        0 => Circle::new(p, a).into(),
        1 => ICircle::new(p.map(|x| x as i32 | 1), a).into(),
        2 => Rect::new(p, [q[0], p[1] + a]).into(),
        3 => IRect::new(p[0] as i32 | 1, p[1] as i32, q[0] as i32 | 1, q[1] as i32).into(),
        4 => RotatedRect::new(p, [a, b], angle(rng)).into(),
        5 => Sector2::new(p, field[0] / 2.0, angle(rng), [angle(rng), 1.0][rng.usize(..2)]).into(),
        6 => Polygon::hull(&[p, q, [q[0] + a, q[1]]]).map_or(p.into(), AnyShape2::from),
        7 => Compound2::new([AnyShape2::from(Capsule2::new(p, q, a)), Circle::new(q, b).into()])
            .map_or(p.into(), AnyShape2::from),
        _ => Capsule2::new(p, q, a).into(),
    }
}

pub(crate) fn solid_shape(rng: &mut Rng, field: [f32; 2]) -> AnyShape3 {
    let ([p, q], sizes) = ([(); 2].map(|()| point(rng, field)), [(); 3].map(|()| size(rng, field)));
    match rng.u8(..6) {
        0 => Sphere::new(p, sizes[0]).into(),
        1 => Cuboid::new(p, [q[0], p[1] + sizes[0], q[2]]).into(),
        2 => RotatedCuboid::new(p, sizes, point(rng, [2.0, 0.0])).into(),
        3 => Sector3::new(p, field[0] / 2.0, sizes[0], angle(rng), angle(rng)).into(),
        _ => Capsule3::new(p, q, sizes[0]).into(),
    }
}

/// Small balls, some that are invalid or vast, and some within a few roundings of touching one of the shapes.
fn bodies<const N: usize>(rng: &mut Rng, field: [f32; 2], count: usize, shapes: &[impl Shape<N>]) -> Vec<Body>
where
    [f32; N]: Shape<N>,
{
    let special = [0.0, -0.0, -1.0, 1e20, f32::MAX, f32::MIN, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    let body = |_| {
        let (mut center, mut radius) = (point::<3>(rng, field), rng.f32() * field[0] / 64.0);
        match rng.u8(..40) {
            0 => radius = special[rng.usize(..9)],
            1 => center[rng.usize(..3)] = special[rng.usize(..9)],
            2..12 => {
                let shape = &shapes[rng.usize(..shapes.len())];
                let gap = hit::distance(shape, &array::from_fn::<_, N, _>(|i| center[i])).unwrap_or(0.0);
                radius = gap * (1.0 + f32::from(rng.i8(-3..=3)) * f32::EPSILON);
            }
            _ => {}
        }
        (center, radius)
    };
    (0..count).map(body).collect()
}

fn check_one<const N: usize, B: Ball + Shape<N>>(shape: &(impl Shape<N> + Debug), balls: &[B]) -> usize {
    let expected: Vec<_> =
        (0..balls.len() as u32).filter(|&id| overlaps(shape, &balls[id as usize])).collect();
    for simd in Simd::available() {
        let mut found = vec![u32::MAX];
        Search::new().with_simd(simd).against(shape, balls, &mut found);
        assert!(found == expected, "{shape:?} on {simd:?}");
    }
    expected.len()
}

fn check_many<const N: usize, S: Shape<N> + Sync + 'static, B: Ball + Shape<N>>(shapes: &[S], balls: &[B]) {
    let all = (0..shapes.len() as u32).flat_map(|i| (0..balls.len() as u32).map(move |j| [i, j]));
    let expected: Vec<_> = all.filter(|&[i, j]| overlaps(&shapes[i as usize], &balls[j as usize])).collect();
    assert!(!expected.is_empty());
    assert!(sorted_on_every_simd(|search, out| search.shapes_between(shapes, balls, out)) == expected);
    let swapped = sorted_on_every_simd(|search, out| {
        search.shapes_between(balls, shapes, out);
        out.iter_mut().for_each(|pair| pair.swap(0, 1));
    });
    assert!(swapped == expected);
}

#[test]
fn one_shape_of_any_kind_finds_the_balls_that_it_overlaps() {
    let rng = &mut Rng::with_seed(24);
    for field in FIELDS {
        let mut hits = 0;
        for count in 150..210 {
            let (flat, solid) = (flat_shape(rng, field), solid_shape(rng, field));
            hits += check_one(&flat, &circles(&bodies(rng, field, count, &[&flat])));
            hits += check_one(&solid, &spheres(&bodies(rng, field, count, &[&solid])));
        }
        assert!(hits > 1000, "{field:?}");
    }
}

#[test]
fn a_shape_that_is_placed_far_away_is_not_rounded_to_its_place() {
    let rng = &mut Rng::with_seed(25);
    for _ in 0..100 {
        let pose = Pose::at([1e6; 2]).with_turn(angle(rng));
        let shape = pose.place(flat_shape(rng, [2.0, 0.0]));
        check_one(&shape, &circles(&bodies(rng, [2.0, 1e6], 200, &[&shape])));
    }
}

#[test]
fn dense_and_sparse_stretches_of_hits_follow_each_other() {
    let rng = &mut Rng::with_seed(26);
    let mut balls = circles(&crowd(rng, 30_003, 100.0, |rng| rng.f32()));
    for (nth, stretch) in balls.chunks_mut(2500).enumerate() {
        stretch.iter_mut().for_each(|ball| ball.center[0] *= [1.0, 1e4, 5.0, 0.1, 20.0][nth % 5]);
    }
    assert!(check_one(&Circle::new([0.0; 2], 35.0), &balls) > 3000);
}

#[test]
fn a_few_shapes_or_many_find_the_balls_that_they_overlap() {
    let rng = &mut Rng::with_seed(27);
    for (field, count) in FIELDS.into_iter().flat_map(|field| [(field, 5), (field, 40)]) {
        let flat: Vec<_> = (0..count).map(|_| flat_shape(rng, field)).collect();
        let solid: Vec<_> = (0..count).map(|_| solid_shape(rng, field)).collect();
        let mut bodies = [bodies(rng, field, 1500, &flat), bodies(rng, field, 1500, &solid)];
        // With many large balls, every shape would read them all.
        let common = bodies.iter_mut().flat_map(|bodies| &mut bodies[60..]);
        common.filter(|body| body.1 > field[0] / 64.0).for_each(|body| body.1 = field[0] / 64.0);
        check_many(&flat, &circles(&bodies[0]));
        check_many(&solid, &spheres(&bodies[1]));
    }
}

#[test]
fn lasers_find_balls_on_one_line_or_on_one_point() {
    let rng = &mut Rng::with_seed(28);
    let lasers = [(); 50].map(|()| Capsule3::new(point(rng, [40.0, 0.0]), point(rng, [40.0, 0.0]), 5.0));
    for spread in [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 1.0], [1.0, 0.0, 1.0]] {
        let mut balls = spheres(&crowd(rng, 900, 40.0, |_| 1.0));
        balls.iter_mut().for_each(|ball| ball.center = array::from_fn(|i| ball.center[i] * spread[i]));
        check_many(&lasers, &balls);
    }
}
