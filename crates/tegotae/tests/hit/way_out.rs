//! The shortest way out of several shapes at once.

use fastrand::Rng;
use tegotae::hit::{
    self, AnyShape2, Capsule2, Circle, Compound2, Cuboid, Pose, Rect, RotatedRect, Sector2, Shape,
};

fn floor() -> [Rect; 4] {
    [0.0, 16.0, 32.0, 48.0].map(|x| Rect::new([x, 0.0], [x + 16.0, 16.0]))
}

fn length<const N: usize>(way: [f32; N]) -> f32 {
    way.iter().map(|c| c * c).sum::<f32>().sqrt()
}

#[test]
fn what_has_sunk_into_a_seam_goes_up() {
    let sunk: [AnyShape2; 3] = [
        Rect::new([30.0, 13.0], [34.0, 19.0]).into(),
        Circle::new([32.5, 15.0], 2.0).into(),
        [32.0, 13.0].into(),
    ];
    let whole = Compound2::new(floor().map(Into::into)).unwrap();
    for shape in sunk {
        assert_eq!(hit::way_out(&shape, floor()), Some([0.0, 3.0]), "{shape:?}");
        assert_eq!(hit::way_out(&shape, [&whole]), Some([0.0, 3.0]), "{shape:?}");
    }
}

#[test]
fn a_corner_is_left_by_both_walls_and_a_gap_that_just_fits_is_room() {
    let room = [
        Rect::new([-9.0, -9.0], [9.0, 0.0]),
        Rect::new([-9.0, 0.0], [0.0, 9.0]),
        Rect::new([2.0, 0.0], [9.0, 9.0]),
    ];
    assert_eq!(hit::way_out(&Rect::new([-0.5, -0.25], [1.5, 1.0]), room), Some([0.5, 0.25]));
    assert_eq!(hit::way_out(&Rect::new([-0.5, 2.0], [1.75, 3.0]), room), Some([0.0, 7.0]));
}

#[test]
fn what_is_free_or_not_valid_has_no_way_out() {
    assert_eq!(hit::way_out(&Rect::new([30.0, 16.0], [34.0, 19.0]), floor()), None);
    assert_eq!(hit::way_out(&[32.0, 16.0], floor()), None);
    assert_eq!(hit::way_out(&[f32::NAN, 8.0], floor()), None);
    assert_eq!(hit::way_out(&[0.0; 2], [Circle::new([0.0; 2], -1.0)]), None);
    let endless = [Rect::new([f32::MIN; 2], [f32::MAX, 0.0]), Rect::new([f32::MIN; 2], [0.0, f32::MAX])];
    assert_eq!(hit::way_out(&Circle::new([0.0; 2], 1.0), endless), Some([1.0, 1.0]));
}

#[test]
fn among_cubes_it_is_the_shortest_of_all_moves_that_line_up_faces() {
    let mut rng = Rng::with_seed(1);
    for nth in 0..80 {
        let cells = (0..125_u8).map(|nth| [nth % 5, nth / 5 % 5, nth / 25].map(f32::from));
        let cubes =
            Vec::from_iter(cells.filter(|_| rng.bool()).map(|at| Cuboid::new(at, at.map(|c| c + 1.0))));
        let min = [(); 3].map(|()| f32::from(rng.u8(16..64)) / 16.0);
        let size = [0.625, 1.75, 0.625];
        let body = Cuboid::new(min, [0, 1, 2].map(|i| min[i] + size[i]));
        let is_free =
            |way: &[f32; 3]| !cubes.iter().any(|cube| hit::overlaps(cube, &Pose::at(*way).place(body)));
        let moves = |i: usize| {
            (0..6_u8)
                .flat_map(move |face| [0.0, size[i]].map(|side| f32::from(face) - side - min[i]))
                .chain([0.0])
        };
        let ways = moves(0).flat_map(|x| moves(1).flat_map(move |y| moves(2).map(move |z| [x, y, z])));
        let shortest = ways.filter(is_free).map(length).min_by(f32::total_cmp).unwrap();
        let way = hit::way_out(&body, &cubes).unwrap_or([0.0; 3]);
        assert!(is_free(&way) && length(way) == shortest, "case {nth}: {way:?} for {shortest}");
        assert_eq!(hit::way_out(&body, cubes.iter().rev()).unwrap_or([0.0; 3]), way, "case {nth}");
    }
}

fn any_shape(rng: &mut Rng, spread: f32) -> AnyShape2 {
    let (at, size) = ([(); 2].map(|()| (rng.f32() - 0.5) * spread), 0.3 + rng.f32());
    match rng.u8(..5) {
        0 => Circle::new(at, size).into(),
        1 => Rect::new(at, [at[0] + size, at[1] + 1.0]).into(),
        2 => RotatedRect::new(at, [size, 0.5], rng.f32() * 180.0).into(),
        3 => Sector2::new(at, size, rng.f32() * 360.0, 30.0 + rng.f32() * 150.0).into(),
        _ => Capsule2::new(at, [at[0] + rng.f32(), at[1] - rng.f32()], size / 2.0).into(),
    }
}

fn depth(shape: &impl Shape<2>, way: [f32; 2], obstacles: &[AnyShape2]) -> f32 {
    let contacts =
        obstacles.iter().filter_map(|obstacle| hit::contact(&Pose::at(way).place(shape), obstacle));
    contacts.map(|contact| contact.depth).max_by(f32::total_cmp).unwrap_or(0.0)
}

#[test]
fn among_any_shapes_it_leads_out_and_no_shorter_move_does() {
    let (mut rng, mut stuck) = (Rng::with_seed(1), 0);
    for nth in 0..150 {
        let shape = any_shape(&mut rng, 1.0);
        let obstacles = [(); 6].map(|()| any_shape(&mut rng, 5.0));
        let way = hit::way_out(&shape, &obstacles).unwrap_or([0.0; 2]);
        assert!(depth(&shape, way, &obstacles) < 1e-5, "case {nth}");
        stuck += usize::from(way != [0.0; 2]);
        for (degrees, share) in (0..120_u8)
            .flat_map(|step| [0.3, 0.6, 0.8, 0.9, 0.99].map(|share| (f32::from(step) * 3.0, share)))
        {
            let (sin, cos) = hit::sin_cos_degrees(degrees);
            let shorter = [cos, sin].map(|c| c * share * length(way));
            assert!(
                way == [0.0; 2] || depth(&shape, shorter, &obstacles) > 0.0,
                "case {nth}: {shorter:?}, not {way:?}"
            );
        }
    }
    assert!(stuck > 100);
}
