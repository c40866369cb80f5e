use super::*;

const GREY: Color = [150; 3];
const RED: Color = [255, 0, 0];
const NO_CAPTION: Caption = Caption { title: "", legend: &[] };
const YARD: Stage = Stage { min: [0; 3], max: [11, 6, 11], cut_above: None, size: [240, 200] };
/// On the floor, where the wall hides it.
const BEHIND_THE_WALL: Point = [4.0, 1.5, 4.5];

/// A floor with a wall across it at z = 6, and a slab.
fn yard(cell: Cell) -> Option<Look<'static>> {
    match cell {
        [_, 0, _] | [2..=8, 1..=4, 6] => Some(Look::cube(GREY)),
        [10, 1, 10] => Some(Look { color: GREY, boxes: &[[[0.0; 3], [1.0, 0.5, 1.0]]] }),
        _ => None,
    }
}

struct Sample {
    color: Color,
    surface: Surface,
    nearness: f32,
}

fn sample_at(picture: &Picture, point: Point) -> Sample {
    let [x, y, _] = picture.view.project(picture.cells.local(point));
    let index = y as usize * picture.view.size[0] + x as usize;
    let Target { colors, nearness, .. } = &picture.target;
    Sample { color: colors[index], surface: picture.surfaces[index], nearness: nearness[index] }
}

fn shows_terrain_at(picture: &Picture, point: Point) -> bool {
    let nearness = picture.view.project(picture.cells.local(point))[2];
    (f64::from(sample_at(picture, point).nearness) - nearness).abs() < 0.1
}

#[test]
fn the_floor_shows_wherever_a_ray_to_the_eye_is_clear() {
    let picture = Picture::new(&YARD, yard).unwrap();
    let blocked = |from: Point| {
        let along =
            |step| [0, 1, 2].map(|axis| (from[axis] + TOWARD_EYE[axis] * f64::from(step) / 50.0) as i32);
        (1..400).any(|step| yard(along(step)).is_some())
    };
    let mut counts = [0; 2];
    for (x, z) in (1..36).flat_map(|x| (1..27).map(move |z| (f64::from(x) / 3.0, f64::from(z) / 3.0))) {
        // A point at the very edge of what is hidden may fall either way.
        let around = [[-0.15, -0.15], [-0.15, 0.15], [0.15, -0.15], [0.15, 0.15]];
        let hidden = around.map(|[dx, dz]| blocked([x + dx, 1.0, z + dz]));
        if hidden == [hidden[0]; 4] {
            assert_eq!(shows_terrain_at(&picture, [x, 1.0, z]), !hidden[0], "at {x}, {z}");
            counts[usize::from(hidden[0])] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn a_mark_shows_through_a_wall_and_no_more_for_being_drawn_again() {
    let after = |center, times| {
        let mut picture = Picture::new(&YARD, yard).unwrap();
        (0..times).for_each(|_| picture.draw_ball(center, 0.3, RED));
        sample_at(&picture, center).color
    };
    assert_eq!(after([4.0, 1.5, 9.0], 1), RED);
    let [wall, ghost] = [0, 1].map(|times| after(BEHIND_THE_WALL, times));
    assert!(ghost[0] > wall[0] && (1..wall[1]).contains(&ghost[1]), "{ghost:?} on {wall:?}");
    assert_eq!(after(BEHIND_THE_WALL, 9), ghost);
}

#[test]
fn a_line_has_no_gaps_in_any_direction() {
    let from = [6.0, 5.5, 6.0];
    for run in [[5.0, 0.0, 0.0], [0.0, 1.5, 0.0], [-4.2, 0.0, 2.75], [-3.0, 0.2, -1.0]] {
        let along = |step| [0, 1, 2].map(|axis| from[axis] + run[axis] * f64::from(step) / 100.0);
        let mut picture = Picture::new(&YARD, yard).unwrap();
        picture.draw_line(from, along(100), 0.0, RED);
        assert!((0..=100).all(|step| sample_at(&picture, along(step)).surface == Surface::Mark), "{run:?}");
    }
}

#[test]
fn the_wall_shades_the_floor_from_the_sun() {
    let picture = Picture::new(&YARD, yard).unwrap();
    let [shaded, lit] = [[10.4, 1.0, 5.5], [4.5, 1.0, 9.5]].map(|point| sample_at(&picture, point).color[0]);
    assert!(shaded + 30 < lit, "{shaded} and {lit}");
}

#[test]
fn a_cut_away_opens_the_view_and_darkens_the_cut() {
    let picture = Picture::new(&Stage { cut_above: Some(1), ..YARD }, yard).unwrap();
    assert!(shows_terrain_at(&picture, [4.0, 1.0, 4.5]));
    let [cut, floor] = [[4.5, 2.0, 6.5], [4.5, 1.0, 9.5]].map(|point| sample_at(&picture, point).color[0]);
    assert!(cut + 30 < floor, "{cut} and {floor}");
}

#[test]
fn marks_that_are_far_away_or_not_finite_draw_nothing() {
    let mut picture = Picture::new(&YARD, yard).unwrap();
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, -1e9] {
        picture.draw_ball([bad, 2.0, 3.0], 1.0, RED);
    }
    picture.draw_ball([3.0; 3], f64::INFINITY, RED);
    assert!(picture.surfaces.iter().all(|surface| !matches!(surface, Surface::Mark | Surface::Ghost)));
}

#[test]
fn the_ends_of_the_world_and_empty_stages_can_be_drawn() {
    for (min, max) in [(i32::MIN, i32::MIN + 2), (i32::MAX - 2, i32::MAX)] {
        let stage = Stage { min: [min; 3], max: [max; 3], cut_above: Some(max), ..YARD };
        let picture = Picture::new(&stage, |_| Some(Look::cube(GREY))).unwrap();
        assert!(shows_terrain_at(&picture, [0.5, 1.0, 0.5].map(|part| f64::from(max) + part)));
        let empty = Picture::new(&stage, |_| None).unwrap();
        assert!(empty.surfaces.iter().all(|&surface| surface == Surface::Backdrop));
    }
}

#[test]
fn a_stage_that_cannot_be_drawn_says_why() {
    let error = |stage| Picture::new(&stage, yard).err().unwrap().to_string();
    assert!(error(Stage { cut_above: Some(-1), ..YARD }).contains("nothing to draw"));
    assert!(error(Stage { min: [i32::MIN; 3], max: [i32::MAX; 3], ..YARD }).contains("at most 268435456"));
}

#[test]
#[ignore = "reads TEGOTAE_DATA"]
fn a_real_region_shows_its_ground_and_water_but_not_its_grass() {
    let data = std::env::var("TEGOTAE_DATA").expect("TEGOTAE_DATA names the folder of test data");
    let level = tegotae_io::load(format!("{data}/worlds/anvil/villeolof-1.21/r.0.0.mca")).unwrap();
    let kinds = LevelLooks::new(&level);
    let looks = |cell| kinds.at(cell);
    for (name, drawn) in [("grass_block", true), ("water", true), ("short_grass", false)] {
        let state = format!("minecraft:{name}");
        let mut cells = (0..192).flat_map(|x| (0..64).flat_map(move |z| (55..90).map(move |y| [x, y, z])));
        let cell =
            cells.find(|&cell| level.state(level.world().get(cell)).is_some_and(|s| s.starts_with(&state)));
        assert_eq!(looks(cell.expect(name)).is_some(), drawn, "{name}");
    }
}

#[test]
fn the_png_holds_the_picture_and_its_caption() {
    let picture = Picture::new(&YARD, yard).unwrap();
    let caption = Caption { title: &"手応え, far too long ".repeat(9), legend: &[(RED, "hero")] };
    let decoded = image::load_from_memory(&picture.to_png(&caption).unwrap()).unwrap().into_rgb8();
    let size = [decoded.width(), decoded.height()].map(|side| side as usize);
    let image = Image { size, pixels: decoded.as_chunks().0.to_vec() };
    assert!(image == picture.to_image(&caption) && image != picture.to_image(&NO_CAPTION));
    assert_eq!(decoded.width(), YARD.size[0]);
    assert!(decoded.pixels().any(|pixel| pixel.0 == RED));
}
