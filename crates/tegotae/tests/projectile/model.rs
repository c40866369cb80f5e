//! Random storms of shots, held to one projectile at a time.
//!
//! One twin is a pool for each shot, which has no sieve, window or second page, and must agree to the bit. The other is
//! a plain model of public sweeps and casts. It rounds in its own way, so it is tried from a few places a hair apart,
//! and counts where those agree.

use std::array::from_fn;
use std::collections::{BTreeMap, BTreeSet};

use allocation_counter::measure;
use fastrand::Rng;
use tegotae::combat::Blow;
use tegotae::hit::{self, Filter, Simd};
use tegotae::projectile::{Change, EventKind, ProjectileKind, ProjectileKindId, Shot, Target, Walls};

use crate::range::word;

/// The field is so many cells wide.
const SIDE: i32 = 24;

/// The first wall for a centre, or for a ball of some radius: the share of the motion, and the normal.
type Cast<'a, const N: usize> = &'a dyn Fn([f64; N], [f64; N], Option<f64>) -> Option<(f64, [f64; N])>;

fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    (0..N).map(|i| a[i] * b[i]).sum()
}

fn along<const N: usize>(start: [f64; N], motion: [f64; N], share: f64) -> [f64; N] {
    from_fn(|i| start[i] + motion[i] * share)
}

fn narrow<const N: usize>(vector: [f64; N]) -> [f32; N] {
    vector.map(|part| part as f32)
}

/// What the model knows of a projectile besides its motion.
#[derive(Clone, Default)]
struct Memory {
    pierce: u32,
    bounces: u32,
    hit: BTreeSet<u64>,
    grazed: BTreeSet<u64>,
}

/// The pierces and bounces of the kinds that the model knows. Each bounce keeps `RESTITUTION` of the speed.
const PLAIN: [(u32, u32); 4] = [(0, 0), (2, 0), (0, 3), (1, 40)];
const RESTITUTION: f64 = 0.9;
/// Their places among the `kinds`.
const LASERS: [usize; 2] = [8, 9];

fn kinds(cell: f64) -> Vec<ProjectileKind> {
    let sized = |cells: f64| {
        ProjectileKind::new(Blow::new(1)).with_radius((cells * cell) as f32).unwrap().with_lifetime(25)
    };
    let plain = PLAIN.iter().zip([0.1, 0.0, 0.2, 0.05]);
    let plain = plain
        .map(|(&(pierce, bounces), size)| sized(size).with_pierce(pierce).with_bounces(bounces, RESTITUTION));
    let steered = [
        sized(0.1).with_gravity(30.0 * cell).and_then(|kind| kind.with_bounces(5, 0.6)),
        sized(0.9).with_drag(2.0).and_then(|kind| kind.with_turn(200.0)),
        sized(0.1).with_pierce(9).with_rehit(3).with_acceleration(50.0 * cell, 9.0 * cell),
        sized(0.1).with_pierce(1).with_homing(400.0, 8.0 * cell),
        sized(0.1).with_pierce(3).with_trail(6).and_then(|kind| kind.with_turn(-90.0)),
        sized(0.1).with_beam(6.0 * cell).and_then(|kind| kind.with_turn(300.0)?.with_bounces(1, 1.0)),
    ];
    plain.chain(steered).map(Result::unwrap).collect()
}

/// The same tests in each dimension. The module around them gives `T`, `N`, `CELL`, `Pool`, `Shape`, `Set`, `ball`,
/// `shape_at` and `each_grid`.
macro_rules! storms {
    () => {
        fn place(rng: &mut Rng) -> [f64; N] {
            from_fn(|i| rng.f64() * CELL * if N == 3 && i == 1 { 4.0 } else { SIDE.into() })
        }

        fn new_pool() -> Pool {
            let mut pool = Pool::new();
            kinds(CELL).into_iter().for_each(|kind| _ = pool.add_kind(kind));
            pool.set_bounds(Some([-2.0, f64::from(SIDE + 2)].map(|cells| [(cells * CELL) as T; N]))).unwrap();
            pool
        }

        /// Most are slow, as in a game, and a few cross the field in a tick.
        fn shot(rng: &mut Rng, kinds: usize) -> Shot<T, N> {
            let speed = CELL * if rng.u8(..20) == 0 { 600.0 } else { 20.0 };
            let velocity = from_fn(|_| ((rng.f64() * 2.0 - 1.0) * speed) as T);
            // A laser costs as much as dozens of bullets, so few are.
            let kind = rng.usize(..kinds);
            let kind = if LASERS.contains(&kind) && rng.u8(..6) > 0 { kind - 4 } else { kind };
            let kind = ProjectileKindId::from_index(kind);
            Shot::new(kind, rng.u8(..9), place(rng).map(|part| part as T)).with_velocity(velocity)
        }

        /// Of more teams than the sieve has bits for.
        fn targets(rng: &mut Rng) -> Vec<Target<Shape, N>> {
            let target = |id| {
                let target = Target::new(id, rng.u8(..9), shape_at(place(rng), rng));
                let motion = from_fn(|_| (rng.f32() - 0.5) * CELL as f32);
                target.with_motion(motion).with_graze(if id % 3 == 0 { 0.4 * CELL as f32 } else { 0.0 })
            };
            (0..20).map(target).collect()
        }

        fn each_walls(rng: &mut Rng, mut test: impl FnMut(&mut Rng, Walls<'_, N>, Cast<'_, N>)) {
            test(rng, Walls::NONE, &|_, _, _| None);
            each_grid(rng, &mut test);
            let shapes: Vec<_> = (0..30).map(|_| shape_at(place(rng), rng)).collect();
            let mut set = Set::new();
            shapes.iter().for_each(|shape| _ = set.insert(shape.clone(), Filter::ALL).unwrap());
            let cast = |start, motion, radius: Option<f64>| {
                let ball = ball(start, radius.unwrap_or(0.0));
                let impacts =
                    shapes.iter().filter_map(|shape| hit::sweep(&ball, narrow(motion), shape, [0.0; N]));
                let first = impacts.min_by(|a, b| a.time.total_cmp(&b.time))?;
                Some((
                    first.time.into(),
                    if first.depth > 0.0 { [0.0; N] } else { first.normal.map(f64::from) },
                ))
            };
            test(rng, Walls::shapes(&set, !0), &cast);
        }

        #[test]
        fn a_storm_is_its_shots_one_by_one_at_every_vector_width() {
            each_walls(&mut Rng::with_seed(1), |rng, walls, _| {
                let mut pools: Vec<_> = Simd::available().map(|simd| (simd, new_pool())).collect();
                pools.iter_mut().for_each(|(simd, pool)| pool.set_simd(*simd));
                #[cfg(feature = "rayon")]
                pools[0].1.set_threads(true);
                let (empty, mut singles, mut count) = (new_pool(), BTreeMap::new(), 0);
                for tick in 0..10 {
                    for nth in 0..if tick == 0 { 5000 } else { 100 } {
                        let shot = shot(rng, if nth % 4 == 0 { 10 } else { 8 });
                        let numbers: BTreeSet<_> =
                            pools.iter_mut().map(|(_, pool)| pool.fire(shot).unwrap()).collect();
                        if nth % 7 == 0 {
                            singles
                                .entry(numbers.first().copied().unwrap())
                                .or_insert(empty.clone())
                                .fire(shot)
                                .unwrap();
                        }
                    }
                    let (targets, ticks) = (targets(rng), [1, 1, 1, 0, 1, 2][tick % 6]);
                    pools.iter_mut().for_each(|(_, pool)| pool.tick(ticks, &targets, walls));
                    let pool = &pools[0].1;
                    for (simd, other) in &pools[1..] {
                        assert!(other.events() == pool.events() && other.hash() == pool.hash(), "{simd:?}");
                    }
                    let mut events: BTreeMap<_, Vec<_>> = BTreeMap::new();
                    for event in pool.events() {
                        events.entry(event.projectile.number()).or_default().push((
                            event.kind,
                            event.point,
                            event.normal,
                        ));
                    }
                    singles.retain(|number, single| {
                        single.tick(ticks, &targets, walls);
                        let alone: Vec<_> =
                            single.events().iter().map(|it| (it.kind, it.point, it.normal)).collect();
                        assert_eq!(
                            events.remove(number).unwrap_or_default(),
                            alone,
                            "{number} in tick {tick}"
                        );
                        let motion =
                            |shot: tegotae::projectile::Projectile<T, N>| (shot.position(), shot.velocity());
                        assert_eq!(pool.get(*number).map(motion), single.iter().next().map(motion));
                        count += alone.len();
                        !single.is_empty()
                    });
                }
                assert!(count > 200, "{count}");
            });
        }

        /// One tick of one projectile: its events and where it ends up. `None` if a wall may hide a contact, or it starts
        /// in one.
        fn model(
            [mut position, mut stride]: [[f64; N]; 2],
            (radius, team, is_ball): (f64, u8, bool),
            mut memory: Memory,
            (targets, cast): (&[Target<Shape, N>], Cast<'_, N>),
        ) -> Option<(Vec<String>, [f64; N])> {
            let (mut events, mut rest) = (Vec::new(), 1.0);
            for _ in 0..8 {
                let motion = stride.map(|part| part * rest);
                let wall = cast(position, motion, is_ball.then_some(radius));
                let mut contacts = Vec::new();
                for target in targets.iter().filter(|it| it.team != team && !memory.hit.contains(&it.id)) {
                    let moved = target.motion.map(|part| f64::from(part) * rest);
                    let reach = |radius| {
                        let ball = ball(along(position, moved, 1.0), radius);
                        let impact =
                            hit::sweep(&ball, narrow(along(motion, moved, -1.0)), &target.shape, [0.0; N]);
                        impact.filter(|impact| wall.is_none_or(|wall| f64::from(impact.time) < wall.0))
                    };
                    let may_graze = target.graze > 0.0 && !memory.grazed.contains(&target.id);
                    let graze = || {
                        reach(radius + f64::from(target.graze)).filter(|_| may_graze).map(|it| (it, false))
                    };
                    let Some((impact, is_hit)) = reach(radius).map(|it| (it, true)).or_else(graze) else {
                        continue;
                    };
                    let time = f64::from(impact.time);
                    let eye = along(position, motion, time);
                    let line = along(along(impact.point.map(f64::from), moved, time - 1.0), eye, -1.0);
                    if cast(eye, line, None).is_some() || (is_hit && memory.grazed.contains(&!target.id)) {
                        return None;
                    }
                    contacts.push((time, target.id, is_hit));
                }
                contacts.sort_by(|a, b| a.0.total_cmp(&b.0));
                if contacts.windows(2).any(|pair| pair[0].0 == pair[1].0) {
                    return None;
                }
                for (_, id, is_hit) in contacts {
                    events.push(format!("{} {id}", if is_hit { "hit" } else { "grazed" }));
                    // The complement marks a graze of this tick, which the pool drops if a later leg hits.
                    if is_hit {
                        memory.hit.extend([id])
                    } else {
                        memory.grazed.extend([id, !id])
                    }
                    if is_hit && memory.pierce == 0 {
                        events.push("spent".into());
                        return Some((events, position));
                    }
                    memory.pierce -= u32::from(is_hit);
                }
                let Some((share, normal)) = wall else { return Some((events, along(position, motion, 1.0))) };
                if is_ball && normal == [0.0; N] {
                    return None;
                } else if memory.bounces == 0 {
                    events.push("wall".into());
                    return Some((events, position));
                }
                events.push("bounced".into());
                memory.bounces -= 1;
                position = along(along(position, motion, share), normal, 2e-5 * CELL);
                stride = along(stride, normal, -2.0 * dot(stride, normal)).map(|part| part * RESTITUTION);
                rest *= 1.0 - share;
            }
            None
        }

        #[test]
        fn a_storm_does_what_plain_sweeps_and_casts_say() {
            each_walls(&mut Rng::with_seed(2), |rng, walls, cast| {
                let (mut pool, mut memories) = (new_pool(), BTreeMap::new());
                pool.set_bounds(None).unwrap();
                let (mut seen, mut tried, mut sure) = (BTreeMap::<String, u32>::new(), 0, 0);
                for tick in 0..12 {
                    for _ in 0..if tick == 0 { 700 } else { 50 } {
                        let number = pool.fire(shot(rng, PLAIN.len())).unwrap();
                        let (pierce, bounces) = PLAIN[pool.get(number).unwrap().kind().index()];
                        memories.insert(number, Memory { pierce, bounces, ..Memory::default() });
                    }
                    let (targets, before) = (targets(rng), pool.iter().collect::<Vec<_>>());
                    pool.tick(1, &targets, walls);
                    for shot in before {
                        let (number, stride) =
                            (shot.number(), shot.velocity().map(|part| f64::from(part) / 60.0));
                        let events = pool.events().iter().filter(|event| event.projectile.number() == number);
                        let memory = memories.get_mut(&number).unwrap();
                        let [first, others @ ..] = [0, 1, 2, 3].map(|nth| {
                            let off = |i| if nth == 0 { 0.0 } else { nudge(nth, i) * 2e-4 * CELL };
                            let start = from_fn(|i| f64::from(shot.position()[i]) + off(i));
                            let body = (shot.radius().into(), shot.team(), PLAIN[shot.kind().index()].1 > 0);
                            model([start, stride], body, memory.clone(), (&targets, cast))
                        });
                        let is_near = |a: [f64; N], b: [f64; N], cells: f64| {
                            (0..N).all(|i| (a[i] - b[i]).abs() < cells * CELL)
                        };
                        let agrees = |first: &(Vec<String>, [f64; N])| {
                            others.iter().all(|other| {
                                other
                                    .as_ref()
                                    .is_some_and(|it| it.0 == first.0 && is_near(it.1, first.1, 0.01))
                            })
                        };
                        tried += 1;
                        if let Some((wanted, end)) = first.filter(agrees) {
                            sure += 1;
                            assert_eq!(
                                events.clone().map(|event| word(event.kind)).collect::<Vec<_>>(),
                                wanted,
                                "{shot:?}"
                            );
                            assert!(
                                pool.get(number).is_none_or(|now| is_near(
                                    now.position().map(f64::from),
                                    end,
                                    0.02
                                )),
                                "{shot:?}"
                            );
                            wanted.iter().for_each(|word| *seen.entry(word[..3].into()).or_default() += 1);
                        }
                        for event in events {
                            match event.kind {
                                EventKind::Hit { target, .. } => {
                                    memory.hit.insert(target);
                                    memory.pierce = memory.pierce.saturating_sub(1);
                                }
                                EventKind::Grazed { target, .. } => _ = memory.grazed.insert(target),
                                EventKind::Bounced { .. } => memory.bounces -= 1,
                                _ => {}
                            }
                        }
                    }
                }
                assert!(sure * 10 > tried * 9, "{sure} of {tried}");
                let has_walls = seen.contains_key("wal");
                assert!(
                    seen.len() == if has_walls { 5 } else { 3 } && seen.values().all(|&count| count > 20),
                    "{seen:?}"
                );
            });
        }

        /// A tick of a game that uses everything, shots that cancel too.
        fn play(pool: &mut Pool, seed: u64, targets: &[Target<Shape, N>], walls: Walls<'_, N>) {
            let rng = &mut Rng::with_seed(seed);
            (0..150)
                .for_each(|_| _ = pool.fire(shot(rng, 12).with_tag(seed).with_target(seed % 30)).unwrap());
            pool.tick([1, 1, 0, 2][seed as usize % 4], targets, walls);
            pool.clear(&ball([0.0; N], 2.0 * CELL), place(rng).map(|part| part as T), Some(0)).unwrap();
            let change = Change::new().with_kind(ProjectileKindId::from_index(rng.usize(..12)));
            pool.change_all(|shot| ((shot.number() & 0xFF_FFFF) % 97 == seed).then_some(change)).unwrap();
        }

        fn pool_with_cancels() -> Pool {
            let mut pool = new_pool();
            (1..3).for_each(|strength| _ = pool.add_kind(kinds(CELL)[2].with_cancel(strength)));
            pool
        }

        #[test]
        fn a_clone_and_a_file_play_on_alike_and_each_shot_ends_once() {
            each_walls(&mut Rng::with_seed(3), |rng, walls, _| {
                let (mut pool, mut rolled_back, mut loaded) =
                    (pool_with_cancels(), Pool::new(), pool_with_cancels());
                let (mut ended, mut keys, mut cancels) = (BTreeSet::new(), BTreeSet::new(), 0);
                for seed in 0..14 {
                    let targets = targets(rng);
                    rolled_back.clone_from(&pool);
                    loaded.restore_bytes(&pool.to_bytes()).unwrap();
                    assert_eq!(loaded.hash(), pool.hash());
                    [&mut pool, &mut rolled_back, &mut loaded]
                        .into_iter()
                        .for_each(|it| play(it, seed, &targets, walls));
                    for twin in [&mut rolled_back, &mut loaded] {
                        assert!(
                            twin.events() == pool.events() && twin.to_bytes() == pool.to_bytes(),
                            "{seed}"
                        );
                        play(twin, 99, &targets, walls);
                    }
                    for event in pool.events() {
                        let number = event.projectile.number();
                        assert!(!ended.contains(&number) && keys.insert(event.key()), "{event:?}");
                        ended.extend(matches!(event.kind, EventKind::Ended { .. }).then_some(number));
                        cancels += usize::from(word(event.kind).starts_with("cancelled"));
                    }
                }
                pool.tick(100, &[], walls);
                let last = pool.events().iter().filter(|event| matches!(event.kind, EventKind::Ended { .. }));
                assert_eq!((ended.len() + last.count(), pool.len()), (14 * 150, 0));
                assert!(cancels > 0, "{cancels}");
            });
        }

        #[test]
        fn a_warm_tick_allocates_nothing() {
            each_walls(&mut Rng::with_seed(4), |rng, walls, _| {
                let (mut pool, mut saved, targets) = (pool_with_cancels(), Pool::new(), targets(rng));
                let mut drawn = tegotae::projectile::DrawList::new();
                let (start, shots) = (pool.clone(), (0..900).map(|_| shot(rng, 12)).collect::<Vec<_>>());
                let mut round = || {
                    pool.clone_from(&start);
                    for seed in 0..7 {
                        shots.iter().for_each(|&shot| _ = pool.fire(shot).unwrap());
                        play(&mut pool, seed, &targets, walls);
                        pool.draw(0.5, [0.0; N], &mut drawn);
                        saved.clone_from(&pool);
                    }
                };
                assert!(measure(&mut round).count_total > 0);
                assert_eq!(measure(&mut round).count_total, 0);
            });
        }
    };
}

/// One of three directions that between them lie to either side of any line.
fn nudge(nth: usize, axis: usize) -> f64 {
    [[1.0, 0.3, 0.8], [-0.8, 0.7, -1.0], [-0.2, -1.0, 0.2]][nth - 1][axis]
}

mod flat {
    use tegotae::hit::{AnyShape2, Capsule2, Circle, Rect, RotatedRect, Sector2};
    use tegotae::tiles::{TileGrid, TileMap, View};

    use super::*;

    type T = f32;
    type Pool = tegotae::projectile::Projectiles2;
    type Shape = AnyShape2;
    type Set = hit::HitSet2;
    const N: usize = 2;
    const CELL: f64 = 16.0;

    fn ball(center: [f64; 2], radius: f64) -> Circle {
        Circle::new(narrow(center), radius as f32)
    }

    fn shape_at(place: [f64; 2], rng: &mut Rng) -> AnyShape2 {
        let ([x, y], size, turn) = (narrow(place), 2.0 + 14.0 * rng.f32(), 360.0 * rng.f32());
        match rng.u8(..5) {
            0 => Circle::new([x, y], size).into(),
            1 => Rect::new([x, y], [x + size, y + 20.0]).into(),
            2 => Capsule2::new([x, y], [x + 30.0, y - size], 2.0).into(),
            3 => RotatedRect::new([x, y], [size, 3.0], turn).into(),
            _ => Sector2::new([x, y], size, turn, 120.0).into(),
        }
    }

    fn each_grid(rng: &mut Rng, test: &mut impl FnMut(&mut Rng, Walls<'_, 2>, Cast<'_, 2>)) {
        let side = TileGrid::new([16.0; 2], View::Side).unwrap();
        let top = TileGrid::new([16.0, 20.0], View::Top)
            .unwrap()
            .with_y_up(true)
            .with_origin([-3.0, 470.0])
            .unwrap();
        for (grid, letters) in [(side, "##/\\"), (top, "####")] {
            let letter = |rng: &mut Rng| letters.chars().nth(rng.usize(..50)).unwrap_or('.');
            let rows: Vec<String> = (0..SIDE).map(|_| (0..SIDE).map(|_| letter(rng)).collect()).collect();
            let map = TileMap::from_rows(grid, &rows.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
            let cast = |start, motion, radius: Option<f64>| {
                let (length, start, way) = (dot(motion, motion).sqrt(), narrow(start), narrow(motion));
                let hit = match radius {
                    Some(radius) => map.cast_circle(start, radius as f32, way, length as f32),
                    None => map.cast_ray(start, way, length as f32),
                };
                hit.map(|hit| (f64::from(hit.distance) / length, hit.normal.map(f64::from)))
            };
            test(rng, Walls::tiles(&map), &cast);
        }
    }

    storms!();
}

mod solid {
    use tegotae::hit::{AnyShape3, Capsule3, Cuboid, RotatedCuboid, Sphere};
    use tegotae::voxel::{self, Block, BlockKind, World};

    use super::*;

    type T = f64;
    type Pool = tegotae::projectile::Projectiles3;
    type Shape = AnyShape3;
    type Set = hit::HitSet3;
    const N: usize = 3;
    const CELL: f64 = 1.0;

    fn ball(center: [f64; 3], radius: f64) -> Sphere {
        Sphere::new(narrow(center), radius as f32)
    }

    fn shape_at(place: [f64; 3], rng: &mut Rng) -> AnyShape3 {
        let ([x, y, z], size) = (narrow(place), 0.3 + rng.f32());
        match rng.u8(..4) {
            0 => Sphere::new([x, y, z], size).into(),
            1 => Cuboid::new([x, y, z], [x + size, y + 2.0, z + 1.0]).into(),
            2 => Capsule3::new([x, y, z], [x + 2.0, y - size, z], 0.5).into(),
            _ => RotatedCuboid::upright([x, y, z], [size, 1.0, 0.4], 360.0 * rng.f32()).into(),
        }
    }

    fn each_grid(rng: &mut Rng, test: &mut impl FnMut(&mut Rng, Walls<'_, 3>, Cast<'_, 3>)) {
        let mut world = World::new();
        let fence =
            world.add_kind(BlockKind::from_boxes(&[[[0.4, 0.0, 0.0], [0.6, 1.5, 1.0]]]).unwrap()).unwrap();
        world.fill([0, -1, 0], [SIDE, -1, SIDE], Block::SOLID).unwrap();
        for _ in 0..120 {
            world
                .set(place(rng).map(|part| part as i32), if rng.bool() { fence } else { Block::SOLID })
                .unwrap();
        }
        let cast = |start, motion, radius: Option<f64>| {
            let length = dot(motion, motion).sqrt();
            let hit = match radius {
                Some(radius) => voxel::cast_sphere(&world, start, radius, motion, length),
                None => voxel::cast_ray(&world, start, motion, length),
            };
            hit.map(|hit| (hit.distance / length, hit.normal))
        };
        test(rng, Walls::blocks(&world), &cast);
    }

    storms!();
}
