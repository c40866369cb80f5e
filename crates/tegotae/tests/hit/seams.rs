//! Points, rays and segments where the parts of a compound meet.

use fastrand::Rng;
use tegotae::hit::{self, Capsule2, Capsule3, Compound2, Compound3, Cuboid, Polygon, Pose, Rect};

fn tiles(cells: &[[i8; 2]]) -> Compound2 {
    let tile = |cell: &[i8; 2]| Rect::new(cell.map(f32::from), cell.map(|c| f32::from(c + 1))).into();
    Compound2::new(cells.iter().map(tile)).unwrap()
}

fn cubes(cells: &[[i8; 3]]) -> Compound3 {
    let cube = |cell: &[i8; 3]| Cuboid::new(cell.map(f32::from), cell.map(|c| f32::from(c + 1))).into();
    Compound3::new(cells.iter().map(cube)).unwrap()
}

fn ray<const N: usize>(from: [f32; N], direction: [f32; N], shape: &impl hit::Shape<N>) -> Option<f32> {
    hit::cast_ray(from, direction, f32::INFINITY, shape).map(|hit| hit.distance)
}

#[test]
fn a_ray_a_point_and_a_needle_stop_at_a_seam() {
    let floor = tiles(&[[-1, 0], [0, 0]]);
    let hit = hit::cast_ray([0.0, 5.0], [0.0, -1.0], 9.0, &floor).unwrap();
    assert_eq!((hit.distance, hit.point, hit.normal), (4.0, [0.0, 1.0], [0.0, 1.0]));
    let impact = hit::sweep(&floor, [0.0, 8.0], &[0.0, 5.0], [0.0, -8.0]).unwrap();
    assert_eq!((impact.time, impact.point, impact.normal), (0.25, [0.0, 3.0], [0.0, -1.0]));
    let needle = Capsule2::new([0.0, 5.0], [0.0, 7.0], 0.0);
    assert_eq!(hit::sweep(&needle, [0.0, -4.0], &floor, [0.0; 2]).unwrap().time, 1.0);
    assert_eq!(hit::sweep(&needle, [0.0, -3.9], &floor, [0.0; 2]), None);
}

#[test]
fn a_slanted_or_turned_seam_is_closed_too() {
    let halves =
        [[0.0, 4.0], [4.0, 0.0]].map(|corner| Polygon::hull(&[[0.0; 2], [4.0; 2], corner]).unwrap().into());
    assert_eq!(ray([-3.0, -3.0], [1.0, 1.0], &Compound2::new(halves).unwrap()), Some(18_f32.sqrt()));
    let turned = Pose::at([0.0; 2]).with_turn(45.0).place(tiles(&[[0, -1], [0, 0]]));
    assert_eq!(ray([-3.0, -3.0], [1.0, 1.0], &turned), Some(18_f32.sqrt()));
}

#[test]
fn tiles_that_meet_at_a_corner_let_no_ray_between_them() {
    assert_eq!(ray([-3.0, -3.0], [1.0, 1.0], &tiles(&[[-1, 0], [0, -1]])), Some(18_f32.sqrt()));
    assert_eq!(ray([-3.0, -3.0], [1.0, 1.0], &tiles(&[[-1, 0], [5, 0]])), None);
    assert_eq!(ray([0.0, -3.0], [0.0, 1.0], &tiles(&[[-1, 0], [0, -1]])), Some(3.0));
}

#[test]
fn what_only_brushes_the_outside_still_passes() {
    let corner = tiles(&[[0, 0], [1, 0], [2, 0], [0, 1]]);
    assert_eq!(ray([9.0, 1.0], [-1.0, 0.0], &corner), Some(8.0), "along the floor, as far as the wall");
    assert_eq!(ray([1.0, 1.0], [1.0, 1.0], &corner), None, "out of the corner");
    assert_eq!(ray([2.0, 1.0], [0.0, 1.0], &corner), None, "up from a seam");
    assert_eq!(ray([0.0, 9.0], [0.0, -1.0], &tiles(&[[-1, 3], [0, 0]])), None, "past one and then the other");
    let shaft = tiles(&[[-1, 0], [1, 0]]);
    assert_eq!(hit::sweep(&Rect::new([0.0, 2.0], [1.0, 3.0]), [0.0, -9.0], &shaft, [0.0; 2]), None);
}

#[test]
fn a_point_in_a_seam_is_inside() {
    let floor = tiles(&[[-1, 0], [0, 0]]);
    assert!(hit::overlaps(&[0.0, 0.75], &floor) && !hit::overlaps(&[0.0, 1.0], &floor));
    let contact = hit::contact(&[0.0, 0.75], &floor).unwrap();
    assert_eq!((contact.normal, contact.depth), ([0.0, 1.0], 0.25));
    for motion in [[0.0; 2], [0.0, 1.0], [1.0, 0.0]] {
        let impact = hit::sweep(&floor, motion, &[0.0, 0.75], [0.0; 2]).unwrap();
        assert_eq!(
            (impact.time, impact.point, impact.normal, impact.depth),
            (0.0, [0.0, 0.75], [0.0, -1.0], 0.25)
        );
    }
}

#[test]
fn a_blade_of_no_thickness_hits_between_head_and_body() {
    let blade = Capsule3::new([0.0, 1.0, 0.0], [0.0, 1.0, -9.0], 0.0);
    let [from, to] = [-40.0, 40.0].map(|turn| Pose::at([0.5, 0.0, 4.0]).with_turn(turn));
    for (parts, hits) in [([[0, 0, 0], [0, 1, 0]], true), ([[0, 0, 0], [0, 0, 1]], false)] {
        assert_eq!(hit::swing(&blade, from, to, &cubes(&parts)).is_some(), hits);
        let aside = Pose::at([-3.0, 0.0, 4.0]).place(blade);
        assert_eq!(hit::sweep(&aside, [6.0, 0.0, 0.0], &cubes(&parts), [0.0; 3]).is_some(), hits);
    }
}

#[test]
fn a_ray_along_the_grid_stops_at_the_first_layer_that_has_cubes_all_around_it() {
    let (mut rng, mut hits) = (Rng::with_seed(1), 0);
    for _ in 0..500 {
        let all = (0..27).map(|nth| [nth % 3, nth / 3 % 3, nth / 9]);
        let cells = Vec::from_iter(all.filter(|_| rng.u8(..3) > 0));
        let (axis, halves) = (rng.usize(..3), [(); 3].map(|()| rng.i8(0..=6)));
        let is_closed = |&layer: &i8| {
            let beside = |layer: i8, side: usize| {
                std::array::from_fn(|i| {
                    if i == axis { layer } else { (halves[i] - (side >> i & 1) as i8).div_euclid(2) }
                })
            };
            // Cubes of two layers close it too, where they meet at a corner.
            (0..8)
                .all(|side| cells.contains(&beside(layer, side)) || cells.contains(&beside(layer - 1, side)))
        };
        let expected = (0..3).find(is_closed).map(|layer| f32::from(layer + 2));
        let (mut from, mut direction) = (halves.map(|half| f32::from(half) / 2.0), [0.0; 3]);
        (from[axis], direction[axis]) = (-2.0, 1.0);
        assert_eq!(ray(from, direction, &cubes(&cells)), expected, "from {from:?} among {cells:?}");
        hits += usize::from(expected.is_some());
    }
    assert!(hits > 100);
}
