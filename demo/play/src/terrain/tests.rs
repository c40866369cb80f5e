use std::collections::BTreeMap;

use macroquad::math::Vec3;
use tegotae::voxel::{BlockKind, cast_ray};

use super::*;
use crate::frame::Vertex;

const STONE: Block = Block::from_id(2);
const COLORS: [[u8; 3]; 3] = [[150; 3]; 3];

fn filled(corner: [i32; 3], opposite: [i32; 3]) -> World {
    let mut world = World::new();
    world.add_kind(BlockKind::SOLID).unwrap();
    world.fill(corner, opposite, STONE).unwrap();
    world
}

fn all(terrain: &mut Terrain, world: &World) -> Vec<Arc<Piece>> {
    terrain.pieces(world, [0; 3], 60.0, usize::MAX)
}

fn meshes(pieces: &[Arc<Piece>]) -> BTreeMap<[i32; 3], &[Vertex]> {
    pieces.iter().map(|piece| (piece.corner, &piece.solid.vertices[..])).collect()
}

fn triangles(pieces: &[Arc<Piece>]) -> impl Iterator<Item = [Vertex; 3]> {
    pieces.iter().flat_map(|piece| {
        let corner = IVec3::from(piece.corner).as_vec3();
        let place = move |vertex: Vertex| Vertex { position: vertex.position + corner, ..vertex };
        piece.solid.vertices.as_chunks().0.iter().map(move |triangle| triangle.map(place))
    })
}

#[test]
fn the_mesh_is_the_outside_of_the_blocks_and_no_more() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut world = filled([-5; 3], [4; 3]);
    for _ in 0..400 {
        world.set([0; 3].map(|_| random.i32(-5..5)), Block::AIR).unwrap();
    }
    let cells = || cells_in(IVec3::splat(-5), IVec3::splat(4)).filter(|&cell| !world.is_air(cell.into()));
    let open =
        cells().flat_map(|cell| SIDES.map(|side| cell + side)).filter(|&cell| world.is_air(cell.into()));
    let pieces = all(&mut Terrain::new(&world, &COLORS), &world);
    assert_eq!(triangles(&pieces).count(), 2 * open.count());
    // By the divergence theorem, which holds only if all face outward.
    let volume = |[a, b, c]: [Vertex; 3]| a.position.dot(b.position.cross(c.position));
    assert_eq!(triangles(&pieces).map(volume).sum::<f32>(), 6.0 * world.block_count() as f32);
}

#[test]
fn edits_and_rewinds_give_the_meshes_of_a_fresh_start_and_spare_the_rest() {
    let mut random = fastrand::Rng::with_seed(5);
    let start = filled([-40, -2, -40], [39, -1, 39]);
    let (mut world, mut terrain) = (start.clone(), Terrain::new(&start, &COLORS));
    let first = all(&mut terrain, &world);
    for _ in 0..25 {
        let cell = [random.i32(-9..3), random.i32(-2..12), random.i32(-3..6)];
        world.set(cell, if cell[1] < 0 { Block::AIR } else { Block::SOLID }).unwrap();
        terrain.touch(cell);
        let (patched, fresh) = (all(&mut terrain, &world), all(&mut Terrain::new(&world, &COLORS), &world));
        assert!(meshes(&patched) == meshes(&fresh), "after {cell:?}");
    }
    let rewound = terrain.pieces(&start, [0; 3], 60.0, 0);
    assert!(meshes(&rewound) == meshes(&first));
    let remade = rewound.iter().filter(|piece| first.iter().all(|old| old.id != piece.id)).count();
    assert!((1..=4).contains(&remade) && first.len() == 36, "{remade} of {}", first.len());
}

#[test]
fn chunks_come_nearest_first_within_the_budget_and_far_ones_are_let_go() {
    let world = filled([-256, -1, -256], [255, -1, 255]);
    let mut terrain = Terrain::new(&world, &COLORS);
    let first = terrain.pieces(&world, [8, 0, 8], 40.0, 1);
    assert_eq!(first.iter().map(|piece| piece.corner).collect::<Vec<_>>(), [[0, -16, 0]]);
    assert_eq!(terrain.pieces(&world, [8, 0, 8], 40.0, 3).len(), 4);
    terrain.pieces(&world, [200, 0, 8], 40.0, 3);
    assert_eq!(Arc::strong_count(&first[0]), 1);
}

#[test]
fn a_sealed_cave_is_left_out_until_a_shaft_opens_it_or_the_hero_is_in_it() {
    let mut world = filled([-40, -70, -40], [39, -1, 39]);
    world.fill([2, -45, 2], [9, -40, 9], Block::AIR).unwrap();
    let mut terrain = Terrain::new(&world, &COLORS);
    let has_cave = |pieces: Vec<Arc<Piece>>| pieces.iter().any(|piece| piece.corner == [0, -48, 0]);
    assert!(!has_cave(all(&mut terrain, &world)));
    assert!(has_cave(terrain.pieces(&world, [5, -45, 5], 60.0, usize::MAX)));
    for y in -40..0 {
        world.set([5, y, 5], Block::AIR).unwrap();
        terrain.touch([5, y, 5]);
    }
    assert!(has_cave(all(&mut terrain, &world)));
}

#[test]
fn the_floor_is_dark_where_a_wall_is_between_it_and_the_sun_and_darkest_at_its_foot() {
    let mut world = filled([-20, -1, -20], [19, -1, 19]);
    world.fill([-2, 0, -15], [-1, 7, 14], STONE).unwrap();
    let pieces = all(&mut Terrain::new(&world, &COLORS), &world);
    let red = |x: f32| {
        let floor = triangles(&pieces).filter(|triangle| triangle.iter().all(|v| v.position.y == 0.0));
        floor.flatten().find(|vertex| vertex.position == Vec3::X * x).unwrap().color[0]
    };
    for x in [-9.0, -4.0, 2.0, 4.0, 9.0, 14.0] {
        let shaded = cast_ray(&world, [x, 0.01, 0.0], [-0.75, 1.0, 0.4], 50.0).is_some();
        assert_eq!(red(x as f32) < 125, shaded, "at {x}");
    }
    assert!(red(0.0) + 15 < red(2.0));
}

#[test]
fn a_pool_is_one_clear_sheet_below_its_bank_and_a_ladder_keeps_to_its_wall() {
    let mut world = filled([0, 0, 0], [7, 3, 7]);
    let water = world.add_kind(BlockKind::PASSABLE.with_liquid(true)).unwrap();
    let ladder = world.add_kind(BlockKind::PASSABLE.with_climbable(true)).unwrap();
    world.fill([2, 2, 2], [4, 3, 4], water).unwrap();
    world.set([8, 1, 3], ladder).unwrap();
    let pieces = all(&mut Terrain::new(&world, &COLORS), &world);
    let sheet = &pieces[0].clear.vertices;
    assert_eq!(sheet.len(), 9 * 6);
    assert!(sheet.iter().all(|vertex| (3.5..4.0).contains(&vertex.position.y) && vertex.color[3] < 255));
    let proud: Vec<_> = triangles(&pieces).flatten().filter(|vertex| vertex.position.x > 8.0).collect();
    assert!(!proud.is_empty() && proud.iter().all(|vertex| vertex.position.x < 8.25));
}
