//! The colour buffer and the depth buffer.

use super::Image;

/// Samples along each side of a pixel.
pub const SUPERSAMPLING: usize = 2;

/// A grid of samples, in rows from the top.
#[derive(Debug)]
pub struct Target {
    /// Its width and height.
    pub size: [usize; 2],
    /// Red, green and blue.
    pub colors: Vec<[u8; 3]>,
    /// Any measure that grows toward the eye. It is minus infinity where nothing has been drawn.
    pub nearness: Vec<f32>,
}

impl Target {
    /// `backdrop` gives the colour of each row.
    pub fn new(size @ [width, height]: [usize; 2], backdrop: impl Fn(usize) -> [u8; 3]) -> Target {
        let mut colors = Vec::with_capacity(width * height);
        for row in 0..height {
            colors.resize((row + 1) * width, backdrop(row));
        }
        Target { size, colors, nearness: vec![f32::NEG_INFINITY; width * height] }
    }

    /// Makes each pixel the mean of `samples` × `samples`. Both sides must be multiples of that, and not zero.
    pub fn resolve(&self, samples: usize) -> Image {
        let size @ [width, height] = self.size.map(|side| side / samples);
        let (mut pixels, count) = (Vec::with_capacity(width * height), (samples * samples) as u32);
        let mut sums = vec![[0; 3]; width];
        for band in self.colors.chunks_exact(width * samples * samples) {
            sums.fill([count / 2; 3]);
            for row in band.chunks_exact(width * samples) {
                for (sum, run) in sums.iter_mut().zip(row.chunks_exact(samples)) {
                    for &[red, green, blue] in run {
                        *sum = [sum[0] + u32::from(red), sum[1] + u32::from(green), sum[2] + u32::from(blue)];
                    }
                }
            }
            pixels.extend(
                sums.iter()
                    .map(|sum| [(sum[0] / count) as u8, (sum[1] / count) as u8, (sum[2] / count) as u8]),
            );
        }
        Image { size, pixels }
    }
}
