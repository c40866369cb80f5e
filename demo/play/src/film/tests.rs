use std::sync::Arc;

use macroquad::math::{Rect, Vec3, vec2, vec3};
use tegotae::voxel::{BlockKind, Direction, World, cast_ray};

use super::darkroom::develop;
use crate::frame::{Color, Fog, Font, Frame, Lens, Mesh, Peephole, Piece};
use crate::terrain::Terrain;

const SIZE: [usize; 2] = [96, 64];
const BLACK: Color = [0, 0, 0, 255];
const RED: Color = [200, 0, 0, 255];
const GREEN: Color = [0, 200, 0, 255];
const BLUE: Color = [0, 0, 200, 255];

/// Under a black sky, with no fog.
fn frame(eye: Vec3, target: Vec3) -> Frame {
    let lens = Lens { eye, target, degrees: 60.0, size: vec2(SIZE[0] as f32, SIZE[1] as f32) };
    Frame { lens, sky: BLACK, fog: Fog { color: BLACK, near: 500.0, far: 600.0 }, ..Frame::default() }
}

/// A square that faces an eye at the origin, `ahead` blocks down −Z.
fn wall(mesh: &mut Mesh, ahead: f32, half: f32, color: Color) {
    mesh.quad(
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| vec3(x * half, y * half, -ahead)),
        [color; 4],
    );
}

fn walled(ahead: f32) -> Frame {
    let mut piece = Piece { corner: [-8, -8, -16], ..Piece::default() };
    wall(&mut piece.solid, ahead, 50.0, RED);
    piece.solid.vertices.iter_mut().for_each(|vertex| vertex.position += vec3(8.0, 8.0, 16.0));
    Frame { terrain: vec![Arc::new(piece)], ..frame(Vec3::ZERO, Vec3::NEG_Z) }
}

fn pixels(frame: &Frame) -> impl Fn(usize, usize) -> [u8; 3] + use<> {
    let bytes = develop(frame, SIZE, 1);
    move |x, y| bytes.as_chunks().0[y * SIZE[0] + x]
}

fn every_pixel() -> impl Iterator<Item = (usize, usize)> {
    (0..SIZE[1]).flat_map(|y| (0..SIZE[0]).map(move |x| (x, y)))
}

#[test]
fn each_pixel_shows_the_block_that_a_ray_through_it_hits() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut world = World::new();
    let kinds = [
        BlockKind::SOLID,
        BlockKind::stairs(Direction::Left),
        BlockKind::slope(Direction::Forward, 0.25, 1.0).unwrap(),
    ];
    let blocks = kinds.map(|kind| world.add_kind(kind).unwrap());
    let colors = [[0; 3], [0; 3], [200, 0, 0], [0, 200, 0], [0, 0, 200]];
    let origin = [29_000_000, -40, -29_000_000];
    for _ in 0..2500 {
        world.set(origin.map(|c| c + random.i32(-14..14)), blocks[random.usize(..3)]).unwrap();
    }
    let mut terrain = Terrain::new(&world, &colors);
    let (mut compared, mut sky) = (0, 0);
    for _ in 0..12 {
        // From among the blocks, so that some reach behind the eye.
        let cell = [0; 3].map(|_| random.i32(-16..16));
        if !world.is_air([0, 1, 2].map(|i| origin[i] + cell[i])) {
            continue;
        }
        let eye = Vec3::from(cell.map(|c| c as f32 + 0.5));
        let mut frame = Frame { origin, ..frame(eye, vec3(0.3, 0.1, 0.2)) };
        frame.terrain = terrain.pieces(&world, origin, 60.0, usize::MAX);
        let at = pixels(&frame);
        let expected = |x: f32, y: f32| {
            let from = [0, 1, 2].map(|i| f64::from(origin[i]) + f64::from(eye[i]));
            let hit = cast_ray(&world, from, frame.lens.ray(vec2(x, y)).as_dvec3().into(), 100.0);
            hit.map_or([0; 3], |hit| colors[usize::from(world.get(hit.cell).id())]).map(|part| part > 0)
        };
        for (x, y) in every_pixel() {
            // A pixel on an edge may fall either way.
            let around = [(0.4, 0.4), (0.6, 0.4), (0.4, 0.6), (0.6, 0.6), (0.5, 0.5)]
                .map(|(across, down)| expected(x as f32 + across, y as f32 + down));
            if around == [around[0]; 5] {
                assert_eq!(at(x, y).map(|part| part > 0), around[0], "pixel {x}, {y} from {eye}");
                (compared, sky) = (compared + 1, sky + usize::from(around[0] == [false; 3]));
            }
        }
    }
    assert!(compared > 40_000 && (1000..compared / 2).contains(&sky), "{compared}, {sky}");
}

#[test]
fn colour_runs_in_perspective_over_a_floor_that_starts_behind_the_eye() {
    let mut frame = frame(Vec3::Y, vec3(0.0, 0.0, -3.0));
    let corners = [(-99.0, 10.0), (99.0, 10.0), (99.0, -10.0), (-99.0, -10.0)].map(|(x, z)| vec3(x, 0.0, z));
    frame.solid.quad(corners, [BLACK, BLACK, RED, RED]);
    let at = pixels(&frame);
    for (x, y) in every_pixel().filter(|&(_, y)| y > 22) {
        let ray = frame.lens.ray(vec2(x as f32 + 0.5, y as f32 + 0.5));
        let red = 100.0 + 10.0 * ray.z / ray.y;
        assert!((f32::from(at(x, y)[0]) - red).abs() <= 1.0, "{:?} at {x}, {y}, not {red}", at(x, y));
    }
}

#[test]
fn clear_triangles_blend_once_along_the_edges_they_share_and_hide_nothing() {
    let mut frame = walled(9.0);
    wall(&mut frame.clear, 2.0, 40.0, [0, 200, 0, 128]);
    wall(&mut frame.clear, 5.0, 40.0, [0, 0, 200, 128]);
    wall(&mut frame.clear, 12.0, 40.0, [255; 4]);
    let at = pixels(&frame);
    every_pixel().for_each(|(x, y)| assert_eq!(at(x, y), [50, 50, 100], "at {x}, {y}"));
}

#[test]
fn terrain_hides_what_is_solid_but_not_marks_and_reveals_what_is_hidden() {
    let middle = |pick: fn(&mut Frame) -> &mut Mesh, ahead| {
        let mut frame = walled(9.0);
        wall(pick(&mut frame), ahead, 1.0, GREEN);
        pixels(&frame)(48, 32)[1] == 200
    };
    assert_eq!([5.0, 12.0].map(|ahead| middle(|frame| &mut frame.solid, ahead)), [true, false]);
    assert_eq!([5.0, 12.0].map(|ahead| middle(|frame| &mut frame.hidden, ahead)), [false, true]);
    assert_eq!([5.0, 12.0].map(|ahead| middle(|frame| &mut frame.marks, ahead)), [true, true]);
}

#[test]
fn fog_grows_with_distance() {
    let mut frame =
        Frame { fog: Fog { color: BLUE, near: 10.0, far: 50.0 }, ..frame(Vec3::ZERO, Vec3::NEG_Z) };
    wall(&mut frame.solid, 20.0, 0.5, RED);
    assert_eq!(pixels(&frame)(48, 32), [150, 0, 50]);
}

#[test]
fn the_peephole_is_round_and_stops_at_its_floor() {
    let mut frame = walled(5.0);
    frame.peephole = Peephole { center: vec3(0.0, 0.0, -10.0), radius: 3.0, floor: -0.75 };
    wall(&mut frame.solid, 10.0, 40.0, GREEN);
    let at = pixels(&frame);
    // In pixels: half the picture's height is tan 30° to a block ahead.
    let focal = 32.0 * 3.0_f32.sqrt();
    for (x, y) in every_pixel() {
        let place = vec2(x as f32 - 47.5, y as f32 - 31.5) / focal;
        assert_eq!(at(x, y)[1] == 200, place.length() < 0.3 && place.y < 0.15, "at {x}, {y}");
    }
}

#[test]
fn patches_and_letters_keep_to_their_areas_even_off_the_edge() {
    let mut frame = frame(Vec3::ZERO, Vec3::NEG_Z);
    frame.canvas.rect(Rect::new(-5.0, 60.0, 15.0, 900.0), RED);
    frame.canvas.text(vec2(40.0, 10.0), Font::Bold, GREEN, "L");
    frame.canvas.text(vec2(90.0, -9.0), Font::Title, BLUE, "WW");
    let at = pixels(&frame);
    every_pixel().for_each(|(x, y)| assert_eq!(at(x, y)[0] == 200, x < 10 && y >= 60));
    let ink: Vec<_> = every_pixel().filter(|&(x, y)| at(x, y)[1] > 100).collect();
    assert!(ink.iter().all(|(x, y)| (40..52).contains(x) && (10..30).contains(y)));
    let (top, foot) = (ink[0], ink[ink.len() - 1]);
    assert!(foot.1 > top.1 + 8 && foot.0 > top.0 + 3, "an L runs down and then right: {ink:?}");
}
