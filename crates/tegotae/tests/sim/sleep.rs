//! Actors that sleep, beside twins that never do.

use fastrand::Rng;
use tegotae::body::{Controls, Movement};
use tegotae::combat::Blow;
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, Simulation, Snapshot};
use tegotae::time::{HitStop, Scale, Scope};
use tegotae::voxel::{Block, BlockKind, Solid, World};

/// A hundred who stand on a floor, and the blocks that may be put among them.
fn parade() -> (Simulation, Vec<Block>) {
    let mut world = World::new();
    world.fill([-8, -3, -8], [24, -1, 24], Block::SOLID).unwrap();
    let kinds = [
        BlockKind::PASSABLE.with_liquid(true),
        BlockKind::SOLID.with_harmful(true),
        BlockKind::SOLID.with_carry([2.0, 0.0, 0.0]).unwrap(),
        BlockKind::SOLID.with_one_way(true).unwrap(),
    ];
    let mut blocks = Vec::from_iter(kinds.map(|kind| world.add_kind(kind).unwrap()));
    let [trapdoor, _] = world.add_door(BlockKind::SOLID, BlockKind::PASSABLE).unwrap();
    blocks.extend([Block::AIR, Block::SOLID, trapdoor, trapdoor]);
    let mut sim = Simulation::new(world);
    let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 3)).unwrap();
    for nth in 0..100 {
        sim.spawn(person, 0, [f64::from(nth % 10) * 1.5, 0.0, f64::from(nth / 10) * 1.5]).unwrap();
    }
    (sim, blocks)
}

fn disturb(sim: &mut Simulation, blocks: &[Block], rng: &mut Rng) {
    let actors = Vec::from_iter(sim.actors().map(|(id, _)| id));
    let [actor, other] = [(); 2].map(|()| actors[rng.usize(..actors.len())]);
    let body = sim.actor(actor).unwrap().body();
    let ([x, y, z], feet) = (body.cell(), body.feet());
    let under = [x, y - 1, z];
    match rng.u32(..60) {
        0..8 => sim.set_block(under, blocks[rng.usize(..blocks.len())]).unwrap(),
        8 => sim.set_block([x, y, z], blocks[rng.usize(..blocks.len())]).unwrap(),
        9..24 => _ = sim.set_door(under, true),
        24 | 25 => {
            let blow = Blow::new(rng.u32(..4)).with_stun(20).with_knock_back(rng.f32() * 4.0, 0.0).unwrap();
            sim.strike(None, actor, blow, [1.0, 0.0, 0.0], 0).unwrap();
        }
        26 | 27 => {
            // A tap that is over before the tick.
            let tap = Controls::default().with_jump(rng.bool()).with_drop_through(rng.bool());
            sim.control(actor, tap).unwrap();
            sim.control(actor, Controls::default()).unwrap();
        }
        28 => sim.go_to(actor, [x + 2, y, z + 1]).unwrap(),
        29 => sim.teleport(actor, sim.actor(other).unwrap().body().feet()).unwrap(),
        30 => sim.set_movement(actor, Movement::default().with_coyote_time(0.5).unwrap()).unwrap(),
        31 => {
            let scale = [Scale::FROZEN, Scale::new(3, 1).unwrap()][rng.usize(..2)];
            sim.start_stop(None, Scope::actor(actor), HitStop::new(20).with_scale(scale));
        }
        32 if sim.solids().iter().next().is_none() => {
            let low = [feet[0] - 4.0, feet[1], feet[2]];
            let mut plough = Solid::new(low, low.map(|c| c + 1.0)).unwrap();
            plough.set_velocity([3.0, 0.0, 0.0]).unwrap();
            sim.solids_mut().add(plough).unwrap();
        }
        _ => {}
    }
}

/// Bytes hold no cache. So a twin that is read from them into a new simulation for each tick never sleeps.
#[test]
fn sleepers_do_just_as_twins_that_are_read_from_bytes_for_each_tick() {
    let (blank, blocks) = parade();
    let mut events = 0;
    for seed in 0..3 {
        let (mut sim, mut rng) = (blank.clone(), Rng::with_seed(seed));
        let mut earlier = sim.snapshot();
        for tick in 0..500 {
            match tick % 100 {
                50 => sim.save(&mut earlier),
                80 => sim.restore(&earlier).unwrap(),
                _ => disturb(&mut sim, &blocks, &mut rng),
            }
            let mut twin = blank.clone();
            twin.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
            sim.tick();
            twin.tick();
            assert_eq!(sim.events(), twin.events(), "seed {seed}, tick {tick}");
            assert_eq!(sim.work(), twin.work(), "seed {seed}, tick {tick}");
            assert!(sim.snapshot().to_bytes() == twin.snapshot().to_bytes(), "seed {seed}, tick {tick}");
            events += sim.events().len();
        }
    }
    assert!(events > 100, "{events}");
}
