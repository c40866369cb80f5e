//! How a game wants its data files read.

use std::fmt;
use std::sync::Arc;

use super::{DataError, Definitions2, Definitions3, Value, read};
use crate::tiles::TileGrid;
use crate::time::{HitStop, Scale};

/// Checks a [`Value`] and makes [`Definitions`](super::Definitions) of it. Deserializing those uses the default one.
///
/// ```
/// use tegotae::data::{Reader, Value};
/// use tegotae::time::HitStop;
///
/// let value: Value = toml::from_str("blows.spikes = { Damage = 5, hit_stop = 8, sound = 'clang.ogg' }")?;
/// let reader = Reader::new()
///     .with_own_keys("blows", ["sound"])
///     .with_spelling(str::eq_ignore_ascii_case)
///     .with_stops(|_| HitStop::new(0)); // The player has turned hit stop off.
/// assert_eq!(reader.read_2d(&value)?.blow("spikes").unwrap().victim_stop().length(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Reader {
    /// Each after its section.
    pub(super) own_keys: Vec<(String, String)>,
    pub(super) are_alike: fn(&str, &str) -> bool,
    pub(super) grid: Option<TileGrid>,
    pub(super) stop_scale: Scale,
    pub(super) change_stop: Arc<dyn Fn(HitStop) -> HitStop + Send + Sync>,
}

impl Reader {
    /// One that knows only the library's keys, exactly as they are spelt.
    pub fn new() -> Reader {
        Reader {
            own_keys: Vec::new(),
            are_alike: |a, b| a == b,
            grid: None,
            stop_scale: Scale::HIT_STOP,
            change_stop: Arc::new(|stop| stop),
        }
    }

    /// Passes over keys that the game reads itself, such as for a sound or an animation. They may stand in each
    /// definition of a `section`: `"attacks"`, `"blows"`, `"defenses"`, `"motions"`, `"projectiles"`, `"profiles"` or
    /// `"actors"`. With `""` they may stand at the top of the file.
    pub fn with_own_keys(
        mut self,
        section: &str,
        keys: impl IntoIterator<Item = impl Into<String>>,
    ) -> Reader {
        self.own_keys.extend(keys.into_iter().map(|key| (section.into(), key.into())));
        self
    }

    /// Sets which two words count as the same key, choice or name. A word that is spelt exactly like a name is that name.
    pub fn with_spelling(self, are_alike: fn(&str, &str) -> bool) -> Reader {
        Reader { are_alike, ..self }
    }

    /// Sets the grid of the game's tile maps, without which a file in 2D can have no `profiles`.
    pub fn with_grid(self, grid: TileGrid) -> Reader {
        Reader { grid: Some(grid), ..self }
    }

    /// Sets the scale of the stops that name none, in a file that has no `stop_scale`.
    pub fn with_stop_scale(self, stop_scale: Scale) -> Reader {
        Reader { stop_scale, ..self }
    }

    /// Changes every stop as it is read, as a player's hit stop setting would. A stop that a blow leaves out comes as one
    /// of length 0.
    pub fn with_stops(self, change: impl Fn(HitStop) -> HitStop + Send + Sync + 'static) -> Reader {
        Reader { change_stop: Arc::new(change), ..self }
    }

    /// Reads definitions for a game in 2D.
    ///
    /// # Errors
    /// The first mistake that is found.
    pub fn read_2d(&self, value: &Value) -> Result<Definitions2, DataError> {
        read::definitions(self, value)
    }

    /// Reads definitions for a game in 3D.
    ///
    /// # Errors
    /// The first mistake that is found.
    pub fn read_3d(&self, value: &Value) -> Result<Definitions3, DataError> {
        read::definitions(self, value)
    }
}

impl Default for Reader {
    fn default() -> Reader {
        Reader::new()
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Reader { own_keys, stop_scale, .. } = self;
        to.debug_struct("Reader")
            .field("own_keys", own_keys)
            .field("stop_scale", stop_scale)
            .finish_non_exhaustive()
    }
}
