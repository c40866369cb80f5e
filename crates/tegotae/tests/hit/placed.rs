//! Poses, compounds, sectors and swings, with answers worked out on paper.

use tegotae::hit::*;

#[test]
fn a_mirrored_compound_hits_as_deep_on_either_side() {
    let hitbox = Compound2::new([Rect::new([10.0, 0.0], [40.0, 20.0]).into()]).unwrap();
    for (mirrored, covers, left) in [(true, [60.0, 90.0], 55.0), (false, [110.0, 140.0], 135.0)] {
        let placed = Pose::at([100.0, 0.0]).with_mirrored(mirrored).place(&hitbox);
        assert_eq!(bounding_box(&placed), Some([[covers[0], 0.0], [covers[1], 20.0]]));
        assert_eq!(contact(&placed, &Rect::new([left, 0.0], [left + 10.0, 20.0])).unwrap().depth, 5.0);
    }
}

#[test]
fn quarter_turns_stay_exact() {
    let arm = Pose::default().with_turn(90.0).place(Cuboid::new([0.0, 0.0, -3.0], [0.1, 1.0, 0.0]));
    assert_eq!(bounding_box(&arm), Some([[-3.0, 0.0, -0.1], [0.0, 1.0, 0.0]]));
    assert!(touches(&arm, &[0.0, 0.5, 0.0]) && !touches(&arm, &[1e-40, 0.5, 0.0]));
    for turn in [90.0, 270.0, -90.0] {
        let beam = RotatedCuboid::upright([0.0; 3], [0.1, 0.2, 0.3], turn);
        assert_eq!(bounding_box(&beam), Some([[-0.3, -0.2, -0.1], [0.3, 0.2, 0.1]]));
    }
}

#[test]
fn nested_poses_apply_from_the_inside_out() {
    let hand = Compound2::new([[1.0, 2.0].into()]).unwrap();
    let arm = Compound2::new([Pose::at([5.0, 0.0]).with_turn(90.0).place(hand).into()]).unwrap();
    let body = Pose::at([0.0, 10.0]).with_turn(90.0).with_mirrored(true).place(&arm);
    assert_eq!(closest_point([0.0; 2], &body), Some([-1.0, 7.0]));
}

#[test]
fn a_wide_sector_has_no_seam() {
    for spread in [181.0, 270.0, 359.0, 360.0] {
        let (flat, upright) =
            (Sector2::new([0.0; 2], 4.0, 0.0, spread), Sector3::new([0.0; 3], 4.0, 9.0, 0.0, spread));
        for degrees in (-180_i16..180).map(f32::from).filter(|degrees| degrees.abs() < spread / 2.0) {
            let (sin, cos) = sin_cos_degrees(degrees);
            assert!(overlaps(&flat, &[cos, sin]) && overlaps(&upright, &[-sin, 0.0, -cos]));
        }
        let way_out = contact(&[2.5, 0.0], &flat).unwrap();
        assert_eq!((way_out.depth, way_out.normal), (1.5, [1.0, 0.0]));
        assert_eq!(touches(&flat, &[-1.0, 0.0]), spread == 360.0);
    }
}

#[test]
fn new_shapes_rest_and_slide_on_a_boundless_floor() {
    let floor = Cuboid::new([f32::MIN; 3], [f32::MAX, 0.0, f32::MAX]);
    let shapes: [AnyShape3; 2] = [
        Sector3::new([1e6, 1.0, 0.0], 2.0, 1.0, 33.0, 100.0).into(),
        RotatedCuboid::upright([1e6, 1.0, 0.0], [1.0; 3], 33.0).into(),
    ];
    for shape in &shapes {
        assert!(touches(shape, &floor) && !overlaps(shape, &floor));
        assert_eq!(sweep(shape, [3.0, 0.0, 1.0], &floor, [0.0; 3]), None);
        assert_eq!(swing(shape, Pose::default(), Pose::default().with_turn(90.0), &floor), None);
        let pressed = sweep(shape, [3.0, -1.0, 1.0], &floor, [0.0; 3]).unwrap();
        assert_eq!((pressed.time, pressed.normal), (0.0, [0.0, 1.0, 0.0]));
    }
    assert_eq!(cast_ray([0.0, 0.3, 0.0], [0.0, -1.0, 0.0], f32::INFINITY, &floor).unwrap().distance, 0.3);
}

#[test]
fn a_blade_hits_the_thinnest_target_within_its_arc_and_none_outside() {
    let (flat, level) =
        (Capsule2::new([0.0; 2], [3.0, 0.0], 0.0), Capsule3::new([0.0; 3], [0.0, 0.0, -3.0], 0.0));
    for arc in [30.0, 90.0, 200.0, 350.0, -270.0_f32] {
        for (degrees, radius) in
            (1..360_i16).flat_map(|d| [0.01, 1.0, 2.999, 3.001].map(|r| (f32::from(d) - 0.5, r)))
        {
            let (sin, cos) = sin_cos_degrees(degrees * arc.signum());
            let (x, y) = (radius * cos, radius * sin);
            let (from, to) = (Pose::default(), Pose::default().with_turn(arc));
            let times = [
                swing(&flat, Pose::default(), Pose::default().with_turn(arc), &[x, y]).map(|hit| hit.time),
                swing(&level, from, to, &[-y, 0.0, -x]).map(|hit| hit.time),
                swing(&level, from, to, &Capsule3::new([-y, -1.0, -x], [-y, 1.0, -x], 0.0))
                    .map(|hit| hit.time),
            ];
            for time in times {
                assert_eq!(
                    time.is_some(),
                    degrees < arc.abs() && radius < 3.0,
                    "{arc} {degrees} {radius} {times:?}"
                );
                assert!(
                    time.is_none_or(|time| (time * arc.abs() - degrees).abs() < 0.01),
                    "{degrees} {times:?}"
                );
            }
        }
    }
}

#[test]
fn a_swing_that_starts_in_contact_presses_or_leaves() {
    let (blade, post) = (Capsule2::new([0.0; 2], [3.0, 0.0], 0.5), Circle::new([2.0, 1.0], 0.5));
    let by = |turn| swing(&blade, Pose::default(), Pose::default().with_turn(turn), &post);
    assert_eq!(by(-90.0), None);
    assert_eq!(by(90.0).map(|hit| (hit.time, hit.depth)), Some((0.0, 0.0)));
    let bare = Capsule2::new([0.0; 2], [3.0, 0.0], 0.0);
    let at_the_end = swing(&bare, Pose::default(), Pose::default().with_turn(90.0), &[0.0, 1.0]);
    assert!(at_the_end.is_some_and(|hit| hit.time > 0.99999));
}

#[test]
fn invalid_input_hits_nothing_or_is_refused() {
    let all = Rect::new([-9.0; 2], [9.0; 2]);
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let shapes: [AnyShape2; 5] = [
            RotatedRect::new([0.0; 2], [1.0, bad], 10.0).into(),
            RotatedRect::new([0.0; 2], [1.0; 2], bad).into(),
            Sector2::new([0.0; 2], bad, 0.0, 90.0).into(),
            Sector2::new([0.0; 2], 1.0, bad, 90.0).into(),
            Sector2::new([0.0; 2], 1.0, 0.0, bad).into(),
        ];
        for shape in shapes {
            assert!(
                !touches(&shape, &all) && distance(&shape, &all).is_none() && bounding_box(&shape).is_none()
            );
            assert!(matches!(
                Compound2::new([all.into(), shape]),
                Err(ShapeError::InvalidPart { index: 1, .. })
            ));
        }
        for pose in [Pose::default().with_turn(bad), Pose::at([bad, 0.0])] {
            assert!(!touches(&pose.place(all), &all) && swing(&all, Pose::default(), pose, &all).is_none());
        }
        assert_eq!(cast_ray([0.0; 2], [bad, 1.0], 1.0, &all), None);
        assert_eq!(cast_ray([0.0; 2], [1.0; 2], bad, &all).is_some(), bad > 0.0);
        assert!(matches!(
            Polygon::hull(&[[0.0; 2], [bad, 0.0]]),
            Err(ShapeError::InvalidPoint { index: 1, .. })
        ));
    }
    assert!(!RotatedCuboid::new([0.0; 3], [1.0; 3], [0.0; 4]).contains([0.0; 3]));
    assert_eq!((Polygon::hull(&[]), Compound3::new([])), (Err(ShapeError::Empty), Err(ShapeError::Empty)));
    let nest =
        |levels| (0..levels).try_fold(all.into(), |inner, _| Compound2::new([inner]).map(AnyShape2::from));
    assert!(nest(8).is_ok() && matches!(nest(9), Err(ShapeError::TooDeep { index: 0, .. })));
}

#[test]
fn run_time_shapes_are_small_and_questions_allocate_nothing() {
    assert!(size_of::<AnyShape2>() <= 32 && size_of::<AnyShape3>() <= 48);
    let tip = Polygon::hull(&[[2.0, -1.0], [2.0, 1.0], [3.0, 0.0]]).unwrap();
    let axe = Compound2::new([tip.into(), Sector2::new([0.0; 2], 1.0, 0.0, 270.0).into()]).unwrap();
    let counted = allocation_counter::measure(|| {
        let to = Pose::default().with_turn(120.0);
        assert!(swing(&axe, Pose::default(), to, &[0.0, 2.5]).is_some());
        assert!(contact(&AnyShape2::from(to.place(axe.clone())), &axe).is_some());
    });
    assert_eq!(counted.count_total, 0);
}
