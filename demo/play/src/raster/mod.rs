//! The software renderer. It draws the film of a fight, and the command's maps of paths and reach.
//!
//! The caller projects each shape to the grid of samples, and shades the samples that it covers. Sample
//! `[column, row]` has its centre at `[column + 0.5, row + 0.5]`, and rows run from the top down.
//!
//! 1. A [`Target`] holds the colour and the depth of each sample.
//! 2. [`cover_polygon`] and [`cover_capsule`] find the samples of a shape.
//! 3. [`Target::resolve`] averages the samples into an [`Image`].
//! 4. [`Image::paint`] puts the text and rectangles of a [`Canvas`] over that.

mod capsule;
mod color;
mod image;
mod polygon;
mod target;

pub use macroquad::math::{Rect, Vec2, vec2};

pub use crate::frame::{Canvas, Font};
pub use capsule::cover_capsule;
pub(crate) use color::{blend, bytes, floats};
pub use image::Image;
pub use polygon::{cover_polygon, weight_gradients};
pub use target::{SUPERSAMPLING, Target};
