//! The `WORLD` that commands take.

use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use tegotae::tiles::View;
use tegotae_io::{ErrorKind, Level, Loader};

use crate::exit::Failure;
use crate::{args, output};

/// A load that is over sooner shows no bar, which would only flicker.
const BAR_DELAY: Duration = Duration::from_millis(200);

// Flattened into each command, beside its argument `world`.
#[derive(Debug, clap::Args)]
pub(crate) struct Part {
    /// A save's dimension: overworld, nether, end, a folder such as DIM7, or an id such as my_pack:moon [default: overworld]
    #[arg(long, value_name = "NAME", requires = "world")]
    dimension: Option<String>,

    /// Load only the blocks between these two corners, at every height
    #[arg(long, value_name = "X,Z,X,Z", value_parser = corners, allow_hyphen_values = true, requires = "world")]
    area: Option<[[i32; 2]; 2]>,

    /// One level or world of an LDtk project [default: its levels as they lie in the editor]
    #[arg(long, value_name = "NAME", requires = "world")]
    level: Option<String>,

    /// A layer of a tile map whose tiles are blocks; may be repeated [default: those that look like collision]
    #[arg(long, value_name = "NAME", requires = "world")]
    layer: Vec<String>,

    /// From where a tile map is seen [default: side]
    #[arg(long, ignore_case = true, requires = "world")]
    view: Option<Seen>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Seen {
    /// As a platformer: the tile at a column and row is the cell column,-1-row,0
    Side,
    /// From above: it is the cell column,0,row, on a floor
    Top,
}

impl Part {
    pub(crate) fn is_whole(&self) -> bool {
        let is_whole_map = self.level.is_none() && self.layer.is_empty() && self.view.is_none();
        self.dimension.is_none() && self.area.is_none() && is_whole_map
    }
}

fn corners(text: &str) -> Result<[[i32; 2]; 2], String> {
    let expected = "four whole numbers, the x and z of two corners, such as -100,-100,100,100";
    args::numbers(text, expected).map(|[x, z, other_x, other_z]| [[x, z], [other_x, other_z]])
}

/// Loads a world, and tells the user what was left out of it.
pub(crate) fn load(path: &Path, part: &Part) -> Result<Level, Failure> {
    load_for(path, part, |_| false)
}

/// The same, but with no `--view`, a tile map is read again from above if it `needs_top_view`.
pub(crate) fn load_for(
    path: &Path,
    part: &Part,
    needs_top_view: impl Fn(&Level) -> bool,
) -> Result<Level, Failure> {
    // It draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("loading {wide_bar} {percent:>3}%  {eta} left");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let mut loader = Loader::new().with_progress({
        let bar = bar.clone();
        move |progress| {
            if bar.elapsed() >= BAR_DELAY {
                bar.update(|state| {
                    state.set_len(progress.total);
                    state.set_pos(progress.done);
                });
            }
        }
    });
    if let Some(name) = &part.dimension {
        loader = loader.with_dimension(name);
    }
    if let Some([corner, opposite]) = part.area {
        loader = loader.with_area(corner, opposite);
    }
    if let Some(name) = &part.level {
        loader = loader.with_level(name);
    }
    for name in &part.layer {
        loader = loader.with_layer(name);
    }
    if let Some(view) = part.view {
        loader = loader.with_view(match view {
            Seen::Side => View::Side,
            Seen::Top => View::Top,
        });
    }
    let loaded = match loader.load(path) {
        Ok(level) if part.view.is_none() && needs_top_view(&level) => loader.with_view(View::Top).load(path),
        other => other,
    };
    if bar.length().is_some() {
        bar.finish_and_clear();
    }
    if path.is_dir() && loaded.as_ref().is_err_and(|error| error.kind() == ErrorKind::TooLarge) {
        output::remark("hint", "--area X,Z,X,Z loads a part of a large save");
    }
    if loaded.as_ref().is_err_and(|error| error.to_string().contains("which layers")) {
        output::remark("hint", "--layer NAME chooses a layer, and may be repeated");
    }
    let level = loaded?;
    if let Some(map) = level.map().filter(|_| part.layer.is_empty()) {
        let layers: Vec<_> = map.layers().collect();
        output::remark(
            "note",
            format_args!("blocks come from {}; --layer chooses others", layers.join(", ")),
        );
    }
    for warning in level.warnings() {
        output::remark("warning", warning);
    }
    Ok(level)
}
