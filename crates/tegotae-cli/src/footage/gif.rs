//! A clip as a GIF that plays in real time.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::clip::Clip;
use super::palette::{Census, Palette, TRANSPARENT, difference};
use crate::exit::Failure;

/// Three ticks are a whole number of a GIF's hundredths of a second.
const TICKS_A_FRAME: u64 = 3;
const DELAY: u16 = 5;
/// About how many pictures the palette is learnt from.
const SAMPLES: u64 = 24;
/// How much worse than the nearest colour, as a `difference`, a pixel may be for the sake of a longer run.
const SLACK: u32 = 60;

/// The bytes of the file. The clip is played twice: first for the palette, which all frames share.
pub(super) fn film(
    clip: &Clip,
    colors: &[[u8; 3]],
    size @ [width, height]: [u16; 2],
) -> Result<Vec<u8>, Failure> {
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("filming {wide_bar} {percent:>3}%  {eta} left");
    let sampled = clip.length() / SAMPLES + 1;
    let bar = ProgressBar::new(clip.length() / sampled + clip.length() / TICKS_A_FRAME + 2)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear);
    let mut census = Census::new();
    clip.show(colors, size, sampled, |pixels| {
        census.count(pixels);
        bar.inc(1);
        Ok(())
    })?;
    let mut palette = census.palette();
    let mut encoder = Encoder::new(Vec::new(), width, height, palette.colors.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![TRANSPARENT; usize::from(width) * usize::from(height)];
    clip.show(colors, size, TICKS_A_FRAME, |pixels| {
        let changes = changes(pixels.as_chunks().0, &mut shown, &mut palette);
        let frame = Frame::from_indexed_pixels(width, height, changes, Some(TRANSPARENT));
        bar.inc(1);
        Ok(encoder.write_frame(&Frame { delay: DELAY, dispose: DisposalMethod::Keep, ..frame })?)
    })?;
    Ok(encoder.into_inner()?)
}

/// The indices that turn what is `shown` into `pixels`. Runs of one index are what a GIF packs well.
fn changes(pixels: &[[u8; 3]], shown: &mut [u8], palette: &mut Palette) -> Vec<u8> {
    let mut last = TRANSPARENT;
    let change = |(&pixel, shown): (&[u8; 3], &mut u8)| {
        let nearest = palette.nearest(pixel);
        let error =
            |index: u8| palette.colors.get(usize::from(index)).map_or(u32::MAX, |&c| difference(c, pixel));
        let will_do = |index: u8| error(index) <= error(nearest) + SLACK;
        if !will_do(last) {
            last = if will_do(*shown) { TRANSPARENT } else { nearest };
        }
        if last != TRANSPARENT {
            *shown = last;
        }
        last
    };
    pixels.iter().zip(shown).map(change).collect()
}
