//! Tile maps, and bodies and paths on them, in pixels.

mod at_random;
mod bodies;
mod casts;
mod maps;
mod paths;

use std::time::Duration;

use tegotae::tiles::{Body2, Controls2, Profile2, TileGrid, TileMap, View};

const TICK: Duration = Duration::from_nanos(16_666_667);

fn grid(view: View) -> TileGrid {
    TileGrid::new([16.0, 16.0], view).unwrap()
}

fn side(rows: &[&str]) -> TileMap {
    TileMap::from_rows(grid(View::Side), rows).unwrap()
}

fn top(rows: &[&str]) -> TileMap {
    TileMap::from_rows(grid(View::Top), rows).unwrap()
}

/// For tiles of 16 that are seen from the side.
fn hero() -> Profile2 {
    Profile2::new(grid(View::Side), [12.0, 14.0])
        .unwrap()
        .with_speed(100.0)
        .unwrap()
        .with_jump(40.0, 0.35)
        .unwrap()
}

fn run(body: &mut Body2, map: &TileMap, controls: Controls2, ticks: u32) {
    for _ in 0..ticks {
        body.tick(map, controls, TICK);
    }
}
