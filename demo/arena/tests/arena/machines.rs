//! Scenes with solids, links, and walkers that leap and fly.

use tegotae::body::{Body, Movement};
use tegotae::voxel::{Block, BlockKind, Walker, World};
use tegotae_arena::{Buttons, Error, Fight, Input, Phase, Recorder, Replay, Scene};

use crate::{play, start};

const TOWER: &str = include_str!("../../scenes/tower.toml");

/// ```text
///      # #                =  a one-way platform at x = 6, walled in
///      #=#
///   H                     H  the hero, at x = 2
/// ############   ####          ####
/// 0         11   15            30
/// ```
fn islands() -> World {
    let mut world = World::new();
    for [from, to] in [[0, 11], [15, 18], [30, 33]] {
        world.fill([from, -1, 0], [to, -1, 2], Block::SOLID).unwrap();
    }
    let plank = world.add_kind(BlockKind::SOLID.with_one_way(true).unwrap()).unwrap();
    world.fill([5, 2, 0], [7, 6, 2], Block::SOLID).unwrap();
    world.fill([6, 2, 1], [6, 6, 1], Block::AIR).unwrap();
    world.set([6, 2, 1], plank).unwrap();
    world
}

fn try_on_islands(hero_at: &str, more: &str) -> Result<Fight, Error> {
    let text = format!(
        "tegotae_scene = 1 \n hero = {{ walker = 'hero', at = {hero_at} }} \n walkers.hero.health = 9
         walkers.foe.health = 9 \n {more}"
    );
    let scene = Scene::from_bytes("test.toml", text.as_bytes())?;
    Fight::with_scene(&scene, islands(), scene.options())
}

fn on_islands(more: &str) -> Fight {
    try_on_islands("[2.5, 0, 1.5]", more).unwrap()
}

fn hero(fight: &Fight) -> &Body {
    fight.simulation().actor(fight.hero()).unwrap().body()
}

fn hold(fight: &mut Fight, buttons: Buttons, ticks: u32) {
    (0..ticks).for_each(|_| fight.tick_with(Input::default().with_buttons(buttons)).unwrap());
}

fn solid_position(fight: &Fight) -> [f64; 3] {
    fight.simulation().solids().iter().next().unwrap().1.position()
}

#[test]
fn each_setting_reaches_the_body() {
    let fight = on_islands(
        "walkers.hero.jump_height = 2.4 \n walkers.hero.keep_to_plane = true
         [walkers.hero.movement] \n auto_jump = false \n auto_grab = false \n free_swimming = true \n flying = true
         air_jumps = 2 \n air_jump_height = 0.5 \n wall_slide_speed = 3 \n wall_jump_speed = 7
         wall_jump_time = 0.25 \n stunned_air_control = 0.125",
    );
    let movement = Movement::default().with_auto_jump(false).with_auto_grab(false);
    let movement = movement.with_free_swimming(true).with_flying(true);
    let movement = movement.with_air_jumps(2).unwrap().with_air_jump_height(0.5).unwrap();
    let movement = movement.with_wall_slide_speed(3.0).unwrap().with_wall_jump_speed(7.0).unwrap();
    let movement = movement.with_wall_jump_time(0.25).unwrap().with_stunned_air_control(0.125).unwrap();
    let walker = Walker::default().with_jump_height(2.4).unwrap().with_keep_to_plane(true);
    assert_eq!((hero(&fight).walker(), hero(&fight).movement()), (&walker, &movement));
}

#[test]
fn a_foe_gets_to_the_hero_only_with_the_move_that_its_way_takes() {
    let link = "links = [{ start = [2, 0, 0], end = [31, 0, 1], both_ways = true }]";
    for (kind, from, more) in [
        ("leap", "[16.5, 0, 1.5]", "walkers.foe.jump = 2"),
        ("through", "[6.5, 3, 1.5]", ""),
        ("fly", "[31.5, 0, 1.5]", ""),
        ("link", "[33.5, 0, 1.5]", link),
    ] {
        let arrives = |moves: &str| {
            let wave = format!("waves = [{{ enemies.foe = 1, at = {from} }}]");
            let moves = format!("walkers.foe.moves = ['walk', 'drop', 'straight', {moves}]");
            let mut fight = on_islands(&format!("{wave} \n {moves} \n {more}"));
            hold(&mut fight, Buttons::NONE, 600);
            let (_, foe) = fight.simulation().actors().find(|(id, _)| *id != fight.hero()).unwrap();
            (foe.body().feet()[0] - 2.5).abs() < 1.5
        };
        assert!(arrives(&format!("'{kind}'")), "{kind}");
        assert!(!arrives(""), "without {kind}");
    }
}

#[test]
fn a_solid_makes_its_round_with_its_rider_and_a_restart_puts_it_back() {
    let ferry = "[[solids]] \n from = [4, 0.5, 3] \n to = [1, 0, 0] \n waypoints = [[0, 3, 0], [-6, 3, 0]]
                 speed = 7.5 \n wait = 30";
    let mut fight = try_on_islands("[2.5, 0.5, 1.5]", ferry).unwrap();
    // Each leg and its rest take 54, 78 and 84 ticks.
    for (ticks, [x, y]) in
        [(30, [0.0, 0.0]), (12, [0.0, 1.5]), (42, [0.0, 3.0]), (78, [-6.0, 3.0]), (70, [0.0, 0.0])]
    {
        hold(&mut fight, Buttons::NONE, ticks);
        assert_eq!(solid_position(&fight), [1.0 + x, y, 0.0]);
        assert_eq!(hero(&fight).feet(), [2.5 + x, 0.5 + y, 1.5]);
    }
    hold(&mut fight, Buttons::NONE, 60);
    hold(&mut fight, Buttons::RESTART, 30);
    assert_eq!(solid_position(&fight), [1.0, 0.0, 0.0]);
}

#[test]
fn a_solid_defeats_whom_it_crushes_unless_it_is_one_way() {
    for (one_way, defeats) in [(false, 1), (true, 0)] {
        let press = "from = [0, 3, 0], to = [5, 4, 3], waypoints = [[0, -3, 0]], speed = 6";
        let mut fight = on_islands(&format!("solids = [{{ {press}, one_way = {one_way} }}]"));
        hold(&mut fight, Buttons::NONE, 15);
        assert_eq!(fight.totals().defeats, defeats);
    }
}

#[test]
fn the_player_drops_through_a_platform_by_crouch_and_jump() {
    let shelf = "solids = [{ from = [1, 2.5, 0], to = [4, 3, 3], one_way = true }]";
    for at in ["[6.5, 3, 1.5]", "[2.5, 3, 1.5]"] {
        let mut fight = try_on_islands(at, shelf).unwrap();
        hold(&mut fight, Buttons::CROUCH, 20);
        assert_eq!(hero(&fight).feet()[1], 3.0);
        hold(&mut fight, Buttons::CROUCH | Buttons::JUMP, 1);
        hold(&mut fight, Buttons::NONE, 40);
        assert_eq!(hero(&fight).feet()[1], 0.0, "from {at}");
    }
}

#[test]
fn the_player_climbs_a_ladder_that_has_to_be_grabbed() {
    let mut world = islands();
    let ladder = world.add_kind(BlockKind::PASSABLE.with_climbable(true)).unwrap();
    world.fill([4, 0, 1], [4, 6, 1], ladder).unwrap();
    world.fill([5, 0, 1], [5, 1, 1], Block::SOLID).unwrap();
    let text = "tegotae_scene = 1 \n hero = { walker = 'a', at = [2.5, 0, 1.5] }
                walkers.a = { health = 1, movement.auto_grab = false }";
    let scene = Scene::from_bytes("a", text.as_bytes()).unwrap();
    let mut fight = Fight::with_scene(&scene, world, scene.options()).unwrap();
    (0..120).for_each(|_| fight.tick_with(Input::default().with_stick([1.0, 0.0])).unwrap());
    hold(&mut fight, Buttons::NONE, 30);
    assert!(hero(&fight).is_climbing() && hero(&fight).feet()[1] > 4.0, "{:?}", hero(&fight).feet());
}

#[test]
fn the_player_takes_a_link_with_each_press_of_use() {
    let mut fight = on_islands("links = [{ start = [2, 0, 1], end = [31, 0, 1], both_ways = true }]");
    for (buttons, x) in
        [(Buttons::NONE, 2.5), (Buttons::USE, 31.5), (Buttons::NONE, 31.5), (Buttons::USE, 2.5)]
    {
        hold(&mut fight, buttons, 20);
        assert_eq!(hero(&fight).feet(), [x, 0.0, 1.5]);
    }
}

#[test]
fn a_mistake_in_a_machine_or_a_setting_is_shown_with_its_line() {
    for (right, wrong, message) in [
        ("to = [-11, 0.25, 4]", "to = [-11, 0, 4]", "`to`: a solid's size"),
        ("waypoints = [[0, 4, 0]]", "waypoints = [0, 4, 0]", "`waypoints`: expected a list of 3"),
        ("one_way = true", "oneway = true", "did you mean `one_way`?"),
        ("speed = 3\n", "speed = 0\n", "`speed`: expected a number from 0.01 to 200"),
        ("end = [9, 0, 0]", "end = [9.5, 0, 0]", "`end`: expected a whole number"),
        ("end = [9, 0, 0]", "end = [-10, 0, -2]", "another cell than `start`"),
        ("both_ways = true", "cost = 0", "from 1 to 65535"),
        ("jump_height = 2.4", "jump_height = 2.4\njump = 2", "give only one"),
        ("air_jumps = 1", "air_jumps = 1000", "`air_jumps`: "),
        ("flying = true", "flying = 1", "`flying`: expected true or false"),
        ("\"leap\"", "\"leep\"", "did you mean `leap`?"),
    ] {
        let text = TOWER.replacen(right, wrong, 1);
        let error = Scene::from_bytes("a.toml", text.as_bytes()).unwrap_err().to_string();
        let line = 1 + TOWER[..TOWER.find(right).unwrap()].matches('\n').count();
        assert!(
            error.starts_with(&format!("a.toml:{line}: ")) && error.contains(message),
            "{wrong}: {error}"
        );
    }
    let into_the_floor = "links = [{ start = [2, 0, 1], end = [31, -1, 1] }]";
    assert_eq!(try_on_islands("[2.5, 0, 1.5]", into_the_floor).err(), Some(Error::BadLink([31, -1, 1])));
}

#[test]
fn the_bot_wins_the_tower_alike_after_a_rollback_and_in_a_replay() {
    let mut fight = start(TOWER);
    let mut recorder = Recorder::new(&fight, &[]).unwrap();
    while fight.phase() == Phase::Fighting {
        assert!(fight.simulation().ticks() < 3600, "{} are left", fight.enemies_left());
        if fight.simulation().ticks().is_multiple_of(100) {
            let snapshot = fight.snapshot();
            play(&mut fight, 70);
            fight.restore(&snapshot).unwrap();
        }
        let input = fight.bot_input();
        fight.tick_with(input).unwrap();
        recorder.record(input, &fight);
    }
    assert_eq!(fight.phase(), Phase::Won);
    let replay = Replay::read(&recorder.finish()[..]).unwrap();
    assert_eq!(replay.play(&mut replay.start().unwrap()), Ok(None));
}
