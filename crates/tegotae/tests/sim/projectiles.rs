//! What projectiles hit, and what stops them and blades.

use std::hash::Hasher;

use fastrand::Rng;
use tegotae::combat::Blow;
use tegotae::hit::Sphere;
use tegotae::nav::Profile;
use tegotae::projectile::{self, Change, End, Shot, Volley};
use tegotae::sim::{ActorKind, EventKind, ProjectileKind, Shooter, Simulation, Snapshot};
use tegotae::voxel::{Block, BlockKind, World};

use crate::scene::{run, stage, victims};

const TURRET: Shooter = Shooter::Team(9);

fn bullet() -> ProjectileKind {
    ProjectileKind::new(Blow::new(1))
}

#[test]
fn no_speed_tunnels_through_an_actor_or_a_thin_block() {
    let mut world = World::new();
    let pane =
        world.add_kind(BlockKind::from_boxes(&[[[0.5, 0.0, 0.0], [0.5625, 1.0, 1.0]]]).unwrap()).unwrap();
    world.fill([-9, -1, -9], [9, -1, 9], Block::SOLID).unwrap();
    world.fill([0, 0, 3], [0, 2, 5], pane).unwrap();
    let mut sim = Simulation::new(world);
    let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 10_000)).unwrap();
    let kind = sim.add_projectile_kind(bullet());
    let [exposed, _sheltered] = [0.0, 4.5].map(|z| sim.spawn(person, 0, [1.5, 0.0, z]).unwrap());
    let mut rng = Rng::with_seed(1);
    for speed in [7.0, 30.0, 60.0, 119.0, 121.0, 600.0, 10_000.0] {
        for start in (0..20).map(|i| if i < 4 { f64::from(-1 - i) } else { -1.0 - rng.f64() * 8.0 }) {
            for z in [0.0, 4.5] {
                sim.fire(kind, TURRET, [start, 1.0, z], [speed, 0.0, 0.0]).unwrap();
            }
        }
        assert_eq!(victims(&run(&mut sim, 100)), [exposed; 20], "at {speed}");
        assert_eq!(sim.projectiles().len(), 0, "at {speed}");
    }
}

#[test]
fn an_actor_can_not_dash_through_a_projectile() {
    let (mut sim, person, _) = stage();
    let (kind, actor) = (sim.add_projectile_kind(bullet()), sim.spawn(person, 0, [0.0; 3]).unwrap());
    sim.fire(kind, TURRET, [4.0, 1.0, 0.0], [0.0; 3]).unwrap();
    sim.set_velocity(actor, [600.0, 0.0, 0.0]).unwrap();
    assert_eq!(victims(&run(&mut sim, 1)), [actor]);
    assert!(sim.actor(actor).unwrap().body().feet()[0] > 6.0);
}

#[test]
fn gravity_keeps_to_the_true_parabola_at_any_tick_rate() {
    for rate in [20, 60, 240] {
        let mut sim = Simulation::new(World::new()).with_tick_rate(rate).unwrap();
        let kind = sim.add_projectile_kind(bullet().with_gravity(20.0).unwrap().with_lifetime(1000));
        sim.fire(kind, TURRET, [0.0; 3], [7.0, 15.0, 0.0]).unwrap();
        for tick in 1..=2 * rate {
            sim.tick();
            let (time, [x, y, _]) = (f64::from(tick) / f64::from(rate), sim.projectiles()[0].position());
            // Each tick's pull is rounded to 2⁻²⁰ of a block.
            let slack = f64::from(tick * (tick + 4)) / f64::from(1 << 22) + 1e-5;
            assert!((x - 7.0 * time).abs() < slack, "{x} at {time}");
            assert!((y - (15.0 * time - 10.0 * time * time)).abs() < slack, "{y} at {time}");
        }
    }
}

#[test]
fn a_piercing_shot_hits_the_nearest_once_each_and_spares_its_team() {
    for speed in [3.0, 5000.0] {
        let (mut sim, person, _) = stage();
        let kind = sim.add_projectile_kind(bullet().with_pierce(2).with_lifetime(1000));
        let row = [10.0, 4.0, 8.0, 6.0].map(|x| sim.spawn(person, 0, [x, 0.0, 0.0]).unwrap());
        sim.spawn(person, 9, [2.0, 0.0, 0.0]).unwrap();
        sim.fire(kind, TURRET, [0.0, 1.0, 0.0], [speed, 0.0, 0.0]).unwrap();
        let mut hit = victims(&run(&mut sim, 300));
        hit.sort();
        assert_eq!((&hit[..], sim.projectiles().len()), (&row[1..], 0), "at {speed}");
    }
}

#[test]
fn a_beam_pierces_hundreds_or_all() {
    for (pierce, hits) in [(299, 300), (u32::MAX, 400)] {
        let mut sim = Simulation::new(World::new());
        let person =
            sim.add_actor_kind(ActorKind::new(Profile::default(), 5).with_push_apart(false)).unwrap();
        let kind = sim.add_projectile_kind(bullet().with_pierce(pierce));
        (0..400).for_each(|nth| _ = sim.spawn(person, 0, [1.0 + f64::from(nth) / 8.0, 0.0, 0.0]).unwrap());
        sim.fire(kind, TURRET, [0.0, 1.0, 0.0], [5000.0, 0.0, 0.0]).unwrap();
        assert_eq!(victims(&run(&mut sim, 2)).len(), hits);
    }
}

#[test]
fn a_shot_that_reaches_two_at_once_picks_by_place_and_not_by_handle() {
    for places in [[-0.375, 0.375], [0.375, -0.375]] {
        let (mut sim, person, _) = stage();
        let kind = sim.add_projectile_kind(bullet());
        places.into_iter().for_each(|x| _ = sim.spawn(person, 0, [x, 0.0, 0.0]).unwrap());
        sim.fire(kind, TURRET, [0.0, 1.0, 2.0], [0.0, 0.0, -300.0]).unwrap();
        let hit = victims(&run(&mut sim, 2));
        assert_eq!(
            hit.iter().map(|&id| sim.actor(id).unwrap().body().feet()[0]).collect::<Vec<_>>(),
            [-0.375]
        );
    }
}

#[test]
fn a_near_miss_grazes_once() {
    let (mut sim, ..) = stage();
    let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 5).with_graze(1.0).unwrap()).unwrap();
    let kind = sim.add_projectile_kind(bullet());
    sim.spawn(person, 0, [0.0; 3]).unwrap();
    let [near, _far] = [1.3, 1.5].map(|z| sim.fire(kind, TURRET, [-3.0, 1.0, z], [3.0, 0.0, 0.0]).unwrap());
    let kinds = run(&mut sim, 150).into_iter().map(|event| event.kind);
    let kinds: Vec<_> = kinds.filter(|kind| !matches!(kind, EventKind::Landed { .. })).collect();
    assert!(matches!(kinds[..], [EventKind::Grazed { projectile, .. }] if projectile == near), "{kinds:?}");
}

#[test]
fn a_projectile_flies_for_its_lifetime() {
    let mut sim = Simulation::new(World::new());
    let kind = sim.add_projectile_kind(bullet().with_lifetime(10));
    sim.fire(kind, TURRET, [0.0; 3], [1.0; 3]).unwrap();
    run(&mut sim, 9);
    assert_eq!(sim.projectiles().len(), 1);
    sim.tick();
    assert_eq!(sim.projectiles().len(), 0);
}

#[test]
fn clearing_takes_those_in_the_area_but_for_a_spared_team() {
    let mut sim = Simulation::new(World::new());
    let (kind, far) = (sim.add_projectile_kind(bullet()), 20_000_000.0);
    let [_inside, spared, outside] = [(1, 1.9), (2, 1.9), (1, 2.1)]
        .map(|(team, x)| sim.fire(kind, Shooter::Team(team), [far + x, 0.0, 0.0], [0.0; 3]).unwrap());
    assert_eq!(sim.clear_projectiles(&Sphere::new([0.0; 3], 2.0), [far, 0.0, 0.0], Some(2)), Ok(1));
    assert_eq!(sim.projectiles().iter().map(|shot| shot.number()).collect::<Vec<_>>(), [spared, outside]);
}

#[test]
fn a_wall_blocks_blades_and_bullets() {
    for (block, hits) in [(Block::AIR, 2), (Block::SOLID, 0)] {
        let (mut sim, person, cut) = stage();
        let kind = sim.add_projectile_kind(bullet());
        let [hero, _] =
            [(0, 0.5), (1, -1.5)].map(|(team, z)| sim.spawn(person, team, [0.5, 0.0, z]).unwrap());
        (0..2).for_each(|y| sim.set_block([0, y, -1], block).unwrap());
        sim.attack(hero, cut).unwrap();
        sim.fire(kind, hero, [0.5, 1.0, 0.5], [0.0, 0.0, -300.0]).unwrap();
        assert_eq!(victims(&run(&mut sim, 20)).len(), hits);
    }
}

/// FNV-1a, which unlike the standard hasher is the same in every release.
struct Fnv(u64);

impl Hasher for Fnv {
    fn write(&mut self, bytes: &[u8]) {
        self.0 =
            bytes.iter().fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[test]
fn a_ring_of_bullets_ends_in_the_same_places_everywhere() {
    let mut sim = Simulation::new(World::new());
    let kind = sim.add_projectile_kind(bullet().with_lifetime(601));
    let angles = (0..360).map(|degrees| f64::from(degrees).to_radians());
    for angle in angles.clone() {
        sim.fire(kind, TURRET, [0.0; 3], [120.0 * libm::cos(angle), 120.0 * libm::sin(angle), 0.0]).unwrap();
    }
    run(&mut sim, 600);
    assert_eq!(sim.projectiles()[90].position(), [0.0, 1200.0, 0.0]);
    let mut hash = Fnv(0xcbf2_9ce4_8422_2325);
    for (shot, angle) in sim.projectiles().iter().zip(angles) {
        assert!((shot.position()[0] - 1200.0 * libm::cos(angle)).abs() < 1e-3);
        shot.position().iter().for_each(|part| hash.write(&part.to_le_bytes()));
    }
    assert_eq!(hash.finish(), 0x493b_61c9_ebb2_9825);
}

#[test]
fn a_volley_of_grenades_and_a_missile_work_in_a_simulation_and_survive_its_bytes() {
    let (mut sim, person, _) = stage();
    let grenade = sim.add_projectile_kind(bullet().with_gravity(20.0).unwrap().with_bounces(2, 0.5).unwrap());
    let missile = sim.add_projectile_kind(bullet().with_homing(360.0, 0.0).unwrap());
    let mut twin = sim.clone();
    let [_, far] = [3.0, 9.0].map(|z| sim.spawn(person, 0, [0.0, 0.0, z]).unwrap());
    let lob = Shot::new(grenade, 9, [0.0, 3.0, -6.0]).with_velocity([0.0, 0.0, -1.0]).with_tag(5);
    assert!(sim.projectiles().is_empty());
    sim.fire_volley(lob, Volley::fan(3, 90.0)).unwrap();
    let shot =
        Shot::new(missile, 9, [5.0, 1.0, 0.0]).with_velocity([9.0, 0.0, 0.0]).with_target(far.to_bits());
    sim.fire_volley(shot, Volley::ONE).unwrap();
    assert_eq!(sim.projectiles().iter().map(|shot| shot.tag()).collect::<Vec<_>>(), [5, 5, 5, 0]);
    run(&mut sim, 5);
    assert_eq!(sim.change_projectile(1, Change::new().with_ticks_left(0)), Ok(true));
    assert_eq!(sim.projectiles().len(), 3);

    twin.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
    let (mut hit, mut ends) = (Vec::new(), Vec::new());
    for _ in 0..150 {
        hit.extend(victims(&run(&mut sim, 1)));
        twin.tick();
        assert_eq!(
            (twin.hash(), twin.projectile_pool().events()),
            (sim.hash(), sim.projectile_pool().events())
        );
        ends.extend(sim.projectile_pool().events().iter().filter_map(|event| match event.kind {
            projectile::EventKind::Ended { cause: End::Wall { .. }, .. } => Some(event.projectile.number()),
            _ => None,
        }));
    }
    assert_eq!((hit, ends, sim.projectiles().len()), (vec![far], vec![0, 2], 0));
}
