//! The 255 colours of a GIF, learnt from samples of its pictures.

use color_quant::NeuQuant;

/// The colours take up the indices below this one.
pub(super) const TRANSPARENT: u8 = 255;
/// Colours are counted and looked up by their top six bits.
const BINS: usize = 1 << 18;

fn bin([red, green, blue]: [u8; 3]) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}

fn middle_of(bin: usize) -> [u8; 3] {
    [12, 6, 0].map(|shift| ((bin >> shift) as u8) << 2 | 2)
}

/// The square of the distance between two colours.
#[inline]
pub(super) fn difference(a: [u8; 3], b: [u8; 3]) -> u32 {
    let square = |i: usize| u32::from(a[i].abs_diff(b[i])).pow(2);
    square(0) + square(1) + square(2)
}

pub(super) struct Census(Vec<u32>);

impl Census {
    pub(super) fn new() -> Census {
        Census(vec![0; BINS])
    }

    pub(super) fn count(&mut self, pixels: &[u8]) {
        pixels.as_chunks().0.iter().for_each(|&color| self.0[bin(color)] += 1);
    }

    pub(super) fn palette(&self) -> Palette {
        // By the root of each count: a spark is few pixels, but must not turn the colour of the ground.
        let votes = |(bin, count): (usize, &u32)| std::iter::repeat_n(middle_of(bin), count.isqrt() as usize);
        let mut votes: Vec<_> =
            self.0.iter().enumerate().flat_map(votes).map(|[r, g, b]| [r, g, b, 255]).collect();
        fastrand::Rng::with_seed(1).shuffle(&mut votes);
        // The learning needs this many to settle, and gains little from more.
        let votes: Vec<_> = votes.into_iter().cycle().take(100_000).collect();
        let colors = NeuQuant::new(1, TRANSPARENT.into(), votes.as_flattened()).color_map_rgb();
        Palette { colors: colors.as_chunks().0.to_vec(), nearest: vec![TRANSPARENT; BINS] }
    }
}

pub(super) struct Palette {
    pub colors: Vec<[u8; 3]>,
    /// By bin; `TRANSPARENT` until it is first asked for.
    nearest: Vec<u8>,
}

impl Palette {
    pub(super) fn nearest(&mut self, color: [u8; 3]) -> u8 {
        let known = &mut self.nearest[bin(color)];
        if *known == TRANSPARENT {
            let middle = middle_of(bin(color));
            *known = (0..TRANSPARENT)
                .min_by_key(|&i| difference(self.colors[usize::from(i)], middle))
                .unwrap_or(0);
        }
        *known
    }
}
