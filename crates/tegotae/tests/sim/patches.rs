//! A saved game, restored into a setup that has changed since.

use tegotae::body::{Controls, Movement};
use tegotae::combat::{Attack, AttackId, Blow};
use tegotae::hit::Sphere;
use tegotae::nav::Profile;
use tegotae::sim::{
    ActorKind, ActorKindId, ProjectileKind, ProjectileKindId, Shooter, SimError, Simulation, Snapshot,
};
use tegotae::voxel::{Block, BlockKind, Walker, World};

use crate::gallery::gallery;
use crate::scene::{Yard, run};

fn at_speed(speed: f64) -> Movement {
    Movement::default().with_speed(speed).unwrap()
}

fn runner(speed: f64) -> ActorKind {
    ActorKind::new(Profile::default().with_movement(at_speed(speed)), 10)
}

fn brute() -> ActorKind {
    ActorKind::new(Profile::new(Walker::default().with_size(1.4, 2.7).unwrap()), 50)
}

/// Attacks and kinds of projectile are told apart by their damage.
fn set_up(kinds: &[ActorKind], attacks: &[u32], shots: &[u32]) -> Simulation {
    let mut world = World::new();
    world.fill([-9, -1, -9], [40, -1, 9], Block::SOLID).unwrap();
    let mut sim = Simulation::new(world);
    kinds.iter().for_each(|kind| _ = sim.add_actor_kind(kind.clone()).unwrap());
    for &damage in attacks {
        sim.add_attack(Attack::new(Sphere::new([0.0; 3], 1.0), Blow::new(damage)).with_ticks(9, 1, 9))
            .unwrap();
    }
    shots.iter().for_each(|&damage| _ = sim.add_projectile_kind(ProjectileKind::new(Blow::new(damage))));
    sim
}

fn saved(sim: &Simulation) -> Snapshot {
    Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()
}

/// With an actor of each of its two kinds, and its first attack and projectile under way.
fn saved_fight(kinds: [ActorKind; 2]) -> Snapshot {
    let mut sim = set_up(&kinds, &[1, 2], &[1, 2]);
    let [first, _] = [0, 1]
        .map(|kind| sim.spawn(ActorKindId::from_index(kind), 0, [4.0 * kind as f64, 0.0, 0.0]).unwrap());
    sim.attack(first, AttackId::from_index(0)).unwrap();
    sim.fire(ProjectileKindId::from_index(0), Shooter::Team(0), [0.0, 5.0, 0.0], [1.0; 3]).unwrap();
    sim.tick();
    saved(&sim)
}

#[test]
fn a_setup_that_has_only_grown_plays_on_as_the_old_one() {
    let [mut old, mut grown] = [(); 2].map(|()| Yard::new([0; 3]));
    (0..80).for_each(|_| old.play(1));
    grown.sim.add_actor_kind(brute()).unwrap();
    grown.sim.add_attack(Attack::new(Sphere::new([0.0; 3], 1.0), Blow::new(1))).unwrap();
    grown.sim.add_projectile_kind(ProjectileKind::new(Blow::new(1)));
    grown.sim.restore(&saved(&old.sim)).unwrap();
    for tick in 0..200 {
        let [old, grown] = [&mut old, &mut grown].map(|yard| {
            yard.play(1);
            (crate::gallery::facts(&yard.sim), yard.sim.events().to_vec())
        });
        assert_eq!(old, grown, "tick {tick}");
    }
}

#[test]
fn a_world_may_gain_kinds_of_block_but_not_lose_them() {
    let mut world = World::new();
    let plain = Simulation::new(world.clone());
    world.add_kind(BlockKind::PASSABLE).unwrap();
    let richer = Simulation::new(world);
    assert_eq!(richer.clone().restore(&saved(&plain)), Ok(()));
    assert!(plain.clone().restore(&saved(&richer)).unwrap_err().to_string().contains("more kinds of block"));
}

#[test]
fn restored_actors_take_their_kinds_present_settings_unless_they_had_their_own() {
    let mut sim = set_up(&[runner(5.0)], &[], &[]);
    let actors = [0.0, 2.0, 4.0].map(|z| sim.spawn(ActorKindId::from_index(0), 0, [0.0, 0.0, z]).unwrap());
    let [_, slowed, cured] = actors;
    sim.set_movement(slowed, at_speed(1.0)).unwrap();
    sim.set_movement(cured, at_speed(1.0)).and_then(|()| sim.set_movement(cured, at_speed(5.0))).unwrap();
    actors.iter().for_each(|&actor| sim.control(actor, Controls::toward([1.0, 0.0, 0.0])).unwrap());

    let jumper = Profile::new(Walker::default().with_jump(3).unwrap()).with_movement(at_speed(8.0));
    for snapshot in [sim.snapshot(), saved(&sim)] {
        let mut patched = set_up(&[ActorKind::new(jumper, 10)], &[], &[]);
        patched.restore(&snapshot).unwrap();
        run(&mut patched, 30);
        let bodies = actors.map(|actor| patched.actor(actor).unwrap().body());
        assert_eq!(
            bodies.map(|body| (body.velocity()[0], body.walker().jump())),
            [(8.0, 3), (1.0, 3), (8.0, 3)]
        );
    }
}

#[test]
fn an_actor_of_format_1_has_its_own_movement_only_where_that_differs() {
    let (mut sim, ..) = gallery();
    sim.restore(&Snapshot::from_bytes(include_bytes!("version_1/1.snapshot")).unwrap()).unwrap();
    let speeds =
        |sim: &Simulation| sim.actors().map(|(_, actor)| actor.body().movement().speed()).collect::<Vec<_>>();
    let before = speeds(&sim);
    assert!(before.contains(&5.0) && before.contains(&6.5));

    // The same kinds, but faster.
    let mut patched = Simulation::new(gallery().0.world().clone());
    for kind in (0..2).map(|kind| sim.actor_kind(ActorKindId::from_index(kind)).unwrap()) {
        patched.add_actor_kind(ActorKind::new(kind.profile().with_movement(at_speed(9.0)), 1)).unwrap();
    }
    for index in 0..2 {
        patched.add_attack(sim.combat().attack_of(AttackId::from_index(index)).unwrap().clone()).unwrap();
        patched.add_projectile_kind(*sim.projectile_kind(ProjectileKindId::from_index(index)).unwrap());
    }
    patched.restore(&saved(&sim)).unwrap();
    assert_eq!(
        speeds(&patched),
        before.iter().map(|&speed| if speed == 5.0 { 9.0 } else { speed }).collect::<Vec<_>>()
    );
}

#[test]
fn a_kind_that_no_longer_fits_its_actors_is_named() {
    let cases = [
        ([runner(5.0), brute()], vec![brute(), runner(5.0)], 0, "is now kind 1"),
        ([runner(5.0), runner(7.0)], vec![runner(5.0), runner(3.0), runner(7.0)], 1, "is now kind 2"),
        (
            [runner(5.0), brute()],
            vec![runner(6.0), runner(9.0)],
            1,
            "1.400 by 2.700, and it is now 0.600 by 1.800",
        ),
    ];
    for (before, after, named, words) in cases {
        let mut sim = set_up(&after, &[1, 2], &[1, 2]);
        let hash = sim.hash();
        let error = sim.restore(&saved_fight(before)).unwrap_err();
        assert!(matches!(error, SimError::KindChanged { kind, .. } if kind.index() == named), "{error}");
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(sim.hash(), hash);
    }
}

#[test]
fn kinds_that_differ_in_any_way_of_moving_have_different_hashes() {
    let (walker, movement) = (Walker::default(), Movement::default());
    let profiles = [
        Profile::default(),
        Profile::new(walker.with_jump_height(1.9).unwrap()),
        Profile::new(walker.with_jump_height(1.4).unwrap()),
        Profile::new(walker.with_keep_to_plane(true)),
        Profile::default().with_movement(movement.with_air_jumps(1).unwrap()),
        Profile::default().with_movement(movement.with_auto_grab(false)),
    ];
    let hashes = profiles.map(|profile| set_up(&[ActorKind::new(profile, 10)], &[], &[]).hash());
    assert_eq!(std::collections::BTreeSet::from(hashes).len(), profiles.len());
}

#[test]
fn one_of_two_equal_kinds_may_change() {
    let mut sim = set_up(&[runner(6.0), runner(5.0)], &[7, 2], &[1, 8]);
    assert_eq!(sim.restore(&saved_fight([runner(5.0), runner(5.0)])), Ok(()));
}

#[test]
fn a_snapshot_of_another_setup_is_refused_and_changes_nothing() {
    let kinds = [runner(5.0), brute()];
    let snapshot = saved_fight(kinds.clone());
    for (mut sim, cause) in [
        (Yard::new([0; 3]).sim, "another world"),
        (set_up(&kinds, &[1, 2], &[1, 2]).with_tick_rate(30).unwrap(), "another tick rate"),
        (set_up(&kinds[..1], &[1, 2], &[1, 2]), "more kinds of actor"),
        (set_up(&kinds, &[1], &[1, 2]), "more attacks"),
        (set_up(&kinds, &[1, 2], &[1]), "more kinds of projectile"),
        (set_up(&kinds, &[2, 1], &[1, 2]), "its attacks in another order"),
        (set_up(&kinds, &[1, 2], &[3, 1, 2]), "its kinds of projectile in another order"),
    ] {
        let before = sim.hash();
        let error = sim.restore(&snapshot).unwrap_err();
        assert!(matches!(error, SimError::OtherSetup { what, .. } if what == cause), "{error}");
        assert_eq!(sim.hash(), before);
    }
}
