use tegotae_io::{ErrorKind, Format, Loader};

use crate::write::vox::*;
use crate::{assert_refused, sound, state_at};

fn dot(color: u8) -> Vec<u8> {
    model([1; 3], &[[0, 0, 0, color]])
}

fn moved(id: u32, child: u32, offset: &str) -> Vec<u8> {
    transform(id, child, 0, &[], &[&[("_t", offset)]])
}

#[test]
fn without_a_scene_the_first_model_stands_upright_at_the_origin() {
    let level = sound(&file(&[model([4, 5, 6], &[[1, 2, 3, 9], [0, 0, 0, 0]]), dot(1)]));
    assert_eq!((level.format(), level.world().block_count()), (Format::Vox, 1));
    assert_eq!(state_at(&level, [1, 3, -3]), Some("vox:9"));
}

#[test]
fn colors_come_from_the_file_or_the_standard_palette() {
    let color = |chunks: &[Vec<u8>]| {
        let level = sound(&file(chunks));
        level.color(level.world().get([0, 0, -1])).unwrap()
    };
    let palette = chunk("RGBA", &[(0..=255).flat_map(|n| [n, 7, 8, 255]).collect()]);
    assert_eq!(color(&[dot(1), palette.clone()]), [0, 7, 8]);
    assert_eq!(color(&[dot(255), palette]), [254, 7, 8]);
    let standard = [(2, [255, 255, 204]), (37, [204, 255, 255]), (215, [0, 0, 51]), (216, [238, 0, 0])];
    for (index, rgb) in standard.into_iter().chain([(226, [0, 238, 0]), (255, [17; 3])]) {
        assert_eq!(color(&[dot(index)]), rgb);
    }
}

/// The format's own statement of a transform: a matrix and a translation, applied to a point.
fn apply(rotation: u8, offset: [i32; 3], point: [f64; 3]) -> [f64; 3] {
    let mut matrix = [[0.0; 3]; 3];
    let (first, second) = (rotation & 3, rotation >> 2 & 3);
    for (row, column) in [first, second, 3 - first - second].into_iter().enumerate() {
        matrix[row][usize::from(column)] = if rotation & (16 << row) == 0 { 1.0 } else { -1.0 };
    }
    [0, 1, 2].map(|row| (0..3).map(|i| matrix[row][i] * point[i]).sum::<f64>() + f64::from(offset[row]))
}

#[test]
fn every_pair_of_nested_rotations_agrees_with_matrices() {
    let rotations = || (0..8).flat_map(|signs| [1, 2, 4, 6, 8, 9].map(|axes| signs << 4 | axes));
    for (outer, inner) in rotations().flat_map(|outer| rotations().map(move |inner| (outer, inner))) {
        let level = sound(&file(&[
            model([3, 8, 13], &[[2, 1, 12, 5]]),
            transform(0, 1, 0, &[], &[&[("_r", &outer.to_string()), ("_t", "100 -200 300")]]),
            group(1, &[2]),
            transform(2, 3, 0, &[], &[&[("_t", "-10 20 30"), ("_r", &inner.to_string())]]),
            shape(3, 0),
        ]));
        let center = [2.5 - 1.0, 1.5 - 4.0, 12.5 - 6.0];
        let [x, y, z] = apply(outer, [100, -200, 300], apply(inner, [-10, 20, 30], center)).map(f64::floor);
        assert_eq!(level.world().bounds(), Some([[x, z, -1.0 - y].map(|c| c as i32); 2]), "{outer} {inner}");
    }
}

#[test]
fn hidden_nodes_hidden_layers_and_later_frames_are_left_out() {
    let level = sound(&file(&[
        dot(1),
        group(0, &[1, 2, 3]),
        transform(1, 9, 0, &[("_hidden", "1")], &[&[("_t", "1 0 0")]]),
        transform(2, 9, 7, &[], &[&[("_t", "2 0 0")]]),
        transform(3, 9, 0, &[("_hidden", "0")], &[&[("_t", "3 0 0")], &[("_t", "4 0 0"), ("_f", "1")]]),
        shape(9, 0),
        layer(0, &[("_hidden", "0")]),
        layer(7, &[("_name", "notes"), ("_hidden", "1")]),
    ]));
    assert_eq!(level.world().bounds(), Some([[3, 0, -1]; 2]));
}

#[test]
fn the_later_of_two_overlapping_models_wins() {
    let level = sound(&file(&[dot(1), dot(2), group(0, &[2, 1]), shape(1, 0), shape(2, 1)]));
    assert_eq!(state_at(&level, [0, 0, -1]), Some("vox:1"));
}

#[test]
fn a_broken_scene_is_an_error_that_names_the_cause() {
    for (nodes, cause) in [
        (vec![group(0, &[1]), group(1, &[0])], "node 0 contains itself"),
        (vec![group(0, &[5])], "node 5 is missing"),
        (vec![shape(0, 3)], "model 3"),
        (vec![shape(0, 0), shape(0, 0)], "two scene nodes"),
        (vec![transform(0, 1, 0, &[], &[&[("_r", "3")]])], "3 is not a rotation"),
        (vec![moved(0, 1, "1 2")], "three whole numbers"),
        (vec![chunk("XYZI", &[vec![0; 4]])], "chunk at byte 64: a model has no SIZE"),
    ] {
        assert_refused(&file(&[dot(1), nodes.concat()]), ErrorKind::Damaged, cause);
    }
}

#[test]
fn a_file_cut_anywhere_is_an_error() {
    let whole = file(&[dot(1), moved(0, 1, "1 2 3"), shape(1, 0)]);
    for length in 4..whole.len() {
        assert_refused(&whole[..length], ErrorKind::Damaged, "cut short");
    }
}

/// Groups within groups, each of which uses the next `uses` times.
fn nested(levels: u32, uses: usize, model: Vec<u8>) -> Vec<u8> {
    let groups = (0..levels).flat_map(|id| group(id, &vec![id + 1; uses])).collect();
    file(&[model, groups, shape(levels, 0)])
}

#[test]
fn a_small_file_cannot_ask_for_a_vast_scene() {
    assert_eq!(sound(&nested(511, 1, dot(1))).world().block_count(), 1);
    assert_refused(&nested(512, 1, dot(1)), ErrorKind::TooLarge, "512 levels");
    assert_refused(&nested(60, 2, dot(1)), ErrorKind::TooLarge, "nodes");
    assert_refused(&nested(2, 300, model([1; 3], &[[0, 0, 0, 1]; 10_000])), ErrorKind::TooLarge, "cells");
    assert_refused(
        &file(&[dot(1), moved(0, 1, "2147483647 0 0"), shape(1, 0)]),
        ErrorKind::TooLarge,
        "beyond",
    );
}

#[test]
fn scattered_voxels_count_as_whole_chunks() {
    let scattered = file(&[model([64; 3], &[[0, 0, 0, 1], [40, 0, 0, 1], [1, 0, 0, 1]])]);
    let within = |cells| Loader::new().with_max_cells(cells).load_bytes("sample", &scattered);
    assert_eq!(within(8192).unwrap().world().block_count(), 3);
    assert_eq!(within(8191).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_teardown_model_is_read_as_the_same_voxels_listed() {
    let mut cells = [0; 24];
    (cells[1], cells[4], cells[23]) = (7, 8, 9);
    let listed = model([2, 3, 4], &[[1, 0, 0, 7], [0, 2, 0, 8], [1, 2, 3, 9]]);
    // The scene shows the second model, so the first must be counted too.
    let scene =
        |model| sound(&file(&[teardown_model([1; 3], &[5]), model, moved(0, 1, "5 6 7"), shape(1, 1)]));
    let (ours, theirs) = (scene(teardown_model([2, 3, 4], &cells)), scene(listed));
    let [min, max] = theirs.world().bounds().unwrap();
    assert_eq!(ours.world().block_count(), 3);
    for cell in tegotae::voxel::cells_between(min, max) {
        assert_eq!(state_at(&ours, cell), state_at(&theirs, cell), "{cell:?}");
    }
}

#[test]
fn a_teardown_model_that_is_short_or_vast_is_refused() {
    assert_refused(&file(&[teardown_model([2; 3], &[1; 7])]), ErrorKind::Damaged, "a Teardown model");
    assert_refused(&file(&[teardown_model([u32::MAX; 3], &[1])]), ErrorKind::TooLarge, "once expanded");
    assert_eq!(sound(&file(&[teardown_model([0, 9, 9], &[])])).world().block_count(), 0);
}
