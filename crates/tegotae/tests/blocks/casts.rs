use fastrand::Rng;
use tegotae::voxel::{self, Block, BlockHit, World};

use crate::levels::{self, assert_near, side_view};

const RIGHT: [f64; 3] = [1.0, 0.0, 0.0];

fn only(cell: [i32; 3]) -> World {
    let mut world = World::new();
    world.set(cell, Block::SOLID).unwrap();
    world
}

#[test]
fn a_ray_gives_cell_face_and_distance() {
    for (x, distance) in [(0.0, 2.0), (-0.5, 1.5)] {
        let hit = voxel::cast_ray(&only([-3, 0, 0]), [x, 0.5, 0.5], [-1.0, 0.0, 0.0], f64::INFINITY).unwrap();
        assert_eq!((hit.cell, hit.distance, hit.normal), ([-3, 0, 0], distance, RIGHT));
    }
    let hit = voxel::cast_ray(&only([0, 1, 0]), [0.0, 0.01, 0.5], [1.0, 1.0, 0.0], 9.0).unwrap();
    assert_eq!(hit.normal, [0.0, -1.0, 0.0]);
    assert_near(hit.distance, 0.99 * 2f64.sqrt());
}

#[test]
fn a_ray_meets_the_top_of_a_fence_and_the_face_of_a_slope() {
    let world = side_view(&["  f  /", "######"]);
    let fence = voxel::cast_ray(&world, [0.0, 1.25, 0.5], RIGHT, 9.0).unwrap();
    assert_eq!((fence.cell, fence.distance), ([2, 0, 0], 2.375));
    let slope = voxel::cast_ray(&world, [3.0, 0.25, 0.5], RIGHT, 9.0).unwrap();
    assert_near(slope.distance, 2.25);
    assert_near(slope.normal[1], 0.5f64.sqrt());
    assert!(!voxel::line_of_sight(&world, [0.0, 1.6, 0.5], [5.5, 0.5, 0.5]));
    assert!(voxel::line_of_sight(&world, [3.5, 0.0, 0.5], [5.5, 0.5, 0.5]), "from one face to another");
}

#[test]
fn no_ray_slips_through_a_seam() {
    assert!(voxel::cast_ray(&side_view(&[" < ", "###"]), [0.0, 0.5, 0.5], RIGHT, 9.0).is_some());
    assert!(voxel::cast_ray(&side_view(&["# ", " #"]), [0.5, -0.5, 0.5], [1.0, 1.0, 0.0], 9.0).is_some());
}

#[test]
fn volumes_that_start_on_the_floor_slide_along_it_to_the_wall() {
    let world = side_view(&["      #", "#######"]);
    let casts = |start, direction| {
        [
            voxel::cast_box(&world, start, [0.3; 3], direction, 9.0),
            voxel::cast_sphere(&world, start, 0.3, direction, 9.0),
        ]
    };
    for hit in casts([0.5, 0.3, 0.5], RIGHT) {
        assert_eq!((hit.unwrap().cell, hit.unwrap().normal), ([6, 0, 0], [-1.0, 0.0, 0.0]));
        assert_near(hit.unwrap().distance, 5.2);
    }
    assert_eq!(casts([0.5, 0.3, 0.5], [0.0, 1.0, 0.0]), [None; 2]);
    for (y, normal) in [(0.3, [0.0, 1.0, 0.0]), (0.2, [0.0; 3])] {
        assert!(
            casts([0.5, y, 0.5], [1.0, -1.0, 0.0])
                .iter()
                .all(|hit| (hit.unwrap().distance, hit.unwrap().normal) == (0.0, normal))
        );
    }
}

#[test]
fn odd_input_ends_and_hits_nothing() {
    let world = only([0; 3]);
    let start = [-2.0, 0.5, 0.5];
    for (origin, direction, reach) in [
        ([f64::NAN; 3], RIGHT, 9.0),
        (start, [0.0; 3], 9.0),
        (start, RIGHT, f64::NAN),
        (start, [0.0, 0.0, 1.0], f64::INFINITY),
    ] {
        assert_eq!(
            [
                voxel::cast_ray(&world, origin, direction, reach),
                voxel::cast_sphere(&world, origin, 0.1, direction, reach)
            ],
            [None; 2]
        );
    }
    assert!(
        [1e-300, 1e300]
            .iter()
            .all(|&length| voxel::cast_ray(&world, start, [length, 0.0, 0.0], 2.0).is_some())
    );
}

/// Holds a cast to small steps of `cuts`: nothing before the hit, and something just behind it.
fn check_against_steps(
    seed: u64,
    cast: impl Fn(&World, [f64; 3], [f64; 3]) -> Option<BlockHit>,
    cuts: impl Fn(&World, [f64; 3], f64) -> bool,
) {
    let mut rng = Rng::with_seed(seed);
    let world = levels::cluttered(&mut rng, 10, [0; 3], 0.7);
    let mut hits = 0;
    for _ in 0..400 {
        let origin = [rng.f64() * 16.0 - 8.0, 0.5 + rng.f64() * 3.0, rng.f64() * 16.0 - 8.0];
        let direction = [rng.f64() - 0.5, (rng.f64() - 0.5) * 0.5, rng.f64() - 0.5];
        let length = direction.iter().map(|c| c * c).sum::<f64>().sqrt();
        let at = |distance: f64| [0, 1, 2].map(|i| origin[i] + direction[i] / length * distance);
        let hit = cast(&world, origin, direction);
        let free = hit.map_or(4.0, |hit| hit.distance);
        assert!(
            !(0..(free * 30.0) as u32).any(|step| cuts(&world, at(f64::from(step) / 30.0), 1e-5)),
            "{origin:?} {direction:?}"
        );
        if let Some(hit) = hit {
            assert!(cuts(&world, at(free), -1e-5) && hit.block == Some(world.get(hit.cell)), "{hit:?}");
            let out = [0, 1, 2].map(|i| at(free)[i] + hit.normal[i] * 1e-3);
            hits += u32::from(free > 0.0 && !cuts(&world, out, -1e-5));
        }
    }
    assert!(hits > 150, "{hits}");
}

#[test]
fn rays_and_boxes_agree_with_small_steps() {
    let cuts = |half: [f64; 3]| {
        move |world: &World, at: [f64; 3], skin| {
            levels::cuts_a_block(
                world,
                [-1.0, 1.0].map(|sign| [0, 1, 2].map(|i| at[i] + sign * half[i])),
                skin,
            )
        }
    };
    check_against_steps(
        7,
        |world, origin, direction| voxel::cast_ray(world, origin, direction, 4.0),
        cuts([0.0; 3]),
    );
    let half = [0.1, 0.3, 0.2];
    check_against_steps(
        8,
        |world, origin, direction| voxel::cast_box(world, origin, half, direction, 4.0),
        cuts(half),
    );
}

#[test]
fn spheres_agree_with_small_steps() {
    const RADIUS: f64 = 0.25;
    let cuts = |world: &World, at: [f64; 3], skin: f64| {
        let [first, last] = [-1, 1].map(|step| at.map(|c| c.floor() as i32 + step));
        voxel::cells_between(first, last).any(|cell| {
            let kind = world.kinds().get(world.get(cell));
            // A slope is judged as thin slices, within the skin of its true face.
            let slices = kind.as_slope().map(|(uphill, low, high)| {
                (0..=200).map(move |slice| {
                    let (from, axis) =
                        (f64::from(slice) / 200.0, if uphill.offset()[0] == 0 { 2 } else { 0 });
                    let mut part = [
                        [0.0; 3],
                        [1.0, low + (high - low) * from + if skin < 0.0 { 0.005 } else { 0.0 }, 1.0],
                    ];
                    if uphill.offset()[axis] > 0 {
                        part[0][axis] = from
                    } else {
                        part[1][axis] = 1.0 - from
                    };
                    part
                })
            });
            let reaches = |[min, max]: [[f64; 3]; 2]| {
                let apart = [0, 1, 2]
                    .map(|i| at[i] - f64::from(cell[i]))
                    .into_iter()
                    .enumerate()
                    .map(|(i, c)| c - c.clamp(min[i], max[i]));
                apart.map(|c| c * c).sum::<f64>().sqrt() < RADIUS - skin
            };
            slices.map_or(kind.boxes().any(reaches), |mut slices| slices.any(reaches))
        })
    };
    check_against_steps(
        9,
        |world, origin, direction| voxel::cast_sphere(world, origin, RADIUS, direction, 4.0),
        cuts,
    );
}

#[test]
fn a_ray_that_starts_on_a_face_and_goes_in_gives_that_face() {
    let world = side_view(&["#_", "##"]);
    let down = |x, y| {
        voxel::cast_ray(&world, [x, y, 0.5], [0.0, -1.0, 0.0], 9.0).map(|hit| (hit.distance, hit.normal))
    };
    assert_eq!([down(0.5, 1.0), down(1.5, 0.5)], [Some((0.0, [0.0, 1.0, 0.0])); 2]);
    assert_eq!(down(0.5, 0.0), Some((0.0, [0.0; 3])), "between two cubes is inside");
}

#[test]
fn an_endless_ray_crosses_the_void_to_the_last_block() {
    for (sign, axis) in [(1, 0), (-1, 0), (1, 2), (-1, 2)] {
        for far in [100_000, 100_015] {
            let mut cell = [0; 3];
            cell[axis] = sign * far;
            let hit = voxel::cast_ray(&only(cell), [0.5; 3], cell.map(f64::from), f64::INFINITY);
            assert_eq!(hit.map(|hit| hit.cell), Some(cell));
        }
    }
}
