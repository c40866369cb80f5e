// A program written against the first release. It is never edited: if it fails, the library has broken a promise.

use std::error::Error;
use std::ops::RangeInclusive;
use std::time::Duration;

use tegotae::body::{Body, Controls, Movement};
use tegotae::combat::{self, Attack, Blow, Cancel, Combat2};
use tegotae::hit::{self, Capsule2, Circle, Filter, HitSet2, Moving, Polygon, Pose, Rect, Search, Sector3, Sphere};
use tegotae::nav::{FlowField, Follower, Goal, Moves, Path, Planner, Profile, Progress, Request, Status};
use tegotae::sim::{self, ActorKind, ProjectileKind, Shooter, Simulation, Snapshot};
use tegotae::time::{Cap, Clock, Clocks, FixedStep, HitStop, InputBuffer, Scale, Scope, StopLength, Timer};
use tegotae::voxel::{self, Block, BlockKind, BlockKinds, BlockStorage, Walker, World};

type Outcome = Result<(), Box<dyn Error>>;

const TICK: Duration = Duration::from_nanos(16_666_667);

fn main() -> Outcome {
    pairs()?;
    crowds()?;
    time()?;
    own_storage()?;
    files_and_paths()?;
    brawl()?;
    simulation()
}

fn pairs() -> Outcome {
    let (ball, wall) = (Circle::new([0.0, 0.0], 1.0), Rect::new([4.0, -9.0], [5.0, 9.0]));
    assert_eq!(hit::distance(&ball, &wall), Some(3.0));
    assert_eq!(hit::closest_point([0.0, 2.0], &wall), Some([4.0, 2.0]));
    assert_eq!(hit::sweep(&ball, [6.0, 0.0], &wall, [0.0; 2]).map(|impact| impact.time), Some(0.5));
    assert_eq!(hit::cast_ray([0.0; 2], [1.0, 0.0], 9.0, &wall).map(|ray| ray.distance), Some(4.0));
    assert_eq!(hit::contact(&Circle::new([3.5, 0.0], 1.0), &wall).map(|contact| contact.depth), Some(0.5));
    assert_eq!(hit::bounding_box(&ball), Some([[-1.0; 2], [1.0; 2]]));
    assert!(hit::overlaps(&Polygon::hull(&[[0.0, 0.0], [9.0, 0.0], [0.0, 1.0]])?, &wall));
    let (blade, post) = (Capsule2::new([0.0; 2], [5.0, 0.0], 0.1), Circle::new([0.0, 4.0], 0.1));
    assert!(hit::swing(&blade, Pose::at([0.0; 2]), Pose::at([0.0; 2]).with_turn(170.0), &post).is_some());
    assert!(hit::overlaps(&Pose::at([0.0; 2]).with_turn(90.0).place(&blade), &post));
    assert_eq!(hit::sin_cos_degrees(90.0), (1.0, 0.0));
    Ok(())
}

fn crowds() -> Outcome {
    let balls = [0.0, 1.5, 9.0].map(|x| Circle::new([x, 0.0], 1.0));
    let (mut search, mut pairs, mut swept) = (Search::new(), Vec::new(), Vec::new());
    search.pairs(&balls, &mut pairs);
    assert_eq!(pairs, [[0, 1]]);
    let bullet = Circle::new([9.0, -50.0], 0.1);
    search.sweep_between(Moving::one(&bullet, &[0.0, 100.0]), Moving::still(&balls), &mut swept);
    assert_eq!(swept.iter().map(|hit| hit.pair).collect::<Vec<_>>(), [[0, 2]]);

    let (mut set, mut found) = (HitSet2::new(), Vec::new());
    let button = set.insert(Rect::new([0.0; 2], [2.0; 2]), Filter::ALL)?;
    set.under_point([1.0; 2], u32::MAX, &mut found);
    assert_eq!(found, [button]);
    assert!(set.remove(button).is_some() && set.set_shape(button, bullet).is_err());
    Ok(())
}

fn time() -> Outcome {
    let mut clock = Clock::new();
    let stop = clock.start(HitStop::freeze(Duration::from_secs(9)));
    assert_eq!(clock.advance(TICK), Duration::ZERO);
    assert!(clock.cancel(stop) && clock.advance(TICK) == TICK);

    let mut clocks = Clocks::new();
    clocks.set_cap(Some(Cap::new(60, 20)));
    let (hero, foe) = (clocks.add(0), clocks.add(0));
    clocks.start(Scope::WORLD.except(hero), HitStop::new(4).with_scale(Scale::new(1, 2)?));
    clocks.advance();
    assert_eq!([hero, foe].map(|actor| clocks.of(actor).map(|pace| pace.ticks())), [Some(1), Some(0)]);

    assert_eq!(FixedStep::default().advance(Duration::from_millis(50)), 3);
    assert_eq!(Timer::repeating(4u32).advance(9), 2);
    assert_eq!(StopLength::new(3.0, 1.0 / 3.0, 20)?.ticks(15.0, 1.0), 8);
    let mut input = InputBuffer::new(5);
    input.record(1);
    assert!(input.take(1) && !input.take(1));
    Ok(())
}

/// A floor with a line of slabs on it.
struct Plain(BlockKinds, Block);

impl BlockStorage for Plain {
    fn block(&self, [x, y, _]: [i32; 3]) -> Option<Block> {
        Some(if y == 0 { Block::SOLID } else if x == 2 { self.1 } else { Block::AIR })
    }

    fn levels(&self) -> RangeInclusive<i32> {
        0..=1
    }

    fn kinds(&self) -> &BlockKinds {
        &self.0
    }
}

fn own_storage() -> Outcome {
    let mut kinds = BlockKinds::new();
    let slab = kinds.add(BlockKind::layer(0.5)?)?;
    let plain = Plain(kinds, slab);
    let mut body = Body::new(Walker::default(), [0.5, 1.0, 0.5])?.with_movement(Movement::default().with_speed(2.0)?);
    for _ in 0..60 {
        body.tick(&plain, Controls::toward([1.0, 0.0, 0.0]), TICK);
    }
    assert!(body.on_ground() && body.feet()[1] == 1.5);
    let ray = voxel::cast_ray(&plain, [2.5, 9.0, 0.5], [0.0, -1.0, 0.0], 99.0).ok_or("no ground")?;
    assert_eq!((ray.cell, ray.distance), ([2, 1, 0], 7.5));
    Ok(())
}

fn files_and_paths() -> Outcome {
    let text = "tegotae level 1\nmarker P = start\nlayer\n#####\nlayer\nP.#..\n";
    let level = tegotae_io::load_bytes("yard", text.as_bytes())?;
    let again = tegotae_io::Loader::new().load_bytes("yard", &tegotae_io::Writer::from_level(&level).to_schem()?)?;
    assert_eq!((again.format(), again.world().block_count()), (tegotae_io::Format::Sponge, 6));

    let (start, world) = (level.marker("start").ok_or("no start")?, level.world());
    let profile = Profile::default().with_moves(Moves::WALK | Moves::JUMP | Moves::DROP);
    let (mut planner, mut path, mut field) = (Planner::new(profile), Path::new(), FlowField::new());
    assert_eq!(planner.find(world, &Request::new(start, Goal::Cell([4, 1, 0])), &mut path), Status::Found);
    assert_eq!((path.cost(), path.cells().len()), (47, 5));
    field.build(&mut planner, world, [[4, 1, 0]], 100);
    assert_eq!((field.cost(&planner, start), field.next(&planner, start)), (Some(47), Some([1, 1, 0])));

    let (mut body, mut follower) = (profile.body([0.5, 1.0, 0.5])?, Follower::new());
    follower.follow(&path);
    for _ in 0..300 {
        let advice = follower.steer(&mut planner, world, &body, TICK);
        if advice.progress == Progress::Arrived {
            break;
        }
        body.tick(world, advice.controls, TICK);
    }
    assert_eq!(body.cell(), [4, 1, 0]);
    Ok(())
}

fn brawl() -> Outcome {
    let mut combat = Combat2::new();
    let body = combat.add_hurtbox(Rect::new([-1.0, 0.0], [1.0, 4.0]))?;
    let blow = Blow::new(10).with_hit_stop(8).with_stun(5).with_knock_back(6.0, 2.0)?;
    let jab = combat.add_attack(Attack::new(Rect::new([1.0, 2.0], [4.0, 3.0]), blow).with_ticks(1, 2, 7))?;
    combat.add_cancel(jab, Cancel::new(jab, 5..=9))?;
    let left = combat.spawn(body, 0, 100, Pose::at([0.0, 0.0]))?;
    let right = combat.spawn(body, 1, 100, Pose::at([4.0, 0.0]).with_mirrored(true))?;
    combat.attack(left, jab)?;
    let mut victims = Vec::new();
    for _ in 0..30 {
        combat.begin_tick();
        combat.resolve(|hit| Some(hit.blow.with_damage(7)));
        for event in combat.events() {
            if let combat::EventKind::Hit { victim, .. } = event.kind {
                victims.push(victim);
            }
        }
    }
    assert_eq!((victims, combat.fighter(right).map(|it| it.health())), (vec![right], Some(93)));
    Ok(())
}

fn simulation() -> Outcome {
    let mut world = World::new();
    world.fill([-9, -1, -9], [9, -1, 9], Block::SOLID)?;
    let mut sim = Simulation::new(world);
    let kind = sim.add_actor_kind(ActorKind::new(Profile::default(), 15))?;
    let blade = Sector3::new([0.0, 1.0, 0.0], 2.5, 1.0, 0.0, 120.0);
    let slash = sim.add_attack(Attack::new(blade, Blow::new(12).with_hit_stop(6)))?;
    let arrow = sim.add_projectile_kind(ProjectileKind::new(Blow::new(3)));
    let (hero, foe) = (sim.spawn(kind, 0, [0.5, 0.0, 0.5])?, sim.spawn(kind, 1, [0.5, 0.0, -7.5])?);
    sim.chase(foe, hero)?;
    let saved = sim.snapshot().to_bytes();
    let mut hashes = Vec::new();
    for _ in 0..2 {
        sim.restore(&Snapshot::from_bytes(&saved)?)?;
        sim.fire(arrow, Shooter::Team(0), [0.5, 1.0, -1.0], [0.0, 0.0, -20.0])?;
        sim.set_block([5, 0, 5], Block::SOLID)?;
        (0..80).for_each(|_| sim.tick());
        sim.attack(hero, slash)?;
        sim.tick();
        assert!(sim.events().iter().any(|it| it.actor == Some(foe) && matches!(it.kind, sim::EventKind::Defeated { .. })));
        assert_eq!(sim.clear_projectiles(&Sphere::new([0.0; 3], 99.0), [0.0; 3], None)?, 0);
        hashes.push(sim.hash());
    }
    assert_eq!(hashes[0], hashes[1]);
    Ok(())
}
