//! Straight and curved lasers.

use tegotae::hit::{Circle, Sphere};
use tegotae::projectile::{Change, DrawList, EventKind, Projectiles2, Projectiles3, Shot, Target, Walls};

use crate::range::{assert_near, bullet, dummy, map_of, one_shot, run, words};

fn line_of(pool: &Projectiles2) -> Vec<[f32; 2]> {
    let mut drawn = DrawList::new();
    pool.draw(0.0, [0.0; 2], &mut drawn);
    assert!(drawn.positions().is_empty());
    drawn.lasers().flat_map(|(_, points)| points.to_vec()).collect()
}

#[test]
fn a_beam_is_cut_by_a_wall_or_by_the_target_that_it_can_not_pierce() {
    let map = map_of(&["........#."]);
    let targets = [dummy(3, [150.0, 8.0]), dummy(2, [80.0, 8.0]), dummy(1, [40.0, 8.0])];
    for (pierce, hits, tip) in [
        (0, &["hit 1"][..], 35.0),
        (1, &["hit 1", "hit 2"], 75.0),
        (9, &["hit 1", "hit 2", "blocked", "blocked"], 128.0),
    ] {
        let beam = bullet().with_beam(500.0).unwrap().with_pierce(pierce);
        let mut pool = one_shot(beam, [0.0, 8.0], [1.0, 0.0]);
        assert_eq!(words(&run(&mut pool, 2, &targets, Walls::tiles(&map))), hits);
        assert_eq!(line_of(&pool)[0], [0.0, 8.0]);
        assert_near(line_of(&pool)[1], [tip, 8.0], 0.01);
    }
}

#[test]
fn a_beam_of_one_tick_is_a_hitscan_shot_and_one_that_bounces_goes_round_a_corner() {
    let map = map_of(&["....", "....", "####"]);
    let beam = bullet().with_beam(200.0).unwrap().with_bounces(1, 1.0).unwrap();
    let mut pool = one_shot(beam.with_lifetime(2), [0.0, 0.0], [1.0, 1.0]);
    assert_eq!(words(&run(&mut pool, 1, &[dummy(1, [64.0, 0.0])], Walls::tiles(&map))), ["bounced", "hit 1"]);
    assert_near(line_of(&pool)[1], [32.0, 32.0], 0.01);
    let mut pool = one_shot(beam.with_lifetime(1), [0.0, 0.0], [1.0, 0.0]);
    assert_eq!(words(&run(&mut pool, 2, &[dummy(1, [64.0, 0.0])], Walls::NONE)), ["hit 1", "expired"]);
    assert!(line_of(&pool).is_empty());
}

#[test]
fn no_target_jumps_a_beam_and_no_beam_jumps_a_target() {
    let beam = bullet().with_radius(0.0).unwrap().with_beam(1000.0).unwrap();
    let mut pool = one_shot(beam, [0.0; 2], [1.0, 0.0]);
    pool.tick(1, &[dummy(1, [500.0, -50.0])], Walls::NONE);
    pool.tick(1, &[dummy(1, [500.0, 50.0]).with_motion([0.0, 100.0])], Walls::NONE);
    assert_eq!(words(pool.events()), ["hit 1"]);

    // Specks all round, of which the last is out of reach. The beam turns by 20 degrees in a tick.
    let speck = |nth: u64| {
        let ((sin, cos), far) =
            (tegotae::hit::sin_cos_degrees(nth as f32 * 7.0 + 3.0), 20.5 * (nth + 1) as f32);
        Target::new(nth, 0, Circle::new([cos * far, sin * far], 0.1))
    };
    let specks: Vec<_> = (0..49).map(speck).collect();
    let mut hits = words(&run(
        &mut one_shot(beam.with_turn(1200.0).unwrap(), [0.0; 2], [1.0, 0.0]),
        19,
        &specks,
        Walls::NONE,
    ));
    hits.dedup();
    assert_eq!((hits.len(), hits.contains(&"hit 48".into())), (48, false));
}

#[test]
fn a_beam_that_the_game_aims_is_swept_but_not_through_a_flip() {
    for (to, hits) in [([1.0, 0.0, -1.0], 1), ([1.0, 0.0, 0.1], 0)] {
        let mut pool = Projectiles3::new();
        let kind = pool.add_kind(bullet().with_radius(0.01).unwrap().with_beam(50.0).unwrap());
        pool.fire(Shot::new(kind, 1, [0.0; 3]).with_velocity([0.0, 0.0, -1.0])).unwrap();
        let targets = [Target::new(1, 0, Sphere::new([10.0, 0.0, -30.0], 0.1))];
        pool.tick(1, &targets, Walls::NONE);
        pool.change(0, Change::new().with_velocity(to)).unwrap();
        pool.tick(1, &targets, Walls::NONE);
        assert_eq!(pool.events().len(), hits);
    }
}

#[test]
fn a_curved_laser_hits_with_its_whole_body_and_not_where_it_has_been() {
    let snake = bullet().with_trail(30).unwrap().with_turn(90.0).unwrap().with_pierce(9);
    let mut pool = one_shot(snake, [0.0; 2], [300.0, 0.0]);
    let mut track = vec![[0.0; 2]];
    for _ in 0..60 {
        pool.tick(1, &[], Walls::NONE);
        track.push(pool.get(0).unwrap().position());
    }
    assert_eq!(line_of(&pool), track[30..]);
    let chord = [0, 1].map(|i| (track[30][i] + track[60][i]) / 2.0);
    let targets =
        [dummy(1, track[25]), dummy(2, track[45]), dummy(3, chord), dummy(4, chord).with_graze(15.0)];
    let mut found = words(&run(&mut pool, 2, &targets, Walls::NONE));
    found.sort();
    assert_eq!(found, ["grazed 4", "hit 2"]);

    assert_eq!(pool.within(&Circle::new(track[45], 2.0), [0.0; 2]).count(), 1);
    assert_eq!(pool.clear(&Circle::new(chord, 2.0), [0.0; 2], None), Ok(0));
}

#[test]
fn a_curved_laser_runs_into_a_wall_or_off_the_screen_to_its_very_tail() {
    let (snake, map) = (bullet().with_trail(10).unwrap(), map_of(&["......#"]));
    for (walls, end) in [(Walls::tiles(&map), "wall"), (Walls::NONE, "outofbounds")] {
        let mut pool = one_shot(snake, [1.0, 8.0], [600.0, 0.0]);
        pool.set_bounds(Some([[0.0; 2], [96.0, 16.0]])).unwrap();
        assert!(run(&mut pool, 19, &[], walls).is_empty());
        assert_near(line_of(&pool)[0], [91.0, 8.0], 0.01);
        assert_eq!(words(&run(&mut pool, 1, &[], walls)), [end]);
    }
}

#[test]
fn a_hitscan_shot_tells_each_wall_that_it_meets_and_where_it_ends() {
    let map = map_of(&["...#", "...#", "####"]);
    let beam = bullet().with_beam(200.0).unwrap().with_bounces(1, 1.0).unwrap().with_lifetime(1);
    let events = run(&mut one_shot(beam, [8.0, 0.0], [1.0, 1.0]), 1, &[], Walls::tiles(&map));
    assert_eq!(words(&events), ["bounced", "blocked", "expired"]);
    assert!(matches!(events[0].kind, EventKind::Bounced { cell: Some([2, 2]), .. }));
    assert!(matches!(events[1].kind, EventKind::Blocked { cell: Some([3, 1]), .. }));
    assert_eq!((events[0].normal, events[1].normal), ([0.0, -1.0], [-1.0, 0.0]));
    for (event, point) in events.iter().zip([[40.0, 32.0], [48.0, 24.0], [48.0, 24.0]]) {
        assert_near(event.point, point, 0.01);
    }
    let events = run(&mut one_shot(beam, [8.0, 0.0], [-1.0, 0.0]), 1, &[], Walls::NONE);
    assert_eq!((words(&events), events[0].point), (vec!["expired".into()], [-192.0, 0.0]));
}

#[test]
fn a_beam_that_rises_over_a_wall_does_not_sweep_what_hides_behind_it() {
    let map = map_of(&["......", "....#."]);
    let targets = [dummy(1, [40.0, 16.0]), dummy(2, [200.0, 24.0])];
    let mut pool = one_shot(bullet().with_beam(500.0).unwrap().with_pierce(9), [0.0, 24.0], [1.0, 0.0]);
    assert_eq!(words(&run(&mut pool, 1, &targets, Walls::tiles(&map))), ["blocked"]);
    pool.change(0, Change::new().with_position([0.0, 8.0])).unwrap();
    assert_eq!(words(&run(&mut pool, 1, &targets, Walls::tiles(&map))), ["hit 1"]);
}
