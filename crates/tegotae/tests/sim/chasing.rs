//! Actors that are sent after another.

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
