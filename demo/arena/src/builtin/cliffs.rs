//! The platformer's level. It is one block thick, at a Z of 0, and its floor is at height 0.

use tegotae::voxel::{BlockKind, Direction};

use super::*;

/// The letters are those of a tile map, with `%` for stone.
const ROWS: [&str; 13] = [
    r"%..............................................................%",
    r"%..............................................................%",
    r"%..............................................................%",
    r"%...................................%..........................%",
    r"%...................................%..T#####..................%",
    r"%...................................%..H#####..---.............%",
    r"%...................................%..H#####.........%%%......%",
    r"%...................................%..H#####..................%",
    r"%...................%%.................H#####...............---%",
    r"%................---%%.................H#####......---.........%",
    r"%...................%%....%.....#############..................%",
    r"%............/#\.---%%....%.....#############..---......../#\..%",
    r"%.........../###\...%%!!!!%!!!!!#############............/###\.%",
];
/// The earth below the floor and the rock beyond the ends are this deep, so that they fill the picture.
const DEPTH: i32 = 14;

pub(super) fn build(site: &mut Site) -> Built {
    let (width, height) = (ROWS[0].len() as i32, ROWS.len() as i32);
    site.cubes([-DEPTH, -DEPTH, 0], [width + DEPTH - 1, -1, 0], EARTH)?;
    for x in [-DEPTH, width - 1] {
        site.cubes([x, 0, 0], [x + DEPTH, height + DEPTH, 0], STONE)?;
    }
    let plank = BlockKind::from_boxes(&[[[0.0, 0.75, 0.0], [1.0; 3]]])?.with_one_way(true)?;
    let letter_at = |x: i32, y: i32| ROWS[(height - 1 - y) as usize].as_bytes()[x as usize];
    for (x, y) in (0..width).flat_map(|x| (-1..height).map(move |y| (x, y))) {
        let cell = [x, y, 0];
        match if y < 0 { b'#' } else { letter_at(x, y) } {
            b'#' => site.cubes(cell, cell, if letter_at(x, y + 1) == b'.' { GRASS } else { EARTH }),
            b'%' => site.cubes(cell, cell, STONE),
            b'/' => site.shape(cell, cell, BlockKind::slope(Direction::Right, 0.0, 1.0)?, GRASS),
            b'\\' => site.shape(cell, cell, BlockKind::slope(Direction::Left, 0.0, 1.0)?, GRASS),
            b'-' => site.shape(cell, cell, plank.clone(), PLANKS),
            b'H' => site.shape(cell, cell, BlockKind::PASSABLE.with_climbable(true), PLANKS),
            b'T' => site.shape(cell, cell, plank.clone().with_climbable(true), PLANKS),
            b'!' => site.lava(cell, cell),
            _ => Ok(()),
        }?;
    }
    Ok(())
}
