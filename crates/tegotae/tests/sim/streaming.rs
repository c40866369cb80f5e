//! Simulations whose columns come and go, and actors that sleep.

use allocation_counter::measure;
use fastrand::Rng;
use tegotae::body::Controls;
use tegotae::combat::{Attack, AttackId, Blow};
use tegotae::hit::{Capsule3, atan2_degrees};
use tegotae::nav::{Profile, Progress};
use tegotae::sim::{
    ActorKind, ActorKindId, ProjectileKind, ProjectileKindId, Shooter, SimError, Simulation, Snapshot,
};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, BlockKind, BlockStorage, Chunk, Column, Direction, VoxelError, World};

/// Land from X = −64 to 255, with steps, stairs and ponds.
fn land() -> World {
    let (mut world, mut rng) = (World::new(), Rng::with_seed(1));
    let stairs = world.add_kind(BlockKind::stairs(Direction::Right)).unwrap();
    let water = world.add_kind(BlockKind::PASSABLE.with_liquid(true)).unwrap();
    world.fill([-64, -16, -64], [255, -1, 63], Block::SOLID).unwrap();
    for _ in 0..1500 {
        let [x, z] = [rng.i32(-60..250), rng.i32(-60..60)];
        let (block, y) = [(Block::SOLID, 0), (stairs, 0), (water, -1)][rng.usize(..3)];
        world.fill([x, y, z], [x + rng.i32(0..3), y, z + rng.i32(0..3)], block).unwrap();
    }
    world.set([-64, 15, -64], Block::SOLID).unwrap();
    world
}

fn empty_like(land: &World) -> World {
    let mut world = World::streamed(land.levels()).unwrap();
    world.extend_kinds(land.kinds()).unwrap();
    world
}

#[derive(Clone)]
struct Game {
    sim: Simulation,
    person: ActorKindId,
    cut: AttackId,
    arrow: ProjectileKindId,
}

impl Game {
    fn new(world: World) -> Game {
        let mut sim = Simulation::new(world);
        let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 100_000)).unwrap();
        let blow = Blow::new(3).with_hit_stop(2).with_knock_back(3.0, 2.0).unwrap();
        let blade = Capsule3::new([0.0, 1.0, 0.0], [0.0, 1.0, -2.0], 0.2);
        let cut = sim.add_attack(Attack::new(blade, blow).with_ticks(2, 5, 9).with_arc(-90.0, 90.0)).unwrap();
        let arrow = sim.add_projectile_kind(
            ProjectileKind::new(Blow::new(1)).with_gravity(9.0).unwrap().with_lifetime(40),
        );
        Game { sim, person, cut, arrow }
    }

    fn feet(&self, actor: ActorId) -> [f64; 3] {
        self.sim.actor(actor).unwrap().body().feet()
    }

    /// Keeps just the columns loaded that are within `view` of an actor's.
    fn stream(&mut self, land: &World, actor: ActorId, view: i32) {
        let [x, _, z] = self.sim.actor(actor).unwrap().body().cell().map(|c| c >> 4);
        for far in
            self.sim.world().loaded_columns().filter(|at| (at[0] - x).abs().max((at[1] - z).abs()) > view)
        {
            self.sim.unload_column(far).unwrap();
        }
        for position in (x - view..=x + view).flat_map(|x| (z - view..=z + view).map(move |z| [x, z])) {
            if !self.sim.world().is_loaded(position) {
                self.sim.load_column(position, land.column(position).unwrap()).unwrap();
            }
        }
    }

    /// The first runs along X, digs and cuts. The others chase it and shoot.
    fn play(&mut self, cast: &[ActorId]) {
        let (tick, hero) = (self.sim.ticks(), self.feet(cast[0]));
        let foe = cast[1 + tick as usize % (cast.len() - 1)];
        let from = self.feet(foe);
        let (sim, way) = (&mut self.sim, [0, 1, 2].map(|i| hero[i] - from[i]));
        sim.control(cast[0], Controls::toward([0.7, 0.0, 0.0]).with_jump(tick % 40 < 20)).unwrap();
        if tick % 30 == 0 {
            sim.face(cast[0], atan2_degrees(way[0] as f32, way[2] as f32))
                .and(sim.attack(cast[0], self.cut))
                .unwrap();
        }
        if tick % 11 == 0 {
            sim.fire(self.arrow, foe, [from[0], from[1] + 1.5, from[2]], way.map(|part| 2.0 * part)).unwrap();
        }
        if tick % 100 == 0 {
            let [x, _, z] = hero.map(|c| c as i32);
            sim.edit_blocks([x + 4, 0, z - 2], [x + 6, 0, z + 2], |_, _| Block::AIR).unwrap();
            sim.set_block([x - 3, 0, z + 1], Block::SOLID).unwrap();
        }
        sim.tick();
    }

    fn cast(&mut self) -> Vec<ActorId> {
        let spawn =
            |nth: u8| self.sim.spawn(self.person, nth.min(1), [0.5 - f64::from(nth), 1.0, 0.5]).unwrap();
        let cast: Vec<_> = (0..7).map(spawn).collect();
        cast[1..].iter().for_each(|&foe| self.sim.chase(foe, cast[0]).unwrap());
        cast
    }
}

#[test]
fn a_fight_on_streamed_columns_plays_as_on_the_whole_world_through_rollbacks() {
    let land = land();
    let [mut whole, mut streamed] = [land.clone(), empty_like(&land)].map(Game::new);
    let (cast, _) = (whole.cast(), streamed.cast());
    let (mut saved, mut rng) = (Vec::<(Snapshot, u64)>::new(), Rng::with_seed(2));
    let (mut rollbacks_across, mut hits) = (0, 0);
    for tick in 0..3000 {
        if tick % 97 == 96 {
            let (snapshot, hash) = &saved[tick - rng.usize(1..96)];
            let (present, columns) =
                (streamed.sim.hash(), Vec::from_iter(streamed.sim.world().loaded_columns()));
            let read = Snapshot::from_bytes(&snapshot.to_bytes()).unwrap();
            let snapshot = if rng.bool() { snapshot } else { &read };
            for position in streamed.sim.columns_needed(snapshot) {
                streamed.sim.load_column(position, land.column(position).unwrap()).unwrap();
            }
            streamed.sim.restore(snapshot).unwrap();
            assert_eq!(streamed.sim.hash(), *hash);
            rollbacks_across += u32::from(!streamed.sim.world().loaded_columns().eq(columns));
            while streamed.sim.ticks() < tick as u64 {
                streamed.stream(&land, cast[0], 3);
                streamed.play(&cast);
            }
            assert_eq!(streamed.sim.hash(), present, "tick {tick}");
        }
        saved.push((streamed.sim.snapshot(), streamed.sim.hash()));
        streamed.stream(&land, cast[0], 3);
        [&mut whole, &mut streamed].into_iter().for_each(|game| game.play(&cast));
        assert_eq!(streamed.sim.events(), whole.sim.events(), "tick {tick}");
        assert!(cast.iter().all(|&actor| streamed.feet(actor) == whole.feet(actor)), "tick {tick}");
        hits += whole.sim.events().iter().filter(crate::scene::is_hit).count();
    }
    assert!(whole.feet(cast[0])[0] > 90.0 && rollbacks_across >= 2 && hits > 50, "{rollbacks_across} {hits}");
    assert!(streamed.sim.snapshot().to_bytes().len() < 8000);
}

#[test]
fn a_body_a_shot_and_a_path_wait_at_the_edge_and_go_on_when_the_column_comes() {
    let floor = Column::new([(-1, Chunk::filled(Block::SOLID))]);
    let Game { mut sim, person, .. } = Game::new(World::streamed(-16..=15).unwrap());
    let bolt = sim
        .add_projectile_kind(ProjectileKind::new(Blow::new(1)).with_lifetime(900).with_gravity(1.0).unwrap());
    sim.load_column([0, 0], floor.clone()).unwrap();
    let [runner, walker, stranded] =
        [[8.5, 2.5], [8.5, 6.5], [20.5, 12.5]].map(|[x, z]| sim.spawn(person, 0, [x, 3.0, z]).unwrap());
    sim.control(runner, Controls::toward([1.0, 0.0, 0.0])).and(sim.go_to(walker, [28, 0, 6])).unwrap();
    sim.fire(bolt, Shooter::Team(0), [8.0, 9.0, 9.0], [16.0, 0.0, 0.0]).unwrap();
    let places =
        |sim: &Simulation| [runner, walker, stranded].map(|actor| sim.actor(actor).unwrap().body().feet());
    (0..400).for_each(|_| sim.tick());
    let ([runs, walks, waits], shot) = (places(&sim), sim.projectiles()[0]);
    assert!(
        (runs[0] - 15.7).abs() < 1e-3 && walks[0] > 15.0 && waits == [20.5, 3.0, 12.5],
        "{runs:?} {walks:?}"
    );
    assert!(
        (shot.position()[0] - 16.0).abs() < 0.01 && shot.position()[1] > 8.8 && shot.velocity()[1] > -0.6,
        "{shot:?}"
    );

    sim.load_column([1, 0], floor).unwrap();
    (0..400).for_each(|_| sim.tick());
    let [runs, walks, waits] = places(&sim);
    assert!(runs[0] > 31.0 && walks[0] > 28.0 && waits[1] == 0.0, "{runs:?} {walks:?} {waits:?}");
    assert!(sim.projectiles()[0].position()[0] > 31.9);
    assert_eq!(sim.actor(walker).unwrap().progress(), Progress::Arrived);
}

#[test]
fn edits_leave_with_their_column_and_a_restore_names_the_columns_that_it_lacks() {
    let land = land();
    let Game { mut sim, .. } = Game::new(empty_like(&land));
    let mut later = sim.clone();
    [[0, 0], [1, 0], [0, 5]]
        .into_iter()
        .for_each(|at| sim.load_column(at, land.column(at).unwrap()).unwrap());
    let (untouched, air) = (sim.clone(), Block::AIR);
    assert_eq!(sim.edit_blocks([15, -3, -1], [16, -3, 0], |_, _| air), Ok(2));
    let (hash, saved) = (sim.hash(), Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap());
    let again = sim.load_column([0, 0], Column::default()).unwrap_err();
    assert_eq!(again.to_string(), "column [0, 0] is loaded already: unload it first");
    assert!(matches!(
        sim.set_block([40, 0, 0], air),
        Err(SimError::Value(VoxelError::NotLoaded { column: [2, 0], .. }))
    ));

    let left = sim.unload_column([1, 0]).unwrap();
    assert_eq!((&left.edits[..], left.column.get([16, -3, 0])), (&[([16, -3, 0], air)][..], air));
    assert!(sim.unload_column([1, 0]).is_none() && untouched.world().get([16, -3, 0]) == Block::SOLID);

    // One column comes as it was first loaded, one as it was written back, and one is wrong.
    later
        .load_column([0, 0], land.column([0, 0]).unwrap())
        .and(later.load_column([1, 0], left.column))
        .unwrap();
    later.load_column([0, 5], land.column([3, 3]).unwrap()).unwrap();
    let before = later.hash();
    assert!(
        matches!(later.restore(&saved), Err(SimError::NeedsColumns { columns, .. }) if columns == [[0, 5]])
    );
    assert_eq!(later.hash(), before);
    later.unload_column([0, 5]);
    later.load_column([0, 5], land.column([0, 5]).unwrap()).and_then(|()| later.restore(&saved)).unwrap();
    assert_eq!((later.hash(), [15, 16].map(|x| later.world().get([x, -3, 0]))), (hash, [air; 2]));
    assert!(Game::new(land).sim.restore(&saved).is_err());
}

#[test]
fn memory_stays_level_on_a_long_walk() {
    let land = land();
    let mut game = Game::new(empty_like(&land));
    let cast = game.cast();
    let mut walk = |ticks: u32| {
        for _ in 0..ticks {
            let [x, _, z] = game.sim.actor(cast[0]).unwrap().body().cell().map(|c| c >> 4);
            for far in game.sim.world().loaded_columns().filter(|at| at[0] < x - 3) {
                game.sim.unload_column(far);
            }
            for at in (x - 3..=x + 3).flat_map(|x| (z - 2..=z + 2).map(move |z| [x, z])) {
                if !game.sim.world().is_loaded(at) {
                    game.sim.load_column(at, land.column([at[0].rem_euclid(4), at[1] % 3]).unwrap()).unwrap();
                }
            }
            game.play(&cast);
        }
        game.feet(cast[0])[0]
    };
    let (start, mut end) = (walk(15_000), 0.0);
    let grown = measure(|| end = walk(30_000)).bytes_current;
    // The world's list of its last edits has yet to grow to its limit, which is about 150 KB.
    assert!(end - start > 900.0 && grown < 200_000, "{grown} bytes more after {} blocks", end - start);
}

#[test]
fn those_far_from_every_player_sleep_until_one_comes_near() {
    let mut game = Game::new(land());
    let (sim, person) = (&mut game.sim, game.person);
    let [player, near, far] = [0.5, 20.5, 100.5].map(|x| sim.spawn(person, 0, [x, 9.0, 0.5]).unwrap());
    sim.set_activation_range(player, Some(32)).and(sim.go_to(far, [104, 0, 9])).unwrap();
    (0..100).for_each(|_| sim.tick());
    let heights =
        |sim: &Simulation| [near, far].map(|actor| sim.actor(actor).unwrap().body().feet()[1] == 9.0);
    assert_eq!(
        (heights(sim), [player, near, far].map(|it| sim.is_dormant(it))),
        ([false, true], [false, false, true])
    );

    let mut twin = Game::new(land()).sim;
    twin.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
    assert!(twin.is_dormant(far) && twin.hash() == sim.hash());
    twin.despawn(player);
    sim.teleport(player, [90.5, 2.0, 0.5]).unwrap();
    for sim in [sim, &mut twin] {
        (0..400).for_each(|_| sim.tick());
        assert!(!heights(sim)[1] && sim.actor(far).unwrap().body().feet()[2] > 7.0);
    }
}
