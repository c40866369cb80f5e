//! Rays and sweeps in pixels.

use fastrand::Rng;
use tegotae::tiles::{Surface2, Tile, TileGrid, TileMap, View};

use crate::{side, top};

/// How far a point goes along a unit heading before it is between two corners.
fn plain_entry(from: [f32; 2], heading: [f32; 2], [low, high]: [[f32; 2]; 2]) -> Option<f32> {
    let times = [0, 1].map(|i| {
        let mut times = [low[i], high[i]].map(|face| (face - from[i]) / heading[i]);
        times.sort_by(f32::total_cmp);
        times
    });
    let enters = [0.0, times[0][0], times[1][0]].into_iter().max_by(f32::total_cmp)?;
    (enters < times[0][1] && enters < times[1][1]).then_some(enters)
}

#[test]
fn rays_and_boxes_meet_what_a_look_at_every_tile_finds() {
    let mut hits = 0;
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let (size, view) =
            ([rng.u8(4..40), rng.u8(4..40)].map(f32::from), [View::Side, View::Top][rng.usize(..2)]);
        let grid =
            TileGrid::new(size, view).unwrap().with_y_up(rng.bool()).with_origin([-70.0, 33.0]).unwrap();
        let tiles: Vec<_> = (0..144).map(|_| rng.u8(..8) == 0).collect();
        let map =
            TileMap::from_slice(grid, 12, &tiles, |&solid| if solid { Tile::SOLID } else { Tile::EMPTY })
                .unwrap();
        let from = grid.center([rng.i32(2..10), rng.i32(2..10)]).map(|at| at + rng.f32());
        let [x, y] = [rng.f32() - 0.5, rng.f32() - 0.5];
        let heading = [x, y].map(|part| part / (x * x + y * y).sqrt());
        for half in [[0.0; 2], [rng.f32() * 9.0, rng.f32() * 9.0]] {
            let all = (-1..13).flat_map(|column| (-1..13).map(move |row| [column, row]));
            let entries = all.filter(|&at| map.get(at).is_solid()).filter_map(|at| {
                let grown = |side: f32| [0, 1].map(|i| grid.center(at)[i] + side * (size[i] / 2.0 + half[i]));
                plain_entry(from, heading, [grown(-1.0), grown(1.0)])
            });
            let expected = entries.min_by(f32::total_cmp).filter(|&distance| distance < 100.0);
            let hit = match half {
                [0.0, 0.0] => map.cast_ray(from, [x, y], 100.0),
                _ => map.cast_box(from, half, [x, y], 100.0),
            };
            assert_eq!(hit.is_some(), expected.is_some(), "seed {seed}");
            if let Some((hit, distance)) = hit.zip(expected) {
                let is_at_point =
                    (0..2).all(|i| (from[i] + heading[i] * distance - hit.point[i]).abs() < 0.01);
                assert!((hit.distance - distance).abs() < 0.01 && is_at_point, "seed {seed}: {hit:?}");
                assert!(distance == 0.0 || hit.normal[0] * x + hit.normal[1] * y < 0.0, "seed {seed}");
                hits += 1;
            }
        }
    }
    assert!(hits > 200);
}

#[test]
fn the_normal_of_a_slope_is_square_to_it_in_pixels() {
    let map = TileMap::from_rows(TileGrid::new([40.0, 30.0], View::Side).unwrap(), &["/"]).unwrap();
    let hit = map.cast_ray([20.0, -5.0], [0.0, 1.0], 50.0).unwrap();
    assert_eq!((hit.surface, hit.point, hit.normal), (Surface2::Tile([0, 0]), [20.0, 15.0], [-0.6, -0.8]));
}

#[test]
fn a_large_circle_meets_corners_and_platforms_but_no_floor() {
    let rows = [".......", "......#", ".......", ".......", ".......", "......."];
    for mut map in [side(&rows), top(&rows)] {
        // The corner at [96, 32] is 12 off its line, so a radius of 20 meets it 16 ahead.
        let hit = map.cast_circle([24.0, 44.0], 20.0, [1.0, 0.0], 200.0).unwrap();
        assert_eq!((hit.surface, hit.point), (Surface2::Tile([6, 1]), [80.0, 44.0]));
        let crate_ = map.add_platform([60.0, 40.0], [8.0, 8.0]).unwrap();
        let hit = map.cast_circle([24.0, 44.0], 20.0, [1.0, 0.0], 200.0).unwrap();
        assert_eq!((hit.surface, hit.distance), (Surface2::Platform(crate_), 16.0));
        assert!(
            !map.line_of_sight([24.0, 44.0], [90.0, 44.0]) && map.line_of_sight([24.0, 60.0], [90.0, 60.0])
        );
        assert_eq!(map.cast_ray([24.0, 44.0], [0.0; 2], 200.0), None);
    }
}
