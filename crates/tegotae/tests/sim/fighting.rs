//! Defences, parts, throws and root motion among bodies and blocks.

use std::collections::{BTreeMap, BTreeSet};

use tegotae::combat::{Attack3, Blast, Blow, Cause, Combos, Defense, Hitbox, Outcome, Part};
use tegotae::hit::{Capsule3, Cuboid, Sphere};
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, Event, EventKind, ProjectileKind, Simulation, Snapshot};
use tegotae::time::{ActorId, HitStop, Scale, Scope};
use tegotae::voxel::{Block, World};
use tegotae_fixtures::melee::Melee;

/// Far from the origin, so that a place that is not measured from the fight's own origin shows.
const X: f64 = 100_000.5;

/// A hero at Z = 0.5 who faces −Z, and a foe so far ahead who faces it. Both have a head that takes double damage.
fn duel(apart: f64, tick_rate: u32) -> (Simulation, ActorId, ActorId) {
    let mut world = World::new();
    world.fill([X as i32 - 20, -1, -40], [X as i32 + 20, -1, 20], Block::SOLID).unwrap();
    let mut sim = Simulation::new(world).with_tick_rate(tick_rate).unwrap();
    let head = Part::new("head", Sphere::new([0.0, 1.6, 0.0], 0.2)).with_damage_factor(2.0);
    let trunk = Part::new("trunk", Cuboid::new([-0.3, 0.0, -0.3], [0.3, 1.4, 0.3]));
    let kind = sim
        .add_actor_kind(ActorKind::new(Profile::default(), 100).with_hurtbox_parts([head, trunk]))
        .unwrap();
    let [hero, foe] =
        [0, 1].map(|team| sim.spawn(kind, team, [X, 0.0, 0.5 - apart * f64::from(team)]).unwrap());
    sim.face(foe, 180.0).unwrap();
    run(&mut sim, 2);
    (sim, hero, foe)
}

fn run(sim: &mut Simulation, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| (sim.tick(), sim.events().to_vec()).1).collect()
}

fn start(sim: &mut Simulation, actor: ActorId, attack: Attack3) {
    let attack = sim.add_attack(attack).unwrap();
    sim.attack(actor, attack).unwrap();
}

fn health(sim: &Simulation, actor: ActorId) -> u32 {
    sim.combat().fighter(actor).unwrap().health()
}

fn feet(sim: &Simulation, actor: ActorId) -> [f64; 3] {
    sim.actor(actor).unwrap().body().feet()
}

fn name_of(event: &Event) -> String {
    format!("{:?}", event.kind).split(' ').next().unwrap().into()
}

fn blows(events: &[Event]) -> Vec<String> {
    let of_blows = ["Hit", "Guarded", "Parried", "Dodged", "Clashed", "Grabbed", "Escaped"];
    events.iter().map(name_of).filter(|name| of_blows.contains(&name.as_str())).collect()
}

#[test]
fn each_defence_works_against_all_that_deals_a_blow() {
    let blow = Blow::new(10).with_guard(2, 0, 0.0).unwrap();
    let defenses = [
        (None, "Hit", 90),
        (Some(Defense::guard()), "Guarded", 98),
        (Some(Defense::parry(5, HitStop::new(2))), "Parried", 100),
        (Some(Defense::dodge()), "Dodged", 100),
    ];
    for ((defense, name, left), source) in
        defenses.into_iter().flat_map(|it| (0..5).map(move |source| (it, source)))
    {
        for faces_it in [true, false] {
            let (mut sim, hero, foe) = duel(2.0, 60);
            let (arrow, hand) = (sim.add_projectile_kind(ProjectileKind::new(blow)), [X, 1.0, 0.0]);
            sim.set_defense(foe, defense).unwrap();
            sim.face(foe, if faces_it { 180.0 } else { 0.0 }).unwrap();
            match source {
                0 => start(
                    &mut sim,
                    hero,
                    Attack3::new(Sphere::new([0.0, 0.8, -1.6], 0.3), blow).with_ticks(1, 4, 1),
                ),
                1 => _ = sim.fire(arrow, hero, hand, [0.0, 0.0, -10.0]).unwrap(),
                2 => sim.strike(Some(hero), foe, blow, [0.0, 0.0, -1.0], 0).unwrap(),
                3 => sim.hitscan(hero, blow, [hand, [X, 1.0, -30.0]], 0).unwrap(),
                _ => sim.blast(None, Blast::new(blow, 2.0).unwrap().with_spared(0), hand, 0).unwrap(),
            }
            let (name, left) = if faces_it || name == "Dodged" { (name, left) } else { ("Hit", 90) };
            assert_eq!(
                (blows(&run(&mut sim, 30)), health(&sim, foe)),
                (vec![name.into()], left),
                "source {source}"
            );
            assert_eq!(sim.projectile_pool().len(), usize::from(source == 1 && name == "Dodged"));
        }
    }
}

#[test]
fn a_shot_that_the_judge_lets_miss_flies_on_to_the_next() {
    let (mut sim, hero, ghost) = duel(3.0, 60);
    let behind = sim.spawn(sim.actor(hero).unwrap().kind(), 1, [X, 0.0, -3.5]).unwrap();
    let arrow = sim.add_projectile_kind(ProjectileKind::new(Blow::new(10)));
    // It reaches both in one tick.
    let number = sim.fire(arrow, hero, [X, 1.6, 0.0], [0.0, 0.0, -600.0]).unwrap();
    let mut seen = Vec::new();
    sim.tick_judged(|hit| {
        seen.push((hit.victim, hit.cause, hit.blow.damage()));
        if hit.victim == ghost { Outcome::Miss } else { hit.outcome }
    });
    assert_eq!(seen, [ghost, behind].map(|victim| (victim, Cause::Projectile(number), 20)));
    assert_eq!([ghost, behind].map(|actor| health(&sim, actor)), [100, 80]);
}

#[test]
fn an_arrow_names_the_part_that_it_hits_and_passes_over_a_crouch() {
    for (height, is_crouching, expected) in
        [(1.65, false, Some(("head", 20))), (1.0, false, Some(("trunk", 10))), (1.0, true, None)]
    {
        let (mut sim, hero, foe) = duel(8.0, 60);
        let low = sim
            .add_hurtbox_parts([Part::new("trunk", Cuboid::new([-0.3, 0.0, -0.3], [0.3, 0.8, 0.3]))])
            .unwrap();
        sim.set_hurtbox(foe, Some(low)).unwrap();
        sim.set_hurtbox(foe, is_crouching.then_some(low)).unwrap();
        let arrow = sim.add_projectile_kind(ProjectileKind::new(Blow::new(10)));
        sim.fire(arrow, hero, [X, height, 0.0], [0.0, 0.0, -40.0]).unwrap();
        let hit = run(&mut sim, 30).into_iter().find_map(|event| match event.kind {
            EventKind::Hit { part, damage, .. } => Some((sim.combat().part_name(part), damage)),
            _ => None,
        });
        assert_eq!(hit, expected);
    }
}

#[test]
fn a_pitched_swing_reaches_one_on_a_pillar() {
    for (pitch, left) in [(0.0, 100), (45.0, 90)] {
        let (mut sim, hero, foe) = duel(2.0, 60);
        (0..3).for_each(|y| sim.set_block([X as i32, y, -2], Block::SOLID).unwrap());
        sim.teleport(foe, [X, 3.0, -1.2]).unwrap();
        sim.set_pitch(hero, pitch).unwrap();
        let spear = Capsule3::new([0.0, 1.6, 0.0], [0.0, 1.6, -2.5], 0.1);
        start(&mut sim, hero, Attack3::new(spear, Blow::new(10)).with_pitch_pivot(1.6));
        run(&mut sim, 3);
        assert_eq!(health(&sim, foe), left);
    }
}

#[test]
fn root_motion_is_exact_at_any_rate_and_pace_and_stops_at_a_wall() {
    for (rate, scale) in [(60, [1, 1]), (144, [1, 1]), (30, [1, 3]), (60, [5, 2])] {
        let (mut sim, hero, _) = duel(30.0, rate);
        let pace = HitStop::new(20).with_scale(Scale::new(scale[0], scale[1]).unwrap());
        sim.start_stop(None, Scope::WORLD, pace);
        let lunge = Attack3::empty(20).with_root_motion(2..=12, [0.0, 0.0, -3.25]);
        start(&mut sim, hero, lunge.clone());
        run(&mut sim, 60);
        assert_eq!(feet(&sim, hero), [X, 0.0, -2.75], "{rate} {scale:?}");

        (0..2).for_each(|y| sim.set_block([X as i32, y, -5], Block::SOLID).unwrap());
        start(&mut sim, hero, lunge);
        run(&mut sim, 60);
        assert!((feet(&sim, hero)[2] + 3.7).abs() < 1e-3, "{:?}", feet(&sim, hero));
    }
}

#[test]
fn a_rising_move_lifts_by_all_of_its_way_and_then_falls() {
    let (mut sim, hero, _) = duel(30.0, 60);
    start(&mut sim, hero, Attack3::empty(40).with_root_motion(1..=30, [0.0, 2.5, 0.0]));
    let heights: Vec<f64> = (0..120).map(|_| (sim.tick(), feet(&sim, hero)[1]).1).collect();
    assert_eq!((heights.iter().copied().max_by(f64::total_cmp).unwrap(), heights[119]), (2.5, 0.0));
}

#[test]
fn a_throw_holds_a_body_in_its_place_and_then_throws_it() {
    let (mut sim, hero, foe) = duel(1.0, 60);
    let blow = Blow::new(10).with_stun(30).with_knock_back(8.0, 4.0).unwrap();
    let grab = Hitbox::new(Sphere::new([0.0, 1.0, -0.6], 0.3), blow, 1..=1).with_throw(20, [0.0, 1.0, -0.25]);
    sim.set_defense(foe, Some(Defense::guard())).unwrap();
    start(&mut sim, hero, Attack3::empty(5).with_hitbox(grab));
    assert_eq!(blows(&run(&mut sim, 3)), ["Grabbed"]);
    for _ in 0..15 {
        sim.tick();
        assert_eq!([hero, foe].map(|actor| feet(&sim, actor)), [[X, 0.0, 0.5], [X, 1.0, 0.25]]);
    }
    assert_eq!(blows(&run(&mut sim, 60)), ["Hit"]);
    assert!(
        health(&sim, foe) == 90 && feet(&sim, foe)[1] == 0.0 && feet(&sim, foe)[2] < -0.25,
        "{:?}",
        feet(&sim, foe)
    );
}

#[test]
fn a_juggle_ends_at_its_limit_and_a_combo_on_the_ground_does_not() {
    for (up, hits) in [(12.0, 3), (0.0, 6)] {
        let (mut sim, _, foe) = duel(5.0, 60);
        sim.set_combos(Combos::default().with_juggle_limit(2));
        let blow = Blow::new(1).with_stun(30).with_knock_back(0.0, up).unwrap();
        for _ in 0..6 {
            sim.strike(None, foe, blow, [0.0, 0.0, -1.0], 0).unwrap();
            run(&mut sim, 4);
        }
        assert_eq!(100 - health(&sim, foe), hits);
    }
}

#[test]
fn a_shot_hits_where_a_lagging_player_saw_its_victim() {
    for (lag, left) in [(0, 100), (6, 90), (60, 100)] {
        let (mut sim, hero, foe) = duel(10.0, 60);
        sim.set_max_lag(12).unwrap();
        sim.set_lag(hero, lag).unwrap();
        for tick in -20..=6 {
            sim.teleport(foe, [X + f64::from(tick) * 0.5, 0.0, -9.5]).unwrap();
            if tick == 6 {
                sim.hitscan(hero, Blow::new(10), [[X, 1.0, 0.5], [X, 1.0, -50.0]], 0).unwrap();
            }
            sim.tick();
        }
        assert_eq!(health(&sim, foe), left, "lag {lag}");
    }
}

#[test]
fn a_melee_has_all_that_can_happen_and_rolls_back_from_any_tick() {
    let (mut melee, mut seen) =
        (Melee::new(1, 12, &[[0, 0], [-20_000_000, 3_000_000]]), BTreeMap::<String, u32>::new());
    let (mut twin, mut stunned) = (melee.clone(), BTreeMap::new());
    for tick in 0..2000 {
        let snapshot = melee.sim.snapshot();
        let read = (tick % 7 == 0).then(|| Snapshot::from_bytes(&snapshot.to_bytes()).unwrap());
        if tick % 3 == 0 {
            twin.sim.restore(read.as_ref().unwrap_or(&snapshot)).unwrap();
        }
        [&mut melee, &mut twin].into_iter().for_each(Melee::play);
        assert_eq!(
            (melee.sim.hash(), melee.sim.events()),
            (twin.sim.hash(), twin.sim.events()),
            "tick {tick}"
        );
        if tick % 3 == 2 {
            twin.play();
        }
        let events = melee.sim.events();
        assert_eq!(
            BTreeSet::from_iter(events.iter().map(|event| event.key)).len(),
            events.len(),
            "{events:#?}"
        );
        events.iter().for_each(|event| *seen.entry(name_of(event)).or_default() += 1);
        for (actor, _) in melee.sim.actors() {
            let ticks: &mut u32 = stunned.entry(actor).or_default();
            *ticks = if melee.sim.combat().fighter(actor).unwrap().is_stunned() { *ticks + 1 } else { 0 };
            assert!(*ticks < 400, "{actor:?} is stunned for good in tick {tick}");
        }
    }
    for name in ["Hit", "Guarded", "Parried", "Dodged", "Clashed", "Grabbed", "Escaped", "Defeated"] {
        assert!(seen.contains_key(name), "no {name} in {seen:?}");
    }
}

#[test]
fn two_fights_twenty_million_blocks_apart_each_play_as_they_do_alone() {
    const SIZE: usize = 12;
    let mut both = Melee::new(3, SIZE, &[[0, 0], [20_000_000, -20_000_000]]);
    both.sim.set_work_budget(u32::MAX);
    let is_in = |yard: usize, actor: ActorId| actor.index() / SIZE == yard;
    let mut alone = [0, 1].map(|yard| {
        let mut melee = both.clone();
        both.sim
            .actors()
            .filter(|&(actor, _)| !is_in(yard, actor))
            .for_each(|(actor, _)| _ = melee.sim.despawn(actor));
        melee
    });
    // Projectiles and stops are numbered across both.
    let story = |sim: &Simulation, yard: usize| {
        let actors = sim.actors().filter(|&(actor, _)| is_in(yard, actor));
        let states =
            actors.map(|(id, actor)| (actor.body().clone(), sim.combat().fighter(id).unwrap().health()));
        let hits = sim.events().iter().filter_map(|event| match event.kind {
            EventKind::Hit { point, part, .. } if is_in(yard, event.actor?) => {
                Some((event.actor, point, part))
            }
            _ => None,
        });
        (Vec::from_iter(states), Vec::from_iter(hits))
    };
    let mut hits = [0; 2];
    for tick in 0..2000 {
        both.play();
        for (yard, melee) in alone.iter_mut().enumerate() {
            melee.play();
            let together = story(&both.sim, yard);
            assert!(together == story(&melee.sim, yard), "yard {yard}, tick {tick}: {:?}", both.sim.events());
            hits[yard] += together.1.len();
        }
    }
    assert!(hits.iter().all(|&count| count > 300) && both.sim.origin() != alone[1].sim.origin(), "{hits:?}");
}
