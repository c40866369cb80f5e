//! Tile maps, and bodies and paths on them, in pixels.
//!
//! A [`TileGrid`] says how large the tiles are, which way Y points, and whether the game is seen from the side or from
//! above. Inside, a [`TileMap`] is a block world, and the other types here are thin faces on those of
//! [`body`](crate::body) and [`nav`](crate::nav). So they keep the same promises.
//!
//! ```
//! use std::time::Duration;
//! use tegotae::tiles::{Body2, Controls2, Profile2, TileGrid, TileMap, View};
//!
//! let grid = TileGrid::new([16.0, 16.0], View::Side)?;
//! let map = TileMap::from_rows(grid, &["....#", "../##", "#####"])?;
//! let profile = Profile2::new(grid, [12.0, 14.0])?.with_speed(100.0)?.with_jump(40.0, 0.35)?;
//! let mut hero = Body2::new(&profile, [8.0, 32.0])?;
//! for _ in 0..60 {
//!     hero.tick(&map, Controls2::toward([1.0, 0.0]), Duration::from_secs(1) / 60);
//! }
//! assert_eq!(hero.feet(), [58.0, 16.0]); // up the slope, and against the wall
//! # Ok::<(), tegotae::tiles::TileError>(())
//! ```

mod body;
mod casts;
mod controls;
mod error;
mod footing;
mod grid;
mod kinds;
mod map;
mod navigator;
mod paths;
mod platforms;
mod profile;
mod push_out;
mod report;
mod stored;
mod tile;

pub use body::Body2;
pub use casts::TileHit;
pub use controls::Controls2;
pub use error::TileError;
pub use grid::{TileGrid, View};
pub use map::TileMap;
pub use navigator::{Crowd2, Navigator2};
pub use paths::{Advice2, Follower2, Path2, Planner2};
pub use platforms::Platform;
pub use profile::Profile2;
pub use report::{Contacts2, Report2, Surface2};
pub use tile::{Tile, TileShape};
