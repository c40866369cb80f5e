//! Bodies on, against and between moving solids.

use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement, Report};
use tegotae::nav::{Crowd, Follower, Moves, Planner, Profile, Progress};
use tegotae::stored::StoredError;
use tegotae::voxel::{self, Block, Solid, SolidId, Solids, Walker, World};

use crate::levels::{self, TICK, assert_near, body_at, right};
use crate::own_storage::Streamed;

/// A game's own loop, with one body.
struct Game {
    world: World,
    solids: Solids,
    body: Body,
}

impl Game {
    /// With nothing but the body, whose feet are at X and Y.
    fn void(x: f64, y: f64) -> Game {
        Game { world: World::new(), solids: Solids::new(), body: body_at(x, y) }
    }

    fn on_a_floor(x: f64) -> Game {
        let mut game = Game::void(x, 0.0);
        game.world.fill([-30, -1, -3], [30, -1, 3], Block::SOLID).unwrap();
        game
    }

    /// Adds a solid between two corners of a side view.
    fn add(&mut self, [x, y]: [f64; 2], [right, top]: [f64; 2], velocity: [f64; 3]) -> SolidId {
        let mut solid = Solid::new([x, y, -2.0], [right, top, 3.0]).unwrap();
        solid.set_velocity(velocity).unwrap();
        self.solids.add(solid).unwrap()
    }

    fn solid(&mut self, id: SolidId) -> &mut Solid {
        self.solids.get_mut(id).unwrap()
    }

    /// The reports of the body's own tick and of the solids' turn.
    fn frame(&mut self, controls: Controls, elapsed: Duration) -> [Report; 2] {
        let own = self.body.tick(&self.solids.among(&self.world), controls, elapsed);
        self.solids.tick(elapsed);
        [own, self.solids.carry(&self.world, &mut self.body)]
    }

    fn play(&mut self, controls: Controls, ticks: usize) -> Vec<Report> {
        (0..ticks).flat_map(|_| self.frame(controls, TICK)).collect()
    }

    /// The feet, measured from a solid.
    fn offset(&self, id: SolidId) -> [f64; 3] {
        let position = self.solids.get(id).unwrap().position();
        [0, 1, 2].map(|i| self.body.feet()[i] - position[i])
    }
}

fn hands_off() -> Controls {
    Controls::default()
}

fn jump() -> Controls {
    Controls::default().with_jump(true)
}

fn cut_into([min, max]: [[f64; 3]; 2], [low, high]: [[f64; 3]; 2]) -> bool {
    (0..3).all(|i| min[i] < high[i] && low[i] < max[i])
}

#[test]
fn a_rider_keeps_its_exact_place_at_any_velocity_and_frame_length() {
    let mut rng = Rng::with_seed(1);
    for is_one_way in [false, true] {
        let mut game = Game::void(0.3, 0.0);
        let lift = game.add([-1.0, -0.1], [1.0, 0.0], [0.0; 3]);
        *game.solid(lift) = game.solid(lift).with_one_way(is_one_way);
        let offset = game.offset(lift);
        for _ in 0..400 {
            let top_speed = [0.01, 3.0, 80.0, 10_000.0][rng.usize(..4)];
            game.solid(lift).set_velocity([(); 3].map(|()| (rng.f64() * 2.0 - 1.0) * top_speed)).unwrap();
            for report in game.frame(hands_off(), Duration::from_micros(rng.u64(100..100_000))) {
                assert_eq!((report.standing_on, report.landed, report.crushed_by), (Some(lift), None, None));
            }
            assert_eq!((game.offset(lift), game.body.on_ground()), (offset, true));
        }
    }
}

#[test]
fn a_walk_on_a_platform_is_the_walk_on_a_floor() {
    let (mut still, mut riding) = (Game::on_a_floor(0.0), Game::void(0.0, 0.0));
    let platform = riding.add([-8.0, -1.0], [8.0, 0.0], [37.0, -21.0, 3.3]);
    for _ in 0..60 {
        still.frame(right(), TICK);
        assert!(riding.frame(right(), TICK).iter().all(|report| report.landed.is_none()));
        assert_eq!(riding.offset(platform), [still.body.feet()[0] + 8.0, 1.0, 2.5]);
    }
}

#[test]
fn a_jump_takes_the_solids_speed_along_and_comes_down_once_where_it_began() {
    for velocity in [[4.0, 0.0, 0.0], [-90.0, 0.0, 33.0], [0.0, 6.0, 0.0], [12.0, 50.0, 0.0]] {
        let mut game = Game::void(0.0, 0.0);
        let cart = game.add([-0.4, -1.0], [0.4, 0.0], velocity);
        game.play(hands_off(), 2);
        let start = game.offset(cart);
        assert!(game.frame(jump(), TICK)[0].jumped);
        assert_eq!(game.body.velocity()[0], velocity[0]);
        let (mut landings, mut apex) = (0, 0.0);
        for _ in 0..60 {
            landings += game.frame(hands_off(), TICK).iter().filter(|report| report.landed.is_some()).count();
            apex = [apex, game.offset(cart)[1] - start[1]].into_iter().max_by(f64::total_cmp).unwrap();
            assert_eq!(Body::from_bytes(&game.body.to_bytes()).as_ref(), Ok(&game.body));
        }
        assert!((apex - 1.25).abs() < 0.01 && landings == 1, "{velocity:?}: {apex}, {landings}");
        assert_eq!((game.offset(cart), game.body.velocity()), (start, [0.0; 3]), "{velocity:?}");
    }
}

#[test]
fn a_body_that_has_jumped_off_a_solid_comes_to_rest_when_all_solids_are_gone() {
    let mut game = Game::on_a_floor(0.0);
    game.body.teleport([0.0, 1.0, 0.5]).unwrap();
    game.add([-0.4, 0.5], [0.4, 1.0], [4.0, 0.0, 0.0]);
    game.play(hands_off(), 2);
    game.play(jump(), 5);
    assert_eq!(game.body.velocity()[0], 4.0);
    game.solids = Solids::new();
    game.play(hands_off(), 90);
    assert_eq!(game.body.velocity(), [0.0; 3]);
}

#[test]
fn a_rider_jumps_from_a_lift_that_sinks_faster_than_it_takes_off() {
    let mut game = Game::void(0.0, 0.0);
    game.add([-1.0, -1.0], [1.0, 0.0], [0.0, -30.0, 0.0]);
    game.play(hands_off(), 2);
    let from = game.body.feet()[1];
    game.play(jump(), 15);
    assert_near(game.body.feet()[1], from + 1.25);
}

#[test]
fn a_cabin_of_several_solids_carries_a_jumping_rider_and_crushes_nobody() {
    for velocity in [[200.0, 0.0, 0.0], [-70.0, 9.0, 0.0], [0.0, -70.0, 0.0]] {
        let mut game = Game::void(0.0, 0.0);
        let floor = game.add([-1.0, -0.1], [1.0, 0.0], velocity);
        for [min, max] in [[[-1.0, 2.5], [1.0, 2.6]], [[-1.1, 0.0], [-1.0, 2.5]], [[1.0, 0.0], [1.1, 2.5]]] {
            game.add(min, max, velocity);
        }
        game.play(hands_off(), 1);
        for controls in [right().with_jump(true), levels::left(), jump(), hands_off()] {
            let reports = game.play(controls, 50);
            assert!(reports.iter().all(|report| report.crushed_by.is_none() && !report.pushed_out));
            let [x, y, _] = game.offset(floor);
            assert!((0.29..1.71).contains(&x) && (0.09..0.81).contains(&y), "{velocity:?}: {x} {y}");
        }
    }
}

#[test]
fn a_thin_solid_and_a_body_never_pass_each_other_however_fast() {
    for (of_solid, of_body) in
        [(0.0, 10_000.0), (10_000.0, 0.0), (10_000.0, 10_000.0), (0.5, 5.0), (333.0, 77.0)]
    {
        let mut game = Game::void(0.0, 0.0);
        let wall = game.add([2.0, -99.0], [2.0 + 1.0 / 64.0, 9.0], [-of_solid, 0.0, 0.0]);
        game.body.set_velocity([of_body, 0.0, 0.0]).unwrap();
        for _ in 0..60 {
            game.frame(right(), TICK);
            assert!(game.body.bounds()[1][0] <= game.solid(wall).position()[0], "{of_solid} {of_body}");
        }
        assert_eq!(game.body.bounds()[1][0], game.solid(wall).position()[0]);
    }
}

#[test]
fn a_crusher_is_named_when_there_is_no_room_left_and_no_sooner() {
    for speed in [1.0, 60.0, 10_000.0] {
        let mut game = Game::on_a_floor(0.0);
        let press = game.add([-2.0, 4.0], [2.0, 5.0], [0.0; 3]);
        let height = game.body.bounds()[1][1];
        game.solid(press).move_to([-2.0, height, -2.0], speed).unwrap();
        assert!(game.play(hands_off(), 150).iter().all(|report| report.crushed_by.is_none()));
        game.solid(press).move_to([-2.0, -9.0, -2.0], speed).unwrap();
        assert_eq!(game.frame(hands_off(), TICK)[1].crushed_by, Some(press));
        assert_eq!(game.body.feet(), [0.0, 0.0, 0.5]);
    }
}

#[test]
fn of_two_solids_the_one_that_moves_crushes_and_the_body_stays_out_of_the_other() {
    for side in [-1.0, 1.0] {
        let mut game = Game::on_a_floor(0.0);
        let post = game.add([2.0 * side - 0.1, 0.0], [2.0 * side + 0.1, 3.0], [0.0; 3]);
        let ram = game.add([-2.0 * side - 0.1, 0.0], [-2.0 * side + 0.1, 3.0], [600.0 * side, 0.0, 0.0]);
        assert_eq!(game.frame(hands_off(), TICK)[1].crushed_by, Some(ram));
        assert_near(game.offset(post)[0], 0.1 - 0.4 * side);
    }
}

#[test]
fn a_body_that_is_caught_by_an_edge_or_a_low_plate_slips_out() {
    let mut clipped = Game::on_a_floor(0.0);
    clipped.add([0.2, 2.0], [3.0, 9.0], [0.0, -4.0, 0.0]);
    let mut cornered = Game::on_a_floor(0.5);
    cornered.world.fill([1, 0, -3], [1, 3, 3], Block::SOLID).unwrap();
    cornered.add([-4.0, 0.0], [0.0, 0.25], [2.0, 0.0, 0.0]);
    for game in [&mut clipped, &mut cornered] {
        assert!(
            game.play(hands_off(), 40).iter().all(|report| report.crushed_by.is_none() && !report.pushed_out)
        );
    }
    assert!(clipped.body.bounds()[1][0] <= 0.2 && cornered.body.feet()[1] == 0.25);
}

#[test]
fn a_lift_leaves_its_rider_on_a_floor_that_it_sinks_through_and_picks_it_up_again() {
    let mut game = Game::on_a_floor(0.0);
    let lift = game.add([-1.0, -1.0], [1.0, -0.5], [0.0; 3]);
    for (height, feet) in [(2.5, 3.0), (-3.0, 0.0), (0.5, 1.0)] {
        game.solid(lift).move_to([-1.0, height, -2.0], 7.0).unwrap();
        assert!(game.play(hands_off(), 60).iter().all(|report| report.landed.is_none()));
        assert_eq!((game.body.feet()[1], game.solid(lift).is_moving()), (feet, false));
    }
}

#[test]
fn a_one_way_solid_is_jumped_through_from_below_and_never_crushes() {
    let mut game = Game::on_a_floor(0.0);
    let shelf =
        game.solids.add(Solid::new([-2.0, 0.8, -2.0], [2.0, 1.0, 2.0]).unwrap().with_one_way(true)).unwrap();
    game.frame(jump(), TICK);
    assert!(game.play(hands_off(), 40).iter().all(|report| !report.pushed_out && !report.ceiling));
    assert_eq!((game.body.feet()[1], game.solids.under(&game.body)), (1.0, Some(shelf)));
    game.play(right().with_crouch(true), 120);
    assert!(game.body.feet()[0] > 2.0 && game.body.feet()[1] == 1.0, "a crouch holds at its edge");

    game.body.teleport([0.0, 1.0, 0.5]).unwrap();
    game.world.fill([-3, 4, -3], [3, 4, 3], Block::SOLID).unwrap();
    game.solid(shelf).set_velocity([0.0, 5.0, 0.0]).unwrap();
    assert!(game.play(hands_off(), 90).iter().all(|report| report.crushed_by.is_none()));
    assert_eq!(game.body.feet()[1], 0.0);
}

#[test]
fn a_rider_drops_through_a_one_way_lift_whichever_way_that_goes() {
    for speed in [0.0, 3.0, -3.0, 40.0, -40.0] {
        let mut game = Game::void(0.0, 0.0);
        let lift = game.add([-1.0, -0.2], [1.0, 0.0], [1.0, speed, 0.0]);
        *game.solid(lift) = game.solid(lift).with_one_way(true);
        game.play(hands_off(), 5);
        game.frame(hands_off().with_drop_through(true), TICK);
        assert!(game.play(hands_off(), 30).iter().all(|report| report.standing_on.is_none()), "{speed}");
        assert!(game.offset(lift)[1] < -2.0);
    }
}

#[test]
fn a_body_that_keeps_to_its_plane_is_carried_and_thrown_only_along_that() {
    let mut game = Game::void(0.0, 0.0);
    game.body = Body::new(Walker::default().with_keep_to_plane(true), [0.0, 0.0, 0.5]).unwrap();
    let cart = game.add([-1.0, -1.0], [1.0, 0.0], [3.0, 0.0, 1.0]);
    game.play(hands_off(), 5);
    game.play(jump(), 50);
    assert_eq!((game.offset(cart)[0], game.body.feet()[2], game.body.velocity()[2]), (1.0, 0.5, 0.0));
}

#[test]
fn a_body_pushes_a_crate_without_a_stutter() {
    let mut game = Game::on_a_floor(0.0);
    let chest = game.add([1.0, 0.0], [2.0, 1.0], [0.0; 3]);
    let mut pushes = Vec::new();
    for _ in 0..90 {
        let among = game.solids.among(&game.world);
        let is_pushed = game.body.tick(&among, right(), TICK).pushing == Some(chest);
        drop(among);
        game.solid(chest).set_velocity([if is_pushed { 2.0 } else { 0.0 }, 0.0, 0.0]).unwrap();
        game.solids.tick(TICK);
        game.solids.carry(&game.world, &mut game.body);
        pushes.push(is_pushed);
    }
    assert_eq!(pushes[20..], [true; 70]);
}

#[test]
fn among_random_solids_no_body_is_in_one_unless_it_is_crushed_and_any_storage_or_save_plays_alike() {
    let (mut crushes, mut rides) = (0, 0);
    for seed in 0..8 {
        let mut rng = Rng::with_seed(seed);
        let world = levels::cluttered(&mut rng, 7, [0; 3], 0.3);
        let place = |rng: &mut Rng| [rng.f64() * 10.0 - 6.0, rng.f64() * 5.0 - 1.0, rng.f64() * 10.0 - 6.0];
        let mut solids = Solids::new();
        let ids = [(); 8].map(|()| {
            let min = place(&mut rng);
            let solid = Solid::new(min, min.map(|c| c + 0.05 + rng.f64() * 3.0)).unwrap();
            solids.add(solid.with_one_way(rng.u8(..5) == 0)).unwrap()
        });
        let mut bodies = [(); 8].map(|()| Body::new(Walker::default(), place(&mut rng)).unwrap());
        let (mut controls, mut crowd) = ([hands_off(); 8], Crowd::new());
        for tick in 0..400 {
            let speed = [1.0, 5.0, 50.0, 3000.0][rng.usize(..4)];
            if tick % 5 == 0 {
                solids.get_mut(ids[rng.usize(..8)]).unwrap().move_to(place(&mut rng), speed).unwrap();
                controls[rng.usize(..8)] = levels::random_controls(&mut rng);
            }
            let elapsed = Duration::from_micros(rng.u64(2_000..50_000));
            let mut saved = Solids::from_bytes(&solids.to_bytes()).unwrap();
            let mut twins = bodies.each_ref().map(|body| Body::from_bytes(&body.to_bytes()).unwrap());
            let own = Streamed(&world, i32::MAX);
            let is_clear = |body: &Body, solids: &Solids| {
                let mut walls = solids.iter().filter(|(_, solid)| !solid.is_one_way());
                !levels::cuts_a_block(&world, body.bounds(), 0.0)
                    && walls.all(|(_, solid)| !cut_into(body.bounds(), solid.bounds()))
            };
            for ((body, twin), controls) in bodies.iter_mut().zip(&mut twins).zip(controls) {
                let report = body.tick(&solids.among(&world), controls, elapsed);
                assert_eq!(twin.tick(&saved.among(&own), controls, elapsed), report);
            }
            crowd.keep_apart(&solids.among(&world), &mut bodies, elapsed);
            crowd.keep_apart(&saved.among(&own), &mut twins, elapsed);
            assert!(bodies.iter().all(|body| is_clear(body, &solids)), "seed {seed}, tick {tick}");
            solids.tick(elapsed);
            saved.tick(elapsed);
            for (body, twin) in bodies.iter_mut().zip(&mut twins) {
                let report = solids.carry(&world, body);
                assert_eq!((saved.carry(&own, twin), &*twin), (report, &*body));
                assert!(report.crushed_by.is_some() || is_clear(body, &solids), "seed {seed}, tick {tick}");
                crushes += usize::from(report.crushed_by.is_some());
                rides += usize::from(report.standing_on.is_some());
                if body.feet().iter().any(|c| c.abs() > 9.0) {
                    body.teleport(place(&mut rng)).unwrap();
                }
            }
        }
    }
    assert!(crushes > 20 && rides > 100, "{crushes} {rides}");
}

#[test]
fn casts_meet_solids_as_they_meet_the_same_cubes() {
    let mut rng = Rng::with_seed(2);
    let (mut world, mut solids, void) = (World::new(), Solids::new(), World::new());
    for _ in 0..200 {
        let cell = [(); 3].map(|()| rng.i32(-9..9));
        world.set(cell, Block::SOLID).unwrap();
        solids.add(Solid::new(cell.map(f64::from), cell.map(|c| f64::from(c + 1))).unwrap()).unwrap();
    }
    let among = solids.among(&void);
    for _ in 0..2000 {
        let [from, way] = [(); 2].map(|()| [(); 3].map(|()| rng.f64() * 20.0 - 10.0));
        let rays = [voxel::cast_ray(&world, from, way, 12.0), voxel::cast_ray(&among, from, way, 12.0)];
        let balls = [
            voxel::cast_sphere(&world, from, 0.4, way, 5.0),
            voxel::cast_sphere(&among, from, 0.4, way, 5.0),
        ];
        for [block, solid] in [rays, balls] {
            assert_eq!(block.is_some(), solid.is_some_and(|hit| hit.solid.is_some()));
            assert_near(solid.map_or(0.0, |hit| hit.distance), block.map_or(0.0, |hit| hit.distance));
        }
    }
}

#[test]
fn a_follower_gets_over_plates_and_crates_that_lie_on_its_path() {
    for (height, goal) in [(0.25, 12), (0.25, 5), (1.0, 12)] {
        let mut game = Game::on_a_floor(0.5);
        game.add([4.0, 0.0], [7.0, height], [0.0; 3]);
        let (mut planner, mut follower) = (Planner::new(Profile::default()), Follower::new());
        follower.go_to([goal, 0, 1]);
        let arrives = (0..400).any(|_| {
            let advice = follower.steer(&mut planner, &game.solids.among(&game.world), &game.body, TICK);
            game.frame(advice.controls, TICK);
            advice.progress == Progress::Arrived
        });
        assert!(arrives && game.body.cell() == [goal, 0, 1], "{height}: {:?}", game.body.feet());
    }
}

#[test]
fn a_follower_goes_around_high_solids_wherever_they_lie_and_waits_at_a_gate_until_it_opens() {
    let mut rng = Rng::with_seed(3);
    for round in 0..60 {
        let mut game = Game::on_a_floor(0.5);
        game.world.fill([-5, -1, -9], [30, -1, 9], Block::SOLID).unwrap();
        for x in [3.0, 9.0, 15.0] {
            let min = [x + rng.f64(), 0.0, -3.0 * rng.f64()];
            let max =
                [min[0] + 0.02 + 2.0 * rng.f64(), 0.1 + 3.0 * rng.f64(), min[2] + 1.0 + 4.0 * rng.f64()];
            game.solids.add(Solid::new(min, max).unwrap()).unwrap();
        }
        let gate = game.solids.add(Solid::new([21.3, 0.0, -9.0], [21.4, 3.0, 10.0]).unwrap()).unwrap();
        let (mut planner, mut follower) = (Planner::new(Profile::default()), Follower::new());
        let goal = [24, 0, rng.i32(-3..3)];
        follower.go_to(goal);
        for outcome in [Progress::Stuck, Progress::Arrived] {
            let gets_there = (0..900).any(|_| {
                let advice = follower.steer(&mut planner, &game.solids.among(&game.world), &game.body, TICK);
                game.frame(advice.controls, TICK);
                advice.progress == outcome
            });
            assert!(gets_there && game.body.feet()[0] > 20.0, "round {round}: {:?}", game.body.feet());
            game.solid(gate).set_velocity([0.0, 4.0, 0.0]).unwrap();
        }
        assert_eq!(game.body.cell(), goal);
    }
}

#[test]
fn walkers_and_fliers_get_past_solids_that_come_into_the_way_of_a_long_line() {
    let mut rng = Rng::with_seed(4);
    for round in 0..60 {
        let mut profile = Profile::default();
        if round % 2 == 1 {
            profile = profile.with_movement(Movement::default().with_flying(true)).with_moves(Moves::FLY);
        }
        let mut game = Game { body: profile.body([0.5, 0.0, 0.5]).unwrap(), ..Game::void(0.0, 0.0) };
        game.world.fill([-5, -1, -12], [70, -1, 12], Block::SOLID).unwrap();
        let (mut planner, mut follower) = (Planner::new(profile), Follower::new());
        let goal = [60, round % 2 * rng.i32(0..4), rng.i32(-3..3)];
        follower.go_to(goal);
        let arrives = (0..2000).any(|tick| {
            let [x, y, z] = game.body.feet();
            if tick % 150 == 30 && x < 50.0 {
                let min = [x + 1.0 + rng.f64(), 0.0, z - 0.5 - 2.0 * rng.f64()];
                let max = [min[0] + 0.02 + 2.0 * rng.f64(), y + 1.5 + rng.f64(), z + 0.5 + 2.0 * rng.f64()];
                game.solids.add(Solid::new(min, max).unwrap()).unwrap();
            }
            let advice = follower.steer(&mut planner, &game.solids.among(&game.world), &game.body, TICK);
            game.frame(advice.controls, TICK);
            advice.progress == Progress::Arrived
        });
        assert!(arrives && game.body.cell() == goal, "round {round}: {:?}", game.body.feet());
    }
}

#[test]
fn bad_values_stale_handles_and_damaged_bytes_are_refused() {
    let cause = |min, max| Solid::new(min, max).unwrap_err().to_string();
    assert_eq!(cause([0.0; 3], [1.0, -1.0, 1.0]), "a solid's size is -1, but must be from 0.015625 to 4096");
    assert!(cause([f64::NAN; 3], [1.0; 3]).starts_with("a solid's corner is NaN"));
    let sound = Solid::new([0.0; 3], [1.0; 3]).unwrap();
    let mut solid = sound;
    let edge = [f64::from(voxel::LIMIT); 3];
    assert!(solid.set_velocity([1e9; 3]).is_err() && solid.move_to([0.0; 3], 0.0).is_err());
    assert!(solid.move_to(edge, 1.0).is_err() && solid.teleport(edge).is_err() && solid == sound);

    let mut solids = Solids::new();
    let first = solids.add(sound).unwrap();
    assert!(solids.remove(first) && !solids.remove(first));
    let second = solids.add(sound).unwrap();
    assert_eq!((second.index(), solids.get(first), solids.get(SolidId::from_bits(0))), (0, None, None));
    assert_eq!(SolidId::from_bits(second.to_bits()), second);
    let bytes = solids.to_bytes();
    assert_eq!(Solids::from_bytes(&bytes[..bytes.len() - 1]), Err(StoredError::CutShort));
}
