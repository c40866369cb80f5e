//! Random levels of both views: every path is walked, and chasers get to a hero who runs about.

use std::ops::Range;

use fastrand::Rng;
use tegotae::nav::Status;
use tegotae::tiles::{
    Body2, Controls2, Crowd2, Navigator2, Path2, Planner2, Profile2, Tile, TileGrid, TileMap, View,
};

use crate::TICK;
use crate::paths::walk;

const SIZE: [i32; 2] = [28, 14];

fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn any_grid(rng: &mut Rng, view: View) -> TileGrid {
    let size =
        one_of(rng, &[[16.0, 16.0], [16.0, 16.0], [8.0, 8.0], [18.0, 18.0], [32.0, 16.0], [12.0, 20.0]]);
    TileGrid::new(size, view).unwrap().with_y_up(rng.bool())
}

fn any_profile(rng: &mut Rng, grid: TileGrid) -> Profile2 {
    let [width, height] = grid.tile_size();
    let wide = one_of(rng, &[0.5, 0.625, 0.75, 0.75, 1.0, 1.25]);
    let high = if grid.view() == View::Side { one_of(rng, &[0.75, 0.875, 1.0, 1.5, 1.875]) } else { wide };
    let profile = Profile2::new(grid, [wide * width, high * height]).unwrap();
    let profile = profile.with_speed(width * (4.0 + 6.0 * rng.f32())).unwrap();
    if grid.view() == View::Top {
        return profile;
    }
    let profile = profile.with_jump(height * (1.5 + 3.0 * rng.f32()), 0.25 + 0.2 * rng.f32()).unwrap();
    profile.with_jump_cut(one_of(rng, &[0.0, 0.5])).unwrap()
}

/// Runs of tiles on a floor with pits, in a room.
fn any_level(rng: &mut Rng, grid: TileGrid) -> TileMap {
    let mut map = TileMap::new(grid, SIZE.map(|side| side as usize)).unwrap();
    let [width, height] = grid.tile_size();
    let mut fill = |[x, y]: [i32; 2], [columns, rows]: [i32; 2], tile: Tile| {
        for column in x..(x + columns).min(SIZE[0]) {
            (y..(y + rows).min(SIZE[1])).for_each(|row| map.set([column, row], tile).unwrap());
        }
    };
    let slope = |left: f32, right: f32| Tile::slope(left * height, right * height);
    let spikes = Tile::spikes([0.0, height / 2.0], [width, height]);
    for _ in 0..rng.u32(12..30) {
        let [x, y] = [rng.i32(0..SIZE[0]), rng.i32(2..SIZE[1] - 1)];
        let length = rng.i32(1..5);
        match rng.u32(..14) {
            0..4 => fill([x, y], [length, rng.i32(1..3)], Tile::SOLID),
            4..7 => fill([x, y], [length, 1], Tile::ONE_WAY),
            7 => {
                fill([x, y], [1, length + 2], Tile::LADDER);
                fill([x, y], [1, 1], one_of(rng, &[Tile::LADDER, Tile::ONE_WAY.with_ladder(true)]));
            }
            8 => fill([x, SIZE[1] - 3], [length, 2], Tile::WATER),
            9 => fill(
                [x, one_of(rng, &[y, SIZE[1] - 2])],
                [length.min(2), 1],
                one_of(rng, &[Tile::HAZARD, spikes]),
            ),
            10 => fill([x, y], [1, 1], Tile::ceiling_slope(0.0, height)),
            _ => {
                let hills: [&[[f32; 2]]; 4] = [
                    &[[0.0, 1.0], [1.0, 0.0]],
                    &[[0.0, 0.5], [0.5, 1.0], [1.0, 1.0], [1.0, 0.0]],
                    &[[1.0, 0.5], [0.5, 0.0], [0.0, 1.0]],
                    &[[0.0, 2.0], [1.0, -1.0]],
                ];
                let y = one_of(rng, &[y, SIZE[1] - 2]);
                for (column, &[left, right]) in (x..).zip(one_of(rng, &hills)) {
                    fill([column, y], [1, 1], slope(left, right));
                }
            }
        }
    }
    fill([0, SIZE[1] - 1], [SIZE[0], 1], Tile::SOLID);
    fill([0, 0], [1, SIZE[1]], Tile::SOLID);
    fill([SIZE[0] - 1, 0], [1, SIZE[1]], Tile::SOLID);
    map
}

/// A place at which a body of the planner's profile can be.
fn any_place(rng: &mut Rng, map: &TileMap, planner: &mut Planner2) -> [f32; 2] {
    let mut path = Path2::new();
    loop {
        let point = map.grid().feet_in([rng.i32(2..SIZE[0] - 2), rng.i32(1..SIZE[1] - 1)]);
        if planner.find(map, point, point, &mut path) == Status::Found {
            return path.points()[0];
        }
    }
}

fn walk_paths(view: View, seeds: Range<u64>) {
    let (mut walked, mut failures) = (0, Vec::new());
    for seed in seeds.clone() {
        let rng = &mut Rng::with_seed(seed);
        let grid = any_grid(rng, view);
        let (map, profile) = (any_level(rng, grid), any_profile(rng, grid));
        let (mut planner, mut path) = (Planner2::new(&profile), Path2::new());
        for _ in 0..8 {
            let [from, to] = [(); 2].map(|()| any_place(rng, &map, &mut planner));
            let frames = one_of(rng, &[[16, 17], [50, 50], [7, 7], [1, 50]]);
            if planner.find(&map, from, to, &mut path) == Status::Found {
                walked += 1;
                let outcome = walk(&map, &profile, &mut planner, &path, || rng.u64(frames[0]..=frames[1]));
                failures.extend(outcome.err().map(|why| format!("seed {seed}, frames {frames:?}: {why}")));
            }
        }
    }
    assert!(failures.is_empty(), "{} of {walked} not walked:\n{}", failures.len(), failures.join("\n"));
    assert!(walked > 3 * seeds.count());
}

/// What upsets the chasers before the hero comes to rest.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Trouble {
    /// The hero goes from place to place, and tiles change.
    Edits,
    /// A player mashes the buttons.
    Mashing,
    /// They are thrown about.
    Blows,
    /// One-way platforms sweep the level, and stop anywhere.
    Platforms,
}

/// After ten seconds of trouble the hero waits. Each chaser must come to him, or have no way.
fn chase(view: View, seed: u64) -> Result<usize, String> {
    let rng = &mut Rng::with_seed(seed);
    let grid = any_grid(rng, view);
    let mut map = any_level(rng, grid);
    let troubles = [Trouble::Edits, Trouble::Mashing, Trouble::Blows, Trouble::Platforms];
    let trouble = one_of(rng, &troubles[..if view == View::Side { 4 } else { 3 }]);
    let profiles = [(); 2].map(|()| any_profile(rng, grid).with_chase_range(5000));
    let mut planners = profiles.each_ref().map(Planner2::new);
    let (mut navigator, mut crowd) = (Navigator2::new(), Crowd2::new());
    let (mut movers, mut bodies) = (Vec::new(), Vec::new());
    for index in 0..=one_of(rng, &[1, 3, 6]) {
        let kind = index.min(1);
        bodies.push(Body2::new(&profiles[kind], any_place(rng, &map, &mut planners[kind])).unwrap());
        movers.push(navigator.add(&profiles[kind], &bodies[index]));
    }
    movers[1..].iter().for_each(|&chaser| navigator.chase(chaser, movers[0]).unwrap());
    let any_tile = |rng: &mut Rng| [rng.i32(1..SIZE[0] - 3), rng.i32(1..SIZE[1] - 1)];
    let [width, height] = grid.tile_size();
    for _ in (0..4).filter(|_| trouble == Trouble::Platforms) {
        let ferry =
            map.add_one_way_platform(grid.center(any_tile(rng)), [2.0 * width, height / 4.0]).unwrap();
        map.move_platform_to(ferry, grid.center(any_tile(rng)), 2.0 * width).unwrap();
    }

    let mut mashed = Controls2::default();
    let mut has_swum = vec![false; bodies.len()];
    for tick in 0..2400 {
        match trouble {
            _ if tick >= 600 => mashed = Controls2::default(),
            Trouble::Mashing if tick % 20 == 0 => {
                mashed = Controls2::toward([(); 2].map(|()| rng.i8(-1..=1).into())).with_jump(rng.bool());
            }
            Trouble::Blows if tick % 40 == 0 => {
                let victim = rng.usize(1..bodies.len());
                bodies[victim]
                    .knock_back([width, height].map(|tile| tile * (rng.f32() - 0.5) * 20.0))
                    .unwrap();
            }
            Trouble::Edits | Trouble::Platforms if tick % 200 == 0 => {
                map.set(any_tile(rng), Tile::ONE_WAY).unwrap();
                navigator.go_to(movers[0], &map, any_place(rng, &map, &mut planners[0])).unwrap();
            }
            _ => {}
        }
        navigator.plan(&map, movers.iter().copied().zip(&bodies));
        for (index, (&mover, body)) in movers.iter().zip(&mut bodies).enumerate() {
            let advised = navigator.steer(mover, &map, body, TICK).controls;
            let report = body.tick(
                &map,
                if index == 0 && trouble == Trouble::Mashing { mashed } else { advised },
                TICK,
            );
            has_swum[index] = body.is_swimming() || (has_swum[index] && !body.on_ground());
            // A swimmer sinks whenever it has hands off, and a start may be rounded into a wall.
            let is_safe =
                index > 0 && matches!(trouble, Trouble::Edits | Trouble::Mashing) && !has_swum[index];
            if (report.harmed && is_safe) || (report.pushed_out && tick > 0) {
                return Err(format!(
                    "seed {seed}, tick {tick}: body {index} at {:?} has {report:?}",
                    body.feet()
                ));
            }
        }
        crowd.keep_apart(&map, &mut bodies[1..], TICK);
        map.tick_platforms(TICK);
        bodies.iter_mut().for_each(|body| _ = map.carry(body));
    }

    let (hero, mut path, mut near) = (bodies[0].feet(), Path2::new(), 0);
    // They may stand in a queue, each as wide as the profile, which may lead up and down a few ledges.
    let queue = (2.0 + bodies.len() as f32 * profiles[1].size()[0] / width) * 14.0 + 30.0;
    for (&mover, body) in movers.iter().zip(&bodies).skip(1) {
        if planners[1].find(&map, body.feet(), hero, &mut path) != Status::Found {
            continue;
        }
        let is_beside = (0..2).all(|i| (body.feet()[i] - hero[i]).abs() < 2.0 * grid.tile_size()[i]);
        if path.cost() as f32 > queue && !is_beside {
            let state = (trouble, navigator.progress(mover), mover.index(), body.feet());
            return Err(format!("seed {seed}: {state:?} on {:?}", path.points()));
        }
        near += 1;
    }
    Ok(near)
}

fn chase_in_levels(view: View, seeds: Range<u64>) {
    let outcomes: Vec<_> = seeds.clone().map(|seed| chase(view, seed)).collect();
    let failures: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.clone().err()).collect();
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
    assert!(outcomes.into_iter().flatten().sum::<usize>() > seeds.count());
}

#[test]
fn every_path_is_walked_seen_from_the_side() {
    walk_paths(View::Side, 0..150);
}

#[test]
fn every_path_is_walked_seen_from_above() {
    walk_paths(View::Top, 0..60);
}

#[test]
fn chasers_get_to_the_hero_seen_from_the_side() {
    chase_in_levels(View::Side, 0..40);
}

#[test]
fn chasers_get_to_the_hero_seen_from_above() {
    chase_in_levels(View::Top, 0..20);
}

#[test]
#[ignore = "takes a minute"]
fn paths_are_walked_at_length() {
    walk_paths(View::Side, 150..2000);
    walk_paths(View::Top, 60..500);
}

#[test]
#[ignore = "takes a minute"]
fn chasers_get_to_the_hero_at_length() {
    chase_in_levels(View::Side, 40..700);
    chase_in_levels(View::Top, 20..100);
}
