//! The joined-up tick.

use tegotae::body::Body;
use tegotae::sim::{Actor, ActorId, Event, Projectile, Simulation, Swing};
use tegotae::voxel::{Block, Walker, World};

/// A floor with a wall at x = 10.
fn yard() -> Simulation {
    let mut world = World::new();
    world.fill([-20, -1, -5], [20, -1, 5], Block::SOLID).unwrap();
    world.fill([10, 0, -5], [10, 3, 5], Block::SOLID).unwrap();
    Simulation::new(world)
}

fn stand(sim: &mut Simulation, x: f64, team: u8) -> ActorId {
    sim.spawn(Actor::new(Body::new(Walker::default(), [x, 0.0, 0.0]).unwrap(), team, 10))
}

#[test]
fn a_fast_bullet_hits_the_first_foe_and_none_behind_a_wall() {
    let mut sim = yard();
    let actors = [(-8.0, 0), (-2.0, 1), (-5.0, 1), (12.0, 1)].map(|(x, team)| stand(&mut sim, x, team));
    for x in [-15.0, 0.0] {
        sim.fire(Projectile::new([x, 1.0, 0.0], [6000.0, 0.0, 0.0], 0).unwrap());
    }
    sim.tick();
    assert_eq!(actors.map(|id| sim.actor(id).unwrap().health()), [10, 10, 9, 10]);
    assert!(sim.projectiles().is_empty());
}

#[test]
fn a_swing_hits_once_and_its_stop_ends() {
    let mut sim = yard();
    let (hero, dummy) = (stand(&mut sim, 0.0, 0), stand(&mut sim, -1.5, 1));
    assert!(sim.actor_mut(hero).unwrap().swing(Swing::new(2.0, 3).unwrap().with_hit_stop(8), 90.0));
    let (mut stops, mut slow_ticks) = (0, 0);
    for _ in 0..60 {
        slow_ticks += u32::from(sim.clock().in_hit_stop());
        sim.tick();
        stops += sim.events().iter().filter(|event| **event == Event::HitStop).count();
    }
    assert_eq!((stops, slow_ticks, sim.actor(dummy).unwrap().health()), (1, 8, 7));
}

#[test]
fn a_stale_handle_names_no_one() {
    let mut sim = yard();
    let first = stand(&mut sim, 0.0, 0);
    sim.despawn(first).unwrap();
    let second = stand(&mut sim, 0.0, 0);
    assert!(sim.actor(first).is_none() && sim.despawn(first).is_none() && sim.actor(second).is_some());
}
