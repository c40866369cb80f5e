//! Which blows blocks stop.

use std::array::from_fn;

use fastrand::Rng;
use tegotae::combat::{Attack, Attack3, Blow, Combat2, Combat3};
use tegotae::hit::{self, AnyShape3, Capsule3, Cuboid, Pose, Rect, Sphere};
use tegotae::voxel::{Block, BlockKind, Direction, World};

const BODY: [[f32; 3]; 2] = [[-0.3, 0.0, -0.3], [0.3, 1.8, 0.3]];

fn floor() -> World {
    let mut world = World::new();
    world.fill([-9, -1, -9], [9, -1, 9], Block::SOLID).unwrap();
    world
}

/// A wall across the cells at z = −1, of these boxes in each of the levels below `height`.
fn wall(height: i32, boxes: &[[[f64; 3]; 2]]) -> World {
    let mut world = floor();
    let kind = world.add_kind(BlockKind::from_boxes(boxes).unwrap()).unwrap();
    world.fill([-9, 0, -1], [9, height - 1, -1], kind).unwrap();
    world
}

fn attack(hitbox: impl Into<AnyShape3>) -> Attack3 {
    Attack::new(hitbox, Blow::new(1))
}

/// A level slab in front of the attacker.
fn slab(bottom: f32, top: f32) -> Attack3 {
    attack(Cuboid::new([-1.0, bottom, -3.0], [1.0, top, 0.0]))
}

/// Whether an attack of one tick, toward −Z, lands.
fn lands(world: &World, attack: Attack3, hero: [f32; 3], foe: [f32; 3]) -> bool {
    let mut combat = Combat3::new();
    let body = combat.add_hurtbox(Cuboid::new(BODY[0], BODY[1])).unwrap();
    let attack = combat.add_attack(attack).unwrap();
    let [hero, foe] =
        [(0, hero), (1, foe)].map(|(team, at)| combat.spawn(body, team, 1, Pose::at(at)).unwrap());
    combat.attack(hero, attack).unwrap();
    combat.begin_tick();
    combat.resolve_among(world, [0; 3], |hit| Some(hit.blow));
    combat.fighter(foe).unwrap().health() == 0
}

#[test]
fn a_sword_hits_one_block_up_and_down_however_near_the_step() {
    let mut world = floor();
    world.fill([-9, 0, -9], [9, 0, -1], Block::SOLID).unwrap();
    let sword = |end| attack(Capsule3::new([0.0, 0.9, 0.0], [0.0, 0.9, end], 0.2)).with_arc(-70.0, 70.0);
    for below in [0.3, 0.6, 1.0] {
        for above in [0.1, -0.3, -1.0, -1.6] {
            let (low, high) = ([0.5, 0.0, below], [0.5, 1.0, above - 0.4]);
            assert!(lands(&world, sword(-3.0), low, high), "up from {below} to {above}");
            assert!(lands(&world, sword(3.0), high, low), "down from {above} to {below}");
        }
    }
}

#[test]
fn a_low_wall_stops_just_what_does_not_pass_over_it() {
    for thickness in [1.0, 0.0625] {
        let world = wall(1, &[[[0.0, 0.0, 1.0 - thickness], [1.0; 3]]]);
        for hero in [0.3, 1.0] {
            let hits = |attack| lands(&world, attack, [0.5, 0.0, hero], [0.5, 0.0, -1.5]);
            assert!(!hits(slab(0.0, 0.5)) && !hits(slab(0.0, 1.0)));
            assert!(hits(slab(0.0, 1.02)) && hits(slab(0.0, 1.8)) && hits(slab(1.5, 1.6)));
        }
    }
}

#[test]
fn no_blow_passes_through_a_pane_however_large() {
    let world = wall(3, &[[[0.0, 0.0, 0.5], [1.0, 1.0, 0.501]]]);
    for radius in [1.0, 4.0, 60.0] {
        for x in [0.0, 0.5, 1.7] {
            let blast = attack(Sphere::new([0.0, 0.9, 0.0], radius));
            assert!(!lands(&world, blast.clone(), [0.0, 0.0, -0.199], [x, 0.0, -0.801]));
            assert_eq!(lands(&floor(), blast, [0.0, 0.0, -0.199], [x, 0.0, -0.801]), x < 1.0 || radius > 1.0);
        }
    }
}

#[test]
fn a_blow_finds_a_narrow_slit() {
    let bars = [[[0.0; 3], [0.6, 1.0, 0.1]], [[0.605, 0.0, 0.0], [1.0, 1.0, 0.1]]];
    let world = wall(3, &bars);
    assert!(lands(&world, slab(0.0, 1.8), [0.6, 0.0, 0.5], [0.4, 0.0, -1.5]));
    assert!(!lands(&world, slab(0.0, 1.8), [0.6, 0.0, 0.5], [1.1, 0.0, -1.5]));
}

#[test]
fn a_blade_of_no_thickness_reaches_round_a_corner_post() {
    let mut world = floor();
    world.fill([0, 0, -1], [0, 2, -1], Block::SOLID).unwrap();
    let blade = attack(Capsule3::new([0.0, 1.0, 0.0], [0.0, 1.0, -3.0], 0.0));
    for arc in [30.0, -30.0] {
        assert!(lands(&world, blade.clone().with_arc(-arc, arc), [1.1, 0.0, 0.5], [0.8, 0.0, -1.5]));
        assert!(!lands(&world, blade.clone().with_arc(-arc, arc), [1.1, 0.0, 0.5], [0.5, 0.0, -1.5]));
    }
}

#[test]
fn a_head_that_sticks_through_a_ceiling_strikes_nothing_above_it() {
    let mut world = floor();
    let lid = world.add_kind(BlockKind::from_boxes(&[[[0.0, 0.4, 0.0], [1.0, 0.5, 1.0]]]).unwrap()).unwrap();
    world.fill([-9, 1, -9], [9, 1, 9], lid).unwrap();
    assert!(!lands(&world, slab(0.0, 3.0), [0.5, 0.0, 0.5], [0.5, 1.5, -1.5]));
}

#[test]
fn a_fight_in_2d_is_seen_from_the_side_and_measured_from_its_origin() {
    let origin = [20_000_000, -50, 7];
    for (height, health) in [(1, 0), (2, 1)] {
        let mut world = World::new();
        world.fill(origin, [origin[0], origin[1] + height - 1, origin[2]], Block::SOLID).unwrap();
        let mut combat = Combat2::new();
        let body = combat.add_hurtbox(Rect::new([-0.3, 0.0], [0.3, 1.8])).unwrap();
        let cut = combat.add_attack(Attack::new(Rect::new([0.0; 2], [3.0, 1.2]), Blow::new(1))).unwrap();
        let [hero, foe] =
            [(0, -0.3), (1, 1.5)].map(|(team, x)| combat.spawn(body, team, 1, Pose::at([x, 0.0])).unwrap());
        combat.attack(hero, cut).unwrap();
        combat.begin_tick();
        combat.resolve_among(&world, origin, |hit| Some(hit.blow));
        assert_eq!(combat.fighter(foe).unwrap().health(), health);
    }
}

/// Two actors among rubble, and the rubble once more as plain boxes.
struct Duel {
    world: World,
    solids: Vec<Cuboid>,
    hero: [f32; 3],
    foe: [f32; 3],
}

impl Duel {
    fn new(rng: &mut Rng) -> Duel {
        let mut place = |z: f32| [rng.f32() * 2.0 - 1.0, rng.u8(..3) as f32 / 2.0, z + rng.f32()];
        let mut duel = Duel { world: World::new(), solids: Vec::new(), hero: place(0.3), foe: place(-2.0) };
        let bodies = [duel.hero, duel.foe].map(|at| Pose::at(at).place(Cuboid::new(BODY[0], BODY[1])));
        let kinds = [
            BlockKind::SOLID,
            BlockKind::layer(0.5).unwrap(),
            BlockKind::stairs(Direction::Right),
            BlockKind::from_boxes(&[[[0.0, 0.0, 0.4375], [1.0, 1.0, 0.5625]]]).unwrap(),
            BlockKind::from_boxes(&[[[0.375, 0.0, 0.375], [0.625, 1.5, 0.625]]]).unwrap(),
        ];
        let blocks = kinds.clone().map(|kind| duel.world.add_kind(kind).unwrap());
        for nth in 0..36 {
            let (cell, kind) = ([nth % 4 - 2, nth / 4 % 3, nth / 12 - 2], rng.usize(..kinds.len()));
            let in_cell = |corner: [f64; 3]| from_fn(|i| corner[i] as f32 + cell[i] as f32);
            let boxes =
                Vec::from_iter(kinds[kind].boxes().map(|[min, max]| Cuboid::new(in_cell(min), in_cell(max))));
            if rng.u8(..3) > 0
                && !boxes.iter().any(|solid| bodies.iter().any(|body| hit::overlaps(solid, body)))
            {
                duel.world.set(cell, blocks[kind]).unwrap();
                duel.solids.extend(boxes);
            }
        }
        duel
    }

    /// The rule itself, tried on a grid of points in the victim. It knows nothing of the world's rays.
    fn sees_a_point_in(&self, is_in_hitbox: impl Fn([f32; 3]) -> bool) -> bool {
        let steps = [20, 60, 20];
        let point = |at: [u16; 3]| {
            from_fn(|i| {
                self.foe[i]
                    + BODY[0][i]
                    + (BODY[1][i] - BODY[0][i]) * (0.001 + 0.998 * f32::from(at[i]) / steps[i] as f32)
            })
        };
        let is_free =
            |from, to| !self.solids.iter().any(|solid| hit::touches(solid, &Capsule3::new(from, to, 0.0)));
        let [x, y, z] = self.hero;
        let is_seen = |to: [f32; 3]| {
            is_free([x, y + 0.9, z], to) || ((y..y + 1.8).contains(&to[1]) && is_free([x, to[1], z], to))
        };
        let mut grid = (0..=steps[0])
            .flat_map(|x| (0..=steps[1]).flat_map(move |y| (0..=steps[2]).map(move |z| [x, y, z])));
        grid.any(|at| is_seen(point(at)) && is_in_hitbox(point(at)))
    }
}

#[test]
fn a_blow_lands_just_if_a_point_that_it_meets_is_in_view_and_a_larger_one_lands_too() {
    let (mut rng, mut landed, mut stopped) = (Rng::with_seed(1), 0, 0);
    for nth in 0..120 {
        let duel = Duel::new(&mut rng);
        let tip =
            from_fn(|i| duel.foe[i] - duel.hero[i] + [rng.f32() - 0.5, rng.f32() * 1.8, rng.f32() - 0.5][i]);
        let (hilt, arc) = ([0.0, rng.f32() * 1.8, 0.0], [0.0, 20.0][nth % 2]);
        let blade = |radius| Capsule3::new(hilt, tip, radius);
        let [from, to] = [-arc, arc].map(|turn| Pose::at(duel.hero).with_turn(turn));
        let is_in_view =
            |radius| duel.sees_a_point_in(|point| hit::swing(&blade(radius), from, to, &point).is_some());
        let radii = [0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 3.0];
        let hits = radii
            .map(|radius| lands(&duel.world, attack(blade(radius)).with_arc(-arc, arc), duel.hero, duel.foe));
        assert!(hits.is_sorted(), "duel {nth}: {hits:?}");

        // The largest that fails, and the smallest that lands, give or take the width of the grid.
        let first = hits.partition_point(|&hit| !hit);
        assert!(first == 0 || !is_in_view(radii[first - 1]), "duel {nth}: a blow in view is lost");
        assert!(first == radii.len() || is_in_view(radii[first] + 0.04), "duel {nth}: a hidden blow lands");
        let in_the_open =
            |radius| lands(&World::new(), attack(blade(radius)).with_arc(-arc, arc), duel.hero, duel.foe);
        landed += usize::from(first < radii.len());
        stopped += usize::from(first > 0 && in_the_open(radii[first - 1]));
    }
    assert!(landed > 40 && stopped > 40, "{landed} landed, {stopped} were stopped");
}

#[test]
fn a_slope_hides_only_what_is_under_its_ramp() {
    let mut world = floor();
    let ramp = world.add_kind(BlockKind::slope(Direction::Right, 0.0, 1.0).unwrap()).unwrap();
    world.set([0, 0, -1], ramp).unwrap();
    world.fill([1, 0, -1], [3, 0, -1], Block::SOLID).unwrap();
    assert!(lands(&world, slab(0.0, 0.3), [0.5, 0.0, 0.5], [0.4, 0.0, -1.5]));
    assert!(!lands(&world, slab(0.0, 0.3), [0.9, 0.0, 0.5], [1.1, 0.0, -1.5]));
}
