//! The game, and all that its hero can do.

use tegotae::sim::EventKind;
use tegotae::time::ActorId;
use tegotae::voxel::Block;
use tegotae_arena::{Buttons, Command, Feel, Fight, Input, Phase, Recorder, Replay, Scene, builtin_arena};

use crate::{feet, health, hold, mash, press, staged};

fn game(seed: u64) -> Fight {
    crate::builtin(&Scene::game(), seed, false)
}

fn alone(at: [f64; 3]) -> Fight {
    staged(at, "delay = 99999\nenemies = {}")
}

fn enemy(fight: &Fight) -> ActorId {
    crate::enemies(fight)[0]
}

#[test]
fn the_game_has_hits_stops_and_jumps_in_its_first_seconds() {
    for seed in 1..=5 {
        let mut fight = game(seed);
        crate::play(&mut fight, 300);
        let totals = fight.totals();
        assert!(totals.hits > 0 && totals.hit_stops > 0 && totals.jumps > 0, "{seed}: {totals:?}");
    }
}

#[test]
fn a_hero_that_does_nothing_is_defeated_and_stays_so() {
    let mut fight = crate::builtin(&Scene::game(), 1, true);
    hold(&mut fight, 2000, Input::default());
    assert_eq!((fight.phase(), health(&fight, fight.hero())), (Phase::Lost, 0));
    hold(&mut fight, 1, press(Buttons::RESTART));
    assert_eq!((fight.phase(), health(&fight, fight.hero())), (Phase::Fighting, 100));
}

/// The damage of each blow, and the ticks in which the hero was stopped.
fn combo(feel: Feel) -> (Vec<u32>, usize) {
    let mut fight = staged([0.5, 0.0, 0.5], "at = [0.5, 0, -1.5]\nenemies = { post = 1 }");
    hold(&mut fight, 1, Input::default().with_command(Command::Tune(feel)));
    let (mut blows, mut stopped) = (Vec::new(), 0);
    for _ in 0..200 {
        let input = mash(&fight, if blows.len() < 3 { Buttons::ATTACKS[0] } else { Buttons::NONE });
        hold(&mut fight, 1, input);
        let sim = fight.simulation();
        stopped += usize::from(sim.combat().clocks().of(fight.hero()).unwrap().in_hit_stop());
        blows.extend(sim.events().iter().filter_map(|event| match event.kind {
            EventKind::Hit { damage, .. } => Some(damage),
            _ => None,
        }));
    }
    (blows, stopped)
}

#[test]
fn tuning_changes_the_stops_of_a_combo_and_not_its_blows() {
    // ⌊3 + damage / 4⌋ for each.
    assert_eq!(combo(Feel::default()), (vec![10, 12, 22], 5 + 6 + 8));
    assert_eq!(combo(Feel::default().with_length(2.0)), (vec![10, 12, 22], 38));
    assert_eq!(combo(Feel::default().with_hit_stop(false)), (vec![10, 12, 22], 0));
}

#[test]
fn a_rewind_and_a_replay_bring_the_tuning_with_them() {
    let mut fight = game(1);
    let (start, mut recorder) = (fight.snapshot(), Recorder::new(&fight, &[]).unwrap());
    for tick in 0..200 {
        let tune = Command::Tune(Feel::default().with_length(3.0).with_knock_back(0.5));
        let input = if tick == 5 { fight.bot_input().with_command(tune) } else { fight.bot_input() };
        fight.tick_with(input).unwrap();
        recorder.record(input, &fight);
    }
    let replay = Replay::read(&recorder.finish()[..]).unwrap();
    assert_eq!(replay.play(&mut replay.start().unwrap()), Ok(None));

    let mut untuned = game(1);
    fight.restore(&start).unwrap();
    [&mut fight, &mut untuned].into_iter().for_each(|fight| crate::play(fight, 200));
    assert_eq!(fight.hash(), untuned.hash());
}

#[test]
fn a_saved_feel_is_read_back_and_comments_stay() {
    let feel = Feel::default().with_hit_stop(false).with_length(1.37).with_scale(0.1).with_shake(0.29);
    let feel = feel.with_flash(0.5).with_knock_back(2.25);
    let inline = "tegotae_scene = 1 # mine\nfeel = { shake = 1 }\nhero.walker = 'a'\nwalkers.a.health = 1";
    for scene in [Scene::game(), Scene::default(), Scene::from_bytes("a", inline.as_bytes()).unwrap()] {
        let text = scene.text_with(feel, Some("my \"maps\"\\城.schem"));
        assert_eq!(text.matches('#').count(), scene.text().matches('#').count());
        let saved = Scene::from_bytes("saved", text.as_bytes()).unwrap();
        assert_eq!(saved.world(), Some("my \"maps\"\\城.schem"));
        assert_eq!(Fight::with_scene(&saved, builtin_arena().0, saved.options()).unwrap().feel(), feel);
    }
}

#[test]
fn the_last_kill_slows_the_world_and_time_comes_back() {
    let mut fight = staged([0.5, 0.0, 0.5], "at = [0.5, 0, -1.5]\nenemies = { imp = 1 }");
    let mut slow = 0;
    for _ in 0..200 {
        let buttons = if fight.enemies_left() > 0 { Buttons::ATTACKS[1] } else { Buttons::NONE };
        hold(&mut fight, 1, press(buttons));
        slow += u32::from(fight.simulation().combat().clocks().world().scale().to_f32() == 0.2);
    }
    assert!(slow > 30 && !fight.simulation().combat().clocks().world().in_hit_stop(), "{slow}");
    assert_eq!((fight.phase(), fight.score(), fight.simulation().actors().count()), (Phase::Won, 100, 1));
}

#[test]
fn a_dash_covers_ground_once_for_a_press() {
    let mut fight = alone([0.5, 0.0, 4.5]);
    hold(&mut fight, 3, press(Buttons::DASH));
    assert!(
        fight.is_dashing() && fight.simulation().combat().fighter(fight.hero()).unwrap().is_invulnerable()
    );
    hold(&mut fight, 90, press(Buttons::DASH));
    assert!((3.0..4.0).contains(&(4.5 - feet(&fight, fight.hero())[2])), "{:?}", feet(&fight, fight.hero()));
}

#[test]
fn the_hero_builds_and_digs_and_a_restart_mends_the_world() {
    let mut fight = alone([0.5, 0.0, 0.5]);
    let column = |fight: &Fight| [-1, 0, 1].map(|y| fight.simulation().world().get([0, y, -1]));
    let before = column(&fight);
    hold(&mut fight, 60, press(Buttons::PLACE));
    assert_eq!(column(&fight), [before[0], Block::SOLID, Block::SOLID]);
    hold(&mut fight, 60, press(Buttons::DIG));
    assert_eq!(column(&fight), [Block::AIR; 3]);
    hold(&mut fight, 1, press(Buttons::RESTART));
    assert_eq!((column(&fight), fight.edits().len()), (before, 3));
}

#[test]
fn lava_burns() {
    let mut fight = alone([12.5, 0.0, 1.5]);
    hold(&mut fight, 40, Input::default().with_stick([0.0, 1.0]));
    assert_eq!(health(&fight, fight.hero()), 92);
}

#[test]
fn pushing_against_the_ladder_climbs_the_tower() {
    let mut fight = alone([-16.5, 0.0, -9.5]);
    hold(&mut fight, 160, Input::default().with_stick([0.0, -1.0]));
    hold(&mut fight, 30, Input::default());
    assert_eq!(feet(&fight, fight.hero())[1], 6.0, "{:?}", feet(&fight, fight.hero()));
}

#[test]
fn the_door_lets_in_the_hero_and_an_imp_but_no_brute() {
    let is_inside = |[x, _, z]: [f64; 3]| (12.0..19.0).contains(&x) && (-18.0..-12.0).contains(&z);
    for (walker, gets_in) in [("imp", true), ("brute", false)] {
        let mut fight = staged([15.5, 0.0, -10.5], &format!("at = [0, 0, 0]\nenemies = {{ {walker} = 1 }}"));
        hold(&mut fight, 1, press(Buttons::USE));
        assert_eq!(fight.edits().len(), 2);
        hold(&mut fight, 60, Input::default().with_stick([0.0, -1.0]));
        hold(&mut fight, 500, Input::default());
        assert!(is_inside(feet(&fight, fight.hero())));
        assert_eq!(is_inside(feet(&fight, enemy(&fight))), gets_in, "{walker}");
    }
}

#[test]
fn an_actor_goes_where_it_is_sent() {
    let mut fight = staged([0.5, 0.0, 0.5], "at = [5, 0, 0]\nenemies = { post = 1 }");
    for (actor, cell, ground) in
        [(fight.hero(), [-17, 9, -15], [-17, 6, -15]), (enemy(&fight), [20, 2, 10], [20, 2, 10])]
    {
        hold(&mut fight, 1, Input::default().with_command(Command::Send { actor, cell }));
        hold(&mut fight, 600, Input::default());
        assert_eq!(fight.simulation().actor(actor).unwrap().body().cell(), ground);
    }
}

#[test]
fn an_enemy_outside_the_wall_is_brought_back() {
    let mut fight = staged([0.5, 0.0, 0.5], "at = [0, 0, 28]\nwithin = [5, 9]\nenemies = { imp = 1 }");
    hold(&mut fight, 599, Input::default());
    assert!(feet(&fight, enemy(&fight))[2] > 22.0);
    hold(&mut fight, 1, Input::default());
    assert!(feet(&fight, enemy(&fight))[2] < 10.0);
}

#[test]
fn the_bot_draws_a_shooter_down_from_the_roof() {
    let mut fight =
        staged([9.5, 0.0, -16.5], "enemies = { boss = 1 }\nwithin = [8, 14]\nat = [10.5, 5, -18.5]");
    while fight.phase() == Phase::Fighting {
        fight.tick().unwrap();
        assert!(fight.simulation().ticks() < 9000, "stuck at {:?}", feet(&fight, fight.hero()));
    }
}
