//! Encodes pictures as PNG.

use image::codecs::png::PngEncoder;
use image::{ColorType, ImageEncoder, ImageResult};

/// The bytes of a PNG file. `pixels` holds red, green and blue for each pixel, in rows from the top.
pub(crate) fn encode(pixels: &[u8], [width, height]: [usize; 2]) -> ImageResult<Vec<u8>> {
    let mut file = Vec::new();
    PngEncoder::new(&mut file).write_image(pixels, width as u32, height as u32, ColorType::Rgb8)?;
    Ok(file)
}
