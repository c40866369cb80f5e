//! Replacing a part of the setup while the game runs.

use tegotae::body::Movement;
use tegotae::combat::Blow;
use tegotae::hit::Sphere;
use tegotae::nav::{Profile, Progress};
use tegotae::sim::{ActorKind, ProjectileKind, Shooter, SimError, Simulation};
use tegotae::voxel::{Block, Walker, World};

/// A floor with a wall across it, two blocks high, that has a gap at one end.
fn walled(kind: ActorKind, shot: ProjectileKind) -> Simulation {
    let mut world = World::new();
    world.fill([-40, -1, -40], [40, -1, 40], Block::SOLID).unwrap();
    world.fill([0, 0, -40], [0, 1, 12], Block::SOLID).unwrap();
    let mut sim = Simulation::new(world);
    sim.set_work_budget(200);
    sim.add_actor_kind(kind).unwrap();
    sim.add_projectile_kind(shot);
    sim
}

#[test]
fn to_replace_a_kind_is_to_restore_the_game_under_the_new_one() {
    let plain = (ActorKind::new(Profile::default(), 10), ProjectileKind::new(Blow::new(1)));
    let jumper = Profile::new(Walker::default().with_jump(2).unwrap());
    let jumper = jumper.with_movement(Movement::default().with_speed(7.0).unwrap());
    let jumper = ActorKind::new(jumper, 20).with_hurtbox(Sphere::new([0.0, 1.0, 0.0], 0.5));
    let lob = ProjectileKind::new(Blow::new(2)).with_gravity(5.0).unwrap();
    let mut ids = Simulation::new(World::new());
    let (kind, shot) = (ids.add_actor_kind(plain.0.clone()).unwrap(), ids.add_projectile_kind(plain.1));

    // The first searches are under way in some of these ticks, and done in others.
    for (from, to) in [(plain.clone(), (jumper.clone(), lob)), ((jumper, lob), plain)] {
        for ticks in [1, 3, 10, 40, 100] {
            let mut sim = walled(from.0.clone(), from.1);
            let [runner, chaser] = [-10.5, -14.5].map(|x| sim.spawn(kind, 0, [x, 0.0, 0.5]).unwrap());
            sim.go_to(runner, [10, 0, 0]).and(sim.chase(chaser, runner)).unwrap();
            sim.fire(shot, Shooter::Team(0), [0.0, 30.0, 0.0], [1.0, 0.0, 0.0]).unwrap();
            (0..ticks).for_each(|_| sim.tick());

            let mut patched = walled(to.0.clone(), to.1);
            patched.restore(&sim.snapshot()).unwrap();
            sim.replace_actor_kind(kind, to.0.clone()).and(sim.replace_projectile_kind(shot, to.1)).unwrap();
            for tick in 0..1000 {
                [&mut sim, &mut patched].into_iter().for_each(Simulation::tick);
                assert!(tick % 20 > 0 || sim.hash() == patched.hash(), "replaced after {ticks}, tick {tick}");
            }
            assert_eq!([runner, chaser].map(|it| sim.actor(it).unwrap().progress()), [Progress::Arrived; 2]);
        }
    }
}

#[test]
fn a_kind_of_another_size_is_refused_while_it_has_actors() {
    let mut sim = Simulation::new(World::new());
    let kind = sim.add_actor_kind(ActorKind::new(Profile::default(), 10)).unwrap();
    let actor = sim.spawn(kind, 0, [0.0; 3]).unwrap();
    let giant = ActorKind::new(Profile::new(Walker::default().with_size(2.0, 4.0).unwrap()), 99);
    let refusal = sim.replace_actor_kind(kind, giant.clone()).unwrap_err();
    assert!(matches!(refusal, SimError::KindInUse { .. }));
    assert!(
        refusal.to_string().ends_with("they are 0.600 by 1.800, and it is now 2.000 by 4.000"),
        "{refusal}"
    );
    assert_eq!(sim.actor_kind(kind).unwrap().health(), 10);

    sim.despawn(actor);
    sim.replace_actor_kind(kind, giant).unwrap();
    let actor = sim.spawn(kind, 0, [0.0; 3]).unwrap();
    assert_eq!(sim.combat().fighter(actor).unwrap().health(), 99);
}
