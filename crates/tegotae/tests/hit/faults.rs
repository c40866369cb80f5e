//! Cases that hit detection often gets wrong, with answers worked out on paper.

use tegotae::hit::{self, Capsule2, Capsule3, Circle, Cuboid, ICircle, IRect, Rect, Shape, Sphere};

/// The time, normal and depth of a sweep against a shape at rest.
fn cast<const N: usize>(
    a: &impl Shape<N>,
    motion: [f32; N],
    b: &impl Shape<N>,
) -> Option<(f32, [f32; N], f32)> {
    hit::sweep(a, motion, b, [0.0; N]).map(|impact| (impact.time, impact.normal, impact.depth))
}

fn only_touch<const N: usize>(a: &impl Shape<N>, b: &impl Shape<N>) -> bool {
    hit::touches(a, b) && hit::touches(b, a) && !hit::overlaps(a, b) && !hit::overlaps(b, a)
}

#[test]
fn a_shared_edge_touches_and_belongs_to_one_side() {
    let (a, b) = (Rect::new([0.0, 0.0], [16.0, 16.0]), Rect::new([16.0, 4.0], [40.0, 12.0]));
    assert!(only_touch(&a, &b) && only_touch(&b, &[16.0, 8.0]));
    assert!(!a.contains([16.0, 8.0]) && b.contains([16.0, 8.0]));
    assert!(only_touch(
        &Cuboid::new([0.0; 3], [16.0; 3]),
        &Cuboid::new([16.0, 4.0, 4.0], [40.0, 12.0, 12.0])
    ));
}

#[test]
fn a_flipped_box_still_hits() {
    for (facing, left) in [(-1.0, 55.0), (1.0, 135.0)] {
        let hitbox = Rect::new([100.0 + 10.0 * facing, 0.0], [100.0 + 40.0 * facing, 20.0]);
        let target = Rect::new([left, 0.0], [left + 10.0, 20.0]);
        assert_eq!(cast(&hitbox, [0.0; 2], &target), Some((0.0, [-facing, 0.0], 5.0)));
    }
}

/// `resting_at` gives a shape whose lowest point is at that height.
fn slides_leaves_and_lands<S: Shape<2>>(resting_at: impl Fn(f32) -> S) {
    let floor = Rect::new([-10.0, -1.0], [10.0, 0.0]);
    for free in [[3.0, 0.0], [30.0, 0.0], [0.0, 1.0], [0.0, 0.0]] {
        assert_eq!(cast(&resting_at(0.0), free, &floor), None);
    }
    assert_eq!(cast(&resting_at(0.0), [0.0, -1.0], &floor), Some((0.0, [0.0, 1.0], 0.0)));
    assert_eq!(cast(&resting_at(1.0), [0.0, -1.0], &floor), Some((1.0, [0.0, 1.0], 0.0)));
    assert_eq!(cast(&resting_at(-0.25), [3.0, 0.0], &floor), Some((0.0, [0.0, 1.0], 0.25)));
    let next_tile = Rect::new([10.0, -1.0], [11.0, 0.0]);
    assert_eq!(cast(&resting_at(0.0), [30.0, 0.0], &next_tile), None);
}

#[test]
fn a_sweep_that_starts_in_contact_slides_or_leaves() {
    slides_leaves_and_lands(|y| Rect::new([0.0, y], [1.0, y + 1.0]));
    slides_leaves_and_lands(|y| Circle::new([0.0, y + 0.5], 0.5));
    slides_leaves_and_lands(|y| Capsule2::new([0.0, y + 0.5], [1.0, y + 2.0], 0.5));
    slides_leaves_and_lands(|y| Capsule2::new([0.0, y], [1.0, y + 2.0], 0.0));
    slides_leaves_and_lands(|y| [0.0, y]);
}

#[test]
fn a_box_pressed_onto_a_floor_does_not_snag_on_the_next_tile() {
    let (body, tile) = (Rect::new([0.0, 0.0], [1.0, 1.0]), Rect::new([1.0, -1.0], [2.0, 0.0]));
    assert_eq!(cast(&body, [1.0, -0.1], &tile), Some((0.0, [0.0, 1.0], 0.0)));
}

#[test]
fn casts_along_an_axis_are_right() {
    assert_eq!(cast(&[0.0, 5.0], [0.0, 1.0], &Rect::new([20.0, 1.0], [24.0, 5.0])), None);
    let (body, wall) = (Rect::new([0.0, 0.0], [2.0, 2.0]), Rect::new([10.0, -5.0], [11.0, 5.0]));
    assert_eq!(cast(&body, [1.0, 0.0], &wall), None);
    assert_eq!(cast(&body, [16.0, 0.0], &wall), Some((0.5, [-1.0, 0.0], 0.0)));
}

#[test]
fn nothing_tunnels_through_a_wall_of_no_thickness() {
    let hit = Some((0.5, [-1.0, 0.0], 0.0));
    assert_eq!(cast(&[-1e6, 0.0], [2e6, 0.0], &Rect::new([0.0, -1.0], [0.0, 1.0])), hit);
    assert_eq!(cast(&[-1e6, 0.0], [2e6, 0.0], &Capsule2::new([0.0, -1.0], [0.0, 1.0], 0.0)), hit);

    let (wall, hit) = (Cuboid::new([0.0, -1.0, -1.0], [0.0, 1.0, 1.0]), Some((0.5, [-1.0, 0.0, 0.0], 0.0)));
    let start = [-1e6, 0.0, 0.0];
    assert_eq!(cast(&Sphere::new(start, 1e-30), [2e6, 0.0, 0.0], &wall), hit);
    assert_eq!(cast(&Capsule3::new(start, [-2e6, 0.5, 0.0], 0.0), [2e6, 0.0, 0.0], &wall), hit);
}

#[test]
fn squared_distances_do_not_overflow() {
    assert!(!hit::touches(&ICircle::new([0, 0], 10.0), &ICircle::new([65_536, 0], 10.0)));
    assert!(!hit::touches(&ICircle::new([i32::MIN; 2], 10.0), &ICircle::new([i32::MAX; 2], 10.0)));
    assert!(only_touch(&Circle::new([f32::MIN, 0.0], f32::MAX), &Circle::new([f32::MAX, 0.0], f32::MAX)));
}

#[test]
fn empty_and_invalid_boxes_hold_nothing() {
    assert!(!hit::touches(&IRect::new(5, 0, 5, 9), &IRect::new(0, 0, 9, 9)));
    assert!(!hit::touches(&IRect::new(9, 9, 0, 0), &Circle::new([4.0, 4.0], 20.0)));
    assert!(!Rect::new([0.0, 0.0], [f32::INFINITY, 1.0]).contains([0.5, 0.5]));
}

#[test]
fn a_boundless_floor_costs_no_precision() {
    let floor = Cuboid::new([f32::MIN; 3], [f32::MAX, 0.0, f32::MAX]);
    let body = |feet: f32| Capsule3::new([0.0, feet + 0.5, 0.0], [0.3, feet + 2.0, 0.7], 0.5);
    assert!(!hit::touches(&body(1e-6), &floor) && hit::overlaps(&body(-1e-6), &floor));
    assert!(only_touch(&body(0.0), &floor));
    let up = [0.0, 1.0, 0.0];
    assert_eq!(cast(&body(1.0), [1.0, -4.0, 2.0], &floor), Some((0.25, up, 0.0)));
    assert_eq!(cast(&floor, [1.0, 4.0, 2.0], &body(1.0)), Some((0.25, [0.0, -1.0, 0.0], 0.0)));
    assert_eq!(cast(&body(-1.0), [0.0; 3], &floor), Some((0.0, up, 1.0)));
    assert_eq!(cast(&Sphere::new([0.0, 1.5, 0.0], 0.5), [1.0, -4.0, 2.0], &floor), Some((0.25, up, 0.0)));
}

#[test]
fn a_very_short_gap_between_cores_does_not_tilt_the_normal() {
    let wire = Capsule2::new([0.0, 2.000_058_2], [-2.000_002_1, 2.0], 1.3e-9);
    let (_, normal, _) = cast(&wire, [0.0; 2], &Rect::new([-2.000_001_4, -1.0], [1.0, 2.0])).unwrap();
    let along = [wire.end[0] - wire.start[0], wire.end[1] - wire.start[1]];
    assert!((normal[0] * along[0] + normal[1] * along[1]).abs() < 1e-9, "{normal:?}");
}
