//! Actors that get in each other's way.

use tegotae::nav::{Profile, Progress};
use tegotae::sim::{ActorKind, ActorKindId, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, World};

fn person() -> ActorKind {
    ActorKind::new(Profile::default(), 10)
}

/// A floor with a wall along x = 0, which has a doorway at z = 0.
fn rooms(kinds: [ActorKind; 2]) -> (Simulation, [ActorKindId; 2]) {
    let mut world = World::new();
    world.fill([-20, -1, -20], [20, -1, 20], Block::SOLID).unwrap();
    world.fill([0, 0, -20], [0, 3, 20], Block::SOLID).unwrap();
    world.fill([0, 0, 0], [0, 1, 0], Block::AIR).unwrap();
    let mut sim = Simulation::new(world);
    let kinds = kinds.map(|kind| sim.add_actor_kind(kind).unwrap());
    (sim, kinds)
}

fn feet(sim: &Simulation, actor: ActorId) -> [f64; 3] {
    sim.actor(actor).unwrap().body().feet()
}

fn run(sim: &mut Simulation, ticks: u32) {
    (0..ticks).for_each(|_| sim.tick());
}

#[test]
fn a_pack_comes_to_rest_around_its_target_and_moves_up_when_there_is_room() {
    // In the open, against the wall, in the doorway, and out of reach on top of the wall.
    for place in [[-6.5, 0.0, 0.5], [-0.5, 0.0, 3.5], [0.5, 0.0, 0.5], [0.5, 4.0, 6.5]] {
        let (mut sim, [kind, _]) = rooms([person(), person()]);
        let target = sim.spawn(kind, 0, place).unwrap();
        let spawn = |nth| sim.spawn(kind, 1, [-12.5 - f64::from(nth / 5), 0.0, f64::from(nth % 5)]).unwrap();
        let mut pack: Vec<_> = (0..30).map(spawn).collect();
        pack.iter().for_each(|&chaser| sim.chase(chaser, target).unwrap());
        run(&mut sim, 1200);
        let is_within =
            |blocks: f64, a: [f64; 3], b: [f64; 3]| [0, 2].iter().all(|&i| (a[i] - b[i]).abs() < blocks);
        assert!(is_within(0.1, feet(&sim, target), place), "{place:?}");

        let before: Vec<_> = pack.iter().map(|&chaser| feet(&sim, chaser)).collect();
        for _ in 0..120 {
            sim.tick();
            for (&chaser, &was) in pack.iter().zip(&before) {
                assert!(is_within(0.02, feet(&sim, chaser), was), "{place:?}: the one at {was:?} moves");
            }
        }
        for &one in &before {
            let overlapping = before.iter().filter(|&&other| is_within(0.5, one, other)).count();
            assert_eq!(overlapping, 1, "{place:?}: at {one:?}");
        }

        pack.retain(|&chaser| !(is_within(1.6, feet(&sim, chaser), place) && sim.despawn(chaser)));
        run(&mut sim, 60);
        assert!(pack.iter().any(|&chaser| is_within(1.1, feet(&sim, chaser), place)), "{place:?}");
    }
}

#[test]
fn a_guard_holds_a_door_until_it_is_defeated() {
    let (mut sim, [kind, guard]) = rooms([person(), person().with_immovable(true)]);
    let guard = sim.spawn(guard, 0, [0.5, 0.0, 0.5]).unwrap();
    let visitor = sim.spawn(kind, 1, [-3.5, 0.0, 0.5]).unwrap();
    sim.go_to(visitor, [5, 0, 0]).unwrap();
    run(&mut sim, 300);
    assert!(feet(&sim, guard) == [0.5, 0.0, 0.5] && feet(&sim, visitor)[0] < 0.0);
    sim.set_health(guard, 0).unwrap();
    run(&mut sim, 300);
    assert_eq!(sim.actor(visitor).unwrap().progress(), Progress::Arrived);
}

#[test]
fn a_jam_in_a_door_plays_on_the_same_from_its_bytes() {
    let kinds = || [person(), person().with_mass(4.0).unwrap()];
    let (mut sim, ids) = rooms(kinds());
    for nth in 0..16 {
        let side = nth % 2 * 2 - 1;
        let place = [f64::from(side * (2 + nth / 4)) + 0.5, 0.0, f64::from(nth % 4)];
        let actor = sim.spawn(ids[usize::from(nth % 3 == 0)], 0, place).unwrap();
        sim.go_to(actor, [-4 * side, 0, 0]).unwrap();
    }
    for _ in 0..12 {
        let (mut twin, _) = rooms(kinds());
        twin.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
        run(&mut sim, 25);
        run(&mut twin, 25);
        assert_eq!(twin.hash(), sim.hash());
    }
}

#[test]
fn a_saved_actor_takes_up_the_mass_that_a_patch_gives_its_kind() {
    let (mut sim, [kind, _]) = rooms([person().with_mass(2.0).unwrap(), person()]);
    let actor = sim.spawn(kind, 0, [3.0, 0.0, 3.0]).unwrap();
    assert_eq!(sim.actor(actor).unwrap().body().mass(), 2.0);
    let (mut patched, _) = rooms([person().with_mass(7.0).unwrap().with_immovable(true), person()]);
    patched.restore(&sim.snapshot()).unwrap();
    let body = patched.actor(actor).unwrap().body();
    assert_eq!((body.mass(), body.is_immovable()), (7.0, true));
    assert!(person().with_mass(f32::NAN).is_err());
}
