//! The enemies of the built-in games.

use tegotae::sim::EventKind;
use tegotae::time::Scope;
use tegotae_arena::{Buttons, Fight, Input, Phase, Scene};

use crate::{builtin, enemies, feet, health, hold, mash, press, staged};

const MIDDLE: [f64; 3] = [0.5, 0.0, 0.5];

#[test]
fn the_bot_can_win_both_games_and_then_starts_again() {
    for (scene, score) in
        [(Scene::game(), 24 * 100 + 10 * 200 + 1000 + 4 * 300 + 5000), (Scene::platformer(), 2600)]
    {
        let won = (1..=4).find_map(|seed| {
            let mut fight = builtin(&scene, seed, false);
            while fight.phase() == Phase::Fighting {
                fight.tick().unwrap();
                let (ticks, hero) = (fight.simulation().ticks(), feet(&fight, fight.hero()));
                assert!(ticks < 12_000, "seed {seed} is stuck in wave {} at {hero:?}", fight.waves());
            }
            (fight.phase() == Phase::Won).then_some(fight)
        });
        let mut fight = won.expect("it wins at least once");
        assert_eq!(fight.score(), score);
        crate::play(&mut fight, 280);
        assert_eq!((fight.phase(), fight.waves()), (Phase::Fighting, 1));
    }
}

#[test]
fn a_held_key_clears_no_wave_and_a_mashed_one_does_not_win() {
    for (seed, is_mashed) in (1..=4).map(|seed| (seed, seed > 1)) {
        let mut fight = builtin(&Scene::game(), seed, true);
        while fight.phase() == Phase::Fighting {
            // The keys turn the hero to the nearest enemy.
            let aim = fight.bot_input().facing();
            let input =
                if is_mashed { mash(&fight, Buttons::ATTACKS[0]) } else { press(Buttons::ATTACKS[0]) };
            hold(&mut fight, 1, input.with_facing(aim));
            assert!(fight.simulation().ticks() < 9000, "seed {seed}");
        }
        assert!(fight.phase() == Phase::Lost && (is_mashed || fight.waves() == 1), "seed {seed}");
    }
}

#[test]
fn imps_from_one_side_come_to_stand_all_round() {
    let mut fight =
        staged(MIDDLE, "at = [[-2.5, 0, -6.5], [0.5, 0, -7.5], [3.5, 0, -6.5]]\nenemies = { imp = 6 }");
    let mut sides = [false; 4];
    while sides != [true; 4] {
        hold(&mut fight, 1, Input::default());
        assert_eq!(fight.phase(), Phase::Fighting);
        let [x, _, z] = feet(&fight, fight.hero());
        let ways = enemies(&fight).into_iter().map(|id| feet(&fight, id)).map(|at| [at[0] - x, at[2] - z]);
        sides = [0, 1, 2, 3].map(|side| ways.clone().any(|way| way[side / 2] * [1.0, -1.0][side % 2] > 1.0));
    }
}

/// The hero's health once it has pressed parry `early` ticks before a bite, and whether the imp is stunned.
fn parry(early: u32) -> (u32, bool) {
    let mut fight = staged(MIDDLE, "at = [0.5, 0, -1.0]\nenemies = { sparring_imp = 1 }");
    let imp = enemies(&fight)[0];
    let fighter = |fight: &Fight| *fight.simulation().combat().fighter(imp).unwrap();
    while fighter(&fight).attack().is_none_or(|(_, age)| age < 24 - early) {
        hold(&mut fight, 1, Input::default());
    }
    hold(&mut fight, early + 25, press(Buttons::ATTACKS[2]));
    (health(&fight, fight.hero()), fighter(&fight).is_stunned())
}

#[test]
fn a_bite_is_parried_in_time_and_only_guarded_too_early() {
    assert_eq!([4, 17, 24].map(parry), [(100, true), (99, false), (91, false)]);
}

#[test]
fn a_bat_hovers_out_of_reach_and_dives() {
    let mut fight = staged(MIDDLE, "at = [0.5, 0, -8.5]\nenemies = { bat = 1 }");
    let (bat, mut highest) = (enemies(&fight)[0], 0.0);
    while health(&fight, fight.hero()) == 100 {
        hold(&mut fight, 1, Input::default());
        highest = feet(&fight, bat)[1].clamp(highest, f64::MAX);
        assert!(fight.simulation().ticks() < 300);
    }
    assert!(highest > 1.7 && feet(&fight, bat)[1] < highest, "{highest}");
}

#[test]
fn leapers_cross_the_lava_through_the_air() {
    let mut fight =
        staged([3.5, 0.0, 3.5], "at = [[15.5, 0, 6.5], [15.5, 0, 14.5]]\nenemies = { leaper = 2 }");
    let mut crossed = Vec::new();
    for _ in 0..240 {
        hold(&mut fight, 1, Input::default());
        for id in enemies(&fight) {
            let (world, [x, y, z]) = (fight.simulation().world(), feet(&fight, id));
            let is_over_lava = world.kinds().get(world.get([x as i32, -1, z as i32])).is_harmful();
            crossed.extend((is_over_lava && y > 1.0 && !crossed.contains(&id)).then_some(id));
            assert_eq!(health(&fight, id), 34);
        }
    }
    assert!(!crossed.is_empty());
}

#[test]
fn the_lift_takes_the_hero_over_the_lava() {
    let text = Scene::game().text().replace("[3.5, 0, 3.5]", "[6.5, 0, 1.5]");
    let mut fight = crate::start(&text);
    hold(&mut fight, 15, Input::default().with_stick([1.0, 0.0]));
    hold(&mut fight, 400, Input::default());
    let [x, y, _] = feet(&fight, fight.hero());
    assert!(x > 16.0 && y > 1.0, "{x} {y}");
}

#[test]
fn a_swing_through_a_crowd_stops_time_once() {
    let ring = "at = [[2.5, 0, 0.5], [0.5, 0, -1.5], [-1.5, 0, 0.5]]\nenemies = { post = 3 }";
    let (mut fight, mut stops) = (staged(MIDDLE, ring), 0);
    for _ in 0..120 {
        hold(&mut fight, 1, press(Buttons::ATTACKS[1]));
        let events = fight.simulation().events().iter();
        stops += events.filter(|it| matches!(it.kind, EventKind::Stop { scope: Scope::WORLD, .. })).count();
    }
    assert_eq!((fight.totals().hits, stops), (3, 1));
}
