//! `--png` and `--gif`: pictures of a fight, with no display.

mod clip;
mod gif;
mod palette;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use tegotae_arena::{Fight, Input};

use crate::exit::Failure;
use crate::{output, png};
use clip::Clip;

const PNG_SIZE: [u16; 2] = [1280, 720];
const GIF_SIZE: [u16; 2] = [640, 360];
const SIDES: RangeInclusive<u16> = 64..=2048;
const MOST_GIF_TICKS: u64 = 1800;

#[derive(Debug, clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("footage").multiple(true))]
pub(crate) struct Args {
    /// Draw the last tick
    #[arg(long, value_name = "FILE", group = "footage")]
    png: Option<PathBuf>,

    /// Film up to 30 seconds of the fight
    #[arg(long, value_name = "FILE", group = "footage")]
    gif: Option<PathBuf>,

    /// Start the GIF at this tick [default: 0]
    #[arg(long, value_name = "TICK", requires = "gif")]
    gif_from: Option<u64>,

    /// Width and height in pixels [default: 1280x720 for --png, 640x360 for --gif]
    #[arg(long, value_name = "WxH", value_parser = size, requires = "footage")]
    size: Option<[u16; 2]>,
}

impl Args {
    pub(crate) fn files(&self) -> [Option<&Path>; 2] {
        [self.png.as_deref(), self.gif.as_deref()]
    }
}

fn size(text: &str) -> Result<[u16; 2], String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| SIDES.contains(side));
    let sides =
        text.split_once(['x', 'X', '×', ',']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or(format!(
        "expected a width and a height from {} to {}, such as 640x360",
        SIDES.start(),
        SIDES.end()
    ))
}

/// Keeps the stretches of a fight that are to be drawn once it is over.
pub(crate) struct Footage<'a> {
    args: &'a Args,
    png: Option<Clip>,
    gif: Option<Clip>,
}

impl Footage<'_> {
    /// For a fight that is about to play `ticks`.
    pub(crate) fn new<'a>(args: &'a Args, fight: &Fight, ticks: u64) -> Result<Footage<'a>, Failure> {
        let png = args.png.as_ref().map(|_| Clip::new(fight, ticks..=ticks));
        let mut gif = None;
        if let Some(path) = &args.gif {
            let from = args.gif_from.unwrap_or(0);
            if from > ticks {
                let cause = format!("--gif-from {from} is after the last tick, {ticks}");
                return Err(Failure::in_file(path, cause));
            }
            let to = ticks.min(from.saturating_add(MOST_GIF_TICKS));
            if to < ticks {
                let shown = format!("it shows ticks {from} to {to} of {ticks}; --gif-from picks others");
                output::remark("warning", format!("a GIF lasts at most 30 seconds, so {shown}"));
            }
            gif = Some(Clip::new(fight, from..=to));
        }
        Ok(Footage { args, png, gif })
    }

    /// Takes in the tick that has just been played with `input`.
    pub(crate) fn record(&mut self, input: Input, fight: &Fight) {
        self.png.iter_mut().chain(&mut self.gif).for_each(|clip| clip.record(input, fight));
    }

    /// `colors` are those of the blocks, by id.
    pub(crate) fn save(self, colors: &[[u8; 3]]) -> Result<(), Failure> {
        if let Some((path, clip)) = self.args.png.as_ref().zip(self.png) {
            let size = self.args.size.unwrap_or(PNG_SIZE);
            let mut file = Vec::new();
            clip.show(colors, size, 1, |pixels| {
                file = png::encode(pixels, size.map(usize::from))
                    .map_err(|cause| Failure::in_file(path, cause))?;
                Ok(())
            })?;
            tegotae_io::write_whole(path, &file)?;
        }
        if let Some((path, clip)) = self.args.gif.as_ref().zip(self.gif) {
            tegotae_io::write_whole(path, &gif::film(&clip, colors, self.args.size.unwrap_or(GIF_SIZE))?)?;
        }
        Ok(())
    }
}
