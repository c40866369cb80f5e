//! What users count on besides results: the traits of the types, and ids as numbers.

use std::fmt::Debug;
use std::rc::Rc;
use std::sync::Arc;

use tegotae::voxel::{BlockStorage, World};
use tegotae::{body, combat, hit, nav, projectile, sim, time, voxel};

/// Fails to compile unless each type has the bounds.
macro_rules! all {
    ([$($bounds:tt)*] $($name:ty),* $(,)?) => {
        const _: () = {
            const fn check<T: $($bounds)*>() {}
            $(check::<$name>();)*
        };
    };
}

all!([Clone + Debug + Default + Send + Sync + 'static]
    hit::Search, hit::Simd, hit::HitSet2, hit::HitSet3, hit::Filter, hit::Pose<2>, hit::IRect,
    time::Clock, time::Clocks, time::FixedStep, time::StopLength, time::Stacking,
    voxel::World, voxel::Block, voxel::BlockKinds, voxel::Walker,
    body::Controls, body::Movement, body::Report,
    nav::Profile, nav::Costs, nav::Path, nav::FlowField, nav::Follower, nav::Advice, nav::Crowd, nav::Navigator,
    nav::Planning, sim::TickWork,
    combat::Combat2, combat::Combat3, sim::Snapshot,
    projectile::Projectiles2, projectile::Projectiles3, projectile::DrawList<2>, projectile::Change,
);
all!([Clone + Debug + Send + Sync + 'static]
    hit::AnyShape2, hit::AnyShape3, hit::Impact<3>, hit::Contact<3>, hit::RayHit<3>, hit::ContactEvent<3>,
    hit::SweptPair<3>, time::HitStop, time::Cap, time::Scope, time::Pace, time::Timer, time::InputBuffer,
    time::Shake, voxel::Chunk, voxel::BlockKind, voxel::BlockHit, body::Body,
    nav::Planner, nav::PathSearch, nav::Request, nav::Regions,
    combat::Attack2, combat::Attack3, combat::Blow, combat::Event<3>, combat::Fighter, combat::PendingHit<3>,
    combat::Defense, combat::Hit<3>, combat::Outcome, combat::Blast, time::Motion, time::MotionBuffer,
    sim::Simulation, sim::Actor, sim::ActorKind, sim::Projectile, sim::ProjectileKind, sim::Event,
);
all!([Copy + Ord + std::hash::Hash + Debug + Send + Sync]
    hit::Handle<2>, time::ActorId, time::HitStopId, combat::AttackId, combat::HurtboxId, combat::EventKey,
    sim::ActorKindId, sim::ProjectileKindId, nav::MoverId,
);
all!([std::error::Error + Clone + PartialEq + Send + Sync + 'static]
    hit::ShapeError, hit::SetError, hit::MovingError, time::TimeError, voxel::VoxelError, combat::CombatError,
    sim::SimError, nav::NavError,
);
all!([BlockStorage] &'static World, &'static mut World, Box<dyn BlockStorage>, Rc<World>, Arc<World>);

#[test]
fn a_handle_is_its_generation_above_its_index() {
    let mut clocks = time::Clocks::new();
    let [_, first] = [(); 2].map(|()| clocks.add(0));
    clocks.remove(first);
    let second = clocks.add(0);
    assert_eq!([first, second].map(time::ActorId::to_bits), [0x1_0000_0001, 0x3_0000_0001]);
    assert_eq!(time::ActorId::from_bits(second.to_bits()), second);

    let mut set = hit::HitSet2::new();
    let old = set.insert([0.0; 2], hit::Filter::ALL).unwrap();
    set.remove(old);
    let new = set.insert([0.0; 2], hit::Filter::ALL).unwrap();
    assert_eq!((new.to_bits(), hit::Handle::from_bits(1 << 32)), (1 << 32, new));

    for bits in [0, 0x2_0000_0001, u64::MAX] {
        assert!(clocks.of(time::ActorId::from_bits(bits)).is_none());
        assert!(set.remove(hit::Handle::from_bits(bits)).is_none());
        assert!(!clocks.cancel(time::HitStopId::from_bits(bits)));
    }
}

#[test]
fn every_tick_rate_reads_back() {
    let sim = sim::Simulation::new(World::new());
    assert_eq!(sim.tick_rate().get(), 60);
    (20..=1000)
        .for_each(|rate| assert_eq!(sim.clone().with_tick_rate(rate).unwrap().tick_rate().get(), rate));
}
