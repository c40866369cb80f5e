//! Blasts, hitscan shots and lag compensation.

use tegotae::combat::{Attack, Away, Blast, Blow, Combat3, Defense};
use tegotae::hit::{Cuboid, Pose};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, World};

use crate::ring::{Ring, Space, in_both};

/// A foe that has run 3 a tick from 10 to 40, before a hero who sees `lag` ticks back, of at most 6.
fn chase<S: Space<N>, const N: usize>(lag: u32) -> (Ring<S, N>, ActorId, ActorId) {
    let (mut ring, hero, foe) = Ring::duel(10.0);
    ring.combat.set_max_lag(6).unwrap();
    ring.combat.set_lag(hero, lag).unwrap();
    for tick in 0..10 {
        ring.place(foe, 10.0 + 3.0 * tick as f32);
        ring.run(1);
    }
    ring.place(foe, 40.0);
    (ring, hero, foe)
}

/// A line across the one that they stand on.
fn across<S: Space<N>, const N: usize>(along: f32) -> [[f32; N]; 2] {
    [S::vector(along, -5.0), S::vector(along, 5.0)]
}

in_both! {
    fn a_blast_falls_off_and_throws_away_from_its_centre() {
        let mut ring = Ring::<S, N>::new();
        let actors = [(1, 0.5), (1, 3.0), (1, -7.0), (1, 9.5), (0, 3.0)]
            .map(|(team, along)| ring.spawn(team, S::pose(along, false)));
        let blow = Blow::new(80).with_knock_back(16.0, 0.0).unwrap();
        let blast = Blast::new(blow, 8.0).unwrap().with_falloff(0.5).unwrap().with_spared(0);
        ring.combat.blast(None, blast, [0.0; N], 0).unwrap();
        ring.run(2);
        assert_eq!(actors.map(|actor| 100 - ring.health(actor)), [80, 70, 50, 0, 0]);
        for (actor, speed) in actors.into_iter().zip([16.0, 14.0, -10.0]) {
            assert_eq!(ring.throws_of(actor), [(1, S::vector(speed, 0.0))]);
        }
    }

    fn the_chip_of_a_blast_falls_off_too() {
        let (mut ring, _, foe) = Ring::<S, N>::duel(10.0);
        ring.combat.set_defense(foe, Some(Defense::guard())).unwrap();
        let blast = Blast::new(Blow::new(40).with_guard(20, 0, 0.0).unwrap(), 10.0).unwrap();
        ring.combat.blast(None, blast.with_falloff(0.0).unwrap(), [0.0; N], 0).unwrap();
        ring.run(1);
        assert_eq!((ring.story_of(foe), ring.health(foe)), ("guarded".into(), 98));
    }

    fn a_shot_hits_the_first_foe_in_range_that_does_not_dodge() {
        for (range, stories) in
            [(50.0, ["", "dodged", "hit", ""]), (10.0, ["", "dodged", "", ""]), (0.0, [""; 4])]
        {
            let mut ring = Ring::<S, N>::new();
            let line = [(0, 0.0), (1, 6.0), (1, 12.0), (1, 18.0)]
                .map(|(team, along)| ring.spawn(team, S::pose(along, false)));
            ring.combat.set_defense(line[1], Some(Defense::dodge())).unwrap();
            ring.combat.hitscan(line[0], Blow::new(1), [[0.0; N], S::vector(range, 0.0)], 0).unwrap();
            ring.run(2);
            assert_eq!(line.map(|actor| ring.story_of(actor)), stories);
        }
    }

    fn a_shot_from_within_two_foes_hits_the_nearer_on_either_side() {
        for side in [-1.0, 1.0] {
            let (mut ring, hero, far) = Ring::<S, N>::duel(0.75 * side);
            let near = ring.spawn(1, S::pose(0.25 * side, false));
            ring.combat.hitscan(hero, Blow::new(1), [[0.0; N], S::vector(9.0 * side, 0.0)], 0).unwrap();
            ring.run(1);
            assert_eq!([ring.story_of(near), ring.story_of(far)], ["hit", ""]);
        }
    }

    fn shots_and_swings_meet_the_past_that_their_player_saw_and_blasts_the_present() {
        for lag in [0, 1, 4, 6, 100] {
            for back in 0..9 {
                let (mut ring, hero, foe) = chase::<S, N>(lag);
                let along = 40.0 - 3.0 * back as f32;
                ring.combat.hitscan(hero, Blow::new(1), across::<S, N>(along), 0).unwrap();
                ring.start(hero, Attack::new(S::span(along - 0.5, along + 0.5), Blow::new(2)));
                ring.combat
                    .blast(Some(hero), Blast::new(Blow::new(4), 0.5).unwrap(), S::vector(along, 0.0), 1)
                    .unwrap();
                ring.run(1);
                let wanted = 3 * u32::from(back == lag.min(6)) + 4 * u32::from(back == 0);
                assert_eq!(100 - ring.health(foe), wanted, "with a lag of {lag}, {back} back");
            }
        }
    }

    fn a_late_hit_throws_away_from_where_it_met_the_past() {
        let (mut ring, hero, foe) = chase::<S, N>(4);
        let blow = Blow::new(1).with_knock_back(1.0, 0.0).unwrap().with_away(Away::FromContact);
        ring.combat.hitscan(hero, blow, [35.0, 20.0].map(|along| S::vector(along, 0.0)), 0).unwrap();
        ring.start(hero, Attack::new(S::span(28.5, 31.0), blow));
        ring.run(2);
        assert_eq!(ring.throws_of(foe), [(11, S::vector(-2.0, 0.0))]);
    }

    fn a_late_shot_hits_no_one_who_has_come_back_to_life_or_taken_over_the_slot() {
        for is_new in [false, true] {
            let (mut ring, hero, mut foe) = chase::<S, N>(4);
            if is_new {
                ring.combat.despawn(foe);
                foe = ring.spawn(1, S::pose(90.0, false));
            } else {
                ring.combat.set_health(foe, 0).unwrap();
                ring.combat.set_health(foe, 100).unwrap();
                ring.combat.teleport(foe, S::pose(90.0, false)).unwrap();
            }
            ring.combat.hitscan(hero, Blow::new(1), across::<S, N>(28.0), 0).unwrap();
            ring.run(1);
            assert_eq!(ring.health(foe), 100);
        }
    }
}

#[test]
fn a_wall_stops_shots_and_blasts_but_a_blast_reaches_a_head_above_it() {
    for (height, wanted) in [(0, 3), (1, 2), (3, 0)] {
        let (mut combat, mut world) = (Combat3::new(), World::new());
        (0..height).for_each(|y| world.fill([-9, y, -3], [9, y, -3], Block::SOLID).unwrap());
        let body = combat.add_hurtbox(Cuboid::new([-0.3, 0.0, -0.3], [0.3, 1.8, 0.3])).unwrap();
        let [hero, foe] = [(0, 0.5), (1, -3.5)]
            .map(|(team, z)| combat.spawn(body, team, 100, Pose::at([0.5, 0.0, z])).unwrap());
        combat.begin_tick();
        combat.hitscan(hero, Blow::new(1), [[0.5, 0.5, 0.5], [0.5, 0.5, -9.0]], 0).unwrap();
        combat.blast(None, Blast::new(Blow::new(2), 6.0).unwrap(), [0.5, 0.5, 0.5], 0).unwrap();
        combat.resolve_among(&world, [0; 3], |hit| Some(hit.blow));
        assert_eq!(100 - combat.fighter(foe).unwrap().health(), wanted, "behind {height} blocks");
    }
}
