//! Actors that are sent after another.

use tegotae::body::Controls;
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, EventKind, Simulation};
use tegotae::voxel::{Block, BlockKind, Walker, World};

use crate::scene::stage;

#[test]
fn a_chaser_goes_round_what_lies_between_it_and_a_target_close_by() {
    let fence = BlockKind::from_boxes(&[[[0.4, 0.0, 0.0], [0.6, 1.5, 1.0]]]).unwrap();
    let lava = BlockKind::PASSABLE.with_liquid(true).with_harmful(true);
    for (kind, levels) in [(BlockKind::SOLID, [0, 2]), (fence, [0, 0]), (lava, [-1, -1])] {
        let mut world = World::new();
        world.fill([-8, -2, -8], [8, -1, 8], Block::SOLID).unwrap();
        let block = world.add_kind(kind.clone()).unwrap();
        world.fill([0, levels[0], -3], [0, levels[1], 3], block).unwrap();
        let mut sim = Simulation::new(world);
        let person =
            sim.add_actor_kind(ActorKind::new(Profile::default(), 10).with_push_apart(false)).unwrap();
        let [target, chaser] = [1.35, -0.35].map(|x| sim.spawn(person, 0, [x, 0.0, 0.5]).unwrap());
        sim.chase(chaser, target).unwrap();
        for _ in 0..300 {
            sim.tick();
            assert!(
                !sim.events().iter().any(|event| matches!(event.kind, EventKind::Harmed { .. })),
                "{kind:?}"
            );
        }
        let [x, _, z] = sim.actor(chaser).unwrap().body().feet();
        assert!(x > 0.85 && (x - 1.35).abs() < 0.9 && (z - 0.5).abs() < 0.9, "{kind:?}: at {x}, {z}");
    }
}

#[test]
fn an_actor_that_is_sent_anew_in_every_tick_leaves_the_others_their_turn() {
    let (mut sim, person, _) = stage();
    let [fickle, patient] = [0.5, 5.5].map(|z| sim.spawn(person, 0, [0.5, 0.0, z]).unwrap());
    sim.go_to(patient, [4, 0, 5]).unwrap();
    for tick in 0..120 {
        sim.go_to(fickle, [3 + tick % 2, 0, 0]).unwrap();
        sim.tick();
    }
    assert_eq!(sim.actor(patient).unwrap().body().cell(), [4, 0, 5]);
}

#[test]
fn a_small_chaser_climbs_up_beside_one_who_hangs_from_a_vine_by_its_head() {
    let mut world = World::new();
    let vine = world.add_kind(BlockKind::PASSABLE.with_climbable(true)).unwrap();
    world.fill([-8, -1, -8], [8, -1, 8], Block::SOLID).and(world.fill([0, 0, 1], [0, 3, 1], vine)).unwrap();
    world.set([0, 3, 0], vine).unwrap();
    let mut sim = Simulation::new(world);
    let kinds = [Walker::default(), Walker::default().with_size(0.4, 0.5).unwrap()];
    let [person, rat] = kinds.map(|it| sim.add_actor_kind(ActorKind::new(Profile::new(it), 1)).unwrap());
    let [hero, rat] = [(person, [0.5, 2.0, 0.5]), (rat, [5.5, 0.0, 0.5])]
        .map(|(kind, feet)| sim.spawn(kind, 0, feet).unwrap());
    sim.chase(rat, hero).unwrap();
    (0..400).for_each(|_| sim.tick());
    let [hero, rat] = [hero, rat].map(|actor| sim.actor(actor).unwrap().body().feet());
    assert!(hero[1] == 2.0 && rat[1] > 1.5, "{hero:?} {rat:?}");
}

/// Eight packs of five are behind a wall from targets that pace to and fro. A sixth of each is in a pit.
#[test]
fn one_in_a_pit_holds_up_no_pack_and_comes_once_it_can() {
    let mut world = World::new();
    world.fill([-70, -6, -70], [70, -1, 70], Block::SOLID).unwrap();
    world.fill([-9, -5, 5], [-9, -1, 5], Block::AIR).unwrap();
    world.fill([10, 0, -8], [10, 3, 12], Block::SOLID).unwrap();
    let mut sim = Simulation::new(world);
    let kind = sim.add_actor_kind(ActorKind::new(Profile::default(), 9).with_push_apart(false)).unwrap();
    let packs = [(); 8].map(|()| {
        let target = sim.spawn(kind, 0, [0.5, 0.0, 0.5]).unwrap();
        let places = [0.5, 1.5, 2.5, 3.5, 4.5].map(|z| [11.5, 0.0, z]).into_iter().chain([[-8.5, -5.0, 5.5]]);
        let members: Vec<_> = places.map(|at| sim.spawn(kind, 1, at).unwrap()).collect();
        members.iter().for_each(|&member| sim.chase(member, target).unwrap());
        (target, members)
    });
    // Gives the mean work of a tick, and how many of each pack are with its target.
    let pace = |sim: &mut Simulation, ticks: u32| {
        let mut work = 0;
        for tick in 0..ticks {
            let way = Controls::toward([0.0, 0.0, if tick / 30 % 2 == 0 { 0.6 } else { -0.6 }]);
            packs.iter().for_each(|pack| sim.control(pack.0, way).unwrap());
            sim.tick();
            work += sim.work().planning.field_work + sim.work().planning.search_work;
        }
        let is_near = |&&id: &&_| sim.actor(id).unwrap().body().feet().iter().all(|part| part.abs() < 4.0);
        (work / ticks, packs.each_ref().map(|pack| pack.1.iter().filter(is_near).count()))
    };
    assert_eq!(pace(&mut sim, 700).1, [5; 8]);
    let mut twin = sim.clone();
    twin.restore(&tegotae::sim::Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
    let (work, _) = pace(&mut sim, 120);
    assert!(work < 1000 && pace(&mut twin, 120).0 == work && twin.hash() == sim.hash(), "{work}");

    for depth in 1..=4 {
        sim.edit_blocks([-4 - depth, -depth, 5], [-4 - depth, -1, 5], |_, _| Block::AIR).unwrap();
    }
    assert_eq!(pace(&mut sim, 420).1, [6; 8]);
}
