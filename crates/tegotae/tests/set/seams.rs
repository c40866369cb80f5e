//! Where the shapes of a set meet.

use tegotae::hit::{Compound2, Filter, Handle, HitSet2, Rect};

fn tile(x: f32, y: f32) -> Rect {
    Rect::new([x, y], [x + 16.0, y + 16.0])
}

/// Two rows of tiles with their top at 16, left and right of x = 0. Those on the left are on layer 1, the others on 2.
fn floor() -> (HitSet2, [Handle<2>; 4]) {
    let mut set = HitSet2::new();
    let tiles = [(-16.0, 0.0, 1), (0.0, 0.0, 2), (-16.0, -16.0, 1), (0.0, -16.0, 2)];
    let tiles = tiles.map(|(x, y, layer)| set.insert(tile(x, y), Filter::new(layer, 0)).unwrap());
    (set, tiles)
}

#[test]
fn a_ray_or_a_point_down_a_seam_hits_the_shapes_on_both_sides() {
    let (set, tiles) = floor();
    let (first, hit) = set.cast_ray([0.0, 30.0], [0.0, -1.0], f32::INFINITY, 3).unwrap();
    assert_eq!((first, hit.distance, hit.point, hit.normal), (tiles[0], 14.0, [0.0, 16.0], [0.0, 1.0]));
    let mut all = Vec::new();
    set.sweep_all(&[0.0, 32.0], [0.0, -64.0], 3, &mut all);
    let all = Vec::from_iter(all.iter().map(|(tile, impact)| (*tile, impact.time)));
    assert_eq!(all, Vec::from_iter(tiles.into_iter().zip([0.25, 0.25, 0.5, 0.5])));
}

#[test]
fn there_is_no_seam_on_the_outside_or_beside_another_layer() {
    let (set, _) = floor();
    assert_eq!(set.cast_ray([-30.0, 16.0], [1.0, 0.0], 99.0, 3), None);
    assert_eq!(set.cast_ray([0.0, 30.0], [0.0, -1.0], 99.0, 1), None);
    assert_eq!(set.cast_ray([0.0, 30.0], [0.0, -1.0], 13.9, 3), None);
}

#[test]
fn a_seam_between_two_compounds_comes_before_what_lies_under_it() {
    let mut set = HitSet2::new();
    for x in [-16.0, 0.0] {
        let chunk = Compound2::new([tile(x, 0.0).into(), tile(-8.0, -40.0).into()]).unwrap();
        set.insert(chunk, Filter::new(1, 0)).unwrap();
    }
    assert_eq!(set.cast_ray([0.0, 30.0], [0.0, -1.0], 99.0, 1).unwrap().1.distance, 14.0);
}

#[test]
fn the_way_out_counts_all_shapes_on_its_layers() {
    let (set, _) = floor();
    let sunk = Rect::new([-2.0, 13.0], [2.0, 19.0]);
    assert_eq!([3, 1, 4].map(|mask| set.way_out(&sunk, mask)), [Some([0.0, 3.0]), Some([2.0, 0.0]), None]);
}
