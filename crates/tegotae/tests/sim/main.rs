//! The simulation: its projectiles and stops, and rolling it back.

mod api;
mod bytes;
mod chasing;
mod cover;
mod crowds;
mod fighting;
mod fliers;
mod gallery;
mod leaping;
mod links;
mod memory;
mod patches;
mod platformer;
mod platforms;
mod projectiles;
mod replacing;
mod rollback;
mod searching;
mod sleep;
mod solids;
mod stops;
mod tactics;
mod walking;
mod whole_games;
mod world_speed;

use tegotae_fixtures::scene;
